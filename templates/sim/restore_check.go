package sim

import (
	"fmt"
	"math"
	"slices"
)

// These checks decide whether a snapshot makes sense and fits the world, before anything is changed.

// isSameTuning reads a stored config into blank if the bytes differ, since it may only lack a newer field.
func isSameTuning(stored, own []byte, blank record) bool {
	if slices.Equal(stored, own) {
		return true
	}
	return decode("tuning", stored, blank) == nil && slices.Equal(encode(blank, true), own)
}

func (r *restoration) checkFit() error {
	w, s := r.world, r.saved
	if !r.isRecent {
		if blank := DefaultWorldConfig(); !isSameTuning(s.Tuning, w.tuning, &blank) {
			return mismatch("the world has other tuning")
		}
	}
	if err := checkCount("ring", len(s.Rings), len(w.rings)); err != nil {
		return err
	}
	for i, own := range w.rings {
		blank := DefaultRingConfig()
		if !isSameTuning(s.Rings[i].Bytes, own.tuning, &blank) {
			return otherTuning("ring", i)
		}
	}
	slots, limit := 0.0, maxBodiesOf(w.config)
	for _, run := range s.Sequences {
		slots += float64(run.Length)
	}
	if slots > float64(limit) {
		return mismatch(fmt.Sprintf("it needs a %s of %s, not %d", spell("maxBodies"), numberText(slots), limit))
	}
	r.sequences = expandRuns(s.Sequences, 0, limit)
	r.retired = expandRuns(s.Retired, 1, limit)
	if s.StepCount != math.Floor(s.StepCount) || s.Origin.Y != 0 || s.SteppedOrigin.Y != 0 {
		return badSnapshot("its origin or step count is wrong")
	}
	return nil
}

// readTuning reads one of the snapshot's tunings the first time that it is asked for.
func (r *restoration) readTuning(index int, kind actorKind) error {
	w := r.world
	if index >= len(r.tunings) {
		return badSnapshot("a tuning is missing")
	}
	bytes := r.saved.Tunings[index].Bytes
	if r.tunings[index] == nil {
		r.tunings[index] = w.findTuning(bytes)
	}
	switch {
	case r.tunings[index] != nil:
	case kind == actorKindVehicle:
		config := DefaultVehicleConfig()
		if err := decode("vehicle", bytes, &config); err != nil {
			return err
		}
		if err := checkVehicle("vehicle", &config); err != nil {
			return badSnapshot(err.Error())
		}
		r.tunings[index] = w.tuningOf(&config, nil)
	default:
		config := DefaultTrailerConfig()
		if err := decode("trailer", bytes, &config); err != nil {
			return err
		}
		r.tunings[index] = w.tuningOf(nil, &config)
	}
	if (r.tunings[index].vehicle != nil) != (kind == actorKindVehicle) {
		return badSnapshot("a tuning is of the wrong kind")
	}
	return nil
}

func (r *restoration) readTunings() error {
	r.tunings = make([]*tuning, len(r.saved.Tunings))
	for i := range r.saved.Actors {
		saved := &r.saved.Actors[i]
		if err := either(r.readTuning(saved.Tuning, saved.Kind), r.readTuning(saved.TyreTuning, actorKindVehicle)); err != nil {
			return err
		}
	}
	return nil
}

func (t *tuning) wheelCount() int {
	if t.vehicle != nil {
		return len(wheelsOf(t.vehicle))
	}
	return max(len(t.trailer.Wheels), 2)
}

// isSound refuses an actor that no call would have made.
func (r *restoration) isSound(index int) bool {
	s := r.saved
	saved := &s.Actors[index]
	if saved.ID > s.LastActorID || len(saved.Tyres) != r.tunings[saved.Tuning].wheelCount() {
		return false
	}
	if l := saved.Light; l != nil && (saved.Kind != actorKindVehicle || len(l.Wheels) != len(saved.Tyres)) {
		return false
	}
	if saved.Kind == actorKindVehicle {
		o := r.tunings[saved.Tuning].vehicle
		if saved.Light != nil && o.Layout == LayoutTracked || saved.Fit != nil && isShaped(o) {
			return false
		}
		if isRealCar(o) && (saved.Drivetrain == nil || len(saved.Slips) != len(saved.Tyres)) {
			return false
		}
		return saved.Vehicle != nil && (saved.Fit == nil || saved.Fit.ZMax-saved.Fit.ZMin >= minChassisLength)
	}
	// A trailer comes after the trailer that tows it, so no train is a ring.
	return saved.Trailer != nil && saved.Fit == nil && saved.Tractor <= len(s.Actors) &&
		(saved.Tractor <= index || s.Actors[saved.Tractor-1].Kind == actorKindVehicle)
}

