package sim

import (
	"strings"
	"testing"
)

// fakeEngine stands in for Jolt. It has only the methods that these tests reach: any other one panics.
type fakeEngine struct {
	engine
	steps int
	// failure is what each step returns.
	failure error
}

func (e *fakeEngine) step(*overflow) error {
	e.steps++
	return e.failure
}

// fakeHost keeps what the game would have heard of.
type fakeHost struct {
	host
	problems []error
}

func (h *fakeHost) ignored(_ string, problem error) { h.problems = append(h.problems, problem) }

func (h *fakeHost) clearEvents() {}

// testDt is a power of two, so that sums of it are exact.
const testDt = 1.0 / 64

func newFakeWorld() (*world, *fakeEngine, *fakeHost) {
	config := DefaultWorldConfig()
	config.FixedDt, config.MaxSteps = testDt, 4
	physics, game := &fakeEngine{}, &fakeHost{}
	return newWorld(&config, physics, game), physics, game
}

func wantEqual[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s is %v, want %v", what, got, wanted)
	}
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want an error with %q", err, words)
	}
}
