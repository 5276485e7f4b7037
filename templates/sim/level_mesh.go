package sim

import (
	"math"
	"slices"
)

// levelMesh is a level's triangles, with one vertex for all corners within levelGap of it. Edge number i runs from
// corner i to the next corner of its triangle.
type levelMesh struct {
	points  []Vec3
	corners []int
	// cells is a hash table of the vertices by place, and chain links those in one slot. Each holds a vertex plus 1.
	cells []uint32
	chain []int
	// work counts the looks at neighbours. Mending gives up once it is over mostWork.
	work, mostWork float64
}

func newLevelMesh(triangles int) *levelMesh {
	size := 1024
	for size < 4*triangles {
		size += size
	}
	return &levelMesh{cells: make([]uint32, size), mostWork: float64(float64(triangles)*levelWork) + levelLeastWork}
}

// gapCell is off by half a cell, since many vertices are at 0.
func gapCell(value float64) int { return floorToInt(value/(8*levelGap) + 0.5) }

func (m *levelMesh) slotOf(x, y, z int) int {
	hash := ((uint32(x)*2654435761^uint32(y))*2246822519 ^ uint32(z)) * 2654435761
	return int((hash ^ hash>>15) & uint32(len(m.cells)-1))
}

func (m *levelMesh) vertexAt(p Vec3) int {
	lowY, lowZ := gapCell(p.Y-levelGap), gapCell(p.Z-levelGap)
	highX, highY, highZ := gapCell(p.X+levelGap), gapCell(p.Y+levelGap), gapCell(p.Z+levelGap)
	// The first vertex in reach wins, so that a later one never takes over a corner's twin.
	found := len(m.points)
	for x := gapCell(p.X - levelGap); x <= highX; x++ {
		for y := lowY; y <= highY; y++ {
			for z := lowZ; z <= highZ; z++ {
				for i := int(m.cells[m.slotOf(x, y, z)]) - 1; i >= 0 && m.work <= m.mostWork; i = m.chain[i] - 1 {
					m.work++
					if q := &m.points[i]; max(math.Abs(q.X-p.X), math.Abs(q.Y-p.Y), math.Abs(q.Z-p.Z)) <= levelGap {
						found = min(found, i)
					}
				}
			}
		}
	}
	if found == len(m.points) {
		slot := m.slotOf(gapCell(p.X), gapCell(p.Y), gapCell(p.Z))
		m.points = append(m.points, p)
		m.chain = append(m.chain, int(m.cells[slot]))
		m.cells[slot] = uint32(found + 1)
	}
	return found
}

func (m *levelMesh) addTriangle(a, b, c int) {
	if a != b && b != c && c != a {
		m.corners = append(m.corners, a, b, c)
	}
}

// addUnlessSliver leaves a gap that is closed when edges are cut at the vertices on them.
func (m *levelMesh) addUnlessSliver(a, b, c int) {
	if !isSliver(m.points[a], m.points[b], m.points[c]) {
		m.addTriangle(a, b, c)
	}
}

func isSliver(a, b, c Vec3) bool {
	ab, bc, ca := b.minus(a), c.minus(b), a.minus(c)
	twice := ab.cross(bc)
	return twice.dot(twice) <= levelSliver*levelSliver*max(ab.dot(ab), bc.dot(bc), ca.dot(ca))
}

func (v Vec3) unit() Vec3 { return v.times(1 / max(math.Sqrt(v.dot(v)), 1e-30)) }

func nextCorner(corner int) int { return corner - corner%3 + (corner+1)%3 }

// survey is how a mesh's triangles hang together. A pass reads one while it fills the mesh with new triangles.
type survey struct {
	mesh    *levelMesh
	corners []int
	normals []Vec3
	// partners has the other triangle's edge for each edge that joins exactly two, or -1.
	partners []int
	// A sheet is triangles that are joined. order lists the triangles sheet by sheet, and starts says where each begins.
	sheets, order, starts []int
	areas                 []float64
	// isFlipped is whether a triangle faces the other way than most of its sheet.
	isFlipped []bool
	// isPinned is whether a vertex is on a ledge, as of the last listTucks.
	isPinned []bool
	tree     *triangleTree
}

// newSurvey takes the mesh's triangles, each once.
func newSurvey(m *levelMesh) *survey {
	s := &survey{mesh: m}
	seen := newTripleSet(len(m.corners) / 3)
	var areas []float64
	for i := 0; i < len(m.corners); i += 3 {
		a, b, c := m.corners[i], m.corners[i+1], m.corners[i+2]
		low, high, count := min(a, b, c), max(a, b, c), seen.count
		if seen.number(uint32(low), uint32(a+b+c-low-high), uint32(high)) == count {
			twice := m.points[b].minus(m.points[a]).cross(m.points[c].minus(m.points[a]))
			s.corners = append(s.corners, a, b, c)
			s.normals = append(s.normals, twice.unit())
			areas = append(areas, twice.size())
		}
	}
	m.corners = nil
	s.findPartners()
	s.findSheets(areas)
	return s
}

