package portable

import (
	"fmt"
	"go/token"
	"go/types"
	"strings"
)

// kind is the basic kind below a type, or types.Invalid. An untyped constant has its default kind.
func kind(typ types.Type) types.BasicKind {
	if basic, ok := types.Default(typ).Underlying().(*types.Basic); ok {
		return basic.Kind()
	}
	return types.Invalid
}

func is[T types.Type](typ types.Type) bool {
	_, ok := typ.Underlying().(T)
	return ok
}

func isFloat(typ types.Type) bool { return kind(typ) == types.Float64 || kind(typ) == types.Float32 }

func isInteger(typ types.Type) bool { return kind(typ) == types.Int || wraps(typ) }

// wraps is true for the integers of a fixed size.
func wraps(typ types.Type) bool {
	return kind(typ) == types.Int32 || kind(typ) == types.Uint32 || kind(typ) == types.Uint8
}

// isAggregate is true for structs and arrays: values in Go, but objects in JavaScript.
func isAggregate(typ types.Type) bool { return is[*types.Struct](typ) || is[*types.Array](typ) }

func isError(typ types.Type) bool { return types.Identical(typ, types.Universe.Lookup("error").Type()) }

// isOptional is true for a pointer to a scalar, which becomes the scalar or null.
func isOptional(typ types.Type) bool {
	return is[*types.Pointer](typ) && is[*types.Basic](pointee(typ))
}

// pointee is what a pointer points to. Any other type is returned as it is.
func pointee(typ types.Type) types.Type {
	if pointer, ok := typ.Underlying().(*types.Pointer); ok {
		return pointer.Elem()
	}
	return typ
}

// element is the element type of a slice, a map, an array or a pointer to an array, or nil.
func element(typ types.Type) types.Type {
	switch u := pointee(typ).Underlying().(type) {
	case *types.Slice:
		return u.Elem()
	case *types.Array:
		return u.Elem()
	case *types.Map:
		return u.Elem()
	}
	return nil
}

func arrayLength(typ types.Type) (int64, bool) {
	if array, ok := pointee(typ).Underlying().(*types.Array); ok {
		return array.Len(), true
	}
	return 0, false
}

// typedArray is the JavaScript class of a slice or an array of byte, float32 or uint32, or "".
func typedArray(typ types.Type) string {
	if basic, ok := types.Unalias(element(typ)).(*types.Basic); ok && !is[*types.Map](typ) {
		switch basic.Kind() {
		case types.Uint8:
			return "Uint8Array"
		case types.Float32:
			return "Float32Array"
		case types.Uint32:
			return "Uint32Array"
		}
	}
	return ""
}

// isList is true for a slice that becomes a plain JavaScript array, whose length can change.
func isList(typ types.Type) bool { return is[*types.Slice](typ) && typedArray(typ) == "" }

func named(typ types.Type) *types.Named {
	n, _ := types.Unalias(typ).(*types.Named)
	return n
}

func typeText(typ types.Type) string {
	return types.TypeString(typ, func(*types.Package) string { return "" })
}

func (t *translator) isNativeStruct(typ types.Type) bool {
	return named(typ) != nil && is[*types.Struct](typ) && t.isNative(named(typ).Obj())
}

// checkType refuses a type outside the subset. A named type is checked where it is declared.
func (t *translator) checkType(pos token.Pos, typ types.Type) {
	if problem := t.typeProblem(typ); problem != "" {
		t.refuseAt(pos, "%s", problem)
	}
}

func (t *translator) typeProblem(typ types.Type) string {
	switch u := types.Unalias(typ).(type) {
	case *types.Basic:
		if k := kind(u); !isFloat(u) && !isInteger(u) && k != types.Bool && k != types.String {
			return typeText(u) + " is not portable; use float64, float32, int, int32, uint32 or byte"
		}
	case *types.Named:
		if t.isNativeStruct(u) {
			return fmt.Sprintf("the native type %s cannot be a value; use *%[1]s", u.Obj().Name())
		}
		if t.isNative(u.Obj()) {
			return "a native file can only share struct types; declare " + u.Obj().Name() + " in a portable file"
		}
	case *types.Pointer:
		if t.isNativeStruct(u.Elem()) {
			return ""
		}
		if !isAggregate(u.Elem()) && !isOptional(u) {
			return typeText(u) + " is not portable; point to a struct that holds the value"
		}
		return t.typeProblem(u.Elem())
	case *types.Slice, *types.Array:
		return t.typeProblem(element(u))
	case *types.Map:
		key := u.Key()
		if kind(key) != types.String && !isInteger(key) && (!is[*types.Pointer](key) || isOptional(key)) {
			return typeText(key) + " is not portable as a map key; use a string, an integer or a pointer to a struct"
		}
		return t.firstProblem(key, u.Elem())
	case *types.Tuple:
		for v := range u.Variables() {
			if problem := t.typeProblem(v.Type()); problem != "" {
				return problem
			}
		}
	case *types.Signature:
		return t.firstProblem(u.Params(), u.Results())
	case *types.Interface:
		if !u.Empty() {
			return "an interface without a name is not portable; declare it as a type"
		}
	case *types.Struct:
		return "a struct without a name is not portable; declare it as a type"
	case *types.Chan:
		return "channels are not portable; use a slice"
	default:
		return "generics are not portable; write the code for one type"
	}
	return ""
}

