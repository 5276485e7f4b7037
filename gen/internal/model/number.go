package model

import (
	"math"

	"github.com/joltgen/joltgen/gen/internal/model/bounds"
	"github.com/joltgen/joltgen/gen/internal/yamlnode"
)

// readNumber reads a number, which may be followed by any unit of the field's kind.
func readNumber(field *Field, path string, node yamlnode.Node) (float64, bool) {
	number, want := node.Quantity(field.Unit)
	if want != "" {
		node.Errorf("%s is %s, want %s", path, node.Describe(), want)
		return 0, false
	}
	// A value with a unit is shown as it was written, or the user would not know it.
	shown := bounds.Format(number)
	if written, _ := yamlnode.ParseNumber(node.Text()); written != number {
		shown = node.Describe()
	}
	if field.Kind == Int && (number != math.Floor(number) || math.Abs(number) > math.MaxInt32 && len(field.Limits()) < 2) {
		node.Errorf("%s is %s, want a whole number", path, shown)
		return 0, false
	}
	for _, bound := range field.Limits() {
		if !bound.Allows(field.InKit(number), field.InKit(bound.Value)) {
			node.Errorf("%s is %s, want %s", path, shown, bounds.Describe(field.Limits(), field.Unit))
			return 0, false
		}
	}
	if math.IsInf(field.InKit(number), 0) {
		node.Errorf("%s is %s, want a smaller angle", path, shown)
		return 0, false
	}
	if number == 0 {
		return 0, true // Go has no constant for -0, so neither kit gets one.
	}
	return number, true
}
