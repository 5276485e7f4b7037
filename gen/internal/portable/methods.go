package portable

import (
	"go/ast"
	"go/types"
)

// A bundler shortens the name of a function, and drops one that is not used. It does neither to a method.
// So a method of a struct becomes a plain function, unless something has to find it on the object.

// nameDetachedMethods gives a top-level name to each such method.
func (t *translator) nameDetachedMethods(isCalledByHand func(name string) bool) {
	attached := map[string]bool{}
	for _, file := range t.files {
		called := map[ast.Expr]bool{}
		ast.Inspect(file, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.InterfaceType:
				for _, field := range n.Methods.List {
					for _, id := range field.Names {
						attached[id.Name] = true
					}
				}
			case *ast.CallExpr:
				called[ast.Unparen(n.Fun)] = true
			case *ast.SelectorExpr:
				if _, isMethod := t.info.Uses[n.Sel].(*types.Func); isMethod && !called[n] {
					attached[n.Sel.Name] = true
				}
			}
			return true
		})
	}
	for _, typeName := range t.pkg.Scope().Names() {
		object := t.pkg.Scope().Lookup(typeName)
		n, ok := object.Type().(*types.Named)
		if !ok || n.Obj() != object || !is[*types.Struct](n) || t.isNative(object) {
			continue
		}
		for method := range n.Methods() {
			name := lowerName(typeName) + upperName(method.Name())
			if !method.Exported() && !attached[method.Name()] && !isCalledByHand(memberName(method)) &&
				t.topLevel[name] == nil && helpers[name] == "" {
				t.nameTopLevel(method, name)
			}
		}
	}
}

// isClassMethod is false for a method that becomes a plain function: a detached one, or one of a type that is no struct.
func (t *translator) isClassMethod(fn *types.Func) bool {
	receiver := fn.Signature().Recv()
	return receiver != nil && t.names[fn] == "" &&
		(is[*types.Struct](pointee(receiver.Type())) || is[*types.Interface](receiver.Type()))
}
