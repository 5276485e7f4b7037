// Package models_test writes .glb files, and loads them in both kits.
package models_test

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/gltf"
)

const steps = 600

func buildTrack(t *testing.T, track *driving.Model) *driving.World {
	world := must(driving.NewWorld(driving.DefaultWorldConfig()))
	t.Cleanup(func() { world.Close() })
	must(driving.CreateLevel(world, track, driving.LevelConfig{
		Materials: map[string]driving.Surface{"Grass": "grass", "Frozen*": "ice", "Gravel": "gravel"},
		Skip:      []string{"Tree", "Banner [big]"}, Surface: "wetAsphalt",
	}))
	return world
}

// drive adds each new surface under the two front wheels to felt.
func drive(world *driving.World, count int, felt *[2][]driving.Surface) uint32 {
	car := world.Vehicles()[0]
	for range count {
		must(0, world.StepOnce(func(dt float64) error { return car.Update(dt, driving.Input{Throttle: 0.7}, driving.Env{}) }))
		for i, wheel := range car.WheelContacts()[:2] {
			// A light vehicle names its first surface a few steps after it has landed.
			if wheel.Grounded && world.StepCount() > 20 {
				felt[i] = slices.Compact(append(felt[i], wheel.Surface))
			}
		}
	}
	return must(world.StateHash())
}

func TestBothKitsLoadTheSameBits(t *testing.T) {
	folder := t.TempDir()
	load := func(name string, f *file) *driving.Model {
		must(0, os.WriteFile(filepath.Join(folder, name), f.bytes(), 0o600))
		return must(gltf.Load(filepath.Join(folder, name)))
	}
	track, model := load("level.glb", levelFile()), load("car.glb", steeredCarFile())

	var drives []object
	var hashes []uint32
	for _, preset := range []string{"suv", "rallyCar"} {
		for _, detail := range []driving.Detail{driving.DetailFull, driving.DetailLight} {
			world := buildTrack(t, track)
			config, _, err := driving.FitVehicle(model, must(driving.VehiclePreset(preset)), driving.FitConfig{Forward: "-z"})
			config.Detail = must(detail, err)
			must(driving.NewVehicle(world, config))
			var felt [2][]driving.Surface
			drive(world, steps/2, &felt)
			drives = append(drives, object{"preset": preset, "detail": detail, "middle": must(world.AppendSnapshot(nil))})
			hashes = append(hashes, drive(world, steps/2, &felt))
			for i, start := range []driving.Surface{"grass", "asphalt"} {
				if want := []driving.Surface{start, "dirt", "ice", "gravel", "snow", "wetAsphalt"}; !slices.Equal(felt[i], want) {
					t.Errorf("wheel %d of the %s %s felt %v, want %v", i, detail, preset, felt[i], want)
				}
			}
		}
	}

	node := exec.CommandContext(t.Context(), "node", "twin.js")
	node.Stdin, node.Stderr = bytes.NewReader(must(json.Marshal(object{"folder": folder, "steps": steps, "drives": drives}))), os.Stderr
	var results []struct {
		Middle           []byte
		Hash, JoinedHash uint32
	}
	must(0, json.Unmarshal(must(node.Output()), &results))
	for i, want := range hashes {
		joined := buildTrack(t, track)
		must(0, joined.Restore(results[i].Middle))
		if got := drive(joined, steps/2, new([2][]driving.Surface)); got != want || results[i].Hash != want || results[i].JoinedHash != want {
			t.Errorf("drive %d ends at %d in Go and %d in JS; from the other's snapshot, at %d and %d", i, want, results[i].Hash, got, results[i].JoinedHash)
		}
	}
}

func TestAStepOnALevelAllocatesNothing(t *testing.T) {
	world := buildTrack(t, must(gltf.Parse(levelFile().bytes())))
	car := must(driving.NewVehicle(world, driving.DefaultVehicleConfig()))
	update := func(dt float64) error { return car.Update(dt, driving.Input{Throttle: 1}, driving.Env{}) }
	if count := testing.AllocsPerRun(200, func() { must(0, world.StepOnce(update)) }); count > 0 || car.Speed() < 5 {
		t.Errorf("a step allocates %v times, at %v m/s", count, car.Speed())
	}
}

func TestAFitSaysHowToDrawTheModel(t *testing.T) {
	model := must(gltf.Parse(carFile().bytes()))
	config, fit, err := driving.FitVehicle(model, driving.DefaultVehicleConfig(), driving.FitConfig{Forward: "-z"})
	must(0, err)
	// Turned about, the model's first wheel is at the front on the -X side.
	first := model.Children[0].Children[1]
	if len(fit.Wheels) != 4 || !slices.Equal(fit.Wheels[0].Nodes, []*driving.Model{first}) {
		t.Fatalf("the wheels are %+v", fit.Wheels)
	}
	hub := fit.Shell.Position.Add(fit.Shell.Rotation.Rotate(model.Children[0].Position.Add(first.Position)))
	if want := (driving.Vec3{X: config.Wheels[0].X, Y: config.WheelRadius - config.RestHeight, Z: config.Wheels[0].Z}); hub.Sub(want).Length() > 0.001 {
		t.Errorf("the shell puts the first wheel at %v, want %v", hub, want)
	}
}

func TestASteeredWheelIsStraightened(t *testing.T) {
	model := must(gltf.Parse(steeredCarFile().bytes()))
	config, fit, err := driving.FitVehicle(model, driving.DefaultVehicleConfig(), driving.FitConfig{Forward: "-z"})
	must(0, err)
	if math.Abs(config.WheelWidth-0.24) > 0.001 {
		t.Errorf("the wheels are %v m wide, want 0.24", config.WheelWidth)
	}
	for i, wheel := range fit.Wheels {
		axle := wheel.Straighten.Rotate(fit.Shell.Rotation.Rotate(wheel.Nodes[0].Rotation.Rotate(driving.Vec3{X: 1})))
		if math.Hypot(axle.Y, axle.Z) > 0.001 {
			t.Errorf("the axle of wheel %d is %v", i, axle)
		}
	}
}

func TestWheelsMayBeInstances(t *testing.T) {
	base := driving.DefaultVehicleConfig()
	want, _, err := driving.FitVehicle(must(gltf.Parse(carFile().bytes())), base, driving.FitConfig{Forward: "-z"})
	must(0, err)
	for _, names := range [][]string{nil, {"Wheel"}} {
		got, fit, err := driving.FitVehicle(must(gltf.Parse(instancedCarFile().bytes())), base, driving.FitConfig{Forward: "-z", Wheels: names})
		must(0, err)
		if got.HalfExtents != want.HalfExtents || got.WheelRadius != want.WheelRadius || got.HalfWheelbase != want.HalfWheelbase {
			t.Errorf("with the names %v the body is %v, on wheels of %v m at %v m", names, got.HalfExtents, got.WheelRadius, got.HalfWheelbase)
		}
		// Each wheel has a tyre and a rim.
		for i, instance := range []int{0, 3, 2, 1} {
			if got := fit.Wheels[i].Instances; !slices.Equal(got, []int{instance, instance}) {
				t.Errorf("wheel %d is the instances %v, want %d twice", i, got, instance)
			}
		}
	}
}
