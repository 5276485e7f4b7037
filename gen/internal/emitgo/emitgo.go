// Package emitgo writes the generated files of the simulation and of package driving.
package emitgo

import (
	"bytes"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/dave/jennifer/jen"

	"github.com/joltgen/joltgen/gen/internal/model"
	"github.com/joltgen/joltgen/gen/internal/model/bounds"
)

// Options says where the output will live.
type Options struct {
	Marker, ImportPath string
}

// emitter writes one file.
type emitter struct {
	*jen.File
	kit      *model.Kit
	joltPath string
}

// renderer collects the files of one package.
type renderer struct {
	kit      *model.Kit
	options  Options
	name     string
	emitters map[string]emitter
}

func (r renderer) open(name string) emitter {
	e := emitter{jen.NewFile(r.name), r.kit, r.options.ImportPath + "/go/jolt"}
	e.HeaderComment(r.options.Marker)
	e.ImportName(e.joltPath, "jolt")
	r.emitters[name+"_gen.go"] = e
	return e
}

func (r renderer) render() (map[string][]byte, error) {
	names := slices.Sorted(maps.Keys(r.emitters))
	texts, errs := make([]bytes.Buffer, len(names)), make([]error, len(names))
	var running sync.WaitGroup
	for i, name := range names {
		running.Go(func() { errs[i] = r.emitters[name].Render(&texts[i]) })
	}
	running.Wait()
	files := map[string][]byte{}
	for i, name := range names {
		if errs[i] != nil {
			return nil, fmt.Errorf("rendering %s: %w", name, errs[i])
		}
		files[name] = texts[i].Bytes()
	}
	return files, nil
}

// SimFiles renders the generated files of package sim, by name. They are portable Go.
func SimFiles(kit *model.Kit, marker string) (map[string][]byte, error) {
	r := renderer{kit, Options{Marker: marker}, "sim", map[string]emitter{}}
	e := r.open("constants")
	e.genConstants()
	for _, enum := range kit.Enums {
		e.genEnum(enum)
	}
	records, saved := r.open("records"), r.open("saved")
	for _, record := range kit.Records {
		if record.Saved {
			saved.genRecord(record)
		} else if !holdsBody(record) {
			records.genRecord(record)
		}
	}
	for _, table := range kit.Tables {
		r.open(table.Section + "config").genRecord(table)
	}
	return r.render()
}

// ShellFiles renders the generated files that only package driving has, by name.
func ShellFiles(kit *model.Kit, options Options) (map[string][]byte, error) {
	r := renderer{kit, options, "driving", map[string]emitter{}}
	r.open("api").genAPI()
	e := r.open("presets")
	e.genSurfaces()
	for _, table := range kit.Tables {
		if table.Presets != nil {
			e.genPresets(table)
		}
	}
	e = r.open("shell")
	e.genNames()
	for _, record := range slices.Concat(kit.Records, kit.Tables) {
		e.genShellRecord(record)
	}
	return r.render()
}

// genAPI lets the compiler hold the package to the spec.
func (e emitter) genAPI() {
	e.Comment("These fail to compile when the package and spec/api.yaml disagree.").Line()
	for _, part := range e.kit.API {
		if part.GoType == "" {
			continue
		}
		e.Var().DefsFunc(func(g *jen.Group) {
			for _, function := range part.Functions {
				if function.GoName != "" {
					g.Id("_").Func().Add(e.signature(function)).Op("=").Id(function.GoName)
				}
			}
			g.Id("_").InterfaceFunc(func(g *jen.Group) {
				for _, member := range part.Members {
					if member.GoName != "" {
						g.Id(member.GoName).Add(e.signature(member))
					}
				}
			}).Op("=").Parens(jen.Op("*").Id(part.GoType)).Call(jen.Nil())
		}).Line()
	}
}

var joltName = regexp.MustCompile(`\bjolt\.(\w+)`)

// signature passes the spec's Go through, but for names of package jolt, which need their import.
func (e emitter) signature(member model.Member) *jen.Statement {
	code, text := jen.Null(), member.GoSignature
	for {
		at := joltName.FindStringSubmatchIndex(text)
		if at == nil {
			return code.Op(text)
		}
		code.Op(text[:at[0]]).Qual(e.joltPath, text[at[2]:at[3]])
		text = text[at[1]:]
	}
}

