package main

import (
	"fmt"
	"math"

	"github.com/joltgen/joltgen/out/go/driving"
)

// tenfold is the most that ten times the work may cost.
const tenfold = 12

// fleetCosts are what a server does with all its cars. Each gives a round.
var fleetCosts = []struct {
	name  string
	round func(s *scene, times int) round
}{
	{"tick", func(s *scene, times int) round { return repeated(processorTime, times, s.tick) }},
	{"snapshot", func(s *scene, times int) round {
		data := must(s.world.AppendSnapshot(nil))
		return s.afterTicks(times, func() { must(s.world.AppendSnapshot(data[:0])) })
	}},
	{"restore", func(s *scene, times int) round {
		data := must(s.world.AppendSnapshot(nil))
		return s.afterTicks(times, func() { check(s.world.Restore(data)) })
	}},
}

// afterTicks is a round of work that a game does between ticks, and so with the caches as a tick leaves them.
func (s *scene) afterTicks(times int, work func()) round {
	return func() (ms float64) {
		for range times {
			s.tick()
			ms += clock(processorTime).time(work) / float64(times)
		}
		return ms
	}
}

// measureBareFleet shows how much of the growth is Jolt's own.
func (r *run) measureBareFleet(large, small *scene) {
	program := r.buildBare()
	many := startServer(program, r.describeForBare(fleetLayout(len(large.cars)), large, 2))
	defer many.close()
	few := startServer(program, r.describeForBare(fleetLayout(len(small.cars)), small, 20))
	defer few.close()
	ms := interleave(r.size(21, 1), many.round, few.round)
	r.add(compare("Plain C++, 1,000 cars: tick", ms[0], "100 cars", ms[1]))
}

func measureFleet(r *run) {
	cars := r.size(100, 1)
	large := newScene(fleetLayout(10*cars), nil).warm(circling, r.size(warmTicks, 1))
	defer large.close()
	small := newScene(fleetLayout(cars), nil).warm(circling, r.size(warmTicks, 1))
	defer small.close()
	r.measureBareFleet(large, small)
	for _, cost := range fleetCosts {
		// The small fleet goes ten times in a round, so that both meet as many collections.
		ms := interleave(r.size(21, 1), cost.round(large, 2), cost.round(small, 20))
		r.add(compare("Go, 1,000 cars: "+cost.name, ms[0], "100 cars", ms[1]).atMost(tenfold))
	}
	r.add(figure("Go, 1,000 cars: memory, with their terrain", megabytes("cars", 10*cars), "MB").beside("100 cars", megabytes("cars", cars)).atMost(tenfold))
}

func measureLight(r *run) {
	l := fleetLayout(r.size(1000, 2))
	full := newScene(l, nil).warm(circling, warmTicks)
	defer full.close()
	l.isLight = true
	light := newScene(l, nil).warm(circling, warmTicks)
	defer light.close()
	ms := interleave(r.size(21, 1), repeated(threadTime, 10, light.tick), repeated(threadTime, 4, full.tick))
	if ratio := light.mean((*driving.Vehicle).Speed) / full.mean((*driving.Vehicle).Speed); math.Abs(ratio-1) > 0.15 {
		check(fmt.Errorf("the light cars go at %.2f times the speed of the full ones", ratio))
	}
	r.add(compare("Go tick, 1,000 light cars", ms[0], "1,000 full cars", ms[1]).atMost(0.2))
}

// smallLimits suits a world of a few cars and some hundred props.
func smallLimits(c *driving.WorldConfig) {
	bodies, pairs := 256, 1024
	c.MaxBodies, c.MaxBodyPairs, c.MaxContactConstraints = &bodies, &pairs, &pairs
}

// newWorlds builds worlds of eight cars, each on a chunk of its own.
func newWorlds(count int, change func(*driving.WorldConfig), ticks int) []*scene {
	l := layout{chunks: []point{{}}}
	for i := range 8 {
		l.spawns = append(l.spawns, point{gridMargin, gridMargin}.cell(i, 4, gridSpacing))
	}
	worlds := make([]*scene, count)
	for i := range worlds {
		worlds[i] = newScene(l, change).warm(circling, ticks)
	}
	return worlds
}

func measureWorlds(r *run) {
	// About as many as fill a core, so that each finds the caches as cold as it would on a server.
	count := r.size(100, 2)
	worlds := newWorlds(count, nil, r.size(warmTicks, 1))
	for _, world := range worlds {
		defer world.close()
	}
	ms := typical(r.size(121, 1), repeated(processorTime, 1, func() {
		for _, world := range worlds {
			world.tick()
		}
	}))
	r.add(
		figure("Go, 8-car worlds that fill one core at 60 Hz", math.Floor(1000.0/60/ms*float64(count)), "worlds"),
		figure("Go, memory of an 8-car world, default limits", megabytes("worlds", count)/float64(count), "MB"),
		figure("Go, memory of an 8-car world, small limits", megabytes("small worlds", count)/float64(count), "MB"))
}
