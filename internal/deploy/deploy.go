// Package deploy builds a Go program into files that run without its source or a Jolt install.
package deploy

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"github.com/joltgen/joltgen/gen"
	"github.com/joltgen/joltgen/internal/scratch"
)

// libraryFolder is beside the program.
const libraryFolder = "lib"

// Bundle is a program with its libraries and their licences.
type Bundle struct {
	Files gen.Files
	// Program is the executable's name among Files.
	Program string
	// Needs says what the machine that runs it must have.
	Needs string
}

// toolchain holds the variables of the same names from go env.
type toolchain struct{ GOOS, GOARCH, GOROOT, CC string }

// platform is what differs between the formats of executables.
type platform interface {
	linkerFlags() string
	// gather puts each library that the program needs in folder, stripped, and has the program look only
	// there. It returns where each came from, by its name, and what the bundle leaves to the machine.
	gather(ctx context.Context, program, folder string) (sources map[string]string, needs string, err error)
}

// Build compiles one main package, named as for go build. It writes only temporary files.
func Build(ctx context.Context, pkg string) (*Bundle, error) {
	var tools toolchain
	text, err := run(ctx, "go", "env", "-json", "GOOS", "GOARCH", "GOROOT", "CC")
	if err == nil {
		err = json.Unmarshal([]byte(text), &tools)
	}
	if err != nil {
		return nil, err
	}
	target, ok := map[string]platform{"linux": linux{tools}, "darwin": macOS{tools}}[tools.GOOS]
	if !ok {
		return nil, fmt.Errorf("the Go kit runs on Linux and macOS, and GOOS is %s; bundle on one of those", tools.GOOS)
	}
	if names, err := run(ctx, "go", "list", "-f", "{{.Name}}", "--", pkg); err != nil {
		return nil, err
	} else if names != "main" {
		return nil, fmt.Errorf("%s is not one main package; name the folder of the program, such as ./cmd/server", pkg)
	}

	work, err := scratch.Folder(os.TempDir())
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(work)
	// Given a folder, go build chooses the name. The flags only change the link, so the C++ is not compiled again.
	if _, err := run(ctx, "go", "build", "-ldflags="+userLinkerFlags(ctx)+" -s -w "+target.linkerFlags(), "-o", work+"/bin/", "--", pkg); err != nil {
		// The go command buries these causes in a long command line, or in an assembler's complaints.
		if text := err.Error(); strings.Contains(text, "cannot find Jolt") {
			err = fmt.Errorf(`no Jolt for %s/%s is installed: run "joltgen setup" in the project`, tools.GOOS, tools.GOARCH)
		} else if strings.Contains(text, "# runtime/cgo") && (tools.GOOS != runtime.GOOS || tools.GOARCH != runtime.GOARCH) {
			err = fmt.Errorf("%s cannot compile for %s/%s: set CC and CXX to a cross compiler, or bundle on that platform", tools.CC, tools.GOOS, tools.GOARCH)
		}
		return nil, err
	}
	built, err := os.ReadDir(filepath.Join(work, "bin"))
	if err != nil {
		return nil, err
	}
	b := &Bundle{Program: built[0].Name()}
	if b.Program == libraryFolder || b.Program == licenceFolder {
		return nil, fmt.Errorf("the program would be named %s, as a folder of the bundle is; rename its package's folder", b.Program)
	}
	program := filepath.Join(work, "bin", b.Program)
	sources, needs, err := target.gather(ctx, program, work)
	if err != nil {
		return nil, err
	}
	b.Needs, b.Files = needs, gen.Files{}
	b.Files[b.Program], err = os.ReadFile(program)
	for name := range sources {
		data, readErr := os.ReadFile(filepath.Join(work, name))
		b.Files[libraryFolder+"/"+name], err = data, errors.Join(err, readErr)
	}
	maps.Copy(b.Files, licences(tools.GOROOT, sources))
	return b, err
}

// userLinkerFlags returns the -ldflags in GOFLAGS, which ours on the command line would otherwise replace.
func userLinkerFlags(ctx context.Context) string {
	flags, _ := run(ctx, "go", "env", "GOFLAGS")
	if match := ldflags.FindStringSubmatch(flags); match != nil {
		return strings.Join(match[1:], "")
	}
	return ""
}

var ldflags = regexp.MustCompile(`'--?ldflags=([^']*)'|"--?ldflags=([^"]*)"|--?ldflags=(\S*)`)

// run returns a command's output, and puts what it complained of in the error.
func run(ctx context.Context, command ...string) (string, error) {
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s failed: %w%s", filepath.Base(command[0]), err, strings.TrimRight("\n"+stderr.String(), "\n"))
	}
	return strings.TrimSpace(string(output)), nil
}

// find returns the first of the folders that has a file, joined with its name, or "".
func find(name string, folders ...string) string {
	for _, folder := range folders {
		// Not filepath.Join, which would resolve ".." without following links.
		if path, err := filepath.EvalSymlinks(folder + "/" + name); err == nil {
			return path
		}
	}
	return ""
}
