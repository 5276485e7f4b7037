//go:build ignore

// Package jolt is a safe binding of Jolt Physics 5.5.0.
//
// Units are metres, seconds, kilograms and radians, in a right-handed frame with Y up.
//
// Start settings from their Default function: zero is a real value, not a request for the default.
// Every call checks its input, and a refused call changes nothing. A bad value gives a [*ValueError];
// the other errors match the Err variables under [errors.Is].
//
// A [World] owns its bodies, vehicles and constraints. Their handles are small comparable values that
// give [ErrRemoved] once the object is gone. Many goroutines may read a world at once, or one may
// change it; a call that would break this rule gives [ErrBusy] and does not wait.
package jolt
