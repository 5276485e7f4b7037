package jolt_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

func init() {
	register(topic{
		name: "saved state",
		scene: func(world *jolt.World) ([]any, func(int) any) {
			addSlab(world, 0)
			die, saved := addDie(world, jolt.Vec3{Y: 2}), new(jolt.WorldState)
			check(world.SaveState(saved))
			return []any{die, saved}, nil
		},
		calls: []any{
			func(world *jolt.World) (*jolt.WorldState, error) {
				saved := new(jolt.WorldState)
				return saved, errors.Join(world.SaveState(saved), errOf(world.Step(tick)), world.RestoreState(saved))
			},
		},
		cycle: func(world *jolt.World) {
			var saved jolt.WorldState
			check(world.SaveState(&saved))
			check(world.RestoreState(&saved))
		},
	})
}

// Every topic's scene takes detours that are rolled back, and must run as if it had taken none.
func TestRollbackLeavesNoTraceInAnyScene(t *testing.T) {
	const steps = 80
	for _, plain := range scenes() {
		detouring := topic{scene: func(world *jolt.World) ([]any, func(int) any) {
			_, afterStep := plain.scene(world)
			var saved jolt.WorldState
			return nil, func(i int) (result any) {
				if afterStep != nil {
					result = afterStep(i)
				}
				if i%20 == 0 {
					check(world.SaveState(&saved))
					check(world.SetGravity(jolt.Vec3{X: 3, Y: 1}))
					step(world, 15)
					check(world.RestoreState(&saved))
				}
				return result
			}
		}}
		t.Run(plain.name, func(t *testing.T) {
			wantSameRun(t, play(newWorld(t), detouring, steps), play(newWorld(t), plain, steps))
		})
	}
}

func TestRestoreUndoesPinsAndPressure(t *testing.T) {
	world := newWorld(t)
	_, afterStep := softScene(world)
	run := func() (trace []any) {
		for i := range 60 {
			step(world, 1)
			trace = append(trace, afterStep(i))
		}
		return trace
	}
	var saved jolt.WorldState
	check(world.SaveState(&saved))
	first := run()
	check(world.RestoreState(&saved))
	if !slices.Equal(run(), first) {
		t.Error("the replay differs")
	}
}

func TestRestoreChangesSleepWithoutEvents(t *testing.T) {
	world := newWorld(t)
	addSlab(world, 0)
	die := addDie(world, jolt.Vec3{Y: 0.5})
	var awake, asleep jolt.WorldState
	check(world.SaveState(&awake))
	step(world, 60)
	check(world.SaveState(&asleep))
	check(world.SetEvents(allEvents))

	check(world.RestoreState(&awake))
	if got := recordEvents(world, 1); !must(die.IsActive()) || len(got.activations) != 0 || len(got.contacts) != 1 {
		t.Errorf("after restoring the awake die: %+v", got)
	}
	check(world.RestoreState(&asleep))
	if got := new(eventLog).gather(world).byID(); must(die.IsActive()) || got != "" {
		t.Errorf("after restoring the sleeping die: %s", got)
	}
}

func TestStaleStateIsRefused(t *testing.T) {
	sphere := must(jolt.NewSphere(1))
	defer sphere.Close()
	for name, change := range map[string]func(*jolt.World, jolt.Body, jolt.Vehicle) error{
		"a new body":           func(w *jolt.World, _ jolt.Body, _ jolt.Vehicle) error { addBall(w, jolt.Vec3{}); return nil },
		"a body came and went": func(w *jolt.World, _ jolt.Body, _ jolt.Vehicle) error { return w.RemoveBody(addBall(w, jolt.Vec3{})) },
		"a soft body":          func(w *jolt.World, _ jolt.Body, _ jolt.Vehicle) error { addCloth(w, 2, 1, 0); return nil },
		"a removed vehicle":    func(w *jolt.World, _ jolt.Body, car jolt.Vehicle) error { return w.RemoveVehicle(car) },
		"a new order":          func(w *jolt.World, _ jolt.Body, car jolt.Vehicle) error { return w.SetConstraintOrder(car) },
		"a rebase":             func(w *jolt.World, _ jolt.Body, _ jolt.Vehicle) error { return w.Rebase(upright, jolt.Vec3{X: 1}) },
		"a new shape": func(_ *jolt.World, die jolt.Body, _ jolt.Vehicle) error {
			return die.SetShape(sphere, true, jolt.Activate)
		},
		"a new motion type": func(_ *jolt.World, die jolt.Body, _ jolt.Vehicle) error {
			return die.SetMotionType(jolt.Static, jolt.Activate)
		},
	} {
		t.Run(name, func(t *testing.T) {
			world := newWorld(t)
			die := addDie(world, jolt.Vec3{Y: 9})
			_, car := addCar(world, jolt.Vec3{X: 9})
			var saved jolt.WorldState
			check(world.SaveState(&saved))
			step(world, 5)
			check(change(world, die, car))
			before := must(die.State())
			wantError(t, world.RestoreState(&saved), jolt.ErrStale)
			if must(die.State()) != before {
				t.Error("the refused restore moved a body")
			}
		})
	}
}

