package sim

import (
	"math"
	"slices"
)

// run is some fixed boxes that are joined. The first has the shape of them all, and the rest collide with nothing.
// So the world has no more bodies than the game made.
type run struct {
	// members is in id order.
	members []*fixture
	shape   *shape
	// bricks holds the one box that they make.
	bricks []*brick
	// area is the sum of theirs.
	area float64
}

// lead is the fixture that Jolt sees in this one's place.
func (f *fixture) lead() *fixture {
	if f.run != nil {
		return f.run.members[0]
	}
	return f
}

func (f *fixture) isBox() bool { return f.body.recipe.Shape.Box != nil }

func (f *fixture) feelsLike(other *fixture) bool {
	return f.surface == other.surface && f.body.friction == other.body.friction
}

func (f *fixture) mayJoin(other *fixture) bool {
	if !f.isBox() || !other.isBox() || !f.feelsLike(other) {
		return false
	}
	if f.body.shape == other.body.shape && f.rotation == other.rotation {
		return true
	}
	// Many things stand on a floor, and none joins it. Boxes that join have a size in common.
	a, b := &f.body.shape.extent.high, &other.body.shape.extent.high
	for _, size := range []float64{a.X, a.Y, a.Z} {
		if min(math.Abs(size-b.X), math.Abs(size-b.Y), math.Abs(size-b.Z)) <= joinTolerance {
			return isParallel(f.rotation, other.rotation) && isParallel(other.rotation, f.rotation)
		}
	}
	return false
}

// dissolve gives the boxes of a run, which may be nil, their own shapes back.
func (w *world) dissolve(r *run) {
	if r == nil {
		return
	}
	w.setMend(r.members[0], nil)
	for i, f := range r.members {
		f.run = nil
		w.statics.change(f)
		switch {
		case f.isGone:
		case i == 0:
			w.showShape(f, f.body.shape)
		default:
			w.setLayer(f.body, LayerNonMoving)
		}
	}
	w.release(r.shape)
}

// joinChanged joins afresh each cluster of boxes that has a changed one in it, and queues all of those.
func (w *world) joinChanged() {
	s, isSeen := &w.statics, map[*fixture]bool{}
	for next := 0; next < len(s.changed); next++ {
		seed := s.changed[next]
		if isSeen[seed] || !seed.isChanged || !seed.isBox() {
			continue
		}
		isSeen[seed] = true
		cluster := []*fixture{seed}
		for i := 0; i < len(cluster); i++ {
			f := cluster[i]
			w.dissolve(f.run)
			s.change(f)
			for _, other := range w.findTouchingStatics(f).fixtures {
				if !isSeen[other] && f.mayJoin(other) {
					isSeen[other] = true
					cluster = append(cluster, other)
				}
			}
		}
		if len(cluster) > 1 {
			w.joinCluster(slices.Clone(cluster))
		}
	}
}

func compareIDs(a, b *fixture) int { return a.body.id - b.body.id }

func (w *world) joinCluster(cluster []*fixture) {
	slices.SortStableFunc(cluster, compareIDs)
	var boxes []shapePart
	for _, f := range cluster {
		boxes = append(boxes, shapePart{pose: Pose{f.body.recipe.Position, f.rotation}, half: f.body.shape.extent.high})
	}
	for _, join := range joinBoxes(boxes) {
		r := &run{}
		for _, member := range join.members {
			r.members = append(r.members, cluster[member])
		}
		slices.SortStableFunc(r.members, compareIDs)
		w.startRun(r, join)
	}
}

// startRun leaves the boxes apart if there is no memory for their shape.
func (w *world) startRun(r *run, join *joinedBox) {
	lead := r.members[0]
	centre := lead.rotation.inverse().turn(join.pose.Position.minus(lead.body.recipe.Position))
	half := reachIn(lead.rotation, join.pose.Rotation, join.half)
	// Jolt keeps a contact while neither centre of mass moves. Off the middle, this one moves whenever the run changes.
	shift := half.times(0.37)
	if err := w.engine.reserve(3, 0); err != nil {
		w.noteFailure(lead, err)
		return
	}
	s, err := shapeOf(w.engine.newCompound([]shapePart{w.boxPart(Pose{centre, Quat{W: 1}}, half.X, half.Y, half.Z)}, &shift))
	if err != nil {
		return
	}
	r.shape = s
	r.bricks = []*brick{newBrick(join.pose, join.half)}
	for _, f := range r.members {
		w.setMend(f, nil)
		f.run = r
		r.area += f.area()
		if f != lead {
			w.setLayer(f.body, layerJoined)
		}
	}
	w.showShape(lead, s)
}

// distanceTo is how far a map point is outside a box, along the axis on which it is furthest.
func (f *fixture) distanceTo(point *Vec3) float64 {
	at, half := &f.body.recipe.Position, &f.body.shape.extent.high
	p := f.rotation.inverse().turn(Vec3{point.X - at.X, point.Y - at.Y, point.Z - at.Z})
	return max(math.Abs(p.X)-half.X, math.Abs(p.Y)-half.Y, math.Abs(p.Z)-half.Z)
}

// pieceAt names the body at a map point on a body that Jolt named, which may stand in for others.
func (w *world) pieceAt(id int, point *Vec3) int {
	b := w.bodies.get(id)
	if b == nil || b.fixture == nil || b.fixture.run == nil {
		return id
	}
	nearest, least := id, math.Inf(1)
	for _, f := range b.fixture.run.members {
		if f.isWithin(point, pieceMargin) {
			if distance := f.distanceTo(point); distance < least {
				nearest = f.body.id
				least = distance
			}
		}
	}
	return nearest
}

func (f *fixture) isWithin(p *Vec3, margin float64) bool {
	return max(f.low.X-p.X, p.X-f.high.X, f.low.Y-p.Y, p.Y-f.high.Y, f.low.Z-p.Z, p.Z-f.high.Z) < margin
}

// wakeOnPiece wakes what is parked on a box that is about to go. Its wheels may name the lead of a run instead.
func (w *world) wakeOnPiece(id int) {
	b := w.bodies.get(id)
	if b == nil || b.fixture == nil || !b.fixture.isBox() {
		return
	}
	for _, a := range w.actors {
		for i := range a.chassis.wheels {
			wheel := &a.chassis.wheels[i]
			isOnIt := wheel.groundID != noBody && b.fixture.isWithin(&wheel.contact, pieceMargin) && b.fixture.distanceTo(&wheel.contact) < joinGap
			if isOnIt && !a.isHeld() {
				a.chassis.wake()
			}
		}
	}
}
