package gen

import (
	"fmt"
	"io/fs"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/emitdoc"
	"github.com/joltgen/joltgen/gen/internal/emitgo"
	"github.com/joltgen/joltgen/gen/internal/jslink"
	"github.com/joltgen/joltgen/gen/internal/model"
	"github.com/joltgen/joltgen/templates"
)

// ProjectFiles renders the generated files of joltgen's own checkout, other than out/, by their path
// below its root. They come from the built-in spec alone.
func ProjectFiles() (Files, error) {
	kit, err := loadOrFail(nil)
	if err != nil {
		return nil, err
	}
	// With these, package sim builds and is tested where people edit it.
	generated, err := emitgo.SimFiles(kit, Marker)
	if err != nil {
		return nil, err
	}
	signatures, err := jsSignatures(kit)
	files := referencePages(kit, signatures)
	files["testdata/sheets/presets.json"] = presetSheets(kit)
	for name, text := range generated {
		files["templates/sim/"+name] = text
	}
	return files, err
}

// presetSheets gives the data sheets of spec/presets.yaml to the kits' tests, which read no YAML.
func presetSheets(kit *model.Kit) []byte {
	var lines []string
	for _, table := range kit.Tables {
		for _, preset := range table.Presets {
			if preset.IsSheetOnly {
				lines = append(lines, fmt.Sprintf("  %q: %s", preset.Name, kit.FormatSheet(preset.Sheet)))
			}
		}
	}
	return fmt.Appendf(nil, "{\"about\": %q, \"sheets\": {\n%s\n}}\n", Marker, strings.Join(lines, ",\n"))
}

func referencePages(kit *model.Kit, signatures map[string]string) Files {
	files := Files{}
	for name, text := range emitdoc.Pages(kit, signatures, Marker) {
		files["docs/reference/"+name] = text
	}
	return files
}

// jsSignatures spells each export of the JS kit by its name, and each member by "export.member".
func jsSignatures(kit *model.Kit) (map[string]string, error) {
	sources, err := fs.Sub(templates.FS, "js")
	if err != nil {
		return nil, err
	}
	sim, err := loadSim(kit)
	if err != nil {
		return nil, err
	}
	modules, err := virtualModules(kit, sim)
	if err != nil {
		return nil, err
	}
	linker := jslink.Linker{Sources: sources, Virtual: modules, Outputs: jsOutputs, UsualResult: kit.JSResult}
	signatures := map[string]string{}
	for _, part := range kit.API {
		folder := strings.TrimSuffix(strings.TrimPrefix(part.File, "jolt-"), ".js")
		for _, function := range part.Functions {
			name := function.JSName
			// A constant stands with its name alone.
			if signatures[name] = name; name == strings.ToUpper(name) {
				continue
			}
			own, members, err := linker.Signatures(folder, name)
			if err != nil {
				return nil, err
			}
			signatures[name] = own.String()
			for _, member := range members {
				signatures[name+"."+member.Name] = "." + member.String()
				if member.Name == "constructor" {
					signatures[name] = "new " + name + strings.TrimPrefix(member.String(), member.Name)
				}
			}
		}
	}
	return signatures, nil
}
