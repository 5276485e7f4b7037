package gen

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/emitdoc"
	"github.com/joltgen/joltgen/gen/internal/model"
	"github.com/joltgen/joltgen/gen/internal/yamlnode"
)

// Tuning describes the driving kit's spec after some overlays, for tools that show or
// apply it without generating a kit. It marshals to JSON.
type Tuning struct {
	// Tables holds world, ring, vehicle and trailer.
	Tables   []Table   `json:"tables"`
	Surfaces []Surface `json:"surfaces"`
	// Records holds the other types that have rules, such as DynamicBox.
	Records []Record `json:"records"`
	// Constants holds the fixed figures, which no overlay changes, in the kits' units.
	Constants map[string]float64 `json:"-"`

	kit *model.Kit
}

// Table is one section of an overlay.
type Table struct {
	Name   string  `json:"name"`
	Doc    string  `json:"doc"`
	Groups []Group `json:"groups"`
	// Options holds every current value in the kits' units, without the callbacks. The JS
	// kit takes it as options, and json.Unmarshal reads it into the Go kit's config.
	Options json.RawMessage `json:"options"`
	Presets []Preset        `json:"presets,omitempty"`
}

// Group is the fields under one heading of a table.
type Group struct {
	Name   string  `json:"name"`
	Fields []Field `json:"fields"`
}

// Record is a type of the kits' arguments.
type Record struct {
	Name   string  `json:"name"`
	Doc    string  `json:"doc"`
	Fields []Field `json:"fields"`
}

// Field is one constant of a table, or one field of a record.
type Field struct {
	// Name is the field's name in YAML, JS and JSON.
	Name   string `json:"name"`
	GoName string `json:"goName"`
	Doc    string `json:"doc"`
	// Type is number, int, bool, string, surface, vec3, quat, enum or record, or one that an
	// overlay cannot set: surfaces, heightFunc, predicate, floats or indices.
	// For a list it is the type of the items.
	Type     string `json:"type"`
	Nullable bool   `json:"nullable,omitempty"`
	// Tuning says whether presets and snapshots hold the field.
	Tuning bool `json:"tuning"`

	// Unit is the unit in YAML. KitUnit differs only for an angle: deg becomes rad.
	Unit    string `json:"unit,omitempty"`
	KitUnit string `json:"kitUnit,omitempty"`
	// Value is the current default in Unit, and KitValue in KitUnit. A required field has neither.
	Value    json.RawMessage `json:"value,omitempty"`
	KitValue json.RawMessage `json:"kitValue,omitempty"`

	// The bounds of a number, or of each component of a vec3.
	Min   *Bound `json:"min,omitempty"`
	Above *Bound `json:"above,omitempty"`
	Max   *Bound `json:"max,omitempty"`
	Below *Bound `json:"below,omitempty"`

	// Choices lists the values of an enum.
	Choices []string `json:"choices,omitempty"`
	// Fields lists those of a record. A tuple is written as an array of them.
	Fields []Field `json:"fields,omitempty"`
	Tuple  bool    `json:"tuple,omitempty"`

	List     bool `json:"list,omitempty"`
	MinItems int  `json:"minItems,omitempty"`
	MaxItems int  `json:"maxItems,omitempty"`
	Paired   bool `json:"paired,omitempty"`
}

// Bound is a number or, when Field is set, a sibling such as "suspMax" or "halfExtents.y".
type Bound struct {
	Value    float64 `json:"value"`
	KitValue float64 `json:"kitValue"`
	Field    string  `json:"field,omitempty"`
}

// Preset is a named starting point for a table.
type Preset struct {
	Name string `json:"name"`
	Doc  string `json:"doc"`
	// Changes holds the values that differ from the table's, in YAML's units.
	Changes map[string]json.RawMessage `json:"changes"`
	// Options is the table's Options with those changes made.
	Options json.RawMessage `json:"options"`
}

// Surface is a kind of ground.
type Surface struct {
	Name string `json:"name"`
	Doc  string `json:"doc"`
	// Grip holds long, lat and wet.
	Grip map[string]float64 `json:"grip"`
}

// Describe applies overlays to the embedded spec. Its errors are those of [Generate].
func Describe(overlays []Overlay) (*Tuning, error) {
	kit, err := loadOrFail(overlays)
	if err != nil {
		return nil, err
	}
	tuning := &Tuning{Constants: map[string]float64{}, kit: kit}
	for _, constant := range kit.Constants {
		tuning.Constants[constant.Name] = constant.InKit(constant.Value.Number)
	}
	for _, table := range kit.Tables {
		tuning.Tables = append(tuning.Tables, describeTable(kit, table))
	}
	for _, surface := range kit.Surfaces {
		grip := map[string]float64{}
		for i, field := range kit.Grip.Fields {
			grip[field.Name] = surface.Grip.Items[i].Number
		}
		tuning.Surfaces = append(tuning.Surfaces, Surface{surface.Name, surface.Doc, grip})
	}
	for _, record := range kit.Records {
		if !record.Plain && !record.Saved {
			tuning.Records = append(tuning.Records, Record{record.Name, record.Doc, describeFields(kit, record)})
		}
	}
	return tuning, nil
}

