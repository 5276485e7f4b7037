package sim

// Jolt slides a body over an edge only if two triangles share its vertices, and it ignores a triangle's back.
// Its casts also lose precision on long edges. So a mesh is reworked before Jolt gets it.

// tripleSet numbers distinct triples of whole numbers, in the order that they come in.
type tripleSet struct {
	keys []uint32
	// slots is a hash table. Each holds a triple's number plus 1, or 0.
	slots []uint32
	count int
}

func newTripleSet(most int) *tripleSet {
	size := 2
	for size < 2*most {
		size += size
	}
	return &tripleSet{make([]uint32, 3*most), make([]uint32, size), 0}
}

func (s *tripleSet) number(a, b, c uint32) int {
	hash := ((a*2654435761^b)*2246822519 ^ c) * 2654435761
	for hash ^= hash >> 15; ; hash++ {
		slot := hash & uint32(len(s.slots)-1)
		if s.slots[slot] == 0 {
			s.keys[3*s.count] = a
			s.keys[3*s.count+1] = b
			s.keys[3*s.count+2] = c
			s.count++
			s.slots[slot] = uint32(s.count)
		}
		if n := int(s.slots[slot]) - 1; s.keys[3*n] == a && s.keys[3*n+1] == b && s.keys[3*n+2] == c {
			return n
		}
	}
}

// weldedMesh has each vertex and each triangle once, and no edge longer than maxEdge.
type weldedMesh struct {
	positions           []float32
	indices             []uint32
	vertices, triangles *tripleSet
	maxEdge             float64
	// cutsLeft is below 0 if the mesh is unfinished for lack of room. A cut adds a triangle, and at most one vertex.
	cutsLeft int
}

func weldCell(value float32) uint32 {
	return uint32(floorToInt(float64(float64(value)*weldsPerMetre) + 0.5))
}

// addVertex adds the point halfway between two vertices of a list, which may be the same.
func (m *weldedMesh) addVertex(from []float32, a, b int) int {
	x, y, z := float32((from[3*a]+from[3*b])/2), float32((from[3*a+1]+from[3*b+1])/2), float32((from[3*a+2]+from[3*b+2])/2)
	count := m.vertices.count
	n := m.vertices.number(weldCell(x), weldCell(y), weldCell(z))
	if n == count {
		m.positions[3*n] = x
		m.positions[3*n+1] = y
		m.positions[3*n+2] = z
	}
	return n
}

func (m *weldedMesh) squaredLength(a, b int) float64 {
	p := m.positions
	x, y, z := float64(p[3*a]-p[3*b]), float64(p[3*a+1]-p[3*b+1]), float64(p[3*a+2]-p[3*b+2])
	return float64(x*x) + float64(y*y) + float64(z*z)
}

// addTriangle halves the longest edge while it is too long. An edge is cut at the same points from both sides.
func (m *weldedMesh) addTriangle(a, b, c int) {
	ab := m.squaredLength(a, b)
	longest := max(ab, m.squaredLength(b, c), m.squaredLength(c, a))
	switch {
	case a == b || b == c || c == a:
	case longest <= m.maxEdge*m.maxEdge:
		low, high, n := min(a, b, c), max(a, b, c), m.triangles.count
		if m.triangles.number(uint32(low), uint32(a+b+c-low-high), uint32(high)) == n {
			m.indices[3*n] = uint32(a)
			m.indices[3*n+1] = uint32(b)
			m.indices[3*n+2] = uint32(c)
		}
	case ab < longest:
		m.addTriangle(b, c, a)
	default:
		if m.cutsLeft--; m.cutsLeft >= 0 {
			middle := m.addVertex(m.positions, a, b)
			m.addTriangle(a, middle, c)
			m.addTriangle(middle, b, c)
		}
	}
}

func weldWithin(mesh *StaticMesh, maxEdge float64, cuts int) *weldedMesh {
	given := mesh.Indices
	welded := make([]uint32, len(mesh.Positions)/3)
	vertices, triangles := len(welded)+cuts, len(given)/3+cuts
	m := &weldedMesh{make([]float32, 3*vertices), make([]uint32, 3*triangles), newTripleSet(vertices), newTripleSet(triangles), maxEdge, cuts}
	for i := range welded {
		welded[i] = uint32(m.addVertex(mesh.Positions, i, i))
	}
	for i := 0; i < len(given) && m.cutsLeft >= 0; i += 3 {
		m.addTriangle(int(welded[given[i]]), int(welded[given[i+1]]), int(welded[given[i+2]]))
	}
	return m
}

// weld first tries without room for cuts, which most meshes do not need.
func weld(mesh *StaticMesh) *weldedMesh {
	m := weldWithin(mesh, maxMeshEdge, 0)
	for maxEdge := float64(maxMeshEdge); m.cutsLeft < 0; maxEdge += maxEdge {
		m = weldWithin(mesh, maxEdge, min(maxAddedTriangles, maxMeshTriangles-len(mesh.Indices)/3))
	}
	return m
}
