//joltgen:native

// Package sim holds every rule that shapes a step or a snapshot. It is written once, in portable Go.
// joltgen copies it into package driving, and translates it into jolt-world.js.
//
// It reaches Jolt only through the engine interface, and the game only through the host interface,
// so it builds and is tested without cgo. docs/architecture.md is the guide to it.
package sim

import (
	"errors"
	"fmt"
)

// Each kit words its errors in its own way, so each has its own version of this file.

// valueError reports a setting or an argument that breaks a rule.
func valueError(field string, value any, want string) error {
	return fmt.Errorf("%s is %v, want %s", field, value, want)
}

// failure reports any other problem.
func failure(kind failureKind, reason string) error {
	return errors.New(string(kind) + ": " + reason)
}

// spell writes a name from the spec as the kit's users know it.
func spell(name string) string { return name }

// wantKnownSurface words the rule that a surface's name broke.
func wantKnownSurface(_ Surface, known []Surface) string { return fmt.Sprint("one of ", known) }
