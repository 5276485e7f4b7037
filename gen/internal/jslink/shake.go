package jslink

import "slices"

// shake keeps all of the entry folder, and of other modules only what that reaches.
func (o *output) shake() {
	for _, name := range o.exports() {
		o.keep(o.exportOf(o.index, name))
	}
	for _, m := range o.modules {
		for _, b := range m.blocks {
			if o.owns(m) || b.hasCode() && b.declares == nil {
				o.keep(b)
			}
		}
	}
	for _, m := range o.modules {
		o.keepHeadings(m)
	}
}

func (o *output) owns(m *module) bool { return o.entryOf(m.name) == o.folder }

func (o *output) keep(b *block) {
	if o.kept[b] {
		return
	}
	o.kept[b] = true
	for _, u := range b.uses {
		if other := o.resolve(b.home, u.name); other != nil {
			o.keep(other)
		} else if imported := b.home.imported[u.name]; imported != nil && !slices.Contains(o.outside, imported) {
			o.outside = append(o.outside, imported)
		}
	}
}

// keepHeadings keeps each comment that stands alone, unless all between it and the next one is dropped.
// A source file's first comment is about the whole file, so anything that is kept keeps it.
func (o *output) keepHeadings(m *module) {
	inPart, inModule := false, false
	for i, b := range slices.Backward(m.blocks) {
		if b.kind != remark {
			endsPart := i+1 < len(m.blocks) && m.blocks[i+1].kind == remark
			inPart = o.kept[b] || inPart && !endsPart
			inModule = inModule || inPart
		} else if inPart || inModule && i == 0 && !isVirtual(m.name) {
			o.kept[b] = true
		}
	}
}

// resolve finds the declaration that a name means in m. It gives nil for a global, and for an import that stays one.
func (o *output) resolve(m *module, name string) *block {
	if b := m.imported[name]; b != nil && o.holds(b) {
		return o.exportOf(o.parsed[b.from], b.source)
	}
	return m.declared[name]
}

// holds reports whether this file has the module that a name is imported from, so that the import is not needed.
func (o *output) holds(b *binding) bool {
	return b.local && o.visited[b.from] && !o.isPublicType(b)
}

// exportOf finds what m exports under a name, through any re-exports, or gives nil.
func (l *Linker) exportOf(m *module, name string) *block {
	for range l.parsed { // A longer chain of re-exports is a circle.
		if b := m.declared[name]; b != nil && (b.exported || b.kind == typedef) {
			return b
		}
		next := m.reExported[name]
		if next == nil || !next.local {
			break
		}
		m = l.parsed[next.from]
	}
	return nil
}
