package sim

import (
	"math"
	"slices"
)

// Cargo is any loose body. Nothing ties it to what carries it, so the kit goes by where it lies.

// isLoaded reports whether something loose lies within the box around a shaped collider.
func (c *chassis) isLoaded() bool {
	w := c.world
	if c.plan.collider == nil {
		return false
	}
	w.engine.readBounds(c.body.id, &w.around)
	moveCorner(&w.around.low, 0)
	moveCorner(&w.around.high, 0)
	w.awake.ids = w.awake.ids[:0]
	w.engine.findMoving(&w.around, &w.awake)
	for _, id := range w.awake.ids {
		if b := w.bodies.get(id); b != nil && b.owner == nil && b.isDynamic() {
			return true
		}
	}
	return false
}

// covers reports whether a point is within a margin of its outline, seen from above. It leaves the point, in its own
// frame, in the world's other.
func (c *chassis) covers(now *motion, point *Vec3, margin float64) bool {
	local, box := &c.world.other, &c.outline
	local.X = point.X - now.pose.Position.X
	local.Y = point.Y - now.pose.Position.Y
	local.Z = point.Z - now.pose.Position.Z
	unrotate(&now.pose.Rotation, local)
	return math.Abs(local.X-box.X) < box.HX+margin && math.Abs(local.Z-box.Z) < box.HZ+margin
}

// carries reports whether a prop is over its floor, and moves along with it.
func (c *chassis) carries(prop *motion) bool {
	own, v := &c.now.velocity, &prop.velocity
	if math.Abs(v.X-own.X)+math.Abs(v.Z-own.Z) > maxCargoSlip || !c.covers(&c.now, &prop.pose.Position, 0) {
		return false
	}
	height := c.world.other.Y - c.outline.Y
	return height > -c.outline.HY && height < c.outline.HY+maxCargoHeight
}

// shelterCargo gives cargo the damping of what carries it. A prop's own would be a drag in step with its mass, which
// holds a loaded lorry far under its top speed, and pulls the load off the back in a jump.
func (w *world) shelterCargo() {
	w.carriers = w.carriers[:0]
	if !w.hasProps() {
		return
	}
	for _, a := range w.actors {
		if a.trailer != nil || a.chassis.plan.collider != nil {
			w.noteCarrier(a)
		}
	}
	// A plain box carries only what is strapped to it.
	for _, j := range w.gameplay.joints {
		if j.b.isProp() && j.a.owner != nil {
			w.noteCarrier(j.a.owner)
		} else if j.a.isProp() && j.b.owner != nil {
			w.noteCarrier(j.b.owner)
		}
	}
	if len(w.carriers) == 0 {
		return
	}
	w.awake.ids = w.awake.ids[:0]
	w.engine.findAwake(&w.awake)
	for _, id := range w.awake.ids {
		if b := w.bodies.get(id); b != nil && b.isProp() {
			w.shelter(b)
		}
	}
}

func (w *world) noteCarrier(a *actor) {
	if c := a.chassis; c.native.isAwake() {
		if v := &c.read().velocity; math.Abs(v.X)+math.Abs(v.Z) > maxCargoSlip {
			w.carriers = append(w.carriers, c)
		}
	}
}

func (w *world) shelter(b *body) {
	w.readPose(b.id)
	for _, c := range w.carriers {
		if !c.carries(&w.motion) {
			continue
		}
		w.engine.readProperties(b.id, &w.properties)
		if spared := float64((w.properties.LinearDamping - c.plan.recipe.LinearDamping) * w.config.FixedDt); spared > 0 {
			v, own := &w.motion.velocity, &c.now.velocity
			v.X += float64(own.X * spared)
			v.Z += float64(own.Z * spared)
			w.engine.setVelocity(b.id, v)
		}
		return
	}
}

// placeStrapped comes before it is put at a pose. Left behind, they would fling it through their joints.
func (c *chassis) placeStrapped(to *Pose) {
	w, from := c.world, c.read().pose
	from.Rotation = from.Rotation.normalized()
	turn := to.Rotation.turned(from.Rotation.inverse())
	for _, b := range w.findStrapped(c.body) {
		pose := *w.readPose(b.id)
		local := untransform(&from, pose.Position)
		transform(to, &local, &pose.Position)
		if w.isInReach(&pose.Position) {
			w.wakeTouching(b.id)
			w.engine.teleport(b.id, &Pose{*w.toLocal(&pose.Position), turn.turned(pose.Rotation).normalized()})
		}
	}
}

// slideCargo comes before it and its trailers are moved, which would push their walls through the load.
func (c *chassis) slideCargo(by Vec3) {
	w := c.world
	var cargo []*body
	for link := c; link != nil; link = link.behind {
		cargo = append(cargo, w.findStrapped(link.body)...)
	}
	for _, b := range w.bodies.slots {
		if b == nil || b.owner != nil || !b.isDynamic() {
			continue
		}
		position, isAboard := w.readPose(b.id).Position, slices.Contains(cargo, b)
		for link := c; link != nil && !isAboard; link = link.behind {
			isAboard = link.isUnder(&position)
		}
		if position.addScaled(&by, 1); isAboard && w.isInReach(&position) {
			w.slide(b, w.toLocal(&position))
		}
	}
}

// isUnder reports whether a part of its collider is under a point.
func (c *chassis) isUnder(point *Vec3) bool {
	if !c.covers(c.read(), point, 0) {
		return false
	}
	for _, box := range partsOf(c.shape) {
		at := c.world.other.minus(Vec3{box.X, box.Y + box.HY, box.Z})
		if math.Abs(at.X) < box.HX && math.Abs(at.Z) < box.HZ && at.Y > 0 && at.Y < maxCargoHeight {
			return true
		}
	}
	return false
}
