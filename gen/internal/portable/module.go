package portable

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"
)

// module writes the declarations of all files in their order. A class gathers its methods from every file.
func (t *translator) module(opts Options) string {
	t.usedHelpers, t.classOf = map[string]bool{}, map[*types.TypeName]*class{}
	for _, file := range t.files {
		t.blankLine()
		t.startAt(file.FileStart)
		t.writeComments(file.Package)
		t.blankLine()
		for _, decl := range file.Decls {
			t.declaration(decl)
		}
		t.writeComments(file.FileEnd)
	}
	t.finishClasses()
	for _, name := range helperOrder {
		if t.usedHelpers[name] {
			t.blankLine()
			t.write(helpers[name])
		}
	}
	text := strings.TrimSpace(strings.Join(t.lines, "\n")) + "\n"
	if len(t.usedNatives) == 0 {
		return text
	}
	names := slices.Sorted(maps.Keys(t.usedNatives))
	if opts.NativeModule == "" {
		t.refuseAt(t.topLevel[names[0]].Pos(), "%s is native, but no module is given; set Options.NativeModule", names[0])
	}
	return list("import {", names, "} from "+quote(opts.NativeModule)+";", false) + "\n\n" + text
}

// skipTo drops the comments before pos, which have been written in another form.
func (t *translator) skipTo(pos token.Pos) {
	for len(t.comments) > 0 && t.comments[0].Pos() < pos {
		t.comments = t.comments[1:]
	}
	t.lastLine = t.lineOf(pos)
}

// advanceToDoc writes what stands before a declaration and its doc comment.
func (t *translator) advanceToDoc(doc *ast.CommentGroup, n ast.Node) {
	if doc != nil {
		t.advance(doc.Pos())
	} else {
		t.advance(n.Pos())
	}
	t.skipTo(n.Pos())
}

func (t *translator) declaration(decl ast.Decl) {
	if fn, ok := decl.(*ast.FuncDecl); ok {
		t.advanceToDoc(fn.Doc, fn)
		t.functionDeclaration(fn)
		t.skipTo(fn.End())
		return
	}
	general := decl.(*ast.GenDecl)
	switch general.Tok {
	case token.IMPORT:
		t.skipTo(general.End())
	case token.VAR:
		t.refuse(general, "a package-level variable is not portable; use a constant, a function or a field")
	default:
		t.eachSpec(general, func(spec ast.Spec, doc *ast.CommentGroup) {
			if typeSpec, ok := spec.(*ast.TypeSpec); ok {
				t.typeDeclaration(typeSpec, doc)
			} else {
				t.constants(spec.(*ast.ValueSpec), doc, "export ")
			}
		})
	}
}

// eachSpec visits the parts of a const or type declaration with their doc comments.
func (t *translator) eachSpec(decl *ast.GenDecl, visit func(ast.Spec, *ast.CommentGroup)) {
	if decl.Lparen.IsValid() {
		t.advance(decl.Pos())
	}
	for _, spec := range decl.Specs {
		doc := decl.Doc
		if decl.Lparen.IsValid() {
			if typeSpec, ok := spec.(*ast.TypeSpec); ok {
				doc = typeSpec.Doc
			} else {
				doc = spec.(*ast.ValueSpec).Doc
			}
		}
		if len(t.comments) == 0 || doc != nil && doc.Pos() < t.comments[0].Pos() {
			doc = nil // It is already written, as the comment of a statement.
		}
		t.advanceToDoc(doc, spec)
		visit(spec, doc)
		t.finish(spec.End())
	}
	t.lastLine = t.lineOf(decl.End())
}

func (t *translator) constants(spec *ast.ValueSpec, doc *ast.CommentGroup, export string) {
	for i, id := range spec.Names {
		object := t.info.Defs[id].(*types.Const)
		if id.Name == "_" {
			continue
		}
		if export == "" {
			t.declare(object)
		}
		t.checkType(id.Pos(), object.Type())
		var written ast.Expr = id
		if i < len(spec.Values) {
			written = spec.Values[i]
		}
		value := t.literal(written, object.Val(), object.Type())
		t.write(jsDoc(docText(object, t.name(object), doc)) + export + "const " + t.name(object) + " = " + value.text + ";")
		doc = nil
	}
}

func (t *translator) typeDeclaration(spec *ast.TypeSpec, doc *ast.CommentGroup) {
	object := t.info.Defs[spec.Name].(*types.TypeName)
	if spec.TypeParams != nil {
		t.refuse(spec.TypeParams, "generics are not portable; write the code for one type")
		return
	}
	if object.Name() == "_" {
		return
	}
	name := t.name(object)
	text := docText(object, name, doc)
	switch syntax := spec.Type.(type) {
	case *ast.StructType:
		if !object.IsAlias() {
			t.classDeclaration(object, syntax, text)
			return
		}
	case *ast.InterfaceType:
		if !object.IsAlias() && len(syntax.Methods.List) > 0 {
			t.interfaceDeclaration(name, syntax, text)
			return
		}
	}
	typ := t.typeOf(spec.Type)
	if is[*types.Struct](typ) && named(typ) != nil && !object.IsAlias() {
		t.refuse(spec, "a type defined from another struct is not portable; give it a field of that type")
	}
	t.checkType(spec.Type.Pos(), typ)
	t.write(strings.TrimSuffix(jsDoc(text, "@typedef {"+t.jsType(typ)+"} "+name), "\n"))
}

func (t *translator) interfaceDeclaration(name string, syntax *ast.InterfaceType, text []string) {
	tags := []string{"@typedef {object} " + name}
	seen := map[string]bool{}
	for _, field := range syntax.Methods.List {
		if len(field.Names) == 0 {
			t.refuse(field, "embedding is not portable; list the methods")
			continue
		}
		method := t.info.Defs[field.Names[0]]
		t.checkType(field.Pos(), method.Type())
		t.checkMember(seen, method)
		typ := t.jsType(method.Type())
		if isErrorMethod(method) {
			typ = "string"
		}
		tags = append(tags, "@property {"+typ+"} "+memberName(method))
		for _, line := range docText(method, memberName(method), field.Doc, field.Comment) {
			tags = append(tags, "  "+docMarks.Replace(line))
		}
	}
	for i, line := range text {
		text[i] = docMarks.Replace(line)
	}
	t.write(strings.TrimSuffix(tallDoc(append(text, tags...)), "\n"))
	t.skipTo(syntax.End())
}
