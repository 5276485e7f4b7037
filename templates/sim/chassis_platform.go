package sim

import "math"

// A platform is a moving body that a chassis stands on, such as a ferry.

// commonGround is the body that all the wheels that are down stand on, or noBody.
func (c *chassis) commonGround() int {
	found := noBody
	for i := range c.wheels {
		if id := c.wheels[i].groundID; id != noBody {
			if found != noBody && found != id {
				return noBody
			}
			found = id
		}
	}
	return found
}

// sensePlatform finds how a platform moves under it, and reports whether one does.
func (c *chassis) sensePlatform() bool {
	w := c.world
	c.platformVelocity.X = 0
	c.platformVelocity.Z = 0
	c.platformSpin = 0
	if !c.sensed.isAwake || !c.isStanding() || c.isLight() {
		return false
	}
	id := c.commonGround()
	ground := w.bodies.get(id)
	if id == noBody || ground != nil && ground.isStatic() {
		return false
	}
	if ground != nil && c.owner.vehicle != nil && c.owner.vehicle.config.Layout != LayoutCar {
		w.engine.readBody(id, &w.gameplay.motion, &w.other)
		c.platformSpin = w.other.Y
	}
	// Unlike the body, the contacts are on the platform even just after a teleport.
	middle, count := &w.other, float64(c.groundedCount)
	*middle = Vec3{}
	for i := range c.wheels {
		if wheel := &c.wheels[i]; wheel.groundID != noBody {
			middle.X += wheel.contact.X / count
			middle.Y += wheel.contact.Y / count
			middle.Z += wheel.contact.Z / count
		}
	}
	if !w.isInReach(middle) {
		return false
	}
	v := &w.other
	w.engine.readPointVelocity(id, w.toLocal(middle), v)
	if float64(v.X*v.X)+float64(v.Z*v.Z) <= c.plan.sleepSpeed*c.plan.sleepSpeed {
		return false
	}
	c.platformVelocity.X = v.X
	c.platformVelocity.Z = v.Z
	return true
}

// keepBerth holds a parked chassis in its place on a platform. Jolt's brakes push only against the last step's slip,
// so tyres creep whenever the platform speeds up or turns. A real slide goes on.
func (c *chassis) keepBerth(isParked bool) {
	w, id := c.world, noBody
	if isParked && c.isStanding() && !c.isLight() {
		id = c.commonGround()
	}
	if ground := w.bodies.get(id); id == noBody || ground == nil || ground.isStatic() || w.isPulled(c.body) {
		if c.berth != nil {
			c.berth.Ground = noBody
		}
		return
	}
	if c.berth == nil {
		c.berth = &berth{Ground: noBody}
	}
	g := &w.gameplay
	deck, own, foot, gap, ahead := &g.motion.pose, &w.motion.pose, &g.center, &g.carry, &g.velocity
	w.engine.readBody(id, &g.motion, &w.other)
	w.engine.readBody(c.body.id, &w.motion, &g.spin)
	if !own.Position.isWithin(maxLocalPosition - 1) {
		return
	}
	c.findFoot(foot)
	// The rest is in its own frame.
	transform(deck, &c.berth.Foot, gap)
	gap.addScaled(&own.Position, -1)
	unrotate(&own.Rotation, gap)
	gap.addScaled(foot, -1)
	gap.Y = 0
	g.axes.Rotation = deck.Rotation
	transform(&g.axes, &c.berth.Heading, ahead)
	unrotate(&own.Rotation, ahead)
	// A turn counts as the way that it moves a wheel.
	way, creep := math.Sqrt(float64(gap.X*gap.X)+float64(gap.Z*gap.Z)), float64(berthCreep*w.config.FixedDt)
	mount := &c.plan.settings.wheels[0].mount
	swing := float64((math.Abs(ahead.X) - berthSlackTurn) * (math.Abs(mount.X-foot.X) + math.Abs(mount.Z-foot.Z)))
	switch {
	case id != c.berth.Ground || way > berthSlack+creep || swing > creep || math.Abs(ahead.X) > ahead.Z:
		c.berth.Ground = id
		transform(own, foot, &c.berth.Foot)
		c.berth.Foot.addScaled(&deck.Position, -1)
		unrotate(&deck.Rotation, &c.berth.Foot)
		g.axes.Rotation = own.Rotation
		*ahead = Vec3{0, 0, 1}
		transform(&g.axes, ahead, &c.berth.Heading)
		unrotate(&deck.Rotation, &c.berth.Heading)
	case way > berthSlack || swing > 0:
		transform(own, gap, &own.Position)
		half := max(-1, min(float64(ahead.X/2), 1))
		g.axes.Rotation = Quat{}
		g.axes.Rotation.Y = half
		g.axes.Rotation.W = math.Sqrt(1 - float64(half*half))
		compose(&own.Rotation, &g.axes.Rotation, &own.Rotation)
		w.engine.teleport(c.body.id, own)
		w.engine.bodyEngine().setMotion(c.body.id, &w.motion.velocity, &g.spin)
	}
}

// findFoot gives the middle of its tyres' lowest points, in its own frame.
func (c *chassis) findFoot(out *Vec3) {
	settings, count := &c.plan.settings, float64(len(c.wheels))
	*out = Vec3{}
	out.Y = -settings.wheelRadius
	for i := range c.wheels {
		mount := &settings.wheels[i].mount
		out.X += mount.X / count
		out.Y += (mount.Y - c.wheels[i].suspension) / count
		out.Z += mount.Z / count
	}
}
