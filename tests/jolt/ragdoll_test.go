package jolt_test

import (
	"math"
	"slices"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

func wantSamePose(t *testing.T, got, want jolt.SkeletonPose, tolerance float32) {
	t.Helper()
	if len(got.Joints) != len(want.Joints) {
		t.Fatalf("the pose has %d joints, want %d", len(got.Joints), len(want.Joints))
	}
	wantVec(t, "the root offset", got.RootOffset, want.RootOffset, tolerance)
	for i, joint := range got.Joints {
		a, b := joint.Rotation, want.Joints[i].Rotation
		sign := float32(math.Copysign(1, float64(a.X*b.X+a.Y*b.Y+a.Z*b.Z+a.W*b.W)))
		wantVec(t, "a translation", joint.Translation, want.Joints[i].Translation, tolerance)
		wantVec(t, "a rotation", jolt.Vec3{X: sign * a.X, Y: sign * a.Y, Z: sign * a.Z}, jolt.Vec3{X: b.X, Y: b.Y, Z: b.Z}, tolerance)
	}
}

func TestRagdollPoseAndReadings(t *testing.T) {
	ragdoll := addPuppet(newWorld(t), jolt.Vec3{}, func(s *jolt.BodySettings) { s.Activate = false })
	pose := bentPuppet(0.1, 0.4, -0.1, 0.6)
	pose.RootOffset = jolt.Vec3{X: 3, Y: 2}
	check(ragdoll.SetPose(pose))
	wantSamePose(t, poseOf(ragdoll), pose, 1e-6)
	readings := must(ragdoll.AppendJointReadings(nil))
	for i, want := range []float32{0, 0.3, -0.2, 0.7} {
		wantVec(t, "a joint's angles", jolt.Vec3{X: readings[i].Twist, Y: readings[i].SwingY, Z: readings[i].SwingZ}, jolt.Vec3{X: want}, 1e-5)
	}
	wantNear(t, "the knee's own angle", must(must(must(ragdoll.Joint(puppetShin)).AsHingeConstraint()).Angle()), 0.7, 1e-5)
	for i, part := range must(ragdoll.AppendParts(nil)) {
		if must(part.UserData()) != uint64(i) {
			t.Errorf("part %d lost its user data", i)
		}
	}
	if must(ragdoll.IsActive()) {
		t.Error("SetPose woke the ragdoll")
	}
	if check(ragdoll.Activate()); !must(ragdoll.IsActive()) {
		t.Error("Activate left the ragdoll asleep")
	}
}

func TestRagdollsCollideWithEachOtherButNotThemselves(t *testing.T) {
	world := newWorld(t)
	one, other := addPuppet(world, jolt.Vec3{}, floating), addPuppet(world, jolt.Vec3{X: 5}, floating)
	step(world, 30)
	wantSamePose(t, poseOf(one), puppetPose(), 1e-5)

	check(other.SetLinearAndAngularVelocity(jolt.Vec3{X: -6}, jolt.Vec3{}))
	step(world, 90)
	if x := poseOf(one).RootOffset.X; x > -1 {
		t.Errorf("the ragdoll that was hit is at x = %v", x)
	}

	// No group of the caller's is taken for a ragdoll's.
	third := addPuppet(world, jolt.Vec3{Z: 9}, floating)
	ball := addWeight(world, jolt.Vec3{X: 0.6, Z: 9}, 1, func(s *jolt.BodySettings) { s.Layer, s.Group.ID = jolt.LayerMoving, 3 })
	step(world, 1)
	if !must(world.WereBodiesInContact(ball, must(third.AppendParts(nil))[puppetHips])) {
		t.Error("a body in a collision group passes through a ragdoll")
	}
}

func TestMotorsDriveEveryKindOfRagdollJoint(t *testing.T) {
	world := newWorld(t)
	ragdoll := addPuppet(world, jolt.Vec3{}, floating, func(s *jolt.BodySettings) { s.Activate = false })
	for _, c := range []struct {
		pose jolt.SkeletonPose
		want []float32
	}{
		{bentPuppet(1, 1.3, 0.5, 1.2), []float32{0, 0.3, -0.5, 0.7}},
		{bentPuppet(0, -1, 1.2, 2.7), []float32{0, -0.6, 0.8, 1}}, // Past every limit.
	} {
		for range 300 {
			check(ragdoll.DriveWithMotors(c.pose))
			step(world, 1)
		}
		for i, reading := range must(ragdoll.AppendJointReadings(nil)) {
			wantNear(t, "a driven joint", reading.Twist, c.want[i], 0.01)
		}
	}
	step(world, 600)
	if must(ragdoll.IsActive()) {
		t.Error("the motors alone kept the ragdoll awake")
	}

	check(ragdoll.StopMotors())
	check(ragdoll.SetPose(puppetPose()))
	step(world, 60)
	wantSamePose(t, poseOf(ragdoll), puppetPose(), 1e-3)
}

func TestKinematicRagdollArrivesInOneStepAndThenFalls(t *testing.T) {
	world := newWorld(t)
	ragdoll := addPuppet(world, jolt.Vec3{}, func(s *jolt.BodySettings) { s.MotionType, s.Activate = jolt.Kinematic, false })
	pose := bentPuppet(0.1, 0.2, 0.3, 0.4)
	pose.RootOffset = jolt.Vec3{X: 0.5}
	check(ragdoll.DriveWithKinematics(pose, tick))
	step(world, 1)
	wantSamePose(t, poseOf(ragdoll), pose, 1e-4)

	wantMessage(t, ragdoll.DriveWithKinematics(bentPuppet(0, 0, 0, 3), tick), "pose.Joints[3] is too far")
	wantMessage(t, ragdoll.DriveWithKinematics(puppetPose(), 1e-4), "pose.Joints[0] is too far")
	wantMessage(t, ragdoll.DriveWithKinematics(pose, 0), "dt is 0")

	pose = puppetPose()
	check(ragdoll.SetPose(pose))
	pose.RootOffset.X = 2 * tick
	check(ragdoll.DriveWithKinematics(pose, tick))
	step(world, 1)
	check(ragdoll.SetMotionType(jolt.Dynamic))
	step(world, 6)
	hips := must(ragdoll.AppendParts(nil))[puppetHips]
	wantVec(t, "the velocity once limp", must(hips.State()).LinearVelocity, jolt.Vec3{X: 2, Y: -fall / 10}, 0.02)
	wantNear(t, "the mass", must(hips.Mass()), 10, 1e-4)

	wantMessage(t, ragdoll.SetMotionType(jolt.Static), "Dynamic or Kinematic")
	rope := must(world.CreateConstraint(addPost(world), hips, overheadPulley(1)))
	wantMessage(t, ragdoll.SetMotionType(jolt.Kinematic), "PulleyConstraint")
	check(world.RemoveConstraint(rope))
	cart := must(world.CreateWheeledVehicle(hips, carSettings()))
	wantError(t, ragdoll.SetMotionType(jolt.Kinematic), jolt.ErrInUse)
	wantError(t, world.RemoveRagdoll(ragdoll), jolt.ErrInUse)
	check(world.RemoveVehicle(cart))
	check(ragdoll.SetMotionType(jolt.Kinematic))
	wantMessage(t, hips.AddImpulse(alongX), "want Dynamic")
}

func TestHangingRagdollLoadsItsJoints(t *testing.T) {
	for stabilize, want := range map[bool][]float32{false: {10, 20, 8, 2}, true: {40 / 3.64, 1.2 * 40 / 3.64, 0.8 * 40 / 3.64, 0.64 * 40 / 3.64}} {
		world := newWorld(t)
		skeleton, settings := puppet()
		settings.StabilizeMasses = stabilize
		ragdoll := must(world.CreateRagdoll(skeleton, settings))
		parts := must(ragdoll.AppendParts(nil))
		for i, part := range parts {
			wantNear(t, "a part's mass", must(part.Mass()), want[i], 1e-3)
		}
		hook := addWeight(world, jolt.Vec3{X: 5}, 1, func(s *jolt.BodySettings) { s.MotionType = jolt.Static })
		must(world.CreateConstraint(hook, parts[puppetHips], jolt.DefaultFixedConstraintSettings()))
		step(world, 25)
		wantNear(t, "the load on the hip", must(must(ragdoll.Joint(puppetThigh)).Impulses()).Linear/tick, (want[2]+want[3])*fall, 0.5)
	}
}

func TestSettleDetectorCountsCalmUpdatesInARow(t *testing.T) {
	ragdoll, detector := addPuppet(newWorld(t), jolt.Vec3{}), jolt.DefaultSettleDetector()
	shin := must(ragdoll.AppendParts(nil))[puppetShin]
	updatesToSettle := func() int {
		for n := 1; n < 100; n++ {
			if must(detector.Update(ragdoll)) {
				return n
			}
		}
		return -1
	}
	for _, c := range []struct {
		speed, spin float32
		want        int
	}{{0.049, 0.099, 30}, {0, 0, 1}, {0.051, 0, -1}, {0, 0, 30}, {0, 0.101, -1}, {0, 0, 30}} {
		check(shin.SetLinearAndAngularVelocity(jolt.Vec3{X: c.speed}, jolt.Vec3{Y: c.spin}))
		if got := updatesToSettle(); got != c.want {
			t.Errorf("%+v settled after %d updates", c, got)
		}
	}
	if detector.Reset(); updatesToSettle() != 30 {
		t.Error("Reset kept the count")
	}
	wantMessage(t, errOf(new(jolt.SettleDetector).Update(ragdoll)), "DefaultSettleDetector")
	wantError(t, errOf(detector.Update(jolt.Ragdoll{})), jolt.ErrRemoved)
}

// pastLimits returns how far a puppet's worst twist is outside its range, or its knee is bent sideways.
func pastLimits(ragdoll jolt.Ragdoll) float32 {
	r := must(ragdoll.AppendJointReadings(nil))
	waist, hip, knee := r[puppetChest].Twist, r[puppetThigh].Twist, r[puppetShin]
	sideways := float32(math.Hypot(float64(knee.SwingY), float64(knee.SwingZ)))
	return max(waist-0.6, -0.6-waist, hip-0.8, -0.8-hip, knee.Twist-1, -knee.Twist, sideways)
}

// The manual quotes this test's log.
func TestDroppedRagdollsSettleNearTheirLimits(t *testing.T) {
	var onImpact, atRest float32
	var slowest int
	for drop := range 24 {
		world, detector := newWorld(t), jolt.DefaultSettleDetector()
		addGround(world)
		ragdoll := addPuppet(world, jolt.Vec3{Y: 1.5 + float32(drop%3)/2})
		sin, cos := math.Sincos(float64(drop))
		check(ragdoll.SetLinearAndAngularVelocity(jolt.Vec3{X: float32(2 * cos), Z: float32(2 * sin)}, alongY))
		for steps := 1; !must(detector.Update(ragdoll)); steps++ {
			if slowest = max(slowest, steps); steps > 600 {
				t.Fatalf("drop %d did not settle", drop)
			}
			step(world, 1)
			onImpact = max(onImpact, pastLimits(ragdoll))
		}
		atRest = max(atRest, pastLimits(ragdoll))
		check(world.Close())
	}
	t.Logf("past the limits by %.3f rad on impact and %.3f at rest; the slowest settled in %d steps", onImpact, atRest, slowest)
	wantNear(t, "the worst joint at rest", atRest, 0, 0.05)
}

func TestRemovingARagdollWakesWhatRestedOnIt(t *testing.T) {
	world := newWorld(t)
	ragdoll := addPuppet(world, jolt.Vec3{}, func(s *jolt.BodySettings) { s.MotionType = jolt.Kinematic })
	resting, distant := addBall(world, jolt.Vec3{Y: 1.16}), addBall(world, jolt.Vec3{X: 9})
	check(distant.Deactivate())
	step(world, 90)
	if must(resting.IsActive()) {
		t.Fatal("the ball on the ragdoll did not fall asleep")
	}
	parts, knee := must(ragdoll.AppendParts(nil)), must(ragdoll.Joint(puppetShin))
	wantError(t, world.RemoveBody(parts[puppetShin]), jolt.ErrInUse)
	wantError(t, world.RemoveConstraint(knee), jolt.ErrInUse)
	wantError(t, newWorld(t).RemoveRagdoll(ragdoll), jolt.ErrWrongWorld)
	leash := must(world.CreateConstraint(parts[puppetChest], distant, jolt.DefaultDistanceConstraintSettings()))
	wantError(t, world.RemoveRagdoll(ragdoll), jolt.ErrInUse)
	check(world.RemoveConstraint(leash))

	check(world.RemoveRagdoll(ragdoll))
	if !must(resting.IsActive()) || must(distant.IsActive()) || must(world.BodyCount()) != 2 {
		t.Error("want the two balls left, and only the upper one awake")
	}
	for _, err := range []error{world.RemoveRagdoll(ragdoll), ragdoll.SetPose(puppetPose()), errOf(parts[0].State()), errOf(knee.Impulses())} {
		wantError(t, err, jolt.ErrRemoved)
	}
	check(world.SetConstraintOrder())
	step(world, 1)
}

// A ragdoll's parts all enter the broad phase in one call, which must not use up its nodes.
func TestLargestRagdollComesAndGoesWithoutAStep(t *testing.T) {
	const parts = 1024
	world, parents := newWorld(t, func(s *jolt.WorldSettings) { s.MaxBodies = parts }), []int{jolt.NoParent}
	_, settings := puppet()
	settings.Parts = settings.Parts[:1]
	for i := 1; i < parts; i++ {
		part := settings.Parts[0]
		part.Body.Position.X = float32(i)
		part.Joint = jolt.HingeAt(part.Body.Position, alongZ, alongX)
		parents, settings.Parts = append(parents, i-1), append(settings.Parts, part)
	}
	for range 12 {
		ragdoll := must(world.CreateRagdoll(skeletonOf(parents...), settings))
		if count := must(world.BodyCount()); count != parts {
			t.Fatalf("the world has %d bodies", count)
		}
		check(world.RemoveRagdoll(ragdoll))
	}
}

func TestRagdollFollowsRebaseAndRestore(t *testing.T) {
	world := newWorld(t)
	addGround(world)
	ragdoll := addPuppet(world, jolt.Vec3{Y: 2})
	check(ragdoll.DriveWithMotors(bentPuppet(0, 0.3, 0.5, 1)))
	step(world, 20)
	before := must(ragdoll.AppendJointReadings(nil))
	check(world.Rebase(turn(alongY, 1), jolt.Vec3{X: 20}))
	for i, reading := range must(ragdoll.AppendJointReadings(nil)) {
		wantNear(t, "a joint after the rebase", reading.Twist, before[i].Twist, 1e-5)
	}

	var saved jolt.WorldState
	check(world.SaveState(&saved))
	step(world, 60)
	want := poseOf(ragdoll)
	check(ragdoll.StopMotors())
	check(world.RestoreState(&saved))
	step(world, 60)
	if got := poseOf(ragdoll); got.RootOffset != want.RootOffset || !slices.Equal(got.Joints, want.Joints) {
		t.Error("the replay differs")
	}
	check(ragdoll.SetMotionType(jolt.Kinematic))
	wantError(t, world.RestoreState(&saved), jolt.ErrStale)
}

func TestRagdollRefusals(t *testing.T) {
	world := newWorld(t, func(s *jolt.WorldSettings) { s.MaxBodies = 7 })
	closed := newCube(1)
	closed.Close()
	for want, change := range map[string]func(parts []jolt.RagdollPart){
		"Parts[0].Joint is set":       func(p []jolt.RagdollPart) { p[0].Joint = p[1].Joint },
		"Parts[2].Joint is <nil>":     func(p []jolt.RagdollPart) { p[2].Joint = nil },
		"is a PointConstraint":        func(p []jolt.RagdollPart) { p[1].Joint = jolt.DefaultPointConstraintSettings() },
		"Parts[3].Joint.NormalAxis1":  func(p []jolt.RagdollPart) { p[3].Joint = jolt.HingeAt(jolt.Vec3{}, alongX, alongX) },
		"Parts[3]: the joint is over": func(p []jolt.RagdollPart) { p[3].Joint = jolt.HingeAt(jolt.Vec3{X: 500}, alongX, alongY) },
		"Parts[1].Body.MotionType":    func(p []jolt.RagdollPart) { p[1].Body.MotionType = jolt.Static },
		"Parts[1].Body.Layer":         func(p []jolt.RagdollPart) { p[1].Body.Layer = 9 },
		"Parts[1].Body.Group":         func(p []jolt.RagdollPart) { p[1].Body.Group.ID = 1 },
		"Parts[2].Shape is <nil>":     func(p []jolt.RagdollPart) { p[2].Shape = nil },
		"closed":                      func(p []jolt.RagdollPart) { p[2].Shape = closed },
		"Parts[3]: a mesh":            func(p []jolt.RagdollPart) { p[3].Shape = newCubeMesh() },
		"Parts[2]: the shape's own mass": func(p []jolt.RagdollPart) {
			p[2].Shape, p[2].Body.Mass, p[2].Body.MotionType = newCube(50), jolt.MassFromShape, jolt.Kinematic
		},
	} {
		skeleton, settings := puppet()
		change(settings.Parts)
		wantMessage(t, errOf(world.CreateRagdoll(skeleton, settings)), want)
	}
	skeleton, settings := puppet()
	wantMessage(t, errOf(world.CreateRagdoll(nil, settings)), "NewSkeleton")
	wantMessage(t, errOf(world.CreateRagdoll(skeletonOf(-1, 0, -1, 2), settings)), "one root")
	wantMessage(t, errOf(world.CreateRagdoll(skeleton, jolt.RagdollSettings{})), "one for each of the skeleton's 4 joints")

	ragdoll := must(world.CreateRagdoll(skeleton, settings))
	wantError(t, errOf(world.CreateRagdoll(skeleton, settings)), jolt.ErrFull)
	if got, want := must(ragdoll.AppendParts(nil))[0].ID(), addBall(newWorld(t), jolt.Vec3{}).ID(); got != want || must(world.BodyCount()) != 4 {
		t.Errorf("the refusals left bodies or used up ids: the first is %v, want %v", got, want)
	}

	unturned, lost := puppetPose(), puppetPose()
	unturned.Joints[3].Rotation, lost.Joints[1].Translation.X = jolt.Quat{}, float32(math.NaN())
	wantMessage(t, ragdoll.SetPose(unturned), "pose.Joints[3].Rotation")
	wantMessage(t, ragdoll.SetPose(lost), "pose.Joints[1].Translation")
	wantMessage(t, ragdoll.DriveWithMotors(standing(0)), "pose.Joints is a list of 1")
	wantMessage(t, ragdoll.ReadPose(nil), "dst")
	wantMessage(t, errOf(ragdoll.Joint(puppetHips)), "the root")
	wantMessage(t, errOf(ragdoll.Joint(4)), "below 4")
	check(world.Close())
	wantError(t, ragdoll.DriveWithMotors(puppetPose()), jolt.ErrClosed)
}

// ragdollCalls returns what a game would call on an animated ragdoll in each frame.
func ragdollCalls(t testing.TB) func() {
	ragdoll, mapper, detector := addPuppet(newWorld(t), jolt.Vec3{}), puppetMapper(), jolt.DefaultSettleDetector()
	t.Cleanup(mapper.Close)
	animated := puppetPose()
	var target, simulated, shown jolt.SkeletonPose
	var readings []jolt.JointReading
	return func() {
		check(mapper.MapReverse(&target, animated))
		check(ragdoll.SetPose(target))
		check(ragdoll.DriveWithMotors(target))
		check(ragdoll.DriveWithKinematics(target, tick))
		check(ragdoll.ReadPose(&simulated))
		check(mapper.Map(&shown, simulated, animated.Joints))
		readings = must(ragdoll.AppendJointReadings(readings[:0]))
		must(detector.Update(ragdoll))
	}
}

func TestRagdollCallsAllocateNothing(t *testing.T) {
	if allocations := testing.AllocsPerRun(10, ragdollCalls(t)); allocations != 0 {
		t.Errorf("%v allocations in each frame", allocations)
	}
}

func BenchmarkRagdollCalls(b *testing.B) {
	calls := ragdollCalls(b)
	b.ReportAllocs()
	for b.Loop() {
		calls()
	}
}
