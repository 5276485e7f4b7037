package emitc

import (
	"fmt"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/model/joltapi"
)

func signature(m *joltapi.Method) string {
	var params []string
	if m.InWorld() {
		params = append(params, "uintptr_t world")
	}
	if m.Receiver != nil && m.Receiver.Kind != joltapi.World {
		params = append(params, m.Receiver.C+" self")
	}
	for _, arg := range m.Args {
		switch {
		case arg.Type.Streamed():
			params = append(params, "const uint32_t *"+arg.Name+"Words")
		case arg.Type.Kind == joltapi.List:
			params = append(params, fmt.Sprintf("const %s *%s, size_t %sCount", arg.Type.Elem.C, arg.Name, arg.Name))
		default:
			params = append(params, arg.Type.C+" "+arg.Name)
		}
	}
	if m.Appends != nil {
		params = append(params, m.Appends.C+" *out, size_t outRoom, size_t *count")
	}
	if m.Found {
		params = append(params, "bool *found")
	}
	if m.Fails {
		params = append(params, "JgFailure *failure")
	}
	if len(params) == 0 {
		params = []string{"void"}
	}
	result := "void"
	if m.Returns != nil {
		result = m.Returns.C
	}
	return fmt.Sprintf("%s jg%s(%s)", result, m.Symbol, strings.Join(params, ", "))
}

// in converts a C argument to what Jolt and the shims take.
func in(t *joltapi.Type, name string) string {
	switch {
	case t.Streamed(), t.Kind == joltapi.Record, t.C != "" && t.Cpp == t.C:
		return name
	case t.Kind == joltapi.List:
		return fmt.Sprintf("Span<%s>{%s, %sCount}", t.Elem.C, name, name)
	case t.Kind == joltapi.Handle, t.Kind == joltapi.Shared, t.Kind == joltapi.World:
		return fmt.Sprintf("Object<%s, %s>(%s)", t.Jolt, t.Base, name)
	}
	return fmt.Sprintf("In<%s>(%s)", t.Cpp, name)
}

// out converts a C++ result to C.
func out(t *joltapi.Type, expression string) string {
	switch t.Kind {
	case joltapi.Record:
		return expression
	case joltapi.Shared:
		return fmt.Sprintf("Keep<%s>(JPH::RefConst<%s>(%s))", t.Base, t.Jolt, expression)
	case joltapi.Handle:
		return fmt.Sprintf("Keep<%s>(%s)", t.Base, expression)
	case joltapi.World:
		return "reinterpret_cast<uintptr_t>(" + expression + ")"
	default:
		return fmt.Sprintf("%s(Out(%s))", t.C, expression)
	}
}

func genForwarder(p *printer, m *joltapi.Method) {
	p.linef("\n%s {", signature(m))
	var args []string
	for _, arg := range m.Args {
		if arg.Type.Streamed() {
			p.linef("\t%s %s;", storage(arg.Type), arg.Name)
			p.linef("\t{ Reader r(%sWords); %s }", arg.Name, read(arg.Type, arg.Name))
		}
		args = append(args, in(arg.Type, arg.Name))
	}
	if m.Appends != nil {
		args = append(args, fmt.Sprintf("Sink<%s>{out, outRoom, *count}", m.Appends.C))
	}
	if m.Fails {
		args = append(args, "Failure{*failure}")
	}
	switch call := callOf(m, args); {
	case m.Found:
		p.linef("\tauto result = %s;\n\t*found = result.has_value();", call)
		p.linef("\treturn result ? %s : %s{};", out(m.Returns, "*result"), m.Returns.C)
	case m.Returns != nil:
		p.linef("\treturn %s;", out(m.Returns, call))
	default:
		p.linef("\t%s;", call)
	}
	p.linef("}")
}

func callOf(m *joltapi.Method, args []string) string {
	const world = "*Object<World>(world)"
	var leading []string
	if m.InWorld() {
		leading = append(leading, world)
	}
	var target string
	if receiver := m.Receiver; receiver != nil {
		switch self := in(receiver, "self"); receiver.Kind {
		case joltapi.World:
			target = "Object<World>(world)->mSystem."
		case joltapi.Body:
			target, leading = "Object<World>(world)->Bodies().", append(leading, self)
			if !m.Shim && m.Via == "" {
				args = append([]string{self}, args...)
			}
		default:
			target, leading = self+"->", append(leading, "*"+self)
		}
	}
	if m.Shim {
		return fmt.Sprintf("jg::%s(%s)", m.Symbol, strings.Join(append(leading, args...), ", "))
	}
	if m.Via != "" {
		target = fmt.Sprintf("jg::%s(%s).", m.Via, strings.Join(leading, ", "))
	}
	return fmt.Sprintf("%s%s(%s)", target, m.Cpp, strings.Join(args, ", "))
}
