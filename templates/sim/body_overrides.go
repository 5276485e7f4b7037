package sim

import (
	"fmt"
	"slices"
)

// The kit picks each body's layer and motion quality, and gives a static body its friction. What the game has set in
// their place directly on Jolt is an override, which snapshots store. Scenery has none: each side builds its own.

// noOverride stands for the kit's own value.
const noOverride = -1

// collider is how a body collides.
type collider struct {
	// shape differs between any two shapes that exist at one time.
	shape, layer          int
	isSwept, isSensor     bool
	friction, restitution float64
}

func (w *world) setLayer(b *body, layer int) {
	b.given.layer = layer
	w.engine.setLayer(b.id, layer)
}

func (w *world) setSwept(b *body, isSwept bool) {
	b.given.isSwept = isSwept
	w.engine.setSwept(b.id, isSwept)
}

func (w *world) swapShape(b *body, s *shape) {
	w.engine.swapShape(b.id, s.native)
	if w.engine.readCollider(b.id, &w.collider) {
		b.given.shape = w.collider.shape
	}
}

func (w *world) setFriction(b *body, friction float64) {
	b.given.friction = float64(float32(friction))
	w.engine.bodyEngine().setFriction(b.id, friction)
}

// isOverridden reads a body into the world's collider and override, and reports whether the game has changed it.
func (w *world) isOverridden(b *body) bool {
	now, given, o := &w.collider, &b.given, &w.override
	if b.piece != nil || !w.engine.readCollider(b.id, now) {
		return false
	}
	if !b.isStatic() {
		// These are among a moving body's properties.
		now.friction = given.friction
		now.restitution = given.restitution
	}
	if *now == *given {
		return false
	}
	o.BodyID = b.id
	o.Layer = noOverride
	o.Friction = noOverride
	o.Restitution = noOverride
	if now.layer != given.layer {
		o.Layer = now.layer
	}
	o.HasOtherQuality = now.isSwept != given.isSwept
	if now.friction != given.friction {
		o.Friction = now.friction
	}
	if now.restitution != given.restitution {
		o.Restitution = now.restitution
	}
	return true
}

// captureOverrides refuses what no restore could put back.
func (w *world) captureOverrides(call string, s *savedWorld) error {
	s.Overrides = s.Overrides[:0]
	for _, b := range w.bodies.slots {
		if b == nil || !w.isOverridden(b) {
			continue
		}
		reason := ""
		if w.collider.shape != b.given.shape {
			reason = "it has another shape than the world's helpers gave it"
		} else if w.collider.isSensor != b.given.isSensor {
			reason = "whether it is a sensor has changed"
		} else if err := checkOverride(&w.override); err != nil {
			reason = err.Error()
		}
		if reason != "" {
			return failure(failureForeign, fmt.Sprintf("%s cannot account for body %d: %s", spell(call), b.id, reason))
		}
		s.Overrides = append(s.Overrides, w.override)
	}
	return nil
}

func checkOverride(o *bodyOverride) error {
	if o.Layer >= layerCount {
		return valueError("layer", o.Layer, "one of the world's")
	}
	return checkRecord("body", o)
}

// listOverridden gives the bodies of the overrides that were last captured.
func (w *world) listOverridden() []int {
	var ids []int
	for i := range w.snapshots.captured.Overrides {
		ids = append(ids, w.snapshots.captured.Overrides[i].BodyID)
	}
	return slices.Clone(ids)
}

// restoreOverrides comes once the kit has made its own choices.
func (r *restoration) restoreOverrides() error {
	if !r.knowsChanges {
		return nil
	}
	w := r.world
	for _, id := range r.overridden {
		if b := w.bodies.get(id); b != nil {
			w.applyOverride(b, &bodyOverride{id, noOverride, false, noOverride, noOverride})
		}
	}
	for i := range r.saved.Overrides {
		o := &r.saved.Overrides[i]
		b := w.bodies.get(o.BodyID)
		if b == nil || checkOverride(o) != nil || o.HasOtherQuality && b.isStatic() {
			return badSnapshot(fmt.Sprintf("the changes to body %d make no sense", o.BodyID))
		}
		w.applyOverride(b, o)
	}
	return nil
}

func (w *world) applyOverride(b *body, o *bodyOverride) {
	given, layer := &b.given, o.Layer
	if layer < 0 {
		layer = given.layer
	}
	w.engine.setLayer(b.id, layer)
	if !b.isStatic() {
		isSwept := given.isSwept != o.HasOtherQuality
		if w.engine.readCollider(b.id, &w.collider) && w.collider.isSwept != isSwept {
			w.engine.setSwept(b.id, isSwept)
		}
		return
	}
	w.engine.bodyEngine().setFriction(b.id, overrideOr(o.Friction, given.friction))
	w.engine.bodyEngine().setRestitution(b.id, overrideOr(o.Restitution, given.restitution))
}

func overrideOr(override, own float64) float64 {
	if override < 0 {
		return own
	}
	return override
}
