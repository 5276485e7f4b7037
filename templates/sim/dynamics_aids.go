package sim

import "math"

// assistSteering narrows the lock to what the front tyres can use, and turns into a slide.
func (d *dynamics) assistSteering(s *frame) {
	o, steer := d.car.config, s.input.Steer
	if o.MaxSteer == 0 || o.Layout != LayoutCar {
		return
	}
	if o.GripSteering && d.velocity.Z > minSlipSpeed {
		d.findGripLock(s)
		lock := s.gripLock
		// Catching a slide takes more.
		if steer*d.tailSlide < 0 {
			lock += math.Abs(d.tailSlip)
		}
		steer = float64(steer * min(lock/o.MaxSteer, 1))
	}
	if o.Countersteer {
		steer -= 1.5 * d.tailSlide / o.MaxSteer
	}
	s.input.Steer = max(-1, min(steer, 1))
}

func (d *dynamics) findGripLock(s *frame) {
	o := d.car.config
	grip := float64(tyreGripOf(o) * (standardGravity/(s.speed*s.speed) + airDensity/2*o.LiftArea/o.Mass))
	s.gripLock = float64(grip*d.wheelbase) + float64(calmSlip*o.PeakSlip)
}

// readBrakes shares the brakes out over the wheels.
func (d *dynamics) readBrakes(s *frame) {
	o, wheels := d.car.config, d.car.chassis.sharedPlan().settings.wheels
	for i := range d.tyres {
		t, share := &d.tyres[i], 1-o.BrakeBias
		if t.at.Z > 0 {
			share = o.BrakeBias
		}
		if o.Layout == LayoutTracked {
			share = 0.5
		}
		t.footBrake = float64(2 * share * s.controls.brake * o.MaxBrakeTorque)
		t.handbrake = float64(s.controls.handbrake * wheels[i].handbrakeTorque)
	}
}

// stabilize answers a sliding tail with the outer front brake, eases the inner ones, and closes the throttle.
// The handbrake turns it off.
func (d *dynamics) stabilize(s *frame) {
	o := d.car.config
	if !o.StabilityControl || s.controls.handbrake > 0 {
		return
	}
	// A car that turns faster than its grip can bend its path is about to slide.
	grip := 0.0
	for i := range d.tyres {
		grip += float64(d.tyres[i].load * d.tyres[i].adhesion * d.tyres[i].groundGrip)
	}
	most := grip / (o.Mass * max(s.speed, minSlipSpeed))
	slide := d.tailSlide
	if d.velocity.Z > minSlipSpeed {
		slide -= float64(slideWarning * (d.spin.Y - max(-most, min(d.spin.Y, most))))
	}
	need := min(2*math.Abs(slide)/o.PeakSlip, 1)
	d.throttle = float64(d.throttle * (1 - need))
	for i := range d.tyres {
		if t := &d.tyres[i]; t.isFront && t.at.X*slide > 0 {
			t.footBrake = max(t.footBrake, float64(need*o.MaxBrakeTorque))
		} else if t.at.X*slide < 0 {
			t.footBrake = float64(t.footBrake * (1 - need))
		}
	}
}

// preventLock lowers the resistance to what leaves the wheel at its best slip. At walking pace the wheel may stop.
func (t *tyre) preventLock(o *VehicleConfig) {
	slip := rearBrakeSlip
	if t.isFront {
		slip = frontBrakeSlip
	}
	least := (math.Abs(t.along) - float64(slip*t.peakSpeed*t.give)) / o.WheelRadius
	if least <= 0 {
		return
	}
	push := t.momentum + t.driveTorque
	if t.along < 0 {
		push = -push
	}
	t.resistance = max(0, min(t.resistance, push-float64(least*t.inertia)))
}

// findTractionSpeed sets the shaft's speed at which the driven tyres use the grip that cornering leaves.
func (d *dynamics) findTractionSpeed() {
	speed, drag, most := 0.0, 0.0, dragSlip
	// An engine that is dragged to its limit may brake with all the grip, or the car would run away.
	if d.state.Revs >= d.maxRevs {
		most = tractionSlip
	}
	for i := range d.tyres {
		t := &d.tyres[i]
		if t.driveShare == 0 {
			continue
		}
		cornering := t.across / t.peakSpeed
		share := math.Sqrt(max(tractionSlip*tractionSlip-float64(cornering*cornering), leastTractionSlip*leastTractionSlip))
		slip := float64(share * t.peakSpeed * t.give)
		held := float64(max(0, most-math.Abs(cornering)) * t.peakSpeed * t.give)
		// An unloaded wheel may spin, if the differential hands its torque on.
		if d.car.config.Differential != DifferentialKindOpen {
			slip = float64(slip * max(1, t.staticLoad/max(t.load, t.staticLoad/3)))
		}
		if d.state.Gear < 0 {
			slip = -slip
			held = -held
		}
		drag += float64(t.driveShare * (t.along - held))
		speed += float64(t.driveShare * (t.along + slip))
	}
	d.shaft.tractionSpeed = speed / d.car.config.WheelRadius
	d.shaft.dragSpeed = drag / d.car.config.WheelRadius
}
