package portable

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"
)

// effects knows what each statement and each call may change.
type effects struct {
	paths
	callEvents map[*ast.CallExpr]event
	// reachCache holds the answers of reachable, and calleeCache those of the searches for callees.
	reachCache  map[types.Type]event
	calleeCache map[any][]*function
}

// event is a change at one position: by the code there, and by the functions that it may call.
type event struct {
	pos     token.Pos
	writes  pathSet
	callees []*function
}

func (e event) allWrites() pathSet {
	var all pathSet
	e.addTo(&all)
	return all
}

func (e event) addTo(set *pathSet) {
	set.merge(e.writes)
	for _, callee := range e.callees {
		set.merge(callee.writes)
	}
}

// Marks are entries of a pathSet that stand for something other than a write to the slice at a path.
const (
	markResized = ".resized"
	markUsed    = ".used"
	// markCallback stands for a call of a func value. That may be the game's code, which can call the package again.
	markCallback = markUsed + "Callback"
)

func (t *translator) mark(what, path string) int {
	return t.pathID(what + strings.TrimPrefix(lastStep(path), "."))
}

func (t *translator) isUseMark(id int) bool { return strings.HasPrefix(t.pathTexts[id], markUsed) }

func (t *translator) findEffects() {
	t.paths = paths{
		pathIDs: map[string]int{}, endingIn: map[string][]int{}, typeSteps: map[types.Type]string{},
		typeIDs: map[string]string{}, leafCache: map[types.Type][]string{},
	}
	t.callEvents, t.reachCache, t.calleeCache = map[*ast.CallExpr]event{}, map[types.Type]event{}, map[any][]*function{}
	for _, file := range t.files {
		t.walk(file, func(n ast.Node, _ []ast.Node, fn *function) {
			if fn == nil {
				return
			}
			if e := t.eventOf(n); e.writes != nil || e.callees != nil {
				fn.events = append(fn.events, e)
			}
		})
	}
	for _, fn := range t.functions {
		for _, e := range fn.events {
			for id := range e.writes.all() {
				if !strings.HasPrefix(t.pathTexts[id], private) {
					fn.writes.add(id)
				}
			}
		}
	}
	for grew := true; grew; {
		grew = false
		for _, fn := range t.functions {
			for _, e := range fn.events {
				for _, callee := range e.callees {
					grew = fn.writes.merge(callee.writes) || grew
				}
			}
		}
	}
}

func (t *translator) eventOf(n ast.Node) event {
	var e event
	switch n := n.(type) {
	case *ast.AssignStmt:
		e.pos = n.End()
		for i, place := range n.Lhs {
			if isBlank(place) || t.defined(place) != nil {
				continue
			}
			e.writes.add(t.placeLeaves(place)...)
			if t.resizes(n, i) {
				e.writes.add(t.mark(markResized, t.path(place)))
			}
		}
	case *ast.IncDecStmt:
		e.pos = n.End()
		e.writes.add(t.placeLeaves(n.X)...)
	case *ast.SelectorExpr:
		if field, ok := t.info.Uses[n.Sel].(*types.Var); ok && isList(field.Type()) {
			e.pos = n.Pos()
			e.writes.add(t.mark(markUsed, variableStep(field)))
		}
	case *ast.CallExpr:
		if !t.isConversion(n) {
			e = t.callEvent(n)
			t.callEvents[n] = e
		}
	}
	return e
}

func (t *translator) callEvent(call *ast.CallExpr) event {
	e := event{pos: call.Rparen}
	switch name := t.libraryName(call); name {
	case "copy", "clear", "delete", "slices.Reverse", "slices.SortStableFunc":
		e.writes.add(t.elementLeaves(t.typeOf(call.Args[0]))...)
		if name == "slices.SortStableFunc" && len(call.Args) == 2 {
			e.callees, _ = t.callees(call.Args[1])
		}
	case "slices.IndexFunc", "slices.ContainsFunc", "slices.DeleteFunc":
		e.callees, _ = t.callees(call.Args[len(call.Args)-1])
	case "":
		if _, isNamed := t.objectOf(call.Fun).(*types.Func); !isNamed {
			e.writes.add(t.pathID(markCallback))
		}
		var mayBeForeign bool
		if e.callees, mayBeForeign = t.callees(call.Fun); mayBeForeign {
			// Hand-written code may change whatever its arguments reach.
			for _, arg := range call.Args {
				reached := t.reachableFrom(arg)
				e.writes.merge(reached.writes)
				e.callees = append(e.callees[:len(e.callees):len(e.callees)], reached.callees...)
			}
		}
	}
	return e
}

