package portable

import (
	"go/ast"
	"go/types"
	"slices"
	"strconv"
)

// part is one value of a struct or array literal.
type part struct {
	// index is the position of the field or the element.
	index int
	// field is nil in an array or a slice.
	field *types.Var
	value ast.Expr
	typ   types.Type
	home  string
}

func (p part) of(whole js) js {
	if p.field != nil {
		return whole.member(memberName(p.field))
	}
	return atom(whole.at(precAtom) + "[" + strconv.Itoa(p.index) + "]")
}

// literalType is the type of a literal. Inside []*T{{...}}, Go records the pointer.
func (t *translator) literalType(literal *ast.CompositeLit) types.Type {
	return pointee(t.typeOf(literal))
}

// parts lists the values in the order of the source. size is the number of fields or elements in all.
func (t *translator) parts(literal *ast.CompositeLit) (all []part, size int) {
	typ := t.literalType(literal)
	fields, isStruct := typ.Underlying().(*types.Struct)
	index := 0
	for _, e := range literal.Elts {
		if pair, ok := e.(*ast.KeyValueExpr); ok {
			if e = pair.Value; isStruct {
				index = slices.Index(slices.Collect(fields.Fields()), t.objectOf(pair.Key).(*types.Var).Origin())
				index = max(index, 0)
			} else {
				n, _ := t.intValue(pair.Key)
				index = int(n)
			}
		}
		if isStruct {
			field := fields.Field(index)
			all = append(all, part{index, field, e, field.Type(), variableStep(field)})
		} else {
			all = append(all, part{index, nil, e, element(typ), t.elementStep(typ)})
		}
		index++
		size = max(size, index)
	}
	if length, ok := arrayLength(typ); ok {
		size = int(length)
	} else if isStruct {
		size = fields.NumFields()
	}
	return all, size
}

// isTall is true if the Go source starts a list on a new line.
func (t *translator) isTall(literal *ast.CompositeLit) bool {
	return len(literal.Elts) > 0 && t.lineOf(literal.Elts[0].Pos()) > t.lineOf(literal.Lbrace)
}

// canReorder is true if the values can be evaluated by position instead of in the order of the source.
func (t *translator) canReorder(all []part) bool {
	return slices.IsSortedFunc(all, func(a, b part) int { return a.index - b.index }) ||
		!slices.ContainsFunc(all, func(p part) bool { return t.hasCalls(p.value) })
}

// positional lists count values by position, with zero values in the gaps.
func (t *translator) positional(all []part, count int, typeAt func(int) types.Type) []string {
	items := make([]string, count)
	for _, p := range all {
		items[p.index] = t.commentsBefore(p.value.Pos()) + t.stored(p.value, p.typ, p.home).text
	}
	for i, item := range items {
		if item == "" {
			items[i] = t.zero(typeAt(i)).text
		}
	}
	return items
}

func (t *translator) compositeLiteral(literal *ast.CompositeLit) js {
	typ := t.literalType(literal)
	t.checkType(literal.Pos(), typ)
	if len(literal.Elts) == 0 {
		return t.zero(typ)
	}
	if is[*types.Map](typ) {
		var entries []string
		for _, e := range literal.Elts {
			pair := e.(*ast.KeyValueExpr)
			entries = append(entries, t.commentsBefore(e.Pos())+"["+t.expr(pair.Key).text+", "+
				t.stored(pair.Value, element(typ), t.elementStep(typ)).text+"]")
		}
		return atom(list("new Map([", entries, "])", t.isTall(literal)))
	}
	all, size := t.parts(literal)
	if is[*types.Struct](typ) {
		return t.structLiteral(literal, all)
	}
	if !t.canReorder(all) {
		t.refuse(literal, "these elements call functions, but are not in the order of their indexes; sort them")
	}
	text := list("[", t.positional(all, size, func(int) types.Type { return element(typ) }), "]", t.isTall(literal))
	if class := typedArray(typ); class != "" {
		text = "new " + class + "(" + text + ")"
	}
	return atom(text)
}

