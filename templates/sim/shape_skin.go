package sim

import (
	"math"
	"strconv"
)

// Where a neighbour carries on a face of a mesh, a body would catch on the face's edge, and on the hidden face below it.
// So the mesh is built again, with the hidden face tucked away and the edge made smooth.

// skin is the triangles of a mesh with two sides, which is small enough to be built again in a step.
type skin struct {
	list *triangleList
	// name tells it from the world's others.
	name string
	// twins is what a vertex's number is higher by on the back, or 0 if the sides are numbered apart.
	twins int
	// isFloor is whether more of it is level than steep.
	isFloor    bool
	rims       []*rim
	isSurveyed bool
}

// rim is an edge at which a face ends. It runs from a to b.
type rim struct {
	edge                          int
	a, b, normal, outward, centre Vec3
}

// seam is a rim that a neighbour carries on. On a mesh with walls it gets an apron, which tapers into the neighbour.
type seam struct {
	rim *rim
	// length is the apron's, or 0. slope is how fast the neighbour falls away under it.
	length, slope float64
}

// relief sums up the front of a mesh.
type relief struct{ isFloor, hasWalls bool }

// relief takes steep faces for walls if they rise over the floor, or if the floor is only their narrow top.
func (l *triangleList) relief() relief {
	var up, middle Vec3
	level, steep, low, high, f := 0.0, 0.0, math.Inf(1), math.Inf(-1), &face{}
	for first := 0; first < len(l.indices); first += 3 {
		f.read(l.positions, l.indices, first)
		if size := f.normal.size(); f.normal.Y > floorCosine*size {
			level += size
			up.addScaled(&f.normal, 1)
			middle.addScaled(&f.centre, size)
		} else if f.normal.Y > -floorCosine*size {
			steep += size
		}
	}
	if level == 0 {
		return relief{false, true}
	}
	up = up.unit()
	for first := 0; first < len(l.indices); first += 3 {
		f.read(l.positions, l.indices, first)
		if math.Abs(f.normal.Y) <= floorCosine*f.normal.size() {
			a, b, c := f.a.dot(up), f.b.dot(up), f.c.dot(up)
			low = min(low, a+min(0, b, c))
			high = max(high, a+max(0, b, c))
		}
	}
	isNarrow := high-low > lowestWall && 2*level*(high-low)/steep < widestWall
	return relief{level > steep, isNarrow || high > middle.dot(up)/level+lowestWall}
}

// newSkin gives nil for a large mesh.
func (w *world) newSkin(front, back *triangleList, isFloor bool, twins int) *skin {
	if len(front.indices) > 3*maxSkinTriangles {
		return nil
	}
	w.statics.skinCount++
	return &skin{list: front.with(back), name: strconv.Itoa(w.statics.skinCount), twins: twins, isFloor: isFloor}
}

// findRims finds none on a mesh with too many, such as a tree, since each would take a look at the neighbours.
func (k *skin) findRims() {
	l, most := k.list, maxWallRims
	if k.isFloor {
		most = maxFloorRims
	}
	edges := make([]int, len(l.indices))
	for i := range edges {
		edges[i] = i
	}
	k.isSurveyed = true
	for edge, partner := range l.findPartners(edges) {
		a, b, normal := l.point(edge), l.point(nextCorner(edge)), l.normal(edge)
		outward := b.minus(a).cross(normal).unit()
		if normal.Y < -floorCosine || math.Abs(outward.Y) > floorCosine || partner >= 0 && l.normal(partner).dot(outward) < floorCosine {
			continue
		}
		if len(k.rims) == most {
			k.rims = nil
			return
		}
		k.rims = append(k.rims, &rim{edge, a, b, normal, outward, a.plus(b).plus(l.point(nextCorner(nextCorner(edge)))).times(1.0 / 3)})
	}
}

// hasRimNear takes bounds in the mesh's frame.
func (k *skin) hasRimNear(box *extent) bool {
	const reach = seamDepth + seamHeight
	if !k.isSurveyed {
		k.findRims()
	}
	low, high := box.low.minus(Vec3{reach, reach, reach}), box.high.plus(Vec3{reach, reach, reach})
	for _, r := range k.rims {
		a, b := &r.a, &r.b
		isApart := a.X < low.X && b.X < low.X || a.X > high.X && b.X > high.X || a.Z < low.Z && b.Z < low.Z || a.Z > high.Z && b.Z > high.Z
		if !isApart && max(a.Y, b.Y) >= low.Y && min(a.Y, b.Y) <= high.Y {
			return true
		}
	}
	return false
}

// fitApron follows the neighbour for as far as it goes on without a jump. It looks all along the rim, or it would bridge a pit.
func (p *probe) fitApron(s *seam) {
	r, lean := s.rim, -apronBend
	span := r.b.minus(r.a)
	count := countProbes(span.size())
	for next := apronStep; next <= meshApron; next += min(next, probeSpacing) {
		ahead, reach := r.outward.times(next-seamDepth), seamHeight+float64(next*apronBend)
		height := reach
		for n := range count + 1 {
			height = min(height, p.heightAt(alongEdge(r.a, r.b, float64(n)/float64(count)).plus(ahead), r.normal, reach))
		}
		if height <= max(-reach, float64(lean*next)-seamHeight) {
			return
		}
		lean = height / next
		s.length = next
		s.slope = min(s.slope, toMillimetres((height+flushLift)/next))
	}
}

