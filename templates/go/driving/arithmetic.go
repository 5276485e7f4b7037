//go:build ignore

package driving

import (
	"math"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// These give the same bits on every platform. Package jolt has the same methods in float32.

// Add returns v + u.
func (v Vec3) Add(u Vec3) Vec3 { return v.plus(u) }

// Sub returns v - u.
func (v Vec3) Sub(u Vec3) Vec3 { return v.minus(u) }

// Scale returns v times s.
func (v Vec3) Scale(s float64) Vec3 { return v.times(s) }

// Dot returns the dot product.
func (v Vec3) Dot(u Vec3) float64 { return v.dot(u) }

// Cross returns the cross product. X cross Y is Z.
func (v Vec3) Cross(u Vec3) Vec3 { return v.cross(u) }

// Length returns how long v is.
func (v Vec3) Length() float64 { return math.Sqrt(v.dot(v)) }

// Normalized returns v with a length of 1. The zero vector stays zero.
func (v Vec3) Normalized() Vec3 {
	length := v.Length()
	if length == 0 {
		return v
	}
	return Vec3{v.X / length, v.Y / length, v.Z / length}
}

// QuatFromAxisAngle returns a turn about an axis of any length, in radians. A zero axis gives no turn.
func QuatFromAxisAngle(axis Vec3, angle float64) Quat {
	if axis == (Vec3{}) {
		return Quat{W: 1}
	}
	half := float64(angle / 2)
	v := axis.Normalized().times(sin(half))
	return Quat{v.X, v.Y, v.Z, cos(half)}
}

// Mul returns the rotation that turns by r first, and then by q.
func (q Quat) Mul(r Quat) Quat { return q.turned(r) }

// Inverse returns the opposite rotation.
func (q Quat) Inverse() Quat { return q.inverse() }

// Rotate returns v turned by q.
func (q Quat) Rotate(v Vec3) Vec3 { return q.turn(v) }

// Normalized returns q with a length of 1, which many products wear away. The zero Quat gives no turn.
func (q Quat) Normalized() Quat {
	if q.length() == 0 {
		return Quat{W: 1}
	}
	return q.normalized()
}

// Jolt rounds a vector for package jolt. For a point on the map, first subtract [World.Origin].
func (v Vec3) Jolt() jolt.Vec3 { return v.narrow() }

// Jolt rounds a rotation for package jolt.
func (q Quat) Jolt() jolt.Quat { return q.narrow() }

// Vec3FromJolt converts a vector of package jolt. For a point on the map, then add [World.Origin].
func Vec3FromJolt(v jolt.Vec3) Vec3 { return widen(v) }

// QuatFromJolt converts a rotation of package jolt.
func QuatFromJolt(q jolt.Quat) Quat {
	return Quat{float64(q.X), float64(q.Y), float64(q.Z), float64(q.W)}
}
