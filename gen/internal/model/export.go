package model

import (
	"slices"
	"strconv"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/yamlnode"
)

// Export returns one short overlay that turns the kit builtIn into this one. It keeps the data sheets,
// so that a later overlay can still change a part of them.
func (k *Kit) Export(builtIn *Kit) string {
	var lines, presets, rules []string
	for i, table := range k.Tables {
		// This copy follows what a reader of the export knows so far.
		known := *builtIn.Tables[i]
		known.Presets = slices.Clone(known.Presets)
		presets = append(presets, nest(table.Section, k.exportPresets(&known, table.Presets))...)
		lines = append(lines, nest(table.Section, k.exportSection(&known, known.Tuning(), table.Tuning()))...)
	}
	for _, constant := range k.Rules {
		rules = append(rules, constant.Key+": "+constant.Literal)
	}
	lines = slices.Concat(lines, nest("surfaces", k.exportSurfaces(builtIn.Surfaces)), nest("presets", presets), nest("rules", rules))
	if len(lines) == 0 {
		lines = []string{"# The built-in tuning, with no changes.", "{}"}
	}
	if len(k.Bindings) > 0 {
		lines = slices.Insert(lines, 0, "# This leaves out your jolt section. Keep that in a file of its own, with another -spec.")
	}
	return strings.Join(lines, "\n") + "\n"
}

// exportSection lists what turns base into want, from the preset that takes the fewest lines.
func (k *Kit) exportSection(table *Record, base, want Tuning) []string {
	var best, nearest []string
	var bestCost, bestConstants int
	found := false
	for i, start := range slices.Concat([]*Preset{{Tuning: base}}, table.Presets) {
		var head []string
		if i > 0 {
			head = []string{"preset: " + word(start.Name)}
		}
		tuning, weight := start.Tuning, 1
		if !start.Sheet.equal(want.Sheet) {
			if lines := slices.Concat(head, changedFields(table.Fields, want.Values, start.Values)); i > 0 && (nearest == nil || len(lines) < len(nearest)) {
				nearest = lines
			}
			if want.Sheet == nil {
				continue
			}
			// Two cars may share a few figures by chance, which does not make one a change of the other.
			if start.Sheet != nil {
				weight = 2
			}
			sheet := nest("sheet", changedParts(k.Sheet, want.Sheet, start.Sheet))
			if tuning = k.tryLines(table, sheet, tuning); !tuning.Sheet.equal(want.Sheet) {
				continue
			}
			head = append(head, sheet...)
		}
		constants := changedFields(table.Fields, want.Values, tuning.Values)
		if cost := weight*len(head) + len(constants); !found || cost < bestCost {
			best, bestCost, bestConstants, found = append(head, constants...), cost, len(constants), true
		}
	}
	// After a click on a preset in joltgen play, the constants are that preset's, and the sheet is another car's.
	if nearest != nil && (!found || 2*len(nearest) < bestConstants) {
		return nearest
	}
	return best
}

// tryLines reads some lines of a section as an overlay would.
func (k *Kit) tryLines(table *Record, lines []string, base Tuning) Tuning {
	reader := *k
	reader.errs = &yamlnode.Errors{}
	node := yamlnode.Parse("export", []byte(strings.Join(lines, "\n")), reader.errs)
	tuning := reader.readSection(table, node, yamlnode.Node{}, base, false)
	if reader.errs.Len() > 0 {
		return base
	}
	return tuning
}

// exportPresets relies on an overlay's own presets coming after the built-in ones. It puts each into the table.
func (k *Kit) exportPresets(table *Record, presets []*Preset) []string {
	var lines []string
	for i, want := range presets {
		base := &Preset{Tuning: Tuning{Values: table.builtIn}}
		if i < len(table.Presets) {
			old := table.Presets[i]
			if old.equal(want) {
				continue
			}
			// An example is replaced, where any other preset is changed.
			if !old.isExample {
				base = old
			}
		}
		var parts []string
		if want.Doc != base.Doc {
			parts = append(parts, "doc: "+strconv.Quote(want.Doc))
		}
		if want.isExample {
			parts = append(parts, "example: true")
		}
		if parts = append(parts, nest("values", k.exportSection(table, base.Tuning, want.Tuning))...); parts == nil {
			parts = []string{"values: {}"}
		}
		lines = append(lines, nest(word(want.Name), parts)...)
		table.Presets = slices.Replace(table.Presets, i, min(i+1, len(table.Presets)), want)
	}
	return lines
}

func (p *Preset) equal(other *Preset) bool {
	return p.Name == other.Name && p.Doc == other.Doc && p.isExample == other.isExample &&
		p.Sheet.equal(other.Sheet) && slices.EqualFunc(p.Values, other.Values, (*Value).equal)
}

// exportSurfaces relies on an overlay's own surfaces coming after the built-in ones.
func (k *Kit) exportSurfaces(builtIn []*Surface) []string {
	var lines []string
	for i, want := range k.Surfaces {
		base := &Surface{}
		if i < len(builtIn) {
			base = builtIn[i]
		}
		parts := changedParts(k.Grip, want.Grip, base.Grip)
		if want.Doc != base.Doc {
			parts = append(parts, "doc: "+strconv.Quote(want.Doc))
		}
		if parts != nil {
			lines = append(lines, word(want.Name)+": "+flow(parts))
		}
	}
	return lines
}

// changedParts lists the keys that a record needs, since it merges over base.
func changedParts(record *Record, want, base *Value) []string {
	if base == nil || base.Null {
		base = record.Defaults()
	}
	return changedFields(record.Fields, want.Items, base.Items)
}

func changedFields(fields []*Field, want, base []*Value) []string {
	var lines []string
	for i, field := range fields {
		switch {
		case want[i].equal(base[i]):
		case field.Kind == RecordKind && !field.Record.Tuple && !field.List && !want[i].Null:
			lines = append(lines, field.Name+": "+flow(changedParts(field.Record, want[i], base[i])))
		default:
			lines = append(lines, field.Name+": "+YAML.Format(field, want[i]))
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

// word quotes a name that YAML would read as something else.
func word(name string) string {
	if isIdentifier(name) && !slices.Contains([]string{"null", "true", "false"}, strings.ToLower(name)) {
		return name
	}
	return strconv.Quote(name)
}
