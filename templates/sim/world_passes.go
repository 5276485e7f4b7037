package sim

import "math"

// A small body can pass through a thin trigger within one step. So the line that its middle takes is tested too, and it
// counts as inside for that step.

// fastBody is where a body was before the step, measured from the origin, and the way that it then went.
type fastBody struct {
	id        int
	from, way Vec3
	// length is at least that of way.
	length float64
}

// noteFastBodies lists the bodies that are about to move by more than half their thickness.
func (w *world) noteFastBodies() {
	e, dt := &w.events, w.config.FixedDt
	if e.fastCount = 0; len(e.triggers) == 0 {
		return
	}
	w.awake.ids = w.awake.ids[:0]
	w.engine.findAwake(&w.awake)
	for _, id := range w.awake.ids {
		b := w.bodies.get(id)
		if b == nil || !b.isDynamic() || b.character != nil || !isMovingLayer(b.given.layer) {
			continue
		}
		if b.owner != nil && b.owner.chassis.plan.settings.wheelRadius > smallWheelRadius {
			continue
		}
		w.engine.readBody(b.id, &w.motion, &w.other)
		v := &w.motion.velocity
		way := float64(math.Sqrt(float64(v.X*v.X)+float64(v.Y*v.Y)+float64(v.Z*v.Z)) * dt)
		if way < b.innerRadius {
			continue
		}
		if e.fastCount == len(e.fast) {
			e.fast = append(e.fast, fastBody{})
		}
		e.fast[e.fastCount].id = b.id
		e.fast[e.fastCount].from = w.motion.pose.Position
		e.fastCount++
	}
}

// findPassed adds the triggers that the fast bodies' lines entered.
func (w *world) findPassed() {
	e, pose := &w.events, &w.motion.pose
	for i := range e.fastCount {
		b := &e.fast[i]
		w.engine.readBody(b.id, &w.motion, &w.other)
		b.way = pose.Position
		b.way.addScaled(&b.from, -1)
		b.length = math.Abs(b.way.X) + math.Abs(b.way.Y) + math.Abs(b.way.Z)
	}
	start, along := &w.gameplay.velocity, &w.gameplay.spin
	for _, trigger := range e.triggers {
		w.engine.readBody(trigger.id, &w.motion, &w.other)
		for i := range e.fastCount {
			b := &e.fast[i]
			start.X = b.from.X - pose.Position.X
			start.Y = b.from.Y - pose.Position.Y
			start.Z = b.from.Z - pose.Position.Z
			if max(math.Abs(start.X), math.Abs(start.Y), math.Abs(start.Z)) > trigger.outerRadius+b.length {
				continue
			}
			*along = b.way
			unrotate(&pose.Rotation, start)
			unrotate(&pose.Rotation, along)
			if fraction := w.engine.castRayAt(trigger.shape.native, start, along); fraction > 0 && fraction < 1 {
				e.addOverlap(trigger.id, b.id)
			}
		}
	}
}
