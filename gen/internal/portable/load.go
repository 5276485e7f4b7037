package portable

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"sync"
)

// program is the parsed and type-checked package.
type program struct {
	// files are those to translate, without the native ones.
	files       []*ast.File
	nativeFiles map[*token.File]bool
	pkg         *types.Package
	info        *types.Info
}

const nativeMark = "//joltgen:native"

func (t *translator) load(sources []Source) {
	t.nativeFiles = map[*token.File]bool{}
	var all []*ast.File
	size := 0
	for _, s := range sources {
		file, err := parser.ParseFile(t.fset, s.Name, s.Text, parser.ParseComments|parser.SkipObjectResolution)
		var list scanner.ErrorList
		if errors.As(err, &list) {
			t.refusals = append(t.refusals, refusal{list[0].Pos, list[0].Msg + "; write valid Go"})
			continue
		}
		all = append(all, file)
		if hasNativeMark(file) {
			t.nativeFiles[t.fset.File(file.Pos())] = true
			keepSignatures(file)
			continue
		}
		t.files = append(t.files, file)
		t.checkImports(file)
		size += len(s.Text)
	}
	if len(t.refusals) > 0 {
		return
	}
	var running sync.WaitGroup
	running.Go(func() { t.findParents(size / 4) })
	defer running.Wait()
	t.info = &types.Info{
		Types: make(map[ast.Expr]types.TypeAndValue, size/6),
		Defs:  make(map[*ast.Ident]types.Object, size/60),
		Uses:  make(map[*ast.Ident]types.Object, size/10),
	}
	config := types.Config{Importer: stubImporter{t.fset, map[string]*types.Package{}}, Error: t.refuseTypeError}
	// Each error has gone to refuseTypeError.
	t.pkg, _ = config.Check("portable", t.fset, all, t.info)
}

func (t *translator) checkImports(file *ast.File) {
	for _, spec := range file.Imports {
		if _, ok := stubs[strings.Trim(spec.Path.Value, "\"`")]; !ok {
			t.refuse(spec, "package %s is not portable; use it in a %s file", spec.Path.Value, nativeMark)
		} else if spec.Name != nil {
			t.refuse(spec, "a renamed import is not portable; import it under its own name")
		}
	}
}

func (t *translator) refuseTypeError(err error) {
	var problem types.Error
	if !errors.As(err, &problem) || t.nativeFiles[t.fset.File(problem.Pos)] {
		return
	}
	message, _, _ := strings.Cut(problem.Msg, "\n")
	name, isUndefined := strings.CutPrefix(message, "undefined: ")
	if pkg, _, _ := strings.Cut(name, "."); isUndefined && stubs[pkg] != "" && pkg != name {
		t.refuseAt(problem.Pos, "%s", libraryAdvice(name))
		return
	}
	t.refuseAt(problem.Pos, "%s; write valid Go, and use only the functions and types of native files", message)
}

func hasNativeMark(file *ast.File) bool {
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if comment.Pos() < file.Package && strings.TrimSpace(comment.Text) == nativeMark {
				return true
			}
		}
	}
	return false
}

// keepSignatures cuts a native file down to what its JavaScript twin must also have.
func keepSignatures(file *ast.File) {
	file.Decls = slices.DeleteFunc(file.Decls, func(decl ast.Decl) bool {
		if fn, ok := decl.(*ast.FuncDecl); ok {
			fn.Body = nil
			return false
		}
		general := decl.(*ast.GenDecl)
		if general.Tok != token.TYPE {
			return true
		}
		for _, spec := range general.Specs {
			if fields, ok := spec.(*ast.TypeSpec).Type.(*ast.StructType); ok {
				fields.Fields.List = nil
			}
		}
		return false
	})
}

func (t *translator) isNative(object types.Object) bool {
	return object.Pkg() == t.pkg && t.nativeFiles[t.fset.File(object.Pos())]
}

func (t *translator) typeOf(e ast.Expr) types.Type {
	if typ := t.info.TypeOf(e); typ != nil {
		return typ
	}
	return types.Typ[types.Invalid]
}

// objectOf is what a name or the last name of a selector stands for, or nil for any other expression.
func (t *translator) objectOf(e ast.Expr) types.Object {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return t.info.ObjectOf(e)
	case *ast.SelectorExpr:
		return t.info.Uses[e.Sel]
	}
	return nil
}

// libraryName is "len" for a call of a built-in function, "math.Abs" for one of the standard library, or "".
func (t *translator) libraryName(e ast.Expr) string {
	call, ok := ast.Unparen(e).(*ast.CallExpr)
	if !ok {
		return ""
	}
	switch object := t.objectOf(call.Fun).(type) {
	case *types.Builtin:
		return object.Name()
	case *types.Func:
		if object.Pkg() != nil && object.Pkg() != t.pkg {
			return object.Pkg().Name() + "." + object.Name()
		}
	}
	return ""
}

func (t *translator) isConversion(call *ast.CallExpr) bool { return t.info.Types[call.Fun].IsType() }

// realCall is the call if e calls a function that is neither built in nor from the standard library.
func (t *translator) realCall(e ast.Node) *ast.CallExpr {
	if call, ok := e.(*ast.CallExpr); ok && !t.isConversion(call) && t.libraryName(call) == "" {
		return call
	}
	return nil
}

func (t *translator) isConstant(e ast.Expr) bool { return t.info.Types[e].Value != nil }

func (t *translator) isNil(e ast.Expr) bool { return t.info.Types[e].IsNil() }

func isBlank(e ast.Expr) bool {
	id, ok := e.(*ast.Ident)
	return e == nil || ok && id.Name == "_"
}
