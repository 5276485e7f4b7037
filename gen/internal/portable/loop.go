package portable

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
)

// loops holds what is known about the loops and switches around the current statement.
type loops struct {
	targets  []*jumpTarget
	counters []counter
}

// jumpTarget is a statement that break or continue can name.
type jumpTarget struct {
	statement ast.Stmt
	goLabel   string
	// isChain is true for a switch that became if and else, which a plain break does not leave.
	isChain bool
	// label is set once a jump needs it.
	label string
}

// counter says that a variable stays from 0 to below a limit: the length of list, or else a constant.
type counter struct {
	variable *local
	list     ast.Expr
	limit    int64
}

func (t *translator) enterTarget(s ast.Stmt, isChain bool) *jumpTarget {
	target := &jumpTarget{statement: s, isChain: isChain}
	if labeled, ok := t.parents[s].(*ast.LabeledStmt); ok {
		target.goLabel = labeled.Label.Name
	}
	t.targets = append(t.targets, target)
	return target
}

func (t *translator) leaveTarget(target *jumpTarget, text string) {
	t.targets = t.targets[:len(t.targets)-1]
	if target.label != "" {
		text = target.label + ": " + text
	}
	t.write(text)
}

func (t *translator) branchStatement(s *ast.BranchStmt) {
	switch s.Tok {
	case token.GOTO:
		t.refuse(s, "goto is not portable; use a loop with break or continue")
		return
	case token.FALLTHROUGH:
		t.refuse(s, "fallthrough is not portable; list the values in one case, or call a shared function")
		return
	}
	for depth, target := range slices.Backward(t.targets) {
		if s.Label != nil && s.Label.Name != target.goLabel {
			continue
		}
		if s.Label == nil && (s.Tok == token.CONTINUE || !target.isChain) {
			break
		}
		target.label = target.goLabel
		if target.label == "" || reserved[target.label] {
			target.label = "switch" + strconv.Itoa(depth+1)
		}
		t.write(s.Tok.String() + " " + target.label + ";")
		return
	}
	t.write(s.Tok.String() + ";")
}

func loopText(head string, body []string) string {
	if fitsOneLine(head, body) {
		return head + body[0]
	}
	return head + braces(body)
}

func (t *translator) forStatement(s *ast.ForStmt) {
	t.openScope()
	defer t.closeScope()
	start := t.loopStart(s.Init)
	target, known := t.enterTarget(s, false), len(t.counters)
	test := "true"
	if s.Cond != nil {
		test = t.condition(s.Cond)
	}
	step := t.expressionList(s.Post)
	t.noteCounter(s)
	body := t.block(s.Body)
	t.counters = t.counters[:known]
	head := "while (" + test + ") "
	if start != "" || step != "" {
		if test = " " + test; s.Cond == nil {
			test = " "
		}
		head = strings.TrimSpace("for ("+start+";"+test+"; "+step) + ") "
	}
	t.leaveTarget(target, loopText(head, body))
}

func (t *translator) loopStart(init ast.Stmt) string {
	s, ok := init.(*ast.AssignStmt)
	if !ok || s.Tok != token.DEFINE {
		return t.expressionList(init)
	}
	t.checkOrder(nil, s.Rhs...)
	var parts []string
	for i, target := range s.Lhs {
		l := t.defined(target)
		if l == nil || len(s.Lhs) != len(s.Rhs) || isAggregate(l.object.Type()) {
			t.refuse(target, "a for statement can only start simple variables, each with its own value; declare this before the loop")
			return ""
		}
		value := t.initialValue(l, s.Rhs[i])
		t.checkType(target.Pos(), l.object.Type())
		parts = append(parts, t.declare(l.object)+" = "+value.text)
	}
	return "let " + strings.Join(parts, ", ")
}

// expressionList is a simple statement as it stands in the head of a loop.
func (t *translator) expressionList(s ast.Stmt) string {
	lines := t.capture(func() { t.statement(s) })
	for i, line := range lines {
		if isDeclaration(line) || strings.HasPrefix(line, "throw ") || strings.HasPrefix(line, "while ") {
			t.refuse(s, "this statement does not fit in the head of a JavaScript loop; move it into the body")
		}
		lines[i] = strings.TrimSuffix(line, ";")
	}
	return strings.Join(lines, ", ")
}

func (t *translator) intValue(e ast.Expr) (int64, bool) {
	if value := t.info.Types[e].Value; value != nil {
		return constant.Int64Val(constant.ToInt(value))
	}
	return 0, false
}

