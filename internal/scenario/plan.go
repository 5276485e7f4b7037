// Package scenario reads scenario files, has the kits run them, and judges the runs.
//
// A file is parsed once, into plans. The two runners, in runner/ and js/, are twins that only play a
// plan and record a trace. Comparing and measuring are done on the traces. docs/scenarios.md gives
// the format.
package scenario

import "github.com/joltgen/joltgen/internal/scenario/protocol"

// Scenario is one file.
type Scenario struct {
	Name  string  `json:"name"`
	Doc   string  `json:"doc"`
	Cases []*Plan `json:"cases"`
}

// Plan is one run: what the runners are given, and what is needed to judge their answers.
type Plan struct {
	protocol.Plan
	// Columns names the values in a row of the trace.
	Columns []string `json:"-"`
	// FixedDt is the length of a step in seconds.
	FixedDt float64 `json:"-"`

	// wheels counts those of each vehicle, and checks has an item for each stage.
	wheels []int
	checks []stageChecks
	// characters holds their names.
	characters []string
}

type stageChecks struct {
	place  string
	expect []expectation
}
