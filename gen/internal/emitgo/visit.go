package emitgo

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/joltgen/joltgen/gen/internal/model"
)

// genVisit writes the one method that checks, stores and reads a record's fields.
// emitjs.VisitTables writes its JS twin.
func (e emitter) genVisit(record *model.Record) {
	e.method(record, "visit").Params(jen.Id("f").Id("visitor")).BlockFunc(func(g *jen.Group) {
		for i, fields := range record.VisitGroups() {
			if scope := []string{"", "storedFields", "allFields"}[i]; len(fields) > 0 && scope != "" {
				g.If(jen.Op("!").Id("f").Dot("covers").Call(jen.Id(scope))).Block(jen.Return())
			}
			for _, field := range fields {
				g.Add(e.visitField(field))
			}
		}
	}).Line()
}

func visitorCall(method string, field *model.Field, args ...jen.Code) *jen.Statement {
	return jen.Id("f").Dot(method).Call(append([]jen.Code{jen.Lit(field.Name)}, args...)...)
}

func (e emitter) visitField(field *model.Field) *jen.Statement {
	switch {
	case field.List && field.Nullable:
		return ifPresent(field, jen.Len(member(field)).Op(">").Lit(0), e.visitList(field))
	case field.List:
		return e.visitList(field)
	case field.Kind == model.RecordKind && field.Nullable:
		return ifPresent(field, member(field).Op("!=").Nil(),
			jen.If(member(field).Op("==").Nil()).Block(
				jen.Id("made").Op(":=").Add(blank(field.Record)),
				member(field).Op("=").Op("&").Id("made"),
			),
			visitorCall("record", field, member(field)),
		)
	case !field.Nullable && slices.Contains([]model.Kind{model.RecordKind, model.Vec3, model.Quat}, field.Kind):
		return visitorCall(field.VisitMethod(), field, append([]jen.Code{jen.Op("&").Add(member(field))}, limits(field)...)...)
	}
	// Enums and surfaces are visited as plain strings.
	isNamed := field.Kind == model.EnumKind || field.Kind == model.SurfaceName
	value := member(field)
	if isNamed {
		value = jen.String().Call(value)
	}
	args := append([]jen.Code{value}, limits(field)...)
	call := visitorCall(field.VisitMethod(), field, args...)
	if field.Nullable {
		call = jen.Id("optional" + model.Exported(field.VisitMethod())).Call(append([]jen.Code{jen.Id("f"), jen.Lit(field.Name)}, args...)...)
	}
	if isNamed {
		call = e.fieldType(field).Call(call)
	}
	return member(field).Op("=").Add(call)
}

func ifPresent(field *model.Field, isPresent jen.Code, visit ...jen.Code) *jen.Statement {
	return jen.If(visitorCall("present", field, isPresent)).Block(visit...).Else().Block(member(field).Op("=").Nil())
}

func (e emitter) visitList(field *model.Field) *jen.Statement {
	i := jen.Id("i")
	eachItem := func() *jen.Statement { return jen.For(jen.Id("i").Op(":=").Range().Add(member(field))) }
	fresh := []jen.Code{member(field).Op("=").Make(e.fieldType(field), jen.Id("count"))}
	visitItem := visitorCall("item", field, i, jen.Op("&").Add(member(field)).Index(i))
	if field.Record == nil {
		visitItem = member(field).Index(i).Op("=").Add(visitorCall("numberItem", field, append([]jen.Code{i, member(field).Index(i)}, limits(field)...)...))
	} else if !field.Record.IsAllZero() {
		fresh = append(fresh, eachItem().Block(member(field).Index(i).Op("=").Add(blank(field.Record))))
	}
	length := visitorCall("list", field, jen.Len(member(field)), jen.Lit(field.MinItems), maxItems(field))
	return jen.If(jen.Id("count").Op(":=").Add(length), jen.Id("count").Op("!=").Id("absent")).Block(
		jen.If(jen.Id("f").Dot("isReading").Call()).Block(fresh...),
		eachItem().Block(visitItem),
	)
}

func blank(record *model.Record) *jen.Statement {
	if name := record.Constructor(); name != "" && !record.IsAllZero() {
		return jen.Id(name).Call()
	}
	return jen.Id(record.GoName).Values()
}

func maxItems(field *model.Field) *jen.Statement {
	if field.MaxItems == 0 {
		return jen.Id("maxInteger")
	}
	return jen.Lit(field.MaxItems)
}

// limits gives the range and unit of a number. Open and relative bounds are left to checkRules.
func limits(field *model.Field) []jen.Code {
	widest := map[model.Kind]string{model.Number: "maxNumber", model.Vec3: "maxNumber", model.Int: "maxInteger"}[field.Kind]
	if widest == "" {
		return nil
	}
	low, high := jen.Op("-").Id(widest), jen.Id(widest)
	for _, bound := range field.Limits() {
		if bound.Key == "min" || bound.Key == "above" {
			low = decimal(bound.Value)
		} else {
			high = decimal(bound.Value)
		}
	}
	return []jen.Code{low, high, jen.Lit(field.Unit)}
}
