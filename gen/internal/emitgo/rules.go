package emitgo

import (
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/joltgen/joltgen/gen/internal/model"
	"github.com/joltgen/joltgen/gen/internal/model/bounds"
)

// genCheckRules writes the rules that a field's own type and range do not cover.
func (e emitter) genCheckRules(record *model.Record) {
	var rules ruleList
	for _, field := range record.Fields {
		genNameRules(&rules, field)
		genBoundRules(&rules, record, field)
		genListRules(&rules, record, field)
	}
	checker := jen.Id("c")
	if rules == nil {
		checker = jen.Id("_")
	}
	e.method(record, "checkRules").Params(checker.Op("*").Id("checker")).Block(rules...).Line()
}

type ruleList []jen.Code

func (l *ruleList) add(statement jen.Code) { *l = append(*l, statement) }

func check(method string, field *model.Field, args ...jen.Code) *jen.Statement {
	return jen.Id("c").Dot(method).Call(append([]jen.Code{jen.Lit(field.Name)}, args...)...)
}

func genNameRules(rules *ruleList, field *model.Field) {
	switch {
	case field.Kind == model.EnumKind:
		among := check("among", field, jen.String().Call(member(field)), jen.Index().String().ValuesFunc(func(g *jen.Group) {
			for _, name := range field.Enum.Values {
				g.Lit(name)
			}
		}))
		if field.Nullable {
			among = jen.If(member(field).Op("!=").Lit("")).Block(among)
		}
		rules.add(among)
	case field.Kind == model.SurfaceName && !field.Nullable:
		rules.add(check("surface", field, member(field)))
	}
}

func genBoundRules(rules *ruleList, record *model.Record, field *model.Field) {
	asNumber := func(code *jen.Statement, of *model.Field) *jen.Statement {
		if of.Kind == model.Int {
			return jen.Float64().Call(code)
		}
		return code
	}
	for _, bound := range field.Bounds {
		limit, sibling := number(field, bound.Value), ""
		if bound.Field != "" {
			name, axis, dotted := strings.Cut(bound.Field, ".")
			if limit, sibling = member(record.Field(name)), bound.Field; dotted {
				limit.Dot(model.Exported(axis))
			}
			limit = asNumber(limit, record.Field(name))
		} else if bound.Key == "min" || bound.Key == "max" {
			continue
		}
		value, words := asNumber(member(field), field), strings.TrimSuffix(bounds.Describe([]bounds.Bound{{Key: bound.Key}}, ""), " 0")
		broken := map[string]string{"min": "<", "above": "<=", "max": ">", "below": ">="}[bound.Key]
		rules.add(jen.If(jen.Add(value).Op(broken).Add(limit)).Block(check("beyond", field, value, jen.Lit(words), jen.Lit(sibling), limit)))
	}
}

func genListRules(rules *ruleList, record *model.Record, field *model.Field) {
	i := jen.Id("i")
	item := func(index jen.Code, name string) *jen.Statement {
		return member(field).Index(index).Dot(field.Record.Field(name).GoName)
	}
	eachItem := func(body ...jen.Code) {
		rules.add(jen.For(jen.Id("i").Op(":=").Range().Add(member(field))).Block(body...))
	}
	if field.Paired {
		rules.add(check("paired", field, jen.Len(member(field))))
	}
	if name := field.Increasing; name != "" {
		eachItem(jen.If(jen.Id("i").Op(">").Lit(0)).Block(
			check("increasing", field, i, jen.Lit(name), item(i, name), item(jen.Id("i").Op("-").Lit(1), name)),
		))
	}
	if name := field.SumsToOne; name != "" {
		total := "total" + field.GoName
		rules.add(jen.Id(total).Op(":=").Lit(0.0))
		eachItem(jen.Id(total).Op("+=").Add(item(i, name)))
		rules.add(check("sumsToOne", field, jen.Lit(name), jen.Id(total), decimal(model.SumTolerance)))
	}
	if indexes := field.Indexes; indexes != nil {
		var body []jen.Code
		for _, name := range indexes.Fields {
			length := jen.Len(member(record.Field(indexes.Into)))
			body = append(body, check("index", field, i, jen.Lit(name), item(i, name), jen.Lit(indexes.Into), length, jen.Lit(indexes.WhenNull)))
		}
		eachItem(body...)
	}
}
