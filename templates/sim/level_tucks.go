package sim

import "math"

// Jolt stops a sliding body at any face, even one that only reaches the surface from below. Such a face is moved
// a little out of the way.

// tuck moves a vertex under a surface, for a face that is buried under it or a ramp that stands on it.
type tuck struct {
	// triangle asked for it. inward leads from its edge into it.
	triangle   int
	inward, by Vec3
	isRamp     bool
	next       *tuck
}

// surfaceAcross gives a triangle of a surface that goes on to both sides of an edge, or -1.
func (s *survey) surfaceAcross(edge int) int {
	t, a, b, apex := edge/3, s.point(edge), s.point(nextCorner(edge)), s.point(nextCorner(nextCorner(edge)))
	middle, along := a.plus(b).times(0.5), b.minus(a).unit()
	var left, right []int
	for _, other := range s.near(middle, middle) {
		if other == t || max(math.Abs(s.height(other, &a)), math.Abs(s.height(other, &b))) > levelGap || math.Abs(s.height(other, &apex)) <= levelGap {
			continue
		}
		if s.tree.measure(other, &middle); s.tree.distance > levelGap {
			continue
		}
		across, low, high := s.normals[other].cross(along), 0.0, 0.0
		for corner := 3 * other; corner < 3*other+3; corner++ {
			offset := s.point(corner).minus(middle).dot(across)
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

// findTuck gives nil for an edge that can stay.
func (s *survey) findTuck(edge int) *tuck {
	if s.isSmooth(edge) {
		return nil
	}
	surface, t := s.surfaceAcross(edge), edge/3
	if surface < 0 {
		return nil
	}
	inward := s.inward(edge)
	rise := inward.dot(s.normals[surface])
	switch {
	case rise < -levelBendCosine:
		return &tuck{triangle: t, inward: inward, by: inward.times(levelTuck)}
	case rise > 0 && rise < levelBendCosine && s.partners[edge] < 0 && s.normals[t].dot(s.normals[surface]) > 0:
		return &tuck{triangle: t, inward: inward, by: inward.times(-min(levelTuck/rise, levelMostTuck)), isRamp: true}
	}
	return nil
}

// listTucks gives the first tuck at each vertex that has any.
func (s *survey) listTucks(find func(edge int) *tuck) map[int]*tuck {
	tucks := map[int]*tuck{}
	for edge, start := range s.corners {
		if found := find(edge); found != nil {
			end := s.corners[nextCorner(edge)]
			tucks[start] = &tuck{found.triangle, found.inward, found.by, found.isRamp, tucks[start]}
			tucks[end] = &tuck{found.triangle, found.inward, found.by, found.isRamp, tucks[end]}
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
		depth := max(u.dot(k.inward), v.dot(k.inward))
		switch {
		case moved.dot(k.by) > levelBendCosine*k.by.dot(k.by):
			// The other edge at this vertex has moved it that way.
		case k.isRamp:
			if s.sheets[t] == s.sheets[k.triangle] {
				moved = moved.plus(k.by)
			}
		case math.Abs(s.normals[t].dot(s.normals[k.triangle])) < levelFoldCosine || min(u.dot(k.inward), v.dot(k.inward)) < -levelGap:
			// It is not part of the buried face.
		case depth <= 2*levelTuck:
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
