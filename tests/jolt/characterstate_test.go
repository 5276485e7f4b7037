package jolt_test

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

func init() {
	register(topic{
		name: "characters",
		scene: func(world *jolt.World) ([]any, func(int) any) {
			walker, crate := addCratePusher(world)
			check(walker.SetListener(passiveListener()))
			second := addWalker(world, jolt.Vec3{X: 6})
			return []any{walker, second, crate, passiveListener()}, func(int) any {
				strollAt(2).run(walker, 1)
				strollAt(-1).run(second, 1)
				return must(second.AppendSavedState(must(walker.AppendSavedState(nil))))
			}
		},
		calls: []any{
			jolt.HumanoidPreset, jolt.DefaultCharacterSettings, jolt.DefaultCharacterUpdateSettings,
			func(from, to jolt.Character) error {
				saved, _ := from.AppendSavedState(nil)
				return to.RestoreSavedState(saved)
			},
			func() jolt.CharacterSettings {
				settings := must(jolt.HumanoidPreset(1.8, 0.3))
				withInnerBody(&settings)
				return settings
			},
		},
		cycle: func(world *jolt.World) {
			floor, walker := addPavement(world), addWalker(world, jolt.Vec3{}, withInnerBody)
			check(walker.SetListener(passiveListener()))
			strollAt(2).run(walker, 2)
			check(walker.RestoreSavedState(must(walker.AppendSavedState(nil))))
			check(world.RemoveCharacter(walker))
			check(world.RemoveBody(floor))
		},
	})
}

// addCratePusher adds a character that meets a light crate after a few ticks along +X.
func addCratePusher(world *jolt.World) (jolt.Character, jolt.Body) {
	addPavement(world)
	crate := addObstacle(world, jolt.Vec3{X: 1.2, Y: 0.7}, jolt.Vec3{X: 0.7, Y: 0.7, Z: 0.7}, func(s *jolt.BodySettings) {
		s.MotionType, s.Layer, s.Mass = jolt.Dynamic, jolt.LayerMoving, 10
	})
	return addWalker(world, jolt.Vec3{}, withInnerBody), crate
}

// pushCrate returns the character's saved state after so many ticks of it and the world.
func pushCrate(world *jolt.World, walker jolt.Character, ticks int) []byte {
	for range ticks {
		strollAt(2).run(walker, 1)
		step(world, 1)
	}
	return must(walker.AppendSavedState(nil))
}

func TestWorldStateHoldsCharacters(t *testing.T) {
	world := newWorld(t)
	walker, crate := addCratePusher(world)
	atSave := pushCrate(world, walker, 30)
	var saved jolt.WorldState
	check(world.SaveState(&saved))
	want, wantCrate := pushCrate(world, walker, 60), must(crate.State())
	if wantCrate.Position.X < 2 {
		t.Fatalf("the crate was not pushed: %+v", wantCrate)
	}

	check(walker.SetUp(jolt.Vec3{X: 1}))
	check(world.RestoreState(&saved))
	if !bytes.Equal(must(walker.AppendSavedState(nil)), atSave) {
		t.Error("the character was not restored")
	}
	if !bytes.Equal(pushCrate(world, walker, 60), want) || must(crate.State()) != wantCrate {
		t.Error("the second run differs")
	}

	short := must(jolt.HumanoidPreset(1, 0.2))
	for _, change := range []func(){
		func() { addWalker(world, jolt.Vec3{Z: 5}) },
		func() { must(walker.SetShape(short.Shape, short.ShapeOffset, 1, seeEverything)) },
		func() { check(world.RemoveCharacter(walker)) },
	} {
		check(world.SaveState(&saved))
		change()
		wantError(t, world.RestoreState(&saved), jolt.ErrStale)
	}
}

func TestCharacterRestoreMovesItsInnerBody(t *testing.T) {
	world := newWorld(t)
	addPavement(world)
	walker := addWalker(world, jolt.Vec3{X: 3}, withInnerBody)
	saved := must(walker.AppendSavedState(nil))
	strollAt(2).run(walker, 30)
	check(walker.RestoreSavedState(saved))
	wantNear(t, "the inner body's X", must(must(walker.InnerBody()).State()).Position.X, 3, 0)
}

