package portable

import (
	"go/ast"
	"go/constant"
	"go/types"
	"strings"
)

// libraryCall translates a call of a built-in function or of the standard library.
func (t *translator) libraryCall(name string, call *ast.CallExpr) js {
	all := func() (texts []string) {
		for _, arg := range call.Args {
			texts = append(texts, t.expr(arg).text)
		}
		return texts
	}
	switch name {
	case "math.Sqrt", "math.Abs", "math.Floor", "math.Ceil", "math.Trunc":
		return callOf("Math."+strings.ToLower(name[len("math."):]), all()...)
	case "math.IsNaN":
		return callOf("Number.isNaN", all()...)
	case "math.NaN":
		return atom("NaN")
	case "math.Inf", "math.IsInf":
		return t.infinity(call)
	case "min", "max":
		if kind(t.typeOf(call)) == types.String {
			return t.refuse(call, "%s of strings is not portable; compare them with <", name)
		}
		return atom(list("Math."+name+"(", all(), ")", false))
	case "cmp.Compare":
		if kind(t.typeOf(call.Args[0])) == types.String {
			return t.callHelper("compareStrings", all()...)
		}
		return t.callHelper("compareNumbers", all()...)
	case "errors.New":
		return callOf("new Error", all()...)
	case "strconv.Itoa":
		return callOf("String", all()...)
	case "fmt.Sprintf":
		return t.sprintf(call)
	case "len":
		return t.length(call)
	case "new":
		if typ := pointee(t.typeOf(call)); isAggregate(typ) && t.info.Types[call.Args[0]].IsType() {
			t.checkType(call.Pos(), typ)
			return t.zero(typ)
		}
		return t.refuse(call, "new is only portable for a struct or an array type; make an optional value in a %s function", nativeMark)
	case "make":
		return t.makeCall(call)
	case "delete":
		return t.expr(call.Args[0]).call("delete", t.mapKey(call.Args[0], call.Args[1]))
	case "cap":
		return t.refuse(call, "a JavaScript array has no capacity; use len")
	case "recover":
		return t.refuse(call, "recover is not portable; return an error")
	case "append", "copy", "clear":
		return t.sliceCall(name, call)
	}
	if strings.HasPrefix(name, "slices.") {
		return t.sliceCall(name, call)
	}
	return t.refuse(call, "%s", libraryAdvice(name))
}

func (t *translator) infinity(call *ast.CallExpr) js {
	last := call.Args[len(call.Args)-1]
	sign, ok := t.intValue(last)
	if !ok {
		return t.refuse(last, "the sign of an infinity must be a constant; write -1, 0 or 1")
	}
	infinity := atom("Infinity")
	if sign < 0 {
		infinity = unary("-", infinity)
	}
	if len(call.Args) == 1 {
		return infinity
	}
	x := t.expr(call.Args[0])
	if sign == 0 {
		x = callOf("Math.abs", x.text)
	}
	return binary(x, "===", infinity)
}

func (t *translator) length(call *ast.CallExpr) js {
	typ := t.typeOf(call.Args[0])
	switch {
	case kind(typ) == types.String:
		return t.refuse(call, "a string has bytes in Go but UTF-16 units in JavaScript; compare it with \"\", or use a []byte")
	case is[*types.Map](typ):
		return t.expr(call.Args[0]).member("size")
	}
	return t.expr(call.Args[0]).member("length")
}

func (t *translator) makeCall(call *ast.CallExpr) js {
	typ := t.typeOf(call)
	t.checkType(call.Pos(), typ)
	hints := call.Args[1:]
	if is[*types.Slice](typ) {
		hints = call.Args[2:]
	}
	if t.hasCalls(hints...) {
		t.refuse(hints[0], "JavaScript drops the capacity, and this call with it; put it in a variable first")
	}
	if !is[*types.Slice](typ) || source(call.Args[1]) == "0" {
		return t.zero(typ)
	}
	return t.zeros(typ, t.expr(call.Args[1]).text)
}

// sprintf becomes a template literal.
func (t *translator) sprintf(call *ast.CallExpr) js {
	if !t.isConstant(call.Args[0]) || call.Ellipsis.IsValid() {
		return t.refuse(call, "the format and its arguments must be known here; write a constant format and list the arguments")
	}
	t.expr(call.Args[0]) // This refuses a format that is not UTF-8.
	format, args := constant.StringVal(t.info.Types[call.Args[0]].Value), call.Args[1:]
	text := "`"
	for {
		before, after, found := strings.Cut(format, "%")
		if text += escape(before, '`'); !found {
			break
		}
		verb := after[:min(1, len(after))]
		if format = after[len(verb):]; verb == "%" {
			text += "%"
			continue
		}
		if len(args) == 0 || !t.formatsAlike(verb, t.typeOf(args[0])) {
			// The message has the whole verb, with its flags, width and precision.
			verb = after[:min(len(after)-len(strings.TrimLeft(after, "+-# .0123456789"))+1, len(after))]
			return t.refuse(call, "%%%s does not print this argument alike in JavaScript; "+
				"use %%s for a string and %%d for an integer, each without a String or Error method", verb)
		}
		text, args = text+"${"+t.expr(args[0]).text+"}", args[1:]
	}
	if len(args) > 0 {
		return t.refuse(args[0], "the format does not use this argument; remove it")
	}
	return atom(text + "`")
}

func (t *translator) formatsAlike(verb string, typ types.Type) bool {
	has := func(method string) bool { return types.NewMethodSet(typ).Lookup(t.pkg, method) != nil }
	return verb == "d" && isInteger(typ) || verb == "s" && kind(typ) == types.String && !has("String") && !has("Error")
}
