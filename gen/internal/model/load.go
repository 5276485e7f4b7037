package model

import (
	"io/fs"
	"math"
	"slices"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/model/bounds"
	"github.com/joltgen/joltgen/gen/internal/yamlnode"
)

// sections names the tuning tables, as files in spec/tuning and as keys of an overlay.
var sections = []string{"world", "ring", "vehicle", "trailer"}

// Load reads the spec and applies the overlays in order. It returns nil after a problem.
func Load(spec fs.FS, overlays []Overlay, errs *yamlnode.Errors) *Kit {
	before := errs.Len()
	open := func(name string) yamlnode.Node {
		data, err := fs.ReadFile(spec, name)
		if err != nil {
			errs.Addf(yamlnode.Pos{File: "spec/" + name, Line: 1, Col: 1}, "%v", err)
		}
		return yamlnode.Parse("spec/"+name, data, errs)
	}
	k := &Kit{errs: errs}
	k.readKit(open("kit.yaml"))
	k.readKit(open("gameplay.yaml"))
	k.readKit(open("models.yaml"))
	k.readTypes(open("snapshot.yaml").Fields("section", "enums", "records"), true)
	k.readAPI(open("api.yaml").Fields("section", "api").Get("api"))
	for _, section := range sections {
		k.readTable(section, open("tuning/"+section+".yaml"))
	}
	k.readFormat1(open("format1.yaml"))
	if errs.Len() > before {
		return nil
	}
	k.applySurfaces(open("surfaces.yaml").Fields("section", "surfaces").Require("surfaces"))
	k.applyPresets(open("presets.yaml"))
	for _, overlay := range overlays {
		k.apply(overlay)
	}
	k.checkTables()
	if errs.Len() > before {
		return nil
	}
	return k
}

func (k *Kit) readKit(root yamlnode.Node) {
	keys := root.Fields("section", "constants", "enums", "records")
	for _, entry := range keys.Get("constants").Entries() {
		constant := k.readField(entry)
		if constant.Value == nil || constant.Kind != Number && constant.Kind != Int {
			entry.Key.Errorf("constant %s wants a number as its value", entry.Name)
		}
		if !constant.Export {
			constant.GoName = constant.Name
		}
		k.Constants = append(k.Constants, constant)
	}
	k.readTypes(keys, false)
	if k.Grip = k.record("Grip"); k.Grip == nil {
		root.Errorf("missing the record Grip, which surfaces are made of")
	}
	k.Sheet = k.record("Sheet")
	if k.Constant("unitTolerance") == nil {
		root.Errorf("missing the constant unitTolerance, which rotations are checked with")
	}
}

func (k *Kit) readTypes(file yamlnode.Fields, saved bool) {
	for _, entry := range file.Get("enums").Entries() {
		keys := entry.Value.Fields("enum key", "values", "doc")
		enum := &Enum{identifier(entry.Key), entry.Name, oneLine(keys.Require("doc").Text()), identifiers(keys.Require("values")), saved}
		if saved {
			enum.GoName = Unexported(enum.Name)
		}
		k.Enums = append(k.Enums, enum)
	}
	for _, entry := range file.Get("records").Entries() {
		k.Records = append(k.Records, k.readRecordType(entry, saved))
	}
}

// Constant returns the fixed figure with this name, or nil.
func (k *Kit) Constant(name string) *Field { return (&Record{Fields: k.Constants}).Field(name) }

func (k *Kit) record(name string) *Record {
	for _, record := range k.Records {
		if record.Name == name {
			return record
		}
	}
	return nil
}

func (k *Kit) readRecordType(entry yamlnode.Entry, saved bool) *Record {
	keys := entry.Value.Fields("record key", "doc", "fields", "tuple", "internal", "plain", "optional")
	record := &Record{
		Name:     identifier(entry.Key),
		GoName:   entry.Name,
		Doc:      oneLine(keys.Require("doc").Text()),
		Tuple:    keys.Get("tuple").Bool(),
		Internal: keys.Get("internal").Bool() || saved,
		Saved:    saved,
		Plain:    keys.Get("plain").Bool(),
		Optional: keys.Get("optional").Bool(),
	}
	if record.Internal {
		record.GoName = Unexported(record.Name)
	}
	k.readFields(record, "", keys.Require("fields"))
	k.checkReferences(record, entry.Key)
	return record
}

func (k *Kit) readTable(section string, root yamlnode.Node) {
	keys := root.Fields("table key", "doc", "groups")
	name := Exported(section) + "Config"
	table := &Record{Name: name, GoName: name, Section: section, Doc: oneLine(keys.Require("doc").Text())}
	for _, group := range keys.Require("groups").Entries() {
		k.readFields(table, group.Name, group.Value)
	}
	for _, field := range table.Fields {
		if field.Required() {
			root.Errorf("%s needs a value, as every constant of a table does", field.Name)
		}
	}
	k.checkReferences(table, root)
	table.builtIn = table.Defaults().Items
	k.Tables = append(k.Tables, table)
}

func (k *Kit) readFields(record *Record, group string, node yamlnode.Node) {
	for _, entry := range node.Entries() {
		field := k.readField(entry)
		field.Group = group
		if slices.ContainsFunc(record.Fields, func(f *Field) bool { return f.GoName == field.GoName }) {
			entry.Key.Errorf("%s has two fields named %s; rename one", record.Name, field.GoName)
		}
		checkFieldTag(record, field, entry.Key)
		if !record.Plain && (field.Kind == Point || field.Kind == Body) {
			entry.Key.Errorf("only a plain record can hold a %s", field.Kind)
		}
		record.Fields = append(record.Fields, field)
	}
}

