package jslink

import (
	"path"
	"strings"

	"github.com/tdewolff/parse/v2/js"
)

// binding is one name of an import, a type-only import or a re-export.
type binding struct {
	place    place
	name     string // what the importer calls it
	source   string // what the other module calls it; "*" is the whole module and "" its default export
	from     string
	local    bool // from one of the kit's own modules, not from a package
	typeOnly bool
	reExport bool
}

// isLink reports whether a statement is an import, or an export that is not a named declaration.
func isLink(statement js.IStmt) bool {
	if export, ok := statement.(*js.ExportStmt); ok {
		return export.Decl == nil || export.Default
	}
	_, ok := statement.(*js.ImportStmt)
	return ok
}

// newBindings gives nil for a form that the linker cannot merge.
func newBindings(at place, statement js.IStmt, typeOnly bool) []*binding {
	common := binding{place: at, typeOnly: typeOnly, local: true}
	var aliases []js.Alias
	var quoted, defaultName []byte
	switch statement := statement.(type) {
	case *js.ImportStmt:
		aliases, quoted, defaultName = statement.List, statement.Module, statement.Default
	case *js.ExportStmt:
		aliases, quoted, common.reExport = statement.List, statement.Module, true
	}
	if quoted == nil {
		return nil
	}
	switch common.from = string(quoted[1 : len(quoted)-1]); {
	case strings.HasPrefix(common.from, "."):
		common.from = path.Join(path.Dir(at.module.name), common.from)
	case strings.HasPrefix(common.from, "/"):
		common.from = common.from[1:]
	default:
		common.local = isVirtual(common.from)
	}

	var bindings []*binding
	add := func(source, name []byte) {
		b := common
		b.source, b.name = string(source), string(name)
		bindings = append(bindings, &b)
	}
	if defaultName != nil {
		add(nil, defaultName)
	}
	for _, alias := range aliases {
		switch {
		case alias.Binding == nil: // after a trailing comma
		case string(alias.Binding) == "*":
			return nil
		case alias.Name == nil:
			add(alias.Binding, alias.Binding)
		default:
			add(alias.Name, alias.Binding)
		}
	}
	return bindings
}

// isNamed reports whether an import statement has the binding between its braces.
func (b *binding) isNamed() bool { return b.source != "" && b.source != "*" }

// clause is the binding as an import statement writes it.
func (b *binding) clause() string {
	if b.source == "" || b.source == b.name {
		return b.name
	}
	return b.source + " as " + b.name
}
