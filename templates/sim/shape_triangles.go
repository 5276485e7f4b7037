package sim

import "math"

// triangleList is a mesh as Jolt takes it.
type triangleList struct {
	positions []float32
	indices   []uint32
	// seams is empty, or has a bit for each edge of each triangle.
	seams []byte
}

// meshDraft adds vertices and triangles to a list.
type meshDraft struct {
	list    *triangleList
	points  []Vec3
	corners []int
}

func (m *weldedMesh) list() *triangleList {
	return &triangleList{positions: m.positions[:3*m.vertices.count], indices: m.indices[:3*m.triangles.count]}
}

func (l *triangleList) point(corner int) Vec3 {
	var p Vec3
	readVertex(l.positions, l.indices[corner], &p)
	return p
}

func (l *triangleList) normal(corner int) Vec3 {
	a := l.point(corner)
	return l.point(nextCorner(corner)).minus(a).cross(l.point(nextCorner(nextCorner(corner))).minus(a)).unit()
}

// with keeps the vertices of the two lists apart.
func (l *triangleList) with(other *triangleList) *triangleList {
	both := l.grown(len(other.positions), len(other.indices))
	copy(both.positions[len(l.positions):], other.positions)
	for i, index := range other.indices {
		both.indices[len(l.indices)+i] = index + uint32(len(l.positions)/3)
	}
	return both
}

func (l *triangleList) grown(positions, indices int) *triangleList {
	more := &triangleList{positions: make([]float32, len(l.positions)+positions), indices: make([]uint32, len(l.indices)+indices)}
	copy(more.positions, l.positions)
	copy(more.indices, l.indices)
	return more
}

func (d *meshDraft) addPoint(p Vec3) int {
	d.points = append(d.points, p)
	return len(d.list.positions)/3 + len(d.points) - 1
}

func (d *meshDraft) finish() *triangleList {
	all := d.list.grown(3*len(d.points), len(d.corners))
	for i := range d.points {
		putPoint(all.positions, len(d.list.positions)/3+i, &d.points[i])
	}
	for i, vertex := range d.corners {
		all.indices[len(d.list.indices)+i] = uint32(vertex)
	}
	return all
}

// findPartners gives each of some edges the one that runs the other way, or -1. An edge is known by its first corner.
func (l *triangleList) findPartners(edges []int) []int {
	seen, partners := newTripleSet(2*len(edges)), make([]int, len(edges))
	var firsts []int
	for _, edge := range edges {
		if n := seen.number(l.indices[edge], l.indices[nextCorner(edge)], 0); n == len(firsts) {
			firsts = append(firsts, edge)
		}
	}
	for i, edge := range edges {
		partners[i] = -1
		if n := seen.number(l.indices[nextCorner(edge)], l.indices[edge], 0); n < len(firsts) {
			partners[i] = firsts[n]
		}
	}
	return partners
}

// findBorder lists the open edges, and a few more. Only at their ends do the neighbours before and after a vertex differ.
func (l *triangleList) findBorder() []int {
	sums := make([]uint32, len(l.positions)/3)
	for i := 0; i < len(l.indices); i += 3 {
		a, b, c := l.indices[i], l.indices[i+1], l.indices[i+2]
		sums[a] += b - c
		sums[b] += c - a
		sums[c] += a - b
	}
	var edges []int
	for edge, a := range l.indices {
		if sums[a] != 0 && sums[l.indices[nextCorner(edge)]] != 0 {
			edges = append(edges, edge)
		}
	}
	return edges
}

// smoothEdge has bodies slide over an edge, which Jolt would catch them on if it is open or sharp.
func (l *triangleList) smoothEdge(edge int) {
	if len(l.seams) == 0 {
		l.seams = make([]byte, len(l.indices)/3)
	}
	l.seams[edge/3] |= byte(uint32(1) << uint32(edge%3))
}

// smoothBorder treats the open edges of floors as the border of a heightfield, since another floor may go on from them.
func (l *triangleList) smoothBorder() *triangleList {
	edges := l.findBorder()
	for i, partner := range l.findPartners(edges) {
		if partner < 0 && math.Abs(l.normal(edges[i]).Y) > floorCosine {
			l.smoothEdge(edges[i])
		}
	}
	return l
}

func (w *world) meshOf(l *triangleList) (*shape, error) {
	return shapeOf(w.engine.newMesh(l.positions, l.indices, l.seams))
}
