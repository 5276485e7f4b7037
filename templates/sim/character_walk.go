package sim

// footing is what a character's foot found.
type footing struct {
	// hit is the nearest ground that it can stand on, or nil. normal is that ground's own, and gap is how far below the feet.
	hit    *shapeHit
	normal Vec3
	gap    float64
	// steep is the nearest ground that is too steep, or nil.
	steep *shapeHit
}

func (c *character) footRadius() float64 {
	return min(float64(c.config.Radius*footShare), float64(c.config.Height/4))
}

// findFace puts the normal of the face at a hit in the frame's hit. On the edge of a step, the foot's own
// normal is steep, though the step is level. So a ray looks just past the edge.
func (c *character) findFace(hit *shapeHit, least float64) *Vec3 {
	w := c.world
	face := &w.frame.hit
	w.point = hit.point
	w.point.addScaled(&hit.normal, -footSkin)
	w.point.Y = hit.point.Y + c.config.StepHeight
	w.other = Vec3{0, -c.config.StepHeight - 2*footSkin, 0}
	isFound := hit.normal.Y < 1-motorTolerance && w.engine.castRay(&w.point, &w.other, c.body.id, face)
	if !isFound || face.body != hit.body || face.fraction == 0 || face.normal.Y < least {
		face.normal = hit.normal
	}
	return &face.normal
}

// feel casts the foot down from the body's centre, to a depth below the feet.
func (c *character) feel(center *Pose, depth float64) *footing {
	w, o := c.world, c.config
	g := &w.gameplay
	f, toFeet, least := &g.footing, o.middle()-c.footRadius(), cos(o.MaxSlope)
	f.hit = nil
	f.steep = nil
	g.velocity = Vec3{0, -toFeet - depth, 0}
	g.hits.count = 0
	w.engine.bodyEngine().castShape(c.foot.native, center, &g.velocity, &g.hits)
	highest := center.Position.Y - o.middle() + o.StepHeight + footSkin
	for i := range g.hits.count {
		hit := g.hits.all[i]
		if hit.body == c.body.id || !hit.isBefore(f.hit) || hit.point.Y > highest && hit.fraction > 0 || w.passes(c.body, hit.body) {
			continue
		}
		if normal := c.findFace(hit, least); normal.Y >= least {
			f.hit = hit
			f.normal = *normal
			f.gap = float64(hit.fraction*(toFeet+depth)) - toFeet
		} else if hit.isBefore(f.steep) {
			f.steep = hit
		}
	}
	return f
}

// findCarry gives the velocity of the ground under it. Taken half a step ahead, it keeps to its circle on a turntable.
// It leaves the velocity of that body's centre of mass in the scratch's motion.
func (c *character) findCarry(center *Pose, ground *shapeHit, out *Vec3) {
	w := c.world
	w.point = Vec3{center.Position.X, ground.point.Y, center.Position.Z}
	w.engine.readPointVelocity(ground.body, &w.point, out)
	travel := &w.gameplay.motion
	w.engine.readBody(ground.body, travel, &w.gameplay.spin)
	w.point.addScaled(out, float64(w.config.FixedDt/2))
	w.point.addScaled(&travel.velocity, float64(-w.config.FixedDt/2))
	if w.point.size() < maxLocalPosition {
		w.engine.readPointVelocity(ground.body, &w.point, out)
	}
}

