// Package model loads the driving kit's spec, applies overlays to it and checks the result.
// Emitters read it and decide nothing about names, units or defaults.
package model

import (
	"math"
	"slices"

	"github.com/joltgen/joltgen/gen/internal/model/bounds"
	"github.com/joltgen/joltgen/gen/internal/yamlnode"
)

// Kit is the whole spec of the driving kit.
type Kit struct {
	Constants []*Field
	Enums     []*Enum
	Records   []*Record // without the tables
	Tables    []*Record
	Surfaces  []*Surface
	API       []*Part
	Rules     []RuleConstant
	Grip      *Record // the record of a surface's values
	// Bindings holds the overlays' jolt sections, which add to package jolt.
	Bindings []yamlnode.Node
	Sheet    *Record // the record of a car's data sheet

	errs    *yamlnode.Errors
	written int // values read so far
}

// Enum is a closed set of names.
type Enum struct {
	Name, GoName, Doc string
	Values            []string
	Internal          bool // unexported in Go
}

// Record is a struct in Go and an object in JS. A tuning table is a record with a Section.
type Record struct {
	Name, GoName, Doc string
	Fields            []*Field

	Tuple    bool // an array in YAML, JS and JSON
	Internal bool // unexported in Go
	Plain    bool // a type only, with no rules or defaults
	Optional bool // in JS any field of this plain record may be left out
	Saved    bool // only snapshots use it, so users never see it

	// Format1 lists the fields that snapshot format 1 stored, in its order.
	Format1 []*Field

	Section string // a table's key in an overlay
	Presets []*Preset
	builtIn []*Value // a table's values before any overlay
	sheet   *Value   // the data sheet that a table's values came from, or nil
}

// Kind is the type of a field, or of each item when the field is a list.
type Kind string

// The kinds. All but EnumKind and RecordKind are spelled as in the spec.
const (
	Number      Kind = "number"
	Int         Kind = "int"
	Bool        Kind = "bool"
	String      Kind = "string"
	SurfaceName Kind = "surface"
	Tag         Kind = "tag"
	Bytes       Kind = "bytes"
	Vec3        Kind = "vec3"
	Quat        Kind = "quat"
	HeightFunc  Kind = "heightFunc"
	Predicate   Kind = "predicate"
	Floats      Kind = "floats"
	Indices     Kind = "indices"
	SurfaceMap  Kind = "surfaces"
	Point       Kind = "point"
	Body        Kind = "body"
	EnumKind    Kind = "enum"
	RecordKind  Kind = "record"
)

// Field is one field of a record, one constant of a table, or a fixed figure.
type Field struct {
	Name, GoName, Doc, Unit string
	Group                   string // the heading it stands under in a table

	Kind     Kind
	Enum     *Enum
	Record   *Record
	Nullable bool
	Value    *Value // the default, or nil when there is none
	Bounds   []bounds.Bound

	List bool
	ListRules

	Tuning bool // whether it shapes the simulation, so that presets and snapshots hold it
	Export bool // whether Go exports this fixed figure
}

// ListRules are what a list must keep to as a whole. The strings name fields of its items.
type ListRules struct {
	MinItems, MaxItems int
	Paired             bool
	Increasing         string
	SumsToOne          string
	Indexes            *Indexes
}

// Indexes says that some fields of a list's items count into a sibling list.
type Indexes struct {
	Fields   []string
	Into     string
	WhenNull int // the sibling's length when it is null
}

// Value is a constant as YAML gives it, so angles are in degrees. It never changes once read.
type Value struct {
	Null   bool
	Number float64
	// Radians is set for an angle that was found in radians, if no Number converts to it exactly.
	Radians float64
	Bool    bool
	Text    string
	// Items holds a list's items, a vector's components, or a record's fields in order.
	Items []*Value

	pos   yamlnode.Pos
	order int // larger for a value that was read later
	// refused marks the old value of a field whose new one was bad, so that one slip gives one error.
	refused bool
}

