//go:build ignore

// Package jolt is a safe binding of Jolt Physics 5.5.0.
package jolt
