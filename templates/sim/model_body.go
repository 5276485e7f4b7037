package sim

import (
	"math"
	"slices"
)

// reachAlong is how far the parts reach along an axis, to the side that sign gives. It leaves out mirrors and aerials.
// A nose or a bumper has as little surface as a mirror, so along Z it leaves out only what is thin from above.
func reachAlong(parts []*placedPart, axis int, sign, from, to float64) float64 {
	areas, reaches, total := make([]float64, trimBins+1), make([]float64, trimBins+1), 0.0
	// widening is how much wider from above the parts are in a slice than in the next one out.
	widening, length := make([]float64, trimBins+1), max(to-from, levelGap)
	for _, part := range parts {
		for at := 0; at < len(part.coords); at += 9 {
			a, c := part.corner(at), part.coords
			twice := part.corner(at + 3).minus(a).cross(part.corner(at + 6).minus(a))
			area := twice.size()
			reach := max(float64(sign*c[at+axis]), float64(sign*c[at+3+axis]), float64(sign*c[at+6+axis])) - from
			bin := floorToInt(float64(reach / length * trimBins))
			areas[bin] += area
			reaches[bin] = max(reaches[bin], reach)
			total += area
			start := min(float64(sign*c[at+axis]), float64(sign*c[at+3+axis]), float64(sign*c[at+6+axis])) - from
			first := floorToInt(float64(start / length * trimBins))
			// The area is doubled, and a solid has both a top and a bottom.
			width := math.Abs(twice.Y) * trimBins / (4 * length * float64(bin-first+1))
			widening[bin] += width
			if first > 0 {
				widening[first-1] -= width
			}
		}
	}
	bin, outside, wide := trimBins, areas[trimBins], widening[trimBins]
	for bin > 0 && outside <= trimmedShare*total && (axis != 2 || wide <= aerialWidth) {
		bin--
		wide += widening[bin]
		outside += areas[bin]
	}
	return from + reaches[bin]
}

func (s *wheelSearch) bodyParts() []*placedPart {
	var parts []*placedPart
	for i, part := range s.model.parts {
		if !s.isWheel[i] {
			parts = append(parts, part)
		}
	}
	return parts
}

// measureBody gives the box around all but the wheels.
func (s *wheelSearch) measureBody() (*extent, error) {
	parts := s.bodyParts()
	if len(parts) == 0 {
		return nil, valueError(s.model.label, "nothing but wheels", "a body too")
	}
	all := boundsOf(parts)
	return &extent{
		Vec3{-reachAlong(parts, 0, -1, -all.high.X, -all.low.X), all.low.Y, -reachAlong(parts, 2, -1, -all.high.Z, -all.low.Z)},
		Vec3{reachAlong(parts, 0, 1, all.low.X, all.high.X), reachAlong(parts, 1, 1, all.low.Y, all.high.Y), reachAlong(parts, 2, 1, all.low.Z, all.high.Z)},
	}, nil
}

// hullDirections lists whole-numbered directions all round, with no two the same.
func hullDirections() []Vec3 {
	var all []Vec3
	for i := range 125 {
		x, y, z := i%5-2, i/5%5-2, i/25-2
		if x%2 != 0 || y%2 != 0 || z%2 != 0 {
			all = append(all, Vec3{float64(x), float64(y), float64(z)})
		}
	}
	return all
}

// bodyHull wraps the triangles that lie within a box, with their points raised to its floor. It keeps the furthest
// point in each of a fixed set of directions, so its size does not grow with the model's. It is measured from centre.
func (s *wheelSearch) bodyHull(box *extent, centre Vec3) *Hull {
	directions, size := hullDirections(), box.high.minus(box.low)
	reaches, furthest, isFirst := make([]float64, len(directions)), make([]HullPoint, len(directions)), true
	for i := range directions {
		d := &directions[i]
		*d = Vec3{d.X / max(size.X, levelGap), d.Y / max(size.Y, levelGap), d.Z / max(size.Z, levelGap)}
	}
	for _, part := range s.bodyParts() {
		c := part.coords
		for at := 0; at < len(c); at += 3 {
			first := at - at%9
			if min(c[first], c[first+3], c[first+6]) < box.low.X-levelSliver || max(c[first], c[first+3], c[first+6]) > box.high.X+levelSliver ||
				max(c[first+1], c[first+4], c[first+7]) > box.high.Y+levelSliver ||
				min(c[first+2], c[first+5], c[first+8]) < box.low.Z-levelSliver || max(c[first+2], c[first+5], c[first+8]) > box.high.Z+levelSliver {
				continue
			}
			x, y, z := c[at]-centre.X, max(c[at+1], box.low.Y)-centre.Y, c[at+2]-centre.Z
			for i := range directions {
				d := &directions[i]
				if reach := float64(d.X*x) + float64(d.Y*y) + float64(d.Z*z); isFirst || reach > reaches[i] {
					reaches[i] = reach
					furthest[i] = HullPoint{x, y, z}
				}
			}
			isFirst = false
		}
	}
	var points []HullPoint
	for _, p := range furthest {
		if !slices.ContainsFunc(points, func(other HullPoint) bool { return other == p }) {
			points = append(points, p)
		}
	}
	return &Hull{slices.Clone(points)}
}
