//go:build ignore

package driving

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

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
	// ErrInUse refuses to remove the body of a vehicle or trailer, or anything that a constraint of yours holds.
	ErrInUse = jolt.ErrInUse
	// ErrBusy refuses a call from inside a callback that it would upset.
	ErrBusy = jolt.ErrBusy
	// ErrFull comes with the name of the limit to raise.
	ErrFull = jolt.ErrFull
)

var (
	// ErrBadSnapshot is the error of bytes that are no snapshot, are damaged, or are of a newer format.
	ErrBadSnapshot = errors.New("driving: bad snapshot")
	// ErrSnapshotMismatch is the error of a sound snapshot that does not fit this world.
	ErrSnapshotMismatch = errors.New("driving: the snapshot does not fit this world")
	// ErrIgnored comes with the [*ValueError] of a bad value in the middle of a frame, such as a NaN in
	// an Input or a callback's unknown surface. The call did its work as if the value were absent, which
	// is what the JS kit does too. Inside a step, it is the step that returns this error.
	ErrIgnored = errors.New("it was ignored")
)

// ValueError reports a setting or an argument that breaks a rule.
type ValueError = jolt.ValueError

// ignoredValues reads as the first bad value, and wraps one of each cause, so that the first hides no other.
type ignoredValues struct {
	keys     []string
	problems []error
}

// maxIgnored keeps a callback that makes up names from slowing a step.
const maxIgnored = 64

func (v *ignoredValues) add(key string, problem error) {
	if len(v.keys) < maxIgnored && !slices.Contains(v.keys, key) {
		v.keys, v.problems = append(v.keys, key), append(v.problems, fmt.Errorf("%w; %w", problem, ErrIgnored))
	}
}

func (v *ignoredValues) Error() string { return v.problems[0].Error() }

func (v *ignoredValues) Unwrap() []error { return v.problems }

// The simulation words its errors with the four functions below.

func valueError(field string, value any, want string) error {
	return &ValueError{Package: "driving", Field: field, Value: value, Rule: want}
}

func failure(kind failureKind, reason string) error {
	sentinel := map[failureKind]error{
		failureBusy: ErrBusy, failureFull: ErrFull, failureInUse: ErrInUse,
		failureBad: ErrBadSnapshot, failureMismatch: ErrSnapshotMismatch,
	}[kind]
	if sentinel == nil {
		return errors.New("driving: " + reason)
	}
	return fmt.Errorf("%w: %s", sentinel, reason)
}

var goWords = map[string]string{
	"dispose": "Close", "dispose of": "close", "snapshot": "AppendSnapshot",
	"Math.PI": "math.Pi", "halfExtents.y": "HalfExtents.Y",
}

func spell(name string) string {
	return cmp.Or(goWords[name], goFieldNames[name], strings.ToUpper(name[:1])+name[1:])
}

func wantKnownSurface(_ Surface, known []Surface) string {
	names := make([]string, len(known))
	for i, name := range known {
		names[i] = string(name)
	}
	return strings.Join(names, " or ")
}

func notAmong(field, value string, known []string) error {
	return valueError(field, quote(value), strings.Join(known, " or "))
}

// validate checks a record whose lists are the kit's own, since checking writes to them. It names the
// constructor when the refused value is zero, as in a bare struct literal.
func validate(name string, value record) error {
	err := checkRecord(name, value)
	if err == nil || constructors[name] == "" {
		return err
	}
	var bad *ValueError
	if errors.As(err, &bad) && (reflect.ValueOf(bad.Value).IsZero() || bad.Value == `""` || bad.Value == listText(0) || bad.Value == "of length 0") {
		bad.Rule += " (start from " + constructors[name] + "())"
	}
	return err
}

// firstError is on every update's path, where cmp.Or would compare interfaces through the runtime.
func firstError(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}
