package driving_test

import (
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
)

// The world remembers which bodies are under wheels from one removal to the next.
func TestRemovingGroundWakesACarAfterOtherRemovals(t *testing.T) {
	removeAnother := func(y *yard) { check(t, y.RemoveBody(must(y.CreateStaticBox(staticBox(100, 5, 0, 1, 1, 1))))) }
	for name, park := range map[string]func(*yard){
		"parked by steps": func(y *yard) {
			removeAnother(y)
			y.drive(400, driving.Input{})
		},
		"parked by a restore": func(y *yard) {
			y.drive(400, driving.Input{})
			parked := must(y.AppendSnapshot(nil))
			check(t, y.car.Place(driving.Pose{Position: vec{Y: 50}, Rotation: driving.Quat{W: 1}}))
			y.drive(1, driving.Input{})
			removeAnother(y)
			check(t, y.Restore(parked))
		},
	} {
		y := newYard(t)
		park(y)
		removeAnother(y)
		want(t, name+": asleep before", y.car.Asleep(), true)
		check(t, y.RemoveBody(y.ground))
		want(t, name+": asleep after", y.car.Asleep(), false)
	}
}

// Equal wheels share their settings in C++, and the pool drops those that went out of use.
func TestOneCarsTyresLeaveAnothersAlone(t *testing.T) {
	drive := func(otherWetness func(step int) float64) driving.Pose {
		y := newYard(t)
		config := driving.DefaultVehicleConfig()
		config.Spawn.X, config.WetnessLevels = 100, 100
		other := must(driving.NewVehicle(y.World, config))
		for step := range 200 {
			check(t, other.Update(y.FixedDt(), driving.Input{Throttle: 1}, driving.Env{Wetness: otherWetness(step)}))
			y.drive(1, driving.Input{Throttle: 1, Steer: 0.5})
		}
		return y.car.Pose()
	}
	want(t, "the pose", drive(func(step int) float64 { return float64(step) / 200 }), drive(func(int) float64 { return 0 }))
}
