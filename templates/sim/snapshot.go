package sim

import "fmt"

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
}

func (s *snapshots) start() { s.scratch = newBuffer() }

// snapshot is one that has been read. Its bytes are shared with where they came from.
type snapshot struct {
	saved     *savedWorld
	joltState []byte
}

func (w *world) checkSnapshots(call string) error {
	if err := w.checkIdle(call); err != nil {
		return err
	}
	w.followJoints()
	return w.checkOwn(call)
}

// takeSnapshot adds all that the next step depends on to out.
func (w *world) takeSnapshot(out *byteBuffer) error {
	if err := w.checkSnapshots("snapshot"); err != nil {
		return err
	}
	if err := w.captureChanges(&w.snapshots.captured); err != nil {
		return err
	}
	w.mendStatics()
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
	out.setI32(start-4, checksum(out.from(start)))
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
	s := &snapshot{&saved, d.sized()}
	if err := either(d.finish(), misfit); err != nil {
		return nil, err
	}
	if err := checkRecord("snapshot", &saved); err != nil {
		return nil, badSnapshot(err.Error())
	}
	return s, nil
}
