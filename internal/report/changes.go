package report

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/joltgen/joltgen/gen"
)

// constant is a value of the tuning, in the overlay's units. Default is empty if the defaults lack it.
type constant struct{ Name, Unit, Tuned, Default string }

func constantsOf(tuning *gen.Tuning) (all []constant) {
	spaced := strings.NewReplacer(",", ", ", ":", ": ", `"`, "")
	for _, table := range tuning.Tables {
		for _, group := range table.Groups {
			for _, field := range group.Fields {
				if field.Value != nil && field.Type != "surfaces" {
					all = append(all, constant{Name: table.Name + "." + field.Name, Unit: field.Unit, Tuned: printable(spaced.Replace(string(field.Value)))})
				}
			}
		}
	}
	for _, surface := range tuning.Surfaces {
		for _, key := range slices.Sorted(maps.Keys(surface.Grip)) {
			all = append(all, constant{Name: "surfaces." + printable(surface.Name) + "." + key, Tuned: fmt.Sprint(surface.Grip[key])})
		}
	}
	return all
}

var longNumber = regexp.MustCompile(`\d+\.\d{7,}`)

// shorten rounds what a fraction or a sheet gave to six digits.
func shorten(value string) string {
	return longNumber.ReplaceAllStringFunc(value, func(text string) string {
		number, _ := strconv.ParseFloat(text, 64)
		return strconv.FormatFloat(number, 'g', 6, 64)
	})
}

// changedConstants lists where a tuning differs from the defaults, in the spec's order.
func changedConstants(tuning, defaults *gen.Tuning) (changed []constant) {
	usual := map[string]string{}
	for _, c := range constantsOf(defaults) {
		usual[c.Name] = c.Tuned
	}
	for _, c := range constantsOf(tuning) {
		if c.Default = usual[c.Name]; c.Default != c.Tuned {
			if tuned, usual := shorten(c.Tuned), shorten(c.Default); tuned != usual {
				c.Tuned, c.Default = tuned, usual
			}
			changed = append(changed, c)
		}
	}
	return changed
}