// walk comes before each step.
func (c *character) walk() {
	w, o, s := c.world, c.config, &c.state
	g, dt := &w.gameplay, w.config.FixedDt
	w.engine.readBody(c.body.id, &w.motion, &g.spin)
	center, v, carry := &w.motion.pose, &w.motion.velocity, &g.carry
	if isInReach := center.Position.size() < maxLocalPosition; !isInReach {
		return
	}
	wasStanding := s.Ground != noBody
	if wasStanding && v.Y > s.Rise+launchSpeed {
		wasStanding = false
	}
	depth := footSkin + max(0, float64((s.Carry.Y-v.Y)*dt))
	if wasStanding {
		depth += o.StepHeight
	}
	f := c.feel(center, depth)
	if f.hit != nil {
		c.findCarry(center, f.hit, carry)
		// On the way up, only ground that is well above its feet catches it.
		if !wasStanding && v.Y > carry.Y && f.gap > -o.StepHeight/2 {
			f.hit = nil
		}
	}
	if f.hit == nil {
		if wasStanding {
			// The speed at which it climbed is no jump.
			v.Y = min(v.Y, s.Carry.Y)
		}
		s.Ground = noBody
		c.accelerate(v, f.steep, o.AirAcceleration)
	} else {
		toMap(&f.hit.point, &w.origin)
		ground := w.pieceAt(f.hit.body, &f.hit.point)
		if ground == s.Ground {
			v.addScaled(carry, 1)
			v.addScaled(&s.Carry, -1)
			c.catchUp(&center.Position, &g.motion.velocity)
		}
		s.Travel = g.motion.velocity
		s.Ground = ground
		s.Carry = *carry
		if f.steep != nil && !f.steep.isBefore(f.hit) {
			f.steep = nil
		}
		c.accelerate(v, f.steep, o.Acceleration)
		c.stand(v, f, wasStanding)
	}
	v.limit(maxBodySpeed)
	g.spin = Vec3{}
	w.engine.bodyEngine().setMotion(c.body.id, v, &g.spin)
	if s.WishX != 0 || s.WishZ != 0 {
		most := float64(o.TurnRate * dt)
		s.Yaw += max(-most, min(wrapAngle(atan2(s.WishX, s.WishZ)-s.Yaw), most))
	}
	s.Yaw = wrapAngle(s.Yaw)
}

// catchUp is for a dynamic body under it, whose velocity changed within the last step, after its own had been set.
func (c *character) catchUp(position, travel *Vec3) {
	w, s := c.world, &c.state
	if ground := w.bodies.get(s.Ground); ground == nil || !ground.isDynamic() {
		return
	}
	lag := &w.point
	*lag = Vec3{travel.X - s.Travel.X, 0, travel.Z - s.Travel.Z}
	// Each part of a step moves the ground at the speed that it has reached.
	lag.scale(w.config.FixedDt * float64(w.collisionSteps+1) / float64(2*w.collisionSteps))
	lag.limit(footSkin)
	lag.addScaled(position, 1)
	w.engine.setPosition(c.body.id, lag)
}

// accelerate takes its level velocity toward what it is asked for, but not up ground that is too steep.
func (c *character) accelerate(v *Vec3, steep *shapeHit, acceleration float64) {
	w, s := c.world, &c.state
	change, away := &w.point, &w.other
	*change = Vec3{s.WishX, 0, s.WishZ}
	if steep != nil {
		*away = Vec3{steep.normal.X, 0, steep.normal.Z}
		if into := change.dot(*away); into < 0 {
			change.addScaled(away, -into/away.dot(*away))
		}
	}
	change.X += s.Carry.X - v.X
	change.Z += s.Carry.Z - v.Z
	if steep != nil && s.Ground == noBody {
		// Nor does it hold itself back from sliding down.
		if into := change.dot(*away); into < 0 {
			change.addScaled(away, -into/away.dot(*away))
		}
	}
	change.limit(float64(acceleration * w.config.FixedDt))
	v.addScaled(change, 1)
}

// stand keeps its feet on the ground, or jumps.
func (c *character) stand(v *Vec3, f *footing, wasStanding bool) {
	w, o, s := c.world, c.config, &c.state
	g, dt := &w.gameplay, w.config.FixedDt
	slope := -(float64(f.normal.X*(v.X-s.Carry.X)) + float64(f.normal.Z*(v.Z-s.Carry.Z))) / f.normal.Y
	climb := max(-maxClimbSpeed, min(float64(-f.gap*min(climbGain, 1/dt)), maxClimbSpeed))
	if !wasStanding && f.gap > 0 {
		climb = -f.gap / dt
	}
	v.Y = s.Carry.Y + slope + climb
	s.Rise = v.Y

	gravity := &g.carry
	*gravity = Vec3{0, -standardGravity, 0}
	if w.config.Gravity != nil {
		*gravity = *w.config.Gravity
	}
	if ground := w.bodies.get(s.Ground); ground != nil && !ground.isStatic() {
		w.engine.readBody(ground.id, &g.motion, &g.spin)
		s.Yaw += float64(g.spin.Y * dt)
		if ground.mass() >= o.Mass*lightGroundShare {
			w.push(ground, gravity, &f.hit.point, float64(o.Mass*dt))
		}
	}
	if s.Jumps {
		v.Y = s.Carry.Y + max(slope, 0) + o.JumpSpeed
		s.Ground = noBody
		return
	}
	// Jolt adds gravity in the step.
	v.addScaled(gravity, -dt)
}
