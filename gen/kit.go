package gen

import (
	"bytes"
	"cmp"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/joltgen/joltgen/gen/internal/emitgo"
	"github.com/joltgen/joltgen/gen/internal/emitjs"
	"github.com/joltgen/joltgen/gen/internal/jslink"
	"github.com/joltgen/joltgen/gen/internal/model"
	"github.com/joltgen/joltgen/gen/internal/yamlnode"
	"github.com/joltgen/joltgen/spec"
	"github.com/joltgen/joltgen/templates"
)

// jsOutputs maps each entry folder in templates/js to its file.
var jsOutputs = map[string]string{"world": "jolt-world.js", "vehicle": "jolt-vehicle.js", "towing": "jolt-towing.js"}

// kitFiles renders the driving kits, from the spec and the simulation.
func kitFiles(kit *model.Kit, options Options, errs *yamlnode.Errors) (Files, error) {
	files := Files{}
	sim, err := loadSim(kit)
	if err != nil {
		return nil, err
	}
	addNet := startNet(kit, sim, options)
	inGo := Files{}
	var goErr error
	var running sync.WaitGroup
	if options.Go {
		running.Go(func() { goErr = addGo(inGo, kit, sim, options) })
	}
	if options.JS {
		err = addJS(files, kit, sim, errs)
	}
	running.Wait()
	if err := cmp.Or(goErr, err); err != nil {
		return nil, err
	}
	maps.Copy(files, inGo)
	return files, addNet(files)
}

func loadKit(overlays []Overlay, errs *yamlnode.Errors) *model.Kit {
	converted := make([]model.Overlay, len(overlays))
	for i, overlay := range overlays {
		converted[i] = model.Overlay(overlay)
	}
	return model.Load(spec.FS, converted, errs)
}

func addGo(files Files, kit *model.Kit, sim simSources, options Options) error {
	taken, err := handWrittenGoNames()
	if err != nil {
		return err
	}
	kit.NameSurfaces(taken)
	rendered, err := emitgo.ShellFiles(kit, emitgo.Options{Marker: Marker, ImportPath: options.ImportPath})
	if err != nil {
		return err
	}
	maps.Copy(rendered, sim.inDriving())
	for name, text := range rendered {
		files["go/driving/"+name] = text
	}
	return nil
}

// handWrittenGoNames lists what the templates declare in package driving, where it could clash with a surface's constant.
func handWrittenGoNames() ([]string, error) {
	names, err := fs.Glob(templates.FS, "go/driving/*.go")
	if err != nil {
		return nil, err
	}
	var taken []string
	for _, name := range names {
		text, err := fs.ReadFile(templates.FS, name)
		if err != nil {
			return nil, err
		}
		if !bytes.Contains(text, []byte("Surface")) {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), "templates/"+name, text, 0)
		if err != nil {
			return nil, err
		}
		taken = slices.AppendSeq(taken, maps.Keys(file.Scope.Objects)) //nolint:staticcheck // The file's own scope is all that is needed.
	}
	return taken, nil
}

func addJS(files Files, kit *model.Kit, sim simSources, errs *yamlnode.Errors) error {
	linked, err := linkJS(kit, sim)
	if err != nil {
		return err
	}
	for name, file := range linked {
		files["js/"+name] = []byte("// " + Marker + "\n\n" + file.Text)
		files["js/"+strings.TrimSuffix(name, ".js")+".d.ts"] = []byte("// " + Marker + "\n\n" + file.Declarations)
	}
	for _, part := range kit.API {
		if file := linked[part.File]; file == nil {
			errs.Addf(part.Pos, "there is no file %q in the JS kit", part.File)
		} else {
			part.CheckJS(file.Exports, errs)
		}
	}
	return nil
}

// JSModules returns the generated modules that templates/js imports, by specifier.
func JSModules() (map[string]string, error) {
	var errs yamlnode.Errors
	kit := loadKit(nil, &errs)
	if kit == nil {
		return nil, errs.Err()
	}
	sim, err := loadSim(kit)
	if err != nil {
		return nil, err
	}
	return virtualModules(kit, sim)
}

// virtualModules holds what the JS templates import from "#...", by specifier.
func virtualModules(kit *model.Kit, sim simSources) (map[string]string, error) {
	modules := emitjs.Modules(kit)
	var err error
	modules["#sim"], err = sim.inJS(kit)
	return modules, err
}

// linkJS returns the three files, by name.
func linkJS(kit *model.Kit, sim simSources) (map[string]*jslink.File, error) {
	sources, err := fs.Sub(templates.FS, "js")
	if err != nil {
		return nil, err
	}
	modules, err := virtualModules(kit, sim)
	if err != nil {
		return nil, err
	}
	linker := jslink.Linker{Sources: sources, Virtual: modules, Outputs: jsOutputs, UsualResult: kit.JSResult}
	linked := map[string]*jslink.File{}
	for _, folder := range slices.Sorted(maps.Keys(jsOutputs)) {
		if linked[jsOutputs[folder]], err = linker.Link(folder); err != nil {
			return nil, err
		}
		if linked[jsOutputs[folder]].Declarations, err = linker.Declare(folder); err != nil {
			return nil, err
		}
	}
	return linked, nil
}
