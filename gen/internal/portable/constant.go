package portable

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// maxExact is the size up to which a JavaScript number holds every integer.
const maxExact = 1 << 53

// constantExpr translates a constant. Go folds constants exactly, and JavaScript rounds after each step.
// So the expression keeps its names and operators only if JavaScript gets the same value from them.
func (t *translator) constantExpr(e ast.Expr, tv types.TypeAndValue) js {
	folded := t.literal(e, tv.Value, tv.Type)
	if k := tv.Value.Kind(); k == constant.Bool || k == constant.String {
		if object, ok := t.objectOf(e).(*types.Const); ok && object.Pkg() == t.pkg {
			return atom(t.name(object))
		}
		return folded
	}
	if spelled, value, ok := t.spell(e); ok && math.Float64bits(value) == math.Float64bits(numberOf(tv.Value, tv.Type)) {
		return spelled
	}
	return folded
}

func numberOf(value constant.Value, typ types.Type) float64 {
	value = constant.ToFloat(value)
	if value.Kind() == constant.Unknown {
		return math.NaN()
	}
	number, _ := constant.Float64Val(value)
	if kind(typ) == types.Float32 {
		single, _ := constant.Float32Val(value)
		number = float64(single)
	}
	if number == 0 {
		return 0 // A Go constant is never -0.
	}
	return number
}

// spell writes a constant as the source has it, and computes what JavaScript makes of that.
func (t *translator) spell(e ast.Expr) (js, float64, bool) {
	switch e := e.(type) {
	case *ast.ParenExpr:
		return t.spell(e.X)
	case *ast.BasicLit:
		value := constant.MakeFromLiteral(e.Value, e.Kind, 0)
		number := numberOf(value, types.Typ[types.Float64])
		return numberText(e, number), number, !math.IsInf(number, 0) && !math.IsNaN(number)
	case *ast.Ident:
		if object, ok := t.info.Uses[e].(*types.Const); ok && object.Pkg() == t.pkg {
			return atom(t.name(object)), numberOf(object.Val(), object.Type()), true
		}
	case *ast.SelectorExpr:
		switch source(e) {
		case "math.Pi":
			return atom("Math.PI"), math.Pi, true
		case "math.MaxFloat64":
			return atom("Number.MAX_VALUE"), math.MaxFloat64, true
		}
	case *ast.CallExpr:
		if t.isConversion(e) {
			return t.spell(e.Args[0])
		}
	case *ast.UnaryExpr:
		x, value, ok := t.spell(e.X)
		return unary("-", x), -value, ok && e.Op == token.SUB
	case *ast.BinaryExpr:
		return t.spellBinary(e)
	}
	return js{}, 0, false
}

func (t *translator) spellBinary(e *ast.BinaryExpr) (js, float64, bool) {
	x, a, okX := t.spell(e.X)
	y, b, okY := t.spell(e.Y)
	if !okX || !okY {
		return js{}, 0, false
	}
	spelled := binary(x, e.Op.String(), y)
	isSmall := func(n float64) bool { return n >= 0 && n <= math.MaxInt32 && n == math.Trunc(n) }
	switch {
	case e.Op == token.ADD:
		return spelled, a + b, true
	case e.Op == token.SUB:
		return spelled, a - b, true
	case e.Op == token.MUL:
		return spelled, float64(a * b), true //nolint:unconvert // The conversion keeps Go from fusing the product.
	case e.Op == token.QUO:
		return spelled, a / b, true
	case e.Op == token.OR && isSmall(a) && isSmall(b):
		return spelled, float64(int32(a) | int32(b)), true
	case e.Op == token.SHL && isSmall(a) && isSmall(b):
		return spelled, float64(int32(a) << (int32(b) & 31)), true
	}
	return js{}, 0, false
}

// literal is the value of a constant. written is its source, which says whether to write it in hexadecimal.
func (t *translator) literal(written ast.Expr, value constant.Value, typ types.Type) js {
	// Go gives the constant count of a shift the type uint.
	if kind(typ) != types.Uint {
		t.checkType(written.Pos(), typ)
	}
	switch value.Kind() {
	case constant.Bool:
		return atom(value.String())
	case constant.String:
		if !utf8.ValidString(constant.StringVal(value)) {
			return t.refuse(written, "this string is not valid UTF-8; use a []byte")
		}
		return atom(quote(constant.StringVal(value)))
	}
	number := numberOf(value, typ)
	isTypedInt := kind(typ) == types.Int && typ != types.Typ[types.UntypedInt]
	if math.IsInf(number, 0) || isTypedInt && math.Abs(number) >= maxExact {
		return t.refuse(written, "this constant is too large for a JavaScript number; keep an int below 2^53")
	}
	return numberText(written, number)
}

func numberText(written ast.Expr, number float64) js {
	size := math.Abs(number)
	text := strconv.FormatFloat(size, 'f', -1, 64)
	literal, isLiteral := written.(*ast.BasicLit)
	switch {
	case isLiteral && literal.Kind == token.INT && strings.HasPrefix(literal.Value, "0x") && size < maxExact:
		text = "0x" + strconv.FormatInt(int64(size), 16)
	case size >= 1e21 || size != 0 && size < 1e-6 || isLiteral && literal.Kind == token.FLOAT && strings.Contains(literal.Value, "e"):
		digits, exponent, _ := strings.Cut(strconv.FormatFloat(size, 'e', -1, 64), "e")
		if power, err := strconv.Atoi(exponent); err == nil {
			text = digits + "e" + strconv.Itoa(power)
		}
	}
	if number < 0 {
		text = "-" + text
	}
	return js{text: text, prec: precUnary}
}
