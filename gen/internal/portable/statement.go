package portable

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// statements writes a list of statements, and the comments up to end.
func (t *translator) statements(all []ast.Stmt, end token.Pos) {
	for i, s := range all {
		t.advance(s.Pos())
		if deferred, ok := s.(*ast.DeferStmt); ok && t.parents[s] == t.current.body {
			t.deferStatement(deferred, all[i+1:], end)
			return
		}
		t.statement(s)
		t.finish(s.End())
	}
	t.writeComments(end)
}

func (t *translator) block(b *ast.BlockStmt) []string {
	return t.scoped(func() { t.blockContent(b) })
}

func (t *translator) blockContent(b *ast.BlockStmt) {
	t.lastLine = t.lineOf(b.Lbrace)
	t.statements(b.List, b.Rbrace)
}

func (t *translator) statement(s ast.Stmt) {
	switch s := s.(type) {
	case nil, *ast.EmptyStmt:
	case *ast.ExprStmt:
		t.checkOrder(nil, s.X)
		t.callStatement(s.X)
	case *ast.AssignStmt:
		t.assignment(s)
	case *ast.IncDecStmt:
		t.increment(s)
	case *ast.DeclStmt:
		t.localDeclaration(s.Decl.(*ast.GenDecl))
	case *ast.ReturnStmt:
		t.returnStatement(s)
	case *ast.BlockStmt:
		t.write(braces(t.block(s)))
	case *ast.IfStmt:
		t.statement(s.Init)
		t.write(chain(t.branches(s)))
	case *ast.SwitchStmt:
		t.switchStatement(s)
	case *ast.ForStmt:
		t.forStatement(s)
	case *ast.RangeStmt:
		t.rangeStatement(s)
	case *ast.LabeledStmt:
		t.statement(s.Stmt)
	case *ast.BranchStmt:
		t.branchStatement(s)
	case *ast.DeferStmt:
		t.refuse(s, "defer inside a block is not portable; move the block into a function of its own")
	case *ast.TypeSwitchStmt:
		t.refuse(s, "a type switch is not portable; use a method, or a field that says the kind")
	default:
		t.refuse(s, "goroutines and channels are not portable; call the function directly")
	}
}

func (t *translator) callStatement(e ast.Expr) {
	if t.libraryName(e) != "panic" {
		t.write(t.expr(e).text + ";")
		return
	}
	arg := ast.Unparen(e).(*ast.CallExpr).Args[0]
	if kind(t.typeOf(arg)) != types.String {
		t.refuse(arg, "only a string is portable in panic; pass a message")
	}
	t.write("throw new Error(" + t.expr(arg).text + ");")
}

func (t *translator) localDeclaration(decl *ast.GenDecl) {
	switch decl.Tok {
	case token.TYPE:
		t.refuse(decl, "a type inside a function is not portable; declare it at the top level")
	case token.CONST:
		t.eachSpec(decl, func(spec ast.Spec, doc *ast.CommentGroup) { t.constants(spec.(*ast.ValueSpec), doc, "") })
	default:
		for _, spec := range decl.Specs {
			t.advance(spec.Pos())
			t.variableDeclaration(spec.(*ast.ValueSpec))
			t.finish(spec.End())
		}
	}
}

func (t *translator) variableDeclaration(spec *ast.ValueSpec) {
	var targets []ast.Expr
	for _, id := range spec.Names {
		targets = append(targets, id)
		if l := t.defined(id); l != nil && spec.Values == nil {
			t.writeVariable(l, t.zero(l.object.Type()))
		}
	}
	if spec.Values != nil {
		t.assignAll(targets, spec.Values)
	}
}

