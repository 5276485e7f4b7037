package jolt_test

import (
	"bytes"
	"reflect"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

func TestOneKindOfObjectDoesNotConvertToAnother(t *testing.T) {
	kinds := []any{
		jolt.Constraint{}, jolt.Vehicle{}, jolt.Character{}, jolt.Ragdoll{}, jolt.SoftBody{},
		jolt.Shape{}, jolt.GroupFilter{}, jolt.JobPool{}, jolt.SkeletonMapper{},
	}
	for i, from := range kinds {
		for _, to := range kinds[:i] {
			if reflect.TypeOf(from).ConvertibleTo(reflect.TypeOf(to)) {
				t.Errorf("a %T converts to a %T", from, to)
			}
		}
	}
}

// Jolt would put the static body among the awake ones, and crash.
func TestRawStateRefusesAnAwakeBodyThatIsNowStatic(t *testing.T) {
	world, twin := newWorld(t), newWorld(t)
	ball := addBall(world, jolt.Vec3{Y: 5})
	saved := must(world.AppendRawState(nil))

	addGround(twin)
	check(ball.SetMotionType(jolt.Static, jolt.DontActivate))
	for _, world := range []*jolt.World{world, twin} {
		before := must(world.AppendRawState(nil))
		wantMessage(t, world.RestoreRawState(saved), "other ids or motion types")
		if !bytes.Equal(must(world.AppendRawState(nil)), before) {
			t.Error("the refused restore changed the world")
		}
		step(world, 1)
	}
}

func TestRawStateOfEachSceneSuitsOnlyItsTwin(t *testing.T) {
	const steps = 20
	var names []string
	var worlds []*jolt.World
	var states [][]byte
	for _, topic := range scenes() {
		world := newWorld(t)
		play(world, topic, steps)
		names, worlds, states = append(names, topic.name), append(worlds, world), append(states, must(world.AppendRawState(nil)))
	}
	for i, world := range worlds {
		step(world, 5)
		for j, state := range states {
			before := hashOf(must(world.AppendActivePoses(nil)))
			switch err := world.RestoreRawState(state); {
			case i == j:
				check(err)
			case err != nil && hashOf(must(world.AppendActivePoses(nil))) != before:
				t.Errorf("refusing the state of %s changed %s", names[j], names[i])
			}
			step(world, 1)
		}
	}
}

func TestEveryBodyOfEverySceneSurvivesBeingChanged(t *testing.T) {
	cube := newCube(0.25)
	defer cube.Close()
	changes := []func(*jolt.World, jolt.Body) error{
		func(_ *jolt.World, b jolt.Body) error { return b.SetShape(cube, true, jolt.Activate) },
		func(_ *jolt.World, b jolt.Body) error { return b.SetMotionType(jolt.Kinematic, jolt.Activate) },
		func(_ *jolt.World, b jolt.Body) error { return b.SetMotionType(jolt.Static, jolt.Activate) },
		(*jolt.World).RemoveBody,
	}
	for _, topic := range scenes() {
		t.Run(topic.name, func(t *testing.T) {
			world := newWorld(t)
			play(world, topic, 10)
			for i, change := range changes {
				for _, body := range must(world.AppendBodies(nil)) {
					if before := must(body.State()); change(world, body) != nil && must(body.State()) != before {
						t.Errorf("change %d was refused, and moved a body", i)
					}
				}
				var saved jolt.WorldState
				check(world.Rebase(turn(alongY, 1), alongX))
				check(world.SaveState(&saved))
				step(world, 3)
				check(world.RestoreState(&saved))
				step(world, 3)
				for _, body := range must(world.AppendBodies(nil)) {
					if state := must(body.State()); hasNaN(state) {
						t.Fatalf("change %d left a body at %+v", i, state)
					}
				}
			}
		})
	}
}

func TestChassisFallsOnceItsVehicleIsRemoved(t *testing.T) {
	world := newWorld(t)
	chassis, car := addCar(world, jolt.Vec3{})
	check(car.SetGravity(jolt.Vec3{}))
	step(world, 1)
	check(world.RemoveVehicle(car))
	step(world, 1)
	wantNear(t, "the chassis' speed", must(chassis.State()).LinearVelocity.Y, -fall*tick, 1e-3)
}

func TestImpulsesHaveLimits(t *testing.T) {
	world := newWorld(t)
	die := addDie(world, jolt.Vec3{}) // Its mass is 10 kg and its inertia 10/6 kg m².
	wantMessage(t, die.AddImpulse(jolt.Vec3{X: 10010}), "over 1000 m/s")
	wantMessage(t, die.AddImpulseAt(jolt.Vec3{X: 10010}, jolt.Vec3{}), "over 1000 m/s")
	wantMessage(t, die.AddImpulseAt(jolt.Vec3{X: 160}, alongY), "over 94.2 rad/s")
	wantMessage(t, die.AddAngularImpulse(jolt.Vec3{Y: 160}), "over 94.2 rad/s")
	if state := must(die.State()); state.LinearVelocity != (jolt.Vec3{}) || state.AngularVelocity != (jolt.Vec3{}) {
		t.Errorf("refused impulses left the die at %+v", state)
	}
	check(die.AddImpulse(jolt.Vec3{X: 9990}))
	check(die.AddAngularImpulse(jolt.Vec3{Y: 155}))
	wantNear(t, "the clamped speed", must(die.State()).LinearVelocity.X, 500, 0.01)
	wantNear(t, "the clamped spin", must(die.State()).AngularVelocity.Y, 47.12, 0.01)
}

func TestRagdollWithATooHeavyPartStaysKinematic(t *testing.T) {
	world, house := newWorld(t), newCube(10)
	defer house.Close()
	ragdoll := addPuppet(world, jolt.Vec3{})
	parts := must(ragdoll.AppendParts(nil))
	check(ragdoll.SetMotionType(jolt.Kinematic))
	check(parts[puppetThigh].SetShape(house, true, jolt.Activate))
	wantMessage(t, ragdoll.SetMotionType(jolt.Dynamic), "Parts[2]: the body's mass")
	if motion := must(parts[puppetHips].MotionType()); motion != jolt.Kinematic {
		t.Errorf("the refusal left the hips %v", motion)
	}
}

func TestCharactersIgnoreCollisionGroups(t *testing.T) {
	world := newWorld(t)
	floor := addObstacle(world, jolt.Vec3{Y: -0.5}, jolt.Vec3{X: 5, Y: 0.5, Z: 5}, func(s *jolt.BodySettings) { s.Group.ID = 1 })
	if state := must(addWalker(world, jolt.Vec3{}).State()); state.Ground != jolt.OnGround || state.GroundBody != floor {
		t.Errorf("the character is %v", state.Ground)
	}
}
