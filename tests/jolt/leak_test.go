package jolt_test

import (
	"math"
	"os"
	"os/exec"
	"runtime"
	"testing"
	"time"

	"github.com/joltgen/joltgen/out/go/jolt"
	"github.com/joltgen/joltgen/tests/internal/malloc"
)

// collect runs the finalizers of all that is unreachable now. They run in no set order, so it waits out two rounds.
func collect() {
	for range 2 {
		done := make(chan struct{})
		runtime.SetFinalizer(new([32]byte), func(*[32]byte) { close(done) })
		for waiting := true; waiting; {
			runtime.GC()
			select {
			case <-done:
				waiting = false
			case <-time.After(10 * time.Millisecond):
			}
		}
	}
}

// rerunAlone runs the test again in a process of its own, and returns false in that process. There glibc keeps
// no freed blocks for each thread, which it would count as in use.
func rerunAlone(t *testing.T) bool {
	const noCaches = "glibc.malloc.tcache_count=0"
	if malloc.InUse() < 0 {
		t.Skip("this C library does not report its heap")
	}
	if os.Getenv("GLIBC_TUNABLES") == noCaches {
		return false
	}
	command := exec.Command(must(os.Executable()), "-test.run=^"+t.Name()+"$")
	command.Env = append(os.Environ(), "GLIBC_TUNABLES="+noCaches)
	if output, err := command.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
	return true
}

// leakNoise is half of malloc's smallest block.
const leakNoise = 16

// growth returns the native bytes that a cycle leaves behind. Buffers grow and threads start in some rounds,
// whereas a leak shows in every one, so it returns the least.
func growth(cycle func()) int64 {
	const rounds, cycles = 8, 5
	least := int64(math.MaxInt64)
	cycle()
	collect()
	for round := 0; least > leakNoise && round < rounds; round++ {
		before := malloc.InUse()
		for range cycles {
			cycle()
		}
		collect()
		least = min(least, (malloc.InUse()-before)/cycles)
	}
	return least
}

func TestNothingLeaks(t *testing.T) {
	if rerunAlone(t) {
		return
	}
	wantNoLeak := func(t *testing.T, cycle func()) {
		if bytes := growth(cycle); bytes > leakNoise {
			t.Errorf("each cycle leaks %d bytes", bytes)
		}
	}
	for _, topic := range topics {
		if topic.cycle != nil {
			t.Run(topic.name+"/in a living world", func(t *testing.T) {
				world := newWorld(t)
				wantNoLeak(t, func() { topic.cycle(world) })
			})
		}
		if topic.scene != nil {
			t.Run(topic.name+"/with its world", func(t *testing.T) {
				wantNoLeak(t, func() {
					world := must(jolt.NewWorld(jolt.DefaultWorldSettings()))
					play(world, topic, 2)
					check(world.Close())
				})
			})
		}
	}
	t.Run("shapes that are never closed", func(t *testing.T) {
		wantNoLeak(t, func() {
			var compound jolt.MutableCompound
			must(compound.Add(childAt(newTerrain(9, 0), jolt.Vec3{}, 0)))
			must(compound.Shape())
		})
	})
	t.Run("a leak would show", func(t *testing.T) {
		var kept []*jolt.Shape
		if bytes := growth(func() { kept = append(kept, must(jolt.NewSphere(1))) }); bytes <= leakNoise {
			t.Errorf("keeping a sphere in each cycle measured %d bytes", bytes)
		}
		runtime.KeepAlive(kept)
	})
}
