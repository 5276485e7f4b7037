package portable

import (
	"go/ast"
	"go/types"
	"slices"
)

// Two Go slices can share elements and still have their own lengths. A JavaScript array has one length, so a
// slice must not be resized while a second name for it is in use. This file records how slices go from home to home,
// and aliascheck.go checks that. A home is the last step of a path: one variable, one field, one result, or
// all elements of a type.

type aliases struct {
	flows    []flow
	resizing []resize
	loans    []loan
}

// flow says that the array in one home gets into another. After a move, the first home no longer uses it.
type flow struct {
	at       ast.Node
	from, to string
	isMove   bool
	// isBrief is true for the copy of a struct that stays in a variable, and ends with it.
	isBrief bool
}

// resize is a statement that changes the length of a slice in place.
type resize struct {
	place ast.Expr
	home  string
}

// loan is a range loop, during which the slice must keep its length.
type loan struct {
	at     ast.Expr
	homes  []string
	writes pathSet
}

// fixedHome stands for every array that is sliced with [:].
const fixedHome = ".array"

func (t *translator) homeOf(place ast.Expr) string { return lastStep(t.path(place)) }

// resizedOperand is x if e is append(x, ...), slices.Delete(x, ...), slices.Insert(x, ...) or x[a:b].
func (t *translator) resizedOperand(e ast.Expr) ast.Expr {
	switch t.libraryName(e) {
	case "append", "slices.Delete", "slices.DeleteFunc", "slices.Insert":
		return ast.Unparen(e).(*ast.CallExpr).Args[0]
	}
	if cut, ok := ast.Unparen(e).(*ast.SliceExpr); ok {
		return cut.X
	}
	return nil
}

// resizesInPlace is true for place = append(place, ...) and its relatives.
func (t *translator) resizesInPlace(place, value ast.Expr) bool {
	if !isList(t.typeOf(place)) || t.defined(place) != nil {
		return false
	}
	for operand := t.resizedOperand(value); operand != nil; operand = t.resizedOperand(operand) {
		if source(operand) == source(place) {
			return true
		}
	}
	return false
}

// resizes is true if an assignment changes the length of the array in its target i, or hands that array on.
func (t *translator) resizes(s *ast.AssignStmt, i int) bool {
	place := s.Lhs[i]
	if !isList(t.typeOf(place)) {
		return false
	}
	if len(s.Lhs) == len(s.Rhs) && t.resizesInPlace(place, s.Rhs[i]) {
		return true
	}
	return t.localOf(place) == nil && t.handedOn(s, place) != nil
}

// handedOn is the x on the right of x = f(x) or x, y = y, x. The array is on its way, as x is overwritten.
func (t *translator) handedOn(s *ast.AssignStmt, place ast.Expr) ast.Expr {
	values := s.Rhs
	if call := t.realCall(s.Rhs[0]); call != nil && len(s.Rhs) == 1 {
		values = call.Args
	}
	var found ast.Expr
	for _, value := range values {
		if source(value) == source(place) && t.objectOf(value) == t.objectOf(place) {
			if found != nil {
				return nil
			}
			found = value
		}
	}
	return found
}

func (t *translator) isMoved(e ast.Expr) bool {
	if t.isLastUse(e) {
		return true
	}
	s, ok := t.statementOf(e).(*ast.AssignStmt)
	if !ok || !slices.ContainsFunc(s.Lhs, func(place ast.Expr) bool { return t.handedOn(s, place) == e }) {
		return false
	}
	if l := t.localOf(e); l != nil {
		return !l.isShared()
	}
	// The function that resizes a field's array must not look at the field meanwhile.
	call := t.realCall(t.parent(e))
	_, isField := ast.Unparen(e).(*ast.SelectorExpr)
	return call == nil || isField && !t.callEvents[call].allWrites().has(t.mark(markUsed, t.path(e)))
}

// sources lists the homes that the array of e may come from. A new array has none.
func (t *translator) sources(e ast.Expr) (homes []string, isMove bool) {
	switch x := ast.Unparen(e).(type) {
	case *ast.CompositeLit:
		return nil, true
	case *ast.SliceExpr:
		if is[*types.Slice](t.typeOf(x.X)) {
			return t.sources(x.X)
		}
		return []string{fixedHome}, false
	case *ast.CallExpr:
		if t.isConversion(x) {
			return t.sources(x.Args[0])
		}
		return t.resultHomes(x, 0), true
	}
	if t.isNil(e) {
		return nil, true
	}
	return []string{t.homeOf(e)}, t.isMoved(e)
}

func (t *translator) resultHomes(call *ast.CallExpr, index int) []string {
	var homes []string
	if t.realCall(call) != nil {
		callees, _ := t.callees(call.Fun)
		for _, callee := range callees {
			homes = append(homes, variableStep(callee.sig.Results().At(index)))
		}
	}
	return homes
}

func (t *translator) noteFlow(e ast.Expr, typ types.Type, to string) {
	if is[*types.Slice](typ) {
		homes, isMove := t.sources(e)
		t.noteFlows(e, homes, to, isMove)
	}
}

func (t *translator) noteFlows(at ast.Node, homes []string, to string, isMove bool) {
	for _, from := range homes {
		t.flows = append(t.flows, flow{at: at, from: from, to: to, isMove: isMove})
	}
}

// noteCopy records that the copy of a struct or an array shares the slices inside it with the original.
func (t *translator) noteCopy(at ast.Node, typ types.Type) {
	if fields, ok := typ.Underlying().(*types.Struct); ok {
		for field := range fields.Fields() {
			t.noteShared(at, variableStep(field), field.Type())
		}
	} else if element(typ) != nil {
		t.noteShared(at, t.elementStep(typ), element(typ))
	}
}

// noteCopyInto is noteCopy for a copy that a variable takes. l is nil if another place does.
func (t *translator) noteCopyInto(l *local, at ast.Node, typ types.Type) {
	first := len(t.flows)
	t.noteCopy(at, typ)
	for i := first; i < len(t.flows); i++ {
		t.flows[i].isBrief = l != nil && !l.isResult && !slices.ContainsFunc(l.uses, t.mayHandOn)
	}
}

// mayHandOn is true if a use of a variable may give its struct, or one inside it, to another place with no copy.
func (t *translator) mayHandOn(use *ast.Ident) bool {
	part := t.outermostPart(use)
	_, isReceiver := t.parents[part].(*ast.SelectorExpr)
	return isAggregate(t.typeOf(part)) && !isReceiver && t.isLastUse(use)
}

func (t *translator) noteShared(at ast.Node, home string, typ types.Type) {
	if is[*types.Slice](typ) {
		t.noteFlows(at, []string{home}, home, false)
	} else if isAggregate(typ) {
		t.noteCopy(at, typ)
	}
}

// checkDeferredResize refuses to return a slice that a deferred call then resizes.
func (t *translator) checkDeferredResize(result ast.Expr) {
	for _, s := range t.current.body.List {
		deferred, ok := s.(*ast.DeferStmt)
		if ok && isList(t.typeOf(result)) && t.callEvents[deferred.Call].allWrites().has(t.mark(markResized, t.path(result))) {
			t.refuse(result, "a deferred call resizes this slice after it is returned; return slices.Clone(%s)", source(result))
		}
	}
}
