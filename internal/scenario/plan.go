// Package scenario reads scenario files, runs them in the Go kit and the JS kit, and judges the runs.
//
// A file is parsed once, into plans. The two runners, here and in js/, are twins that only play a
// plan and record a trace. Comparing and measuring are done on the traces. docs/scenarios.md gives
// the format.
package scenario

import "encoding/json"

// Scenario is one file.
type Scenario struct {
	Name  string  `json:"name"`
	Doc   string  `json:"doc"`
	Cases []*Plan `json:"cases"`
}

// Plan is one run, with every name resolved and every value in the kits' units.
// Its JSON is what the JS runner reads.
type Plan struct {
	// Case is empty in a file without cases.
	Case     string          `json:"case"`
	World    json.RawMessage `json:"world"`
	Ring     json.RawMessage `json:"ring"`
	Origin   *point          `json:"origin"`
	Land     land            `json:"land"`
	Bodies   []body          `json:"bodies"`
	Vehicles []vehicle       `json:"vehicles"`
	Trailer  *trailer        `json:"trailer"`
	// Surfaces numbers the surface names, so that a trace can hold them.
	Surfaces []string `json:"surfaces"`
	Script   []stage  `json:"script"`
	// ReplaySteps is how far a restored snapshot is followed.
	ReplaySteps int `json:"replaySteps"`

	// Columns names the values in a row of the trace.
	Columns []string `json:"-"`
	// FixedDt is the length of a step in seconds.
	FixedDt float64 `json:"-"`
}

type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
	Z float64 `json:"z"`
}

type rotation struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
	Z float64 `json:"z"`
	W float64 `json:"w"`
}

// land is the ground and what lies on it. Its height is a profile plus a slope plus hills.
type land struct {
	Start      point        `json:"start"`
	Profile    [][2]float64 `json:"profile"`
	Slope      float64      `json:"slope"`
	Amplitude  float64      `json:"amplitude"`
	Wavelength float64      `json:"wavelength"`
	ChunkSize  float64      `json:"chunkSize"`
	Cells      int          `json:"cells"`
	Patches    []area       `json:"patches"`
	Water      []area       `json:"water"`
}

// area is a rectangle of the map with a surface or a water level.
type area struct {
	X       [2]float64 `json:"x"`
	Z       [2]float64 `json:"z"`
	Surface string     `json:"surface"`
	Level   float64    `json:"level"`
}

// body is a row of like things. A compound makes one body of them.
type body struct {
	Kind     string   `json:"kind"`
	Places   []point  `json:"places"`
	Half     point    `json:"half"`
	Rotation rotation `json:"rotation"`
	Mass     float64  `json:"mass"`
	Friction *float64 `json:"friction"`
	Surface  string   `json:"surface"`
	// Key, Positions and Indices are a mesh's.
	Key       string    `json:"key"`
	Positions []float32 `json:"positions"`
	Indices   []uint32  `json:"indices"`
}

type vehicle struct {
	Options json.RawMessage `json:"options"`

	spawn  point
	yaw    float64
	wheels int
}

type trailer struct {
	Options json.RawMessage `json:"options"`
	At      point           `json:"at"`
	Yaw     float64         `json:"yaw"`
}

// stage is one line of the script: an action, or a number of steps.
type stage struct {
	Action   *action `json:"action"`
	Steps    int     `json:"steps"`
	Inputs   []input `json:"inputs"`
	Until    []limit `json:"until"`
	Surface  string  `json:"surface"`
	Wetness  float64 `json:"wetness"`
	NoGround bool    `json:"noGround"`

	place  string
	expect []expectation
}

type action struct {
	Kind    string `json:"kind"`
	Vehicle int    `json:"vehicle"`
	// At is nil where the action should use the vehicle's own position.
	At       *point   `json:"at"`
	Yaw      float64  `json:"yaw"`
	Rotation rotation `json:"rotation"`
	Velocity point    `json:"velocity"`
	Spin     point    `json:"spin"`
	// Values are the plain arguments of hold and fitChassis.
	Values []float64 `json:"values"`
	// Save is the stage whose save restoreTrailer reads.
	Save int `json:"save"`
}

type input struct {
	Throttle  float64 `json:"throttle"`
	Brake     float64 `json:"brake"`
	Steer     float64 `json:"steer"`
	Handbrake bool    `json:"handbrake"`
	Reverse   bool    `json:"reverse"`
	// Period, when not 0, makes Steer the amplitude of a sine.
	Period float64 `json:"period"`
	// Lane is an x to steer along, and Cruise a speed in m/s to hold.
	Lane   *float64 `json:"lane"`
	Cruise *float64 `json:"cruise"`
}

// limit holds while a column of the last row is in a range.
type limit struct {
	Column int     `json:"column"`
	Min    float64 `json:"min"`
	Max    float64 `json:"max"`
}

// stagesOf lists the stages that do one kind of action.
func (p *Plan) stagesOf(kind string) []int {
	var stages []int
	for i, s := range p.Script {
		if s.Action != nil && s.Action.Kind == kind {
			stages = append(stages, i)
		}
	}
	return stages
}
