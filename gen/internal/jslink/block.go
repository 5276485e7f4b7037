package jslink

import (
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2/js"
)

// block is one top-level statement with the comment above it, or a comment alone.
type block struct {
	home     *module
	place    place // of its code, if it has any
	text     string
	code     js.INode // without the export keyword
	declares []string
	uses     []use
	kind     kind
	exported bool // by the export keyword; a typedef needs none
}

// kind says what a block does while its file loads, and so where it may stand.
type kind int

const (
	remark   kind = iota // a comment alone
	typedef              // only for tsc
	function             // hoisted, so it may stand below its users
	class                // must stand above what uses it at load, but runs nothing
	eager                // runs at load
)

func (b *block) hasCode() bool { return b.kind > typedef }

func newBlock(text string, p piece, statement js.IStmt, uses []use) *block {
	b := &block{text: text[p.start:p.end], code: statement, uses: uses}
	if export, ok := statement.(*js.ExportStmt); ok {
		b.code, b.exported = export.Decl, true
		b.text = text[p.start:p.code] + strings.TrimLeft(text[p.code+len("export"):p.end], " ")
	}
	b.text = tidy(b.text)
	var parameters []string
	for _, comment := range p.comments {
		for _, t := range tags(string(comment)) {
			for _, name := range namesInType(t.typ) {
				b.uses = append(b.uses, use{name: name, at: &comment[t.offset], isType: true})
			}
			if t.name == "template" {
				parameters = append(parameters, namesInList(t.rest)...)
			} else if statement == nil && (t.name == "typedef" || t.name == "callback") {
				b.kind, b.declares = typedef, append(b.declares, firstWord(t.rest))
			}
		}
	}
	b.uses = slices.DeleteFunc(b.uses, func(u use) bool { return u.isType && slices.Contains(parameters, u.name) })
	switch code := b.code.(type) {
	case nil:
	case *js.FuncDecl:
		b.kind, b.declares = function, []string{code.Name.String()}
	case *js.ClassDecl:
		b.kind, b.declares = class, []string{code.Name.String()}
		if code.Extends != nil || slices.ContainsFunc(code.List, runsAtLoad) {
			b.kind = eager
		}
	case *js.VarDecl:
		b.kind = eager
		for _, item := range code.List {
			b.declares = append(b.declares, boundBy(item.Binding)...)
		}
	default:
		b.kind = eager
	}
	return b
}

// tidy ends text with a line end, and with one empty line if it had any.
func tidy(text string) string {
	if strings.HasSuffix(text, "\n\n") {
		return strings.TrimRight(text, "\n") + "\n\n"
	}
	return strings.TrimRight(text, "\n") + "\n"
}

// runsAtLoad finds a static field, a static block or a computed key.
// A key such as Symbol.iterator does not count, since it needs nothing from the kit.
func runsAtLoad(member js.ClassElement) bool {
	key := member.Name.Computed
	if member.Method != nil {
		key = member.Method.Name.Computed
	}
	if dot, ok := key.(*js.DotExpr); ok && dot.X.String() == "Symbol" {
		key = nil
	}
	return key != nil || member.StaticBlock != nil || member.Static && member.Init != nil
}
