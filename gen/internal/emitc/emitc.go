// Package emitc writes the C header and the C++ that joins it to Jolt and to the hand-written shims.
package emitc

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/model/joltapi"
)

type printer struct{ bytes.Buffer }

func (p *printer) linef(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

// Files renders the native package's generated C and C++, by file name. All the shims, which are
// header names, go into one translation unit, because each unit pays for Jolt's headers again.
func Files(api *joltapi.API, marker string, shims []string) map[string][]byte {
	var header, types, source printer
	header.linef("// %s\n\n#pragma once\n\n#include \"abi.h\"\n", marker)
	types.linef("// %s\n\n#pragma once\n\n#include \"bindings.h\"\n#include \"marshal.hpp\"\n", marker)
	source.linef("// %s\n\n#include \"spec.hpp\"\n", marker)
	for _, shim := range shims {
		source.linef("#include %q", shim)
	}
	source.linef("\n// The shims of an overlay, if the user has written any.\n#if __has_include(\"overlay.hpp\")\n#include \"overlay.hpp\"\n#endif")
	for _, topic := range api.Topics {
		for _, include := range topic.Includes {
			types.linef("#include <Jolt/%s.h>", include)
		}
	}
	types.linef("\nnamespace jg::spec {")
	for _, t := range api.Types {
		genRecord(&header, t)
		genType(&types, t)
	}
	types.linef("\n} // namespace jg::spec")

	header.linef("#ifdef __cplusplus\nextern \"C\" {\n#endif\n")
	source.linef("\nusing namespace jg;")
	for _, topic := range api.Topics {
		for _, m := range topic.Methods {
			header.linef("%s;", signature(m))
			genForwarder(&source, m)
		}
	}
	genLifetimes(&header, &source, api)
	genDefaultsCheck(&header, &source, api)
	header.linef("\n#ifdef __cplusplus\n}\n#endif")
	return map[string][]byte{"bindings.h": header.Bytes(), "spec.hpp": types.Bytes(), "bindings.cpp": source.Bytes()}
}

func genRecord(p *printer, t *joltapi.Type) {
	if t.Kind != joltapi.Record {
		return
	}
	p.linef("typedef struct %s {", t.C)
	for _, f := range t.Fields {
		p.linef("\t%s %s;", f.Type.C, f.Name)
	}
	p.linef("} %s;\n", t.C)
}

func genType(p *printer, t *joltapi.Type) {
	switch t.Kind {
	case joltapi.Enum:
		genEnum(p, t)
	case joltapi.Settings:
		genSettings(p, t)
		genReader(p, t)
	case joltapi.Record:
		if t.Encoded {
			genReader(p, t)
		}
	case joltapi.Union:
		genUnion(p, t)
	default:
	}
}

func genEnum(p *printer, t *joltapi.Type) {
	if t.Jolt == "" {
		p.linef("\nenum class %s : uint32_t {", t.Name)
		for _, v := range t.Values {
			p.linef("\t%s = %d,", v.Cpp, v.Value)
		}
		p.linef("};")
		return
	}
	p.linef("\nusing %s = %s;", t.Name, t.Jolt)
	for _, v := range t.Values {
		p.linef("static_assert(uint32_t(%s::%s) == %d);", t.Name, v.Cpp, v.Value)
	}
}

// storage is the C++ type that holds a value read from a stream.
func storage(t *joltapi.Type) string {
	switch {
	case t.Kind != joltapi.List:
		return t.Cpp
	case t.Curve:
		return "JPH::LinearCurve"
	case t.Len > 0:
		return fmt.Sprintf("std::array<%s, %d>", storage(t.Elem), t.Len)
	}
	return "JPH::Array<" + storage(t.Elem) + ">"
}

func genSettings(p *printer, t *joltapi.Type) {
	if t.Jolt != "" && !t.Wrapped() {
		p.linef("\nusing %s = %s;", t.Name, t.Jolt)
		return
	}
	p.linef("\nstruct %s {", t.Name)
	if t.Wrapped() {
		p.linef("\t%s mJolt;", t.Jolt)
	}
	for _, f := range t.Fields {
		if f.Extra || t.Jolt == "" {
			p.linef("\t%s %s{};", storage(f.Type), f.Member)
		}
	}
	p.linef("};")
}

// read is the statement that fills target from the reader r.
func read(t *joltapi.Type, target string) string {
	switch {
	case t.Kind == joltapi.List && !t.Curve:
		return fmt.Sprintf("r.List(%s, [&](auto &item) { %s });", target, read(t.Elem, "item"))
	case t.Kind == joltapi.Settings || t.Kind == joltapi.Union || t.Kind == joltapi.Record:
		return fmt.Sprintf("spec::Read%s(r, Fill<%s>(%s));", t.Name, t.Cpp, target)
	case t.Kind == joltapi.Handle || t.Kind == joltapi.Shared:
		return fmt.Sprintf("r.Object<%s, %s>(%s);", t.Jolt, t.Base, target)
	}
	return "r.Read(" + target + ");"
}

func genReader(p *printer, t *joltapi.Type) {
	p.linef("\ninline void Read%s([[maybe_unused]] Reader &r, [[maybe_unused]] %s &v) {", t.Name, t.Cpp)
	for _, f := range t.Fields {
		owner := "v."
		if t.Wrapped() && !f.Extra {
			owner = "v.mJolt."
		}
		statement := read(f.Type, owner+f.Member)
		if f.WhenMember != "" {
			mode := owner + f.WhenMember
			statement = fmt.Sprintf("if (%s == decltype(%s)::%s) %s else r.Skip<%s>();", mode, mode, f.WhenValue, statement, f.Type.Cpp)
		}
		p.linef("\t{ Reader::Field field(r, %q, %t); %s }", f.Name, f.Extra, statement)
	}
	p.linef("}")
}

func genUnion(p *printer, t *joltapi.Type) {
	var members []string
	for _, member := range t.Members {
		members = append(members, member.Name)
	}
	p.linef("\nusing %s = std::variant<%s>;\n", t.Name, strings.Join(members, ", "))
	p.linef("inline void Read%s(Reader &r, %s &v) {\n\tswitch (r.Word()) {", t.Name, t.Name)
	for i, name := range members {
		p.linef("\tcase %d: return Read%s(r, v.emplace<%d>());", i, name, i)
	}
	p.linef("\t}\n}")
}

func genLifetimes(header, source *printer, api *joltapi.API) {
	for _, t := range api.Types {
		if t.Kind == joltapi.Shared {
			header.linef("void jgRelease%s(uintptr_t self);", t.Name)
			source.linef("\nvoid jgRelease%s(uintptr_t self) { reinterpret_cast<%s *>(self)->Release(); }", t.Name, t.Base)
		}
	}
}

func genDefaultsCheck(header, source *printer, api *joltapi.API) {
	const declaration = "const char *jgDifferentDefault(const char *name, const uint32_t *words)"
	header.linef("%s;", declaration)
	source.linef("\n%s {", declaration)
	for _, t := range api.Types {
		if t.Kind == joltapi.Settings && t.Jolt != "" {
			source.linef("\tif (strcmp(name, %q) == 0) return DifferentDefault(words, spec::Read%s);", t.Name, t.Name)
		}
	}
	source.linef("\treturn \"(unknown settings)\";\n}")
}
