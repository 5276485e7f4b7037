package bindings

import (
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/joltgen/joltgen/gen/internal/model/joltapi"
)

func (e emitter) genType(t *joltapi.Type) {
	switch t.Kind {
	case joltapi.Integer:
		e.declareType(t).Id(t.Native)
	case joltapi.Enum:
		e.genEnum(t)
	case joltapi.Record, joltapi.Settings:
		e.genStruct(t)
	case joltapi.Union:
		e.genUnion(t)
	case joltapi.Handle:
		e.genHandle(t)
	case joltapi.Shared:
		e.genShared(t)
	default: // World and Body are written by hand.
	}
}

func (e emitter) declareType(t *joltapi.Type) *jen.Statement {
	return e.declare(t.Name + " " + t.Doc).Type().Id(t.Name)
}

func (e emitter) genEnum(t *joltapi.Type) {
	e.declareType(t).Uint32()
	e.declare("The values of " + t.Name + ".").Const().DefsFunc(func(g *jen.Group) {
		for _, v := range t.Values {
			if v.Doc != "" {
				comment(g, v.Name+" "+v.Doc)
			}
			g.Id(v.Name).Id(t.Name).Op("=").Lit(int(v.Value))
		}
	})
	e.declare("String returns the constant's name.").Func().Params(jen.Id("v").Id(t.Name)).Id("String").Params().String().Block(
		jen.Switch(jen.Id("v")).BlockFunc(func(g *jen.Group) {
			for _, v := range t.Values {
				g.Case(jen.Id(v.Name)).Block(jen.Return(jen.Lit(v.Name)))
			}
		}),
		jen.Return(jen.Qual("fmt", "Sprintf").Call(jen.Lit(t.Name+"(%d)"), jen.Uint32().Call(jen.Id("v")))),
	)
}

func fieldDoc(f *joltapi.Field) string {
	doc := f.Doc
	switch {
	case len(f.Bounds) > 0:
		doc += " " + joltapi.Upper(f.Rule) + "."
	case f.Unit == "deg":
		doc += " In radians."
	case f.Unit != "":
		doc += " In " + f.Unit + "."
	}
	if f.Normalized {
		doc += " Of unit length."
	}
	if f.Default != nil && f.Default.Literal != "" {
		doc += " The default is " + f.Default.Literal + "."
	}
	return doc
}

func (e emitter) genStruct(t *joltapi.Type) {
	e.declareType(t).StructFunc(func(g *jen.Group) {
		for _, f := range t.Fields {
			comment(g, fieldDoc(f))
			g.Id(f.Name).Add(publicType(f.Type))
		}
	})
	method := func(name string) *jen.Statement {
		return e.declare("").Func().Params(jen.Id("s").Op("*").Id(t.Name)).Id(name)
	}
	if t.Kind == joltapi.Settings {
		e.declare("Default" + t.Name + " returns the settings to start from.").Func().Id("Default" + t.Name).Params().Id(t.Name).
			Block(jen.Return(structValue(t, nil)))
	}
	if t.Parent != nil {
		e.declare("").Func().Params(jen.Id(t.Name)).Id(kindMethod(t.Parent)).Params().String().
			Block(jen.Return(jen.Lit(strings.TrimSuffix(t.Name, "Settings"))))
	}
	if t.Checked {
		method("validate").Params(jen.Id("c").Op("*").Id("call")).Error().BlockFunc(func(g *jen.Group) { genValidate(g, t) })
	}
	if t.Encoded {
		method("encode").Params(jen.Id("e").Id("encoder")).Id("encoder").BlockFunc(func(g *jen.Group) {
			for _, f := range t.Fields {
				g.Add(encode("e", f.Type, jen.Id("s").Dot(f.Name)))
			}
			g.Return(jen.Id("e"))
		})
	}
	if t.Kind == joltapi.Record {
		e.genConversions(t)
	}
}

func (e emitter) genConversions(t *joltapi.Type) {
	var in, out []jen.Code
	for _, f := range t.Fields {
		in = append(in, keyed(f.Name, e.toNative(f.Type, jen.Id("s").Dot(f.Name))))
		out = append(out, keyed(f.Name, fromNative(f.Type, jen.Id("raw").Dot(f.Name))))
	}
	if t.Passed {
		e.declare("").Func().Params(jen.Id("s").Op("*").Id(t.Name)).Id("toNative").Params().Add(e.nativeType(t)).
			Block(jen.Return(e.nativeType(t).Add(multiline(in))))
	}
	if t.Returned {
		e.declare("").Func().Id(joltapi.Lower(t.Name) + "Of").ParamsFunc(func(g *jen.Group) {
			if t.Contains(joltapi.Body) {
				g.Id("w").Op("*").Id("World")
			}
			g.Id("raw").Op("*").Add(e.nativeType(t))
		}).Id(t.Name).Block(jen.Return(jen.Id(t.Name).Add(multiline(out))))
	}
	// A list's items are filled where they lie, since copying a record that was just built stalls the processor.
	if t.Appended {
		e.declare("").Func().Params(jen.Id("s").Op("*").Id(t.Name)).Id("fill").Params(jen.Id("w").Op("*").Id("World"), jen.Id("raw").Op("*").Add(e.nativeType(t))).
			BlockFunc(func(g *jen.Group) {
				for _, f := range t.Fields {
					g.Id("s").Dot(f.Name).Op("=").Add(fromNative(f.Type, jen.Id("raw").Dot(f.Name)))
				}
			})
	}
}

