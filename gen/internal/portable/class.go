package portable

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

type classes struct {
	classOf map[*types.TypeName]*class
	// pending are the generated methods that are needed but not yet written.
	pending []neededMethod
}

// class is a struct type. Its text is put together last, when all its methods are known.
type class struct {
	object *types.TypeName
	fields *types.Struct
	// line is the class's index among the lines of the module.
	line      int
	head      string
	body      []string
	methods   []string
	generated map[string]string
}

type neededMethod struct {
	class *class
	name  string
}

// The methods that give a class the value semantics of a struct. A class gets only those that are used.
const (
	methodSet    = "set"
	methodZero   = "setZero"
	methodCopy   = "copy"
	methodClone  = "clone"
	methodEquals = "equals"
)

// maxPositional is the most fields that a constructor takes as arguments.
const maxPositional = 6

// maxCopiedSingly is the most fields that copy has a statement for. Beyond that, it is short but leaves garbage.
const maxCopiedSingly = 32

func (t *translator) class(typ types.Type) *class {
	if named(typ) == nil {
		// A struct without a name is refused where its type is written.
		return &class{object: types.NewTypeName(0, t.pkg, "", typ), fields: typ.Underlying().(*types.Struct), generated: map[string]string{}}
	}
	object := named(typ).Obj()
	if t.classOf[object] == nil {
		t.classOf[object] = &class{object: object, fields: typ.Underlying().(*types.Struct), generated: map[string]string{}}
	}
	return t.classOf[object]
}

func (c *class) isPositional() bool { return c.fields.NumFields() <= maxPositional }

// members lists the fields and the declared methods.
func (c *class) members() []types.Object {
	var all []types.Object
	for field := range c.fields.Fields() {
		all = append(all, field)
	}
	if n := named(c.object.Type()); n != nil {
		for method := range n.Methods() {
			all = append(all, method)
		}
	}
	return all
}

// need asks for a generated method, and returns its name, which gives way to the type's own members.
func (t *translator) need(typ types.Type, method string) string {
	c := t.class(typ)
	if _, ok := c.generated[method]; !ok && named(typ) != nil {
		c.generated[method] = ""
		t.pending = append(t.pending, neededMethod{c, method})
	}
	for slices.ContainsFunc(c.members(), func(member types.Object) bool { return memberName(member) == method }) {
		method += "Fields"
	}
	return method
}

func (t *translator) checkMember(seen map[string]bool, member types.Object) {
	name := memberName(member)
	if seen[name] {
		t.refuseAt(member.Pos(), "two members are both %s in JavaScript; rename %s", name, member.Name())
	}
	seen[name] = true
}

// parameterName is the name under which a field is an argument of the constructor or of set.
func parameterName(field *types.Var) string {
	name := memberName(field)
	if reserved[name] || helpers[name] != "" {
		name += "_"
	}
	return name
}

func (t *translator) classDeclaration(object *types.TypeName, syntax *ast.StructType, text []string) {
	c := t.class(object.Type())
	seen := map[string]bool{}
	for _, member := range c.members() {
		t.checkMember(seen, member)
	}
	c.head = jsDoc(text) + "export class " + t.name(object) + " "
	isError := slices.ContainsFunc(c.members(), isErrorMethod)
	if isError {
		c.head += "extends Error "
	}
	var params, tags []string
	c.body = t.capture(func() {
		if isError && c.isPositional() {
			t.write("super();")
		}
		for _, field := range syntax.Fields.List {
			if len(field.Names) == 0 {
				t.refuse(field, "embedding is not portable; give the field a name")
			}
			t.advanceToDoc(field.Doc, field)
			for i, id := range field.Names {
				v := t.info.Defs[id].(*types.Var)
				t.checkType(field.Type.Pos(), v.Type())
				var doc, typeTag []string
				if i == 0 {
					doc = docText(v, memberName(v), field.Doc)
				}
				if !showsType(v.Type()) {
					typeTag = []string{"@type {" + t.jsType(v.Type()) + "}"}
				}
				if !c.isPositional() {
					t.write(jsDoc(doc, typeTag...) + memberName(v) + " = " + t.zero(v.Type()).text + ";")
					continue
				}
				// A field that is first declared as undefined would box every float that is stored in it.
				t.write(jsDoc(doc) + "this." + memberName(v) + " = " + parameterName(v) + ";")
				params = append(params, parameterName(v)+" = "+t.zero(v.Type()).text)
				if typeTag != nil {
					tags = append(tags, "@param {"+t.jsType(v.Type())+"} ["+parameterName(v)+"]")
				}
			}
			t.finish(field.End())
		}
		t.writeComments(syntax.End())
	})
	if len(params) > 0 {
		if len(tags) > 0 {
			tags = t.fieldTags(c)
		}
		c.body = []string{jsDoc(nil, tags...) + list("constructor(", params, ") ", false) + braces(c.body)}
	} else if c.isPositional() {
		c.body = nil
	}
	c.line = len(t.lines)
	t.write("}")
}

