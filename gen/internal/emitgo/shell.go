package emitgo

import (
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/joltgen/joltgen/gen/internal/model"
)

// genNames writes what Go's error messages need to know of the spec's names.
func (e emitter) genNames() {
	fields, constructors := jen.Dict{}, jen.Dict{}
	seen := map[string]bool{}
	for _, record := range slices.Concat(e.kit.Records, e.kit.Tables) {
		if !record.Plain && !record.Internal && !record.IsAllZero() && record.Constructor() != "" {
			constructors[jen.Lit(record.Name)] = jen.Lit(record.Constructor())
		}
		for _, field := range record.Fields {
			if !seen[field.Name] && field.GoName != strings.ToUpper(field.Name[:1])+field.Name[1:] {
				fields[jen.Lit(field.Name)], seen[field.Name] = jen.Lit(field.GoName), true
			}
		}
	}
	e.Comment("goFieldNames holds the fields whose name in Go is more than the spec's with a capital.")
	e.Var().Id("goFieldNames").Op("=").Map(jen.String()).String().Values(fields).Line()
	e.Comment("constructors names the function to start a record from, where its zero value will not do.")
	e.Var().Id("constructors").Op("=").Map(jen.String()).String().Values(constructors).Line()
}

// genShellRecord writes what only Go has of a record.
func (e emitter) genShellRecord(record *model.Record) {
	if holdsBody(record) {
		e.genStruct(record)
	}
	if record.Tuple {
		e.genTupleJSON(record)
	}
	if record.Section != "" {
		e.genValidate(record)
	}
	if record.Section != "" || sharesMemory(record) && !holdsBody(record) {
		e.genClone(record)
	}
}

func (e emitter) genValidate(record *model.Record) {
	e.Comment("Validate returns a [*ValueError] for the first field that breaks a rule.")
	e.Func().Params(jen.Id("v").Id(record.GoName)).Id("Validate").Params().Error().BlockFunc(func(g *jen.Group) {
		for _, field := range record.Fields {
			// The simulation cannot tell an empty list from nil, which means the usual layout.
			if field.List && field.Nullable {
				g.If(member(field).Op("!=").Nil().Op("&&").Len(member(field)).Op("==").Lit(0)).Block(
					jen.Return(jen.Id("valueError").Call(jen.Lit(record.Name+"."+field.GoName), jen.Lit("empty"), jen.Lit("nil or some items"))),
				)
			}
		}
		g.Id("own").Op(":=").Id("v").Dot("clone").Call()
		g.Return(jen.Id("validate").Call(jen.Lit(record.Name), jen.Op("&").Id("own")))
	}).Line()
}

func (e emitter) genTupleJSON(record *model.Record) {
	var values, pointers []jen.Code
	for _, field := range record.Fields {
		values, pointers = append(values, member(field)), append(pointers, jen.Op("&").Add(member(field)))
	}
	e.Comment("MarshalJSON writes an array, as the JS kit and overlays do.")
	e.Func().Params(jen.Id("v").Id(record.GoName)).Id("MarshalJSON").Params().Params(jen.Index().Byte(), jen.Error()).Block(
		jen.Return(jen.Id("marshalTuple").Call(values...)),
	)
	e.Comment("UnmarshalJSON reads an array.")
	e.method(record, "UnmarshalJSON").Params(jen.Id("data").Index().Byte()).Error().Block(
		jen.Return(jen.Id("unmarshalTuple").Call(append([]jen.Code{jen.Lit(record.Name), jen.Id("data")}, pointers...)...)),
	).Line()
}

// sharesMemory reports whether a plain copy of the record would still point into the original.
func sharesMemory(record *model.Record) bool {
	return slices.ContainsFunc(record.Fields, func(f *model.Field) bool { return cloneOf(f) != nil })
}

func cloneOf(field *model.Field) *jen.Statement {
	isDeep := field.Record != nil && sharesMemory(field.Record)
	switch {
	case field.List && isDeep:
		return jen.Id("cloneItems").Call(member(field))
	case isPointer(field) && isDeep:
		return jen.Id("cloneRecord").Call(member(field))
	case field.List || strings.HasPrefix(fixedTypes[field.Kind], "[]"):
		return jen.Qual("slices", "Clone").Call(member(field))
	case field.Kind == model.SurfaceMap:
		return jen.Qual("maps", "Clone").Call(member(field))
	case isPointer(field):
		return jen.Id("clonePointer").Call(member(field))
	case isDeep:
		return member(field).Dot("clone").Call()
	}
	return nil
}

func (e emitter) genClone(record *model.Record) {
	e.Comment("clone returns a copy that shares no memory with v.")
	e.Func().Params(jen.Id("v").Id(record.GoName)).Id("clone").Params().Id(record.GoName).BlockFunc(func(g *jen.Group) {
		for _, field := range record.Fields {
			if clone := cloneOf(field); clone != nil {
				g.Add(member(field)).Op("=").Add(clone)
			}
		}
		g.Return(jen.Id("v"))
	}).Line()
}
