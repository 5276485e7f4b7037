package sim

// surfaceMap tells a level's surfaces by place. The wasm build does not say which triangle a wheel is on, and a light
// vehicle's wheel seldom casts. A contact is all that this needs, so a snapshot has nothing more to store.
type surfaceMap struct {
	tree *triangleTree
	// surfaces has one for each triangle. Of two triangles that are flush, the later is felt.
	surfaces []Surface
	// samples has a triangle for each node of the tree whose triangles all have one surface, and -1 for the rest.
	samples       []int
	point, margin Vec3
}

// plant comes after the surfaces have been listed.
func (s *surfaceMap) plant(coords []float32) {
	t := newTriangleTree(coords)
	s.tree = t
	s.samples = make([]int, t.nodes)
	for node := t.nodes - 1; node >= 0; node-- {
		first, end := int(t.links[3*node+1]), int(t.links[3*node+2])
		if first == end {
			s.samples[node] = s.common(s.samples[node+1], s.samples[t.links[3*(node+1)]])
			continue
		}
		s.samples[node] = int(t.order[first])
		for _, triangle := range t.order[first:end] {
			s.samples[node] = s.common(s.samples[node], int(triangle))
		}
	}
}

func (s *surfaceMap) common(a, b int) int {
	if a < 0 || b < 0 || s.surfaces[a] != s.surfaces[b] {
		return -1
	}
	return a
}

// sampleAround gives a triangle of the only surface near the point, or -1. Away from a border it needs only the
// top of the tree.
func (s *surfaceMap) sampleAround() int {
	t, found := s.tree, -1
	t.search(&s.point, &s.point, &s.margin)
	for node := 0; node < t.nodes; {
		sample, after := s.samples[node], int(t.links[3*node])
		switch {
		case t.misses(node):
			node = after
		case sample >= 0 && (found < 0 || s.surfaces[found] == s.surfaces[sample]):
			found = sample
			node = after
		case after == node+1:
			return -1
		default:
			node++
		}
	}
	return found
}

func (s *surfaceMap) surfaceAt(level *body, contact *Vec3) Surface {
	origin := &level.recipe.Position
	s.point.X = contact.X - origin.X
	s.point.Y = contact.Y - origin.Y
	s.point.Z = contact.Z - origin.Z
	// A light vehicle's contact follows a plane, which the ground may have left.
	s.margin = Vec3{surfaceReach, pieceMargin, surfaceReach}
	found := s.sampleAround()
	if found < 0 {
		s.margin.Y = surfaceReach
		found = s.nearest()
	}
	if found < 0 {
		s.margin = Vec3{pieceMargin, pieceMargin, pieceMargin}
		found = s.nearest()
	}
	if found < 0 {
		return ""
	}
	return s.surfaces[found]
}

func (s *surfaceMap) nearest() int {
	// Parts within levelGap of each other are one layer of the collider.
	const flush = levelGap + flushTolerance
	t, best, least := s.tree, -1, s.margin.X
	t.search(&s.point, &s.point, &s.margin)
	for i := t.next(); i >= 0; i = t.next() {
		t.measure(i, &s.point)
		if t.distance < least-flush || t.distance < least+flush && i > best {
			best = i
			least = t.distance
		}
	}
	return best
}
