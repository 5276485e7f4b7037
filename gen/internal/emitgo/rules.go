package emitgo

import (
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/joltgen/joltgen/gen/internal/model"
	"github.com/joltgen/joltgen/gen/internal/model/bounds"
)

func (e emitter) genValidate(record *model.Record) {
	if record.Section != "" {
		e.Comment("Validate returns a [*ValueError] for the first field that breaks a rule.")
		e.Func().Params(jen.Id("v").Id(record.GoName)).Id("Validate").Params().Error().Block(
			jen.Return(jen.Id("v").Dot("validate").Call()),
		).Line()
	}
	e.method(record, "validate").Params().Error().BlockFunc(func(g *jen.Group) {
		g.Id("c").Op(":=").Id("checker").ValuesFunc(func(g *jen.Group) {
			g.Id("record").Op(":").Lit(record.Name)
			if !record.Internal && !allZero(record) && constructor(record) != "" {
				g.Id("constructor").Op(":").Lit(constructor(record))
			}
		})
		for _, field := range record.Fields {
			genFieldCheck(g, field)
		}
		for _, field := range record.Fields {
			genSiblingChecks(g, record, field)
		}
		g.Return(jen.Id("c").Dot("result").Call())
	}).Line()
}

func check(method string, field *model.Field, args ...jen.Code) *jen.Statement {
	return jen.Id("c").Dot(method).Call(append([]jen.Code{jen.Lit(field.GoName)}, args...)...)
}

func genFieldCheck(g *jen.Group, field *model.Field) {
	var checks []jen.Code
	value := member(field)
	if isPointer(field) {
		value = jen.Op("*").Add(value)
	}
	switch field.Kind {
	case model.Number, model.Vec3:
		checks = append(checks, check(string(field.Kind), field, value, limits(field)))
	case model.Int:
		checks = append(checks, check("integer", field, value, limits(field)))
	case model.Quat:
		checks = append(checks, check("quat", field, value))
	case model.SurfaceName:
		checks = append(checks, check("surface", field, value))
	case model.SurfaceMap:
		checks = append(checks, check("surfaces", field, value))
	case model.EnumKind:
		args := []jen.Code{jen.String().Call(value)}
		for _, name := range field.Enum.Values {
			args = append(args, jen.Lit(name))
		}
		checks = append(checks, check("among", field, args...))
	case model.RecordKind:
		if checks = listChecks(field); !field.List {
			checks = append(checks, check("nested", field, member(field).Dot("validate").Call()))
		}
	}
	if field.Nullable && checks != nil {
		null := jen.Nil()
		if isText(field) {
			null = jen.Lit("")
		}
		checks = []jen.Code{jen.If(member(field).Op("!=").Add(null)).Block(checks...)}
	}
	for _, code := range checks {
		g.Add(code)
	}
}

func limits(field *model.Field) *jen.Statement {
	code := jen.Id("inUnit").Call(jen.Lit(field.Unit))
	for _, bound := range field.Limits() {
		code.Dot(bound.Key).Call(decimal(bound.Value))
	}
	return code
}

func listChecks(field *model.Field) []jen.Code {
	if !field.List {
		return nil
	}
	item := func(index jen.Code, name string) *jen.Statement {
		return member(field).Index(index).Dot(field.Record.Field(name).GoName)
	}
	i := jen.Id("i")
	checks := []jen.Code{check("length", field, jen.Len(member(field)), jen.Lit(field.MinItems), maxItems(field), jen.Lit(field.Paired))}
	each := []jen.Code{check("item", field, i, member(field).Index(i).Dot("validate").Call())}
	if name := field.Increasing; name != "" {
		each = append(each, jen.If(jen.Id("i").Op(">").Lit(0)).Block(
			check("increasing", field, i, jen.Lit(field.Record.Field(name).GoName), item(i, name), item(jen.Id("i").Op("-").Lit(1), name)),
		))
	}
	loop := jen.For(jen.Id("i").Op(":=").Range().Add(member(field)))
	name := field.SumsToOne
	if name == "" {
		return append(checks, loop.Block(each...))
	}
	total := "total" + field.GoName
	return append(checks,
		jen.Var().Id(total).Float64(),
		loop.Block(append(each, jen.Id(total).Op("+=").Add(item(i, name)))...),
		check("sumsToOne", field, jen.Lit(field.Record.Field(name).GoName), jen.Id(total), decimal(model.SumTolerance)),
	)
}

