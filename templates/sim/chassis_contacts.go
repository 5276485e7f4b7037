package sim

import "math"

// How a chassis and its wheels meet the ground follows from its pose, its velocity and its state.

// contactMode is what Jolt was last given.
type contactMode struct {
	isSwept bool
	// up is what the wheels measure a slope from, in whole steps of 1 / aimSteps.
	up Vec3
	// isUpright is whether that is straight up.
	isUpright bool
	// isAtRest is whether the tyres have the curves for standing.
	isAtRest bool
}

// startContacts is for a new body, which the world has settled as a prop.
func (c *chassis) startContacts(b *body) {
	w := c.world
	c.plan.settings.layer = w.wheelLayer(b.recipe.Mass)
	w.setLayer(b, LayerMoving)
	w.setSwept(b, false)
	c.mode = contactMode{up: Vec3{0, aimSteps, 0}, isUpright: true}
	if b.group() != 0 {
		w.sortBody(b)
	}
}

// updateContacts comes after all that may move the body or enable its wheels, such as the game's callback.
func (c *chassis) updateContacts() {
	if (c.isEnabled || c.mode.isSwept) && !c.isLight() {
		c.native.read(&c.world.motion)
		c.fitContacts(&c.world.motion)
		if c.world.collisionSteps > 1 {
			c.fitTyres()
		}
	}
}

// fitTyres is for a step of several passes. The first stops a parked chassis, and the others would find it without side grip.
func (c *chassis) fitTyres() {
	v, t := c.owner.vehicle, c.owner.trailer
	if isAtRest := v != nil && v.state.RestTime > 0 || t != nil && t.state.RestTime > 0; isAtRest != c.mode.isAtRest {
		c.mode.isAtRest = isAtRest
		for i := range c.wheels {
			c.writeCurves(i)
		}
	}
}

func (c *chassis) fitContacts(now *motion) {
	w := c.world
	q, v, up := &now.pose.Rotation, &now.velocity, &w.other
	up.X = float64(2 * (float64(q.X*q.Y) - float64(q.W*q.Z)))
	up.Y = 1 - float64(2*(float64(q.X*q.X)+float64(q.Z*q.Z)))
	up.Z = float64(2 * (float64(q.Y*q.Z) + float64(q.W*q.X)))

	// Deep in a mesh, a chassis catches on the triangles. Sweeping prevents that, but costs a fifth of a step.
	scale := w.config.FixedDt * max(1, sweepWheelRadius/c.sharedPlan().settings.wheelRadius) / float64(w.collisionSteps)
	rise := float64(v.X*up.X) + float64(v.Y*up.Y) + float64(v.Z*up.Z)
	speed := math.Sqrt(float64(v.X*v.X) + float64(v.Y*v.Y) + float64(v.Z*v.Z))
	// Cargo is swept, and would hit the walls of a bed that has already moved on, unless that is swept too.
	c.setSwept(c.hasBed || math.Abs(rise)*scale > sweepRise || -v.Y*scale > sweepFall || speed*scale > sweepTravel)

	// Wheels ignore what is too steep for their up, or they would take walls for ground. In a loop, that up has to lean too.
	if up.Y > uprightCosine {
		if c.mode.isUpright {
			return
		}
		*up = Vec3{0, 1, 0}
	}
	up.X = math.Floor(float64(up.X*aimSteps) + 0.5)
	up.Y = math.Floor(float64(up.Y*aimSteps) + 0.5)
	up.Z = math.Floor(float64(up.Z*aimSteps) + 0.5)
	if *up != c.mode.up {
		c.mode.up = *up
		c.mode.isUpright = up.X == 0 && up.Y == aimSteps && up.Z == 0
		*up = up.times(1 / math.Sqrt(up.dot(*up)))
		c.native.aimWheels(up)
	}
}

func (c *chassis) setSwept(isSwept bool) {
	if isSwept != c.mode.isSwept {
		c.mode.isSwept = isSwept
		c.world.setSwept(c.body, isSwept)
	}
}

// forgetOldContacts has Jolt find the contacts of each reshaped chassis afresh, since those in its cache may be of
// another shape. Doing so in every step makes a restored world step like the one that was saved.
func (w *world) forgetOldContacts() {
	isKnownBusy := false
	for _, a := range w.actors {
		if !a.chassis.isReshaped {
			continue
		}
		// Jolt skips a step in which nothing is awake, and would leave the mark up for a restore to trip over.
		if isKnownBusy = isKnownBusy || w.isBusy(); !isKnownBusy {
			return
		}
		w.engine.invalidateContacts(a.chassis.body.id)
	}
}

func (w *world) isBusy() bool {
	for _, a := range w.actors {
		if a.chassis.isEnabled {
			return true
		}
	}
	w.awake.ids = w.awake.ids[:0]
	w.engine.findAwake(&w.awake)
	return len(w.awake.ids) > 0
}
