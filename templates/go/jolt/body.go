//go:build ignore

package jolt

import (
	"cmp"
	"fmt"
	"slices"
)

// MassFromShape, as BodySettings.Mass, gives a body the mass of its shape.
const MassFromShape = 0

// InvalidBodyID is the ID of the zero Body.
const InvalidBodyID BodyID = 0xffffffff

const (
	bodyIndexBits = 23
	maxBodyID     = 1<<31 - 1
	minMass       = 1e-3
	minInertia    = 1e-6
	allLocks      = LockTranslationX | LockTranslationY | LockTranslationZ | LockRotationX | LockRotationY | LockRotationZ
)

// Index returns the id's place in its world, which is below WorldSettings.MaxBodies.
func (id BodyID) Index() int { return int(id & (1<<bodyIndexBits - 1)) }

// Body is a handle to a body in a world. The zero Body refers to no body.
type Body struct {
	world *World
	id    BodyID
	// generation is 0 if the body was already gone when the handle was made.
	generation uint64
}

type bodySlot struct {
	id BodyID
	// generation is 0 in a free slot.
	generation uint64
	motion     MotionType
	soft       bool
	pins       int
}

// ID returns Jolt's id of the body, even after its removal.
func (b Body) ID() BodyID {
	if b.world == nil {
		return InvalidBodyID
	}
	return b.id
}

func (b Body) toNative() uint32 { return uint32(b.ID()) }

// slot returns what Go records about the body. The caller must hold the guard, and the body must exist.
func (b Body) slot() *bodySlot { return &b.world.bodies[b.id.Index()] }

func (b Body) exists() bool { return b.generation != 0 && b.slot().generation == b.generation }

// enter takes the world's guard if the body exists.
func (b Body) enter(mode access) error {
	if b.world == nil {
		return ErrRemoved
	}
	if err := b.world.enter(mode); err != nil {
		return err
	}
	if !b.exists() {
		b.world.leave(mode)
		return ErrRemoved
	}
	return nil
}

func (b Body) needsDynamic() error   { return b.needs(Dynamic) }
func (b Body) needsKinematic() error { return b.needs(Kinematic) }

func (b Body) needs(want MotionType) error {
	if motion := b.slot().motion; motion != want {
		return invalid("Body.MotionType", motion, want.String())
	}
	return b.needsRigid()
}

func (b Body) needsMoving() error {
	if b.slot().motion == Static {
		return invalid("Body.MotionType", Static, "Kinematic or Dynamic")
	}
	return b.needsRigid()
}

// bodyOf makes a handle from an id that Jolt returned. The id may be invalid, or belong to a removed body.
func (w *World) bodyOf(id BodyID) Body {
	if id == InvalidBodyID {
		return Body{}
	}
	if i := id.Index(); i < len(w.bodies) && w.bodies[i].id == id {
		return Body{w, id, w.bodies[i].generation}
	}
	return Body{w, id, 0}
}

// BodyByID finds the body that currently has an id. It returns false while the world is closed or being changed.
func (w *World) BodyByID(id BodyID) (Body, bool) {
	if w.enter(reading) != nil {
		return Body{}, false
	}
	defer w.leave(reading)
	if b := w.bodyOf(id); b.exists() {
		return b, true
	}
	return Body{}, false
}

// AppendBodies appends every body, in order of id.
func (w *World) AppendBodies(dst []Body) ([]Body, error) {
	if err := w.enter(reading); err != nil {
		return dst, err
	}
	defer w.leave(reading)
	first := len(dst)
	for _, slot := range w.bodies {
		if slot.generation != 0 {
			dst = append(dst, Body{w, slot.id, slot.generation})
		}
	}
	slices.SortFunc(dst[first:], func(a, b Body) int { return cmp.Compare(a.id, b.id) })
	return dst, nil
}

// adoptBody records a body that C++ has added.
func (w *World) adoptBody(id BodyID, motion MotionType) Body {
	if missing := id.Index() + 1 - len(w.bodies); missing > 0 {
		w.bodies = append(w.bodies, make([]bodySlot, missing)...)
	}
	w.structure++
	w.bodyCount++
	w.noteInsertion()
	w.bodies[id.Index()] = bodySlot{id: id, generation: w.structure, motion: motion}
	return w.bodyOf(id)
}

// forgetBody makes the handles of a body invalid, after C++ has destroyed it.
func (w *World) forgetBody(b Body) {
	w.structure++
	w.bodyCount--
	*b.slot() = bodySlot{}
}

// checkRoom gives ErrFull if the world has no room for that many more bodies.
func (w *World) checkRoom(bodies int) error {
	if w.bodyCount+bodies > w.maxBodies {
		return fmt.Errorf("%w: WorldSettings.MaxBodies is %d", ErrFull, w.maxBodies)
	}
	return nil
}

func (s *BodySettings) check(*call) error {
	exceeds := func(v Vec3, limit float32) bool {
		return v.lengthSquared() > float64(limit)*float64(limit)*(1+unitTolerance)
	}
	switch {
	case s.Mass != MassFromShape && s.Mass < minMass:
		return invalid("Mass", s.Mass, "at least 0.001 kg, or MassFromShape")
	case s.Inertia != Vec3{} && min(s.Inertia.X, s.Inertia.Y, s.Inertia.Z) < minInertia:
		return invalid("Inertia", s.Inertia, "each moment at least 1e-6 kg m², or all zero")
	case s.Inertia != Vec3{} && s.Mass == MassFromShape:
		return invalid("Mass", "MassFromShape", "a mass to go with Inertia")
	case s.LockedAxes == allLocks:
		return invalid("LockedAxes", "all six", "a free axis; make the body Static or Kinematic instead")
	case exceeds(s.LinearVelocity, s.MaxLinearVelocity):
		return invalid("LinearVelocity", s.LinearVelocity, "a length of at most MaxLinearVelocity")
	case exceeds(s.AngularVelocity, s.MaxAngularVelocity):
		return invalid("AngularVelocity", s.AngularVelocity, "a length of at most MaxAngularVelocity")
	}
	return nil
}

func (w *World) checkCreateBody(*Shape, BodySettings) error { return w.checkRoom(1) }

func (w *World) afterCreateBody(id uint32, _ *Shape, settings BodySettings) (Body, error) {
	return w.adoptBody(BodyID(id), settings.MotionType), nil
}

func (w *World) checkCreateBodyWithID(id BodyID, _ *Shape, _ BodySettings) error {
	switch i := id.Index(); {
	case id > maxBodyID:
		return invalid("id", id, "an id with its top bit clear")
	case i >= w.maxBodies:
		return fmt.Errorf("%w: the id's index is %d and WorldSettings.MaxBodies is %d", ErrFull, i, w.maxBodies)
	case i < len(w.bodies) && w.bodies[i].generation != 0:
		return fmt.Errorf("%w: another body has index %d", ErrInUse, i)
	}
	return nil
}

func (w *World) afterCreateBodyWithID(id uint32, _ BodyID, shape *Shape, settings BodySettings) (Body, error) {
	return w.afterCreateBody(id, shape, settings)
}

func (w *World) checkRemoveBody(b Body) error { return w.checkUnpinned(b) }

func (w *World) afterRemoveBody(b Body) error {
	w.forgetBody(b)
	return nil
}

func (b Body) checkSetMotionType(MotionType, Activation) error { return b.world.checkUnpinned(b) }

func (b Body) afterSetMotionType(motion MotionType, _ Activation) error {
	b.slot().motion = motion
	return nil
}

func (b Body) afterSetLayer(Layer) error {
	b.world.noteInsertion()
	return nil
}
