package sim

import (
	"fmt"
)

// gameShape is a shape that the game holds, to make bodies of and to ask with.
type gameShape struct {
	recipe shapeRecipe
	// key is its name in the cache.
	key string
	// custom returns a reference to a shape that the game made directly on Jolt, which has no recipe.
	custom func() (*shape, error)
}

// newGameShape checks what the recipe's own rules do not cover.
func newGameShape(recipe *shapeRecipe) (*gameShape, error) {
	if recipe.Compound != nil {
		if err := checkCompound(recipe.Compound); err != nil {
			return nil, err
		}
	}
	if recipe.Hull != nil && !recipe.Hull.isSolid() {
		return nil, valueError(spell("hullShape")+".points", "flat", "at least "+numberText(minHullThickness)+" m thick")
	}
	key := bytesKey(encode(recipe, true))
	return &gameShape{recipe: *recipe, key: key}, nil
}

// borrow returns a reference, and leaves the shape in the cache for the next call.
func (w *world) borrow(s *gameShape) (*shape, error) {
	if s.custom != nil {
		return s.custom()
	}
	if cached := w.boxCache.get(s.key); cached != nil {
		return cached.retain(), nil
	}
	if err := w.reserveShape(&s.recipe); err != nil {
		return nil, err
	}
	if s.recipe.Box != nil {
		return w.buildShape(&s.recipe)
	}
	return w.obtain(&w.boxCache, s.key, func() (*shape, error) { return w.buildShape(&s.recipe) })
}

// builder is for a new body. It takes the shape out of the cache, so that a large one is freed with its body.
func (w *world) builder(s *gameShape) func() (*shape, error) {
	return func() (*shape, error) {
		built, err := w.borrow(s)
		if cached := w.boxCache.take(s.key); cached != nil {
			w.release(cached)
		}
		return built, err
	}
}

// fillPiece makes a shape a part of a combination.
func fillPiece(p *shapePiece, index int, s *gameShape) error {
	of := &s.recipe
	p.Box, p.Cylinder, p.Capsule, p.Hull = of.Box, of.Cylinder, of.Capsule, of.Hull
	if countKinds(p.recipe()) != 1 {
		return valueError(fmt.Sprintf("%s.parts[%d]", spell("combineShapes"), index), "another shape", "a box, sphere, capsule, cylinder or hull")
	}
	return nil
}

func (p *shapePiece) recipe() *shapeRecipe {
	return &shapeRecipe{Box: p.Box, Cylinder: p.Cylinder, Capsule: p.Capsule, Hull: p.Hull}
}

// countKinds is 1 for a recipe that buildShape can make, but for boxes that are placed on the map.
func countKinds(of *shapeRecipe) int {
	kinds := 0
	for _, isSet := range []bool{of.Box != nil, of.Cylinder != nil, of.Capsule != nil, of.Hull != nil, of.Compound != nil, of.Combined != nil} {
		if isSet {
			kinds++
		}
	}
	return kinds
}

// isSolid looks for the farthest point from the first, then from their line, and then from their plane.
func (h *Hull) isSolid() bool {
	var rest []Vec3
	first := &h.Points[0]
	for _, p := range h.Points {
		rest = append(rest, Vec3{p.X - first.X, p.Y - first.Y, p.Z - first.Z})
	}
	for range 3 {
		var farthest Vec3
		for i := range rest {
			if rest[i].size() > farthest.size() {
				farthest = rest[i]
			}
		}
		size := farthest.size()
		if size < minHullThickness {
			return false
		}
		for i := range rest {
			rest[i].addScaled(&farthest, -rest[i].dot(farthest)/(size*size))
		}
	}
	return true
}

