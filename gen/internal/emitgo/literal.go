package emitgo

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/joltgen/joltgen/gen/internal/model"
	"github.com/joltgen/joltgen/gen/internal/model/bounds"
)

var multiLine = jen.Options{Open: "{", Close: "}", Separator: ",", Multi: true}

var fixedTypes = map[model.Kind]string{
	model.Number:      "float64",
	model.Int:         "int",
	model.Bool:        "bool",
	model.String:      "string",
	model.SurfaceName: "Surface",
	model.Tag:         "string",
	model.Bytes:       "[]byte",
	model.Vec3:        "Vec3",
	model.Point:       "Vec3",
	model.Quat:        "Quat",
	model.HeightFunc:  "HeightFunc",
	model.Predicate:   "func() bool",
	model.Floats:      "[]float32",
	model.Indices:     "[]uint32",
	model.SurfaceMap:  "map[Surface]Grip",
}

func isText(field *model.Field) bool {
	return slices.Contains([]model.Kind{model.String, model.SurfaceName, model.Tag, model.EnumKind}, field.Kind)
}

// isPointer reports whether null needs a pointer. Text, lists and bodies have a zero value for it.
func isPointer(field *model.Field) bool {
	return field.Nullable && !field.List && !isText(field) && field.Kind != model.Body
}

func (e emitter) fieldType(field *model.Field) *jen.Statement {
	switch {
	case field.List:
		return jen.Index().Add(e.fieldType(field.Item()))
	case isPointer(field):
		return jen.Op("*").Add(e.fieldType(field.Item()))
	case field.Kind == model.RecordKind:
		return jen.Id(field.Record.GoName)
	case field.Kind == model.EnumKind:
		return jen.Id(field.Enum.GoName)
	case field.Kind == model.Body:
		return jen.Qual(e.joltPath, "Body")
	}
	return jen.Id(fixedTypes[field.Kind])
}

func (e emitter) literal(field *model.Field, value *model.Value) *jen.Statement {
	switch {
	case value.Null && isText(field):
		return jen.Lit("")
	case value.Null || field.List && !field.Nullable && len(value.Items) == 0:
		return jen.Nil()
	case field.List:
		return e.fieldType(field).CustomFunc(multiLine, func(g *jen.Group) {
			for _, item := range value.Items {
				if field.Record == nil {
					g.Add(number(field, item.Number))
				} else {
					g.Add(e.fieldValues(field.Record, item))
				}
			}
		})
	case isPointer(field) && value.Items != nil:
		return jen.Op("&").Add(e.literal(field.Item(), value))
	case isPointer(field):
		return jen.Id("some" + model.Exported(field.VisitMethod())).Call(e.literal(field.Item(), value))
	}
	switch field.Kind {
	case model.RecordKind:
		return e.fieldType(field).Add(e.fieldValues(field.Record, value))
	case model.Vec3, model.Quat:
		return e.fieldType(field).ValuesFunc(func(g *jen.Group) {
			for _, component := range value.Items {
				g.Add(number(field, component.Number))
			}
		})
	case model.Number, model.Int:
		if value.Radians != 0 {
			return decimal(value.Radians)
		}
		return number(field, value.Number)
	case model.Bool:
		return jen.Lit(value.Bool)
	case model.EnumKind:
		return jen.Id(enumConstant(field.Enum, value.Text))
	}
	return jen.Lit(value.Text)
}

func (e emitter) fieldValues(record *model.Record, value *model.Value) *jen.Statement {
	return jen.ValuesFunc(func(g *jen.Group) {
		for i, field := range record.Fields {
			if !value.Items[i].Null {
				g.Id(field.GoName).Op(":").Add(e.literal(field, value.Items[i]))
			}
		}
	})
}

func (e emitter) surfacesLiteral() *jen.Statement {
	return jen.Id(fixedTypes[model.SurfaceMap]).CustomFunc(multiLine, func(g *jen.Group) {
		for _, surface := range e.kit.Surfaces {
			g.Lit(surface.Name).Op(":").Add(e.fieldValues(e.kit.Grip, surface.Grip))
		}
	})
}

// number converts an angle at run time: a constant expression would round once, and JS rounds twice.
func number(field *model.Field, value float64) *jen.Statement {
	if field.IsAngle() && value != 0 {
		return jen.Id("fromDegrees").Call(decimal(value))
	}
	return decimal(value)
}

func decimal(value float64) *jen.Statement { return jen.Op(bounds.Format(value)) }
