package jslink

import (
	"slices"
	"strings"
)

// section is the blocks under one heading of an output.
type section struct {
	title  string
	blocks []*block
}

// sections orders the kept blocks for a reader: the spec's values, the folder's modules from the
// top down, and then what serves them. A section moves up only if a higher one needs it to load.
// Copies of other outputs' modules stand early, because gzip finds a repeat only within 32 kB.
func (o *output) sections() []*section {
	values, types, rules := &section{title: "values from the spec"}, &section{title: "types from the spec"}, &section{title: "rules from the spec"}
	var own, copies, shared []*section
	sectionOf := map[*block]*section{}
	needs := map[*section][]*section{}
	for _, m := range o.modules {
		whole := &section{title: strings.TrimPrefix(strings.TrimSuffix(m.name, ".js"), "#")}
		if !slices.ContainsFunc(m.blocks, func(b *block) bool { return o.kept[b] }) {
			continue
		} else if o.owns(m) {
			own = slices.Insert(own, 0, whole)
		} else if o.entryOf(m.name) != "" {
			copies = append(copies, whole)
		} else {
			shared = slices.Insert(shared, 0, whole)
		}
		for _, b := range m.blocks {
			if !o.kept[b] {
				continue
			}
			var needed []*section
			for _, other := range o.neededToLoad(b) {
				// One that has no section yet is evaluated later, so a function that uses it does not run at load.
				if s := sectionOf[other]; s != nil {
					needed = append(needed, s)
				}
			}
			s := whole
			switch {
			case !m.isSpec():
			case b.kind == typedef:
				s = types
			case slices.ContainsFunc(needed, func(s *section) bool { return s != values }):
				s = rules
			default:
				s = values
			}
			s.blocks, sectionOf[b], needs[s] = append(s.blocks, b), s, append(needs[s], needed...)
		}
	}

	var ordered []*section
	placed := map[*section]bool{}
	var place func(...*section)
	place = func(sections ...*section) {
		for _, s := range sections {
			if !placed[s] && s.blocks != nil {
				placed[s] = true
				place(needs[s]...)
				ordered = append(ordered, s)
			}
		}
	}
	place(slices.Concat([]*section{values}, own, copies, []*section{types, rules}, shared)...)
	return ordered
}

// neededToLoad lists the constants and classes that may be read while b is evaluated,
// by it or by what it calls.
func (o *output) neededToLoad(b *block) []*block {
	if b.kind != eager {
		return nil
	}
	reached, seen := []*block{b}, map[*block]bool{b: true}
	for i := 0; i < len(reached); i++ {
		for _, u := range reached[i].uses {
			if other := o.resolve(reached[i].home, u.name); other != nil && !u.isType && !seen[other] {
				reached, seen[other] = append(reached, other), true
			}
		}
	}
	return slices.DeleteFunc(reached[1:], func(other *block) bool { return other.kind == function })
}
