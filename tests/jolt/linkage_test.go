package jolt_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

func TestRopeIsSlackUntilItsLength(t *testing.T) {
	world := newWorld(t)
	weight, settings := addWeight(world, jolt.Vec3{Y: -1}, 5), jolt.DefaultDistanceConstraintSettings()
	settings.Point2, settings.MinDistance, settings.MaxDistance = jolt.Vec3{Y: -1}, 0, 3
	rope := must(mount(world, weight, settings).AsDistanceConstraint())
	step(world, 30)
	wantNear(t, "the speed of the fall", must(weight.State()).LinearVelocity.Y, -fall/2, 1e-3)
	wantNear(t, "the slack rope's pull", must(rope.Impulses()).Linear, 0, 0)
	step(world, 90)
	wantNear(t, "the taut rope's length", must(rope.Distance()), 3, 1e-3)
	wantNear(t, "the taut rope's pull", must(rope.Impulses()).Linear/tick, 5*fall, 0.01)

	check(rope.SetLimits(0, 4))
	check(rope.SetLimitsSpring(jolt.SpringSettings{Mode: jolt.SpringStiffnessAndDamping, Stiffness: 500, Damping: 100}))
	step(world, 180)
	wantNear(t, "an elastic rope's length", must(rope.Distance()), 4+5*fall/500, 1e-3)
}

func TestGearRatio(t *testing.T) {
	for _, c := range []struct {
		ratio  float32
		guided bool
	}{{1, true}, {3, true}, {10, true}, {2.5, false}, {10, false}} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			world := newWorld(t)
			small, large, gear := gearPair(world, c.ratio)
			hinge1, hinge2 := gear.Hinge1, gear.Hinge2
			if !c.guided {
				gear.Hinge1, gear.Hinge2 = jolt.HingeConstraint{}, jolt.HingeConstraint{}
			}
			must(world.CreateConstraint(small, large, gear))
			check(hinge1.SetMotorState(jolt.MotorVelocity))
			check(hinge1.SetTargetAngularVelocity(6))
			step(world, 600)
			wantNear(t, "the large gear's spin", must(large.State()).AngularVelocity.Z, -6/c.ratio, 1e-3)
			if c.guided {
				drift := math.Remainder(float64(must(hinge1.Angle())+c.ratio*must(hinge2.Angle())), 2*math.Pi)
				wantNear(t, "the teeth's drift", float32(drift), 0, 1e-3)
			}
		})
	}
}

// A real gear would need only a third of the load. The manual states this limit of Jolt's.
func TestGearDoesNotMultiplyTorque(t *testing.T) {
	world := newWorld(t)
	small, large, gear := gearPair(world, 3)
	mesh := must(world.CreateConstraint(small, large, gear))
	check(gear.Hinge1.SetMotorState(jolt.MotorVelocity))
	check(gear.Hinge1.SetTargetAngularVelocity(1))
	check(gear.Hinge2.SetMaxFrictionTorque(0.6))
	step(world, 120)
	wantNear(t, "the torque on the teeth", must(mesh.Impulses()).Angular/tick, 0.6, 1e-3)
	wantNear(t, "the motor's torque", must(gear.Hinge1.Impulses()).MotorAngular/tick, 0.6, 1e-3)
}

func TestFallingRackSpinsItsPinion(t *testing.T) {
	const ratio = 5
	world := newWorld(t)
	pinion, rack, settings := rackPair(world, ratio)
	mesh := must(world.CreateConstraint(pinion, rack, settings))
	step(world, 60)
	const acceleration = fall / (1 + weightInertia*ratio*ratio)
	wantNear(t, "the rack's speed", must(rack.State()).LinearVelocity.Y, -acceleration, 1e-3)
	wantNear(t, "the pinion's spin", must(pinion.State()).AngularVelocity.Z, -ratio*acceleration, 1e-2)
	wantNear(t, "the torque", must(mesh.Impulses()).Angular/tick, weightInertia*ratio*acceleration, 1e-2)
	drift := math.Remainder(float64(must(settings.Hinge.Angle())-ratio*must(settings.Slider.Position())), 2*math.Pi)
	wantNear(t, "the teeth's drift", float32(drift), 0, 1e-3)
}

func TestAtwoodMachine(t *testing.T) {
	const m1, m2 = 2, 3
	for _, ratio := range []float32{1, 1.5, 2} {
		world := newWorld(t)
		left, right, settings := addWeight(world, jolt.Vec3{X: -1}, m1), addWeight(world, alongX, m2), overheadPulley(ratio)
		settings.MinLength = jolt.CurrentLength
		pulley := must(must(world.CreateConstraint(left, right, settings)).AsPulleyConstraint())
		step(world, 60)
		tension := fall * (1 + ratio) / (1.0/m1 + ratio*ratio/m2)
		wantNear(t, "the tension", must(pulley.Impulses()).Linear/tick, tension, 0.01)
		wantNear(t, "the left speed", must(left.State()).LinearVelocity.Y, tension/m1-fall, 1e-3)
		wantNear(t, "the right speed", must(right.State()).LinearVelocity.Y, ratio*tension/m2-fall, 1e-3)
		wantNear(t, "the length", must(pulley.Length()), 10+10*ratio, 1e-3)
	}
}

