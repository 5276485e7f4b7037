package sim

import "math"

// Nothing here passes a fraction to a function or a literal, which would be garbage in JS.

// footing is what a character's foot found.
type footing struct {
	// depth is how far below the feet it looks.
	depth float64
	// hit is the nearest ground that it can stand on, or nil. normal is that ground's own, and gap is how far below the feet.
	hit    *shapeHit
	normal Vec3
	gap    float64
	// steep is the nearest ground that is too steep, or nil.
	steep *shapeHit
}

// findFace puts the normal of the face at a hit in the frame's hit. On the edge of a step, the foot's own
// normal is steep, though the step is level. So a ray looks just past the edge.
func (c *character) findFace(hit *shapeHit) *Vec3 {
	w := c.world
	face := &w.frame.hit
	w.point = hit.point
	w.point.X -= float64(hit.normal.X * footSkin)
	w.point.Z -= float64(hit.normal.Z * footSkin)
	w.point.Y = hit.point.Y + c.config.StepHeight
	w.other.X = 0
	w.other.Y = -c.config.StepHeight - 2*footSkin
	w.other.Z = 0
	isFound := hit.normal.Y < 1-motorTolerance && w.engine.castRay(&w.point, &w.other, c.body.id, face)
	if !isFound || face.body != hit.body || face.fraction == 0 || face.normal.Y < c.leastUp {
		face.normal = hit.normal
	}
	return &face.normal
}

