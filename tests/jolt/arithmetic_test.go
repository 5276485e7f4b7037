package jolt_test

import (
	"math"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

func TestArithmeticAgreesWithJolt(t *testing.T) {
	x, y, z := jolt.Vec3{X: 1}, jolt.Vec3{Y: 1}, jolt.Vec3{Z: 1}
	v := x.Scale(3).Sub(y.Scale(4)).Add(z.Scale(12))
	wantNear(t, "a length", v.Length(), 13, 0)
	wantNear(t, "a dot product", v.Dot(v.Normalized()), 13, 1e-5)
	wantVec(t, "x cross y", x.Cross(y), z, 0)
	wantVec(t, "a normalized zero", jolt.Vec3{}.Normalized(), jolt.Vec3{}, 0)
	yaw, pitch := jolt.QuatFromAxisAngle(y.Scale(5), math.Pi/2), jolt.QuatFromAxisAngle(x, math.Pi/2)
	wantVec(t, "y after a pitch and a yaw", yaw.Mul(pitch).Rotate(y), x, 1e-6)
	wantVec(t, "there and back", yaw.Inverse().Rotate(yaw.Rotate(v)), v, 1e-5)

	// A body that spins about v for a second ends up turned by its length.
	world := newWorld(t)
	ball, spin := addBall(world, jolt.Vec3{}), v.Scale(0.1)
	check(ball.SetAngularDamping(0))
	check(ball.SetAngularVelocity(spin))
	step(world, 60)
	wantVec(t, "x on the ball", must(ball.State()).Rotation.Rotate(x), jolt.QuatFromAxisAngle(spin, 1.3).Rotate(x), 1e-4)
}

func TestDampingSlowsABody(t *testing.T) {
	world := newWorld(t, func(s *jolt.WorldSettings) { s.Gravity = jolt.Vec3{} })
	ball := addBall(world, jolt.Vec3{})
	check(ball.SetLinearDamping(1))
	check(ball.SetAngularDamping(2))
	check(ball.SetLinearAndAngularVelocity(jolt.Vec3{X: 10}, jolt.Vec3{X: 10}))
	step(world, 60)
	state := must(ball.State())
	wantNear(t, "the speed", state.LinearVelocity.X, 10/math.E, 0.05)
	wantNear(t, "the spin", state.AngularVelocity.X, 10/math.E/math.E, 0.05)
	wantMessage(t, ball.SetLinearDamping(-1), "damping")
	wantMessage(t, addGround(world).SetLinearDamping(1), "Static")
}

func TestARayGivesEveryHitThatIsNotExcluded(t *testing.T) {
	world := newWorld(t)
	var balls []jolt.Body
	for _, x := range []float32{8, 2, 6, 4} {
		balls = append(balls, addBall(world, jolt.Vec3{X: x}))
	}
	ray := jolt.Ray{Direction: jolt.Vec3{X: 10}}
	hits := must(world.AppendRayHits(nil, ray, jolt.QueryFilter{}))
	if len(hits) != 4 {
		t.Fatalf("got %d hits", len(hits))
	}
	for i, hit := range hits {
		wantVec(t, "a hit", hit.Point, jolt.Vec3{X: float32(2*i) + 1.5}, 1e-5)
	}
	filter := jolt.QueryFilter{Exclude: balls[1], AlsoExclude: balls[2:]}
	hits = must(world.AppendRayHits(hits[:0], ray, filter))
	if nearest, _, _ := world.CastRay(ray, filter); len(hits) != 1 || hits[0] != nearest || nearest.Body != balls[0] {
		t.Errorf("got %v, and %v as the nearest", hits, nearest)
	}
	check(world.RemoveBody(balls[3]))
	wantError(t, errOf(world.AppendRayHits(nil, ray, filter)), jolt.ErrRemoved)
}

func TestARawStateNamesAMissingConstraint(t *testing.T) {
	world := newWorld(t)
	first, second := addBall(world, jolt.Vec3{}), addBall(world, jolt.Vec3{X: 2})
	hinge := must(world.CreateConstraint(first, second, jolt.DefaultHingeConstraintSettings()))
	state := must(world.AppendRawState(nil))
	check(world.RemoveConstraint(hinge))
	wantMessage(t, world.RestoreRawState(state), "the world lacks a constraint")
}
