package jolt_test

import (
	"math"
	"slices"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// passiveListener has every function and changes nothing.
func passiveListener() jolt.CharacterListener {
	listener := answering(jolt.CharacterResponse{PushesCharacter: true, PushesBody: true})
	listener.AdjustBodyVelocity = func(_ jolt.CharacterTouch, velocity jolt.BodyVelocity) jolt.BodyVelocity { return velocity }
	listener.Accept = func(jolt.CharacterTouch) bool { return true }
	listener.Removed = func(jolt.CharacterTouch) {}
	return listener
}

func answering(response jolt.CharacterResponse) jolt.CharacterListener {
	respond := func(jolt.CharacterTouch, jolt.CharacterResponse) jolt.CharacterResponse { return response }
	return jolt.CharacterListener{Added: respond, Persisted: respond}
}

func TestCharacterRidesAPlatform(t *testing.T) {
	for _, damped := range []bool{false, true} {
		world := newWorld(t)
		platform := addObstacle(world, jolt.Vec3{Y: -0.5}, jolt.Vec3{X: 3, Y: 0.5, Z: 3}, func(s *jolt.BodySettings) { s.MotionType = jolt.Kinematic })
		walker := addWalker(world, jolt.Vec3{})
		want := float32(2)
		if damped {
			want = 0
			check(walker.SetListener(jolt.CharacterListener{
				AdjustBodyVelocity: func(jolt.CharacterTouch, jolt.BodyVelocity) jolt.BodyVelocity { return jolt.BodyVelocity{} },
			}))
		}
		check(platform.SetLinearVelocity(jolt.Vec3{Z: 2}))
		check(walker.RefreshGroundVelocity())
		wantNear(t, "the ground's speed", must(walker.State()).GroundVelocity.Z, want, 0)
		for range 60 {
			strollAt(0).run(walker, 1)
			step(world, 1)
		}
		wantNear(t, "the rider's distance", must(walker.State()).Position.Z, want, 0.01)
		wantNear(t, "the platform's distance", must(platform.State()).Position.Z, 2, 0.01)
	}
}

func TestCharacterListenerRejectsAContact(t *testing.T) {
	world := newWorld(t)
	addPavement(world)
	wall, walker := addWall(world), addWalker(world, jolt.Vec3{})
	check(walker.SetListener(jolt.CharacterListener{Accept: func(touch jolt.CharacterTouch) bool { return touch.Body != wall }}))
	wantNear(t, "the distance through the wall", strollAt(2).run(walker, 120).Position.X, 4, 0.01)
	check(walker.SetListener(jolt.CharacterListener{}))
	wantNear(t, "the way back without a listener", strollAt(-2).run(walker, 120).Position.X, 3.32, 0.01)
}

func TestCharacterListenerDecidesWhoPushes(t *testing.T) {
	for _, pushes := range []bool{true, false} {
		world := newWorld(t)
		_, crate := addCratePusher(world)
		walker := addWalker(world, jolt.Vec3{X: 2.4})
		check(walker.SetListener(answering(jolt.CharacterResponse{PushesBody: pushes})))
		strollAt(-2).run(walker, 20)
		if speed := must(crate.State()).LinearVelocity.X; (speed < -0.1) != pushes {
			t.Errorf("with PushesBody %t the crate moves at %v", pushes, speed)
		}

		world = newWorld(t)
		addPavement(world)
		addWall(world, func(s *jolt.BodySettings) { s.MotionType, s.LinearVelocity = jolt.Kinematic, jolt.Vec3{X: -1} })
		walker = addWalker(world, jolt.Vec3{X: 1.6})
		check(walker.SetListener(answering(jolt.CharacterResponse{PushesCharacter: pushes})))
		for range 20 {
			strollAt(0).run(walker, 1)
			step(world, 1)
		}
		if x := must(walker.State()).Position.X; (x < 1.5) != pushes {
			t.Errorf("with PushesCharacter %t the character is at %v", pushes, x)
		}
	}
}

func TestCharacterListenerFollowsAContact(t *testing.T) {
	const wallData = 42
	world := newWorld(t)
	addPavement(world)
	wall, walker := addWall(world, func(s *jolt.BodySettings) { s.UserData = wallData }), addWalker(world, jolt.Vec3{})
	var story []string
	tell := func(what string) func(jolt.CharacterTouch, jolt.CharacterResponse) jolt.CharacterResponse {
		return func(touch jolt.CharacterTouch, response jolt.CharacterResponse) jolt.CharacterResponse {
			if touch.Body == wall {
				story = append(story, what)
				wantNear(t, "the normal", touch.Normal.X, -1, 1e-3)
				wantNear(t, "the point", touch.Point.X, 2, 1e-3)
				wantNear(t, "the user data", float32(touch.UserData), wallData, 0)
				wantError(t, errOf(wall.State()), jolt.ErrBusy)
				wantError(t, world.RemoveCharacter(walker), jolt.ErrBusy)
				wantError(t, world.Close(), jolt.ErrBusy)
			}
			return response
		}
	}
	check(walker.SetListener(jolt.CharacterListener{Added: tell("added"), Persisted: tell("persisted"), Removed: func(touch jolt.CharacterTouch) {
		if touch.Body.ID() == wall.ID() {
			story = append(story, "removed")
		}
	}}))
	strollAt(2).run(walker, 60)
	strollAt(-2).run(walker, 10)
	strollAt(2).run(walker, 20)
	check(world.RemoveBody(wall))
	strollAt(2).run(walker, 1)
	if want := []string{"added", "persisted", "removed", "added", "persisted", "removed"}; !slices.Equal(slices.Compact(story), want) {
		t.Errorf("the listener heard %v", story)
	}
}

func TestCharacterPassesThroughASensor(t *testing.T) {
	world := newWorld(t)
	addPavement(world)
	sensor, walker := addWall(world, func(s *jolt.BodySettings) { s.IsSensor = true }), addWalker(world, jolt.Vec3{})
	entered := false
	check(walker.SetListener(jolt.CharacterListener{Added: func(touch jolt.CharacterTouch, response jolt.CharacterResponse) jolt.CharacterResponse {
		entered = entered || touch.Body == sensor
		return response
	}}))
	wantNear(t, "the distance", strollAt(2).run(walker, 120).Position.X, 4, 0.01)
	if !entered {
		t.Error("the listener did not hear of the sensor")
	}
}

func TestCharacterListenerPanicsSurfaceAfterTheCall(t *testing.T) {
	world := newWorld(t)
	addPavement(world)
	walker, short := addWalker(world, jolt.Vec3{}), must(jolt.HumanoidPreset(1, 0.3))
	for message, adjust := range map[string]func(jolt.CharacterTouch, jolt.BodyVelocity) jolt.BodyVelocity{
		"out of order": func(jolt.CharacterTouch, jolt.BodyVelocity) jolt.BodyVelocity { panic("out of order") },
		"BodyVelocity.Linear": func(jolt.CharacterTouch, jolt.BodyVelocity) jolt.BodyVelocity {
			return jolt.BodyVelocity{Linear: jolt.Vec3{X: float32(math.NaN())}}
		},
	} {
		check(walker.SetListener(jolt.CharacterListener{AdjustBodyVelocity: adjust}))
		start := must(walker.State()).Position.X
		for _, call := range []func(){
			func() { strollAt(6).run(walker, 1) },
			func() { check(walker.RefreshContacts(seeEverything)) },
			func() { check(walker.RefreshGroundVelocity()) },
			func() { must(walker.SetShape(short.Shape, short.ShapeOffset, 1, seeEverything)) },
		} {
			func() {
				defer func() {
					raised, ok := recover().(*jolt.CallbackPanic)
					if !ok {
						t.Fatal("the call did not panic with a CallbackPanic")
					}
					wantMessage(t, raised, message)
				}()
				call()
			}()
			step(world, 1)
		}
		wantNear(t, "the distance of the update that panicked", must(walker.State()).Position.X-start, 0.1, 1e-4)
	}
}
