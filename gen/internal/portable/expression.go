package portable

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
)

// expr translates an expression. For a struct or an array it gives the object itself, never a clone.
func (t *translator) expr(e ast.Expr) js {
	if tv := t.info.Types[e]; tv.Value != nil {
		return t.constantExpr(e, tv)
	}
	switch e := e.(type) {
	case *ast.ParenExpr:
		return t.expr(e.X)
	case *ast.Ident:
		if t.isNil(e) {
			return atom("null")
		}
		t.checkNative(e, t.info.Uses[e])
		return atom(t.name(t.info.ObjectOf(e)))
	case *ast.SelectorExpr:
		return t.selector(e)
	case *ast.IndexExpr:
		return t.index(e)
	case *ast.SliceExpr:
		return t.sliceExpr(e)
	case *ast.StarExpr:
		return t.dereference(e)
	case *ast.UnaryExpr:
		return t.unaryExpr(e)
	case *ast.BinaryExpr:
		return t.binaryExpr(e)
	case *ast.CallExpr:
		return t.callExpr(e)
	case *ast.CompositeLit:
		return t.compositeLiteral(e)
	case *ast.FuncLit:
		return t.functionLiteral(e)
	case *ast.TypeAssertExpr:
		return t.refuse(e, "a type assertion is not portable; keep the value in a field of its own type")
	}
	return t.refuse(e, "generics are not portable; write the code for one type")
}

func (t *translator) checkNative(at ast.Node, object types.Object) {
	if fn, ok := object.(*types.Func); ok && t.isNative(fn) {
		if problem := t.typeProblem(fn.Type()); problem != "" {
			t.refuse(at, "in the signature of the native %s, %s", fn.Name(), problem)
		}
	}
}

// selector translates a field, or a method that is not called.
func (t *translator) selector(e *ast.SelectorExpr) js {
	object := t.info.Uses[e.Sel]
	method, isMethod := object.(*types.Func)
	if !isMethod {
		return t.expr(e.X).member(memberName(object))
	}
	receiver := method.Signature().Recv()
	if receiver == nil || t.info.Types[e.X].IsType() || !t.isClassMethod(method) || !is[*types.Pointer](receiver.Type()) ||
		t.hasCalls(e.X) {
		return t.refuse(e, "%s is not portable as a value; wrap the call in a func literal", source(e))
	}
	t.checkNative(e, method)
	whole := t.expr(e.X)
	return whole.member(memberName(method)).call("bind", whole.text)
}

func (t *translator) dereference(e *ast.StarExpr) js {
	t.checkType(e.Pos(), t.typeOf(e))
	if isOptional(t.typeOf(e.X)) {
		return t.callHelper("notNull", t.expr(e.X).text)
	}
	return t.expr(e.X)
}

func (t *translator) mapKey(container, key ast.Expr) string {
	return t.valueFor(key, t.typeOf(container).Underlying().(*types.Map).Key()).text
}

func (t *translator) mapItem(e *ast.IndexExpr) js {
	found := t.expr(e.X).call("get", t.mapKey(e.X, e.Index))
	return js{text: found.text + " ?? " + t.zero(element(t.typeOf(e.X))).text, prec: precLoose}
}

func (t *translator) index(e *ast.IndexExpr) js {
	typ := t.typeOf(e.X)
	switch {
	case is[*types.Map](typ):
		return t.mapItem(e)
	case kind(typ) == types.String:
		return t.refuse(e, "a string has bytes in Go but UTF-16 units in JavaScript; use a []byte")
	case element(typ) == nil:
		return t.refuse(e, "generics are not portable; write the code for one type")
	}
	whole, index := t.expr(e.X), t.expr(e.Index).text
	if !t.isInRange(e) && !t.failsWhenUndefined(e) {
		length := whole.member("length").text
		if n, ok := arrayLength(typ); ok {
			length = strconv.FormatInt(n, 10)
		} else if !t.isStable(e.X, nil) {
			return t.callHelper("itemAt", whole.text, index)
		}
		// The access stays here, where V8 sees one kind of array and need not box a float.
		index = t.callHelper("checkIndex", index, length).text
	}
	return atom(whole.at(precAtom) + "[" + index + "]")
}

// failsWhenUndefined is true if a member of e is taken at once, which throws if the index was out of range.
func (t *translator) failsWhenUndefined(e ast.Expr) bool {
	fields, ok := t.typeOf(e).Underlying().(*types.Struct)
	hasFields := ok && fields.NumFields() > 0
	switch user := t.parent(e).(type) {
	case *ast.SelectorExpr:
		method, isMethod := t.info.Uses[user.Sel].(*types.Func)
		return !isMethod || t.isClassMethod(method)
	case *ast.BinaryExpr:
		return hasFields
	case *ast.AssignStmt:
		return hasFields && slices.Contains(user.Lhs, e)
	}
	return false
}

func (t *translator) sliceExpr(e *ast.SliceExpr) js {
	typ := t.typeOf(e.X)
	switch {
	case kind(typ) == types.String:
		return t.refuse(e, "a string has bytes in Go but UTF-16 units in JavaScript; use a []byte")
	case e.Slice3:
		return t.refuse(e, "a JavaScript array has no capacity; leave out the third index")
	case e.Low == nil && e.High == nil:
		return t.expr(e.X)
	case typedArray(typ) != "":
		return t.callHelper("viewOf", t.bounds(e)...)
	}
	return t.refuse(e, "two JavaScript arrays cannot share elements; assign this to %s itself, use slices.Clone(%s), "+
		"or pass the bounds along", source(e.X), source(e))
}

