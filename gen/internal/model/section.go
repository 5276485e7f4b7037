package model

import "github.com/joltgen/joltgen/gen/internal/yamlnode"

// AddSurfaces reads a node as an overlay's surfaces section.
func (k *Kit) AddSurfaces(node yamlnode.Node) { k.applySurfaces(node) }

// ReadSection reads a node as a table's section in an overlay, over base, and leaves the table as it is.
// With onlyTuning it refuses what a preset cannot hold.
func (k *Kit) ReadSection(table *Record, node, sheet yamlnode.Node, base Tuning, onlyTuning bool) Tuning {
	tuning := k.readSection(table, node, sheet, base, onlyTuning)
	k.checkSiblings(table, table.Section, tuning.Values)
	return tuning
}
