package driving_test

import (
	"bytes"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/jolt"
)

// These tests are of a game that also works directly on Jolt.

func addHinge(w *driving.World, first, second jolt.Body) jolt.Constraint {
	return must(w.Physics().CreateConstraint(first, second, jolt.DefaultHingeConstraintSettings()))
}

func wantWords(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want an error with %q", err, words)
	}
}

func stepTimes(t *testing.T, w *driving.World, steps int) {
	t.Helper()
	for range steps {
		check(t, w.StepOnce(nil))
	}
}

func flatRing(w *driving.World) *driving.Ring {
	config := driving.DefaultRingConfig()
	config.ChunkSize = 64
	return must(driving.NewRing(w, func(_, _ int) (driving.Samples, bool) {
		return driving.Samples{Cells: 4, Heights: make([]float32, 25)}, true
	}, config))
}

func TestARefusalUnderAConstraintChangesNothing(t *testing.T) {
	y := newYard(t).hitch()
	box := must(y.CreateDynamicBox(crate(9, 0.5, 0)))
	before, hash := must(y.AppendSnapshot(nil)), must(y.StateHash())
	hinge := addHinge(y.World, box, y.car.Body())
	// This is of the same kind as the kit's own hitch.
	ball := must(y.Physics().CreateConstraint(box, y.trailer.Body(), jolt.DefaultSwingTwistConstraintSettings()))
	want(t, "an equal hash", must(y.StateHash()) == hash, false)
	for name, err := range map[string]error{"Hinge": y.car.Close(), "SwingTwist": y.trailer.Close(), "its Hinge": y.RemoveBody(box)} {
		wantIs(t, err, driving.ErrInUse)
		wantWords(t, err, name+"Constraint first")
	}
	wantWords(t, errOf(y.AppendSnapshot(nil)), "a HingeConstraint")
	wantWords(t, y.Restore(before), "a HingeConstraint")
	check(t, y.Physics().RemoveConstraint(hinge), y.Physics().RemoveConstraint(ball))
	want(t, "the hash", must(y.StateHash()), hash)
	want(t, "Attached", y.trailer.Attached(), true)
	check(t, y.Restore(before), y.car.Close())
	want(t, "the number of bodies", bodyCount(y.World), 3)
}

func TestAChunkUnderAHingeWaits(t *testing.T) {
	w := newWorld(t)
	ring := flatRing(w)
	check(t, errOf(ring.Ensure(-9, 9)), errOf(ring.Ensure(9, 9)))
	hit, _, err := w.CastRay(vec{X: 9, Y: 1, Z: 9}, down, 2, jolt.Body{})
	check(t, err)
	hinge := addHinge(w, hit.Body, must(w.CreateDynamicBox(crate(9, 2, 9))))
	wantIs(t, ring.Remove(0, 0), driving.ErrInUse)
	wantIs(t, ring.Close(), driving.ErrInUse)
	want(t, "both chunks", ring.Has(-9, 9) && ring.Has(9, 9), true)
	check(t, ring.UpdateAll(nil))
	want(t, "what is left to pump", must(w.PumpRetired(9)), 0)
	want(t, "the number of bodies", bodyCount(w), 2)
	check(t, w.Physics().RemoveConstraint(hinge), errOf(w.PumpRetired(1)))
	want(t, "the number of bodies", bodyCount(w), 1)
}

func TestASnapshotHasTheOrderThatARemovedHingeLeft(t *testing.T) {
	y, other := newYard(t), newWorld(t)
	hinge := addHinge(y.World, y.ground, must(y.CreateDynamicBox(crate(30, 2, 0))))
	for _, x := range []float64{6, 12} {
		config := driving.DefaultVehicleConfig()
		config.Spawn.X, config.Mass = x, 100*x
		y.car = must(driving.NewVehicle(y.World, config))
	}
	check(t, y.Physics().RemoveConstraint(hinge))
	y.drive(60, driving.Input{Throttle: 1})
	check(t, other.Restore(must(y.AppendSnapshot(nil))))
	stepTimes(t, y.World, 20)
	stepTimes(t, other, 20)
	want(t, "the hash", must(other.StateHash()), must(y.StateHash()))
}

