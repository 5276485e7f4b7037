package jolt_test

import (
	"errors"
	"runtime"
	"sync"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

func TestStaleZeroAndForeignHandles(t *testing.T) {
	world, other := newWorld(t), newWorld(t)
	chassis, car := addCar(world, jolt.Vec3{})
	wantError(t, other.RemoveBody(chassis), jolt.ErrWrongWorld)
	wantError(t, other.RemoveVehicle(car), jolt.ErrWrongWorld)
	_, _, err := other.CastRay(jolt.Ray{}, jolt.QueryFilter{Exclude: chassis})
	wantError(t, err, jolt.ErrWrongWorld)

	check(world.RemoveVehicle(car))
	check(world.RemoveBody(chassis))
	// The successors take the same id and the same slot.
	successor := must(world.CreateBodyWithID(chassis.ID(), must(jolt.NewSphere(1)), dynamicAt(jolt.Vec3{})))
	must(world.CreateWheeledVehicle(successor, carSettings()))
	if found, ok := world.BodyByID(chassis.ID()); !ok || found != successor {
		t.Error("BodyByID did not find the successor")
	}
	for _, err := range []error{
		chassis.Activate(), world.RemoveBody(chassis), car.SetEngineRPM(0), world.RemoveVehicle(car),
		jolt.Body{}.Activate(), world.RemoveBody(jolt.Body{}), jolt.Vehicle{}.SetEngineRPM(0), world.RemoveConstraint(jolt.Constraint{}),
		world.SetConstraintOrder(nil), world.SetConstraintOrder((*jolt.Vehicle)(nil)),
	} {
		wantError(t, err, jolt.ErrRemoved)
	}
}

func TestUseAfterClose(t *testing.T) {
	world := newWorld(t)
	chassis, car := addCar(world, jolt.Vec3{})
	shape := must(jolt.NewSphere(1))
	shape.Close()
	shape.Close()
	wantError(t, errOf(world.CreateBody(shape, dynamicAt(jolt.Vec3{}))), jolt.ErrClosed)
	wantMessage(t, errOf(world.CreateBody(nil, dynamicAt(jolt.Vec3{}))), "shape is <nil>")
	runtime.GC()
	step(world, 1)

	check(world.Close())
	for _, err := range []error{
		errOf(world.Step(tick)), chassis.Activate(), car.SetEngineRPM(0), errOf(shape.CenterOfMass()),
		errOf((*jolt.World)(nil).Step(tick)), errOf(new(jolt.World).Step(tick)),
	} {
		wantError(t, err, jolt.ErrClosed)
	}
}

func TestConflictingGoroutinesGetErrBusy(t *testing.T) {
	world := newWorld(t)
	ball := addBall(world, jolt.Vec3{})
	shape := must(jolt.NewSphere(1))
	// Hundreds of moving bodies in one place would make more contacts than the world has room for.
	fixed := jolt.DefaultBodySettings()
	fixed.MotionType = jolt.Static
	var group sync.WaitGroup
	for _, call := range []func() error{
		func() error { return errOf(world.Step(tick)) },
		func() error { return errOf(ball.State()) },
		func() error { return errOf(world.AppendOverlaps(nil, shape, jolt.Vec3{}, upright, jolt.QueryFilter{})) },
		func() error { return errOf(world.CreateBody(shape, fixed)) },
		func() error { runtime.Gosched(); shape.Close(); return nil },
	} {
		group.Go(func() {
			for range 200 {
				if err := call(); err != nil && !errors.Is(err, jolt.ErrBusy) && !errors.Is(err, jolt.ErrClosed) {
					t.Error(err)
				}
			}
		})
	}
	group.Wait()
	step(world, 1)
}
