package portable

import (
	"go/ast"
	"go/token"
	"go/types"
)

// variables holds the functions of the package, and how each of their variables is used.
type variables struct {
	parents   map[ast.Node]ast.Node
	locals    map[*types.Var]*local
	functions []*function
	// functionOf is keyed by a function's syntax node, and also by its object if it has a name.
	functionOf map[any]*function
}

// function is a declared function, a method or a function literal.
type function struct {
	node ast.Node
	body *ast.BlockStmt
	sig  *types.Signature
	// object is nil for a literal.
	object *types.Func
	// isValue is true if it can be called through a variable of func type.
	isValue bool
	// isImplementation is true if it is called through an interface.
	isImplementation bool
	events           []event
	// writes is all that a call may change, with what its own calls change.
	writes pathSet
}

// local is a local variable, a parameter, a receiver or a named result.
type local struct {
	object *types.Var
	owner  *function
	uses   []*ast.Ident
	// born is where the variable has got its first value.
	born token.Pos
	// isParam is also true for a receiver.
	isParam, isResult bool
	// reassigned is true if the whole variable is assigned after its declaration; changed, if any part is.
	reassigned, changed bool
	addressed, captured bool
	// borrows is true if the variable is another name for the object at borrowedPath, instead of a clone.
	borrows      bool
	borrowedPath string
	// lent is true if another variable borrows from this one.
	lent bool
	// hazards caches the answer of translator.hazards.
	hazards *pathSet
}

// isShared is true if code outside the owner's own statements may reach the variable.
func (l *local) isShared() bool { return l.addressed || l.captured }

// needsOwnCopy is true if a struct or array variable cannot stand for the object it was given.
func (l *local) needsOwnCopy() bool { return l.changed || l.isShared() }

func (t *translator) findVariables() {
	t.locals, t.functionOf = map[*types.Var]*local{}, map[any]*function{}
	for _, file := range t.files {
		t.walk(file, func(n ast.Node, _ []ast.Node, fn *function) {
			switch n := n.(type) {
			case *ast.FuncDecl:
				if object, ok := t.info.Defs[n.Name].(*types.Func); ok && n.Body != nil {
					t.addFunction(&function{node: n, body: n.Body, sig: object.Signature(), object: object})
				}
			case *ast.FuncLit:
				t.addFunction(&function{node: n, body: n.Body, sig: t.typeOf(n).(*types.Signature), isValue: true})
			case *ast.Ident:
				t.noteName(n, fn)
			}
		})
	}
	for _, file := range t.files {
		ast.Inspect(file, t.noteChanges)
	}
}

// walk visits each node with its ancestors and the innermost function around it.
func (t *translator) walk(root ast.Node, visit func(n ast.Node, stack []ast.Node, fn *function)) {
	open := []*function{nil}
	ast.PreorderStack(root, nil, func(n ast.Node, stack []ast.Node) bool {
		for len(open) > 1 && n.Pos() >= open[len(open)-1].body.End() {
			open = open[:len(open)-1]
		}
		visit(n, stack, open[len(open)-1])
		switch n.(type) {
		case *ast.FuncDecl, *ast.FuncLit:
			if fn := t.functionOf[n]; fn != nil {
				open = append(open, fn)
			}
		}
		return true
	})
}

// findParents reads only the syntax, so it may run while the types are checked.
func (t *translator) findParents(expected int) {
	t.parents = make(map[ast.Node]ast.Node, expected)
	for _, file := range t.files {
		ast.PreorderStack(file, nil, func(n ast.Node, stack []ast.Node) bool {
			if len(stack) > 0 {
				t.parents[n] = stack[len(stack)-1]
			}
			return true
		})
	}
}

func (t *translator) addFunction(fn *function) {
	t.functions = append(t.functions, fn)
	t.functionOf[fn.node] = fn
	if fn.object != nil {
		t.functionOf[fn.object] = fn
	}
	if v := fn.sig.Recv(); v != nil {
		t.locals[v] = &local{object: v, owner: fn, isParam: true}
	}
	for v := range fn.sig.Params().Variables() {
		t.locals[v] = &local{object: v, owner: fn, isParam: true}
	}
	for v := range fn.sig.Results().Variables() {
		t.locals[v] = &local{object: v, owner: fn, isResult: true}
	}
}

func (t *translator) noteName(id *ast.Ident, fn *function) {
	if v, ok := t.info.Uses[id].(*types.Var); ok {
		if l := t.locals[v]; l != nil {
			l.uses = append(l.uses, id)
			l.captured = l.captured || l.owner != fn
		}
	} else if v, ok := t.info.Defs[id].(*types.Var); ok && fn != nil && !v.IsField() && t.locals[v] == nil {
		l := &local{object: v, owner: fn}
		switch p := t.parents[id].(type) {
		case *ast.RangeStmt:
			l.born = p.Body.Pos()
		default:
			l.born = p.End() - 1
		}
		t.locals[v] = l
	}
}

