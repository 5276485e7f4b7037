package bindings

import (
	"fmt"
	"path"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/joltgen/joltgen/gen/internal/model/joltapi"
)

// compilerFlags must match the build of the Jolt library. Any -m flag that allows fused multiply-add changes results.
// -g1 keeps backtraces, and compiles in three quarters of the time that cgo's default -g takes.
const compilerFlags = "-std=c++17 -O2 -g1 -fno-rtti -fno-exceptions -DNDEBUG -DJPH_SHARED_LIBRARY -DJPH_CROSS_PLATFORM_DETERMINISTIC -DJPH_OBJECT_STREAM"

func cName(name string) *jen.Statement { return jen.Qual("C", name) }

func (e emitter) genNative(api *joltapi.API, joltDir string) {
	if !path.IsAbs(joltDir) {
		joltDir = "${SRCDIR}/" + path.Join("../../..", joltDir)
	}
	preamble := []string{
		"#cgo CXXFLAGS: " + compilerFlags,
		"#cgo linux,arm64 CXXFLAGS: -Wno-psabi", // Or each build prints a note about GCC 10.
		fmt.Sprintf(`#cgo CPPFLAGS: "-I%s/include"`, joltDir),
		fmt.Sprintf(`#cgo LDFLAGS: "-L%s/lib" "-Wl,-rpath,%s/lib" -lJolt`, joltDir, joltDir),
		`#cgo linux LDFLAGS: "-L${SRCDIR}"`, // For libJolt.a, which is reached only if there is no Jolt to link.
		// The go command refuses this for its semicolon, and prints it before it tries a compiler that may be for another platform.
		`#cgo !linux,!darwin !amd64,!arm64 CFLAGS: "the Go kit runs only on Linux and macOS, on amd64 and arm64; build for one of those, or use WSL"`,
	}
	for _, t := range api.Types {
		switch t.Kind {
		case joltapi.Record:
			e.genNativeRecord(t)
		case joltapi.Shared:
			e.declare("Release" + t.Name + " drops one reference.").Func().Id("Release" + t.Name).Params(jen.Id("self").Id("Ptr")).
				Block(cName("jgRelease" + t.Name).Call(cName("uintptr_t").Call(jen.Id("self"))))
		default:
		}
	}
	for _, topic := range api.Topics {
		for _, m := range topic.Methods {
			if !m.Callbacks {
				preamble = append(preamble, "#cgo noescape jg"+m.Symbol, "#cgo nocallback jg"+m.Symbol)
			}
			e.genNativeFunction(m)
		}
	}
	e.CgoPreamble(strings.Join(append(preamble, `#include "bindings.h"`), "\n"))
}

// genNoCgo writes a file that cannot compile, since a type error is the only way to put our own words in the go command's output.
func (e emitter) genNoCgo() {
	e.HeaderComment("//go:build !cgo")
	e.Var().Id("_").Int().Op("=").Lit("the Go kit needs cgo, which is off: set CGO_ENABLED=1 and install g++; " +
		"for a cross build, build on the target's platform, or also set CC and CXX and use the target's Jolt")
}

func (e emitter) genNativeRecord(t *joltapi.Type) {
	e.declare(t.Name + " has the layout of " + t.C + ".").Type().Id(t.Name).StructFunc(func(g *jen.Group) {
		for _, f := range t.Fields {
			g.Id(f.Name).Add(e.nativeType(f.Type))
		}
	})
	e.declare("").Var().Id("_").Index(cName("sizeof_" + t.C)).Byte().Op("=").
		Index(jen.Qual("unsafe", "Sizeof").Call(jen.Id(t.Name).Values())).Byte().Values()
}

func isStruct(t *joltapi.Type) bool {
	return t.Kind == joltapi.Vec3 || t.Kind == joltapi.Quat || t.Kind == joltapi.Record
}

func (e emitter) genNativeFunction(m *joltapi.Method) {
	var params, args, results, returned, locals []jen.Code
	pass := func(name string, t *joltapi.Type) {
		params = append(params, jen.Id(name).Add(e.nativeType(t)))
		switch {
		case t.Streamed():
			args = append(args, jen.Id("first").Types(cName("uint32_t")).Call(jen.Id(name)))
		case t.Kind == joltapi.List:
			args = append(args, jen.Id("first").Types(cName(t.Elem.C)).Call(jen.Id(name)), cName("size_t").Call(jen.Len(jen.Id(name))))
		case isStruct(t):
			args = append(args, jen.Op("*").Id("as").Types(cName(t.C)).Call(jen.Op("&").Id(name)))
		default:
			args = append(args, cName(t.C).Call(jen.Id(name)))
		}
	}
	output := func(name, cType string, goType, value *jen.Statement) {
		locals = append(locals, jen.Var().Id(name).Add(cName(cType)))
		args, results, returned = append(args, jen.Op("&").Id(name)), append(results, goType), append(returned, value)
	}
	if m.InWorld() {
		pass("world", &joltapi.Type{Kind: joltapi.World, Native: "Ptr", C: "uintptr_t"})
	}
	if m.Receiver != nil && m.Receiver.Kind != joltapi.World {
		pass("self", m.Receiver)
	}
	for _, arg := range m.Args {
		pass(arg.Name, arg.Type)
	}
	call := jen.Null()
	if t := m.Returns; t != nil {
		call, results = jen.Id("result").Op(":="), append(results, e.nativeType(t))
		if isStruct(t) {
			returned = append(returned, jen.Op("*").Id("as").Types(e.nativeType(t)).Call(jen.Op("&").Id("result")))
		} else {
			returned = append(returned, e.nativeType(t).Call(jen.Id("result")))
		}
	}
	if m.Appends != nil {
		pass("out", &joltapi.Type{Kind: joltapi.List, Elem: &joltapi.Type{Native: m.Appends.Native, C: m.Appends.C}})
		output("count", "size_t", jen.Int(), jen.Int().Call(jen.Id("count")))
	}
	if m.Found {
		output("found", "bool", jen.Bool(), jen.Bool().Call(jen.Id("found")))
	}
	if m.Fails {
		output("failure", "JgFailure", jen.Error(), jen.Id("errorOf").Call(jen.Op("&").Id("failure")))
	}
	body := append(locals, call.Add(cName("jg"+m.Symbol)).Call(args...))
	if len(returned) > 0 {
		body = append(body, jen.Return(returned...))
	}
	e.declare(m.Symbol + " calls jg" + m.Symbol + ".").Func().Id(m.Symbol).Params(params...).Params(results...).Block(body...)
}
