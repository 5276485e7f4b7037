//go:build ignore

package driving

import (
	"math"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// Maths that feeds the simulation. math.Sin, Atan2 and Pow differ from a JS engine's, so these use
// only the operations that IEEE 754 rounds the same everywhere. Here and throughout the package,
// float64(a*b) stops the compiler from fusing a product into the sum that it feeds.

func clamp(value, low, high float64) float64 {
	// The usual case comes first, since min and max are slow over NaN and the sign of zero.
	if value > low && value < high {
		return value
	}
	return max(low, min(value, high))
}

// sinNearZero is the Taylor series of sine, good within a quarter turn of zero.
func sinNearZero(angle float64) float64 {
	square := angle * angle
	sum := 1.0
	for n := 22.0; n > 0; n -= 2 {
		sum = 1 - sum*square/(n*(n+1))
	}
	return float64(angle * sum)
}

func sin(angle float64) float64 {
	halfTurns := math.Floor(angle/math.Pi + 0.5)
	value := sinNearZero(angle - float64(halfTurns*math.Pi))
	if math.Floor(halfTurns/2)*2 == halfTurns {
		return value
	}
	return -value
}

func cos(angle float64) float64 { return sin(float64(angle) + math.Pi/2) }

// atanUnit is the arc tangent of a ratio from -1 to 1.
func atanUnit(ratio float64) float64 {
	// Halving the angle twice makes the series converge quickly.
	t := ratio
	for range 2 {
		t /= 1 + math.Sqrt(1+float64(t*t))
	}
	sum := 0.0
	for n := 23.0; n > 0; n -= 2 {
		sum = 1/n - float64(sum*(t*t))
	}
	return float64(4 * t * sum)
}

func atan2(y, x float64) float64 {
	switch {
	case math.Abs(y) > math.Abs(x):
		return math.Copysign(math.Pi/2, y) - atanUnit(x/y)
	case x == 0:
		return 0
	case x > 0:
		return atanUnit(y / x)
	case y < 0:
		return atanUnit(y/x) - math.Pi
	}
	return atanUnit(y/x) + math.Pi
}

// easedShare is the share of the way that an easing of share per step covers in steps, whole or not.
func easedShare(share, steps float64) float64 {
	if steps == 1 {
		return share
	}
	left, rest := 1.0, float64(steps)
	for ; rest >= 1; rest-- {
		left = float64(left * (1 - share))
	}
	// Each binary digit of the fraction is one more square root.
	root := 1 - share
	for digit := 0; digit < 24 && rest > 0; digit++ {
		root = math.Sqrt(root)
		if rest += rest; rest >= 1 {
			left = float64(left * root)
			rest--
		}
	}
	return 1 - left
}

// yawRotation is a turn about +Y.
func yawRotation(yaw float64) Quat { return Quat{0, sin(float64(yaw / 2)), 0, cos(float64(yaw / 2))} }

func (q Quat) dot(r Quat) float64 {
	return float64(q.X*r.X) + float64(q.Y*r.Y) + float64(q.Z*r.Z) + float64(q.W*r.W)
}

func normalizeRotation(q Quat) Quat {
	length := math.Sqrt(q.dot(q))
	return Quat{q.X / length, q.Y / length, q.Z / length, q.W / length}
}

func (v Vec3) plus(u Vec3) Vec3  { return Vec3{v.X + u.X, v.Y + u.Y, v.Z + u.Z} }
func (v Vec3) minus(u Vec3) Vec3 { return Vec3{v.X - u.X, v.Y - u.Y, v.Z - u.Z} }
func (v Vec3) times(s float64) Vec3 {
	return Vec3{float64(v.X * s), float64(v.Y * s), float64(v.Z * s)}
}
func (v Vec3) dot(u Vec3) float64    { return float64(v.X*u.X) + float64(v.Y*u.Y) + float64(v.Z*u.Z) }
func (v Vec3) levelSquared() float64 { return float64(v.X*v.X) + float64(v.Z*v.Z) }

func (v Vec3) narrow() jolt.Vec3 { return jolt.Vec3{X: float32(v.X), Y: float32(v.Y), Z: float32(v.Z)} }

func (q Quat) narrow() jolt.Quat {
	return jolt.Quat{X: float32(q.X), Y: float32(q.Y), Z: float32(q.Z), W: float32(q.W)}
}

func widen(v jolt.Vec3) Vec3 { return Vec3{float64(v.X), float64(v.Y), float64(v.Z)} }

// Pose is where something is and how it is turned.
type Pose struct {
	Position Vec3
	Rotation Quat
}

// forward is the level part of the pose's +Z, which is shorter than 1 when it pitches.
func (p Pose) forward() (x, z float64) {
	q := p.Rotation
	return float64(2 * (float64(q.X*q.Z) + float64(q.W*q.Y))), 1 - float64(2*(float64(q.X*q.X)+float64(q.Y*q.Y)))
}

// Yaw is the heading: 0 along +Z, a quarter turn along +X.
func (p Pose) Yaw() float64 { return atan2(p.forward()) }

// toMap takes a point from the pose's frame to the map.
func (p Pose) toMap(local Vec3) Vec3 {
	q := p.Rotation
	axis := Vec3{q.X, q.Y, q.Z}
	t := cross(axis, local).times(2)
	return p.Position.plus(local.plus(t.times(q.W)).plus(cross(axis, t)))
}

func cross(a, b Vec3) Vec3 {
	return Vec3{
		float64(a.Y*b.Z) - float64(a.Z*b.Y),
		float64(a.Z*b.X) - float64(a.X*b.Z),
		float64(a.X*b.Y) - float64(a.Y*b.X),
	}
}
