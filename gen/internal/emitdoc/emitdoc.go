// Package emitdoc renders the reference pages, and the schema and the starter for overlays.
package emitdoc

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/model"
	"github.com/joltgen/joltgen/gen/internal/model/bounds"
)

// Pages renders the reference, by file name.
// jsSignatures spells each JS export by its name, and each member by "export.member".
func Pages(kit *model.Kit, jsSignatures map[string]string, marker string) map[string][]byte {
	pages := map[string][]byte{}
	add := func(name, title string, render func(*page)) {
		p := &page{}
		p.printf("<!-- %s -->\n\n# %s\n", marker, title)
		render(p)
		pages[name+".md"] = p.Bytes()
	}
	for _, table := range kit.Tables {
		add(table.Section, model.Exported(table.Section)+" constants", func(p *page) { p.tuningTable(table) })
	}
	add("surfaces", "Surfaces", func(p *page) { p.surfaces(kit) })
	add("presets", "Presets", func(p *page) { p.presets(kit) })
	add("records", "Records", func(p *page) { p.records(kit) })
	add("api", "The driving API in both kits", func(p *page) { p.api(kit, jsSignatures) })
	return pages
}

type page struct{ bytes.Buffer }

func (p *page) printf(format string, args ...any) { fmt.Fprintf(p, format, args...) }

func (p *page) row(cells ...string) { p.printf("| %s |\n", strings.Join(cells, " | ")) }

func (p *page) header(cells ...string) {
	p.printf("\n")
	p.row(cells...)
	p.row(slices.Repeat([]string{"---"}, len(cells))...)
}

func (p *page) tuningTable(table *model.Record) {
	p.printf("\n%s\n\nSet these under `%s:` in an [overlay](../spec.md), as options in JS, or in Go's `%s`, where they start with a capital.\n",
		text(table.Doc), table.Section, table.GoName)
	if table.Section == model.SheetSection {
		p.printf("A [data sheet](records.md#sheet) under `sheet:` works most of them out from a real car's figures.\n")
	}
	if slices.ContainsFunc(table.Fields, hasAngle) {
		p.printf("Angles are in degrees here and in an overlay, and in radians in both kits.\n")
	}
	group := ""
	for _, field := range table.Fields {
		if field.Group != group {
			group = field.Group
			p.printf("\n## %s\n", text(group))
			p.header("Name", "Default", "Unit", "Allowed", "What it does")
		}
		p.field(field)
	}
}

func hasAngle(field *model.Field) bool {
	return field.IsAngle() || field.Record != nil && slices.ContainsFunc(field.Record.Fields, hasAngle)
}

func (p *page) field(field *model.Field) {
	value := code(model.YAML.Format(field, field.Value))
	switch {
	case field.Required():
		value = "required"
	case field.Kind == model.SurfaceMap:
		value = "[the surfaces](surfaces.md)"
	}
	p.row(name(field), value, text(field.Unit), allowed(field, link), text(field.Doc))
}

func name(field *model.Field) string {
	if field.GoName != strings.ToUpper(field.Name[:1])+field.Name[1:] {
		return fmt.Sprintf("%s (Go: %s)", code(field.Name), code(field.GoName))
	}
	return code(field.Name)
}

func link(record *model.Record) string {
	return fmt.Sprintf("[%s](records.md#%s)", record.Name, strings.ToLower(record.Name))
}

func (p *page) surfaces(kit *model.Kit) {
	p.printf("\nEach surface is a %s. An [overlay](../spec.md) can change one or add more.\n", link(kit.Grip))
	p.header(slices.Concat([]string{"Name"}, kit.Grip.Names(), []string{"What it is"})...)
	for _, surface := range kit.Surfaces {
		cells := []string{code(surface.Name)}
		for i, field := range kit.Grip.Fields {
			cells = append(cells, model.YAML.Format(field, surface.Grip.Items[i]))
		}
		p.row(append(cells, text(surface.Doc))...)
	}
}

func (p *page) presets(kit *model.Kit) {
	p.printf("\nEach preset lists where it differs from the defaults. An [overlay](../spec.md) can start from one or add more.\n")
	for _, table := range kit.Tables {
		if table.Presets == nil {
			continue
		}
		kind := model.Exported(table.Section)
		p.printf("\n## %s\n\nIn JS, spread `%s_PRESETS[name]` into the options. In Go, call `%[1]sPreset(name)`.\n", kind, model.UpperSnake(kind))
		p.header("Name", "What it is", "Changes")
		for _, preset := range table.Presets {
			var changes []string
			for _, change := range table.Changes(preset) {
				changes = append(changes, code(change.Field.Name+": "+model.YAML.Format(change.Field, change.Value)))
			}
			if preset.Sheet == nil {
				p.row(code(preset.Name), text(preset.Doc), strings.Join(changes, ", "))
			}
		}
		if table.Section == model.SheetSection {
			p.sheetPresets(kit, table)
		}
	}
}

