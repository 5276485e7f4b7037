package sim

import "math"

// The forces of a light vehicle's wheels come from sequential impulses, as in Jolt, but from one pass where Jolt makes
// ten. Each pass starts from the last step's impulses, so a steady load is soon exact.

// lightAxis is one direction in which a wheel pushes the body.
type lightAxis struct {
	direction Vec3
	// lever is the twist of a unit impulse.
	lever Vec3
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
	// pull is the impulse that it is to drive with, and brake the most that it is to hold back with.
	pull, brake float64
	// isLocked is whether its brake would stop Jolt's wheel within a step. Such a wheel slides, however lightly it is braked.
	isLocked bool
}

// aim comes after the direction has been set.
func (a *lightAxis) aim(arm *Vec3, plan *lightPlan) {
	d, inverse := &a.direction, &plan.inverseInertia
	x := float64(arm.Y*d.Z) - float64(arm.Z*d.Y)
	y := float64(arm.Z*d.X) - float64(arm.X*d.Z)
	z := float64(arm.X*d.Y) - float64(arm.Y*d.X)
	a.lever.X, a.lever.Y, a.lever.Z = x, y, z
	a.give = plan.inverseMass + float64(x*x*inverse.X) + float64(y*y*inverse.Y) + float64(z*z*inverse.Z)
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
	s.spin.X += float64(a.lever.X * change * plan.inverseInertia.X)
	s.spin.Y += float64(a.lever.Y * change * plan.inverseInertia.Y)
	s.spin.Z += float64(a.lever.Z * change * plan.inverseInertia.Z)
}

// repeat gives the body a wheel's last three impulses again.
func (s *lightSolver) repeat(tyre *lightTyre, wheel *lightWheel) {
	n, along, across, arm, inverse := &tyre.spring.direction, &tyre.along.direction, &tyre.across.direction, &tyre.arm, &s.plan.inverseInertia
	load, pull, hold := wheel.Load, wheel.Along, wheel.Across
	x := float64(n.X*load) + float64(along.X*pull) + float64(across.X*hold)
	y := float64(n.Y*load) + float64(along.Y*pull) + float64(across.Y*hold)
	z := float64(n.Z*load) + float64(along.Z*pull) + float64(across.Z*hold)
	s.velocity.X += float64(x * s.plan.inverseMass)
	s.velocity.Y += float64(y * s.plan.inverseMass)
	s.velocity.Z += float64(z * s.plan.inverseMass)
	s.spin.X += float64((float64(arm.Y*z) - float64(arm.Z*y)) * inverse.X)
	s.spin.Y += float64((float64(arm.Z*x) - float64(arm.X*z)) * inverse.Y)
	s.spin.Z += float64((float64(arm.X*y) - float64(arm.Y*x)) * inverse.Z)
}

// solve finds the force and the torque of the wheels, until it is next called.
func (s *lightSolver) solve(c *chassis) {
	l, plan, dt := c.light, s.plan, s.plan.dt
	for i := range l.Wheels {
		if l.Wheels[i].Ground != noBody {
			s.prepare(c, i)
		}
	}
	s.velocity.X += float64(s.down.X * dt)
	s.velocity.Y += float64(s.down.Y * dt)
	s.velocity.Z += float64(s.down.Z * dt)
	if c.mayBear() {
		s.feelTrailer(l)
	}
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
		s.repeat(tyre, wheel)
	}
	for i := range l.Wheels {
		if l.Wheels[i].Ground != noBody {
			s.solveSpring(c, i)
		}
	}
	if !plan.isRealCar {
		s.runEngine(c)
		s.shareDrive(c)
	}
	for i := range l.Wheels {
		if l.Wheels[i].Ground != noBody {
			s.solveTyre(c, i)
		}
	}
	if !plan.isRealCar {
		s.revEngine(l)
	}
	// As a force, the change is spread over the step's parts, and counts against a joint or a contact.
	rate, inverse := 1/(dt*plan.inverseMass), &plan.inverseInertia
	force.X = float64((s.velocity.X - force.X) * rate)
	force.Y = float64((s.velocity.Y - force.Y) * rate)
	force.Z = float64((s.velocity.Z - force.Z) * rate)
	torque.X = (s.spin.X - torque.X) / (dt * inverse.X)
	torque.Y = (s.spin.Y - torque.Y) / (dt * inverse.Y)
	torque.Z = (s.spin.Z - torque.Z) / (dt * inverse.Z)
	// The wheels turn with the body while the force is held, so it is aimed at the middle of that turn.
	turn := float64(s.spin.Y * (dt - c.world.config.FixedDt) / 2)
	force.X, force.Z = force.X+float64(turn*force.Z), force.Z-float64(turn*force.X)
	s.outOfBody(force, &l.Force)
	s.outOfBody(torque, &l.Torque)
	l.IsTowing = c.mayBear() && l.HeldSteps == plan.steps-1 && s.groundedCount > 0
	if l.IsTowing {
		s.foresee(l)
	}
}

