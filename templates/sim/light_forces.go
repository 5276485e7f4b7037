package sim

import "math"

// The forces of a light vehicle's wheels come from sequential impulses, as in Jolt, but from one pass where Jolt makes
// ten. Each pass starts from the last step's impulses, so a steady load is soon exact.

// lightAxis is one direction in which a wheel pushes the body.
type lightAxis struct {
	direction Vec3
	// lever is the twist of a unit impulse, and turn is the spin that it gives.
	lever, turn Vec3
	// give is the speed that a unit impulse gives the contact, and speed is as of the last measure.
	give, speed float64
	// change is the impulse that push is to add.
	change float64
}

type lightTyre struct {
	// arm reaches from the centre of mass to the contact.
	arm                   Vec3
	spring, along, across lightAxis
	groundFriction        float64
	// bottomed is how far the suspension is past its shortest.
	bottomed float64
	// longGrip and latGrip are the most that it pushes with, as shares of its load.
	longGrip, latGrip float64
}

// aim comes after the direction has been set.
func (a *lightAxis) aim(arm *Vec3, plan *lightPlan) {
	d, inverse := &a.direction, &plan.inverseInertia
	x := float64(arm.Y*d.Z) - float64(arm.Z*d.Y)
	y := float64(arm.Z*d.X) - float64(arm.X*d.Z)
	z := float64(arm.X*d.Y) - float64(arm.Y*d.X)
	a.lever.X, a.lever.Y, a.lever.Z = x, y, z
	a.turn.X, a.turn.Y, a.turn.Z = float64(x*inverse.X), float64(y*inverse.Y), float64(z*inverse.Z)
	a.give = plan.inverseMass + float64(x*a.turn.X) + float64(y*a.turn.Y) + float64(z*a.turn.Z)
}

func (s *lightSolver) measure(a *lightAxis) {
	d, v, l, w := &a.direction, &s.velocity, &a.lever, &s.spin
	a.speed = float64(d.X*v.X) + float64(d.Y*v.Y) + float64(d.Z*v.Z) + float64(l.X*w.X) + float64(l.Y*w.Y) + float64(l.Z*w.Z)
}

func (s *lightSolver) push(a *lightAxis, plan *lightPlan) {
	change := a.change
	gain := float64(change * plan.inverseMass)
	s.velocity.X += float64(a.direction.X * gain)
	s.velocity.Y += float64(a.direction.Y * gain)
	s.velocity.Z += float64(a.direction.Z * gain)
	s.spin.X += float64(a.turn.X * change)
	s.spin.Y += float64(a.turn.Y * change)
	s.spin.Z += float64(a.turn.Z * change)
}

// solve finds the force and the torque of the wheels, until it is next called.
func (s *lightSolver) solve(c *chassis) {
	l, plan, dt := c.light, s.plan, s.plan.dt
	for i := range l.Wheels {
		if l.Wheels[i].Ground != noBody {
			s.prepare(c, i)
		}
	}
	s.shaftSpeed = 0
	for i := range l.Wheels {
		s.shaftSpeed += float64(l.Wheels[i].SpinRate * plan.wheels[i].driveShare)
	}
	if plan.isRealCar {
		s.drive = l.ShaftTorque * plan.carried * dt / s.plan.chassis.settings.wheelRadius
	} else {
		s.runEngine(c)
	}
	s.velocity.X += float64(s.down.X * dt)
	s.velocity.Y += float64(s.down.Y * dt)
	s.velocity.Z += float64(s.down.Z * dt)
	force, torque := &s.impulse, &s.twist
	*force = s.velocity
	*torque = s.spin
	for i := range l.Wheels {
		wheel, tyre := &l.Wheels[i], &s.tyres[i]
		if wheel.Ground == noBody {
			wheel.Load = 0
			wheel.Along = 0
			wheel.Across = 0
			continue
		}
		tyre.spring.change = wheel.Load
		tyre.along.change = wheel.Along
		tyre.across.change = wheel.Across
		s.push(&tyre.spring, plan)
		s.push(&tyre.along, plan)
		s.push(&tyre.across, plan)
	}
	for i := range l.Wheels {
		if l.Wheels[i].Ground != noBody {
			s.solveSpring(c, i)
		}
	}
	for i := range l.Wheels {
		if l.Wheels[i].Ground != noBody {
			s.solveTyre(c, i)
		}
	}
	// As a force, the change is spread over the step's parts, and counts against a joint or a contact.
	rate, inverse := 1/(dt*plan.inverseMass), &plan.inverseInertia
	force.X = float64((s.velocity.X - force.X) * rate)
	force.Y = float64((s.velocity.Y - force.Y) * rate)
	force.Z = float64((s.velocity.Z - force.Z) * rate)
	torque.X = (s.spin.X - torque.X) / (dt * inverse.X)
	torque.Y = (s.spin.Y - torque.Y) / (dt * inverse.Y)
	torque.Z = (s.spin.Z - torque.Z) / (dt * inverse.Z)
	s.outOfBody(force, &l.Force)
	s.outOfBody(torque, &l.Torque)
}

