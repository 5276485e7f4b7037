package sim

import (
	"errors"
	"math"
	"testing"
)

func doNothing() error { return nil }

func TestStepCarriesTheTimeThatIsLeftOver(t *testing.T) {
	w, physics, _ := newFakeWorld()
	calls := 0
	before := func() error {
		wantEqual(t, "the steps ahead of a callback", physics.steps, calls)
		calls++
		return nil
	}
	// Each frame's length is in steps, and the count is of all steps so far.
	for _, frame := range []struct {
		length float64
		count  int
		alpha  float64
	}{{0.75, 0, 0.75}, {0.75, 1, 0.5}, {0, 1, 0.5}, {2.5, 4, 0}, {4.25, 8, 0.25}} {
		wantEqual(t, "the error", w.step(frame.length*testDt, before), nil)
		wantEqual(t, "the step count", w.stepCount, frame.count)
		wantEqual(t, "the callbacks", calls, frame.count)
		wantEqual(t, "alpha", w.alpha(), frame.alpha)
	}
	wantEqual(t, "the error", w.stepOnce(before), nil)
	wantEqual(t, "the steps after stepOnce", physics.steps, 9)
	wantEqual(t, "alpha after stepOnce", w.alpha(), 0.25)
}

func TestASlowFrameDropsTheTimeBeyondMaxSteps(t *testing.T) {
	w, physics, _ := newFakeWorld()
	wantEqual(t, "the error", w.step(1000.5*testDt, doNothing), nil)
	wantEqual(t, "the steps", physics.steps, w.config.MaxSteps)
	wantEqual(t, "alpha", w.alpha(), 0)
}

func TestABadFrameTimeIsReportedAndAddsNothing(t *testing.T) {
	for _, bad := range []float64{math.NaN(), math.Inf(1), -testDt} {
		w, physics, game := newFakeWorld()
		for _, length := range []float64{testDt / 2, bad, testDt} {
			wantEqual(t, "the error", w.step(length, doNothing), nil)
		}
		wantEqual(t, "the steps", physics.steps, 1)
		wantEqual(t, "alpha", w.alpha(), 0.5)
		wantEqual(t, "the reports", len(game.problems), 1)
		wantError(t, errors.Join(game.problems...), "frameDt")
	}
}

func TestAnErrorEndsTheFrameAndTheNextOneWorks(t *testing.T) {
	w, physics, _ := newFakeWorld()
	stop := errors.New("stop")
	wantEqual(t, "the callback's error", w.step(3.5*testDt, func() error { return stop }), stop)
	wantEqual(t, "the steps after it", physics.steps, 0)
	physics.failure = stop
	wantEqual(t, "the engine's error", w.step(3.5*testDt, doNothing), stop)
	wantEqual(t, "the step count after it", w.stepCount, 0)
	physics.failure = nil
	wantEqual(t, "the error", w.step(testDt, doNothing), nil)
	wantEqual(t, "the step count", w.stepCount, 1)
	wantEqual(t, "alpha", w.alpha(), 0)
}

func TestAStepInsideAStepIsRefused(t *testing.T) {
	w, physics, _ := newFakeWorld()
	wantEqual(t, "the error", w.stepOnce(func() error {
		wantError(t, w.step(testDt, doNothing), "inside a step")
		wantError(t, w.stepOnce(doNothing), "inside a step")
		return nil
	}), nil)
	wantEqual(t, "the steps", physics.steps, 1)
}
