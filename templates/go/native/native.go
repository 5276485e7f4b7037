//go:build ignore

// Package native is the only package that uses cgo. It checks nothing: package jolt does.
package native

// #include <stdlib.h>
// #include "bindings.h"
import "C"

import (
	"bytes"
	"errors"
	"unsafe"
)

// Ptr is the address of a C++ object. As an integer it costs no cgo pointer check.
type Ptr uintptr

// Vec3 has the layout of JgVec3.
type Vec3 struct{ X, Y, Z float32 }

// Quat has the layout of JgQuat.
type Quat struct{ X, Y, Z, W float32 }

// Start prepares Jolt. Call it once, before anything else.
func Start() error {
	if problem := C.jgStart(); problem != nil {
		return errors.New(C.GoString(problem))
	}
	return nil
}

// DifferentDefault names a field in which encoded settings differ from Jolt's defaults, or returns "".
func DifferentDefault(settings string, words []uint32) string {
	name := C.CString(settings)
	defer C.free(unsafe.Pointer(name))
	return C.GoString(C.jgDifferentDefault(name, first[C.uint32_t](words)))
}

// View returns the same memory as a slice of another pointer-free type with the same layout.
func View[To, From any](items []From) []To {
	return unsafe.Slice(first[To](items), len(items))
}

func first[To, From any](items []From) *To { return as[To](unsafe.SliceData(items)) }

func as[To, From any](value *From) *To { return (*To)(unsafe.Pointer(value)) }

func errorOf(failure *C.JgFailure) error {
	if failure.text[0] == 0 {
		return nil
	}
	text, _, _ := bytes.Cut(View[byte](failure.text[:]), []byte{0})
	return errors.New(string(text))
}
