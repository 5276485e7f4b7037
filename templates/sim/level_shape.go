package sim

import "slices"

// levelBuilder builds a large level in batches, since that takes far more memory than the result.
type levelBuilder struct {
	world  *world
	survey *survey
	// backTucks is for the back sides.
	backTucks map[int]*tuck
	parts     []shapePart
	bounds    extent
	// These are for the shape.
	isGround, hasWalls bool
	skin               *skin
}

// takeTriangles gives the mesh's new triangles.
func (b *levelBuilder) takeTriangles() *triangleList {
	m := b.survey.mesh
	given := &StaticMesh{Positions: make([]float32, 3*len(m.corners)), Indices: make([]uint32, len(m.corners))}
	for corner, vertex := range m.corners {
		p := &m.points[vertex]
		b.bounds.include(p.X, p.Y, p.Z)
		putPoint(given.Positions, corner, p)
		given.Indices[corner] = uint32(corner)
	}
	m.corners = nil
	return weld(given).list()
}

func (b *levelBuilder) addPart(l *triangleList) error {
	if len(l.indices) == 0 {
		return nil
	}
	part, err := b.world.meshOf(l)
	if err == nil {
		b.parts = append(b.parts, shapePart{shape: part, pose: Pose{Rotation: Quat{W: 1}}})
	}
	return err
}

// addBatch takes the triangles from first up to end in the survey's order. It makes them solid from behind too, as
// buildSides does, since models are often wound inside out.
func (b *levelBuilder) addBatch(first, end int) error {
	s := b.survey
	for _, t := range s.order[first:end] {
		s.keep(t)
	}
	front := b.takeTriangles()
	if isGround(front.positions, front.indices) {
		return b.addPart(front.smoothBorder())
	}
	relief := front.relief()
	b.isGround = false
	b.hasWalls = b.hasWalls || relief.hasWalls
	for at := first; at < end; at++ {
		s.addTucked(s.order[at], b.backTucks)
	}
	slices.Reverse(s.mesh.corners)
	back := b.takeTriangles()
	if end-first == len(s.order) {
		b.skin = b.world.newSkin(front, back, relief.isFloor, 0)
	}
	if b.skin == nil {
		front.smoothBorder()
		back.smoothBorder()
	}
	if err := b.addPart(front); err != nil {
		return err
	}
	return b.addPart(back)
}

// build cuts a sheet only if it is too large for one batch.
func (b *levelBuilder) build() (*shape, error) {
	s := b.survey
	defer func() {
		for i := range b.parts {
			b.world.release(b.parts[i].shape)
		}
	}()
	for first := 0; first < len(s.order); {
		end := min(first+maxMeshTriangles-maxAddedTriangles, len(s.order))
		if end < len(s.order) && s.starts[s.sheets[s.order[end]]] > first {
			end = s.starts[s.sheets[s.order[end]]]
		}
		if err := b.addBatch(first, end); err != nil {
			return nil, err
		}
		first = end
	}
	if len(b.parts) == 1 {
		return b.parts[0].shape.retain(), nil
	}
	return shapeOf(b.world.engine.newCompound(b.parts, nil))
}

func buildLevel(w *world, p *levelPlan) (*shape, error) {
	m, surfaces := p.weldParts()
	s := mendSeams(m)
	switch {
	case m.work > m.mostWork || len(s.order) > 2*maxLevelTriangles:
		return nil, valueError(p.label, "too tangled to mend its seams", "fewer triangles that overlap; skip foliage and other decoration")
	case len(s.order) == 0:
		return nil, valueError(p.label, "without area", "a triangle that is over "+numberText(levelGap)+" m wide")
	}
	// Back sides get as much work again. Past that they are left untucked, which is still solid.
	m.work = 0
	b := &levelBuilder{world: w, survey: s, bounds: *emptyExtent(), isGround: true}
	b.backTucks = s.listTucks(func(edge int) *tuck { return s.findBackTuck(edge) })
	built, err := b.build()
	if err != nil {
		return nil, err
	}
	built.isMesh = true
	built.isGround = b.isGround
	built.hasWalls = b.hasWalls
	built.skin = b.skin
	built.extent = b.bounds
	if surfaces != nil {
		built.surfaces = surfaces
	}
	return built, nil
}
