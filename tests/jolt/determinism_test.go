package jolt_test

import (
	"encoding/binary"
	"fmt"
	"hash/maphash"
	"maps"
	"math"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
	"github.com/joltgen/joltgen/tests/internal/malloc"
)

// appendBits appends every bit of a value, except those that say which world it is from.
func appendBits(dst []byte, v reflect.Value) []byte {
	switch kind := v.Kind(); {
	case !v.IsValid() || !v.CanInterface() && kind == reflect.Pointer:
		return dst
	case v.CanFloat():
		return binary.LittleEndian.AppendUint64(dst, math.Float64bits(v.Float()))
	case v.CanInt():
		return binary.AppendVarint(dst, v.Int())
	case v.CanUint():
		return binary.AppendUvarint(dst, v.Uint())
	case kind == reflect.Bool || kind == reflect.String:
		return fmt.Append(dst, v)
	case kind == reflect.Interface || kind == reflect.Pointer:
		return appendBits(dst, v.Elem())
	case kind == reflect.Struct:
		for i := range v.NumField() {
			dst = appendBits(dst, v.Field(i))
		}
		return dst
	case kind == reflect.Slice || kind == reflect.Array:
		for i := range v.Len() {
			dst = appendBits(dst, v.Index(i))
		}
		return binary.AppendVarint(dst, int64(v.Len()))
	}
	panic("cannot compare a " + v.Type().String())
}

var hashSeed = maphash.MakeSeed()

func hashOf(values ...any) uint64 {
	return maphash.Bytes(hashSeed, appendBits(nil, reflect.ValueOf(values)))
}

// play runs a topic's scene and returns a hash for each step.
func play(world *jolt.World, topic topic, steps int) []uint64 {
	_, afterStep := topic.scene(world)
	var hashes []uint64
	var poses []jolt.BodyPose
	for i := range steps {
		step(world, 1)
		var more any
		if afterStep != nil {
			more = afterStep(i)
		}
		poses = must(world.AppendActivePoses(poses[:0]))
		hashes = append(hashes, hashOf(poses, more))
	}
	return hashes
}

func wantSameRun(t *testing.T, got, want []uint64) {
	t.Helper()
	for i := range want {
		if got[i] != want[i] {
			t.Errorf("step %d is the first to differ from the plain run", i)
			return
		}
	}
}

const determinismSteps = 120

func TestWorkersDoNotChangeResults(t *testing.T) {
	runners := map[string]func(*testing.T, *jolt.WorldSettings){
		"1 worker":  func(_ *testing.T, s *jolt.WorldSettings) { s.Workers = 1 },
		"4 workers": func(_ *testing.T, s *jolt.WorldSettings) { s.Workers = 4 },
	}
	for _, topic := range topics {
		maps.Copy(runners, topic.runners)
	}
	for _, topic := range scenes() {
		t.Run(topic.name, func(t *testing.T) {
			want := play(newWorld(t), topic, determinismSteps)
			if len(slices.Compact(slices.Clone(want))) == 1 {
				t.Error("nothing happens in the scene")
			}
			for _, name := range slices.Sorted(maps.Keys(runners)) {
				t.Run(name, func(t *testing.T) {
					world := newWorld(t, func(s *jolt.WorldSettings) { runners[name](t, s) })
					wantSameRun(t, play(world, topic, determinismSteps), want)
				})
			}
		})
	}
}

func TestOldHeapContentsDoNotChangeResults(t *testing.T) {
	if rerunAlone(t) {
		return
	}
	// Jolt never sets a pulley's lever on a static body, and multiplies it by that body's spin.
	anchoredPulley := topic{name: "a pulley on a static body", scene: func(world *jolt.World) ([]any, func(int) any) {
		mount(world, addWeight(world, alongX, 1), overheadPulley(1))
		return nil, nil
	}}
	const steps = 30
	scenes := append(scenes(), anchoredPulley)
	var want [][]uint64
	for _, topic := range scenes {
		want = append(want, play(newWorld(t), topic, steps))
	}
	malloc.Poison()
	for i, topic := range scenes {
		t.Run(topic.name, func(t *testing.T) { wantSameRun(t, play(newWorld(t), topic, steps), want[i]) })
	}
}

func TestWorldsAreIndependent(t *testing.T) {
	const steps = 30
	var group sync.WaitGroup
	for _, topic := range scenes() {
		want := play(newWorld(t), topic, steps)
		for workers := range 3 {
			world := newWorld(t, func(s *jolt.WorldSettings) { s.Workers = workers })
			group.Go(func() {
				if !slices.Equal(play(world, topic, steps), want) {
					t.Errorf("%s ran differently beside other worlds", topic.name)
				}
				check(world.Close())
			})
		}
	}
	group.Wait()
}