func TestChangesToAMovingBodyAreHashedAndRestored(t *testing.T) {
	y := newYard(t)
	box := must(y.CreateDynamicBox(crate(9, 3, 0)))
	var snapshots [][]byte
	var hashes []uint32
	seen := map[uint32]bool{}
	for _, change := range []func() error{
		func() error { return nil },
		func() error { return box.SetMass(77) },
		func() error { return y.car.Body().SetMass(900) },
		func() error { return box.SetLinearDamping(2) },
		func() error { return box.SetFriction(3) },
		func() error { return box.SetMotionType(jolt.Kinematic, jolt.DontActivate) },
		func() error { return box.SetMotionType(jolt.Static, jolt.DontActivate) },
	} {
		check(t, change())
		snapshots, hashes = append(snapshots, must(y.AppendSnapshot(nil))), append(hashes, must(y.StateHash()))
		seen[must(y.StateHash())] = true
	}
	want(t, "the number of hashes", len(seen), len(hashes))
	for i, snapshot := range snapshots {
		for _, w := range []*driving.World{y.World, newWorld(t)} {
			check(t, w.Restore(snapshot))
			want(t, "the hash", must(w.StateHash()), hashes[i])
		}
	}
	check(t, y.Restore(snapshots[1]))
	wantNear(t, "the mass", float64(must(box.Mass())), 77, 1e-4)
	want(t, "the motion type", must(box.MotionType()), jolt.Dynamic)
}

func TestLayersQualitiesAndStaticFrictionsAreHashedAndRestored(t *testing.T) {
	y := newYard(t)
	box := must(y.CreateDynamicBox(crate(9, 0.5, 0)))
	check(t, box.SetLinearVelocity(jolt.Vec3{X: 9, Y: -3}))
	var snapshots [][]byte
	var hashes []uint32
	seen := map[uint32]bool{}
	for _, change := range []func() error{
		func() error { return nil },
		func() error { return y.ground.SetFriction(0.01) },
		func() error { return y.ground.SetRestitution(0.9) },
		func() error { return y.car.Body().SetMotionQuality(jolt.MotionLinearCast) },
		func() error { return box.SetMotionQuality(jolt.MotionDiscrete) },
		func() error { return box.SetLayer(driving.LayerNonMoving) },
		func() error { return box.SetMotionType(jolt.Static, jolt.DontActivate) },
	} {
		check(t, change())
		snapshots, hashes = append(snapshots, must(y.AppendSnapshot(nil))), append(hashes, must(y.StateHash()))
		seen[must(y.StateHash())] = true
	}
	want(t, "the number of hashes", len(seen), len(hashes))
	for _, i := range []int{0, 6, 1, 5, 2, 4, 3} {
		var after []uint32
		for _, w := range []*driving.World{y.World, newWorld(t)} {
			check(t, w.Restore(snapshots[i]))
			want(t, "the hash", must(w.StateHash()), hashes[i])
			stepTimes(t, w, 30)
			after = append(after, must(w.StateHash()))
		}
		want(t, "the hash in another world", after[1], after[0])
	}
	check(t, y.Restore(snapshots[1]))
	want(t, "the friction", must(y.ground.Friction()), 0.01)
	want(t, "the restitution", must(y.ground.Restitution()), 0)
	want(t, "the crate's quality", must(box.Collider()).MotionQuality, jolt.MotionLinearCast)
	want(t, "the car's quality", must(y.car.Body().Collider()).MotionQuality, jolt.MotionDiscrete)
}

func TestAGamesLayerOutlastsAHeavierVehicle(t *testing.T) {
	w := newWorld(t)
	box := must(w.CreateDynamicBox(crate(9, 3, 0)))
	check(t, box.SetLayer(driving.LayerNonMoving))
	config := driving.DefaultVehicleConfig()
	config.Mass = 20000
	must(driving.NewVehicle(w, config))
	want(t, "the layer", must(box.Layer()), driving.LayerNonMoving)
}

