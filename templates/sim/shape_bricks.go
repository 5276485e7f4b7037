package sim

import (
	"cmp"
	"math"
	"slices"
)

// Fixed boxes that cannot be joined are mended one by one. A piece of a wall gets a nose at each end, which tapers into
// the next piece and so hides the end. A deck becomes a mesh with open edges, since even a slight taper makes a body hop.

// brick is a fixed box on the map. Its frame is turned so that Y is up and Z is the longer side.
type brick struct {
	pose   Pose
	half   Vec3
	radius float64
	// Its top face lies between these heights.
	lowTop, highTop float64
	isWall, isDeck  bool
}

func newBrick(pose Pose, half Vec3) *brick {
	root := math.Sqrt(0.5)
	b, rise := &brick{pose: pose, radius: half.size()}, -1.0
	for _, turn := range []Quat{{W: 1}, {X: 1}, {X: root, W: root}, {X: -root, W: root}, {Z: root, W: root}, {Z: -root, W: root}} {
		frame := pose.Rotation.turned(turn)
		if up := frame.turn(Vec3{0, 1, 0}).Y; up > rise {
			rise = up
			b.pose.Rotation = frame
			b.half = reachIn(turn, Quat{W: 1}, half)
		}
	}
	if b.half.X > b.half.Z {
		b = b.across()
	}
	top, tilt := pose.Position.Y+float64(rise*b.half.Y), reachIn(Quat{W: 1}, b.pose.Rotation, Vec3{b.half.X, 0, b.half.Z}).Y
	b.lowTop, b.highTop = top-tilt, top+tilt
	b.isDeck = 2*b.half.X >= narrowestDeck && rise > floorCosine
	b.isWall = !b.isDeck || 2*b.half.Y > b.half.X
	return b
}

// across is the same box with X and Z swapped.
func (b *brick) across() *brick {
	turned := *b
	turned.pose.Rotation = b.pose.Rotation.turned(Quat{Y: math.Sqrt(0.5), W: math.Sqrt(0.5)})
	turned.half = Vec3{b.half.Z, b.half.Y, b.half.X}
	return &turned
}

// mayEndAt reports whether a fixture may carry on its top.
func (b *brick) mayEndAt(other *fixture) bool {
	if max(other.floor-b.highTop, b.lowTop-other.high.Y) >= seamHeight {
		return false
	}
	box := other.boundsIn(b.pose.Position, b.pose.Rotation)
	return max(-box.low.X, box.high.X) > b.half.X || max(-box.low.Z, box.high.Z) > b.half.Z
}

// nose is the far end of a taper, in its brick's frame. Both corners have the same Z, which is 0 if there is no taper.
type nose struct{ low, high Vec3 }

// findNose looks whether another brick carries on one end, which side gives as 1 or -1.
func (b *brick) findNose(next *brick, side float64, best *nose) {
	back := b.pose.Rotation.inverse()
	along := back.turn(next.pose.Rotation.turn(Vec3{0, 0, 1}))
	if math.Abs(along.X) > noseCosine {
		next = next.across()
		along = back.turn(next.pose.Rotation.turn(Vec3{0, 0, 1}))
	}
	if math.Abs(along.Z) < noseCosine || back.turn(next.pose.Rotation.turn(Vec3{0, 1, 0})).Y < noseCosine {
		return
	}
	centre, reach := back.turn(next.pose.Position.minus(b.pose.Position)), float64(next.half.Z*math.Abs(along.Z))
	middleAt := func(z float64) Vec3 { return centre.plus(along.times((float64(side*z) - centre.Z) / along.Z)) }
	ahead, joint := float64(side*centre.Z)-b.half.Z, middleAt(b.half.Z)
	// What the other leaves bare of this end becomes a slope, so there must be little of it.
	bareSide, bareTop := b.half.X+math.Abs(joint.X)-next.half.X, b.half.Y+math.Abs(joint.Y)-next.half.Y
	if ahead-reach > seamDepth || math.Abs(bareSide) > seamDepth || bareTop > min(noseStep, b.half.Y) {
		return
	}
	inner := Vec3{max(next.half.X-seamDepth, float64(next.half.X/4)), max(next.half.Y-seamDepth, float64(next.half.Y/4)), 0}
	for length := min(noseLength, ahead+reach-seamDepth); length >= apronStep; length = float64(length * 0.75) {
		middle := middleAt(b.half.Z + length)
		low, high, z := middle.minus(inner), middle.plus(inner), toMillimetres(middle.Z)
		low = Vec3{toMillimetres(max(low.X, -b.half.X)), toMillimetres(max(low.Y, -b.half.Y)), z}
		high = Vec3{toMillimetres(min(high.X, b.half.X)), toMillimetres(min(high.Y, b.half.Y)), z}
		if low.X < high.X && low.Y < high.Y {
			if math.Abs(z) > math.Abs(best.low.Z) {
				*best = nose{low, high}
			}
			return
		}
	}
}

