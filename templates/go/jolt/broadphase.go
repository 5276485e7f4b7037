//go:build ignore

package jolt

import "github.com/joltgen/joltgen/out/go/internal/native"

// Adding a body uses up nodes of a broad-phase tree, and Jolt aborts when none are left. Only rebuilding the tree frees
// them. Each step rebuilds one changed tree, so after this many steps every tree has been rebuilt.
const stepsToRebuildAllTrees = 64

// insertions counts the bodies that were added to trees which may not have been rebuilt since.
type insertions struct{ steps, recent, older int }

func (n *insertions) afterStep() {
	if n.steps++; n.steps == stepsToRebuildAllTrees {
		*n = insertions{older: n.recent}
	}
}

// noteInsertion counts an added body, and rebuilds the trees before they run out of nodes. That would happen in a
// program that adds and removes bodies without stepping. The native world has enough nodes for two full trees plus the
// insertions allowed here.
func (w *World) noteInsertion() {
	const slack = 256
	if w.inserted.recent++; w.inserted.recent+w.inserted.older > w.maxBodies+slack {
		native.World_OptimizeBroadPhase(w.ptr)
		w.inserted = insertions{}
	}
}
