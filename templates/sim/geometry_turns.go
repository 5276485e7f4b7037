package sim

import "math"

// In each of these, out may be one of the arguments.

// compose is the rotation b, and then a.
func compose(a, b, out *Quat) {
	x := float64(a.W*b.X) + float64(a.X*b.W) + float64(a.Y*b.Z) - float64(a.Z*b.Y)
	y := float64(a.W*b.Y) + float64(a.Y*b.W) + float64(a.Z*b.X) - float64(a.X*b.Z)
	z := float64(a.W*b.Z) + float64(a.Z*b.W) + float64(a.X*b.Y) - float64(a.Y*b.X)
	w := float64(a.W*b.W) - float64(a.X*b.X) - float64(a.Y*b.Y) - float64(a.Z*b.Z)
	out.X = x
	out.Y = y
	out.Z = z
	out.W = w
}

func (q *Quat) invert() { q.W = -q.W }

// untransform takes a point from the map to a pose's frame.
func untransform(pose *Pose, point Vec3) Vec3 {
	back, local := Pose{Rotation: pose.Rotation}, point.minus(pose.Position)
	back.Rotation.invert()
	transform(&back, &local, &local)
	return local
}

func crossInto(a, b, out *Vec3) {
	x := float64(a.Y*b.Z) - float64(a.Z*b.Y)
	y := float64(a.Z*b.X) - float64(a.X*b.Z)
	z := float64(a.X*b.Y) - float64(a.Y*b.X)
	out.X = x
	out.Y = y
	out.Z = z
}

// addScaled adds a multiple of u.
func (v *Vec3) addScaled(u *Vec3, s float64) {
	v.X += float64(u.X * s)
	v.Y += float64(u.Y * s)
	v.Z += float64(u.Z * s)
}

func (v *Vec3) scale(s float64) {
	v.X = float64(v.X * s)
	v.Y = float64(v.Y * s)
	v.Z = float64(v.Z * s)
}

func (v *Vec3) size() float64 { return math.Sqrt(v.dot(*v)) }

// limit shortens it to a length, if it is longer.
func (v *Vec3) limit(most float64) {
	if size := math.Sqrt(float64(v.X*v.X) + float64(v.Y*v.Y) + float64(v.Z*v.Z)); size > most {
		v.X = float64(v.X * (most / size))
		v.Y = float64(v.Y * (most / size))
		v.Z = float64(v.Z * (most / size))
	}
}

// isWithin reports whether it is shorter than a length.
func (v *Vec3) isWithin(length float64) bool {
	return float64(v.X*v.X)+float64(v.Y*v.Y)+float64(v.Z*v.Z) < length*length
}

// isAtMost reports whether it is no longer than a length. A NaN is longer.
func (v *Vec3) isAtMost(length float64) bool {
	return math.Sqrt(float64(v.X*v.X)+float64(v.Y*v.Y)+float64(v.Z*v.Z)) <= length
}

// findTurn takes the sine of half an angle in X and its cosine in Z, as a quaternion has them. It sets Y to the angle,
// within half a turn of zero.
func findTurn(v *Vec3) {
	findYaw(v)
	v.Y += v.Y
	v.Y -= float64(math.Floor(v.Y/(2*math.Pi)+0.5) * (2 * math.Pi))
}

// wrapAngle gives the same direction within half a turn of zero.
func wrapAngle(angle float64) float64 {
	return angle - float64(math.Floor(angle/(2*math.Pi)+0.5)*(2*math.Pi))
}
