//go:build ignore

package jolt_test

import (
	"fmt"
	"math"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// A car drives over rolling terrain in a world without gravity. The game gives the car its own, as it would on a planet.
func Example_vehicle() {
	// The wheels have a layer of their own, which meets the ground and nothing else.
	const ground, moving, wheels = 0, 1, 2
	weightless := jolt.DefaultWorldSettings()
	weightless.Gravity = jolt.Vec3{}
	weightless.Layers = []jolt.LayerSettings{
		ground: {BroadPhase: 0},
		moving: {BroadPhase: 1, CollidesWith: []jolt.Layer{ground, moving}},
		wheels: {BroadPhase: 1, CollidesWith: []jolt.Layer{ground}},
	}
	world := must(jolt.NewWorld(weightless))
	defer world.Close()

	const side = 33
	heights := make([]float32, side*side)
	for i := range heights {
		x, z := float64(i%side-16), float64(i/side-16)
		heights[i] = float32(0.3 * math.Sin(0.35*x) * math.Cos(0.25*z))
	}
	field := jolt.DefaultHeightFieldSettings()
	field.Offset = jolt.Vec3{X: -16, Z: -16}
	hills := must(jolt.NewHeightField(side, heights, field))
	defer hills.Close()
	fixed := jolt.DefaultBodySettings()
	fixed.MotionType, fixed.Layer = jolt.Static, ground
	terrain := must(world.CreateBody(hills, fixed))

	hull := lowHull(jolt.Vec3{X: 0.9, Y: 0.3, Z: 2})
	defer hull.Close()
	body := jolt.DefaultBodySettings()
	body.Position, body.Layer, body.Mass = jolt.Vec3{Y: 1, Z: -8}, moving, 1500
	body.GravityFactor, body.AllowSleeping = 0, false
	chassis := must(world.CreateBody(hull, body))

	frontLeft := jolt.DefaultWheelSettings()
	frontLeft.Position, frontLeft.Radius, frontLeft.Width, frontLeft.MaxSteerAngle = jolt.Vec3{X: 0.9, Y: -0.1, Z: 1.4}, 0.35, 0.2, 0.5
	settings := jolt.CarPreset(frontLeft)
	settings.Tester.Kind, settings.Tester.Layer, settings.Tester.Radius = jolt.TesterSphere, wheels, 0.2
	car := must(world.CreateWheeledVehicle(chassis, settings))

	check(car.SetDriverInput(jolt.DriverInput{Forward: 1}))
	for range 180 {
		check(car.SetGravity(jolt.Vec3{Y: -9.81}))
		check(must(world.Step(1.0 / 60)).Err())
	}

	state, wheelStates, err := car.Read(nil)
	check(err)
	fmt.Println("drove over 4 m:", state.Position.Z > -4)
	fmt.Println("upright:", tiltOf(state.Rotation) < 25)
	fmt.Println("in a forward gear:", must(car.Gear()) >= 1)
	for i, wheel := range wheelStates {
		fmt.Printf("wheel %d is on the terrain: %t\n", i, wheel.ContactBody == terrain && wheel.ContactNormal.Y > 0.9)
	}
	fmt.Println(world.RemoveBody(chassis))
	// Output:
	// drove over 4 m: true
	// upright: true
	// in a forward gear: true
	// wheel 0 is on the terrain: true
	// wheel 1 is on the terrain: true
	// wheel 2 is on the terrain: true
	// wheel 3 is on the terrain: true
	// jolt: in use: remove the body's WheeledVehicle first
}

// Full steering runs a tank's tracks against each other, so that it turns on the spot.
func Example_tracked() {
	world, chassis := testTrack(jolt.Vec3{X: 1.6, Y: 0.5, Z: 3}, 4000)
	defer world.Close()
	frontLeft := jolt.DefaultTrackWheelSettings()
	frontLeft.Position = jolt.Vec3{X: 1.6, Y: -0.3, Z: 2}
	tank := must(world.CreateTrackedVehicle(chassis, jolt.TankPreset(frontLeft, 6)))

	state, wheels := driveFor(world, tank, 4, jolt.DriverInput{Forward: 1, Right: 1})
	fmt.Println("the left track runs forwards:", wheels[0].AngularVelocity > 0)
	fmt.Println("the right track runs backwards:", wheels[6].AngularVelocity < 0)
	fmt.Println("turns right:", state.AngularVelocity.Y < -0.5)
	fmt.Println("stays within half a metre:", math.Hypot(float64(state.Position.X), float64(state.Position.Z)) < 0.5)
	// Output:
	// the left track runs forwards: true
	// the right track runs backwards: true
	// turns right: true
	// stays within half a metre: true
}

// A motorcycle keeps itself upright, and leans into a turn.
func Example_motorcycle() {
	world, chassis := testTrack(jolt.Vec3{X: 0.2, Y: 0.3, Z: 0.4}, 250)
	defer world.Close()
	bike := must(world.CreateMotorcycle(chassis, jolt.MotorcyclePreset(jolt.Vec3{Y: -0.25, Z: 0.75}, 0.31)))

	state, _ := driveFor(world, bike, 4, jolt.DriverInput{Forward: 0.4})
	fmt.Println("upright on the straight:", state.LinearVelocity.Z > 5 && tiltOf(state.Rotation) < 5)
	state, _ = driveFor(world, bike, 3, jolt.DriverInput{Forward: 0.1, Right: 0.3})
	fmt.Println("leans in a right turn:", state.AngularVelocity.Y < 0 && tiltOf(state.Rotation) > 10)
	state, _ = driveFor(world, bike, 4, jolt.DriverInput{Forward: 0.1})
	fmt.Println("upright again:", tiltOf(state.Rotation) < 5)
	// Output:
	// upright on the straight: true
	// leans in a right turn: true
	// upright again: true
}

// lowHull is a box with its centre of mass in its floor, which keeps a vehicle from rolling over.
func lowHull(halfExtent jolt.Vec3) *jolt.Shape {
	box := must(jolt.NewBox(halfExtent, 0.05))
	defer box.Close()
	return must(jolt.NewOffsetCenterOfMass(box, jolt.Vec3{Y: -halfExtent.Y}))
}

// testTrack returns a world with level ground, and a chassis 1 m above it.
func testTrack(halfExtent jolt.Vec3, mass float32) (*jolt.World, jolt.Body) {
	world := must(jolt.NewWorld(jolt.DefaultWorldSettings()))
	slab, hull := must(jolt.NewBox(jolt.Vec3{X: 500, Y: 1, Z: 500}, 0.05)), lowHull(halfExtent)
	defer slab.Close()
	defer hull.Close()
	ground, chassis := jolt.DefaultBodySettings(), jolt.DefaultBodySettings()
	ground.MotionType, ground.Position, ground.Friction = jolt.Static, jolt.Vec3{Y: -1}, 1
	chassis.Layer, chassis.Position, chassis.Mass = jolt.LayerMoving, jolt.Vec3{Y: 1}, mass
	must(world.CreateBody(slab, ground))
	return world, must(world.CreateBody(hull, chassis))
}

func driveFor(world *jolt.World, vehicle jolt.Vehicle, seconds int, input jolt.DriverInput) (jolt.BodyState, []jolt.WheelState) {
	check(vehicle.SetDriverInput(input))
	for range 60 * seconds {
		check(must(world.Step(1.0 / 60)).Err())
	}
	state, wheels, err := vehicle.Read(nil)
	check(err)
	return state, wheels
}

// tiltOf is the angle in degrees between a body's Y axis and the world's.
func tiltOf(q jolt.Quat) float64 {
	return math.Acos(float64(1-2*(q.X*q.X+q.Z*q.Z))) * 180 / math.Pi
}
