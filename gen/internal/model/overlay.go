package model

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/joltgen/joltgen/gen/internal/yamlnode"
)

// Overlay is a user's YAML file.
type Overlay struct {
	Name string
	Data []byte
}

// Limits on what an overlay adds. They keep the output readable and generating quick.
const (
	maxNames      = 256 // surfaces, and presets of one table
	maxNameLength = 64
)

// presetSections names the tables that have presets.
var presetSections = []string{"vehicle", "trailer"}

func (k *Kit) apply(overlay Overlay) {
	root := yamlnode.Parse(overlay.Name, overlay.Data, k.errs)
	own := slices.Concat(sections, []string{"sheet", "surfaces", "presets", "rules", "jolt"})
	given := map[string]yamlnode.Node{}
	for _, entry := range root.Entries() {
		switch {
		case entry.Name == "$schema", strings.HasPrefix(entry.Name, "x-"):
		case slices.Contains(own, entry.Name):
			given[entry.Name] = entry.Value
		default:
			entry.Key.Errorf("unknown section %s%s", entry.Key.Describe(), k.hint(entry.Name, own, "; the sections are "+strings.Join(own, ", ")))
		}
	}
	if bindings, ok := given["jolt"]; ok {
		k.Bindings = append(k.Bindings, bindings)
	}
	k.applySurfaces(given["surfaces"])
	k.applyPresets(given["presets"])
	k.applyRules(given["rules"])
	for _, table := range k.Tables {
		tuning := k.readSection(table, given[table.Section], given["sheet"], table.Tuning(), false)
		for i, value := range tuning.Values {
			table.Fields[i].Value = value
		}
		table.sheet = tuning.Sheet
	}
}

// hint words the fix for an unknown key: where it belongs, or else the nearest name.
func (k *Kit) hint(name string, known []string, otherwise string) string {
	var homes []string
	for _, table := range k.Tables {
		if table.Field(name) != nil {
			homes = append(homes, table.Section)
		}
		if slices.ContainsFunc(table.Fields, func(f *Field) bool { return f.Group == name }) && !slices.Contains(known, Unexported(name)) {
			return "; leave out the group's heading and list its constants directly under " + table.Section
		}
	}
	if homes == nil && k.Sheet != nil && k.Sheet.Field(name) != nil {
		homes = []string{"sheet"}
	}
	if homes != nil {
		return "; it belongs under " + strings.Join(homes, " or ")
	}
	if slices.Contains(sections, name) {
		return "; it is a section, so start it at the left margin"
	}
	if nearest := yamlnode.DidYouMean(name, known); nearest != "" {
		return nearest
	}
	return otherwise
}

// readSection returns base with a section laid over it: its preset, then its sheet, then its other keys.
// A vehicle's sheet may stand beside the section instead of in it.
func (k *Kit) readSection(table *Record, node, sheet yamlnode.Node, base Tuning, inPreset bool) Tuning {
	values := slices.Clone(base.Values)
	tuning := Tuning{values, base.Sheet}
	if node.IsScalar() && slices.Contains(table.PresetNames(), node.Text()) {
		node.Errorf("%s is %s, want a map; write {preset: %s}", table.Section, node.Describe(), YAML.Text(node.Text()))
		return tuning
	}
	known := table.Names()
	entries := node.Entries()
	take := func(name string) (value yamlnode.Node) {
		known = append(known, name)
		if i := slices.IndexFunc(entries, func(e yamlnode.Entry) bool { return e.Name == name }); i >= 0 {
			value = entries[i].Value
			entries = slices.Delete(entries, i, i+1)
		}
		return value
	}
	if slices.Contains(presetSections, table.Section) {
		if preset := take("preset"); preset.Present() {
			startFromPreset(table, preset, &tuning)
		}
	}
	if table.Section == SheetSection {
		if own := take("sheet"); !own.IsNull() && !sheet.IsNull() {
			own.Errorf("this vehicle already has the sheet on line %d; keep one", sheet.Pos().Line)
		} else if !own.IsNull() {
			sheet = own
		}
		k.applySheet(table, sheet, &tuning)
	}
	for _, entry := range entries {
		path := table.Section + "." + entry.Name
		switch field := table.Field(entry.Name); {
		case entry.Name == "preset":
			entry.Key.Errorf("%s has no presets; only %s do", table.Section, strings.Join(presetSections, " and "))
		case field == nil:
			entry.Key.Errorf("unknown %s constant %s%s", table.Section, entry.Key.Describe(), k.hint(entry.Name, known, `; "joltgen init" writes a file that lists them all`))
		case field.Kind == SurfaceMap:
			entry.Key.Errorf("surfaces is a section of its own; start it at the left margin")
		case inPreset && !field.Tuning:
			entry.Key.Errorf("%s is not tuning, so a preset cannot hold it; set it under %s or in code", path, table.Section)
		default:
			i := table.Index(entry.Name)
			if value := k.readValue(field, path, entry.Value, values[i]); value != nil {
				values[i] = value
			} else if values[i] != nil {
				old := *values[i]
				old.refused, values[i] = true, &old
			}
		}
	}
	return tuning
}