// lengthOperand is x if e is len(x), or nil.
func (t *translator) lengthOperand(e ast.Expr) ast.Expr {
	if t.libraryName(e) == "len" {
		return ast.Unparen(e).(*ast.CallExpr).Args[0]
	}
	return nil
}

// noteCounter recognises for i := 0; i < n; i++ and for i := len(x) - 1; i >= 0; i--.
func (t *translator) noteCounter(s *ast.ForStmt) {
	start, hasStart := s.Init.(*ast.AssignStmt)
	test, hasTest := s.Cond.(*ast.BinaryExpr)
	step, hasStep := s.Post.(*ast.IncDecStmt)
	if !hasStart || !hasTest || !hasStep {
		return
	}
	l := t.defined(start.Lhs[0])
	if l == nil || t.localOf(test.X) != l || t.localOf(step.X) != l || !isInteger(l.object.Type()) {
		return
	}
	writes := writesBetween(t.current, s.Body.Pos(), s.End())
	if writes.has(t.pathID(variablePath(l))) {
		return
	}
	if step.Tok == token.INC && test.Op == token.LSS && t.isNonNegative(start.Rhs[0]) {
		t.addCounter(l, test.Y, t.lengthOperand(test.Y), writes)
	}
	last, ok := start.Rhs[0].(*ast.BinaryExpr)
	if ok && step.Tok == token.DEC && test.Op == token.GEQ && last.Op == token.SUB && source(last.Y) == "1" &&
		source(test.Y) == "0" && kind(l.object.Type()) == types.Int {
		t.addCounter(l, last.X, t.lengthOperand(last.X), writes)
	}
}

// addCounter records a counter below limit, which is the length of list if that is not nil.
func (t *translator) addCounter(l *local, limit, list ast.Expr, writes pathSet) {
	c := counter{variable: l, limit: 1 << 62}
	if n, ok := t.intValue(limit); ok {
		c.limit = n
	} else if list != nil {
		if n, ok := arrayLength(t.typeOf(list)); ok {
			c.limit = n
		} else if t.isStable(list, writes) {
			c.list = list
		}
	}
	t.counters = append(t.counters, c)
}

// isStable is true if e gives the same value, or the same array, each time it is evaluated among the writes.
func (t *translator) isStable(e ast.Expr, writes pathSet) bool {
	for n := range ast.Preorder(e) {
		switch n := n.(type) {
		case *ast.CompositeLit, *ast.SliceExpr:
			return false
		case *ast.CallExpr:
			if !t.isConversion(n) && !slices.Contains([]string{"len", "min", "max"}, t.libraryName(n)) {
				return false
			}
			if t.libraryName(n) == "len" && is[*types.Map](t.typeOf(n.Args[0])) {
				return false
			}
		}
	}
	if writes == nil {
		return true
	}
	var reads []int
	if isAggregate(t.typeOf(e)) {
		reads = t.readsToLocate(e)
	} else {
		reads = t.reads(e)
	}
	isVisible := slices.ContainsFunc(reads, func(id int) bool { return !strings.HasPrefix(t.pathTexts[id], private) })
	return t.overlap(writes, reads) == nil && (!isVisible || !writes.has(t.pathID(markCallback)))
}

// samePlace is true if two expressions are spelled the same and name the same variables.
func (t *translator) samePlace(a, b ast.Expr) bool {
	objects := func(e ast.Expr) (all []types.Object) {
		for n := range ast.Preorder(e) {
			if id, ok := n.(*ast.Ident); ok {
				all = append(all, t.info.ObjectOf(id))
			}
		}
		return all
	}
	return source(a) == source(b) && slices.Equal(objects(a), objects(b))
}

// isInRange is true if the index cannot be outside the list.
func (t *translator) isInRange(e *ast.IndexExpr) bool {
	length, isArray := arrayLength(t.typeOf(e.X))
	if isArray && t.isConstant(e.Index) {
		return true
	}
	return slices.ContainsFunc(t.counters, func(c counter) bool {
		return c.variable == t.localOf(e.Index) && (isArray && c.limit <= length || c.list != nil && t.samePlace(c.list, e.X))
	})
}

