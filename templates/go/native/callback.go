//go:build ignore

package native

// #include <stdint.h>
import "C"

import (
	"runtime/cgo"
	"unsafe"
)

// Callback is a Go function that C++ can call from any thread. The zero Callback is none.
type Callback uint64

// NewCallback keeps f until Delete. Its arguments are C++'s memory, and it must not panic.
func NewCallback[In, Out any](f func(*In, *Out)) Callback {
	return Callback(cgo.NewHandle(func(in, out unsafe.Pointer) { f((*In)(in), (*Out)(out)) }))
}

// Delete lets go of the function, if there is one. C++ must not call it again.
func (c *Callback) Delete() {
	if *c != 0 {
		cgo.Handle(*c).Delete()
		*c = 0
	}
}

//export jgCallGo
func jgCallGo(callback C.uint64_t, in, out unsafe.Pointer) {
	cgo.Handle(callback).Value().(func(in, out unsafe.Pointer))(in, out)
}
