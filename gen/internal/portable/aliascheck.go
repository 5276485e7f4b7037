package portable

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
)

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

func (t *translator) checkAliases(savedType string) {
	c := aliasCheck{t, map[string]*local{}, map[string][]ast.Expr{}, map[string]map[string]bool{}, map[string]ast.Node{}}
	for v, l := range t.locals {
		if is[*types.Slice](v.Type()) && !t.outlivesCall(l) {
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
	for _, r := range t.resizing {
		if l := t.localOf(r.place); l != nil && l.isResult && t.mayRunAfterReturn(r.place, l.owner) {
			t.refuse(r.place, "this may resize the result %s after it is returned, and in JavaScript the caller's would "+
				"change too; use a local variable, and return slices.Clone of it", source(r.place))
		}
	}
	for _, f := range t.flows {
		c.checkFlow(f)
	}
	for _, l := range t.loans {
		c.checkLoan(l)
	}
	c.checkPointers()
	if saved := t.pkg.Scope().Lookup(savedType); saved != nil {
		c.flows = slices.DeleteFunc(c.flows, func(f flow) bool { return f.isBrief })
		clear(c.sharedBy)
		c.solve()
		c.checkSaved(savedType, "", saved.Type())
	}
}

// checkSaved refuses a second name for any slice in a value. A restore would give each name its own elements.
// The type must not contain itself.
func (c *aliasCheck) checkSaved(name, home string, typ types.Type) {
	if at := c.sharedBy[home]; at != nil && is[*types.Slice](typ) {
		c.refuse(at, "this lets %s share its elements with another slice, which a snapshot cannot keep; "+
			"use slices.Clone, and copy a struct that holds a slice field by field", name)
	}
	if fields, ok := typ.Underlying().(*types.Struct); ok {
		for field := range fields.Fields() {
			c.checkSaved(name+"."+field.Name(), variableStep(field), field.Type())
		}
	} else if element(typ) != nil {
		c.checkSaved(name+"[i]", c.elementStep(typ), element(typ))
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

// mayRunAfterReturn is true if a node lies in a closure that fn does more with than call.
func (t *translator) mayRunAfterReturn(n ast.Node, fn *function) bool {
	for ; n != fn.node; n = t.parents[n] {
		if literal, ok := n.(*ast.FuncLit); ok && !t.isOnlyCalled(literal) {
			return true
		}
	}
	return false
}

func (t *translator) isOnlyCalled(literal *ast.FuncLit) bool {
	switch parent := t.parent(literal).(type) {
	case *ast.CallExpr:
		return ast.Unparen(parent.Fun) == literal
	case *ast.AssignStmt:
		l := t.defined(parent.Lhs[0])
		return len(parent.Lhs) == 1 && l != nil && !l.captured &&
			!slices.ContainsFunc(l.uses, func(use *ast.Ident) bool { return !t.isCalled(use) })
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
		return slices.ContainsFunc(marks, t.writesBefore(l, use, t.usedUntil(use)).has)
	})
}

// usedUntil is where a use of a variable ends. An argument is used until its call starts to run.
func (t *translator) usedUntil(use *ast.Ident) token.Pos {
	if call, ok := t.parent(use).(*ast.CallExpr); ok {
		return call.Rparen
	}
	return use.End()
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
