package portable

import (
	"go/ast"
	"go/types"
	"strconv"
	"strings"
	"unicode"
)

// naming gives each Go object its JavaScript name.
type naming struct {
	names    map[types.Object]string
	topLevel map[string]types.Object
	// scopes are the open JavaScript blocks. A local name never hides another, so the order of
	// declarations, which means different things in the two languages, cannot matter.
	scopes      []map[string]bool
	usedNatives map[string]bool
}

var reserved = wordSet(`arguments await break case catch class const continue debugger default delete do else enum
	eval export extends false finally for function if implements import in instanceof interface let new null package
	private protected public return static super switch this throw true try typeof undefined var void while with yield
	Array Error Float32Array Infinity Map Math NaN Number Object RangeError String TypeError Uint32Array Uint8Array`)

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for _, word := range strings.Fields(words) {
		set[word] = true
	}
	return set
}

// lowerName lowers the leading capitals: SteerRate, ID, IDs and RPMLimit give steerRate, id, ids and rpmLimit.
func lowerName(name string) string {
	runes := []rune(name)
	n := 0
	for n < len(runes) && unicode.IsUpper(runes[n]) {
		n++
	}
	if n > 1 && n < len(runes) && unicode.IsLower(runes[n]) && !isPlural(runes, n) {
		n--
	}
	return strings.ToLower(string(runes[:n])) + string(runes[n:])
}

// isPlural is true if the letter at i is the s that ends a word such as IDs.
func isPlural(runes []rune, i int) bool {
	return runes[i] == 's' && (i+1 == len(runes) || !unicode.IsLower(runes[i+1]))
}

func upperName(name string) string {
	runes := []rune(name)
	runes[0] = unicode.ToUpper(runes[0])
	return string(runes)
}

func snakeName(name string) string {
	runes := []rune(name)
	var b strings.Builder
	for i, r := range runes {
		if i > 0 && unicode.IsUpper(r) && runes[i-1] != '_' {
			startsWord := i+1 < len(runes) && unicode.IsLower(runes[i+1]) && !isPlural(runes, i+1)
			if !unicode.IsUpper(runes[i-1]) || startsWord {
				b.WriteByte('_')
			}
		}
		b.WriteRune(unicode.ToUpper(r))
	}
	return b.String()
}

func plainName(object types.Object) string {
	switch object.(type) {
	case *types.TypeName:
		return upperName(object.Name())
	case *types.Const:
		return snakeName(object.Name())
	}
	return lowerName(object.Name())
}

// nameDeclarations names everything that stands at the top of the module.
func (t *translator) nameDeclarations(typeNames map[string]string) {
	t.names, t.topLevel, t.usedNatives = map[types.Object]string{}, map[string]types.Object{}, map[string]bool{}
	for _, name := range t.pkg.Scope().Names() {
		object := t.pkg.Scope().Lookup(name)
		if _, isType := object.(*types.TypeName); isType && typeNames[name] != "" {
			t.nameTopLevel(object, typeNames[name])
		} else {
			t.nameTopLevel(object, plainName(object))
		}
		if n, ok := object.Type().(*types.Named); ok && n.Obj() == object && !is[*types.Struct](n) {
			for method := range n.Methods() {
				t.nameTopLevel(method, lowerName(name)+upperName(method.Name()))
			}
		}
	}
}

func (t *translator) nameTopLevel(object types.Object, name string) {
	if reserved[name] {
		name += "_"
	}
	if other := t.topLevel[name]; other != nil {
		t.refuseAt(object.Pos(), "%s and %s are both %s in JavaScript; rename one", object.Name(), other.Name(), name)
	}
	t.names[object], t.topLevel[name] = name, object
}

func (t *translator) name(object types.Object) string {
	name := t.names[object]
	if object.Parent() == t.pkg.Scope() && t.isNative(object) {
		t.usedNatives[name] = true
	}
	return name
}

// MemberName is the JavaScript name of a field or a function.
func MemberName(goName string) string { return lowerName(goName) }

// memberName is the name of a field or of a class's method.
func memberName(object types.Object) string {
	name := lowerName(object.Name())
	switch {
	case isErrorMethod(object):
		return "message"
	case name == "constructor" || name == "__proto__":
		return name + "_"
	}
	return name
}

func isErrorMethod(object types.Object) bool {
	method, ok := object.(*types.Func)
	if !ok || method.Name() != "Error" {
		return false
	}
	sig := method.Signature()
	return sig.Recv() != nil && sig.Params().Len() == 0 && sig.Results().Len() == 1 &&
		kind(sig.Results().At(0).Type()) == types.String
}

// enterDeclaration starts the scopes of a top-level function with the top-level names that it uses.
func (t *translator) enterDeclaration(decl ast.Node) {
	used := map[string]bool{}
	ast.Inspect(decl, func(n ast.Node) bool {
		if id, ok := n.(*ast.Ident); ok {
			if object := t.info.Uses[id]; object != nil && t.topLevel[t.names[object]] == object {
				used[t.names[object]] = true
			}
		}
		return true
	})
	t.scopes = []map[string]bool{used}
}

func (t *translator) openScope()  { t.scopes = append(t.scopes, map[string]bool{}) }
func (t *translator) closeScope() { t.scopes = t.scopes[:len(t.scopes)-1] }

// freshName takes the first free name of base, base2, base3 and so on for the innermost block.
func (t *translator) freshName(base string) string {
	if reserved[base] || helpers[base] != "" {
		base += "_"
	}
	name := base
	for n := 2; t.isTaken(name); n++ {
		name = base + strconv.Itoa(n)
	}
	t.scopes[len(t.scopes)-1][name] = true
	return name
}

func (t *translator) isTaken(name string) bool {
	for _, scope := range t.scopes {
		if scope[name] {
			return true
		}
	}
	_, isClass := t.topLevel[name].(*types.TypeName)
	return isClass
}

// declare names a local variable or constant.
func (t *translator) declare(object types.Object) string {
	base := plainName(object)
	if base == "" {
		base = "_"
	}
	t.names[object] = t.freshName(base)
	return t.names[object]
}
