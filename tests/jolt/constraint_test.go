package jolt_test

import (
	"math"
	"slices"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

func secondBody(c jolt.Constraint) jolt.Body {
	_, body, err := c.Bodies()
	check(err)
	return body
}

func TestEveryConstraintPinsItsBodies(t *testing.T) {
	for _, machine := range machines {
		t.Run(machine.kind, func(t *testing.T) {
			world := newWorld(t)
			made := machine.build(world)
			step(world, 10)
			if load := must(made[0].Impulses()); load.Linear+load.Angular <= 0 {
				t.Errorf("the constraint carries %+v", load)
			}
			body1, body2, err := made[0].Bodies()
			check(err)
			for _, body := range []jolt.Body{body1, body2} {
				wantError(t, world.RemoveBody(body), jolt.ErrInUse)
				wantError(t, body.SetMotionType(jolt.Static, jolt.Activate), jolt.ErrInUse)
			}
			for _, guide := range made[1:] {
				wantError(t, world.RemoveConstraint(guide), jolt.ErrInUse)
			}
			wantError(t, newWorld(t).RemoveConstraint(made[0]), jolt.ErrWrongWorld)
			for _, constraint := range made {
				check(world.RemoveConstraint(constraint))
			}
			wantError(t, errOf(made[0].Impulses()), jolt.ErrRemoved)
			wantError(t, world.RemoveConstraint(made[0]), jolt.ErrRemoved)
			check(world.RemoveBody(body1))
			check(world.RemoveBody(body2))
			step(world, 1)
			check(world.Close())
			wantError(t, made[0].Activate(), jolt.ErrClosed)
		})
	}
}

func TestRebaseCarriesEveryConstraint(t *testing.T) {
	for _, machine := range machines {
		t.Run(machine.kind, func(t *testing.T) {
			still, moved := newWorld(t), newWorld(t)
			want, got := secondBody(machine.build(still)[0]), secondBody(machine.build(moved)[0])
			step(still, 60)
			step(moved, 20)
			check(moved.Rebase(turn(alongZ, math.Pi/2), jolt.Vec3{X: 30, Z: -7}))
			step(moved, 40)
			at := placeOf(want)
			wantVec(t, "the body", placeOf(got), jolt.Vec3{X: 30 - at.Y, Y: at.X, Z: at.Z - 7}, 0.01)
		})
	}
}

func TestRestoreReplaysEveryConstraint(t *testing.T) {
	world := newWorld(t)
	objects, afterStep := machineScene(world)
	run := func() (hashes []uint64) {
		for i := range 30 {
			step(world, 1)
			hashes = append(hashes, hashOf(must(world.AppendActivePoses(nil)), afterStep(i)))
		}
		return hashes
	}
	drive := func(state jolt.MotorState, target float32) {
		for _, object := range objects {
			switch c := object.(type) {
			case interface{ SetMotorState(jolt.MotorState) error }:
				check(c.SetMotorState(state))
			case jolt.SwingTwistConstraint:
				check(c.SetSwingMotorState(state))
				check(c.SetTargetRotation(turn(alongY, float64(target))))
			case jolt.SixDOFConstraint:
				check(c.SetMotorState(jolt.SixDOFRotationY, state))
				check(c.SetMotorState(jolt.SixDOFTranslationX, state))
				check(c.SetTargetPosition(jolt.Vec3{X: target}))
			}
		}
	}
	step(world, 10)
	drive(jolt.MotorPosition, 0.3)
	step(world, 5)
	var saved jolt.WorldState
	check(world.SaveState(&saved))
	want := run()
	drive(jolt.MotorOff, 0)
	check(objects[0].(jolt.Constraint).SetEnabled(false))
	run()
	check(world.RestoreState(&saved))
	if !slices.Equal(run(), want) {
		t.Error("the replay differs")
	}
}

func TestMotorsWakeBodiesAndCreationDoesNot(t *testing.T) {
	world := newWorld(t)
	wheel := addWeight(world, jolt.Vec3{}, 1, func(s *jolt.BodySettings) { s.AllowSleeping, s.Activate = true, false })
	hinge := axle(world, wheel)
	check(hinge.SetEnabled(true))
	if must(wheel.IsActive()) {
		t.Error("creating the hinge woke the wheel")
	}
	for name, wake := range map[string]func() error{
		"Activate": hinge.Activate, "SetTargetAngle": func() error { return hinge.SetTargetAngle(1) },
		"SetMotor": func() error { return hinge.SetMotor(jolt.DefaultMotorSettings()) },
	} {
		check(wheel.Deactivate())
		if check(wake()); !must(wheel.IsActive()) {
			t.Errorf("%s left the wheel asleep", name)
		}
	}
	wantMessage(t, errOf(hinge.AsSliderConstraint()), "is a HingeConstraint, want a SliderConstraint")
	wantMessage(t, errOf(jolt.SliderConstraint(hinge).Position()), "want a SliderConstraint")
}

// altered returns settings with one change.
func altered[S any](settings S, change func(*S)) S {
	change(&settings)
	return settings
}

func TestConstraintRefusals(t *testing.T) {
	type (
		hinge  = jolt.HingeConstraintSettings
		slider = jolt.SliderConstraintSettings
		sixDOF = jolt.SixDOFConstraintSettings
		gear   = jolt.GearConstraintSettings
		pulley = jolt.PulleyConstraintSettings
		path   = jolt.PathConstraintSettings
	)
	world := newWorld(t)
	a, b, gears := gearPair(world, 2)
	_, _, foreign := gearPair(newWorld(t), 2)
	aHinge, aSixDOF, aRack := jolt.DefaultHingeConstraintSettings(), jolt.DefaultSixDOFConstraintSettings(), jolt.DefaultRackAndPinionConstraintSettings()
	for _, c := range []struct {
		want     string
		settings jolt.ConstraintSettings
	}{
		{"a settings struct", nil},
		{"HingeAxis1", hinge{}},
		{"perpendicular to HingeAxis2", altered(aHinge, func(s *hinge) { s.NormalAxis2 = alongY })},
		{"LimitsMin is 0.1", altered(aHinge, func(s *hinge) { s.LimitsMin = 0.1 })},
		{"or a LimitsSpring", altered(aHinge, func(s *hinge) { s.LimitsMin, s.LimitsMax = 0, 0 })},
		{"LimitsSpring.Frequency", altered(aHinge, func(s *hinge) { s.LimitsSpring.Frequency = 1e-30 })},
		{"Motor.MinTorqueLimit", altered(aHinge, func(s *hinge) { s.Motor.MinTorqueLimit = 1 })},
		{"AutoDetectPoint", altered(jolt.DefaultSliderConstraintSettings(), func(s *slider) { s.AutoDetectPoint, s.Space = true, jolt.LocalToBodyCOM })},
		{"perpendicular to SliderAxis1", jolt.SliderAt(jolt.Vec3{}, alongX, alongX)},
		{"perpendicular to AxisX1", altered(jolt.DefaultFixedConstraintSettings(), func(s *jolt.FixedConstraintSettings) { s.AxisY1 = alongX })},
		{"HalfConeAngle", altered(jolt.DefaultConeConstraintSettings(), func(s *jolt.ConeConstraintSettings) { s.HalfConeAngle = 4 })},
		{"MaxDistance is 1", jolt.DistanceConstraintSettings{MinDistance: 2, MaxDistance: 1}},
		{"MinDistance is -0.5", jolt.DistanceConstraintSettings{MinDistance: -0.5}},
		{"Axes[0].Max", altered(aSixDOF, func(s *sixDOF) { s.Axes[0] = limitedAxis(1, 1) })},
		{"since Min or Max is set", altered(aSixDOF, func(s *sixDOF) { s.Axes[0].Max = 1 })},
		{"at most π", altered(aSixDOF, func(s *sixDOF) { s.Axes[jolt.SixDOFRotationX] = limitedAxis(0, 4) })},
		{"SwingPyramid", altered(aSixDOF, func(s *sixDOF) { s.Axes[jolt.SixDOFRotationY] = limitedAxis(-1, 0.3) })},
		{"none on a rotation", altered(aSixDOF, func(s *sixDOF) { s.Axes[jolt.SixDOFRotationZ].LimitsSpring.Frequency = 1 })},
		{"Ratio is 0.5", altered(gears, func(s *gear) { s.Ratio = 0.5 })},
		{"Ratio is 11", altered(gears, func(s *gear) { s.Ratio = 11 })},
		{"a whole number", altered(gears, func(s *gear) { s.Ratio = 2.5 })},
		{"both or neither", altered(gears, func(s *gear) { s.Hinge2 = jolt.HingeConstraint{} })},
		{"as its second body", altered(gears, func(s *gear) { s.Hinge2 = s.Hinge1 })},
		{"the same axis", altered(gears, func(s *gear) { s.HingeAxis2.Z = -1 })},
		{"another world", foreign},
		{"Ratio is 0", altered(aRack, func(s *jolt.RackAndPinionConstraintSettings) { s.Ratio = 0 })},
		{"want a SliderConstraint", altered(aRack, func(s *jolt.RackAndPinionConstraintSettings) { s.Slider.Constraint = gears.Hinge1.Constraint })},
		{"Ratio is 100000", overheadPulley(1e5)},
		{"current length", altered(overheadPulley(1), func(s *pulley) { s.MinLength = 21 })},
		{"at least 2", jolt.DefaultPathConstraintSettings()},
		{"Fraction is 3", altered(straightRail(), func(s *path) { s.Fraction = 3 })},
		{"under 1 mm", altered(straightRail(), func(s *path) { s.Points[1].Position.X = 0 })},
		{"Points[0] to Points[1] is a curve that stops", altered(straightRail(), func(s *path) { s.Points[0].Tangent = jolt.Vec3{} })},
		{"Points[2] to Points[0] is a curve that stops", altered(straightRail(), func(s *path) { s.Looping = true })},
		{"along its normal", altered(straightRail(), func(s *path) { s.Points[2].Normal = alongX })},
		{"along its normal", altered(straightRail(), func(s *path) { s.Points[2].Normal.Y = -1 })},
		{"radii of gyration", jolt.HingeAt(jolt.Vec3{X: 320}, alongY, alongX)},
	} {
		wantMessage(t, errOf(world.CreateConstraint(a, b, c.settings)), c.want)
	}

	post, lift := addPost(world), addWeight(world, alongY, 1, func(s *jolt.BodySettings) { s.MotionType = jolt.Kinematic })
	wantMessage(t, errOf(world.CreateConstraint(a, a, aHinge)), "another body")
	wantMessage(t, errOf(world.CreateConstraint(post, lift, aHinge)), "Dynamic, since body1 is not")
	wantMessage(t, errOf(world.CreateConstraint(post, a, jolt.DefaultGearConstraintSettings())), "body1.MotionType is Static, want Dynamic")
	wantMessage(t, errOf(world.CreateConstraint(a, lift, aRack)), "body2.MotionType is Kinematic, want Dynamic")
	wantMessage(t, errOf(world.CreateConstraint(lift, a, overheadPulley(1))), "want Dynamic or Static")
	wantMessage(t, errOf(world.CreateConstraint(a, must(addCloth(world, 3, 1, 5).Body()), aHinge)), "body2 is soft")
	wantMessage(t, errOf(world.CreateConstraint(must(addCloth(world, 3, 1, 9).Body()), a, aHinge)), "body1 is soft")

	// No refusal may leave anything pinned.
	check(world.RemoveConstraint(gears.Hinge1.Constraint))
	check(world.RemoveBody(a))
	joint := must(mount(world, b, aSixDOF).AsSixDOFConstraint())
	wantMessage(t, joint.SetAxis(jolt.SixDOFRotationZ, limitedAxis(0, 1)), "SwingPyramid")
	wantMessage(t, joint.SetMotorState(6, jolt.MotorOff), "axis")
}

// jointCalls returns what a game would call on its joints in each frame.
func jointCalls(t testing.TB) func() {
	world := newWorld(t)
	hinge, motor := axle(world, addWeight(world, jolt.Vec3{}, 1)), jolt.DefaultMotorSettings()
	joint := must(mount(world, addWeight(world, alongX, 1), jolt.DefaultSixDOFConstraintSettings()).AsSixDOFConstraint())
	return func() {
		check(hinge.SetMotor(motor))
		check(hinge.SetTargetAngle(must(hinge.Angle())))
		check(joint.SetTargetRotation(must(joint.Reading()).Rotation))
		must(hinge.Impulses())
	}
}

func TestJointCallsAllocateNothing(t *testing.T) {
	if allocations := testing.AllocsPerRun(10, jointCalls(t)); allocations != 0 {
		t.Errorf("%v allocations in each frame", allocations)
	}
}

func BenchmarkJointCalls(b *testing.B) {
	calls := jointCalls(b)
	b.ReportAllocs()
	for b.Loop() {
		calls()
	}
}
