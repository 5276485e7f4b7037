package play

import (
	"bytes"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/joltgen/joltgen/gen"
)

// values holds a table's constants by name, as JSON in YAML's units.
type values = map[string]json.RawMessage

// smallestOverlay returns the overlay with the fewest keys that turns builtIn into want.
func smallestOverlay(builtIn, want *gen.Tuning) string {
	var lines, presets []string
	for _, table := range want.Tables {
		base := *builtIn.Table(table.Name)
		lines = append(lines, nest(table.Name, shortest(table, valuesOf(table), valuesOf(base), table.Presets))...)
		presets = append(presets, nest(table.Name, changedPresets(base, table))...)
	}
	lines = slices.Concat(lines, nest("surfaces", changedSurfaces(builtIn.Surfaces, want.Surfaces)), nest("presets", presets), nest("rules", want.Rules))
	if len(lines) == 0 {
		lines = []string{"# The built-in tuning, with no changes.", "{}"}
	}
	if want.HasBindings {
		lines = slices.Insert(lines, 0, "# This leaves out your jolt section. Keep that in a file of its own, with another -spec.")
	}
	return strings.Join(lines, "\n") + "\n"
}

// shortest lists how want differs from base, or from one of the presets if that takes fewer lines.
func shortest(table gen.Table, want, base values, presets []gen.Preset) []string {
	best := differences(table, want, base)
	for _, preset := range presets {
		lines := append([]string{"preset: " + word(preset.Name)}, differences(table, want, withPreset(base, table, preset))...)
		if len(lines) < len(best) {
			best = lines
		}
	}
	return best
}

func fieldsOf(table gen.Table) []gen.Field {
	var fields []gen.Field
	for _, group := range table.Groups {
		for _, field := range group.Fields {
			if field.Value != nil && field.Type != "surfaces" {
				fields = append(fields, field)
			}
		}
	}
	return fields
}

func valuesOf(table gen.Table) values {
	all := values{}
	for _, field := range fieldsOf(table) {
		all[field.Name] = field.Value
	}
	return all
}

// withPreset is base with all of its tuning replaced by that of one of the table's presets.
func withPreset(base values, table gen.Table, preset gen.Preset) values {
	all := maps.Clone(base)
	for _, field := range fieldsOf(table) {
		if field.Tuning {
			all[field.Name] = field.Value
		}
	}
	maps.Copy(all, preset.Changes)
	return all
}

func differences(table gen.Table, want, base values) []string {
	return changedFields(fieldsOf(table), want, base)
}

func changedFields(fields []gen.Field, want, base values) []string {
	var lines []string
	for _, field := range fields {
		if bytes.Equal(want[field.Name], base[field.Name]) {
			continue
		}
		text := string(want[field.Name])
		// Maps merge, so a record needs only its changed keys.
		var wantParts, baseParts values
		if json.Unmarshal(want[field.Name], &wantParts) == nil && wantParts != nil {
			_ = json.Unmarshal(base[field.Name], &baseParts)
			text = flow(changedFields(field.Fields, wantParts, baseParts))
		}
		lines = append(lines, field.Name+": "+text)
	}
	return lines
}

// changedPresets keeps a user's own presets, so that the export can take the place of their overlay.
func changedPresets(builtIn, table gen.Table) []string {
	var lines []string
	defaults := valuesOf(builtIn)
	for i, preset := range table.Presets {
		base, doc := defaults, ""
		if i < len(builtIn.Presets) {
			base, doc = withPreset(defaults, builtIn, builtIn.Presets[i]), builtIn.Presets[i].Doc
		}
		parts := nest("values", shortest(table, withPreset(defaults, table, preset), base, table.Presets[:i]))
		if preset.Doc != doc {
			parts = slices.Insert(parts, 0, "doc: "+strconv.Quote(preset.Doc))
		}
		if len(parts) == 0 && i >= len(builtIn.Presets) {
			parts = []string{"values: {}"}
		}
		lines = append(lines, nest(word(preset.Name), parts)...)
	}
	return lines
}

// changedSurfaces relies on an overlay's own surfaces coming after the built-in ones.
func changedSurfaces(builtIn, want []gen.Surface) []string {
	var lines []string
	for i, surface := range want {
		// A new surface need not say that it has no adhesion of its own.
		base := gen.Surface{Grip: map[string]float64{"adhesion": 0}}
		if i < len(builtIn) {
			base = builtIn[i]
		}
		var parts []string
		for _, key := range slices.Sorted(maps.Keys(surface.Grip)) {
			if old, ok := base.Grip[key]; !ok || old != surface.Grip[key] {
				parts = append(parts, key+": "+strconv.FormatFloat(surface.Grip[key], 'f', -1, 64))
			}
		}
		if surface.Doc != base.Doc {
			parts = append(parts, "doc: "+strconv.Quote(surface.Doc))
		}
		if len(parts) > 0 {
			lines = append(lines, word(surface.Name)+": "+flow(parts))
		}
	}
	return lines
}

// nest puts lines under a key, which it leaves out when there are none.
func nest(key string, lines []string) []string {
	if len(lines) == 0 {
		return nil
	}
	nested := []string{key + ":"}
	for _, line := range lines {
		nested = append(nested, "  "+line)
	}
	return nested
}

func flow(parts []string) string { return "{" + strings.Join(parts, ", ") + "}" }

var identifier = regexp.MustCompile(`^[A-Za-z]\w*$`)

// word quotes a name that YAML would read as something else.
func word(name string) string {
	if identifier.MatchString(name) && !slices.Contains([]string{"null", "true", "false"}, strings.ToLower(name)) {
		return name
	}
	return strconv.Quote(name)
}
