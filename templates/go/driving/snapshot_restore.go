//go:build ignore

package driving

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// Makes a world's bodies and constraints match a snapshot's, so that Jolt can read its state into them.

type shapeKey struct {
	ring    uint32
	recipes string
}

// spareShapes holds a reference to each shape until the restore ends.
type spareShapes map[shapeKey]*sharedShape

type arrival struct {
	prop   savedProp
	recipe bodyRecipe
	shape  *shapeRecipe
	built  *sharedShape
}

type restorePlan struct {
	leaving  []*bodyRecord
	arriving []arrival
}

func (w *World) isSameProp(record *bodyRecord, prop savedProp) bool {
	return record != nil && record.rig == nil && w.ringNumber(record) == prop.ring && bytes.Equal(record.recipeBytes(), prop.bytes)
}

func (w *World) buildSavedShape(prop savedProp, shape *shapeRecipe) (*sharedShape, error) {
	switch shape.kind {
	case kindOpaque:
		return nil, mismatch("this world lacks body %d, whose heightfield, unkeyed mesh or custom shape a snapshot does not hold", prop.id)
	case kindMesh:
		if cached := w.meshCache.get(shape.key); cached != nil {
			return cached.retain(), nil
		}
		return nil, mismatch("this world has no mesh under the key %q", shape.key)
	case kindChunk:
		built, err := w.rings[prop.ring-1].shape(shape.chunk)
		if built == nil && err == nil {
			err = mismatch("chunk (%d, %d) of ring %d is not ready", shape.chunk.cx, shape.chunk.cz, prop.ring)
		}
		return built, err
	}
	built, err := w.buildShape(shape)
	if err != nil {
		return nil, badSnapshot("body %d: %v", prop.id, err)
	}
	return built, nil
}

// planRestore finds the props that must go and come, and gets every shape ready. It changes nothing.
func (w *World) planRestore(s *saved, spares spareShapes) (plan restorePlan, err error) {
	changes := w.ids.changes
	staying := make([]bool, len(w.ids.slots))
	var missing []savedProp
	var chunks []shapeKey
	for _, prop := range s.props {
		if w.isSameProp(w.ids.get(prop.id), prop) {
			staying[prop.id.Index()] = true
		} else {
			missing = append(missing, prop)
		}
		if prop.ring > 0 {
			chunks = append(chunks, shapeKey{prop.ring, string(prop.bytes)})
		}
	}
	for record := range w.ids.all {
		if record.rig != nil || staying[record.id.Index()] {
			continue
		}
		plan.leaving = append(plan.leaving, record)
		// A body that only changes its id keeps its shape, which saves building it and may be the only copy.
		if key := (shapeKey{w.ringNumber(record), string(record.recipeBytes())}); spares[key] == nil {
			spares[key] = record.shape.retain()
		}
	}
	if !areDistinct(chunks) {
		return plan, badSnapshot("it holds a chunk twice")
	}
	for _, prop := range missing {
		recipe, shape, err := readRecipes(prop.bytes)
		if err := firstError(err, checkProp(prop, recipe, shape)); err != nil {
			return plan, err
		}
		key := shapeKey{prop.ring, string(prop.bytes)}
		built := spares[key]
		if built == nil {
			if built, err = w.buildSavedShape(prop, shape); err != nil {
				return plan, err
			}
		}
		spares[key] = built
		plan.arriving = append(plan.arriving, arrival{prop, recipe, shape, built})
	}
	if w.ids.changes != changes {
		err = fmt.Errorf("%w: samplesFor added or removed bodies during a restore", ErrBusy)
	}
	return plan, err
}

func (w *World) orderConstraints(s *saved) {
	wanted := make([]constraintEntry, len(s.constraints))
	for i, entry := range s.constraints {
		family := w.trailers
		if entry.owner == ofVehicle {
			family = w.vehicles
		}
		wanted[i] = constraintEntry{family[entry.index], entry.owner == ofJoint}
	}
	if slices.Equal(wanted, w.constraints) {
		return
	}
	order := make([]jolt.AnyConstraint, len(wanted))
	for i, entry := range wanted {
		if order[i] = entry.rig.vehicle; entry.isJoint {
			order[i] = entry.rig.coupling.joint
		}
	}
	err := w.physics.SetConstraintOrder(order...)
	if w.note(err); err == nil {
		w.constraints = wanted
	}
}

// restoreLatches sets what Jolt's own state leaves out.
func (r *rig) restoreLatches(saved *savedRig) {
	r.record.surface = saved.surface
	switch latches := r.plan.latches.(type) {
	case *vehicleLatches:
		*latches = saved.vehicle
		r.world.note(r.record.body.SetGravityFactor(float32(latches.GravityFactor)))
	case *trailerLatches:
		*latches = saved.trailer
	}
	for i, tyre := range saved.tyres {
		wheel := &r.wheels[i]
		isSameGrip := wheel.latches.Long == tyre.Long && wheel.latches.Lat == tyre.Lat
		if wheel.latches = tyre; !isSameGrip {
			r.writeCurves(i)
		}
	}
}

// restoreStructure carries out a plan, and notes what fails.
func (w *World) restoreStructure(s *saved, plan restorePlan) {
	// All that goes must go first, since what comes may need its slot.
	for i, r := range w.trailers {
		if r.partner != nil && !s.trailers[i].isHitched {
			r.coupling.unlink()
		}
	}
	for r, saved := range w.rigPairs(s) {
		if r.isBuilt() && r.record.id != saved.id {
			r.unbuild()
		}
	}
	for _, record := range plan.leaving {
		w.destroy(record)
	}

	w.origin, w.steppedOrigin, w.stepCount = s.origin, s.steppedOrigin, int(s.stepCount)
	for r, saved := range w.rigPairs(s) {
		if !r.isBuilt() {
			w.note(r.build(saved.id))
		}
	}
	for _, a := range plan.arriving {
		record, err := w.createBodyWithID(a.prop.id, a.recipe, a.shape, a.built, false)
		if w.note(err); err == nil && a.prop.ring > 0 {
			w.rings[a.prop.ring-1].adopt(record)
		}
	}
	if w.failure != nil {
		return
	}
	for i, r := range w.trailers {
		if r.partner == nil && s.trailers[i].isHitched {
			r.coupling.link()
		}
	}
	w.orderConstraints(s)

	w.retired = w.retired[:0]
	for _, prop := range s.props {
		record := w.ids.get(prop.id)
		record.surface, record.retired = prop.surface, false
	}
	for _, id := range s.retired {
		w.retire(w.ids.get(id))
	}
	w.ids.sequences = append(w.ids.sequences[:0], s.sequences...)
	w.events.overlaps = s.overlaps
	for r, saved := range w.rigPairs(s) {
		r.restoreLatches(saved)
	}
}

func (r *rig) isBuilt() bool { return r.world.ids.get(r.record.id) == r.record }
