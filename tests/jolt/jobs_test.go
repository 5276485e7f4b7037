package jolt_test

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/joltgen/joltgen/out/go/jolt"
)

func onPool(pool *jolt.JobPool) func(*jolt.WorldSettings) {
	return func(s *jolt.WorldSettings) { s.JobPool = pool }
}

func submitToGoroutine(task func()) bool { go task(); return true }
func submitInline(task func()) bool      { task(); return true }
func submitDeclining(func()) bool        { return false }

func init() {
	runner := func(open func() (*jolt.JobPool, error)) func(*testing.T, *jolt.WorldSettings) {
		return func(t *testing.T, settings *jolt.WorldSettings) {
			settings.JobPool = must(open())
			t.Cleanup(settings.JobPool.Close)
		}
	}
	register(topic{
		name:     "jobs",
		trusting: []string{"jolt.NewJobPoolOn"},
		calls: []any{
			jolt.NewJobPool,
			func(workers int) (*jolt.JobPool, error) { return jolt.NewJobPoolOn(workers, submitInline) },
		},
		cycle: func(*jolt.World) {
			settings := jolt.DefaultWorldSettings()
			settings.MaxBodies, settings.MaxBodyPairs, settings.MaxContactConstraints = 4, 4, 4
			settings.JobPool = must(jolt.NewJobPoolOn(2, submitDeclining))
			world := must(jolt.NewWorld(settings))
			settings.JobPool.Close()
			addBall(world, jolt.Vec3{})
			step(world, 2)
			check(world.Close())
		},
		runners: map[string]func(*testing.T, *jolt.WorldSettings){
			"shared pool":  runner(func() (*jolt.JobPool, error) { return jolt.NewJobPool(3) }),
			"inline tasks": runner(func() (*jolt.JobPool, error) { return jolt.NewJobPoolOn(2, submitInline) }),
		},
	})
}

// rainOn runs the rain scene in a world of its own and returns the last step's events.
func rainOn(pool *jolt.JobPool, steps int) string {
	settings := jolt.DefaultWorldSettings()
	settings.JobPool, settings.MaxBodies, settings.MaxBodyPairs, settings.MaxContactConstraints = pool, 64, 1024, 1024
	world := must(jolt.NewWorld(settings))
	defer func() { check(world.Close()) }()
	rainScene(world)
	step(world, steps)
	return new(eventLog).gather(world).byID()
}

// Jolt's own pool has barriers for 8 worlds at a time.
func TestManyWorldsStepAtOnceOnOnePool(t *testing.T) {
	want := rainOn(nil, 40)
	for _, submit := range []func(func()) bool{submitToGoroutine, submitInline} {
		pool := must(jolt.NewJobPoolOn(3, submit))
		var worlds sync.WaitGroup
		for range 24 {
			worlds.Go(func() {
				if rainOn(pool, 40) != want {
					t.Error("a world on the pool ended differently")
				}
			})
		}
		worlds.Wait()
		pool.Close()
	}
}

func TestCallersWorkersRunTheJobs(t *testing.T) {
	var depth, deepest, contactsInTasks int
	pool := must(jolt.NewJobPoolOn(2, func(task func()) bool {
		depth++
		deepest = max(deepest, depth)
		task()
		depth--
		return true
	}))
	world := newWorld(t, onPool(pool))
	// The world keeps the pool at work after this.
	pool.Close()
	runtime.GC()
	rainScene(world)
	check(world.SetContactListener(adjusting(func(*jolt.ContactResponse) { contactsInTasks += min(depth, 1) })))
	if step(world, 30); contactsInTasks == 0 || deepest > 2 {
		t.Errorf("%d contacts were found in tasks, of which up to %d were out at once", contactsInTasks, deepest)
	}
}

func TestStepDoesNotWaitForTasks(t *testing.T) {
	var late []func()
	want := rainOn(nil, 40)
	for _, submit := range []func(func()) bool{submitDeclining, func(task func()) bool { late = append(late, task); return true }} {
		pool := must(jolt.NewJobPoolOn(4, submit))
		if rainOn(pool, 40) != want {
			t.Error("the world ended differently")
		}
		if len(late) > 0 {
			late[0]() // Its world is closed.
		}
		pool.Close()
	}
	if len(late) != 4 {
		t.Errorf("%d tasks were out, want one for each worker", len(late))
	}
	for _, task := range late {
		task() // So is the pool.
	}
}

