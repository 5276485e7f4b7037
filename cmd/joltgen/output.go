package main

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/joltgen/joltgen/gen"
	"github.com/joltgen/joltgen/internal/outdir"
	"github.com/joltgen/joltgen/internal/project"
)

// output is what the flags shared by generate and check ask for.
type output struct {
	overlays     *overlayFiles
	dir, targets string
}

func defineOutputFlags(flags *flag.FlagSet) *output {
	o := &output{overlays: defineSpecFlag(flags)}
	flags.StringVar(&o.dir, "out", "out", "keep the kits in `DIR`/go and DIR/js")
	flags.StringVar(&o.targets, "target", "go,js", "the kits to generate, as a `LIST` with commas")
	return o
}

// options reads the flags, but not yet the overlays. The Kit is zero without the Go target.
func (o *output) options() (options gen.Options, kit project.Kit, err error) {
	for target := range strings.SplitSeq(o.targets, ",") {
		switch strings.TrimSpace(target) {
		case "go":
			options.Go = true
		case "js":
			options.JS = true
		default:
			return options, kit, usageError(fmt.Sprintf("unknown target %q: want go, js or go,js", target))
		}
	}
	if o.dir == "" {
		return options, kit, usageError(`-out is empty; the current folder is "."`)
	}
	if info, err := os.Stat(o.dir); err == nil && !info.IsDir() {
		return options, kit, fmt.Errorf("-out %s is a file, not a folder", o.dir)
	} else if errors.Is(err, syscall.ENOTDIR) {
		return options, kit, fmt.Errorf("-out %s is below a file, not a folder", o.dir)
	}
	if options.Go {
		kit, err = project.Locate(o.dir)
		options.ImportPath, options.JoltDir = kit.ImportPath, kit.JoltDir
	}
	return options, kit, err
}

// plan renders everything and compares it with the disk.
func (o *output) plan() ([]outdir.Change, project.Kit, error) {
	options, kit, err := o.options()
	if err != nil {
		return nil, kit, err
	}
	if options.Overlays, err = o.overlays.read(); err != nil {
		return nil, kit, err
	}
	files, err := gen.Generate(options)
	if err != nil {
		return nil, kit, err
	}
	if kit.Standalone {
		files["go.mod"] = []byte(project.StandaloneGoMod)
	}
	changes, err := outdir.Plan(o.dir, files, scopes(options))
	if err != nil || !options.JS || !kit.IsOwnOutput() {
		return changes, kit, err
	}
	own, err := planProjectFiles(filepath.Join(o.dir, ".."))
	return append(changes, own...), kit, err
}

// planProjectFiles covers what is generated in joltgen's own checkout beside out/.
func planProjectFiles(root string) ([]outdir.Change, error) {
	files, err := gen.ProjectFiles()
	if err != nil {
		return nil, err
	}
	folders := map[string]bool{}
	for name := range files {
		folders[path.Dir(name)] = true
	}
	return outdir.Plan(root, files, slices.Sorted(maps.Keys(folders)))
}

// scopes lists where leftovers are looked for, so that one target never removes another's files.
func scopes(options gen.Options) []string {
	var scopes []string
	if options.Go {
		scopes = append(scopes, "go", "go.mod")
	}
	if options.JS {
		scopes = append(scopes, "js")
	}
	return scopes
}

// tally counts changes as in "2 new, 1 removed", given a word for each outdir.Kind.
func tally(changes []outdir.Change, created, updated, removed string) string {
	var counts [3]int
	for _, change := range changes {
		counts[change.Kind]++
	}
	var parts []string
	for kind, word := range [...]string{outdir.Create: created, outdir.Update: updated, outdir.Remove: removed} {
		if counts[kind] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[kind], word))
		}
	}
	return strings.Join(parts, ", ")
}
