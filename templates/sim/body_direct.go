package sim

import (
	"fmt"
	"slices"
)

// A game may also work directly on Jolt. The kit stores what the game sets on a moving body. Bodies, constraints and
// characters that the game makes there have no recipe, so a call that they would spoil is refused before it begins.

// checkUnused refuses to remove a body from under a constraint of the game's.
func (w *world) checkUnused(id int) error {
	if name := w.engine.findObject(id); name != "" {
		return failure(failureInUse, "remove its "+name+" first")
	}
	return nil
}

// findForeign names something that the game made directly on Jolt, or gives "".
func (w *world) findForeign() string {
	name := w.engine.findObject(noBody)
	if name == "" && w.engine.bodyCount() != w.bodies.count {
		return "body"
	}
	return name
}

// checkOwn refuses a world that a snapshot cannot describe.
func (w *world) checkOwn(call string) error {
	if name := w.findForeign(); name != "" {
		return failure(failureForeign, spell(call)+" cannot account for a "+name+" that the world's helpers did not make or remove")
	}
	return nil
}

// captureChanges lists the moving bodies that the game has changed.
func (w *world) captureChanges(s *savedWorld) error {
	s.ChangedBodies = s.ChangedBodies[:0]
	for _, b := range w.bodies.slots {
		if b == nil || b.isStatic() || !w.isChanged(b) {
			continue
		}
		err := checkRecord("properties", &w.properties)
		if err != nil {
			return failure(failureForeign, fmt.Sprintf("a snapshot cannot hold body %d: %s", b.id, err.Error()))
		}
		if b.owner != nil && !w.properties.isDynamic() {
			return failure(failureForeign, fmt.Sprintf("a snapshot needs the motion type of %s %d to be dynamic", string(b.owner.kind), b.owner.id))
		}
		if b.character != nil && !w.properties.isDynamic() {
			return failure(failureForeign, fmt.Sprintf("a snapshot needs the motion type of character %d to be dynamic", b.character.state.ID))
		}
		s.ChangedBodies = append(s.ChangedBodies, changedBody{b.id, w.properties})
	}
	return nil
}

// followJoints reads Jolt's order again, which changes when the game removes a constraint of its own.
func (w *world) followJoints() {
	for i, j := range w.joints {
		if j.native.place() != i {
			slices.SortStableFunc(w.joints, func(a, b *joint) int { return a.native.place() - b.native.place() })
			return
		}
	}
}

func (p *bodyProperties) isDynamic() bool { return p.motion() == motionTypeDynamic }

func (p *bodyProperties) motion() motionType {
	switch {
	case p.IsStatic:
		return motionTypeStatic
	case p.IsKinematic:
		return motionTypeKinematic
	}
	return motionTypeDynamic
}

// setGravityFactor records the kit's own value, so that a snapshot does not take it for a change that the game made.
func (w *world) setGravityFactor(b *body, factor float64) {
	b.made.GravityFactor = float64(float32(factor))
	w.engine.setGravityFactor(b.id, factor)
}

// isChanged reads a moving body into the world's properties, and reports whether the game has changed them.
func (w *world) isChanged(b *body) bool {
	w.engine.readProperties(b.id, &w.properties)
	// The two builds of Jolt differ in the sign of a zero here. Adding 0 turns -0 into 0.
	q := &w.properties.InertiaRotation
	*q = Quat{q.X + 0, q.Y + 0, q.Z + 0, q.W + 0}
	return w.properties != *b.made
}

// restoreChanges comes once the world has the snapshot's bodies.
func (r *restoration) restoreChanges() error {
	if !r.knowsChanges {
		return nil
	}
	w, changed, next := r.world, r.saved.ChangedBodies, 0
	for _, b := range w.bodies.slots {
		if b == nil || b.isStatic() {
			continue
		}
		wanted := b.made
		if next < len(changed) && changed[next].BodyID == b.id && (b.owner == nil || changed[next].Properties.isDynamic()) {
			wanted = &changed[next].Properties
			next++
		}
		if w.isChanged(b) || wanted != b.made {
			w.engine.setProperties(b.id, wanted)
		}
	}
	if next < len(changed) {
		return badSnapshot(fmt.Sprintf("the changes to body %d make no sense", changed[next].BodyID))
	}
	return nil
}
