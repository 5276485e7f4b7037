package jslink

import (
	"errors"
	"fmt"
	"path"
	"slices"

	"github.com/evanw/esbuild/pkg/api"
)

// problems collects errors, each with its place in a source.
type problems []error

func (p *problems) add(at place, format string, args ...any) {
	*p = append(*p, fmt.Errorf("%s: %s", at, fmt.Sprintf(format, args...)))
}

// checkImports makes sure that each import of a kit's module names something that the module exports.
func (o *output) checkImports() error {
	var errs problems
	const onlyReExports = "the index.js of an entry only re-exports from the kit's own modules"
	for _, b := range o.index.blocks {
		if b.hasCode() {
			errs.add(b.place, onlyReExports)
		}
	}
	for _, m := range append([]*module{o.index}, o.modules...) {
		for _, b := range m.bindings {
			switch {
			case m.declared[b.name] != nil:
				errs.add(b.place, "%s is also declared at %s; rename one", b.name, m.declared[b.name].place)
			case m == o.index && !b.reExport:
				errs.add(b.place, onlyReExports)
			case b.reExport && !b.local:
				errs.add(b.place, "%s cannot be re-exported; import it from %s where it is used", b.name, b.from)
			case !b.local || o.isPublicType(b) && b.isNamed():
			case b.source != b.name:
				errs.add(b.place, `import from %s by name, without "as"`, sourceName(b.from))
			case o.holds(b):
				if found := o.exportOf(o.parsed[b.from], b.name); found == nil || !found.hasCode() && !b.typeOnly {
					errs.add(b.place, "%s does not export %q", sourceName(b.from), b.name)
				}
			}
		}
	}
	return errors.Join(errs...)
}

// checkOtherEntries makes sure that each type which stays an import is in the file that it is imported from.
func (o *output) checkOtherEntries() error {
	var errs problems
	for _, m := range o.modules {
		for _, b := range m.bindings {
			if !b.local || o.holds(b) {
				continue
			}
			other, err := o.plan(o.entryOf(b.from))
			if err != nil {
				return err
			}
			if !other.offersType(b.source) {
				errs.add(b.place, "%s does not export %q", o.Outputs[other.folder], b.source)
			}
		}
	}
	return errors.Join(errs...)
}

// offersType reports whether another file can import a type from this one. To tsc, every typedef is exported.
func (o *output) offersType(name string) bool {
	return o.index.reExported[name] != nil || slices.ContainsFunc(o.modules, func(m *module) bool {
		b := m.declared[name]
		return o.kept[b] && b.kind == typedef
	})
}

// checkUses refuses a name that its own module neither declares nor imports, which the joined file might hide.
func (o *output) checkUses() error {
	var errs problems
	for _, m := range o.modules {
		reported := map[string]bool{}
		for _, b := range m.blocks {
			for _, u := range b.uses {
				if problem := o.judge(m, u); problem != "" && !reported[u.name] {
					reported[u.name] = true
					errs.add(u.place(m), "%s %s", u.name, problem)
				}
			}
		}
	}
	return errors.Join(errs...)
}

// judge says what is wrong with a use, or gives "".
func (o *output) judge(m *module, u use) string {
	if declared := m.declared[u.name]; declared != nil && (u.isType || declared.hasCode()) {
		return ""
	}
	if imported := m.imported[u.name]; imported != nil {
		if imported.typeOnly && !u.isType {
			return "is imported only as a type, but the code uses its value"
		}
		return ""
	}
	isGlobal := slices.Contains(globals, u.name)
	for _, other := range o.modules {
		if b := other.declared[u.name]; b != nil && (o.kept[b] || !isGlobal) {
			return fmt.Sprintf("is not imported here; %s declares it", b.place)
		}
		if b := other.imported[u.name]; b != nil && slices.Contains(o.outside, b) {
			return fmt.Sprintf("is not imported here; %s imports it", b.place)
		}
	}
	// Only tsc knows all the global types, and it checks the joined file.
	if isGlobal || u.isType {
		return ""
	}
	return "is not imported or declared"
}

// checkClashes makes sure that each name has one meaning in the joined file.
func (o *output) checkClashes() error {
	var errs problems
	file := o.Outputs[o.folder]
	declared := map[string]*block{}
	for _, m := range o.modules {
		for _, b := range m.blocks {
			for _, name := range b.declares {
				if !o.kept[b] {
					continue
				}
				if other := declared[name]; other != nil {
					errs.add(b.place, "%s is also declared at %s, and %s needs both; rename one", name, other.place, file)
				}
				declared[name] = b
			}
		}
	}
	imported := map[string]*binding{}
	for _, b := range o.outsideImports() {
		if other := declared[b.name]; other != nil {
			errs.add(b.place, `%s is also declared at %s, and %s needs both; rename that one, or import with "as"`, b.name, other.place, file)
		}
		if other := imported[b.name]; other != nil {
			errs.add(b.place, `%s is another import at %s, and %s needs both; import one with "as"`, b.name, other.place, file)
		}
		imported[b.name] = b
	}
	return errors.Join(errs...)
}

// checkSyntax has a second parser read the joined file, in case the linker has made a mistake.
func checkSyntax(name, text string) error {
	var errs []error
	for _, message := range api.Transform(text, api.TransformOptions{Sourcefile: path.Base(name), Format: api.FormatESModule}).Errors {
		line, column := 1, 0
		if at := message.Location; at != nil {
			line, column = at.Line, at.Column
		}
		errs = append(errs, fmt.Errorf("%s:%d:%d: %s", name, line, column+1, message.Text))
	}
	return errors.Join(errs...)
}
