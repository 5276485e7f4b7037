package jolt_test

import (
	"math"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

func presetBike() jolt.MotorcycleSettings {
	return jolt.MotorcyclePreset(jolt.Vec3{Y: -0.25, Z: 0.75}, 0.31)
}

func addBikeFrame(world *jolt.World, position jolt.Vec3) jolt.Body {
	return addLowHull(world, position, jolt.Vec3{X: 0.2, Y: 0.3, Z: 0.4}, 250)
}

func addBike(world *jolt.World, position jolt.Vec3) (jolt.Body, jolt.Vehicle) {
	chassis := addBikeFrame(world, position)
	return chassis, must(world.CreateMotorcycle(chassis, presetBike()))
}

// corner rides at about 10 m/s with the bars turned, and returns the lean and the lean that would balance that turn.
func corner(t *testing.T, settings jolt.MotorcycleSettings, right float32, limited bool) (lean, balanced float32) {
	world := newWorld(t)
	addGround(world)
	bike := must(world.CreateMotorcycle(addBikeFrame(world, jolt.Vec3{Y: 1}), settings))
	check(bike.SetLeanSteeringLimitEnabled(limited))
	var state jolt.BodyState
	var speed float64
	for i := range 600 {
		input := jolt.DriverInput{Forward: float32(min(max((10-speed)/4, 0.01), 0.4))}
		if i > 240 {
			input.Right = right * min(float32(i-240)/60, 1)
		}
		state, _ = driveVehicle(world, bike, 1, input)
		speed = math.Hypot(float64(state.LinearVelocity.X), float64(state.LinearVelocity.Z))
	}
	up := upOf(state.Rotation)
	toTheRight := float64(up.Z*state.LinearVelocity.X-up.X*state.LinearVelocity.Z) / speed
	return float32(math.Asin(toTheRight)), float32(math.Atan(speed * float64(-state.AngularVelocity.Y) / 9.81))
}

func TestMotorcycleLeansToBalanceATurn(t *testing.T) {
	// A plain spring stays about a tenth short of its target, and integration closes that gap.
	settings := presetBike()
	settings.Lean.Integration = 5000
	for _, right := range []float32{0.15, -0.15} {
		lean, balanced := corner(t, settings, right, true)
		t.Logf("the lean is %.3f rad, and %.3f balances the turn", lean, balanced)
		if lean/right < 1 {
			t.Errorf("steering %v gave a lean of %v", right, lean)
		}
		wantNear(t, "the lean", lean, balanced, 0.03)
	}
}

func TestMotorcycleSteersNoHarderThanItCanLean(t *testing.T) {
	settings := presetBike()
	settings.Lean.MaxAngle = 0.2
	lean, limited := corner(t, settings, 0.3, true)
	wantNear(t, "the lean", lean, 0.2, 0.05)
	if _, free := corner(t, settings, 0.3, false); !(free > 1.5*limited) {
		t.Errorf("the turn needs a lean of %v with the limit and %v without", limited, free)
	}
}

func TestMotorcycleFallsWithoutItsBalance(t *testing.T) {
	for _, balanced := range []bool{true, false} {
		world := newWorld(t)
		addGround(world)
		chassis, bike := addBike(world, jolt.Vec3{Y: 1})
		check(bike.SetLeanEnabled(balanced))
		step(world, 30)
		check(chassis.SetAngularVelocity(jolt.Vec3{Z: 1}))
		state, _ := driveVehicle(world, bike, 180, jolt.DriverInput{})
		if up := upOf(state.Rotation).Y; balanced && up < 0.99 || !balanced && up > 0.5 {
			t.Errorf("with balance %t, the cosine of the tilt is %v", balanced, up)
		}
	}
}

func TestMotorcycleRefusals(t *testing.T) {
	world := newWorld(t)
	chassis := addBikeFrame(world, jolt.Vec3{})
	for message, change := range map[string]func(*jolt.MotorcycleSettings){
		"Lean.MaxAngle is 1.4":             func(s *jolt.MotorcycleSettings) { s.Lean.MaxAngle = 1.4 },
		"Wheels is a list of 1":            func(s *jolt.MotorcycleSettings) { s.Wheels = s.Wheels[:1] },
		"Wheels[1].Position":               func(s *jolt.MotorcycleSettings) { *s = jolt.DefaultMotorcycleSettings() },
		"Differentials[0].RightWheel is 2": func(s *jolt.MotorcycleSettings) { s.Differentials[0].RightWheel = 2 },
	} {
		settings := presetBike()
		change(&settings)
		wantMessage(t, errOf(world.CreateMotorcycle(chassis, settings)), message)
	}
	wantMessage(t, errOf(world.CreateMotorcycle(addGround(world), presetBike())), "want Dynamic")
	_, car := addCar(world, jolt.Vec3{})
	wantMessage(t, car.SetLeanSteeringLimitEnabled(false), "want a Motorcycle")
}
