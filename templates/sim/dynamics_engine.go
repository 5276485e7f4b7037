package sim

import "math"

// shaft is the driven wheels as the gearbox feels them, for one pass of the solver.
type shaft struct {
	// coupling is the differential's torque for each rad/s that a wheel differs from the shaft.
	coupling float64
	// A torque would leave it turning at speed + compliance * torque.
	speed, compliance float64
	// tractionSpeed is the speed at which its tyres pull best, and dragSpeed the lowest that the engine may brake it to.
	tractionSpeed, dragSpeed float64
	// torque is what the gearbox gives it, and revs is the engine's speed after the step.
	torque, revs float64
}

// readTorque sets torque for revShare. The curve is level beyond its ends.
func (d *dynamics) readTorque() {
	o := d.car.config
	share := o.TorqueCurve[0].Torque
	for i := 1; i < len(o.TorqueCurve) && d.revShare > o.TorqueCurve[i-1].Revs; i++ {
		from, to := &o.TorqueCurve[i-1], &o.TorqueCurve[i]
		share = from.Torque + float64((to.Torque-from.Torque)*min((d.revShare-from.Revs)/(to.Revs-from.Revs), 1))
	}
	d.torque = float64(share * o.EngineTorque)
}

// turnShaft solves the engine, the clutch, the differential and the wheels together. It leaves each wheel's
// new speed in carrierSpin.
func (d *dynamics) turnShaft() {
	shaft, radius := &d.shaft, d.car.config.WheelRadius
	d.revShare = d.state.Revs / d.maxRevs
	d.readTorque()
	d.lockDifferential()
	speed, unbraked, compliance := 0.0, 0.0, 0.0
	for i := range d.tyres {
		if t := &d.tyres[i]; t.driveShare > 0 {
			held := max(-t.resistance, min(t.momentum+t.driveTorque, t.resistance))
			weight := t.driveShare / (t.inertia + float64(t.driveShare*shaft.coupling))
			speed += float64(weight * (t.momentum - held))
			unbraked += float64(weight * t.momentum)
			compliance += float64(weight * t.driveShare)
		}
	}
	free := 1 - float64(compliance*shaft.coupling)
	shaft.speed = speed / free
	shaft.compliance = compliance / free
	d.turnEngine()

	speed = shaft.speed + float64(shaft.compliance*shaft.torque)
	// Brakes can stop the shaft, but not turn it back.
	if speed*(unbraked/free+float64(shaft.compliance*shaft.torque)) < 0 {
		speed = 0
	}
	for i := range d.tyres {
		t := &d.tyres[i]
		coupling := float64(t.driveShare * shaft.coupling)
		push := t.momentum + float64(t.driveShare*shaft.torque) + float64(coupling*speed)
		t.carrierSpin = (push - max(-t.resistance, min(push, t.resistance))) / (t.inertia + coupling)
		t.driveTorque = float64(t.driveShare*shaft.torque) + float64(coupling*(speed-t.carrierSpin))
		if t.lead != 0 {
			t.carrierSpin += t.lead
		}
		t.state.SlipSpeed = (float64(t.carrierSpin*radius) - t.along) / t.give
	}
}

// lockDifferential ties all the driven wheels to the shaft, across the axles and between them.
func (d *dynamics) lockDifferential() {
	o := d.car.config
	d.shaft.coupling = 0
	if o.Differential == DifferentialKindLocked || o.Layout == LayoutTracked {
		d.shaft.coupling = 100 * o.Mass * o.WheelRadius * o.WheelRadius / d.dt
		return
	}
	if o.Differential != DifferentialKindLimitedSlip || d.state.Gear == 0 {
		return
	}
	mean, spread, grip := 0.0, 0.0, 0.0
	for i := range d.tyres {
		if t := &d.tyres[i]; t.driveShare > 0 {
			mean += float64(t.driveShare * t.state.SpinRate)
			grip += float64(t.load * t.adhesion * t.groundGrip * o.WheelRadius)
		}
	}
	for i := range d.tyres {
		if t := &d.tyres[i]; t.driveShare > 0 {
			spread = max(spread, math.Abs(t.state.SpinRate-mean))
		}
	}
	// Its plates grip in step with the torque that passes through, which is no more than the tyres can take.
	// The small difference that a bend makes hardly counts.
	torque := float64(min(float64(d.throttle*d.torque*d.ratios[max(d.state.Gear, 1)-1]), grip) * o.DifferentialLock)
	d.shaft.coupling = torque / max(spread, float64(0.1*math.Abs(mean)), 0.1*minSlipSpeed/o.WheelRadius)
}

