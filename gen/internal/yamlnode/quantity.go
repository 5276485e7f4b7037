package yamlnode

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
)

var (
	numberAndUnit = regexp.MustCompile(`^([-+]?[\d.]+(?:[eE][-+]?\d+)?(?: */ *[-+]?[\d.]+(?:[eE][-+]?\d+)?)?)(?:\pZ*([\pL°%/"″].*)|\pZ+(1/.*))?$`)
	thousands     = regexp.MustCompile(`^([-+]?[1-9]\d{0,2}(?:[,'’\pZ]\d{3})+)((?:\.\d+)?\pZ*)(\D.*)$`)
	// pointed is how much of Europe prints 1060 kg.
	pointed = regexp.MustCompile(`^([1-9]\d?)\.(\d{3})\pZ*(?:kg|mm|rpm)$`)
	// twoParts is a ratio such as 2.866:1, or a split such as 52:48 or 52% / 48%.
	twoParts = regexp.MustCompile(`^([-+]?[\d.]+)[\pZ%]*([:/])\pZ*([\d.]+)[\pZ%]*$`)
)

// smallUnits are those that nobody gives to three decimals, so that the comma of "1,060 kg" groups thousands.
// That of "2,310 m" may be a decimal one.
var smallUnits = []string{"kg", "g", "lb", "mm", "N", "lbf", "N/m", "Nm", "lb-ft", "W", "hp", "PS", "rpm"}

// Quantity reads a number in the unit home, which is "" for a bare number. The value may name any
// unit of the same kind. If it is no such number, want says what was wanted in its place.
func (n Node) Quantity(home string) (number float64, want string) {
	if !n.IsScalar() {
		return 0, "a number"
	}
	text := n.Text()
	if whole, ok := ungrouped(text); ok {
		text = whole
	} else if match := pointed.FindStringSubmatch(text); match != nil {
		return 0, fmt.Sprintf("a number; write %s%s, or %[1]s.%[2]s0 if the point is a decimal one", match[1], match[2])
	} else if hint := n.NumberHint(); hint != "" {
		return 0, "a number" + hint
	}
	if parts := twoParts.FindStringSubmatch(text); parts != nil {
		first, okFirst := ParseNumber(parts[1])
		second, okSecond := ParseNumber(parts[3])
		switch {
		case !okFirst || !okSecond:
		case home == "share" && math.Abs(first+second-100) < 0.2:
			return 0, fmt.Sprintf("one share; for a split, write the first part as %s%%", parts[1])
		case parts[2] == "/" || strings.Contains(text, "%") || home != "" && home != "ratio":
		case second == 1:
			return first, ""
		default:
			// Makers print a pair of tooth counts in either order.
			return 0, fmt.Sprintf("a ratio to 1, such as 2.5:1; or write the fraction that you mean, %s/%s or %[2]s/%[1]s", parts[1], parts[3])
		}
	}
	const finite = "a finite decimal number"
	match := numberAndUnit.FindStringSubmatch(text)
	if match == nil || strings.HasPrefix(text, "0x") || strings.HasPrefix(text, "0o") {
		return 0, finite
	}
	number, ok := ParseNumber(match[1])
	name := match[2] + match[3]
	switch given, own := find(name, home); {
	case !ok:
		return 0, finite
	case name == "":
		return number, ""
	case home == "":
		return 0, "a number with no unit"
	case given == nil:
		return 0, "the unit " + choices(Units(home))
	default:
		if number, ok = convert(number, given, own); !ok {
			return 0, finite
		}
		return number, ""
	}
}

// ungrouped takes the marks out of a figure as brochures print it, if its unit leaves no doubt.
func ungrouped(text string) (string, bool) {
	match := thousands.FindStringSubmatch(text)
	if match == nil || !slices.ContainsFunc(smallUnits, func(small string) bool {
		given, own := find(match[3], small)
		return given == own
	}) {
		return "", false
	}
	return groupMark.ReplaceAllString(match[1], "") + match[2] + match[3], true
}

func choices(names []string) string {
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " or " + names[last]
}

// Key is the name that the value, or the list that holds it, stands under.
func (n Node) Key() string { return n.key }