// structValue is a literal of t with its defaults, and the given fields in their place.
func structValue(t *joltapi.Type, given []joltapi.FieldValue) *jen.Statement {
	var items []jen.Code
	for _, f := range t.Fields {
		v := f.Default
		if i := slices.IndexFunc(given, func(g joltapi.FieldValue) bool { return g.Field == f }); i >= 0 {
			v = given[i].Value
		}
		if value := defaultValue(f.Type, v); value != nil {
			items = append(items, keyed(f.Name, value))
		}
	}
	return jen.Id(t.Name).Add(multiline(items))
}

// defaultValue spells v, or gives nil for a zero value.
func defaultValue(t *joltapi.Type, v *joltapi.Value) *jen.Statement {
	switch {
	case v == nil && t.Kind == joltapi.Settings:
		return jen.Id("Default" + t.Name).Call()
	case v == nil && t.Len > 0 && t.Elem.Kind == joltapi.Settings:
		v = &joltapi.Value{Items: make([]*joltapi.Value, t.Len)}
	case v == nil:
		return nil
	}
	var items []jen.Code
	switch t.Kind {
	case joltapi.Record, joltapi.Settings:
		return structValue(t, v.Fields)
	case joltapi.List:
		for _, item := range v.Items {
			value := defaultValue(t.Elem, item)
			if item != nil && item.Literal == "" {
				*value = (*value)[1:] // Go lets an item's literal leave out its type.
			}
			items = append(items, value)
		}
	case joltapi.Vec3, joltapi.Quat:
		for _, item := range v.Items {
			items = append(items, jen.Id(item.Literal))
		}
	default:
		return jen.Id(v.Literal)
	}
	return publicType(t).Values(items...)
}

// encode appends value to the encoder in the named variable.
func encode(to string, t *joltapi.Type, value *jen.Statement) *jen.Statement {
	put := func(method string, arg jen.Code) *jen.Statement {
		return jen.Id(to).Op("=").Id(to).Dot(method).Call(arg)
	}
	switch {
	case t.Kind == joltapi.List:
		return put("word", jen.Uint32().Call(jen.Len(value))).Line().
			For(jen.Id("i").Op(":=").Range().Add(value)).Block(encode(to, t.Elem, value.Clone().Index(jen.Id("i"))))
	case t.Kind == joltapi.Record || t.Kind == joltapi.Settings:
		return jen.Id(to).Op("=").Add(value).Dot("encode").Call(jen.Id(to))
	case t.Kind == joltapi.Union:
		return jen.Id(to).Op("=").Id("encode"+t.Name).Call(jen.Id(to), value)
	case t.Kind == joltapi.Body:
		return put("word", value.Clone().Dot("toNative").Call())
	case t.Kind > joltapi.Body:
		return put("long", jen.Uint64().Call(value.Clone().Dot("toNative").Call()))
	case t.Name == "uint32":
		return put("word", value)
	case t.Name == "uint64":
		return put("long", value)
	case t.Native == "uint64":
		return put("long", jen.Uint64().Call(value))
	case t.Kind == joltapi.Integer || t.Kind == joltapi.Enum:
		return put("word", jen.Uint32().Call(value))
	}
	return put(joltapi.Lower(t.Name), value)
}

func kindMethod(union *joltapi.Type) string { return joltapi.Lower(union.Name) + "Kind" }

