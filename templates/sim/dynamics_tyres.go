package sim

import "math"

// A tyre has one budget of grip. Its force opposes its slip, whichever way that points, and rises with the slip to a
// peak. Past the peak it falls to slideGrip.

// tyre is one wheel of a real car.
type tyre struct {
	state slipState
	// at is its contact with the springs fully closed, from the centre of mass.
	at                     Vec3
	isFront                bool
	staticLoad, driveShare float64

	// The rest is of the update that is running. The engine sets impulse, which is the spring's in the last step.
	impulse, load float64
	// adhesion is its peak friction, and groundGrip what the body under it multiplies that by.
	adhesion, groundGrip float64
	// along and across are the ground's speed under it. peakSpeed is the slip speed at which it grips best.
	along, across, peakSpeed float64
	// drift is across as it would be half way through the step, were the tyre not to push. Its peak force would take
	// relief from that. across is what is left, so that a turn does not depend on the rate.
	drift, relief float64
	// secant is the share of its peak force for each m/s of slip, and limit the share that it has at most.
	secant, limit float64
	// give is 1 plus what the chassis yields to its force within the step.
	give float64
	// A torque would leave it spinning at (momentum + torque) / inertia.
	momentum, inertia float64
	// These torques are asked for, and resistance is all that holds it back after ABS.
	footBrake, handbrake, resistance float64
	driveTorque                      float64
	// lead is how much faster than the shaft a track is made to turn.
	lead float64
	// carrierSpin is for Jolt's wheel.
	carrierSpin float64
}

// aimTyres steers each wheel, and finds its load and how the ground moves under it.
func (d *dynamics) aimTyres(s *frame) {
	c, o, v, spin := d.car.chassis, d.car.config, &d.velocity, &d.spin
	// Padé's fractions for the tangent and its inverse are good to a thousandth here, and cheap.
	angle := max(-1.2, min(float64(-s.controls.steer*o.MaxSteer), 1.2))
	tangent := angle * (15 - float64(angle*angle)) / (15 - float64(6*angle*angle))
	// pressed is the speed that the springs give the car in half a step, and slope how much of that gravity gives it sideways.
	q, pressed := &c.sensed.pose.Rotation, 0.0
	for i := range d.tyres {
		pressed += d.tyres[i].impulse * float64(c.world.collisionSteps) / (2 * o.Mass)
	}
	slope := float64(-2 * (float64(q.X*q.Y) + float64(q.W*q.Z)) * pressed)
	if o.Layout == LayoutMotorcycle {
		slope = 0
	}
	for i := range d.tyres {
		t, wheel := &d.tyres[i], &c.wheels[i]
		y := t.at.Y - wheel.suspension
		t.across = v.X + slope + (float64(spin.Y*t.at.Z) - float64(spin.Z*y))
		t.along = v.Z + (float64(spin.X*y) - float64(spin.Y*t.at.X))
		t.load = 0
		if wheel.groundID != noBody {
			t.load = t.impulse * float64(c.world.collisionSteps) / s.dt
		}
		t.adhesion = wheel.state.Long
		peakSlip := float64(o.PeakSlip * math.Sqrt(max(0.4, min(t.load/t.staticLoad, 1.6))))
		if t.isFront {
			own := tangent
			if o.Ackermann {
				own /= max(1-tangent*t.at.X/d.wheelbase, 0.25)
			}
			secant := math.Sqrt(1 + float64(own*own))
			half := own / (1 + secant)
			t.state.Steer = max(-1.5, min(2*half*(15+float64(4*half*half))/(15+float64(9*half*half)), 1.5))
			wheel.toe = t.state.Steer - angle
			along := (t.along + float64(t.across*own)) / secant
			t.across = (t.across - float64(t.along*own)) / secant
			t.along = along
		} else {
			peakSlip /= o.RearStiffness
		}
		t.groundGrip = 1
		if wheel.gripGround != nil {
			t.groundGrip = math.Sqrt(wheel.gripGround.friction * wheel.state.Boost)
		}
		t.peakSpeed = float64(peakSlip * max(math.Abs(t.along), minSlipSpeed))
		t.drift = t.across
		t.relief = float64(t.adhesion * t.groundGrip * pressed)
		t.across = t.drift * t.peakSpeed / (t.peakSpeed + float64(2*t.relief))
		t.driveTorque = 0
	}
}

