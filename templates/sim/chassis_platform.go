package sim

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
	if !c.sensed.isAwake || !c.isStanding() || c.isLight() {
		return false
	}
	id := c.commonGround()
	if ground := w.bodies.get(id); id == noBody || ground != nil && ground.isStatic() {
		return false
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