func TestAShapeSetDirectlyStopsSnapshots(t *testing.T) {
	y := newYard(t)
	box := must(y.CreateDynamicBox(crate(9, 3, 0)))
	before, hash := must(y.AppendSnapshot(nil)), must(y.StateHash())
	ball := must(jolt.NewSphere(1))
	defer ball.Close()
	check(t, box.SetShape(ball, false, jolt.DontActivate))
	want(t, "an equal hash", must(y.StateHash()) == hash, false)
	words := fmt.Sprintf("body %d: it has another shape", box.ID())
	wantWords(t, errOf(y.AppendSnapshot(nil)), words)
	wantWords(t, y.Restore(before), words)
	check(t, y.RemoveBody(box), y.Restore(before))
	want(t, "the hash", must(y.StateHash()), hash)
}

func TestACharacterMovesWithTheOriginAndStopsSnapshots(t *testing.T) {
	w := newWorld(t)
	settings := must(jolt.HumanoidPreset(1.8, 0.3))
	settings.Position.X = 5
	character := must(w.Physics().CreateCharacter(settings))
	check(t, w.ShiftOrigin(100, 0))
	want(t, "its place", must(character.State()).Position, jolt.Vec3{X: -95})
	wantWords(t, errOf(w.AppendSnapshot(nil)), "a Character")
	check(t, w.Physics().RemoveCharacter(character), errOf(w.AppendSnapshot(nil)))
}

func TestAGamesOwnEventsLeaveCollisionsOn(t *testing.T) {
	w := newWorld(t, func(c *driving.WorldConfig) { c.CollisionEvents = true })
	check(t, w.Physics().SetEvents(jolt.EventSettings{Activation: true}))
	must(w.CreateStaticBox(staticBox(0, -1, 0, 9, 1, 9)))
	check(t, must(w.CreateDynamicBox(crate(0, 2, 0))).Activate())
	collisions, activations := 0, 0
	for range 40 {
		stepTimes(t, w, 1)
		collisions += len(w.Collisions())
		activations += len(must(w.Physics().AppendActivationEvents(nil)))
	}
	want(t, "collisions and activations", [2]int{collisions, activations}, [2]int{1, 1})
}

// The JS kit restores Go's changes, adds its own, and then both step.
func TestChangesToABodyCrossBetweenTheKits(t *testing.T) {
	const script = `
import { readFileSync } from 'node:fs';
import initJolt from 'jolt-physics/wasm-compat';
import { createJoltWorld } from '../../out/js/jolt-world.js';
const world = createJoltWorld(await initJolt());
world.restore(readFileSync(0));
world.vehicles[0].body.GetMotionProperties().ScaleToMass(900);
for (let i = 0; i < 60; i++) world.stepOnce();
console.log(world.stateHash());`
	y := newYard(t)
	heavy, lift := must(y.CreateDynamicBox(crate(0, 3, 0))), must(y.CreateDynamicBox(crate(9, 1, 0)))
	check(t, heavy.SetMass(777), heavy.SetLinearDamping(0.3), heavy.Activate())
	check(t, y.ground.SetFriction(0.05), y.ground.SetRestitution(0.5), heavy.SetMotionQuality(jolt.MotionDiscrete))
	check(t, lift.SetLayer(driving.LayerNonMoving))
	check(t, lift.SetMotionType(jolt.Kinematic, jolt.Activate), lift.SetLinearVelocity(jolt.Vec3{Y: 1}))
	node := exec.CommandContext(t.Context(), "node", "--input-type=module", "--eval", script)
	node.Stdin = bytes.NewReader(must(y.AppendSnapshot(nil)))
	output, err := node.CombinedOutput()
	check(t, y.car.Body().SetMass(900))
	stepTimes(t, y.World, 60)
	want(t, "the JS kit's hash", fmt.Sprint(string(output), err), fmt.Sprint(must(y.StateHash()), "\n<nil>"))
}

