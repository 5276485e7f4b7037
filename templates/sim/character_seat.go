package sim

import "slices"

// In a vehicle, a character's body meets nothing, sleeps, and is carried along.

// seat is the vehicle that it is in, or nil.
func (c *character) seat() *actor {
	if b := c.world.bodies.get(c.state.Seat); b != nil {
		return b.owner
	}
	return nil
}

// enter reports whether it got in. It must be on foot, and within reach.
func (c *character) enter(vehicle *actor) (bool, error) {
	w, id := c.world, vehicle.chassis.body.id
	if err := w.checkIdle("enter"); err != nil || c.seat() != nil {
		return false, err
	}
	reach, err := w.buildShape(&shapeRecipe{Capsule: &capsuleSize{0, c.config.Reach}})
	if err != nil {
		return false, err
	}
	defer w.release(reach)
	w.engine.readBody(c.body.id, &w.motion, &w.other)
	if w.motion.pose.Position.size() >= maxLocalPosition || !slices.Contains(w.overlapping(reach, &w.motion.pose, noBody), id) {
		return false, nil
	}
	if c.isWalledOff(vehicle.chassis) {
		return false, nil
	}
	c.state.Seat = id
	c.leaveGround()
	w.sortBody(c.body)
	w.wakeAround(c.body.id)
	c.ride()
	c.startBlend()
	return true, nil
}

// isWalledOff looks from its middle to the nearest point of the box around a vehicle.
func (c *character) isWalledOff(seat *chassis) bool {
	w, box := c.world, &seat.outline
	pose := seat.read().pose
	from := w.readPose(c.body.id).Position
	to := untransform(&pose, from)
	to.X = max(box.X-box.HX, min(to.X, box.X+box.HX))
	to.Y = max(box.Y-box.HY, min(to.Y, box.Y+box.HY))
	to.Z = max(box.Z-box.HZ, min(to.Z, box.Z+box.HZ))
	transform(&pose, &to, &to)
	return w.isBlocked(from, to)
}

// isBlocked reports whether something that cannot be pushed lies between two map points.
func (w *world) isBlocked(from, to Vec3) bool {
	way := to.minus(from)
	if way.size() < footSkin || !w.isInReach(&from) {
		return false
	}
	return w.castRayPast(&from, &way, way.size(), noBody, func(b *body) bool { return b.isDynamic() }) != nil
}

// ride comes before each step. If the vehicle has gone, it stands where that was.
func (c *character) ride() {
	w, seat := c.world, c.seat()
	if seat == nil {
		w.engine.readBody(c.body.id, &w.motion, &w.other)
		c.standAt(&w.motion.pose.Position, &Vec3{})
		return
	}
	pose := &seat.chassis.read().pose
	findHeading(&pose.Rotation, &w.other)
	findYaw(&w.other)
	c.state.Yaw = w.other.Y
	pose.Position.Y += c.middle
	if w.isInReach(&pose.Position) {
		w.engine.setPosition(c.body.id, w.toLocal(&pose.Position))
	}
	w.engine.setAwake(c.body.id, false)
}

// exit reports whether it got out. It tries the left, the right, the back, the front and the roof.
func (c *character) exit() (bool, error) {
	w, seat := c.world, c.seat()
	if err := w.checkIdle("exit"); err != nil || seat == nil {
		return false, err
	}
	from := *seat.chassis.read()
	at := c.chooseExit(&from.pose)
	if at != nil {
		c.state.Yaw = from.pose.Yaw()
		c.standAt(&at.Position, &from.velocity)
	}
	return at != nil, nil
}

// chooseExit prefers a place that it could walk to. It gives nil if there is no room at all.
func (c *character) chooseExit(from *Pose) *Pose {
	yaw := from.Yaw()
	ahead := Vec3{sin(yaw), 0, cos(yaw)}
	left, half := Vec3{ahead.Z, 0, -ahead.X}, c.config.Height-c.middle
	var first *Pose
	for _, way := range []Vec3{left, left.times(-1), ahead.times(-1), ahead, {Y: 1}} {
		// Low suits a low ceiling, and high suits rising ground or a small vehicle.
		for _, lift := range []float64{float64(half / 3), half, c.middle} {
			start := from.Position
			start.Y += lift
			at := c.findExit(start, way)
			if at != nil && way.Y == 0 && c.canWalkOut(from, at.Position.plus(c.world.origin)) {
				return at
			}
			if first == nil {
				first = at
			}
		}
	}
	return first
}

// canWalkOut reports whether a map point has ground under it, with no rail between that and the vehicle.
func (c *character) canWalkOut(from *Pose, to Vec3) bool {
	w, seat := c.world, c.seat()
	floor := from.Position.Y - seat.vehicle.config.RestHeight
	hit := w.castRay(&to, &Vec3{Y: -1}, to.Y-floor+maxExitDrop, c.state.Seat)
	// The top of a rail is no ground.
	if hit == nil || untransform(from, hit.point).Y+seat.vehicle.config.RestHeight > c.config.StepHeight {
		return false
	}
	knee := c.config.StepHeight + footSkin
	start, end := Vec3{from.Position.X, floor + knee, from.Position.Z}, Vec3{to.X, hit.point.Y + knee, to.Z}
	// Its far side must be clear too.
	way := end.minus(start)
	return !w.isBlocked(start, end.plus(way.times(c.config.Radius/max(way.size(), footSkin))))
}

// findExit goes one way from inside the vehicle to the first place that is clear of it. It gives nil if
// that place is taken, or behind a wall.
func (c *character) findExit(at, way Vec3) *Pose {
	w, seat := c.world, c.seat().chassis
	for gone := 0.0; gone < maxExitDistance && w.isInReach(&at); gone += exitStride {
		pose := &Pose{*w.toLocal(&at), Quat{W: 1}}
		// Over an open bed or behind a cab, it may touch nothing and still be aboard.
		isInside, isTaken := way.Y == 0 && seat.covers(seat.read(), &at, c.config.Radius), false
		for _, id := range w.overlapping(c.body.shape, pose, c.body.id) {
			b := w.bodies.get(id)
			switch {
			case id == c.state.Seat:
				isInside = true
			case w.passes(c.body, id):
			case b == nil || !b.isDynamic():
				return nil
			default:
				isTaken = true
			}
		}
		if !isInside && isTaken {
			return nil
		}
		if !isInside {
			return pose
		}
		at.addScaled(&way, exitStride)
	}
	return nil
}
