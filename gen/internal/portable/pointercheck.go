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

// pointerCheck follows the pointers into one slice through the variables of a function.
type pointerCheck struct {
	*aliasCheck
	// homes are the slice's own, and those that lent it their array. marks are their resizes.
	homes []string
	marks []int
	// handovers are the ends of the statements that resize the array, under this name or another.
	handovers []token.Pos
	seen      map[*local]bool
}

func (c *aliasCheck) checkPointers() {
	handovers := c.findHandovers()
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
			p := pointerCheck{aliasCheck: c, homes: append(slices.Collect(maps.Keys(c.origins[own])), own), seen: map[*local]bool{}}
			for _, home := range p.homes {
				p.marks, p.handovers = append(p.marks, c.mark(markResized, home)), append(p.handovers, handovers[home]...)
			}
			if p.isKept(pointer) {
				c.refuse(pointer, "this pointer is kept while the elements of %s may move; "+
					"keep the index, or make it a slice of pointers", source(index.X))
			}
		}
	}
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
	for c.wholeOf(c.parents[place]) == place {
		place = c.parents[place].(ast.Expr)
	}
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
func (p *pointerCheck) isKept(e ast.Expr) bool {
	indexIn := func(list []ast.Expr) int {
		return slices.IndexFunc(list, func(each ast.Expr) bool { return ast.Unparen(each) == ast.Unparen(e) })
	}
	switch parent := p.parent(e).(type) {
	case *ast.AssignStmt:
		i := indexIn(parent.Rhs)
		return i >= 0 && p.isKeptIn(parent.Lhs[i], e)
	case *ast.ValueSpec:
		return p.isKeptIn(parent.Names[indexIn(parent.Values)], e)
	case *ast.CompositeLit, *ast.KeyValueExpr:
		return p.isResizedLater(e)
	case *ast.SliceExpr:
		return p.isKept(parent)
	case *ast.CallExpr:
		if p.isConversion(parent) {
			return p.isKept(parent)
		}
		name := p.libraryName(parent)
		return slices.ContainsFunc(p.marks, p.callEvents[parent].allWrites().has) ||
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

func (p *pointerCheck) isPartKept(part ast.Expr) bool {
	pointer := p.pointerInto(part)
	return pointer != nil && p.isKept(pointer)
}

func (p *pointerCheck) isKeptIn(target, e ast.Expr) bool {
	l := p.localOf(target)
	switch {
	case isBlank(target) || p.seen[l]:
		return false
	case l == nil:
		return p.isResizedLater(e)
	}
	p.seen[l] = true
	return p.isUsedAfter(l, p.marks...) ||
		slices.ContainsFunc(l.uses, func(use *ast.Ident) bool { return p.followsHandover(l, use) || p.isKept(use) })
}

func (p *pointerCheck) followsHandover(l *local, use *ast.Ident) bool {
	until := max(p.usedUntil(use), p.repeatedUntil(use, l.object.Pos()))
	if l.captured {
		until = l.owner.body.End()
	}
	return slices.ContainsFunc(p.handovers, func(end token.Pos) bool { return max(l.born, l.owner.body.Pos()) < end && end < until })
}

func (p *pointerCheck) isKeptByMethod(method *ast.SelectorExpr) bool {
	callees, _ := p.callees(method)
	return slices.ContainsFunc(callees, func(fn *function) bool {
		receiver := fn.sig.Recv()
		return is[*types.Pointer](receiver.Type()) && p.isUsedAfter(p.locals[receiver], p.marks...)
	})
}

func (p *pointerCheck) isResizedLater(at ast.Node) bool {
	return slices.ContainsFunc(p.homes, func(home string) bool { return p.isResizedAfter(home, at) })
}
