package gen

import (
	"bytes"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/emitgo"
	"github.com/joltgen/joltgen/gen/internal/emitjs"
	"github.com/joltgen/joltgen/gen/internal/jslink"
	"github.com/joltgen/joltgen/gen/internal/model"
	"github.com/joltgen/joltgen/gen/internal/portable"
	"github.com/joltgen/joltgen/templates"
)

// standaloneFile holds what package sim needs to build alone. Each kit has its own version of it.
const standaloneFile = "standalone.go"

// simSources is package sim for this spec, by file name: the hand-written files and the generated ones.
type simSources map[string][]byte

func loadSim(kit *model.Kit) (simSources, error) {
	sources, err := emitgo.SimFiles(kit, Marker)
	if err != nil {
		return nil, err
	}
	names, err := fs.Glob(templates.FS, "sim/*.go")
	if err != nil {
		return nil, err
	}
	// Package sheet stands apart only so that the generator can import it.
	sheet, err := fs.Glob(templates.FS, "sheet/*.go")
	if err != nil {
		return nil, err
	}
	for _, name := range append(names, sheet...) {
		if strings.HasSuffix(name, "_gen.go") || strings.HasSuffix(name, "_test.go") || name == "sheet/"+standaloneFile {
			continue
		}
		text, err := fs.ReadFile(templates.FS, name)
		if err != nil {
			return nil, err
		}
		sources[path.Base(name)] = bytes.Replace(text, []byte("package sheet\n"), []byte("package sim\n"), 1)
	}
	return sources, nil
}

// inDriving returns the simulation as files of package driving, which users import.
func (s simSources) inDriving() map[string][]byte {
	files := map[string][]byte{}
	for name, text := range s {
		text = bytes.Replace(text, []byte("package sim\n"), []byte("package driving\n"), 1)
		if strings.HasSuffix(name, "_gen.go") {
			files[name] = text
		} else if name != standaloneFile {
			files["sim_"+name] = append([]byte("// "+Marker+"\n\n"), text...)
		}
	}
	return files
}

func sourcePath(name string) string {
	if _, err := fs.Stat(templates.FS, "sheet/"+name); err == nil && name != standaloneFile {
		return "templates/sheet/" + name
	}
	return "templates/sim/" + name
}

// inJS returns the simulation as one JS module.
func (s simSources) inJS(kit *model.Kit) (string, error) {
	var sources []portable.Source
	for _, name := range slices.Sorted(maps.Keys(s)) {
		sources = append(sources, portable.Source{Name: sourcePath(name), Text: s[name]})
	}
	members, err := membersUsedByHand()
	if err != nil {
		return "", err
	}
	bodies, imports := emitjs.VisitTables(kit)
	return portable.Translate(sources, portable.Options{
		NativeModule:   "/native/index.js",
		TypeNames:      emitjs.SimTypeNames(kit),
		IsCalledByHand: func(name string) bool { return members[name] },
		Bodies:         bodies,
		Imports:        imports,
	})
}

// membersUsedByHand holds the name of each property that the JS templates use.
func membersUsedByHand() (map[string]bool, error) {
	members := map[string]bool{}
	return members, fs.WalkDir(templates.FS, "js", func(name string, entry fs.DirEntry, err error) error {
		if name == "js/net" {
			return fs.SkipDir // It uses only the public API.
		}
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(templates.FS, name)
		jslink.AddMembersUsed(members, text)
		return err
	})
}
