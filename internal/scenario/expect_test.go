package scenario

import (
	"math"
	"slices"
	"strings"
	"testing"
)

// circle makes the trace of a body that drives a quarter of a right-hand circle of 10 m in 2 s.
func circle(plan *Plan) *Trace {
	const steps = 120
	trace := &Trace{Columns: plan.Columns, Values: make([]float64, (steps+1)*len(plan.Columns)), Ends: []int{steps}}
	for row := range steps + 1 {
		angle := math.Pi / 2 * float64(row) / steps
		for name, value := range map[string]float64{
			"step": float64(row), "x": 10*math.Cos(angle) - 10, "z": 10 * math.Sin(angle), "y": 2,
			"qy": math.Sin(-angle / 2), "qw": math.Cos(angle / 2), "vy": float64(row) / 20,
			"rpm": math.Cos(8*angle) / (1 + float64(row)),
		} {
			trace.Row(row)[slices.Index(plan.Columns, name)] = value
		}
	}
	return trace
}

func TestMeasuresAndBounds(t *testing.T) {
	for expect, holds := range map[string]bool{
		"radius: {is: 10, within: 0.001}":        true,
		"radius: {is: 10.6, within: 5%}":         false,
		"radius: {is: 10.5, within: 5%}":         true,
		"distance: {min: 15.7, max: 15.71}":      true,
		"moved: {is: 14.142, within: 0.001}":     true,
		"turned: {is: -90, within: 1e-9}":        true,
		"peak(heading): {is: 90, within: 1e-9}":  true,
		"max(heading): {below: 0}":               true,
		"seconds: 2":                             true,
		"seconds: {min: 2, max: 2}":              true,
		"seconds: {above: 2}":                    false,
		"seconds: {below: 2}":                    false,
		"mean(height): 2":                        true,
		"sum(y): 240":                            true,
		"change(x): {is: -10, within: 1e-9}":     true,
		"range(z): {is: 10, within: 1e-9}":       true,
		"min(jolt): {is: 3, within: 1e-9}":       true,
		"max(tilt): 0":                           true,
		"decay(rpm): {min: 0.1, below: 1}":       true,
		"asleep: true":                           false,
		"z: first":                               true,
		"z: {above: first}":                      false,
		"z: {is: 0.5 * first + 5, within: 1e-9}": true,
		"z: {max: first - 0.1}":                  false,
	} {
		s, err := Load("s.yaml", []byte("script: [{steps: 120}]\ncases: {first: {}, second: {expect: {"+expect+"}}}"))
		if err != nil {
			t.Fatal(err)
		}
		var judge Judge
		for _, plan := range s.Cases {
			_, err = judge.Check(plan, circle(plan))
		}
		if (err == nil) != holds {
			t.Errorf("%s: got %v, want it to hold: %v", expect, err, holds)
		}
	}
}

func TestAGrowingSwingDoesNotDecay(t *testing.T) {
	if got := decay([]float64{1, 4, 1, -2, 3, -0.001, 0.01}); got != 1.5 {
		t.Errorf("got %v, want 1.5", got)
	}
}

func TestAnUntilThatNeverComesFails(t *testing.T) {
	s, err := Load("s.yaml", []byte("script: [{steps: 120, until: {z: {min: 11}}}]"))
	if err != nil {
		t.Fatal(err)
	}
	_, err = new(Judge).Check(s.Cases[0], circle(s.Cases[0]))
	if err == nil || !strings.HasPrefix(err.Error(), "s.yaml:1:10: until was not reached in 120 steps: z is 10") {
		t.Errorf("got %v", err)
	}
}
