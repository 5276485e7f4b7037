package sim

import (
	"math"
	"slices"
)

// Jolt ignores a triangle's back, so a mesh gets a second side.

// isGround reports whether every triangle faces up, and the whole is more level than steep.
func isGround(positions []float32, indices []uint32) bool {
	var sum Vec3
	for i := 0; i < len(indices); i += 3 {
		a, b, c := 3*int(indices[i]), 3*int(indices[i+1]), 3*int(indices[i+2])
		x, y, z := float64(positions[a]), float64(positions[a+1]), float64(positions[a+2])
		ux, uy, uz := float64(positions[b])-x, float64(positions[b+1])-y, float64(positions[b+2])-z
		vx, vy, vz := float64(positions[c])-x, float64(positions[c+1])-y, float64(positions[c+2])-z
		up := float64(uz*vx) - float64(ux*vz)
		if up <= 0 {
			return false
		}
		sum.X += float64(uy*vz) - float64(uz*vy)
		sum.Y += up
		sum.Z += float64(ux*vy) - float64(uy*vx)
	}
	return sum.Y > math.Abs(sum.X)+math.Abs(sum.Z)
}

// buildSides adds the back side, since a mirrored mesh is wound inside out. Plain ground needs none, and would take
// twice the time. Each side has vertices of its own, since Jolt catches on an edge that four triangles share.
func (w *world) buildSides(front *triangleList) (*shape, error) {
	if isGround(front.positions, front.indices) {
		s, err := w.meshOf(front.smoothBorder())
		if err == nil {
			s.isGround = true
		}
		return s, err
	}
	back := &triangleList{indices: slices.Clone(front.indices)}
	if isInsideOut(front.positions, front.indices) {
		slices.Reverse(front.indices)
	} else {
		slices.Reverse(back.indices)
	}
	back.positions = insetCorners(front.positions, back.indices)
	relief := front.relief()
	s, err := w.joinSides(front, back)
	if err == nil {
		s.hasWalls = relief.hasWalls
		s.skin = w.newSkin(front, back, relief.isFloor, len(front.positions)/3)
	}
	return s, err
}

func (w *world) joinSides(one, other *triangleList) (*shape, error) {
	if len(other.indices) <= 3*maxSkinTriangles {
		return w.meshOf(one.with(other))
	}
	// It is too large to be mended where it has a neighbour.
	if len(other.indices) <= 3*maxMeshTriangles/4 {
		return w.meshOf(one.with(other).smoothBorder())
	}
	// Building takes far more memory than the result, so a large mesh is built a side at a time.
	front, err := w.meshOf(one.smoothBorder())
	if err != nil {
		return nil, err
	}
	defer w.release(front)
	back, err := w.meshOf(other.smoothBorder())
	if err != nil {
		return nil, err
	}
	defer w.release(back)
	unmoved := Pose{Rotation: Quat{W: 1}}
	return shapeOf(w.engine.newCompound([]shapePart{{pose: unmoved, shape: front}, {pose: unmoved, shape: back}}, nil))
}

// face is one triangle of a mesh. Its normal is as long as twice its area.
type face struct{ a, b, c, normal, centre Vec3 }

func readVertex(positions []float32, index uint32, out *Vec3) {
	at := 3 * int(index)
	*out = Vec3{float64(positions[at]), float64(positions[at+1]), float64(positions[at+2])}
}

// read leaves the two edges from a in b and c.
func (f *face) read(positions []float32, indices []uint32, first int) {
	readVertex(positions, indices[first], &f.a)
	readVertex(positions, indices[first+1], &f.b)
	readVertex(positions, indices[first+2], &f.c)
	f.b.addScaled(&f.a, -1)
	f.c.addScaled(&f.a, -1)
	crossInto(&f.b, &f.c, &f.normal)
	f.centre = f.a
	f.centre.addScaled(&f.b, 1.0/3)
	f.centre.addScaled(&f.c, 1.0/3)
}

// isInsideOut goes by the volume under the faces, which is negative for a mirrored solid or a deck that faces down.
func isInsideOut(positions []float32, indices []uint32) bool {
	floor, volume, f := math.Inf(1), 0.0, &face{}
	for i := 1; i < len(positions); i += 3 {
		floor = min(floor, float64(positions[i])-1)
	}
	for first := 0; first < len(indices); first += 3 {
		f.read(positions, indices, first)
		volume += float64(f.normal.Y * (f.centre.Y - floor))
	}
	return volume < 0
}

// corner sums up the faces around a vertex.
type corner struct {
	// low and high bound their unit normals, and toward leads from the vertex to their centres.
	low, high, toward Vec3
	shortest          float64
}

// insetCorners moves a back side out of each sharp, hollow corner. There its faces reach the front's surface from
// behind, and would catch a body that slides off a ledge or past the end of a wall. A floor keeps its height.
func insetCorners(positions []float32, indices []uint32) []float32 {
	corners, f, at := make([]corner, len(positions)/3), &face{}, &Vec3{}
	for i := range corners {
		corners[i] = corner{low: Vec3{1, 1, 1}, high: Vec3{-1, -1, -1}, shortest: 2 * backInset}
	}
	for first := 0; first < len(indices); first += 3 {
		f.read(positions, indices, first)
		n, b, c := &f.normal, f.b.size(), f.c.size()
		f.b.addScaled(&f.c, -1)
		// This is its least height, which for a strip is its width.
		width := n.size() / max(b, c, f.b.size())
		n.scale(1 / max(n.size(), 1e-30))
		for _, index := range indices[first : first+3] {
			own := &corners[int(index)]
			readVertex(positions, index, at)
			own.low = Vec3{min(own.low.X, n.X), min(own.low.Y, n.Y), min(own.low.Z, n.Z)}
			own.high = Vec3{max(own.high.X, n.X), max(own.high.Y, n.Y), max(own.high.Z, n.Z)}
			own.toward.addScaled(&f.centre, 1)
			own.toward.addScaled(at, -1)
			own.shortest = min(own.shortest, width)
		}
	}
	inset := slices.Clone(positions)
	for i := range corners {
		low, high := &corners[i].low, &corners[i].high
		*at = Vec3{min(low.X, 0) + max(high.X, 0), min(low.Y, 0) + max(high.Y, 0), min(low.Z, 0) + max(high.Z, 0)}
		if max(high.X-low.X, high.Y-low.Y, high.Z-low.Z) < sharpBend || at.dot(corners[i].toward) <= 0 {
			continue
		}
		if high.Y > sharpBend {
			at.Y = 0
		}
		at.scale(float64(corners[i].shortest / 2))
		inset[3*i] += float32(at.X)
		inset[3*i+1] += float32(at.Y)
		inset[3*i+2] += float32(at.Z)
	}
	return inset
}
