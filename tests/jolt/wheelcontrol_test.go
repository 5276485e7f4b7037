package jolt_test

import (
	"slices"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

func TestControlWheelsChangesOneVehicleOnly(t *testing.T) {
	world := newWorld(t)
	addGround(world)
	_, controlled := addCar(world, jolt.Vec3{X: -10, Y: 1})
	_, other := addCar(world, jolt.Vec3{X: 10, Y: 1})
	wantMessage(t, controlled.ControlWheels(nil), "one for each wheel")
	check(controlled.ControlWheels(slices.Repeat([]jolt.WheelControl{{}}, 4)))
	for _, car := range []jolt.Vehicle{controlled, other} {
		check(car.SetDriverInput(jolt.DriverInput{Forward: 1}))
	}
	step(world, 120)
	slipping, _ := readVehicle(controlled)
	gripping, _ := readVehicle(other)
	wantNear(t, "the speed without friction", slipping.LinearVelocity.Z, 0, 0.05)
	if gripping.LinearVelocity.Z < 1 {
		t.Errorf("the other car lost its grip too, and moves at %v", gripping.LinearVelocity)
	}
}

func TestANewVehicleGoesOnFromAnOldOnesState(t *testing.T) {
	world := newWorld(t)
	addGround(world)
	chassis, old := addCar(world, jolt.Vec3{Y: 1})
	check(old.SetDriverInput(jolt.DriverInput{Forward: 1}))
	step(world, 90)
	state, rpm := must(old.AppendRawState(nil)), must(old.EngineRPM())
	check(world.RemoveVehicle(old))
	fresh := must(world.CreateWheeledVehicle(chassis, carSettings()))
	wantMessage(t, fresh.RestoreRawState(state[1:]), "not the state")
	check(fresh.RestoreRawState(state))
	wantNear(t, "the engine's speed", must(fresh.EngineRPM()), rpm, 0)
}
