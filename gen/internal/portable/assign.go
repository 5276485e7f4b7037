package portable

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

func (t *translator) assignment(s *ast.AssignStmt) {
	if s.Tok != token.ASSIGN && s.Tok != token.DEFINE {
		// The assignment operators are declared in the order of the plain ones.
		t.operateAndAssign(s, s.Lhs[0], s.Tok-token.ADD_ASSIGN+token.ADD, s.Rhs[0])
		return
	}
	for i, place := range s.Lhs {
		if t.resizes(s, i) {
			t.resizing = append(t.resizing, resize{place, t.homeOf(place)})
		}
	}
	t.assignAll(s.Lhs, s.Rhs)
}

func (t *translator) assignAll(targets, values []ast.Expr) {
	t.checkOrder(targets, values...)
	var written pathSet
	inOrder := true
	for i, target := range targets {
		if i > 0 && t.overlap(written, t.readsToLocate(target)) != nil || len(targets) > 1 && t.hasCalls(target) {
			t.refuse(target, "where %s is may depend on the rest of this statement; assign it in a statement of its own", source(target))
		}
		if i > 0 && len(values) > 1 && t.mayRead(values[i], written) {
			inOrder = false
		}
		if len(targets) > 1 && !isBlank(target) && t.defined(target) == nil {
			written.add(t.placeLeaves(target)...)
		}
	}
	switch {
	case len(values) < len(targets):
		t.assignResults(targets, ast.Unparen(values[0]))
	case inOrder:
		for i, target := range targets {
			t.assign(target, values[i])
		}
	default:
		t.assignThroughTemporaries(targets, values)
	}
}

// mayRead is true if the value of e may depend on one of the writes.
func (t *translator) mayRead(e ast.Expr, writes pathSet) bool {
	if writes == nil {
		return false
	}
	if t.overlap(writes, t.reads(e)) != nil {
		return true
	}
	looksInside := t.hasCalls(e)
	for n := range ast.Preorder(e) {
		if call, ok := n.(*ast.CallExpr); ok && t.readsElements(call) {
			looksInside = true
		}
	}
	for id := range writes.all() {
		if looksInside && !strings.HasPrefix(t.pathTexts[id], private) {
			return true
		}
	}
	return false
}

// readsElements is true for a library call whose result depends on the content of a slice or a map.
func (t *translator) readsElements(call *ast.CallExpr) bool {
	name := t.libraryName(call)
	return strings.HasPrefix(name, "slices.") || name == "append" || name == "len" && is[*types.Map](t.typeOf(call.Args[0]))
}

func (t *translator) temporary(name string, value js) js {
	name = t.freshName(name)
	t.write("const " + name + " = " + value.text + ";")
	return atom(name)
}

// temporaryName names the next value of a place.
func temporaryName(place ast.Expr) string {
	switch e := ast.Unparen(place).(type) {
	case *ast.Ident:
		return "next" + upperName(e.Name)
	case *ast.SelectorExpr:
		return temporaryName(e.Sel)
	}
	return "next"
}

// assignThroughTemporaries evaluates all values before it assigns any, as in a, b = b, a.
func (t *translator) assignThroughTemporaries(targets, values []ast.Expr) {
	ready := make([]js, len(values))
	firstIsDirect := !t.hasCalls(values...) && !t.resizesInPlace(targets[0], values[0]) &&
		!isBlank(targets[0]) && t.defined(targets[0]) == nil
	for i, target := range targets {
		switch {
		case i == 0 && firstIsDirect, t.isConstant(values[i]) && !isBlank(target) && t.defined(target) == nil:
		case isBlank(target):
			t.assign(target, values[i])
		case t.defined(target) != nil:
			l := t.defined(target)
			t.writeVariable(l, t.stored(values[i], l.object.Type(), variableStep(l.object)))
		case t.resizesInPlace(target, values[i]):
			t.refuse(values[i], "this resizes a slice that the other values may read; assign it in a statement of its own")
		default:
			ready[i] = t.temporary(temporaryName(target), t.stored(values[i], t.typeOf(target), t.homeOf(target)))
		}
	}
	for i, target := range targets {
		if ready[i].text != "" {
			t.write(t.store(target, ready[i]) + ";")
		} else if !isBlank(target) && t.defined(target) == nil {
			t.assign(target, values[i])
		}
	}
}