// prepare finds a wheel's three axes, and its grip.
func (s *lightSolver) prepare(c *chassis, index int) {
	plan, tyre := s.plan, &s.tyres[index]
	n, along := &tyre.spring.direction, &tyre.along.direction
	x, y, z := 0.0, -n.Z, n.Y
	if lock := plan.chassis.settings.wheels[index].maxSteer; lock != 0 {
		angle := float64(-c.light.Steer * lock)
		if plan.isRealCar {
			angle = c.owner.vehicle.dynamics.tyres[index].state.Steer
		}
		// The tangent of half the angle gives the sine and the cosine. Their common scale does not matter.
		square := float64(angle * angle)
		tangent := float64(angle * (0.5 + float64(square*(1.0/24+square/200))))
		sine, cosine := tangent+tangent, 1-float64(tangent*tangent)
		x, y, z = float64(sine*n.Y), -float64(sine*n.X)-float64(cosine*n.Z), float64(cosine*n.Y)
	}
	scale := 1 / math.Sqrt(float64(x*x)+float64(y*y)+float64(z*z))
	along.X, along.Y, along.Z = float64(x*scale), float64(y*scale), float64(z*scale)
	tyre.across.direction.X = float64(n.Y*along.Z) - float64(n.Z*along.Y)
	tyre.across.direction.Y = float64(n.Z*along.X) - float64(n.X*along.Z)
	tyre.across.direction.Z = float64(n.X*along.Y) - float64(n.Y*along.X)
	tyre.spring.aim(&tyre.arm, plan)
	tyre.along.aim(&tyre.arm, plan)
	tyre.across.aim(&tyre.arm, plan)
	if plan.isRealCar {
		s.followTyre(c, index)
	} else {
		s.findGrip(c, index)
	}
}

func (s *lightSolver) findGrip(c *chassis, index int) {
	plan, tyre := s.plan, &s.tyres[index]
	s.measure(&tyre.along)
	s.measure(&tyre.across)
	l, settings := c.light, &plan.chassis.settings
	l.Wheels[index].SpinRate = tyre.along.speed / settings.wheelRadius
	brake := float64(l.Brake*settings.brakeTorque) + float64(l.Handbrake*settings.wheels[index].handbrakeTorque)
	tyre.brake = brake * plan.carried * plan.dt / settings.wheelRadius
	tyre.isLocked = false
	// A tyre that hardly rolls has no slip angle to speak of, and holds.
	friction := plan.latPeak
	if forward := math.Abs(tyre.along.speed); forward > lightCreepSpeed {
		tyre.isLocked = brake*plan.part*settings.wheelRadius > forward*settings.wheelInertia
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
	plan, wheel, tyre := s.plan, &c.light.Wheels[index], &s.tyres[index]
	impulse, most := tyre.pull, float64(tyre.longGrip*wheel.Load)
	if tyre.brake > 0 {
		s.measure(&tyre.along)
		impulse = max(impulse-tyre.brake, min(wheel.Along-tyre.along.speed/tyre.along.give, impulse+tyre.brake))
	}
	if !plan.isRealCar && (tyre.isLocked || math.Abs(impulse) > most) {
		most = float64(plan.slidingShare * most)
		if tyre.brake > most {
			wheel.SpinRate = 0
		}
	}
	impulse = max(-most, min(impulse, most))
	tyre.along.change = impulse - wheel.Along
	wheel.Along = impulse
	s.push(&tyre.along, plan)

	s.measure(&tyre.across)
	most = float64(tyre.latGrip * wheel.Load)
	// A full wheel has turned this far by its last step. Allowing for that, it slips as much as a full one.
	sideways := tyre.across.speed - float64(s.spin.Y*(plan.dt-c.world.config.FixedDt)*s.velocity.Z)
	impulse = max(-most, min(wheel.Across-sideways/tyre.across.give, most))
	tyre.across.change = impulse - wheel.Across
	wheel.Across = impulse
	s.push(&tyre.across, plan)
}