// findTopRevs allows for the creep of a tyre that pulls, so that each gear nears the speed that its ratio gives.
func (d *dynamics) findTopRevs() {
	o := d.car.config
	ratio := float64(o.ReverseRatio * o.FinalDrive)
	if d.state.Gear > 0 {
		ratio = d.ratios[d.state.Gear-1]
	}
	d.topRevs = d.maxRevs + max(0, min(float64(limiterCreepGain*(d.maxRevs-ratio*d.velocity.Z/o.WheelRadius)), float64(o.PeakSlip*d.maxRevs)))
}

func (d *dynamics) isAtLimiter() bool {
	d.findTopRevs()
	return d.state.Revs > limiterShare*d.topRevs
}

// turnEngine finds the torque through the clutch, and the engine's new speed.
func (d *dynamics) turnEngine() {
	o, state, shaft := d.car.config, &d.state, &d.shaft
	drag := float64(o.EngineDrag * o.EngineTorque * d.revShare)
	torque := float64(d.throttle*d.torque) - float64((1-d.throttle)*drag)
	yielding := d.dt / d.engineInertia
	free := state.Revs + float64(torque*yielding)
	ratio := float64(o.ReverseRatio * o.FinalDrive)
	if state.Gear > 0 {
		ratio = d.ratios[state.Gear-1]
	}
	// Seen from the engine, a torque through the clutch leaves the shaft at speed + compliance * torque.
	speed, compliance := float64(ratio*shaft.speed), float64(ratio*ratio*o.Efficiency*shaft.compliance)
	shaft.torque = 0
	if state.Gear == 0 || state.ShiftLeft > 0 {
		if state.Gear != 0 {
			free = state.Revs + float64((speed-state.Revs)*min(d.dt/state.ShiftLeft, 1))
		}
		shaft.revs = max(d.idleRevs, min(free, d.maxRevs))
		return
	}

	d.findTopRevs()
	top := d.topRevs
	// An engine that the wheels drag past its limit gets no fuel.
	if speed > top {
		free = state.Revs - float64(drag*yielding)
	}
	// The clutch slips rather than pull the engine under its bite. Until it gets there, the car has most of the torque.
	bite := d.idleRevs
	if state.Gear <= 1 {
		bite += float64(d.throttle * (d.launchRevs - d.idleRevs))
	}
	clutch := min((free-speed)/(yielding+compliance), max((free-bite)/yielding, float64(0.7*torque), 0))
	clutch = max(float64(-2*o.EngineTorque), min(clutch, float64(2*o.EngineTorque)))
	// The rev limiter and the traction control cut the engine.
	most := max((top-speed)/compliance, -drag)
	if o.TractionControl && o.Layout != LayoutTracked {
		d.findTractionSpeed()
		most = min(most, max((float64(ratio*shaft.tractionSpeed)-speed)/compliance, 0))
		// It also opens the throttle where the engine's braking would make the wheels slide.
		if least := min((float64(ratio*shaft.dragSpeed)-speed)/compliance, 0); clutch < least {
			clutch = least
			free = speed + float64((compliance+yielding)*clutch)
		}
	}
	shaft.revs = free - float64(min(clutch, most)*yielding)
	if most < clutch {
		clutch = most
		shaft.revs = min(shaft.revs, max(speed+float64(compliance*clutch), bite))
	}
	shaft.revs = max(d.idleRevs, min(shaft.revs, top))
	shaft.torque = float64(clutch * ratio * o.Efficiency)
}
