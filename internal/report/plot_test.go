package report

import (
	"math"
	"testing"
)

func TestATrackIsDrawnToScaleWithFewTicks(t *testing.T) {
	for _, corner := range [][2]float64{{12, 12}, {0.01, 400}, {900, -2}} {
		x, y := toScale(fit([][2]float64{corner}))
		across, up := (plotRight-plotLeft)/(x.high-x.low), (plotBottom-plotTop)/(y.high-y.low)
		if math.Abs(across/up-1) > 1e-9 {
			t.Errorf("%v: a metre is %v wide and %v high", corner, across, up)
		}
		for _, a := range []axis{x, y} {
			ticks := a.ticks(0, 100)
			if len(ticks) < 2 || len(ticks) > 9 || ticks[0].At < 0 || ticks[len(ticks)-1].At > 100 {
				t.Errorf("%v: %+v has the ticks %v", corner, a, ticks)
			}
		}
	}
}

func TestLabelsStayApartAndPowerIsNoEstimate(t *testing.T) {
	for power := 30.0; power < 70; power++ {
		r := &Report{tuned: outcome{Estimates: map[string]float64{"topSpeed": 1}, Curves: map[string][][2]float64{
			"torque": {{1500, 67}, {10000, 50}}, "power": {{1500, 6}, {10000, power}},
			"gear 1": {{0, 0}, {8, 2100}}, "gear 2": {{0, 0}, {10, 2100}}, "gear 3": {{0, 0}, {12, 2100}}, "gear 4": {{0, 0}, {140, 2100}},
		}}}
		plots := r.realPlots()
		for _, p := range plots {
			for i, a := range p.Lines {
				for _, b := range p.Lines[:i] {
					if math.Abs(a.X-b.X) < labelWidth && math.Abs(a.Y-b.Y) < labelHeight {
						t.Errorf("%q is printed over %q at %v kW", a.Label, b.Label, power)
					}
				}
			}
		}
		if kW, nm := plots[0].Lines[0], plots[0].Lines[1]; kW.Class != "power" || power != 50 && (kW.Y < nm.Y) != (power > 50) {
			t.Errorf("at %v kW the lines are %+v and %+v", power, kW, nm)
		}
	}
}

// The margin beside a plot, and the space between its ticks, hold six characters.
func TestTickLabelsAreShortAndDistinct(t *testing.T) {
	for size := 0.002; size < 1e9; size *= 1.7 {
		seen := map[string]bool{}
		for _, tick := range newAxis(-size, size).ticks(0, 100) {
			if len(tick.Label) > 6 || seen[tick.Label] {
				t.Errorf("an axis to %v has the label %q", size, tick.Label)
			}
			seen[tick.Label] = true
		}
	}
}
