package main

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/joltgen/joltgen/out/go/driving"
)

// carTicksPerRound makes a round last over ten milliseconds, whatever the number of cars.
const carTicksPerRound = 1000

func measureTicks(r *run) {
	program := r.buildBare()
	defer pin()()
	for _, cars := range []int{16, 100}[:r.size(2, 1)] {
		r.measureTick(program, cars)
	}
}

func (r *run) measureTick(program string, cars int) {
	l, ticks := fleetLayout(cars), r.size(carTicksPerRound, cars)/cars
	kit := newScene(l, nil).warm(circling, warmTicks)
	defer kit.close()
	bare := startServer(program, r.describeForBare(l, kit, ticks))
	defer bare.close()
	// A baseline whose cars move otherwise does other work.
	if ours, theirs := kit.mean((*driving.Vehicle).Speed), bare.ask("speed"); math.Abs(ours/theirs-1) > 0.05 {
		check(fmt.Errorf("the kit's cars go %.2f m/s and the C++ ones %.2f", ours, theirs))
	}
	ms := interleave(r.size(151, 1), repeated(threadTime, ticks, kit.tick), bare.round)
	work := fmt.Sprintf("Go tick, %d cars", cars)
	r.add(compare(work, ms[0], "plain C++", ms[1]).atMost(1.10))
	if cars == 100 {
		r.add(allocations(work, ticks, kit.tick))
	}
}

func measureKits(r *run) {
	cars, ticks := r.size(100, 1), carTicksPerRound/100
	one := newScene(fleetLayout(cars), nil).warm(circling, warmTicks)
	defer one.close()
	two := newScene(fleetLayout(cars), func(c *driving.WorldConfig) { c.WorkerThreads = 1 }).warm(circling, warmTicks)
	defer two.close()
	js := startServer("node", "bench/js/tick.js", strconv.Itoa(cars), strconv.Itoa(ticks))
	defer js.close()
	alone, together := repeated(wallTime, ticks, one.tick), repeated(wallTime, ticks, two.tick)
	ms := interleave(r.size(61, 1), alone, func() float64 {
		// Straight after the wait for Node, two threads were seen to run no faster than one.
		alone()
		alone()
		return together()
	}, js.round)
	r.add(
		compare("Go tick, 100 cars, one thread", ms[0], "the JS kit", ms[2]).atMost(1/3.0),
		compare("Go tick, 100 cars, two threads", ms[1], "the JS kit, one thread", ms[2]).atMost(1/4.5))
}

func measureParked(r *run) {
	l, ticks := fleetLayout(r.size(100, 1)), carTicksPerRound/100
	moving := newScene(l, nil).warm(circling, warmTicks)
	defer moving.close()
	parked := newScene(l, nil).warm(driving.Input{}, 2*warmTicks)
	defer parked.close()
	if i := slices.IndexFunc(parked.cars, func(car *driving.Vehicle) bool { return !car.Asleep() }); i >= 0 {
		check(fmt.Errorf("parked car %d is awake", i))
	}
	ms := interleave(r.size(151, 1), repeated(threadTime, ticks, parked.tick), repeated(threadTime, ticks, moving.tick))
	r.add(compare("Go tick, 100 parked cars", ms[0], "100 driving", ms[1]).atMost(0.10))
}

func measureSheetCar(r *run) {
	l, ticks := fleetLayout(r.size(100, 1)), carTicksPerRound/100
	usual := newScene(l, nil).warm(circling, warmTicks)
	defer usual.close()
	fromSheet := newScene(layout{chunks: l.chunks}, nil)
	defer fromSheet.close()
	fromSheet.addCars(must(driving.VehiclePreset("roadster")), l.spawns)
	if speed := fromSheet.warm(circling, warmTicks).mean((*driving.Vehicle).Speed); speed < 1 {
		check(fmt.Errorf("the roadsters go only %.2f m/s", speed))
	}
	const work = "Go tick, 100 cars from a sheet"
	ms := interleave(r.size(151, 1), repeated(threadTime, ticks, fromSheet.tick), repeated(threadTime, ticks, usual.tick))
	r.add(compare(work, ms[0], "100 default cars", ms[1]).atMost(1.15), allocations(work, ticks, fromSheet.tick))
}
