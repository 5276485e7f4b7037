package gen

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/joltgen/joltgen/gen/internal/jslink"
	"github.com/joltgen/joltgen/gen/internal/model"
	"github.com/joltgen/joltgen/templates"
)

func simOf(t *testing.T, kit *model.Kit) simSources {
	sim, err := loadSim(kit)
	if err != nil {
		t.Fatal(err)
	}
	return sim
}

// TestHostileOverlayGivesTwins builds both kits from an overlay full of hostile names. For its defaults and
// each preset, Go's config, JS's options and the JSON of Describe must all store the same bytes.
func TestHostileOverlayGivesTwins(t *testing.T) {
	t.Parallel()
	overlays := overlaysIn(t, "../testdata/overlays/hostile")
	kit, err := loadOrFail(overlays)
	if err != nil {
		t.Fatal(err)
	}
	files := goProbe(generate(t, overlays))
	files["go/driving/probe_test.go"] = read(t, "testdata/probe/probe_test.go")
	files["options.test.mjs"] = read(t, "testdata/probe/options.test.mjs")
	files["kit.mjs"] = []byte(linkProbe(t, kit))
	files["vehicle.json"] = marshal(t, describe(t, overlays).Table("vehicle"))
	dir := writeTree(t, files)
	run(t, dir, "go", "test", "-count=1", "-vet=all", "./go/driving")
	run(t, dir, "node", "--allow-natives-syntax", "options.test.mjs")
}

// goProbe is a module of the simulation and what the spec generates, with a stand-in for the cgo bindings.
func goProbe(generated Files) Files {
	files := Files{
		"go.mod":            []byte("module example.com/kit\n\ngo 1.25\n"),
		"go/jolt/errors.go": generated["go/jolt/errors.go"],
		"go/jolt/body.go": []byte("package jolt\n\ntype Body struct{}\n" +
			"type Vec3 struct{ X, Y, Z float32 }\ntype Quat struct{ X, Y, Z, W float32 }\n"),
	}
	for name, text := range generated {
		base := path.Base(name)
		needsNoCgo := strings.HasSuffix(base, "_gen.go") && base != "api_gen.go" || strings.HasPrefix(base, "sim_")
		if path.Dir(name) == "go/driving" && (needsNoCgo || base == "errors.go" || base == "values.go") {
			files[name] = text
		}
	}
	return files
}

// linkProbe links a JS file that exports the tables, and what reads and stores options.
func linkProbe(t *testing.T, kit *model.Kit) string {
	sources := fstest.MapFS{"probe/index.js": {Data: []byte(`export { asOptions, readOptions } from '../options/read.js';
export { didYouMean } from '../native/text.js';
export { defaultDynamicBox, defaultVehicleConfig, encode } from '#sim';
export { VEHICLE_DEFAULTS } from '#spec/vehicle';
export { VEHICLE_PRESETS } from '#spec/presets/vehicle';
`)}}
	names, _ := fs.Glob(templates.FS, "js/[no]*/*.js")
	for _, name := range names {
		data, err := fs.ReadFile(templates.FS, name)
		if err != nil {
			t.Fatal(err)
		}
		sources[strings.TrimPrefix(name, "js/")] = &fstest.MapFile{Data: data}
	}
	modules, err := virtualModules(kit, simOf(t, kit))
	if err != nil {
		t.Fatal(err)
	}
	linker := jslink.Linker{Sources: sources, Virtual: modules, Outputs: map[string]string{"probe": "kit.js"}}
	file, err := linker.Link("probe")
	if err != nil {
		t.Fatal(err)
	}
	return file.Text
}

func marshal(t *testing.T, value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func writeTree(t *testing.T, files Files) string {
	dir := t.TempDir()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		full := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(full), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(full, files[name], 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func run(t *testing.T, dir, program string, args ...string) {
	t.Helper()
	command := exec.CommandContext(t.Context(), program, args...)
	command.Dir, command.Env = dir, append(os.Environ(), "GOWORK=off")
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", command, err, output)
	}
}

func TestHostileTextStaysText(t *testing.T) {
	t.Parallel()
	files := generate(t, overlaysIn(t, "../testdata/overlays/hostile"))
	if js := string(files["js/jolt-vehicle.js"]); strings.Contains(js, "</script") || strings.Contains(js, "@ts-nocheck") {
		t.Error("a doc reached the JS as markup or as a directive")
	}
	page := string(files["docs/reference/surfaces.md"])
	_, table, _ := strings.Cut(page, "\n\n|")
	for row := range strings.Lines("|" + table) {
		if plain := strings.NewReplacer(`\\`, "", `\|`, "", `\<`, "", `\[`, "").Replace(row); strings.Count(plain, "|") != 7 || strings.ContainsAny(plain, "<[") {
			t.Errorf("markup in %q", row)
		}
	}
}
