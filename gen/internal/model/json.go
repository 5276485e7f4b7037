package model

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/model/bounds"
)

// Notation says how to write a value on one line.
type Notation int

// The notations.
const (
	YAML    Notation = iota // in YAML's units, as a person would write it
	JSON                    // in YAML's units
	KitJSON                 // in the kits' units
)

// Format writes a field's value. Fields that the spec gives no value for are null.
func (n Notation) Format(field *Field, value *Value) string {
	switch {
	case value == nil || value.Null:
		return "null"
	case field.List:
		return n.list(value, func(int) *Field { return field.Item() })
	case field.Kind == RecordKind:
		return n.Record(field.Record, value)
	case field.Kind == Vec3 || field.Kind == Quat:
		return n.list(value, func(int) *Field { return &Field{Kind: Number, Unit: field.Unit} })
	case field.Kind == Bool:
		return strconv.FormatBool(value.Bool)
	case field.Kind != Number && field.Kind != Int:
		return n.Text(value.Text)
	case n == KitJSON && value.Radians != 0:
		return bounds.Format(value.Radians)
	case n == KitJSON:
		return bounds.Format(field.InKit(value.Number))
	}
	return bounds.Format(value.Number)
}

// Record writes all of a record's values.
func (n Notation) Record(record *Record, value *Value) string {
	if record.Tuple {
		return n.list(value, func(i int) *Field { return record.Fields[i] })
	}
	var parts []string
	for i, field := range record.Fields {
		parts = append(parts, n.Text(field.Name)+": "+n.Format(field, value.Items[i]))
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

// Text writes a name, in quotes unless YAML needs none.
func (n Notation) Text(text string) string {
	if n == YAML && isIdentifier(text) && !strings.EqualFold(text, "null") {
		return text
	}
	quoted, _ := json.Marshal(text) // A string always marshals.
	return string(quoted)
}

func (n Notation) list(value *Value, fieldOf func(int) *Field) string {
	parts := make([]string, len(value.Items))
	for i, item := range value.Items {
		parts[i] = n.Format(fieldOf(i), item)
	}
	return "[" + strings.Join(parts, ", ") + "]"
}

// TypeName is the field's type as the spec spells it.
func (f *Field) TypeName() string {
	switch f.Kind {
	case EnumKind:
		return f.Enum.Name
	case RecordKind:
		return f.Record.Name
	}
	return string(f.Kind)
}