// readCurve sets secant and limit for the tyre's slip.
func (t *tyre) readCurve(o *VehicleConfig) {
	speed := math.Sqrt(float64(t.state.SlipSpeed*t.state.SlipSpeed) + float64(t.across*t.across))
	slip := speed / t.peakSpeed
	t.limit = 1
	if slip < 1 {
		t.secant = (2 - slip) / t.peakSpeed
		return
	}
	// A track slides in every turn and every hard stop, so its tyreGrip is that of a slide.
	if o.Layout != LayoutTracked {
		t.limit = 1 - float64((1-o.SlideGrip)*min((slip-1)/(fullSlide-1), 1))
	}
	t.secant = t.limit / speed
}

// gripTyres makes each tyre a damper between its wheel and the ground, so that the step can be solved implicitly.
func (d *dynamics) gripTyres() {
	o := d.car.config
	radius, yielding := o.WheelRadius, d.lag*float64(len(d.tyres))/o.Mass
	for i := range d.tyres {
		t := &d.tyres[i]
		t.readCurve(o)
		t.across = t.drift / (1 + float64(t.secant*t.relief))
		damping := float64(t.load * t.adhesion * t.groundGrip * t.secant)
		t.give = 1 + float64(damping*yielding)
		damping = float64(damping / t.give * radius)
		t.inertia = o.WheelInertia/d.dt + float64(damping*radius)
		t.momentum = o.WheelInertia*t.state.SpinRate/d.dt + float64(damping*t.along)
		if t.lead != 0 {
			t.momentum -= float64(t.inertia * t.lead)
		}
		t.resistance = t.footBrake
		if t.footBrake > 0 && o.ABS && o.Layout != LayoutTracked {
			t.preventLock(o)
		}
		t.resistance += t.handbrake + float64(o.RollingResistance*t.load*radius)
	}
}

// capTyres tells Jolt each tyre's force. A force against the travel is given as a brake, which stops at zero speed.
func (d *dynamics) capTyres(s *frame) {
	c, o := d.car.chassis, d.car.config
	radius := o.WheelRadius
	d.state.Revs = d.shaft.revs
	// tyreGrip is the whole car's figure. In a bend that is tight for its length, the front gets back what its angle loses.
	bend := d.wheelbase * math.Abs(d.spin.Y) / max(s.speed, minSlipSpeed)
	tightGain := 1 + max(0, min(bend-tightBend, mostTightGain))
	for i := range d.tyres {
		t, wheel := &d.tyres[i], &c.wheels[i]
		state := &t.state
		force := float64(t.load * t.adhesion * t.groundGrip * t.secant * state.SlipSpeed)
		state.SpinRate = t.carrierSpin
		wheel.spinRate = state.SpinRate
		state.BrakeTorque = 0
		t.carrierSpin = 0
		switch {
		case state.SpinRate == 0:
			state.BrakeTorque = min(t.resistance, 1e7)
		// A wheel that turns against the travel drives. As a brake, it could never move a car that drifts back by a hair.
		case force*t.along < 0 && force*state.SpinRate < 0:
			state.BrakeTorque = min(float64(math.Abs(force)*radius), 1e7)
		default:
			t.carrierSpin = max(-1e6, min((t.along+force*s.dt/(carrierInertia*o.Mass))/radius, 1e6))
		}
		if c.light != nil {
			c.light.Wheels[i].Pull = 0
			if state.BrakeTorque == 0 {
				c.light.Wheels[i].Pull = force
			}
		}

		t.readCurve(o)
		long, lat := float64(t.secant*state.SlipSpeed), float64(t.secant*t.across)
		longSquare, latSquare, budget := float64(long*long), float64(lat*lat), float64(t.limit*t.limit)
		// A tyre that hardly rolls simply holds.
		holding := max(0, min(2-float64(math.Abs(t.along)/minSlipSpeed), 1))
		// Jolt grips by the square root of this times the ground's friction.
		scale := float64(t.adhesion * t.adhesion * wheel.state.Boost)
		state.LongCap = max(0, min(float64((budget-latSquare)*scale), 1000))
		if t.isFront {
			scale = float64(scale * tightGain)
		} else {
			scale = float64(scale * o.RearGrip * o.RearGrip)
		}
		state.LatCap = max(0, min(float64((latSquare+float64(holding*(budget-longSquare-latSquare)))*scale), 1000))
	}
}

// longSlip is a tyre's slip ratio, for telemetry.
func (d *dynamics) longSlip(index int) float64 {
	t := &d.tyres[index]
	if t.state.SpinRate == 0 && t.state.SlipSpeed != 0 {
		return 1
	}
	return math.Abs(t.state.SlipSpeed) / max(math.Abs(t.along), minSlipSpeed)
}
