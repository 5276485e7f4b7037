//go:build ignore

package jolt

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"strings"
)

// The errors that a call can match under [errors.Is].
var (
	// ErrClosed means that a world or shape was closed, or never created.
	ErrClosed = errors.New("jolt: closed")
	// ErrRemoved means that a handle's object was removed, or that the handle is zero.
	ErrRemoved = errors.New("jolt: removed")
	// ErrWrongWorld means that a handle belongs to another world.
	ErrWrongWorld = errors.New("jolt: belongs to another world")
	// ErrInUse means that something else depends on the object, or that another body already has the id.
	ErrInUse = errors.New("jolt: in use")
	// ErrBusy means that another call is using the world, and at least one of the two calls would change it. A call
	// from inside a callback also gets it.
	ErrBusy = errors.New("jolt: world is busy")
	// ErrFull means that a limit was reached. The message names it.
	ErrFull = errors.New("jolt: full")
	// ErrStale means that a [WorldState] is from before a change that it cannot undo.
	ErrStale = errors.New("jolt: the world's structure changed or it was rebased after the state was saved")
)

// ValueError reports a setting or argument that breaks a rule.
type ValueError struct {
	// Package starts the message. Empty means "jolt".
	Package string
	// Field is the value's path, such as "WheeledVehicleSettings.Wheels[2].Radius".
	Field string
	// Value is what was given, or a description of it.
	Value any
	// Rule says what is wanted, such as "above 0 m".
	Rule string
}

// Error names the field, its value and the rule.
func (e *ValueError) Error() string {
	return fmt.Sprintf("%s: %s is %v, want %s", cmp.Or(e.Package, "jolt"), e.Field, e.Value, e.Rule)
}

func invalid(field string, value any, rule string) error {
	return &ValueError{Field: field, Value: value, Rule: rule}
}

// within puts path in front of the field that err names. If err is nil, it returns nil.
func within(path string, err error) error {
	if err == nil {
		return nil
	}
	var bad *ValueError
	if !errors.As(err, &bad) {
		return fmt.Errorf("%w (%s)", err, path)
	}
	if bad.Field != "" && bad.Field[0] != '[' {
		path += "."
	}
	bad.Field = path + bad.Field
	return err
}

// hint adds the constructor's name to the error if the refused value is zero. That usually means that the caller wrote
// a struct literal instead of starting from the defaults.
func hint(err error, constructor string) error {
	if err == nil {
		return nil
	}
	const advice = " (start from "
	var bad *ValueError
	if errors.As(err, &bad) && bad.Value != nil && reflect.ValueOf(bad.Value).IsZero() && !strings.Contains(bad.Rule, advice) {
		bad.Rule += advice + constructor + "())"
	}
	return err
}

// refusal makes an error from the reason that C++ gave for refusing a call.
func refusal(call string, reason error) error { return fmt.Errorf("jolt: %s: %w", call, reason) }

func indexed(path string, i int) string { return fmt.Sprintf("%s[%d]", path, i) }

// itemCount is the value of an error about a list's length.
type itemCount int

func (n itemCount) String() string { return fmt.Sprintf("a list of %d", int(n)) }
