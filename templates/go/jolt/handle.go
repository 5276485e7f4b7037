//go:build ignore

package jolt

import (
	"fmt"
	"slices"

	"github.com/joltgen/joltgen/out/go/internal/native"
)

// handle refers to an object that a world owns, other than a body.
type handle struct {
	world      *World
	index      uint32
	generation uint64
}

// object is what a world knows about a handle's object.
type object struct {
	ptr native.Ptr
	// kind is the object's most specific type name, such as "PointConstraint".
	kind string
	// pins are the bodies that cannot be removed while the object exists.
	pins []Body
	// ordered says that ptr is a JPH::Constraint that SetConstraintOrder must be given.
	ordered bool
	// place is an ordered object's index in the world's order.
	place int
	// state holds whatever the code for this kind of object needs to keep.
	state any
	// destroy, if set, frees what deleting the PhysicsSystem would not. Only World.Close calls it.
	destroy func()

	// generation is 0 in a free slot.
	generation uint64
}

// adopt gives a new object a handle, and pins its bodies.
func (w *World) adopt(o object) handle {
	w.structure++
	o.generation = w.structure
	for _, b := range o.pins {
		b.slot().pins++
	}
	index := uint32(len(w.objects))
	if last := len(w.freeObjects) - 1; last >= 0 {
		index, w.freeObjects = w.freeObjects[last], w.freeObjects[:last]
		w.objects[index] = o
	} else {
		w.objects = append(w.objects, o)
	}
	if o.ordered {
		w.order = append(w.order, 0)
		w.setPlace(index, len(w.order)-1)
	}
	return handle{w, index, o.generation}
}

func (w *World) setPlace(index uint32, place int) {
	w.order[place], w.objects[index].place = index, place
}

// forget makes an object's handle invalid after C++ has destroyed it, and unpins its bodies.
func (w *World) forget(h handle) {
	w.structure++
	for _, b := range h.object().pins {
		b.slot().pins--
	}
	if o, last := h.object(), len(w.order)-1; o.ordered {
		// Jolt fills the gap with its last constraint.
		w.setPlace(w.order[last], o.place)
		w.order = w.order[:last]
	}
	*h.object() = object{}
	w.freeObjects = append(w.freeObjects, h.index)
}

// object returns the handle's object. The caller must hold the guard, and must have checked the handle.
func (h handle) object() *object { return &h.world.objects[h.index] }

func (h handle) toNative() native.Ptr {
	if h.world == nil {
		return 0
	}
	return h.object().ptr
}

// check makes sure that the object exists and is of that kind. An empty kind accepts any. The caller must hold the
// guard.
func (h handle) check(kind string) error {
	switch o := h.object(); {
	case o.generation != h.generation:
		return ErrRemoved
	case kind != "" && o.kind != kind:
		return invalid("the object", "a "+o.kind, "a "+kind)
	}
	return nil
}

// enter takes the world's guard if the object exists.
func (h handle) enter(mode access, kind string) error {
	if h.world == nil {
		return ErrRemoved
	}
	if err := h.world.enter(mode); err != nil {
		return err
	}
	err := h.check(kind)
	if err != nil {
		h.world.leave(mode)
	}
	return err
}

func (h handle) is(kind string) error {
	err := h.enter(reading, kind)
	if err == nil {
		h.world.leave(reading)
	}
	return err
}

// checkUnpinned gives ErrInUse if an object pins the body. The error names the kind of that object.
func (w *World) checkUnpinned(b Body) error {
	if b.slot().pins == 0 {
		return nil
	}
	for i := range w.objects {
		for _, pinned := range w.objects[i].pins {
			if pinned == b {
				return fmt.Errorf("%w: remove the body's %s first", ErrInUse, w.objects[i].kind)
			}
		}
	}
	return ErrInUse
}

// AppendObjectKinds appends the type name, such as "HingeConstraint" or "Character", of each constraint, vehicle,
// character, ragdoll and soft body that uses a body. With the zero Body, it appends those of the whole world.
func (w *World) AppendObjectKinds(dst []string, body Body) ([]string, error) {
	if err := w.enter(reading); err != nil {
		return dst, err
	}
	defer w.leave(reading)
	isAll := body == Body{}
	switch {
	case isAll:
	case body.world != w:
		return dst, ErrWrongWorld
	case !body.exists():
		return dst, ErrRemoved
	case body.slot().pins == 0:
		return dst, nil
	}
	for i := range w.objects {
		if o := &w.objects[i]; o.generation != 0 && (isAll || slices.Contains(o.pins, body)) {
			dst = append(dst, o.kind)
		}
	}
	return dst, nil
}
