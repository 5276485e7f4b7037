package portable

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
)

// A pointer to an element must not be kept while its slice is resized. In Go it would point to the old memory
// or to another element, and in JavaScript it would follow its own.

// pointerCheck follows the pointers into one slice through variables, arguments and results.
type pointerCheck struct {
	*aliasCheck
	// homes are the slice's own, and those that lent it their array. marks are their resizes.
	homes []string
	marks []int
	// handovers are the ends of the statements that resize the array, under this name or another.
	handovers []token.Pos
	// seen has each *local and each returned that has been followed.
	seen map[any]bool
	// calls lists the calls that may reach each function.
	calls map[*function][]*ast.CallExpr
	// blamed is what a refusal points to: the last call that returned the pointer, or else where it was taken.
	blamed ast.Expr
}

// returned is one result of a function.
type returned struct {
	fn    *function
	index int
}

func (c *aliasCheck) checkPointers() {
	handovers, calls := c.findHandovers(), c.findCalls()
	var anywhere pathSet
	for _, fn := range c.functions {
		for _, e := range fn.events {
			anywhere.merge(e.writes)
		}
	}
	// What is safe for one pointer into a slice is safe for the next.
	safe := map[string]map[any]bool{}
	for _, file := range c.files {
		for n := range ast.Preorder(file) {
			index, ok := n.(*ast.IndexExpr)
			if !ok || !isList(c.typeOf(index.X)) || !isAggregate(c.typeOf(index)) {
				continue
			}
			pointer := c.pointerInto(index)
			if pointer == nil {
				continue
			}
			own := c.homeOf(index.X)
			if safe[own] == nil {
				safe[own] = map[any]bool{}
			}
			p := pointerCheck{aliasCheck: c, seen: safe[own], calls: calls, blamed: pointer}
			p.homes = append(slices.Collect(maps.Keys(c.origins[own])), own)
			for _, home := range p.homes {
				p.marks, p.handovers = append(p.marks, c.mark(markResized, home)), append(p.handovers, handovers[home]...)
			}
			// Most slices are never resized.
			if (len(p.handovers) > 0 || p.isResizedIn(anywhere)) && p.isKept(pointer) {
				delete(safe, own)
				c.refuse(p.blamed, "this pointer is kept while the elements of %s may move; "+
					"keep the index, or find the element again in a new variable", source(index.X))
			}
		}
	}
}

func (c *aliasCheck) findCalls() map[*function][]*ast.CallExpr {
	calls := map[*function][]*ast.CallExpr{}
	for _, call := range slices.SortedFunc(maps.Keys(c.callEvents), func(a, b *ast.CallExpr) int { return int(a.Rparen - b.Rparen) }) {
		if c.realCall(call) != nil {
			callees, _ := c.callees(call.Fun)
			for _, fn := range callees {
				calls[fn] = append(calls[fn], call)
			}
		}
	}
	return calls
}

// findHandovers adds to the resizes of each home the moves that end in one, such as list = without(list, 0).
func (c *aliasCheck) findHandovers() map[string][]token.Pos {
	ends := map[string][]token.Pos{}
	for home, places := range c.resized {
		for _, place := range places {
			ends[home] = append(ends[home], c.statementOf(place).End())
		}
	}
	for isFound, grew := map[int]bool{}, true; grew; {
		grew = false
		for i, f := range c.flows {
			if f.isMove && !isFound[i] && ends[f.to] != nil {
				ends[f.from], isFound[i], grew = append(ends[f.from], c.statementOf(f.at).End()), true, true
			}
		}
	}
	return ends
}

// pointerInto is the expression that takes the address of a place or of a part of it, or nil.
// Slicing an array does that too, and so does calling a pointer method.
func (c *aliasCheck) pointerInto(place ast.Expr) ast.Expr {
	place = c.outermostPart(place)
	if !isAggregate(c.typeOf(place)) {
		return nil
	}
	switch parent := c.parents[place].(type) {
	case *ast.UnaryExpr:
		return parent
	case *ast.SliceExpr:
		return parent
	case *ast.SelectorExpr:
		return place
	}
	return nil
}