func (s *survey) point(corner int) Vec3 { return s.mesh.points[s.corners[corner]] }

// bend is the cosine of the angle between two triangles with an edge in common, however they are wound.
func (s *survey) bend(edge, other int) float64 {
	cosine := s.normals[edge/3].dot(s.normals[other/3])
	if s.corners[edge] == s.corners[other] {
		return -cosine
	}
	return cosine
}

func (s *survey) isSmooth(edge int) bool {
	return s.partners[edge] >= 0 && s.bend(edge, s.partners[edge]) > levelSmoothCosine
}

func (s *survey) findPartners() {
	count := len(s.corners)
	edges, numbers, uses, sums := newTripleSet(count), make([]uint32, count), make([]uint32, count), make([]uint32, count)
	for edge, a := range s.corners {
		b := s.corners[nextCorner(edge)]
		number := edges.number(uint32(min(a, b)), uint32(max(a, b)), 0)
		numbers[edge] = uint32(number)
		uses[number]++
		sums[number] += uint32(edge)
	}
	s.partners = make([]int, count)
	for edge, number := range numbers {
		s.partners[edge] = -1
		if other := int(sums[number]) - edge; uses[number] == 2 && s.bend(edge, other) > -levelFoldCosine {
			s.partners[edge] = other
		}
	}
}

func (s *survey) findSheets(areas []float64) {
	s.sheets = make([]int, len(areas))
	s.isFlipped = make([]bool, len(areas))
	isFound := make([]bool, len(areas))
	for seed := range areas {
		if isFound[seed] {
			continue
		}
		isFound[seed] = true
		start, area, flippedArea := len(s.order), 0.0, 0.0
		s.order = append(s.order, seed)
		for at := start; at < len(s.order); at++ {
			t := s.order[at]
			s.sheets[t] = len(s.starts)
			area += areas[t]
			if s.isFlipped[t] {
				flippedArea += areas[t]
			}
			for edge := 3 * t; edge < 3*t+3; edge++ {
				if other := s.partners[edge]; other >= 0 && !isFound[other/3] {
					isFound[other/3] = true
					s.isFlipped[other/3] = s.isFlipped[t] != (s.corners[edge] == s.corners[other])
					s.order = append(s.order, other/3)
				}
			}
		}
		for at := start; at < len(s.order) && 2*flippedArea > area; at++ {
			s.isFlipped[s.order[at]] = !s.isFlipped[s.order[at]]
		}
		s.starts = append(s.starts, start)
		s.areas = append(s.areas, area)
	}
	s.starts = append(s.starts, len(s.order))
}

func putPoint(coords []float32, corner int, p *Vec3) {
	coords[3*corner] = float32(p.X)
	coords[3*corner+1] = float32(p.Y)
	coords[3*corner+2] = float32(p.Z)
}

// near lists the triangles whose bounds may touch the box between two points.
func (s *survey) near(a, b Vec3) []int {
	m := s.mesh
	if s.tree == nil {
		coords := make([]float32, 3*len(s.corners))
		for corner, vertex := range s.corners {
			putPoint(coords, corner, &m.points[vertex])
		}
		s.tree = newTriangleTree(coords)
	}
	var found []int
	if m.work <= m.mostWork {
		s.tree.work = 0
		s.tree.search(&a, &b, &Vec3{levelGap, levelGap, levelGap})
		for t := s.tree.next(); t >= 0; t = s.tree.next() {
			found = append(found, t)
		}
		m.work += s.tree.work + float64(4*len(found))
	}
	return found
}

// height is how far a point is in front of a triangle's plane.
func (s *survey) height(t int, p *Vec3) float64 {
	n, on := &s.normals[t], &s.mesh.points[s.corners[3*t]]
	return float64(n.X*(p.X-on.X)) + float64(n.Y*(p.Y-on.Y)) + float64(n.Z*(p.Z-on.Z))
}

// keep passes a triangle on as it is.
func (s *survey) keep(t int) { s.mesh.addTriangle(s.corners[3*t], s.corners[3*t+1], s.corners[3*t+2]) }

// after ends a pass. Most levels need little mending, and then the survey still holds.
func (s *survey) after() *survey {
	if slices.Equal(s.mesh.corners, s.corners) {
		s.mesh.corners = nil
		return s
	}
	return newSurvey(s.mesh)
}
