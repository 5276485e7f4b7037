package sim

import "math"

// readWater counts water from where it reaches the tyres, so a bridge over it is dry. It takes the frame's
// floatDrop and tyreDrop, and reports whether the tyres are wet.
func (c *chassis) readWater(s *frame) bool {
	at, water := &c.sensed.pose.Position, &s.probe
	water.X = at.X
	water.Z = at.Z
	askWater(s.waterLevelAt, water)
	if isHeight := math.Abs(water.Y) <= maxLocalPosition; !isHeight {
		if !math.IsInf(water.Y, -1) {
			c.world.host.ignored("waterLevelAt", badHeight("waterLevelAt", water.X, water.Z, water.Y))
		}
		return false
	}
	return c.measureWater(s)
}

// measureWater takes the water's level from the frame's probe.
func (c *chassis) measureWater(s *frame) bool {
	at, water := &c.sensed.pose.Position, &s.probe
	overTyres := water.Y - (at.Y - s.tyreDrop)
	s.depth = water.Y + s.floatDrop - at.Y
	if s.depth > 0 {
		s.wading = 1
	} else if overTyres > 0 {
		s.wading = overTyres / (overTyres - s.depth)
	}
	return s.wading > 0
}

func (v *vehicle) readWater(s *frame) {
	o := v.config
	s.depth = 0
	s.wading = 0
	s.floatDrop = o.WaterFloatOffset
	s.tyreDrop = o.SuspRest + o.WheelRadius - o.MountY
	v.state.InWater = s.waterLevelAt != nil && v.chassis.readWater(s)
}

// float starts the step's lift and slowing with those of the water.
func (v *vehicle) float(s *frame) {
	o := v.config
	s.lift = 0
	if s.depth > 0 {
		s.buoyancy = o.WaterBuoyancy
		s.waterDamping = o.WaterDamping
		s.lift = max(0, min(float64(o.WaterBuoyancy*s.depth)-float64(o.WaterDamping*s.verticalSpeed), o.WaterMaxLift))
	}
	s.slowing = float64(s.wading * (o.WaterDrag + float64(o.WaterDragK*s.speed)))
}

func (t *trailer) readWater(s *frame) {
	o := t.config
	s.depth = 0
	s.wading = 0
	s.floatDrop = o.WaterFloatOffset - o.AxleY
	s.tyreDrop = o.WheelRadius - o.AxleY
	if s.waterLevelAt == nil && t.state.InWater && t.leader() == nil {
		// The vehicle that told it of the water has gone, but the water has not.
		s.probe.Y = t.state.WaterLevel
		t.state.InWater = t.chassis.measureWater(s)
		return
	}
	if t.state.InWater = s.waterLevelAt != nil && t.chassis.readWater(s); t.state.InWater {
		t.state.WaterLevel = s.probe.Y
	}
}

// right turns a floating chassis level, and calms its spin. It takes the frame's lift, buoyancy and waterDamping.
func (c *chassis) right(s *frame, spin *Vec3) {
	q := &c.sensed.pose.Rotation
	kept := max(0, 1-float64(s.waterDamping*s.dt))
	righting := float64(2 * min(s.buoyancy, s.lift/c.plan.settings.wheelRadius) * s.dt)
	spin.X = float64(spin.X*kept) - float64(righting*(float64(q.Y*q.Z)+float64(q.W*q.X)))
	spin.Y = float64(spin.Y * kept)
	spin.Z = float64(spin.Z*kept) + float64(righting*(float64(q.X*q.Y)-float64(q.W*q.Z)))
	spin.limit(maxBodySpin)
}

// level comes after the push, for a vehicle that floats.
func (v *vehicle) level(s *frame) {
	c, w := v.chassis, v.chassis.world
	c.native.readWithSpin(&w.motion, &w.other)
	c.right(s, &w.other)
	w.motion.velocity.limit(maxBodySpeed)
	w.engine.bodyEngine().setMotion(c.body.id, &w.motion.velocity, &w.other)
}

// float lifts, slows and levels it as a vehicle is.
func (t *trailer) float(s *frame) {
	c, o, w := t.chassis, t.config, t.chassis.world
	if !t.state.InWater {
		return
	}
	v, spin := &w.motion.velocity, &w.other
	c.native.readWithSpin(&w.motion, spin)
	speed := math.Sqrt(float64(v.X*v.X) + float64(v.Z*v.Z))
	kept := max(0, 1-s.wading*(o.WaterDrag+float64(o.WaterDragK*speed))*s.dt/max(speed, minLegLength))
	v.X = float64(v.X * kept)
	v.Z = float64(v.Z * kept)
	if s.depth > 0 {
		s.buoyancy = o.WaterBuoyancy
		s.waterDamping = o.WaterDamping
		s.lift = max(0, min(float64(o.WaterBuoyancy*s.depth)-float64(o.WaterDamping*v.Y), o.WaterMaxLift))
		v.Y += float64(s.lift * s.dt)
		c.right(s, spin)
		v.limit(maxBodySpeed)
	}
	// One that stands in shallow water may sleep.
	if s.depth > 0 || speed > o.SleepSpeed {
		w.engine.bodyEngine().setMotion(c.body.id, v, spin)
	}
}
