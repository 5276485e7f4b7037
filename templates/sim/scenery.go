package sim

// Scenery is the fixed part of a level, which each side builds for itself. A snapshot holds only a
// checksum of it and the ids of its bodies.

// sceneryPiece is a static body as it was when the game marked it. It keeps its shape after the body
// has gone, so that a restore can bring it back.
type sceneryPiece struct {
	recipe  *bodyRecipe
	bytes   []byte
	shape   *shape
	surface Surface
	tag     string
	// body is nil once it has gone.
	body *body
}

type scenery struct {
	pieces []*sceneryPiece
	// checksum is 0 while there are no pieces.
	checksum int
}

// markScenery makes the scenery of all the static bodies and triggers that are in the world now,
// but for a ring's chunks.
func (w *world) markScenery() error {
	if err := w.checkIdle("markScenery"); err != nil {
		return err
	}
	w.forgetScenery()
	digest := &encoder{newBuffer(), false}
	for _, b := range w.bodies.slots {
		if b == nil || !b.isStatic() || b.ring != nil || b.recipe.IsAnchor {
			continue
		}
		b.piece = &sceneryPiece{b.recipe, b.recipeBytes(), b.shape.retain(), b.surface, b.tag, b}
		w.scenery.pieces = append(w.scenery.pieces, b.piece)
		b.piece.describe(digest)
	}
	w.scenery.checksum = checksum(digest.out.from(0))
	return nil
}

// describe writes untagged records, which have only the fields of format 1. So the checksum of a level
// stays the same when a recipe gains a field.
func (p *sceneryPiece) describe(digest *encoder) {
	of := &p.recipe.Shape
	digest.write(p.recipe)
	digest.boolean("", p.recipe.IsTrigger)
	if of.Box != nil {
		digest.write(of.Box)
	}
	if of.Placed != nil {
		digest.write(of.Placed)
	}
	if of.Box == nil && countKinds(of) > 0 {
		digest.bytes("", encode(of, true))
	}
	digest.text("", of.MeshKey)
	digest.text("", string(p.surface))
	digest.text("", p.tag)
}

func (w *world) forgetScenery() {
	for _, piece := range w.scenery.pieces {
		w.release(piece.shape)
		if piece.body != nil {
			piece.body.piece = nil
		}
	}
	w.scenery.pieces = nil
	w.scenery.checksum = 0
}

// bind makes a body this piece, and no other.
func (p *sceneryPiece) bind(b *body) {
	if p.body != nil {
		p.body.piece = nil
	}
	if b.piece != nil {
		b.piece.body = nil
	}
	p.body = b
	b.piece = p
}

// isScenery is false for a piece that the game has changed since, which a snapshot stores like any other body.
func (b *body) isScenery() bool {
	return b.piece != nil && b.surface == b.piece.surface && b.tag == b.piece.tag
}
