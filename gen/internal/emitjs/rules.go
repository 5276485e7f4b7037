package emitjs

import (
	"fmt"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/model"
	"github.com/joltgen/joltgen/gen/internal/model/bounds"
)

// rules writes a record's rules. Defaults go beside them, unless a literal of that name has them.
func (m *module) rules(kit *model.Kit, record *model.Record, defaults string) {
	m.printf("/** @type {%s<%s>} */\n", m.typeName("Rules", rulesModule), record.Name)
	m.printf("export const %s = %s(%s, {\n", rulesName(record), m.value("defineRules", rulesModule), quote(record.Name))
	for _, field := range record.Fields {
		parts := m.rule(kit, field)
		if defaults == "" && field.Value != nil {
			parts = append(parts, "value: "+literal(field, field.Value))
		}
		if parts == nil {
			m.printf("  %s: {},\n", field.Name)
		} else {
			m.printf("  %s: { %s },\n", field.Name, strings.Join(parts, ", "))
		}
	}
	switch {
	case defaults != "":
		m.printf("}, { defaults: %s });\n", defaults)
	case record.Tuple:
		m.printf("}, { tuple: true });\n")
	default:
		m.printf("});\n")
	}
}

func (m *module) rule(kit *model.Kit, field *model.Field) []string {
	var parts []string
	add := func(when bool, format string, args ...any) {
		if when {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	switch {
	case field.IsCallback():
		add(true, "type: 'function'")
	case field.IsBuffer():
		add(true, "type: 'buffer'")
	case field.Kind == model.RecordKind:
		add(true, "type: 'record', record: %s", m.value(rulesName(field.Record), specifier(field.Record)))
	case field.Kind == model.SurfaceMap:
		add(true, "type: 'surfaces', record: %s", m.value(rulesName(kit.Grip), specifier(kit.Grip)))
	case field.Kind == model.EnumKind:
		add(true, "type: 'enum', values: [%s]", strings.Join(quoteAll(field.Enum.Values), ", "))
	default:
		add(field.Kind != model.Number, "type: '%s'", field.Kind)
	}
	add(field.Nullable, "nullable: true")
	add(field.Unit != "", "unit: %s", quote(field.Unit))
	for _, bound := range field.Bounds {
		add(bound.Field == "", "%s: %s", bound.Key, bounds.Format(bound.Value))
		add(bound.Field != "", "%s: %s", bound.Key, quote(bound.Field))
	}
	add(!field.Tuning, "tuning: false")
	if field.List {
		parts = append(parts, "list: "+listRule(field.ListRules))
	}
	return parts
}

func listRule(rules model.ListRules) string {
	parts := []string{fmt.Sprintf("min: %d", rules.MinItems)}
	if rules.MaxItems > 0 {
		parts = append(parts, fmt.Sprintf("max: %d", rules.MaxItems))
	}
	if rules.Paired {
		parts = append(parts, "paired: true")
	}
	if rules.Increasing != "" {
		parts = append(parts, "increasing: "+quote(rules.Increasing))
	}
	if rules.SumsToOne != "" {
		parts = append(parts, fmt.Sprintf("sum: { field: %s, within: %s }", quote(rules.SumsToOne), bounds.Format(model.SumTolerance)))
	}
	if indexes := rules.Indexes; indexes != nil {
		parts = append(parts, fmt.Sprintf("indexes: { fields: [%s], into: %s, whenNull: %d }",
			strings.Join(quoteAll(indexes.Fields), ", "), quote(indexes.Into), indexes.WhenNull))
	}
	return "{ " + strings.Join(parts, ", ") + " }"
}
