package portable

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"
)

// Each place of struct or array type has a JavaScript object of its own, which also stands for its address.
// Assigning copies into that object. A new place takes a new object: a clone, unless the value is new itself.
// A variable that is only read may share the object it was given, if nothing changes that object meanwhile.

// valueFor translates e where a value of type to is wanted. A struct or an array is not cloned.
func (t *translator) valueFor(e ast.Expr, to types.Type) js {
	if t.isNil(e) {
		return t.zero(to)
	}
	t.checkBoxing(e, t.typeOf(e), to)
	return t.expr(e)
}

// stored translates e as the content of a new place. home says where a slice ends up: see aliases.go.
func (t *translator) stored(e ast.Expr, to types.Type, home string) js {
	value := t.valueFor(e, to)
	t.noteFlow(e, to, home)
	if isAggregate(to) && !t.isFresh(e) {
		t.noteCopy(e, to)
		return t.clone(value, to)
	}
	return value
}

// isFresh is true if nothing else will use the object that e gives.
func (t *translator) isFresh(e ast.Expr) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.CompositeLit:
		return true
	case *ast.CallExpr:
		return !t.isConversion(e) || t.isFresh(e.Args[0])
	case *ast.Ident:
		l := t.localOf(e)
		_, returns := t.statementOf(e).(*ast.ReturnStmt)
		return l != nil && !l.isAlias() && (returns || !l.lent) && t.isLastUse(e)
	}
	whole := t.wholeOf(ast.Unparen(e))
	return whole != nil && t.isFresh(whole)
}

// isAlias is true if the variable's object belongs to another place.
func (l *local) isAlias() bool { return l.borrows || l.isParam && !l.needsOwnCopy() }

// objectPath is the path of the object behind a variable. For a parameter that can be any object of its type.
func objectPath(l *local) string {
	switch {
	case l.borrows:
		return l.borrowedPath
	case l.isAlias():
		return ""
	}
	return variablePath(l)
}

// tryBorrow lets a new variable share the object at a path, if no program could tell that from a copy.
// from is the place that holds the object, or the slice or array that it is an element of.
func (t *translator) tryBorrow(l *local, from ast.Expr, path string) bool {
	if l.needsOwnCopy() || t.meets(t.hazards(l), path, l.object.Type()) {
		return false
	}
	l.borrows, l.borrowedPath = true, path
	if lender := t.rootOf(from); lender != nil {
		lender.lent = true
	}
	return true
}

// meets is true if one of the hazards may change the object at a path.
func (t *translator) meets(hazards pathSet, path string, typ types.Type) bool {
	return t.overlap(hazards, t.leaves(path, typ)) != nil || hazards.has(t.pathID(markCallback)) && !strings.HasPrefix(path, private)
}

// hazards is the set of writes that would show through a struct or array variable if it shared an object.
func (t *translator) hazards(l *local) pathSet {
	if l.hazards != nil {
		return *l.hazards
	}
	// A recursive call meets this cautious answer.
	l.hazards = &l.owner.writes
	var found pathSet
	for _, use := range l.uses {
		part := t.outermostPart(use)
		pos := part.End()
		var inCallee pathSet
		if isAggregate(t.typeOf(part)) {
			pos, inCallee = t.laterRead(part)
		}
		writes := t.writesBefore(l, use, pos)
		writes.merge(inCallee)
		if callback := t.pathID(markCallback); writes.has(callback) {
			found.add(callback)
		}
		suffixes := t.leaves(t.pathFrom(part, func(*local) string { return "" }), t.typeOf(part))
		for _, leaf := range suffixes {
			for _, id := range t.endingIn[lastStep(t.pathTexts[leaf])] {
				if writes.has(id) {
					found.add(id)
				}
			}
		}
	}
	l.hazards = &found
	return found
}

// laterRead says until when the object that e gives may still be read, and the hazards in a function that gets it.
func (t *translator) laterRead(e ast.Expr) (token.Pos, pathSet) {
	switch p := t.parents[e].(type) {
	case *ast.SelectorExpr:
		if call := t.realCall(t.parent(p)); call != nil && ast.Unparen(call.Fun) == p {
			return call.Rparen, t.argumentHazards(call, -1)
		}
	case *ast.CallExpr:
		for i, arg := range p.Args {
			if arg == e && t.realCall(p) != nil {
				return p.Rparen, t.argumentHazards(p, i)
			}
		}
	}
	return t.parents[e].End(), nil
}

