//go:build ignore

package jolt

import "math"

// Vec3 is a point or a direction.
type Vec3 struct{ X, Y, Z float32 }

// Quat is a rotation, as a quaternion of unit length. The zero Quat is not valid. For no rotation, use Quat{W: 1}.
type Quat struct{ X, Y, Z, W float32 }

// unitTolerance is how far a squared length or a cosine may be off. It allows for the
// drift of a rotation that Jolt itself returned.
const unitTolerance = 1e-4

func isFinite(x float32) bool { return x >= -math.MaxFloat32 && x <= math.MaxFloat32 }

func fitsInt32(n int) bool { return n >= math.MinInt32 && n <= math.MaxInt32 }

func (v Vec3) isFinite() bool { return isFinite(v.X) && isFinite(v.Y) && isFinite(v.Z) }

func (v Vec3) dot(o Vec3) float64 {
	return float64(v.X)*float64(o.X) + float64(v.Y)*float64(o.Y) + float64(v.Z)*float64(o.Z)
}

func (v Vec3) lengthSquared() float64 { return v.dot(v) }

func (v Vec3) isUnit() bool { return math.Abs(v.lengthSquared()-1) <= unitTolerance }

func (q Quat) isUnit() bool {
	return math.Abs(Vec3{q.X, q.Y, q.Z}.lengthSquared()+float64(q.W)*float64(q.W)-1) <= unitTolerance
}

// checkPerpendicular refuses two unit axes that are not at a right angle. The error names the first.
func checkPerpendicular(field string, axis Vec3, otherField string, other Vec3) error {
	if math.Abs(axis.dot(other)) > unitTolerance {
		return invalid(field, axis, "perpendicular to "+otherField)
	}
	return nil
}

func checkCurve(points []CurvePoint) error {
	for i := 1; i < len(points); i++ {
		if points[i].X <= points[i-1].X {
			return invalid(indexed("", i)+".X", points[i].X, "above the X before it")
		}
	}
	return nil
}
