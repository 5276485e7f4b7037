package sim

import (
	"math"
	"slices"
)

// Jolt's tyre friction is a curve over slip, so a surface scales the curve's points.

// unknownGrip is the grip key of a wheel whose grip has to be worked out anew.
const unknownGrip = -1

// setTyres starts the curve along the wheel at its peak. Jolt caps a tyre's force by the last step's slip, so a
// curve that rises from zero would let a tyre that grips slip in the next step, by an amount that depends on the rate.
func (p *chassisPlan) setTyres(tyres *tuning) {
	o := tyres.vehicle
	peak := peakIndex(o.LongCurve)
	p.tyres = tyres
	p.defaultSurface = o.DefaultSurface
	p.peakFriction = o.LongCurve[peak].Friction
	p.curves.long = slices.Clone(o.LongCurve[peak:])
	p.curves.lat = slices.Clone(o.LatCurve)
	// A tyre that stands has no slip angle, and must still hold across a slope.
	p.restCurves.long = slices.Clone(o.LongCurve[peak:])
	p.restCurves.lat = slices.Clone(o.LatCurve[peakIndex(o.LatCurve):])
}

// changeTyres is for a trailer whose tractor has another tuning now.
func (c *chassis) changeTyres(tyres *tuning) {
	c.plan.setTyres(tyres)
	c.forgetGrip()
	for i := range c.wheels {
		c.writeCurves(i)
	}
}

func peakIndex(curve []CurvePoint) int {
	peak := 0
	for peak+1 < len(curve) && curve[peak+1].Friction > curve[peak].Friction {
		peak++
	}
	return peak
}

// writeCurves gives Jolt the curves that a wheel's state asks for.
func (c *chassis) writeCurves(index int) {
	if v := c.owner.vehicle; v != nil && isRealCar(v.config) {
		return
	}
	curves, state := &c.plan.curves, &c.wheels[index].state
	if c.mode.isAtRest {
		curves = &c.plan.restCurves
	}
	curves.longScale = float64(state.Long * state.Boost)
	curves.latScale = float64(state.Lat * state.Boost)
	c.native.setCurves(index, curves)
}

// gripBoost makes up for a friction that was chosen for what slides on a body, and not for tyres. So one surface
// grips alike on terrain, on a mesh and on a ferry.
func (w *world) gripBoost(ground *body) float64 {
	if ground == nil {
		return 1
	}
	friction := ground.friction
	isForSliding := ground.surface != "" && friction > 0
	if ground.isStatic() {
		isForSliding = !ground.recipe.HasOwnFriction && ground.state == nil && friction == w.usualStaticFriction
	}
	if !isForSliding {
		return 1
	}
	return min(w.config.GroundFriction/friction, maxGripBoost)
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

// surfaceUnder names what a wheel that is down stands on. A level's material comes first, and then a body's own surface.
func (c *chassis) surfaceUnder(wheel *wheel, ground *body, s *frame) Surface {
	if ground != nil && ground.shape.surfaces != nil {
		if named := ground.shape.surfaces.surfaceAt(ground, &wheel.contact); named == wheel.surface || c.isUsableSurface("the surface of a level's material", named) {
			return named
		}
	}
	if ground != nil && ground.surface != "" {
		if ground.surface == wheel.surface || c.isUsableSurface("the surface of the body under a wheel", ground.surface) {
			return ground.surface
		}
	}
	if s.surfaceAt != nil {
		if named := askSurface(s.surfaceAt, &wheel.contact); named == wheel.surface || c.isUsableSurface("the surface under a wheel", named) {
			return named
		}
	}
	return c.plan.defaultSurface
}

// updateGrip finds the surface of each wheel that is down. It rewrites a wheel's curves only when its grip changes.
func (c *chassis) updateGrip(s *frame, isHandbrakeOn bool) {
	tyres := c.sharedPlan().tyres.vehicle
	// Only a whole number may go to floorToInt, or JS could leave garbage.
	level := floorToInt(math.Floor(float64(max(0, min(s.wetness, 1))*float64(tyres.WetnessLevels)) + 0.5))
	gripKey := 2 * level
	if isHandbrakeOn {
		gripKey++
	}
	for i := range c.wheels {
		wheel := &c.wheels[i]
		if wheel.groundID == noBody {
			// No snapshot holds the ground that it has left.
			wheel.gripGround = nil
			wheel.gripKey = unknownGrip
			continue
		}
		ground := c.world.bodies.get(wheel.groundID)
		surface := c.surfaceUnder(wheel, ground, s)
		if surface != wheel.surface || gripKey != wheel.gripKey || ground != wheel.gripGround || ground != nil && !ground.isStatic() {
			wheel.gripGround = ground
			wheel.surface = surface
			wheel.gripKey = gripKey
			c.setGrip(i, level, isHandbrakeOn && c.plan.settings.wheels[i].hasHandbrake)
		}
	}
}

func (c *chassis) forgetGrip() {
	for i := range c.wheels {
		c.wheels[i].gripKey = unknownGrip
	}
}

func (c *chassis) setGrip(index, wetnessLevel int, isLocked bool) {
	tyres, wheel := c.plan.tyres.vehicle, &c.wheels[index]
	grip := tyres.Surfaces[wheel.surface]
	wet := float64(float64(wetnessLevel) / float64(tyres.WetnessLevels) * grip.Wet)
	long := float64(grip.Long * (1 - float64(tyres.WetLong*wet)))
	lat := float64(grip.Lat * (1 - float64(tyres.WetLat*wet)))
	boost := c.world.gripBoost(wheel.gripGround)
	if isRealCar(tyres) {
		share, own := grip.Adhesion, trackGrip
		if share == 0 {
			share = grip.Long
		}
		if tyres.TyreGrip != nil {
			own = *tyres.TyreGrip
		}
		// What a sticky tyre has over a road tyre counts less on poor ground.
		long = min(float64(share*min(own, 1+float64((own-1)*min(share, 1)))*(1-float64(tyres.WetLat*wet))), 10)
		// A trailer keeps Jolt's tyres, which grip by the square root of their curve.
		if c.owner.kind == actorKindTrailer {
			long = min(long*long/max(c.plan.peakFriction, 0.1), 10)
		}
		lat = long
	} else if isLocked {
		lat = float64(lat * tyres.HandbrakeLat)
	}
	if long != wheel.state.Long || lat != wheel.state.Lat || boost != wheel.state.Boost {
		wheel.state.Boost = boost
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
