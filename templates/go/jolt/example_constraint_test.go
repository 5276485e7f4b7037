//go:build ignore

package jolt_test

import (
	"errors"
	"fmt"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// A motor swings a gate open, and a hard knock tears it off its post.
func Example_constraint() {
	const dt = 1.0 / 60
	world := must(jolt.NewWorld(jolt.DefaultWorldSettings()))
	defer func() { check(world.Close()) }()

	postShape := must(jolt.NewBox(jolt.Vec3{X: 0.05, Y: 1, Z: 0.05}, 0.01))
	defer postShape.Close()
	fixed := jolt.DefaultBodySettings()
	fixed.MotionType = jolt.Static
	post := must(world.CreateBody(postShape, fixed))

	gateShape := must(jolt.NewBox(jolt.Vec3{X: 0.5, Y: 0.8, Z: 0.03}, 0.01))
	defer gateShape.Close()
	moving := jolt.DefaultBodySettings()
	moving.Position, moving.Layer, moving.Mass = jolt.Vec3{X: 0.6}, jolt.LayerMoving, 20
	gate := must(world.CreateBody(gateShape, moving))

	settings := jolt.HingeAt(jolt.Vec3{}, jolt.Vec3{Y: 1}, jolt.Vec3{X: 1})
	settings.LimitsMin, settings.LimitsMax = 0, 1.5
	hinge := must(must(world.CreateConstraint(post, gate, settings)).AsHingeConstraint())

	check(hinge.SetMotorState(jolt.MotorPosition))
	for range 180 {
		// Setting the target also keeps the gate from falling asleep just short of it.
		check(hinge.SetTargetAngle(1.2))
		must(world.Step(dt))
	}
	fmt.Printf("open by %.2f rad\n", must(hinge.Angle()))
	fmt.Printf("the hinge carries %.0f N\n", must(hinge.Impulses()).Linear/dt)
	fmt.Println("the post is in use:", errors.Is(world.RemoveBody(post), jolt.ErrInUse))

	// A joint breaks when the game says so: compare its force with a threshold after each step.
	const breakingForce = 5000
	check(gate.AddImpulse(jolt.Vec3{Y: -200}))
	must(world.Step(dt))
	if must(hinge.Impulses()).Linear/dt > breakingForce {
		check(world.RemoveConstraint(hinge.Constraint))
	}
	for range 60 {
		must(world.Step(dt))
	}
	fmt.Println("the gate fell:", must(gate.State()).Position.Y < -4)

	// Output:
	// open by 1.20 rad
	// the hinge carries 196 N
	// the post is in use: true
	// the gate fell: true
}
