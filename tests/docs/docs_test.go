// Package docs_test compiles and runs the examples in the manual. Most of them are a few lines that use names from
// around them, which testdata/around.go and testdata/around.js supply. tests/outside runs the README's programs.
package docs_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/joltgen/joltgen/gen"
	"github.com/joltgen/joltgen/internal/scenario"
)

const root = "../.."

// excerpts is the page whose code is part of joltgen's own sources, and cannot stand alone.
const excerpts = "architecture.md"

type example struct{ place, code string }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func examplesIn(t *testing.T, language string) []example {
	var found []example
	block := regexp.MustCompile("(?ms)^```" + language + "\n(.*?)^```")
	for _, page := range must(filepath.Glob(root + "/docs/*.md")) {
		if filepath.Base(page) == excerpts {
			continue
		}
		text := string(must(os.ReadFile(page)))
		for _, at := range block.FindAllStringSubmatchIndex(text, -1) {
			line := 1 + strings.Count(text[:at[2]], "\n")
			found = append(found, example{fmt.Sprintf("%s:%d", filepath.Base(page), line), text[at[2]:at[3]]})
		}
	}
	if len(found) == 0 {
		t.Fatalf("the manual has no %s", language)
	}
	return found
}

// wantAllRan runs a program, which prints each example's place once it has run.
func wantAllRan(t *testing.T, examples []example, command *exec.Cmd) {
	command.Dir = root
	output, err := command.CombinedOutput()
	want := ""
	for _, e := range examples {
		want += e.place + "\n"
	}
	if err != nil || string(output) != want {
		t.Errorf("got %v and\n%s\nwant\n%s", err, output, want)
	}
}

// bodyOf adds what an example leaves out: a use of each variable, and a check of each error.
func bodyOf(t *testing.T, e example) string {
	code := regexp.MustCompile(`(?m)^import .*$`).ReplaceAllString(e.code, "")
	source, files := "package p; func _() {"+code+"}", token.NewFileSet()
	file, err := parser.ParseFile(files, "", source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatalf("%s: %v", e.place, err)
	}
	body := ""
	for _, statement := range file.Decls[0].(*ast.FuncDecl).Body.List {
		body += source[statement.Pos()-1:statement.End()-1] + "\n"
		if assignment, ok := statement.(*ast.AssignStmt); ok {
			for _, target := range assignment.Lhs {
				if name, ok := target.(*ast.Ident); ok && name.Name == "err" {
					body += "if err != nil { return err }\n"
				} else if ok && name.Name != "_" {
					body += "_ = " + name.Name + "\n"
				}
			}
		}
	}
	return body
}

func asFunction(t *testing.T, e example) string {
	// The pages on package jolt have its world, and the others the driving kit's.
	world := "kit"
	if strings.HasPrefix(e.place, "jolt") {
		world = "physics"
	}
	return fmt.Sprintf("\nfunc init() { examples = append(examples, example{%q, func() error { world := %s; _ = world; {\n//line %[1]s\n%[3]s}; return nil }}) }\n", e.place, world, bodyOf(t, e))
}

func TestGoExamples(t *testing.T) {
	t.Parallel()
	examples, program := slices.DeleteFunc(examplesIn(t, "go"), isPortable), string(must(os.ReadFile("testdata/around.go")))
	for _, e := range examples {
		program += asFunction(t, e)
	}
	dir := t.TempDir()
	name := filepath.Join(dir, "main.go")
	must(0, os.WriteFile(name, []byte(program), 0o600))
	command := append([]string{"run", name}, writeRules(t, dir)...)
	wantAllRan(t, examples, exec.CommandContext(t.Context(), "go", append(command, dir)...))
}

func isPortable(e example) bool {
	return strings.HasPrefix(e.code, "package rules") || strings.HasPrefix(e.place, "portable-go.md") || isRulesCall(e)
}

func isRulesCall(e example) bool {
	return strings.HasPrefix(e.place, "rules.md") && strings.HasPrefix(e.code, "w.")
}

