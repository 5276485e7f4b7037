//go:build ignore

// Package driving is a driving kit on Jolt Physics: a fixed-step [World], terrain that streams
// through a [Ring], a tuned [Vehicle], and a trailer on a [Hitch].
//
// It is the twin of the JS kit. The same calls in the same order give the same bits in both, and
// a snapshot from one restores in the other.
//
// Units are metres, seconds, kilograms and radians. +Y is up and a vehicle faces +Z, so its right
// is -X. Every coordinate that goes in or out is on the map; only the bodies of package jolt are
// relative to [World.Origin].
//
// Start each config and body from its Default function, since zero is a real value. A bad value
// gives a [*ValueError] and changes nothing. After Close, methods give [ErrClosed] or [ErrRemoved],
// and those that return no error give zero values.
//
// A world and all that is in it belong to one goroutine at a time. Separate worlds are independent.
package driving
