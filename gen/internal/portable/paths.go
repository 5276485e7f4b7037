package portable

import (
	"go/ast"
	"go/types"
	"iter"
	"math/bits"
	"strconv"
	"strings"
)

// A path says which memory a place may be, as the steps that lead to it from the last pointer, slice or map.
// r.body.pos.x is ".body.pos.x" if body is a struct, and ".pos.x" if it is a pointer. Two places can be the
// same memory only if one path ends with the other. A path that starts with private lies in a variable that
// no pointer or closure reaches, so it meets only itself.
const private = "#"

// paths numbers the paths to scalars, so that sets of them are small.
type paths struct {
	pathIDs   map[string]int
	pathTexts []string
	// endingIn lists the paths by their last step.
	endingIn  map[string][]int
	typeSteps map[types.Type]string
	typeIDs   map[string]string
	leafCache map[types.Type][]string
}

type pathSet []uint64

func (s pathSet) has(id int) bool { return id/64 < len(s) && s[id/64]&(1<<(id%64)) != 0 }

func (s *pathSet) add(ids ...int) {
	for _, id := range ids {
		s.grow(id/64 + 1)
		(*s)[id/64] |= 1 << (id % 64)
	}
}

func (s *pathSet) grow(words int) {
	if len(*s) < words {
		*s = append(*s, make(pathSet, words-len(*s))...)
	}
}

// merge adds another set, and says whether that added anything.
func (s *pathSet) merge(other pathSet) bool {
	s.grow(len(other))
	grew := false
	for i, word := range other {
		grew = grew || word&^(*s)[i] != 0
		(*s)[i] |= word
	}
	return grew
}

func (s pathSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(i*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

func lastStep(path string) string { return path[max(strings.LastIndexByte(path, '.'), 0):] }

func variableStep(v types.Object) string { return "." + strconv.Itoa(int(v.Pos())) }

// elementStep leads into the slices and arrays that have the same element type, or into such maps.
func (t *translator) elementStep(container types.Type) string {
	step, ok := t.typeSteps[container]
	if !ok {
		text := t.canonicalType(element(container))
		if is[*types.Map](container) {
			text = "map " + text
		}
		if t.typeIDs[text] == "" {
			t.typeIDs[text] = ".e" + strconv.Itoa(len(t.typeIDs))
		}
		step = t.typeIDs[text]
		t.typeSteps[container] = step
	}
	return step
}

// canonicalType is the same for identical types, however they are spelled. Some different types share it too.
func (t *translator) canonicalType(typ types.Type) string {
	switch u := types.Unalias(typ).(type) {
	case *types.Named:
		return u.Obj().Name()
	case *types.Basic:
		return types.Typ[u.Kind()].Name()
	case *types.Pointer:
		return "*" + t.canonicalType(u.Elem())
	case *types.Slice, *types.Array, *types.Map:
		return "[]" + t.canonicalType(element(u))
	}
	return "?"
}

func (t *translator) pathID(path string) int {
	id, ok := t.pathIDs[path]
	if !ok {
		id = len(t.pathTexts)
		t.pathIDs[path], t.pathTexts = id, append(t.pathTexts, path)
		t.endingIn[lastStep(path)] = append(t.endingIn[lastStep(path)], id)
	}
	return id
}

func variablePath(l *local) string {
	if l.isShared() {
		return variableStep(l.object)
	}
	return private + variableStep(l.object)
}

func (t *translator) path(place ast.Expr) string { return t.pathFrom(place, variablePath) }

// pathFrom is the path of a place, where root gives the path of a variable.
func (t *translator) pathFrom(place ast.Expr, root func(*local) string) string {
	prefix := ""
	if whole := t.wholeOf(place); whole != nil {
		prefix = t.pathFrom(whole, root)
	}
	switch e := place.(type) {
	case *ast.ParenExpr, *ast.StarExpr:
		return prefix
	case *ast.CallExpr:
		if t.wholeOf(e) != nil {
			return prefix
		}
	case *ast.Ident:
		if l := t.localOf(e); l != nil {
			return root(l)
		}
	case *ast.SelectorExpr:
		if field, ok := t.info.Uses[e.Sel].(*types.Var); ok {
			return prefix + variableStep(field)
		}
	case *ast.IndexExpr:
		if element(t.typeOf(e.X)) != nil {
			return prefix + t.elementStep(t.typeOf(e.X))
		}
	}
	return private + ".temporary"
}

// leaves lists the paths of all the scalars in a value of a type at a path.
func (t *translator) leaves(path string, typ types.Type) []int {
	if !isAggregate(typ) {
		return []int{t.pathID(path)}
	}
	var ids []int
	for _, suffix := range t.leafSuffixes(typ) {
		ids = append(ids, t.pathID(path+suffix))
	}
	return ids
}

func (t *translator) leafSuffixes(typ types.Type) []string {
	suffixes, ok := t.leafCache[typ]
	if ok {
		return suffixes
	}
	below := func(step string, inner types.Type) {
		for _, suffix := range t.leafSuffixes(inner) {
			suffixes = append(suffixes, step+suffix)
		}
	}
	switch u := typ.Underlying().(type) {
	case *types.Struct:
		for field := range u.Fields() {
			below(variableStep(field), field.Type())
		}
	case *types.Array:
		below(t.elementStep(typ), u.Elem())
	default:
		suffixes = []string{""}
	}
	t.leafCache[typ] = suffixes
	return suffixes
}

func (t *translator) placeLeaves(place ast.Expr) []int {
	return t.leaves(t.path(place), t.typeOf(place))
}

func (t *translator) elementLeaves(container types.Type) []int {
	if element(container) == nil {
		return nil
	}
	return t.leaves(t.elementStep(container), element(container))
}

// overlap is the part of writes that may change one of the leaves. It is nil if there is none.
func (t *translator) overlap(writes pathSet, leaves []int) pathSet {
	var found pathSet
	for _, leaf := range leaves {
		a := t.pathTexts[leaf]
		for _, id := range t.endingIn[lastStep(a)] {
			if !writes.has(id) {
				continue
			}
			b := t.pathTexts[id]
			isPrivate := strings.HasPrefix(a, private) || strings.HasPrefix(b, private)
			if a == b || !isPrivate && (strings.HasSuffix(a, b) || strings.HasSuffix(b, a)) {
				found.add(id)
			}
		}
	}
	return found
}