func (e emitter) genUnion(t *joltapi.Type) {
	var names []string
	var validate, encodeCases []jen.Code
	for i, member := range t.Members {
		names = append(names, member.Name)
		validate = append(validate, jen.Case(jen.Id(member.Name)).Block(jen.Return(jen.Id("s").Dot("validate").Call(jen.Id("c")))))
		encodeCases = append(encodeCases, jen.Case(jen.Id(member.Name)).Block(
			jen.Return(jen.Id("s").Dot("encode").Call(jen.Id("e").Dot("word").Call(jen.Lit(i))))))
	}
	e.declare(t.Name + " " + t.Doc + " It is one of [" + strings.Join(names, "], [") + "].").
		Type().Id(t.Name).Interface(jen.Id(kindMethod(t)).Params().String())
	byType := func(cases []jen.Code) jen.Code {
		return jen.Switch(jen.Id("s").Op(":=").Id("s").Assert(jen.Type())).Block(cases...)
	}
	e.declare("").Func().Id("validate"+t.Name).Params(jen.Id("c").Op("*").Id("call"), jen.Id("s").Id(t.Name)).Error().Block(
		byType(validate),
		jen.Return(jen.Id("invalid").Call(jen.Lit(""), jen.Qual("fmt", "Sprintf").Call(jen.Lit("%T"), jen.Id("s")),
			jen.Lit("a settings struct such as "+names[0]+", by value"))))
	e.declare("").Func().Id("encode"+t.Name).Params(jen.Id("e").Id("encoder"), jen.Id("s").Id(t.Name)).Id("encoder").
		Block(byType(encodeCases), jen.Return(jen.Id("e").Dot("word").Call(jen.Lit(len(t.Members)))))
}

// unconvertible is an empty field that makes Go refuse a conversion such as Constraint(vehicle), which would crash.
func unconvertible(t *joltapi.Type) jen.Code {
	return jen.Id("_").Index(jen.Lit(0)).Op("*").Id(t.Name)
}

func (e emitter) genHandle(t *joltapi.Type) {
	if t.Parent == nil {
		e.declareType(t).Struct(unconvertible(t), jen.Id("handle"))
		return
	}
	e.declareType(t).Struct(jen.Id(t.Parent.Name))
	parent := receiverName(t.Parent)
	e.declare("As"+t.Name+" gives the methods of a "+t.Name+". It fails if the object is of another kind.").
		Func().Params(jen.Id(parent).Id(t.Parent.Name)).Id("As"+t.Name).Params().Params(jen.Id(t.Name), jen.Error()).Block(
		jen.Return(jen.Id(t.Name).Values(jen.Id(parent)), jen.Id(parent).Dot("is").Call(jen.Lit(t.Name))))
}

func (e emitter) genShared(t *joltapi.Type) {
	e.declareType(t).Struct(unconvertible(t), jen.Id("ref").Op("*").Id("shared"))
	e.declare("").Func().Id("new"+t.Name).Params(jen.Id("ptr").Add(e.native("Ptr")), jen.Id("c").Op("*").Id("call")).Add(publicType(t)).Block(
		jen.Return(jen.Op("&").Id(t.Name).Values(jen.Id("ref").Op(":").Id("newShared").Call(jen.Id("ptr"), e.native("Release"+t.Name), jen.Id("c")))))
	method := func(doc, name string) *jen.Statement {
		return e.declare(doc).Func().Params(jen.Id(receiverName(t)).Add(publicType(t))).Id(name).Params()
	}
	self := jen.Id(receiverName(t))
	method("", "shared").Op("*").Id("shared").Block(
		jen.If(self.Clone().Op("==").Nil()).Block(jen.Return(jen.Nil())), jen.Return(self.Clone().Dot("ref")))
	method("", "toNative").Add(e.native("Ptr")).Block(jen.Return(self.Clone().Dot("shared").Call().Dot("toNative").Call()))
	method("Close gives up the "+t.Name+". Whatever was built from it keeps it alive. Closing twice does nothing.", "Close").
		Block(self.Clone().Dot("shared").Call().Dot("close").Call())
}

func (e emitter) genDefaultsTest(api *joltapi.API) {
	var cases []jen.Code
	for _, t := range api.Types {
		if t.Kind == joltapi.Settings && t.Jolt != "" {
			cases = append(cases, jen.Block(
				jen.Id("s").Op(":=").Id("Default"+t.Name).Call(),
				jen.Id("compare").Call(jen.Lit(t.Name), jen.Id("s").Dot("encode").Call(jen.Nil()))))
		}
	}
	e.Func().Id("TestDefaultsAreJolts").Params(jen.Id("t").Op("*").Qual("testing", "T")).Block(append([]jen.Code{
		jen.If(jen.Err().Op(":=").Id("start").Call(), jen.Err().Op("!=").Nil()).Block(jen.Id("t").Dot("Fatal").Call(jen.Err())),
		jen.Id("compare").Op(":=").Func().Params(jen.Id("name").String(), jen.Id("words").Id("encoder")).Block(
			jen.If(jen.Id("field").Op(":=").Add(e.native("DifferentDefault")).Call(jen.Id("name"), jen.Id("words")), jen.Id("field").Op("!=").Lit("")).Block(
				jen.Id("t").Dot("Errorf").Call(jen.Lit("%s: the default of %s is not Jolt's"), jen.Id("name"), jen.Id("field")))),
	}, cases...)...)
}