// mendWall gives nil for a brick without noses.
func (w *world) mendWall(b *brick, near []*brick) *mendedPart {
	part := &mendedPart{kind: "wall", pose: b.pose}
	for _, side := range []float64{-1, 1} {
		tip, z := &nose{}, float64(side*b.half.Z)
		for _, next := range near {
			b.findNose(next, side, tip)
		}
		part.points = append(part.points, Vec3{-b.half.X, -b.half.Y, z}, Vec3{b.half.X, b.half.Y, z})
		if tip.low.Z != 0 {
			part.points = append(part.points, tip.low, tip.high)
		}
	}
	if len(part.points) == 4 {
		return nil
	}
	part.build = func() (*shape, error) {
		// Each pair of points is the diagonal of a cross-section.
		var points []HullPoint
		for i, p := range part.points {
			points = append(points, HullPoint{part.points[i-i%2].X, p.Y, p.Z}, HullPoint{part.points[i-i%2+1].X, p.Y, p.Z})
		}
		if err := w.engine.reserve(len(points), 0); err != nil {
			return nil, err
		}
		return shapeOf(w.engine.bodyEngine().newHull(points, w.rounding(min(b.half.X, b.half.Y, b.half.Z))))
	}
	return part
}

// stretch is a part of the edge of a deck.
type stretch struct {
	a, b   Vec3
	isSeam bool
}

// findStretches goes round the top of a deck, and cuts its edges where a neighbour begins or ends.
func (p *probe) findStretches(half Vec3) []*stretch {
	var all []*stretch
	corners := []Vec3{{-half.X, half.Y, half.Z}, half, {half.X, half.Y, -half.Z}, {-half.X, half.Y, -half.Z}}
	for i, a := range corners {
		b, up := corners[(i+1)%4], Vec3{0, 1, 0}
		span := b.minus(a)
		beyond, count, first := span.cross(up).unit().times(seamDepth), countProbes(span.size()), len(all)
		wasCarried := p.isFlush(alongEdge(a, b, 0).plus(beyond), up)
		for n := range count {
			share := float64(n+1) / float64(count)
			isCarried := p.isFlush(alongEdge(a, b, share).plus(beyond), up)
			if isSeam := wasCarried && isCarried; len(all) == first || all[len(all)-1].isSeam != isSeam {
				all = append(all, &stretch{a: a.plus(span.times(float64(n) / float64(count))), isSeam: isSeam})
			}
			all[len(all)-1].b = a.plus(span.times(share))
			wasCarried = isCarried
		}
	}
	return slices.Clone(all)
}