func TestStateMisuse(t *testing.T) {
	world, other := newWorld(t), newWorld(t)
	var saved jolt.WorldState
	wantMessage(t, world.SaveState(nil), "dst")
	wantMessage(t, world.RestoreState(nil), "SaveState")
	wantMessage(t, world.RestoreState(&saved), "SaveState")
	check(world.SaveState(&saved))
	wantError(t, other.RestoreState(&saved), jolt.ErrWrongWorld)
	check(world.Rebase(upright, jolt.Vec3{}))
	check(world.RestoreState(&saved))

	copied := saved
	addBall(other, jolt.Vec3{})
	check(other.SaveState(&saved))
	wantError(t, world.RestoreState(&copied), jolt.ErrWrongWorld)
	check(other.Close())
	wantError(t, other.RestoreState(&saved), jolt.ErrClosed)
	wantError(t, other.SaveState(&saved), jolt.ErrClosed)
}

// rollbackCalls are the per-frame calls of saved state and soft bodies, with their buffers grown.
func rollbackCalls(t testing.TB) map[string]func() {
	world := newWorld(t)
	rainScene(world)
	cloth := addCloth(world, 10, 0.2, 9)
	step(world, 40)
	saved, positions := new(jolt.WorldState), must(cloth.AppendPositions(nil))
	check(world.SaveState(saved))
	return map[string]func(){
		"SaveState":       func() { check(world.SaveState(saved)) },
		"RestoreState":    func() { check(world.RestoreState(saved)) },
		"AppendPositions": func() { must(cloth.AppendPositions(positions[:0])) },
	}
}

func TestRollbackAllocatesNothing(t *testing.T) {
	for name, call := range rollbackCalls(t) {
		if n := testing.AllocsPerRun(20, call); n != 0 {
			t.Errorf("%s allocates %v times", name, n)
		}
	}
}

func BenchmarkRollback(b *testing.B) {
	for name, call := range rollbackCalls(b) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				call()
			}
		})
	}
}

// Contacts are restored in another order than they were found, in which they may not fit a full cache.
func TestRestoreInAWorldThatDropsContacts(t *testing.T) {
	for limit := 4; limit < 60; limit += 7 {
		world := newWorld(t, func(s *jolt.WorldSettings) { s.MaxBodies, s.MaxBodyPairs, s.MaxContactConstraints = 64, limit, limit })
		rainScene(world)
		cloth := addCloth(world, 2, 1, 9, pinAll(1))
		var saved jolt.WorldState
		for range 45 {
			must(world.Step(tick))
			want := hashOf(must(world.AppendActivePoses(nil)), must(cloth.AppendPositions(nil)))
			check(world.SaveState(&saved))
			check(cloth.SetPinned(0, false))
			must(world.Step(tick))
			check(world.RestoreState(&saved))
			if hashOf(must(world.AppendActivePoses(nil)), must(cloth.AppendPositions(nil))) != want {
				t.Fatalf("with room for %d contacts, the restore left other poses", limit)
			}
		}
		wantNear(t, "the pin's height", must(cloth.AppendPositions(nil))[0].Y, 9, 1e-4)
	}
}
