package driving_test

import (
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/jolt"
)

func heightOf(w *driving.World, body jolt.Body) float64 { return must(w.BodyPose(body)).Position.Y }

func TestAStackFallsWhenItsSupportGoes(t *testing.T) {
	shelf := func(y *yard) jolt.Body { return must(y.CreateStaticBox(staticBox(0, 1.9, 0, 2, 0.1, 2))) }
	for name, remove := range map[string]func(*yard) error{
		"RemoveBody": func(y *yard) error { return y.RemoveBody(shelf(y)) },
		"RetireBody": func(y *yard) error {
			check(t, y.RetireBody(shelf(y)))
			return errOf(y.PumpRetired(1))
		},
		"Close": func(y *yard) error { return y.car.Close() },
		"Reset": func(y *yard) error { return y.car.Reset(driving.Spawn{X: 30}, 0) },
	} {
		y := newYard(t).drive(200, driving.Input{})
		base := 2.0
		if name == "Close" || name == "Reset" {
			base = float64(must(y.car.Body().Bounds()).Max.Y)
		} else {
			check(t, y.car.Close())
		}
		must(y.CreateDynamicBox(crate(0, base+0.5, 0)))
		top, neighbour := must(y.CreateDynamicBox(crate(0, base+1.5, 0))), must(y.CreateDynamicBox(crate(3, 0.5, 0)))
		check(t, remove(y))
		want(t, name+" waking the neighbour", must(neighbour.IsActive()), false)
		stepTimes(t, y.World, 120)
		wantNear(t, "the top after "+name, heightOf(y.World, top), 1.5, 0.05)
	}
}

func TestAPropWaitsForItsChunk(t *testing.T) {
	w, other := newWorld(t), newWorld(t)
	ring, otherRing := flatRing(w), flatRing(other)
	awake := func(x, y float64) jolt.Body {
		body := must(w.CreateDynamicBox(crate(x, y, 9)))
		check(t, body.Activate())
		return body
	}
	low, high, asleep := awake(9, 1), awake(9, 2), must(w.CreateDynamicBox(crate(20, 5, 9)))
	must(w.CreateStaticBox(staticBox(30, -1, 9, 2, 1, 2)))
	overFloor, ferry := awake(30, 2), awake(40, 0)
	check(t, ferry.SetMotionType(jolt.Kinematic, jolt.Activate), ferry.SetLinearVelocity(jolt.Vec3{Y: 1}))
	stepTimes(t, w, 60)
	want(t, "the held stack", [2]float64{heightOf(w, low), heightOf(w, high)}, [2]float64{1, 2})
	wantNear(t, "a prop over a floor", heightOf(w, overFloor), 0.5, 0.05)
	wantNear(t, "a kinematic prop", heightOf(w, ferry), 1, 0.01)

	check(t, other.Restore(must(w.AppendSnapshot(nil))), errOf(ring.Ensure(9, 9)), errOf(otherRing.Ensure(9, 9)))
	stepTimes(t, w, 90)
	stepTimes(t, other, 90)
	wantNear(t, "the stack's top", heightOf(w, high), 1.5, 0.05)
	want(t, "a prop that was made asleep", heightOf(w, asleep), 5)
	want(t, "a restored world's hash", must(other.StateHash()), must(w.StateHash()))
}

func farYard(t *testing.T, places ...float64) *driving.World {
	w := newWorld(t)
	for _, x := range places {
		config := driving.DefaultVehicleConfig()
		config.Spawn.X = x
		must(w.CreateStaticBox(staticBox(x, -1, 0, 99, 1, 99)))
		must(driving.NewVehicle(w, config))
	}
	return w
}

func TestTheOriginFollowsTheVehicles(t *testing.T) {
	for name, c := range map[string]struct {
		places []float64
		before func(*driving.World)
		origin float64
	}{
		"near":              {places: []float64{2000}},
		"far":               {places: []float64{900000, 900300}, origin: 900096},
		"far apart":         {places: []float64{-50000, 60000}},
		"set by the game":   {places: []float64{50000}, before: func(w *driving.World) { check(t, w.ShiftOrigin(0, 0)) }},
		"a refused setting": {places: []float64{50000}, before: func(w *driving.World) { wantWords(t, w.ShiftOrigin(5e6, 0), "out of reach") }, origin: 49920},
		"a body left behind": {places: []float64{900000}, before: func(w *driving.World) {
			must(w.CreateDynamicBox(crate(-900000, 0, 0)))
		}},
		"a character": {places: []float64{50000}, before: func(w *driving.World) {
			must(w.Physics().CreateCharacter(must(jolt.HumanoidPreset(1.8, 0.3))))
		}},
	} {
		w := farYard(t, c.places...)
		if c.before != nil {
			c.before(w)
		}
		stepTimes(t, w, 20)
		want(t, "the origin when "+name, w.Origin(), vec{X: c.origin})
		wantNear(t, "the car when "+name, must(w.BodyPose(w.Vehicles()[0].Body())).Position.X, c.places[0], 0.1)
	}
}

func TestARestoredWorldShiftsInTheSameStep(t *testing.T) {
	for _, isManual := range []bool{false, true} {
		w, other := farYard(t, 2040), newWorld(t)
		if isManual {
			check(t, w.ShiftOrigin(0, 0))
		}
		check(t, w.Vehicles()[0].Body().SetLinearVelocity(jolt.Vec3{X: 40}))
		stepTimes(t, w, 5)
		check(t, other.Restore(must(w.AppendSnapshot(nil))))
		stepTimes(t, w, 40)
		stepTimes(t, other, 40)
		want(t, "an origin that stayed", other.Origin() == vec{}, isManual)
		want(t, "the hash", must(other.StateHash()), must(w.StateHash()))
	}
}