func (e emitter) genConstants() {
	for _, exported := range []bool{true, false} {
		e.Const().DefsFunc(func(g *jen.Group) {
			for _, constant := range e.kit.Constants {
				if constant.Export != exported {
					continue
				}
				text := bounds.Format(constant.InKit(constant.Value.Number))
				if constant.Kind == model.Number && !strings.ContainsAny(text, ".e") {
					text += ".0" // or dividing by it would be integer division
				}
				comment(g, constant.GoName+": "+docWithUnit(constant))
				g.Id(constant.GoName).Op("=").Op(text)
			}
		}).Line()
	}
}

func (e emitter) genEnum(enum *model.Enum) {
	comment(e.Group, enum.GoName+" is "+model.Unexported(enum.Doc))
	e.Type().Id(enum.GoName).String()
	e.Commentf("The values of %s.", enum.GoName)
	e.Const().DefsFunc(func(g *jen.Group) {
		for _, value := range enum.Values {
			g.Id(enumConstant(enum, value)).Id(enum.GoName).Op("=").Lit(value)
		}
	})
}

func enumConstant(enum *model.Enum, value string) string { return enum.GoName + model.Exported(value) }

func (e emitter) genSurfaces() {
	e.Comment("The surfaces that a default vehicle knows.")
	e.Const().DefsFunc(func(g *jen.Group) {
		for _, surface := range e.kit.Surfaces {
			if surface.Doc != "" {
				g.Comment("// " + surface.GoName + ": " + surface.Doc)
			}
			g.Id(surface.GoName).Id("Surface").Op("=").Lit(surface.Name)
		}
	})
}

func (e emitter) genPresets(table *model.Record) {
	name := model.Exported(table.Section) + "Preset"
	e.Commentf("%sNames lists what [%[1]s] takes.", name)
	e.Func().Id(name + "Names").Params().Index().String().Block(jen.Return(jen.Index().String().ValuesFunc(func(g *jen.Group) {
		for _, preset := range table.Presets {
			g.Lit(preset.Name)
		}
	})))

	e.Commentf("%s returns a config to start from:", name)
	e.Comment("//")
	for _, preset := range table.Presets {
		e.Comment(strings.TrimSpace(fmt.Sprintf("//   - %q %s", preset.Name, preset.Doc)))
	}
	e.Func().Id(name).Params(jen.Id("name").String()).Params(jen.Id(table.GoName), jen.Error()).Block(
		jen.Id("config").Op(":=").Id(table.Constructor()).Call(),
		jen.Switch(jen.Id("name")).BlockFunc(func(g *jen.Group) {
			for _, preset := range table.Presets {
				g.Case(jen.Lit(preset.Name)).BlockFunc(func(g *jen.Group) {
					for _, change := range table.Changes(preset) {
						g.Id("config").Dot(change.Field.GoName).Op("=").Add(e.literal(change.Field, change.Value))
					}
				})
			}
			g.Default().Block(jen.Return(jen.Id(table.GoName).Values(),
				jen.Id("notAmong").Call(jen.Lit(name+"'s name"), jen.Id("name"), jen.Id(name+"Names").Call())))
		}),
		jen.Return(jen.Id("config"), jen.Nil()),
	)
}

// comment wraps text into comment lines.
func comment(g *jen.Group, text string) {
	for _, line := range model.Wrap(text, 97) {
		g.Comment("// " + line) // Given the slashes, jennifer does not take text that starts with "/*" for a comment of its own.
	}
}

// docWithUnit also words null as Go spells it for the field.
func docWithUnit(field *model.Field) string {
	null := "Nil"
	if field.Kind == model.String || field.Kind == model.SurfaceName {
		null = "Empty"
	}
	doc := strings.ReplaceAll(field.Doc, "Null ", null+" ")
	if field.Unit == "" {
		return doc
	}
	return fmt.Sprintf("%s (%s)", doc, field.KitUnit())
}
