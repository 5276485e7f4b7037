package sim

import "math"

// chassisPlan is a car's or a trailer's tuning, laid out as a chassis needs it.
type chassisPlan struct {
	// recipe has the first shape, which gives the inertia for good.
	recipe *bodyRecipe
	// collider takes the place of that shape, unless it is nil.
	collider     *shapeRecipe
	settings     vehicleSettings
	castInterval int
	// tyres is a vehicle's tuning. A trailer has its tractor's.
	tyres              *tuning
	curves, restCurves tyreCurves
	// peakFriction is where the curve along the wheel starts.
	peakFriction          float64
	defaultSurface        Surface
	sleepSpeed, sleepSpin float64
	// leanSine is that of a motorcycle's maxLean.
	leanSine float64
}

// wheel holds what was last sensed of a wheel, and what it remembers.
type wheel struct {
	// groundID is the body that it touches, or noBody.
	groundID int
	// contact is on the map, while it touches.
	contact              Vec3
	suspension, spinRate float64
	// previousSpin is the drawn angle one step ago.
	previousSpin float64
	// toe is how much further left it is drawn than the steering says.
	toe     float64
	surface Surface
	// gripKey stands for the wetness and handbrake that its grip on that surface was worked out for.
	gripKey int
	// gripGround is the body that it was worked out for.
	gripGround *body
	state      tyreState
}

// chassis is what a car and a trailer have in common: a body on sprung wheels.
type chassis struct {
	world *world
	owner *actor
	plan  *chassisPlan
	// body is nil while it is not built.
	body   *body
	joint  *joint
	native engineVehicle
	wheels []wheel
	// shape is its collider now. isReshaped is whether that may differ from the first.
	shape      *shapeRecipe
	isReshaped bool
	// outline is the box around that collider.
	outline Box
	// hasBed is whether that collider could hold cargo.
	hasBed bool
	// isEnabled is whether its constraint is in Jolt's step.
	isEnabled bool
	mode      contactMode
	// ahead is what tows it and behind is what it tows, while they are hitched.
	ahead, behind *chassis
	// light is nil unless it is at the light level of detail, or on its way there or back.
	light *lightState
	// berth is nil until it first parks on a platform.
	berth *berth
	// isLightSensed is whether wheels has what light's wheels hold now.
	isLightSensed bool

	// sensed is as of the last call to sense, which is before the step. now is as of the last call to read.
	sensed, now   motion
	groundedCount int
	// platformVelocity is the level velocity of what it stands on, as of the last call to sensePlatform.
	platformVelocity Vec3
	// platformSpin is how fast that turns about +Y. Only what steers by its own rate of turn has it.
	platformSpin float64
}

// sharedPlan is for reading what all chassis of one tuning have in common.
func (c *chassis) sharedPlan() *chassisPlan {
	t := c.owner.tuning
	if c.owner.vehicle == nil {
		return c.plan
	}
	if t.plan == nil {
		t.plan = c.plan
	}
	return t.plan
}

// configure is for a chassis that is not built.
func (c *chassis) configure(plan *chassisPlan) {
	c.plan = plan
	c.noteShape(&plan.recipe.Shape)
	// A trailer's shape changes with the hitch.
	c.isReshaped = c.owner.kind == actorKindTrailer
	c.wheels = nil
	for range plan.settings.wheels {
		c.wheels = append(c.wheels, wheel{surface: plan.defaultSurface, gripKey: unknownGrip, state: defaultTyreState()})
	}
}

func (c *chassis) noteShape(recipe *shapeRecipe) {
	c.shape = recipe
	c.outline = outlineOf(recipe)
	c.hasBed = len(partsOf(recipe)) >= bedParts
}

// firstShape shares the newest actor's collider if that is the same, which keeps a fleet's in the processor's cache.
func (c *chassis) firstShape() (*shape, error) {
	w := c.world
	if count := len(w.actors); count > 0 {
		if other := w.actors[count-1]; other.tuning == c.owner.tuning && other.chassis.body != nil && !other.chassis.isReshaped {
			return other.chassis.body.shape.retain(), nil
		}
	}
	return w.buildShape(c.shape)
}

