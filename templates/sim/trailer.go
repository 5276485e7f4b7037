package sim

import "math"

// trailer is a trailer, and its hitch to one tractor. Its frame has its origin on the ground, and +Z toward
// the drawbar.
type trailer struct {
	actor   *actor
	chassis *chassis
	// config is its tuning's. The tag in it may be another trailer's.
	config *TrailerConfig
	state  trailerState
	// tractor is nil once that is closed, and hitch is nil while unhitched.
	tractor *vehicle
	hitch   *joint
	// ball is in the tractor's frame. gap reaches from the coupler to the ball, as of the last measureGap.
	ball, gap Vec3
}

// newTrailer takes a config that has been checked, and may keep it. The trailer starts unhitched, with its
// coupler at the tractor's ball.
func (w *world) newTrailer(tractor *vehicle, config *TrailerConfig) (*trailer, error) {
	a := w.newActor(actorKindTrailer)
	t := a.trailer
	t.config = config
	t.tractor = tractor
	t.findBall()
	pose := tractor.chassis.read().pose
	local := t.ball.minus(config.HitchLocalOnTrailer)
	transform(&pose, &local, &pose.Position)
	a.tune(w.tuningOf(nil, config), tractor.actor.tuning, pose)
	return t, w.addActor(a, config.Tag)
}

// update runs it for one fixed step, after its tractor, with what the kit has put in the world's frame.
func (t *trailer) update(env *surroundings) error {
	c, w := t.chassis, t.chassis.world
	s := &w.frame
	w.beginUpdate()
	defer w.leaveCallback()
	if err := t.guardHitch(); err != nil {
		return err
	}
	wasAwake := c.senseIfAwake()
	if !t.waitForGround(s, env) {
		return nil
	}
	if err := t.attachIfPending(); err != nil {
		return err
	}
	if !wasAwake && !c.senseIfAwake() {
		t.state.CalmSteps = 0
		return nil
	}
	t.borrowGround(s)
	c.updateGrip(s, false)
	t.brake(s)
	c.native.drive(&s.controls)
	c.turnWheels(s)
	t.park(s)
	return nil
}

// borrowGround takes what its update was not told of the ground from its tractor's update of this step.
func (t *trailer) borrowGround(s *frame) {
	if t.tractor == nil || !t.tractor.lent.isFresh || t.tractor.lent.step != t.chassis.world.stepCount {
		return
	}
	if s.surfaceAt == nil {
		s.surfaceAt = t.tractor.lent.surfaceAt
	}
	if s.wetness == 0 {
		s.wetness = t.tractor.lent.wetness
	}
}

// waitForGround keeps the trailer asleep over missing ground, and reports whether the ground is there.
func (t *trailer) waitForGround(s *frame, env *surroundings) bool {
	c := t.chassis
	s.probe = c.sensed.pose.Position
	if env.isSolidAt != nil && !env.isSolidAt(&s.probe) {
		if c.native.isAwake() || c.partner != nil && c.partner.native.isAwake() {
			c.sleep()
		}
		t.state.Held = true
		return false
	}
	// A held tractor wakes the pair when its own ground comes.
	if t.state.Held && (c.partner == nil || !t.tractor.state.Held) {
		c.wake()
	}
	t.state.Held = false
	return true
}

// brake sets the parking brake while unhitched. Hitched, an overrun brake comes on in step with the
// tractor's deceleration.
func (t *trailer) brake(s *frame) {
	o, state := t.config, &t.state
	s.controls = controls{}
	if t.hitch == nil {
		s.controls.brake = 1
	} else if o.Overrun {
		v, easing := &t.tractor.chassis.read().velocity, &t.actor.tuning.easing
		speed := math.Sqrt(float64(v.X*v.X) + float64(v.Z*v.Z))
		target := max(0, min(((state.TractorSpeed-speed)/s.dt-o.OverrunStart)/o.OverrunRange, 1))
		easing.fit(s)
		state.TractorSpeed = speed
		state.Brake = max(0, min(state.Brake+float64((target-state.Brake)*easing.share), 1))
		s.controls.brake = state.Brake
	}
}

// park pins an unhitched trailer, since tyres creep on a slope, and puts it to sleep once it is calm.
func (t *trailer) park(s *frame) {
	c, o, state := t.chassis, t.config, &t.state
	v := &c.sensed.velocity
	isSlow := float64(v.X*v.X)+float64(v.Z*v.Z) < o.ParkPinSpeed*o.ParkPinSpeed
	isResting := isSlow && c.isStanding() && !c.sensePlatform()
	isPinned := isResting && t.hitch == nil
	wasRestless := state.RestTime > o.RestlessTime
	state.RestTime += s.dt
	if !isResting {
		state.RestTime = 0
	}
	isRestless := state.RestTime > o.RestlessTime
	c.leaveSleepToJolt(wasRestless, isRestless)
	if isPinned {
		c.world.other = Vec3{0, v.Y, 0}
		c.world.engine.setVelocity(c.body.id, &c.world.other)
	}
	// Hitched, the tractor puts both to sleep once this count is full.
	switch {
	case !isPinned && t.hitch == nil || !c.isCalm():
		state.CalmSteps = 0
	case state.CalmSteps <= o.SleepAfterSteps:
		state.CalmSteps++
	case isPinned && !isRestless:
		c.sleep()
	}
}

func (t *trailer) isSettled() bool { return t.state.CalmSteps >= t.config.SleepAfterSteps }