// assignResults translates a, b = f() and value, ok = m[key].
func (t *translator) assignResults(targets []ast.Expr, value ast.Expr) {
	if lookup, ok := value.(*ast.IndexExpr); ok {
		t.assignLookup(targets, lookup)
		return
	}
	results := t.expr(value)
	call, ok := value.(*ast.CallExpr)
	if !ok {
		return
	}
	keyword := "const"
	names := make([]string, len(targets))
	var after []string
	for i, target := range targets {
		if isBlank(target) {
			continue
		}
		typ := t.typeOf(target)
		t.checkBoxing(target, t.typeOf(call).(*types.Tuple).At(i).Type(), typ)
		if is[*types.Slice](typ) {
			t.noteFlows(call, t.resultHomes(call, i), t.homeOf(target), true)
		}
		if l := t.defined(target); l != nil {
			if names[i] = t.declare(l.object); keywordFor(l) == "let" {
				keyword = "let"
			}
		} else {
			names[i] = t.freshName(temporaryName(target))
			after = append(after, t.store(target, atom(names[i]))+";")
		}
	}
	t.write(keyword + " [" + strings.TrimRight(strings.Join(names, ", "), ", ") + "] = " + results.text + ";")
	t.lines = append(t.lines, after...)
}

func (t *translator) assignLookup(targets []ast.Expr, lookup *ast.IndexExpr) {
	if t.hasCalls(lookup) {
		t.refuse(lookup, "JavaScript looks this up twice, so it must not call a function; put the key in a variable first")
	}
	// Go gives this expression two values, so it is translated by its parts.
	value, found := t.mapItem(lookup), t.expr(lookup.X).call("has", t.mapKey(lookup.X, lookup.Index))
	typ := element(t.typeOf(lookup.X))
	if isAggregate(typ) && !isBlank(targets[0]) {
		t.noteCopy(lookup, typ)
		value = t.clone(value, typ)
	}
	if !isBlank(targets[0]) && !isBlank(targets[1]) && t.defined(targets[0]) == nil {
		found = t.temporary("found", found)
	}
	for i, result := range []js{value, found} {
		if isBlank(targets[i]) {
			continue
		}
		if i == 0 {
			t.checkBoxing(lookup, typ, t.typeOf(targets[0]))
			t.noteFlow(lookup, typ, t.homeOf(targets[0]))
		}
		if l := t.defined(targets[i]); l != nil {
			t.writeVariable(l, result)
		} else {
			t.write(t.store(targets[i], result) + ";")
		}
	}
}

func keywordFor(l *local) string {
	if l.reassigned && !isAggregate(l.object.Type()) {
		return "let"
	}
	return "const"
}

func (t *translator) writeVariable(l *local, value js) {
	typ := l.object.Type()
	t.checkType(l.object.Pos(), typ)
	doc := ""
	// TypeScript cannot tell the type of an empty value, and takes too narrow a one from some others.
	if slices.Contains([]string{"[]", "null", "nil", "new Map()"}, value.text) ||
		l.reassigned && (is[*types.Interface](typ) || typedArray(typ) != "" || value.text == "this") {
		doc = jsDoc(nil, "@type {"+t.jsType(typ)+"}")
	}
	t.write(doc + keywordFor(l) + " " + t.declare(l.object) + " = " + value.text + ";")
}

func (t *translator) initialValue(l *local, e ast.Expr) js {
	typ := l.object.Type()
	switch {
	case !isAggregate(typ) || t.isFresh(e):
		return t.stored(e, typ, variableStep(l.object))
	case t.tryBorrow(l, e, t.pathFrom(e, objectPath)):
		return t.expr(e)
	}
	t.noteCopyInto(l, e, typ)
	return t.clone(t.valueFor(e, typ), typ)
}

