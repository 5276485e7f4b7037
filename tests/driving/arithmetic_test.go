package driving_test

import (
	"math"
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
)

func TestArithmetic(t *testing.T) {
	x, y, z := vec{X: 1}, vec{Y: 1}, vec{Z: 1}
	v := x.Scale(3).Sub(y.Scale(4)).Add(z.Scale(12))
	want(t, "a length", v.Length(), 13)
	wantNear(t, "a dot product", v.Dot(v.Normalized()), 13, 1e-12)
	want(t, "x cross y", x.Cross(y), z)
	want(t, "a normalized zero", driving.Quat{}.Normalized(), driving.Quat{W: 1})
	yaw, pitch := driving.QuatFromAxisAngle(y.Scale(5), math.Pi/2), driving.QuatFromAxisAngle(x, math.Pi/2)
	wantNear(t, "the yaw", driving.Pose{Rotation: yaw}.Yaw(), math.Pi/2, 1e-12)
	wantNear(t, "the error of a pitch and a yaw", distance(yaw.Mul(pitch).Rotate(y), x), 0, 1e-12)
	wantNear(t, "the error of there and back", distance(yaw.Inverse().Rotate(yaw.Rotate(v)), v), 0, 1e-12)
	turned := driving.Vec3FromJolt(yaw.Jolt().Rotate(v.Jolt()))
	wantNear(t, "the error through package jolt", distance(turned, driving.QuatFromJolt(yaw.Jolt()).Rotate(v)), 0, 1e-5)
}
