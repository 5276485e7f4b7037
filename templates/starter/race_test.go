package main

import (
	"math"
	"testing"

	"github.com/joltgen/joltgen/out/go/netplay"
	"github.com/joltgen/joltgen/templates/starter/rules"
)

// autopilot drives two cars toward their next gates.
func autopilot(match *netplay.Match) [][]float64 {
	inputs := make([][]float64, 2)
	for player := range inputs {
		input := rules.Input{Throttle: 0.6}
		if car := match.Car(player); car != nil && car.Speed() > 1 {
			gate, at, v := rules.GateSpot(match.State().(*rules.Game).Racers[player].NextGate), car.Pose().Position, car.Velocity()
			input.Steer = 2 * math.Remainder(math.Atan2(v.X, v.Z)-math.Atan2(gate.X-at.X, gate.Z-at.Z), 2*math.Pi)
			input.Throttle = 16 - car.Speed()
		}
		inputs[player] = input.Values()
	}
	return inputs
}

func TestALapIsTheSameWithRollbacksAndInJS(t *testing.T) {
	const seed, ticks = 1, 2100
	replay, err := netplay.SyncTest(game, seed, ticks, autopilot)
	if err != nil {
		t.Fatal(err)
	}
	if err := netplay.CompareWithJS(t.Context(), game, replay, "../../out/js/rules.js"); err != nil {
		t.Fatal(err)
	}
	match, err := netplay.VerifyReplay(game, replay, ticks)
	if err != nil {
		t.Fatal(err)
	}
	defer match.Close()
	if racer := match.State().(*rules.Game).Racers[0]; racer.BestLap == 0 {
		t.Errorf("the first car finished no lap: %+v", racer)
	}
}