func (r *restoration) checkActors() error {
	s := r.saved
	// Of a snapshot that is known to be sound, only the hitches are needed.
	if r.isRecent && len(s.Joints) == len(s.Actors) {
		return nil
	}
	// lengths has each trailer's place in its train, by the number that Tractor goes by.
	ids, lengths := map[int]bool{}, make([]int, len(s.Actors)+1)
	for i := range s.Actors {
		saved := &s.Actors[i]
		if ids[saved.ID] || !r.isSound(i) {
			return badSnapshot(fmt.Sprintf("%s %d makes no sense", string(saved.Kind), saved.ID))
		}
		ids[saved.ID] = true
		if saved.Kind == actorKindTrailer {
			lengths[i+1] = lengths[saved.Tractor] + 1
			if lengths[i+1] > maxTrainLength {
				return badSnapshot(longTrainError().Error())
			}
		}
	}
	// Each actor has one joint for its wheels, and each tractor tows at most one trailer.
	wheeled, towing := map[int]bool{}, map[int]bool{}
	for _, saved := range s.Joints {
		if saved.Kind == jointKindBodies {
			continue
		}
		if saved.Actor >= len(s.Actors) {
			break
		}
		if owner := &s.Actors[saved.Actor]; saved.Kind == jointKindWheels {
			wheeled[saved.Actor] = true
		} else if owner.Kind == actorKindTrailer && owner.Tractor > 0 {
			r.hitched[saved.Actor] = true
			towing[owner.Tractor] = true
		}
	}
	if between := r.countBodyJoints(); between < 0 || len(wheeled) != len(s.Actors) || len(s.Joints) != len(wheeled)+len(towing)+between {
		return badSnapshot("the order of constraints is wrong")
	}
	return nil
}

// checkIDs comes after listBodies.
func (r *restoration) checkIDs() error {
	s := r.saved
	// isLoose holds every body's id, and says whether no actor owns it.
	isLoose := map[int]bool{}
	isWrong := false
	claim := func(id int, loose bool) {
		slot := id % slotLimit
		isWrong = isWrong || slot >= len(r.sequences) || r.sequences[slot] != id/slotLimit
		isLoose[id] = loose
	}
	for i := range s.Actors {
		claim(s.Actors[i].BodyID, false)
	}
	for _, b := range r.bodies {
		claim(b.saved.BodyID, true)
	}
	for _, sequence := range r.sequences {
		isWrong = isWrong || sequence < 0 || sequence >= sequenceLimit
	}
	if isWrong || len(isLoose) != len(s.Actors)+len(r.bodies) {
		return badSnapshot("a body id is wrong")
	}
	for _, id := range r.retired {
		if !isLoose[id] {
			return badSnapshot("a retired body is missing")
		}
	}
	for _, o := range s.Overlaps {
		if _, exists := isLoose[o.Body]; !exists || !isLoose[o.Trigger] {
			return badSnapshot("a trigger is missing")
		}
	}
	return nil
}

// isSoundRecipe refuses a body that no helper would have made.
func isSoundRecipe(recipe *bodyRecipe, isChunk bool) bool {
	of := &recipe.Shape
	kinds := countKinds(of)
	for _, isSet := range []bool{of.Placed != nil, of.MeshKey != "", of.Chunk != nil} {
		if isSet {
			kinds++
		}
	}
	isEmpty := (of.Compound != nil || of.Placed != nil) && partCount(of) == 0
	if kinds > 1 || isEmpty || of.Hull != nil && !of.Hull.isSolid() || isChunk != (of.Chunk != nil) {
		return false
	}
	if recipe.Motion == motionTypeStatic {
		return !recipe.IsUpright && (!recipe.IsTrigger || countKinds(of) == 1)
	}
	isMassRight := recipe.Mass >= minBodyMass
	if recipe.Motion == motionTypeKinematic {
		isMassRight = recipe.Mass == 0 && !recipe.IsUpright
	}
	return !recipe.IsTrigger && !recipe.IsAnchor && isMassRight && of.Placed == nil && of.MeshKey == "" && !isChunk
}