// feel casts the foot down from the body's centre, to the footing's depth.
func (c *character) feel(center *Pose) *footing {
	w, o := c.world, c.config
	g := &w.gameplay
	f, toFeet, depth := &g.footing, c.toFeet, g.footing.depth
	f.hit = nil
	f.steep = nil
	g.velocity = Vec3{}
	g.velocity.Y = -toFeet - depth
	g.hits.count = 0
	w.engine.bodyEngine().castShape(c.foot.native, center, &g.velocity, &g.hits)
	highest := center.Position.Y - c.middle + o.StepHeight + footSkin
	for i := range g.hits.count {
		hit := g.hits.all[i]
		if hit.body == c.body.id || !hit.isBefore(f.hit) || hit.point.Y > highest && hit.fraction > 0 || w.passes(c.body, hit.body) {
			continue
		}
		if normal := c.findFace(hit); normal.Y >= c.leastUp {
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
	w.point = center.Position
	w.point.Y = ground.point.Y
	w.engine.readPointVelocity(ground.body, &w.point, out)
	travel := &w.gameplay.motion
	w.engine.readBody(ground.body, travel, &w.gameplay.spin)
	half := float64(w.config.FixedDt / 2)
	w.point.X += float64((out.X - travel.velocity.X) * half)
	w.point.Y += float64((out.Y - travel.velocity.Y) * half)
	w.point.Z += float64((out.Z - travel.velocity.Z) * half)
	if w.point.isWithin(maxLocalPosition) {
		w.engine.readPointVelocity(ground.body, &w.point, out)
	}
}

// walk comes before each step.
func (c *character) walk() {
	w, o, s := c.world, c.config, &c.state
	g, dt := &w.gameplay, w.config.FixedDt
	w.engine.readBody(c.body.id, &w.motion, &g.spin)
	center, v, carry := &w.motion.pose, &w.motion.velocity, &g.carry
	if !center.Position.isWithin(maxLocalPosition) {
		return
	}
	wasStanding := s.Ground != noBody
	if wasStanding && v.Y > s.Rise+launchSpeed {
		wasStanding = false
	}
	g.footing.depth = footSkin + max(0, float64((s.Carry.Y-v.Y)*dt))
	if wasStanding {
		g.footing.depth += o.StepHeight
	}
	f := c.feel(center)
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
		c.noteIdle()
		c.accelerate(v, f.steep)
		// It floats above what it rested on, so nothing else wakes it when that goes.
		if !w.motion.isAwake && !c.body.isHeld {
			w.engine.setAwake(c.body.id, true)
		}
	} else {
		toMap(&f.hit.point, &w.origin)
		ground := w.pieceAt(f.hit.body, &f.hit.point)
		c.noteIdle()
		if ground == s.Ground && s.IsIdle && !g.motion.isAwake && v.isWithin(restingSpeed) && math.Abs(f.gap) < footSkin {
			c.rest()
			return
		}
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
		c.accelerate(v, f.steep)
		c.stand(v, f, wasStanding)
	}
	v.limit(maxBodySpeed)
	g.spin = Vec3{}
	w.engine.bodyEngine().setMotion(c.body.id, v, &g.spin)
	c.turn()
}

// noteIdle lets it sleep while it waits on a loose body. Otherwise it would keep that awake by leaning on it.
func (c *character) noteIdle() {
	w, s := c.world, &c.state
	ground := w.bodies.get(s.Ground)
	if isIdle := ground != nil && ground.isDynamic() && s.WishX == 0 && s.WishZ == 0 && !s.Jumps; isIdle != s.IsIdle {
		s.IsIdle = isIdle
		w.engine.setAllowSleeping(c.body.id, isIdle)
	}
}

// rest has it sleep on a body that sleeps, which its weight would wake.
func (c *character) rest() {
	c.state.Carry = Vec3{}
	c.state.Travel = Vec3{}
	c.state.Rise = 0
	c.world.engine.setAwake(c.body.id, false)
}

// leaveGround is for when it goes at once. What it stood on has to spring back.
func (c *character) leaveGround() {
	if b := c.world.bodies.get(c.state.Ground); b != nil && b.isDynamic() && (b.owner == nil || !b.owner.isHeld()) {
		c.world.wake(b)
	}
	c.state.Ground = noBody
}

// turn has it face where it is asked to go.
func (c *character) turn() {
	const whole = 2 * math.Pi
	w, s := c.world, &c.state
	if s.WishX != 0 || s.WishZ != 0 {
		w.other.X = s.WishX
		w.other.Z = s.WishZ
		findYaw(&w.other)
		left, most := w.other.Y-s.Yaw, float64(c.config.TurnRate*w.config.FixedDt)
		s.Yaw += max(-most, min(left-float64(math.Floor(left/whole+0.5)*whole), most))
	}
	s.Yaw -= float64(math.Floor(s.Yaw/whole+0.5) * whole)
}

// catchUp is for a dynamic body under it, whose velocity changed within the last step, after its own had been set.
func (c *character) catchUp(position, travel *Vec3) {
	w, s := c.world, &c.state
	// Being moved would keep it from sleeping.
	if ground := w.bodies.get(s.Ground); ground == nil || !ground.isDynamic() || travel.isWithin(restingSpeed) && s.Travel.isWithin(restingSpeed) {
		return
	}
	lag := &w.point
	// Each part of a step moves the ground at the speed that it has reached.
	time := w.config.FixedDt * float64(w.collisionSteps+1) / float64(2*w.collisionSteps)
	lag.X = float64((travel.X - s.Travel.X) * time)
	lag.Y = 0
	lag.Z = float64((travel.Z - s.Travel.Z) * time)
	lag.limit(footSkin)
	lag.addScaled(position, 1)
	w.engine.setPosition(c.body.id, lag)
}

// accelerate takes its level velocity toward what it is asked for, but not up ground that is too steep.
func (c *character) accelerate(v *Vec3, steep *shapeHit) {
	w, s := c.world, &c.state
	change, most := &w.point, float64(c.config.Acceleration*w.config.FixedDt)
	change.X = s.WishX
	change.Z = s.WishZ
	keepOff(change, steep)
	change.X += s.Carry.X - v.X
	change.Z += s.Carry.Z - v.Z
	if s.Ground == noBody {
		most = float64(c.config.AirAcceleration * w.config.FixedDt)
		// Nor does it hold itself back from sliding down.
		keepOff(change, steep)
	}
	share := 1.0
	if size := math.Sqrt(float64(change.X*change.X) + float64(change.Z*change.Z)); size > most {
		share = most / size
	}
	v.X += float64(change.X * share)
	v.Z += float64(change.Z * share)
}

// keepOff takes from a level vector the part that points into steep ground, if there is any.
func keepOff(v *Vec3, steep *shapeHit) {
	if steep == nil {
		return
	}
	away := &steep.normal
	if into := float64(v.X*away.X) + float64(v.Z*away.Z); into < 0 {
		share := -into / (float64(away.X*away.X) + float64(away.Z*away.Z))
		v.X += float64(away.X * share)
		v.Z += float64(away.Z * share)
	}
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

	// fall is what gravity adds to a velocity in the step.
	fall := &g.carry
	*fall = Vec3{}
	fall.Y = -standardGravity
	if w.config.Gravity != nil {
		*fall = *w.config.Gravity
	}
	fall.X = float64(fall.X * dt)
	fall.Y = float64(fall.Y * dt)
	fall.Z = float64(fall.Z * dt)
	if ground := w.bodies.get(s.Ground); ground != nil && !ground.isStatic() {
		w.engine.readBody(ground.id, &g.motion, &g.spin)
		s.Yaw += float64(g.spin.Y * dt)
		if ground.state == nil && ground.recipe.Mass >= o.Mass*lightGroundShare || ground.state != nil && ground.state.Mass >= o.Mass*lightGroundShare {
			w.other.X = float64(fall.X * o.Mass)
			w.other.Y = float64(fall.Y * o.Mass)
			w.other.Z = float64(fall.Z * o.Mass)
			w.push(ground, &w.other, &f.hit.point, false)
		}
	}
	if s.Jumps {
		v.Y = s.Carry.Y + max(slope, 0) + o.JumpSpeed
		s.Ground = noBody
		return
	}
	v.addScaled(fall, -1)
}