func (t *translator) fieldTags(c *class) []string {
	var tags []string
	for field := range c.fields.Fields() {
		tags = append(tags, "@param {"+t.jsType(field.Type())+"} "+parameterName(field))
	}
	return tags
}

// showsType is true if TypeScript can tell a type from its zero value.
func showsType(typ types.Type) bool {
	return is[*types.Basic](typ) && named(typ) == nil || is[*types.Struct](typ)
}

func (t *translator) finishClasses() {
	for len(t.pending) > 0 {
		next := t.pending[0]
		t.pending = t.pending[1:]
		next.class.generated[next.name] = t.generate(next.class, next.name)
	}
	for _, c := range t.classOf {
		if c.head == "" {
			continue
		}
		var parts []string
		if len(c.body) > 0 {
			parts = append(parts, strings.Join(c.body, "\n"))
		}
		parts = append(parts, c.methods...)
		for _, method := range []string{methodSet, methodZero, methodCopy, methodClone, methodEquals} {
			if text := c.generated[method]; text != "" {
				parts = append(parts, text)
			}
		}
		body := "{}"
		if len(parts) > 0 {
			body = braces([]string{strings.Join(parts, "\n\n")})
		}
		// The line may have got a comment after its brace.
		t.lines[c.line] = c.head + body + strings.TrimPrefix(t.lines[c.line], "}")
	}
}

func (t *translator) generate(c *class, method string) string {
	typ, this := c.object.Type(), atom("this")
	name, className := t.need(typ, method), t.name(c.object)
	each := func(f func(field *types.Var, own js) string) []string {
		var parts []string
		for field := range c.fields.Fields() {
			parts = append(parts, f(field, this.member(memberName(field))))
		}
		return parts
	}
	switch method {
	case methodSet:
		params := each(func(field *types.Var, _ js) string { return parameterName(field) })
		body := each(func(field *types.Var, own js) string { return own.text + " = " + parameterName(field) + ";" })
		return jsDoc(nil, t.fieldTags(c)...) + callOf(name, params...).text + " " + braces(body)
	case methodZero:
		return name + "() " + braces(each(func(field *types.Var, own js) string { return t.zeroInto(own, field.Type()) + ";" }))
	case methodCopy:
		if c.fields.NumFields() > maxCopiedSingly {
			return jsDoc(nil, "@param {"+className+"} from") + name + "(from) " + braces(t.copyAtOnce(c))
		}
		body := each(func(field *types.Var, own js) string {
			return t.copyInto(own, atom("from").member(memberName(field)), field.Type()) + ";"
		})
		return jsDoc(nil, "@param {"+className+"} from") + name + "(from) " + braces(append(body, "return this;"))
	case methodClone:
		var value string
		if c.isPositional() {
			value = list("new "+className+"(", each(func(field *types.Var, own js) string {
				if isAggregate(field.Type()) {
					return t.clone(own, field.Type()).text
				}
				return own.text
			}), ")", false)
		} else {
			value = t.zero(typ).call(t.need(typ, methodCopy), "this").text
		}
		return jsDoc(nil, "@returns {"+className+"}") + name + "() " + braces([]string{"return " + value + ";"})
	}
	tests := each(func(field *types.Var, own js) string {
		return t.equal(&ast.Ident{NamePos: field.Pos()}, own, atom("other").member(memberName(field)), field.Type()).text
	})
	value := strings.Join(tests, " && ")
	if len(tests) == 0 {
		value = "true"
	} else if len(value) > lineWidth-14 {
		value = "(\n" + indent(strings.Join(tests, " &&\n")) + "\n)"
	}
	return jsDoc(nil, "@param {"+className+"} other", "@returns {boolean}") + name + "(other) " + braces([]string{"return " + value + ";"})
}

// copyAtOnce is the body of copy for a large struct. A nested struct or array keeps its object.
func (t *translator) copyAtOnce(c *class) []string {
	var body, kept []string
	for field := range c.fields.Fields() {
		if name := memberName(field); isAggregate(field.Type()) {
			body = append(body, t.copyInto(atom("this").member(name), atom("from").member(name), field.Type())+";")
			kept = append(kept, name+": this."+name)
		}
	}
	return append(body, list("return Object.assign(this, from, {", kept, "});", false))
}
