package bindings

import (
	"fmt"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/joltgen/joltgen/gen/internal/model/bounds"
	"github.com/joltgen/joltgen/gen/internal/model/joltapi"
)

// rules writes the checks of fields or arguments. A good value passes them without allocating.
type rules struct {
	// sibling spells another field or argument, call the *call, and fail the statement that returns an error.
	sibling func(name string) *jen.Statement
	call    jen.Code
	fail    func(err jen.Code) jen.Code
}

func genValidate(g *jen.Group, t *joltapi.Type) {
	r := rules{
		sibling: func(name string) *jen.Statement { return jen.Id("s").Dot(name) },
		call:    jen.Id("c"),
		fail:    func(err jen.Code) jen.Code { return jen.Return(err) },
	}
	for _, f := range t.Fields {
		r.gen(g, f, f.Type, jen.Lit(f.Name), r.sibling(f.Name))
	}
	if t.Check {
		g.Return(jen.Id("s").Dot("check").Call(jen.Id("c")))
	} else {
		g.Return(jen.Nil())
	}
}

// require refuses shown unless good holds.
func (r rules) require(g *jen.Group, good, path, shown jen.Code, rule string) {
	g.If(jen.Id("ok").Op(":=").Add(good), jen.Op("!").Id("ok")).Block(r.fail(jen.Id("invalid").Call(path, shown, jen.Lit(rule))))
}

// delegate passes on the error of another check, with the path in front.
func (r rules) delegate(g *jen.Group, check, path jen.Code) {
	g.If(jen.Err().Op(":=").Add(check), jen.Err().Op("!=").Nil()).Block(r.fail(jen.Id("within").Call(path, jen.Err())))
}

func (r rules) gen(g *jen.Group, f *joltapi.Field, t *joltapi.Type, path jen.Code, value *jen.Statement) {
	method := func(name string, args ...jen.Code) *jen.Statement { return value.Clone().Dot(name).Call(args...) }
	switch t.Kind {
	case joltapi.Float, joltapi.Integer:
		r.genNumber(g, f, t, path, value)
	case joltapi.Vec3:
		r.genVector(g, f, path, value)
	case joltapi.Quat:
		r.require(g, method("isUnit"), path, value, "unit length")
	case joltapi.Enum:
		r.genEnum(g, t, path, value)
	case joltapi.Record:
		r.delegate(g, method("validate", r.call), path)
	case joltapi.Settings:
		r.delegate(g, jen.Id("hint").Call(method("validate", r.call), jen.Lit("Default"+t.Name)), path)
	case joltapi.Union:
		check := func(g *jen.Group) { r.delegate(g, jen.Id("validate"+t.Name).Call(r.call, value), path) }
		if f.Optional {
			g.If(value.Clone().Op("!=").Nil()).BlockFunc(check)
		} else {
			check(g)
		}
	case joltapi.List:
		r.genList(g, f, t, path, value)
	case joltapi.Body:
		r.delegate(g, jen.Id("c").Dot("body").Call(value, jen.Lit(f.Optional)), path)
	case joltapi.Handle:
		r.delegate(g, jen.Id("c").Dot("object").Call(value.Clone().Dot("handle"), jen.Lit(requiredKind(t)), jen.Lit(f.Optional)), path)
	case joltapi.Shared:
		r.delegate(g, jen.Id("c").Dot("hold").Call(method("shared"), jen.Lit(f.Optional)), path)
	default:
	}
}

// requiredKind is the kind that a handle's object must have, or "" if any will do.
func requiredKind(t *joltapi.Type) string {
	if t.Parent == nil {
		return ""
	}
	return t.Name
}

func all(conditions []jen.Code) *jen.Statement {
	return jen.Custom(jen.Options{Separator: "&&"}, conditions...)
}

func (r rules) comparisons(f *joltapi.Field, value *jen.Statement) []jen.Code {
	var conditions []jen.Code
	for _, b := range f.Bounds {
		limit := jen.Id(bounds.Format(b.Value))
		if b.Field != "" {
			limit = r.sibling(b.Field)
		}
		conditions = append(conditions, value.Clone().Op(b.Operator()).Add(limit))
	}
	return conditions
}

