package sim

import (
	"fmt"
	"slices"
	"strconv"
)

// plannedBody is one of a snapshot's bodies that no actor owns.
type plannedBody struct {
	saved savedBody
	// piece is set if the snapshot leaves it out as scenery.
	piece  *sceneryPiece
	recipe *bodyRecipe
	// arrives is whether the world lacks it. It then has a shape ready.
	arrives bool
	shape   *shape
}

// spareShapes holds the shapes of bodies that go and come during a restore, by ring and recipe.
type spareShapes struct {
	byRecipe map[string]*shape
	all      []*shape
}

func spareKey(ring int, recipe []byte) string { return strconv.Itoa(ring) + " " + bytesKey(recipe) }

// add takes over the caller's reference.
func (s *spareShapes) add(key string, spare *shape) {
	s.byRecipe[key] = spare
	s.all = append(s.all, spare)
}

func (s *spareShapes) release(w *world) {
	for _, spare := range s.all {
		w.release(spare)
	}
}

// listBodies puts the scenery back among the snapshot's bodies.
func (r *restoration) listBodies() error {
	w, s := r.world, r.saved
	for i := range s.Bodies {
		if s.Bodies[i].Ring > len(w.rings) {
			return badSnapshot("a ring is missing")
		}
		r.bodies = append(r.bodies, &plannedBody{saved: s.Bodies[i]})
	}
	if len(s.Scenery) == 0 {
		return nil
	}
	ids := expandRuns(s.Scenery, 1, len(w.scenery.pieces))
	if len(ids) != len(w.scenery.pieces) || s.SceneryChecksum != w.scenery.checksum {
		return mismatch("its scenery is not this world's; build the same static bodies in the same order, and call " + spell("markScenery"))
	}
	for i, piece := range w.scenery.pieces {
		if ids[i] != noBody {
			saved := savedBody{ids[i], piece.tag, piece.surface, 0, piece.bytes, false}
			r.bodies = append(r.bodies, &plannedBody{saved: saved, piece: piece, recipe: piece.recipe})
		}
	}
	return nil
}

// readRecipe gives a body its recipe, and reports whether the world has that body already.
func (r *restoration) readRecipe(b *plannedBody) (bool, error) {
	w, saved := r.world, &b.saved
	own := w.bodies.get(saved.BodyID)
	if own != nil && (own.owner != nil || w.ringNumber(own) != saved.Ring) {
		own = nil
	}
	if own != nil && (own.recipe == b.recipe || slices.Equal(own.recipeBytes(), saved.Recipe)) {
		b.recipe = own.recipe
		return true, nil
	}
	if b.piece != nil {
		return false, nil
	}
	recipe := defaultBodyRecipe()
	if err := decode("body", saved.Recipe, &recipe); err != nil {
		return false, err
	}
	if !isSoundRecipe(&recipe, saved.Ring > 0) {
		return false, badSnapshot(fmt.Sprintf("body %d makes no sense", saved.BodyID))
	}
	// Written again, a recipe from an older kit has the fields that are newer.
	b.recipe = &recipe
	saved.Recipe = encode(&recipe, true)
	return own != nil && slices.Equal(own.recipeBytes(), saved.Recipe), nil
}

// planBodies finds the bodies that must go and come, and gets every shape ready.
func (r *restoration) planBodies() error {
	w := r.world
	staying := make([]bool, len(w.bodies.slots))
	chunks := map[string]bool{}
	for _, b := range r.bodies {
		stays, err := r.readRecipe(b)
		if err != nil {
			return err
		}
		b.arrives = !stays
		if stays {
			staying[b.saved.BodyID%slotLimit] = true
		}
		if at := b.recipe.Shape.Chunk; at != nil {
			key := fmt.Sprintf("%d %d %d", b.saved.Ring, at.CX, at.CZ)
			if chunks[key] {
				return badSnapshot("it holds a chunk twice")
			}
			chunks[key] = true
		}
	}
	for slot, own := range w.bodies.slots {
		if own != nil && own.owner == nil && !staying[slot] {
			r.leaving = append(r.leaving, own)
			// A body that only changes its id keeps its shape, which saves building it and may be the only copy.
			r.spares.add(spareKey(w.ringNumber(own), own.recipeBytes()), own.shape.retain())
		}
	}
	changes := w.bodies.changes
	for _, b := range r.bodies {
		if b.arrives {
			if err := r.findShape(b); err != nil {
				return err
			}
		}
	}
	if w.bodies.changes != changes {
		return failure(failureBusy, "samplesFor added or removed bodies during a restore")
	}
	return nil
}

