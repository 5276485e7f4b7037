//go:build ignore

package jolt_test

import (
	"fmt"
	"math"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// dummyLimbs is a figure that stands along Y and faces +Z, made of capsules.
var dummyLimbs = []struct {
	jolt.SkeletonJoint
	x, y, halfHeight, radius, mass float32
	joint                          jolt.ConstraintSettings
}{
	{jolt.SkeletonJoint{Name: "pelvis", Parent: jolt.NoParent}, 0, 0, 0.1, 0.15, 12, nil},
	{jolt.SkeletonJoint{Name: "chest", Parent: 0}, 0, 0.42, 0.12, 0.15, 18, dummySpine(0.2, 0.3)},
	{jolt.SkeletonJoint{Name: "head", Parent: 1}, 0, 0.8, 0.04, 0.11, 5, dummySpine(0.62, 0.5)},
	{jolt.SkeletonJoint{Name: "left thigh", Parent: 0}, 0.12, -0.42, 0.14, 0.08, 8, dummyHip(0.12, -0.2, 0.5)},
	{jolt.SkeletonJoint{Name: "left shin", Parent: 3}, 0.12, -0.86, 0.14, 0.07, 4, dummyKnee(0.12)},
	{jolt.SkeletonJoint{Name: "right thigh", Parent: 0}, -0.12, -0.42, 0.14, 0.08, 8, dummyHip(-0.12, -0.5, 0.2)},
	{jolt.SkeletonJoint{Name: "right shin", Parent: 5}, -0.12, -0.86, 0.14, 0.07, 4, dummyKnee(-0.12)},
}

const (
	// Without friction in the joints, in N m, a round head rocks on and on.
	dummyFriction = 1
	dummyKneeBend = 2.2
)

func dummySpine(y, cone float32) jolt.ConstraintSettings {
	joint := jolt.SwingTwistAt(jolt.Vec3{Y: y}, jolt.Vec3{Y: 1}, jolt.Vec3{X: 1})
	joint.NormalHalfConeAngle, joint.PlaneHalfConeAngle = cone, cone
	joint.TwistMinAngle, joint.TwistMaxAngle, joint.MaxFrictionTorque = -0.3, 0.3, dummyFriction
	return joint
}

// A hip's X runs down the thigh. The leg swings far forward about Y, and further out than in about Z.
func dummyHip(x, sideMin, sideMax float32) jolt.ConstraintSettings {
	joint := jolt.SixDOFAt(jolt.Vec3{X: x, Y: -0.24}, jolt.Vec3{Y: -1}, jolt.Vec3{X: 1})
	joint.SwingType = jolt.SwingPyramid
	for i, limits := range [3][2]float32{{-0.3, 0.3}, {-1.4, 0.3}, {sideMin, sideMax}} {
		slide, turn := &joint.Axes[jolt.SixDOFTranslationX+jolt.SixDOFAxis(i)], &joint.Axes[jolt.SixDOFRotationX+jolt.SixDOFAxis(i)]
		slide.Mode = jolt.AxisFixed
		turn.Mode, turn.Min, turn.Max, turn.MaxFriction = jolt.AxisLimited, limits[0], limits[1], dummyFriction
	}
	return joint
}

func dummyKnee(x float32) jolt.ConstraintSettings {
	joint := jolt.HingeAt(jolt.Vec3{X: x, Y: -0.64}, jolt.Vec3{X: 1}, jolt.Vec3{Y: -1})
	joint.LimitsMin, joint.LimitsMax, joint.MaxFrictionTorque = 0, dummyKneeBend, dummyFriction
	return joint
}

// dropDummy lays the figure on its side, with its pelvis at a point.
func dropDummy(world *jolt.World, pelvis jolt.Vec3) jolt.Ragdoll {
	var joints []jolt.SkeletonJoint
	settings, lying := jolt.DefaultRagdollSettings(), jolt.SkeletonPose{RootOffset: pelvis}
	quarterTurn := jolt.Quat{Z: math.Sqrt2 / 2, W: math.Sqrt2 / 2}
	for _, limb := range dummyLimbs {
		part := jolt.DefaultRagdollPart()
		part.Shape, part.Joint = must(jolt.NewCapsule(limb.halfHeight, limb.radius)), limb.joint
		defer part.Shape.Close()
		part.Body.Position, part.Body.Layer = jolt.Vec3{X: limb.x, Y: limb.y}, jolt.LayerMoving
		part.Body.Mass, part.Body.Friction, part.Body.GravityFactor = limb.mass, 0.6, 0

		joints, settings.Parts = append(joints, limb.SkeletonJoint), append(settings.Parts, part)
		lying.Joints = append(lying.Joints, jolt.JointTransform{Translation: jolt.Vec3{X: -limb.y, Y: limb.x}, Rotation: quarterTurn})
	}
	ragdoll := must(world.CreateRagdoll(must(jolt.NewSkeleton(joints)), settings))
	check(ragdoll.SetPose(lying))
	return ragdoll
}

// dummyDunes is rolling ground that reaches 16 m from the origin.
func dummyDunes() *jolt.Shape {
	var heights []float32
	for z := -16.0; z <= 16; z++ {
		for x := -16.0; x <= 16; x++ {
			heights = append(heights, float32(0.3*math.Sin(0.35*x)*math.Cos(0.25*z)))
		}
	}
	settings := jolt.DefaultHeightFieldSettings()
	settings.Offset = jolt.Vec3{X: -16, Z: -16}
	return must(jolt.NewHeightField(33, heights, settings))
}

// A ragdoll falls in a world of its own, so that it cannot disturb the game's. The two share one terrain shape,
// and the caller applies gravity, as it would on a planet.
func Example_ragdoll() {
	weightless := jolt.DefaultWorldSettings()
	weightless.Gravity = jolt.Vec3{}
	game, world := must(jolt.NewWorld(weightless)), must(jolt.NewWorld(weightless))
	defer func() { check(game.Close()); check(world.Close()) }()

	dunes, fixed := dummyDunes(), jolt.DefaultBodySettings()
	fixed.MotionType = jolt.Static
	must(game.CreateBody(dunes, fixed))
	terrain := must(world.CreateBody(dunes, fixed))
	dunes.Close()
	groundIn := func(w *jolt.World, x, z float32) float32 {
		down := jolt.Ray{Origin: jolt.Vec3{X: x, Y: 10, Z: z}, Direction: jolt.Vec3{Y: -20}}
		hit, _, err := w.CastRay(down, jolt.QueryFilter{Layers: 1 << jolt.LayerNonMoving})
		check(err)
		return hit.Point.Y
	}
	fmt.Println("same ground in both worlds:", groundIn(game, 3.3, -2.7) == groundIn(world, 3.3, -2.7))

	ragdoll := dropDummy(world, jolt.Vec3{X: 5, Y: groundIn(world, 5, 5) + 1.2, Z: 5})
	check(ragdoll.SetLinearAndAngularVelocity(jolt.Vec3{X: 1, Z: 0.5}, jolt.Vec3{Y: 1}))
	parts := must(ragdoll.AppendParts(nil))

	detector := jolt.DefaultSettleDetector()
	var landed, tangled, settled bool
	for tick := 0; tick < 600 && !settled; tick++ {
		for _, part := range parts {
			check(part.AddForce(jolt.Vec3{Y: -9.81 * must(part.Mass())}, jolt.Activate))
		}
		check(must(world.Step(1.0 / 60)).Err())
		for i, part := range parts {
			landed = landed || must(world.WereBodiesInContact(part, terrain))
			for _, other := range parts[:i] {
				tangled = tangled || must(world.WereBodiesInContact(part, other))
			}
		}
		settled = must(detector.Update(ragdoll))
	}
	fmt.Println("landed:", landed, "settled:", settled, "parts touched each other:", tangled)

	// An impact pushes joints past their limits for a moment, so judge them at rest.
	readings := must(ragdoll.AppendJointReadings(nil))
	for _, shin := range []int{4, 6} {
		bend := readings[shin].Twist
		fmt.Println(dummyLimbs[shin].Name, "within its limits:", bend > -0.05 && bend < dummyKneeBend+0.05)
	}
	var pose jolt.SkeletonPose
	check(ragdoll.ReadPose(&pose))
	pelvis := pose.RootOffset
	fmt.Println("pelvis on the ground:", math.Abs(float64(pelvis.Y-groundIn(world, pelvis.X, pelvis.Z))) < 0.4)

	check(world.RemoveRagdoll(ragdoll))
	fmt.Println("bodies left:", must(world.BodyCount()))

	// Output:
	// same ground in both worlds: true
	// landed: true settled: true parts touched each other: false
	// left shin within its limits: true
	// right shin within its limits: true
	// pelvis on the ground: true
	// bodies left: 1
}
