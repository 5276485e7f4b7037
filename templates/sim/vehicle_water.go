package sim

import "math"

// readWater counts water from where it reaches the tyres, so a bridge over it is dry.
func (v *vehicle) readWater(s *frame, env *surroundings) {
	s.depth = 0
	s.wading = 0
	v.state.InWater = false
	if env.findWater == nil {
		return
	}
	o, at, water := v.config, &v.chassis.sensed.pose.Position, &s.probe
	water.X = at.X
	water.Z = at.Z
	env.findWater(water)
	if isHeight := math.Abs(water.Y) <= maxLocalPosition; !isHeight {
		if !math.IsInf(water.Y, -1) {
			v.chassis.world.host.ignored("waterLevelAt", badHeight("waterLevelAt", water.X, water.Z, water.Y))
		}
		return
	}
	overTyres := water.Y - (at.Y - (o.SuspRest + o.WheelRadius - o.MountY))
	s.depth = water.Y + o.WaterFloatOffset - at.Y
	if s.depth > 0 {
		s.wading = 1
	} else if overTyres > 0 {
		s.wading = overTyres / (overTyres - s.depth)
	}
	v.state.InWater = s.wading > 0
}

// float starts the step's lift and slowing with those of the water.
func (v *vehicle) float(s *frame) {
	o := v.config
	s.lift = 0
	if s.depth > 0 {
		s.lift = max(0, min(float64(o.WaterBuoyancy*s.depth)-float64(o.WaterDamping*s.verticalSpeed), o.WaterMaxLift))
	}
	s.slowing = float64(s.wading * (o.WaterDrag + float64(o.WaterDragK*s.speed)))
}
