package sim

import "math"

// Jolt's tyre friction is a curve over slip, so a surface scales the curve's points.

// unknownGrip is the grip key of a wheel whose grip has to be worked out anew.
const unknownGrip = -1

// writeCurves gives Jolt the curves that a wheel's state asks for.
func (c *chassis) writeCurves(index int) {
	c.native.setCurves(index, c.plan.tyres.vehicle, &c.wheels[index].state)
}

func checkSurface(field string, name Surface, tyres *VehicleConfig) error {
	if _, ok := tyres.Surfaces[name]; ok {
		return nil
	}
	return valueError(field, quote(string(name)), wantKnownSurface(name, surfaceNames(tyres.Surfaces)))
}

// isUsableSurface reports a name that the tyres do not know, which then counts as no name.
func (c *chassis) isUsableSurface(source string, name Surface) bool {
	if name == "" {
		return false
	}
	err := checkSurface(source, name, c.plan.tyres.vehicle)
	if err != nil {
		c.world.host.ignored("surface "+string(name), err)
	}
	return err == nil
}

// surfaceUnder names what a wheel that is down stands on. A body's own surface comes first.
func (c *chassis) surfaceUnder(wheel *wheel, env *surroundings) Surface {
	if ground := c.world.bodies.get(wheel.groundID); ground != nil && ground.surface != "" {
		if ground.surface == wheel.surface || c.isUsableSurface("the surface of the body under a wheel", ground.surface) {
			return ground.surface
		}
	}
	if env.surfaceAt != nil {
		if named := env.surfaceAt(&wheel.contact); named == wheel.surface || c.isUsableSurface("the surface under a wheel", named) {
			return named
		}
	}
	return c.plan.defaultSurface
}

// updateGrip finds the surface of each wheel that is down. It rewrites a wheel's curves only when its grip changes.
func (c *chassis) updateGrip(s *frame, env *surroundings, isHandbrakeOn bool) {
	tyres := c.plan.tyres.vehicle
	level := floorToInt(float64(max(0, min(s.wetness, 1))*float64(tyres.WetnessLevels)) + 0.5)
	gripKey := 2 * level
	if isHandbrakeOn {
		gripKey++
	}
	for i := range c.wheels {
		wheel := &c.wheels[i]
		if wheel.groundID == noBody {
			continue
		}
		if surface := c.surfaceUnder(wheel, env); surface != wheel.surface || gripKey != wheel.gripKey {
			wheel.surface = surface
			wheel.gripKey = gripKey
			c.setGrip(i, level, isHandbrakeOn && c.plan.settings.wheels[i].hasHandbrake)
		}
	}
}

func (c *chassis) setGrip(index, wetnessLevel int, isLocked bool) {
	tyres, wheel := c.plan.tyres.vehicle, &c.wheels[index]
	long, lat := 1.0, 1.0
	if wheel.surface != "" {
		grip := tyres.Surfaces[wheel.surface]
		wet := float64(float64(wetnessLevel) / float64(tyres.WetnessLevels) * grip.Wet)
		long = float64(grip.Long * (1 - float64(tyres.WetLong*wet)))
		lat = float64(grip.Lat * (1 - float64(tyres.WetLat*wet)))
	}
	if isLocked {
		lat = float64(lat * tyres.HandbrakeLat)
	}
	if long != wheel.state.Long || lat != wheel.state.Lat {
		wheel.state.Long = long
		wheel.state.Lat = lat
		c.writeCurves(index)
	}
}

// addHandbrakeSlowing adds a slowing in step with the grip of the handbrake's wheels.
func (c *chassis) addHandbrakeSlowing(s *frame) {
	sum, count := 0.0, 0.0
	for i := range c.wheels {
		if !c.plan.settings.wheels[i].hasHandbrake {
			continue
		}
		count++
		// Jolt grips by the square root of the tyre's friction.
		if wheel := &c.wheels[i]; wheel.groundID != noBody {
			sum += math.Sqrt(wheel.state.Long)
		}
	}
	if count > 0 {
		s.slowing += float64(c.plan.tyres.vehicle.HandbrakeDecel * min(sum/count, 1))
	}
}
