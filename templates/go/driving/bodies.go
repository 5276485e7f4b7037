//go:build ignore

package driving

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// bodyRecord is what the kit knows of one of its bodies.
type bodyRecord struct {
	id          jolt.BodyID
	body        jolt.Body
	recipe      bodyRecipe
	shapeRecipe *shapeRecipe
	shape       *sharedShape
	surface     Surface
	retired     bool
	// rig is the vehicle or trailer that it belongs to, and ring the ring that it is a chunk of.
	rig  *rig
	ring *Ring
	// keeper is the index of the point that last kept a chunk in its ring.
	keeper int
	// bytes holds its recipes as a snapshot stores them, once needed.
	bytes []byte
}

func byID(a, b *bodyRecord) int { return cmp.Compare(a.id, b.id) }

// without removes an item that is there at most once.
func without[T comparable](items []T, item T) []T {
	if i := slices.Index(items, item); i >= 0 {
		return slices.Delete(items, i, i+1)
	}
	return items
}

func (w *World) isInReach(position Vec3) bool {
	local := position.minus(w.origin)
	return max(math.Abs(local.X), math.Abs(local.Y), math.Abs(local.Z)) <= maxLocalPosition
}

func (w *World) checkReach(position Vec3) error {
	if w.isInReach(position) {
		return nil
	}
	return newValueError("position", position, fmt.Sprintf("within %.0f m of the origin; see ShiftOrigin", maxLocalPosition))
}

// toLocal and toMap leave the height alone, since the origin moves only sideways.
func (w *World) toLocal(position Vec3) jolt.Vec3 {
	return Vec3{position.X - w.origin.X, position.Y, position.Z - w.origin.Z}.narrow()
}

func toMap(local jolt.Vec3, origin Vec3) Vec3 {
	return Vec3{float64(local.X) + origin.X, float64(local.Y), float64(local.Z) + origin.Z}
}

// checkRoom gives the error that createBody would, before a shape is built for nothing.
func (w *World) checkRoom(recipe bodyRecipe) error {
	count, err := w.physics.BodyCount()
	if err == nil && count >= w.maxBodies {
		err = fmt.Errorf("%w: MaxBodies is %d; raise it or remove bodies", ErrFull, w.maxBodies)
	}
	return firstError(w.checkReach(recipe.Position), err)
}

// createBody adds a body under the next free id.
func (w *World) createBody(recipe bodyRecipe, made *shapeRecipe, shape *sharedShape, activate bool) (*bodyRecord, error) {
	// A body that the caller made directly on Jolt may hold a slot that looks free.
	for index := w.ids.freeIndex(0); ; index = w.ids.freeIndex(index + 1) {
		record, err := w.createBodyWithID(w.ids.nextID(index), recipe, made, shape, activate)
		if !errors.Is(err, jolt.ErrInUse) {
			return record, err
		}
	}
}

func (w *World) createBodyWithID(id jolt.BodyID, recipe bodyRecipe, made *shapeRecipe, shape *sharedShape, activate bool) (*bodyRecord, error) {
	settings := w.bodySettings(recipe)
	settings.Activate = activate
	body, err := w.physics.CreateBodyWithID(id, shape.shape, settings)
	if err != nil {
		return nil, blameShape(err)
	}
	record := &bodyRecord{id: id, body: body, recipe: recipe, shapeRecipe: made, shape: shape.retain()}
	w.ids.add(record)
	if recipe.Layer == layerTrigger {
		at, _ := slices.BinarySearchFunc(w.triggers, record, byID)
		w.triggers = slices.Insert(w.triggers, at, record)
	}
	return record, nil
}

// blameShape words Jolt's own refusal of a body, which is always about its shape, as a bad value.
func blameShape(err error) error {
	reason := errors.Unwrap(err)
	if reason == nil || slices.ContainsFunc([]error{ErrClosed, ErrInUse, ErrBusy, ErrFull}, func(e error) bool { return errors.Is(err, e) }) {
		return err
	}
	return newValueError("shape", "unusable", "one that can move: "+reason.Error())
}

func (w *World) bodySettings(recipe bodyRecipe) jolt.BodySettings {
	settings := jolt.DefaultBodySettings()
	// Only a restore makes a body whose first position is out of reach, and it moves the body next.
	if w.isInReach(recipe.Position) {
		settings.Position = w.toLocal(recipe.Position)
	}
	settings.Rotation = normalizeRotation(recipe.Rotation).narrow()
	settings.MotionType = jolt.Static
	settings.Layer = jolt.Layer(recipe.Layer)
	settings.Friction = float32(recipe.Friction)
	settings.Restitution = float32(recipe.Restitution)
	settings.IsSensor = recipe.Layer == layerTrigger
	if recipe.Layer == LayerMoving {
		settings.MotionType = jolt.Dynamic
		settings.Mass = float32(recipe.Mass)
		settings.AngularDamping = float32(recipe.AngularDamping)
		settings.AllowSleeping = recipe.AllowSleeping
	}
	return settings
}

