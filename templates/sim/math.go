package sim

import "math"

// Sine, arc tangent and powers differ in their last bit between Go and the JS engines. These versions
// use only the operations that IEEE 754 rounds the same way everywhere.

// sinNearZero is the Taylor series of sine, which is good within a quarter turn of zero.
func sinNearZero(angle float64) float64 {
	square := float64(angle * angle)
	sum := 1.0
	for n := 22.0; n > 0; n -= 2 {
		sum = 1 - sum*square/(n*(n+1))
	}
	return float64(angle * sum)
}

func sin(angle float64) float64 {
	halfTurns := math.Floor(angle/math.Pi + 0.5)
	value := sinNearZero(angle - float64(halfTurns*math.Pi))
	if math.Floor(float64(halfTurns/2))*2 == halfTurns {
		return value
	}
	return -value
}

func cos(angle float64) float64 { return sin(angle + math.Pi/2) }

func atan2(y, x float64) float64 {
	heading := Vec3{y, 0, x}
	findYaw(&heading)
	return heading.Y
}

// findYaw sets a direction's Y to its heading, from +Z toward +X.
func findYaw(v *Vec3) {
	y, x, base, t := v.X, v.Z, 0.0, 0.0
	switch {
	case y > math.Abs(x):
		base, t = math.Pi/2, -x/y
	case -y > math.Abs(x):
		base, t = -math.Pi/2, -x/y
	case x == 0:
	case x > 0:
		// This base keeps the sign of a zero.
		base, t = float64(0*(y/x)), y/x
	case y < 0:
		base, t = -math.Pi, y/x
	default:
		base, t = math.Pi, y/x
	}
	// Halving the angle twice makes the series converge quickly.
	for range 2 {
		t /= 1 + math.Sqrt(1+float64(t*t))
	}
	sum := 0.0
	for n := 23.0; n > 0; n -= 2 {
		sum = 1/n - float64(sum*(t*t))
	}
	v.Y = base + float64(4*t*sum)
}

// fromDegrees rounds twice, as JS does in degrees * Math.PI / 180.
func fromDegrees(degrees float64) float64 { return float64(degrees*math.Pi) / 180 }

// easing moves a value toward a target in the same time at any step length.
type easing struct {
	// rate is the share of the way that is covered in one step at the reference rate.
	rate float64
	// share is the share of the way that is covered in a step of length dt.
	dt, share float64
}

// fit works out the share for the step that is running, if its length is a new one.
func (e *easing) fit(s *frame) {
	if s.dt != e.dt {
		e.dt = s.dt
		e.share = easedShare(e.rate, float64(s.dt*referenceRate))
	}
}

// easedShare is 1 - (1 - share)^steps.
func easedShare(share, steps float64) float64 {
	if steps == 1 {
		return share
	}
	left := 1.0
	for ; steps >= 1; steps-- {
		left = float64(left * (1 - share))
	}
	// Each binary digit of the fraction is one more square root.
	root := 1 - share
	for digit := 0; digit < 24 && steps > 0; digit++ {
		root = math.Sqrt(root)
		steps += steps
		if steps >= 1 {
			left = float64(left * root)
			steps--
		}
	}
	return 1 - left
}
