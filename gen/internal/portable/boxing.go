package portable

import (
	"go/ast"
	"go/types"
)

// boxing watches the values that go into interfaces. In Go they keep their type there, so int 1 and
// float64 1 differ. In JavaScript they are the same number.
type boxing struct {
	// lostType is a value whose type JavaScript cannot tell from another's.
	lostType ast.Node
	// comparisons are the places where two values of type any are compared.
	comparisons []ast.Node
}

func isAny(typ types.Type) bool {
	methods, ok := typ.Underlying().(*types.Interface)
	return ok && methods.Empty()
}

// checkBoxing checks a value of type from where one of type to is wanted.
func (t *translator) checkBoxing(at ast.Node, from, to types.Type) {
	switch k := kind(from); {
	case !is[*types.Interface](to), is[*types.Interface](from):
	case is[*types.Pointer](from) && is[*types.Struct](pointee(from)):
	case k == types.Invalid || !isAny(to):
		t.refuse(at, "a value of type %s cannot go into an interface; use a pointer to a struct", typeText(from))
	case named(from) != nil || k != types.String && k != types.Bool && k != types.Float64:
		if t.lostType == nil {
			t.lostType = at
		}
	}
}

func (t *translator) noteComparison(at ast.Node, typ types.Type) {
	if isAny(typ) {
		t.comparisons = append(t.comparisons, at)
	}
}

func (t *translator) checkInterfaceComparisons() {
	for _, at := range t.comparisons {
		if t.lostType != nil {
			t.refuse(at, "Go compares the types too, and JavaScript loses the type of the value that goes into an any at %s; "+
				"convert that to float64 or string first", t.fset.Position(t.lostType.Pos()))
		}
	}
}
