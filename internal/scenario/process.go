package scenario

import (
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
	"strings"
	"time"

	"github.com/joltgen/joltgen/gen"
	"github.com/joltgen/joltgen/internal/bundle"
	"github.com/joltgen/joltgen/internal/jsdeps"
	"github.com/joltgen/joltgen/internal/scenario/protocol"
	"github.com/joltgen/joltgen/internal/scratch"
)

//go:embed js/*.js protocol/*.go runner/*.go
var runners embed.FS

// patience ends a process that is stuck. The longest plan that loads takes a small part of it.
const patience = 15 * time.Minute

// Process is a kit that plays plans in a process of its own.
type Process struct {
	cmd     *exec.Cmd
	jobs    io.WriteCloser
	answers *json.Decoder
	folder  string
}

// StartJS runs the JS kit that overlays give, under Node.
func StartJS(ctx context.Context, overlays []gen.Overlay, stderr io.Writer) (*Process, error) {
	if _, err := exec.LookPath("node"); err != nil {
		return nil, errors.New("the JS kit needs Node.js 20 or later on PATH")
	}
	modules, err := jsdeps.Find(ctx, ".", stderr)
	if err != nil {
		return nil, err
	}
	files, err := fs.Sub(runners, "js")
	if err != nil {
		return nil, err
	}
	site, err := bundle.Build(bundle.Page{Files: files, Entries: []string{"serve.js"}, Overlays: overlays, NodeModules: modules})
	if err != nil {
		return nil, err
	}
	return start(stderr, func(folder string) (*exec.Cmd, error) {
		script := filepath.Join(folder, "serve.mjs")
		return exec.CommandContext(ctx, "node", script), os.WriteFile(script, site["serve.js"], 0o600)
	})
}

const goMain = `package main

import (
	"log"
	"os"

	"github.com/joltgen/joltgen/internal/scenario/runner"
)

func main() {
	if err := runner.Serve(os.Stdin, os.Stdout); err != nil {
		log.Fatal(err)
	}
}
`

// StartGo compiles the runner against the Go kit in the output folder out, and runs it.
// The go command sees the runner inside the kit through an overlay, so nothing is written there.
func StartGo(ctx context.Context, out, importPath string, stderr io.Writer) (*Process, error) {
	const module, place = `"github.com/joltgen/joltgen`, "/go/internal/scenario"
	imports := strings.NewReplacer(module+"/out", `"`+importPath, module+"/internal/scenario", `"`+importPath+place)
	out, err := filepath.Abs(out)
	if err != nil {
		return nil, err
	}
	return start(stderr, func(folder string) (*exec.Cmd, error) {
		replaced := map[string]string{}
		add := func(name, text string) error {
			file := filepath.Join(folder, strings.ReplaceAll(name, "/", "-"))
			replaced[filepath.Join(out, place, name)] = file
			return os.WriteFile(file, []byte(imports.Replace(text)), 0o600)
		}
		names, err := fs.Glob(runners, "*/*.go")
		for _, name := range names {
			text, readErr := runners.ReadFile(name)
			err = errors.Join(err, readErr, add(name, string(text)))
		}
		err = errors.Join(err, add("main.go", goMain))
		overlay, program := filepath.Join(folder, "overlay.json"), filepath.Join(folder, "runner")
		if err = errors.Join(err, os.WriteFile(overlay, mustMarshal(map[string]any{"Replace": replaced}), 0o600)); err != nil {
			return nil, err
		}
		build := exec.CommandContext(ctx, "go", "build", "-buildvcs=false", "-overlay", overlay, "-o", program, importPath+place)
		build.Dir = out
		if output, err := build.CombinedOutput(); err != nil {
			return nil, fmt.Errorf("cannot build the Go kit: %w\n%s", err, strings.TrimSpace(string(output)))
		}
		return exec.CommandContext(ctx, program), nil
	})
}

// start has prepare put a program in a temporary folder, and runs it.
func start(stderr io.Writer, prepare func(folder string) (*exec.Cmd, error)) (_ *Process, err error) {
	folder, err := scratch.Folder(os.TempDir())
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			os.RemoveAll(folder)
		}
	}()
	cmd, err := prepare(folder)
	if err != nil {
		return nil, err
	}
	cmd.Stderr = stderr
	jobs, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	answers, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	return &Process{cmd, jobs, json.NewDecoder(answers), folder}, cmd.Start()
}

// Close ends the process.
func (p *Process) Close() error {
	return errors.Join(p.jobs.Close(), p.cmd.Wait(), os.RemoveAll(p.folder))
}

// Play sends a job, and waits for its answer.
func (p *Process) Play(job protocol.Job) (answer protocol.Answer) {
	watchdog := time.AfterFunc(patience, func() { _ = p.cmd.Process.Kill() })
	defer watchdog.Stop()
	err := json.NewEncoder(p.jobs).Encode(job)
	if err == nil {
		err = p.answers.Decode(&answer)
	}
	if err != nil {
		return protocol.Answer{Error: fmt.Sprintf("no answer from %s: %v", filepath.Base(p.cmd.Path), err)}
	}
	return answer
}
