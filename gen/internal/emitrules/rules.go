// Package emitrules turns a game's package into what package netplay and jolt-net.js run: a Go file of glue, which
// saves the state and reads the input, and the translation of both.
package emitrules

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"hash/crc32"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/model"
)

// GlueFile is the name of the glue in the rules' folder.
const GlueFile = "rules_gen.go"

// Package is a game's rules, and what they are built with.
type Package struct {
	Dir       string
	Files     map[string][]byte
	Constants []model.RuleConstant
	// API is the file of package netplay that rules may use.
	API []byte
	// NetplayPath is the path by which they must import it. If it is empty, any that ends in /netplay will do.
	NetplayPath string
	Marker      string
}

// source is a parsed file.
type source struct {
	name string
	text []byte
	tree *ast.File
}

// game is a package that is being rendered.
type game struct {
	Package
	fset    *token.FileSet
	sources []source
	api     source
	// types has the package's own by name, and the API's as netplay.Name.
	types map[string]*ast.TypeSpec
	// declared has the names of the package, and its methods as Type.Name or *Type.Name.
	declared map[string]ast.Node
	problems []error
}

// Rendered is the glue, rules.js and rules.d.ts.
type Rendered struct{ Glue, JS, Declarations []byte }

// Render's error has a line for each problem: "file:line:col: message".
func Render(p Package) (out Rendered, err error) {
	g := &game{Package: p, fset: token.NewFileSet(), types: map[string]*ast.TypeSpec{}, declared: map[string]ast.Node{}}
	g.api = g.parse("netplay/rules.go", p.API)
	for _, name := range slices.Sorted(maps.Keys(p.Files)) {
		g.sources = append(g.sources, g.parse(filepath.Join(p.Dir, name), p.Files[name]))
	}
	if g.problems == nil {
		g.check()
	}
	if g.problems == nil {
		out.Glue = g.glue()
	}
	if g.problems != nil {
		return Rendered{}, errors.Join(g.problems...)
	}
	out.JS, out.Declarations, err = g.translate(append(g.sources, g.parse(filepath.Join(p.Dir, GlueFile), out.Glue)))
	return out, err
}

func (g *game) parse(name string, text []byte) source {
	tree, err := parser.ParseFile(g.fset, name, text, parser.ParseComments)
	if list := (scanner.ErrorList{}); errors.As(err, &list) {
		g.problems = append(g.problems, list[0])
	}
	return source{name, text, tree}
}

func (g *game) refuse(at ast.Node, format string, args ...any) {
	g.problems = append(g.problems, fmt.Errorf("%s: %s", g.fset.Position(at.Pos()), fmt.Sprintf(format, args...)))
}

func importPath(spec *ast.ImportSpec) string { return strings.Trim(spec.Path.Value, "\"`") }

func isNetplay(spec *ast.ImportSpec) bool { return strings.HasSuffix(importPath(spec), "/netplay") }

// methods are what a Game must have, with their parameters.
var methods = [][2]string{
	{"Start", "w *netplay.World"},
	{"Join", "w *netplay.World, player int"},
	{"Leave", "w *netplay.World, player int"},
	{"Update", "w *netplay.World"},
	{"Control", "w *netplay.World, player int, input Input"},
}

