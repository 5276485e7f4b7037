//go:build ignore

package jolt

import (
	"fmt"
	"runtime/debug"
	"sync/atomic"

	"github.com/joltgen/joltgen/out/go/internal/native"
)

// CallbackPanic is the value that a call such as [World.Step] panics with if a callback panicked during it.
// The call first runs to its end, as if that callback had changed nothing, so the world stays usable.
type CallbackPanic struct {
	// Value is what the callback panicked with, or the [*ValueError] for an answer that broke a rule.
	Value any
	// Stack is the callback's stack at that moment.
	Stack []byte
}

// Error gives the value and the stack.
func (p *CallbackPanic) Error() string {
	return fmt.Sprintf("jolt: panic in a callback: %v\n\n%s", p.Value, p.Stack)
}

// Unwrap returns Value if it is an error.
func (p *CallbackPanic) Unwrap() error {
	err, _ := p.Value.(error)
	return err
}

// newCallback lets C++ call f while a method of w holds the guard for writing. It may do so on several threads
// at once, so f may only read the world's fields. f writes its answer last, since a panic must leave none.
func newCallback[In, Out any](w *World, f func(*In, *Out)) native.Callback {
	return native.NewCallback(func(in *In, out *Out) {
		if w.stepper.exit.happened.Load() {
			return // Step has returned, and other workers are finishing their jobs.
		}
		exited := true
		defer func() {
			if exited {
				w.callbackExited()
			}
		}()
		holdPanic(&w.panicked, f, in, out)
		exited = false
	})
}

// holdPanic calls f and keeps a panic from unwinding through Jolt, which would leave its locks held.
func holdPanic[In, Out any](first *atomic.Pointer[CallbackPanic], f func(*In, *Out), in *In, out *Out) {
	defer func() {
		if value := recover(); value != nil && first.Load() == nil {
			first.CompareAndSwap(nil, &CallbackPanic{Value: value, Stack: debug.Stack()})
		}
	}()
	f(in, out)
}

// resumePanic raises the first panic of the callbacks in the native call that has just ended.
func (w *World) resumePanic() {
	if w.panicked.Load() != nil {
		panic(w.panicked.Swap(nil))
	}
}
