package emitjs

import (
	"fmt"
	"slices"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/model"
	"github.com/joltgen/joltgen/gen/internal/model/bounds"
	"github.com/joltgen/joltgen/gen/internal/portable"
)

// fieldsModule is the template that reads the tables.
const fieldsModule = "/native/fields.js"

// VisitTables gives the body of each record's visit method, by "Type.visit", and the imports that they need.
// A body does what emitgo's does, from a table with one row for each field.
func VisitTables(kit *model.Kit) (bodies map[string]string, imports string) {
	var m module
	bodies = map[string]string{}
	for _, record := range slices.Concat(kit.Records, kit.Tables) {
		// A state hash visits the states of every actor, and their translated statements are faster than a table.
		if record.Plain || record.Saved && record.Format1 != nil {
			continue
		}
		var groups []string
		for _, fields := range record.VisitGroups() {
			rows := ""
			for _, field := range fields {
				name, kind := portable.MemberName(field.GoName), m.fieldKind(field)
				if name != field.Name {
					kind = m.kind("named", quote(field.Name), kind)
				}
				rows += fmt.Sprintf("\n  %s: %s,", name, kind)
			}
			if rows != "" {
				rows += "\n"
			}
			groups = append(groups, "{"+rows+"}")
		}
		for len(groups) > 0 && groups[len(groups)-1] == "{}" {
			groups = groups[:len(groups)-1]
		}
		bodies[record.GoName+".visit"] = fmt.Sprintf("%s(f, this, () => [%s]);", m.value("visitFields", fieldsModule), strings.Join(groups, ", "))
	}
	return bodies, m.text()
}

func (m *module) kind(name string, args ...string) string {
	if name = m.value(name+"Field", fieldsModule); args == nil {
		return name
	}
	return name + "(" + strings.Join(args, ", ") + ")"
}

func (m *module) fieldKind(field *model.Field) string {
	kind := m.valueKind(field)
	switch {
	case !field.Nullable:
		return kind
	case field.List || field.VisitMethod() == "text":
		return m.kind("emptiable", kind)
	case field.Kind == model.RecordKind:
		return m.kind("nullable", kind, blank(field.Record))
	case field.Kind == model.Vec3:
		return m.kind("nullable", kind, "() => new Vec3()")
	}
	return m.kind("nullable", kind)
}

func (m *module) valueKind(field *model.Field) string {
	most := "MAX_INTEGER"
	if field.MaxItems > 0 {
		most = fmt.Sprint(field.MaxItems)
	}
	if field.List && field.Record != nil {
		return m.kind("list", fmt.Sprint(field.MinItems), most, blank(field.Record))
	}
	widest := map[model.Kind]string{model.Number: "MAX_NUMBER", model.Vec3: "MAX_NUMBER", model.Int: "MAX_INTEGER"}[field.Kind]
	if widest == "" {
		return m.kind(field.VisitMethod())
	}
	args := []string{"-" + widest, widest}
	for _, bound := range field.Limits() {
		if bound.Key == "min" || bound.Key == "above" {
			args[0] = bounds.Format(bound.Value)
		} else {
			args[1] = bounds.Format(bound.Value)
		}
	}
	if field.Unit != "" {
		args = append(args, quote(field.Unit))
	}
	if field.List {
		return m.kind("numbers", append([]string{fmt.Sprint(field.MinItems), most}, args...)...)
	}
	return m.kind(field.VisitMethod(), args...)
}

// blank is a function that makes a record with its defaults.
func blank(record *model.Record) string {
	if record.Constructor() != "" && !record.IsAllZero() {
		return portable.MemberName(record.Constructor())
	}
	return "() => new " + className(record) + "()"
}
