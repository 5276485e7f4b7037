package snapshot_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
)

// newLot is a world with level ground and nothing else.
func newLot(t *testing.T) *driving.World {
	world := must(driving.NewWorld(driving.DefaultWorldConfig()))
	t.Cleanup(func() { check(world.Close()) })
	must(world.CreateStaticBox(driving.StaticBox{Y: -1, HX: 500, HY: 1, HZ: 500, Rotation: driving.Quat{W: 1}}))
	return world
}

func addCar(world *driving.World, preset, tag string, x float64) *driving.Vehicle {
	config := must(driving.VehiclePreset(preset))
	config.Tag, config.Spawn.X = tag, x
	return must(driving.NewVehicle(world, config))
}

func addWalls(world *driving.World, count int) {
	for i := range count {
		wall := driving.DefaultStaticBox()
		wall.X, wall.Z, wall.HX, wall.HY, wall.HZ = float64(i%50)*4-100, float64(i/50)*4+30, 1, 1, 1
		must(world.CreateStaticBox(wall))
	}
}

// driveAll gives each vehicle an input of its own, and returns the hash of where that ends.
func driveAll(world *driving.World, steps int) uint32 {
	for range steps {
		check(world.StepOnce(func(dt float64) (err error) {
			for _, car := range world.Vehicles() {
				err = errors.Join(err, car.Update(dt, driving.Input{Throttle: 1, Steer: float64(car.ID()) / 20}, driving.Env{}))
			}
			for _, trailer := range world.Hitches() {
				err = errors.Join(err, trailer.Update(dt, driving.TrailerEnv{}))
			}
			return err
		}))
	}
	return must(world.StateHash())
}

func describe(world *driving.World) (text string) {
	for _, car := range world.Vehicles() {
		text += fmt.Sprintln(car.ID(), car.Tag(), car.Config().Mass, car.Config().Spawn.X, car.Pose(), car.Towing())
	}
	for _, trailer := range world.Hitches() {
		text += fmt.Sprintln(trailer.ID(), trailer.Tag(), trailer.Config().Mass, trailer.Pose())
		if tractor := trailer.Tractor(); tractor != nil {
			text += fmt.Sprintln(tractor.ID())
		}
	}
	return text
}

// fill adds a fitted car that tows, a truck, and a trailer whose tractor has gone.
func fill(world *driving.World) {
	gone, fitted := addCar(world, "hatchback", "", -20), addCar(world, "pickup", "ada", 0)
	addCar(world, "truck", "bo", 20)
	check(fitted.FitChassisBox(1, -2, 2.5))
	must(driving.NewHitch(world, gone, driving.DefaultTrailerConfig()))
	caravan := must(driving.TrailerPreset("caravan"))
	caravan.Tag = "home"
	must(must(driving.NewHitch(world, fitted, caravan)).Attach())
	check(gone.Close())
	driveAll(world, 40)
}

