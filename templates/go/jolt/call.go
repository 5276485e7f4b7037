//go:build ignore

package jolt

import (
	"math"
	"slices"
	"sync"

	"github.com/joltgen/joltgen/out/go/internal/native"
)

// start prepares Jolt on the first call that needs it.
var start = sync.OnceValue(func() error {
	if err := native.Start(); err != nil {
		return refusal("cannot start", err)
	}
	return nil
})

// call holds what is needed to check the arguments of one public call.
type call struct {
	// world is nil for a call outside any world.
	world *World

	// The shared objects that the call keeps alive. The first few cost no allocation.
	held      [2]*shared
	heldCount int
	heldMore  []*shared

	// building is true if the call builds a new shared object from the ones that it holds.
	building     bool
	depth, parts int
}

// body checks a body argument.
func (c *call) body(b Body, optional bool) error {
	switch {
	case b.world == nil && optional:
		return nil
	case b.world == nil:
		return ErrRemoved
	case b.world != c.world:
		return ErrWrongWorld
	case !b.exists():
		return ErrRemoved
	}
	return nil
}

// object checks a handle argument. An empty kind accepts any.
func (c *call) object(h handle, kind string, optional bool) error {
	switch {
	case h.world == nil && optional:
		return nil
	case h.world == nil:
		return ErrRemoved
	case h.world != c.world:
		return ErrWrongWorld
	}
	return h.check(kind)
}

// These limits exist because Jolt walks nested shapes recursively, and visits a shared part each time it appears.
const (
	maxNesting = 64
	maxParts   = 1 << 20
)

// hold checks a shared argument, and keeps it alive until release even if another goroutine closes it.
func (c *call) hold(s *shared, optional bool) error {
	if s == nil {
		if optional {
			return nil
		}
		return invalid("", nil, "an object from one of the New functions")
	}
	if !s.acquire() {
		return ErrClosed
	}
	if c.heldCount < len(c.held) {
		c.held[c.heldCount] = s
		c.heldCount++
	} else {
		c.heldMore = append(c.heldMore, s)
	}
	c.depth, c.parts = max(c.depth, s.depth), c.parts+s.parts
	switch {
	case c.building && c.depth >= maxNesting:
		return invalid("", "nested too deep", "at most 64 levels")
	case c.building && c.parts > maxParts:
		return invalid("", "too many parts", "at most 1048576 in all")
	}
	return nil
}

func (c *call) release() {
	for _, s := range c.held[:c.heldCount] {
		s.release()
	}
	for _, s := range c.heldMore {
		s.release()
	}
}

// encoder carries settings to the C++ Reader as 32-bit words.
type encoder []uint32

func (e encoder) word(v uint32) encoder     { return append(e, v) }
func (e encoder) long(v uint64) encoder     { return append(e, uint32(v), uint32(v>>32)) }
func (e encoder) float32(v float32) encoder { return append(e, math.Float32bits(v)) }
func (e encoder) vec3(v Vec3) encoder       { return e.float32(v.X).float32(v.Y).float32(v.Z) }
func (e encoder) quat(q Quat) encoder       { return e.vec3(Vec3{q.X, q.Y, q.Z}).float32(q.W) }

func (e encoder) bool(v bool) encoder {
	if v {
		return append(e, 1)
	}
	return append(e, 0)
}

// scratch lends buffers for lists that need converting on their way out of C++.
type scratch[T any] struct{ pool sync.Pool }

func (s *scratch[T]) get() *[]T {
	if buffer, ok := s.pool.Get().(*[]T); ok {
		return buffer
	}
	buffer := make([]T, 16)
	return &buffer
}

func (s *scratch[T]) put(buffer *[]T) { s.pool.Put(buffer) }

// extend lengthens a slice by some items, which the caller sets.
func extend[T any](items []T, count int) (all, added []T) {
	all = slices.Grow(items, count)[:len(items)+count]
	return all, all[len(items):]
}

// spare returns the unused capacity after a slice's items.
func spare[T any](items []T) []T { return items[len(items):cap(items)] }
