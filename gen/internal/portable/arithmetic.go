package portable

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"math"
	"slices"
)

// loose is an integer for an operation whose result is cut to size anyway.
func (e js) loose() js {
	if e.unwrapped != nil {
		return *e.unwrapped
	}
	return e
}

// cut truncates any number toward zero and wraps it around, to fit an integer type.
func cut(e js, typ types.Type) js {
	switch kind(typ) {
	case types.Int32:
		return binary(e, "|", atom("0"))
	case types.Uint32:
		return binary(e, ">>>", atom("0"))
	}
	return binary(e, "&", atom("0xff"))
}

// wrap is cut for a whole number.
func wrap(e js, typ types.Type) js {
	result := cut(e, typ)
	result.unwrapped = &e
	return result
}

// wrapBits is wrap for the result of a bit operation, which is already an int32.
func wrapBits(e js, typ types.Type) js {
	if kind(typ) == types.Int32 {
		return e
	}
	return wrap(e, typ)
}

// operate translates arithmetic on the translated operands of e. typ is the type of the result.
func (t *translator) operate(e *ast.BinaryExpr, typ types.Type, x, y js) js {
	t.checkType(e.Pos(), typ)
	switch {
	case kind(typ) == types.Int:
		return t.operateOnInt(e, x, y)
	case wraps(typ):
		return t.operateOnBits(e, typ, x, y)
	}
	result := binaryWith(x, e.Op.String(), t.gap(e), y)
	if kind(typ) == types.Float32 {
		return callOf("Math.fround", result.text)
	}
	return result
}

func (t *translator) refuseIntBits(at ast.Node) js {
	return t.refuse(at, "int has 64 bits in Go, but JavaScript's bit operations have 32; use int32 or uint32")
}

func (t *translator) divisor(e ast.Expr, y js) js {
	if t.isConstant(e) {
		return y
	}
	return t.callHelper("checkDivisor", y.text)
}

// maxFactor times any int32 is exact in JavaScript.
const maxFactor = 1 << 22

func (t *translator) operateOnInt(e *ast.BinaryExpr, x, y js) js {
	var result js
	isNeverMinusZero := t.isNonNegative(e.X) && t.isNonNegative(e.Y)
	switch e.Op {
	case token.ADD, token.SUB:
		return binaryWith(x, e.Op.String(), t.gap(e), y)
	case token.MUL:
		factor, ok := t.intValue(e.Y)
		if !ok {
			factor, ok = t.intValue(e.X)
		}
		if !ok {
			return t.refuse(e, "the product of two ints can lose bits in JavaScript; use int32 or uint32")
		}
		result, isNeverMinusZero = binary(x, "*", y), factor > 0
		if t.checksProducts {
			if factor > maxFactor || factor < -maxFactor {
				return t.refuse(e, "an int times so large a constant can lose bits in JavaScript; use uint32, which wraps alike in both")
			}
			result = t.callHelper("checkProduct", result.text)
		}
	case token.QUO:
		result = callOf("Math.trunc", binary(x, "/", t.divisor(e.Y, y)).text)
	case token.REM:
		result, isNeverMinusZero = binary(x, "%", t.divisor(e.Y, y)), t.isNonNegative(e.X)
	default:
		return t.refuseIntBits(e)
	}
	if isNeverMinusZero || t.ignoresSignOfZero(e) {
		return result
	}
	return binary(result, "+", atom("0")) // This turns -0 into 0.
}

// ignoresSignOfZero is true if e is only compared, or used as an index.
func (t *translator) ignoresSignOfZero(e ast.Expr) bool {
	switch user := t.parent(e).(type) {
	case *ast.IndexExpr:
		return true
	case *ast.BinaryExpr:
		return kind(t.typeOf(user)) == types.Bool
	}
	return false
}

// isNonNegative is true if an integer is plainly 0 or more.
func (t *translator) isNonNegative(e ast.Expr) bool {
	if n, ok := t.intValue(e); ok {
		return n >= 0
	}
	k := kind(t.typeOf(e))
	if k == types.Uint32 || k == types.Uint8 || t.libraryName(e) == "len" {
		return true
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.BinaryExpr:
		return k == types.Int && e.Op != token.SUB && t.isNonNegative(e.X) && t.isNonNegative(e.Y)
	case *ast.CallExpr:
		return k == types.Int && t.isConversion(e) && t.isNonNegative(e.Args[0])
	}
	return slices.ContainsFunc(t.counters, func(c counter) bool { return c.variable == t.localOf(e) })
}

