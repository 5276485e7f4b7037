package gen

import (
	"io/fs"

	"github.com/joltgen/joltgen/gen/internal/emitjs"
	"github.com/joltgen/joltgen/gen/internal/jslink"
	"github.com/joltgen/joltgen/gen/internal/model"
	"github.com/joltgen/joltgen/gen/internal/yamlnode"
	"github.com/joltgen/joltgen/spec"
	"github.com/joltgen/joltgen/templates"
)

// jsOutputs maps each entry folder in templates/js to its file.
var jsOutputs = map[string]string{"world": "jolt-world.js", "vehicle": "jolt-vehicle.js", "towing": "jolt-towing.js"}

// kitFiles renders what the tuning tables, surfaces, presets and kit.yaml describe.
func kitFiles(options Options, errs *yamlnode.Errors) (Files, error) {
	kit := loadKit(options.Overlays, errs)
	files := Files{}
	if kit == nil {
		return files, nil
	}
	if options.JS {
		if err := addJS(files, kit); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func loadKit(overlays []Overlay, errs *yamlnode.Errors) *model.Kit {
	converted := make([]model.Overlay, len(overlays))
	for i, overlay := range overlays {
		converted[i] = model.Overlay(overlay)
	}
	return model.Load(spec.FS, converted, errs)
}

func addJS(files Files, kit *model.Kit) error {
	sources, err := fs.Sub(templates.FS, "js")
	if err != nil {
		return err
	}
	linker := jslink.Linker{Sources: sources, Virtual: emitjs.Modules(kit), Outputs: jsOutputs}
	for _, folder := range []string{"world", "vehicle", "towing"} {
		if _, err := fs.Stat(sources, folder+"/index.js"); err != nil {
			continue
		}
		text, err := linker.Link(folder)
		if err != nil {
			return err
		}
		files["js/"+jsOutputs[folder]] = []byte("// " + Marker + "\n\n" + text)
	}
	return nil
}
