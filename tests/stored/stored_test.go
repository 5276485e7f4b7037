// Package stored_test opens what users stored with each release. tests/snapshot opens the snapshots.
package stored_test

import (
	"encoding/json"
	"math"
	"os"
	"testing"

	"github.com/joltgen/joltgen/gen"
	"github.com/joltgen/joltgen/internal/scenario"
	"github.com/joltgen/joltgen/out/go/driving"
)

const folder = "../../testdata/stored/"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestOverlayVersion1(t *testing.T) {
	tuning := must(gen.Describe([]gen.Overlay{{Name: "overlay-v1.yaml", Data: must(os.ReadFile(folder + "overlay-v1.yaml"))}}))
	var world driving.WorldConfig
	var ring driving.RingConfig
	var car driving.VehicleConfig
	var trailer driving.TrailerConfig
	for table, config := range map[string]any{"world": &world, "ring": &ring, "vehicle": &car, "trailer": &trailer} {
		must(0, json.Unmarshal(tuning.Table(table).Options, config))
	}
	isDegrees := func(radians, degrees float64) bool { return math.Abs(radians*180/math.Pi-degrees) < 1e-9 }
	if world.MaxSteps != 8 || ring.ChunkSize != 128 || trailer.Jockey != nil || !isDegrees(trailer.Constraint.Yaw, 60) {
		t.Errorf("got %+v, %+v and %+v", world, ring, trailer)
	}
	if car.Mass != 1400 || !isDegrees(car.MaxSteer, 38) || car.WheelRadius != must(driving.VehiclePreset("hatchback")).WheelRadius ||
		car.Differentials[0] != (driving.Differential{Left: 2, Right: 3, Share: 1}) || car.Surfaces[car.DefaultSurface].Long != 0.55 {
		t.Errorf("got %+v", car)
	}
}

func TestScenarioVersion1(t *testing.T) {
	if _, err := scenario.LoadFile(folder + "scenario-v1.yaml"); err != nil {
		t.Error(err)
	}
}

func TestTrailerSaveVersion1(t *testing.T) {
	var save driving.TrailerSave
	must(0, json.Unmarshal(must(os.ReadFile(folder+"trailer-v1.json")), &save))
	world := must(driving.NewWorld(driving.DefaultWorldConfig()))
	defer world.Close()
	trailer := must(driving.NewHitch(world, must(driving.NewVehicle(world, driving.DefaultVehicleConfig())), driving.DefaultTrailerConfig()))
	must(0, trailer.Restore(save, nil))
	if got := must(trailer.Save()); !got.Attached || math.Abs(got.X-128.25)+math.Abs(got.Z-123)+math.Abs(got.QY-0.6) > 1e-4 {
		t.Errorf("got %+v", got)
	}
}
