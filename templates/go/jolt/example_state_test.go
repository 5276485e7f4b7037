//go:build ignore

package jolt_test

import (
	"errors"
	"fmt"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// A rollback: the world returns to a saved moment and plays the same second again.
func Example_restore() {
	world := must(jolt.NewWorld(jolt.DefaultWorldSettings()))
	defer world.Close()

	cube := must(jolt.NewBox(jolt.Vec3{X: 1, Y: 1, Z: 1}, 0.05))
	defer cube.Close()
	fixed := jolt.DefaultBodySettings()
	fixed.MotionType = jolt.Static
	ledge := must(world.CreateBody(cube, fixed))
	falling := jolt.DefaultBodySettings()
	falling.Layer, falling.Position = jolt.LayerMoving, jolt.Vec3{X: 1.3, Y: 3}
	crate := must(world.CreateBody(cube, falling))

	playSecond := func() jolt.BodyState {
		for range 60 {
			must(world.Step(1.0 / 60))
		}
		return must(crate.State())
	}
	playSecond() // The crate is now tipping off the ledge.

	var saved jolt.WorldState
	check(world.SaveState(&saved))
	first := playSecond()
	check(world.RestoreState(&saved))
	fmt.Println("the same bits:", playSecond() == first)

	check(world.RemoveBody(ledge))
	fmt.Println("stale after a removal:", errors.Is(world.RestoreState(&saved), jolt.ErrStale))
	// Output:
	// the same bits: true
	// stale after a removal: true
}
