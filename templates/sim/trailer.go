package sim

import (
	"fmt"
	"math"
)

// trailer is a trailer, and its hitch to one tractor. Its frame has its origin on the ground, and +Z toward
// the drawbar.
type trailer struct {
	actor   *actor
	chassis *chassis
	// config is its tuning's. The tag in it may be another trailer's.
	config *TrailerConfig
	state  trailerState
	// tractor is a vehicle or a trailer, and nil once that is closed. hitch is nil while unhitched.
	tractor *actor
	hitch   *joint
	// ball is in the tractor's frame. gap reaches from the coupler to the ball, as of the last measureGap.
	ball, gap Vec3
}

func longTrainError() error {
	return valueError("a train", fmt.Sprintf("%d trailers long", maxTrainLength+1), fmt.Sprintf("at most %d trailers", maxTrainLength))
}

// newTrailer takes a config that has been checked, and may keep it. The trailer starts unhitched, with its
// coupler at the tractor's ball.
func (w *world) newTrailer(tractor *actor, config *TrailerConfig) (*trailer, error) {
	if err := w.checkStill(); err != nil {
		return nil, err
	}
	length := 1
	for ahead := tractor; ahead != nil && ahead.trailer != nil; ahead = ahead.trailer.tractor {
		length++
	}
	if length > maxTrainLength {
		return nil, longTrainError()
	}
	a := w.newActor(actorKindTrailer)
	t := a.trailer
	t.config = config
	t.tractor = tractor
	if err := t.checkClearance(tractor.frontOf()); err != nil {
		return nil, err
	}
	t.findBall()
	pose := tractor.chassis.read().pose
	local := t.ball.minus(config.HitchLocalOnTrailer)
	transform(&pose, &local, &pose.Position)
	a.tune(w.tuningOf(nil, config), tractor.chassis.plan.tyres, pose)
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
	t.borrow(s)
	t.readWater(s)
	if !wasAwake && s.depth > 0 {
		c.wake()
	}
	if !wasAwake && !c.senseIfAwake() {
		t.state.CalmSteps = 0
		return nil
	}
	c.updateGrip(s, false)
	t.brake(s)
	c.native.drive(&s.controls)
	c.turnWheels(s)
	t.float(s)
	t.park(s)
	c.keepBerth(c.head().owner.vehicle == nil && s.depth <= 0)
	return nil
}

// leader is the vehicle at the head of its tractors, hitched or not, or nil.
func (t *trailer) leader() *actor {
	a := t.tractor
	for a != nil && a.trailer != nil {
		a = a.trailer.tractor
	}
	return a
}

// loan is what its leader was told in this step, or nil.
func (t *trailer) loan() *loan {
	a := t.leader()
	if a == nil || !a.vehicle.lent.isFresh || a.vehicle.lent.step != a.world.stepCount {
		return nil
	}
	return &a.vehicle.lent
}

// borrow takes what its update was not told of its surroundings from that vehicle.
func (t *trailer) borrow(s *frame) {
	lent := t.loan()
	if lent == nil {
		return
	}
	if s.surfaceAt == nil {
		s.surfaceAt = lent.surfaceAt
	}
	if s.waterLevelAt == nil {
		s.waterLevelAt = lent.waterLevelAt
	}
	if s.wetness == 0 {
		s.wetness = lent.wetness
	}
}

// waitForGround keeps the trailer asleep over missing ground, and reports whether the ground is there.
func (t *trailer) waitForGround(s *frame, env *surroundings) bool {
	c := t.chassis
	s.probe = c.sensed.pose.Position
	if env.isSolidAt != nil && !env.isSolidAt(&s.probe) {
		if c.isTrainAwake() {
			c.sleep()
		}
		t.state.Held = true
		return false
	}
	// The last of a train to get its ground wakes them all.
	if t.state.Held && !c.isTrainHeld() {
		c.wake()
	}
	t.state.Held = false
	return true
}

// brake sets the parking brake while no vehicle tows it. An overrun brake comes on in step with the
// trailer's push on its tractor.
func (t *trailer) brake(s *frame) {
	o, state := t.config, &t.state
	s.controls = controls{}
	if t.chassis.head().owner.vehicle == nil {
		s.controls.brake = 1
		return
	}
	if o.Overrun {
		v, g, easing := &t.tractor.chassis.read().velocity, &t.chassis.world.gravity, &t.actor.tuning.easing
		speed := math.Sqrt(float64(v.X*v.X) + float64(v.Y*v.Y) + float64(v.Z*v.Z))
		// What a slope takes from the tractor, it takes from the trailer too.
		slowing := (state.TractorSpeed-speed)/s.dt + (float64(g.X*v.X)+float64(g.Y*v.Y)+float64(g.Z*v.Z))/max(speed, overrunSlopeSpeed)
		// The trailer's own brake causes part of that slowing. That part is no push, and would hold the brake on.
		full := float64(len(t.chassis.wheels)) * o.BrakeTorque / (o.WheelRadius * o.Mass)
		target := max(0, min((slowing-o.OverrunStart)/(o.OverrunRange+full), 1))
		easing.fit(s)
		state.TractorSpeed = speed
		state.Brake = max(0, min(state.Brake+float64((target-state.Brake)*easing.share), 1))
		s.controls.brake = state.Brake
	}
	if lent := t.loan(); lent != nil && o.LinkedBrakes {
		s.controls.brake = max(s.controls.brake, lent.brake)
	}
}

// park pins an unhitched trailer, since tyres creep on a slope, and puts it to sleep once it is calm.
func (t *trailer) park(s *frame) {
	c, o, state := t.chassis, t.config, &t.state
	v := &c.sensed.velocity
	isSlow := float64(v.X*v.X)+float64(v.Z*v.Z) < o.ParkPinSpeed*o.ParkPinSpeed
	isResting := isSlow && s.depth <= 0 && c.isStanding() && !c.sensePlatform()
	isPinned := isResting && t.hitch == nil && !c.world.isPulled(c.body)
	state.Dragged = isPinned && c.isSliding(state.Dragged || state.RestTime > float64(o.SleepAfterSteps)*s.dt)
	if state.Dragged {
		isResting = false
		isPinned = false
	}
	isLying := c.liesStill(s)
	maySleep := isPinned || isLying && t.hitch == nil
	wasRestless := state.RestTime > o.RestlessTime
	state.RestTime += s.dt
	if !isResting && !isLying {
		state.RestTime = 0
	}
	isRestless := state.RestTime > o.RestlessTime
	c.leaveSleepToJolt(wasRestless, isRestless)
	if isPinned {
		c.world.other = Vec3{0, v.Y, 0}
		c.world.engine.setVelocity(c.body.id, &c.world.other)
	}
	// Hitched, the head of the train puts all to sleep once this count is full.
	switch {
	case !maySleep && t.hitch == nil || !c.isCalm():
		state.CalmSteps = 0
	case state.CalmSteps <= o.SleepAfterSteps:
		state.CalmSteps++
	case maySleep && !isRestless && c.areTrailersSettled():
		c.sleep()
	}
}
