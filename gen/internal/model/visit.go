package model

import (
	"math"
	"slices"
)

// VisitGroups lists a record's fields in the order in which visitors see them: those that every visitor
// sees, the newer ones that a snapshot stores, and those that it does not store.
func (r *Record) VisitGroups() [3][]*Field {
	unstored := slices.DeleteFunc(slices.Clone(r.Fields), func(f *Field) bool {
		return f.Stored() || f.IsCallback() || f.IsBuffer()
	})
	if r.Format1 == nil {
		return [3][]*Field{r.Newer(), nil, unstored}
	}
	return [3][]*Field{r.Format1, r.Newer(), unstored}
}

// VisitMethod names the visitor's method for one value of the field.
func (f *Field) VisitMethod() string {
	switch f.Kind {
	case String, EnumKind, SurfaceName, Tag:
		return "text"
	case Int:
		return "integer"
	case Bool:
		return "boolean"
	}
	return string(f.Kind)
}

// Constructor names the Go function that gives a record's defaults, or is "" when there is none.
func (r *Record) Constructor() string {
	switch {
	case r.Tuple || !slices.ContainsFunc(r.Fields, func(f *Field) bool { return f.Value != nil }):
		return ""
	case r.Internal && r.IsAllZero():
		return ""
	case r.Internal:
		return "default" + r.Name
	}
	return "Default" + r.Name
}

// IsAllZero reports whether Go's zero value is the record's default.
func (r *Record) IsAllZero() bool {
	return !slices.ContainsFunc(r.Fields, func(f *Field) bool { return !f.Value.IsZero() })
}

// IsZero reports whether a value is absent, or is Go's zero value.
func (v *Value) IsZero() bool {
	return v == nil || v.Number == 0 && !math.Signbit(v.Number) && !v.Bool && v.Text == "" && len(v.Items) == 0
}
