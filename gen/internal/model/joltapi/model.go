// Package joltapi is the checked model of spec/jolt. Every name that an emitter prints is resolved here.
package joltapi

import (
	"slices"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/model/bounds"
	"github.com/joltgen/joltgen/gen/internal/yamlnode"
)

// API is the whole of the bindings.
type API struct {
	Topics []*Topic
	// Types has every declared type, each after the types that its fields use.
	Types []*Type
}

// Topic is one spec file.
type Topic struct {
	Name     string
	Includes []string
	Types    []*Type
	Methods  []*Method
}

// Kind says how a type crosses from Go to C++.
type Kind int

// The kinds of type.
const (
	Bool Kind = iota
	Integer
	Float
	Vec3
	Quat
	Enum
	Record   // a C struct, passed by value
	Settings // a stream of words, read onto a C++ struct
	Union    // one of several settings
	List
	World
	Body
	Handle // owned by a world
	Shared // counted by Jolt and closed by the user
)

// Type is a built-in or declared type.
type Type struct {
	Kind Kind
	// Name, Native, C and Cpp spell the type in package jolt, package native, the C header and C++.
	Name, Native, C, Cpp string
	Doc                  string
	// Jolt is the class that a settings, enum or object stands for, if any.
	Jolt string
	// Base is the C++ class that an object's stored pointer has.
	Base string
	// Check says that the type has a hand-written check method.
	Check bool

	Elem  *Type // of a list
	Len   int   // of a fixed list
	Curve bool

	Values []EnumValue
	Flags  bool

	Fields  []*Field
	Members []*Type // of a union
	Parent  *Type   // the union of a settings, or the handle that a handle extends

	// How records are used, so that only the needed conversions are emitted.
	Checked, Passed, Encoded, Returned, Appended bool

	// callback says what a Go callback does with a record: "reads", "changes" or nothing.
	callback string
	declared bool
	pos      yamlnode.Pos
}

// EnumValue is one constant. Key is its name in the spec.
type EnumValue struct {
	Key, Name, Cpp, Doc string
	Value               uint32
}

// Field is a field of a struct or an argument of a method.
type Field struct {
	Name, Doc, Unit string
	Type            *Type
	// Member is the path of the C++ member.
	Member string
	// Extra marks a setting that Jolt's struct lacks.
	Extra   bool
	Default *Value
	// WhenMember, if set, is the enum member that must be WhenValue for the field to reach C++.
	WhenMember, WhenValue string

	// Bounds apply to a number, to each component of a vector and to each item of a list.
	Bounds []bounds.Bound
	// Rule words Bounds as the spec gave them.
	Rule                 string
	MaxLength            float64
	MinItems, MaxItems   int
	Normalized, Optional bool

	defaultNode yamlnode.Node
}

// Value is a default: a literal that Go can read, items, or the fields that differ from a struct's own defaults.
type Value struct {
	Literal string
	Items   []*Value
	Fields  []FieldValue
}

// FieldValue is one field of a struct's Value.
type FieldValue struct {
	Field *Field
	Value *Value
}

// Method is a method, or a function when Receiver is nil.
type Method struct {
	Name, Doc string
	// Symbol names the function in package native and its shim in C++.
	Symbol   string
	Receiver *Type
	Args     []*Field
	Returns  *Type
	Appends  *Type
	// Cpp is the method to forward to, on the result of the function Via if that is set.
	Cpp, Via string
	Needs    []string

	Shim, NativeOnly, Reads, Check, After, Found, Fails, Callbacks, Restructures bool
}

// InWorld reports whether the call takes a world's guard.
func (m *Method) InWorld() bool { return m.Receiver != nil && m.Receiver.Kind != Shared }

// Streamed reports whether an argument of the type crosses as a stream of words.
func (t *Type) Streamed() bool {
	return t.Kind == Settings || t.Kind == Union || t.Kind == List && !t.Elem.Plain()
}

// Plain reports whether the type has the same memory layout in package jolt and in C.
func (t *Type) Plain() bool {
	if t.Kind == Record {
		return !slices.ContainsFunc(t.Fields, func(f *Field) bool { return !f.Type.Plain() })
	}
	return t.Kind <= Enum && t.Name != "int"
}

// Contains reports whether a value of the type can hold one of the given kind.
func (t *Type) Contains(kind Kind) bool {
	return t.Kind == kind || t.Elem != nil && t.Elem.Contains(kind) ||
		slices.ContainsFunc(t.Fields, func(f *Field) bool { return f.Type.Contains(kind) }) ||
		slices.ContainsFunc(t.Members, func(m *Type) bool { return m.Contains(kind) })
}

// Wrapped reports whether a settings' C++ struct holds Jolt's as mJolt, beside extra members.
func (t *Type) Wrapped() bool {
	return t.Jolt != "" && slices.ContainsFunc(t.Fields, func(f *Field) bool { return f.Extra })
}

// Upper capitalises a name.
func Upper(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

// Lower makes a name private.
func Lower(name string) string { return strings.ToLower(name[:1]) + name[1:] }

func builtins() map[string]*Type {
	types := map[string]*Type{
		"bool": {Kind: Bool, Name: "bool", Native: "bool", C: "bool", Cpp: "bool"},
		"int":  {Kind: Integer, Name: "int", Native: "int32", C: "int32_t", Cpp: "int"},
		"f32":  {Kind: Float, Name: "float32", Native: "float32", C: "float", Cpp: "float"},
		"vec3": {Kind: Vec3, Name: "Vec3", Native: "Vec3", C: "JgVec3", Cpp: "JPH::Vec3"},
		"quat": {Kind: Quat, Name: "Quat", Native: "Quat", C: "JgQuat", Cpp: "JPH::Quat"},
	}
	for _, bits := range []string{"8", "32", "64"} {
		name := "uint" + bits
		types["u"+bits] = &Type{Kind: Integer, Name: name, Native: name, C: name + "_t", Cpp: name + "_t"}
	}
	return types
}
