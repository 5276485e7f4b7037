//go:build ignore

package driving

import (
	"container/list"
	"slices"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// shapeKind's values are stored in snapshots.
type shapeKind uint8

const (
	kindOpaque shapeKind = iota
	kindBox
	kindCylinder
	kindCompound
	kindPlaced
	kindMesh
	kindChunk
)

// shapeRecipe is how to make a shape again. A mesh is known by its key and a ring's chunk by its
// coordinate. An opaque shape cannot be made again.
type shapeRecipe struct {
	kind     shapeKind
	box      boxSize
	cylinder cylinderSize
	compound compoundParts
	placed   StaticCompound
	key      string
	chunk    chunkKey
}

// Shape is a collider for [World.CreateDynamicShape]. It needs no Close, and suits any number of bodies.
type Shape struct {
	recipe shapeRecipe
	custom *jolt.Shape
}

// CustomShape wraps any shape of package jolt, which stays the caller's to close. A snapshot cannot
// make such a body again, so it restores only into a world that has the body.
func CustomShape(shape *jolt.Shape) *Shape { return &Shape{custom: shape} }

// BoxShape returns a box of these half sizes.
func (w *World) BoxShape(hx, hy, hz float64) (*Shape, error) {
	size := boxSize{hx, hy, hz}
	if err := firstError(w.check(), size.validate()); err != nil {
		return nil, err
	}
	return &Shape{recipe: shapeRecipe{kind: kindBox, box: size}}, nil
}

// CompoundShape returns boxes and spheres as one shape. A com that is not nil moves its centre of mass.
func (w *World) CompoundShape(boxes []Box, spheres []Sphere, com *Vec3) (*Shape, error) {
	parts := compoundParts{slices.Clone(boxes), slices.Clone(spheres), clonePointer(com)}
	if err := firstError(w.check(), parts.validate()); err != nil {
		return nil, err
	}
	if len(boxes)+len(spheres) == 0 {
		return nil, newValueError("CompoundShape", "empty", "at least one box or sphere")
	}
	return &Shape{recipe: shapeRecipe{kind: kindCompound, compound: parts}}, nil
}

// sharedShape counts the bodies and caches that hold a shape. Every builder returns one with one
// reference, which the caller releases.
type sharedShape struct {
	shape      *jolt.Shape
	references int
	borrowed   bool
}

func share(shape *jolt.Shape, err error) (*sharedShape, error) {
	if err != nil {
		return nil, err
	}
	return &sharedShape{shape: shape, references: 1}, nil
}

func borrow(shape *jolt.Shape) *sharedShape {
	return &sharedShape{shape: shape, references: 1, borrowed: true}
}

func (s *sharedShape) retain() *sharedShape {
	s.references++
	return s
}

func (s *sharedShape) release() {
	if s.references--; s.references == 0 && !s.borrowed {
		s.shape.Close()
	}
}

func (w *World) rounding(thinnest float64) float32 {
	return float32(min(w.config.ConvexRadius, thinnest*maxConvexRadiusShare))
}

func (w *World) buildBox(hx, hy, hz float64) (*jolt.Shape, error) {
	return jolt.NewBox(Vec3{hx, hy, hz}.narrow(), w.rounding(min(hx, hy, hz)))
}

// shapeJoiner gathers a compound's children, and the first error in making them.
type shapeJoiner struct {
	children []jolt.CompoundChild
	err      error
}

func (j *shapeJoiner) add(at Vec3, rotation Quat) func(*jolt.Shape, error) {
	return func(shape *jolt.Shape, err error) {
		if j.err = firstError(j.err, err); err == nil {
			j.children = append(j.children, jolt.CompoundChild{Shape: shape, Position: at.narrow(), Rotation: rotation.narrow()})
		}
	}
}

func (j *shapeJoiner) join() (*jolt.Shape, error) {
	defer func() {
		for _, child := range j.children {
			child.Shape.Close()
		}
	}()
	if j.err != nil {
		return nil, j.err
	}
	return jolt.NewCompound(j.children)
}

func (w *World) buildCompound(parts compoundParts) (*jolt.Shape, error) {
	var joiner shapeJoiner
	for _, box := range parts.Boxes {
		joiner.add(Vec3{box.X, box.Y, box.Z}, Quat{W: 1})(w.buildBox(box.HX, box.HY, box.HZ))
	}
	for _, sphere := range parts.Spheres {
		joiner.add(Vec3{sphere.X, sphere.Y, sphere.Z}, Quat{W: 1})(jolt.NewSphere(float32(sphere.R)))
	}
	shape, err := joiner.join()
	if err != nil || parts.COM == nil {
		return shape, err
	}
	defer shape.Close()
	return jolt.NewOffsetCenterOfMass(shape, parts.COM.narrow())
}

func (w *World) buildPlaced(parts StaticCompound) (*jolt.Shape, error) {
	var joiner shapeJoiner
	for _, box := range parts.Boxes {
		at := Vec3{box.X - parts.X, box.Y, box.Z - parts.Z}
		joiner.add(at, normalizeRotation(box.Rotation))(w.buildBox(box.HX, box.HY, box.HZ))
	}
	return joiner.join()
}

// buildShape makes a box, a cylinder or either kind of compound.
func (w *World) buildShape(recipe *shapeRecipe) (*sharedShape, error) {
	switch recipe.kind {
	case kindBox:
		size := recipe.box
		return w.boxCache.obtain(size, func() (*jolt.Shape, error) { return w.buildBox(size.HX, size.HY, size.HZ) })
	case kindCylinder:
		size := recipe.cylinder
		return share(jolt.NewCylinder(float32(size.HalfHeight), float32(size.Radius), w.rounding(min(size.HalfHeight, size.Radius))))
	case kindCompound:
		return share(w.buildCompound(recipe.compound))
	}
	return share(w.buildPlaced(recipe.placed))
}

// shapeCache holds one reference to each of the shapes that were used last.
type shapeCache[K comparable] struct {
	limit   int
	entries map[K]*list.Element
	order   list.List
}

type cachedShape[K comparable] struct {
	key   K
	shape *sharedShape
}

// get returns the cache's own reference, or nil.
func (c *shapeCache[K]) get(key K) *sharedShape {
	element := c.entries[key]
	if element == nil {
		return nil
	}
	c.order.MoveToBack(element)
	return element.Value.(cachedShape[K]).shape
}

// obtain returns a new reference to the key's shape, which it builds if it must.
func (c *shapeCache[K]) obtain(key K, build func() (*jolt.Shape, error)) (*sharedShape, error) {
	if shape := c.get(key); shape != nil {
		return shape.retain(), nil
	}
	shape, err := share(build())
	if err != nil {
		return nil, err
	}
	c.trim(c.limit - 1)
	if c.entries == nil {
		c.entries = map[K]*list.Element{}
	}
	c.entries[key] = c.order.PushBack(cachedShape[K]{key, shape})
	return shape.retain(), nil
}

func (c *shapeCache[K]) trim(size int) {
	for c.order.Len() > size {
		oldest := c.order.Remove(c.order.Front()).(cachedShape[K])
		delete(c.entries, oldest.key)
		oldest.shape.release()
	}
}