// isKept is true if the pointer that e gives, or one that is made from it, may be used after a resize.
func (p *pointerCheck) isKept(e ast.Expr) bool { return p.isResultKept(e, 0) }

// isResultKept is isKept for one of the values of e, which may be a call with several results.
func (p *pointerCheck) isResultKept(e ast.Expr, result int) bool {
	indexIn := func(list []ast.Expr) int {
		return result + slices.IndexFunc(list, func(each ast.Expr) bool { return ast.Unparen(each) == ast.Unparen(e) })
	}
	fn := p.functionAround(e)
	if p.isResizedIn(writesBetween(fn, e.End(), p.heldUntil(e))) {
		return true
	}
	switch parent := p.parent(e).(type) {
	case *ast.AssignStmt:
		i := indexIn(parent.Rhs)
		return i >= 0 && p.isKeptIn(parent.Lhs[i], e)
	case *ast.ValueSpec:
		return p.isKeptIn(parent.Names[indexIn(parent.Values)], e)
	case *ast.ReturnStmt:
		return p.isKeptByCallers(fn, indexIn(parent.Results))
	case *ast.CompositeLit, *ast.KeyValueExpr:
		return p.isResizedLater(e)
	case *ast.SliceExpr:
		return p.isKept(parent)
	case *ast.CallExpr:
		if p.isConversion(parent) {
			return p.isKept(parent)
		}
		name := p.libraryName(parent)
		return p.isResizedBy(p.callEvents[parent]) || name == "" && p.isKeptByCallees(parent, indexIn(parent.Args), e) ||
			(name == "append" || name == "slices.Insert") && !parent.Ellipsis.IsValid() && p.isResizedLater(e)
	case *ast.SelectorExpr:
		if _, isMethod := p.info.Uses[parent.Sel].(*types.Func); isMethod {
			return p.isKeptByMethod(parent)
		}
		return p.isPartKept(parent)
	case *ast.IndexExpr:
		if indexIn([]ast.Expr{parent.Index}) == 0 {
			return p.isResizedLater(e) // It is the key of a map.
		}
		return p.isPartKept(parent)
	case *ast.StarExpr:
		return p.isPartKept(parent)
	}
	return false
}

func (t *translator) functionAround(n ast.Node) *function {
	for t.functionOf[n] == nil {
		n = t.parents[n]
	}
	return t.functionOf[n]
}

// heldUntil is where a pointer stops waiting for the rest of its statement, as the first does in a, b := add(), add().
func (p *pointerCheck) heldUntil(e ast.Expr) token.Pos {
	if s, ok := p.statementOf(e).(*ast.AssignStmt); ok && e.Pos() < s.TokPos {
		if p.parent(e) == s {
			return token.NoPos // It is overwritten.
		}
		return s.End()
	}
	switch parent := p.parent(e).(type) {
	case *ast.AssignStmt, *ast.ValueSpec, *ast.ReturnStmt, *ast.CallExpr:
		return parent.End()
	case *ast.SelectorExpr:
		if call := p.realCall(p.parent(parent)); call != nil && ast.Unparen(call.Fun) == parent {
			return call.Rparen
		}
	}
	return token.NoPos
}

func (p *pointerCheck) isResizedIn(writes pathSet) bool {
	return slices.ContainsFunc(p.marks, writes.has)
}

func (p *pointerCheck) isResizedBy(e event) bool {
	return p.isResizedIn(e.writes) || slices.ContainsFunc(e.callees, func(fn *function) bool { return p.isResizedIn(fn.writes) })
}

func (p *pointerCheck) isPartKept(part ast.Expr) bool {
	pointer := p.pointerInto(part)
	return pointer != nil && p.isKept(pointer)
}

