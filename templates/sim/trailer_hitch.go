package sim

import "math"

// The hitch is the joint between a tractor's ball and a trailer's coupler.

func (t *trailer) findBall() { t.placeBall(t.tractor.frontOf(), &t.ball) }

func (t *trailer) measureGap() *Vec3 {
	gap, coupler := &t.gap, &t.chassis.world.other
	t.findBall()
	transform(&t.tractor.chassis.read().pose, &t.ball, gap)
	transform(&t.chassis.read().pose, &t.config.HitchLocalOnTrailer, coupler)
	gap.X -= coupler.X
	gap.Y -= coupler.Y
	gap.Z -= coupler.Z
	return gap
}

// isTorn reports whether one end of the hitch was teleported.
func (t *trailer) isTorn() bool {
	gap := t.measureGap()
	return math.Sqrt(float64(gap.X*gap.X)+float64(gap.Y*gap.Y)+float64(gap.Z*gap.Z)) > t.config.TeleportGap || t.isWrenched()
}

// isWrenched reports whether one end was turned far past the joint's limit, as by a flip. It comes after measureGap.
func (t *trailer) isWrenched() bool {
	up, limits := &t.chassis.world.other, &t.config.Constraint
	own, front := &t.chassis.now.pose.Rotation, &t.tractor.chassis.now.pose.Rotation
	up.X = float64(2 * (float64(own.X*own.Y) - float64(own.W*own.Z)))
	up.Y = 1 - float64(2*(float64(own.X*own.X)+float64(own.Z*own.Z)))
	up.Z = float64(2 * (float64(own.Y*own.Z) + float64(own.W*own.X)))
	unrotate(front, up)
	// The first test spares an ordinary step the cosine.
	return up.Y < uprightCosine && limits.Type != JointTypePoint && up.Y < cos(min(float64(2*limits.Tilt)+maxHitchWrench, math.Pi))
}

// foldAngle is how far the trailer's heading is turned from the tractor's, about +Y.
func (t *trailer) foldAngle() float64 {
	a, b := &t.chassis.world.point, &t.chassis.world.other
	findHeading(&t.tractor.chassis.read().pose.Rotation, a)
	findHeading(&t.chassis.read().pose.Rotation, b)
	return atan2(float64(a.Z*b.X)-float64(a.X*b.Z), float64(a.X*b.X)+float64(a.Z*b.Z))
}

func (t *trailer) tractorSpeed() float64 {
	v := &t.tractor.chassis.read().velocity
	return math.Sqrt(float64(v.X*v.X) + float64(v.Y*v.Y) + float64(v.Z*v.Z))
}

// isTractorSlow measures over what it stands on, which may be a ferry.
func (t *trailer) isTractorSlow(limit float64) bool {
	c, w := t.tractor.chassis, t.chassis.world
	now, deck := c.read(), &w.other
	*deck = Vec3{}
	c.readGrounds()
	if w.grounds[0] != noBody && w.isInReach(&now.pose.Position) {
		w.engine.readPointVelocity(w.grounds[0], w.toLocal(&now.pose.Position), deck)
	}
	x, z := now.velocity.X-deck.X, now.velocity.Z-deck.Z
	return math.Sqrt(float64(x*x)+float64(z*z)) < limit
}

// canAttach reports whether the tractor is free, slow, lined up and within reach.
func (t *trailer) canAttach() bool {
	o := t.config
	if t.tractor == nil || t.tractor.chassis.behind != nil || !t.isTractorSlow(o.AttachMaxSpeed) {
		return false
	}
	gap := t.measureGap()
	return math.Sqrt(gap.dot(*gap)) <= o.Reach && math.Abs(t.foldAngle()) < o.Constraint.Yaw*o.AttachYawFrac
}

func (t *trailer) canDetach() bool {
	return t.hitch != nil && t.isTractorSlow(t.config.DetachMaxSpeed)
}

