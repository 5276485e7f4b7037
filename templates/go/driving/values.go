//go:build ignore

package driving

import (
	"encoding/json"
	"fmt"
	"math"
)

// Vec3 is a point or a direction. +Y is up.
type Vec3 struct{ X, Y, Z float64 }

// Quat is a rotation. The one that turns nothing is Quat{W: 1}.
type Quat struct{ X, Y, Z, W float64 }

// HeightFunc gives a height at a point of the map.
type HeightFunc = func(x, z float64) float64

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

// fromDegrees rounds twice, as JS does in degrees * Math.PI / 180.
func fromDegrees(degrees float64) float64 { return float64(degrees*math.Pi) / 180 }

// cloner is a config that the kit copies, so that the caller may go on changing its own.
type cloner[T any] interface{ clone() T }

func pointerTo[T any](value T) *T { return &value }

// orZero lets a method treat the nil that a failed constructor gave as a value that is closed.
func orZero[T any](pointer *T) *T {
	if pointer == nil {
		return new(T)
	}
	return pointer
}

func clonePointer[T any](pointer *T) *T {
	if pointer == nil {
		return nil
	}
	return pointerTo(*pointer)
}
