package jolt_test

import (
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

func TestCarDrivesOnHeightField(t *testing.T) {
	for _, kind := range []jolt.TesterKind{jolt.TesterRay, jolt.TesterSphere, jolt.TesterCylinder} {
		t.Run(kind.String(), func(t *testing.T) {
			world := newWorld(t)
			ground := addGround(world)
			settings := carSettings()
			settings.Tester.Kind = kind
			car := must(world.CreateWheeledVehicle(addChassis(world, jolt.Vec3{Y: 1}), settings))
			check(car.SetDriverInput(jolt.DriverInput{Forward: 1}))
			step(world, 240)

			state, wheels, err := car.Read(nil)
			check(err)
			if state.Position.Z < 10 || len(wheels) != 4 || must(car.Gear()) < 1 || must(car.EngineRPM()) <= 1000 {
				t.Fatalf("the car did not drive: %+v", state)
			}
			for _, wheel := range wheels {
				if !wheel.HasContact || wheel.ContactBody != ground || wheel.ContactNormal.Y < 0.99 {
					t.Errorf("a wheel is off the ground: %+v", wheel)
				}
			}
			wantNear(t, "the rear tread's speed", wheels[2].AngularVelocity*0.3, state.LinearVelocity.Z, 0.2)

			check(world.RemoveBody(ground))
			_, wheels, _ = car.Read(wheels[:0])
			if wheels[0].ContactBody.ID() != ground.ID() {
				t.Error("the wheel lost the id of the removed ground")
			}
			wantError(t, errOf(wheels[0].ContactBody.State()), jolt.ErrRemoved)
			step(world, 2)
		})
	}
}

func TestADisabledVehicleIsLeftOutOfTheStep(t *testing.T) {
	world := newWorld(t)
	addGround(world)
	chassis, car := addCar(world, jolt.Vec3{Y: 1})
	step(world, 120)
	height, rpm := must(chassis.State()).Position.Y, must(car.EngineRPM())
	enabled := must(world.AppendRawState(nil))

	check(car.SetDriverInput(jolt.DriverInput{Forward: 1}))
	check(car.SetEnabled(false))
	check(chassis.Activate())
	step(world, 60)
	wantNear(t, "the engine's speed", must(car.EngineRPM()), rpm, 0)
	if y := must(chassis.State()).Position.Y; y > height-0.1 {
		t.Errorf("the wheels still carry the chassis, at %v m", y)
	}

	check(world.RestoreRawState(enabled))
	check(car.SetDriverInput(jolt.DriverInput{Forward: 1}))
	check(chassis.Activate())
	step(world, 120)
	if z := must(chassis.State()).Position.Z; z < 2 || !must(car.IsEnabled()) {
		t.Errorf("the restored car drove only %v m", z)
	}

	check(car.SetEnabled(false))
	step(world, 1)
	check(world.RemoveVehicle(car))
	step(world, 1)
}

func TestWheelFrictionIsPerCar(t *testing.T) {
	world := newWorld(t)
	addGround(world)
	gripping, first := addCar(world, jolt.Vec3{Y: 1})
	slipping, second := addCar(world, jolt.Vec3{X: 10, Y: 1})
	ice := []jolt.CurvePoint{{X: 0, Y: 0}}
	for wheel := range 4 {
		check(second.SetWheelFriction(wheel, ice, ice))
	}
	check(first.SetDriverInput(jolt.DriverInput{Forward: 1}))
	check(second.SetDriverInput(jolt.DriverInput{Forward: 1}))
	step(world, 120)
	wantNear(t, "the distance on ice", must(slipping.State()).Position.Z, 0, 0.01)
	if z := must(gripping.State()).Position.Z; z < 2 {
		t.Errorf("the other car drove only %v m", z)
	}
}

func TestStiffnessSetsTheSag(t *testing.T) {
	world := newWorld(t)
	addGround(world)
	settings := carSettings()
	for i := range settings.Wheels {
		spring := &settings.Wheels[i].SuspensionSpring
		spring.Mode, spring.Stiffness, spring.Damping = jolt.SpringStiffnessAndDamping, 40000, 4000
	}
	car := must(world.CreateWheeledVehicle(addChassis(world, jolt.Vec3{Y: 0.8}), settings))
	step(world, 180)
	_, wheels, _ := car.Read(nil)
	wantNear(t, "the spring's length", wheels[0].SuspensionLength, 0.5-1500*9.81/4/40000, 0.003)
}

func TestVehicleRefusals(t *testing.T) {
	world := newWorld(t)
	chassis := addChassis(world, jolt.Vec3{})
	for message, change := range map[string]func(*jolt.WheeledVehicleSettings){
		"WheeledVehicleSettings.Wheels[2].Radius is -1, want at least 0.001": func(s *jolt.WheeledVehicleSettings) { s.Wheels[2].Radius = -1 },
		"start from DefaultWheelSettings()":                                  func(s *jolt.WheeledVehicleSettings) { s.Wheels[0] = jolt.WheelSettings{} },
		"Wheels is a list of 0":                                              func(s *jolt.WheeledVehicleSettings) { s.Wheels = nil },
		"Wheels[0].LateralFriction[1].X is 0":                                func(s *jolt.WheeledVehicleSettings) { s.Wheels[0].LateralFriction[1].X = 0 },
		"Differentials[0].RightWheel is 4":                                   func(s *jolt.WheeledVehicleSettings) { s.Differentials[0].RightWheel = 4 },
		"sums to 0.5":                                                        func(s *jolt.WheeledVehicleSettings) { s.Differentials[0].EngineTorqueRatio = 0.5 },
		"AntiRollBars[0].LeftWheel is 9":                                     func(s *jolt.WheeledVehicleSettings) { s.AntiRollBars = []jolt.AntiRollBar{{LeftWheel: 9}} },
		"Tester.Layer is 2":                                                  func(s *jolt.WheeledVehicleSettings) { s.Tester.Layer = 2 },
		"Transmission.Mode is TransmissionMode(7)":                           func(s *jolt.WheeledVehicleSettings) { s.Transmission.Mode = 7 },
	} {
		settings := carSettings()
		change(&settings)
		wantMessage(t, errOf(world.CreateWheeledVehicle(chassis, settings)), message)
	}
	wantMessage(t, errOf(world.CreateWheeledVehicle(addGround(world), carSettings())), "want Dynamic")

	car := must(world.CreateWheeledVehicle(chassis, carSettings()))
	wantMessage(t, car.SetWheelSpeed(4, 0), "one of the 4 wheels")
	wantMessage(t, car.SetDriverInput(jolt.DriverInput{Forward: 2}), "DriverInput.Forward is 2")
	wantError(t, world.RemoveBody(chassis), jolt.ErrInUse)
	check(world.RemoveVehicle(car))
	check(world.RemoveBody(chassis))
}

// carCalls returns the calls that a game makes for one car in each tick, apart from the step.
func carCalls(t testing.TB) (*jolt.World, func()) {
	world := newWorld(t)
	addGround(world)
	_, car := addCar(world, jolt.Vec3{Y: 1})
	wheels := make([]jolt.WheelState, 0, 4)
	return world, func() {
		check(car.SetDriverInput(jolt.DriverInput{Forward: 0.2, Right: 0.3}))
		_, _, err := car.Read(wheels)
		check(err)
	}
}

func TestTickAllocatesNothing(t *testing.T) {
	world, calls := carCalls(t)
	_, car := addCar(world, jolt.Vec3{X: 50, Y: 1})
	check(world.SetEvents(jolt.EventSettings{ContactAdded: true}))
	probe := must(jolt.NewSphere(1))
	curve := jolt.DefaultWheelSettings().LateralFriction
	state, overlaps, events := make([]byte, 0, 4096), make([]jolt.Overlap, 0, 16), make([]jolt.ContactEvent, 0, 16)
	for name, call := range map[string]func(){
		"input and Read":      calls,
		"Step":                func() { step(world, 1) },
		"SetWheelFriction":    func() { check(car.SetWheelFriction(0, curve, curve)) },
		"CastRay":             func() { _, _, _ = world.CastRay(jolt.Ray{Direction: jolt.Vec3{Y: 5}}, jolt.QueryFilter{}) },
		"AppendOverlaps":      func() { must(world.AppendOverlaps(overlaps, probe, jolt.Vec3{}, upright, jolt.QueryFilter{})) },
		"AppendContactEvents": func() { must(world.AppendContactEvents(events)) },
		"AppendRawState":      func() { must(world.AppendRawState(state)) },
	} {
		if allocations := testing.AllocsPerRun(100, call); allocations != 0 {
			t.Errorf("%s allocates %v times", name, allocations)
		}
	}
}

func BenchmarkCarCalls(b *testing.B) {
	_, calls := carCalls(b)
	b.ReportAllocs()
	for b.Loop() {
		calls()
	}
}

func BenchmarkCarTick(b *testing.B) {
	world, calls := carCalls(b)
	b.ReportAllocs()
	for b.Loop() {
		calls()
		step(world, 1)
	}
}
