package gen

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/emitjs"
	"github.com/joltgen/joltgen/gen/internal/emitrules"
	"github.com/joltgen/joltgen/gen/internal/jslink"
	"github.com/joltgen/joltgen/gen/internal/model"
	"github.com/joltgen/joltgen/gen/internal/portable"
	"github.com/joltgen/joltgen/templates"
)

// Rules is a game's package in portable Go.
type Rules struct {
	// Dir is its folder, as error messages should name it.
	Dir string
	// Files holds its sources by file name, without tests and RulesGlue.
	Files map[string][]byte
}

// RulesGlue is the one file of [Generate] that belongs in the rules' folder, and not in the output folder.
const RulesGlue = emitrules.GlueFile

// netTypeNames keeps the portable types apart from the classes that jolt-net.js exports.
var netTypeNames = map[string]string{
	"Match": "MatchCore", "Recorder": "RecorderCore", "Playback": "PlaybackCore", "Client": "ClientCore",
	"Controls": "CarControls", "Event": "MatchEvent", "Script": "ValuesScript", "Mesh": "MeshData",
}

// startNet renders multiplayer while the driving kits are rendered. The function that it returns waits, and adds it.
func startNet(kit *model.Kit, sim simSources, options Options) func(Files) error {
	if len(options.Rules.Files) == 0 {
		return func(Files) error { return nil }
	}
	id, constants := specID(kit, sim), kit.Rules
	var rendered Files
	done := make(chan error, 1)
	go func() {
		var err error
		rendered, err = netFiles(id, constants, options)
		done <- err
	}()
	return func(files Files) error {
		err := <-done
		maps.Copy(files, rendered)
		return err
	}
}

// specID changes with all that shapes the drive. The JS tables stand in for both kits' presets.
func specID(kit *model.Kit, sim simSources) uint32 {
	sum, tables := crc32.NewIEEE(), emitjs.Modules(kit)
	for _, name := range slices.Sorted(maps.Keys(sim)) {
		sum.Write(sim[name])
	}
	for _, name := range slices.Sorted(maps.Keys(tables)) {
		sum.Write([]byte(tables[name]))
	}
	return sum.Sum32()
}

func netFiles(id uint32, constants []model.RuleConstant, options Options) (Files, error) {
	sources, err := loadNet(id)
	if err != nil {
		return nil, err
	}
	game := emitrules.Package{Dir: options.Rules.Dir, Files: options.Rules.Files, Constants: constants, API: rulesAPI(sources), Marker: Marker}
	if options.Go {
		game.NetplayPath = options.ImportPath + "/go/netplay"
	}
	// Go alone needs no rules.js, but inexact rules are refused all the same.
	rendered, err := emitrules.Render(game)
	if err != nil {
		return nil, err
	}
	files := Files{RulesGlue: rendered.Glue}
	if options.Go {
		for name, text := range sources {
			files["go/netplay/net_"+name] = append([]byte("// "+Marker+"\n\n"), text...)
		}
	}
	if options.JS {
		files["js/rules.js"], files["js/rules.d.ts"] = rendered.JS, rendered.Declarations
		err = addNetJS(files, sources)
	}
	return files, err
}

// rulesAPI joins the files that rules may use. Only the first has an import.
func rulesAPI(sources map[string][]byte) []byte {
	clause := []byte("package netplay\n")
	return slices.Concat(sources["rules.go"], bytes.TrimPrefix(sources["rules_world.go"], clause), bytes.TrimPrefix(sources["rules_host.go"], clause))
}

// loadNet returns package netplay's portable half, by file name.
func loadNet(id uint32) (map[string][]byte, error) {
	names, err := fs.Glob(templates.FS, "net/*.go")
	if err != nil {
		return nil, err
	}
	sources := map[string][]byte{}
	for _, name := range names {
		if path.Base(name) == standaloneFile || strings.HasSuffix(name, "_test.go") {
			continue
		}
		if sources[path.Base(name)], err = fs.ReadFile(templates.FS, name); err != nil {
			return nil, err
		}
		id = crc32.Update(id, crc32.IEEETable, sources[path.Base(name)])
	}
	sources["spec.go"] = fmt.Appendf(nil, "package netplay\n\n// specID is a checksum of the kit and its tuning.\nconst specID = %d\n", int32(id))
	return sources, nil
}

func addNetJS(files Files, sources map[string][]byte) error {
	var translated []portable.Source
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		translated = append(translated, portable.Source{Name: "templates/net/" + name, Text: sources[name]})
	}
	module, err := portable.Translate(translated, portable.Options{NativeModule: "/net/native.js", TypeNames: netTypeNames})
	if err != nil {
		return err
	}
	scripts, err := fs.Sub(templates.FS, "js")
	if err != nil {
		return err
	}
	linker := jslink.Linker{Sources: scripts, Virtual: map[string]string{"#net": module}, Outputs: map[string]string{"net": "jolt-net.js"}}
	file, err := linker.Link("net")
	if err != nil {
		return err
	}
	declarations, err := linker.Declare("net")
	files["js/jolt-net.js"] = []byte("// " + Marker + "\n\n" + file.Text)
	files["js/jolt-net.d.ts"] = []byte("// " + Marker + "\n\n" + declarations)
	return err
}
