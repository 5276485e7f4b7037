package main

import (
	"runtime"
	"slices"
	"time"

	"golang.org/x/sys/unix"
)

// A round does some work once more, and returns what it cost.
type round func() float64

// A clock reads in milliseconds.
type clock func() float64

var started = time.Now()

func wallTime() float64 { return time.Since(started).Seconds() * 1000 }

// processorTime covers every thread of this process, the collector's too, and leaves out other programs.
func processorTime() float64 { return readClock(unix.CLOCK_PROCESS_CPUTIME_ID) }

// threadTime is what the wall clock would show on an idle machine, for work that neither waits nor allocates.
func threadTime() float64 { return readClock(unix.CLOCK_THREAD_CPUTIME_ID) }

func readClock(id int32) float64 {
	var now unix.Timespec
	check(unix.ClockGettime(id, &now))
	return float64(now.Nano()) / 1e6
}

func (now clock) time(work func()) float64 {
	start := now()
	work()
	return now() - start
}

// repeated is a round that does the work so many times, and costs the time of one.
func repeated(now clock, times int, work func()) round {
	return func() float64 {
		start := now()
		for range times {
			work()
		}
		return (now() - start) / float64(times)
	}
}

// interleave runs the rounds in turn, so that a change in the machine's speed meets them all, and returns each one's costs.
func interleave(count int, rounds ...round) [][]float64 {
	// threadTime needs this.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	costs := make([][]float64, len(rounds))
	for turn := range count {
		for i := range rounds {
			// Every other turn runs backward, so that none always inherits the same caches.
			if turn%2 == 1 {
				i = len(rounds) - 1 - i
			}
			costs[i] = append(costs[i], rounds[i]())
		}
	}
	return costs
}

// typical is the median cost of a round that has no baseline.
func typical(count int, only round) float64 { return median(interleave(count, only)[0]) }

// compare is a row of two interleaved times. Its ratio is the median over the turns, which a change of speed in
// the middle of a run moves far less than it does the ratio of the medians.
func compare(work string, ours []float64, baseline string, base []float64) row {
	ratios := make([]float64, len(ours))
	for turn := range ratios {
		ratios[turn] = ours[turn] / base[turn]
	}
	r := figure(work, median(ours), "ms").beside(baseline, median(base))
	r.pairedRatio = median(ratios)
	return r
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

// allocated counts the objects that the work takes from Go's heap.
func allocated(work func()) float64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return float64(after.Mallocs - before.Mallocs)
}

// allocations is a row that wants no garbage from the work. It takes the median of a few tries, since the runtime
// allocates now and then for itself.
func allocations(what string, times int, work func()) row {
	count := typical(5, func() float64 {
		objects := allocated(func() {
			for range times {
				work()
			}
		})
		return objects / float64(times)
	})
	return figure(what, count, "allocations").want("none", count == 0)
}
