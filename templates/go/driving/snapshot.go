//go:build ignore

package driving

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math"
)

func (w *World) checkSnapshots(what string) error {
	if err := firstError(w.check(), w.checkIdle(what)); err != nil {
		return err
	}
	count, err := w.physics.BodyCount()
	if err == nil && count != w.ids.count {
		err = fmt.Errorf("driving: %s needs every body to come from the world's helpers, and one was made or removed directly on Jolt", what)
	}
	return err
}

// AppendSnapshot appends all that the next step depends on. The JS kit restores the same bytes.
// With room in dst it allocates nothing.
func (w *World) AppendSnapshot(dst []byte) ([]byte, error) {
	if err := w.checkSnapshots("AppendSnapshot"); err != nil {
		return dst, err
	}
	return w.writeSnapshot(dst)
}

// Restore puts the world in a snapshot's state, adding and removing chunks, props and couplings to
// match. The world must have the same rings, vehicles and trailers, made in the same order with the
// same tuning. A failure, such as [ErrBadSnapshot] or [ErrSnapshotMismatch], leaves it as it was.
//
// The checksum catches accidents, not forgery, and Jolt believes its part of the bytes: restore only
// what a trusted peer sent.
func (w *World) Restore(data []byte) error {
	if err := w.checkSnapshots("Restore"); err != nil {
		return err
	}
	s, err := readSnapshot(data)
	if err != nil {
		return err
	}
	if err := w.checkSnapshot(s); err != nil {
		return err
	}
	spares := spareShapes{}
	defer func() {
		for _, shape := range spares {
			shape.release()
		}
	}()
	plan, err := w.planRestore(s, spares)
	if err != nil {
		return err
	}
	// Jolt can refuse its state only after the bodies have changed, so there has to be a way back.
	if w.scratch, err = w.writeSnapshot(w.scratch[:0]); err != nil {
		return err
	}
	if err := w.apply(s, plan); err != nil {
		return firstError(w.undoRestore(spares), badSnapshot("Jolt's state is not of the bodies and constraints that it lists: %v", err))
	}
	w.events.clear()
	return nil
}

func (w *World) undoRestore(spares spareShapes) error {
	before, err := readSnapshot(w.scratch)
	if err != nil {
		return err
	}
	plan, err := w.planRestore(before, spares)
	if err != nil {
		return err
	}
	return w.apply(before, plan)
}

func (w *World) apply(s *saved, plan restorePlan) error {
	w.restoreStructure(s, plan)
	if err := w.result(); err != nil {
		return err
	}
	w.isUnderWheelsKnown = false
	if err := w.physics.RestoreRawState(s.joltState); err != nil {
		return err
	}
	for r := range w.rigs {
		r.followRestore()
	}
	return w.result()
}

// StateHash is a cheap digest of the world, equal in both kits. Two worlds that should be in step
// and give different hashes have drifted apart.
func (w *World) StateHash() (uint32, error) {
	if err := firstError(w.check(), w.checkIdle("StateHash")); err != nil {
		return 0, err
	}
	// It hashes what is read back: Jolt's own bytes hold padding that was never set.
	c := &w.writer
	*c = codec{data: w.scratch[:0]}
	for _, number := range [...]float64{float64(w.stepCount), w.origin.X, w.origin.Z} {
		c.data = binary.LittleEndian.AppendUint64(c.data, math.Float64bits(positiveZero(number)))
	}
	for record := range w.ids.all {
		codeID(c, &record.id)
		if record.recipe.Layer != LayerMoving {
			continue
		}
		state, err := record.body.State()
		w.note(err)
		c.boolean(&state.Active)
		p, q, v, s := state.Position, state.Rotation, state.LinearVelocity, state.AngularVelocity
		for _, number := range [...]float32{p.X, p.Y, p.Z, q.X, q.Y, q.Z, q.W, v.X, v.Y, v.Z, s.X, s.Y, s.Z} {
			c.data = binary.LittleEndian.AppendUint32(c.data, math.Float32bits(positiveZero(number)))
		}
		if r := record.rig; r != nil {
			r.plan.latches.code(c)
			for i := range r.wheels {
				r.wheels[i].latches.code(c)
			}
		}
	}
	w.scratch = c.data
	return crc32.ChecksumIEEE(c.data), w.result()
}

func positiveZero[T float32 | float64](number T) T {
	if number == 0 {
		return 0
	}
	return number
}