func (p *page) sheetPresets(kit *model.Kit, table *model.Record) {
	p.printf("\nThese are made from a %s. Copy the nearest one to start a car of your own.\n", link(kit.Sheet))
	for _, preset := range table.Presets {
		if preset.Sheet != nil {
			p.printf("\n### %s\n\n%s\n\n```yaml\nsheet:\n", preset.Name, text(preset.Doc))
			for i, field := range kit.Sheet.Fields {
				if line := model.YAML.Format(field, preset.Sheet.Items[i]); line != "0" {
					p.printf("  %s: %s\n", field.Name, line)
				}
			}
			p.printf("```\n")
		}
	}
}

func (p *page) records(kit *model.Kit) {
	p.printf("\nThe parts of the tuning tables, and what the kits' calls take and give. Go's fields start with a capital.\n")
	for _, record := range kit.Records {
		if record.Internal {
			continue
		}
		p.printf("\n## %s\n\n%s\n", record.Name, text(record.Doc))
		if record.Tuple {
			p.printf("In YAML, JS and JSON it is an array: `[%s]`.\n", strings.Join(record.Names(), ", "))
		}
		if record.Plain {
			p.header("Name", "Type", "Unit", "What it is")
			for _, field := range record.Fields {
				p.row(name(field), plainType(field), text(field.Unit), text(field.Doc))
			}
			continue
		}
		p.header("Name", "Default", "Unit", "Allowed", "What it is")
		for _, field := range record.Fields {
			p.field(field)
		}
	}
}

func (p *page) api(kit *model.Kit, jsSignatures map[string]string) {
	p.printf("\nEach row is one thing under its two names. An editor shows what it does, as does `go doc`.\n")
	optional := func(plain string) string {
		if plain == "" {
			return ""
		}
		return "`" + strings.ReplaceAll(plain, "|", `\|`) + "`"
	}
	for _, part := range kit.API {
		p.printf("\n## %s\n\nIn `%s`.\n", part.Name, part.File)
		p.header("JS", "Go")
		for _, function := range part.Functions {
			p.row(optional(jsSignatures[function.JSName]), optional(function.GoName+function.GoSignature))
		}
		for _, member := range part.Members {
			js, goText := jsSignatures[part.JSMake+"."+member.JSName], member.GoName+member.GoSignature
			if goText != "" {
				goText = "." + goText
			}
			p.row(optional(js), optional(goText))
		}
	}
}

func plainType(field *model.Field) string {
	name := field.TypeName()
	if field.Record != nil {
		name = link(field.Record)
	}
	if field.List {
		name = "list of " + name
	}
	if field.Nullable {
		name += " or null"
	}
	return name
}

var kindWords = map[model.Kind]string{
	model.Bool:        "true or false",
	model.String:      "text",
	model.SurfaceName: "a surface's name",
	model.Tag:         "text, set in code",
	model.Quat:        "x, y, z, w of length 1",
	model.HeightFunc:  "a function of x and z, set in code",
	model.Predicate:   "a function that gives true or false",
	model.Floats:      "an array of numbers",
	model.Indices:     "an array of indices",
	model.SurfaceMap:  "a grip for each name",
}

// allowed words a field's rules, without its unit.
func allowed(field *model.Field, mention func(*model.Record) string) string {
	words, limits := kindWords[field.Kind], limitWords(field.Bounds)
	switch field.Kind {
	case model.Number:
		words = limits
	case model.Int:
		words = "whole, " + limits
	case model.Vec3:
		words = "x, y, z, each " + limits
	case model.EnumKind:
		words = strings.Join(field.Enum.Values, " or ")
	case model.RecordKind:
		words = mention(field.Record)
	}
	if field.List {
		words = "a list of " + words + ", " + field.CountRule()
	}
	if field.Increasing != "" {
		words += ", with " + field.Increasing + " rising"
	}
	if field.SumsToOne != "" {
		words += ", with a total " + field.SumsToOne + " of 1"
	}
	if field.Nullable {
		words += ", or null"
	}
	return words
}

func limitWords(list []bounds.Bound) string {
	switch {
	case len(list) == 0:
		return "any finite number"
	case len(list) == 2 && list[0].Key == "min" && list[1].Key == "max" && list[0].Field == "" && list[1].Field == "":
		return bounds.Format(list[0].Value) + " to " + bounds.Format(list[1].Value)
	}
	return bounds.Describe(list, "")
}

// docWithRule is a field's doc with its unit and rules, as plain text.
func docWithRule(field *model.Field) string {
	if field.Kind == model.Bool {
		return field.Doc
	}
	rule := allowed(field, func(record *model.Record) string {
		if record.Tuple {
			return "[" + strings.Join(record.Names(), ", ") + "]"
		}
		return "{" + strings.Join(record.Names(), ", ") + "}"
	})
	if field.Unit != "" {
		rule = field.Unit + "; " + rule
	}
	return fmt.Sprintf("%s (%s)", field.Doc, rule)
}

var markup = strings.NewReplacer(`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "<", `\<`, "&", `\&`, "|", `\|`, "~", `\~`, "$", `\$`)

// text keeps one line from being read as Markdown or HTML.
func text(plain string) string { return markup.Replace(plain) }

// code sets text as code. What could end the span or the table's cell is set as plain text instead.
func code(plain string) string {
	if strings.ContainsAny(plain, "`|") {
		return text(plain)
	}
	return "`" + plain + "`"
}