func (t *translator) returnStatement(s *ast.ReturnStmt) {
	t.checkOrder(nil, s.Results...)
	results := t.current.sig.Results()
	var values []string
	switch {
	case len(s.Results) == 0:
		for v := range results.Variables() {
			value := atom(t.name(v))
			if isAggregate(v.Type()) && t.locals[v].isShared() {
				t.noteCopy(s, v.Type())
				value = t.clone(value, v.Type())
			}
			values = append(values, value.text)
		}
	case len(s.Results) < results.Len():
		call := ast.Unparen(s.Results[0]).(*ast.CallExpr)
		for i := range results.Len() {
			t.checkBoxing(call, t.typeOf(call).(*types.Tuple).At(i).Type(), results.At(i).Type())
			if is[*types.Slice](results.At(i).Type()) {
				t.noteFlows(call, t.resultHomes(call, i), variableStep(results.At(i)), true)
			}
		}
		values = []string{t.expr(call).text}
		if len(t.sharedResultsSetBy(s, t.current)) > 0 {
			names := make([]string, results.Len())
			for i := range names {
				names[i] = t.freshName("result")
			}
			t.write("const [" + strings.Join(names, ", ") + "] = " + values[0] + ";")
			values = names
			t.setSharedResults(s, values)
		}
	default:
		for i, e := range s.Results {
			t.checkDeferredResize(e)
			values = append(values, t.stored(e, results.At(i).Type(), variableStep(results.At(i))).text)
		}
		if len(t.sharedResultsSetBy(s, t.current)) > 0 {
			for i, value := range values {
				values[i] = t.freshName("result")
				t.write(jsDoc(nil, "@type {"+t.jsType(results.At(i).Type())+"}") + "const " + values[i] + " = " + value + ";")
			}
			t.setSharedResults(s, values)
		}
	}
	switch len(values) {
	case 0:
		t.write("return;")
	case 1:
		t.write("return " + values[0] + ";")
	default:
		t.write(list("return [", values, "];", false))
	}
}

