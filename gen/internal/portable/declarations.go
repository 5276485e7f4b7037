package portable

import (
	"cmp"
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

// declarations describes a translated module to TypeScript. A class gets its fields and the methods that Go declares.
func (t *translator) declarations() string {
	var parts []string
	add := func(id *ast.Ident, doc *ast.CommentGroup) {
		if object := t.info.Defs[id]; object != nil && id.Name != "_" {
			parts = append(parts, jsDoc(docText(object, t.name(object), doc))+t.declared(object))
		}
	}
	for _, file := range t.files {
		for _, decl := range file.Decls {
			general, isGeneral := decl.(*ast.GenDecl)
			if !isGeneral {
				if fn := decl.(*ast.FuncDecl); t.functionOf[fn] != nil && !t.isClassMethod(t.functionOf[fn].object) {
					add(fn.Name, fn.Doc)
				}
				continue
			}
			for _, spec := range general.Specs {
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					add(spec.Name, cmp.Or(spec.Doc, general.Doc))
				case *ast.ValueSpec:
					for _, id := range spec.Names {
						add(id, cmp.Or(spec.Doc, general.Doc))
					}
				}
			}
		}
	}
	return strings.Join(parts, "\n\n") + "\n"
}

func (t *translator) declared(object types.Object) string {
	name, typ := t.name(object), object.Type()
	typeName, isType := object.(*types.TypeName)
	if !isType {
		if sig, ok := typ.(*types.Signature); ok && sig.Recv() != nil {
			params := slices.Insert(slices.Collect(sig.Params().Variables()), 0, sig.Recv())
			typ = types.NewSignatureType(nil, nil, nil, types.NewTuple(params...), sig.Results(), sig.Variadic())
		}
		return "export declare const " + name + ": " + t.jsType(types.Default(typ)) + ";"
	}
	if c := t.classOf[typeName]; c != nil {
		return t.declaredClass(name, c)
	}
	if methods, ok := typ.Underlying().(*types.Interface); ok && !typeName.IsAlias() && methods.NumMethods() > 0 {
		var lines []string
		for method := range methods.Methods() {
			lines = append(lines, t.declaredMember(method))
		}
		return "export type " + name + " = " + braces(lines) + ";"
	}
	if !typeName.IsAlias() {
		typ = typ.Underlying()
	}
	return "export type " + name + " = " + t.jsType(typ) + ";"
}

func (t *translator) declaredMember(member types.Object) string {
	if isErrorMethod(member) {
		return "message: string;"
	}
	return memberName(member) + ": " + t.jsType(member.Type()) + ";"
}

func (t *translator) declaredClass(name string, c *class) string {
	var params, lines []string
	for _, member := range c.members() {
		if field, ok := member.(*types.Var); ok {
			params = append(params, parameterName(field)+"?: "+t.jsType(field.Type()))
		} else if !t.isClassMethod(member.(*types.Func)) {
			continue
		}
		lines = append(lines, t.declaredMember(member))
	}
	if c.isPositional() {
		lines = slices.Insert(lines, 0, list("constructor(", params, ");", false))
	}
	if slices.ContainsFunc(c.members(), isErrorMethod) {
		name += " extends Error"
	}
	return "export declare class " + name + " " + braces(lines)
}
