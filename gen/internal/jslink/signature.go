package jslink

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2/js"
)

// Signature is an export, or a public member of one, with the types that its JSDoc gives.
type Signature struct {
	Name string
	// parameters has its brackets, and is empty for what cannot be called.
	parameters, result string
	doc                string
	isReadOnly         bool
}

// String spells it as TypeScript does.
func (s Signature) String() string {
	if s.result == "" {
		return s.Name + s.parameters
	}
	return s.Name + s.parameters + ": " + s.result
}

// Signatures describes one export of an entry folder, and its members. It reads only the module that declares it.
func (l *Linker) Signatures(folder, name string) (Signature, []Signature, error) {
	m, err := l.load(folder + "/index.js")
	for err == nil && m.reExported[name] != nil {
		m, err = l.load(m.reExported[name].from)
	}
	if err != nil {
		return Signature{}, nil, err
	}
	if m.declared[name] == nil {
		return Signature{}, nil, fmt.Errorf("%s does not export %s", l.Outputs[folder], name)
	}
	return l.describe(m.declared[name])
}

// member is a property or a method in the making. It has no parameters if it cannot be called.
type member struct {
	name       string
	parameters *js.Params
	isReadOnly bool
}

func (l *Linker) describe(b *block) (Signature, []Signature, error) {
	name := b.declares[0]
	start := regexp.MustCompile(`(?m)^(class|function|const) `).FindStringIndex(b.text)
	if start == nil {
		return Signature{}, nil, fmt.Errorf("%s: export %s as a class, a function or a const", b.place, name)
	}
	own, body, indent := member{name: name}, b.text, "  "
	var members []member
	switch code := b.code.(type) {
	case *js.ClassDecl:
		members = publicInClass(code)
	case *js.FuncDecl:
		own.parameters, members = &code.Params, publicInObject(returnedObject(code.Body.List))
		body, indent = body[max(0, strings.LastIndex(body, "\n  return {")):], "    "
	}
	head, err := sign(own, b.text[:start[0]])
	if constant, ok := b.code.(*js.VarDecl); ok && head.result == "" {
		if literal, ok := constant.List[0].Default.(*js.LiteralExpr); ok {
			head.result = literal.String()
		}
	}
	if members == nil && head.result == "" {
		err = cmp.Or(err, errors.New(name+" needs a @type or a @returns"))
	}
	var signatures []Signature
	for _, m := range members {
		at := memberStart(body, indent, m.name)
		s, memberErr := sign(m, body[:at])
		if s.result == "" && l.UsualResult != nil {
			s.result = l.UsualResult(name, m.name)
		}
		if s.result == "" && m.name != "constructor" {
			memberErr = cmp.Or(memberErr, errors.New(name+"."+m.name+" needs a @type or a @returns"))
		}
		signatures, err = append(signatures, s), errors.Join(err, memberErr)
	}
	if err != nil {
		err = fmt.Errorf("%s: %w", b.place, err)
	}
	return head, signatures, err
}

// memberStart finds a member's line, since the parser keeps no positions. The formatter has fixed its indent.
func memberStart(body, indent, name string) int {
	for _, lead := range []string{"get ", ""} {
		for _, next := range []string{"(", ":", ",", " =", ";"} {
			if at := strings.Index(body, "\n"+indent+lead+name+next); at >= 0 {
				return at
			}
		}
	}
	return 0
}

func publicInClass(class *js.ClassDecl) []member {
	var members []member
	for _, element := range class.List {
		switch {
		case element.Method == nil:
			members = addMember(members, member{name: string(element.Name.Literal.Data)})
		case !element.Method.Static:
			members = addMethod(members, element.Method)
		}
	}
	return members
}

func publicInObject(object *js.ObjectExpr) []member {
	if object == nil {
		return nil
	}
	var members []member
	for _, property := range object.List {
		if method, ok := property.Value.(*js.MethodDecl); ok && property.Name == nil {
			members = addMethod(members, method)
		} else if property.Name != nil {
			m := member{name: string(property.Name.Literal.Data)}
			if arrow, ok := property.Value.(*js.ArrowFunc); ok {
				m.parameters = &arrow.Params
			}
			members = addMember(members, m)
		}
	}
	return members
}

func addMethod(members []member, method *js.MethodDecl) []member {
	m := member{name: string(method.Name.Literal.Data), isReadOnly: method.Get}
	if !method.Get && !method.Set {
		m.parameters = &method.Params
	}
	return addMember(members, m)
}

// addMember leaves out a private or computed name, and makes one member of a getter and its setter.
func addMember(members []member, m member) []member {
	if at := slices.IndexFunc(members, func(other member) bool { return other.name == m.name }); at >= 0 {
		members[at].isReadOnly = false
	} else if m.name != "" && m.name[0] != '#' {
		members = append(members, m)
	}
	return members
}

// sign reads the JSDoc comment that before ends with, if there is one.
func sign(m member, before string) (Signature, error) {
	comment := ""
	if before = strings.TrimSpace(before); strings.HasSuffix(before, "*/") {
		comment = before[strings.LastIndex(before, "/**")+len("/**"):]
	}
	doc, found := readDoc(comment)
	s := Signature{Name: m.name, isReadOnly: m.isReadOnly}
	types, optional, isInternal := map[string]string{}, map[string]bool{}, false
	for _, t := range found {
		switch name, isOptional, about := t.subject(); t.name {
		case "param":
			types[name], optional[name] = t.plainType(), isOptional
			if about != "" {
				doc += "\n@param " + name + " " + about
			}
		case "returns", "type":
			if s.result = t.plainType(); t.rest != "" {
				doc += "\n@returns " + t.rest
			}
		case "internal":
			isInternal = true
		}
	}
	if s.doc = strings.TrimSpace(doc); isInternal {
		s.result = "any"
	}
	if m.parameters == nil {
		return s, nil
	}
	var parameters []string
	for _, parameter := range m.parameters.List {
		name := parameter.Binding.String()
		if types[name] == "" {
			return s, fmt.Errorf("%s needs a @param for %s", m.name, name)
		}
		parameters = append(parameters, optionalName(name, optional[name] || parameter.Default != nil)+": "+types[name])
	}
	s.parameters = "(" + strings.Join(parameters, ", ") + ")"
	return s, nil
}

// readDoc takes a comment without its opening. It returns the text before the tags, and the tags, each with only its
// own text as its rest.
func readDoc(comment string) (string, []tag) {
	comment = " " + strings.TrimSuffix(comment, "*/")
	found, end := tags(comment), len(comment)
	for i := len(found) - 1; i >= 0; i-- {
		t := &found[i]
		t.rest = oneLine(comment[min(len(comment)-len(t.rest), end):end])
		end = t.offset - len("@")
	}
	return strings.TrimSpace(margins.ReplaceAllString(comment[:end], "\n")), found
}

var margins = regexp.MustCompile(`\n[ \t]*\*?[ \t]*`)

func oneLine(text string) string { return strings.TrimSpace(margins.ReplaceAllString(text, " ")) }

func (t tag) plainType() string {
	return oneLine(strings.TrimSuffix(strings.TrimPrefix(t.typ, "{"), "}"))
}

// subject splits "[name] Some words" of a tag from readDoc.
func (t tag) subject() (name string, isOptional bool, about string) {
	name, about, _ = strings.Cut(t.rest, " ")
	return strings.Trim(name, "[]"), strings.HasPrefix(name, "["), about
}
