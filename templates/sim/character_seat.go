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
	c.state.Seat = id
	c.leaveGround()
	w.sortBody(c.body)
	w.wakeAround(c.body.id)
	c.ride()
	c.startBlend()
	return true, nil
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
	yaw := from.pose.Yaw()
	ahead := Vec3{sin(yaw), 0, cos(yaw)}
	left, half := Vec3{ahead.Z, 0, -ahead.X}, c.config.Height-c.middle
	for _, way := range []Vec3{left, left.times(-1), ahead.times(-1), ahead, {Y: 1}} {
		// Low suits a low ceiling, and high suits rising ground.
		for _, lift := range []float64{float64(half / 3), half} {
			start := from.pose.Position
			start.Y += lift
			if at := c.findExit(start, way); at != nil {
				c.state.Yaw = yaw
				c.standAt(&at.Position, &from.velocity)
				return true, nil
			}
		}
	}
	return false, nil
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