func TestPanicInSubmitSurfacesAfterTheStep(t *testing.T) {
	var broken atomic.Bool
	pool := must(jolt.NewJobPoolOn(2, func(task func()) bool {
		if broken.Load() {
			panic("no workers")
		}
		return submitInline(task)
	}))
	defer pool.Close()
	world := newWorld(t, onPool(pool))
	die := addDie(world, jolt.Vec3{})
	broken.Store(true)
	if raised := stepPanic(world); raised == nil || raised.Value != "no workers" {
		t.Errorf("the step raised %v", raised)
	}
	broken.Store(false)
	step(world, 59)
	wantNear(t, "the speed after a second", must(die.State()).LinearVelocity.Y, -9.81, 1e-3)
}

func TestGoexitInSubmitEndsTheStep(t *testing.T) {
	pool := must(jolt.NewJobPoolOn(2, func(func()) bool {
		runtime.Goexit()
		return false
	}))
	defer pool.Close()
	stepping, idle := newWorld(t, onPool(pool)), newWorld(t, onPool(pool))
	addDie(stepping, jolt.Vec3{})
	die := addDie(idle, jolt.Vec3{})
	wantError(t, errOf(stepping.Step(tick)), jolt.ErrClosed)
	step(idle, 60)
	wantNear(t, "the speed after a second", must(die.State()).LinearVelocity.Y, -9.81, 1e-3)
}

func TestJobPoolRefusals(t *testing.T) {
	wantMessage(t, errOf(jolt.NewJobPool(0)), "workers is 0")
	wantMessage(t, errOf(jolt.NewJobPool(65)), "at most 64")
	wantMessage(t, errOf(jolt.NewJobPoolOn(1, nil)), "submit")
	settings := jolt.DefaultWorldSettings()
	settings.JobPool, settings.Workers = must(jolt.NewJobPool(1)), 1
	wantMessage(t, errOf(jolt.NewWorld(settings)), "Workers is 1")
	settings.Workers = 0
	settings.JobPool.Close()
	settings.JobPool.Close()
	wantError(t, errOf(jolt.NewWorld(settings)), jolt.ErrClosed)
}

// BenchmarkJobPool steps three equal worlds of 2,000 stacked dice in turn: alone, with a thread, and on a pool of one.
func BenchmarkJobPool(b *testing.B) {
	pool := must(jolt.NewJobPool(1))
	defer pool.Close()
	worlds := []*jolt.World{newWorld(b), newWorld(b, func(s *jolt.WorldSettings) { s.Workers = 1 }), newWorld(b, onPool(pool))}
	for _, world := range worlds {
		addSlab(world, 0)
		for n := range 2000 {
			addDie(world, jolt.Vec3{X: float32(n%25) * 2, Y: 0.5 + float32(n/500), Z: float32(n/25%20) * 2}, func(s *jolt.BodySettings) { s.AllowSleeping = false })
		}
	}
	var took [3][]time.Duration
	for b.Loop() {
		for i, world := range worlds {
			start := time.Now()
			step(world, 1)
			took[i] = append(took[i], time.Since(start))
		}
	}
	median := func(i int) float64 { return float64(slices.Sorted(slices.Values(took[i]))[len(took[i])/2]) }
	b.ReportMetric(median(1)/median(0), "thread/alone")
	b.ReportMetric(median(2)/median(0), "pool/alone")
}

func TestLargestPoolWithCollisionSteps(t *testing.T) {
	run := func(pool *jolt.JobPool) uint64 {
		world := newWorld(t, onPool(pool))
		rainScene(world)
		cloth := addCloth(world, 20, 0.2, 6)
		for range 10 {
			must(world.StepN(4*tick, 4))
		}
		return hashOf(must(world.AppendActivePoses(nil)), must(cloth.AppendPositions(nil)), new(eventLog).gather(world).byID())
	}
	want := run(nil)
	for _, submit := range []func(func()) bool{submitToGoroutine, submitInline, submitDeclining} {
		pool := must(jolt.NewJobPoolOn(64, submit))
		if run(pool) != want {
			t.Error("the world ended differently")
		}
		pool.Close()
	}
}
