// Package jslink joins JS modules into files that import only packages.
//
// People copy and read the output, and a bundler drops comments and rewrites numbers.
// So the modules' own text is kept, in an order for reading, and esbuild only checks it.
package jslink

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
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
	// UsualResult gives the type of an export's member whose JSDoc has none, or "". It may be nil.
	UsualResult func(export, member string) string

	parsed  map[string]*module
	planned map[string]*output
}

// File is a linked output.
type File struct {
	Text string
	// Declarations is for the caller to fill from Declare.
	Declarations string
	// Exports maps each exported name to its public members, if it is a class or
	// a function that returns an object literal.
	Exports map[string][]string
}

// output is one file in the making.
type output struct {
	*Linker
	folder  string
	index   *module
	modules []*module // in evaluation order, without the index
	visited map[string]bool
	kept    map[*block]bool
	outside []*binding // the imports that the kept blocks use and that stay imports
}

// Link makes one entry folder's file.
func (l *Linker) Link(folder string) (*File, error) {
	o, err := l.plan(folder)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(o.checkUses(), o.checkClashes(), o.checkOtherEntries()); err != nil {
		return nil, err
	}
	file := &File{Text: o.render(), Exports: map[string][]string{}}
	for _, name := range o.exports() {
		file.Exports[name] = o.exportOf(o.index, name).members()
	}
	return file, checkSyntax(l.Outputs[folder], file.Text)
}

// plan decides what one entry folder's file holds.
func (l *Linker) plan(folder string) (*output, error) {
	if l.planned == nil {
		l.planned = map[string]*output{}
	}
	if o := l.planned[folder]; o != nil {
		return o, nil
	}
	o := &output{Linker: l, folder: folder, visited: map[string]bool{}, kept: map[*block]bool{}}
	if err := o.collect(); err != nil {
		return nil, err
	}
	if err := o.checkImports(); err != nil {
		return nil, err
	}
	o.shake()
	l.planned[folder] = o
	return o, nil
}

func (l *Linker) load(name string) (*module, error) {
	if l.parsed == nil {
		l.parsed = map[string]*module{}
	}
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
	if err == nil {
		l.parsed[name] = m
	}
	return m, err
}

// collect follows value imports first, so that an import of a type cannot change the order of evaluation.
func (o *output) collect() error {
	if err := o.visit(o.folder + "/index.js"); err != nil {
		return err
	}
	last := len(o.modules) - 1
	o.index, o.modules = o.modules[last], o.modules[:last]
	for i := 0; i < len(o.modules); i++ {
		for _, b := range o.modules[i].bindings {
			entry := o.entryOf(b.from)
			if b.typeOnly && b.local && !o.isPublicType(b) && (entry == "" || entry == o.folder) {
				if err := o.visit(b.from); err != nil {
					return fmt.Errorf("%s: %w", b.place, err)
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
	for _, b := range m.bindings {
		if !b.typeOnly && b.local {
			if err := o.visit(b.from); err != nil {
				return fmt.Errorf("%s: %w", b.place, err)
			}
		}
	}
	o.modules = append(o.modules, m)
	return nil
}

// entryOf names the entry folder that a module is in, or gives "".
func (l *Linker) entryOf(name string) string {
	if folder, _, _ := strings.Cut(name, "/"); l.Outputs[folder] != "" {
		return folder
	}
	return ""
}

// isPublicType reports whether a type is imported from an entry's index.js.
// That means the class which users import, even where this file has a copy of it.
func (l *Linker) isPublicType(b *binding) bool {
	return b.typeOnly && b.local && path.Base(b.from) == "index.js" && l.Outputs[path.Dir(b.from)] != ""
}

func (o *output) exports() []string {
	var names []string
	for _, b := range o.index.bindings {
		names = append(names, b.name)
	}
	return names
}