// build makes the body and its constraint. With noBody it takes the next free id.
func (c *chassis) build(id int) error {
	w := c.world
	s, err := c.firstShape()
	if err != nil {
		return err
	}
	defer w.release(s)
	var b *body
	if id == noBody {
		b, err = w.addBody(c.plan.recipe, s, true)
	} else {
		b, err = w.addSavedBody(id, c.plan.recipe, s, true)
	}
	if err != nil {
		return err
	}
	c.body = b
	if err := c.addWheels(); err != nil {
		c.body = nil
		return either(err, w.destroy(b))
	}
	b.owner = c.owner
	if c.plan.collider == nil {
		return nil
	}
	if err := c.reshape(c.plan.collider); err != nil {
		return either(err, c.unbuild())
	}
	return nil
}

// addWheels makes the constraint.
func (c *chassis) addWheels() error {
	c.startContacts(c.body)
	native, err := c.world.engine.addVehicle(c.body.id, &c.plan.settings)
	if err != nil {
		return err
	}
	c.native = native
	c.joint = c.world.addJoint(jointKindWheels, c.owner, native)
	c.isEnabled = true
	c.setCasting(false)
	for i := range c.wheels {
		c.writeCurves(i)
	}
	return nil
}

// unbuild undoes build.
func (c *chassis) unbuild() error {
	b := c.body
	if b == nil {
		return nil
	}
	var err error
	if c.ahead != nil {
		err = c.owner.trailer.unlink()
	}
	if c.behind != nil {
		err = either(err, c.behind.owner.trailer.unlink())
	}
	c.world.removeJoint(c.joint)
	c.owner.lastTag = b.tag
	c.body = nil
	return either(err, c.world.destroy(b))
}

// head is the first of the train that it is hitched into, which may be itself.
func (c *chassis) head() *chassis {
	first := c
	for first.ahead != nil {
		first = first.ahead
	}
	return first
}

// reshape swaps the collider, and keeps the mass and inertia.
func (c *chassis) reshape(recipe *shapeRecipe) error {
	w := c.world
	s, err := w.buildShape(recipe)
	if err != nil {
		return err
	}
	w.engine.readBody(c.body.id, &w.motion, &w.other)
	w.swapShape(c.body, s)
	w.engine.setPosition(c.body.id, &w.motion.pose.Position)
	c.native.followShape()
	w.release(c.body.shape)
	c.body.shape = s
	c.noteShape(recipe)
	c.isReshaped = true
	return w.refitJoints(c.body)
}

// setCasting has the wheels cast in every step if isForced. If not, they are cast every castInterval steps,
// and never while asleep: removing the ground wakes the chassis instead.
func (c *chassis) setCasting(isForced bool) {
	if isForced {
		c.setEnabled(true)
		c.native.setCastIntervals(1, 1)
	} else {
		c.native.setCastIntervals(c.plan.castInterval, 0)
	}
}

// read returns the body as it is now. The next call overwrites the result.
func (c *chassis) read() *motion {
	c.native.read(&c.now)
	toMap(&c.now.pose.Position, &c.world.origin)
	return &c.now
}

// sense reads the body and its wheels. What it reads is also where the next drawn blend starts.
func (c *chassis) sense() {
	if c.isLight() {
		c.senseLight()
		return
	}
	c.native.sense(&c.sensed, c.wheels)
	toMap(&c.sensed.pose.Position, &c.world.origin)
	c.groundedCount = 0
	for i := range c.wheels {
		wheel := &c.wheels[i]
		wheel.previousSpin = wheel.state.Spin
		// Jolt's own contact decides. A ray of ours would disagree at full droop, and flicker.
		if wheel.groundID != noBody {
			toMap(&wheel.contact, &c.world.steppedOrigin)
			c.groundedCount++
		}
	}
}

