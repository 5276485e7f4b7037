package sim

import "math"

// Assists make the car feel right in a game. None of them is real physics.

// limitTraction eases the throttle, so that a strong engine launches the car instead of spinning its wheels.
func (v *vehicle) limitTraction(s *frame) {
	o, plan, out := v.config, v.chassis.sharedPlan(), &s.controls
	if out.forward == 0 || o.TractionLimit == nil || o.EngineTorque == 0 {
		return
	}
	ratio := o.GearRatio
	if out.forward < 0 {
		ratio = o.ReverseRatio
	}
	// leverage turns the engine's torque into a force, and the car's speed into the engine's.
	leverage := ratio * o.FinalDrive / o.WheelRadius
	revs := max(0, v.state.FwdSpeed*leverage/(o.MaxRPM*radiansPerRPM))
	// From here on the rev limiter holds the engine back.
	if revs >= 0.97 {
		return
	}
	mass := o.Mass + float64(plan.settings.drivetrain.engineInertia*(leverage*leverage))
	force := float64(mass * standardGravity * *o.TractionLimit * math.Sqrt(plan.peakFriction) * (1 - float64(o.TractionFade*revs)))
	most := force / (o.EngineTorque * math.Abs(leverage))
	out.forward = max(-most, min(out.forward, most))
}

// limitRevs closes the throttle just past maxRPM. Jolt limits the engine only after it has driven the wheels, so in a
// short gear they would outrun it.
func (v *vehicle) limitRevs(s *frame) {
	o, ratio := v.config, v.config.GearRatio
	if s.controls.forward < 0 {
		ratio = o.ReverseRatio
	}
	revs := v.state.FwdSpeed * ratio * o.FinalDrive / (o.WheelRadius * o.MaxRPM * radiansPerRPM)
	// A trace stays, or the gearbox would take it for coasting.
	if revs > 1.01 {
		s.controls.forward = float64(s.controls.forward * max((1.04-revs)/0.03, 0.01))
	}
}

// brakeWithEngine slows a coasting car through its brakes, so that the tyres limit it.
func (v *vehicle) brakeWithEngine(s *frame) {
	o := v.config
	if s.isDriving || o.EngineBraking == 0 || o.MaxBrakeTorque == 0 {
		return
	}
	share := o.EngineBraking * o.Mass * o.WheelRadius / (float64(len(v.chassis.wheels)) * o.MaxBrakeTorque)
	s.controls.brake = max(s.controls.brake, min(share, 1))
}

// setAirGravity makes a jump land sooner, unless that would leave its cargo behind.
func (v *vehicle) setAirGravity() {
	factor := 1.0
	if v.state.Airborne && !v.state.InWater && !v.chassis.isLoaded() {
		factor = v.config.AirGravity
	}
	if factor != v.state.GravityFactor {
		v.state.GravityFactor = factor
		v.chassis.world.setGravityFactor(v.chassis.body, factor)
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
