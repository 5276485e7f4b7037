package portable

import (
	"go/ast"
	"go/types"
)

func (t *translator) callExpr(call *ast.CallExpr) js {
	if t.isConversion(call) {
		return t.conversion(call)
	}
	name := t.libraryName(call)
	sig, ok := t.typeOf(call.Fun).Underlying().(*types.Signature)
	if t.forwardsResults(call) && (name != "" || ok && sig.Variadic()) {
		return t.refuse(call.Args[0], "this function cannot take several results at once; put them in variables first")
	}
	if name != "" {
		return t.libraryCall(name, call)
	}
	if !ok {
		return t.refuse(call, "generics are not portable; write the code for one type")
	}
	selector, _ := ast.Unparen(call.Fun).(*ast.SelectorExpr)
	method, isMethod := t.objectOf(call.Fun).(*types.Func)
	if selector == nil || !isMethod || t.info.Types[selector.X].IsType() {
		return t.callWith(t.expr(call.Fun).at(precAtom), nil, call, sig)
	}
	t.checkNative(selector.Sel, method)
	receiver := t.receiverArgument(selector.X, method, call)
	switch {
	case !t.isClassMethod(method):
		return t.callWith(t.name(method), []string{receiver.text}, call, sig)
	case !isErrorMethod(method):
		return t.callWith(receiver.member(memberName(method)).text, nil, call, sig)
	case isError(t.typeOf(selector.X)):
		receiver = t.callHelper("notNull", receiver.text)
	}
	return receiver.member(memberName(method))
}

func (t *translator) receiverArgument(e ast.Expr, method *types.Func, call *ast.CallExpr) js {
	value, receiver := t.expr(e), method.Signature().Recv()
	isPointer := is[*types.Pointer](t.typeOf(e))
	switch {
	case isAggregate(receiver.Type()) && isPointer:
		return t.passed(value, e, "", call, -1)
	case isAggregate(receiver.Type()):
		return t.passed(value, e, t.path(e), call, -1)
	case isOptional(t.typeOf(e)):
		return t.callHelper("notNull", value.text)
	}
	t.noteFlow(e, receiver.Type(), variableStep(receiver))
	return value
}

// forwardsResults is true for f(g()) where g has several results.
func (t *translator) forwardsResults(call *ast.CallExpr) bool {
	return len(call.Args) == 1 && is[*types.Tuple](t.typeOf(call.Args[0]))
}

// callWith writes the call of fun, with the Go call's arguments after args.
func (t *translator) callWith(fun string, args []string, call *ast.CallExpr, sig *types.Signature) js {
	callees, _ := t.callees(call.Fun)
	if t.forwardsResults(call) {
		inner := ast.Unparen(call.Args[0]).(*ast.CallExpr)
		for i := range sig.Params().Len() {
			t.checkBoxing(inner, t.typeOf(inner).(*types.Tuple).At(i).Type(), sig.Params().At(i).Type())
			for _, callee := range callees {
				if param := callee.sig.Params().At(i); is[*types.Slice](param.Type()) {
					t.noteFlows(inner, t.resultHomes(inner, i), variableStep(param), true)
				}
			}
		}
		return callOf(fun, append(args, "..."+t.expr(inner).text)...)
	}
	for i := range sig.Params().Len() {
		typ := sig.Params().At(i).Type()
		if sig.Variadic() && i == sig.Params().Len()-1 && !call.Ellipsis.IsValid() {
			args = append(args, t.restArguments(call.Args[i:], typ))
			break
		}
		arg := call.Args[i]
		value := t.valueFor(arg, typ)
		if isAggregate(typ) {
			value = t.passed(value, arg, t.path(arg), call, i)
		}
		for _, callee := range callees {
			t.noteFlow(arg, typ, variableStep(callee.sig.Params().At(i)))
		}
		args = append(args, value.text)
	}
	isTall := len(call.Args) > 0 && t.lineOf(call.Args[0].Pos()) > t.lineOf(call.Lparen)
	return atom(list(fun+"(", args, ")", isTall))
}

// restArguments is the slice that a variadic function gets, as in Go.
func (t *translator) restArguments(args []ast.Expr, slice types.Type) string {
	text := list("[", t.storedElements(args, slice), "]", false)
	if class := typedArray(slice); class != "" {
		return "new " + class + "(" + text + ")"
	}
	return text
}

// storedElements translates values that become elements of a slice.
func (t *translator) storedElements(values []ast.Expr, slice types.Type) []string {
	var items []string
	for _, e := range values {
		items = append(items, t.stored(e, element(slice), t.elementStep(slice)).text)
	}
	return items
}
