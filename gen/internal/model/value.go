package model

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/model/bounds"
	"github.com/joltgen/joltgen/gen/internal/yamlnode"
)

// readValue reads a field's value and applies the rules that need no sibling. A record
// merges over base. It returns nil after a problem; path names the value in messages.
func (k *Kit) readValue(field *Field, path string, node yamlnode.Node, base *Value) *Value {
	before := k.errs.Len()
	k.written++
	value := &Value{pos: node.Pos(), order: k.written}
	ok := true
	switch {
	case !field.InYAML():
		node.Errorf("%s has no value in YAML; set it in code", path)
		return nil
	case node.IsNull() && field.Nullable:
		value.Null = true
	case node.IsNull():
		node.Errorf("%s has no value; give it one or remove the line", path)
		return nil
	case field.List:
		value.Items, ok = k.readList(field, path, node)
	case field.Kind == RecordKind:
		value.Items, ok = k.readRecord(field.Record, path, node, base)
	case field.Kind == Vec3 || field.Kind == Quat:
		value.Items, ok = k.readVector(field, path, node, base)
	case field.Kind == Number || field.Kind == Int:
		value.Number, ok = readNumber(field, path, node)
	case field.Kind == Bool:
		value.Bool, ok = readBool(path, node)
	default:
		value.Text, ok = readName(field, path, node)
	}
	if !ok || k.errs.Len() > before {
		return nil
	}
	return value
}

func readBool(path string, node yamlnode.Node) (value, ok bool) {
	if value, ok = node.AsBool(); !ok {
		node.Errorf("%s is %s, want true or false%s", path, node.Describe(), node.BoolHint())
	}
	return value, ok
}

func readName(field *Field, path string, node yamlnode.Node) (string, bool) {
	if !node.IsScalar() || node.Text() == "" {
		node.Errorf("%s is %s, want a name", path, node.Describe())
		return "", false
	}
	name := node.Text()
	if field.Kind == EnumKind && !slices.Contains(field.Enum.Values, name) {
		node.Errorf("%s is %s, want %s%s", path, node.Describe(), strings.Join(field.Enum.Values, " or "), yamlnode.DidYouMean(name, field.Enum.Values))
		return "", false
	}
	return name, true
}

// readVector takes a list, or a map of the components that differ from base.
func (k *Kit) readVector(field *Field, path string, node yamlnode.Node, base *Value) ([]*Value, bool) {
	vector := &Record{Tuple: !node.IsMap()}
	for _, axis := range Axes[:field.Components()] {
		vector.Fields = append(vector.Fields, &Field{Name: axis, Kind: Number, Unit: field.Unit, Bounds: field.Bounds})
	}
	items, ok := k.readRecord(vector, path, node, base)
	if ok && field.Kind == Quat {
		var squared float64
		for _, item := range items {
			squared += item.Number * item.Number
		}
		if tolerance := k.Constant("unitTolerance"); tolerance != nil && tolerance.Value != nil && math.Abs(math.Sqrt(squared)-1) > tolerance.Value.Number {
			node.Errorf("%s is not a rotation; its length must be 1", path)
			return nil, false
		}
	}
	return items, ok
}

// Components is how many numbers a vec3 or a quat holds.
func (f *Field) Components() int {
	if f.Kind == Quat {
		return 4
	}
	return 3
}

// Names lists the record's fields.
func (r *Record) Names() []string {
	names := make([]string, len(r.Fields))
	for i, field := range r.Fields {
		names[i] = field.Name
	}
	return names
}

func (k *Kit) readRecord(record *Record, path string, node yamlnode.Node, base *Value) ([]*Value, bool) {
	shape := strings.Join(record.Names(), ", ")
	var given []yamlnode.Node
	switch {
	case record.Tuple && !node.IsList():
		node.Errorf("%s is %s, want [%s]", path, node.Describe(), shape)
		return nil, false
	case record.Tuple:
		if given = node.Items(); len(given) != len(record.Fields) {
			node.Errorf("%s has %s, want %d: [%s]%s", path, plural(len(given), "value"), len(record.Fields), shape, node.CommaHint(len(record.Fields)))
			return nil, false
		}
	case !node.IsMap():
		node.Errorf("%s is %s, want a map of %s", path, node.Describe(), shape)
		return nil, false
	default:
		given = byField(record, node.Fields(path+" key", record.Names()...))
	}
	return k.readFieldValues(record, path, node, given, base)
}

func byField(record *Record, keys yamlnode.Fields) []yamlnode.Node {
	given := make([]yamlnode.Node, len(record.Fields))
	for i, field := range record.Fields {
		given[i] = keys.Get(field.Name)
	}
	return given
}

func (k *Kit) readFieldValues(record *Record, path string, at yamlnode.Node, given []yamlnode.Node, base *Value) ([]*Value, bool) {
	if base == nil || base.Null {
		base = record.Defaults()
	}
	items := slices.Clone(base.Items)
	var missing []string
	for i, field := range record.Fields {
		if given[i].Present() {
			items[i] = k.readValue(field, path+"."+field.Name, given[i], items[i])
		} else if items[i] == nil {
			missing = append(missing, field.Name)
		}
	}
	if missing != nil {
		at.Errorf("%s lacks %s, which it has no default for", path, strings.Join(missing, " and "))
	}
	if slices.Contains(items, nil) {
		return nil, false
	}
	k.checkSiblings(record, path, items)
	return items, true
}

func (k *Kit) readList(field *Field, path string, node yamlnode.Node) ([]*Value, bool) {
	if !node.IsList() {
		node.Errorf("%s is %s, want a list", path, node.Describe())
		return nil, false
	}
	nodes := node.Items()
	if field.Record != nil && field.Record.Tuple && len(nodes) > 0 && nodes[0].IsScalar() {
		node.Errorf("%s wants a list of lists; write [[%s], ...]", path, strings.Join(field.Record.Names(), ", "))
		return nil, false
	}
	if n := len(nodes); n < field.MinItems || field.MaxItems > 0 && n > field.MaxItems || field.Paired && n%2 != 0 {
		node.Errorf("%s has %s, want %s", path, plural(n, "item"), field.CountRule())
		return nil, false
	}
	items := make([]*Value, len(nodes))
	for i, item := range nodes {
		items[i] = k.readValue(field.Item(), fmt.Sprintf("%s[%d]", path, i), item, nil)
	}
	if slices.Contains(items, nil) {
		return nil, false
	}
	if field.Record != nil {
		k.checkList(field, path, node.Pos(), items)
	}
	return items, true
}

// CountRule words the lengths that a list may have: "4 to 16, in pairs".
func (r ListRules) CountRule() string {
	rule := fmt.Sprintf("%d to %d", r.MinItems, r.MaxItems)
	if r.MaxItems == 0 {
		rule = fmt.Sprintf("at least %d", r.MinItems)
	}
	if r.Paired {
		rule += ", in pairs"
	}
	return rule
}

// Limits returns the bounds that are numbers, not siblings.
func (f *Field) Limits() []bounds.Bound {
	return slices.DeleteFunc(slices.Clone(f.Bounds), func(b bounds.Bound) bool { return b.Field != "" })
}

// Relations returns the bounds that name a sibling.
func (f *Field) Relations() []bounds.Bound {
	return slices.DeleteFunc(slices.Clone(f.Bounds), func(b bounds.Bound) bool { return b.Field == "" })
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