// callees lists the translated functions that an expression of func type may be, and says whether
// it may also be hand-written code.
func (t *translator) callees(fun ast.Expr) (list []*function, mayBeForeign bool) {
	if literal, ok := ast.Unparen(fun).(*ast.FuncLit); ok {
		return []*function{t.functionOf[literal]}, false
	}
	object, ok := t.objectOf(fun).(*types.Func)
	switch {
	case !ok:
		return t.valuesOfType(t.typeOf(fun)), true
	case t.functionOf[object] != nil:
		return []*function{t.functionOf[object]}, false
	}
	list = t.implementations(object)
	for _, fn := range list {
		fn.isImplementation = true
	}
	return list, true
}

func (t *translator) valuesOfType(typ types.Type) []*function {
	return t.search(typ, func(fn *function) bool { return fn.isValue && types.Identical(fn.sig, typ.Underlying()) })
}

func (t *translator) implementations(method *types.Func) []*function {
	receiver := method.Signature().Recv()
	if receiver == nil || !is[*types.Interface](receiver.Type()) {
		return nil
	}
	return t.search(method, func(fn *function) bool {
		return fn.sig.Recv() != nil && fn.object.Name() == method.Name() &&
			types.Implements(types.NewPointer(pointee(fn.sig.Recv().Type())), receiver.Type().Underlying().(*types.Interface))
	})
}

func (t *translator) search(key any, matches func(*function) bool) []*function {
	list, ok := t.calleeCache[key]
	if !ok {
		for _, fn := range t.functions {
			if matches(fn) {
				list = append(list, fn)
			}
		}
		t.calleeCache[key] = list
	}
	return list
}

// reachableFrom is what hand-written code can change and call when it is given arg.
func (t *translator) reachableFrom(arg ast.Expr) event {
	address, ok := ast.Unparen(arg).(*ast.UnaryExpr)
	if !ok || address.Op != token.AND {
		return t.reachable(t.typeOf(arg))
	}
	inner := t.reachable(t.typeOf(address.X))
	e := event{callees: inner.callees}
	e.writes.merge(inner.writes)
	e.writes.add(t.placeLeaves(address.X)...)
	return e
}

func (t *translator) reachable(root types.Type) event {
	e, ok := t.reachCache[root]
	if ok {
		return e
	}
	seen := map[types.Type]bool{}
	var visit func(typ types.Type)
	visit = func(typ types.Type) {
		if seen[typ] {
			return
		}
		seen[typ] = true
		switch u := typ.Underlying().(type) {
		case *types.Pointer:
			if isAggregate(u.Elem()) {
				e.writes.add(t.leaves("", u.Elem())...)
				visit(u.Elem())
			}
		case *types.Slice, *types.Map:
			e.writes.add(t.elementLeaves(typ)...)
			visit(element(typ))
		case *types.Array:
			visit(u.Elem())
		case *types.Struct:
			for field := range u.Fields() {
				visit(field.Type())
			}
		case *types.Signature:
			e.callees = append(e.callees, t.valuesOfType(typ)...)
		case *types.Interface:
			for method := range u.Methods() {
				e.callees = append(e.callees, t.implementations(method)...)
			}
		}
	}
	visit(root)
	t.reachCache[root] = e
	return e
}

// writesBetween is what fn may change after from and before to.
func writesBetween(fn *function, from, to token.Pos) pathSet {
	var all pathSet
	for _, e := range fn.events {
		if from < e.pos && e.pos < to {
			e.addTo(&all)
		}
	}
	return all
}

// writesBefore is what may change between a variable's declaration and a use that is read at pos.
func (t *translator) writesBefore(l *local, use ast.Node, pos token.Pos) pathSet {
	if l.captured {
		pos = l.owner.body.End()
	}
	return writesBetween(l.owner, l.born, max(pos, t.repeatedUntil(use, l.object.Pos())))
}

// effectsOf is what evaluating e may change, and whether it calls a function, which may read anything.
func (t *translator) effectsOf(e ast.Expr) (writes pathSet, calls bool) {
	ast.Inspect(e, func(n ast.Node) bool {
		if call, ok := n.(*ast.CallExpr); ok {
			event := t.callEvents[call]
			event.addTo(&writes)
			calls = calls || t.realCall(call) != nil || event.callees != nil || event.writes != nil
		}
		_, isLiteral := n.(*ast.FuncLit)
		return !isLiteral
	})
	return writes, calls
}

func (t *translator) hasCalls(list ...ast.Expr) bool {
	for _, e := range list {
		if e == nil {
			continue
		}
		if _, calls := t.effectsOf(e); calls {
			return true
		}
	}
	return false
}
