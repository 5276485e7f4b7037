package jslink

import (
	"slices"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

// members lists the public names of a class, or of the object literal that a function ends by returning.
func (b *block) members() []string {
	var names []string
	switch code := b.code.(type) {
	case *js.ClassDecl:
		names = classMembers(code)
	case *js.FuncDecl:
		for _, m := range publicInObject(returnedObject(code.Body.List)) {
			names = append(names, m.name)
		}
	}
	var public []string
	for _, name := range names {
		if name != "" && name != "constructor" && !slices.Contains(public, name) {
			public = append(public, name)
		}
	}
	return public
}

// classMembers gives "" for a member with a private or computed name.
func classMembers(class *js.ClassDecl) []string {
	var names []string
	for _, member := range class.List {
		if member.Method == nil {
			names = append(names, string(member.Name.Literal.Data))
			continue
		}
		names = append(names, string(member.Method.Name.Literal.Data))
		for _, statement := range member.Method.Body.List {
			names = append(names, assignedMember(statement))
		}
	}
	return names
}

// assignedMember gives a for "this.a = b", and "" for any other statement.
func assignedMember(statement js.IStmt) string {
	expression, ok := statement.(*js.ExprStmt)
	if !ok {
		return ""
	}
	assignment, ok := expression.Value.(*js.BinaryExpr)
	if !ok || assignment.Op != js.EqToken {
		return ""
	}
	dot, ok := assignment.X.(*js.DotExpr)
	if !ok || dot.X.String() != "this" || dot.Y.String()[0] == '#' {
		return ""
	}
	return dot.Y.String()
}

// returnedObject gives nil unless a function ends by returning an object literal.
func returnedObject(body []js.IStmt) *js.ObjectExpr {
	var value js.IExpr
	for _, statement := range body {
		if last, ok := statement.(*js.ReturnStmt); ok {
			value = last.Value
		}
	}
	if cast, ok := value.(*js.GroupExpr); ok {
		value = cast.X
	}
	object, _ := value.(*js.ObjectExpr)
	return object
}

// AddMembersUsed adds b to names for each "a.b" in a module. A syntax error is left for Link to report.
func AddMembersUsed(names map[string]bool, source []byte) {
	if tree, err := js.Parse(parse.NewInputBytes(source), js.Options{}); err == nil {
		js.Walk(memberCollector(names), tree)
	}
}

type memberCollector map[string]bool

func (c memberCollector) Enter(n js.INode) js.IVisitor {
	if dot, ok := n.(*js.DotExpr); ok {
		c[dot.Y.String()] = true
	}
	return c
}

func (memberCollector) Exit(js.INode) {}
