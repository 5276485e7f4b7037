package sim

import "math"

// Jolt stops a sliding body at any face, even one that only reaches the surface from below. Such a face is moved
// a little out of the way.

// tuck moves a vertex under a surface, for a face that is buried under it or a ramp or a wall that stands on it.
type tuck struct {
	// triangle asked for it. inward leads from its edge into it.
	triangle   int
	inward, by Vec3
	isStanding bool
	next       *tuck
}

// surfaceAcross gives a triangle of a surface that goes on to both sides of an edge, or -1. It looks at
// one point, a share of the way along.
func (s *survey) surfaceAcross(edge int, share float64) int {
	t, a, b, apex := edge/3, s.point(edge), s.point(nextCorner(edge)), s.point(nextCorner(nextCorner(edge)))
	point, along := a.plus(b.minus(a).times(share)), b.minus(a).unit()
	var left, right []int
	for _, other := range s.near(point, point) {
		if other == t || max(math.Abs(s.height(other, &a)), math.Abs(s.height(other, &b))) > levelGap || math.Abs(s.height(other, &apex)) <= levelGap {
			continue
		}
		if s.tree.measure(other, &point); s.tree.distance > levelGap {
			continue
		}
		across, low, high := s.normals[other].cross(along), 0.0, 0.0
		for corner := 3 * other; corner < 3*other+3; corner++ {
			offset := s.point(corner).minus(point).dot(across)
			low = min(low, offset)
			high = max(high, offset)
		}
		if high > 2*levelGap {
			left = append(left, other)
		}
		if low < -2*levelGap {
			right = append(right, other)
		}
	}
	for _, one := range left {
		for i := 0; i < len(right) && s.mesh.work <= s.mesh.mostWork; i++ {
			s.mesh.work++
			// With the apex between the two planes, the triangle is on neither side of the surface.
			if s.normals[one].dot(s.normals[right[i]]) > levelBendCosine && s.height(one, &apex)*s.height(right[i], &apex) > 0 {
				return one
			}
		}
	}
	return -1
}

func (s *survey) inward(edge int) Vec3 {
	return s.normals[edge/3].cross(s.point(nextCorner(edge)).minus(s.point(edge))).unit()
}

func (s *survey) isDrivable(t int) bool { return s.normals[t].Y > levelBendCosine }

// findTuck gives nil for an edge that can stay.
func (s *survey) findTuck(edge int) *tuck {
	if s.isSmooth(edge) {
		return nil
	}
	surface, t := s.surfaceAcross(edge, 0.5), edge/3
	if surface < 0 {
		return nil
	}
	inward := s.inward(edge)
	rise := inward.dot(s.normals[surface])
	switch {
	case rise < -levelBendCosine:
		// A face that can be driven on must not get a slit, so it has to be buried from end to end.
		if s.isDrivable(t) && (s.surfaceAcross(edge, levelEndShare) < 0 || s.surfaceAcross(edge, 1-levelEndShare) < 0) {
			return nil
		}
		return &tuck{triangle: t, inward: inward, by: inward.times(levelTuck)}
	case rise <= 0 || s.partners[edge] >= 0:
	case rise < levelBendCosine && s.normals[t].dot(s.normals[surface]) > 0, s.isDrivable(surface) && !s.isDrivable(t):
		return &tuck{triangle: t, inward: inward, by: inward.times(-min(levelTuck/rise, levelMostTuck)), isStanding: true}
	}
	return nil
}

// listTucks gives the first tuck at each vertex that has any.
func (s *survey) listTucks(find func(edge int) *tuck) map[int]*tuck {
	tucks := map[int]*tuck{}
	s.isPinned = make([]bool, len(s.mesh.points))
	for edge, start := range s.corners {
		end := s.corners[nextCorner(edge)]
		if found := find(edge); found == nil {
			if s.isDrivable(edge/3) && s.partners[edge] >= 0 && !s.isSmooth(edge) {
				s.isPinned[start] = true
				s.isPinned[end] = true
			}
		} else {
			tucks[start] = &tuck{found.triangle, found.inward, found.by, found.isStanding, tucks[start]}
			tucks[end] = &tuck{found.triangle, found.inward, found.by, found.isStanding, tucks[end]}
		}
	}
	return tucks
}

func (s *survey) addTucked(t int, tucks map[int]*tuck) {
	a := s.tucked(3*t, tucks[s.corners[3*t]])
	b := s.tucked(3*t+1, tucks[s.corners[3*t+1]])
	c := s.tucked(3*t+2, tucks[s.corners[3*t+2]])
	if min(a, b, c) >= 0 {
		s.mesh.addTriangle(a, b, c)
	}
}

// tucked gives a corner's vertex after the tucks at its place, or -1 if its triangle is too short to keep.
func (s *survey) tucked(corner int, first *tuck) int {
	if first == nil {
		return s.corners[corner]
	}
	m, t, at := s.mesh, corner/3, s.point(corner)
	u, v := s.point(nextCorner(corner)).minus(at), s.point(nextCorner(nextCorner(corner))).minus(at)
	var moved Vec3
	for k := first; k != nil && m.work <= m.mostWork; k = k.next {
		m.work += 4
		du, dv := u.dot(k.inward), v.dot(k.inward)
		switch {
		case moved.dot(k.by) > levelBendCosine*k.by.dot(k.by):
			// The other edge at this vertex has moved it that way.
		case k.isStanding && s.isDrivable(k.triangle):
			// A ramp may be curved, and has sides.
			if s.sheets[t] == s.sheets[k.triangle] {
				moved = moved.plus(k.by)
			}
		case math.Abs(s.normals[t].dot(s.normals[k.triangle])) < levelFoldCosine:
			// All in the face's plane move as one, since a crack would have edges that catch.
		case s.isDrivable(t) && s.isPinned[s.corners[corner]]:
			// It is in the open here.
		case !k.isStanding && max(du, dv) <= 2*levelTuck && min(du, dv) >= -levelGap:
			return -1
		default:
			moved = moved.plus(k.by)
		}
	}
	return m.vertexAt(at.plus(moved))
}

// findBackTuck is for the back of a wall at an outer corner, which would catch a body that slides past the corner.
func (s *survey) findBackTuck(edge int) *tuck {
	t, other := edge/3, s.partners[edge]
	if other < 0 || math.Abs(s.normals[t].Y) > levelBendCosine || s.bend(edge, other) > levelBendCosine {
		return nil
	}
	inward := s.inward(edge)
	if inward.dot(s.normals[other/3]) >= 0 {
		return nil
	}
	return &tuck{triangle: t, inward: inward, by: inward.times(levelTuck)}
}