// buildConvex makes a capsule, a hull or a combination.
func (w *world) buildConvex(of *shapeRecipe) (*shape, error) {
	if size := of.Capsule; size != nil {
		// Jolt has no use for a capsule that is all but a sphere.
		halfHeight := size.HalfHeight
		if halfHeight < minHullThickness/2 {
			halfHeight = 0
		}
		return shapeOf(w.engine.bodyEngine().newCapsule(halfHeight, size.Radius))
	}
	if of.Hull != nil {
		return shapeOf(w.engine.bodyEngine().newHull(of.Hull.Points, w.config.ConvexRadius))
	}
	var parts []shapePart
	defer func() {
		for i := range parts {
			w.release(parts[i].shape)
		}
	}()
	for i := range of.Combined.Parts {
		piece := &of.Combined.Parts[i]
		if countKinds(piece.recipe()) != 1 || piece.Hull != nil && !piece.Hull.isSolid() {
			return nil, badSnapshot("a part of a shape makes no sense")
		}
		built, err := w.buildShape(piece.recipe())
		if err != nil {
			return nil, err
		}
		parts = append(parts, shapePart{shape: built, pose: Pose{piece.Position, piece.Rotation.normalized()}})
	}
	all, err := shapeOf(w.engine.newCompound(parts, nil))
	if err != nil || of.Combined.Centre == nil {
		return all, err
	}
	// Jolt can only move a centre of mass from where it is.
	var own Vec3
	w.engine.readCenterOfMass(all.native, &own)
	w.release(all)
	shift := of.Combined.Centre.minus(own)
	return shapeOf(w.engine.newCompound(parts, &shift))
}

// convexItems is the room that a hull or a combination takes while it is built, in the engine's items.
func convexItems(of *shapeRecipe) int {
	items := 0
	if of.Hull != nil {
		items = len(of.Hull.Points)
	}
	for i := 0; of.Combined != nil && i < len(of.Combined.Parts); i++ {
		items += 1 + min(convexItems(of.Combined.Parts[i].recipe()), 64)
	}
	return items
}

func (e *extent) includeBox(centre, half Vec3) {
	e.include(centre.X-half.X, centre.Y-half.Y, centre.Z-half.Z)
	e.include(centre.X+half.X, centre.Y+half.Y, centre.Z+half.Z)
}

// measure gives a box that holds a game's shape and its origin. Of a custom shape it knows only the origin.
func measure(of *shapeRecipe) *extent {
	e := &extent{}
	switch {
	case of.Box != nil:
		e.includeBox(Vec3{}, Vec3{of.Box.HX, of.Box.HY, of.Box.HZ})
	case of.Cylinder != nil:
		e.includeBox(Vec3{}, Vec3{of.Cylinder.Radius, of.Cylinder.HalfHeight, of.Cylinder.Radius})
	case of.Capsule != nil:
		e.includeBox(Vec3{}, Vec3{of.Capsule.Radius, of.Capsule.HalfHeight + of.Capsule.Radius, of.Capsule.Radius})
	case of.Hull != nil:
		for _, p := range of.Hull.Points {
			e.include(p.X, p.Y, p.Z)
		}
	case of.Compound != nil:
		for _, p := range of.Compound.Boxes {
			e.includeBox(Vec3{p.X, p.Y, p.Z}, Vec3{p.HX, p.HY, p.HZ})
		}
		for _, p := range of.Compound.Spheres {
			e.includeBox(Vec3{p.X, p.Y, p.Z}, Vec3{p.R, p.R, p.R})
		}
	case of.Combined != nil:
		for i := range of.Combined.Parts {
			p := &of.Combined.Parts[i]
			own, rotation := measure(p.recipe()), p.Rotation.normalized()
			centre := rotation.turn(own.low.plus(own.high).times(0.5))
			e.includeBox(centre.plus(p.Position), reachIn(Quat{W: 1}, rotation, own.high.minus(own.low).times(0.5)))
		}
	}
	return e
}

// createShapeBody adds a static body, a kinematic one or a trigger.
func (w *world) createShapeBody(s *gameShape, o *ShapeBody, motion motionType, isTrigger bool) (int, error) {
	if isTrigger && s.custom != nil {
		return noBody, valueError(spell("createTriggerShape")+".shape", "made directly on Jolt", "one of the world's own")
	}
	recipe := staticRecipe(o.Position, o.Rotation, numberOr(o.Friction, w.config.StaticFriction))
	recipe.Motion = motion
	recipe.IsTrigger = isTrigger
	if motion == motionTypeKinematic {
		recipe.Shade = w.rarestShade()
	}
	recipe.Shape = s.recipe
	return w.addProp(&prop{recipe: recipe, surface: o.Surface, tag: o.Tag, build: w.builder(s)})
}
