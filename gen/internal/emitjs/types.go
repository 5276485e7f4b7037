package emitjs

import (
	"fmt"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/model"
)

// typedef describes the complete record, as the kit holds it.
func (m *module) typedef(record *model.Record) {
	m.printf("/**\n * %s\n", record.Doc)
	if record.Tuple {
		parts := make([]string, len(record.Fields))
		for i, field := range record.Fields {
			parts[i] = field.Name + ": " + m.fieldType(field, false)
		}
		m.printf(" * @typedef {[%s]} %s\n */\n\n", strings.Join(parts, ", "), record.Name)
		return
	}
	m.printf(" * @typedef {object} %s\n", record.Name)
	for _, field := range record.Fields {
		name := field.Name
		if record.Optional {
			name = "[" + name + "]"
		}
		tag := fmt.Sprintf("@property {%s} %s", m.fieldType(field, false), name)
		m.printf(" * %s\n", strings.Join(model.Wrap(tag+" "+docWithUnit(field), lineWidth-len(" *   ")), "\n *   "))
	}
	m.printf(" */\n\n")
}

// optionsTypedef describes what a caller passes. It is derived from the complete record,
// so that an editor shows each field's doc and the file holds it once.
func (m *module) optionsTypedef(record *model.Record) {
	if record.Tuple {
		m.printf("/** @typedef {Readonly<%s> | readonly number[]} %s */\n\n", record.Name, optionsName(record))
		return
	}
	var required, looser []string
	for _, field := range record.Fields {
		if field.Required() {
			required = append(required, quote(field.Name))
		}
		if loose := m.fieldType(field, true); loose != m.fieldType(field, false) {
			looser = append(looser, fmt.Sprintf(" *   %s: %s,\n", field.Name, loose))
		}
	}
	arguments := record.Name
	if required != nil {
		arguments += ", " + strings.Join(required, " | ")
	} else if looser != nil {
		arguments += ", never"
	}
	given := m.typeName("Given", helpersModule)
	if looser == nil {
		m.printf("/** @typedef {%s<%s>} %s */\n\n", given, arguments, optionsName(record))
		return
	}
	m.printf("/**\n * @typedef {%s<%s, {\n%s * }>} %s\n */\n\n", given, arguments, strings.Join(looser, ""), optionsName(record))
}

var fixedTypes = map[model.Kind]string{
	model.Number:      "number",
	model.Int:         "number",
	model.Bool:        "boolean",
	model.String:      "string",
	model.SurfaceName: "string",
	model.Tag:         "string",
	model.Vec3:        "[number, number, number]",
	model.Quat:        "[number, number, number, number]",
	model.HeightFunc:  "((x: number, z: number) => number) | null",
	model.Predicate:   "(() => boolean) | null",
	model.Floats:      "ArrayLike<number>",
	model.Indices:     "ArrayLike<number>",
	model.Point:       "import('three').Vector3",
	model.Body:        "import('jolt-physics').default.Body",
}

// fieldType is a field's type in the complete record or, when given is set, in a caller's options.
func (m *module) fieldType(field *model.Field, given bool) string {
	name := m.itemType(field, given)
	if field.List {
		if name += "[]"; given {
			name = "readonly " + name
		}
	}
	if field.Nullable || given && field.Kind == model.Quat {
		name += " | null"
	}
	return name
}

func (m *module) itemType(field *model.Field, given bool) string {
	switch field.Kind {
	case model.EnumKind:
		return m.typeName(field.Enum.Name, "#spec/"+field.Enum.Name)
	case model.SurfaceMap:
		grip := m.typeName("Grip", "#spec/Grip")
		if given {
			grip = "Partial<" + grip + ">"
		}
		return "Record<string, " + grip + ">"
	case model.RecordKind:
		if !given {
			return m.typeName(field.Record.Name, specifier(field.Record))
		}
		name := m.typeName(optionsName(field.Record), specifier(field.Record))
		if !field.List && !field.Record.Tuple && field.Value != nil && !field.Value.Null {
			return "Partial<" + name + ">" // It merges over the field's default.
		}
		return name
	case model.Vec3, model.Quat:
		if given {
			return m.typeName(model.Exported(string(field.Kind))+"Like", helpersModule)
		}
	}
	return fixedTypes[field.Kind]
}
