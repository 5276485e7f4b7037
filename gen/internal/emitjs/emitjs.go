// Package emitjs renders the tables, rules and typedefs as the "#spec/..." modules that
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
	modules := map[string]string{"#spec/constants": constants(kit), "#spec/surfaces": surfaces(kit)}
	for _, enum := range kit.Enums {
		var m module
		m.printf("/**\n * %s\n * @typedef {%s} %s\n */\n", enum.Doc, strings.Join(quoteAll(enum.Values), " | "), enum.Name)
		modules["#spec/"+enum.Name] = m.text()
	}
	for _, record := range slices.Concat(kit.Records, kit.Tables) {
		modules[specifier(record)] = recordModule(kit, record)
		if record.Presets != nil {
			modules["#spec/presets/"+record.Section] = presets(record)
		}
	}
	return modules
}

// rulesModule is the template with the helpers that generated modules call.
const rulesModule = "/shared/rules.js"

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

func (m *module) text() string { return strings.Join(m.imports, "") + "\n" + m.body.String() }

// stem is the record's name in its specifier, its constants and its options type.
func stem(record *model.Record) string {
	if record.Section != "" {
		return record.Section
	}
	return record.Name
}

func specifier(record *model.Record) string    { return "#spec/" + stem(record) }
func rulesName(record *model.Record) string    { return model.UpperSnake(stem(record)) + "_RULES" }
func defaultsName(record *model.Record) string { return model.UpperSnake(stem(record)) + "_DEFAULTS" }
func optionsName(record *model.Record) string  { return model.Exported(stem(record)) + "Options" }

func constants(kit *model.Kit) string {
	var m module
	for _, constant := range kit.Constants {
		m.printf("%sexport const %s = %s;\n\n", docComment(docWithUnit(constant), ""), model.UpperSnake(constant.Name), literal(constant, constant.Value))
	}
	return m.text()
}

func surfaces(kit *model.Kit) string {
	var m module
	m.printf("/**\n * How tyres grip each kind of ground.\n * @type {Readonly<Record<string, %s>>}\n */\n", m.typeName("Grip", specifier(kit.Grip)))
	m.printf("export const SURFACES = %s({\n", m.value("deepFreeze", rulesModule))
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
	m.printf("export const %s_PRESETS = %s({\n", model.UpperSnake(table.Section), m.value("deepFreeze", rulesModule))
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

func recordModule(kit *model.Kit, record *model.Record) string {
	var m module
	m.typedef(record)
	if record.Plain {
		return m.text()
	}
	m.optionsTypedef(record)
	defaults := ""
	if record.Section != "" || strings.HasSuffix(record.Name, "Latches") {
		defaults = defaultsName(record)
		m.defaults(record, defaults)
	}
	m.rules(kit, record, defaults)
	return m.text()
}

func (m *module) defaults(record *model.Record, name string) {
	m.printf("/**\n * %s\n * @type {Readonly<%s>}\n */\n", record.Doc, record.Name)
	m.printf("export const %s = %s({\n", name, m.value("deepFreeze", rulesModule))
	group := ""
	for i, field := range record.Fields {
		if field.Group != group {
			if group = field.Group; i > 0 {
				m.printf("\n")
			}
			m.printf("  // %s\n", group)
		}
		if record.Section != "" {
			m.printf("%s", docComment(docWithUnit(field), "  "))
		}
		if field.Kind == model.SurfaceMap {
			m.printf("  %s: %s,\n", field.Name, m.value("SURFACES", "#spec/surfaces"))
		} else {
			m.printf("  %s\n", property(field, field.Value, "  "))
		}
	}
	m.printf("});\n\n")
}