// writeRules translates the portable examples as one game, into dir/js. It returns the Go files, which are in package main.
func writeRules(t *testing.T, dir string) (names []string) {
	var whole, calls, fragments string
	for _, e := range examplesIn(t, "go") {
		if strings.HasPrefix(e.code, "package rules") {
			whole = strings.NewReplacer("package rules", "package main", "example.com/game", "github.com/joltgen/joltgen").Replace(e.code)
		} else if isRulesCall(e) {
			calls += e.code
		} else if isPortable(e) {
			fragments += "{\n" + bodyOf(t, e) + "}\n"
		}
	}
	whole += "\nfunc callExamples(w *netplay.World, player int) {\n" + calls + "}\n"
	around := strings.Replace(string(must(os.ReadFile("testdata/portable.go"))), "// EXAMPLES\n", fragments, 1)
	sources := map[string][]byte{"game.go": []byte(whole), "portable.go": []byte(around)}
	files, err := gen.Generate(gen.Options{JS: true, Rules: gen.Rules{Files: sources}})
	if err != nil {
		t.Fatal(err)
	}
	maps.Copy(files, sources)
	files["js/package.json"] = []byte(`{"type": "module"}`)
	must(0, os.Mkdir(filepath.Join(dir, "js"), 0o700))
	must(0, os.Symlink(must(filepath.Abs(root+"/node_modules")), filepath.Join(dir, "node_modules")))
	for name, text := range files {
		must(0, os.WriteFile(filepath.Join(dir, name), text, 0o600))
		if filepath.Ext(name) == ".go" {
			names = append(names, filepath.Join(dir, name))
		}
	}
	return names
}

func TestJSExamples(t *testing.T) {
	t.Parallel()
	examples, program := examplesIn(t, "js"), string(must(os.ReadFile("testdata/around.js")))
	defaultImport := regexp.MustCompile(`(?m)^import (\w+) from ('.*');`)
	namedImport := regexp.MustCompile(`(?m)^import (\{.*\}) from ('.*');`)
	for _, e := range examples {
		code := strings.ReplaceAll(e.code, "'./jolt-", "'./out/js/jolt-")
		code = defaultImport.ReplaceAllString(code, "import { default: $1 } from $2;")
		code = namedImport.ReplaceAllString(code, "const $1 = await import($2);")
		program += fmt.Sprintf("\n{\n%s\nfor (let i = 0; i < 30; i++) frame(1 / 60);\nconsole.log(%q);\n}\n", code, e.place)
		if strings.Contains(code, "(Jolt, game") {
			program += "await newHeap();\n"
		}
	}
	// Jolt's worker threads would keep Node alive.
	name := filepath.Join(t.TempDir(), "main.mjs")
	must(0, os.WriteFile(name, []byte(program+"process.exit();\n"), 0o600))
	for _, folder := range []string{"node_modules", "out"} {
		must(0, os.Symlink(must(filepath.Abs(filepath.Join(root, folder))), filepath.Join(filepath.Dir(name), folder)))
	}
	wantAllRan(t, examples, exec.CommandContext(t.Context(), "node", name))
}

// Only whole overlays and scenarios can be read alone.
func TestYAMLExamples(t *testing.T) {
	t.Parallel()
	overlays, scenarios := 0, 0
	for _, e := range examplesIn(t, "yaml") {
		var err error
		switch {
		case regexp.MustCompile(`(?m)^script:`).MatchString(e.code):
			name := filepath.Join(t.TempDir(), "example.yaml")
			must(0, os.WriteFile(name, []byte(e.code), 0o600))
			_, err = scenario.LoadFile(name)
			scenarios++
		case regexp.MustCompile(`^(world|ring|vehicle|trailer|surfaces|presets|jolt|sheet|rules):`).MatchString(e.code):
			_, err = gen.Generate(gen.Options{Overlays: []gen.Overlay{{Name: e.place, Data: []byte(e.code)}}, Go: true, ImportPath: "example.com/kit"})
			overlays++
		}
		if err != nil {
			t.Errorf("%s: %v", e.place, err)
		}
	}
	if overlays == 0 || scenarios == 0 {
		t.Errorf("found %d overlays and %d scenarios", overlays, scenarios)
	}
}
