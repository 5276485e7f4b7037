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
}

// addPart makes a shape of the mesh's new triangles, and reports whether they are plain ground.
func (b *levelBuilder) addPart() (bool, error) {
	m := b.survey.mesh
	given := &StaticMesh{Positions: make([]float32, 3*len(m.corners)), Indices: make([]uint32, len(m.corners))}
	for corner, vertex := range m.corners {
		p := &m.points[vertex]
		b.bounds.include(p.X, p.Y, p.Z)
		putPoint(given.Positions, corner, p)
		given.Indices[corner] = uint32(corner)
	}
	m.corners = nil
	if len(given.Indices) == 0 {
		return false, nil
	}
	welded := weld(given)
	positions, indices := welded.positions[:3*welded.vertices.count], welded.indices[:3*welded.triangles.count]
	part, err := shapeOf(b.world.engine.newMesh(positions, indices))
	if err == nil {
		b.parts = append(b.parts, shapePart{shape: part, pose: Pose{Rotation: Quat{W: 1}}})
	}
	return isGround(positions, indices), err
}

// addBatch takes the triangles from first up to end in the survey's order. It makes them solid from behind too, as
// buildSides does, since models are often wound inside out.
func (b *levelBuilder) addBatch(first, end int) error {
	s := b.survey
	for _, t := range s.order[first:end] {
		s.keep(t)
	}
	if isPlain, err := b.addPart(); isPlain || err != nil {
		return err
	}
	for at := first; at < end; at++ {
		s.addTucked(s.order[at], b.backTucks)
	}
	slices.Reverse(s.mesh.corners)
	_, err := b.addPart()
	return err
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
	b := &levelBuilder{world: w, survey: s, bounds: *emptyExtent()}
	b.backTucks = s.listTucks(func(edge int) *tuck { return s.findBackTuck(edge) })
	built, err := b.build()
	if err != nil {
		return nil, err
	}
	built.isMesh = true
	built.extent = b.bounds
	if surfaces != nil {
		built.surfaces = surfaces
	}
	return built, nil
}
