package model

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/model/bounds"
	"github.com/joltgen/joltgen/gen/internal/yamlnode"
)

var (
	numberAndUnit = regexp.MustCompile(`^([-+]?[\d.]+(?:[eE][-+]?\d+)?(?: */ *[-+]?[\d.]+(?:[eE][-+]?\d+)?)?)(?:\pZ*([\pL°%/].*)|\pZ+(1/.*))?$`)
	spelling      = strings.NewReplacer("°", "deg", "degrees", "deg", "²", "^2", "N m", "Nm", "N·m", "Nm")
)

// conversions gives, by a table's unit, how much of it some other units are. They
// only word the fix: a value in another unit is refused, so that a file reads one way.
var conversions = map[string]map[string]float64{
	"kg":    {"t": 1000, "g": 0.001, "lb": 0.45359237, "lbs": 0.45359237},
	"m":     {"km": 1000, "cm": 0.01, "mm": 0.001, "in": 0.0254, "ft": 0.3048},
	"m/s":   {"km/h": 1 / 3.6, "kmh": 1 / 3.6, "kph": 1 / 3.6, "mph": 0.44704},
	"deg":   {"rad": 180 / math.Pi},
	"s":     {"ms": 0.001},
	"share": {"%": 0.01},
}

// readNumber reads a number, which may be followed by the field's own unit.
func readNumber(field *Field, path string, node yamlnode.Node) (float64, bool) {
	number, want := parseQuantity(node, field.Unit)
	if want != "" {
		node.Errorf("%s is %s, want %s", path, node.Describe(), want)
		return 0, false
	}
	if field.Kind == Int && (number != math.Floor(number) || math.Abs(number) > math.MaxInt32 && len(field.Limits()) < 2) {
		node.Errorf("%s is %s, want a whole number", path, bounds.Format(number))
		return 0, false
	}
	for _, bound := range field.Limits() {
		if !bound.Allows(field.InKit(number), field.InKit(bound.Value)) {
			node.Errorf("%s is %s, want %s", path, bounds.Format(number), bounds.Describe(field.Limits(), field.Unit))
			return 0, false
		}
	}
	if math.IsInf(field.InKit(number), 0) {
		node.Errorf("%s is %s, want a smaller angle", path, bounds.Format(number))
		return 0, false
	}
	if number == 0 {
		return 0, true // Go has no constant for -0, so neither kit gets one.
	}
	return number, true
}

// parseQuantity returns the node's number, or else what was wanted in its place.
func parseQuantity(node yamlnode.Node, unit string) (number float64, want string) {
	if !node.IsScalar() {
		return 0, "a number"
	}
	text := node.Text()
	if hint := node.NumberHint(); hint != "" {
		return 0, "a number" + hint
	}
	match := numberAndUnit.FindStringSubmatch(text)
	if match == nil || strings.HasPrefix(text, "0x") || strings.HasPrefix(text, "0o") {
		return 0, "a finite decimal number"
	}
	number, ok := yamlnode.ParseNumber(match[1])
	switch given := spelling.Replace(match[2] + match[3]); {
	case !ok:
		return 0, "a finite decimal number"
	case given == "" || strings.EqualFold(given, unit) || "1"+given == unit:
		return number, ""
	case unit == "":
		return 0, "a number with no unit"
	case conversions[unit][given] != 0:
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(number*conversions[unit][given], 'g', 5, 64), 64)
		return 0, fmt.Sprintf("the unit %s; write %s", unit, bounds.Format(rounded))
	}
	return 0, "the unit " + unit
}
