package sim

import (
	"errors"
	"math"
	"testing"
)

// newLooseVehicle has a tuning and a state, but no body.
func newLooseVehicle(config VehicleConfig) *vehicle {
	w, _, _ := newFakeWorld()
	a, shared := w.newActor(actorKindVehicle), w.tuningOf(&config, nil)
	a.tune(shared, shared, Pose{Rotation: Quat{W: 1}})
	return a.vehicle
}

// press runs the pedals for one step, at a signed speed.
func press(v *vehicle, speed float64, input Input) controls {
	s := &v.chassis.world.frame
	s.dt, s.input, s.speed, v.state.FwdSpeed = testDt, input, math.Abs(speed), speed
	v.chassis.world.readInput()
	v.readPedals(s)
	return s.controls
}

func TestPedalsOfAMovingCar(t *testing.T) {
	for input, wanted := range map[Input]controls{
		{}:                           {},
		{Throttle: 1}:                {forward: 1},
		{Throttle: 1, Reverse: true}: {forward: -1},
		{Brake: 1}:                   {brake: 1},
		{Throttle: 1, Brake: 1}:      {brake: 1},
		{Handbrake: true}:            {handbrake: 1},
	} {
		wantEqual(t, "what Jolt gets", press(newLooseVehicle(DefaultVehicleConfig()), 10, input), wanted)
	}
}

func TestOnlyAFreshPressOfTheBrakeReverses(t *testing.T) {
	for _, isAllowed := range []bool{true, false} {
		config := DefaultVehicleConfig()
		config.BrakeToReverse = isAllowed
		v := newLooseVehicle(config)
		press(v, 10, Input{})
		press(v, 10, Input{Brake: 1})
		wantEqual(t, "a brake that is held to a stop", press(v, 0, Input{Brake: 1}), controls{brake: 1})
		press(v, 0, Input{})
		wanted := controls{brake: 1}
		if isAllowed {
			wanted = controls{forward: -1}
		}
		wantEqual(t, "a fresh press", press(v, 0, Input{Brake: 1}), wanted)
	}
}

func TestTheHoldingBrakeStaysAsItIsBetweenItsTwoSpeeds(t *testing.T) {
	v := newLooseVehicle(DefaultVehicleConfig())
	on, off := v.config.HoldBrakeOn, v.config.HoldBrakeOff
	between := (on + off) / 2
	for _, step := range []struct{ speed, brake float64 }{{between, 0}, {on / 2, 1}, {between, 1}, {2 * off, 0}, {between, 0}, {0, 1}} {
		wantEqual(t, "the brake", press(v, step.speed, Input{}).brake, step.brake)
	}
	wantEqual(t, "pulling away", press(v, 0, Input{Throttle: 1}), controls{forward: 1})
}

func TestInputIsClampedAndOnlyANaNIsReported(t *testing.T) {
	w, _, game := newFakeWorld()
	w.frame.input = Input{Throttle: math.Inf(1), Brake: -3, Steer: -9}
	w.readInput()
	wantEqual(t, "the clamped input", w.frame.input, Input{Throttle: 1, Steer: -1})
	wantEqual(t, "the reports", len(game.problems), 0)

	w.frame.input = Input{Throttle: math.NaN(), Brake: math.NaN(), Steer: math.NaN()}
	w.readInput()
	wantEqual(t, "the input without its NaNs", w.frame.input, Input{})
	for _, field := range []string{"input.throttle", "input.brake", "input.steer"} {
		wantError(t, errors.Join(game.problems...), field)
	}
}
