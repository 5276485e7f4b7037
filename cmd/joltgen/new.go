package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/joltgen/joltgen/gen"
	"github.com/joltgen/joltgen/internal/jsdeps"
	"github.com/joltgen/joltgen/templates"
)

const (
	starterRules   = "rules"
	starterOverlay = "race.yaml"
	// starterPage is what the server embeds.
	starterPage = "web out/js/*.js node_modules/*/LICENSE node_modules/three/build/three.[cm]*.js node_modules/three/examples/jsm " +
		"node_modules/jolt-physics/dist/jolt-physics.wasm-compat.js"
)

var newCommand = command{
	name:    "new",
	operand: "DIR",
	needs:   "the folder of the new project",
	summary: "start a multiplayer race: a server, a page, rules and a test",
	details: `Writes a Go module to DIR, which must be missing or empty, and generates both kits in it. Then it
installs Jolt as setup does, and three and jolt-physics with npm. "go run ." in DIR starts the race.`,
	define: func(flags *flag.FlagSet) action {
		install := flags.Bool("install", true, "install Jolt and the npm packages; -install=false only writes the project")
		return func(ctx context.Context, call invocation) error { return newProject(ctx, *install, call) }
	},
}

// A test keeps these equal to joltgen's own go.sum.
const starterGoSum = `github.com/coder/websocket v1.8.15 h1:6B2JPeOGlpff2Uz6vOEH1Vzpi0iUz20A+lPVhPHtNUA=
github.com/coder/websocket v1.8.15/go.mod h1:NX3SzP+inril6yawo5CQXx8+fk145lPDC6pumgx0mVg=
`

// starterModule is the module's name, whatever the folder's: one such as "time" would hide a package of Go's.
const starterModule = "race"

func starterFiles() (map[string]string, error) {
	const ignored = ".jolt\nnode_modules\ndist\n"
	files := map[string]string{
		"go.mod":        "module " + starterModule + "\n\ngo 1.25.0\n\nignore ./node_modules\n\nrequire " + regexp.MustCompile(`^\S+ \S+`).FindString(starterGoSum) + "\n",
		"go.sum":        starterGoSum,
		"package.json":  jsdeps.Manifest(),
		".gitignore":    ignored,
		".dockerignore": ignored,
	}
	// The starter builds where it is edited, so it names joltgen's own paths.
	rename := strings.NewReplacer(
		"github.com/joltgen/joltgen/out/", starterModule+"/out/",
		"github.com/joltgen/joltgen/templates/starter/", starterModule+"/",
		"../../out/", "out/",
		"\nvar embedded ", "\n//\n//go:generate joltgen -rules "+starterRules+" -spec "+starterOverlay+"\n//go:embed "+starterPage+"\nvar embedded ")
	return files, fs.WalkDir(templates.FS, "starter", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || path.Base(name) == gen.RulesGlue {
			return err
		}
		text, err := fs.ReadFile(templates.FS, name)
		files[strings.TrimPrefix(name, "starter/")] = rename.Replace(string(text))
		return err
	})
}

func newProject(ctx context.Context, install bool, call invocation) error {
	dir := call.operand()
	if entries, err := os.ReadDir(dir); dir == "" || len(entries) > 0 || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%q is not an empty folder; name a new one", dir)
	}
	if err := writeStarter(dir); err != nil {
		return err
	}
	fmt.Fprintln(call.stdout, "wrote", dir)
	const steps = "joltgen setup && npm install && "
	start := func(before string) string { return fmt.Sprintf("cd %s && %sgo run .", shellWord(dir), before) }
	if !install {
		fmt.Fprintf(call.stdout, "To start the race:\n  %s\n", start(steps))
		return nil
	}
	npm := exec.CommandContext(ctx, "npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")
	npm.Dir, npm.Stdout, npm.Stderr = dir, call.stdout, call.stderr
	if err := errors.Join(setup(ctx, call), npm.Run()); err != nil {
		return fmt.Errorf("%w\nThe project is written. Mend that, and then run:\n  %s", err, start(steps))
	}
	fmt.Fprintf(call.stdout, "To start the race (the first build compiles C++, and takes a while):\n  %s\n", start(""))
	return nil
}

func writeStarter(dir string) error {
	files, err := starterFiles()
	if err != nil {
		return err
	}
	for name, text := range files {
		name = filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(text), 0o666)); err != nil {
			return err
		}
	}
	overlays := overlayFiles{filepath.Join(dir, starterOverlay)}
	out := &output{overlays: &overlays, dir: filepath.Join(dir, "out"), targets: "go,js", rules: filepath.Join(dir, starterRules)}
	return generate(out, invocation{stdout: io.Discard})
}
