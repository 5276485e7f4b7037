package portable

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

func (t *translator) functionDeclaration(decl *ast.FuncDecl) {
	fn := t.functionOf[decl]
	switch {
	case decl.Type.TypeParams != nil:
		t.refuse(decl.Type.TypeParams, "generics are not portable; write the code for one type")
		return
	case decl.Recv == nil && decl.Name.Name == "init":
		t.refuse(decl.Name, "init is not portable, as the module must do nothing when it loads; call a function instead")
		return
	case fn == nil || decl.Name.Name == "_" || fn.sig.RecvTypeParams() != nil:
		return
	}
	t.enterDeclaration(decl)
	if receiver := fn.sig.Recv(); receiver != nil && is[*types.Pointer](receiver.Type()) && !isAggregate(pointee(receiver.Type())) {
		t.refuse(decl.Recv, "a pointer receiver must point to a struct or an array; take the value and return the new one")
	}
	params, tags, body := t.functionParts(fn)
	if receiver := fn.sig.Recv(); receiver != nil && named(pointee(receiver.Type())) != nil {
		if text, ok := t.bodies[named(pointee(receiver.Type())).Obj().Name()+"."+decl.Name.Name]; ok {
			body = []string{text}
		}
	}
	rest := list("(", params, ") ", false) + braces(body)
	if !t.isClassMethod(fn.object) {
		name := t.name(fn.object)
		t.write(jsDoc(docText(fn.object, name, decl.Doc), tags...) + "export function " + name + rest)
		return
	}
	name := memberName(fn.object)
	head := name
	if isErrorMethod(fn.object) {
		head = "get " + name
	}
	c := t.class(pointee(fn.sig.Recv().Type()))
	c.methods = append(c.methods, jsDoc(docText(fn.object, name, decl.Doc), tags...)+head+rest)
}

// functionParts translates a function into the names of its parameters, its JSDoc tags and its statements.
func (t *translator) functionParts(fn *function) (params, tags, body []string) {
	outer, outerLoops := t.current, t.loops
	t.current, t.loops = fn, loops{}
	body = t.scoped(func() {
		inputs := slices.Collect(fn.sig.Params().Variables())
		if receiver := fn.sig.Recv(); receiver != nil && !t.isClassMethod(fn.object) {
			inputs = slices.Insert(inputs, 0, receiver)
		}
		for _, v := range inputs {
			t.checkType(v.Pos(), v.Type())
			name := t.declare(v)
			params, tags = append(params, name), append(tags, "@param {"+t.jsType(v.Type())+"} "+name)
			if isAggregate(v.Type()) && t.locals[v].needsOwnCopy() {
				t.write(name + " = " + t.ownCopy(v, name) + ";")
			}
		}
		if fn.object != nil && t.isClassMethod(fn.object) {
			t.receiver(fn.sig.Recv())
		}
		if fn.sig.Results().Len() > 0 {
			tags = append(tags, "@returns {"+t.jsType(fn.sig.Results())+"}")
		}
		t.namedResults(fn)
		t.lastLine = t.lineOf(fn.body.Lbrace)
		t.statements(fn.body.List, fn.body.Rbrace)
	})
	t.current, t.loops = outer, outerLoops
	return params, tags, body
}

func (t *translator) ownCopy(v *types.Var, name string) string {
	t.noteCopyInto(t.locals[v], t.locals[v].uses[0], v.Type())
	return t.clone(atom(name), v.Type()).text
}

func (t *translator) receiver(v *types.Var) {
	switch l := t.locals[v]; {
	// A call through an interface does not know that it has to clone the receiver.
	case isAggregate(v.Type()) && (l.needsOwnCopy() || l.owner.isImplementation && t.hazards(l) != nil):
		t.write("const " + t.declare(v) + " = " + t.ownCopy(v, "this") + ";")
	case l.reassigned:
		t.write(jsDoc(nil, "@type {"+t.jsType(v.Type())+"}") + "let " + t.declare(v) + " = this;")
	default:
		t.names[v] = "this"
	}
}

// namedResults declares the results that the function uses as variables.
func (t *translator) namedResults(fn *function) {
	hasBareReturn := false
	if fn.sig.Results().Len() > 0 && fn.sig.Results().At(0).Name() != "" {
		ast.Inspect(fn.body, func(n ast.Node) bool {
			if s, ok := n.(*ast.ReturnStmt); ok {
				hasBareReturn = hasBareReturn || len(s.Results) == 0
				for _, i := range t.sharedResultsSetBy(s, fn) {
					t.locals[fn.sig.Results().At(i)].reassigned = true
				}
			}
			_, isLiteral := n.(*ast.FuncLit)
			return !isLiteral
		})
	}
	for v := range fn.sig.Results().Variables() {
		t.checkType(v.Pos(), v.Type())
		l := t.locals[v]
		if l.isShared() && slices.ContainsFunc(fn.body.List, isDefer) {
			t.refuseAt(v.Pos(), "a deferred call could change the result %s; use a local variable and return it", v.Name())
		}
		if hasBareReturn || len(l.uses) > 0 {
			t.writeVariable(l, t.zero(v.Type()))
		}
	}
}

func (t *translator) functionLiteral(literal *ast.FuncLit) js {
	fn := t.functionOf[literal]
	params, tags, body := t.functionParts(fn)
	text := "(" + strings.Join(params, ", ") + ") => "
	if value, ok := strings.CutPrefix(strings.Join(body, "\n"), "return "); ok && len(body) == 1 && strings.HasSuffix(value, ";") &&
		!strings.Contains(value, " // ") {
		text += strings.TrimSuffix(value, ";")
	} else {
		text += braces(body)
	}
	// Everywhere else, TypeScript knows the types from the place that takes the function.
	needsTypes := false
	switch p := t.parent(literal).(type) {
	case *ast.AssignStmt:
		needsTypes = p.Tok == token.DEFINE
	case *ast.ValueSpec, *ast.KeyValueExpr, *ast.CompositeLit:
		needsTypes = true
	case *ast.CallExpr:
		needsTypes = ast.Unparen(p.Fun) == literal || t.isConversion(p)
	}
	if needsTypes && (len(params) > 0 || fn.sig.Results().Len() > 1) {
		text = "/** " + strings.Join(tags, " ") + " */ " + text
	}
	return js{text: text, prec: precLoose}
}
