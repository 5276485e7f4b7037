// Package jslink joins JS modules into files that import only packages.
//
// People copy and read the output, and a bundler drops comments and rewrites numbers.
// So the modules' own text is kept, in an order for reading, and esbuild only checks it.
package jslink

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// Linker links the entry folders of one tree of modules.
type Linker struct {
	// Sources holds the hand-written modules. Each entry folder has an index.js with
	// the output's header comment and its exports.
	Sources fs.FS
	// Virtual maps "#..." specifiers to module text.
	Virtual map[string]string
	// Outputs maps each entry folder to the name of its file.
	Outputs map[string]string

	parsed map[string]*module
}

// output is one file in the making.
type output struct {
	*Linker
	folder   string
	index    *module
	modules  []*module // in evaluation order, without the index
	visited  map[string]bool
	kept     map[*block]bool
	used     map[string]bool
	declared map[string]*block
}

// File is a linked output.
type File struct {
	Text string
	// Exports maps each exported name to its public members, if it is a class or
	// a function that returns an object literal.
	Exports map[string][]string
}

// Link makes one entry folder's file.
func (l *Linker) Link(folder string) (*File, error) {
	file, err := l.link(folder)
	if err == nil {
		return file, nil
	}
	// Parsing is most of the cost, so the sources are parsed only to say where a failure comes from.
	for _, name := range slices.Sorted(maps.Keys(l.parsed)) {
		if err := checkSyntax(sourceName(name), l.parsed[name].text); err != nil {
			return nil, err
		}
	}
	return nil, err
}

func (l *Linker) link(folder string) (*File, error) {
	o := &output{Linker: l, folder: folder, visited: map[string]bool{}, kept: map[*block]bool{}, used: map[string]bool{}, declared: map[string]*block{}}
	if err := o.collect(); err != nil {
		return nil, err
	}
	if err := errors.Join(o.checkImports(), o.shake()); err != nil {
		return nil, err
	}
	file := &File{Text: o.render(), Exports: map[string][]string{}}
	for _, name := range o.exports() {
		file.Exports[name] = o.declared[name].members()
	}
	return file, checkSyntax(l.Outputs[folder], file.Text)
}

func (l *Linker) load(name string) (*module, error) {
	if m, ok := l.parsed[name]; ok {
		return m, nil
	}
	text, ok := l.Virtual[name]
	if !ok {
		data, err := fs.ReadFile(l.Sources, name)
		if err != nil {
			return nil, fmt.Errorf("there is no module %s", sourceName(name))
		}
		text = strings.ReplaceAll(string(data), "\r\n", "\n")
	}
	m, err := parseModule(name, text)
	if err != nil {
		return nil, err
	}
	if l.parsed == nil {
		l.parsed = map[string]*module{}
	}
	l.parsed[name] = m
	return m, nil
}

// collect follows value imports first, so that an import of a type cannot change the order of evaluation.
func (o *output) collect() error {
	if err := o.visit(o.folder + "/index.js"); err != nil {
		return err
	}
	last := len(o.modules) - 1
	o.index, o.modules = o.modules[last], o.modules[:last]
	for i := 0; i < len(o.modules); i++ {
		for _, line := range o.modules[i].imports {
			if line.typeOnly && line.isLocal() && o.otherOutput(line.from) == "" {
				if err := o.visit(line.from); err != nil {
					return fmt.Errorf("%s: %w", sourceName(o.modules[i].name), err)
				}
			}
		}
	}
	return nil
}

func (o *output) visit(name string) error {
	if o.visited[name] {
		return nil
	}
	o.visited[name] = true
	m, err := o.load(name)
	if err != nil {
		return err
	}
	for _, line := range m.imports {
		if !line.typeOnly && line.isLocal() {
			if err := o.visit(line.from); err != nil {
				return fmt.Errorf("%s: %w", sourceName(name), err)
			}
		}
	}
	o.modules = append(o.modules, m)
	return nil
}

// otherOutput names the file that holds a module which this one does not, or gives "".
func (o *output) otherOutput(name string) string {
	if folder, _, _ := strings.Cut(name, "/"); folder != o.folder && !o.visited[name] {
		return o.Outputs[folder]
	}
	return ""
}

func (o *output) checkImports() error {
	var errs []error
	for _, m := range append([]*module{o.index}, o.modules...) {
		for _, line := range m.imports {
			if m == o.index && (!line.reExport || !line.isLocal()) {
				errs = append(errs, fmt.Errorf("%s: an index.js only re-exports from the kit's own modules", sourceName(m.name)))
			}
			if !line.isLocal() || !o.visited[line.from] {
				continue
			}
			if line.whole != "" || line.reExport && m != o.index {
				errs = append(errs, fmt.Errorf("%s: import %s by name; only an index.js re-exports", sourceName(m.name), line.from))
			}
			for _, name := range line.names {
				if !slices.ContainsFunc(o.parsed[line.from].blocks, func(b *block) bool {
					return (b.exported || b.kind == typedef && line.typeOnly) && slices.Contains(b.declares, name)
				}) {
					errs = append(errs, fmt.Errorf("%s: %s does not export %q", sourceName(m.name), sourceName(line.from), name))
				}
			}
		}
	}
	return errors.Join(errs...)
}

// shake keeps all of the entry folder, and of other modules only what that reaches.
func (o *output) shake() error {
	var errs []error
	for _, m := range o.modules {
		for _, b := range m.blocks {
			for _, name := range b.declares {
				if other := o.declared[name]; other != nil {
					errs = append(errs, fmt.Errorf("%s and %s both declare %s, and %s joins them; rename one", sourceName(other.home.name), sourceName(m.name), name, o.Outputs[o.folder]))
				}
				o.declared[name] = b
			}
		}
	}
	for _, line := range o.outsideImports(false) {
		for _, name := range line.names {
			if other := o.declared[name]; other != nil {
				errs = append(errs, fmt.Errorf("%s imports %s from %s, and %s declares it; rename that one", o.Outputs[o.folder], name, line.from, sourceName(other.home.name)))
			}
		}
	}
	for _, name := range o.exports() {
		o.use(name)
	}
	for _, m := range o.modules {
		for _, b := range m.blocks {
			if o.owns(m) || b.hasCode() && b.declares == nil {
				o.keep(b)
			}
		}
	}
	return errors.Join(errs...)
}

func (o *output) owns(m *module) bool { return strings.HasPrefix(m.name, o.folder+"/") }

func (o *output) use(name string) {
	o.used[name] = true
	if b := o.declared[name]; b != nil {
		o.keep(b)
	}
}

func (o *output) keep(b *block) {
	if !o.kept[b] {
		o.kept[b] = true
		for _, name := range b.mentions {
			o.use(name)
		}
	}
}

func (o *output) exports() []string {
	var names []string
	for _, line := range o.index.imports {
		names = append(names, line.names...)
	}
	return names
}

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