// attach slides the trailer onto the ball, or the solver would snatch it there.
func (t *trailer) attach() error {
	if err := t.chassis.world.checkStill(); err != nil {
		return err
	}
	t.chassis.moveBy(*t.measureGap())
	err := t.link()
	t.state.CalmSteps = 0
	t.state.Brake = 0
	t.state.PendingSteps = 0
	t.state.TractorSpeed = t.tractorSpeed()
	t.chassis.wake()
	return err
}

func (t *trailer) detach() error {
	if err := t.chassis.world.checkStill(); err != nil {
		return err
	}
	t.state.CalmSteps = 0
	t.state.PendingSteps = 0
	if t.hitch == nil {
		return nil
	}
	t.chassis.wake()
	return t.unlink()
}

// guardHitch lets go of a tractor that was teleported, or the solver would fling the trailer after it.
func (t *trailer) guardHitch() error {
	if t.hitch == nil {
		return nil
	}
	isAwake, isTractorAwake := t.chassis.native.isAwake(), t.tractor.chassis.native.isAwake()
	if (isAwake || isTractorAwake) && t.isTorn() {
		return t.detach()
	}
	if isAwake != isTractorAwake {
		t.chassis.wake()
	}
	return nil
}

// stopTrailers comes after a teleport. Those that are near enough to stay hitched would ram it.
func (c *chassis) stopTrailers() {
	for link := c.behind; link != nil && !link.owner.trailer.isTorn(); link = link.behind {
		c.world.engine.bodyEngine().setMotion(link.body.id, &Vec3{}, &Vec3{})
		link.native.stopTurning()
	}
}

// attachIfPending is for a trailer that was hitched when the game saved it.
func (t *trailer) attachIfPending() error {
	if t.state.PendingSteps == 0 {
		return nil
	}
	t.state.PendingSteps--
	if t.canAttach() {
		return t.attach()
	}
	return nil
}

func (c *chassis) fromCenterOfMass(point Vec3) Vec3 {
	center := &c.world.other
	c.world.engine.readCenterOfMass(c.body.shape.native, center)
	return point.minus(*center)
}

// link and unlink move and wake nothing. The joint is made in the bodies' own frames, where it is the same
// however they met, so that a snapshot can make it again.
func (t *trailer) link() error {
	c, front := t.chassis, t.tractor.chassis
	t.findBall()
	if err := c.reshape(t.hitchedShape()); err != nil {
		return err
	}
	if err := t.join(); err != nil {
		return either(err, c.reshape(&c.plan.recipe.Shape))
	}
	c.ahead = front
	front.behind = c
	return c.relinkBehind()
}

func (t *trailer) join() error {
	c, front, w := t.chassis, t.tractor.chassis, t.chassis.world
	settings := &hitchSettings{limits: &t.config.Constraint, roll: t.config.Constraint.Tilt}
	if settings.limits.Type == JointTypeFifthWheel {
		settings.roll = 0
	}
	settings.ball = front.fromCenterOfMass(t.ball)
	settings.coupler = c.fromCenterOfMass(t.config.HitchLocalOnTrailer)
	native, err := w.engine.addHitch(front.body.id, c.body.id, settings)
	if err != nil {
		return err
	}
	t.hitch = w.addJoint(jointKindHitch, t.actor, native)
	return nil
}

func (t *trailer) unlink() error {
	c := t.chassis
	c.world.removeJoint(t.hitch)
	t.hitch = nil
	c.ahead.behind = nil
	c.ahead = nil
	err := c.reshape(&c.plan.recipe.Shape)
	return either(err, c.relinkBehind())
}

// relinkBehind is for a trailer whose centre of mass has moved, since a joint is measured from that.
func (c *chassis) relinkBehind() error {
	if c.behind == nil {
		return nil
	}
	t := c.behind.owner.trailer
	c.world.removeJoint(t.hitch)
	return t.join()
}
