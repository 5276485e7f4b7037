package models_test

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/gltf"
)

func quadFile() *file {
	f := newFile()
	f.setScene(object{"mesh": f.mesh("", f.primitive(f.quad(-1, 1), quadIndices, nil))})
	return f
}

func TestBadFilesAreRefusedWithTheCause(t *testing.T) {
	set := func(list, key string, value any) func(*file) { return func(f *file) { f.at(list, 0)[key] = value } }
	require := func(name string) func(*file) { return func(f *file) { f.json["extensionsRequired"] = array{name} } }
	for _, c := range []struct {
		change func(*file)
		kind   error
		want   string
	}{
		{require("KHR_draco_mesh_compression"), gltf.ErrUnsupported, "Draco compression"},
		{require("EXT_meshopt_compression"), gltf.ErrUnsupported, "meshopt compression"},
		{require("EXT_unheard_of"), gltf.ErrUnsupported, "EXT_unheard_of"},
		{set("meshes", "primitives", array{object{"extensions": object{"KHR_draco_mesh_compression": object{}}}}), gltf.ErrUnsupported, "Draco"},
		{func(f *file) { f.add("buffers", object{"uri": "level.bin"}) }, gltf.ErrUnsupported, "use Load"},
		{func(f *file) { f.json["asset"] = object{"version": "1.0"} }, gltf.ErrBadFile, "want 2.0"},
		{func(f *file) { f.json["scene"] = 1 }, gltf.ErrBadFile, "no scene 1"},
		{set("nodes", "children", array{0}), gltf.ErrBadFile, "node 0 is inside itself"},
		{func(f *file) { f.setScene(object{"children": array{0}}) }, gltf.ErrBadFile, "also a child of node 1"},
		{func(f *file) { f.at("nodes", 0)["children"] = array{f.add("nodes", object{"camera": 0})} }, gltf.ErrBadFile, "no camera 0"},
		{set("nodes", "mesh", -1), gltf.ErrBadFile, "no mesh -1"},
		{set("nodes", "matrix", array{1, 0}), gltf.ErrBadFile, "transform of node 0"},
		{set("nodes", "name", strings.Repeat("n", 2000)), gltf.ErrBadFile, "a name is over"},
		{set("nodes", "children", make([]int, driving.MaxModelNodes+1)), gltf.ErrBadFile, "over 200000 items"},
		{set("accessors", "count", 5), gltf.ErrBadFile, "reaches outside buffer view 0"},
		{set("accessors", "count", 1<<62), gltf.ErrBadFile, "unpacks to over"},
		{set("accessors", "count", 3.5), gltf.ErrBadFile, "3.5 is not a whole number"},
		{func(f *file) {
			f.at("bufferViews", 0)["byteStride"], f.at("accessors", 0)["count"] = 16, 3
			f.at("accessors", 0)["sparse"] = object{"count": 1, "indices": f.at("accessors", 1), "values": object{"bufferView": 0}}
		}, gltf.ErrUnsupported, "both sparse and interleaved"},
		{set("accessors", "count", -1), gltf.ErrBadFile, "unpacks to over"},
		{set("accessors", "type", "MAT4"), gltf.ErrBadFile, "want VEC3"},
		{set("bufferViews", "byteLength", 1<<40), gltf.ErrBadFile, "outside its buffer"},
		{set("bufferViews", "byteStride", 1<<62), gltf.ErrBadFile, "reaches outside"},
		{func(f *file) {
			zeros := f.add("accessors", object{"componentType": 5126, "count": 1 << 24, "type": "VEC3"})
			f.at("nodes", 0)["extensions"] = object{"EXT_mesh_gpu_instancing": object{"attributes": object{"SCALE": zeros}}}
		}, gltf.ErrBadFile, "unpacks to over"},
		{func(f *file) {
			for i := range 300 {
				f.at("nodes", i)["children"] = array{f.add("nodes", object{})}
			}
		}, gltf.ErrBadFile, "nested over 256"},
	} {
		f := quadFile()
		c.change(f)
		if model, err := gltf.Parse(f.bytes()); model != nil || !errors.Is(err, c.kind) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
	whole := quadFile().bytes()
	for length := range whole {
		if _, err := gltf.Parse(whole[:length]); !errors.Is(err, gltf.ErrBadFile) {
			t.Fatalf("the first %d bytes gave %v", length, err)
		}
	}
}

func TestOtherSpellingsOfAFileGiveTheSameModel(t *testing.T) {
	f := quadFile()
	want := must(gltf.Parse(f.bytes()))
	f.at("accessors", 0)["count"], f.at("nodes", 0)["mesh"] = json.Number("4.0"), json.Number("0e0")
	f.json["extensionsRequired"] = array{"KHR_node_visibility"}
	if got, err := gltf.Parse(f.bytes()); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v and %v, want %+v", got, err, want)
	}
}

