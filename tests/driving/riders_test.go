package driving_test

import (
	"math"
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
)

// onDeck is where something is on a level vehicle, to its left and ahead, and how far it is turned.
func onDeck(deck, rider driving.Pose) (place vec, yaw float64) {
	sine, cosine := math.Sincos(deck.Yaw())
	x, z := rider.Position.X-deck.Position.X, rider.Position.Z-deck.Position.Z
	return vec{X: x*cosine - z*sine, Z: x*sine + z*cosine}, math.Remainder(rider.Yaw()-deck.Yaw(), 2*math.Pi)
}

func TestACarParkedOnAFlatbedStaysInItsPlaceUntilItSlides(t *testing.T) {
	for _, name := range []string{"suv", "roadster"} {
		y := &yard{World: newWorld(t), t: t}
		must(y.CreateStaticBox(staticBox(0, -1, 0, 1000, 1, 1000)))
		flatbed, config := must(driving.VehiclePreset("truck")), must(driving.VehiclePreset(name))
		flatbed.Boxes = []driving.Box{{Y: -0.2, HX: 1.4, HY: 0.2, HZ: 3.9}}
		y.car = must(driving.NewVehicle(y.World, flatbed))
		y.driveFor(1, driving.Input{})
		height := 1.7 + config.RestHeight
		config.Spawn.Y = &height
		cargo := must(driving.NewVehicle(y.World, config))
		y.more = func(dt float64) error { return cargo.Update(dt, driving.Input{}, y.env) }
		place, yaw := onDeck(y.driveFor(4, driving.Input{}).car.Pose(), cargo.Pose())

		y.driveFor(8, driving.Input{Throttle: 0.6})
		snapshot, bend := must(y.AppendSnapshot(nil)), driving.Input{Throttle: 0.3, Steer: 0.2}
		hash := must(y.driveFor(8, bend).StateHash())
		check(t, y.Restore(snapshot))
		want(t, "the hash after a rollback", must(y.driveFor(8, bend).StateHash()), hash)
		now, turned := onDeck(y.driveFor(6, driving.Input{Brake: 0.2}).driveFor(5, driving.Input{}).car.Pose(), cargo.Pose())
		wantNear(t, "the creep", distance(now, place), 0, 0.02)
		wantNear(t, "the turn", turned, yaw, 0.005)
		want(t, "Asleep", cargo.Asleep() && y.car.Asleep(), true)

		check(t, y.ApplyImpulse(cargo.Body(), vec{Z: 3 * config.Mass}, nil))
		if now, _ = onDeck(y.driveFor(2, driving.Input{}).car.Pose(), cargo.Pose()); distance(now, place) < 0.2 {
			t.Errorf("a hard knock moves the %s by only %.2f m", name, distance(now, place))
		}
	}
}

func TestAPickupSleepsUnderSomeoneWhoStandsInItsBed(t *testing.T) {
	y := newTrack(t, "bedTruck", driving.DetailFull, 60)
	empty, config, wish := y.car.Pose().Position.Y, driving.DefaultCharacterConfig(), driving.CharacterInput{}
	config.Spawn.Z = -1.5
	rider := must(driving.NewCharacter(y.World, config))
	y.more = func(dt float64) error { return rider.Update(dt, wish) }
	staysAsleep := func(when string) {
		y.driveFor(4, driving.Input{})
		for range 30 {
			want(t, "Asleep "+when, y.drive(1, driving.Input{}).car.Asleep() && rider.Grounded(), true)
		}
		wantNear(t, "the sag", empty-y.car.Pose().Position.Y, 0.005, 0.002)
	}
	staysAsleep("in the middle")
	wish.X = 1
	want(t, "Asleep under a walker", y.driveFor(3, driving.Input{}).car.Asleep(), false)
	wish.X = 0
	staysAsleep("against the side")

	place, _ := onDeck(y.car.Pose(), rider.Pose())
	y.driveFor(3, driving.Input{Throttle: 0.4}).driveFor(3, driving.Input{Brake: 0.3})
	staysAsleep("after a drive")
	now, _ := onDeck(y.car.Pose(), rider.Pose())
	wantNear(t, "the rider's creep", distance(now, place), 0, 0.02)
	check(t, rider.Close())
	y.more = nil
	wantNear(t, "the height once it has gone", y.driveFor(2, driving.Input{}).car.Pose().Position.Y, empty, 0.001)
}

func TestARealCarWithWheelsInTheAirIsRestored(t *testing.T) {
	y := &yard{World: newWorld(t), t: t}
	ledge, friction := staticBox(0, -1, 0, 9, 1, 4), 0.4
	ledge.Friction = &friction
	must(y.CreateStaticBox(ledge))
	y.car = must(driving.NewVehicle(y.World, must(driving.VehiclePreset("roadster"))))
	input := driving.Input{Throttle: 0.3, Steer: 0.2}
	for y.car.Pose().Position.Z < 3.5 {
		y.drive(1, input)
	}
	twin := &yard{World: newWorld(t), t: t}
	check(t, twin.Restore(must(y.AppendSnapshot(nil))))
	twin.car = twin.Vehicles()[0]
	want(t, "the hash", must(twin.drive(1, input).StateHash()), must(y.drive(1, input).StateHash()))
}

func TestAParkedCarThatIsHitAsTheOriginMovesIsRestored(t *testing.T) {
	slow := func(c *driving.WorldConfig) { c.FixedDt = 1.0 / 30 }
	y, twin := newYard(t, slow).drive(150, driving.Input{}), &yard{World: newWorld(t, slow), t: t}
	want(t, "Asleep", y.car.Asleep(), true)
	check(t, twin.Restore(must(y.AppendSnapshot(nil))))
	twin.car = twin.Vehicles()[0]
	for _, each := range []*yard{y, twin} {
		throw(t, must(each.CreateDynamicBox(crate(-1.3, 0.6, 1))), 9, 0, 0)
		check(t, each.ShiftOrigin(64, 0))
		each.drive(2, driving.Input{})
	}
	want(t, "the hash", must(twin.StateHash()), must(y.StateHash()))
}
