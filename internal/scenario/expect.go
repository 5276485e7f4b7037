package scenario

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/joltgen/joltgen/internal/scenario/protocol"
)

// expectation is the bounds on one measure of a stage.
type expectation struct {
	place   string
	measure measure
	bounds  []bound
}

// bound compares a measure with offset plus factor times the same measure of another stage.
type bound struct {
	relation string
	// other is nil for a plain number.
	other          *stageRef
	factor, offset float64
	// within and withinShare widen the relation "is".
	within, withinShare float64
	// text is how the bound reads, as in "at least 1.5 * asphalt".
	text string
}

type stageRef struct {
	plan  *Plan
	stage int
}

var relationWords = map[string]string{"min": "at least ", "max": "at most ", "above": "above ", "below": "below ", "is": ""}

func (b bound) holds(got, want float64) bool {
	switch b.relation {
	case "min":
		return got >= want
	case "max":
		return got <= want
	case "above":
		return got > want
	case "below":
		return got < want
	}
	return math.Abs(got-want) <= b.within+b.withinShare*math.Abs(want)
}

// Finding is the outcome of one expectation.
type Finding struct {
	// Stage indexes the script, and Place is the expectation's "file:line:col".
	Stage int
	Place string
	// Text reads like "speedKmh is 57.2, want at least 30".
	Text  string
	Holds bool
}

// Judge checks the expectations of a scenario's cases, in their order.
// It keeps the traces that a later case may compare with.
type Judge struct {
	traces map[*Plan]*Trace
}

// Check returns a finding for each expectation, and an error that lists those that do not hold.
func (j *Judge) Check(plan *Plan, trace *Trace) ([]Finding, error) {
	if j.traces == nil {
		j.traces = map[*Plan]*Trace{}
	}
	j.traces[plan] = trace
	var findings []Finding
	for i, s := range plan.Script {
		if end := trace.Row(trace.Ends[i]); len(s.Until) > 0 && !protocol.Reached(s.Until, end) {
			var states []string
			for _, l := range s.Until {
				states = append(states, fmt.Sprintf("%s is %.5g", plan.Columns[l.Column], end[l.Column]))
			}
			text := fmt.Sprintf("until was not reached in %d steps: %s", s.Steps, strings.Join(states, ", "))
			findings = append(findings, Finding{i, plan.checks[i].place, text, false})
		}
		for _, e := range plan.checks[i].expect {
			findings = append(findings, j.check(stageRef{plan, i}, e))
		}
	}
	var failures []error
	for _, f := range findings {
		if !f.Holds {
			failures = append(failures, errors.New(f.Place+": "+f.Text))
		}
	}
	return findings, errors.Join(failures...)
}

func (j *Judge) check(at stageRef, e expectation) Finding {
	got := j.take(e.measure, at)
	holds := true
	var wants []string
	for _, b := range e.bounds {
		want, text := b.offset, b.text
		if b.other != nil {
			want += b.factor * j.take(e.measure, *b.other)
			text += fmt.Sprintf(" (%.5g)", want)
		}
		holds = holds && b.holds(got, want)
		wants = append(wants, text)
	}
	text := fmt.Sprintf("%s is %s, want %s", e.measure, at.plan.show(e.measure, got), strings.Join(wants, " and "))
	return Finding{at.stage, e.place, text, holds}
}

// take gives NaN, which meets no bound, for a case that failed to run.
func (j *Judge) take(m measure, at stageRef) float64 {
	trace := j.traces[at.plan]
	if trace == nil {
		return math.NaN()
	}
	w := window{plan: at.plan, trace: trace, last: trace.Ends[at.stage]}
	if at.stage > 0 {
		w.first = trace.Ends[at.stage-1]
	}
	return m.over(w)
}

func (m measure) isSurface() bool {
	return m.summary == "" && strings.HasSuffix(m.quantity, ".surface")
}

func (m measure) isFlag() bool {
	switch m.quantity[strings.LastIndex(m.quantity, ".")+1:] {
	case "airborne", "inWater", "braking", "reversing", "towing", "asleep", "grounded", "attached", "intact", "standing", "seated":
		return m.summary == "" || m.summary == "min" || m.summary == "max"
	}
	return false
}

func (p *Plan) show(m measure, value float64) string {
	switch {
	case m.isFlag():
		return strconv.FormatBool(value != 0)
	case m.isSurface() && value >= 0:
		return p.Surfaces[int(value)]
	}
	return fmt.Sprintf("%.5g", value)
}