func (t *translator) rangeStatement(s *ast.RangeStmt) {
	typ := t.typeOf(s.X)
	switch {
	case is[*types.Map](typ):
		t.refuse(s.X, "Go ranges over a map in a random order; keep the keys in a slice and range over that")
		return
	case !isInteger(typ) && element(typ) == nil:
		t.refuse(s.X, "a range over %s is not portable; range over a slice, an array or an integer", typeText(typ))
		return
	case s.Tok == token.ASSIGN:
		t.refuse(s.Key, "a range that assigns to existing variables is not portable; declare them with :=")
		return
	}
	t.checkOrder(nil, s.X)
	writes := writesBetween(t.current, s.Body.Pos(), s.End())
	key, value := t.defined(s.Key), t.defined(s.Value)
	over, start, end := t.rangeOperand(s, value != nil, writes)

	t.openScope()
	defer t.closeScope()
	target, known := t.enterTarget(s, false), len(t.counters)
	var index string
	if key != nil && !key.reassigned {
		index = t.declare(key.object)
		if isInteger(typ) {
			t.addCounter(key, s.X, t.lengthOperand(s.X), writes)
		} else {
			t.addCounter(key, s.X, s.X, writes)
		}
	} else {
		index = t.counterName(s)
	}
	body := t.scoped(func() {
		if key != nil && key.reassigned {
			t.writeVariable(key, atom(index))
		}
		if value != nil {
			t.writeVariable(value, t.rangeValue(s, value, atom(over.at(precAtom)+"["+index+"]")))
		}
		t.blockContent(s.Body)
	})
	t.counters = t.counters[:known]
	head := "for (let " + index + " = " + start + "; " + binary(atom(index), "<", end).text + "; " + index + "++) "
	t.leaveTarget(target, loopText(head, body))
}

// counterName is a name for an index that the Go loop does not have, which the body does not use either.
func (t *translator) counterName(s *ast.RangeStmt) string {
	used := map[string]bool{}
	for n := range ast.Preorder(s) {
		if id, ok := n.(*ast.Ident); ok {
			used[id.Name] = true
		}
	}
	for _, name := range []string{"i", "j", "k"} {
		if !used[name] && !t.isTaken(name) {
			return t.freshName(name)
		}
	}
	return t.freshName("index")
}

// rangeOperand evaluates what a loop ranges over, once, as Go does. It gives the list and the bounds of the index.
func (t *translator) rangeOperand(s *ast.RangeStmt, needsValues bool, writes pathSet) (over js, start string, end js) {
	once := func(e ast.Expr, name string) js {
		value := t.expr(e)
		if t.isConstant(e) || t.isStable(e, writes) {
			return value
		}
		return t.temporary(name, value)
	}
	x, typ := s.X, t.typeOf(s.X)
	if isInteger(typ) {
		return over, "0", once(x, "count")
	}
	if length, ok := arrayLength(typ); ok {
		end = atom(strconv.FormatInt(length, 10))
		// With a value variable, Go ranges over a copy of the array.
		if needsValues && isAggregate(typ) && t.overlap(writes, t.leaves(t.path(x), typ)) != nil {
			return t.temporary("items", t.stored(x, typ, "")), "0", end
		}
		if needsValues || t.hasCalls(x) {
			over = once(x, "items")
		}
		return over, "0", end
	}
	if isList(typ) {
		homes, _ := t.sources(x)
		t.loans = append(t.loans, loan{x, homes, writes})
	}
	// A part of a list needs no array of its own, unless the loop counts from the part's start.
	if cut, ok := ast.Unparen(x).(*ast.SliceExpr); ok && !cut.Slice3 && (cut.Low == nil || isBlank(s.Key)) {
		over, start = once(cut.X, "items"), "0"
		if cut.Low != nil {
			start = once(cut.Low, "start").text
		}
		if end = over.member("length"); cut.High != nil {
			end = once(cut.High, "end")
		}
		if cut.Low != nil || cut.High != nil {
			t.write(t.callHelper("checkBounds", start, end.text, over.member("length").text).text + ";")
		}
		return over, start, end
	}
	over = once(x, "items")
	if isList(typ) && writes.has(t.pathID(markCallback)) && t.localOf(x) == nil {
		// A callback may append to the slice, which does not make Go's loop longer.
		return over, "0", t.temporary("count", over.member("length"))
	}
	return over, "0", over.member("length")
}

func (t *translator) rangeValue(s *ast.RangeStmt, l *local, item js) js {
	container, typ := t.typeOf(s.X), l.object.Type()
	path := t.elementStep(container)
	if is[*types.Slice](typ) {
		t.noteFlows(s.Value, []string{path}, variableStep(l.object), false)
	}
	if isAggregate(container) {
		path = t.pathFrom(s.X, objectPath) + path
	}
	if !isAggregate(typ) || t.tryBorrow(l, s.X, path) {
		return item
	}
	t.noteCopyInto(l, s.Value, typ)
	return t.clone(item, typ)
}
