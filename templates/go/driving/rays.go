//go:build ignore

package driving

import (
	"math"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// RayHit is where a ray met a body.
type RayHit struct {
	// Fraction is how far along the ray, from 0 to 1.
	Fraction float64
	Distance float64
	// Point is on the map.
	Point Vec3
	// Normal points out of the surface.
	Normal Vec3
	Body   jolt.Body
}

// CastRay returns the nearest hit within maxDist. The direction may have any length, and ignore
// may be the zero Body. Triggers are never hit.
func (w *World) CastRay(from, direction Vec3, maxDist float64, ignore jolt.Body) (RayHit, bool, error) {
	if err := firstError(w.check(), orZero(w).checkReach(from)); err != nil {
		return RayHit{}, false, err
	}
	if limits := inUnit("m").above(0).max(w.config.MaxRayLength); !limits.allow(maxDist) {
		return RayHit{}, false, newValueError("CastRay.maxDist", maxDist, limits.wantNumber(maxDist)+", the config's MaxRayLength")
	}
	scale := maxDist / math.Sqrt(direction.dot(direction))
	if !inUnit("").above(0).allow(scale) {
		return RayHit{}, false, newValueError("CastRay.direction", direction, "finite and not zero")
	}
	ray := jolt.Ray{Origin: w.toLocal(from), Direction: direction.times(scale).narrow()}
	hit, ok, err := w.physics.CastRay(ray, jolt.QueryFilter{Layers: jolt.MaskOf(LayerNonMoving, LayerMoving), Exclude: ignore})
	if !ok {
		return RayHit{}, false, err
	}
	fraction := float64(hit.Fraction)
	return RayHit{
		Fraction: fraction,
		Distance: maxDist * fraction,
		Point:    from.plus(direction.times(scale * fraction)),
		Normal:   widen(hit.Normal),
		Body:     hit.Body,
	}, true, nil
}
