package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/joltgen/joltgen/gen"
	"github.com/joltgen/joltgen/internal/outdir"
	"github.com/joltgen/joltgen/internal/project"
)

// noRules is the value of -rules that takes multiplayer out of a kit.
const noRules = "none"

// rulesFiles lists the sources of the package in dir.
func rulesFiles(dir string) []string {
	entries, _ := os.ReadDir(dir)
	var names []string
	for _, entry := range entries {
		name := entry.Name()
		isIgnored := name[0] == '.' || name[0] == '_' || strings.HasSuffix(name, "_test.go") || name == gen.RulesGlue
		if strings.HasSuffix(name, ".go") && !isIgnored && !entry.IsDir() {
			names = append(names, filepath.Join(dir, name))
		}
	}
	return names
}

// checkRulesKept refuses to take a game's multiplayer away only because -rules was forgotten.
func (o *output) checkRulesKept(plan *outdir.Plan) error {
	isMultiplayer := func(c outdir.Change) bool {
		return c.Kind == outdir.Remove && slices.Contains([]string{"jolt-net.js", "netplay.go"}, filepath.Base(c.Path))
	}
	if o.rules == "" && slices.ContainsFunc(plan.Changes, isMultiplayer) {
		return fmt.Errorf("%s was generated with rules; give the same -rules and -spec again, or -rules %s to remove multiplayer", o.dir, noRules)
	}
	return nil
}

// addRules reads the package that -rules names. joltgen's own out/ has the starter's, so that it builds where it is edited.
func (o *output) addRules(options *gen.Options, kit project.Kit) error {
	dir := o.rules
	if starter := filepath.Join(o.dir, "..", "templates", "starter"); dir == "" && kit.IsOwnOutput() && rulesFiles(filepath.Join(starter, starterRules)) != nil {
		dir = filepath.Join(starter, starterRules)
		overlays, err := overlayFiles{filepath.Join(starter, starterOverlay)}.read()
		if err != nil {
			return err
		}
		options.Overlays = append(overlays, options.Overlays...)
	}
	if dir == "" || dir == noRules {
		return nil
	}
	options.Rules = gen.Rules{Dir: dir, Files: map[string][]byte{}}
	for _, name := range rulesFiles(dir) {
		text, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		options.Rules.Files[filepath.Base(name)] = text
	}
	if len(options.Rules.Files) == 0 {
		return fmt.Errorf("-rules %s is not a folder with Go files; joltgen new writes an example", dir)
	}
	return nil
}