// sharedResultsSetBy lists the indexes of the named results that a return of fn changes, and that a closure or
// a pointer can still see afterwards.
func (t *translator) sharedResultsSetBy(s *ast.ReturnStmt, fn *function) []int {
	var indexes []int
	results := fn.sig.Results()
	for i := range results.Len() {
		l := t.locals[results.At(i)]
		if len(s.Results) > 0 && l.isShared() && (len(s.Results) < results.Len() || t.localOf(s.Results[i]) != l) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// setSharedResults assigns them from the constants that hold a return's values.
func (t *translator) setSharedResults(s *ast.ReturnStmt, values []string) {
	for _, i := range t.sharedResultsSetBy(s, t.current) {
		v := t.current.sig.Results().At(i)
		if isAggregate(v.Type()) {
			t.noteCopy(s, v.Type())
		}
		t.write(t.copyInto(atom(t.name(v)), atom(values[i]), v.Type()) + ";")
	}
}

func isDefer(s ast.Stmt) bool {
	_, ok := s.(*ast.DeferStmt)
	return ok
}

// deferStatement wraps the rest of the function in try, and makes the call in finally.
func (t *translator) deferStatement(s *ast.DeferStmt, rest []ast.Stmt, end token.Pos) {
	// Go evaluates the arguments now, and the finally block evaluates them later.
	operands := append([]ast.Expr{s.Call.Fun}, s.Call.Args...)
	if t.hasCalls(operands...) || t.overlap(writesBetween(t.current, s.End(), end), t.reads(operands...)) != nil {
		t.refuse(s, "the operands of this deferred call may change before it runs; put them in variables first")
	}
	var final []string
	literal, ok := s.Call.Fun.(*ast.FuncLit)
	if ok && len(s.Call.Args) == 0 && !containsReturn(literal.Body) {
		_, _, final = t.functionParts(t.functionOf[literal])
	} else {
		final = t.capture(func() { t.callStatement(s.Call) })
	}
	t.finish(s.End())
	body := t.scoped(func() { t.statements(rest, end) })
	t.write("try " + braces(body) + " finally " + braces(final))
}

func containsReturn(body ast.Node) bool {
	for n := range ast.Preorder(body) {
		if _, ok := n.(*ast.ReturnStmt); ok {
			return true
		}
	}
	return false
}

// branch is one part of a chain of if and else. The last may have no condition.
type branch struct {
	condition string
	body      []string
}

func (t *translator) condition(e ast.Expr) string {
	t.checkOrder(nil, e)
	return t.expr(e).text
}

func (t *translator) branches(s *ast.IfStmt) []branch {
	all := []branch{{t.condition(s.Cond), t.block(s.Body)}}
	switch other := s.Else.(type) {
	case *ast.BlockStmt:
		all = append(all, branch{body: t.block(other)})
	case *ast.IfStmt:
		if other.Init == nil {
			return append(all, t.branches(other)...)
		}
		all = append(all, branch{body: t.scoped(func() { t.statement(other) })})
	}
	return all
}

// fitsOneLine is true if a body can follow its head without braces.
func fitsOneLine(head string, body []string) bool {
	if len(body) != 1 || len(head)+len(body[0]) > lineWidth-10 || strings.Contains(head+body[0], "\n") {
		return false
	}
	first, _, _ := strings.Cut(body[0], " ")
	return strings.HasSuffix(body[0], ";") && !slices.Contains([]string{"if", "for", "while", "const", "let", "//"}, first) &&
		!strings.HasSuffix(first, ":")
}

func chain(all []branch) string {
	heads := make([]string, len(all))
	isShort := true
	for i, b := range all {
		if i > 0 {
			heads[i] = "else "
		}
		if b.condition != "" {
			heads[i] += "if (" + b.condition + ") "
		}
		isShort = isShort && fitsOneLine(heads[i], b.body)
	}
	separator := " "
	for i, b := range all {
		if isShort {
			heads[i], separator = heads[i]+b.body[0], "\n"
		} else {
			heads[i] += braces(b.body)
		}
	}
	return strings.Join(heads, separator)
}

func (t *translator) switchStatement(s *ast.SwitchStmt) {
	t.statement(s.Init)
	if s.Tag == nil {
		t.switchAsChain(s)
		return
	}
	typ := t.typeOf(s.Tag)
	if !is[*types.Basic](typ) && !is[*types.Interface](typ) && (!is[*types.Pointer](typ) || isOptional(typ)) {
		t.refuse(s.Tag, "a switch on a value of type %s is not portable; use if and else", typeText(typ))
	}
	t.noteComparison(s.Tag, typ)
	tag := t.condition(s.Tag)
	target := t.enterTarget(s, false)
	var lines []string
	t.eachClause(s, func(clause *ast.CaseClause, comments string, body func() []string) {
		var labels []string
		for _, e := range clause.List {
			t.checkOrder(nil, e)
			labels = append(labels, "case "+t.valueFor(e, typ).text+":")
		}
		if clause.List == nil {
			labels = []string{"default:"}
		}
		statements := body()
		if !endsInJump(clause.Body) && clause != s.Body.List[len(s.Body.List)-1] {
			statements = append(statements, "break;")
		}
		text := comments + strings.Join(labels, "\n")
		if slices.ContainsFunc(statements, isDeclaration) {
			text += " " + braces(statements)
		} else if len(statements) > 0 {
			text += "\n" + indent(strings.Join(statements, "\n"))
		}
		lines = append(lines, text)
	})
	t.leaveTarget(target, "switch ("+tag+") "+braces(lines))
}

func isDeclaration(line string) bool {
	return strings.HasPrefix(line, "const ") || strings.HasPrefix(line, "let ") || strings.HasPrefix(line, "/**")
}

func endsInJump(body []ast.Stmt) bool {
	if len(body) > 0 {
		switch body[len(body)-1].(type) {
		case *ast.ReturnStmt, *ast.BranchStmt:
			return true
		}
	}
	return false
}

func (t *translator) eachClause(s *ast.SwitchStmt, visit func(clause *ast.CaseClause, comments string, body func() []string)) {
	for _, each := range s.Body.List {
		clause := each.(*ast.CaseClause)
		visit(clause, t.commentsBefore(clause.Pos()), func() []string {
			return t.scoped(func() {
				t.lastLine = t.lineOf(clause.Colon)
				t.statements(clause.Body, t.clauseEnd(s, clause))
			})
		})
	}
}

// clauseEnd is the end of a case with the indented comments that follow its last statement.
func (t *translator) clauseEnd(s *ast.SwitchStmt, clause *ast.CaseClause) token.Pos {
	end, next := clause.End(), s.Body.Rbrace
	if i := slices.Index(s.Body.List, ast.Stmt(clause)); i+1 < len(s.Body.List) {
		next = s.Body.List[i+1].Pos()
	}
	for _, group := range t.comments {
		if group.Pos() > next {
			break
		}
		if t.fset.Position(group.Pos()).Column > t.fset.Position(clause.Pos()).Column {
			end = max(end, group.End())
		}
	}
	return end
}

func (t *translator) switchAsChain(s *ast.SwitchStmt) {
	target := t.enterTarget(s, true)
	var all, fallback []branch
	t.eachClause(s, func(clause *ast.CaseClause, comments string, body func() []string) {
		var test js
		for i, e := range clause.List {
			t.checkOrder(nil, e)
			if i == 0 {
				test = t.expr(e)
			} else {
				test = binary(test, "||", t.expr(e))
			}
		}
		b := branch{test.text, body()}
		if comments != "" {
			b.body = slices.Insert(b.body, 0, strings.TrimSuffix(comments, "\n"))
		}
		if clause.List == nil {
			fallback = append(fallback, b)
		} else {
			all = append(all, b)
		}
	})
	if all == nil && fallback == nil {
		fallback = []branch{{}}
	}
	t.leaveTarget(target, chain(append(all, fallback...)))
}