func TestPulleyAsAWinch(t *testing.T) {
	world := newWorld(t)
	load := addWeight(world, alongX, 3)
	pulley := must(mount(world, load, overheadPulley(2)).AsPulleyConstraint())
	check(pulley.SetLimits(0, 31))
	step(world, 120)
	wantNear(t, "the drop for 1 m of rope", placeOf(load).Y, -0.5, 0.01)
}

func TestRebaseKeepsAPulleysSettingsAndPlace(t *testing.T) {
	world := newWorld(t)
	left, right := addWeight(world, jolt.Vec3{X: -1}, 2), addWeight(world, alongX, 4)
	pulley := must(must(world.CreateConstraint(left, right, overheadPulley(2))).AsPulleyConstraint())
	axle(world, addWeight(world, alongY, 1))
	check(pulley.SetLimits(0, 31))
	step(world, 120)
	before, raw := placeOf(right), must(world.AppendRawState(nil))

	check(pulley.SetEnabled(false))
	check(world.Rebase(upright, jolt.Vec3{X: 100}))
	if must(pulley.IsEnabled()) {
		t.Error("the rebase enabled the pulley")
	}
	check(pulley.SetEnabled(true))
	wantNear(t, "the warm start", must(pulley.Impulses()).Linear, 0, 0)
	wantNear(t, "the length", must(pulley.Length()), 31, 0.01)
	check(world.Rebase(upright, jolt.Vec3{X: -100}))

	// A raw state fits only the order that it was saved in.
	check(world.RestoreRawState(raw))
	wantNear(t, "the restored tension", must(pulley.Impulses()).Linear/tick, 2*fall, 0.01)
	step(world, 60)
	wantNear(t, "the balanced weight's height", placeOf(right).Y, before.Y, 0.01)
	check(world.RemoveConstraint(pulley.Constraint))
}

func straightRail() jolt.PathConstraintSettings {
	rail := jolt.DefaultPathConstraintSettings()
	for x := range 3 {
		rail.Points = append(rail.Points, jolt.PathPoint{Position: jolt.Vec3{X: 2 * float32(x)}, Tangent: jolt.Vec3{X: 2}, Normal: alongY})
	}
	return rail
}

func TestPathMotorFrictionAndEnds(t *testing.T) {
	world := newWorld(t)
	cart := addWeight(world, jolt.Vec3{}, 2)
	path := must(mount(world, cart, straightRail()).AsPathConstraint())
	check(path.SetMotorState(jolt.MotorVelocity))
	check(path.SetTargetVelocity(1))
	step(world, 60)
	wantNear(t, "the distance after a second", placeOf(cart).X, 1, 0.02)
	wantNear(t, "the load on the rail", must(path.Impulses()).Linear/tick, 2*fall, 0.01)

	check(path.SetMotorState(jolt.MotorOff))
	check(path.SetMaxFrictionForce(1))
	step(world, 60)
	wantNear(t, "the speed after a second of friction", must(cart.State()).LinearVelocity.X, 0.5, 1e-3)

	check(path.SetMotorState(jolt.MotorPosition))
	check(path.SetTargetFraction(1.5))
	step(world, 180)
	wantNear(t, "the fraction at the target", must(path.Fraction()), 1.5, 0.01)
	wantMessage(t, path.SetTargetFraction(2.5), "at most 2, where the path ends")

	motor := jolt.DefaultMotorSettings()
	motor.MaxForceLimit = 5
	check(path.SetMotor(motor))
	check(path.SetMotorState(jolt.MotorVelocity))
	step(world, 180)
	wantNear(t, "the place at the end", placeOf(cart).X, 4, 0.02)
	wantNear(t, "the stalled motor's force", must(path.Impulses()).MotorLinear/tick, 5, 0.01)
}

func TestPathRotations(t *testing.T) {
	// On the straight rail the tangent is X, the normal Y and the binormal Z.
	for rotation, want := range map[jolt.PathRotationMode]jolt.Vec3{
		jolt.PathFree: {X: 1, Y: 1, Z: 1}, jolt.PathAroundTangent: alongX, jolt.PathAroundNormal: alongY,
		jolt.PathAroundBinormal: alongZ, jolt.PathFollow: {}, jolt.PathLocked: {},
	} {
		world, rail := newWorld(t), straightRail()
		cart := addWeight(world, jolt.Vec3{}, 2)
		rail.RotationMode = rotation
		mount(world, cart, rail)
		check(cart.SetAngularVelocity(jolt.Vec3{X: 1, Y: 1, Z: 1}))
		step(world, 5)
		wantVec(t, "the spin under "+rotation.String(), must(cart.State()).AngularVelocity, want, 1e-3)
	}
}

func TestPathTurnsAFollowingBody(t *testing.T) {
	for rotation, want := range map[jolt.PathRotationMode]float64{jolt.PathFollow: math.Pi / 2, jolt.PathLocked: 0} {
		world, rail := newWorld(t), circleRail()
		cart := addWeight(world, jolt.Vec3{Y: -2}, 2, floating)
		rail.RotationMode = rotation
		path := must(mount(world, cart, rail).AsPathConstraint())
		check(path.SetMotorState(jolt.MotorPosition))
		check(path.SetTargetFraction(4))
		step(world, 180)
		wantVec(t, "the cart after a quarter of the loop", placeOf(cart), jolt.Vec3{X: 2}, 0.01)
		wantNear(t, "its rotation", must(cart.State()).Rotation.Z, turn(alongZ, want).Z, 0.01)
	}
}
