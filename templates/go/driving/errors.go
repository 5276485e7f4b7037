//go:build ignore

package driving

import (
	"errors"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// These are package jolt's errors, so that errors.Is needs only one import.
var (
	// ErrClosed is the error of a closed world, and of a closed ring, vehicle or hitch's world.
	ErrClosed = jolt.ErrClosed
	// ErrRemoved is the error of a ring, vehicle, hitch or body that has left its world.
	ErrRemoved = jolt.ErrRemoved
	// ErrWrongWorld is the error of a vehicle or body of another world.
	ErrWrongWorld = jolt.ErrWrongWorld
	// ErrInUse refuses to remove the body of a vehicle or trailer.
	ErrInUse = jolt.ErrInUse
	// ErrBusy refuses a call from inside a callback that it would upset.
	ErrBusy = jolt.ErrBusy
	// ErrFull comes with the name of the limit to raise.
	ErrFull = jolt.ErrFull
)

var (
	// ErrBadSnapshot is the error of bytes that are no snapshot, are damaged, or are of another version.
	ErrBadSnapshot = errors.New("driving: bad snapshot")
	// ErrSnapshotMismatch is the error of a sound snapshot that does not fit this world.
	ErrSnapshotMismatch = errors.New("driving: the snapshot does not fit this world")
)
