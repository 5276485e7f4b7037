// Package jsdeps finds or installs the npm packages that a page on the JS kit needs.
package jsdeps

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/joltgen/joltgen/internal/scratch"
)

// packages lists the versions to install. Unless isExact, a later one of the same major version is also used.
var packages = []struct {
	name, version string
	isExact       bool
}{
	{"three", "0.187.0", false},
	// A later one has another Jolt inside, and would drive unlike the Go kit.
	{"jolt-physics", "1.0.0", true},
}

// Find returns a node_modules folder with three and jolt-physics: the nearest at or above dir,
// or else one in the user's cache, which npm fills on first use. It never changes a project.
func Find(ctx context.Context, dir string, log io.Writer) (string, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	for previous := ""; dir != previous; previous, dir = dir, filepath.Dir(dir) {
		if isComplete(dir) {
			return modulesIn(dir), nil
		}
	}
	cache, err := os.UserCacheDir()
	if err == nil {
		dir = filepath.Join(cache, "joltgen", strings.Join(wanted(), "+"))
		if !isComplete(dir) {
			err = install(ctx, dir, log)
		}
	}
	if err != nil {
		return "", fmt.Errorf("cannot install three and jolt-physics: %w\nWith Node.js installed, run this here and try again:\n  npm install --save-exact %s",
			err, strings.Join(wanted(), " "))
	}
	return modulesIn(dir), nil
}

func modulesIn(dir string) string { return filepath.Join(dir, "node_modules") }

func wanted() []string {
	var names []string
	for _, p := range packages {
		names = append(names, p.name+"@"+p.version)
	}
	return names
}

func isComplete(dir string) bool {
	for _, p := range packages {
		var manifest struct{ Version string }
		text, err := os.ReadFile(filepath.Join(modulesIn(dir), p.name, "package.json"))
		if err != nil || json.Unmarshal(text, &manifest) != nil {
			return false
		}
		have, want := "v"+manifest.Version, "v"+p.version
		if semver.Major(have) != semver.Major(want) || semver.Compare(have, want) < 0 || p.isExact && have != want {
			return false
		}
	}
	return true
}

// install works in a folder beside dir, so that an interrupted run leaves no half of a package.
func install(ctx context.Context, dir string, log io.Writer) error {
	npm, err := exec.LookPath("npm")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(dir), 0o777); err != nil {
		return err
	}
	staging, err := scratch.Folder(filepath.Dir(dir))
	if err != nil {
		return err
	}
	defer os.RemoveAll(staging)

	fmt.Fprintf(log, "installing %s into %s\n", strings.Join(wanted(), " and "), dir)
	args := []string{"install", "--prefix", staging, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"}
	cmd := exec.CommandContext(ctx, npm, append(args, wanted()...)...)
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("npm: %w\n%s", err, strings.TrimSpace(string(output)))
	}
	if !isComplete(staging) {
		return fmt.Errorf("%s succeeded, but did not install them", npm)
	}
	if isComplete(dir) {
		return nil // Another run finished first, and may be reading it.
	}
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	return os.Rename(staging, dir)
}

// Manifest is the package.json of a project that needs only these packages.
func Manifest() string {
	versions := map[string]string{}
	for _, p := range packages {
		versions[p.name] = p.version
	}
	text, _ := json.MarshalIndent(map[string]any{"private": true, "type": "module", "dependencies": versions}, "", "  ")
	return string(text) + "\n"
}
