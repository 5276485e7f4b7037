package jolt_test

import (
	"math"
	"slices"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

func init() {
	register(topic{
		name: "cars, tanks and motorcycles",
		scene: func(world *jolt.World) ([]any, func(int) any) {
			addGround(world)
			fleet := addFleet(world)
			return []any{fleet[0], fleet[1], fleet[2]}, func(step int) any {
				var engines []float32
				for _, vehicle := range fleet {
					check(vehicle.SetDriverInput(jolt.DriverInput{Forward: 0.6, Right: float32(step%40) / 100}))
					engines = append(engines, must(vehicle.EngineRPM()))
				}
				return engines
			}
		},
		calls: []any{
			jolt.CarPreset, jolt.TankPreset, jolt.MotorcyclePreset, jolt.DefaultWheelSettings, jolt.DefaultTrackWheelSettings,
			presetCar, presetTank, presetBike,
		},
		cycle: func(world *jolt.World) {
			for _, add := range []func(*jolt.World, jolt.Vec3) (jolt.Body, jolt.Vehicle){addCar, addTank, addBike} {
				chassis, vehicle := add(world, jolt.Vec3{Y: 1})
				check(vehicle.SetTesterUp(jolt.Vec3{X: 1}))
				step(world, 1)
				check(world.RemoveVehicle(vehicle))
				check(world.RemoveBody(chassis))
			}
		},
	})
}

func presetCar() jolt.WheeledVehicleSettings {
	frontLeft := jolt.DefaultWheelSettings()
	frontLeft.Position, frontLeft.MaxSteerAngle = jolt.Vec3{X: 0.9, Z: 1.4}, 0.5
	return jolt.CarPreset(frontLeft)
}

// addFleet adds a car, a tank and a motorcycle side by side.
func addFleet(world *jolt.World) []jolt.Vehicle {
	car := must(world.CreateWheeledVehicle(addChassis(world, jolt.Vec3{X: -30, Y: 0.8}), presetCar()))
	_, tank := addTank(world, jolt.Vec3{Y: 1})
	_, bike := addBike(world, jolt.Vec3{X: 30, Y: 1})
	return []jolt.Vehicle{car, tank, bike}
}

func readVehicle(vehicle jolt.Vehicle) (jolt.BodyState, []jolt.WheelState) {
	state, wheels, err := vehicle.Read(nil)
	check(err)
	return state, wheels
}

func driveVehicle(world *jolt.World, vehicle jolt.Vehicle, steps int, input jolt.DriverInput) (jolt.BodyState, []jolt.WheelState) {
	check(vehicle.SetDriverInput(input))
	step(world, steps)
	return readVehicle(vehicle)
}

// upOf is where a rotation takes +Y.
func upOf(q jolt.Quat) jolt.Vec3 {
	return jolt.Vec3{X: 2 * (q.X*q.Y - q.W*q.Z), Y: 1 - 2*(q.X*q.X+q.Z*q.Z), Z: 2 * (q.Y*q.Z + q.W*q.X)}
}

func TestCarPresetSteersAndBrakes(t *testing.T) {
	world := newWorld(t)
	addGround(world)
	settings := presetCar()
	settings.Wheels[0].LateralFriction[1].Y = 1.21
	if settings.Wheels[1].LateralFriction[1].Y != 1.2 {
		t.Error("the preset's wheels share a curve")
	}
	car := must(world.CreateWheeledVehicle(addChassis(world, jolt.Vec3{Y: 0.8}), settings))
	state, wheels := driveVehicle(world, car, 120, jolt.DriverInput{Forward: 0.3, Right: 1})
	if state.Position.X > -0.1 || wheels[0].SteerAngle != -0.5 || wheels[1].SteerAngle != -0.5 || wheels[2].SteerAngle != 0 {
		t.Errorf("steering right gave %v and the wheels %+v", state.Position, wheels)
	}
	_, wheels = driveVehicle(world, car, 3, jolt.DriverInput{HandBrake: 1})
	if wheels[0].AngularVelocity < 1 || wheels[2].AngularVelocity != 0 || wheels[3].AngularVelocity != 0 {
		t.Errorf("the hand brake should lock only the rear wheels: %+v", wheels)
	}
}

func TestManualGearbox(t *testing.T) {
	world := newWorld(t)
	addGround(world)
	settings := presetCar()
	settings.Transmission.Mode, settings.Engine.MaxTorque = jolt.TransmissionManual, 100
	chassis := addChassis(world, jolt.Vec3{Y: 0.8})
	car := must(world.CreateWheeledVehicle(chassis, settings))
	state, _ := driveVehicle(world, car, 60, jolt.DriverInput{Forward: 1})
	wantNear(t, "the distance in neutral", state.Position.Z, 0, 0.01)

	check(car.SetGear(-1, 1))
	state, wheels := driveVehicle(world, car, 300, jolt.DriverInput{Forward: 1})
	if state.LinearVelocity.Z > -5 || must(car.Gear()) != -1 {
		t.Errorf("in reverse the car moves at %v", state.LinearVelocity)
	}
	wheelRPM := wheels[0].AngularVelocity * 30 / math.Pi
	wantNear(t, "the engine's turns for one of a wheel", must(car.EngineRPM())/wheelRPM, -2.9*3.42, 0.4)
	wantMessage(t, car.SetGear(6, 1), "gear is 6, want -1 to 5")
	wantMessage(t, car.SetGear(-2, 1), "gear is -2")
}

func TestWheelsMatchTheGround(t *testing.T) {
	for _, kind := range []jolt.TesterKind{jolt.TesterRay, jolt.TesterSphere, jolt.TesterCylinder} {
		world := newWorld(t)
		addPavement(world)
		settings := presetCar()
		settings.Tester.Kind = kind
		chassis := addChassis(world, jolt.Vec3{Y: 0.7})
		check(chassis.SetLinearVelocity(jolt.Vec3{Z: 6}))
		car := must(world.CreateWheeledVehicle(chassis, settings))
		state, wheels := driveVehicle(world, car, 1, jolt.DriverInput{})
		for i, pose := range must(car.AppendWheelPoses(nil)) {
			wheel, mount := wheels[i], settings.Wheels[i].Position
			wantNear(t, "the suspension", wheel.SuspensionLength, 0.7-0.3, 1e-3)
			wantNear(t, "the contact's height", wheel.ContactPoint.Y, 0, 1e-3)
			wantNear(t, "the normal", wheel.ContactNormal.Y, 1, 1e-3)
			// The contact is from before the step, and the pose from after it.
			wantNear(t, "the contact's Z", wheel.ContactPoint.Z, mount.Z, 0.01)
			wantNear(t, "the wheel's Z", pose.Position.Z, mount.Z+state.Position.Z, 1e-3)
			wantNear(t, "the wheel's X", pose.Position.X, mount.X, 1e-3)
			wantNear(t, "the wheel's height", pose.Position.Y, 0.3, 5e-3)
			wantNear(t, "the axle", upOf(pose.Rotation).X, -1, 1e-4)
		}
		driveVehicle(world, car, 1, jolt.DriverInput{Right: 1})
		wantNear(t, "the steered axle", upOf(must(car.AppendWheelPoses(nil))[0].Rotation).Z, -float32(math.Sin(0.5)), 5e-3)
	}
}

func TestWheelInsideABodyHitsItsHardPoint(t *testing.T) {
	world := newWorld(t)
	addPavement(world)
	settings := presetCar()
	settings.Tester.Kind = jolt.TesterSphere
	_, wheels := driveVehicle(world, must(world.CreateWheeledVehicle(addChassis(world, jolt.Vec3{Y: -0.1}), settings)), 1, jolt.DriverInput{})
	if !wheels[0].HitHardPoint || wheels[0].SuspensionLength != 0 {
		t.Errorf("the wheel is %+v", wheels[0])
	}
}

func TestWheelsSeeWhatTheirLayerCollidesWith(t *testing.T) {
	for layer, want := range map[jolt.Layer]bool{jolt.LayerMoving: true, jolt.LayerNonMoving: false} {
		world := newWorld(t)
		ground := addGround(world)
		settings := presetCar()
		settings.Tester.Layer = layer
		_, wheels := driveVehicle(world, must(world.CreateWheeledVehicle(addChassis(world, jolt.Vec3{Y: 0.7}), settings)), 1, jolt.DriverInput{})
		// Both layers collide with that of the chassis, in which the casts start.
		if wheels[0].HasContact != want || want && wheels[0].ContactBody != ground {
			t.Errorf("in layer %d the wheel is %+v", layer, wheels[0])
		}
	}
}

func TestChassisRefusals(t *testing.T) {
	world := newWorld(t)
	chassis, _ := addCar(world, jolt.Vec3{})
	wantError(t, errOf(world.CreateTrackedVehicle(chassis, presetTank())), jolt.ErrInUse)
	wantError(t, chassis.SetMotionType(jolt.Static, jolt.DontActivate), jolt.ErrInUse)
	pinned := addWall(world, func(s *jolt.BodySettings) {
		s.MotionType, s.LockedAxes = jolt.Dynamic, jolt.LockTranslationX|jolt.LockTranslationY|jolt.LockTranslationZ
	})
	wantMessage(t, errOf(world.CreateMotorcycle(pinned, presetBike())), "free to move")
	check(world.RemoveBody(pinned))
}

func TestVehicleGravity(t *testing.T) {
	world := newWorld(t)
	chassis, car := addCar(world, jolt.Vec3{})
	check(car.SetGravity(jolt.Vec3{X: 6}))
	must(world.StepN(0.1, 4))
	velocity := must(chassis.State()).LinearVelocity
	wantNear(t, "the speed along the vehicle's gravity", velocity.X, 0.6, 0.005)
	wantNear(t, "the speed along the world's", velocity.Y, 0, 0)

	check(chassis.Deactivate())
	step(world, 10)
	wantNear(t, "the speed asleep", must(chassis.State()).LinearVelocity.X, 0, 0)

	check(car.ClearGravity())
	check(chassis.Activate())
	must(world.Step(0.1))
	velocity = must(chassis.State()).LinearVelocity
	wantNear(t, "the speed along the cleared gravity", velocity.X, 0, 0)
	wantNear(t, "the speed along the world's again", velocity.Y, -0.981, 0.01)
}

func TestPitchRollLimitFollowsTheVehiclesGravity(t *testing.T) {
	world := newWorld(t)
	settings := presetCar()
	settings.MaxPitchRollAngle = math.Pi / 6
	car := must(world.CreateWheeledVehicle(addChassis(world, jolt.Vec3{}), settings))
	check(car.SetGravity(jolt.Vec3{X: -1}))
	state, _ := driveVehicle(world, car, 120, jolt.DriverInput{})
	wantNear(t, "the cosine of the tilt from +X", upOf(state.Rotation).X, float32(math.Cos(math.Pi/6)), 0.02)
}

func TestCarDrivesAroundAPlanet(t *testing.T) {
	const radius = 30
	world := newWorld(t)
	addStatic(world, must(jolt.NewSphere(radius)))
	car := must(world.CreateWheeledVehicle(addChassis(world, jolt.Vec3{Y: radius + 0.7}), presetCar()))
	for range 1200 {
		state, wheels := readVehicle(car)
		p, v := state.Position, state.LinearVelocity
		distance := float32(math.Sqrt(float64(p.X*p.X + p.Y*p.Y + p.Z*p.Z)))
		up := jolt.Vec3{X: p.X / distance, Y: p.Y / distance, Z: p.Z / distance}
		if up.Y < -0.99 {
			if slices.ContainsFunc(wheels, func(w jolt.WheelState) bool { return !w.HasContact }) {
				t.Errorf("at the south pole a wheel is off the ground: %+v", wheels)
			}
			return
		}
		check(car.SetGravity(jolt.Vec3{X: -9.81 * up.X, Y: -9.81 * up.Y, Z: -9.81 * up.Z}))
		check(car.SetTesterUp(up))
		var input jolt.DriverInput
		if v.Y*v.Y+v.Z*v.Z < 8*8 {
			input.Forward = 0.3
		}
		driveVehicle(world, car, 1, input)
	}
	t.Error("the car did not reach the south pole")
}

// runFleet drives through a bend and returns the vehicles' states.
func runFleet(world *jolt.World, fleet []jolt.Vehicle, steps int) (states []jolt.BodyState) {
	for _, vehicle := range fleet {
		check(vehicle.SetDriverInput(jolt.DriverInput{Forward: 0.3, Right: 0.1}))
	}
	step(world, steps)
	for _, vehicle := range fleet {
		state, _ := readVehicle(vehicle)
		states = append(states, state)
	}
	return states
}

func TestRebaseCarriesVehicles(t *testing.T) {
	run := func(rebase bool) []jolt.BodyState {
		world := newWorld(t)
		addGround(world)
		fleet := addFleet(world)
		check(fleet[0].SetGravity(jolt.Vec3{Y: -8}))
		check(fleet[1].SetCollisionTestSteps(4, 4))
		runFleet(world, fleet, 120)
		if rebase {
			// Half a turn about Z takes (x, y) to (-x, -y).
			check(world.Rebase(jolt.Quat{Z: 1}, jolt.Vec3{Y: 20}))
			_, wheels := readVehicle(fleet[0])
			wantNear(t, "a contact's height", wheels[0].ContactPoint.Y, 20, 1e-3)
			wantNear(t, "its normal", wheels[0].ContactNormal.Y, -1, 1e-3)
		}
		return runFleet(world, fleet, 30)
	}
	want := run(false)
	for i, got := range run(true) {
		wantNear(t, "X", -got.Position.X, want[i].Position.X, 2e-3)
		wantNear(t, "Y", 20-got.Position.Y, want[i].Position.Y, 2e-3)
		wantNear(t, "Z", got.Position.Z, want[i].Position.Z, 2e-3)
		wantNear(t, "the lean", -upOf(got.Rotation).X, upOf(want[i].Rotation).X, 2e-3)
	}
}

func TestWorldStateHoldsVehicles(t *testing.T) {
	world := newWorld(t)
	addGround(world)
	fleet := addFleet(world)
	settings := presetBike()
	settings.Lean.Integration = 2000
	fleet = append(fleet, must(world.CreateMotorcycle(addBikeFrame(world, jolt.Vec3{X: 60, Y: 1}), settings)))
	check(fleet[0].SetGravity(jolt.Vec3{Y: -8}))
	runFleet(world, fleet, 90)
	var saved jolt.WorldState
	check(world.SaveState(&saved))
	want := runFleet(world, fleet, 60)

	check(fleet[0].ClearGravity())
	check(fleet[0].SetTesterUp(jolt.Vec3{Y: -1}))
	check(fleet[1].SetGravity(jolt.Vec3{Y: 3}))
	check(fleet[2].SetLeanEnabled(false))
	step(world, 5)
	check(world.RestoreState(&saved))
	if got := runFleet(world, fleet, 60); !slices.Equal(got, want) {
		t.Errorf("the second run ended at\n%+v, want\n%+v", got, want)
	}
}

// vehicleTick returns all that a game calls for a vehicle on a planet in a tick, apart from the step.
func vehicleTick(vehicle jolt.Vehicle) func() {
	wheels, poses := make([]jolt.WheelState, 0, 12), make([]jolt.WheelPose, 0, 12)
	return func() {
		check(vehicle.SetGravity(earthPull))
		check(vehicle.SetTesterUp(jolt.Vec3{Y: 1}))
		check(vehicle.SetDriverInput(jolt.DriverInput{Forward: 1}))
		must(vehicle.AppendWheelPoses(poses))
		_, _, err := vehicle.Read(wheels)
		check(err)
	}
}

func TestVehicleTickAllocatesNothing(t *testing.T) {
	for i, vehicle := range addFleet(newWorld(t)) {
		if allocations := testing.AllocsPerRun(100, vehicleTick(vehicle)); allocations != 0 {
			t.Errorf("a tick of vehicle %d allocates %v times", i, allocations)
		}
	}
}

func BenchmarkVehicleTick(b *testing.B) {
	fleet := addFleet(newWorld(b))
	for i, name := range []string{"car", "tank", "motorcycle"} {
		b.Run(name, func(b *testing.B) {
			call := vehicleTick(fleet[i])
			b.ReportAllocs()
			for b.Loop() {
				call()
			}
		})
	}
}