// prepare finds a wheel's three axes, and its grip.
func (s *lightSolver) prepare(c *chassis, index int) {
	plan, tyre, wheel := s.plan, &s.tyres[index], &c.light.Wheels[index]
	// The tangent of half the angle gives the sine and the cosine. Their common scale does not matter.
	angle := float64(-c.light.Steer * s.plan.chassis.settings.wheels[index].maxSteer)
	square := float64(angle * angle)
	tangent := float64(angle * (0.5 + float64(square*(1.0/24+square/200))))
	sine, cosine := tangent+tangent, 1-float64(tangent*tangent)
	cosine = max(cosine-float64(sine*plan.wheels[index].ackermann), float64(cosine/4))
	n, along := &tyre.spring.direction, &tyre.along.direction
	x, y, z := float64(sine*n.Y), -float64(sine*n.X)-float64(cosine*n.Z), float64(cosine*n.Y)
	scale := 1 / math.Sqrt(float64(x*x)+float64(y*y)+float64(z*z))
	along.X, along.Y, along.Z = float64(x*scale), float64(y*scale), float64(z*scale)
	tyre.across.direction.X = float64(n.Y*along.Z) - float64(n.Z*along.Y)
	tyre.across.direction.Y = float64(n.Z*along.X) - float64(n.X*along.Z)
	tyre.across.direction.Z = float64(n.X*along.Y) - float64(n.Y*along.X)
	tyre.spring.aim(&tyre.arm, plan)
	tyre.along.aim(&tyre.arm, plan)
	tyre.across.aim(&tyre.arm, plan)
	s.measure(&tyre.along)
	s.measure(&tyre.across)
	wheel.SpinRate = tyre.along.speed / s.plan.chassis.settings.wheelRadius
	if plan.isRealCar {
		s.findRealGrip(c, index)
	} else {
		s.findGrip(c, index)
	}
}

func (s *lightSolver) findGrip(c *chassis, index int) {
	plan, tyre := s.plan, &s.tyres[index]
	// A tyre that hardly rolls has no slip angle to speak of, and holds.
	friction := plan.latPeak
	if forward := math.Abs(tyre.along.speed); forward > lightCreepSpeed {
		// This is the angle in degrees, near enough.
		curve, sideways := s.plan.chassis.curves.lat, math.Abs(tyre.across.speed)
		slip := 90 * sideways / (sideways + float64(1.5*forward))
		friction = curve[0].Friction
		for i := 1; i < len(curve) && slip > curve[i-1].Slip; i++ {
			from, to := &curve[i-1], &curve[i]
			friction = from.Friction + float64((to.Friction-from.Friction)*min((slip-from.Slip)/(to.Slip-from.Slip), 1))
		}
	}
	grip := &c.wheels[index].state
	tyre.latGrip = math.Sqrt(friction * grip.Lat * grip.Boost * tyre.groundFriction)
	tyre.longGrip = math.Sqrt(s.plan.chassis.peakFriction * grip.Long * grip.Boost * tyre.groundFriction)
}

func (s *lightSolver) findRealGrip(c *chassis, index int) {
	own, tyre, grip := &s.plan.wheels[index], &s.tyres[index], &c.wheels[index].state
	tyre.longGrip = float64(grip.Long * own.grip * math.Sqrt(grip.Boost*tyre.groundFriction))
	tyre.latGrip = tyre.longGrip
	if forward := math.Abs(tyre.along.speed); forward > lightCreepSpeed {
		slip := math.Abs(tyre.across.speed) / (own.peakSlip * forward)
		share := float64(slip * (2 - slip))
		if slip > 1 {
			share = 1 - float64((1-own.slidingShare)*min((slip-1)/(fullSlide-1), 1))
		}
		tyre.latGrip = float64(tyre.longGrip * share)
	}
}

