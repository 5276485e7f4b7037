package netplay_test

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/netplay"
	"github.com/joltgen/joltgen/templates/starter/rules"
)

func flatOut(*netplay.Match) [][]float64 { return [][]float64{rules.Input{Throttle: 1}.Values()} }

func TestCarsAppearOnFreeGround(t *testing.T) {
	spot, hits := rules.GateSpot(5), 0
	game := alter(altered{update: func(w *netplay.World, _ *rules.Game) {
		switch tick := w.Tick(); {
		case tick == 0:
			w.AddProp(netplay.Prop{X: spot.X, Y: 0.3, Z: spot.Z, HX: 0.3, HY: 0.3, HZ: 0.3, Mass: 5})
			w.AddProp(netplay.Prop{X: spot.X + 3, Y: 1, Z: spot.Z, HX: 0.05, HY: 9, HZ: 0.05})
		case tick <= 6:
			w.AddCar(tick, "pickup", spot)
		case tick == 60:
			w.PlaceCar(6, spot)
		}
		for _, c := range w.Collisions() {
			if c.CarA != netplay.None || c.CarB != netplay.None {
				hits++
			}
		}
	}})
	match, err := netplay.NewMatch(game, 1)
	must(t, err)
	defer match.Close()
	for range 180 {
		must(t, match.Step(nil))
	}
	for _, number := range match.Cars() {
		car := match.Car(number)
		pose := car.Pose()
		away, tilt := math.Hypot(pose.Position.X-spot.X, pose.Position.Z-spot.Z), math.Hypot(pose.Rotation.X, pose.Rotation.Z)
		if away < 1.2 || away > 12 || tilt > 0.02 || pose.Position.Y > 1.5 || car.Speed() > 0.1 {
			t.Errorf("car %d is %.1f m from the spot, at %+v", number, away, pose)
		}
	}
	if hits > 0 || len(match.Cars()) != 6 {
		t.Errorf("%d cars had %d collisions", len(match.Cars()), hits)
	}
}

func TestRulesSeeMapCoordinatesFarFromTheOrigin(t *testing.T) {
	var at netplay.Vec3
	match, err := netplay.NewMatch(alter(altered{update: func(w *netplay.World, _ *rules.Game) {
		if w.Tick() == 0 {
			w.AddProp(netplay.Prop{X: 9000, Y: -1, HX: 30, HY: 1, HZ: 30})
			w.AddCar(0, "suv", netplay.Spot{X: 9000})
		}
		at = w.Body(w.CarBody(0)).Position
	}}), 1)
	must(t, err)
	defer match.Close()
	for range 90 {
		must(t, match.Step(nil))
	}
	if match.World().Origin().X == 0 || math.Abs(at.X-9000) > 0.1 || at.Y < 0 {
		t.Errorf("with the origin at %v, the car is at %v", match.World().Origin(), at)
	}
}

// Boxes that come and go, collisions and random numbers must all survive a rollback.
func TestBusyRulesPassTheSyncTest(t *testing.T) {
	collisions := 0
	game := alter(altered{update: func(w *netplay.World, g *rules.Game) {
		if w.Tick()%50 == 10 {
			at := w.Body(w.CarBody(0)).Position
			g.Racers[7].Lap = w.AddProp(netplay.Prop{X: at.X, Y: 3 + w.Random(), Z: at.Z - 6, HX: 0.4, HY: 0.4, HZ: 0.4, Mass: 9, Tag: "hail"})
		} else if w.Tick()%100 == 99 {
			w.RemoveProp(g.Racers[7].Lap)
		}
		g.Racers[7].Wins += len(w.Collisions())
		collisions = g.Racers[7].Wins
	}})
	_, err := netplay.SyncTest(game, 3, 300, flatOut)
	must(t, err)
	if collisions == 0 {
		t.Error("the rules read no collision")
	}
}

