//go:build ignore

package driving

import (
	"maps"
	"math"
	"slices"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// Jolt's tyre friction is a curve over slip, so a surface scales the curve's points.

var baselineGrip = Grip{Long: 1, Lat: 1}

func appendCurve(curve []jolt.CurvePoint, points []CurvePoint, scale float64) []jolt.CurvePoint {
	for _, point := range points {
		curve = append(curve, jolt.CurvePoint{X: float32(point.Slip), Y: float32(point.Friction * scale)})
	}
	return curve
}

// writeCurves gives Jolt the curves that a wheel's latches ask for.
func (r *rig) writeCurves(index int) {
	w, latches := r.world, r.wheels[index].latches
	w.longCurve = appendCurve(w.longCurve[:0], r.plan.tyres.LongCurve, latches.Long)
	w.latCurve = appendCurve(w.latCurve[:0], r.plan.tyres.LatCurve, latches.Lat)
	w.note(r.vehicle.SetWheelFriction(index, w.longCurve, w.latCurve))
}

func unknownSurface(field string, name Surface, surfaces map[Surface]Grip) error {
	var known []string
	for _, surface := range slices.Sorted(maps.Keys(surfaces)) {
		known = append(known, string(surface))
	}
	return notAmong(field, string(name), known)
}

// findSurface looks up what a grounded wheel stands on. A body's own surface comes first.
func (r *rig) findSurface(wheel *rigWheel, surfaceAt func(x, z float64) Surface) error {
	var surface Surface
	source := "the surface of the body under a wheel"
	if record := r.world.ids.get(wheel.bodyID); record != nil {
		surface = record.surface
	}
	if surface == "" && surfaceAt != nil {
		surface, source = surfaceAt(wheel.contact.X, wheel.contact.Z), "SurfaceAt's answer"
	}
	if surface == "" {
		surface = r.plan.defaultSurface
	}
	if surface == wheel.surface {
		return nil
	}
	grip, err := r.plan.gripOf(source, surface)
	if err == nil {
		wheel.surface, wheel.grip = surface, grip
	}
	return err
}

func (p *rigPlan) gripOf(source string, surface Surface) (Grip, error) {
	if surface == "" {
		return baselineGrip, nil
	}
	grip, known := p.tyres.Surfaces[surface]
	if !known {
		return grip, unknownSurface(source, surface, p.tyres.Surfaces)
	}
	return grip, nil
}

// updateGrip finds each grounded wheel's surface, and rewrites its curves only when its grip changed.
func (r *rig) updateGrip(surfaceAt func(x, z float64) Surface, wetness float64, handbrake bool) error {
	for i := range r.wheels {
		if wheel := &r.wheels[i]; wheel.grounded {
			if err := r.findSurface(wheel, surfaceAt); err != nil {
				return err
			}
		}
	}
	tyres := r.plan.tyres
	levels := float64(tyres.WetnessLevels)
	wetness = math.Floor(float64(clamp(wetness, 0, 1)*levels)+0.5) / levels
	for i := range r.wheels {
		wheel := &r.wheels[i]
		wet := wetness * wheel.grip.Wet
		long := wheel.grip.Long * (1 - float64(tyres.WetLong*wet))
		lat := wheel.grip.Lat * (1 - float64(tyres.WetLat*wet))
		if handbrake && wheel.plan.handbrake {
			lat *= tyres.HandbrakeLat
		}
		if wheel.grounded && (long != wheel.latches.Long || lat != wheel.latches.Lat) {
			wheel.latches.Long, wheel.latches.Lat = long, lat
			r.writeCurves(i)
		}
	}
	return nil
}
