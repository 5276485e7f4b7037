package portable

import (
	"go/ast"
	"go/types"
	"slices"
)

// sliceCall translates copy, clear, append and the functions of package slices.
func (t *translator) sliceCall(name string, call *ast.CallExpr) js {
	first := call.Args[0]
	typ := t.typeOf(first)
	inner := element(typ)
	switch name {
	case "append", "slices.Delete", "slices.DeleteFunc", "slices.Insert":
		return t.resizedValue(name, call)
	case "copy":
		return t.copyCall(call)
	case "clear":
		if is[*types.Map](typ) {
			return t.expr(first).call("clear")
		}
		return atom(t.zeroElements(t.expr(first), inner))
	case "slices.Clone":
		return t.clonedElements(first, typ)
	case "slices.Reverse":
		return t.reorder(first, "reverse")
	case "slices.SortStableFunc":
		return t.reorder(first, "sort", t.callback(call))
	case "slices.IndexFunc":
		return t.readOnly(first, typ).call("findIndex", t.callback(call))
	case "slices.ContainsFunc":
		return t.readOnly(first, typ).call("some", t.callback(call))
	case "slices.Equal":
		return t.equalElements(call, t.readOnly(first, typ), t.readOnly(call.Args[1], typ), inner)
	}
	if isAggregate(inner) || isOptional(inner) {
		return t.refuse(call, "JavaScript cannot search for a %s by its value; use %sFunc", typeText(inner), name)
	}
	t.noteComparison(call, inner)
	whole, wanted := t.readOnly(first, typ), t.valueFor(call.Args[1], inner).text
	switch {
	case name == "slices.Index":
		return whole.call("indexOf", wanted)
	case isFloat(inner) || is[*types.Interface](inner):
		return binary(whole.call("indexOf", wanted), ">=", atom("0")) // includes would find NaN.
	}
	return whole.call("includes", wanted)
}

// reorder sorts or reverses a slice. The object of a struct or an array stands for its address, so it stays
// in its place and gets another value.
func (t *translator) reorder(e ast.Expr, method string, args ...string) js {
	whole, inner := t.expr(e), element(t.typeOf(e))
	if !isAggregate(inner) {
		return whole.call(method, args...)
	}
	args = append(args, "(each) => "+t.clone(atom("each"), inner).text, "(a, b) => "+t.copyInto(atom("a"), atom("b"), inner))
	moved := t.callHelper(method+"Objects", append([]string{whole.text}, args...)...)
	if t.hasCalls(e) {
		return moved
	}
	// The closures are garbage, which a short slice need not leave.
	return binary(binary(whole.member("length"), ">", atom("1")), "&&", moved)
}

// callback is the function that a search or a sort calls for the elements.
func (t *translator) callback(call *ast.CallExpr) string {
	var writes pathSet
	event{callees: t.callEvents[call].callees}.addTo(&writes)
	changes := t.overlap(writes, append(t.elementLeaves(t.typeOf(call.Args[0])), t.reads(call.Args[0])...)) != nil
	if t.libraryName(call) == "slices.SortStableFunc" {
		// The two languages compare the pairs in different orders.
		for id := range writes.all() {
			changes = changes || !t.isUseMark(id)
		}
	}
	if changes {
		t.refuse(call.Args[1], "this function changes something while the slice is searched or sorted; write a loop")
	}
	return t.expr(call.Args[1]).text
}

// clonedElements is a new slice with copies of the elements of e.
func (t *translator) clonedElements(e ast.Expr, typ types.Type) js {
	t.noteCopy(e, typ)
	value := t.readOnly(e, typ)
	if cut, ok := ast.Unparen(e).(*ast.SliceExpr); ok && (cut.Low != nil || cut.High != nil) && isList(typ) && !isAggregate(element(typ)) {
		return value // The part is already a new array.
	}
	return t.clone(value, typ)
}

// spread translates the last argument of append(x, y...).
func (t *translator) spread(e ast.Expr, typ types.Type) js {
	if isAggregate(element(typ)) {
		return t.clonedElements(e, typ)
	}
	t.noteCopy(e, typ)
	return t.readOnly(e, typ)
}

func (t *translator) copyCall(call *ast.CallExpr) js {
	to, from := call.Args[0], call.Args[1]
	typ := t.typeOf(to)
	if kind(t.typeOf(from)) == types.String {
		return t.refuse(from, "a string has bytes in Go but UTF-16 units in JavaScript; convert it in a %s function", nativeMark)
	}
	if typedArray(typ) != "" {
		return t.callHelper("copyTyped", t.expr(to).text, t.expr(from).text)
	}
	t.noteCopy(from, typ)
	if cut, ok := ast.Unparen(to).(*ast.SliceExpr); ok && (cut.Low != nil || cut.High != nil) {
		return t.refuse(to, "two JavaScript arrays cannot share elements; copy into the whole slice, or write a loop")
	}
	return t.copyElements(t.expr(to), t.readOnly(from, typ), element(typ))
}