func (s *lightSolver) solveSpring(c *chassis, index int) {
	plan, settings := s.plan, &s.plan.chassis.settings
	wheel, tyre, spring := &c.light.Wheels[index], &s.tyres[index], &plan.wheels[index]
	axis, dt := &tyre.spring, plan.dt
	resistance := spring.damping + float64(dt*spring.stiffness)
	// wanted is the speed at which the spring would push with no force.
	wanted := spring.stiffness * (settings.suspMax - wheel.Suspension) / resistance
	if other := &c.light.Wheels[index+1-2*(index%2)]; other.Ground != noBody {
		wanted += (other.Suspension - wheel.Suspension) * spring.antiRoll / resistance
	}
	softness := axis.direction.Y / (dt * resistance)
	s.measure(axis)
	change := (wanted - axis.speed - float64(softness*wheel.Load)) / (axis.give + softness)
	if tyre.bottomed > 0 {
		change = max(change, (float64(lightBumpRate*tyre.bottomed)-axis.speed)/axis.give)
	}
	axis.change = max(change, -wheel.Load)
	wheel.Load += axis.change
	s.push(axis, plan)
}

func (s *lightSolver) solveTyre(c *chassis, index int) {
	l, plan, settings, o := c.light, s.plan, &s.plan.chassis.settings, s.plan.chassis.tyres.vehicle
	wheel, tyre, own := &l.Wheels[index], &s.tyres[index], &plan.wheels[index]
	handbrake := float64(l.Handbrake * settings.wheels[index].handbrakeTorque)
	brake := (float64(l.Brake*own.brakeTorque) + handbrake) * plan.carried * plan.dt / settings.wheelRadius
	impulse, budget := float64(s.drive*own.driveShare), float64(tyre.longGrip*wheel.Load)
	isAssisted := plan.isRealCar && handbrake == 0 && (brake > 0 && o.ABS || brake == 0 && o.TractionControl)
	if plan.isRealCar {
		brake += float64(o.RollingResistance * wheel.Load)
		if own.driveShare > 0 && o.Differential != DifferentialKindOpen {
			// A wheel that is tied to the others scrubs, which holds the car straight.
			scrub := float64((s.shaftSpeed - wheel.SpinRate) * settings.wheelRadius)
			scrub = float64(scrub * min(2*budget/(own.peakSlip*max(math.Abs(tyre.along.speed), lightCreepSpeed)), 1/tyre.along.give))
			if o.Differential == DifferentialKindLimitedSlip {
				most := float64(math.Abs(impulse) * o.DifferentialLock)
				scrub = max(-most, min(scrub, most))
			}
			impulse += scrub
		}
	}
	if brake > 0 {
		s.measure(&tyre.along)
		impulse = max(impulse-brake, min(wheel.Along-tyre.along.speed/tyre.along.give, impulse+brake))
	}
	if isAssisted {
		// The aids leave the tyre what it needs for cornering.
		left := math.Sqrt(max(float64(budget*budget)-float64(wheel.Across*wheel.Across), 0))
		most := float64(lightAidShare * max(left, float64(lightLeastShare*budget)))
		impulse = max(-most, min(impulse, most))
	} else if math.Abs(impulse) > budget {
		most := float64(own.slidingShare * budget)
		impulse = max(-most, min(impulse, most))
		if brake > most {
			wheel.SpinRate = 0
		}
	}
	tyre.along.change = impulse - wheel.Along
	wheel.Along = impulse
	s.push(&tyre.along, plan)

	s.measure(&tyre.across)
	most, sideways := float64(tyre.latGrip*wheel.Load), tyre.across.speed
	if plan.isRealCar {
		// The wheel turns with the body while the force is held. Aimed at the middle of that turn, it slips as a full one does.
		sideways -= float64(s.spin.Y * (plan.dt - c.world.config.FixedDt) / 2 * tyre.along.speed)
		most = min(most, math.Sqrt(max(float64(budget*budget)-float64(impulse*impulse), 0)))
	}
	impulse = max(-most, min(wheel.Across-sideways/tyre.across.give, most))
	tyre.across.change = impulse - wheel.Across
	wheel.Across = impulse
	s.push(&tyre.across, plan)
}
