package gen

import (
	"encoding/json"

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

// Options returns a table's [Table.Options] with one section applied, or nil for an unknown table.
// A bad value is reported and keeps its default.
func (s *Sections) Options(table string, section strictyaml.Node) json.RawMessage {
	for _, record := range s.kit.Tables {
		if record.Section == table {
			return tableOptions(s.kit, record, s.kit.SectionChanges(record, section))
		}
	}
	return nil
}
