// Package report drives a tuning through the standard manoeuvres, and shows it beside the defaults.
//
// It drives the JS kit under Node, which gives the Go kit's results and needs no compiler.
package report

import (
	"bytes"
	"cmp"
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/joltgen/joltgen/gen"
	"github.com/joltgen/joltgen/internal/bundle"
	"github.com/joltgen/joltgen/internal/jsdeps"
)

//go:embed measure
var measureFiles embed.FS

// outcome is what the manoeuvres measured. A figure that was not reached is absent.
type outcome struct {
	Figures map[string]float64
	Curves  map[string][][2]float64
	// Estimates holds what a real car's data sheet promises for some of the figures.
	Estimates map[string]float64
}

// Report holds the results of a tuning and of the defaults.
type Report struct {
	overlayNames []string
	surfaces     []string
	changed      []constant
	// newSurfaces holds those that the defaults lack.
	newSurfaces     map[string]bool
	tuned, defaults outcome
}

// Run measures the overlays' tuning and the defaults. It writes its progress to log.
func Run(ctx context.Context, overlays []gen.Overlay, log io.Writer) (*Report, error) {
	tuning, err := gen.Describe(overlays)
	if err != nil {
		return nil, err
	}
	if _, err := exec.LookPath("node"); err != nil {
		return nil, errors.New("the report drives the JS kit, which needs Node.js 20 or later on PATH")
	}
	nodeModules, err := jsdeps.Find(ctx, ".", log)
	if err != nil {
		return nil, err
	}
	defaults, err := gen.Describe(nil)
	if err != nil {
		return nil, err
	}
	r := &Report{changed: changedConstants(tuning, defaults), newSurfaces: map[string]bool{}}
	for _, overlay := range overlays {
		r.overlayNames = append(r.overlayNames, filepath.Base(overlay.Name))
	}
	for _, surface := range tuning.Surfaces {
		r.surfaces = append(r.surfaces, surface.Name)
		r.newSurfaces[surface.Name] = !slices.ContainsFunc(defaults.Surfaces, func(s gen.Surface) bool { return s.Name == surface.Name })
	}
	if len(overlays) == 0 {
		r.tuned, err = measure(ctx, nil, nodeModules, log)
		r.defaults = r.tuned
		return r, err
	}
	defaultsDone := make(chan error)
	go func() {
		var err error
		r.defaults, err = measure(ctx, nil, nodeModules, io.Discard)
		defaultsDone <- err
	}()
	r.tuned, err = measure(ctx, overlays, nodeModules, log)
	return r, cmp.Or(err, <-defaultsDone)
}

func measure(ctx context.Context, overlays []gen.Overlay, nodeModules string, log io.Writer) (outcome, error) {
	files, err := fs.Sub(measureFiles, "measure")
	if err != nil {
		return outcome{}, err
	}
	site, err := bundle.Build(bundle.Page{Files: files, Entries: []string{"main.js"}, Overlays: overlays, NodeModules: nodeModules})
	if err != nil {
		return outcome{}, err
	}
	dir, err := os.MkdirTemp("", "joltgen-report")
	if err != nil {
		return outcome{}, err
	}
	defer os.RemoveAll(dir)
	script := filepath.Join(dir, "measure.mjs")
	if err := os.WriteFile(script, site["main.js"], 0o600); err != nil {
		return outcome{}, err
	}
	builtIn, err := gen.Describe(nil)
	if err != nil {
		return outcome{}, err
	}
	// The kit does not export this figure, which an estimate needs.
	return runScript(ctx, log, script, fmt.Sprint(builtIn.Constants["leanGripShare"]))
}

func runScript(ctx context.Context, log io.Writer, args ...string) (outcome, error) {
	var stderr bytes.Buffer
	node := exec.CommandContext(ctx, "node", args...)
	node.Stderr = &stderr
	stdout, err := node.StdoutPipe()
	if err == nil {
		err = node.Start()
	}
	if err != nil {
		return outcome{}, err
	}
	var message struct {
		Name        string
		Done, Total int
		Outcome     *outcome
	}
	for decoder := json.NewDecoder(stdout); decoder.Decode(&message) == nil && message.Outcome == nil; {
		fmt.Fprintf(log, "[%d/%d] %s\n", message.Done+1, message.Total, printable(message.Name))
	}
	_, _ = io.Copy(io.Discard, stdout)
	if err := node.Wait(); err != nil || message.Outcome == nil {
		// Node prints the failing line first, and that may be all of the bundled wasm.
		tail := stderr.Bytes()[max(stderr.Len()-1000, 0):]
		return outcome{}, errors.Join(fmt.Errorf("the manoeuvre %q failed: %s", message.Name, bytes.TrimSpace(tail)), err)
	}
	return *message.Outcome, nil
}
