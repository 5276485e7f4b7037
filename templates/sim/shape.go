package sim

import "slices"

// shape counts the bodies and caches that hold one of the engine's shapes. Each function that builds one
// returns it with a reference for the caller, who releases that.
type shape struct {
	native     any
	references int
	// isMesh is whether it is a mesh, whose triangles may have two sides.
	isMesh, isTerrain bool
	// isGround is whether it is terrain or a mesh with one side.
	isGround bool
	// hasWalls is whether it is a mesh that bodies may scrape along. Jolt then drops the contacts with its inner edges
	// and corners, such as those along the top of a barrier, but catches on its open edges.
	hasWalls bool
	// skin is nil unless it is a mesh that can be mended.
	skin *skin
	// boxes is for a fixed compound, and key for a part of a mend.
	boxes []shapePart
	key   string
	// extent is known for the shapes of fixed bodies.
	extent extent
	// surfaces is nil unless it is a level with several.
	surfaces surfaceFinder
}

// surfaceFinder names the surface at a map point on a body. As an interface, it keeps levels out of other games' bundles.
type surfaceFinder interface {
	surfaceAt(level *body, contact *Vec3) Surface
}

// extent is the box around a shape, in its own frame.
type extent struct{ low, high Vec3 }

func emptyExtent() *extent {
	const far = maxMapPosition
	return &extent{Vec3{far, far, far}, Vec3{-far, -far, -far}}
}

func (e *extent) box() Box {
	middle, half := e.low.plus(e.high).times(0.5), e.high.minus(e.low).times(0.5)
	return Box{middle.X, middle.Y, middle.Z, half.X, half.Y, half.Z}
}

func (e *extent) include(x, y, z float64) {
	e.low = Vec3{min(e.low.X, x), min(e.low.Y, y), min(e.low.Z, z)}
	e.high = Vec3{max(e.high.X, x), max(e.high.Y, y), max(e.high.Z, z)}
}

// shapeOf takes over what one of the engine's builders returned.
func shapeOf(native any, err error) (*shape, error) {
	if err != nil {
		return nil, err
	}
	return &shape{native: native, references: 1, extent: *emptyExtent()}, nil
}

func (s *shape) retain() *shape {
	s.references++
	return s
}

func (w *world) release(s *shape) {
	s.references--
	if s.references == 0 {
		w.engine.releaseShape(s.native)
	}
}

func partCount(recipe *shapeRecipe) int {
	switch {
	case recipe.Compound != nil:
		return len(recipe.Compound.Boxes) + len(recipe.Compound.Spheres)
	case recipe.Placed != nil:
		return len(recipe.Placed.Boxes)
	}
	return convexItems(recipe)
}

// reserveShape refuses a shape that the engine has no memory for.
func (w *world) reserveShape(recipe *shapeRecipe) error {
	return w.engine.reserve(1+partCount(recipe), 0)
}

// checkCompound comes after the record's own check.
func checkCompound(parts *compoundParts) error {
	if len(parts.Boxes)+len(parts.Spheres) == 0 {
		return valueError(spell("compoundShape"), "empty", "at least one box or sphere")
	}
	return nil
}

// rounding is the radius of a shape's edges. Jolt needs it to be less than the thinnest half size.
func (w *world) rounding(thinnest float64) float64 {
	return min(w.config.ConvexRadius, float64(thinnest*maxConvexRadiusShare))
}

func (w *world) boxPart(pose Pose, hx, hy, hz float64) shapePart {
	return shapePart{pose: pose, half: Vec3{hx, hy, hz}, rounding: w.rounding(min(hx, hy, hz))}
}

// buildShape makes any shape but a mesh or a heightfield.
func (w *world) buildShape(recipe *shapeRecipe) (*shape, error) {
	if size := recipe.Box; size != nil {
		key := numberText(size.HX) + " " + numberText(size.HY) + " " + numberText(size.HZ)
		return w.obtain(&w.boxCache, key, func() (*shape, error) {
			half := Vec3{size.HX, size.HY, size.HZ}
			s, err := shapeOf(w.engine.newBox(&half, w.rounding(min(size.HX, size.HY, size.HZ))))
			if err == nil {
				s.extent = extent{half.times(-1), half}
			}
			return s, err
		})
	}
	if size := recipe.Cylinder; size != nil {
		return shapeOf(w.engine.newCylinder(size.HalfHeight, size.Radius, w.rounding(min(size.HalfHeight, size.Radius))))
	}
	if recipe.Compound == nil && recipe.Placed == nil {
		return w.buildConvex(recipe)
	}
	var parts []shapePart
	if placed := recipe.Placed; placed != nil {
		for _, box := range placed.Boxes {
			pose := Pose{Vec3{box.X - placed.X, box.Y, box.Z - placed.Z}, box.Rotation.normalized()}
			parts = append(parts, w.boxPart(pose, box.HX, box.HY, box.HZ))
		}
		joined := w.joinParts(parts)
		s, err := shapeOf(w.engine.newCompound(joined, nil))
		if err != nil {
			return nil, err
		}
		s.boxes = slices.Clone(joined)
		for i := range parts {
			at, reach := &parts[i].pose.Position, reachIn(Quat{W: 1}, parts[i].pose.Rotation, parts[i].half)
			s.extent.include(at.X-reach.X, at.Y-reach.Y, at.Z-reach.Z)
			s.extent.include(at.X+reach.X, at.Y+reach.Y, at.Z+reach.Z)
		}
		return s, nil
	}
	for _, box := range recipe.Compound.Boxes {
		parts = append(parts, w.boxPart(Pose{Vec3{box.X, box.Y, box.Z}, Quat{W: 1}}, box.HX, box.HY, box.HZ))
	}
	for _, sphere := range recipe.Compound.Spheres {
		parts = append(parts, shapePart{pose: Pose{Vec3{sphere.X, sphere.Y, sphere.Z}, Quat{W: 1}}, radius: sphere.R})
	}
	return shapeOf(w.engine.newCompound(parts, recipe.Compound.COM))
}