func (r rules) genNumber(g *jen.Group, f *joltapi.Field, t *joltapi.Type, path jen.Code, value *jen.Statement) {
	if len(f.Bounds) > 0 {
		r.require(g, all(r.comparisons(f, value)), path, value, f.Rule)
	}
	// Two bounds already keep out infinities and overflow, and NaN fails any comparison.
	switch open := len(f.Bounds) < 2; {
	case open && t.Kind == joltapi.Float:
		r.require(g, jen.Id("isFinite").Call(value), path, value, "a finite number")
	case open && t.Name == "int":
		r.require(g, jen.Id("fitsInt32").Call(value), path, value, "a number that fits 32 bits")
	}
	if t.Check {
		r.delegate(g, value.Clone().Dot("check").Call(r.call), path)
	}
}

func (r rules) genVector(g *jen.Group, f *joltapi.Field, path jen.Code, value *jen.Statement) {
	r.require(g, value.Clone().Dot("isFinite").Call(), path, value, "finite components")
	if len(f.Bounds) > 0 {
		var conditions []jen.Code
		for _, axis := range []string{"X", "Y", "Z"} {
			conditions = append(conditions, r.comparisons(f, value.Clone().Dot(axis))...)
		}
		r.require(g, all(conditions), path, value, "each component "+f.Rule)
	}
	if f.Normalized {
		r.require(g, value.Clone().Dot("isUnit").Call(), path, value, "unit length")
	}
	if f.MaxLength > 0 {
		r.require(g, value.Clone().Dot("lengthSquared").Call().Op("<=").Lit(f.MaxLength*f.MaxLength), path, value,
			strings.TrimSpace("a length of at most "+bounds.Format(f.MaxLength)+" "+f.Unit))
	}
}

func (r rules) genEnum(g *jen.Group, t *joltapi.Type, path jen.Code, value *jen.Statement) {
	var names []string
	var matches []jen.Code
	mask := 0
	for _, v := range t.Values {
		names, matches, mask = append(names, v.Name), append(matches, value.Clone().Op("==").Id(v.Name)), mask|int(v.Value)
	}
	if t.Flags {
		r.require(g, value.Clone().Op("&^").Lit(mask).Op("==").Lit(0), path, value, "a combination of "+strings.Join(names, ", "))
	} else {
		r.require(g, jen.Custom(jen.Options{Separator: "||"}, matches...), path, value, "one of "+strings.Join(names, ", "))
	}
}

func (r rules) genList(g *jen.Group, f *joltapi.Field, t *joltapi.Type, path jen.Code, value *jen.Statement) {
	count := jen.Id("itemCount").Call(jen.Len(value))
	if f.MinItems > 0 {
		r.require(g, jen.Len(value).Op(">=").Lit(f.MinItems), path, count, fmt.Sprintf("at least %d", f.MinItems))
	}
	if f.MaxItems > 0 {
		r.require(g, jen.Len(value).Op("<=").Lit(f.MaxItems), path, count, fmt.Sprintf("at most %d", f.MaxItems))
	}
	if t.Curve {
		r.delegate(g, jen.Id("checkCurve").Call(value), path)
	}
	if t.Elem.Kind <= joltapi.Integer && len(f.Bounds) == 0 && !t.Elem.Check && t.Elem.Name != "int" {
		return
	}
	g.For(jen.Id("i").Op(":=").Range().Add(value)).BlockFunc(func(g *jen.Group) {
		item, itemPath := value.Clone().Index(jen.Id("i")), jen.Id("indexed").Call(path, jen.Id("i"))
		r.gen(g, f, t.Elem, itemPath, item)
		if t.Curve && len(f.Bounds) > 0 {
			r.require(g, all(r.comparisons(f, item.Clone().Dot("Y"))), itemPath, item, "Y "+f.Rule)
		}
	})
}
