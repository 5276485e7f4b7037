package sim

import "math"

// pin decides whether to hold a braked car still, since tyres creep on a slope. On a platform
// that would drag it off, and on a rope it would undo the pull.
func (v *vehicle) pin(s *frame) {
	c, state := v.chassis, &v.state
	s.isPinned = state.Holding && !s.isPivoting && s.speed < v.config.ParkPinSpeed && s.depth <= 0 && !s.isCarried && c.isStanding() &&
		!c.world.isPulled(c.body)
	state.Dragged = s.isPinned && c.isSliding(state.Dragged || state.RestTime > v.config.SettleTime)
	s.isPinned = s.isPinned && !state.Dragged
}

// isSliding reports whether a slow chassis is past what its tyres can hold, where a pin would make it a wall.
// Once it has settled, all its speed is the last step's gain, which shows a push.
func (c *chassis) isSliding(hasSettled bool) bool {
	w, q, v := c.world, &c.sensed.pose.Rotation, &c.sensed.velocity
	grip := 0.0
	for i := range c.wheels {
		wheel := &c.wheels[i]
		if wheel.groundID == noBody {
			continue
		}
		// Jolt grips by the square root of the tyre's friction times the ground's.
		square := float64(wheel.state.Long * c.plan.peakFriction)
		if c.owner.vehicle != nil && c.owner.vehicle.dynamics != nil {
			square = float64(wheel.state.Long * wheel.state.Long)
		}
		if ground := w.bodies.get(wheel.groundID); ground != nil {
			square = float64(square * wheel.state.Boost * ground.friction)
		}
		grip += math.Sqrt(square) / float64(c.groundedCount)
	}
	cosine := 1 - float64(2*(float64(q.X*q.X)+float64(q.Z*q.Z)))
	sine, g := math.Sqrt(max(0, 1-float64(cosine*cosine))), &w.gravity
	gravity := math.Sqrt(float64(g.X*g.X) + float64(g.Y*g.Y) + float64(g.Z*g.Z))
	most := float64((float64(pinSlopeMargin*sine) + float64(pinGripShare*grip)) * gravity * w.config.FixedDt)
	if sine > grip*cosine {
		// A kerb tilts it too, so it must also be seen to move.
		return float64(v.X*v.X)+float64(v.Z*v.Z) > leastCreep*leastCreep
	}
	return hasSettled && float64(v.X*v.X)+float64(v.Z*v.Z) > most*most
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

// liesStill reports whether it rests on its side, its roof or an end.
func (c *chassis) liesStill(s *frame) bool {
	q := &c.sensed.pose.Rotation
	return !c.isStanding() && 1-float64(2*(float64(q.X*q.X)+float64(q.Z*q.Z))) < overturnedCosine && s.depth <= 0 && c.isCalm()
}

// settle puts a pinned car to sleep once it has been calm for a while, so that it does not freeze in mid-rebound.
func (v *vehicle) settle(s *frame) {
	c, o, state := v.chassis, v.config, &v.state
	wasRestless := state.RestTime > o.RestlessTime
	state.RestTime += s.dt
	isResting := s.isPinned || state.Holding && c.liesStill(s)
	if !isResting {
		state.RestTime = 0
	}
	isRestless := state.RestTime > o.RestlessTime
	c.leaveSleepToJolt(wasRestless, isRestless)
	// Moving it would keep Jolt from putting it to sleep.
	if s.isPinned && state.RestTime > o.SettleTime && !isRestless && !c.isLight() {
		c.undoCreep(s)
	}
	switch {
	case isRestless || !isResting || !c.isCalm():
		state.CalmTime = 0
	case state.CalmTime > o.SettleTime && c.areTrailersSettled():
		state.CalmTime = 0
		c.sleep()
	default:
		state.CalmTime += s.dt
	}
}
