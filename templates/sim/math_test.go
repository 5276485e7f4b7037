package sim

import (
	"math"
	"testing"
)

func TestSineAndCosineAgreeWithPackageMath(t *testing.T) {
	for angle := -50.0; angle < 50; angle += 0.0037 {
		if gap := max(math.Abs(sin(angle)-math.Sin(angle)), math.Abs(cos(angle)-math.Cos(angle))); gap > 2e-14 || math.IsNaN(gap) {
			t.Fatalf("at %v they differ by %v", angle, gap)
		}
	}
	wantEqual(t, "sin(0)", sin(0), 0)
}

func TestArcTangentAgreesWithPackageMath(t *testing.T) {
	sides := []float64{0, 1e-300, -1e-300, 1e-9, -1e-9, 1e300, -1e300}
	for eighths := -40.0; eighths <= 40; eighths++ {
		sides = append(sides, eighths/8)
	}
	for _, y := range sides {
		for _, x := range sides {
			// Half a turn to the left and to the right are the same angle.
			if gap := math.Abs(math.Remainder(atan2(y, x)-math.Atan2(y, x), 2*math.Pi)); gap > 2e-15 || math.IsNaN(gap) {
				t.Fatalf("at (%v, %v) they differ by %v", x, y, gap)
			}
		}
	}
}

func TestEasingAgreesWithAPower(t *testing.T) {
	for _, share := range []float64{0.001, 0.12, 0.5, 0.99, 1} {
		for _, steps := range []float64{0.06, 0.5, 1, 1.2, 2, 3, 60} {
			if gap := math.Abs(easedShare(share, steps) - (1 - math.Pow(1-share, steps))); gap > 1e-6 || math.IsNaN(gap) {
				t.Errorf("a share of %v over %v steps differs by %v", share, steps, gap)
			}
		}
	}
}
