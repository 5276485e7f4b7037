package scenario

import (
	"io"
	"strings"
	"testing"

	"github.com/joltgen/joltgen/internal/scenario/runner"
)

func onlyPlan(t *testing.T, text string) *Plan {
	t.Helper()
	s, err := Load("s.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return s.Cases[0]
}

func TestKitsThatDifferAreCaught(t *testing.T) {
	node, err := StartJS(t.Context(), nil, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	defer node.Close()
	plan := onlyPlan(t, "script: [{steps: 60}, {steps: 5, input: {steer: 1}}]")
	// Go's JSON reader takes a key in any case, and the JS kit only warns, so Go alone gets this tiny change.
	options := string(plan.Vehicles[0].Options)
	plan.Vehicles[0].Options = []byte(options[:len(options)-1] + `, "STEERSMOOTHING": 0.12000000000000012}`)
	if _, _, err = RunBoth(plan, runner.Kit{}, node); err == nil || !strings.HasPrefix(err.Error(), "the kits differ at step 61: steerAngle is") {
		t.Errorf("got %v, want a difference in steerAngle at step 61", err)
	}
}

func TestASnapshotThatDoesNotRepeatIsCaught(t *testing.T) {
	const script = "script: [{steps: 30, input: {throttle: 1}}, {do: snapshot}, {steps: 5}]"
	other, err := Run(onlyPlan(t, strings.Replace(script, "throttle: 1", "throttle: 0.3", 1)), runner.Kit{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	_, err = Run(onlyPlan(t, script), runner.Kit{}, other.Saves)
	if err == nil || !strings.HasPrefix(err.Error(), "s.yaml:1:45: step 31: ") {
		t.Errorf("got %v, want a difference at step 31", err)
	}
}

func TestBeforeItsFirstStepAReplayMayShowOnlyTheNextContacts(t *testing.T) {
	columns := []string{"step", "wheel0.grounded"}
	for next, isAccepted := range map[float64]bool{0: true, 1: false} {
		first := &Trace{Columns: columns, Values: []float64{7, 1, 7, 1, 8, next}}
		again := &Trace{Columns: columns, Values: []float64{7, 0, 8, next}}
		alignEarlyContacts(first, 1, again)
		if err := Compare("first", first.slice(1, 2), "again", again); (err == nil) != isAccepted {
			t.Errorf("a lifted wheel that the next step reads as %v gave %v", next, err)
		}
	}
}
