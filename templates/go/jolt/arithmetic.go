//go:build ignore

package jolt

import "math"

// Each product is converted, so that no processor fuses it into a sum. The results are then the same everywhere.

// Add returns v + u.
func (v Vec3) Add(u Vec3) Vec3 { return Vec3{v.X + u.X, v.Y + u.Y, v.Z + u.Z} }

// Sub returns v - u.
func (v Vec3) Sub(u Vec3) Vec3 { return Vec3{v.X - u.X, v.Y - u.Y, v.Z - u.Z} }

// Scale returns v times s.
func (v Vec3) Scale(s float32) Vec3 {
	return Vec3{float32(v.X * s), float32(v.Y * s), float32(v.Z * s)}
}

// Dot returns the dot product.
func (v Vec3) Dot(u Vec3) float32 { return float32(v.dot(u)) }

// Cross returns the cross product. X cross Y is Z.
func (v Vec3) Cross(u Vec3) Vec3 {
	return Vec3{float32(v.Y*u.Z) - float32(v.Z*u.Y), float32(v.Z*u.X) - float32(v.X*u.Z), float32(v.X*u.Y) - float32(v.Y*u.X)}
}

// Length returns how long v is.
func (v Vec3) Length() float32 { return float32(math.Sqrt(v.lengthSquared())) }

// Normalized returns v with a length of 1. The zero vector stays zero.
func (v Vec3) Normalized() Vec3 {
	length := math.Sqrt(v.lengthSquared())
	if length == 0 {
		return v
	}
	return Vec3{float32(float64(v.X) / length), float32(float64(v.Y) / length), float32(float64(v.Z) / length)}
}

// QuatFromAxisAngle returns a turn about an axis of any length, in radians. A zero axis gives no turn.
// It uses math.Sincos, whose last bit may differ between platforms.
func QuatFromAxisAngle(axis Vec3, angle float32) Quat {
	if axis == (Vec3{}) {
		return Quat{W: 1}
	}
	sin, cos := math.Sincos(float64(angle) / 2)
	v := axis.Normalized().Scale(float32(sin))
	return Quat{v.X, v.Y, v.Z, float32(cos)}
}

// Mul returns the rotation that turns by r first, and then by q.
func (q Quat) Mul(r Quat) Quat {
	a, b := Vec3{q.X, q.Y, q.Z}, Vec3{r.X, r.Y, r.Z}
	v := a.Scale(r.W).Add(b.Scale(q.W)).Add(a.Cross(b))
	return Quat{v.X, v.Y, v.Z, float32(q.W*r.W) - a.Dot(b)}
}

// Inverse returns the opposite rotation.
func (q Quat) Inverse() Quat { return Quat{-q.X, -q.Y, -q.Z, q.W} }

// Rotate returns v turned by q.
func (q Quat) Rotate(v Vec3) Vec3 {
	axis := Vec3{q.X, q.Y, q.Z}
	twice := axis.Cross(v).Scale(2)
	return v.Add(twice.Scale(q.W)).Add(axis.Cross(twice))
}

// Normalized returns q with a length of 1, which many products wear away. The zero Quat gives no turn.
func (q Quat) Normalized() Quat {
	length := math.Sqrt(Vec3{q.X, q.Y, q.Z}.lengthSquared() + float64(q.W)*float64(q.W))
	if length == 0 {
		return Quat{W: 1}
	}
	scale := func(x float32) float32 { return float32(float64(x) / length) }
	return Quat{scale(q.X), scale(q.Y), scale(q.Z), scale(q.W)}
}
