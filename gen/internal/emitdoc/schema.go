package emitdoc

import (
	"encoding/json"
	"maps"

	"github.com/joltgen/joltgen/gen/internal/model"
)

type object = map[string]any

// Schema renders a JSON Schema for overlays. It is a help while typing: rules across
// fields are beyond it, and the generator checks everything again.
func Schema(kit *model.Kit) ([]byte, error) {
	grip := properties(kit.Grip)
	grip["doc"] = object{"type": "string", "description": "Shown beside the surface in code and docs."}
	surfaces := object{}
	for _, surface := range kit.Surfaces {
		surfaces[surface.Name] = object{"description": surface.Doc, "allOf": []any{reference("surface")}}
	}
	sections, presets := object{"$schema": object{"type": "string"}}, object{}
	definitions := object{"surface": closed(grip), "sheet": described(closed(properties(kit.Sheet)), kit.Sheet.Doc)}
	sections["sheet"] = reference("sheet")
	for _, table := range kit.Tables {
		definitions[table.Section] = tableSchema(kit, table)
		sections[table.Section] = reference(table.Section)
		if table.Presets != nil {
			parts := object{"doc": object{"type": "string"}, "values": reference(table.Section)}
			if table.Section == model.SheetSection {
				parts["sheet"] = reference("sheet")
			}
			preset := closed(parts)
			presets[table.Section] = object{"type": []string{"object", "null"}, "additionalProperties": preset}
		}
	}
	sections["presets"] = described(closed(presets), "Adds presets, or changes the built-in ones.")
	sections["rules"] = object{
		"description":          "Constants for the package that -rules names.",
		"type":                 []string{"object", "null"},
		"additionalProperties": object{"type": []string{"number", "boolean", "string"}},
	}
	sections["surfaces"] = object{
		"description":          "Adds surfaces, or changes the built-in ones.",
		"type":                 []string{"object", "null"},
		"properties":           surfaces,
		"additionalProperties": object{"allOf": []any{reference("surface")}, "required": requiredNames(kit.Grip)},
	}
	sections["jolt"] = object{"type": []string{"object", "null"}, "description": "Adds methods and settings to the Go package jolt."}
	root := closed(sections)
	maps.Copy(root, object{
		"$schema":           "http://json-schema.org/draft-07/schema#",
		"title":             "joltgen overlay",
		"patternProperties": object{"^x-": object{"description": "Passed over. A place for anchors."}},
		"definitions":       definitions,
	})
	text, err := json.MarshalIndent(root, "", "  ")
	return append(text, '\n'), err
}

func tableSchema(kit *model.Kit, table *model.Record) object {
	fields := properties(table)
	for _, field := range table.Fields {
		if field.Kind == model.SurfaceName {
			fields[field.Name].(object)["examples"] = kit.SurfaceNames()
		}
	}
	if table.Presets != nil {
		fields["preset"] = object{"type": "string", "description": "Starts from this preset.", "examples": table.PresetNames()}
	}
	if table.Section == model.SheetSection {
		fields["sheet"] = reference("sheet")
	}
	return described(closed(fields), table.Doc)
}

func reference(name string) object { return object{"$ref": "#/definitions/" + name} }

// closed is a map with these keys and no others. It may be left empty.
func closed(fields object) object {
	return object{"type": []string{"object", "null"}, "properties": fields, "additionalProperties": false}
}

func described(schema object, description string) object {
	schema["description"] = description
	return schema
}

func properties(record *model.Record) object {
	fields := object{}
	for _, field := range record.Fields {
		if field.InYAML() {
			fields[field.Name] = fieldSchema(field)
		}
	}
	return fields
}

func fieldSchema(field *model.Field) object {
	schema, types := shape(field)
	if field.Nullable {
		types = append(types, "null")
	}
	schema["type"] = types
	if field.Value != nil {
		schema["default"] = json.RawMessage(model.JSON.Format(field, field.Value))
	}
	return described(schema, docWithRule(field))
}

func shape(field *model.Field) (schema object, types []string) {
	switch {
	case field.List:
		item, itemTypes := shape(field.Item())
		item["type"] = itemTypes
		schema = object{"items": item, "minItems": field.MinItems}
		if field.MaxItems > 0 {
			schema["maxItems"] = field.MaxItems
		}
		return schema, []string{"array"}
	case field.Kind == model.RecordKind && field.Record.Tuple:
		var items []any
		for _, item := range field.Record.Fields {
			items = append(items, fieldSchema(item))
		}
		return object{"items": items, "minItems": len(items), "maxItems": len(items)}, []string{"array"}
	case field.Kind == model.RecordKind:
		return closed(properties(field.Record)), []string{"object"}
	case field.Kind == model.Vec3 || field.Kind == model.Quat:
		component, types := numberShape(field)
		component["type"] = types
		axes, n := object{}, field.Components()
		for _, axis := range model.Axes[:n] {
			axes[axis] = component
		}
		schema = closed(axes)
		maps.Copy(schema, object{"items": component, "minItems": n, "maxItems": n})
		return schema, []string{"array", "object"}
	case field.Kind == model.Number || field.Kind == model.Int:
		return numberShape(field)
	case field.Kind == model.Bool:
		return object{}, []string{"boolean"}
	case field.Kind == model.EnumKind:
		return object{"enum": field.Enum.Values}, []string{"string"}
	}
	return object{"minLength": 1}, []string{"string"}
}

var boundKeywords = map[string]string{"min": "minimum", "above": "exclusiveMinimum", "max": "maximum", "below": "exclusiveMaximum"}

func numberShape(field *model.Field) (schema object, types []string) {
	schema, types = object{}, []string{"number"}
	if field.Kind == model.Int {
		types = []string{"integer"}
	}
	for _, bound := range field.Limits() {
		schema[boundKeywords[bound.Key]] = bound.Value
	}
	if field.Unit != "" {
		// Units have too many spellings for a pattern, so the generator checks the rest.
		schema["pattern"] = `^[-+]?[.]?[0-9]`
		types = append(types, "string")
	}
	return schema, types
}

func requiredNames(record *model.Record) []string {
	var names []string
	for _, field := range record.Fields {
		if field.Required() {
			names = append(names, field.Name)
		}
	}
	return names
}
