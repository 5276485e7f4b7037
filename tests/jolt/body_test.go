package jolt_test

import (
	"math"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

func weightless(s *jolt.WorldSettings) { s.Gravity = jolt.Vec3{} }

// crateSettings is a body of 6 kg without damping. As a 1 m cube its inertia is 1 kg m² about any axis.
func crateSettings(changes ...func(*jolt.BodySettings)) jolt.BodySettings {
	settings := dynamicAt(jolt.Vec3{})
	settings.Mass, settings.LinearDamping, settings.AngularDamping = 6, 0, 0
	for _, change := range changes {
		change(&settings)
	}
	return settings
}

func addCube(world *jolt.World, changes ...func(*jolt.BodySettings)) jolt.Body {
	return must(world.CreateBody(newCube(0.5), crateSettings(changes...)))
}

func TestForcesAndImpulses(t *testing.T) {
	push, lever := jolt.Vec3{X: 12}, jolt.Vec3{Y: 0.5}
	perTick := jolt.Vec3{X: push.X / tick}
	for name, c := range map[string]struct {
		apply          func(jolt.Body) error
		velocity, spin jolt.Vec3
	}{
		"AddImpulse":        {func(b jolt.Body) error { return b.AddImpulse(push) }, jolt.Vec3{X: 2}, jolt.Vec3{}},
		"AddImpulseAt":      {func(b jolt.Body) error { return b.AddImpulseAt(push, lever) }, jolt.Vec3{X: 2}, jolt.Vec3{Z: -6}},
		"AddAngularImpulse": {func(b jolt.Body) error { return b.AddAngularImpulse(push) }, jolt.Vec3{}, jolt.Vec3{X: 12}},
		"AddForce":          {func(b jolt.Body) error { return b.AddForce(perTick, jolt.Activate) }, jolt.Vec3{X: 2}, jolt.Vec3{}},
		"AddForceAt":        {func(b jolt.Body) error { return b.AddForceAt(perTick, lever, jolt.Activate) }, jolt.Vec3{X: 2}, jolt.Vec3{Z: -6}},
		"AddTorque":         {func(b jolt.Body) error { return b.AddTorque(perTick, jolt.Activate) }, jolt.Vec3{}, jolt.Vec3{X: 12}},
		"DontActivate":      {func(b jolt.Body) error { return b.AddForce(perTick, jolt.DontActivate) }, jolt.Vec3{}, jolt.Vec3{}},
		"SetMass":           {func(b jolt.Body) error { check(b.SetMass(12)); return b.AddImpulseAt(push, lever) }, jolt.Vec3{X: 1}, jolt.Vec3{Z: -3}},
	} {
		t.Run(name, func(t *testing.T) {
			world := newWorld(t, weightless)
			body := addCube(world, func(s *jolt.BodySettings) { s.Activate = false })
			check(c.apply(body))
			step(world, 3) // A force lasts for the first.
			state := must(body.State())
			wantVec(t, "the velocity", state.LinearVelocity, c.velocity, 1e-4)
			wantVec(t, "the spin", state.AngularVelocity, c.spin, 1e-4)
		})
	}
}

func TestGivenInertia(t *testing.T) {
	body := addCube(newWorld(t), func(s *jolt.BodySettings) {
		s.Inertia, s.InertiaRotation = jolt.Vec3{X: 2, Y: 4, Z: 5}, turn(jolt.Vec3{Z: 1}, math.Pi/2)
	})
	check(body.AddAngularImpulse(jolt.Vec3{X: 20, Y: 20, Z: 20}))
	wantVec(t, "the spin", must(body.State()).AngularVelocity, jolt.Vec3{X: 5, Y: 10, Z: 4}, 1e-3)
	wantVec(t, "the velocity 1 m along X", must(body.PointVelocity(jolt.Vec3{X: 1})), jolt.Vec3{Y: 4, Z: -10}, 1e-3)
}

func TestATinyInertiaGivesWayToThatOfAUnitSphere(t *testing.T) {
	marble := must(newWorld(t).CreateBody(must(jolt.NewSphere(0.01)), dynamicAt(jolt.Vec3{})))
	check(marble.AddAngularImpulse(jolt.Vec3{X: 0.4 * must(marble.Mass())}))
	wantNear(t, "the spin", must(marble.State()).AngularVelocity.X, 1, 1e-4)
}

func TestLockedAxes(t *testing.T) {
	for bit := range 6 {
		world := newWorld(t, weightless)
		body := addCube(world, func(s *jolt.BodySettings) { s.LockedAxes = jolt.LockTranslationX << bit })
		check(body.AddImpulse(jolt.Vec3{X: 6, Y: 6, Z: 6}))
		check(body.AddAngularImpulse(jolt.Vec3{X: 1, Y: 1, Z: 1}))
		step(world, 1)
		state := must(body.State())
		v, w := state.LinearVelocity, state.AngularVelocity
		for axis, speed := range []float32{v.X, v.Y, v.Z, w.X, w.Y, w.Z} {
			if (speed == 0) != (axis == bit) {
				t.Errorf("with lock %d, axis %d moves at %v", bit, axis, speed)
			}
		}
	}
}

func TestContinuousCollisionStopsABullet(t *testing.T) {
	for quality, stops := range map[jolt.MotionQuality]bool{jolt.MotionDiscrete: false, jolt.MotionLinearCast: true} {
		world := newWorld(t, weightless)
		addStatic(world, must(jolt.NewBox(jolt.Vec3{X: 0.05, Y: 5, Z: 5}, 0)))
		bullet := addBall(world, jolt.Vec3{X: -2})
		check(bullet.SetMotionQuality(quality))
		check(bullet.SetLinearVelocity(jolt.Vec3{X: 300}))
		step(world, 5)
		if x := must(bullet.State()).Position.X; (x < 0) != stops {
			t.Errorf("with %v the bullet is at %v", quality, x)
		}
	}
}

func TestKinematicBodyPushes(t *testing.T) {
	world := newWorld(t, weightless)
	piston, ball := addCube(world, func(s *jolt.BodySettings) { s.MotionType = jolt.Kinematic }), addBall(world, jolt.Vec3{X: 1.2})
	for i := range 60 {
		check(piston.MoveKinematic(jolt.Vec3{X: float32(i+1) * tick}, upright, tick))
		step(world, 1)
	}
	wantVec(t, "the piston's position", must(piston.State()).Position, jolt.Vec3{X: 1}, 1e-5)
	wantNear(t, "the ball's place", must(ball.State()).Position.X, 2, 0.03)
	wantMessage(t, piston.MoveKinematic(jolt.Vec3{X: 10}, upright, tick), "MaxLinearVelocity")
	wantMessage(t, piston.MoveKinematic(jolt.Vec3{X: 1}, turn(jolt.Vec3{Y: 1}, 1), tick), "MaxAngularVelocity")
	wantMessage(t, piston.AddForce(jolt.Vec3{}, jolt.Activate), "want Dynamic")
	wantMessage(t, ball.MoveKinematic(jolt.Vec3{}, upright, tick), "want Kinematic")
}

func TestMotionTypeChanges(t *testing.T) {
	world := newWorld(t)
	ground := addGround(world)
	crate := addCube(world, func(s *jolt.BodySettings) {
		s.Position.Y, s.MotionType, s.AllowDynamicOrKinematic = 2, jolt.Static, true
	})
	wantMessage(t, crate.AddImpulse(jolt.Vec3{}), "want Dynamic")
	wantMessage(t, crate.SetShape(newCubeMesh(), true, jolt.Activate), "needs a static body")
	wantMessage(t, ground.SetMotionType(jolt.Kinematic, jolt.Activate), "AllowDynamicOrKinematic")
	check(crate.SetMotionType(jolt.Dynamic, jolt.Activate))
	check(crate.AddImpulse(jolt.Vec3{Y: 6}))
	step(world, 90)
	wantNear(t, "the crate's height", must(crate.State()).Position.Y, 0.5, 0.03)

	chassis, _ := addCar(world, jolt.Vec3{X: 20})
	wantError(t, chassis.SetMotionType(jolt.Static, jolt.DontActivate), jolt.ErrInUse)
	if must(chassis.MotionType()) != jolt.Dynamic {
		t.Error("a refused change took effect")
	}
}

func TestSleepAndWaking(t *testing.T) {
	world := newWorld(t, weightless)
	ground := addGround(world)
	resting := func(x float32) jolt.Body {
		return addCube(world, func(s *jolt.BodySettings) { s.Position = jolt.Vec3{X: x, Y: 0.5} })
	}
	near, far, restless := resting(0), resting(10), resting(20)
	check(restless.SetAllowSleeping(false))
	for range 60 {
		check(near.AddForce(jolt.Vec3{Y: -60}, jolt.DontActivate))
		step(world, 1)
	}
	check(world.RemoveBody(ground))
	if must(near.IsActive()) || must(far.IsActive()) || !must(restless.IsActive()) {
		t.Error("only the restless crate should be awake")
	}
	check(world.ActivateBodiesIn(must(near.Bounds())))
	if !must(near.IsActive()) || must(far.IsActive()) {
		t.Error("ActivateBodiesIn should wake only the near crate")
	}
	wantMessage(t, world.ActivateBodiesIn(jolt.Bounds{Min: jolt.Vec3{X: 1}}), "Bounds.Max")
}

func TestSensorsPushNothing(t *testing.T) {
	world := newWorld(t)
	settings := staticAt(jolt.Vec3{})
	settings.IsSensor = true
	sensor, ball := must(world.CreateBody(newCube(1), settings)), addBall(world, jolt.Vec3{Y: 2})
	step(world, 60)
	if y := must(ball.State()).Position.Y; y > -2 || !must(sensor.IsSensor()) || rayDown(world, 0, 0, jolt.QueryFilter{}).Body != sensor {
		t.Errorf("the ball is at %v; it should fall through a sensor that queries still see", y)
	}
}

func TestShapeChangeKeepsThePose(t *testing.T) {
	body := addCube(newWorld(t), func(s *jolt.BodySettings) { s.Position.Y = 3 })
	heavy := must(jolt.NewOffsetCenterOfMass(newCube(1), jolt.Vec3{Y: -0.5}))
	check(body.SetShape(heavy, false, jolt.DontActivate))
	wantNear(t, "the kept mass", must(body.Mass()), 6, 1e-4)
	wantNear(t, "the origin's height", must(body.State()).Position.Y, 3, 0)
	wantNear(t, "the centre of mass's height", must(body.CenterOfMass()).Y, 2.5, 0)
	check(body.SetShape(newCube(1), true, jolt.DontActivate))
	wantNear(t, "the updated mass", must(body.Mass()), 8000, 0.01)
}

func TestFrictionAndRestitution(t *testing.T) {
	world := newWorld(t)
	addStatic(world, must(jolt.NewPlane(jolt.Vec3{Y: 1}, 0, 100)))
	slider := addCube(world, func(s *jolt.BodySettings) { s.Position.Y, s.LinearVelocity.X = 0.5, 8 })
	bouncer := addCube(world, func(s *jolt.BodySettings) { s.Position, s.LinearVelocity.Y = jolt.Vec3{Y: 0.5, Z: 5}, -10 })
	check(slider.SetFriction(0.25))
	check(bouncer.SetRestitution(0.5))
	step(world, 1)
	wantNear(t, "the rebound", must(bouncer.State()).LinearVelocity.Y, 10*must(bouncer.Restitution()), 0.2)
	step(world, 59)
	// Jolt takes the geometric mean of the two frictions, and the ground's is 1.
	grip := float32(math.Sqrt(float64(must(slider.Friction()))))
	wantNear(t, "the speed after 1 s", must(slider.State()).LinearVelocity.X, 8-grip*9.81, 0.1)
}

func TestBodyRefusals(t *testing.T) {
	world := newWorld(t)
	body, mirrored := addCube(world), must(jolt.NewScaled(newCube(1), jolt.Vec3{X: -1, Y: 1, Z: 1}))
	for message, change := range map[string]func(*jolt.BodySettings){
		"Mass is 0.0001":            func(s *jolt.BodySettings) { s.Mass = 1e-4 },
		"Mass is 2e+06":             func(s *jolt.BodySettings) { s.Mass = 2e6 },
		"Position is":               func(s *jolt.BodySettings) { s.Position.X = 2e6 },
		"at most MaxLinearVelocity": func(s *jolt.BodySettings) { s.LinearVelocity.X = 501 },
		"Layer is 2":                func(s *jolt.BodySettings) { s.Layer = 2 },
		"each moment at least":      func(s *jolt.BodySettings) { s.Inertia.X = 1 },
		"a mass to go with Inertia": func(s *jolt.BodySettings) { s.Mass, s.Inertia = jolt.MassFromShape, jolt.Vec3{X: 1, Y: 1, Z: 1} },
		"LockedAxes is all six":     func(s *jolt.BodySettings) { s.LockedAxes = 63 },
		"a mirrored shape":          func(s *jolt.BodySettings) { s.MotionQuality = jolt.MotionLinearCast },
		"Group.SubGroup is 1":       func(s *jolt.BodySettings) { s.Group = jolt.CollisionGroup{ID: 1, SubGroup: 1} },
		"Group.ID is 0":             func(s *jolt.BodySettings) { s.Group.Filter = must(jolt.NewGroupFilter(2, nil)) },
		"the filter's 2 sub-groups": func(s *jolt.BodySettings) {
			s.Group = jolt.CollisionGroup{ID: 1, Filter: must(jolt.NewGroupFilter(2, nil)), SubGroup: 2}
		},
		"start from DefaultBodySetti": func(s *jolt.BodySettings) { *s = jolt.BodySettings{} },
	} {
		wantMessage(t, errOf(world.CreateBody(mirrored, crateSettings(change))), message)
	}
	check(body.AddForce(jolt.Vec3{X: 2e9}, jolt.Activate))
	wantMessage(t, body.AddForce(jolt.Vec3{X: 2e9}, jolt.Activate), "over 5e8 m/s²")
	wantMessage(t, body.AddTorque(jolt.Vec3{X: 1e9}, jolt.Activate), "over 5e8 rad/s²")
	wantMessage(t, errOf(world.CreateBody(newCube(10), dynamicAt(jolt.Vec3{}))), "set BodySettings.Mass")
	check(body.SetMotionQuality(jolt.MotionLinearCast))
	wantMessage(t, body.SetShape(mirrored, false, jolt.Activate), "a mirrored shape")
	step(world, 1)
	wantNear(t, "the clamped speed", must(body.State()).LinearVelocity.X, 500, 0.01)
}