func startFromPreset(table *Record, node yamlnode.Node, tuning *Tuning) {
	name, names := node.Text(), table.PresetNames()
	i := slices.Index(names, name)
	if i < 0 {
		fix := cmp.Or(yamlnode.DidYouMean(name, names), "; the presets so far are "+strings.Join(names, ", "))
		node.Errorf("unknown %s preset %s%s", table.Section, node.Describe(), fix)
		return
	}
	for j, field := range table.Fields {
		if field.Tuning {
			tuning.Values[j] = table.Presets[i].Values[j]
		}
	}
	tuning.Sheet = table.Presets[i].Sheet
}

// PresetNames lists a table's presets in the order they were written.
func (r *Record) PresetNames() []string {
	var names []string
	for _, preset := range r.Presets {
		names = append(names, preset.Name)
	}
	return names
}

// SurfaceNames lists the surfaces in the order they were written.
func (k *Kit) SurfaceNames() []string {
	var names []string
	for _, surface := range k.Surfaces {
		names = append(names, surface.Name)
	}
	return names
}

func (k *Kit) applyPresets(node yamlnode.Node) {
	keys := node.Fields("kind of preset", presetSections...)
	for _, table := range k.Tables {
		for _, entry := range keys.Get(table.Section).Entries() {
			if !slices.Contains(table.PresetNames(), entry.Name) && isFull(entry.Key, table.Section+" presets", len(table.Presets)) {
				break
			}
			k.applyPreset(table, entry)
		}
	}
}

func (k *Kit) applyPreset(table *Record, entry yamlnode.Entry) {
	preset := &Preset{Name: entry.Name, Tuning: Tuning{Values: table.builtIn}}
	i := slices.Index(table.PresetNames(), entry.Name)
	example := slices.IndexFunc(table.Presets, func(other *Preset) bool { return other.isExample && letters(other.Name) == letters(entry.Name) })
	switch {
	case i >= 0 && (example < 0 || keyOf(entry.Value, "sheet").Present()):
		preset = table.Presets[i]
	case example >= 0:
		if i = example; !isNewName(entry.Key, "preset", nil) {
			return
		}
	case !isNewName(entry.Key, "preset", table.PresetNames()):
		return
	}
	preset.isExample = false
	var values, sheet yamlnode.Node
	parts := "doc and values"
	if table.Section == SheetSection {
		parts = "doc, sheet and values"
	}
	for _, part := range entry.Value.Entries() {
		switch {
		case part.Name == "doc":
			preset.Doc = oneLine(part.Value.Text())
		case part.Name == "example":
			preset.isExample = part.Value.Bool()
		case part.Name == "values":
			values = part.Value
		case part.Name == "sheet" && table.Section == SheetSection:
			sheet = part.Value
		case part.Name == "preset" || table.Field(part.Name) != nil:
			part.Key.Errorf("a preset holds %s; move %s under values", parts, part.Name)
		default:
			part.Key.Errorf("unknown preset key %s; a preset holds %s", part.Key.Describe(), parts)
		}
	}
	preset.Tuning = k.readSection(table, values, sheet, preset.Tuning, true)
	preset.IsSheetOnly = sheet.Present() && !values.Present()
	if i < 0 {
		table.Presets = append(table.Presets, preset)
	} else {
		table.Presets[i] = preset
	}
}

func (k *Kit) applySurfaces(node yamlnode.Node) {
	for _, entry := range node.Entries() {
		i := slices.Index(k.SurfaceNames(), entry.Name)
		if i < 0 {
			if isFull(entry.Key, "surfaces", len(k.Surfaces)) {
				return
			}
			if !isNewName(entry.Key, "surface", k.SurfaceNames()) {
				continue
			}
			i = len(k.Surfaces)
			k.Surfaces = append(k.Surfaces, &Surface{Name: entry.Name})
		}
		surface, path := k.Surfaces[i], "surfaces."+entry.Name
		if !entry.Value.IsMap() {
			entry.Value.Errorf("%s is %s, want a map of %s", path, entry.Value.Describe(), strings.Join(k.Grip.Names(), ", "))
			continue
		}
		keys := entry.Value.Fields("surface key", append(k.Grip.Names(), "doc")...)
		if doc := keys.Get("doc"); doc.Present() {
			surface.Doc = oneLine(doc.Text())
		}
		if items, ok := k.readFieldValues(k.Grip, path, entry.Key, byField(k.Grip, keys), surface.Grip); ok {
			surface.Grip = &Value{Items: items}
		}
	}
}

func isFull(key yamlnode.Node, what string, count int) bool {
	if count >= maxNames {
		key.Errorf("this is over the limit of %d %s; remove some", maxNames, what)
	}
	return count >= maxNames
}

// isNewName reports whether key can name one more surface or preset. A name that differs
// from another only in case or punctuation is most likely a slip, and Go would spell both alike.
func isNewName(key yamlnode.Node, what string, taken []string) bool {
	name := key.Text()
	twin := slices.IndexFunc(taken, func(other string) bool { return letters(other) == letters(name) })
	switch {
	case letters(name) == "" || utf8.RuneCountInString(name) > maxNameLength || name != oneLine(name) || !utf8.ValidString(name):
		key.Errorf("%s cannot name a %s; use one line of at most %d characters, with a letter or a digit", key.Describe(), what, maxNameLength)
	case twin >= 0:
		key.Errorf("the %s %q is too like %q; spell it the same to change that one, or choose another name", what, name, taken[twin])
	default:
		return true
	}
	return false
}

func letters(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}
