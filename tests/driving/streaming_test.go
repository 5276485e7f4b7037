package driving_test

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"os/exec"
	"slices"
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/jolt"
)

// A chunk of these has 3 x 3 tiles, whose borders no float32 holds exactly.
const (
	streamSize  = 40
	streamCells = 130
)

// stream is a ring that notes when it asks for each chunk. tests/js/streaming.js has the same ground.
type stream struct {
	*driving.World
	ring    *driving.Ring
	lift    float64
	updates int
	asked   map[[2]int][]int
}

func waves(x, z float64) float64 {
	return math.Abs(math.Mod(math.Abs(x), 16)-8)/16 + math.Abs(math.Mod(math.Abs(z), 32)-16)/16
}

func newStream(t *testing.T, prepares bool) *stream {
	s := &stream{World: newWorld(t), asked: map[[2]int][]int{}}
	config := driving.DefaultRingConfig()
	config.ChunkSize = streamSize
	// One array serves every chunk, as in a game that leaves no garbage.
	var heights []float32
	s.ring = must(driving.NewRing(s.World, func(cx, cz int) (driving.Samples, bool) {
		s.asked[[2]int{cx, cz}] = append(s.asked[[2]int{cx, cz}], s.updates)
		samples := sample(func(x, z float64) float64 { return waves(x, z) + s.lift }, cx, cz, streamSize, streamCells)
		heights = append(heights[:0], samples.Heights...)
		if samples.Heights = heights; prepares {
			samples = must(s.ring.Prepare(samples))
		}
		return samples, true
	}, config))
	return s
}

// drive gives the hash after each half second.
func (s *stream) drive(t *testing.T, count int) (hashes []uint32) {
	car := s.Vehicles()[0]
	for range count {
		for range 30 {
			at := car.Pose().Position
			check(t, s.ring.Update(at.X, at.Z), errOf(s.PumpRetired(64)))
			check(t, s.StepOnce(func(dt float64) error { return car.Update(dt, driving.Input{Throttle: 0.6}, driving.Env{}) }))
		}
		hashes = append(hashes, must(s.StateHash()))
	}
	return hashes
}

func TestWorkAheadOfARingChangesNoBit(t *testing.T) {
	s, config := newStream(t, false), driving.DefaultVehicleConfig()
	config.Spawn, config.Yaw, config.HeightAt = driving.Spawn{X: 20, Z: 20}, 0.5, waves
	car := must(driving.NewVehicle(s.World, config))
	s.drive(t, 6)
	if len(s.asked) <= 9 || bodyCount(s.World) != 10 {
		t.Fatalf("it has asked for %d chunks and has %d bodies, so it is not working ahead", len(s.asked), bodyCount(s.World))
	}
	snapshot := must(s.AppendSnapshot(nil))
	hashes := s.drive(t, 12)
	if at := car.Pose().Position; at.X < streamSize || at.Z < 2*streamSize {
		t.Fatalf("the car got only to %v", at)
	}
	for name, other := range map[string]*stream{"rolled back": s, "fresh": newStream(t, false), "prepared": newStream(t, true)} {
		check(t, other.Restore(snapshot))
		if got := other.drive(t, 12); !slices.Equal(got, hashes) {
			t.Errorf("a %s world gives %v, want %v", name, got, hashes)
		}
	}
	node := exec.Command("node", "../js/streaming.js", "12")
	node.Stdin, node.Stderr = bytes.NewReader(snapshot), os.Stderr
	var inJS []uint32
	check(t, json.Unmarshal(must(node.Output()), &inJS))
	if !slices.Equal(inJS, hashes) {
		t.Errorf("JS gives %v, want %v", inJS, hashes)
	}
}

func TestARingStartsEarlyOnTheChunksAhead(t *testing.T) {
	s := newStream(t, false)
	walk := func(from, to float64) {
		for z := from; z < to; z += 0.25 {
			s.updates++
			check(t, s.ring.Update(20, z))
		}
	}
	walk(1, streamSize)
	want(t, "the chunks that are solid", bodyCount(s.World), 9)
	want(t, "the chunks that were sampled", len(s.asked), 12)
	for cx := -1; cx <= 1; cx++ {
		if at := s.asked[[2]int{cx, 2}]; len(at) != 1 || s.updates-at[0] < 9 {
			t.Errorf("chunk (%d, 2) was sampled in updates %v of %d, which leaves no time for its tiles", cx, at, s.updates)
		}
	}
	// The ground of one changes before it is solid.
	s.lift = 3
	check(t, s.ring.Remove(1, 2))
	walk(streamSize, streamSize+1)
	want(t, "the chunks that are solid", bodyCount(s.World), 12)
	for cx, lift := range map[int]float64{-1: 0, 0: 0, 1: 3} {
		want(t, "the times that it was sampled", len(s.asked[[2]int{cx, 2}]), 1+int(lift/3))
		// Every line of the grid, and so every border of a tile.
		for i := 1; i < streamCells; i++ {
			along := float64(i) * streamSize / streamCells
			x, z := float64(cx)*streamSize+along, 2*streamSize+along
			hit, isHit, err := s.CastRay(vec{X: x, Y: 10, Z: z}, down, 20, jolt.Body{})
			check(t, err)
			want(t, "whether a ray hits", isHit, true)
			wantNear(t, "the ground", hit.Point.Y, waves(x, z)+lift, 0.001)
		}
	}
}