// Export returns one short overlay that gives this tuning. builtIn is what [Describe] gives for no overlays.
func (t *Tuning) Export(builtIn *Tuning) string { return t.kit.Export(builtIn.kit) }

// Table returns the table with this name, or nil.
func (t *Tuning) Table(name string) *Table {
	if i := slices.IndexFunc(t.Tables, func(table Table) bool { return table.Name == name }); i >= 0 {
		return &t.Tables[i]
	}
	return nil
}

// Schema returns a JSON Schema for overlays, which gives an editor completion and ranges.
func Schema() ([]byte, error) {
	kit, err := loadOrFail(nil)
	if err != nil {
		return nil, err
	}
	return emitdoc.Schema(kit)
}

// Starter returns an overlay that changes nothing and lists every constant in a comment.
// Its first line points an editor at ./joltgen.schema.json.
func Starter() ([]byte, error) {
	kit, err := loadOrFail(nil)
	if err != nil {
		return nil, err
	}
	return emitdoc.Starter(kit), nil
}

func loadOrFail(overlays []Overlay) (*model.Kit, error) {
	var errs yamlnode.Errors
	kit := loadKit(overlays, &errs)
	return kit, errs.Err()
}

func describeTable(kit *model.Kit, table *model.Record) Table {
	described := Table{Name: table.Section, Doc: table.Doc, Options: tableOptions(kit, table, nil)}
	for i, field := range describeFields(kit, table) {
		if group := table.Fields[i].Group; i == 0 || group != table.Fields[i-1].Group {
			described.Groups = append(described.Groups, Group{Name: group})
		}
		last := &described.Groups[len(described.Groups)-1]
		last.Fields = append(last.Fields, field)
	}
	for _, preset := range table.Presets {
		changes := table.Changes(preset)
		inYAML := map[string]json.RawMessage{}
		for _, change := range changes {
			inYAML[change.Field.Name] = valueJSON(kit, model.JSON, change.Field, change.Value)
		}
		described.Presets = append(described.Presets, Preset{preset.Name, preset.Doc, inYAML, tableOptions(kit, table, changes)})
	}
	return described
}

func tableOptions(kit *model.Kit, table *model.Record, changes []model.Change) json.RawMessage {
	var parts []string
	for _, field := range table.Fields {
		value := field.Value
		if i := slices.IndexFunc(changes, func(c model.Change) bool { return c.Field == field }); i >= 0 {
			value = changes[i].Value
		}
		if text := valueJSON(kit, model.KitJSON, field, value); text != nil {
			parts = append(parts, model.JSON.Text(field.Name)+": "+string(text))
		}
	}
	return object(parts)
}

func valueJSON(kit *model.Kit, notation model.Notation, field *model.Field, value *model.Value) json.RawMessage {
	if field.Kind == model.SurfaceMap {
		var parts []string
		for _, surface := range kit.Surfaces {
			parts = append(parts, notation.Text(surface.Name)+": "+notation.Record(kit.Grip, surface.Grip))
		}
		return object(parts)
	}
	if value == nil {
		return nil
	}
	return json.RawMessage(notation.Format(field, value))
}

func object(parts []string) json.RawMessage {
	return json.RawMessage("{" + strings.Join(parts, ", ") + "}")
}

func describeFields(kit *model.Kit, record *model.Record) []Field {
	var fields []Field
	for _, f := range record.Fields {
		field := Field{
			Name: f.Name, GoName: f.GoName, Doc: f.Doc, Type: string(f.Kind), Nullable: f.Nullable, Tuning: f.Tuning,
			Unit: f.Unit, KitUnit: f.KitUnit(),
			Value: valueJSON(kit, model.JSON, f, f.Value), KitValue: valueJSON(kit, model.KitJSON, f, f.Value),
			List: f.List, MinItems: f.MinItems, MaxItems: f.MaxItems, Paired: f.Paired,
		}
		slots := map[string]**Bound{"min": &field.Min, "above": &field.Above, "max": &field.Max, "below": &field.Below}
		for _, bound := range f.Bounds {
			*slots[bound.Key] = &Bound{bound.Value, f.InKit(bound.Value), bound.Field}
		}
		switch f.Kind {
		case model.EnumKind:
			field.Choices = f.Enum.Values
		case model.RecordKind:
			field.Fields, field.Tuple = describeFields(kit, f.Record), f.Record.Tuple
		case model.SurfaceMap:
			field.Fields = describeFields(kit, kit.Grip)
		}
		fields = append(fields, field)
	}
	return fields
}
