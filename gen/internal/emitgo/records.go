package emitgo

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/joltgen/joltgen/gen/internal/model"
)

// genRecord writes what both kits have of a record.
func (e emitter) genRecord(record *model.Record) {
	e.genStruct(record)
	if record.Plain {
		return
	}
	if name := record.Constructor(); name != "" {
		e.genDefault(record, name)
	}
	e.genVisit(record)
	e.genCheckRules(record)
}

// holdsBody reports whether a record needs package jolt, which the simulation cannot import.
func holdsBody(record *model.Record) bool {
	return slices.ContainsFunc(record.Fields, func(f *model.Field) bool {
		return f.Kind == model.Body || f.Record != nil && holdsBody(f.Record)
	})
}

func (e emitter) genStruct(record *model.Record) {
	doc := record.GoName + " is " + model.Unexported(record.Doc)
	if record.Section != "" {
		doc = record.GoName + " " + model.Unexported(record.Doc)
	}
	if name := record.Constructor(); name != "" && !record.Internal && !record.IsAllZero() {
		doc += " Start from [" + name + "]."
	}
	comment(e.Group, doc)
	e.Type().Id(record.GoName).StructFunc(func(g *jen.Group) {
		group := ""
		for i, field := range record.Fields {
			if field.Group != group {
				if group = field.Group; i > 0 {
					g.Line()
				}
				g.Comment(group).Line()
			}
			comment(g, docWithUnit(field))
			line := g.Id(field.GoName).Add(e.fieldType(field))
			if !record.Tuple && !record.Internal {
				line.Tag(map[string]string{"json": jsonName(field)})
			}
		}
	}).Line()
}

func jsonName(field *model.Field) string {
	switch {
	case field.IsCallback() || field.Kind == model.Body:
		return "-"
	case field.Nullable && isText(field):
		return field.Name + ",omitempty"
	}
	return field.Name
}

func (e emitter) genDefault(record *model.Record, name string) {
	doc := name + " returns the defaults."
	if slices.ContainsFunc(record.Fields, (*model.Field).Required) {
		doc += " A field that has none is zero, and must be set."
	}
	comment(e.Group, doc)
	e.Func().Id(name).Params().Id(record.GoName).Block(jen.Return(jen.Id(record.GoName).CustomFunc(multiLine, func(g *jen.Group) {
		for _, field := range record.Fields {
			switch {
			case field.Kind == model.SurfaceMap:
				g.Id(field.GoName).Op(":").Add(e.surfacesLiteral())
			case !field.Value.IsZero():
				g.Id(field.GoName).Op(":").Add(e.literal(field, field.Value))
			}
		}
	}))).Line()
}

func (e emitter) method(record *model.Record, name string) *jen.Statement {
	return e.Func().Params(jen.Id("v").Op("*").Id(record.GoName)).Id(name)
}

func member(field *model.Field) *jen.Statement { return jen.Id("v").Dot(field.GoName) }