func (t *translator) firstProblem(a, b types.Type) string {
	if problem := t.typeProblem(a); problem != "" {
		return problem
	}
	return t.typeProblem(b)
}

// jsType is a type as JSDoc writes it.
func (t *translator) jsType(typ types.Type) string {
	if isError(typ) {
		return "Error | null"
	}
	switch u := types.Unalias(typ).(type) {
	case *types.Named:
		return t.name(u.Obj())
	case *types.Basic:
		switch kind(u) {
		case types.Bool:
			return "boolean"
		case types.String:
			return "string"
		}
		return "number"
	case *types.Pointer:
		if isOptional(u) {
			return t.jsType(u.Elem()) + " | null"
		}
		return t.jsType(u.Elem())
	case *types.Slice, *types.Array:
		if class := typedArray(u); class != "" {
			return class
		}
		inner := t.jsType(element(u))
		if strings.ContainsAny(inner, "|=") {
			inner = "(" + inner + ")"
		}
		return inner + "[]"
	case *types.Map:
		return "Map<" + t.jsType(u.Key()) + ", " + t.jsType(u.Elem()) + ">"
	case *types.Signature:
		var params []string
		for i := range u.Params().Len() {
			p := u.Params().At(i)
			name := lowerName(p.Name())
			if name == "" || name == "_" || reserved[name] {
				name = fmt.Sprintf("arg%d", i+1)
			}
			params = append(params, name+": "+t.jsType(p.Type()))
		}
		return "(" + strings.Join(params, ", ") + ") => " + t.jsType(u.Results())
	case *types.Tuple:
		var parts []string
		for v := range u.Variables() {
			parts = append(parts, t.jsType(v.Type()))
		}
		switch len(parts) {
		case 0:
			return "void"
		case 1:
			return parts[0]
		}
		return "[" + strings.Join(parts, ", ") + "]"
	}
	return "any"
}

// maxSpelledOut is the length up to which a zero array is written element by element.
const maxSpelledOut = 4

// zero is a new zero value of a type.
func (t *translator) zero(typ types.Type) js {
	if kind(typ) == types.Bool {
		return atom("false")
	}
	if kind(typ) == types.String {
		return atom("''")
	}
	switch u := typ.Underlying().(type) {
	case *types.Basic:
		return atom("0")
	case *types.Struct:
		return atom("new " + t.jsType(typ) + "()")
	case *types.Map:
		return atom("new Map()")
	case *types.Slice:
		if class := typedArray(typ); class != "" {
			return atom("new " + class + "(0)")
		}
		return atom("[]")
	case *types.Array:
		if u.Len() <= maxSpelledOut && typedArray(typ) == "" {
			return atom("[" + strings.TrimSuffix(strings.Repeat(t.zero(u.Elem()).text+", ", int(u.Len())), ", ") + "]")
		}
		return t.zeros(typ, fmt.Sprint(u.Len()))
	}
	if isError(typ) || isOptional(typ) || t.jsType(typ) == "any" {
		return atom("null")
	}
	return atom(t.helper("nil"))
}

// zeros is a new slice or array of the given length.
func (t *translator) zeros(typ types.Type, length string) js {
	if class := typedArray(typ); class != "" {
		return atom("new " + class + "(" + length + ")")
	}
	filled := "new Array(" + length + ").fill("
	if zeroIsObject(element(typ)) {
		return atom(filled + "0).map(() => " + t.zero(element(typ)).text + ")")
	}
	return atom(filled + t.zero(element(typ)).text + ")")
}

func zeroIsObject(typ types.Type) bool {
	return isAggregate(typ) || is[*types.Slice](typ) || is[*types.Map](typ)
}