func (p *pointerCheck) isKeptIn(target, e ast.Expr) bool {
	if l := p.localOf(target); l != nil {
		return p.isKeptInLocal(l)
	}
	return !isBlank(target) && p.isResizedLater(e)
}

func (p *pointerCheck) isKeptInLocal(l *local) bool {
	if p.seen[l] {
		return false
	}
	p.seen[l] = true
	return slices.ContainsFunc(l.uses, func(use *ast.Ident) bool { return p.followsResize(l, use) || p.isKept(use) }) ||
		l.isResult && p.isKeptByCallers(l.owner, slices.Index(slices.Collect(l.owner.sig.Results().Variables()), l.object))
}

func (p *pointerCheck) followsResize(l *local, use *ast.Ident) bool {
	until := max(p.usedUntil(use), p.repeatedUntil(use, l.object.Pos()))
	if l.captured || l.isResult {
		until = l.owner.body.End()
	}
	comesFirst := func(pos token.Pos) bool { return max(l.born, l.owner.body.Pos()) < pos && pos < until }
	return slices.ContainsFunc(p.handovers, comesFirst) || slices.ContainsFunc(l.owner.events, func(e event) bool {
		return comesFirst(e.pos) && p.isResizedBy(e) && !p.isReplacedAt(l, e.pos)
	})
}

// isReplacedAt is true inside the value of l = add(), since the old pointer does not outlive that.
func (p *pointerCheck) isReplacedAt(l *local, pos token.Pos) bool {
	return !l.captured && slices.ContainsFunc(l.uses, func(use *ast.Ident) bool {
		s, ok := p.parent(use).(*ast.AssignStmt)
		return ok && use.Pos() < s.TokPos && s.TokPos < pos && pos < s.End() &&
			!slices.ContainsFunc(l.uses, func(read *ast.Ident) bool { return s.TokPos < read.Pos() && read.Pos() < s.End() })
	})
}

// isKeptByCallers follows one result of a function.
func (p *pointerCheck) isKeptByCallers(fn *function, result int) bool {
	key := returned{fn, result}
	if p.seen[key] {
		return false
	}
	p.seen[key] = true
	for _, s := range fn.body.List {
		if deferred, ok := s.(*ast.DeferStmt); ok && p.isResizedBy(p.callEvents[deferred.Call]) {
			return true
		}
	}
	before := p.blamed
	for _, call := range p.calls[fn] {
		if p.blamed = call; p.isResultKept(call, result) {
			return true
		}
	}
	p.blamed = before
	return false
}

func (p *pointerCheck) isKeptByCallees(call *ast.CallExpr, index int, arg ast.Expr) bool {
	callees, _ := p.callees(call.Fun)
	return slices.ContainsFunc(callees, func(fn *function) bool {
		if fn.sig.Variadic() && index >= fn.sig.Params().Len()-1 {
			return p.isResizedLater(arg) // It is put into a slice.
		}
		return p.isKeptInLocal(p.locals[fn.sig.Params().At(index)])
	})
}

func (p *pointerCheck) isKeptByMethod(method *ast.SelectorExpr) bool {
	callees, _ := p.callees(method)
	return slices.ContainsFunc(callees, func(fn *function) bool {
		receiver := fn.sig.Recv()
		return is[*types.Pointer](receiver.Type()) && p.isKeptInLocal(p.locals[receiver])
	})
}

func (p *pointerCheck) isResizedLater(at ast.Node) bool {
	return slices.ContainsFunc(p.homes, func(home string) bool {
		// In another function than the slice's own, the position of the resize says nothing.
		if l := p.localAt[home]; l != nil && (at.Pos() < l.owner.node.Pos() || at.Pos() > l.owner.node.End()) {
			return p.resized[home] != nil
		}
		return p.isResizedAfter(home, at)
	})
}
