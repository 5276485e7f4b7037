// Package soak_test checks that the Go kit's memory stays level over a long drive and many reloads.
// soak.test.js does the same for the JS kit. Both run in full when SOAK is set.
package soak_test

import (
	"errors"
	"fmt"
	"math"
	"os"
	"runtime"
	"slices"
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/jolt"
	"github.com/joltgen/joltgen/tests/internal/malloc"
)

const (
	chunkSize = 128
	cells     = 32
)

func length(short, full int) int {
	if os.Getenv("SOAK") == "" {
		return short
	}
	return full
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(errs ...error) { must(0, errors.Join(errs...)) }

func heightAt(x, z float64) float64 {
	return math.Sin(x*2*math.Pi/chunkSize) + math.Sin(z*2*math.Pi/chunkSize)
}

func samplesFor(_, _ int) (driving.Samples, bool) {
	samples := driving.Samples{Cells: cells}
	for n := range (cells + 1) * (cells + 1) {
		samples.Heights = append(samples.Heights, float32(heightAt(float64(n%(cells+1)*chunkSize/cells), float64(n/(cells+1)*chunkSize/cells))))
	}
	return samples, true
}

// trip tows along +Z through scenery that comes and goes.
type trip struct {
	world   *driving.World
	ring    *driving.Ring
	car     *driving.Vehicle
	trailer *driving.Hitch
	scenery []jolt.Body
	chunks  int
}

func newTrip() *trip {
	config, ringConfig, carConfig := driving.DefaultWorldConfig(), driving.DefaultRingConfig(), driving.DefaultVehicleConfig()
	config.CollisionEvents, config.BoxCacheMax, config.MeshCacheMax = true, 2, 2
	ringConfig.ChunkSize, carConfig.HeightAt, carConfig.Spawn.X = chunkSize, heightAt, chunkSize*3/4
	t := &trip{world: must(driving.NewWorld(config))}
	t.ring = must(driving.NewRing(t.world, samplesFor, ringConfig))
	t.car = must(driving.NewVehicle(t.world, carConfig))
	t.trailer = must(driving.NewHitch(t.world, t.car, driving.DefaultTrailerConfig()))
	must(t.trailer.Attach())
	return t
}

// dress retires the last chunk's scenery, and gives the next some of sizes never seen before.
func (t *trip) dress(z float64) {
	for _, body := range t.scenery {
		check(t.world.RetireBody(body))
	}
	x, size := t.car.Pose().Position.X, 0.5+z/1e6
	crate, gate, fence, mesh := driving.DefaultDynamicBox(), driving.DefaultTrigger(), driving.DefaultStaticCompound(), driving.DefaultStaticMesh()
	crate.X, crate.Y, crate.Z, crate.HX, crate.HY, crate.HZ, crate.Mass, crate.Activate = x+9, 3, z, size, size, size, 20, true
	gate.X, gate.Z, gate.HX, gate.HY, gate.HZ = x, z, 9, 9, size
	post := driving.PlacedBox{X: x - 9, Z: z, HX: size, HY: 3, HZ: size, Rotation: driving.Quat{W: 1}}
	fence.Z, fence.Boxes = z, []driving.PlacedBox{post, post}
	mesh.Key, mesh.X, mesh.Z, mesh.Positions, mesh.Indices = fmt.Sprint(z), x-20, z, []float32{0, 0, 0, 0, 1, 2, 2, 1, 2}, []uint32{0, 1, 2}
	request := must(t.world.CreateStaticMeshQueued(mesh))
	must(t.world.PumpMeshQueue(1))
	ramp, _, err := request.Result()
	t.scenery = []jolt.Body{must(ramp, err), must(t.world.CreateDynamicBox(crate)), must(t.world.CreateTrigger(gate)), must(t.world.CreateStaticCompound(fence))}
}

func (t *trip) frame() {
	pose := t.car.Pose()
	at := pose.Position
	check(t.ring.Update(at.X, at.Z))
	must(t.world.PumpRetired(64))
	input := driving.Input{Throttle: 1, Steer: pose.Yaw() + (at.X-chunkSize*3/4)/100}
	check(t.world.StepOnce(func(dt float64) error {
		env := driving.Env{NoGround: !t.ring.Has(at.X, at.Z)}
		return errors.Join(t.car.Update(dt, input, env), t.trailer.Update(dt, driving.TrailerEnv{GroundSolidAt: t.ring.Has}))
	}))
}

func (t *trip) crossChunk() error {
	start := float64(t.chunks * chunkSize)
	t.chunks++
	check(t.world.ShiftOrigin(0, start))
	t.dress(start + chunkSize/2)
	for frames := 0; t.car.Pose().Position.Z < start+chunkSize; frames++ {
		if t.frame(); frames > 900 || !t.car.Towing() {
			return fmt.Errorf("the tow ended at %v", t.car.Pose().Position)
		}
	}
	return nil
}

// wantLevel runs the rounds, and compares the last quarter's peak with the second's.
func wantLevel(t *testing.T, rounds int, round func() error) {
	// malloc counts what each thread has cached as in use.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	native, managed := make([]int64, rounds), make([]int64, rounds)
	for i := range rounds {
		if err := round(); err != nil {
			t.Fatal(err)
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		native[i], managed[i] = malloc.InUse(), int64(stats.HeapAlloc)
	}
	for name, used := range map[string][]int64{"C": native, "Go": managed} {
		growth := slices.Max(used[rounds*3/4:]) - slices.Max(used[rounds/4:rounds/2])
		t.Logf("%d rounds: the %s heap holds %d bytes, and grew by %d", rounds, name, used[rounds-1], growth)
		// Each new thread of the runtime's takes some of both heaps.
		if growth > 32<<10 {
			t.Errorf("the %s heap grew by %d bytes", name, growth)
		}
	}
}

func TestALongTowKeepsMemoryLevel(t *testing.T) {
	trip := newTrip()
	defer trip.world.Close()
	wantLevel(t, length(2_000, 100_000)/chunkSize+1, trip.crossChunk)
}

func TestReloadsKeepMemoryLevel(t *testing.T) {
	wantLevel(t, length(12, 100), func() error {
		trip := newTrip()
		trip.dress(10)
		for range 30 {
			trip.frame()
		}
		return trip.world.Close()
	})
}

func residentBytes(t *testing.T) int {
	var size, pages int
	text, err := os.ReadFile("/proc/self/statm")
	if err == nil {
		_, err = fmt.Sscan(string(text), &size, &pages)
	}
	if err != nil {
		t.Skip("this system does not tell a process's resident memory:", err)
	}
	return pages * os.Getpagesize()
}

func TestClosedWorldsGiveTheirMemoryBack(t *testing.T) {
	start := residentBytes(t)
	var worlds []*driving.World
	for i := range 81 {
		world, err := driving.NewWorld(driving.DefaultWorldConfig())
		if err == nil {
			err = world.StepOnce(nil)
		}
		// Once glibc has seen a large block freed, it takes the next ones from its heap.
		if err == nil && i == 0 {
			err = world.Close()
		}
		if err != nil {
			t.Fatal(err)
		}
		worlds = append(worlds, world)
	}
	open := residentBytes(t)
	// Those that stay open keep glibc from shortening its heaps.
	for i, world := range worlds {
		if i%10 == 9 {
			defer world.Close()
		} else if err := world.Close(); err != nil {
			t.Fatal(err)
		}
	}
	if kept := residentBytes(t) - start; kept > (open-start)/2 {
		t.Errorf("the worlds took %d bytes, and %d are kept after most have closed", open-start, kept)
	}
}
