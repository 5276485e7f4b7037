package jslink

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2/js"
)

// declarer writes one output's .d.ts: its exports, and the types that those reach.
type declarer struct {
	*output
	blocks  map[string]*block
	written map[*block]string
	// used holds every name that a written type has in it.
	used map[string]bool
}

// Declare returns the TypeScript declarations of one entry folder's file, made from its JSDoc.
func (l *Linker) Declare(folder string) (string, error) {
	o, err := l.plan(folder)
	if err != nil {
		return "", err
	}
	d := &declarer{o, map[string]*block{}, map[*block]string{}, map[string]bool{}}
	for b := range o.kept {
		for _, name := range b.declares {
			d.blocks[name] = b
		}
	}
	roots := o.exports()
	// The other files take some of their types from this one.
	for _, other := range slices.Sorted(maps.Keys(l.Outputs)) {
		planned, err := l.plan(other)
		if err != nil {
			return "", err
		}
		for _, b := range planned.outsideImports() {
			if other != folder && b.from == "./"+l.Outputs[folder] {
				roots = append(roots, b.source)
			}
		}
	}
	for _, name := range roots {
		if err := d.add(name); err != nil {
			return "", err
		}
	}
	return d.render(), nil
}

func (d *declarer) add(name string) error {
	d.used[name] = true
	b := d.blocks[name]
	if _, isWritten := d.written[b]; b == nil || isWritten {
		return nil
	}
	text, err := d.declaration(name, b)
	if err != nil {
		return err
	}
	d.written[b] = text
	for _, used := range namesInType("{" + text + "}") {
		// A value that is not exported only shares its name with something in the text.
		if other := d.blocks[used]; other == nil || other.kind == typedef || other.isClass() {
			if err := d.add(used); err != nil {
				return err
			}
		}
	}
	return nil
}

func (b *block) isClass() bool {
	_, isClass := b.code.(*js.ClassDecl)
	return isClass
}

func (d *declarer) declaration(name string, b *block) (string, error) {
	switch {
	case b.kind == typedef:
		return declareTypes(b.text), nil
	case !slices.Contains(d.exports(), name):
		return "", fmt.Errorf("%s: a public type names %s, which %s does not export; import it from an index.js", b.place, name, d.Outputs[d.folder])
	}
	head, members, err := d.describe(b)
	if err != nil {
		return "", err
	}
	var body strings.Builder
	for _, m := range members {
		body.WriteString(m.declare())
	}
	switch {
	case b.isClass():
		return fmt.Sprintf("%sexport declare class %s {\n  #private;\n%s}", docComment(head.doc, ""), name, &body), nil
	case members != nil:
		return fmt.Sprintf("%sexport declare function %s%s: {\n%s};", docComment(head.doc, ""), name, head.parameters, &body), nil
	case head.parameters != "":
		return docComment(head.doc, "") + "export declare function " + head.String() + ";", nil
	}
	return docComment(head.doc, "") + "export declare const " + head.String() + ";", nil
}

func (m Signature) declare() string {
	doc := docComment(m.doc, "  ")
	if m.isReadOnly {
		return doc + "  readonly " + m.String() + ";\n"
	}
	return doc + "  " + m.String() + ";\n"
}

func (d *declarer) render() string {
	var imports, parts []string
	for _, b := range d.outsideImports() {
		if clause := b.clause(); d.used[b.name] {
			if b.isNamed() {
				clause = "{ " + clause + " }"
			}
			imports = append(imports, fmt.Sprintf("import type %s from '%s';", clause, b.from))
		}
	}
	slices.Sort(imports)
	for _, s := range d.sections() {
		for _, b := range s.blocks {
			if text, isWritten := d.written[b]; isWritten {
				parts = append(parts, text)
			}
		}
	}
	return strings.Join(imports, "\n") + "\n\n" + strings.Join(parts, "\n\n") + "\n"
}

// declareTypes turns the @typedef comments in a text into TypeScript.
func declareTypes(text string) string {
	var declarations []string
	for comment := range strings.SplitAfterSeq(text, "*/") {
		_, comment, _ = strings.Cut(comment, "/**")
		doc, found := readDoc(comment)
		var name, typ, fields string
		var parameters []string
		for _, t := range found {
			word, isOptional, about := t.subject()
			switch t.name {
			case "typedef":
				name, typ = word, t.plainType()
			case "property":
				fields += docComment(about, "  ") + "  " + optionalName(word, isOptional) + ": " + t.plainType() + ";\n"
			case "template":
				word, usual, hasUsual := strings.Cut(word, "=")
				if t.typ != "" {
					word += " extends " + t.plainType()
				}
				if hasUsual {
					word += " = " + usual
				}
				parameters = append(parameters, word)
			}
		}
		if name == "" {
			continue
		}
		if parameters != nil {
			name += "<" + strings.Join(parameters, ", ") + ">"
		}
		if fields != "" {
			typ = "{\n" + fields + "}"
		}
		declarations = append(declarations, docComment(doc, "")+"export type "+name+" = "+typ+";")
	}
	return strings.Join(declarations, "\n\n")
}

func optionalName(name string, isOptional bool) string {
	if isOptional {
		return name + "?"
	}
	return name
}

// docComment gives "" for no text.
func docComment(text, indent string) string {
	switch {
	case text == "":
		return ""
	case strings.Contains(text, "\n"):
		return indent + "/**\n" + indent + " * " + strings.ReplaceAll(text, "\n", "\n"+indent+" * ") + "\n" + indent + " */\n"
	}
	return indent + "/** " + text + " */\n"
}
