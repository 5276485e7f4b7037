package sim

import (
	"cmp"
	"math"
	"slices"
)

// Jolt slides a body over an edge only if exactly two triangles share it, but artists build levels from parts that only
// touch or overlap. These passes make one skin of such parts.

func mendSeams(m *levelMesh) *survey {
	s := newSurvey(m)
	s.trimOverlaps()
	s = s.after()
	s.cutEdges()
	s = s.after()
	tucks := s.listTucks(func(edge int) *tuck { return s.findTuck(edge) })
	for t := range s.sheets {
		s.addTucked(t, tucks)
	}
	s = s.after()
	// Jolt does not slide over an edge whose triangles face opposite ways.
	for t, isFlipped := range s.isFlipped {
		if isFlipped {
			m.addTriangle(s.corners[3*t+2], s.corners[3*t+1], s.corners[3*t])
		} else {
			s.keep(t)
		}
	}
	return s.after()
}

// polygon is convex.
type polygon struct{ points []Vec3 }

// clip returns the part of the polygon that is in front of a plane, or nil if that is within levelGap of it.
func (p *polygon) clip(on, normal Vec3) *polygon {
	part, furthest := &polygon{}, 0.0
	for i := 0; i < len(p.points); i++ {
		a, b := p.points[i], p.points[(i+1)%len(p.points)]
		from, to := a.minus(on).dot(normal), b.minus(on).dot(normal)
		furthest = max(furthest, from)
		if from >= -levelSliver {
			part.points = append(part.points, a)
		}
		if min(from, to) < -levelSliver && max(from, to) > levelSliver {
			part.points = append(part.points, a.plus(b.minus(a).times(from/(from-to))))
		}
	}
	if furthest <= levelGap {
		return nil
	}
	return part
}

// uncovered returns the parts of a polygon that a triangle in its plane does not cover.
func (s *survey) uncovered(p *polygon, cover int) []*polygon {
	var parts []*polygon
	rest := p
	for edge := 3 * cover; edge < 3*cover+3; edge++ {
		on := s.point(edge)
		outward := s.point(nextCorner(edge)).minus(on).cross(s.normals[cover]).unit()
		if outside := rest.clip(on, outward); outside != nil {
			parts = append(parts, outside)
		}
		if rest = rest.clip(on, outward.times(-1)); rest == nil {
			return []*polygon{p}
		}
	}
	return parts
}

// covers reports whether a triangle lies in the plane of another, whose sheet is larger.
func (s *survey) covers(cover, t int) bool {
	own, other := s.sheets[t], s.sheets[cover]
	if s.areas[other] < s.areas[own] || s.areas[other] == s.areas[own] && other >= own {
		return false
	}
	if math.Abs(s.normals[t].dot(s.normals[cover])) < levelFoldCosine {
		return false
	}
	return s.liesIn(cover, t) || s.liesIn(t, cover)
}

func (s *survey) liesIn(plane, t int) bool {
	for corner := 3 * t; corner < 3*t+3; corner++ {
		if math.Abs(s.height(plane, &s.mesh.points[s.corners[corner]])) > levelGap {
			return false
		}
	}
	return true
}

// trimOverlaps drops what lies flush on a larger sheet, such as a road on a plain. The surface map still has it.
func (s *survey) trimOverlaps() {
	largest := 0
	for sheet, area := range s.areas {
		if area > s.areas[largest] {
			largest = sheet
		}
	}
	for t, sheet := range s.sheets {
		if sheet == largest || !s.trim(t) {
			s.keep(t)
		}
	}
}

// trim adds what is left of a triangle, unless that is all of it.
func (s *survey) trim(t int) bool {
	m, whole, box := s.mesh, &polygon{[]Vec3{s.point(3 * t), s.point(3*t + 1), s.point(3*t + 2)}}, *emptyExtent()
	for _, p := range whole.points {
		box.include(p.X, p.Y, p.Z)
	}
	parts := []*polygon{whole}
	for _, cover := range s.near(box.low, box.high) {
		if m.work > m.mostWork || !s.covers(cover, t) {
			continue
		}
		before := slices.Clone(parts)
		parts = nil
		for _, part := range before {
			m.work += 40
			parts = append(parts, s.uncovered(part, cover)...)
		}
	}
	if len(parts) == 1 && parts[0] == whole {
		return false
	}
	for _, part := range parts {
		for i := 2; i < len(part.points); i++ {
			a := m.vertexAt(part.points[0])
			b := m.vertexAt(part.points[i-1])
			c := m.vertexAt(part.points[i])
			m.addUnlessSliver(a, b, c)
		}
	}
	return true
}

// verticesOn lists the vertices of other triangles that lie on an edge, from its start to its end.
func (s *survey) verticesOn(edge int) []int {
	var found []int
	if s.isSmooth(edge) {
		return found
	}
	m, t, a, b := s.mesh, edge/3, s.point(edge), s.point(nextCorner(edge))
	span := b.minus(a)
	length, along := span.size(), span.unit()
	for _, other := range s.near(a, b) {
		// Beside a joined edge, a vertex of its own sheet is only fine detail.
		if s.partners[edge] >= 0 && s.sheets[other] == s.sheets[t] {
			continue
		}
		for corner := 3 * other; corner < 3*other+3; corner++ {
			vertex := s.corners[corner]
			p := &m.points[vertex]
			x, y, z := p.X-a.X, p.Y-a.Y, p.Z-a.Z
			at := float64(x*along.X) + float64(y*along.Y) + float64(z*along.Z)
			squared := float64(x*x) + float64(y*y) + float64(z*z) - float64(at*at)
			if at > levelSliver && at < length-levelSliver && squared <= levelGap*levelGap && vertex != s.corners[nextCorner(nextCorner(edge))] {
				found = append(found, vertex)
			}
		}
	}
	slices.SortStableFunc(found, func(u, v int) int {
		if order := cmp.Compare(m.points[u].dot(along), m.points[v].dot(along)); order != 0 {
			return order
		}
		return u - v
	})
	var distinct []int
	for i, vertex := range found {
		if i == 0 || vertex != found[i-1] {
			distinct = append(distinct, vertex)
		}
	}
	return distinct
}

// cutEdges closes T-junctions, where one part has more vertices along a seam than the other.
func (s *survey) cutEdges() {
	for edge := 0; edge < len(s.corners); edge += 3 {
		ab := s.verticesOn(edge)
		bc := s.verticesOn(edge + 1)
		ca := s.verticesOn(edge + 2)
		s.mesh.addCut(s.corners[edge], s.corners[edge+1], s.corners[edge+2], ab, bc, ca)
	}
}

// addCut adds a triangle that has more vertices along its edges.
func (m *levelMesh) addCut(a, b, c int, ab, bc, ca []int) {
	switch {
	case len(ab)+len(bc)+len(ca) == 0:
		m.addTriangle(a, b, c)
	case len(ab) < max(len(bc), len(ca)):
		m.addCut(b, c, a, bc, ca, ab)
	default:
		half := len(ab) / 2
		m.work += 40
		m.addCut(a, ab[half], c, slices.Clone(ab[:half]), nil, ca)
		m.addCut(ab[half], b, c, slices.Clone(ab[half+1:]), bc, nil)
	}
}