func TestAVehicleShowsWhatWasSetOnJoltAfterItsUpdate(t *testing.T) {
	y := newTrack(t, "suv", driving.DetailFull, 60)
	check(t, y.StepOnce(func(dt float64) error {
		check(t, y.car.Update(dt, driving.Input{Throttle: 1}, driving.Env{}))
		revision := must(y.Physics().Revision())
		wantNear(t, "the speed", y.car.Speed(), 0, 0.01)
		want(t, "the revision after reading", must(y.Physics().Revision()), revision)
		check(t, y.car.Body().SetLinearVelocity(jolt.Vec3{Z: 90}))
		want(t, "the revision after writing", must(y.Physics().Revision()), revision+1)
		want(t, "the speed", y.car.Speed(), 90)
		return nil
	}))
}

func TestABodysCallsFollowWhatWasSetOnJolt(t *testing.T) {
	w := newWorld(t)
	box := must(w.CreateDynamicBox(crate(0, 9, 0)))
	check(t, box.SetMass(1000), w.ApplyImpulse(box, vec{X: 1000}, nil))
	wantNear(t, "the speed", float64(must(box.State()).LinearVelocity.X), 1, 1e-6)

	check(t, box.SetMotionType(jolt.Kinematic, jolt.DontActivate))
	wantValueError(t, w.ApplyImpulse(box, vec{X: 1000}, nil), "made kinematic through Jolt")
	check(t, box.SetMotionType(jolt.Static, jolt.DontActivate))
	wantValueError(t, w.TeleportBody(box, driving.Pose{Rotation: driving.Quat{W: 1}}), "made static through Jolt")
	want(t, "the position", must(w.BodyPose(box)).Position, vec{Y: 9})

	person := must(driving.NewCharacter(w, driving.DefaultCharacterConfig()))
	check(t, person.Body().SetMotionType(jolt.Static, jolt.DontActivate))
	wantWords(t, errOf(w.AppendSnapshot(nil)), "character 1 to be dynamic")
}

func TestAGravityFactorOnAVehicleIsRestored(t *testing.T) {
	y := newYard(t).hitch()
	plain := must(y.StateHash())
	check(t, y.car.Body().SetGravityFactor(0.3), y.trailer.Body().SetGravityFactor(0.5))
	want(t, "an equal hash", must(y.StateHash()) == plain, false)
	snapshot := must(y.AppendSnapshot(nil))
	for _, w := range []*driving.World{y.World, newWorld(t)} {
		check(t, w.Restore(snapshot))
		want(t, "the car's factor", must(w.Vehicles()[0].Body().GravityFactor()), 0.3)
		want(t, "the trailer's factor", must(w.Hitches()[0].Body().GravityFactor()), 0.5)
	}
}

func TestAStaticBodyStaysWhereTheGameMovedIt(t *testing.T) {
	y := newYard(t)
	// One that is flush with the ground is lifted, which the kit does again after a shift.
	slab := staticBox(20, -0.5, 0, 2, 0.5, 2)
	slab.Surface = "ice"
	for _, body := range []jolt.Body{must(y.CreateStaticBox(slab)), must(y.CreateTrigger(trigger(0, 9, 0, 1)))} {
		stepTimes(t, y.World, 1)
		check(t, body.SetPosition(jolt.Vec3{X: 8, Y: 4}, jolt.DontActivate), y.ShiftOrigin(512, 0), y.ShiftOrigin(0, 0))
		want(t, "the position", must(y.BodyPose(body)).Position, vec{X: 8, Y: 4})
	}
}

func TestABodyKeepsItsCustomShapeAlive(t *testing.T) {
	w, ball := newWorld(t), must(jolt.NewSphere(0.5))
	settings := driving.DefaultDynamicBody()
	settings.Mass = 10
	body := must(w.CreateDynamicShape(driving.CustomShape(ball), settings))
	ball.Close()
	check(t, w.ApplyImpulse(body, vec{X: 10}, nil), errOf(w.BlendedBodyPose(body, 0.5)), w.StepOnce(nil))
	wantIs(t, errOf(w.CreateDynamicShape(driving.CustomShape(ball), settings)), driving.ErrClosed)
}