var fieldKeys = append([]string{
	"value", "type", "unit", "doc", "go", "nullable", "tuning", "export",
	"list", "minItems", "maxItems", "paired", "increasing", "sumsToOne", "indexes",
}, bounds.Keys...)

func (k *Kit) readField(entry yamlnode.Entry) *Field {
	keys := entry.Value.Fields("field key", fieldKeys...)
	field := &Field{
		Name:      identifier(entry.Key),
		GoName:    Exported(entry.Name),
		Doc:       oneLine(keys.Require("doc").Text()),
		Unit:      keys.Get("unit").Text(),
		Nullable:  keys.Get("nullable").Bool(),
		Bounds:    bounds.Read(keys),
		List:      keys.Get("list").Bool(),
		ListRules: readListRules(keys),
		Tuning:    !keys.Get("tuning").Present() || keys.Get("tuning").Bool(),
		Export:    keys.Get("export").Bool(),
	}
	if name := keys.Get("go"); name.Present() {
		field.GoName = identifier(name)
	}
	if k.resolveType(field, keys.Get("type")); field.Kind == Tag {
		field.Nullable, field.Tuning = true, false
	}
	if field.List && field.Kind != RecordKind && field.Kind != Number {
		entry.Key.Errorf("the items of the list %s must be records or numbers", field.Name)
	} else if value := keys.Get("value"); value.Present() {
		field.Value = k.readValue(field, field.Name, value, nil)
	}
	return field
}

func readListRules(keys yamlnode.Fields) ListRules {
	rules := ListRules{
		MinItems:   count(keys.Get("minItems")),
		MaxItems:   count(keys.Get("maxItems")),
		Paired:     keys.Get("paired").Bool(),
		Increasing: keys.Get("increasing").Text(),
		SumsToOne:  keys.Get("sumsToOne").Text(),
	}
	if node := keys.Get("indexes"); node.Present() {
		keys := node.Fields("indexes key", "fields", "into", "whenNull")
		rules.Indexes = &Indexes{identifiers(keys.Require("fields")), keys.Require("into").Text(), count(keys.Get("whenNull"))}
	}
	return rules
}

var builtInKinds = []Kind{Number, Int, Bool, String, SurfaceName, Tag, Bytes, Vec3, Quat, HeightFunc, Predicate, Floats, Indices, SurfaceMap, Point, Body}

// resolveType knows only the records above the field, so no record can contain itself.
func (k *Kit) resolveType(field *Field, node yamlnode.Node) {
	field.Kind = Number
	if !node.Present() {
		return
	}
	var known []string
	name := node.Text()
	for _, kind := range builtInKinds {
		if known = append(known, string(kind)); name == string(kind) {
			field.Kind = kind
		}
	}
	for _, enum := range k.Enums {
		if known = append(known, enum.Name); name == enum.Name {
			field.Kind, field.Enum = EnumKind, enum
		}
	}
	for _, record := range k.Records {
		if known = append(known, record.Name); name == record.Name {
			field.Kind, field.Record = RecordKind, record
		}
	}
	if !slices.Contains(known, name) {
		node.Errorf("unknown type %q%s; a record must stand above its first use", name, yamlnode.DidYouMean(name, known))
	}
}

// checkReferences makes sure that each rule names a field of the right kind.
func (k *Kit) checkReferences(record *Record, at yamlnode.Node) {
	for _, field := range record.Fields {
		for _, bound := range field.Bounds {
			if bound.Field != "" && (!field.isPlainNumber() || !record.hasNumber(bound.Field)) {
				k.errs.Addf(bound.Pos, "%s cannot be bounded by %q: both must be numbers of %s that are never null", field.Name, bound.Field, record.Name)
			}
		}
		names := []string{field.Increasing, field.SumsToOne}
		if indexes := field.Indexes; indexes != nil {
			names = append(names, indexes.Fields...)
			if into := record.Field(indexes.Into); into == nil || !into.List {
				at.Errorf("%s indexes %q, which is not a list of %s", field.Name, indexes.Into, record.Name)
			}
		}
		for _, name := range names {
			if name != "" && (!field.List || field.Record == nil || !field.Record.hasNumber(name)) {
				at.Errorf("a list rule of %s names %q, which is not a number of its items", field.Name, name)
			}
		}
	}
}

func (f *Field) isPlainNumber() bool { return (f.Kind == Number || f.Kind == Int) && !f.Nullable }

// hasNumber reports whether path, such as "suspMax" or "halfExtents.y", is always a number.
func (r *Record) hasNumber(path string) bool {
	name, axis, dotted := strings.Cut(path, ".")
	field := r.Field(name)
	if field != nil && dotted {
		return field.Kind == Vec3 && !field.Nullable && slices.Contains(Axes[:3], axis)
	}
	return field != nil && field.isPlainNumber()
}

func identifier(node yamlnode.Node) string {
	name := node.Text()
	if !isIdentifier(name) {
		node.Errorf("want a name of letters and digits, got %s", node.Describe())
	}
	return name
}

func identifiers(node yamlnode.Node) []string {
	var names []string
	for _, item := range node.Items() {
		names = append(names, identifier(item))
	}
	return names
}

func count(node yamlnode.Node) int {
	if !node.Present() {
		return 0
	}
	number, ok := node.Number()
	if ok && (number < 0 || number > math.MaxInt32 || number != math.Floor(number)) {
		node.Errorf("want a count, got %s", node.Describe())
		return 0
	}
	return int(number)
}
