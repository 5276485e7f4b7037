//go:build ignore

package jolt

import (
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/joltgen/joltgen/out/go/internal/native"
)

// The layers of DefaultWorldSettings.
const (
	// LayerNonMoving collides with LayerMoving.
	LayerNonMoving Layer = 0
	// LayerMoving collides with both layers.
	LayerMoving Layer = 1
)

// LayerAuto picks a layer by what a body is. One that can never move gets layer 0, and any other gets the first
// layer that collides with layer 0. With the default layers, those are LayerNonMoving and LayerMoving.
const LayerAuto Layer = 0xffff

// World is one simulation, and owns all that is in it. Worlds are independent of each other.
type World struct {
	// guard is a lock that never waits, and protects every other field.
	// It counts the readers, or is -1 while a call writes.
	guard atomic.Int32
	// ptr is 0 once the world is closed.
	ptr native.Ptr

	maxBodies, layerCount int

	bodies      []bodySlot
	bodyCount   int
	inserted    insertions
	objects     []object
	freeObjects []uint32
	// order holds the indexes of the objects that are in Jolt's list of constraints, in that list's order.
	order  []uint32
	events EventSettings
	// structure grows with each change that a saved state cannot undo. Its values also serve as the handles'
	// generations.
	structure uint64
	// revision counts the calls that took the guard for writing.
	revision uint64
	topics   []any
	// words carries settings to C++ in a call that can reach a callback.
	words encoder
	// panicked holds a callback's panic until the native call is over.
	panicked atomic.Pointer[CallbackPanic]
	stepper  stepper
}

type access bool

const (
	reading access = false
	writing access = true
)

// enter takes the guard of an open world, or fails without waiting.
func (w *World) enter(mode access) error {
	if w == nil {
		return ErrClosed
	}
	if mode == writing {
		if !w.guard.CompareAndSwap(0, -1) {
			return ErrBusy
		}
		w.revision++
	} else {
		for readers := w.guard.Load(); ; readers = w.guard.Load() {
			if readers < 0 {
				return ErrBusy
			}
			if w.guard.CompareAndSwap(readers, readers+1) {
				break
			}
		}
	}
	if w.ptr == 0 {
		w.leave(mode)
		return ErrClosed
	}
	return nil
}

func (w *World) leave(mode access) {
	if mode == writing {
		w.guard.Store(0)
	} else {
		w.guard.Add(-1)
	}
}

func (s *WorldSettings) check(*call) error {
	if s.JobPool.shared() != nil && s.Workers != 0 {
		return invalid("Workers", s.Workers, "0 in a world with a JobPool")
	}
	for i, layer := range s.Layers {
		for j, other := range layer.CollidesWith {
			if err := other.checkBelow(len(s.Layers)); err != nil {
				return within(indexed(indexed("Layers", i)+".CollidesWith", j), err)
			}
		}
	}
	return nil
}

func (l Layer) check(c *call) error {
	if c.world == nil || l == LayerAuto {
		return nil
	}
	return l.checkBelow(c.world.layerCount)
}

func (l Layer) checkBelow(count int) error {
	if uint64(l) >= uint64(count) {
		return invalid("", l, fmt.Sprintf("one of the world's %d layers", count))
	}
	return nil
}

func afterNewWorld(ptr native.Ptr, settings WorldSettings) (*World, error) {
	w := &World{ptr: ptr, words: make(encoder, 0, 64), maxBodies: settings.MaxBodies, layerCount: len(settings.Layers)}
	w.stepper.ownThreads = settings.Workers > 0
	w.usePool(settings.JobPool)
	return w, nil
}

// Close frees the world and all that it owns. Closing twice does nothing. The only error is ErrBusy.
func (w *World) Close() error {
	if err := w.enter(writing); errors.Is(err, ErrClosed) {
		return nil
	} else if err != nil {
		return err
	}
	defer w.leave(writing)
	for _, o := range slices.Backward(w.objects) {
		if o.destroy != nil {
			o.destroy()
		}
	}
	native.World_Destroy(w.ptr)
	for _, topic := range slices.Backward(w.topics) {
		if topic, ok := topic.(interface{ close() }); ok {
			topic.close()
		}
	}
	w.ptr, w.bodies, w.objects, w.freeObjects, w.topics = 0, nil, nil, nil, nil
	return nil
}

// topicState returns the Go state that one feature, such as events, keeps for a world. It creates the state on first
// use, so the caller must hold the guard for writing. If *T has a method afterStep, it is called at the end of each
// step. If it has a method close, that is called at the end of World.Close.
func topicState[T any](w *World) *T {
	for _, topic := range w.topics {
		if state, ok := topic.(*T); ok {
			return state
		}
	}
	state := new(T)
	w.topics = append(w.topics, state)
	return state
}

func (w *World) afterSetEvents(events EventSettings) error {
	w.events = events
	return nil
}

// Events returns what [World.SetEvents] last chose.
func (w *World) Events() (EventSettings, error) {
	if err := w.enter(reading); err != nil {
		return EventSettings{}, err
	}
	defer w.leave(reading)
	return w.events, nil
}

// Revision goes up by one with each call that may change the world. While it stays the same, all that was read still holds.
func (w *World) Revision() (uint64, error) {
	if err := w.enter(reading); err != nil {
		return 0, err
	}
	defer w.leave(reading)
	return w.revision, nil
}

// Complete reports whether the step kept every contact.
func (r StepReport) Complete() bool { return r == StepReport{} }

// Err returns nil for a complete step, and otherwise ErrFull with the limit to raise.
func (r StepReport) Err() error {
	switch {
	case r.BodyPairCacheFull:
		return fmt.Errorf("%w: contacts were dropped; raise WorldSettings.MaxBodyPairs", ErrFull)
	case !r.Complete():
		return fmt.Errorf("%w: contacts were dropped; raise WorldSettings.MaxContactConstraints", ErrFull)
	}
	return nil
}
