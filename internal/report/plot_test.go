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
