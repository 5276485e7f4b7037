package jolt_test

import (
	"math"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// This quarter turn takes X to Y, and Y to -X.
var quarterAboutZ = turn(jolt.Vec3{Z: 1}, math.Pi/2)

func TestRebaseMovesPosesVelocitiesAndGravity(t *testing.T) {
	world := newWorld(t)
	lopsided := must(jolt.NewOffsetCenterOfMass(newCube(0.5), jolt.Vec3{X: 0.2}))
	body := must(world.CreateBody(lopsided, crateSettings(func(s *jolt.BodySettings) {
		s.Position, s.LinearVelocity, s.AngularVelocity = jolt.Vec3{X: 5}, jolt.Vec3{X: 2}, jolt.Vec3{Y: 3}
	})))
	check(body.AddForce(jolt.Vec3{Y: 6 / tick}, jolt.Activate))
	check(world.Rebase(quarterAboutZ, jolt.Vec3{Z: 100}))
	state := must(body.State())
	wantVec(t, "the position", state.Position, jolt.Vec3{Y: 5, Z: 100}, 1e-5)
	wantNear(t, "the rotation's Z", state.Rotation.Z, quarterAboutZ.Z, 1e-6)
	wantVec(t, "the velocity", state.LinearVelocity, jolt.Vec3{Y: 2}, 1e-5)
	wantVec(t, "the spin", state.AngularVelocity, jolt.Vec3{X: -3}, 1e-5)
	wantVec(t, "gravity", must(world.Gravity()), jolt.Vec3{X: 9.81}, 1e-5)
	wantNear(t, "a ray's hit", rayDown(world, 0, 100, jolt.QueryFilter{}).Point.Y, 5.5, 1e-4)
	step(world, 1)
	wantNear(t, "the speed from a force that did not turn", must(body.State()).LinearVelocity.Y, 3, 1e-4)
}

func TestRebaseWakesNothingAndKeepsContacts(t *testing.T) {
	world := newWorld(t)
	addStatic(world, must(jolt.NewBox(jolt.Vec3{X: 20, Y: 1, Z: 20}, 0)))
	asleep := addCube(world, func(s *jolt.BodySettings) { s.Position.Y = 1.5 })
	awake := addCube(world, func(s *jolt.BodySettings) { s.Position, s.AllowSleeping = jolt.Vec3{Y: 1.5, Z: 5}, false })
	check(world.SetEvents(jolt.EventSettings{ContactAdded: true}))
	step(world, 60)
	check(world.Rebase(quarterAboutZ, jolt.Vec3{X: 50}))
	for range 30 {
		step(world, 1)
		if events := must(world.AppendContactEvents(nil)); len(events) > 0 || must(asleep.IsActive()) || !must(awake.IsActive()) {
			t.Fatalf("the rebase disturbed the scene: %+v", events)
		}
	}
	wantVec(t, "the awake crate's position", must(awake.State()).Position, jolt.Vec3{X: 48.5, Z: 5}, 2e-3)
}

func TestRebaseRefusals(t *testing.T) {
	world := newWorld(t)
	free := addCube(world, func(s *jolt.BodySettings) { s.Position.X = 1e6 })
	flat := addCube(world, func(s *jolt.BodySettings) { s.LockedAxes = jolt.LockTranslationZ })
	var saved jolt.WorldState
	check(world.SaveState(&saved))
	wantMessage(t, world.Rebase(quarterAboutZ, jolt.Vec3{}), "LockedAxes")
	wantMessage(t, world.Rebase(jolt.Quat{}, jolt.Vec3{}), "rotation is")
	wantMessage(t, world.Rebase(upright, jolt.Vec3{X: float32(math.NaN())}), "translation is")
	check(world.Rebase(jolt.Quat{W: -1}, jolt.Vec3{}))
	wantVec(t, "the position after nothing moved", must(free.State()).Position, jolt.Vec3{X: 1e6}, 0)
	check(world.RestoreState(&saved))

	// Neither locked axes nor a body that leaves the range of positions stops a translation.
	check(world.Rebase(upright, jolt.Vec3{X: 1e6, Z: 2}))
	wantVec(t, "the far position", must(free.State()).Position, jolt.Vec3{X: 2e6, Z: 2}, 0)
	wantVec(t, "the locked position", must(flat.State()).Position, jolt.Vec3{X: 1e6, Z: 2}, 0)
	wantError(t, world.RestoreState(&saved), jolt.ErrStale)
}

func TestRebaseRestartsTheWaitForSleep(t *testing.T) {
	const wait = 30 // Jolt's half a second.
	for shift, wantAwake := range map[float32]bool{0: false, 10: true} {
		world := newWorld(t, weightless)
		ball := addBall(world, jolt.Vec3{})
		step(world, wait-10)
		check(world.Rebase(upright, jolt.Vec3{X: shift}))
		step(world, wait-10)
		if must(ball.IsActive()) != wantAwake {
			t.Errorf("after a shift of %v m, awake is %v", shift, !wantAwake)
		}
	}
}