// mendMesh gives no part for a mesh without seams.
func (w *world) mendMesh(f *fixture, around []*fixture) []*mendedPart {
	own, p := f.body.shape, &probe{w, Pose{f.body.recipe.Position, f.rotation}, around}
	var seams []*seam
	part := &mendedPart{kind: own.skin.name, pose: p.pose}
	for _, r := range own.skin.rims {
		// The end of a block lies flat on its neighbour's, which seems to carry it on if it is wider.
		if !p.carriesOn(r) || r.normal.Y <= floorCosine && p.isFlush(r.centre, r.normal) {
			continue
		}
		s := &seam{rim: r}
		if own.hasWalls {
			p.fitApron(s)
		}
		seams = append(seams, s)
		part.points = append(part.points, Vec3{float64(r.edge), s.length, s.slope})
	}
	if len(seams) == 0 {
		return nil
	}
	part.build = func() (*shape, error) { return w.meshOf(own.skin.withSeams(seams)) }
	return []*mendedPart{part}
}

// seamList holds the seams that end at one vertex.
type seamList struct{ seams []*seam }

// tipOf leads from the vertex to the end of an apron, which lies under all the faces that meet there.
func (at *seamList) tipOf(own *seam) Vec3 {
	length := own.length
	for _, s := range at.seams {
		if s.length > 0 {
			length = min(length, s.length)
		}
	}
	tip := own.rim.outward.times(length)
	for _, s := range at.seams {
		normal := s.rim.normal
		tip = tip.plus(normal.times(min(0, float64(s.slope*length)-seamDepth-tip.dot(normal))))
	}
	return tip
}

// tuckCorner gives how far a corner of a hidden face moves, and false if the face is too narrow for that.
func (l *triangleList) tuckCorner(corner int, at *seamList) (Vec3, bool) {
	var moved Vec3
	p, normal := l.point(corner), l.normal(corner)
	u, v := l.point(nextCorner(corner)).minus(p), l.point(nextCorner(nextCorner(corner))).minus(p)
	for _, s := range at.seams {
		if r := s.rim; math.Abs(normal.dot(r.outward)) >= floorCosine && moved.dot(r.normal) > -seamDepth/2 {
			if min(u.dot(r.normal), v.dot(r.normal)) > -2*seamDepth {
				return moved, false
			}
			moved = moved.minus(r.normal.times(seamDepth))
		}
	}
	return moved, true
}

// numberMiddle gives the same number to edges that lie on each other.
func (l *triangleList) numberMiddle(edge int, middles *tripleSet) int {
	p := l.point(edge).plus(l.point(nextCorner(edge)))
	return middles.number(weldCell(float32(p.X)), weldCell(float32(p.Y)), weldCell(float32(p.Z)))
}

func (k *skin) withSeams(seams []*seam) *triangleList {
	l := k.list
	d, ends := &meshDraft{list: &triangleList{positions: l.positions}}, map[int]*seamList{}
	middles := newTripleSet(len(l.indices) + 7*len(seams))
	for _, s := range seams {
		a, b := int(l.indices[s.rim.edge]), int(l.indices[nextCorner(s.rim.edge)])
		for _, vertex := range []int{a, b, a + k.twins, b + k.twins} {
			if ends[vertex] == nil {
				ends[vertex] = &seamList{}
			}
			ends[vertex].seams = append(ends[vertex].seams, s)
		}
		l.numberMiddle(s.rim.edge, middles)
	}
	for _, s := range seams {
		if a, b := int(l.indices[s.rim.edge]), int(l.indices[nextCorner(s.rim.edge)]); s.length > 0 {
			first := d.addPoint(s.rim.a.plus(ends[a].tipOf(s)))
			second := d.addPoint(s.rim.b.plus(ends[b].tipOf(s)))
			d.corners = append(d.corners, b, a, first, b, first, second)
		}
	}
	for first := 0; first < len(l.indices); first += 3 {
		var corners []int
		for corner := first; corner < first+3; corner++ {
			vertex := int(l.indices[corner])
			if at := ends[vertex]; at != nil {
				moved, isKept := l.tuckCorner(corner, at)
				if !isKept {
					break
				}
				if moved.dot(moved) > 0 {
					vertex = d.addPoint(l.point(corner).plus(moved))
				}
			}
			corners = append(corners, vertex)
		}
		if len(corners) == 3 {
			d.corners = append(d.corners, corners...)
		}
	}
	mended, count := d.finish(), middles.count
	for edge := range mended.indices {
		if mended.numberMiddle(edge, middles) < count {
			mended.smoothEdge(edge)
		}
	}
	return mended
}
