package sim

// Assists make the car feel right in a game. None of them is real physics.

// brakeWithEngine slows a coasting car through its brakes, so that the tyres limit it.
func (v *vehicle) brakeWithEngine(s *frame) {
	o := v.config
	if s.isDriving || o.EngineBraking == 0 || o.MaxBrakeTorque == 0 {
		return
	}
	share := o.EngineBraking * o.Mass * o.WheelRadius / (float64(len(v.chassis.wheels)) * o.MaxBrakeTorque)
	s.controls.brake = max(s.controls.brake, min(share, 1))
}

// setAirGravity makes a jump land sooner.
func (v *vehicle) setAirGravity() {
	factor := 1.0
	if v.state.Airborne && !v.state.InWater {
		factor = v.config.AirGravity
	}
	if factor != v.state.GravityFactor {
		v.state.GravityFactor = factor
		v.chassis.world.engine.setGravityFactor(v.chassis.body.id, factor)
	}
}

func (v *vehicle) assistHandbrake(s *frame) {
	if s.input.Handbrake && s.speed > v.config.HandbrakeMinSpeed {
		v.chassis.addHandbrakeSlowing(s)
	}
}

// limitTopSpeed bleeds away the speed over the top speed.
func (v *vehicle) limitTopSpeed(s *frame) {
	if o := v.config; s.speed > o.TopSpeed {
		s.slowing += float64(o.TopSpeedDrag * (s.speed - o.TopSpeed))
	}
}
