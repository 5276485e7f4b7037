//go:build ignore

package driving

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// MarshalJSON writes [x, y, z], as the JS kit and overlays do.
func (v Vec3) MarshalJSON() ([]byte, error) { return marshalTuple(v.X, v.Y, v.Z) }

// UnmarshalJSON reads [x, y, z].
func (v *Vec3) UnmarshalJSON(data []byte) error {
	return unmarshalTuple("Vec3", data, &v.X, &v.Y, &v.Z)
}

// MarshalJSON writes [x, y, z, w], as the JS kit and overlays do.
func (q Quat) MarshalJSON() ([]byte, error) { return marshalTuple(q.X, q.Y, q.Z, q.W) }

// UnmarshalJSON reads [x, y, z, w].
func (q *Quat) UnmarshalJSON(data []byte) error {
	return unmarshalTuple("Quat", data, &q.X, &q.Y, &q.Z, &q.W)
}

func marshalTuple(values ...any) ([]byte, error) { return json.Marshal(values) }

// unmarshalTuple leaves the targets alone on null, as encoding/json does for any struct.
func unmarshalTuple(name string, data []byte, targets ...any) error {
	var items []json.RawMessage
	if err := json.Unmarshal(data, &items); err != nil || items != nil && len(items) != len(targets) {
		return fmt.Errorf("driving: a %s in JSON is %.40s, want an array of %d numbers", name, data, len(targets))
	}
	for i, item := range items {
		if err := json.Unmarshal(item, targets[i]); err != nil {
			return fmt.Errorf("driving: item %d of a %s: %w", i, name, err)
		}
	}
	return nil
}

func clonePointer[T any](pointer *T) *T {
	if pointer == nil {
		return nil
	}
	clone := *pointer
	return &clone
}

// cloner is a record that holds lists or pointers.
type cloner[T any] interface{ clone() T }

func cloneRecord[T cloner[T]](pointer *T) *T {
	if pointer == nil {
		return nil
	}
	clone := (*pointer).clone()
	return &clone
}

func cloneItems[T cloner[T]](items []T) []T {
	items = slices.Clone(items)
	for i := range items {
		items[i] = items[i].clone()
	}
	return items
}

func (v Vec3) narrow() jolt.Vec3 { return jolt.Vec3{X: float32(v.X), Y: float32(v.Y), Z: float32(v.Z)} }

func (q Quat) narrow() jolt.Quat {
	return jolt.Quat{X: float32(q.X), Y: float32(q.Y), Z: float32(q.Z), W: float32(q.W)}
}

func widen(v jolt.Vec3) Vec3 { return Vec3{float64(v.X), float64(v.Y), float64(v.Z)} }