func TestUpdateHearsNothingOfACarThatHasLeft(t *testing.T) {
	match, err := netplay.NewMatch(alter(altered{update: func(w *netplay.World, _ *rules.Game) {
		if w.Tick() == 0 {
			at := w.Body(w.CarBody(0)).Position
			w.AddProp(netplay.Prop{X: at.X, Y: at.Y, Z: at.Z, HX: 3, HY: 3, HZ: 3, IsTrigger: true})
			ball := w.AddProp(netplay.Prop{Shape: netplay.Sphere, X: at.X, Y: at.Y + 0.5, Z: at.Z, Radius: 0.5, Mass: 5})
			w.SetVelocity(ball, netplay.Vec3{Y: -10}, netplay.Vec3{})
		}
		for _, c := range w.Crossings() {
			w.Body(c.Body)
			w.Emit("crossed", c.Car, 0)
		}
		for _, c := range w.Collisions() {
			w.Body(c.BodyA)
			w.Body(c.BodyB)
			w.Emit("collided", max(c.CarA, c.CarB), 0)
		}
	}}), 1)
	must(t, err)
	defer match.Close()
	must(t, match.Step(flatOut(match)))
	before := match.Snapshot()
	must(t, match.Step(flatOut(match)))
	for _, kind := range []string{"crossed", "collided"} {
		if !slices.Contains(match.Events(), netplay.Event{Tick: 1, Kind: kind}) {
			t.Errorf("a car that stays has not %s: %v", kind, match.Events())
		}
	}
	must(t, match.Restore(before))
	must(t, match.Step(nil))
}

func TestEventsAreTheSameAfterGoingBack(t *testing.T) {
	game := announce()
	match, err := netplay.NewMatch(game, 1)
	must(t, err)
	defer match.Close()
	start, recorder := match.Snapshot(), netplay.NewRecorder(match)
	straight := [][]netplay.Event{match.Events()}
	for range 310 {
		must(t, recorder.Step(flatOut(match)))
		straight = append(straight, match.Events())
	}
	want := []netplay.Event{{Kind: "start", Player: netplay.None, Value: 7}, {Kind: "join"}, {Kind: "tick", Player: netplay.None}}
	replay := recorder.Replay()
	for range 2 {
		must(t, match.Restore(start))
		must(t, match.Step(flatOut(match)))
		if got := match.Events(); !slices.Equal(got, want) {
			t.Errorf("after a restore the first tick has %v, want %v", got, want)
		}
	}
	playback, err := netplay.NewPlayback(game, replay)
	must(t, err)
	defer playback.Match.Close()
	for _, tick := range []int{310, 300, 1, 0, 1, 300, 301, 2} {
		must(t, playback.Seek(tick))
		if got := playback.Match.Events(); !slices.Equal(got, straight[tick]) {
			t.Errorf("a seek to %d gives %v, want %v", tick, got, straight[tick])
		}
	}
}

func TestTheSyncTestAndNodeNameAFault(t *testing.T) {
	hidden := 0
	_, err := netplay.SyncTest(alter(altered{update: func(w *netplay.World, g *rules.Game) {
		if hidden++; w.Tick() == 9 {
			g.Racers[1].Lap = hidden
		}
	}}), 1, 20, flatOut)
	if report := new(netplay.Desync); !errors.As(err, &report) || report.Tick != 9 || report.Field != "rules.Racers[1].Lap" {
		t.Errorf("state outside Game gave %v", err)
	}

	// A rollback keeps what a match set once outside its Game. Only a late joiner lacks it.
	isSet := map[*rules.Game]bool{}
	_, err = netplay.SyncTest(alter(altered{update: func(w *netplay.World, g *rules.Game) {
		if isSet[g] = isSet[g] || w.Tick() == 5; isSet[g] {
			g.Racers[1].Lap++
		}
	}}), 1, 20, flatOut)
	if report := new(netplay.Desync); !errors.As(err, &report) || report.Tick != 8 || report.Field != "rules.Racers[1].Lap" {
		t.Errorf("state that a late joiner lacks gave %v", err)
	}

	onlyInGo := alter(altered{update: func(w *netplay.World, g *rules.Game) {
		if w.Tick() == 12 {
			g.Racers[0].BestLap = 0.25
		}
	}})
	replay, err := netplay.SyncTest(onlyInGo, 1, 20, flatOut)
	must(t, err)
	err = netplay.CompareWithJS(t.Context(), onlyInGo, replay, "../../out/js/rules.js")
	if err == nil || err.Error() != "desync at tick 12: rules.Racers[0].BestLap is 0.25 here, and 0 on the other side" {
		t.Errorf("rules that differ in JS gave %v", err)
	}
}

func record(t testing.TB, ticks int) (replay []byte, hashes []uint32) {
	match, err := netplay.NewMatch(rules.Netplay(), 5)
	must(t, err)
	defer match.Close()
	recorder := netplay.NewRecorder(match)
	for tick := range ticks {
		hashes = append(hashes, match.StateHash())
		must(t, recorder.Step([][]float64{rules.Input{Throttle: 1, Steer: float64(tick/4%9) / 50}.Values()}))
	}
	return recorder.Replay(), hashes
}

