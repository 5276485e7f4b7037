package gen

import (
	"encoding/json"
	"slices"

	"github.com/joltgen/joltgen/gen/internal/model"
	"github.com/joltgen/joltgen/gen/strictyaml"
)

// Sections reads overlay sections that stand inside another kind of file, such as each
// vehicle of a scenario. Unlike overlays, they do not build on each other. It may change, as strictyaml may.
type Sections struct {
	kit *model.Kit
}

// NewSections starts from the embedded spec, overlays and a surfaces section, which may be absent.
// Problems go to errs, which must be the list that the nodes were parsed with. It is nil if the spec is broken.
func NewSections(overlays []Overlay, surfaces strictyaml.Node, errs *strictyaml.Errors) *Sections {
	kit := loadKit(overlays, errs)
	if kit == nil {
		return nil
	}
	kit.AddSurfaces(surfaces)
	return &Sections{kit}
}

// Surfaces lists the names of the surfaces.
func (s *Sections) Surfaces() []string { return s.kit.SurfaceNames() }

// Section is a table with a section applied. A bad value is reported and keeps its default.
type Section struct {
	kit    *model.Kit
	table  *model.Record
	tuning model.Tuning
}

// Read applies a section to a table, which must exist. For a vehicle, sheet may hold a data sheet.
func (s *Sections) Read(table string, section, sheet strictyaml.Node) *Section {
	record := s.kit.Tables[slices.IndexFunc(s.kit.Tables, func(r *model.Record) bool { return r.Section == table })]
	return &Section{s.kit, record, s.kit.ReadSection(record, section, sheet, record.Tuning(), false)}
}

// Options is as [Table.Options].
func (s *Section) Options() json.RawMessage {
	changes := make([]model.Change, len(s.tuning.Values))
	for i, value := range s.tuning.Values {
		changes[i] = model.Change{Field: s.table.Fields[i], Value: value}
	}
	return tableOptions(s.kit, s.table, changes)
}

// Retune applies one more section, and returns only the options that it sets.
func (s *Section) Retune(section strictyaml.Node) json.RawMessage {
	before := s.tuning
	s.tuning = s.kit.ReadSection(s.table, section, strictyaml.Node{}, before, true)
	var parts []string
	for i, field := range s.table.Fields {
		if value := s.tuning.Values[i]; value != before.Values[i] {
			parts = append(parts, model.JSON.Text(field.Name)+": "+model.KitJSON.Format(field, value))
		}
	}
	return object(parts)
}
