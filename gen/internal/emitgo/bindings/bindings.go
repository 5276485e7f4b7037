// Package bindings writes the generated Go of packages jolt and native.
package bindings

import (
	"bytes"
	"fmt"

	"github.com/dave/jennifer/jen"

	"github.com/joltgen/joltgen/gen/internal/model"
	"github.com/joltgen/joltgen/gen/internal/model/joltapi"
)

// Options says where the output will live.
type Options struct {
	Marker, ImportPath, JoltDir string
}

// emitter writes one file.
type emitter struct {
	*jen.File
	nativePath string
}

// Files renders the Go files, by path below the output's go folder.
func Files(api *joltapi.API, options Options) (map[string][]byte, error) {
	nativePath := options.ImportPath + "/go/internal/native"
	emitters := map[string]emitter{}
	open := func(name, packagePath, packageName string) emitter {
		e := emitter{jen.NewFilePathName(packagePath, packageName), nativePath}
		e.HeaderComment(options.Marker)
		e.ImportName(nativePath, "native")
		emitters[name] = e
		return e
	}
	open("internal/native/bindings.go", nativePath, "native").genNative(api, options.JoltDir)
	open("internal/native/nocgo.go", nativePath, "native").genNoCgo()
	open("jolt/defaults_test.go", options.ImportPath+"/go/jolt", "jolt").genDefaultsTest(api)
	for _, topic := range api.Topics {
		e := open("jolt/"+topic.Name+".gen.go", options.ImportPath+"/go/jolt", "jolt")
		for _, t := range topic.Types {
			e.genType(t)
		}
		for _, m := range topic.Methods {
			if !m.NativeOnly {
				e.genMethod(m)
			}
		}
	}
	files := map[string][]byte{}
	for name, e := range emitters {
		var text bytes.Buffer
		if err := e.Render(&text); err != nil {
			return nil, fmt.Errorf("rendering %s: %w", name, err)
		}
		files[name] = text.Bytes()
	}
	return files, nil
}

func (e emitter) native(name string) *jen.Statement { return jen.Qual(e.nativePath, name) }

// comment wraps text into comment lines.
func comment(g *jen.Group, text string) {
	for _, line := range model.Wrap(text, 100) {
		g.Comment(line)
	}
}

// declare starts a top-level declaration, with its doc comment if it has one.
func (e emitter) declare(doc string) *jen.Statement {
	e.Line()
	comment(e.Group, doc)
	return e.Null()
}

// multiline is a composite literal's body with one item on each line, in the order given.
func multiline(items []jen.Code) *jen.Statement {
	return jen.Custom(jen.Options{Open: "{", Close: "}", Separator: ",", Multi: len(items) > 0}, items...)
}

func keyed(key string, value jen.Code) jen.Code { return jen.Id(key).Op(":").Add(value) }

// publicType spells a type in package jolt.
func publicType(t *joltapi.Type) *jen.Statement {
	switch {
	case t.Kind == joltapi.List && t.Len > 0:
		return jen.Index(jen.Lit(t.Len)).Add(publicType(t.Elem))
	case t.Kind == joltapi.List:
		return jen.Index().Add(publicType(t.Elem))
	case t.Kind == joltapi.World || t.Kind == joltapi.Shared:
		return jen.Op("*").Id(t.Name)
	}
	return jen.Id(t.Name)
}

// nativeType spells a type as package native takes it.
func (e emitter) nativeType(t *joltapi.Type) *jen.Statement {
	switch {
	case t.Streamed():
		return jen.Index().Uint32()
	case t.Kind == joltapi.List:
		return jen.Index().Add(e.nativeType(t.Elem))
	case t.Native == joltapi.Upper(t.Native):
		return e.native(t.Native)
	}
	return jen.Id(t.Native)
}

// toNative converts a checked public value.
func (e emitter) toNative(t *joltapi.Type, value *jen.Statement) *jen.Statement {
	switch {
	case t.Kind == joltapi.List:
		if t.Len > 0 {
			value = value.Clone().Index(jen.Op(":"))
		}
		return e.view(t.Elem, value)
	case t.Kind == joltapi.Record || t.Kind >= joltapi.Body:
		return value.Clone().Dot("toNative").Call()
	case t.Name == t.Native && t.Kind <= joltapi.Float:
		return value
	}
	return e.nativeType(t).Call(value)
}

// view passes a slice of plain values without a copy.
func (e emitter) view(elem *joltapi.Type, slice *jen.Statement) *jen.Statement {
	if elem.Name == elem.Native && elem.Kind <= joltapi.Float {
		return slice
	}
	return e.native("View").Types(e.nativeType(elem)).Call(slice)
}

// fromNative converts a result. It uses the variable w where the result can name a body.
func fromNative(t *joltapi.Type, value *jen.Statement) *jen.Statement {
	switch {
	case t.Kind == joltapi.Body:
		return jen.Id("w").Dot("bodyOf").Call(jen.Id("BodyID").Call(value))
	case t.Kind == joltapi.Shared:
		return jen.Id("new"+t.Name).Call(value, jen.Op("&").Id("c"))
	case t.Kind == joltapi.Record && t.Contains(joltapi.Body):
		return jen.Id(joltapi.Lower(t.Name)+"Of").Call(jen.Id("w"), jen.Op("&").Add(value))
	case t.Kind == joltapi.Record:
		return jen.Id(joltapi.Lower(t.Name) + "Of").Call(jen.Op("&").Add(value))
	case t.Name == t.Native && t.Kind <= joltapi.Float:
		return value
	}
	return jen.Id(t.Name).Call(value)
}