// find returns the record of a caller's body, or nil for one that was made directly on Jolt.
func (w *World) find(body jolt.Body) (*bodyRecord, error) {
	if err := w.check(); err != nil {
		return nil, err
	}
	if record := w.ids.get(body.ID()); record != nil && record.body == body {
		return record, nil
	}
	if own, ok := w.physics.BodyByID(body.ID()); ok && own == body {
		return nil, nil
	}
	if _, err := body.IsActive(); err != nil {
		return nil, err
	}
	return nil, ErrWrongWorld
}

// BodyByID finds one of the kit's bodies. Ids outlast a restore; handles may not.
func (w *World) BodyByID(id jolt.BodyID) (jolt.Body, bool) {
	if w.check() != nil || w.ids.get(id) == nil {
		return jolt.Body{}, false
	}
	return w.ids.get(id).body, true
}

// RemoveBody destroys a body now, and wakes whatever is parked on it. A second time does nothing.
func (w *World) RemoveBody(body jolt.Body) error { return w.removeBody(body, false) }

// RetireBody leaves a body for [World.PumpRetired] to destroy, which then wakes whatever is parked on it.
func (w *World) RetireBody(body jolt.Body) error { return w.removeBody(body, true) }

func (w *World) removeBody(body jolt.Body, later bool) error {
	record, err := w.find(body)
	switch {
	case errors.Is(err, ErrRemoved):
		return nil
	case err != nil:
		return err
	case record == nil:
		w.unseatRigs(body.ID(), true)
		w.note(w.physics.RemoveBody(body))
	case record.rig != nil:
		return fmt.Errorf("%w: the body belongs to a vehicle or trailer; close that instead", ErrInUse)
	case later:
		w.retire(record)
	default:
		w.remove(record)
	}
	return w.result()
}

// PumpRetired destroys up to count retired bodies, oldest first, and returns how many are left.
// Call it once a frame with the config's RetirePerFrame.
func (w *World) PumpRetired(count int) (int, error) {
	if err := firstError(w.check(), checkInteger("PumpRetired.count", count, 0, math.MaxInt)); err != nil {
		return 0, err
	}
	for ; count > 0 && len(w.retired) > 0; count-- {
		record := w.retired[0]
		w.revive(record)
		// A trailer that was left behind must not fall when its ground streams out.
		w.unseatRigs(record.id, record.ring == nil)
		w.destroy(record)
	}
	return len(w.retired), w.result()
}

func (w *World) retire(record *bodyRecord) {
	if !record.retired {
		record.retired = true
		w.retired = append(w.retired, record)
	}
}

func (w *World) revive(record *bodyRecord) {
	if !record.retired {
		return
	}
	record.retired = false
	if w.retired[0] == record {
		w.retired[0], w.retired = nil, w.retired[1:]
	} else {
		w.retired = without(w.retired, record)
	}
}

func (w *World) remove(record *bodyRecord) {
	w.unseatRigs(record.id, true)
	w.destroy(record)
}

// isUnderWheel reads the rigs at most once between steps, however many bodies go.
func (w *World) isUnderWheel(id jolt.BodyID) bool {
	if !w.isUnderWheelsKnown {
		clear(w.underWheels)
		for rig := range w.rigs {
			rig.readWheels(&w.wheelStates)
			for i := range w.wheelStates {
				w.underWheels[w.wheelStates[i].ContactBody.ID()] = true
			}
		}
		w.isUnderWheelsKnown = w.failure == nil
	}
	return w.underWheels[id]
}

// unseatRigs tells what is parked on a body that it is about to go.
func (w *World) unseatRigs(id jolt.BodyID, wakes bool) {
	if !w.isUnderWheel(id) {
		return
	}
	for rig := range w.rigs {
		if rig.record.id != id && rig.isParkedOn(id) {
			rig.unseat(wakes)
		}
	}
}

// destroy keeps the record when Jolt keeps the body, as it does under a joint of the caller's.
func (w *World) destroy(record *bodyRecord) {
	if err := w.physics.RemoveBody(record.body); err != nil && !errors.Is(err, ErrRemoved) {
		w.note(err)
		return
	}
	if record.ring != nil {
		record.ring.forget(record)
	}
	if record.recipe.Layer == layerTrigger {
		w.triggers = without(w.triggers, record)
	}
	w.revive(record)
	w.ids.delete(record)
	w.events.forget(record.id)
	record.shape.release()
}
