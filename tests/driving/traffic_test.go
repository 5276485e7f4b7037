package driving_test

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
)

// driveTraffic is the twin of tests/js/traffic.js.
func driveTraffic(t *testing.T, world *driving.World, config driving.DriverConfig, seconds int) (hashes []uint32) {
	driver := must(driving.NewDriver(world, config))
	for range seconds {
		for range 60 {
			check(t, world.StepOnce(func(dt float64) error {
				for _, car := range world.Vehicles() {
					if world.StepCount()%100 == 0 {
						details := []driving.Detail{driving.DetailFull, driving.DetailLight, driving.DetailLight}
						check(t, car.SetDetail(details[(world.StepCount()/100+car.ID())%3]))
					}
					check(t, car.Update(dt, must(driver.InputFor(car)), driving.Env{}))
				}
				return nil
			}))
		}
		hashes = append(hashes, must(world.StateHash()))
	}
	return hashes
}

func TestTrafficGoesOnFromASnapshotWithTheSameBitsInBothKits(t *testing.T) {
	const seconds = 8
	world, config := newWorld(t), driving.DefaultDriverConfig()
	config.Path, config.Loop = oval(20, 40), true
	must(world.CreateStaticBox(staticBox(0, -1, 0, 200, 1, 200)))
	// The last car faces the wall, and has to back out.
	must(world.CreateStaticBox(staticBox(30, 2, 0, 0.5, 2, 40)))
	for i, preset := range []string{"truck", "hatchback", "roadster", "suv"} {
		car := must(driving.VehiclePreset(preset))
		car.Spawn = driving.Spawn{X: 20, Z: float64(20 - 12*i)}
		if i == 3 {
			car.Spawn.X, car.Yaw = 26.2, math.Pi/2
		}
		must(driving.NewVehicle(world, car))
	}
	driveTraffic(t, world, config, 2)

	var points [][2]float64
	for _, point := range config.Path {
		points = append(points, [2]float64{point.X, point.Z})
	}
	node := exec.Command("node", "../js/traffic.js", string(must(json.Marshal(args{"path": points, "loop": true}))), strconv.Itoa(seconds))
	node.Stdin, node.Stderr = bytes.NewReader(must(world.AppendSnapshot(nil))), os.Stderr
	var inJS struct {
		Hashes   []uint32
		Snapshot []byte
	}
	check(t, json.Unmarshal(must(node.Output()), &inJS))
	if inGo := driveTraffic(t, world, config, seconds); !slices.Equal(inGo, inJS.Hashes) {
		t.Fatalf("the hashes are %v in Go, and %v in JS", inGo, inJS.Hashes)
	}
	onward := driveTraffic(t, world, config, 2)
	check(t, world.Restore(inJS.Snapshot))
	if again := driveTraffic(t, world, config, 2); !slices.Equal(again, onward) {
		t.Errorf("from the JS kit's snapshot the hashes are %v, want %v", again, onward)
	}
}