// findContact is where a wheel was last sensed to touch. In the air it is the bottom of the tyre.
func (c *chassis) findContact(index int, out *Vec3) {
	wheel := &c.wheels[index]
	if wheel.groundID != noBody {
		*out = wheel.contact
		return
	}
	*out = c.plan.settings.wheels[index].mount
	out.Y = out.Y - wheel.suspension - c.plan.settings.wheelRadius
	transform(&c.sensed.pose, out, out)
}

// turnWheels moves the drawn angles on by one step.
func (c *chassis) turnWheels(s *frame) {
	const turn = 2 * math.Pi
	for i := range c.wheels {
		wheel := &c.wheels[i]
		wheel.previousSpin = wheel.state.Spin - float64(math.Floor(wheel.state.Spin/turn)*turn)
		wheel.state.Spin = wheel.previousSpin + float64(wheel.spinRate*s.dt)
	}
}

func (c *chassis) beginStep() {
	if c.light != nil {
		c.stepLight()
	}
	if !c.isEnabled && !c.isLight() && c.native.isAwake() {
		c.setEnabled(true)
	}
}

// isStanding reports whether most of its wheels are down, as they must be to park.
func (c *chassis) isStanding() bool { return 2*c.groundedCount > len(c.wheels) }

// moveTo moves the body alone, and starts the drawn blend there.
func (c *chassis) moveTo(position *Vec3) {
	// Its springs follow only in Jolt's step.
	c.setEnabled(true)
	c.world.engine.setPosition(c.body.id, c.world.toLocal(position))
	c.sense()
}

// moveBy moves it and all that it tows and carries, but for one that would go out of reach.
func (c *chassis) moveBy(by Vec3) {
	if by.size() > wakeMargin {
		c.slideCargo(by)
	}
	for link := c; link != nil; link = link.behind {
		position := &link.read().pose.Position
		position.addScaled(&by, 1)
		if c.world.isInReach(position) {
			link.moveTo(position)
		}
	}
}

// hold hangs it still and asleep at a height, with its trailers.
func (c *chassis) hold(y float64) error {
	var err error
	// After a teleport the trailer is elsewhere, and must not be lifted or sunk along.
	for link := c.behind; link != nil; link = link.behind {
		if link.owner.trailer.isTorn() {
			err = link.owner.trailer.detach()
			break
		}
	}
	c.moveBy(Vec3{0, y - c.read().pose.Position.Y, 0})
	c.sleep()
	return err
}

// place puts it somewhere within reach, still and awake.
func (c *chassis) place(pose *Pose) {
	w := c.world
	w.wakeTouching(c.body.id)
	c.placeStrapped(&Pose{pose.Position, pose.Rotation.normalized()})
	w.engine.teleport(c.body.id, &Pose{*w.toLocal(&pose.Position), pose.Rotation.normalized()})
	c.native.stopTurning()
	if c.isLight() {
		c.stopLight()
	}
	c.sense()
}

// push changes the velocity by the accelerations that the components have added up.
func (c *chassis) push(s *frame) {
	if !s.isPinned && s.lift == 0 && s.slowing == 0 && s.downforce == 0 {
		return
	}
	kept := 0.0
	if !s.isPinned && s.speed != 0 {
		kept = max(0, min(1-s.slowing*s.dt/s.speed, 1))
	}
	old, platform, pushed := &c.sensed.velocity, &c.platformVelocity, &c.world.other
	pushed.X = platform.X + float64((old.X-platform.X)*kept)
	// The pin leaves the vertical speed alone. Holding that too would sink the springs a little in each step.
	pushed.Y = old.Y + float64(s.lift*s.dt)
	pushed.Z = platform.Z + float64((old.Z-platform.Z)*kept)
	if s.downforce != 0 {
		q, change := &c.sensed.pose.Rotation, float64(s.downforce*s.dt)
		pushed.X -= float64(2 * (float64(q.X*q.Y) - float64(q.W*q.Z)) * change)
		pushed.Y -= float64((1 - float64(2*(float64(q.X*q.X)+float64(q.Z*q.Z)))) * change)
		pushed.Z -= float64(2 * (float64(q.Y*q.Z) + float64(q.W*q.X)) * change)
	}
	c.world.engine.setVelocity(c.body.id, pushed)
}
