package main

import (
	"fmt"
	"math"
	"sync"

	"github.com/joltgen/joltgen/out/go/driving"
)

func measureStreaming(r *run) {
	prepared, inline := newStream(true), newStream(false)
	defer prepared.close()
	defer inline.close()
	ms := interleave(r.size(21, 1), prepared.worstFrame, inline.worstFrame)
	r.add(compare("Go, worst frame at 100 km/h, chunks from `Ring.Prepare`", ms[0], "built by the ring", ms[1]))
}

// stream is one car that drives along +z while a ring lays the ground.
type stream struct {
	*scene
	ring *driving.Ring
	// The hills repeat, so every chunk has these heights. Sampling is the game's cost, not the kit's.
	samples driving.Samples

	// The rest is for chunks that another goroutine prepares.
	prepares bool
	// ready holds nil for a chunk that is under way.
	ready  map[[2]int]*driving.Samples
	wanted [][2]int
}

func newStream(prepares bool) *stream {
	const middle = chunkSide / 2
	s := &stream{
		scene:    newScene(layout{spawns: []point{{middle, middle}}}, nil),
		samples:  driving.Samples{Heights: sampleChunk(point{}), Cells: chunkSide},
		prepares: prepares,
		ready:    map[[2]int]*driving.Samples{},
	}
	s.ring = must(driving.NewRing(s.world, s.samplesFor, driving.DefaultRingConfig()))
	for !must(s.ring.Ensure(middle, middle)) {
		s.idle()
	}
	// The first stretch fills the ring and brings the car up to speed.
	s.worstFrame()
	return s
}

func (s *stream) samplesFor(cx, cz int) (driving.Samples, bool) {
	if !s.prepares {
		return s.samples, true
	}
	key := [2]int{cx, cz}
	samples, isKnown := s.ready[key]
	if samples != nil {
		delete(s.ready, key)
		return *samples, true
	}
	if !isKnown {
		s.ready[key], s.wanted = nil, append(s.wanted, key)
	}
	return driving.Samples{}, false
}

// idle stands for the wait until the next frame, in which other goroutines prepare what was asked for.
func (s *stream) idle() {
	for _, key := range s.wanted {
		var worker sync.WaitGroup
		var samples driving.Samples
		var err error
		worker.Go(func() { samples, err = s.ring.Prepare(s.samples) })
		worker.Wait()
		check(err)
		s.ready[key] = &samples
	}
	s.wanted = s.wanted[:0]
}

// worstFrame drives one chunk's length, in which the ring builds a row of chunks and destroys another.
func (s *stream) worstFrame() (ms float64) {
	const kmh = 100
	car, retirePerFrame := s.cars[0], s.world.Config().RetirePerFrame
	for range int(chunkSide / (kmh / 3.6) / s.world.FixedDt()) {
		s.input.Throttle = kmh + 0.5 - car.SpeedKmh()
		ms = max(ms, clock(wallTime).time(func() {
			at := car.Pose().Position
			check(s.ring.Update(at.X, at.Z))
			must(s.world.PumpRetired(retirePerFrame))
			s.tick()
		}))
		s.idle()
	}
	if math.Abs(car.SpeedKmh()-kmh) > 5 {
		check(fmt.Errorf("the car goes %.0f km/h", car.SpeedKmh()))
	}
	return ms
}
