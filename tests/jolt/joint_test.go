package jolt_test

import (
	"math"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// periodOf steps finely and times the rises of a signal through zero.
func periodOf(world *jolt.World, signal func() float32) float32 {
	const dt = 1.0 / 480
	var rises []float32
	for i, last := 0, signal(); len(rises) < 3 && i < 20/dt; i++ {
		must(world.Step(dt))
		now := signal()
		if last < 0 && now >= 0 {
			rises = append(rises, (float32(i)+last/(last-now))*dt)
		}
		last = now
	}
	if len(rises) < 3 {
		return 0
	}
	return (rises[2] - rises[0]) / 2
}

func placeOf(body jolt.Body) jolt.Vec3 { return must(body.State()).Position }

func springOf(frequency, damping float32) jolt.SpringSettings {
	return jolt.SpringSettings{Frequency: frequency, Damping: damping}
}

func TestPendulumPeriods(t *testing.T) {
	const length = 2
	bottom := jolt.Vec3{Y: -length}
	rod, cone, ball, free := jolt.DefaultDistanceConstraintSettings(), jolt.DefaultConeConstraintSettings(),
		jolt.DefaultSwingTwistConstraintSettings(), jolt.DefaultSixDOFConstraintSettings()
	rod.Point2, cone.HalfConeAngle, ball.NormalHalfConeAngle, ball.PlaneHalfConeAngle = bottom, 1, 1, 1
	for axis := range jolt.SixDOFRotationX {
		free.Axes[axis].Mode = jolt.AxisFixed
	}
	// A weight that turns as it swings adds its own inertia.
	for name, c := range map[string]struct {
		settings jolt.ConstraintSettings
		inertia  float64
	}{
		"point": {jolt.DefaultPointConstraintSettings(), weightInertia}, "hinge": {jolt.HingeAt(jolt.Vec3{}, alongZ, alongX), weightInertia},
		"cone": {cone, weightInertia}, "swing-twist": {ball, weightInertia}, "six-DOF": {free, weightInertia},
		"distance": {rod, 0}, "path": {circleRail(), 0},
	} {
		t.Run(name, func(t *testing.T) {
			world := newWorld(t)
			bob := addWeight(world, bottom, 3)
			mount(world, bob, c.settings)
			check(bob.SetLinearVelocity(jolt.Vec3{X: 0.2}))
			want := 2 * math.Pi * math.Sqrt((length*length+c.inertia)/(fall*length))
			wantNear(t, "the period", periodOf(world, func() float32 { return placeOf(bob).X }), float32(want), 0.01)
		})
	}
}

func TestSpringPeriods(t *testing.T) {
	const mass, stiffness = 4, 100
	for name, spring := range map[string]jolt.SpringSettings{
		"frequency": springOf(float32(math.Sqrt(stiffness/mass)/(2*math.Pi)), 0),
		"stiffness": {Mode: jolt.SpringStiffnessAndDamping, Stiffness: stiffness},
	} {
		rod, slider, free := jolt.DefaultDistanceConstraintSettings(), jolt.DefaultSliderConstraintSettings(), jolt.DefaultSixDOFConstraintSettings()
		rod.Point1, rod.LimitsSpring = jolt.Vec3{X: -2}, spring
		slider.LimitsMin, slider.LimitsMax, slider.LimitsSpring = 0, 0, spring
		free.Axes[jolt.SixDOFTranslationX].Mode, free.Axes[jolt.SixDOFTranslationX].LimitsSpring = jolt.AxisFixed, spring
		for kind, settings := range map[string]jolt.ConstraintSettings{"distance": rod, "slider": slider, "six-DOF": free} {
			world := newWorld(t)
			weight := addWeight(world, jolt.Vec3{}, mass, floating)
			mount(world, weight, settings)
			check(weight.SetLinearVelocity(alongX))
			wantNear(t, kind+" by "+name, periodOf(world, func() float32 { return placeOf(weight).X }), 2*math.Pi/5, 0.005)
		}
	}

	world := newWorld(t)
	wheel := addWeight(world, jolt.Vec3{}, 1)
	hinge := axle(world, wheel)
	check(hinge.SetLimitsSpring(springOf(2, 0)))
	check(hinge.SetLimits(0, 0))
	check(wheel.SetAngularVelocity(alongZ))
	wantNear(t, "a hinge's spring", periodOf(world, func() float32 { return must(hinge.Angle()) }), 0.5, 0.005)
}

func TestFixedConstraintCarriesACantilever(t *testing.T) {
	world := newWorld(t)
	weight := addWeight(world, jolt.Vec3{X: 0.5}, 10)
	weld := mount(world, weight, jolt.DefaultFixedConstraintSettings())
	step(world, 60)
	load := must(weld.Impulses())
	wantNear(t, "the sag", placeOf(weight).Y, 0, 1e-3)
	wantNear(t, "the force", load.Linear/tick, 10*fall, 0.1)
	wantNear(t, "the moment", load.Angular/tick, 10*fall*0.5, 0.1)

	check(weld.SetEnabled(false))
	step(world, 60)
	wantNear(t, "the speed a second after it broke", must(weight.State()).LinearVelocity.Y, -fall, 0.01)
	if load := must(weld.Impulses()); load != (jolt.ConstraintImpulses{}) {
		t.Errorf("a disabled constraint reports %+v", load)
	}
}

func TestHingeLimitsMotorAndFriction(t *testing.T) {
	world := newWorld(t)
	wheel := addWeight(world, jolt.Vec3{}, 10)
	hinge, spin := axle(world, wheel), func() float32 { return must(wheel.State()).AngularVelocity.Z }
	const inertia = 10 * weightInertia

	motor := jolt.DefaultMotorSettings()
	motor.MaxTorqueLimit = 2
	check(hinge.SetMotor(motor))
	check(hinge.SetMotorState(jolt.MotorVelocity))
	check(hinge.SetTargetAngularVelocity(3))
	step(world, 60)
	wantNear(t, "the spin after a second at 2 N m", spin(), 2/inertia, 1e-3)
	wantNear(t, "the motor's torque", must(hinge.Impulses()).MotorAngular/tick, 2, 1e-3)
	step(world, 60)
	wantNear(t, "the spin at the target", spin(), 3, 1e-3)

	check(hinge.SetMotorState(jolt.MotorOff))
	check(hinge.SetMaxFrictionTorque(1))
	step(world, 60)
	wantNear(t, "the spin after a second of friction", spin(), 3-1/inertia, 1e-3)

	check(hinge.SetMotor(jolt.DefaultMotorSettings()))
	check(hinge.SetMotorState(jolt.MotorPosition))
	check(hinge.SetTargetAngle(-0.3))
	step(world, 120)
	wantNear(t, "the angle at the target", must(hinge.Angle()), -0.3, 1e-3)

	check(hinge.SetLimits(-0.5, 0.8))
	check(hinge.SetMotor(motor))
	check(hinge.SetMotorState(jolt.MotorVelocity))
	step(world, 120)
	wantNear(t, "the angle at the limit", must(hinge.Angle()), 0.8, 0.01)
	wantNear(t, "the torque on the limit", must(hinge.Impulses()).Angular/tick, 2, 0.01)
}

func TestSliderLimitsMotorAndFriction(t *testing.T) {
	world := newWorld(t)
	weight := addWeight(world, jolt.Vec3{}, 2)
	slider := must(mount(world, weight, jolt.SliderAt(jolt.Vec3{}, jolt.Vec3{X: 0.8, Y: -0.6}, alongZ)).AsSliderConstraint())
	speed := func() float32 { return must(weight.State()).LinearVelocity.X / 0.8 }

	check(slider.SetMaxFrictionForce(4))
	step(world, 60)
	wantNear(t, "the speed down the slope", speed(), 0.6*fall-4.0/2, 1e-3)
	wantNear(t, "the normal force", must(slider.Impulses()).Linear/tick, 0.8*2*fall, 0.01)

	check(slider.SetMotorState(jolt.MotorVelocity))
	check(slider.SetTargetVelocity(-1))
	step(world, 10)
	wantNear(t, "the speed uphill", speed(), -1, 1e-3)
	wantNear(t, "the motor's force", must(slider.Impulses()).MotorLinear/tick, 0.6*2*fall, 0.01)

	motor := jolt.DefaultMotorSettings()
	motor.Spring = jolt.SpringSettings{Mode: jolt.SpringStiffnessAndDamping, Stiffness: 200, Damping: 40}
	check(slider.SetMotor(motor))
	check(slider.SetMotorState(jolt.MotorPosition))
	check(slider.SetTargetPosition(1))
	step(world, 120)
	wantNear(t, "the position with the spring's sag", must(slider.Position()), 1+0.6*2*fall/200, 1e-3)

	check(slider.SetMotorState(jolt.MotorOff))
	check(slider.SetLimits(-1, 1.5))
	step(world, 120)
	wantNear(t, "the position at the limit", must(slider.Position()), 1.5, 1e-3)
	check(slider.SetMaxFrictionForce(0))
	check(slider.SetLimitsSpring(motor.Spring))
	step(world, 120)
	wantNear(t, "the position at a soft limit", must(slider.Position()), 1.5+0.6*2*fall/200, 1e-3)
}

func TestConeStopsTheSwingAndLeavesTheTwist(t *testing.T) {
	world := newWorld(t)
	weight, settings := addWeight(world, alongX, 1), jolt.DefaultConeConstraintSettings()
	settings.HalfConeAngle = 0.3
	cone := must(mount(world, weight, settings).AsConeConstraint())
	for _, angle := range []float64{0.3, 0.7} {
		step(world, 600) // A cone is slow to undo its first overshoot.
		wantNear(t, "the droop", placeOf(weight).Y, -float32(math.Sin(angle)), 0.005)
		wantNear(t, "the torque on the cone", must(cone.Impulses()).Angular/tick, float32(fall*math.Cos(angle)), 0.1)
		check(cone.SetHalfConeAngle(0.7))
	}
	axis := placeOf(weight)
	check(weight.SetAngularVelocity(axis))
	step(world, 30)
	wantNear(t, "the twist's speed", must(weight.State()).AngularVelocity.X/axis.X, 1, 0.02)
}

// turnAgainst spins a body that is held at its centre against a joint's limit.
func turnAgainst(world *jolt.World, body jolt.Body, axis jolt.Vec3) {
	check(body.SetPositionAndRotation(jolt.Vec3{}, upright, jolt.Activate))
	check(body.SetAngularVelocity(jolt.Vec3{}))
	for range 120 {
		check(body.AddTorque(axis, jolt.Activate))
		step(world, 1)
	}
}

// ballJoint is what the swing-twist and six-DOF joints share.
type ballJoint interface {
	Reading() (jolt.JointReading, error)
	Impulses() (jolt.ConstraintImpulses, error)
	SetTargetRotation(jolt.Quat) error
	SetTargetAngularVelocity(jolt.Vec3) error
}

func wantBallLimits(t *testing.T, world *jolt.World, body jolt.Body, joint ballJoint, limits map[jolt.Vec3]jolt.Vec3) {
	t.Helper()
	for torque, want := range limits {
		turnAgainst(world, body, torque)
		got := must(joint.Reading())
		wantNear(t, "the twist", got.Twist, want.X, 0.01)
		wantNear(t, "the swing about Y", got.SwingY, want.Y, 0.01)
		wantNear(t, "the swing about Z", got.SwingZ, want.Z, 0.01)
		wantNear(t, "the torque on the limit", must(joint.Impulses()).Angular/tick, 1, 0.01)
	}
}

func wantBallMotors(t *testing.T, world *jolt.World, body jolt.Body, joint ballJoint, setState func(jolt.MotorState)) {
	t.Helper()
	setState(jolt.MotorPosition)
	check(joint.SetTargetRotation(turn(alongY, 0.15)))
	step(world, 120)
	wantNear(t, "the swing at the target", must(joint.Reading()).SwingY, 0.15, 1e-3)
	wantNear(t, "the body's rotation", must(body.State()).Rotation.Y, turn(alongY, 0.15).Y, 1e-3)
	setState(jolt.MotorVelocity)
	check(joint.SetTargetAngularVelocity(jolt.Vec3{X: 0.1}))
	step(world, 60)
	wantNear(t, "the twist after a second", must(joint.Reading()).Twist, 0.1, 1e-3)
}

func TestSwingTwistLimitsAndMotors(t *testing.T) {
	world := newWorld(t)
	body, settings := addWeight(world, jolt.Vec3{}, 10), jolt.SwingTwistAt(jolt.Vec3{}, alongX, alongZ)
	settings.TwistMinAngle, settings.TwistMaxAngle, settings.PlaneHalfConeAngle, settings.NormalHalfConeAngle = -0.1, 0.2, 0.3, 0.4
	joint := must(mount(world, body, settings).AsSwingTwistConstraint())
	wantBallLimits(t, world, body, joint, map[jolt.Vec3]jolt.Vec3{alongX: {X: 0.2}, {X: -1}: {X: -0.1}, alongY: {Y: 0.3}, alongZ: {Z: 0.4}})
	check(joint.SetTwistLimits(-0.25, 0.35))
	check(joint.SetSwingLimits(0.2, 0.45))
	wantBallLimits(t, world, body, joint, map[jolt.Vec3]jolt.Vec3{alongX: {X: 0.35}, {X: -1}: {X: -0.25}, alongY: {Y: 0.45}, alongZ: {Z: 0.2}})

	check(joint.SetMaxFrictionTorque(2))
	turnAgainst(world, body, alongY)
	wantNear(t, "the swing against stronger friction", must(joint.Reading()).SwingY, 0, 1e-3)
	wantBallMotors(t, world, body, joint, func(state jolt.MotorState) {
		check(joint.SetSwingMotorState(state))
		check(joint.SetTwistMotorState(state))
	})
	weak := jolt.DefaultMotorSettings()
	weak.MinTorqueLimit = -0.5
	check(joint.SetTargetAngularVelocity(jolt.Vec3{}))
	check(joint.SetMotors(jolt.DefaultMotorSettings(), weak))
	check(joint.SetTwistLimits(-1, 1))
	check(body.SetPositionAndRotation(jolt.Vec3{}, upright, jolt.Activate))
	check(body.SetAngularVelocity(alongX))
	step(world, 30)
	wantNear(t, "a braking motor's torque", must(joint.Impulses()).MotorAngular/tick, 0.5, 0.01)
	wantNear(t, "the spin that is left", must(body.State()).AngularVelocity.X, 0.75, 0.01)
}

func limitedAxis(lower, upper float32) jolt.SixDOFAxisSettings {
	axis := jolt.DefaultSixDOFAxisSettings()
	axis.Mode, axis.Min, axis.Max = jolt.AxisLimited, lower, upper
	return axis
}

func TestSixDOFLimitsAndMotors(t *testing.T) {
	world := newWorld(t)
	body, settings := addWeight(world, jolt.Vec3{}, 10), jolt.DefaultSixDOFConstraintSettings()
	settings.SwingType = jolt.SwingPyramid
	settings.Axes[jolt.SixDOFTranslationY] = limitedAxis(-0.25, 1)
	settings.Axes[jolt.SixDOFRotationX], settings.Axes[jolt.SixDOFRotationY] = limitedAxis(-0.1, 0.2), limitedAxis(-0.4, 0.3)
	joint := must(mount(world, body, settings).AsSixDOFConstraint())
	check(joint.SetAxis(jolt.SixDOFRotationZ, limitedAxis(-0.15, 0.35)))
	wantBallLimits(t, world, body, joint, map[jolt.Vec3]jolt.Vec3{
		alongX: {X: 0.2}, {X: -1}: {X: -0.1}, alongY: {Y: 0.3}, {Y: -1}: {Y: -0.4}, alongZ: {Z: 0.35}, {Z: -1}: {Z: -0.15},
	})
	wantNear(t, "the drop to the limit", must(joint.Position()).Y, -0.25, 1e-3)
	wantNear(t, "the force on the limit", must(joint.Impulses()).Linear/tick, 10*fall, 0.1)
	wantBallMotors(t, world, body, joint, func(state jolt.MotorState) {
		for axis := jolt.SixDOFRotationX; axis <= jolt.SixDOFRotationZ; axis++ {
			check(joint.SetMotorState(axis, state))
		}
	})

	check(joint.SetAxis(jolt.SixDOFTranslationY, limitedAxis(-0.5, 1)))
	check(joint.SetMotorState(jolt.SixDOFTranslationX, jolt.MotorPosition))
	check(joint.SetMotorState(jolt.SixDOFTranslationZ, jolt.MotorVelocity))
	check(joint.SetTargetPosition(jolt.Vec3{X: 0.7}))
	check(joint.SetTargetVelocity(jolt.Vec3{Z: 0.5}))
	step(world, 120)
	at := must(joint.Position())
	wantNear(t, "X at the target", at.X, 0.7, 1e-3)
	wantNear(t, "Y at the new limit", at.Y, -0.5, 1e-3)
	wantNear(t, "Z after two seconds", at.Z, 1, 1e-3)
}
