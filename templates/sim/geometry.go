package sim

import "math"

// Functions that every step calls fill an out parameter. In JS a result would be garbage.

// Vec3 is a point or a direction. +Y is up.
type Vec3 struct{ X, Y, Z float64 }

// Quat is a rotation. The one that turns nothing is Quat{W: 1}.
type Quat struct{ X, Y, Z, W float64 }

// Pose is where something is and how it is turned.
type Pose struct {
	Position Vec3
	Rotation Quat
}

func (v Vec3) plus(u Vec3) Vec3 { return Vec3{v.X + u.X, v.Y + u.Y, v.Z + u.Z} }

func (v Vec3) minus(u Vec3) Vec3 { return Vec3{v.X - u.X, v.Y - u.Y, v.Z - u.Z} }

func (v Vec3) times(s float64) Vec3 {
	return Vec3{float64(v.X * s), float64(v.Y * s), float64(v.Z * s)}
}

func (v Vec3) dot(u Vec3) float64 { return float64(v.X*u.X) + float64(v.Y*u.Y) + float64(v.Z*u.Z) }

// yawRotation is a turn about +Y.
func yawRotation(yaw float64) Quat { return Quat{0, sin(float64(yaw / 2)), 0, cos(float64(yaw / 2))} }

func (q Quat) length() float64 {
	return math.Sqrt(float64(q.X*q.X) + float64(q.Y*q.Y) + float64(q.Z*q.Z) + float64(q.W*q.W))
}

// turned turns by r in the frame that q gives.
func (q Quat) turned(r Quat) Quat {
	return Quat{
		float64(q.W*r.X) + float64(q.X*r.W) + float64(q.Y*r.Z) - float64(q.Z*r.Y),
		float64(q.W*r.Y) + float64(q.Y*r.W) + float64(q.Z*r.X) - float64(q.X*r.Z),
		float64(q.W*r.Z) + float64(q.Z*r.W) + float64(q.X*r.Y) - float64(q.Y*r.X),
		float64(q.W*r.W) - float64(q.X*r.X) - float64(q.Y*r.Y) - float64(q.Z*r.Z),
	}
}

func (q Quat) normalized() Quat {
	length := q.length()
	return Quat{q.X / length, q.Y / length, q.Z / length, q.W / length}
}

// findHeading gives the level part of a rotation's +Z, which is shorter than 1 when it pitches.
func findHeading(q *Quat, out *Vec3) {
	out.X = float64(2 * (float64(q.X*q.Z) + float64(q.W*q.Y)))
	out.Y = 0
	out.Z = 1 - float64(2*(float64(q.X*q.X)+float64(q.Y*q.Y)))
}

// Yaw is the heading: 0 along +Z, a quarter turn along +X.
func (p Pose) Yaw() float64 {
	var heading Vec3
	findHeading(&p.Rotation, &heading)
	return atan2(heading.X, heading.Z)
}

// unrotate takes a direction from the map's axes to those of a rotation.
func unrotate(q *Quat, v *Vec3) {
	tx := float64(2 * (float64(q.Y*v.Z) - float64(q.Z*v.Y)))
	ty := float64(2 * (float64(q.Z*v.X) - float64(q.X*v.Z)))
	tz := float64(2 * (float64(q.X*v.Y) - float64(q.Y*v.X)))
	v.X += float64(q.Y*tz) - float64(q.Z*ty) - float64(q.W*tx)
	v.Y += float64(q.Z*tx) - float64(q.X*tz) - float64(q.W*ty)
	v.Z += float64(q.X*ty) - float64(q.Y*tx) - float64(q.W*tz)
}

// transform takes a point from a pose's frame to the map.
func transform(pose *Pose, local, out *Vec3) {
	q, x, y, z := &pose.Rotation, local.X, local.Y, local.Z
	tx := float64(2 * (float64(q.Y*z) - float64(q.Z*y)))
	ty := float64(2 * (float64(q.Z*x) - float64(q.X*z)))
	tz := float64(2 * (float64(q.X*y) - float64(q.Y*x)))
	out.X = pose.Position.X + (x + float64(q.W*tx) + (float64(q.Y*tz) - float64(q.Z*ty)))
	out.Y = pose.Position.Y + (y + float64(q.W*ty) + (float64(q.Z*tx) - float64(q.X*tz)))
	out.Z = pose.Position.Z + (z + float64(q.W*tz) + (float64(q.X*ty) - float64(q.Y*tx)))
}