// argumentHazards is the hazards of one parameter, or of the receiver at -1, in whatever a call may reach.
func (t *translator) argumentHazards(call *ast.CallExpr, index int) pathSet {
	var all pathSet
	callees, mayBeForeign := t.callees(call.Fun)
	if mayBeForeign {
		e := t.callEvents[call]
		e.callees = e.callees[len(callees):] // What is left are the callbacks among the arguments.
		e.addTo(&all)
	}
	for _, callee := range callees {
		param := callee.sig.Recv()
		if index >= 0 {
			param = callee.sig.Params().At(min(index, callee.sig.Params().Len()-1))
		}
		if l := t.locals[param]; l != nil && isAggregate(param.Type()) && !l.needsOwnCopy() {
			all.merge(t.hazards(l))
		}
	}
	return all
}

// passed clones a struct or array argument if the call may change the original while the callee still reads it.
func (t *translator) passed(value js, e ast.Expr, path string, call *ast.CallExpr, index int) js {
	typ := pointee(t.typeOf(e))
	if !t.meets(t.argumentHazards(call, index), path, typ) {
		return value
	}
	t.noteCopy(e, typ)
	return t.clone(value, typ)
}

// clone is a new object with the same content as a struct or an array.
func (t *translator) clone(value js, typ types.Type) js {
	if is[*types.Struct](typ) {
		return value.call(t.need(typ, methodClone))
	}
	if inner := element(typ); isAggregate(inner) {
		return value.call("map", "(each) => "+t.clone(atom("each"), inner).text)
	}
	return value.call("slice")
}

// copyInto is the expression that assigns to an existing place.
func (t *translator) copyInto(place, value js, typ types.Type) string {
	switch {
	case !isAggregate(typ):
		return place.text + " = " + value.text
	case is[*types.Struct](typ):
		return place.call(t.need(typ, methodCopy), value.text).text
	case typedArray(typ) != "":
		return place.call("set", value.text).text
	}
	return t.copyElements(place, value, element(typ)).text
}

// copyElements copies as many elements as both arrays have, and gives their number.
func (t *translator) copyElements(to, from js, inner types.Type) js {
	if isAggregate(inner) {
		return t.callHelper("copyObjects", to.text, from.text, "(a, b) => "+t.copyInto(atom("a"), atom("b"), inner))
	}
	if isFloat(inner) {
		return t.callHelper("copyFloats", to.text, from.text)
	}
	return t.callHelper("copyItems", to.text, from.text)
}

// zeroInto is the expression that sets an existing place to its zero value.
func (t *translator) zeroInto(place js, typ types.Type) string {
	switch {
	case is[*types.Struct](typ):
		return place.call(t.need(typ, methodZero)).text
	case is[*types.Array](typ):
		return t.zeroElements(place, element(typ))
	}
	return place.text + " = " + t.zero(typ).text
}

func (t *translator) zeroElements(list js, inner types.Type) string {
	switch {
	case isAggregate(inner):
		return list.call("forEach", "(each) => void "+t.zeroInto(atom("each"), inner)).text
	case zeroIsObject(inner):
		return list.call("forEach", "(_, i, all) => void (all[i] = "+t.zero(inner).text+")").text
	}
	return list.call("fill", t.zero(inner).text).text
}

// equal is Go's == on two values of a type.
func (t *translator) equal(at ast.Node, a, b js, typ types.Type) js {
	switch {
	case is[*types.Struct](typ):
		for field := range typ.Underlying().(*types.Struct).Fields() {
			t.equal(at, a, b, field.Type()) // This refuses a field that cannot be compared.
		}
		return a.call(t.need(typ, methodEquals), b.text)
	case is[*types.Array](typ):
		return t.equalElements(at, a, b, element(typ))
	case isOptional(typ):
		return t.refuse(at, "two %s cannot be compared, because JavaScript has only their values; "+
			"compare each with nil, then compare the values", typeText(typ))
	}
	t.noteComparison(at, typ)
	return binary(a, "===", b)
}

func (t *translator) equalElements(at ast.Node, a, b js, inner types.Type) js {
	same := t.equal(at, atom("a"), atom("b"), inner)
	if isAggregate(inner) {
		return t.callHelper("equalObjects", a.text, b.text, "(a, b) => "+same.text)
	}
	return t.callHelper("equalItems", a.text, b.text)
}