// buildDeck puts a smaller box inside the mesh, which pushes out what gets deep into it.
func (w *world) buildDeck(half Vec3, stretches []*stretch) (*shape, error) {
	d := &meshDraft{list: &triangleList{}}
	for _, s := range stretches {
		a, b, lowA, lowB := s.a, s.b, Vec3{s.a.X, -half.Y, s.a.Z}, Vec3{s.b.X, -half.Y, s.b.Z}
		d.points = append(d.points, Vec3{0, half.Y, 0}, a, b, Vec3{0, -half.Y, 0}, lowB, lowA)
		if s.isSeam {
			a.Y = max(a.Y-seamDepth, -half.Y)
			b.Y = a.Y
		}
		d.points = append(d.points, b, a, lowA, b, lowA, lowB)
	}
	for i := range d.points {
		d.corners = append(d.corners, i)
	}
	loose := d.finish()
	outside, err := w.meshOf(weld(&StaticMesh{Positions: loose.positions, Indices: loose.indices}).list().smoothBorder())
	// In a thin deck, that box reaches down to the bottom.
	coreHalf := max(half.Y-seamDepth, min(half.Y-seamDepth/2, seamDepth/2))
	if err != nil || coreHalf < flushTolerance {
		return outside, err
	}
	defer w.release(outside)
	core := w.boxPart(Pose{Vec3{0, half.Y - seamDepth - coreHalf, 0}, Quat{W: 1}}, half.X-seamDepth, coreHalf, half.Z-seamDepth)
	return shapeOf(w.engine.newCompound([]shapePart{{pose: Pose{Rotation: Quat{W: 1}}, shape: outside}, core}, nil))
}

// mendDeck gives nil for a brick without seams.
func (w *world) mendDeck(b *brick, around []*fixture) *mendedPart {
	p, part := &probe{w, b.pose, around}, &mendedPart{kind: "deck", pose: b.pose, points: []Vec3{b.half}}
	stretches := p.findStretches(b.half)
	for _, s := range stretches {
		if s.isSeam {
			part.points = append(part.points, s.a, s.b)
		}
	}
	if len(part.points) == 1 {
		return nil
	}
	part.build = func() (*shape, error) { return w.buildDeck(b.half, stretches) }
	return part
}

// findNear takes bricks that are sorted by place, and looks at a bounded number of them.
func (b *brick) findNear(sorted []*brick, at int) []*brick {
	var near []*brick
	for i := max(0, at-brickWindow); i < min(at+brickWindow, len(sorted)) && len(near) < maxNearBricks; i++ {
		other := sorted[i]
		p, q, reach := &b.pose.Position, &other.pose.Position, b.radius+other.radius+seamDepth
		if other != b && other.isWall && max(math.Abs(p.X-q.X), math.Abs(p.Y-q.Y), math.Abs(p.Z-q.Z)) <= reach {
			near = append(near, other)
		}
	}
	return slices.Clone(near)
}

// mendBricks gives a part for each box of a lead, or none if they can all stay as they are.
func (w *world) mendBricks(f *fixture, around []*fixture) []*mendedPart {
	all, isOwn, isListed := slices.Clone(f.allBricks()), map[*brick]bool{}, map[*fixture]bool{}
	for _, b := range all {
		isOwn[b] = true
	}
	for _, other := range around {
		if other != f && other.hasFewBricks() && !isListed[other.lead()] {
			isListed[other.lead()] = true
			all = append(all, other.allBricks()...)
		}
	}
	// Few walls run exactly across this direction.
	slices.SortStableFunc(all, func(a, b *brick) int {
		return cmp.Compare(a.pose.Position.X+float64(0.618*a.pose.Position.Z), b.pose.Position.X+float64(0.618*b.pose.Position.Z))
	})
	var parts []*mendedPart
	isMended := false
	for at, b := range all {
		if !isOwn[b] {
			continue
		}
		var part *mendedPart
		if b.isWall {
			near := b.findNear(all, at)
			if part = w.mendWall(b, near); part == nil {
				part = w.mendWall(b.across(), near)
			}
		}
		if part == nil && b.isDeck && len(around) > 0 {
			part = w.mendDeck(b, around)
		}
		if isMended = isMended || part != nil; part == nil {
			part = &mendedPart{pose: b.pose, half: b.half}
		}
		parts = append(parts, part)
	}
	if !isMended {
		return nil
	}
	return slices.Clone(parts)
}
