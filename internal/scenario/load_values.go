package scenario

import (
	"math"
	"slices"
	"strings"

	"github.com/joltgen/joltgen/gen/strictyaml"
	"github.com/joltgen/joltgen/internal/scenario/protocol"
)

// number reads a value that has no unit.
func number(n strictyaml.Node, fallback, low, high float64) float64 {
	return quantity(n, "", fallback, low, high)
}

// quantity reads a value in a unit and a range. An absent or bad one gives fallback.
func quantity(n strictyaml.Node, unit string, fallback, low, high float64) float64 {
	if !n.Present() {
		return fallback
	}
	value, want := n.Quantity(unit)
	if want != "" {
		n.Errorf("%s is %s, want %s", n.Key(), n.Describe(), want)
		return fallback
	}
	if value < low || value > high {
		n.Errorf("want %.10g to %.10g, got %s", low, high, n.Text())
		return fallback
	}
	return value
}

func integer(n strictyaml.Node, fallback, low, high int) int {
	value := number(n, float64(fallback), float64(low), float64(high))
	if value != math.Floor(value) {
		n.Errorf("want a whole number, got %s", n.Text())
	}
	return int(value)
}

func coordinate(n strictyaml.Node) float64 { return quantity(n, "m", 0, -maxCoordinate, maxCoordinate) }
func elevation(n strictyaml.Node) float64  { return quantity(n, "m", 0, -maxElevation, maxElevation) }
func degrees(n strictyaml.Node) float64    { return quantity(n, "deg", 0, -360, 360) }

// numbers reads a list of fixed length. An absent or bad one gives zeros.
func numbers(n strictyaml.Node, unit string, count int, low, high float64) []float64 {
	values := make([]float64, count)
	if !n.Present() {
		return values
	}
	if !n.IsList() || len(n.Items()) != count {
		n.Errorf("want a list of %d numbers", count)
		return values
	}
	for i, item := range n.Items() {
		values[i] = quantity(item, unit, 0, low, high)
	}
	return values
}

func vector(n strictyaml.Node, unit string, low, high float64) protocol.Point {
	v := numbers(n, unit, 3, low, high)
	return protocol.Point{X: v[0], Y: v[1], Z: v[2]}
}

// oneOf reads a word from a closed set. A bad one gives "".
func oneOf(n strictyaml.Node, what string, known []string) string {
	word := n.Text()
	if slices.Contains(known, word) {
		return word
	}
	if hint := strictyaml.DidYouMean(word, known); word != "" && hint != "" {
		n.Errorf("unknown %s %q%s", what, word, hint)
	} else if n.Present() && len(known) == 0 {
		n.Errorf("unknown %s %q; the scenario has none", what, word)
	} else if n.Present() {
		n.Errorf("unknown %s %q, want one of %s", what, word, strings.Join(known, ", "))
	}
	return ""
}

// lookup finds the key that decides which other keys a map may have.
func lookup(n strictyaml.Node, key string) strictyaml.Node {
	for _, entry := range n.Entries() {
		if entry.Name == key {
			return entry.Value
		}
	}
	return strictyaml.Node{}
}

// orientation turns by yaw, then lifts the nose by pitch, then lifts the left side by roll.
func orientation(fields strictyaml.Fields) protocol.Rotation {
	half := func(angle float64) (sin, cos float64) {
		return protocol.Sine(angle / 720), protocol.Sine(angle/720 + 0.25)
	}
	sy, cy := half(degrees(fields.Get("yaw")))
	sx, cx := half(-degrees(fields.Get("pitch")))
	sz, cz := half(degrees(fields.Get("roll")))
	return protocol.Rotation{
		X: float64(sx*cy*cz) + float64(cx*sy*sz),
		Y: float64(cx*sy*cz) - float64(sx*cy*sz),
		Z: float64(cx*cy*sz) - float64(sx*sy*cz),
		W: float64(cx*cy*cz) + float64(sx*sy*sz),
	}
}
