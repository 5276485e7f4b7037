package emitdoc

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/model"
)

const starterHead = `# yaml-language-server: $schema=./joltgen.schema.json
#
# An overlay for joltgen. Each line that starts with # and no space shows a default:
# remove the # and change the value. What you leave out keeps its default.
# A number is in the unit of its comment, unless it names another: "3086 lb". Maps merge, and lists replace.
`

const starterPresets = `
# Presets of your own. Each starts from the built-in defaults, or from the preset that it names.
presets:
  #vehicle:
    #light:
      #doc: The default vehicle with less to carry.
      #values: {preset: %s, mass: 1400}
`

// Starter renders an overlay that changes nothing, with every constant in a comment.
func Starter(kit *model.Kit) []byte {
	out := bytes.NewBufferString(starterHead)
	starterSheet(out, kit)
	var firstPreset string
	// Most people come for the vehicle and the trailer, so the tables with presets go first.
	for _, withPresets := range []bool{true, false} {
		for _, table := range kit.Tables {
			if (table.Presets != nil) == withPresets {
				starterTable(out, table)
			}
			if table.Section == "vehicle" && table.Presets != nil {
				firstPreset = table.Presets[0].Name
			}
		}
	}
	fmt.Fprintf(out, "\n# Change a surface, or add one with all of %s.\nsurfaces:\n", strings.Join(requiredNames(kit.Grip), ", "))
	for _, field := range kit.Grip.Fields {
		fmt.Fprintf(out, "  # %s: %s\n", field.Name, docWithRule(field))
	}
	for _, surface := range kit.Surfaces {
		fmt.Fprintf(out, "  #%s: %s\n", model.YAML.Text(surface.Name), model.YAML.Record(kit.Grip, surface.Grip))
	}
	fmt.Fprintf(out, starterPresets, firstPreset)
	return out.Bytes()
}

// exampleSheet names the preset whose data sheet the starter shows.
const exampleSheet = "roadster"

func starterSheet(out *bytes.Buffer, kit *model.Kit) {
	fmt.Fprint(out, "\n# A real car's data sheet, here a roadster's. To use it, remove the first # of each line and type in your\n"+
		"# car's figures. It sets most constants of the vehicle, and those that you give below go over it.\n#sheet:\n")
	for _, table := range kit.Tables {
		if i := slices.Index(table.PresetNames(), exampleSheet); i >= 0 {
			for j, field := range kit.Sheet.Fields {
				fmt.Fprintf(out, "#  # %s\n#  %s: %s\n", docWithRule(field), field.Name, model.YAML.Format(field, table.Presets[i].Sheet.Items[j]))
			}
		}
	}
}

func starterTable(out *bytes.Buffer, table *model.Record) {
	fmt.Fprintf(out, "\n# %s\n%s:\n", table.Doc, table.Section)
	if table.Presets != nil {
		fmt.Fprintf(out, "  # Start from one of: %s.\n  #preset: %s\n", strings.Join(table.PresetNames(), ", "), table.Presets[0].Name)
	}
	group := ""
	for _, field := range table.Fields {
		if !field.InYAML() {
			continue
		}
		if field.Group != group {
			group = field.Group
			fmt.Fprintf(out, "\n  # ---- %s\n", group)
		}
		fmt.Fprintf(out, "  # %s\n  #%s: %s\n", docWithRule(field), field.Name, model.YAML.Format(field, field.Value))
	}
}