func (r *restoration) findShape(b *plannedBody) error {
	if b.piece != nil {
		b.shape = b.piece.shape
		return nil
	}
	key := spareKey(b.saved.Ring, b.saved.Recipe)
	if b.shape = r.spares.byRecipe[key]; b.shape != nil {
		return nil
	}
	built, err := r.buildSavedShape(b)
	if err == nil {
		b.shape = built
		r.spares.add(key, built)
	}
	return err
}

func (r *restoration) buildSavedShape(b *plannedBody) (*shape, error) {
	w, of := r.world, &b.recipe.Shape
	switch {
	case of.MeshKey != "":
		if cached := w.meshCache.get(of.MeshKey); cached != nil {
			return cached.retain(), nil
		}
	case of.Chunk != nil:
		built, err := w.rings[b.saved.Ring-1].buildShape(of.Chunk.CX, of.Chunk.CZ)
		if built == nil && err == nil {
			err = mismatch(fmt.Sprintf("chunk (%d, %d) of ring %d is not ready", of.Chunk.CX, of.Chunk.CZ, b.saved.Ring))
		}
		return built, err
	case countKinds(of) > 0 || of.Placed != nil:
		if err := w.reserveShape(of); err != nil {
			return nil, err
		}
		built, err := w.buildShape(of)
		if err != nil {
			return nil, badSnapshot(fmt.Sprintf("body %d: %s", b.saved.BodyID, err.Error()))
		}
		return built, nil
	}
	// The scenery keeps the shapes of its pieces.
	for _, piece := range w.scenery.pieces {
		if slices.Equal(piece.bytes, b.saved.Recipe) {
			return piece.shape.retain(), nil
		}
	}
	if of.MeshKey != "" {
		return nil, mismatch("this world has no mesh under the key " + quote(of.MeshKey))
	}
	return nil, mismatch(fmt.Sprintf("this world lacks body %d, whose heightfield, unkeyed mesh or custom shape a snapshot does not hold", b.saved.BodyID))
}

func (r *restoration) removeBodies() error {
	var err error
	for _, b := range r.leaving {
		err = either(err, r.world.destroy(b))
	}
	return err
}

// addSavedBody words a failure as the snapshot's.
func (w *world) addSavedBody(id int, recipe *bodyRecipe, s *shape, isAwake bool) (*body, error) {
	b, err := w.addBodyWithID(id, recipe, s, isAwake)
	if b != nil {
		return b, nil
	}
	reason := "its id is taken"
	if err != nil {
		reason = err.Error()
	}
	return nil, badSnapshot(fmt.Sprintf("body %d: %s", id, reason))
}

func (r *restoration) addBodies(isShifted bool) error {
	w := r.world
	for _, planned := range r.bodies {
		saved := &planned.saved
		if planned.arrives {
			added, err := w.addSavedBody(saved.BodyID, planned.recipe, planned.shape, false)
			if err != nil {
				return err
			}
			if saved.Ring > 0 {
				w.rings[saved.Ring-1].adopt(added)
			}
		}
		b := w.bodies.get(saved.BodyID)
		b.tag = saved.Tag
		b.surface = saved.Surface
		b.isRetired = false
		b.isHeld = saved.Held
		if planned.piece != nil {
			planned.piece.bind(b)
			// Jolt's state leaves the scenery out, so it does not move it to the new origin.
			if isShifted && w.isInReach(&b.recipe.Position) {
				w.engine.setPosition(b.id, w.toLocal(&b.recipe.Position))
			}
		}
	}
	w.retired = nil
	for _, id := range r.retired {
		w.retire(w.bodies.get(id))
	}
	return nil
}

// leftOut lists the ids that Jolt's state does not have, in the order of their slots.
func (r *restoration) leftOut() []int {
	var ids []int
	for _, b := range r.bodies {
		if b.piece != nil {
			ids = append(ids, b.saved.BodyID)
		}
	}
	slices.SortStableFunc(ids, func(a, b int) int { return a%slotLimit - b%slotLimit })
	return ids
}
