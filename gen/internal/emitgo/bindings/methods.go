package bindings

import (
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/joltgen/joltgen/gen/internal/model/joltapi"
)

func receiverName(t *joltapi.Type) string {
	switch t.Kind {
	case joltapi.World:
		return "w"
	case joltapi.Body:
		return "b"
	case joltapi.Shared:
		return "s"
	default:
		return "h"
	}
}

func zeroValue(t *joltapi.Type) jen.Code {
	switch t.Kind {
	case joltapi.Bool:
		return jen.False()
	case joltapi.Integer, joltapi.Float, joltapi.Enum:
		return jen.Lit(0)
	case joltapi.World, joltapi.Shared:
		return jen.Nil()
	default:
		return jen.Id(t.Name).Values()
	}
}

// method writes one public method: enter, check, call, convert.
type method struct {
	emitter
	*joltapi.Method
	g *jen.Group
	// refused holds the results that go with an error.
	refused []jen.Code
}

func (e emitter) genMethod(spec *joltapi.Method) {
	m := method{emitter: e, Method: spec}
	var params, results []jen.Code
	if m.Returns != nil {
		results, m.refused = append(results, publicType(m.Returns)), append(m.refused, zeroValue(m.Returns))
	}
	if m.Appends != nil {
		params = append(params, jen.Id("dst").Index().Add(publicType(m.Appends)))
		results, m.refused = append(results, jen.Index().Add(publicType(m.Appends))), append(m.refused, jen.Id("dst"))
	}
	if m.Found {
		results, m.refused = append(results, jen.Bool()), append(m.refused, jen.False())
	}
	for _, arg := range m.Args {
		params = append(params, jen.Id(arg.Name).Add(publicType(arg.Type)))
	}
	declaration := e.declare(spec.Name + " " + spec.Doc).Func()
	if m.Receiver != nil {
		declaration.Params(jen.Id(receiverName(m.Receiver)).Add(publicType(m.Receiver)))
	}
	declaration.Id(spec.Name).Params(params...).Params(append(results, jen.Error())...).BlockFunc(func(g *jen.Group) {
		m.g = g
		args := m.genEnter()
		m.genChecks()
		m.genCall(append(args, m.genArguments()...))
		m.genReturn()
	})
	if m.Appends != nil && !m.Appends.Plain() {
		e.declare("").Var().Add(m.scratch()).Id("scratch").Types(m.nativeType(m.Appends))
	}
}

// scratch names the pool that holds the method's list in its native layout.
func (m method) scratch() *jen.Statement {
	return jen.Id("scratchFor" + strings.ReplaceAll(m.Symbol, "_", ""))
}

func (m method) fail(err jen.Code) jen.Code {
	return jen.Return(append(slices.Clone(m.refused), err)...)
}

func (m method) try(call jen.Code) {
	m.g.If(jen.Err().Op(":=").Add(call), jen.Err().Op("!=").Nil()).Block(m.fail(jen.Err()))
}

// hook calls the hand-written function of the given name, with the method's arguments last.
func (m method) hook(name string, args ...jen.Code) *jen.Statement {
	for _, arg := range m.Args {
		args = append(args, jen.Id(arg.Name))
	}
	if m.Receiver == nil {
		return jen.Id(name + m.Name).Call(args...)
	}
	return jen.Id(receiverName(m.Receiver)).Dot(name + m.Name).Call(args...)
}

func (m method) returnsShared() bool { return m.Returns != nil && m.Returns.Kind == joltapi.Shared }

// usesCall reports whether checking a value of the type needs the call's state.
func usesCall(t *joltapi.Type) bool {
	if t.Kind == joltapi.List {
		return usesCall(t.Elem)
	}
	return t.Kind >= joltapi.Record || t.Check
}

// genEnter takes the guard and returns the native call's leading arguments.
func (m method) genEnter() []jen.Code {
	access := jen.Id("writing")
	if m.Reads {
		access = jen.Id("reading")
	}
	var args, state []jen.Code
	switch {
	case m.Receiver == nil:
		m.try(jen.Id("start").Call())
	case m.InWorld():
		self := jen.Id(receiverName(m.Receiver))
		args, state = append(args, jen.Id("w").Dot("ptr")), append(state, keyed("world", jen.Id("w")))
		if m.Receiver.Kind == joltapi.Handle {
			m.try(self.Clone().Dot("enter").Call(access, jen.Lit(requiredKind(m.Receiver))))
		} else {
			m.try(self.Clone().Dot("enter").Call(access))
		}
		if m.Receiver.Kind != joltapi.World {
			m.g.Id("w").Op(":=").Add(self).Dot("world")
			args = append(args, self.Clone().Dot("toNative").Call())
		}
		m.g.Defer().Id("w").Dot("leave").Call(access)
	}
	sharedSelf := m.Receiver != nil && !m.InWorld()
	holds := sharedSelf || slices.ContainsFunc(m.Args, func(f *joltapi.Field) bool { return f.Type.Contains(joltapi.Shared) })
	if holds || m.returnsShared() && !m.After || slices.ContainsFunc(m.Args, func(f *joltapi.Field) bool { return usesCall(f.Type) }) {
		m.g.Id("c").Op(":=").Id("call").Values(state...)
	}
	if holds {
		m.g.Defer().Id("c").Dot("release").Call()
	}
	if sharedSelf {
		m.try(jen.Id("within").Call(jen.Lit(m.Receiver.Name), jen.Id("c").Dot("hold").Call(jen.Id("s").Dot("shared").Call(), jen.False())))
		args = append(args, jen.Id("s").Dot("toNative").Call())
	}
	if holds && m.returnsShared() {
		m.g.Id("c").Dot("building").Op("=").True()
	}
	return args
}

