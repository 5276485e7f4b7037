package emitgo

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/joltgen/joltgen/gen/internal/model"
)

func (e emitter) genRecord(record *model.Record) {
	e.genStruct(record)
	if record.Plain {
		return
	}
	e.Var().Id("_").Id("checkedRecord").Op("=").Parens(jen.Op("*").Id(record.GoName)).Call(jen.Nil()).Line()
	if name := constructor(record); name != "" {
		e.genDefault(record, name)
	}
	if record.Tuple {
		e.genTupleJSON(record)
	}
	e.genValidate(record)
	e.genCode(record)
	if record.Section != "" || e.inTable(record) && sharesMemory(record) {
		e.genClone(record)
	}
}

func (e emitter) genStruct(record *model.Record) {
	doc := record.GoName + " is " + model.Unexported(record.Doc)
	if record.Section != "" {
		doc = record.GoName + " " + model.Unexported(record.Doc)
	}
	if name := constructor(record); name != "" && !record.Internal && !allZero(record) {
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

// constructor names the function that gives a record's defaults, or is "" when there is none.
func constructor(record *model.Record) string {
	switch {
	case record.Tuple || !slices.ContainsFunc(record.Fields, func(f *model.Field) bool { return f.Value != nil }):
		return ""
	case record.Internal:
		return "default" + record.Name
	}
	return "Default" + record.Name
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
			case field.Value != nil && !field.Value.Null:
				g.Id(field.GoName).Op(":").Add(e.literal(field, field.Value))
			}
		}
	}))).Line()
	if record.Internal {
		e.Var().Id("_").Op("=").Id(name).Comment("Not every record's is needed.").Line()
	}
}

// allZero reports whether Go's zero value is the record's default.
func allZero(record *model.Record) bool {
	return !slices.ContainsFunc(record.Fields, func(f *model.Field) bool {
		v := f.Value
		return v != nil && (v.Number != 0 || v.Bool || v.Text != "" || len(v.Items) > 0)
	})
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

func (e emitter) inTable(record *model.Record) bool {
	return slices.ContainsFunc(e.kit.Tables, func(table *model.Record) bool {
		return slices.ContainsFunc(table.Fields, func(f *model.Field) bool { return f.Record == record })
	})
}

// sharesMemory reports whether a plain copy of the record would still point into the original.
func sharesMemory(record *model.Record) bool {
	return slices.ContainsFunc(record.Fields, func(f *model.Field) bool { return cloneOf(f) != nil })
}

func cloneOf(field *model.Field) *jen.Statement {
	switch {
	case field.List:
		return jen.Qual("slices", "Clone").Call(member(field))
	case field.Kind == model.SurfaceMap:
		return jen.Qual("maps", "Clone").Call(member(field))
	case isPointer(field):
		return jen.Id("clonePointer").Call(member(field))
	case field.Kind == model.RecordKind && sharesMemory(field.Record):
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
	if record.Section != "" {
		e.Var().Id("_").Id("cloner").Types(jen.Id(record.GoName)).Op("=").Id(record.GoName).Values().Line()
	}
}

func (e emitter) method(record *model.Record, name string) *jen.Statement {
	return e.Func().Params(jen.Id("v").Op("*").Id(record.GoName)).Id(name)
}

func member(field *model.Field) *jen.Statement { return jen.Id("v").Dot(field.GoName) }