func TestAReplaySeeks(t *testing.T) {
	replay, hashes := record(t, 700)
	playback, err := netplay.NewPlayback(rules.Netplay(), replay)
	must(t, err)
	defer playback.Match.Close()
	for _, tick := range []int{650, 0, 300, 299, 699, 601, 5} {
		must(t, playback.Seek(tick))
		if playback.Match.StateHash() != hashes[tick] {
			t.Errorf("seeking to tick %d gives another state", tick)
		}
	}
}

func TestATamperedReplayIsRefused(t *testing.T) {
	replay, _ := record(t, 6)
	for at := range replay {
		if match, err := netplay.VerifyReplay(rules.Netplay(), changed(slices.Clone(replay), at), 6); err == nil {
			match.Close()
			t.Errorf("a change to byte %d is not noticed", at)
		}
	}
	if _, err := netplay.VerifyReplay(rules.Netplay(), replay, 5); err == nil || !strings.Contains(err.Error(), "the limit is 5") {
		t.Errorf("a replay over the limit gave %v", err)
	}
}

func FuzzReplay(f *testing.F) {
	replay, _ := record(f, 6)
	f.Add(replay)
	f.Add(replay[:25])
	f.Fuzz(func(t *testing.T, replay []byte) {
		if match, err := netplay.VerifyReplay(rules.Netplay(), replay, 10); err == nil {
			match.Close()
		} else if strings.Contains(err.Error(), "panic") {
			t.Error(err)
		}
	})
}

func TestExactMaths(t *testing.T) {
	low, high := 1.0, -1.0
	for x := -40.0; x < 40; x += 0.0137 {
		noise := netplay.Noise(x, 0.3*x, 4)
		low, high = min(low, noise), max(high, noise)
		worst := max(math.Abs(netplay.Sin(x)-math.Sin(x)), math.Abs(netplay.Cos(x)-math.Cos(x)), math.Abs(netplay.Atan2(x, -3)-math.Atan2(x, -3)))
		if worst > 1e-13 || math.Abs(noise-netplay.Noise(x+0.001, 0.3*x, 4)) > 0.004 || netplay.Int(x*1e5) != int(math.Floor(x*1e5)) {
			t.Fatalf("at %v the error is %v, the noise jumps, or Int is wrong", x, worst)
		}
	}
	if low < -1 || low > -0.6 || high < 0.6 || high > 1 || netplay.Noise(1, 2, 3) == netplay.Noise(1, 2, 4) || netplay.Int(1e99) != math.MaxInt32 {
		t.Errorf("the noise is from %v to %v", low, high)
	}
}

func TestEveryPresetIsPlacedWithItsTrailer(t *testing.T) {
	rigs := [][2]string{}
	for _, name := range driving.VehiclePresetNames() {
		rigs = append(rigs, [2]string{name, ""})
	}
	for _, name := range driving.TrailerPresetNames() {
		rigs = append(rigs, [2]string{cmp.Or(map[string]string{"semiTrailer": "tractorUnit"}[name], "truck"), name})
	}
	hits := 0
	match, err := netplay.NewMatch(alter(altered{update: func(w *netplay.World, _ *rules.Game) {
		if w.Tick() == 0 {
			w.AddProp(netplay.Prop{X: 1000, Y: -1, HX: 400, HY: 1, HZ: 100})
			for car, rig := range rigs {
				spot := netplay.Spot{X: 800 + 40*float64(car/2), Yaw: float64(car)}
				if w.AddCar(car, rig[0], spot); rig[1] != "" {
					w.AddTrailer(car, rig[1], spot)
				}
			}
		}
		for _, c := range w.Collisions() {
			if c.CarA != netplay.None && c.CarB != netplay.None {
				hits++
			}
		}
	}}), 1)
	must(t, err)
	defer match.Close()
	for range 180 {
		must(t, match.Step(nil))
	}
	for number, rig := range rigs {
		car := match.Car(number)
		if q := car.Pose().Rotation; math.Hypot(q.X, q.Z) > 0.03 || car.Speed() > 0.2 || car.Towing() != (rig[1] != "") || hits > 0 {
			t.Errorf("after %d collisions, %v is at %+v and %.1f m/s; towing: %v", hits, rig, car.Pose(), car.Speed(), car.Towing())
		}
	}
}
