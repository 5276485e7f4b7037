package portable

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/sys/cpu"
)

func readSources(t testing.TB, dir string) []Source {
	t.Helper()
	names, err := filepath.Glob(filepath.Join(dir, "*.go"))
	if err != nil || len(names) == 0 {
		t.Fatalf("no Go files in %s: %v", dir, err)
	}
	var sources []Source
	for _, name := range names {
		sources = append(sources, Source{filepath.Base(name), []byte(readFile(t, name))})
	}
	return sources
}

func readFile(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func writeFiles(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func mustTranslate(t testing.TB, sources []Source) string {
	t.Helper()
	return translateWith(t, sources, nil)
}

// translateDetached makes a plain function of every method that can be one.
func translateDetached(t testing.TB, sources []Source) string {
	t.Helper()
	return translateWith(t, sources, func(string) bool { return false })
}

func translateWith(t testing.TB, sources []Source, isCalledByHand func(string) bool) string {
	t.Helper()
	module, err := Translate(sources, Options{NativeModule: "./native.js", IsCalledByHand: isCalledByHand})
	if err != nil {
		t.Fatal(err)
	}
	return module
}

func runIn(t *testing.T, dir string, env []string, name string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath(name); err != nil {
		t.Skipf("%s is not installed", name)
	}
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), env...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", name, err, out)
	}
	return string(out)
}

// checkWithTypeScript runs the project's tsc, in strict mode, on a module and its natives.
func checkWithTypeScript(t *testing.T, module, native string) {
	t.Helper()
	tsc, err := filepath.Abs("../../../node_modules/.bin/tsc")
	if err != nil {
		t.Fatal(err)
	}
	dir := writeFiles(t, map[string]string{"module.js": module, "native.js": native})
	runIn(t, dir, nil, tsc, "--strict", "--checkJs", "--allowJs", "--noEmit", "--skipLibCheck", "--target", "es2022",
		"--module", "esnext", "--moduleResolution", "bundler", "module.js")
}

var programName = regexp.MustCompile(`(?m)^func ((?:Run|Panic)\w+)\(\)`)

// compareRuns runs each function named Run... or Panic... in Go and in Node, and compares what they print.
func compareRuns(t *testing.T, sources []Source) {
	files := map[string]string{
		"go.mod":       "module programs\n\ngo 1.25\n",
		"package.json": `{"type": "module"}`,
		"native.js":    readFile(t, "testdata/programs/native.js"),
		"module.js":    mustTranslate(t, sources),
	}
	var goCalls, jsCalls string
	for _, s := range sources {
		files[s.Name] = string(s.Text)
		for _, match := range programName.FindAllStringSubmatch(string(s.Text), -1) {
			goCalls += fmt.Sprintf("run(%q, %[1]s)\n", match[1])
			jsCalls += fmt.Sprintf("run(%q, module.%s);\n", match[1], lowerName(match[1]))
		}
	}
	files["main.go"] = "package main\nfunc main() {\n" + goCalls + "}\n"
	files["main.js"] = "import * as module from './module.js';\nimport { output, run } from './native.js';\n" +
		jsCalls + "console.log(output.join('\\n'));\n"
	dir := writeFiles(t, files)

	got := strings.Split(runIn(t, dir, nil, "node", "main.js"), "== ")
	files["module.js"] = translateDetached(t, sources)
	if detached := runIn(t, writeFiles(t, files), nil, "node", "main.js"); detached != strings.Join(got, "== ") {
		t.Error("the programs print something else when their methods are plain functions")
	}
	levels := []string{"v1"}
	if runtime.GOARCH == "amd64" && cpu.X86.HasFMA && cpu.X86.HasAVX2 {
		levels = append(levels, "v3") // At this level Go fuses products.
	}
	for _, level := range levels {
		env := []string{"GOAMD64=" + level, "GOWORK=off", "GOFLAGS=", "CGO_ENABLED=0"}
		want := strings.Split(runIn(t, dir, env, "go", "run", "."), "== ")
		if len(got) != len(want) || len(want) < 2 {
			t.Fatalf("Node ran %d programs, and Go %d", len(got)-1, len(want)-1)
		}
		for i := 1; i < len(want); i++ {
			compareOutput(t, level, strings.Split(got[i], "\n"), strings.Split(want[i], "\n"))
		}
	}
}

func compareOutput(t *testing.T, level string, got, want []string) {
	name := want[0]
	if panicked := want[len(want)-2] == "panic"; panicked != strings.HasPrefix(name, "Panic") || len(want) < 3 {
		t.Errorf("%s does not do in Go what its name says: it prints %q", name, want[len(want)-2])
	}
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Errorf("%s, line %d of its output: Node prints %q, and Go at %s prints %q", name, i, got[i], level, want[i])
			return
		}
	}
}

func TestProgramsGiveTheSameBits(t *testing.T) {
	t.Parallel()
	compareRuns(t, readSources(t, "testdata/programs"))
}

func TestProgramsPassTypeScript(t *testing.T) {
	t.Parallel()
	checkWithTypeScript(t, mustTranslate(t, readSources(t, "testdata/programs")), readFile(t, "testdata/programs/native.js"))
}

func TestAHashInAnIntIsRefusedOrThrows(t *testing.T) {
	t.Parallel()
	translate := func(statement string) (string, error) {
		text := "package p\n\nfunc Hash(n int) int {\n\th := 7\n\tfor range n {\n\t\t" + statement + "\n\t}\n\treturn h\n}\n"
		return Translate([]Source{{Name: "p.go", Text: []byte(text)}}, Options{CheckProducts: true})
	}
	if _, err := translate("h = (h*1103515245 + 12345) % 2147483648"); err == nil || !strings.Contains(err.Error(), "p.go:6:8: an int times so large") {
		t.Errorf("a large factor gave %v", err)
	}
	module, err := translate("h *= 31")
	if err != nil {
		t.Fatal(err)
	}
	dir := writeFiles(t, map[string]string{"p.mjs": module + "console.log(hash(2)); try { hash(11) } catch (e) { console.log(e.message) }"})
	if got := runIn(t, dir, nil, "node", "p.mjs"); !strings.HasPrefix(got, "6727\nan int went past 2^53") {
		t.Errorf("Node printed %q", got)
	}
}
