package sim

import (
	"fmt"
	"slices"
)

// A snapshot is a header, a savedWorld, and Jolt's own state. docs/snapshots.md has the format.

// headerBytes holds the magic number, the format's version, Jolt's version, and a checksum of all that follows.
const headerBytes = 16

// snapshots holds what taking one reuses, so that it allocates nothing.
type snapshots struct {
	encoder encoder
	// captured shares its memory with the world.
	captured savedWorld
	tunings  []*tuning
	// leftOut holds the ids of the scenery's bodies.
	leftOut []int
	// scratch is for hashes, and for the backup that a restore takes.
	scratch *byteBuffer
	// recent holds the checksums of the last of takenCount snapshots, which were all taken of one structure.
	recent                [recentSnapshots]int
	takenCount, structure int
}

// structure changes whenever a body or a joint comes or goes.
func (w *world) structure() int { return w.bodies.changes + w.jointChanges }

func (w *world) noteSnapshot(sum int) {
	s := &w.snapshots
	if s.structure != w.structure() {
		s.structure = w.structure()
		s.takenCount = 0
	}
	// Contacts that filled Jolt's cache may not fit it again.
	if !w.overflow.pairs && !w.overflow.contacts {
		s.recent[s.takenCount%recentSnapshots] = sum
		s.takenCount++
	}
}

func (w *world) isRecent(sum int) bool {
	s := &w.snapshots
	return s.structure == w.structure() && slices.Contains(s.recent[:min(s.takenCount, recentSnapshots)], sum)
}

func (s *snapshots) start() { s.scratch = newBuffer() }

// snapshot is one that has been read. Its bytes are shared with where they came from.
type snapshot struct {
	saved     *savedWorld
	joltState []byte
	// isRecent is whether the world took it itself, and still has the same bodies and joints.
	isRecent bool
	// knowsChanges is false for format 1, which says nothing of what the game set directly on Jolt.
	knowsChanges bool
}

func (w *world) checkSnapshots(call string) error {
	if err := w.checkIdle(call); err != nil {
		return err
	}
	w.followJoints()
	if err := w.checkOwn(call); err != nil {
		return err
	}
	w.mendStatics()
	return w.captureOverrides(call, &w.snapshots.captured)
}

// takeSnapshot adds all that the next step depends on to out.
func (w *world) takeSnapshot(out *byteBuffer) error {
	if err := w.checkSnapshots("snapshot"); err != nil {
		return err
	}
	if err := w.captureChanges(&w.snapshots.captured); err != nil {
		return err
	}
	out.addI32(snapshotMagic)
	out.addI32(snapshotVersion)
	out.addI32(w.engine.joltVersion())
	out.addI32(0)
	start, e := out.size(), &w.snapshots.encoder
	e.out = out
	e.isTagged = true
	e.write(w.capture())
	stateStart := beginSized(out)
	err := w.engine.saveState(out, w.snapshots.leftOut)
	endSized(out, stateStart)
	sum := checksum(out.from(start))
	out.setI32(start-4, sum)
	if err == nil {
		w.noteSnapshot(sum)
	}
	return err
}

func versionText(version int) string {
	if version < 0 {
		return fmt.Sprintf("build %d of jolt-physics, which is not 1.0.0", -version)
	}
	return fmt.Sprintf("Jolt %d.%d.%d", version/65536, version/256%256, version%256)
}

// readSnapshot refuses bytes that are foreign, damaged or of a newer format.
func (w *world) readSnapshot(data []byte) (*snapshot, error) {
	if len(data) < headerBytes {
		return nil, badSnapshot(fmt.Sprintf("%d bytes are too few", len(data)))
	}
	d := newDecoder(data, true)
	magic := d.i32()
	version := d.i32()
	jolt := d.i32()
	stored := d.i32()
	switch {
	case magic != snapshotMagic:
		return nil, badSnapshot("these bytes are not a snapshot")
	case version < 1 || version > snapshotVersion:
		return nil, badSnapshot(fmt.Sprintf("it is of format %d, and this kit reads formats 1 to %d", version, snapshotVersion))
	case jolt != w.engine.joltVersion():
		return nil, badSnapshot("it is from " + versionText(jolt) + ", and this is " + versionText(w.engine.joltVersion()))
	case stored != checksum(data[headerBytes:]):
		return nil, badSnapshot("the checksum is wrong, so it is cut short or damaged")
	}
	saved := defaultSavedWorld()
	var misfit error
	if version == 1 {
		d.isTagged = false
		misfit = w.readFormat1(d, &saved)
	} else {
		d.read(&saved)
	}
	s := &snapshot{&saved, d.sized(), w.isRecent(stored), version > 1}
	if err := either(d.finish(), misfit); err != nil {
		return nil, err
	}
	if s.isRecent {
		return s, nil
	}
	if err := checkRecord("snapshot", &saved); err != nil {
		return nil, badSnapshot(err.Error())
	}
	return s, nil
}
