// Package protocol holds what the two scenario runners are given, and what they answer.
//
// It and package runner use only the standard library and the kit, since joltgen drive compiles them
// inside a user's module.
package protocol

import "encoding/json"

// Plan is one run, with every name resolved and every value in the kits' units.
// Its JSON is what the JS runner reads.
type Plan struct {
	// Case is empty in a file without cases.
	Case     string          `json:"case"`
	World    json.RawMessage `json:"world"`
	Ring     json.RawMessage `json:"ring"`
	Origin   *Point          `json:"origin"`
	Land     Land            `json:"land"`
	Bodies   []Body          `json:"bodies"`
	Vehicles []Vehicle       `json:"vehicles"`
	// Each trailer is towed by the one before it, and the first by the first vehicle.
	Trailers []Trailer `json:"trailers"`
	Joints   []Joint   `json:"joints"`
	// Characters holds the options of each, with its name as the tag.
	Characters []json.RawMessage `json:"characters"`
	// Surfaces numbers the surface names, so that a trace can hold them.
	Surfaces []string `json:"surfaces"`
	Script   []Stage  `json:"script"`
	// ReplaySteps is how far a restored snapshot is followed.
	ReplaySteps int `json:"replaySteps"`
}

// Point is a place or a vector.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
	Z float64 `json:"z"`
}

// Rotation is a quaternion.
type Rotation struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
	Z float64 `json:"z"`
	W float64 `json:"w"`
}

// Land is the ground and what lies on it. Its height is a profile plus a slope plus hills.
type Land struct {
	Start      Point        `json:"start"`
	Profile    [][2]float64 `json:"profile"`
	Slope      float64      `json:"slope"`
	Amplitude  float64      `json:"amplitude"`
	Wavelength float64      `json:"wavelength"`
	ChunkSize  float64      `json:"chunkSize"`
	Cells      int          `json:"cells"`
	Patches    []Area       `json:"patches"`
	Water      []Area       `json:"water"`
}

// Area is a rectangle of the map with a surface or a water level.
type Area struct {
	X       [2]float64 `json:"x"`
	Z       [2]float64 `json:"z"`
	Surface string     `json:"surface"`
	Level   float64    `json:"level"`
}

// Body is a row of like things. A compound makes one body of them.
type Body struct {
	Kind string `json:"kind"`
	// Name is the tag of a body that is recorded, or empty.
	Name string `json:"name"`
	// Points are a hull's.
	Points   []Point  `json:"points"`
	Places   []Point  `json:"places"`
	Half     Point    `json:"half"`
	Rotation Rotation `json:"rotation"`
	Mass     float64  `json:"mass"`
	Friction *float64 `json:"friction"`
	Surface  string   `json:"surface"`
	// Key, Positions and Indices are a mesh's.
	Key       string    `json:"key"`
	Positions []float32 `json:"positions"`
	Indices   []uint32  `json:"indices"`
}

// Vehicle holds the options of one, with its spawn.
type Vehicle struct {
	Options json.RawMessage `json:"options"`
}

// Trailer holds its options, and where it is parked. Without At it stands at the ball.
type Trailer struct {
	Options json.RawMessage `json:"options"`
	At      *Point          `json:"at"`
	Yaw     float64         `json:"yaw"`
}

// Joint holds the settings of one, with its name as the tag. A missing B is the world.
type Joint struct {
	Name     string          `json:"name"`
	A        *Thing          `json:"a"`
	B        *Thing          `json:"b"`
	Settings json.RawMessage `json:"settings"`
}

// Thing is a body that has a name, or else a vehicle.
type Thing struct {
	Name    string `json:"name"`
	Vehicle int    `json:"vehicle"`
}

// Walk is what the characters do during a stage.
type Walk struct {
	X    float64 `json:"x"`
	Z    float64 `json:"z"`
	Jump bool    `json:"jump"`
}

// Move is the velocity of a platform during a stage.
type Move struct {
	Name     string `json:"name"`
	Velocity Point  `json:"velocity"`
}

// Stage is one line of the script: an action, or a number of steps.
type Stage struct {
	Action   *Action `json:"action"`
	Steps    int     `json:"steps"`
	Inputs   []Input `json:"inputs"`
	Until    []Limit `json:"until"`
	Surface  string  `json:"surface"`
	Wetness  float64 `json:"wetness"`
	NoGround bool    `json:"noGround"`
	Walk     Walk    `json:"walk"`
	Moves    []Move  `json:"moves"`
}

// Action is what a stage does in place of steps.
type Action struct {
	Kind      string `json:"kind"`
	Vehicle   int    `json:"vehicle"`
	Trailer   int    `json:"trailer"`
	Character int    `json:"character"`
	// Name is that of a body or a joint.
	Name string `json:"name"`
	// At is nil where the action should use the vehicle's own position.
	At       *Point   `json:"at"`
	Yaw      float64  `json:"yaw"`
	Rotation Rotation `json:"rotation"`
	Velocity Point    `json:"velocity"`
	Spin     Point    `json:"spin"`
	// Values are the plain arguments of hold, fitChassis and group.
	Values []float64 `json:"values"`
	// Save is the stage whose save restoreTrailer reads.
	Save int `json:"save"`
	// Changes holds the options that retune sets, or a motor.
	Changes json.RawMessage `json:"changes"`
}

// Input is what one driver does during a stage.
type Input struct {
	Throttle       float64 `json:"throttle"`
	Brake          float64 `json:"brake"`
	Steer          float64 `json:"steer"`
	Handbrake      bool    `json:"handbrake"`
	Reverse        bool    `json:"reverse"`
	Shift          int     `json:"shift"`
	HandbrakeLevel float64 `json:"handbrakeLevel"`
	// Period, when not 0, makes Steer the amplitude of a sine.
	Period float64 `json:"period"`
	// Lane is an x to steer along, and Cruise a speed in m/s to hold.
	Lane   *float64 `json:"lane"`
	Cruise *float64 `json:"cruise"`
}

// Limit holds while a column of the last row is in a range.
type Limit struct {
	Column int     `json:"column"`
	Min    float64 `json:"min"`
	Max    float64 `json:"max"`
}

// StagesOf lists the stages that do one kind of action.
func (p *Plan) StagesOf(kind string) []int {
	var stages []int
	for i, s := range p.Script {
		if s.Action != nil && s.Action.Kind == kind {
			stages = append(stages, i)
		}
	}
	return stages
}

// Reached reports whether a row is within all of the limits, and there are some.
func Reached(until []Limit, row []float64) bool {
	for _, l := range until {
		if row[l.Column] < l.Min || row[l.Column] > l.Max {
			return false
		}
	}
	return len(until) > 0
}
