package jslink

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

// module is a source file taken apart: what it imports, and its top-level blocks.
type module struct {
	name     string // a path below templates/js, or a "#..." specifier
	source   []byte
	bindings []*binding
	blocks   []*block
	// These three index the lists above by name.
	declared   map[string]*block
	imported   map[string]*binding
	reExported map[string]*binding
}

// place is a byte of a module's source. It prints as file:line.
type place struct {
	module *module
	offset int
}

func (p place) String() string {
	return fmt.Sprintf("%s:%d", sourceName(p.module.name), 1+bytes.Count(p.module.source[:p.offset], []byte("\n")))
}

func parseModule(name, text string) (*module, error) {
	input := parse.NewInputString(text)
	tree, err := js.Parse(input, js.Options{})
	var syntax *parse.Error
	if errors.As(err, &syntax) {
		return nil, fmt.Errorf("%s:%d:%d: %s", sourceName(name), syntax.Line, syntax.Column, syntax.Message)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", sourceName(name), err)
	}

	// The parser lists a "/*!" comment as a statement.
	statements := slices.DeleteFunc(tree.List, func(s js.IStmt) bool { _, ok := s.(*js.Comment); return ok })
	scan := newScanner(tree)
	uses := make([][]use, len(statements))
	for i, statement := range statements {
		uses[i] = scan.namesIn(statement)
	}
	pieces := split(input, scan.regExps)
	if countCode(pieces) != len(statements) {
		return nil, fmt.Errorf("%s: start each top-level statement on a new line, in the first column, and end it with ; or }", sourceName(name))
	}

	m := &module{name: name, source: input.Bytes(), declared: map[string]*block{}, imported: map[string]*binding{}, reExported: map[string]*binding{}}
	for _, p := range pieces {
		var statement js.IStmt
		var used []use
		if p.code >= 0 {
			statement, used = statements[0], uses[0]
			statements, uses = statements[1:], uses[1:]
		}
		if err := m.add(text, p, statement, used); err != nil {
			return nil, err
		}
	}
	return m, nil
}

// add files one piece as an import or as a block. The statement is nil for a comment alone.
func (m *module) add(text string, p piece, statement js.IStmt, uses []use) error {
	at := place{m, max(p.start, p.code)}
	source, typeOnly := text[at.offset:p.end], false
	if statement == nil {
		statement, typeOnly = typeImport(p.comments)
	}
	if !typeOnly && !isLink(statement) {
		b := newBlock(text, p, statement, uses)
		m.addBlock(at, b)
		return m.declare(b)
	}
	bindings := newBindings(at, statement, typeOnly)
	if bindings == nil {
		first, _, _ := strings.Cut(source, "\n")
		return fmt.Errorf("%s: cannot link %q; import by name in one statement, and export each declaration where it stands", at, first)
	}
	for _, b := range bindings {
		m.bindings = append(m.bindings, b)
		if b.reExport {
			m.reExported[b.name] = b
		} else if !b.typeOnly || m.imported[b.name] == nil {
			m.imported[b.name] = b
		}
	}
	// The imports move to the head of the output. A comment above them stays, and so does the empty line below them.
	if p.code > p.start {
		m.addBlock(at, &block{text: tidy(text[p.start:p.code])})
	}
	if len(m.blocks) > 0 && strings.HasSuffix(source, "\n\n") {
		last := m.blocks[len(m.blocks)-1]
		last.text = tidy(last.text + "\n")
	}
	return nil
}

func (m *module) addBlock(at place, b *block) {
	b.home, b.place = m, at
	m.blocks = append(m.blocks, b)
}

func (m *module) declare(b *block) error {
	for _, name := range b.declares {
		if other := m.declared[name]; other != nil {
			return fmt.Errorf("%s: %s is also declared at %s; rename one", b.place, name, other.place)
		}
		m.declared[name] = b
	}
	return nil
}

func (m *module) isSpec() bool { return strings.HasPrefix(m.name, "#spec/") }

func isVirtual(name string) bool { return strings.HasPrefix(name, "#") }

func sourceName(name string) string {
	if isVirtual(name) {
		return name
	}
	return "templates/js/" + name
}
