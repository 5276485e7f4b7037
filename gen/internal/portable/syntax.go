package portable

import (
	"fmt"
	"strings"
	"unicode"
)

// js is a JavaScript expression.
type js struct {
	text string
	prec int
	// unwrapped, if set, is the same integer before it is cut to its size. More arithmetic can start from it.
	unwrapped *js
}

// The precedences of JavaScript, from loose to tight.
const (
	precLoose = iota // Arrow functions and ??.
	precOr
	precAnd
	precBitOr
	precBitXor
	precBitAnd
	precEquality
	precOrder
	precShift
	precSum
	precProduct
	precUnary
	precAtom
)

var precedences = map[string]int{
	"||": precOr, "&&": precAnd, "|": precBitOr, "^": precBitXor, "&": precBitAnd, "===": precEquality, "!==": precEquality,
	"<": precOrder, "<=": precOrder, ">": precOrder, ">=": precOrder, "<<": precShift, ">>": precShift, ">>>": precShift,
	"+": precSum, "-": precSum, "*": precProduct, "/": precProduct, "%": precProduct,
}

const lineWidth = 120

func atom(text string) js { return js{text: text, prec: precAtom} }

// at is the text for a position that needs at least a precedence.
func (e js) at(prec int) string {
	if e.prec < prec {
		return "(" + e.text + ")"
	}
	return e.text
}

func (e js) member(name string) js { return atom(e.at(precAtom) + "." + name) }

func (e js) call(method string, args ...string) js { return callOf(e.member(method).text, args...) }

func callOf(fun string, args ...string) js { return atom(fun + "(" + strings.Join(args, ", ") + ")") }

func unary(op string, x js) js {
	if op == "-" && strings.HasPrefix(x.text, "-") {
		x.prec = precLoose
	}
	return js{text: op + x.at(precUnary), prec: precUnary}
}

func binary(x js, op string, y js) js { return binaryWith(x, op, " ", y) }

// binaryWith puts gap, a space or a line break, after the operator.
func binaryWith(x js, op, gap string, y js) js {
	prec := precedences[op]
	left, right := prec, prec+1
	// Few readers know these precedences, so they get parentheses.
	switch {
	case prec == precShift, prec >= precBitOr && prec <= precBitAnd && x.prec != prec:
		left, right = precUnary, precUnary
	case prec >= precBitOr && prec <= precBitAnd:
		right = precUnary
	case prec == precEquality:
		left, right = precShift, precShift
	}
	operand := func(e js, needed int) string {
		if prec == precOr && e.prec == precAnd {
			needed = precAtom
		}
		return e.at(needed)
	}
	return js{text: operand(x, left) + " " + op + gap + operand(y, right), prec: prec}
}

func indent(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if line != "" {
			lines[i] = "  " + line
		}
	}
	return strings.Join(lines, "\n")
}

// list writes items between brackets: on one line, or else one on each line.
func list(open string, items []string, end string, isTall bool) string {
	flat := strings.Join(items, ", ")
	first, _, _ := strings.Cut(flat, "\n")
	if len(items) == 0 || !isTall && len(open)+len(first) < lineWidth-12 {
		if strings.HasSuffix(open, "{") && flat != "" {
			flat = " " + flat + " "
		}
		return open + flat + end
	}
	return open + "\n" + indent(strings.Join(items, ",\n")) + ",\n" + end
}

func quote(text string) string { return "'" + escape(text, '\'') + "'" }

func escape(text string, delimiter rune) string {
	var b strings.Builder
	for i, r := range text {
		switch {
		case r == delimiter, r == '\\', delimiter == '`' && strings.HasPrefix(text[i:], "${"):
			b.WriteString(`\` + string(r))
		case r == '\n':
			b.WriteString(`\n`)
		case r == '\t':
			b.WriteString(`\t`)
		case strings.HasPrefix(text[i:], "</"), strings.HasPrefix(text[i:], "<!--"), strings.HasPrefix(text[i:], "*/"):
			// These would end a script element or a comment around the module.
			fmt.Fprintf(&b, `\x%x`, r)
		case !unicode.IsPrint(r):
			fmt.Fprintf(&b, `\u{%x}`, r)
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}
