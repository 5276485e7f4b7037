//go:build ignore

package jolt

import "github.com/joltgen/joltgen/out/go/internal/native"

// Adding a body to the broad phase takes nodes that only a rebuild of its tree gives back, and Jolt aborts when
// they run out. A step rebuilds one changed tree, in turn, so every tree has had its turn after this many.
const stepsToRebuildAllTrees = 64

// insertions counts the bodies that were added to trees which may not have been rebuilt since.
type insertions struct{ steps, recent, older int }

func (n *insertions) afterStep() {
	if n.steps++; n.steps == stepsToRebuildAllTrees {
		*n = insertions{older: n.recent}
	}
}

// noteInsertion rebuilds the trees before a program that adds and removes bodies without stepping exhausts them.
// The native world has nodes for this many insertions on top of two full trees.
func (w *World) noteInsertion() {
	const slack = 256
	if w.inserted.recent++; w.inserted.recent+w.inserted.older > w.maxBodies+slack {
		native.World_OptimizeBroadPhase(w.ptr)
		w.inserted = insertions{}
	}
}
