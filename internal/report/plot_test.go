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
