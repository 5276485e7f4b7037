package model

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/model/bounds"
	"github.com/joltgen/joltgen/gen/internal/yamlnode"
	"github.com/joltgen/joltgen/templates/sheet"
)

// SheetSection names the table that a data sheet gives values for.
const SheetSection = "vehicle"

// densestCar is in kg/m^3. It tells a model's "3,500 kg" from a van's.
const densestCar = 5000

// impliedBySheet names the constants that a sheet needs at their defaults: two axles, one box, and the usual losses.
var impliedBySheet = []string{"wheels", "boxes", "hulls", "rollingResistance", "efficiency"}

// applySheet lays what a data sheet gives over a tuning. The kits run the same derivation, so the bits are theirs.
func (k *Kit) applySheet(table *Record, node yamlnode.Node, tuning *Tuning) {
	if node.IsNull() {
		return
	}
	base := tuning.Sheet
	if node.IsMap() && k.isWholeSheet(node) {
		base = nil // Another car should not inherit this one's wings.
	}
	value := k.readValue(&Field{Kind: RecordKind, Record: k.Sheet}, "sheet", node, base)
	if value == nil {
		return
	}
	figures := k.figuresOf(value)
	derived, err := sheet.Derive(figures)
	if mass := keyOf(node, "mass"); strings.Contains(mass.Text(), ",") && figures.Mass > densestCar*figures.Size.X*figures.Size.Y*figures.Size.Z {
		mass.Errorf("sheet.mass is %s, which is too heavy for its size; if the comma is a decimal one, write a point", mass.Describe())
		return
	}
	if err != nil {
		blame(node, err).Errorf("%v", err)
		return
	}
	tuning.Sheet = value
	// Part of a sheet leaves alone what it does not bear on, which may have been tuned since.
	var before reflect.Value
	if base != nil {
		if old, err := sheet.Derive(k.figuresOf(base)); err == nil {
			before = reflect.ValueOf(old).Elem()
		}
	}
	for i, field := range table.Fields {
		from := reflect.ValueOf(derived).Elem().FieldByName(field.GoName)
		switch {
		case !from.IsValid():
			if base == nil && slices.Contains(impliedBySheet, field.Name) {
				tuning.Values[i] = table.builtIn[i]
			}
		case !before.IsValid() || !reflect.DeepEqual(from.Interface(), before.FieldByName(field.GoName).Interface()):
			tuning.Values[i] = k.fetch(field, from, node)
		}
	}
}

func (k *Kit) figuresOf(value *Value) *sheet.Sheet {
	var figures sheet.Sheet
	store(&Field{Kind: RecordKind, Record: k.Sheet}, value, reflect.ValueOf(&figures).Elem())
	return &figures
}

// FormatSheet writes a sheet as JSON in the kits' units, without the keys that it leaves to be derived.
func (k *Kit) FormatSheet(value *Value) string {
	var parts []string
	for i, field := range k.Sheet.Fields {
		if !value.Items[i].equal(&Value{}) {
			parts = append(parts, JSON.Text(field.Name)+": "+KitJSON.Format(field, value.Items[i]))
		}
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

func (k *Kit) isWholeSheet(node yamlnode.Node) bool {
	return !slices.ContainsFunc(k.Sheet.Fields, func(f *Field) bool { return f.Required() && !keyOf(node, f.Name).Present() })
}

func keyOf(node yamlnode.Node, name string) yamlnode.Node {
	for _, entry := range node.Entries() {
		if entry.Name == name {
			return entry.Value
		}
	}
	return yamlnode.Node{}
}

// blame finds the value that an error names, such as sheet.gears[2]. It gives the sheet if that leaves the key out.
func blame(node yamlnode.Node, err error) yamlnode.Node {
	var refusal *sheet.Error
	if !errors.As(err, &refusal) {
		return node
	}
	name, index, _ := strings.Cut(strings.TrimPrefix(refusal.Key, "sheet."), "[")
	value := keyOf(node, name)
	if !value.Present() {
		return node
	}
	if i, err := strconv.Atoi(strings.TrimSuffix(index, "]")); err == nil {
		return value.Items()[i]
	}
	return value
}

// part is one component of a vector, or one field of a record.
func (f *Field) part(i int, of reflect.Value) (*Field, reflect.Value) {
	field := &Field{Name: f.Name, GoName: Exported(Axes[min(i, 3)]), Kind: Number, Unit: f.Unit, Bounds: f.Bounds}
	if f.Kind == RecordKind {
		field = f.Record.Fields[i]
	}
	if of.Kind() == reflect.Struct {
		return field, of.FieldByName(field.GoName)
	}
	return field, of.Index(i)
}

// store puts a value into the Go variable for its field. A null leaves the zero value.
func store(field *Field, value *Value, to reflect.Value) {
	switch {
	case value == nil || value.Null:
	case to.Kind() == reflect.Pointer:
		to.Set(reflect.New(to.Type().Elem()))
		store(field, value, to.Elem())
	case field.List:
		to.Set(reflect.MakeSlice(to.Type(), len(value.Items), len(value.Items)))
		for i, item := range value.Items {
			store(field.Item(), item, to.Index(i))
		}
	case value.Items != nil:
		for i, item := range value.Items {
			part, target := field.part(i, to)
			store(part, item, target)
		}
	case field.Kind == Number:
		to.SetFloat(field.InKit(value.Number))
	case field.Kind == Int:
		to.SetInt(int64(value.Number))
	case field.Kind == Bool:
		to.SetBool(value.Bool)
	default:
		to.SetString(value.Text)
	}
}

// fetch is the reverse of store. It blames the sheet at node for a number that the field does not allow.
func (k *Kit) fetch(field *Field, from reflect.Value, node yamlnode.Node) *Value {
	value := &Value{pos: node.Pos(), order: k.written}
	switch {
	case field.Nullable && from.IsZero() && !from.CanFloat():
		value.Null = true
	case from.Kind() == reflect.Pointer:
		return k.fetch(field.Item(), from.Elem(), node)
	case field.List:
		for i := range from.Len() {
			value.Items = append(value.Items, k.fetch(field.Item(), from.Index(i), node))
		}
	case field.Kind == RecordKind || field.Kind == Vec3:
		count := field.Components()
		if field.Kind == RecordKind {
			count = len(field.Record.Fields)
		}
		for i := range count {
			if part, source := field.part(i, from); source.IsValid() {
				value.Items = append(value.Items, k.fetch(part, source, node))
			} else {
				value.Items = append(value.Items, part.Value)
			}
		}
	case field.Kind == Number || field.Kind == Int:
		number := from.Convert(reflect.TypeFor[float64]()).Float()
		value.setFromKit(field, number)
		if slices.ContainsFunc(field.Limits(), func(b bounds.Bound) bool { return !b.Allows(number, field.InKit(b.Value)) }) {
			node.Errorf("this sheet gives a %s of %.4g, want %s; check its figures and their units",
				field.Name, value.Number, bounds.Describe(field.Limits(), field.Unit))
		}
	case field.Kind == Bool:
		value.Bool = from.Bool()
	default:
		value.Text = from.String()
	}
	return value
}

// setFromKit takes a number in the kits' unit.
func (v *Value) setFromKit(field *Field, number float64) {
	v.Number = number
	if field.IsAngle() {
		v.Number, _ = strconv.ParseFloat(strconv.FormatFloat(number*180/math.Pi, 'g', 14, 64), 64)
		if field.InKit(v.Number) != number {
			v.Radians = number
		}
	}
}