func (t *translator) structLiteral(literal *ast.CompositeLit, all []part) js {
	typ := t.literalType(literal)
	if c := t.class(typ); c.isPositional() && t.canReorder(all) {
		count := 1 + slices.MaxFunc(all, func(a, b part) int { return a.index - b.index }).index
		args := t.positional(all, count, func(i int) types.Type { return c.fields.Field(i).Type() })
		return atom(list("new "+t.jsType(typ)+"(", args, ")", t.isTall(literal)))
	}
	var entries []string
	for _, p := range all {
		entry := t.commentsBefore(p.value.Pos()) + memberName(p.field)
		if value := t.stored(p.value, p.typ, p.home).text; value != memberName(p.field) {
			entry += ": " + value
		}
		entries = append(entries, entry)
	}
	return atom(list("Object.assign("+t.zero(typ).text+", {", entries, "})", t.isTall(literal)))
}

// assignLiteral translates place = T{...} without making an object.
func (t *translator) assignLiteral(target ast.Expr, literal *ast.CompositeLit) {
	place := t.expr(target)
	if text, ok := t.setAtOnce(place, literal); ok {
		t.write(text + ";")
		return
	}
	var written pathSet
	written.add(t.placeLeaves(target)...)
	if t.overlap(written, t.readsToLocate(target)) != nil {
		place = t.temporary("target", place)
	}
	// A value that may read the place is evaluated before the first write. With calls, all are, to keep their order.
	early := map[ast.Expr]js{}
	hasCalls := t.hasCalls(literal)
	t.eachLeafPart(literal, func(p part) {
		if !t.isConstant(p.value) && !t.isNil(p.value) && (hasCalls || t.mayRead(p.value, written)) {
			name := "next"
			if p.field != nil {
				name += upperName(p.field.Name())
			}
			early[p.value] = t.temporary(name, t.stored(p.value, p.typ, p.home))
		}
	})
	t.writeParts(place, literal, early, false)
}

// nestedLiteral is the literal if a part is itself a struct or array literal.
func nestedLiteral(p part) *ast.CompositeLit {
	if literal, ok := ast.Unparen(p.value).(*ast.CompositeLit); ok && isAggregate(p.typ) {
		return literal
	}
	return nil
}

func (t *translator) eachLeafPart(literal *ast.CompositeLit, visit func(part)) {
	all, _ := t.parts(literal)
	for _, p := range all {
		if inner := nestedLiteral(p); inner != nil {
			t.eachLeafPart(inner, visit)
		} else {
			visit(p)
		}
	}
}

// setAtOnce is a call of set, for a small struct without nested structs. It evaluates every value before it writes.
func (t *translator) setAtOnce(place js, literal *ast.CompositeLit) (string, bool) {
	typ := t.literalType(literal)
	if !is[*types.Struct](typ) {
		return "", false
	}
	c := t.class(typ)
	all, size := t.parts(literal)
	if !c.isPositional() || len(all) == 0 || !t.canReorder(all) {
		return "", false
	}
	for field := range c.fields.Fields() {
		if isAggregate(field.Type()) {
			return "", false
		}
	}
	args := t.positional(all, size, func(i int) types.Type { return c.fields.Field(i).Type() })
	return list(place.member(t.need(typ, methodSet)).text+"(", args, ")", t.isTall(literal)), true
}

func (t *translator) writeParts(place js, literal *ast.CompositeLit, early map[ast.Expr]js, isZero bool) {
	all, size := t.parts(literal)
	if len(all) < size && !isZero {
		t.write(t.zeroInto(place, t.literalType(literal)) + ";")
		isZero = true
	}
	for _, p := range all {
		if inner := nestedLiteral(p); inner != nil {
			t.writeParts(p.of(place), inner, early, isZero)
			continue
		}
		value, ok := early[p.value]
		if !ok {
			value = t.valueFor(p.value, p.typ)
			t.noteFlow(p.value, p.typ, p.home)
			if isAggregate(p.typ) && !t.isFresh(p.value) {
				t.noteCopy(p.value, p.typ)
			}
		}
		t.write(t.commentsBefore(p.value.Pos()) + t.copyInto(p.of(place), value, p.typ) + ";")
	}
}