func maxItems(field *model.Field) *jen.Statement {
	if field.MaxItems == 0 {
		return jen.Qual("math", "MaxInt32")
	}
	return jen.Lit(field.MaxItems)
}

func genSiblingChecks(g *jen.Group, record *model.Record, field *model.Field) {
	for _, bound := range field.Relations() {
		name, axis, dotted := strings.Cut(bound.Field, ".")
		if bound.Field = record.Field(name).GoName; dotted {
			bound.Field += "." + model.Exported(axis)
		}
		limit := jen.Id("v").Dot(bound.Field)
		broken := map[string]string{"min": "<", "above": "<=", "max": ">", "below": ">="}[bound.Key]
		g.If(member(field).Op(broken).Add(limit)).Block(
			check("beyond", field, member(field), jen.Lit(bounds.Describe([]bounds.Bound{bound}, "")), limit),
		)
	}
	if indexes := field.Indexes; indexes != nil {
		into := record.Field(indexes.Into)
		length := jen.Qual("cmp", "Or").Call(jen.Len(member(into)), jen.Lit(indexes.WhenNull))
		g.For(jen.List(jen.Id("i"), jen.Id("item")).Op(":=").Range().Add(member(field))).BlockFunc(func(g *jen.Group) {
			for _, name := range indexes.Fields {
				goName := field.Record.Field(name).GoName
				g.Add(check("index", field, jen.Id("i"), jen.Lit(goName), jen.Id("item").Dot(goName), jen.Lit(into.GoName), length))
			}
		})
	}
}

// genCode writes the one method that both stores and reads a record.
func (e emitter) genCode(record *model.Record) {
	e.method(record, "code").Params(jen.Id("c").Op("*").Id("codec")).BlockFunc(func(g *jen.Group) {
		for _, field := range record.Fields {
			if field.Coded() {
				g.Add(codeField(field))
			}
		}
		g.If(jen.Id("c").Dot("reading").Op("&&").Id("c").Dot("err").Op("==").Nil()).BlockFunc(func(g *jen.Group) {
			leftOut := slices.DeleteFunc(slices.Clone(record.Fields), func(f *model.Field) bool { return f.Coded() || f.Value == nil })
			checked := "v"
			if len(leftOut) > 0 {
				checked = "stored"
				g.Comment("What is not stored stays as it was, and is not judged.")
				g.Id(checked).Op(":=").Op("*").Id("v")
			}
			for _, field := range leftOut {
				g.Id(checked).Dot(field.GoName).Op("=").Add(e.literal(field, field.Value))
			}
			g.Id("c").Dot("err").Op("=").Id(checked).Dot("validate").Call()
		})
	}).Line()
}

func codeField(field *model.Field) *jen.Statement {
	c, address := jen.Id("c"), jen.Op("&").Add(member(field))
	switch {
	case field.List:
		return jen.Id("codeList").Call(c, address, jen.Lit(field.Nullable), maxItems(field))
	case field.Kind == model.SurfaceMap:
		return jen.Id("codeSurfaces").Call(c, address)
	case isText(field):
		return jen.Id("codeName").Call(c, address, jen.Lit(field.Nullable))
	case isPointer(field):
		return jen.If(jen.Id("codePresence").Call(c, address)).Block(codeValue(field, member(field)))
	}
	return codeValue(field, address)
}

func codeValue(field *model.Field, pointer jen.Code) *jen.Statement {
	if method, ok := map[model.Kind]string{model.Number: "number", model.Int: "integer", model.Bool: "boolean"}[field.Kind]; ok {
		return jen.Id("c").Dot(method).Call(pointer)
	}
	return member(field).Dot("code").Call(jen.Id("c"))
}
