// Package emitjs renders the tables and typedefs that users see as the "#spec/..." modules that
// the JS templates import.
package emitjs

import (
	"fmt"
	"slices"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/model"
)

// Modules maps each import specifier to its module's text.
func Modules(kit *model.Kit) map[string]string {
	modules := map[string]string{"#spec/forms": forms(kit), "#spec/surfaces": surfaces(kit)}
	for _, enum := range kit.Enums {
		if enum.Internal {
			continue
		}
		var m module
		m.printf("/**\n * %s\n * @typedef {%s} %s\n */\n", enum.Doc, strings.Join(quoteAll(enum.Values), " | "), enum.Name)
		modules["#spec/"+enum.Name] = m.text()
	}
	for _, record := range slices.Concat(kit.Records, kit.Tables) {
		if !record.Internal {
			modules[specifier(record)] = recordModule(record)
		}
		if record.Presets != nil {
			modules["#spec/presets/"+record.Section] = presets(record)
		}
	}
	return modules
}

// helpersModule is the template with the types and the function that generated modules use.
const helpersModule = "/options/public.js"

// frozen starts a call that freezes a table. The annotation lets a bundler drop a table that is not used.
func (m *module) frozen() string {
	m.value("fromDegrees", "#sim")
	return "/* @__PURE__ */ " + m.value("deepFreeze", helpersModule)
}

type module struct {
	imports []string
	body    strings.Builder
}

func (m *module) printf(format string, args ...any) { fmt.Fprintf(&m.body, format, args...) }

// value imports a name and returns it.
func (m *module) value(name, from string) string {
	m.imports = append(m.imports, fmt.Sprintf("import { %s } from '%s';\n", name, from))
	return name
}

// typeName imports a type and returns its name.
func (m *module) typeName(name, from string) string {
	m.imports = append(m.imports, fmt.Sprintf("/** @import { %s } from '%s' */\n", name, from))
	return name
}

func (m *module) text() string {
	var once []string
	for _, line := range m.imports {
		if !slices.Contains(once, line) {
			once = append(once, line)
		}
	}
	return strings.Join(once, "") + "\n" + m.body.String()
}

// stem is the record's name in its specifier, its constants and its options type.
func stem(record *model.Record) string {
	if record.Section != "" {
		return record.Section
	}
	return record.Name
}

func specifier(record *model.Record) string    { return "#spec/" + stem(record) }
func defaultsName(record *model.Record) string { return model.UpperSnake(stem(record)) + "_DEFAULTS" }
func optionsName(record *model.Record) string  { return model.Exported(stem(record)) + "Options" }

func surfaces(kit *model.Kit) string {
	var m module
	m.printf("/**\n * How tyres grip each kind of ground.\n * @type {Readonly<Record<string, %s>>}\n */\n", m.typeName("Grip", specifier(kit.Grip)))
	m.printf("export const SURFACES = %s({\n", m.frozen())
	for _, surface := range kit.Surfaces {
		m.printf("  %s: %s,%s\n", key(surface.Name), recordLiteral(kit.Grip, surface.Grip), trailingComment(surface.Doc))
	}
	m.printf("});\n")
	return m.text()
}

func presets(table *model.Record) string {
	var m module
	// Importing the defaults puts them above the presets in the output.
	m.printf("/**\n * Starting points, to spread into the options. Each lists what differs from %s.\n * @type {Readonly<Record<%s, %s>>}\n */\n",
		m.value(defaultsName(table), specifier(table)),
		strings.Join(quoteAll(table.PresetNames()), " | "), m.typeName(optionsName(table), specifier(table)))
	m.printf("export const %s_PRESETS = %s({\n", model.UpperSnake(table.Section), m.frozen())
	for _, preset := range table.Presets {
		changes := table.Changes(preset)
		if changes == nil {
			m.printf("  %s: {},%s\n", key(preset.Name), trailingComment(preset.Doc))
			continue
		}
		m.printf("  %s: {%s\n", key(preset.Name), trailingComment(preset.Doc))
		for _, change := range changes {
			m.printf("    %s\n", property(change.Field, change.Value, "    "))
		}
		m.printf("  },\n")
	}
	m.printf("});\n")
	return m.text()
}

func recordModule(record *model.Record) string {
	var m module
	m.typedef(record)
	if record.Plain {
		return m.text()
	}
	m.optionsTypedef(record)
	if record.Section != "" {
		m.defaults(record, defaultsName(record))
	}
	return m.text()
}

func (m *module) defaults(record *model.Record, name string) {
	m.printf("/**\n * %s\n * @type {Readonly<%s>}\n */\n", record.Doc, record.Name)
	if record.Presets == nil {
		// This table is exported beside the simulation, which has its values already.
		m.printf("export const %s = /* @__PURE__ */ %s(/* @__PURE__ */ %s());\n\n",
			name, m.value("asOptions", "/options/read.js"), m.value("default"+record.Name, "#sim"))
		return
	}
	m.printf("export const %s = %s({\n", name, m.frozen())
	group := ""
	for i, field := range record.Fields {
		if field.Group != group {
			if group = field.Group; i > 0 {
				m.printf("\n")
			}
			m.printf("  // %s\n", group)
		}
		m.printf("%s", docComment(docWithUnit(field), "  "))
		if field.Kind == model.SurfaceMap {
			m.printf("  %s: %s,\n", field.Name, m.value("SURFACES", "#spec/surfaces"))
		} else {
			m.printf("  %s\n", property(field, field.Value, "  "))
		}
	}
	m.printf("});\n\n")
}