func (t *translator) operateOnBits(e *ast.BinaryExpr, typ types.Type, x, y js) js {
	op := e.Op.String()
	switch e.Op {
	case token.ADD, token.SUB:
		return wrap(binaryWith(x.loose(), op, t.gap(e), y.loose()), typ)
	case token.MUL:
		return wrapBits(callOf("Math.imul", x.loose().text, y.loose().text), typ)
	case token.QUO:
		return cut(binary(x, op, t.divisor(e.Y, y)), typ)
	case token.REM:
		rest := binary(x, op, t.divisor(e.Y, y))
		if kind(typ) == types.Int32 {
			return cut(rest, typ) // This turns -0 into 0.
		}
		return rest
	case token.AND_NOT:
		return wrapBits(binary(x.loose(), "&", unary("~", y.loose())), typ)
	case token.SHL, token.SHR:
		return t.shift(e, typ, x, y)
	}
	result := binaryWith(x.loose(), op, t.gap(e), y.loose())
	if mask, ok := t.intValue(e.Y); ok && e.Op == token.AND && mask >= 0 && mask <= math.MaxInt32 {
		return result
	}
	return wrapBits(result, typ)
}

func (t *translator) shift(e *ast.BinaryExpr, typ types.Type, x, y js) js {
	count, isConstant := t.intValue(e.Y)
	isSmall := isConstant && count < 32
	switch {
	case e.Op == token.SHL && isSmall:
		return wrapBits(binary(x.loose(), "<<", y), typ)
	case e.Op == token.SHL:
		return wrapBits(t.callHelper("shiftLeft", x.loose().text, y.text), typ)
	case !isSmall:
		return t.callHelper("shiftRight", x.text, y.text)
	case kind(typ) == types.Uint32:
		return binary(x.loose(), ">>>", y)
	}
	return binary(x, ">>", y)
}

func (t *translator) conversion(call *ast.CallExpr) js {
	arg := call.Args[0]
	from, to := t.typeOf(arg), t.typeOf(call)
	t.checkType(call.Pos(), to)
	value := t.valueFor(arg, to)
	switch {
	case t.isNil(arg), is[*types.Interface](to), kind(to) != types.Invalid && kind(from) == kind(to):
		return value
	case isFloat(from) && isInteger(to):
		return t.refuse(call, "Go leaves it to the platform what an integer gets from a float that does not fit; "+
			"convert it in a %s function", nativeMark)
	case kind(to) == types.Float32 && (isFloat(from) || isInteger(from)):
		return callOf("Math.fround", value.text)
	case (kind(to) == types.Float64 || kind(to) == types.Int) && (isFloat(from) || isInteger(from)),
		wraps(to) && kind(from) == types.Uint8:
		value.unwrapped = nil
		return value
	case wraps(to) && kind(from) == types.Int:
		return cut(value, to) // A sum of uncut ints could pass 2^53.
	case wraps(to) && wraps(from):
		return wrap(value.loose(), to)
	case types.Identical(from, to), !is[*types.Struct](to) && types.Identical(from.Underlying(), to.Underlying()):
		return value
	}
	return t.refuse(call, "converting %s to %s is not portable; build the new value from its parts", typeText(from), typeText(to))
}

// isProduct is true for a float multiplication, and for a division that Go's compiler turns into one.
func (t *translator) isProduct(typ types.Type, op token.Token, operand ast.Expr) bool {
	if !isFloat(typ) || op != token.QUO || !t.isConstant(operand) {
		return isFloat(typ) && op == token.MUL
	}
	divisor, _ := constant.Float64Val(constant.ToFloat(t.info.Types[operand].Value))
	fraction, _ := math.Frexp(divisor)
	return math.Abs(fraction) == 0.5
}

// checkFusion refuses a product that Go might add to something without rounding it first.
// JavaScript always rounds. In Go only a conversion makes sure of it.
func (t *translator) checkFusion(e *ast.BinaryExpr) {
	if !t.isProduct(t.typeOf(e), e.Op, e.Y) {
		return
	}
	user := t.parent(e)
	for sign, ok := user.(*ast.UnaryExpr); ok; sign, ok = user.(*ast.UnaryExpr) {
		user = t.parent(sign)
	}
	switch user := user.(type) {
	case *ast.BinaryExpr:
		if user.Op != token.ADD && user.Op != token.SUB {
			return
		}
	case *ast.CallExpr:
		if t.isConversion(user) && !is[*types.Interface](t.typeOf(user)) || t.libraryName(user) == "math.Sqrt" {
			return
		}
	}
	what := "this product"
	if e.Op == token.QUO {
		what = "this division, which it turns into a product,"
	}
	t.refuse(e, "Go may fuse %s into a sum and skip its rounding; write %s(%s)", what, typeText(t.typeOf(e)), source(e))
}