func TestADamagedFileLoadsWholeOrNotAtAll(t *testing.T) {
	world := must(driving.NewWorld(driving.DefaultWorldConfig()))
	defer world.Close()
	random, whole, made := rand.New(rand.NewPCG(1, 2)), levelFile().bytes(), 0
	for range 150 {
		data := slices.Clone(whole)
		for changed := 0; changed < 2; {
			// Another digit keeps the JSON sound, so the damage reaches further.
			if at := random.IntN(len(data)); data[at] >= '0' && data[at] <= '9' {
				data[at] = byte('0' + random.IntN(10))
				changed++
			}
		}
		data[len(data)-1-random.IntN(500)] = byte(random.Uint32())
		model, err := gltf.Parse(data)
		if err != nil {
			continue
		}
		before := must(world.StateHash())
		if body, err := driving.CreateLevel(world, model, driving.LevelConfig{}); err == nil {
			made++
			must(0, world.RemoveBody(body))
		}
		if must(world.StateHash()) != before {
			t.Fatal("a body was left behind")
		}
	}
	if made < 15 || made > 135 {
		t.Errorf("%d of 150 made a level, so the damage tests little", made)
	}
}

func TestBuffersMayBeInTheJSONOrBesideIt(t *testing.T) {
	folder, f := t.TempDir(), quadFile()
	want := must(gltf.Parse(f.bytes()))
	must(0, os.Mkdir(filepath.Join(folder, "level"), 0o700))
	for _, name := range []string{"outside.bin", "level/a b.bin"} {
		must(0, os.WriteFile(filepath.Join(folder, name), f.body, 0o600))
	}
	for uri, isRead := range map[string]bool{
		"data:application/octet-stream;base64," + base64.StdEncoding.EncodeToString(f.body): true,
		"a%20b.bin": true, "../outside.bin": false, "missing.bin": false, "file:a%20b.bin": false,
	} {
		f.at("buffers", 0)["uri"] = uri
		name := filepath.Join(folder, "level", "quad.gltf")
		must(0, os.WriteFile(name, must(json.Marshal(f.json)), 0o600))
		if got, err := gltf.Load(name); isRead != (err == nil) || isRead && !reflect.DeepEqual(got, want) {
			t.Errorf("%.30s gave %v", uri, err)
		}
	}
}

func TestBadModelsAreRefused(t *testing.T) {
	world := must(driving.NewWorld(driving.DefaultWorldConfig()))
	defer world.Close()
	ring := driving.NewModel()
	ring.Children = []*driving.Model{ring, ring}
	// Each of these triangles crosses all the others.
	tangle, random := driving.NewModel(), rand.New(rand.NewPCG(3, 4))
	tangle.Parts = []*driving.ModelPart{{Positions: make([]float32, 9*5000)}}
	for i := range tangle.Parts[0].Positions {
		tangle.Parts[0].Positions[i] = 50 * random.Float32()
	}
	for model, want := range map[*driving.Model]string{nil: "missing a node", ring: "inside itself", tangle: "too tangled"} {
		var bad *driving.ValueError
		if _, err := driving.CreateLevel(world, model, driving.LevelConfig{}); !errors.As(err, &bad) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	_, _, err := driving.FitVehicle(must(gltf.Parse(quadFile().bytes())), driving.DefaultVehicleConfig(), driving.FitConfig{})
	if err == nil || !strings.Contains(err.Error(), "FitVehicle.Model is without wheels") {
		t.Errorf("a model without wheels gave %v", err)
	}
}