// bounds lists the operands of x[low:high].
func (t *translator) bounds(e *ast.SliceExpr) []string {
	args := []string{t.expr(e.X).text, "0"}
	if e.Low != nil {
		args[1] = t.expr(e.Low).text
	}
	if e.High != nil {
		args = append(args, t.expr(e.High).text)
	}
	return args
}

// readOnly translates a slice whose elements are only read, at once. A part of a list can then be a new array.
func (t *translator) readOnly(e ast.Expr, typ types.Type) js {
	if cut, ok := ast.Unparen(e).(*ast.SliceExpr); ok && isList(typ) && !cut.Slice3 && (cut.Low != nil || cut.High != nil) {
		return t.callHelper("partOf", t.bounds(cut)...)
	}
	return t.valueFor(e, typ)
}

func (t *translator) unaryExpr(e *ast.UnaryExpr) js {
	typ := t.typeOf(e.X)
	switch e.Op {
	case token.AND:
		if !isAggregate(typ) {
			return t.refuse(e, "JavaScript cannot point to a value of type %s; point to the struct that holds it, "+
				"or return the new value", typeText(typ))
		}
		return t.expr(e.X)
	case token.ARROW:
		return t.refuse(e, "channels are not portable; use a slice")
	}
	x := t.expr(e.X)
	switch {
	case e.Op == token.ADD:
		return x
	case e.Op == token.NOT:
		return unary("!", x)
	case e.Op == token.SUB && kind(typ) == types.Int:
		return binary(atom("0"), "-", x) // -x would give -0.
	case e.Op == token.SUB && wraps(typ):
		return wrap(unary("-", x.loose()), typ)
	case e.Op == token.SUB:
		return unary("-", x)
	case !wraps(typ):
		return t.refuseIntBits(e)
	}
	return wrapBits(unary("~", x.loose()), typ)
}

func (t *translator) binaryExpr(e *ast.BinaryExpr) js {
	if e.Op == token.EQL || e.Op == token.NEQ {
		if result, ok := t.nilTest(e); ok {
			return result
		}
	}
	if result, ok := t.emptyStringTest(e); ok {
		return result
	}
	x, y, typ := t.expr(e.X), t.expr(e.Y), t.typeOf(e.X)
	switch e.Op {
	case token.LAND, token.LOR:
		return binaryWith(x, e.Op.String(), t.gap(e), y)
	case token.EQL, token.NEQ:
		t.checkBoxing(e.X, typ, t.typeOf(e.Y))
		t.checkBoxing(e.Y, t.typeOf(e.Y), typ)
		t.noteComparison(e, t.typeOf(e.Y))
		same := t.equal(e, x, y, typ)
		if e.Op == token.EQL {
			return same
		} else if isAggregate(typ) {
			return unary("!", same)
		}
		return binary(x, "!==", y)
	case token.LSS, token.LEQ, token.GTR, token.GEQ:
		if kind(typ) == types.String {
			x, y = t.callHelper("compareStrings", x.text, y.text), atom("0")
		}
		return binary(x, e.Op.String(), y)
	}
	t.checkFusion(e)
	return t.operate(e, t.typeOf(e), x, y)
}

// gap keeps a line break that follows an operator in the Go source.
func (t *translator) gap(e *ast.BinaryExpr) string {
	if t.lineOf(e.Y.Pos()) > t.lineOf(e.OpPos) {
		return "\n  "
	}
	return " "
}

// nilTest translates a comparison with nil.
func (t *translator) nilTest(e *ast.BinaryExpr) (js, bool) {
	x := e.X
	if t.isNil(x) {
		x = e.Y
	} else if !t.isNil(e.Y) {
		return js{}, false
	}
	if typ := t.typeOf(x); is[*types.Slice](typ) || is[*types.Map](typ) {
		return t.refuse(e, "JavaScript cannot tell a nil %s from an empty one; test len(%s)", typeText(typ), source(x)), true
	}
	value := t.expr(x)
	if value.text == "this" {
		return t.refuse(e, "JavaScript cannot call a method on nil; test for nil before the call"), true
	}
	// Every value of such a type is an object, and so counts as true.
	if typ := t.typeOf(x); isAggregate(pointee(typ)) || isError(typ) {
		if e.Op == token.EQL {
			return unary("!", value), true
		} else if t.isOnlyTested(e) {
			return value, true
		}
	}
	return binary(value, e.Op.String()+"=", atom("null")), true
}

// isOnlyTested is true for a part of the condition of an if or a for, where any value may stand for a boolean.
func (t *translator) isOnlyTested(e ast.Expr) bool {
	switch p := t.parent(e).(type) {
	case *ast.IfStmt, *ast.ForStmt:
		return true
	case *ast.BinaryExpr:
		return (p.Op == token.LAND || p.Op == token.LOR) && t.isOnlyTested(p)
	}
	return false
}

// emptyStringTest translates len(text) compared with 0, the one use of a string's length that both languages share.
func (t *translator) emptyStringTest(e *ast.BinaryExpr) (js, bool) {
	text := t.lengthOperand(e.X)
	if text == nil || kind(t.typeOf(text)) != types.String || source(e.Y) != "0" {
		return js{}, false
	}
	switch e.Op {
	case token.EQL:
		return binary(t.expr(text), "===", atom("''")), true
	case token.NEQ, token.GTR:
		return binary(t.expr(text), "!==", atom("''")), true
	}
	return js{}, false
}
