package scenario

import (
	"fmt"
	"slices"

	"github.com/joltgen/joltgen/internal/scenario/protocol"
)

// The columns of a trace, in the order in which both runners record them.
var (
	worldColumns     = []string{"step", "stateHash", "originX", "originZ", "collisions", "impactSpeed", "entered", "left", "eventHash"}
	motionColumns    = []string{"x", "y", "z", "qx", "qy", "qz", "qw", "vx", "vy", "vz", "spinX", "spinY", "spinZ"}
	vehicleColumns   = []string{"speedKmh", "fwdSpeed", "rpm", "gear", "steerAngle", "airborne", "inWater", "braking", "reversing", "towing", "asleep"}
	wheelColumns     = []string{"grounded", "surface", "suspension", "load", "longSlip", "latSlip", "spinRate", "contactX", "contactY", "contactZ"}
	hitchColumns     = []string{"attached", "hitchAngle"}
	jointColumns     = []string{"intact", "position"}
	characterColumns = []string{"x", "y", "z", "standing", "seated"}
)

const (
	stepColumn      = 0
	stateHashColumn = 1
)

func vehiclePrefix(index int) string {
	if index == 0 {
		return ""
	}
	return fmt.Sprintf("vehicle%d.", index)
}

func trailerPrefix(index int) string {
	if index == 0 {
		return "trailer."
	}
	return fmt.Sprintf("trailer%d.", index)
}

// hitchPrefix is empty for the first trailer, whose hitch is "the" hitch.
func hitchPrefix(index int) string {
	if index == 0 {
		return ""
	}
	return trailerPrefix(index)
}

func (p *Plan) columns() []string {
	columns := slices.Clone(worldColumns)
	add := func(prefix string, names []string) {
		for _, name := range names {
			columns = append(columns, prefix+name)
		}
	}
	for i, wheels := range p.wheels {
		add(vehiclePrefix(i), motionColumns)
		add(vehiclePrefix(i), vehicleColumns)
		for wheel := range wheels {
			add(fmt.Sprintf("%swheel%d.", vehiclePrefix(i), wheel), wheelColumns)
		}
	}
	for i := range p.Trailers {
		add(trailerPrefix(i), motionColumns)
		add(trailerPrefix(i), []string{"asleep"})
		add(hitchPrefix(i), hitchColumns)
	}
	for _, b := range p.Bodies {
		if b.Name != "" {
			add(b.Name+".", motionColumns)
		}
	}
	for _, joint := range p.Joints {
		add(joint.Name+".", jointColumns)
	}
	for _, name := range p.characters {
		add(name+".", characterColumns)
	}
	return columns
}

// Trace has a row of state for the start, for each action and for each step.
type Trace struct {
	Columns []string
	Values  []float64
	// Ends is the last row of each stage that was played.
	Ends []int
}

// Len is the number of rows.
func (t *Trace) Len() int { return len(t.Values) / len(t.Columns) }

// Row returns the values of one row.
func (t *Trace) Row(row int) []float64 { return t.Values[row*len(t.Columns):][:len(t.Columns)] }

// At returns one value of a column that the trace has.
func (t *Trace) At(row int, column string) float64 {
	return t.Row(row)[slices.Index(t.Columns, column)]
}

// Step is how many steps the world had taken at a row.
func (t *Trace) Step(row int) int { return int(t.Row(row)[stepColumn]) }

// Hash digests a row. It leaves out the kit's own stateHash, which may change with the snapshot format.
func (t *Trace) Hash(row int) uint32 {
	values := t.Row(row)
	return protocol.Hash(protocol.Hash(protocol.HashSeed, values[:stateHashColumn]...), values[stateHashColumn+1:]...)
}

// slice returns up to count rows, starting at first.
func (t *Trace) slice(first, count int) *Trace {
	width := len(t.Columns)
	return &Trace{Columns: t.Columns, Values: t.Values[first*width : min(first+count, t.Len())*width]}
}

// Compare names the first step and field in which two traces differ. A NaN differs from everything.
func Compare(nameA string, a *Trace, nameB string, b *Trace) error {
	for row := range min(a.Len(), b.Len()) {
		if column := firstDifference(a.Row(row), b.Row(row)); column >= 0 {
			return fmt.Errorf("step %d: %s is %v in %s and %v in %s",
				a.Step(row), a.Columns[column], a.Row(row)[column], nameA, b.Row(row)[column], nameB)
		}
	}
	if a.Len() != b.Len() {
		return fmt.Errorf("%s recorded %d states and %s %d", nameA, a.Len(), nameB, b.Len())
	}
	return nil
}

// firstDifference blames stateHash last, since any other column says more.
func firstDifference(a, b []float64) int {
	for column := range a {
		if a[column] != b[column] && column != stateHashColumn {
			return column
		}
	}
	if a[stateHashColumn] != b[stateHashColumn] {
		return stateHashColumn
	}
	return -1
}