// Surface is a named grip.
type Surface struct {
	Name, GoName, Doc string
	Grip              *Value
}

// Preset is a named set of values for a table. It is complete, so it means the same
// vehicle whatever an overlay does to the defaults.
type Preset struct {
	Name, Doc string
	Tuning
	// IsSheetOnly is whether it is what its data sheet gives, with nothing tuned further.
	IsSheetOnly bool
	// isExample is whether a later preset of its name replaces it, where it would change any other.
	isExample bool
}

// Tuning is a value for each field of a table.
type Tuning struct {
	Values []*Value
	// Sheet is the data sheet that they came from, or nil.
	Sheet *Value
}

// Tuning returns the table's own values.
func (r *Record) Tuning() Tuning { return Tuning{r.Defaults().Items, r.sheet} }

// SumTolerance is how far from 1 a sumsToOne list may add up.
const SumTolerance = 1e-3

// Axes names a vector's components in order.
var Axes = []string{"x", "y", "z", "w"}

// Field returns the field with this name, or nil.
func (r *Record) Field(name string) *Field {
	if i := r.Index(name); i >= 0 {
		return r.Fields[i]
	}
	return nil
}

// Index returns the place of the field with this name, or -1.
func (r *Record) Index(name string) int {
	return slices.IndexFunc(r.Fields, func(f *Field) bool { return f.Name == name })
}

// Defaults returns each field's default as one value.
func (r *Record) Defaults() *Value {
	value := &Value{}
	for _, field := range r.Fields {
		value.Items = append(value.Items, field.Value)
	}
	return value
}

// Change is a field that a preset sets.
type Change struct {
	Field *Field
	Value *Value
}

// Changes lists where a preset differs from the table's defaults.
func (r *Record) Changes(preset *Preset) []Change {
	var changes []Change
	for i, field := range r.Fields {
		if value := preset.Values[i]; field.Tuning && !value.equal(field.Value) {
			changes = append(changes, Change{field, value})
		}
	}
	return changes
}

// IsCallback reports whether the field holds a function of the caller's.
func (f *Field) IsCallback() bool { return f.Kind == HeightFunc || f.Kind == Predicate }

// IsBuffer reports whether the field holds an array that is passed on unread.
func (f *Field) IsBuffer() bool { return f.Kind == Floats || f.Kind == Indices }

// InYAML reports whether a table's section in an overlay can set the field.
func (f *Field) InYAML() bool {
	return !f.IsCallback() && !f.IsBuffer() && f.Kind != SurfaceMap && f.Kind != Tag
}

// Required reports whether a caller must give the field.
func (f *Field) Required() bool {
	return f.Value == nil && !f.IsCallback() && f.Kind != SurfaceMap && f.Kind != Tag
}

// Stored reports whether a snapshot stores the field with its record.
func (f *Field) Stored() bool { return f.Tuning && !f.IsCallback() && !f.IsBuffer() }

// IsAngle reports whether the field is in degrees in YAML and in radians in the kits.
func (f *Field) IsAngle() bool { return f.Unit == "deg" }

// KitUnit is the field's unit in both kits.
func (f *Field) KitUnit() string {
	if f.IsAngle() {
		return "rad"
	}
	return f.Unit
}

// InKit converts a number from YAML's unit, with the same two roundings as JS.
func (f *Field) InKit(number float64) float64 {
	if f.IsAngle() {
		return float64(number*math.Pi) / 180
	}
	return number
}

// Item describes one item of a list field.
func (f *Field) Item() *Field {
	item := *f
	item.List, item.ListRules, item.Nullable, item.Value = false, ListRules{}, false, nil
	return &item
}

func (v *Value) equal(other *Value) bool {
	if v == nil || other == nil {
		return v == other
	}
	return v.Null == other.Null && v.Number == other.Number && v.Radians == other.Radians && v.Bool == other.Bool && v.Text == other.Text &&
		slices.EqualFunc(v.Items, other.Items, (*Value).equal)
}
