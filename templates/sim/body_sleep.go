package sim

import "slices"

// Jolt wakes nothing when a body goes, and knows nothing of terrain that is not streamed in. So the kit wakes what
// loses its support, and holds a prop asleep where its chunk is missing.

// moveCorner keeps a corner of a box within Jolt's reach.
func moveCorner(corner *Vec3, by float64) {
	corner.X = max(-maxLocalPosition, min(corner.X+by, maxLocalPosition))
	corner.Y = max(-maxLocalPosition, min(corner.Y+by, maxLocalPosition))
	corner.Z = max(-maxLocalPosition, min(corner.Z+by, maxLocalPosition))
}

// findNear lists the moving bodies that may touch a body, in id order. With isColumn, any height above it will do.
func (w *world) findNear(id int, isColumn bool) []int {
	box := &bounds{}
	if b := w.bodies.get(id); b != nil && b.fixture != nil {
		// Jolt may hold a fixed box joined to others.
		box.low = b.fixture.low.minus(w.origin)
		box.high = b.fixture.high.minus(w.origin)
	} else {
		w.engine.readBounds(id, box)
	}
	moveCorner(&box.low, -wakeMargin)
	moveCorner(&box.high, wakeMargin)
	if isColumn {
		box.high.Y = maxLocalPosition
	}
	found := &idList{}
	w.engine.findMoving(box, found)
	slices.SortStableFunc(found.ids, func(a, b int) int { return a - b })
	return slices.Clone(found.ids)
}

// wakeAround is for a body that is about to go. The rest of a stack wakes by contact.
func (w *world) wakeAround(id int) {
	w.unseat(id, true)
	w.wakeTouching(id)
}

func (w *world) wakeTouching(id int) {
	if b := w.bodies.get(id); b != nil && b.recipe.IsTrigger {
		return
	}
	for _, other := range w.findNear(id, false) {
		switch b := w.bodies.get(other); {
		case other == id:
		case b == nil || b.owner == nil:
			w.engine.setAwake(other, true)
		case !b.owner.isHeld():
			b.owner.chassis.wake()
		}
	}
}

// wakeOver wakes what is parked with a tyre in a body that has come or moved. Wheels that sleep do not look for ground.
// isSensed is whether each chassis has been sensed since the last step.
func (w *world) wakeOver(b *body, isSensed bool) {
	box, isRead := &w.around, false
	for _, a := range w.actors {
		c := a.chassis
		if c.isEnabled || isSensed && c.sensed.isAwake || a.isHeld() {
			continue
		}
		if !isRead {
			isRead = true
			w.engine.readBounds(b.id, box)
			toMap(&box.low, &w.origin)
			toMap(&box.high, &w.origin)
		}
		for i := range c.wheels {
			at := &c.wheels[i].contact
			isBetween := at.X > box.low.X && at.X < box.high.X && at.Z > box.low.Z && at.Z < box.high.Z
			if isBetween && at.Y < box.high.Y-wakeDepth && c.hasTyreIn(i, b) && !c.native.isAwake() {
				c.wake()
				c.forgetPlanes()
			}
		}
	}
}

// hasTyreIn is false for a wheel whose ground has gone, since no snapshot holds where that touched.
func (c *chassis) hasTyreIn(index int, b *body) bool {
	w, at, height := c.world, &c.wheels[index].contact, c.plan.settings.wheelRadius
	c.readGrounds()
	if id := w.grounds[index]; id == b.id || w.bodies.get(id) == nil || !w.isInReach(at) {
		return false
	}
	from := w.toLocal(at)
	from.Y += height + wakeDepth
	w.other = Vec3{}
	w.other.Y = -height
	return w.engine.castRay(from, &w.other, c.body.id, &w.frame.hit) && w.frame.hit.body == b.id
}

func (w *world) hasProps() bool { return w.bodies.movingCount > len(w.actors) }

// releaseProps lets go of the props that are held over new ground.
func (w *world) releaseProps(ground *body) {
	if !ground.isStatic() || ground.recipe.IsTrigger || !w.hasProps() {
		return
	}
	for _, id := range w.findNear(ground.id, true) {
		if b := w.bodies.get(id); b != nil && b.isHeld {
			b.isHeld = false
			w.engine.setAwake(id, true)
		}
	}
}

// holdProps comes before a step. It puts to sleep each prop that would fall through a missing chunk, and looks
// after those that are thrown.
func (w *world) holdProps() {
	if !w.hasProps() {
		return
	}
	w.awake.ids = w.awake.ids[:0]
	w.engine.findAwake(&w.awake)
	for _, id := range w.awake.ids {
		b := w.bodies.get(id)
		if b == nil || b.owner != nil {
			continue
		}
		if b.recipe.Motion == motionTypeKinematic {
			w.wakeOver(b, true)
		}
		position, v := &w.readPose(id).Position, &w.motion.velocity
		isThrown := float64(v.X*v.X)+float64(v.Z*v.Z) > thrownSpeed*thrownSpeed
		b.isHeld = len(w.rings) > 0 && !w.isOverChunk(position) && !w.hasSupport(b)
		if b.isHeld {
			w.engine.setAwake(id, false)
		} else if isThrown && b.isDynamic() && b.character == nil {
			// The contacts that Jolt kept while it lay still may lean over the edge of a triangle, and would make it hop.
			w.engine.invalidateContacts(id)
		}
	}
}

// readPose gives any body's pose on the map. The next call overwrites the result.
func (w *world) readPose(id int) *Pose {
	w.engine.readBody(id, &w.motion, &w.other)
	toMap(&w.motion.pose.Position, &w.origin)
	if b := w.bodies.get(id); b != nil && b.recipe.Shade > 0 {
		b.lift(&w.motion.pose.Position, -1)
	}
	return &w.motion.pose
}

// isOverChunk counts a chunk that is retired, since it is still solid.
func (w *world) isOverChunk(position *Vec3) bool {
	for _, r := range w.rings {
		if r.get(r.columnOf(position), r.rowOf(position)) != nil {
			return true
		}
	}
	return false
}

// hasSupport looks down through a stack of props for something that does not fall: a floor, a vehicle,
// or a body that the game moves itself.
func (w *world) hasSupport(b *body) bool {
	for range tallestStack {
		if b == nil || b.isStatic() {
			return true
		}
		if b.owner != nil {
			return !b.owner.isHeld()
		}
		w.engine.readProperties(b.id, &w.properties)
		if !b.recipe.AllowSleeping || !w.properties.isDynamic() || w.properties.GravityFactor <= 0 {
			return true
		}
		position := &w.readPose(b.id).Position
		if !w.isInReach(position) {
			return false
		}
		w.other = Vec3{0, -maxLocalPosition, 0}
		if !w.engine.castRay(w.toLocal(position), &w.other, b.id, &w.frame.hit) {
			return false
		}
		b = w.bodies.get(w.frame.hit.body)
	}
	return false
}
