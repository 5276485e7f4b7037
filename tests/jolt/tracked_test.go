package jolt_test

import (
	"math"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

const wheelsPerTrack = 6

func presetTank() jolt.TrackedVehicleSettings {
	frontLeft := jolt.DefaultTrackWheelSettings()
	frontLeft.Position = jolt.Vec3{X: 1.6, Y: -0.3, Z: 2}
	return jolt.TankPreset(frontLeft, wheelsPerTrack)
}

// addLowHull adds a dynamic box with its centre of mass in its floor.
func addLowHull(world *jolt.World, position, halfExtent jolt.Vec3, mass float32) jolt.Body {
	box := must(jolt.NewBox(halfExtent, 0.05))
	defer box.Close()
	hull := must(jolt.NewOffsetCenterOfMass(box, jolt.Vec3{Y: -halfExtent.Y}))
	defer hull.Close()
	settings := dynamicAt(position)
	settings.Mass = mass
	return must(world.CreateBody(hull, settings))
}

func addTank(world *jolt.World, position jolt.Vec3) (jolt.Body, jolt.Vehicle) {
	chassis := addLowHull(world, position, jolt.Vec3{X: 1.6, Y: 0.5, Z: 3}, 4000)
	return chassis, must(world.CreateTrackedVehicle(chassis, presetTank()))
}

func tankOnGround(t *testing.T) (*jolt.World, jolt.Vehicle) {
	world := newWorld(t)
	addGround(world)
	_, tank := addTank(world, jolt.Vec3{Y: 1})
	return world, tank
}

func TestTankTurnsOnTheSpot(t *testing.T) {
	for _, right := range []float32{1, -1} {
		world, tank := tankOnGround(t)
		var turned float32
		for range 600 {
			state, _ := driveVehicle(world, tank, 1, jolt.DriverInput{Forward: 1, Right: right})
			turned -= right * state.AngularVelocity.Y * tick
		}
		state, wheels := readVehicle(tank)
		t.Logf("turned %.2f rad and ended at %v", turned, state.Position)
		if turned < 2*math.Pi {
			t.Errorf("steering %v turned the tank by %v rad", right, turned)
		}
		wantNear(t, "the drift", float32(math.Hypot(float64(state.Position.X), float64(state.Position.Z))), 0, 0.5)
		wantNear(t, "the ratio of the tracks' speeds", wheels[0].AngularVelocity/wheels[wheelsPerTrack].AngularVelocity, -1, 0.01)
	}
}

func TestTankSteersByItsInnerTrack(t *testing.T) {
	for right, want := range map[float32]float32{0.1: 0.8, 0.25: 0.5, 0.5: 0, 0.75: -0.5} {
		world, tank := tankOnGround(t)
		state, wheels := driveVehicle(world, tank, 180, jolt.DriverInput{Forward: 1, Right: right})
		wantNear(t, "the inner track's share", wheels[wheelsPerTrack].AngularVelocity/wheels[0].AngularVelocity, want, 0.01)
		if !(state.AngularVelocity.Y < 0) {
			t.Errorf("steering %v spins the tank at %v", right, state.AngularVelocity)
		}
	}
}

func TestTankDrivesBrakesAndReverses(t *testing.T) {
	world, tank := tankOnGround(t)
	state, wheels := driveVehicle(world, tank, 360, jolt.DriverInput{Forward: 1})
	if state.Position.Z < 20 || must(tank.Gear()) < 2 || must(tank.EngineRPM()) <= 500 || len(wheels) != 2*wheelsPerTrack {
		t.Errorf("the tank is in gear %d at %+v", must(tank.Gear()), state)
	}
	wantNear(t, "the drift", state.Position.X, 0, 0.5)
	for _, wheel := range wheels {
		wantNear(t, "the track's speed", wheel.AngularVelocity*0.3, state.LinearVelocity.Z, 0.1)
	}
	state, _ = driveVehicle(world, tank, 180, jolt.DriverInput{HandBrake: 1})
	wantNear(t, "the speed after braking", state.LinearVelocity.Z, 0, 0.05)

	check(tank.SetWheelSpeed(wheelsPerTrack+1, 5))
	_, wheels = readVehicle(tank)
	wantNear(t, "the right track's speed", wheels[2*wheelsPerTrack-1].AngularVelocity, 5, 1e-5)
	wantNear(t, "the left track's speed", wheels[0].AngularVelocity, 0, 0)
}

func TestTankReverses(t *testing.T) {
	world, tank := tankOnGround(t)
	if state, _ := driveVehicle(world, tank, 180, jolt.DriverInput{Forward: -1}); state.Position.Z > -3 || must(tank.Gear()) >= 0 {
		t.Errorf("the tank is in gear %d at %v", must(tank.Gear()), state.Position)
	}
}

func TestTrackedRefusals(t *testing.T) {
	world := newWorld(t)
	chassis := addChassis(world, jolt.Vec3{})
	for message, change := range map[string]func(*jolt.TrackedVehicleSettings){
		"Left.Wheels is a list of 0":                     func(s *jolt.TrackedVehicleSettings) { *s = jolt.TankPreset(s.Left.Wheels[0], math.MaxInt) },
		"Right.DrivenWheel is 6":                         func(s *jolt.TrackedVehicleSettings) { s.Right.DrivenWheel = wheelsPerTrack },
		"Left.Inertia is 0":                              func(s *jolt.TrackedVehicleSettings) { s.Left.Inertia = 0 },
		"Left.Wheels[1].SuspensionSpring.Frequency is 0": func(s *jolt.TrackedVehicleSettings) { s.Left.Wheels[1].SuspensionSpring.Frequency = 0 },
		"Right.Wheels[2].Width is 0":                     func(s *jolt.TrackedVehicleSettings) { s.Tester.Kind, s.Right.Wheels[2].Width = jolt.TesterCylinder, 0 },
		"Tester.Radius is 0":                             func(s *jolt.TrackedVehicleSettings) { s.Tester.Kind, s.Tester.Radius = jolt.TesterSphere, 0 },
		"AntiRollBars[0].RightWheel is 12":               func(s *jolt.TrackedVehicleSettings) { s.AntiRollBars = []jolt.AntiRollBar{{RightWheel: 12}} },
		"Transmission.ShiftUpRPM is 3500":                func(s *jolt.TrackedVehicleSettings) { s.Engine.MaxRPM = 3000 },
		"perpendicular to Up":                            func(s *jolt.TrackedVehicleSettings) { s.Forward = s.Up },
	} {
		settings := presetTank()
		change(&settings)
		wantMessage(t, errOf(world.CreateTrackedVehicle(chassis, settings)), message)
	}
	wantMessage(t, errOf(world.CreateTrackedVehicle(addGround(world), presetTank())), "want Dynamic")

	tank := must(world.CreateTrackedVehicle(chassis, presetTank()))
	curve := jolt.DefaultWheelSettings().LateralFriction
	wantMessage(t, tank.SetWheelFriction(0, curve, curve), "want a wheeled vehicle")
	wantMessage(t, tank.SetLeanEnabled(false), "want a Motorcycle")
	wantError(t, world.RemoveBody(chassis), jolt.ErrInUse)
}
