package sim

// pin decides whether to hold a braked car still, since tyres creep on a slope. On a platform
// that would drag it off, and on a rope it would undo the pull.
func (v *vehicle) pin(s *frame) {
	s.isPinned = v.state.Holding && !s.isPivoting && s.speed < v.config.ParkPinSpeed && s.depth <= 0 && !s.isCarried && v.chassis.isStanding() &&
		!v.chassis.world.isPulled(v.chassis.body)
}

// undoCreep takes back the last step's slide, since braked tyres chatter down a slope. A push is faster, and stays.
func (c *chassis) undoCreep(s *frame) {
	w, v := c.world, &c.sensed.velocity
	if creep := float64(v.X*v.X) + float64(v.Z*v.Z); creep > leastCreep*leastCreep && creep < c.plan.sleepSpeed*c.plan.sleepSpeed {
		c.native.read(&w.motion)
		at := &w.motion.pose.Position
		at.X -= float64(v.X * s.dt)
		at.Z -= float64(v.Z * s.dt)
		w.engine.setPosition(c.body.id, at)
	}
}

// settle puts a pinned car to sleep once it has been calm for a while, so that it does not freeze in mid-rebound.
func (v *vehicle) settle(s *frame) {
	c, o, state := v.chassis, v.config, &v.state
	wasRestless := state.RestTime > o.RestlessTime
	state.RestTime += s.dt
	if !s.isPinned {
		state.RestTime = 0
	}
	isRestless := state.RestTime > o.RestlessTime
	c.leaveSleepToJolt(wasRestless, isRestless)
	// Moving it would keep Jolt from putting it to sleep.
	if state.RestTime > o.SettleTime && !isRestless && !c.isLight() {
		c.undoCreep(s)
	}
	switch {
	case isRestless || !s.isPinned || !c.isCalm():
		state.CalmTime = 0
	case state.CalmTime > o.SettleTime && c.areTrailersSettled():
		state.CalmTime = 0
		c.sleep()
	default:
		state.CalmTime += s.dt
	}
}