func TestARestoreMakesAndRemovesVehiclesAndTrailers(t *testing.T) {
	source, target := newLot(t), newLot(t)
	empty := must(source.AppendSnapshot(nil))
	fill(source)
	stranger := addCar(target, "sportsCar", "cy", 5)
	check(target.Restore(must(source.AppendSnapshot(nil))))
	if got, want := describe(target), describe(source); got != want || !target.Vehicles()[0].Towing() {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if err := stranger.Flip(); !errors.Is(err, driving.ErrRemoved) || stranger.Tag() != "cy" {
		t.Errorf("the vehicle that the snapshot lacks gave %v, and has the tag %q", err, stranger.Tag())
	}
	if driveAll(source, 90) != driveAll(target, 90) {
		t.Error("the restored world went another way")
	}
	if addCar(source, "suv", "", 50).ID() != addCar(target, "suv", "", 50).ID() {
		t.Error("the next vehicle has another id")
	}
	check(target.Restore(empty))
	if len(target.Vehicles())+len(target.Hitches()) != 0 || must(target.Physics().BodyCount()) != 1 {
		t.Error("an empty snapshot left something")
	}
}

func TestTwoCarsOfOneTuningDoNotSwap(t *testing.T) {
	source, target := newLot(t), newLot(t)
	ada, bo := addCar(source, "suv", "ada", 0), addCar(source, "suv", "bo", 10)
	otherBo, otherAda := addCar(target, "suv", "bo", 0), addCar(target, "suv", "ada", 10)
	driveAll(source, 30)
	saved, poses := must(source.AppendSnapshot(nil)), [2]driving.Pose{ada.Pose(), bo.Pose()}
	check(target.Restore(saved))
	if [2]driving.Pose{otherAda.Pose(), otherBo.Pose()} != poses || otherAda.ID() != ada.ID() {
		t.Error("tagged cars that were made in another order swapped")
	}

	// Without tags, a rollback still knows each car by its id.
	check(errors.Join(ada.SetTag(""), bo.SetTag("")))
	saved = must(source.AppendSnapshot(nil))
	check(ada.Close())
	late := addCar(source, "suv", "", 30)
	check(source.Restore(saved))
	cars := source.Vehicles()
	if len(cars) != 2 || cars[1] != bo || slices.Contains(cars, late) || [2]driving.Pose{cars[0].Pose(), bo.Pose()} != poses {
		t.Errorf("after a rollback the world has\n%s", describe(source))
	}
}

func TestAVehicleTakesTheSnapshotsTuningAndFit(t *testing.T) {
	source, target := newLot(t), newLot(t)
	addCar(source, "truck", "ada", 0)
	own := addCar(target, "hatchback", "ada", 0)
	check(own.FitChassisBox(1, -1, 1))
	driveAll(source, 20)
	check(target.Restore(must(source.AppendSnapshot(nil))))
	if target.Vehicles()[0] != own || describe(source) != describe(target) || driveAll(source, 60) != driveAll(target, 60) {
		t.Errorf("got\n%swant\n%s", describe(target), describe(source))
	}
}

func TestARefusalLateInARestoreKeepsEveryHandle(t *testing.T) {
	source, refusing, untouched := newLot(t), newLot(t), newLot(t)
	addCar(source, "suv", "bo", 0)
	addCar(source, "suv", "new", 9)
	good, other := must(source.AppendSnapshot(nil)), must(refusing.AppendSnapshot(nil))
	fill(refusing)
	fill(untouched)
	cars, trailers := refusing.Vehicles(), refusing.Hitches()
	err := refusing.Restore(resealed(slices.Concat(good[:joltStateAt(good)], other[joltStateAt(other):])))
	if !errors.Is(err, driving.ErrBadSnapshot) {
		t.Fatal(err)
	}
	if !slices.Equal(cars, refusing.Vehicles()) || !slices.Equal(trailers, refusing.Hitches()) || describe(refusing) != describe(untouched) {
		t.Errorf("got\n%swant\n%s", describe(refusing), describe(untouched))
	}
	if driveAll(refusing, 60) != driveAll(untouched, 60) {
		t.Error("the refusal changed the drive")
	}
}

func TestABodysTagAndIDSurviveARestore(t *testing.T) {
	source, target := newLot(t), newLot(t)
	box := driving.DefaultDynamicBox()
	box.HX, box.HY, box.HZ, box.Mass, box.Tag = 1, 1, 1, 5, "ящик"
	crate := must(source.CreateDynamicBox(box))
	saved := must(source.AppendSnapshot(nil))
	check(source.SetBodyTag(crate, "renamed"))
	for _, world := range []*driving.World{source, target} {
		check(world.Restore(saved))
		if found, ok := world.BodyByTag("ящик"); !ok || found.ID() != crate.ID() || world.BodyTag(found) != "ящик" {
			t.Errorf("got %v, %v", found, ok)
		}
	}
}

func TestSceneryStaysOutOfASnapshot(t *testing.T) {
	source, target, bare := newLot(t), newLot(t), newLot(t)
	// The target has the same level under other ids.
	check(target.RemoveBody(must(target.CreateTrigger(driving.Trigger{HX: 1, HY: 1, HZ: 1, Rotation: driving.Quat{W: 1}}))))
	for _, world := range []*driving.World{source, target} {
		addWalls(world, 2000)
		check(world.MarkScenery())
	}
	for _, world := range []*driving.World{source, bare} {
		addCar(world, "suv", "", 0)
	}
	start, startHash := must(source.AppendSnapshot(nil)), must(source.StateHash())
	if extra := len(start) - len(must(bare.AppendSnapshot(nil))); extra > 64 {
		t.Errorf("2,000 boxes of scenery add %d bytes", extra)
	}

	wall := func(x float64) driving.RayHit {
		hit, _, err := source.CastRay(driving.Vec3{X: x, Y: 9, Z: 30}, driving.Vec3{Y: -1}, 20, source.Vehicles()[0].Body())
		check(err)
		return hit
	}
	check(errors.Join(source.RemoveBody(wall(4).Body), source.RetireBody(wall(8).Body), source.SetBodySurface(wall(12).Body, "ice")))
	check(source.ShiftOrigin(64, 64))
	driveAll(source, 120)
	check(target.Restore(must(source.AppendSnapshot(nil))))
	if driveAll(source, 180) != driveAll(target, 180) || source.Vehicles()[0].Pose().Position.Z > 30 {
		t.Error("the car did not hit the same wall in both worlds")
	}
	check(source.Restore(start))
	if must(source.StateHash()) != startHash || wall(4).Point.Y < 0.9 {
		t.Error("a rollback did not bring the scenery back")
	}
}

func TestAJoinerThatMakesItsCarsInTheSnapshotsOrderKeepsThem(t *testing.T) {
	server, joiner := newLot(t), newLot(t)
	// The cars start at one spawn, so the joiner's second car looks just as the server's second once did.
	left, stayed := addCar(server, "suv", "", 0), addCar(server, "suv", "", 0)
	check(left.Close())
	driveAll(server, 90)
	came := addCar(server, "suv", "", 0)
	first, second := addCar(joiner, "suv", "", 0), addCar(joiner, "suv", "", 0)
	check(joiner.Restore(must(server.AppendSnapshot(nil))))
	if first.Pose() != stayed.Pose() || second.Pose() != came.Pose() {
		t.Errorf("the joiner's cars are at %v and %v, in a world of\n%s", first.Pose(), second.Pose(), describe(joiner))
	}
}
