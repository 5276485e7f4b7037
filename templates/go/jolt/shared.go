//go:build ignore

package jolt

import (
	"runtime"
	"sync/atomic"

	"github.com/joltgen/joltgen/out/go/internal/native"
)

// shared is Go's single reference to a reference-counted Jolt object, such as a shape.
type shared struct {
	ptr  native.Ptr
	free func(native.Ptr)
	// users counts the calls that hold the object, plus one until it is closed.
	users  atomic.Int64
	closed atomic.Bool
	// depth is how deeply the object is nested, and parts is how many objects it was built from.
	depth, parts int
	// state holds whatever the code for this kind of object needs to keep.
	state any
}

func newShared(ptr native.Ptr, free func(native.Ptr), from *call) *shared {
	s := &shared{ptr: ptr, free: free, depth: from.depth + 1, parts: max(from.parts, 1)}
	s.users.Store(1)
	// The finalizer cannot affect a world, because everything that uses the object holds its own reference.
	runtime.SetFinalizer(s, (*shared).close)
	return s
}

func (s *shared) acquire() bool {
	for {
		users := s.users.Load()
		if users == 0 || s.closed.Load() {
			return false
		}
		if s.users.CompareAndSwap(users, users+1) {
			return true
		}
	}
}

func (s *shared) release() {
	if s.users.Add(-1) == 0 {
		s.free(s.ptr)
	}
}

func (s *shared) close() {
	if s != nil && !s.closed.Swap(true) {
		s.release()
	}
}

func (s *shared) toNative() native.Ptr {
	if s == nil {
		return 0
	}
	return s.ptr
}
