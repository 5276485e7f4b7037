//go:build ignore

package jolt

import (
	"slices"

	"github.com/joltgen/joltgen/out/go/internal/native"
)

// WorldState is the saved state of one world, for rollback and replay. The zero WorldState is empty and ready for
// [World.SaveState]. A copy shares its buffer with the original, so keep and pass pointers.
type WorldState struct{ saved *savedState }

type savedState struct {
	world     *World
	structure uint64
	jolt      []byte
}

// Size returns how many bytes the state holds.
func (s *WorldState) Size() int {
	if s == nil || s.saved == nil {
		return 0
	}
	return len(s.saved.jolt)
}

// SaveState overwrites dst with all that steps and character updates change: poses, velocities, forces, sleep,
// contacts, gravity, and the motion of constraints, vehicles, soft bodies and characters. Settings such as
// friction are not saved. It reuses dst's buffer, and allocates only to grow it.
func (w *World) SaveState(dst *WorldState) error {
	if err := w.enter(reading); err != nil {
		return err
	}
	defer w.leave(reading)
	if dst == nil {
		return invalid("dst", nil, "a WorldState to fill")
	}
	if dst.saved == nil {
		dst.saved = new(savedState)
	}
	s := dst.saved
	size := native.World_Save(w.ptr, s.jolt[:cap(s.jolt)])
	if size > cap(s.jolt) {
		s.jolt = slices.Grow(s.jolt[:0], size+size/4) // The size drifts with the number of contacts.
		native.World_Save(w.ptr, s.jolt[:size])
	}
	s.world, s.structure, s.jolt = w, w.structure, s.jolt[:size]
	return nil
}

// RestoreState takes the world back to a saved state. From there, the same calls give the same results, bit for bit. It
// records no events, and drops the events of the last step.
//
// A state of another world gives ErrWrongWorld. One from before a rebase or a change of structure gives ErrStale.
// The structure is which bodies and objects exist, their shapes and motion types, and the constraints' order.
func (w *World) RestoreState(state *WorldState) error {
	if err := w.enter(writing); err != nil {
		return err
	}
	defer w.leave(writing)
	switch {
	case state.Size() == 0:
		return invalid("state", "empty", "one that SaveState has filled")
	case state.saved.world != w:
		return ErrWrongWorld
	case state.saved.structure != w.structure:
		return ErrStale
	}
	native.World_Restore(w.ptr, state.saved.jolt)
	return nil
}
