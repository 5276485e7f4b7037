package model

import "github.com/joltgen/joltgen/gen/internal/yamlnode"

// AddSurfaces reads a node as an overlay's surfaces section.
func (k *Kit) AddSurfaces(node yamlnode.Node) { k.applySurfaces(node) }

// SectionChanges reads a node as a table's section in an overlay, and leaves the table as it is.
func (k *Kit) SectionChanges(table *Record, node yamlnode.Node) []Change {
	values := k.readSection(table, node, table.Defaults().Items, false)
	k.checkSiblings(table, table.Section, values)
	changes := make([]Change, len(values))
	for i, value := range values {
		changes[i] = Change{table.Fields[i], value}
	}
	return changes
}
