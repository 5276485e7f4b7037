package sim

import "slices"

// A restore first makes a plan, which may refuse and changes nothing. Then it makes the world's actors,
// bodies and joints match the snapshot's, so that Jolt can read its state into them.

// restoration is the plan for one snapshot.
type restoration struct {
	world     *world
	saved     *savedWorld
	joltState []byte
	isRecent  bool
	// knowsChanges is the snapshot's. overridden holds the bodies that the game had overridden before the restore.
	knowsChanges bool
	overridden   []int
	// spares holds a reference to each shape that may be needed, until the restore ends.
	spares *spareShapes

	// These are the snapshot's runs, expanded.
	sequences, retired []int
	// tunings and actors have an item for each of the snapshot's. An actor may be a new one.
	tunings []*tuning
	actors  []*actor
	// hitched holds the index of each trailer that is hitched.
	hitched map[int]bool
	// bodies has an item for each body that no actor owns, scenery included.
	bodies  []*plannedBody
	leaving []*body
	former  *formerParts
}

// restore puts the world in a snapshot's state. A failure leaves it as it was.
func (w *world) restore(data []byte) error {
	if err := w.checkSnapshots("restore"); err != nil {
		return err
	}
	spares := &spareShapes{byRecipe: map[string]*shape{}}
	defer spares.release(w)
	r, err := w.planRestore(data, spares)
	if err != nil {
		return err
	}
	r.matchActors()
	r.former = w.listParts()
	if err := r.reserve(); err != nil {
		return err
	}
	// Jolt cannot refuse a state that it has just saved, which spares a rollback the backup.
	if r.isRecent && r.keepsAll() {
		err = r.apply()
	} else {
		err = r.applyOrUndo()
	}
	if err == nil {
		w.host.clearEvents()
		w.gameplay.broken = w.gameplay.broken[:0]
	}
	return err
}

func (r *restoration) keepsAll() bool {
	for i, a := range r.actors {
		if !r.keepsChassis(a, i) {
			return false
		}
	}
	return true
}

// applyOrUndo keeps a way back, since Jolt can refuse its state only after the bodies have changed.
func (r *restoration) applyOrUndo() error {
	w := r.world
	backup, before := w.snapshots.scratch, slices.Clone(w.actors)
	backup.reset()
	if err := w.takeSnapshot(backup); err != nil {
		return err
	}
	if err := r.apply(); err != nil {
		undo, undoErr := w.planRestore(backup.from(0), r.spares)
		if undoErr == nil {
			undo.actors = slices.Clone(before)
			undo.former = r.former
			for i := range r.saved.Overrides {
				undo.overridden = append(undo.overridden, r.saved.Overrides[i].BodyID)
			}
			undoErr = undo.apply()
		}
		return either(undoErr, err)
	}
	return nil
}

// planRestore plans all but which actors are which.
func (w *world) planRestore(data []byte, spares *spareShapes) (*restoration, error) {
	s, err := w.readSnapshot(data)
	if err != nil {
		return nil, err
	}
	r := &restoration{world: w, saved: s.saved, joltState: s.joltState, isRecent: s.isRecent, spares: spares, hitched: map[int]bool{}}
	r.knowsChanges = s.knowsChanges
	r.overridden = w.listOverridden()
	if err := r.checkFit(); err != nil {
		return nil, err
	}
	if err := r.readTunings(); err != nil {
		return nil, err
	}
	if err := r.checkActors(); err != nil {
		return nil, err
	}
	if err := r.listBodies(); err != nil {
		return nil, err
	}
	if !r.isRecent {
		if err := r.checkIDs(); err != nil {
			return nil, err
		}
	}
	return r, r.planBodies()
}

// reserve refuses what the engine has no memory for.
func (r *restoration) reserve() error {
	items, wheels := 4*len(r.saved.BodyJoints), 0
	for _, b := range r.bodies {
		if b.arrives {
			items += 1 + partCount(&b.recipe.Shape)
		}
	}
	for i, a := range r.actors {
		if !r.keepsChassis(a, i) {
			items++
			wheels += len(r.saved.Actors[i].Tyres)
		}
	}
	return r.world.engine.reserve(items, wheels)
}

func (r *restoration) apply() error {
	w, s := r.world, r.saved
	// All that goes must go first, since what comes may need its slot.
	r.removeParts()
	if err := either(r.removeActors(), r.removeBodies()); err != nil {
		return err
	}
	isShifted := w.origin != s.Origin
	w.origin = s.Origin
	w.steppedOrigin = s.SteppedOrigin
	w.isOriginManual = s.IsOriginManual
	w.stepCount = floorToInt(s.StepCount)
	w.lastActorID = s.LastActorID
	if s.DebrisClasses >= 0 {
		w.setDebrisClasses(s.DebrisClasses)
	}
	w.isUnderWheelsKnown = false
	w.traffic.isFilled = false
	if err := r.addActors(); err != nil {
		return err
	}
	if err := r.addBodies(isShifted); err != nil {
		return err
	}
	if err := r.addParts(); err != nil {
		return err
	}
	if err := r.restoreChanges(); err != nil {
		return err
	}
	r.orderJoints()
	w.bodies.sequences = slices.Clone(r.sequences)
	w.events.overlaps = slices.Clone(s.Overlaps)

	if !w.engine.restoreState(r.joltState, r.leftOut()) {
		return badSnapshot("Jolt's state has other bodies or constraints than it lists, such as a hinge that was made directly on Jolt")
	}
	w.placeMended()
	if err := r.restoreOverrides(); err != nil {
		return err
	}
	for _, a := range w.actors {
		// Jolt's state says whether each constraint is enabled.
		a.chassis.setEnabled(a.chassis.native.isEnabled())
		a.chassis.sense()
	}
	for _, c := range w.gameplay.characters {
		c.startBlend()
	}
	return nil
}

func (r *restoration) orderJoints() {
	w := r.world
	var wanted []*joint
	for _, saved := range r.saved.Joints {
		if saved.Kind == jointKindBodies {
			wanted = append(wanted, w.gameplay.joints[saved.Actor].row)
		} else if a := r.actors[saved.Actor]; saved.Kind == jointKindHitch {
			wanted = append(wanted, a.trailer.hitch)
		} else {
			wanted = append(wanted, a.chassis.joint)
		}
	}
	if !slices.Equal(wanted, w.joints) {
		w.joints = slices.Clone(wanted)
		w.engine.orderJoints(w.joints)
	}
}
