//go:build ignore

package jolt

import (
	"fmt"
	"slices"
	"sync"

	"github.com/joltgen/joltgen/out/go/internal/native"
)

// MutableCompound is a list of child shapes that you can edit while a game runs, such as a building that loses walls.
// Edits do not affect any body until you get a new shape from [MutableCompound.Shape] and pass it to [Body.SetShape].
//
// The zero MutableCompound is empty and ready to use, and goroutines may share it. It keeps its children's shapes
// alive, so you can close a shape once you have added it.
type MutableCompound struct {
	mutex    sync.Mutex
	children []CompoundChild
	closed   bool
}

// edit runs change, unless the compound is closed.
func (m *MutableCompound) edit(change func() error) error {
	if m == nil {
		return ErrClosed
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.closed {
		return ErrClosed
	}
	return change()
}

// editChild runs change on a child that exists.
func (m *MutableCompound) editChild(index int, change func(*CompoundChild) error) error {
	return m.edit(func() error {
		if index < 0 || index >= len(m.children) {
			return invalid("index", index, fmt.Sprintf("one of the %d children", len(m.children)))
		}
		return change(&m.children[index])
	})
}

// retained checks a child, and returns it with a reference of its own to the shape.
func retained(child CompoundChild) (CompoundChild, error) {
	c := call{building: true}
	defer c.release()
	if err := hint(child.validate(&c), "DefaultCompoundChild"); err != nil {
		return child, within("CompoundChild", err)
	}
	c.depth-- // Another reference adds no level.
	child.Shape = newShape(native.Shape_Retain(child.Shape.toNative()), &c)
	return child, nil
}

// Add appends a child and returns its index.
func (m *MutableCompound) Add(child CompoundChild) (index int, err error) {
	err = m.edit(func() error {
		kept, err := retained(child)
		if err == nil {
			index, m.children = len(m.children), append(m.children, kept)
		}
		return err
	})
	return index, err
}

// Replace puts another child at an index.
func (m *MutableCompound) Replace(index int, child CompoundChild) error {
	return m.editChild(index, func(old *CompoundChild) error { return old.replace(child) })
}

// Move gives the child at an index another pose.
func (m *MutableCompound) Move(index int, position Vec3, rotation Quat) error {
	return m.editChild(index, func(old *CompoundChild) error {
		return old.replace(CompoundChild{Shape: old.Shape, Position: position, Rotation: rotation, UserData: old.UserData})
	})
}

func (s *CompoundChild) replace(child CompoundChild) error {
	kept, err := retained(child)
	if err == nil {
		s.Shape.Close()
		*s = kept
	}
	return err
}

// Remove drops the child at an index. The children after it move down by one.
func (m *MutableCompound) Remove(index int) error {
	return m.editChild(index, func(child *CompoundChild) error {
		child.Shape.Close()
		m.children = slices.Delete(m.children, index, index+1)
		return nil
	})
}

// Len returns the number of children, which is 0 after Close.
func (m *MutableCompound) Len() int {
	if m == nil {
		return 0
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return len(m.children)
}

// Shape returns a shape made of the current children. There must be at least one. Later edits do not change it. It has
// no search tree, so it is faster to build than a shape from [NewCompound], but collisions with it are slower when it
// has many children.
func (m *MutableCompound) Shape() (shape *Shape, err error) {
	err = m.edit(func() error {
		if len(m.children) == 0 {
			return invalid("MutableCompound", "empty", "at least 1 child")
		}
		c := call{building: true}
		defer c.release()
		words := encoder{uint32(len(m.children))}
		for i := range m.children {
			if err := c.hold(m.children[i].Shape.shared(), false); err != nil {
				return within("MutableCompound", err)
			}
			words = m.children[i].encode(words)
		}
		ptr, err := native.NewFlatCompound(words)
		if err != nil {
			return refusal("MutableCompound.Shape", err)
		}
		shape = newShape(ptr, &c)
		return nil
	})
	return shape, err
}

// Close releases the children. Shapes that Shape has returned stay valid. Closing twice does nothing.
func (m *MutableCompound) Close() {
	_ = m.edit(func() error { // The only error is ErrClosed.
		for _, child := range m.children {
			child.Shape.Close()
		}
		m.children, m.closed = nil, true
		return nil
	})
}
