package portable

import (
	"go/ast"
	"go/token"
	"go/types"
)

// In a + f(), JavaScript reads a before the call. Go leaves the order open, and its compiler reads a last.
// So a statement is refused if one of its calls may change something that it has read further left.

// reader walks expressions from left to right, and collects the places that they read.
type reader struct {
	*translator
	places []ast.Expr
	// checks is true if a call is checked against the places so far. The places in its own arguments are then
	// dropped, since both languages read them before the call.
	checks bool
}

// checkOrder checks one statement, which assigns to targets and evaluates values.
func (t *translator) checkOrder(targets []ast.Expr, values ...ast.Expr) {
	r := reader{translator: t, checks: true}
	for _, target := range targets {
		r.locate(target)
	}
	r.read(values...)
}

// reads lists the leaves that the expressions read outside the functions that they call.
func (t *translator) reads(list ...ast.Expr) []int {
	r := reader{translator: t}
	r.read(list...)
	return r.leavesRead()
}

// readsToLocate lists the leaves that decide which memory a place is.
func (t *translator) readsToLocate(place ast.Expr) []int {
	r := reader{translator: t}
	r.locate(place)
	return r.leavesRead()
}

func (r *reader) leavesRead() []int {
	var ids []int
	for _, place := range r.places {
		ids = append(ids, r.placeLeaves(place)...)
		// A variable that shares an object sees the writes to that object.
		if l := r.rootOf(place); l != nil && isAggregate(l.object.Type()) && l.isAlias() {
			ids = append(ids, r.leaves(r.pathFrom(place, objectPath), r.typeOf(place))...)
		}
	}
	return ids
}

func (r *reader) read(list ...ast.Expr) {
	for _, e := range list {
		if e == nil || r.isConstant(e) {
			continue
		}
		switch e := ast.Unparen(e).(type) {
		case *ast.Ident:
			if r.localOf(e) != nil {
				r.places = append(r.places, e)
			}
		case *ast.SelectorExpr:
			r.readSelector(e)
		case *ast.IndexExpr, *ast.StarExpr:
			r.locate(e)
			r.places = append(r.places, e)
		case *ast.SliceExpr:
			r.locateWhole(e.X)
			r.read(e.Low, e.High)
		case *ast.UnaryExpr:
			if e.Op == token.AND {
				r.locate(e.X)
			} else {
				r.read(e.X)
			}
		case *ast.BinaryExpr:
			before := len(r.places)
			r.read(e.X)
			if r.checks && (e.Op == token.LAND || e.Op == token.LOR) {
				r.places = r.places[:before]
			}
			r.read(e.Y)
		case *ast.KeyValueExpr:
			r.read(e.Key, e.Value)
		case *ast.CompositeLit:
			r.read(e.Elts...)
		case *ast.CallExpr:
			r.readCall(e)
		}
	}
}

func (r *reader) readSelector(e *ast.SelectorExpr) {
	method, isMethod := r.info.Uses[e.Sel].(*types.Func)
	switch {
	case !isMethod:
		r.locate(e)
		r.places = append(r.places, e)
	case method.Signature().Recv() == nil:
	case is[*types.Pointer](method.Signature().Recv().Type()):
		r.locateWhole(e.X)
	default:
		r.read(e.X)
	}
}

func (r *reader) readCall(call *ast.CallExpr) {
	if r.isConversion(call) {
		r.read(call.Args...)
		return
	}
	before := len(r.places)
	r.read(call.Fun)
	for _, arg := range call.Args {
		if !r.info.Types[arg].IsType() {
			r.read(arg)
		}
	}
	if !r.checks {
		return
	}
	if before > 0 {
		writes := r.callEvents[call].allWrites()
		for _, place := range r.places[:before] {
			if writes != nil && r.overlap(writes, r.placeLeaves(place)) != nil {
				r.refuse(call, "this call may change %s, and Go does not say which of the two comes first; "+
					"call it in a statement of its own", source(place))
			}
		}
	}
	if r.realCall(call) != nil {
		r.places = r.places[:before]
	}
}

// locate reads what it takes to find a place, but not the place itself.
func (r *reader) locate(place ast.Expr) {
	switch e := ast.Unparen(place).(type) {
	case *ast.Ident:
	case *ast.SelectorExpr:
		r.locateWhole(e.X)
	case *ast.IndexExpr:
		r.locateWhole(e.X)
		r.read(e.Index)
	case *ast.StarExpr:
		r.read(e.X)
	default:
		r.read(e)
	}
}

// locateWhole finds a struct or an array, or reads the pointer, slice or map that leads on.
func (r *reader) locateWhole(e ast.Expr) {
	if isAggregate(r.typeOf(e)) {
		r.locate(e)
	} else {
		r.read(e)
	}
}
