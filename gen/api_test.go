package gen

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/joltgen/joltgen/gen/internal/model"
	"github.com/joltgen/joltgen/gen/internal/yamlnode"
)

// Generating and compiling prove that the kits have what the api section lists.
// These tests prove that they have no more.

func TestJSExportsOnlyItsAPI(t *testing.T) {
	kit, err := loadOrFail(nil)
	if err != nil {
		t.Fatal(err)
	}
	linked, err := linkJS(kit, simOf(t, kit))
	if err != nil {
		t.Fatal(err)
	}
	for name, file := range linked {
		listed := map[string]bool{}
		for _, part := range kit.API {
			for _, function := range part.Functions {
				listed[function.JSName] = listed[function.JSName] || part.File == name
			}
		}
		for export := range file.Exports {
			if !listed[export] {
				t.Errorf("%s exports %s; list it in spec/api.yaml", name, export)
			}
		}
	}
	for _, part := range kit.API {
		for _, name := range linked[part.File].Exports[part.JSMake] {
			if !slices.ContainsFunc(part.Members, func(m model.Member) bool { return m.JSName == name }) {
				t.Errorf("%s has the member %s; list it under %s in spec/api.yaml", part.JSMake, name, part.Name)
			}
		}
	}
}

func TestGoExportsOnlyItsAPI(t *testing.T) {
	t.Parallel()
	kit, err := loadOrFail(nil)
	if err != nil {
		t.Fatal(err)
	}
	listed, covered := map[string]bool{}, map[string]bool{}
	for _, part := range kit.API {
		covered[part.GoType] = part.GoType != ""
		covered[""] = covered[""] || part.GoType != ""
		for _, function := range part.Functions {
			listed["."+function.GoName] = true
		}
		for _, member := range part.Members {
			listed[part.GoType+"."+member.GoName] = true
		}
	}
	for name, text := range generate(t, nil) {
		if path.Dir(name) != "go/driving" || strings.HasSuffix(name, "_gen.go") || strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for _, declaration := range file.Decls {
			function, ok := declaration.(*ast.FuncDecl)
			if !ok || !function.Name.IsExported() {
				continue
			}
			if receiver := receiverName(function); covered[receiver] && !listed[receiver+"."+function.Name.Name] {
				t.Errorf("%s exports %s; list it in spec/api.yaml", name, function.Name)
			}
		}
	}
}

func receiverName(function *ast.FuncDecl) (name string) {
	if function.Recv != nil {
		ast.Inspect(function.Recv.List[0].Type, func(node ast.Node) bool {
			if identifier, ok := node.(*ast.Ident); ok && name == "" {
				name = identifier.Name
			}
			return true
		})
	}
	return name
}

func TestMissingJSMemberStopsGenerating(t *testing.T) {
	kit, err := loadOrFail(nil)
	if err != nil {
		t.Fatal(err)
	}
	part := kit.API[0]
	part.Members = append(part.Members, model.Member{JSName: "teleport"})
	part.Functions = append(part.Functions, model.Member{JSName: "createMoon"})
	var errs yamlnode.Errors
	if err := addJS(Files{}, kit, simOf(t, kit), &errs); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"has no member teleport", "does not export createMoon"} {
		if !strings.Contains(errs.Error(), want) {
			t.Errorf("got %q, want %q", errs.Error(), want)
		}
	}
}
