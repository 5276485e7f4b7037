package netplay_test

import (
	"math"
	"reflect"
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/netplay"
	"github.com/joltgen/joltgen/templates/starter/rules"
)

// onAPlain runs rules for some ticks on wide, flat ground, far from the starter's track.
func onAPlain(t *testing.T, ticks int, update func(w *netplay.World)) *netplay.Match {
	match, err := netplay.NewMatch(alter(altered{update: func(w *netplay.World, _ *rules.Game) {
		if w.Tick() == 0 {
			w.AddProp(netplay.Prop{X: 1000, Y: -1, HX: 600, HY: 1, HZ: 900})
		}
		update(w)
	}}), 1)
	must(t, err)
	t.Cleanup(match.Close)
	for range ticks {
		must(t, match.Step(nil))
	}
	return match
}

func lane(car int) netplay.Spot { return netplay.Spot{X: 500 + 40*float64(car), Z: -800} }

func TestTuningScalesWhatItNames(t *testing.T) {
	const start, early, late = 40, 160, 1100
	tunings := []netplay.Tuning{{}, {Power: -0.5}, {Power: 1, Grip: 0.5}, {TopSpeed: -0.5}, {Power: -1}, {}}
	const plain, weak, strong, slow, dead, boosted = 0, 1, 2, 3, 4, 5
	for _, preset := range []string{"suv", "rallyCar"} {
		launch := make([]float64, len(tunings))
		match := onAPlain(t, late, func(w *netplay.World) {
			for car, tuning := range tunings {
				if w.Tick() == 0 {
					w.AddCar(car, preset, lane(car))
				} else if w.Tick() >= start {
					w.Tune(car, tuning)
					w.Drive(car, netplay.Controls{Throttle: 1, Boost: map[int]float64{boosted: 4}[car]})
				}
				if w.Tick() == early {
					launch[car] = w.Car(car).Speed
				}
			}
		})
		// Two seconds of boost add 8 m/s, less what the higher speed costs.
		gain := launch[boosted] - launch[plain]
		if launch[weak] > 0.8*launch[plain] || launch[strong] < 1.25*launch[plain] || launch[dead] > 0.5 || gain < 4 || gain > 9 {
			t.Errorf("after two seconds, the %s drives at %.1f m/s", preset, launch)
		}
		if share := match.Car(slow).Speed() / match.Car(plain).Speed(); math.Abs(share-0.5) > 0.05 {
			t.Errorf("half the top speed is %.2f of the %s's", share, preset)
		}
	}
}

func TestEveryPresetTakesTheStatedTuningsAndGoesBack(t *testing.T) {
	presets := driving.VehiclePresetNames()
	match := onAPlain(t, 4, func(w *netplay.World) {
		for car, preset := range presets {
			if w.Tick() == 0 {
				w.AddCar(car, preset, lane(car))
			}
			share := []float64{-0.75, 1, 0.1, 0}[w.Tick()]
			w.Tune(car, netplay.Tuning{Power: share, TopSpeed: share, Grip: share, Brakes: share, Steering: share, Mass: share})
		}
	})
	for car, preset := range presets {
		want, err := driving.VehiclePreset(preset)
		must(t, err)
		got := match.Car(car).Config()
		if got.Spawn, got.Yaw = want.Spawn, want.Yaw; !reflect.DeepEqual(got, want) {
			t.Errorf("the %s came back as\n%+v\nwant\n%+v", preset, got, want)
		}
	}
}

func TestABoostOutOfRangeIsClamped(t *testing.T) {
	boosts, speeds := []float64{math.NaN(), math.Inf(1), -3000}, []float64{0, 400, 400}
	match := onAPlain(t, 15, func(w *netplay.World) {
		for car, boost := range boosts {
			if w.Tick() == 0 {
				w.AddCar(car, "suv", lane(car))
			}
			w.Drive(car, netplay.Controls{Boost: boost})
		}
	})
	for car, want := range speeds {
		if got := match.Car(car).Speed(); !(math.Abs(got-want) < 20) {
			t.Errorf("a boost of %v gave %.0f m/s, want %v", boosts[car], got, want)
		}
	}
}

func TestACastMayBeEndlessOrLeadNowhere(t *testing.T) {
	down, ball := netplay.Vec3{Y: -1}, netplay.Prop{Shape: netplay.Sphere, X: 1000, Y: 9, Radius: 1}
	onAPlain(t, 1, func(w *netplay.World) {
		for _, c := range []struct {
			direction netplay.Vec3
			length    float64
			isHit     bool
		}{{down, math.Inf(1), true}, {down, 1e6, true}, {down, 0, false}, {down, math.NaN(), false}, {netplay.Vec3{}, 20, false}} {
			ray := w.CastRay(netplay.Vec3{X: ball.X, Y: ball.Y}, c.direction, c.length, netplay.None)
			shape := w.CastShape(ball, c.direction, c.length, netplay.None)
			if (ray.Body != netplay.None) != c.isHit || shape.Body != ray.Body {
				t.Errorf("%+v gave %+v and %+v", c, ray, shape)
			}
		}
	})
}