func (t *translator) noteChanges(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.AssignStmt:
		for i, place := range n.Lhs {
			if t.localOf(place) == nil || len(n.Lhs) != len(n.Rhs) || !t.resizesInPlace(place, n.Rhs[i]) {
				t.noteAssigned(place)
			}
		}
	case *ast.IncDecStmt:
		t.noteAssigned(n.X)
	case *ast.UnaryExpr:
		if n.Op == token.AND {
			t.noteAddressed(n.X)
		}
	case *ast.SliceExpr:
		if is[*types.Array](t.typeOf(n.X)) {
			t.noteAddressed(n.X)
		}
	case *ast.DeferStmt:
		// A deferred call reads its variables when the function ends, as a closure would.
		for part := range ast.Preorder(n.Call) {
			if id, ok := part.(*ast.Ident); ok && t.localOf(id) != nil {
				t.localOf(id).captured = true
			}
		}
	case *ast.SelectorExpr:
		method, ok := t.info.Uses[n.Sel].(*types.Func)
		if ok && method.Signature().Recv() != nil && is[*types.Pointer](method.Signature().Recv().Type()) &&
			!is[*types.Pointer](t.typeOf(n.X)) {
			t.noteAddressed(n.X)
		}
	case *ast.Ident:
		if object, ok := t.info.Uses[n].(*types.Func); ok && t.functionOf[object] != nil && !t.isCalled(n) {
			t.functionOf[object].isValue = true
		}
	}
	return true
}

// isCalled is true if the name of a function or a method is directly followed by arguments.
func (t *translator) isCalled(id *ast.Ident) bool {
	var e ast.Expr = id
	if selector, ok := t.parents[id].(*ast.SelectorExpr); ok {
		e = selector
	}
	call, ok := t.parent(e).(*ast.CallExpr)
	return ok && ast.Unparen(call.Fun) == e
}

func (t *translator) noteAssigned(place ast.Expr) {
	if l := t.rootOf(place); l != nil && t.defined(place) == nil {
		l.changed = true
		l.reassigned = l.reassigned || t.localOf(place) == l
	}
}

func (t *translator) noteAddressed(place ast.Expr) {
	if l := t.rootOf(place); l != nil {
		l.addressed = true
	}
}

// defined is the variable that e declares, or nil.
func (t *translator) defined(e ast.Expr) *local {
	if id, ok := e.(*ast.Ident); ok && id.Name != "_" && t.info.Defs[id] != nil {
		return t.localOf(id)
	}
	return nil
}

// localOf is the variable that e names, or nil.
func (t *translator) localOf(e ast.Expr) *local {
	if id, ok := ast.Unparen(e).(*ast.Ident); ok {
		v, _ := t.info.ObjectOf(id).(*types.Var)
		return t.locals[v]
	}
	return nil
}

// rootOf is the variable that holds a place in its own memory, or nil if a pointer, slice or map lies between.
func (t *translator) rootOf(place ast.Expr) *local {
	if whole := t.wholeOf(place); whole != nil {
		return t.rootOf(whole)
	}
	return t.localOf(place)
}

// wholeOf is the struct or array value that e is a field, an element or another spelling of, or nil.
func (t *translator) wholeOf(e ast.Node) ast.Expr {
	switch e := e.(type) {
	case *ast.ParenExpr:
		return e.X
	case *ast.SelectorExpr:
		if _, isField := t.info.Uses[e.Sel].(*types.Var); isField && is[*types.Struct](t.typeOf(e.X)) {
			return e.X
		}
	case *ast.IndexExpr:
		if is[*types.Array](t.typeOf(e.X)) {
			return e.X
		}
	case *ast.CallExpr:
		if t.isConversion(e) && isAggregate(t.typeOf(e)) {
			return e.Args[0]
		}
	}
	return nil
}

// outermostPart goes from the a of a.b[i].c to the whole of that, as far as wholeOf leads back.
func (t *translator) outermostPart(e ast.Expr) ast.Expr {
	for t.wholeOf(t.parents[e]) == e {
		e = t.parents[e].(ast.Expr)
	}
	return e
}

// parent is the node around n, without parentheses.
func (t *translator) parent(n ast.Node) ast.Node {
	p := t.parents[n]
	if _, ok := p.(*ast.ParenExpr); ok {
		return t.parent(p)
	}
	return p
}

func (t *translator) statementOf(n ast.Node) ast.Node {
	for ; n != nil; n = t.parents[n] {
		if _, ok := n.(ast.Stmt); ok {
			break
		}
	}
	return n
}

// repeatedUntil is the end of the outermost loop that repeats n but not a declaration at declared, or NoPos.
func (t *translator) repeatedUntil(n ast.Node, declared token.Pos) token.Pos {
	end := token.NoPos
	for child, p := n, t.parents[n]; p != nil; child, p = p, t.parents[p] {
		switch loop := p.(type) {
		case *ast.ForStmt:
			if declared < loop.Body.Pos() && child != loop.Init {
				end = loop.End()
			}
		case *ast.RangeStmt:
			if declared < loop.Pos() && child == loop.Body {
				end = loop.End()
			}
		}
	}
	return end
}

// isLastUse is true if e names a variable that nothing reads afterwards, so that its object can be handed on.
func (t *translator) isLastUse(e ast.Expr) bool {
	l := t.localOf(e)
	if l == nil || l.isShared() {
		return false
	}
	statement := t.statementOf(e)
	_, returns := statement.(*ast.ReturnStmt)
	for _, use := range l.uses {
		if use == ast.Unparen(e) {
			continue
		}
		if t.statementOf(use) == statement || !returns && use.Pos() > e.Pos() {
			return false
		}
	}
	return returns || !l.isResult && t.repeatedUntil(e, l.object.Pos()) == token.NoPos
}
