package sim

// The light solver knows only its own body. A trailer's pull would catch it out in every step, and show as slip and
// as sag. So a vehicle that tows expects its trailer to do again what it did last. Cargo is felt in the same way.

func (c *chassis) mayBear() bool {
	return c.behind != nil || c.plan.collider != nil && c.world.hasProps()
}

// feelTrailer adds that to the solver's motion. The trailer's part is what the vehicle's own forces do not explain.
func (s *lightSolver) feelTrailer(l *lightState) {
	push, twist := &s.impulse, &s.towTwist
	*push = s.motion.velocity
	push.addScaled(&l.Velocity, -1)
	// A crash or a teleport will not come again.
	if !l.IsTowing || !push.isWithin(lightTowJolt) {
		*twist = Vec3{}
		return
	}
	s.intoBody(push)
	s.intoBody(&l.Spin)
	*twist = s.spin
	twist.addScaled(&l.Spin, -1)
	s.velocity.addScaled(push, 1)
	s.spin.addScaled(twist, 1)
}

// foresee notes where the forces that have been found would take it without the trailer.
func (s *lightSolver) foresee(l *lightState) {
	v, gravity, dt, gain := &s.motion.velocity, &s.plan.gravity, s.plan.dt, s.plan.inverseMass
	l.Velocity.X = v.X + float64((gravity.X+float64(l.Force.X*gain))*dt)
	l.Velocity.Y = v.Y + float64((gravity.Y+float64(l.Force.Y*gain))*dt)
	l.Velocity.Z = v.Z + float64((gravity.Z+float64(l.Force.Z*gain))*dt)
	s.spin.addScaled(&s.towTwist, -1)
	s.outOfBody(&s.spin, &l.Spin)
}