func (t *translator) assign(target, e ast.Expr) {
	if isBlank(target) {
		if value := t.expr(e); t.localOf(e) == nil && !t.isConstant(e) {
			t.write(value.text + ";")
		}
		return
	}
	if l := t.defined(target); l != nil {
		t.writeVariable(l, t.initialValue(l, e))
		return
	}
	typ := t.typeOf(target)
	literal, isLiteral := ast.Unparen(e).(*ast.CompositeLit)
	switch {
	case t.resizesInPlace(target, e) && t.mapIndex(target) == nil:
		t.resizeInPlace(target, e)
	case !isAggregate(typ) || t.mapIndex(target) != nil:
		t.write(t.store(target, t.stored(e, typ, t.homeOf(target))) + ";")
	case isLiteral && !t.hasCalls(target):
		t.assignLiteral(target, literal)
	default:
		if !t.isFresh(e) {
			t.noteCopyInto(t.rootOf(target), e, typ)
		}
		t.write(t.store(target, t.expr(e)) + ";")
	}
}

func (t *translator) mapIndex(e ast.Expr) *ast.IndexExpr {
	if index, ok := ast.Unparen(e).(*ast.IndexExpr); ok && is[*types.Map](t.typeOf(index.X)) {
		return index
	}
	return nil
}

// store is the expression that puts a translated value into an existing place.
func (t *translator) store(target ast.Expr, value js) string {
	if index := t.mapIndex(target); index != nil {
		return t.expr(index.X).call("set", t.mapKey(index.X, index.Index), value.text).text
	}
	return t.copyInto(t.place(target), value, t.typeOf(target))
}

// place translates the left side of an assignment.
func (t *translator) place(target ast.Expr) js {
	if isAggregate(t.typeOf(target)) {
		return t.expr(target)
	}
	switch e := ast.Unparen(target).(type) {
	case *ast.StarExpr:
		return t.refuse(e, "a %s is read-only, because JavaScript has only its value; point to a struct instead", typeText(t.typeOf(e.X)))
	case *ast.IndexExpr:
		if is[*types.Slice](t.typeOf(e.X)) && !t.isStable(e.X, nil) {
			return t.refuse(e.X, "JavaScript needs this slice twice, to check the index; put it in a variable first")
		}
	}
	return t.expr(target)
}

func (t *translator) increment(s *ast.IncDecStmt) {
	if typ := t.typeOf(s.X); (kind(typ) == types.Int || kind(typ) == types.Float64) && t.mapIndex(s.X) == nil {
		t.checkOrder(nil, s.X)
		t.write(t.place(s.X).text + s.Tok.String() + ";")
		return
	}
	op := token.ADD
	if s.Tok == token.DEC {
		op = token.SUB
	}
	one := &ast.BasicLit{ValuePos: s.TokPos, Kind: token.INT, Value: "1"}
	t.info.Types[one] = types.TypeAndValue{Type: t.typeOf(s.X), Value: constant.MakeInt64(1)}
	t.operateAndAssign(s, s.X, op, one)
}

func (t *translator) operateAndAssign(s ast.Stmt, target ast.Expr, op token.Token, operand ast.Expr) {
	t.checkOrder(nil, target, operand)
	typ := t.typeOf(target)
	if t.isProduct(typ, op, operand) {
		factor := source(operand)
		if _, ok := ast.Unparen(operand).(*ast.BinaryExpr); ok {
			factor = "(" + factor + ")"
		}
		t.refuse(s, "Go may fuse this product into a later sum; write %s = %s(%[1]s %[3]s %s)", source(target), typeText(typ), op, factor)
	}
	var place js
	if t.mapIndex(target) != nil {
		place = t.expr(target)
	} else {
		place = t.place(target)
	}
	right := t.expr(operand)
	value := t.operate(&ast.BinaryExpr{X: target, OpPos: s.Pos(), Op: op, Y: operand}, typ, place, right)
	if t.mapIndex(target) == nil && precedences[op.String()] != 0 && value.text == binary(place, op.String(), right).text {
		t.write(place.text + " " + op.String() + "= " + right.text + ";")
		return
	}
	if t.hasCalls(target) {
		t.refuse(target, "JavaScript needs this place twice, so it must not call a function; put the index in a variable first")
	}
	t.write(t.store(target, value) + ";")
}
