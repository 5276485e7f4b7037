package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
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
	rules        string
}

func defineOutputFlags(flags *flag.FlagSet) *output {
	o := &output{overlays: defineSpecFlag(flags)}
	flags.StringVar(&o.dir, "out", "out", "keep the kits in `DIR`/go and DIR/js")
	flags.StringVar(&o.targets, "target", "go,js", "the kits to generate, as a `LIST` with commas")
	flags.StringVar(&o.rules, "rules", "", "add multiplayer, with the portable Go package in `DIR` as the game's rules; \"none\" removes it")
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
	if err := checkOutFolder(o.dir); err != nil {
		return options, kit, err
	}
	if options.Go {
		kit, err = project.Locate(o.dir)
		options.ImportPath, options.JoltDir = kit.ImportPath, kit.JoltDir
	}
	return options, kit, err
}

func checkOutFolder(dir string) error {
	if dir == "" {
		return usageError(`-out is empty; the current folder is "."`)
	}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fmt.Errorf("-out %s is a file, not a folder", dir)
	} else if errors.Is(err, syscall.ENOTDIR) {
		return fmt.Errorf("-out %s is below a file, not a folder", dir)
	}
	return nil
}

// plan renders everything and compares it with the disk.
func (o *output) plan() (*outdir.Plan, project.Kit, error) {
	options, kit, err := o.options()
	if err != nil {
		return nil, kit, err
	}
	if options.Overlays, err = o.overlays.read(); err != nil {
		return nil, kit, err
	}
	if err := o.addRules(&options, kit); err != nil {
		return nil, kit, err
	}
	files, err := gen.Generate(options)
	if err != nil {
		return nil, kit, err
	}
	plan := new(outdir.Plan)
	if glue := files[gen.RulesGlue]; glue != nil {
		delete(files, gen.RulesGlue)
		if err := plan.AddFile(filepath.Join(options.Rules.Dir, gen.RulesGlue), glue); err != nil {
			return nil, kit, err
		}
	}
	// Each target's folder has its own record, so that one target never removes another's files.
	err = addFolders(plan, o.dir, files, func(name string) string { return name[:strings.Index(name, "/")] })
	if err == nil {
		err = o.checkRulesKept(plan)
	}
	if kit.GoMod != "" || kit.HasNeedlessGoMod {
		err = errors.Join(err, plan.AddFile(filepath.Join(o.dir, "go.mod"), []byte(kit.GoMod)))
	}
	if err != nil || !options.JS || !kit.IsOwnOutput() {
		return plan, kit, err
	}
	// In joltgen's own checkout, more is generated beside out/.
	if files, err = gen.ProjectFiles(); err != nil {
		return nil, kit, err
	}
	return plan, kit, addFolders(plan, filepath.Join(o.dir, ".."), files, path.Dir)
}

// addFolders splits files among the folders below root that folderOf names, and plans each.
func addFolders(plan *outdir.Plan, root string, files gen.Files, folderOf func(name string) string) (err error) {
	folders := map[string]gen.Files{}
	for name, data := range files {
		folder := folderOf(name)
		if folders[folder] == nil {
			folders[folder] = gen.Files{}
		}
		folders[folder][strings.TrimPrefix(name, folder+"/")] = data
	}
	for _, folder := range slices.Sorted(maps.Keys(folders)) {
		err = errors.Join(err, plan.AddSources(filepath.Join(root, folder), folders[folder]))
	}
	return err
}

// apply makes the changes, and names each file that went or that stayed behind.
func apply(plan *outdir.Plan, stdout io.Writer) error {
	if err := plan.Apply(); err != nil {
		return err
	}
	for _, change := range plan.Changes {
		if change.Kind == outdir.Remove {
			fmt.Fprintln(stdout, "removed", change.Path)
		}
	}
	nameKept(plan, stdout)
	return nil
}

func nameKept(plan *outdir.Plan, stdout io.Writer) {
	for _, name := range plan.Kept {
		fmt.Fprintf(stdout, "kept %s: joltgen no longer writes it, and it seems edited; delete it if you do not need it\n", name)
	}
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