func TestCharacterSurvivesDamagedStates(t *testing.T) {
	world := newWorld(t)
	walker, _ := addCratePusher(world)
	good := pushCrate(world, walker, 30)
	for size := range good {
		wantMessage(t, walker.RestoreSavedState(good[:size]), "data is cut short")
	}
	wantMessage(t, walker.RestoreSavedState(append(slices.Clone(good), 0)), "data is too long")

	refused := 0
	for i := range good {
		for _, value := range []byte{0, 0x50, 0x7f, 0xff} {
			check(walker.RestoreSavedState(good))
			damaged := slices.Clone(good)
			damaged[i] = value
			if walker.RestoreSavedState(damaged) != nil {
				refused++
				if !bytes.Equal(must(walker.AppendSavedState(nil)), good) {
					t.Fatalf("a refused state changed the character (byte %d)", i)
				}
				continue
			}
			must(walker.AppendContacts(nil))
			check(walker.RefreshGroundVelocity())
			check(walker.Update(tick, earthPull, jolt.DefaultCharacterUpdateSettings(), seeEverything))
			if at := must(walker.State()).Position; math.IsNaN(float64(at.X + at.Y + at.Z)) {
				t.Fatalf("byte %d as %#x led to %v", i, value, at)
			}
		}
	}
	if refused == 0 {
		t.Error("no damage was noticed")
	}
}

func TestRebaseCarriesCharacters(t *testing.T) {
	world := newWorld(t)
	floor := addPavement(world)
	walker := addWalker(world, jolt.Vec3{}, withInnerBody)
	strollAt(2).run(walker, 30)
	// A quarter turn about Z takes +X to +Y, and +Y to -X.
	check(world.Rebase(jolt.Quat{Z: math.Sqrt2 / 2, W: math.Sqrt2 / 2}, jolt.Vec3{X: 100}))
	state := must(walker.State())
	wantNear(t, "X", state.Position.X, 100, 1e-3)
	wantNear(t, "Y", state.Position.Y, 1, 1e-3)
	wantNear(t, "up", state.Up.X, -1, 1e-6)
	wantNear(t, "the speed", state.LinearVelocity.Y, 2, 1e-5)
	wantNear(t, "the rotation", state.Rotation.Z, math.Sqrt2/2, 1e-6)
	wantNear(t, "the inner body's X", must(must(walker.InnerBody()).State()).Position.X, 100-0.92, 1e-3)
	wantNear(t, "the ground's normal before a refresh", state.GroundNormal.Y, 1, 1e-4)

	check(walker.RefreshContacts(seeEverything))
	for range 30 {
		check(walker.Update(tick, must(world.Gravity()), jolt.CharacterUpdateSettings{}, seeEverything))
	}
	state = must(walker.State())
	wantGround(t, state, jolt.OnGround)
	wantNear(t, "the ground's normal", state.GroundNormal.X, -1, 1e-4)
	wantNear(t, "Y after walking on", state.Position.Y, 2, 1e-3)
	if state.GroundBody != floor {
		t.Errorf("the ground is %+v", state)
	}
}

// characterTick returns all that a game calls for one character in a tick.
func characterTick(t testing.TB, listener jolt.CharacterListener) func() {
	world := newWorld(t)
	addPavement(world)
	addWall(world)
	walker := addWalker(world, jolt.Vec3{X: 1.6}, withInnerBody)
	check(walker.SetListener(listener))
	contacts, saved, walk := make([]jolt.CharacterContact, 0, 8), make([]byte, 0, 1024), strollAt(2)
	return func() {
		check(walker.SetUp(jolt.Vec3{Y: 1}))
		check(walker.SetRotation(upright))
		walk.run(walker, 1)
		must(walker.AppendContacts(contacts))
		check(walker.RestoreSavedState(must(walker.AppendSavedState(saved))))
	}
}

func TestCharacterTickAllocatesNothing(t *testing.T) {
	for name, listener := range map[string]jolt.CharacterListener{"plain": {}, "listening": passiveListener()} {
		if allocations := testing.AllocsPerRun(100, characterTick(t, listener)); allocations != 0 {
			t.Errorf("a %s tick allocates %v times", name, allocations)
		}
	}
}

func BenchmarkCharacterTick(b *testing.B) {
	for name, listener := range map[string]jolt.CharacterListener{"plain": {}, "listening": passiveListener()} {
		b.Run(name, func(b *testing.B) {
			call := characterTick(b, listener)
			b.ReportAllocs()
			for b.Loop() {
				call()
			}
		})
	}
}
