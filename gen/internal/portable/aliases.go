package portable

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
)

// Two Go slices can share elements and still have their own lengths. A JavaScript array has one length, so a
// slice must not be resized while a second name for it is in use. This file follows slices from home to home to
// check that. A home is the last step of a path: one variable, one field, one result, or all elements of a type.

type aliases struct {
	flows    []flow
	resizing []resize
	loans    []loan
	pointers []elementPointer
}

// flow says that the array in one home gets into another. After a move, the first home no longer uses it.
type flow struct {
	at       ast.Node
	from, to string
	isMove   bool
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

// elementPointer is an expression &slice[i].
type elementPointer struct {
	at    ast.Expr
	slice ast.Expr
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
	if isList(typ) {
		homes, isMove := t.sources(e)
		t.noteFlows(e, homes, to, isMove)
	}
}

func (t *translator) noteFlows(at ast.Node, homes []string, to string, isMove bool) {
	for _, from := range homes {
		t.flows = append(t.flows, flow{at, from, to, isMove})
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

func (t *translator) noteShared(at ast.Node, home string, typ types.Type) {
	if isList(typ) {
		t.flows = append(t.flows, flow{at, home, home, false})
	} else if isAggregate(typ) {
		t.noteCopy(at, typ)
	}
}

// aliasCheck is the solution of the flows.
type aliasCheck struct {
	*translator
	localAt map[string]*local
	resized map[string][]ast.Expr
	// origins are the resized homes whose array a home may hold as a second name.
	origins map[string]map[string]bool
	// sharedBy is a flow that leaves a home's array with a second name.
	sharedBy map[string]ast.Node
}

func (t *translator) checkAliases() {
	c := aliasCheck{t, map[string]*local{}, map[string][]ast.Expr{}, map[string]map[string]bool{}, map[string]ast.Node{}}
	for v, l := range t.locals {
		if isList(v.Type()) && !t.outlivesCall(l) {
			c.localAt[variableStep(v)] = l
		}
	}
	for _, r := range t.resizing {
		c.resized[r.home] = append(c.resized[r.home], r.place)
	}
	c.solve()
	for _, home := range slices.Sorted(maps.Keys(c.resized)) {
		if at := c.sharedBy[home]; at != nil {
			c.refuseSharing(at, home)
		}
	}
	for _, f := range t.flows {
		c.checkFlow(f)
	}
	for _, l := range t.loans {
		c.checkLoan(l)
	}
	for _, p := range t.pointers {
		c.checkPointer(p)
	}
}

// outlivesCall is true if a closure that may be stored uses the variable.
func (t *translator) outlivesCall(l *local) bool {
	for _, use := range l.uses {
		for n := ast.Node(use); l.captured && n != l.owner.node; n = t.parents[n] {
			if _, ok := n.(*ast.FuncLit); ok {
				if call, ok := t.parent(n).(*ast.CallExpr); !ok || t.realCall(call) != nil && call.Fun != n {
					return true
				}
			}
		}
	}
	return false
}

func (c *aliasCheck) solve() {
	// kept holds the homes from which an array can get into a place that outlives the call.
	kept, lent := map[string]bool{}, map[string]ast.Node{}
	for grew := true; grew; {
		grew = false
		for _, f := range c.flows {
			to := c.localAt[f.to]
			keeps := to == nil || to.isResult || kept[f.to]
			if keeps && !kept[f.from] {
				kept[f.from], grew = true, true
			}
			if !f.isMove && c.localAt[f.from] != nil && (keeps || !to.isParam) && lent[f.from] == nil {
				lent[f.from], grew = f.at, true
			}
			for _, cause := range []ast.Node{c.sharedBy[f.from], lent[f.from]} {
				if f.isMove && cause != nil && c.sharedBy[f.to] == nil {
					c.sharedBy[f.to], grew = cause, true
				}
			}
			if !f.isMove && c.sharedBy[f.to] == nil {
				c.sharedBy[f.to], grew = f.at, true
			}
			for _, origin := range c.carried(f) {
				if c.origins[f.to] == nil {
					c.origins[f.to] = map[string]bool{}
				}
				grew = grew || !c.origins[f.to][origin]
				c.origins[f.to][origin] = true
			}
		}
	}
}

// carried lists the resized homes that a flow gives a second name to.
func (c *aliasCheck) carried(f flow) []string {
	homes := slices.Sorted(maps.Keys(c.origins[f.from]))
	if !f.isMove && c.isResizedAfter(f.from, f.at) {
		homes = append(homes, f.from)
	}
	return homes
}

func (c *aliasCheck) isResizedAfter(home string, at ast.Node) bool {
	l := c.localAt[home]
	return slices.ContainsFunc(c.resized[home], func(place ast.Expr) bool {
		return l == nil || l.captured || place.Pos() > at.Pos() || place.Pos() < c.repeatedUntil(at, l.object.Pos())
	})
}

func (c *aliasCheck) refuseSharing(at ast.Node, home string) {
	place := c.resized[home][0]
	c.refuse(at, "this gives a second name to a slice that is resized as %s at %s, and in JavaScript both would "+
		"change length; use slices.Clone, or a pointer to the struct that holds it", source(place), c.fset.Position(place.Pos()))
}

func (c *aliasCheck) checkFlow(f flow) {
	l := c.localAt[f.to]
	for _, origin := range c.carried(f) {
		if l == nil || c.isUsedAfter(l, c.mark(markResized, origin)) {
			c.refuseSharing(f.at, origin)
		}
	}
}

// isUsedAfter is true if a variable is still used after one of the marked events.
func (t *translator) isUsedAfter(l *local, marks ...int) bool {
	return slices.ContainsFunc(l.uses, func(use *ast.Ident) bool {
		pos := use.End()
		if call, ok := t.parent(use).(*ast.CallExpr); ok {
			pos = call.Rparen
		}
		return slices.ContainsFunc(marks, t.writesBefore(l, use, pos).has)
	})
}

func (c *aliasCheck) checkLoan(l loan) {
	for _, home := range l.homes {
		for _, origin := range append(slices.Collect(maps.Keys(c.origins[home])), home) {
			if l.writes.has(c.mark(markResized, origin)) {
				c.refuse(l.at, "the loop may resize %s, and Go would go on with the old length; "+
					"range over slices.Clone(%[1]s), or write for i := 0; i < len(%[1]s); i++", source(l.at))
			}
		}
	}
}

// checkPointer refuses a pointer to an element that is kept while the elements move. In Go it would
// point to the old memory, and in JavaScript it would follow the element.
func (c *aliasCheck) checkPointer(p elementPointer) {
	home := c.homeOf(p.slice)
	isKept := false
	switch parent := c.parent(p.at).(type) {
	case *ast.AssignStmt:
		l := c.localOf(parent.Lhs[max(slices.Index(parent.Rhs, p.at), 0)])
		isKept = l == nil && c.isResizedAfter(home, p.at) ||
			l != nil && c.isUsedAfter(l, c.mark(markResized, home), c.mark(markReordered, home))
	case *ast.CompositeLit, *ast.KeyValueExpr:
		isKept = c.isResizedAfter(home, p.at)
	case *ast.CallExpr:
		writes := c.callEvents[parent].allWrites()
		isKept = writes.has(c.mark(markResized, home)) || writes.has(c.mark(markReordered, home)) ||
			c.libraryName(parent) == "append" && c.isResizedAfter(home, p.at)
	}
	if isKept {
		c.refuse(p.at, "this pointer is kept while the elements of %s may move; "+
			"keep the index, or make it a slice of pointers", source(p.slice))
	}
}

// noteAddress records &place if the place lies in an element of a slice.
func (t *translator) noteAddress(address *ast.UnaryExpr) {
	place := address.X
	for t.wholeOf(place) != nil {
		place = t.wholeOf(place)
	}
	if index, ok := place.(*ast.IndexExpr); ok && address.Op == token.AND && isList(t.typeOf(index.X)) {
		t.pointers = append(t.pointers, elementPointer{address, index.X})
	}
}
