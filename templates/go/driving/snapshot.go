//go:build ignore

package driving

// MarkScenery says that the static bodies and triggers now in the world are its level, which every side
// builds for itself. Snapshots then leave them out, and restore only into a world with the same scenery.
func (w *World) MarkScenery() error {
	if err := w.check(); err != nil {
		return err
	}
	return w.sim.markScenery()
}

// AppendSnapshot appends all that the next step depends on. The JS kit restores the same bytes.
// With room in dst it allocates nothing.
func (w *World) AppendSnapshot(dst []byte) ([]byte, error) {
	if err := w.check(); err != nil {
		return dst, err
	}
	w.output.data = dst
	err := w.result(w.sim.takeSnapshot(&w.output))
	if err == nil {
		dst = w.output.data
	}
	w.output.data = nil
	return dst, err
}

// Restore puts the world in a snapshot's state. It adds and removes vehicles, trailers, chunks and props
// to match; [World.Vehicles] lists the result. The world must have the same config, rings and scenery.
// A failure, such as [ErrBadSnapshot] or [ErrSnapshotMismatch], leaves it as it was.
//
// The checksum catches accidents, not forgery, and Jolt believes its part of the bytes: restore only
// what a trusted peer sent.
func (w *World) Restore(data []byte) error {
	if err := w.check(); err != nil {
		return err
	}
	return w.result(w.sim.restore(data))
}

// StateHash is a cheap digest of the world, equal in both kits. Two worlds that should be in step
// and give different hashes have drifted apart.
func (w *World) StateHash() (uint32, error) {
	if err := w.check(); err != nil {
		return 0, err
	}
	if err := w.sim.checkIdle("stateHash"); err != nil {
		return 0, err
	}
	hash := uint32(w.sim.stateHash())
	return hash, w.result(nil)
}
