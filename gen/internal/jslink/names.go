package jslink

import (
	"bytes"
	"slices"

	"github.com/tdewolff/parse/v2/js"
)

// use is a name that a block takes from outside itself.
type use struct {
	name   string
	at     *byte // in the module's source; the parser keeps no positions, but its tokens point there
	isType bool  // named in JSDoc, not in code
}

func (u use) place(m *module) place {
	offset := 0
	for offset < len(m.source) && &m.source[offset] != u.at {
		offset++
	}
	return place{m, offset}
}

// scanner walks statements to find the names that they take from outside themselves.
// The parser has resolved each variable, so a local, a key or a member is never taken for one.
type scanner struct {
	topLevel map[*js.Var]bool
	uses     []use
	seen     map[*js.Var]bool
	classes  []*js.ClassDecl // those that the walk is inside
	regExps  map[*byte]bool  // for split
}

func newScanner(tree *js.AST) *scanner {
	s := &scanner{topLevel: map[*js.Var]bool{}, seen: map[*js.Var]bool{}, regExps: map[*byte]bool{}}
	for _, v := range tree.Declared {
		s.topLevel[v] = true
	}
	return s
}

// namesIn lists the top-level names, imports and globals that a statement refers to.
func (s *scanner) namesIn(statement js.IStmt) []use {
	s.uses = nil
	clear(s.seen)
	js.Walk(s, statement)
	return s.uses
}

// Enter implements js.IVisitor.
func (s *scanner) Enter(node js.INode) js.IVisitor {
	switch node := node.(type) {
	case *js.Var:
		at := &node.Data[0]
		for node.Link != nil {
			node = node.Link
		}
		if (node.Decl == js.NoDecl || s.topLevel[node]) && !s.seen[node] && !s.isOwnClass(node) {
			s.seen[node] = true
			s.uses = append(s.uses, use{name: string(node.Data), at: at})
		}
	case *js.ClassDecl:
		s.classes = append(s.classes, node)
	case *js.ClassElementName:
		js.Walk(s, node.Computed) // js.Walk does not go into a member's computed key.
	case *js.LiteralExpr:
		if node.TokenType == js.RegExpToken {
			s.regExps[&node.Data[0]] = true
		}
	}
	return s
}

// Exit implements js.IVisitor.
func (s *scanner) Exit(node js.INode) {
	if _, ok := node.(*js.ClassDecl); ok {
		s.classes = s.classes[:len(s.classes)-1]
	}
}

// isOwnClass finds the name of a class expression inside that class, which the parser leaves unresolved.
func (s *scanner) isOwnClass(v *js.Var) bool {
	return slices.ContainsFunc(s.classes, func(c *js.ClassDecl) bool { return c.Name != nil && bytes.Equal(c.Name.Data, v.Data) })
}

// boundBy lists the names that a variable or a destructuring pattern declares.
func boundBy(binding js.IBinding) []string {
	var names []string
	switch binding := binding.(type) {
	case *js.Var:
		names = []string{binding.String()}
	case *js.BindingArray:
		for _, item := range binding.List {
			names = append(names, boundBy(item.Binding)...)
		}
		names = append(names, boundBy(binding.Rest)...)
	case *js.BindingObject:
		for _, item := range binding.List {
			names = append(names, boundBy(item.Value.Binding)...)
		}
		if binding.Rest != nil {
			names = append(names, binding.Rest.String())
		}
	}
	return names
}