func (m method) genChecks() {
	for _, need := range m.Needs {
		m.try(jen.Id(receiverName(m.Receiver)).Dot("needs" + joltapi.Upper(need)).Call())
	}
	r := rules{sibling: jen.Id, call: jen.Op("&").Id("c"), fail: m.fail}
	for _, arg := range m.Args {
		path := arg.Name
		if kind := arg.Type.Kind; kind == joltapi.Settings || kind == joltapi.Record || kind == joltapi.Union {
			path = arg.Type.Name
		}
		r.gen(m.g, arg, arg.Type, jen.Lit(path), jen.Id(arg.Name))
	}
	if m.Check {
		m.try(m.hook("check"))
	}
}

func (m method) genArguments() []jen.Code {
	const stackWords = 96
	// A buffer on the stack would escape in a call that can reach Go, so a writer borrows the world's.
	lend := m.Callbacks && !m.Reads
	var args []jen.Code
	previous := ""
	for _, arg := range m.Args {
		if !arg.Type.Streamed() {
			args = append(args, m.toNative(arg.Type, jen.Id(arg.Name)))
			continue
		}
		words := arg.Name + "Words"
		switch {
		case !lend:
			m.g.Id(words).Op(":=").Make(jen.Id("encoder"), jen.Lit(0), jen.Lit(stackWords))
		case previous == "":
			m.g.Id(words).Op(":=").Id("w").Dot("words").Index(jen.Empty(), jen.Lit(0))
		default:
			m.g.Id(words).Op(":=").Id(previous).Index(jen.Len(jen.Id(previous)), jen.Empty())
		}
		previous = words
		m.g.Add(encode(words, arg.Type, jen.Id(arg.Name)))
		args = append(args, jen.Id(words))
	}
	return args
}

func (m method) genCall(args []jen.Code) {
	var results []jen.Code
	for _, result := range []struct {
		name    string
		present bool
	}{{"raw", m.Returns != nil}, {"count", m.Appends != nil}, {"found", m.Found}, {"err", m.Fails}} {
		if result.present {
			results = append(results, jen.Id(result.name))
		}
	}
	call := func(assign string, more ...jen.Code) jen.Code {
		invocation := m.native(m.Symbol).Call(append(slices.Clone(args), more...)...)
		if len(results) == 0 {
			return invocation
		}
		return jen.List(results...).Op(assign).Add(invocation)
	}
	// A list that did not fit is fetched again into more room.
	switch count := jen.Id("count"); {
	case m.Appends == nil:
		m.g.Add(call(":="))
	case m.Appends.Plain():
		room := m.view(m.Appends, jen.Id("spare").Call(jen.Id("dst")))
		m.g.Add(call(":=", room))
		m.g.If(count.Clone().Op(">").Len(jen.Id("spare").Call(jen.Id("dst")))).Block(
			jen.Id("dst").Op("=").Qual("slices", "Grow").Call(jen.Id("dst"), count), call("=", room))
	default:
		pool, items := m.scratch(), jen.Op("*").Id("buffer")
		m.g.Id("buffer").Op(":=").Add(pool).Dot("get").Call()
		m.g.Defer().Add(pool).Dot("put").Call(jen.Id("buffer"))
		m.g.Add(call(":=", items))
		m.g.If(count.Clone().Op(">").Len(items)).Block(
			items.Clone().Op("=").Make(jen.Index().Add(m.nativeType(m.Appends)), jen.Lit(2).Op("*").Add(count)), call("=", items))
	}
	if m.Fails {
		m.g.If(jen.Err().Op("!=").Nil()).Block(m.fail(jen.Id("refusal").Call(jen.Lit(m.Name), jen.Err())))
	}
	if m.Restructures {
		m.g.Id("w").Dot("structure").Op("++")
	}
}

func (m method) genReturn() {
	if m.After {
		if m.Returns == nil {
			m.g.Return(m.hook("after"))
		} else {
			m.g.Return(m.hook("after", jen.Id("raw")))
		}
		return
	}
	var results []jen.Code
	if m.Found {
		m.g.If(jen.Op("!").Id("found")).Block(m.fail(jen.Nil()))
	}
	if m.Returns != nil {
		results = append(results, fromNative(m.Returns, jen.Id("raw")))
	}
	switch {
	case m.Appends == nil:
	case m.Appends.Plain():
		results = append(results, jen.Id("dst").Index(jen.Empty(), jen.Len(jen.Id("dst")).Op("+").Id("count")))
	default:
		item, raw := jen.Id("added").Index(jen.Id("i")), jen.Parens(jen.Op("*").Id("buffer")).Index(jen.Id("i"))
		convert := item.Clone().Op("=").Add(fromNative(m.Appends, raw))
		if m.Appends.Kind == joltapi.Record {
			convert = item.Dot("fill").Call(jen.Id("w"), jen.Op("&").Add(raw))
		}
		m.g.List(jen.Id("dst"), jen.Id("added")).Op(":=").Id("extend").Call(jen.Id("dst"), jen.Id("count"))
		m.g.For(jen.Id("i").Op(":=").Range().Id("added")).Block(convert)
		results = append(results, jen.Id("dst"))
	}
	if m.Found {
		results = append(results, jen.True())
	}
	m.g.Return(append(results, jen.Nil())...)
}
