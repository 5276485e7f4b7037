package snapshot_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"hash/crc32"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
)

const stored = "../../testdata/stored/"

// A fixture is what a release wrote. It is never written again: a new format adds a new one.
func TestStoredSnapshotsStillRestore(t *testing.T) {
	narrow := func(c *driving.VehicleConfig) { c.WheelWidth = 0.215 }
	for _, name := range []string{"snapshot-v1", "snapshot-v2"} {
		for _, tune := range []func(*driving.VehicleConfig){nil, narrow} {
			var want struct{ Restored uint32 }
			check(json.Unmarshal(must(os.ReadFile(stored+name+".json")), &want))
			s := newScene(t, tune)
			if err := s.world.Restore(must(os.ReadFile(stored + name + ".bin"))); err != nil {
				t.Fatal(name, err)
			}
			if restored := s.hash(); restored != want.Restored {
				t.Errorf("%s: the hash is %d, want %d", name, restored, want.Restored)
			}
			// A fault that was fixed may change the drive after it, so that is held to today's format instead.
			again := newScene(t, nil)
			check(again.world.Restore(s.snapshot()))
			if !s.trailer.Attached() || s.car.Speed() < 5 || s.finish() != again.finish() {
				t.Errorf("%s does not drive on like a snapshot of itself", name)
			}
		}
	}
}

func TestRestoresForwardAndBack(t *testing.T) {
	source, target := newScene(t, nil), newScene(t, nil)
	start, startHash := source.snapshot(), source.hash()
	played := source.play().snapshot()
	want := source.finish()

	// Ground and a crate first, so that the target's ids are the source's for other things.
	target.drive(30, driving.Input{})
	for _, s := range []*scene{target, source} {
		check(s.world.Restore(played))
		if !s.trailer.Attached() || s.finish() != want {
			t.Error("the restored world went another way")
		}
		check(s.world.Restore(start))
		if s.trailer.Attached() || s.hash() != startHash || s.play().finish() != want {
			t.Error("the world did not play the same from its start")
		}
	}
}

func TestVehiclesTakeTheSnapshotsIDs(t *testing.T) {
	source, target := newScene(t, nil).play(), newScene(t, nil)
	target.drive(60, driving.Input{})
	for _, s := range []*scene{source, target} {
		config := driving.DefaultVehicleConfig()
		config.Spawn = driving.Spawn{X: 14, Z: 44}
		s.car = must(driving.NewVehicle(s.world, config))
	}
	if source.car.Body().ID() == target.car.Body().ID() {
		t.Fatal("the late cars already share an id")
	}
	check(target.world.Restore(source.snapshot()))
	if source.car.Body().ID() != target.car.Body().ID() || source.finish() != target.finish() {
		t.Error("the late car did not follow its snapshot")
	}
}

// resealed gives changed bytes a true checksum.
func resealed(data []byte) []byte {
	binary.LittleEndian.PutUint32(data[12:], crc32.ChecksumIEEE(data[16:]))
	return data
}

// joltStateAt finds the last field, which is a length and then that many bytes.
func joltStateAt(data []byte) int {
	at := 16
	for int(binary.LittleEndian.Uint32(data[at:])) != len(data)-at-4 {
		at++
	}
	return at
}

func TestRefusalsLeaveTheWorldAsItWas(t *testing.T) {
	good := newScene(t, nil).play().snapshot()
	changed := func(at int) []byte { return slices.Concat(good[:at], []byte{good[at] + 1}, good[at+1:]) }
	old := must(os.ReadFile(stored + "snapshot-v1.bin"))
	early := newScene(t, nil).snapshot()
	bad, misfit := driving.ErrBadSnapshot, driving.ErrSnapshotMismatch
	for _, c := range []struct {
		message string
		kind    error
		data    []byte
		tune    func(*driving.VehicleConfig)
		prepare func(*scene)
	}{
		{message: "too few", kind: bad},
		{message: "not a snapshot", kind: bad, data: bytes.Repeat([]byte("text"), 99)},
		{message: "format 3", kind: bad, data: changed(4)},
		{message: "Jolt 5.6.0", kind: bad, data: changed(9)},
		{message: "checksum", kind: bad, data: changed(len(good) / 2)},
		{message: "checksum", kind: bad, data: good[:len(good)-1]},
		{message: "left over", kind: bad, data: resealed(append(slices.Clone(good), 0))},
		{message: "Jolt's state", kind: bad, data: resealed(slices.Concat(good[:joltStateAt(good)], early[joltStateAt(early):]))},
		{message: "vehicle 1 has other tuning", kind: misfit, data: old, tune: func(c *driving.VehicleConfig) { c.Mass++ }},
		{message: "vehicle 1 has other tuning", kind: misfit, data: old, prepare: func(s *scene) { check(s.car.FitChassisBox(1, -2, 2)) }},
		{message: "the snapshot lacks trailer 2", kind: misfit, data: old, prepare: func(s *scene) {
			must(driving.NewHitch(s.world, s.car, driving.DefaultTrailerConfig()))
		}},
		{message: "scenery", kind: misfit, data: must(withScenery(t, 3).AppendSnapshot(nil))},
		{message: "is not ready", kind: misfit, data: good, prepare: func(s *scene) { s.isReady = false }},
		{message: "lacks body", kind: misfit, data: good, prepare: func(s *scene) { check(s.world.RemoveBody(s.platform)) }},
	} {
		t.Run(c.message, func(t *testing.T) {
			refusing, untouched := newScene(t, c.tune), newScene(t, c.tune)
			for _, s := range []*scene{refusing, untouched} {
				if s.drive(30, driving.Input{Throttle: 1}); c.prepare != nil {
					c.prepare(s)
				}
			}
			if err := refusing.world.Restore(c.data); !errors.Is(err, c.kind) || !strings.Contains(err.Error(), c.message) {
				t.Errorf("got %v", err)
			}
			if refusing.finish() != untouched.finish() {
				t.Error("the refusal changed the world")
			}
		})
	}
}

func withScenery(t *testing.T, boxes int) *driving.World {
	world := newScene(t, nil).world
	addWalls(world, boxes)
	check(world.MarkScenery())
	return world
}

func TestSnapshotAndHashAllocateNothing(t *testing.T) {
	s := newScene(t, nil).play()
	buffer := s.snapshot()
	s.hash()
	if n := testing.AllocsPerRun(10, func() { buffer = must(s.world.AppendSnapshot(buffer[:0])); s.hash() }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

// FuzzRestore changes the kit's part of a snapshot under a true checksum, which no accident does.
// Jolt's part is trusted, so it stays whole.
func FuzzRestore(f *testing.F) {
	s := newScene(f, nil)
	start := s.snapshot()
	good := s.play().snapshot()
	at := joltStateAt(good)
	f.Add(good[16:at])
	for i := 16; i < at; i += 7 {
		f.Add(slices.Concat(good[16:i], []byte{good[i] ^ 1<<(i%8)}, good[i+1:at]))
	}
	f.Fuzz(func(t *testing.T, kitPart []byte) {
		check(s.world.Restore(start))
		before := s.hash()
		if err := s.world.Restore(resealed(slices.Concat(good[:16], kitPart, good[at:]))); err == nil {
			check(s.world.StepOnce(nil))
		} else if s.hash() != before {
			t.Errorf("%v, and the world changed", err)
		}
	})
}
