//go:build ignore

package driving

import (
	"errors"
	"slices"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// Shape is a collider for bodies and queries. It needs no Close, and suits any number of bodies and worlds.
type Shape struct{ own *gameShape }

// CustomShape wraps any shape of package jolt, which stays the caller's to close: a body keeps it alive. A snapshot
// cannot make such a body again, so it restores only into a world that has the body.
func CustomShape(of *jolt.Shape) *Shape {
	if of == nil {
		return &Shape{}
	}
	return &Shape{&gameShape{custom: func() (*shape, error) { return shapeOf(of.Retain()) }}}
}

func (s *Shape) check(call string) error {
	if s == nil || s.own == nil {
		return valueError(call+".shape", "empty", "one from BoxShape, another such method, or CustomShape")
	}
	return nil
}

// copy is for whatever checks or stores the recipe. Both write to it, and another goroutine may be using the shape.
func (s *Shape) copy() *gameShape {
	own := *s.own
	own.recipe = own.recipe.clone()
	return &own
}

func (w *World) newShape(name string, size record, recipe shapeRecipe) (*Shape, error) {
	if err := firstError(w.check(), validate(name, size)); err != nil {
		return nil, err
	}
	own, err := newGameShape(&recipe)
	if err != nil {
		return nil, err
	}
	return &Shape{own}, nil
}

// BoxShape returns a box of these half sizes.
func (w *World) BoxShape(hx, hy, hz float64) (*Shape, error) {
	size := &boxSize{hx, hy, hz}
	return w.newShape("BoxSize", size, shapeRecipe{Box: size})
}

// SphereShape returns a sphere.
func (w *World) SphereShape(radius float64) (*Shape, error) {
	size := &capsuleSize{0, radius}
	return w.newShape("SphereShape", size, shapeRecipe{Capsule: size})
}

// CapsuleShape returns a capsule along Y. The centres of its round ends are halfHeight from its middle.
func (w *World) CapsuleShape(halfHeight, radius float64) (*Shape, error) {
	size := &capsuleSize{halfHeight, radius}
	return w.newShape("CapsuleShape", size, shapeRecipe{Capsule: size})
}

// CylinderShape returns a cylinder along Y.
func (w *World) CylinderShape(halfHeight, radius float64) (*Shape, error) {
	size := &cylinderSize{halfHeight, radius}
	return w.newShape("CylinderShape", size, shapeRecipe{Cylinder: size})
}

// HullShape returns the smallest convex shape around some points.
func (w *World) HullShape(points []Vec3) (*Shape, error) {
	around := &Hull{}
	for _, point := range points {
		around.Points = append(around.Points, HullPoint(point))
	}
	return w.newShape("HullShape", around, shapeRecipe{Hull: around})
}

// CompoundShape returns boxes and spheres as one shape. A com that is not nil moves its centre of mass.
func (w *World) CompoundShape(boxes []Box, spheres []Sphere, com *Vec3) (*Shape, error) {
	parts := &compoundParts{slices.Clone(boxes), slices.Clone(spheres), clonePointer(com)}
	return w.newShape("CompoundParts", parts, shapeRecipe{Compound: parts})
}

// PlacedShape is a part for [World.CombineShapes].
type PlacedShape struct {
	Shape *Shape
	Pose  Pose
}

// CombineShapes returns boxes, spheres, capsules, cylinders and hulls as one shape.
func (w *World) CombineShapes(parts []PlacedShape) (*Shape, error) {
	all := &combination{Parts: make([]shapePiece, len(parts))}
	for i, part := range parts {
		piece := &all.Parts[i]
		piece.Position, piece.Rotation = part.Pose.Position, part.Pose.Rotation
		if err := part.Shape.check("CombineShapes"); err != nil {
			return nil, err
		}
		if err := fillPiece(piece, i, part.Shape.copy()); err != nil {
			return nil, err
		}
	}
	return w.newShape("CombineShapes", all, shapeRecipe{Combined: all})
}

// CreateDynamicShape adds a loose body of any shape.
func (w *World) CreateDynamicShape(shape *Shape, body DynamicBody) (jolt.Body, error) {
	if err := firstError(w.check(), shape.check("CreateDynamicShape")); err != nil {
		return jolt.Body{}, err
	}
	return create(w, "DynamicBody", &body, func(sim *world, body *DynamicBody) (int, error) {
		return sim.createDynamicShape(&shape.copy().recipe, sim.builder(shape.own), body)
	})
}

func (w *World) createShapeBody(call string, shape *Shape, body ShapeBody, motion motionType, isTrigger bool) (jolt.Body, error) {
	if err := firstError(w.check(), shape.check(call)); err != nil {
		return jolt.Body{}, err
	}
	return create(w, "ShapeBody", &body, func(sim *world, body *ShapeBody) (int, error) {
		return sim.createShapeBody(shape.copy(), body, motion, isTrigger)
	})
}

// CreateStaticShape adds a fixed body of any shape.
func (w *World) CreateStaticShape(shape *Shape, body ShapeBody) (jolt.Body, error) {
	return w.createShapeBody("CreateStaticShape", shape, body, motionTypeStatic, false)
}

// CreateKinematicShape adds a body that only the game moves, with [World.MoveBody]. Nothing can stop it.
func (w *World) CreateKinematicShape(shape *Shape, body ShapeBody) (jolt.Body, error) {
	return w.createShapeBody("CreateKinematicShape", shape, body, motionTypeKinematic, false)
}

// CreateTriggerShape is [World.CreateTrigger] for any shape but a custom one.
func (w *World) CreateTriggerShape(shape *Shape, body ShapeBody) (jolt.Body, error) {
	return w.createShapeBody("CreateTriggerShape", shape, body, motionTypeStatic, true)
}

// findIgnored gives noBody for the zero Body, and for one that was removed.
func (w *World) findIgnored(ignore jolt.Body) (int, error) {
	if ignore == (jolt.Body{}) {
		return noBody, w.check()
	}
	id, err := w.find(ignore)
	if errors.Is(err, ErrRemoved) {
		err = nil
	}
	return id, err
}

// CastShape moves a shape along a line, and returns the nearest hit within maxDist. It is [World.CastRay] in all else.
func (w *World) CastShape(shape *Shape, from Pose, direction Vec3, maxDist float64, ignore jolt.Body) (RayHit, bool, error) {
	ignored, err := w.findIgnored(ignore)
	if err = firstError(err, shape.check("CastShape")); err != nil {
		return RayHit{}, false, err
	}
	hit, err := w.sim.castShape(shape.own, &from, &direction, maxDist, ignored)
	if hit == nil {
		return RayHit{}, false, w.result(err)
	}
	return RayHit{hit.fraction, hit.distance, hit.point, hit.normal, w.engine.body(hit.body)}, true, nil
}

// OverlapShape lists the bodies that a shape overlaps, by id. It leaves out triggers, and ignore may be the zero Body.
func (w *World) OverlapShape(shape *Shape, pose Pose, ignore jolt.Body) ([]jolt.Body, error) {
	ignored, err := w.findIgnored(ignore)
	if err = firstError(err, shape.check("OverlapShape")); err != nil {
		return nil, err
	}
	ids, err := w.sim.overlapShape(shape.own, &pose, ignored)
	var bodies []jolt.Body
	for _, id := range ids {
		bodies = append(bodies, w.engine.body(id))
	}
	return bodies, w.result(err)
}