// resizedValue translates an append whose result goes to another place than its operand.
func (t *translator) resizedValue(name string, call *ast.CallExpr) js {
	first, typ := call.Args[0], t.typeOf(call)
	if !isList(typ) {
		return t.refuse(call, "%s becomes a typed array, which has a fixed length; use make and an index, "+
			"or give the elements a named type", typeText(typ))
	}
	homes, isMove := t.sources(first)
	if name == "append" && t.isOwnMapItem(first, call) {
		isMove = true
	}
	if name != "append" || !isMove {
		return t.refuse(call, "the result would share its elements with %s; write %[1]s = %s(%[1]s, ...) as a statement of its own",
			source(first), name)
	}
	// Go may write into the spare capacity, so the operand must have no second name.
	for _, home := range homes {
		t.resizing = append(t.resizing, resize{first, home})
	}
	whole := t.valueFor(first, typ)
	if call.Ellipsis.IsValid() {
		return whole.call("concat", t.spread(call.Args[1], typ).text)
	}
	return atom(list("[", append([]string{"..." + whole.at(precAtom)}, t.storedElements(call.Args[1:], typ)...), "]", false))
}

// isOwnMapItem is true for the operand of m[key] = append(m[key], ...).
func (t *translator) isOwnMapItem(operand ast.Expr, call *ast.CallExpr) bool {
	s, ok := t.parent(call).(*ast.AssignStmt)
	return ok && len(s.Lhs) == 1 && t.mapIndex(operand) != nil && t.samePlace(s.Lhs[0], operand) && !t.hasCalls(operand)
}

// resizeInPlace translates place = append(place, ...) and its relatives, which change the place's own array.
func (t *translator) resizeInPlace(place, e ast.Expr) {
	if t.hasCalls(place) {
		t.refuse(place, "JavaScript evaluates this place once and Go twice; put the index in a variable first")
	}
	typ, whole := t.typeOf(place), t.expr(place)
	call, _ := ast.Unparen(e).(*ast.CallExpr)
	if operand := t.resizedOperand(e); source(operand) != source(place) {
		// In append(x[:0], ...) the later arguments would see the shortened array.
		var written pathSet
		written.add(t.placeLeaves(place)...)
		if call == nil || slices.ContainsFunc(call.Args[1:], func(arg ast.Expr) bool { return t.mayRead(arg, written) }) {
			t.refuse(e, "this resizes %s twice while it may still be read; use slices.Delete, or write two statements", source(place))
		}
		t.resizeInPlace(place, operand)
	}
	var result js
	switch name := t.libraryName(e); {
	case call == nil:
		t.cutInPlace(whole, ast.Unparen(e).(*ast.SliceExpr))
		return
	case name == "slices.Delete":
		result = t.callHelper("deleteItems", whole.text, t.expr(call.Args[1]).text, t.expr(call.Args[2]).text)
	case name == "slices.DeleteFunc":
		result = t.callHelper("deleteWhere", whole.text, t.callback(call))
	case name == "slices.Insert":
		if len(call.Args) != 3 || call.Ellipsis.IsValid() {
			t.refuse(call, "slices.Insert is only portable for one element; insert them one by one")
			return
		}
		result = t.callHelper("insertItem", whole.text, t.expr(call.Args[1]).text, t.storedElements(call.Args[2:], typ)[0])
	case call.Ellipsis.IsValid():
		result = t.callHelper("pushItems", whole.text, t.spread(call.Args[1], typ).text)
	default:
		result = atom(list(whole.member("push").text+"(", t.storedElements(call.Args[1:], typ), ")", false))
	}
	t.write(result.text + ";")
}

func (t *translator) cutInPlace(whole js, cut *ast.SliceExpr) {
	if cut.Slice3 {
		t.refuse(cut, "a JavaScript array has no capacity; leave out the third index")
	}
	var low js
	if cut.Low != nil {
		if low = t.expr(cut.Low); cut.High != nil && !t.isConstant(cut.Low) {
			low = t.temporary("start", low)
		}
	}
	if n, ok := t.intValue(cut.High); ok && n == 0 {
		// Setting the length would free the array's memory. Here V8 sees one kind of array, and pop keeps it.
		t.write("while (" + whole.member("length").text + " > 0) " + whole.call("pop").text + ";")
	} else if cut.High != nil {
		t.write(t.callHelper("truncateList", whole.text, t.expr(cut.High).text).text + ";")
	}
	if cut.Low != nil {
		t.write(t.callHelper("deleteItems", whole.text, "0", low.text).text + ";")
	}
}
