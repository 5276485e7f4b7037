package outside_test

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"
)

const worldProgram = `package main

import (
	"fmt"

	"github.com/joltgen/joltgen/out/go/jolt"
)

func main() {
	_, err := jolt.NewWorld(jolt.DefaultWorldSettings())
	fmt.Println("error:", err)
}
`

// A vendored kit cannot see this repository's .jolt, so only the printed variables can make it link.
func TestEnvBuildsVendoredKit(t *testing.T) {
	root, game := repoRoot(t), filepath.Join(t.TempDir(), "my game")
	writeFile(t, game, "main.go", worldProgram)
	writeFile(t, game, "go.mod", "module game\ngo 1.25.0\nrequire "+modulePath+" v0.0.0\nreplace "+modulePath+" => "+strconv.Quote(root)+"\n")
	bin := t.TempDir()
	runIn(t, root, []string{"GOBIN=" + bin}, "go", "install", "./cmd/joltgen")
	env := []string{"PATH=" + bin + string(filepath.ListSeparator) + os.Getenv("PATH"), "GOPROXY=off", "GOWORK=off", "JOLT_PREFIX="}

	runIn(t, game, append(env, "JOLT_PREFIX="+filepath.Join(root, ".jolt")), filepath.Join(bin, "joltgen"), "setup")
	runIn(t, game, env, "go", "mod", "vendor")
	// Optimising the C++ would only slow the test.
	if got := runIn(t, game, append(env, "CGO_CXXFLAGS=-O0"), "sh", "-c", `eval "$(joltgen env)" && go run .`); got != "error: <nil>" {
		t.Errorf("the program printed %q", got)
	}
}
