//go:build ignore

package jolt_test

import (
	"fmt"
	"math"
	"slices"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// Jolt judges a step by the surface normal at the contact, and on a sharp edge rounding decides whether that is
// the top's or the side's. A game with sharp steps turns WalkStairsStepUp off and climbs them with shape casts.
func Example_autostep() {
	for _, course := range []stepCourse{
		{name: "a 0.40 m step", height: 0.40, ceiling: 5},
		{name: "a 0.45 m step", height: 0.45, ceiling: 5},
		{name: "a 0.60 m step", height: 0.60, ceiling: 5},
		{name: "a 0.45 m step under a low ceiling", height: 0.45, ceiling: 2},
		{name: "a 0.45 m crate", height: 0.45, ceiling: 5, motion: jolt.Dynamic},
	} {
		end := course.walk()
		fmt.Printf("%s: climbed %t, at height %.2f\n", course.name, end.X > 2, math.Abs(float64(end.Y)))
	}
	// Output:
	// a 0.40 m step: climbed true, at height 0.40
	// a 0.45 m step: climbed true, at height 0.45
	// a 0.60 m step: climbed false, at height 0.00
	// a 0.45 m step under a low ceiling: climbed false, at height 0.00
	// a 0.45 m crate: climbed false, at height 0.00
}

// autostep puts a character that is on the ground and walks along forward onto the step that holds it back, if any.
// If the character has an inner body, the filter must exclude it.
func autostep(world *jolt.World, character jolt.Character, settings *jolt.CharacterSettings, forward jolt.Vec3, filter jolt.QueryFilter) {
	const stepHeight, freeRoom = 0.5, 0.5
	state := must(character.State())
	walkable := func(normal jolt.Vec3) bool {
		return float64(dotProduct(normal, state.Up)) >= math.Cos(float64(settings.MaxSlopeAngle))
	}
	var nearby [16]jolt.CharacterContact
	heldBack := slices.ContainsFunc(must(character.AppendContacts(nearby[:0])), func(c jolt.CharacterContact) bool {
		return c.HadCollision && !c.Discarded && !walkable(c.Normal) && dotProduct(c.Normal, forward) < 0
	})
	if state.Ground != jolt.OnGround || !heldBack {
		return
	}

	// sweep moves feet until the capsule, with its padding, meets something.
	feet := state.Position
	sweep := func(direction jolt.Vec3, reach float32) (jolt.ShapeHit, bool) {
		hit, blocked, err := world.CastShape(settings.Shape, jolt.ShapeCast{
			Position:       plusScaled(feet, state.Up, settings.ShapeOffset.Y+settings.Padding),
			Rotation:       state.Rotation,
			Direction:      scaled(direction, reach),
			TargetDistance: settings.Padding - settings.CollisionTolerance,
		}, filter)
		check(err)
		if blocked {
			reach = hit.Distance
		}
		feet = plusScaled(feet, direction, reach)
		return hit, blocked
	}
	sweep(state.Up, stepHeight)
	lift := magnitude(plusScaled(feet, state.Position, -1))
	if _, blocked := sweep(forward, freeRoom); blocked {
		return
	}
	top, found := sweep(scaled(state.Up, -1), lift)
	if found && walkable(top.Normal) && must(top.Body.MotionType()) != jolt.Dynamic {
		check(character.SetPosition(feet))
		check(character.RefreshContacts(filter))
	}
}

// stepCourse is a floor, a ceiling, and a sharp step that begins at x = 2.
type stepCourse struct {
	name            string
	height, ceiling float32
	motion          jolt.MotionType
}

// walk returns where a character is after two seconds along +X.
func (c stepCourse) walk() jolt.Vec3 {
	const dt = 1.0 / 60
	world := must(jolt.NewWorld(jolt.DefaultWorldSettings()))
	defer world.Close()
	addBlock := func(center, halfExtent jolt.Vec3, motion jolt.MotionType) {
		block := must(jolt.NewBox(halfExtent, 0))
		defer block.Close()
		body := jolt.DefaultBodySettings()
		body.Position, body.MotionType = center, motion
		must(world.CreateBody(block, body))
	}
	addBlock(jolt.Vec3{Y: -0.5}, jolt.Vec3{X: 10, Y: 0.5, Z: 2}, jolt.Static)
	addBlock(jolt.Vec3{Y: c.ceiling + 0.5}, jolt.Vec3{X: 10, Y: 0.5, Z: 2}, jolt.Static)
	addBlock(jolt.Vec3{X: 4, Y: c.height / 2}, jolt.Vec3{X: 2, Y: c.height / 2, Z: 2}, c.motion)

	human := must(jolt.HumanoidPreset(1.8, 0.3))
	defer human.Shape.Close()
	character := must(world.CreateCharacter(human))
	check(character.RefreshContacts(jolt.QueryFilter{}))
	noStairs := jolt.DefaultCharacterUpdateSettings()
	noStairs.WalkStairsStepUp = jolt.Vec3{}
	gravity, forward := must(world.Gravity()), jolt.Vec3{X: 1}
	for range 120 {
		check(character.SetLinearVelocity(plusScaled(scaled(forward, 2), gravity, dt)))
		check(character.Update(dt, gravity, noStairs, jolt.QueryFilter{}))
		autostep(world, character, &human, forward, jolt.QueryFilter{})
	}
	return must(character.State()).Position
}