// check finds the types, and says what is missing in the rules' own words and not the glue's.
func (g *game) check() {
	start := g.sources[0].tree.Name
	for _, constant := range g.Constants {
		g.declared[constant.Name] = start
	}
	g.findTypes(g.api, "netplay.")
	for _, s := range g.sources {
		g.findTypes(s, "")
		g.checkHeader(s.tree)
		for _, name := range slices.Sorted(maps.Keys(s.tree.Scope.Objects)) { //nolint:staticcheck // The file's own scope is all that is needed.
			at := s.tree.Scope.Objects[name].Decl.(ast.Node) //nolint:staticcheck // As above.
			if slices.ContainsFunc(g.Constants, func(c model.RuleConstant) bool { return c.Name == name }) {
				g.refuse(at, "%s is also in the rules section of an overlay; remove one", name)
			}
			g.declared[name] = at
		}
		for _, decl := range s.tree.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Recv != nil && len(fn.Recv.List) == 1 {
				g.declared[typeText(fn.Recv.List[0].Type)+"."+fn.Name.Name] = fn.Name
			}
		}
	}
	if g.declared["Seats"] == nil {
		g.refuse(start, "the rules do not say how many can play; write const Seats = 8")
	}
	for _, name := range []string{"Game", "Input"} {
		if spec := g.types[name]; spec == nil || !isStruct(spec.Type) {
			g.refuse(start, "the rules have no struct %s; write type %s struct{}", name, name)
		}
	}
	for _, method := range methods {
		if g.types["Game"] != nil && g.declared["*Game."+method[0]] == nil {
			g.refuse(g.types["Game"], "Game lacks a method; write func (g *Game) %s(%s) {}", method[0], method[1])
		}
	}
	if g.NetplayPath == "" {
		g.refuse(start, "the rules do not import the kit's package netplay")
	}
}

func isStruct(typ ast.Expr) bool {
	_, ok := typ.(*ast.StructType)
	return ok
}

func (g *game) checkHeader(file *ast.File) {
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if text := comment.Text; comment.Pos() < file.Package && (strings.HasPrefix(text, "//joltgen:native") || strings.HasPrefix(text, "//go:build")) {
				g.refuse(comment, "every file of the rules runs in both kits; move this one to another package")
			}
		}
	}
	for _, spec := range file.Imports {
		switch {
		case !isNetplay(spec):
		case spec.Name != nil:
			g.refuse(spec, "a renamed import is not portable; import it under its own name")
		case g.NetplayPath == "":
			g.NetplayPath = importPath(spec)
		case g.NetplayPath != importPath(spec):
			g.refuse(spec, "this is not the kit that is being generated; import %q", g.NetplayPath)
		}
	}
}

func (g *game) findTypes(s source, prefix string) {
	for _, decl := range s.tree.Decls {
		if general, ok := decl.(*ast.GenDecl); ok && general.Tok == token.TYPE {
			for _, spec := range general.Specs {
				g.types[prefix+spec.(*ast.TypeSpec).Name.Name] = spec.(*ast.TypeSpec)
			}
		}
	}
}

// id leaves out comments, layout and the module's name, so that a change to those does not refuse old replays.
// It also leaves out where a declaration stands. Only package-level variables and init could tell, and they are not portable.
func (g *game) id() int32 {
	var all []string
	for _, constant := range g.Constants {
		all = append(all, fmt.Sprintf("const %s = %s", constant.Name, constant.Literal))
	}
	for _, s := range g.sources {
		for _, decl := range s.tree.Decls {
			if general, ok := decl.(*ast.GenDecl); !ok || general.Tok != token.IMPORT {
				all = append(all, strings.Join(words(s.text[g.offset(decl.Pos()):g.offset(decl.End())]), " "))
			}
		}
	}
	slices.Sort(all)
	return int32(crc32.ChecksumIEEE([]byte(strings.Join(all, "\n"))))
}

// words lists the tokens of some code, without comments, and without the commas and semicolons that depend on where lines end.
func words(code []byte) []string {
	var tokens scanner.Scanner
	tokens.Init(token.NewFileSet().AddFile("", -1, len(code)), code, nil, 0)
	var all []string
	for _, kind, text := tokens.Scan(); kind != token.EOF; _, kind, text = tokens.Scan() {
		if !kind.IsLiteral() {
			text = kind.String()
		}
		if last := len(all) - 1; last >= 0 && slices.Contains([]string{")", "]", "}"}, text) && (all[last] == "," || all[last] == ";") {
			all = all[:last]
		}
		all = append(all, text)
	}
	return all
}
