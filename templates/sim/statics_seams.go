package sim

import (
	"math"
	"slices"
)

// Jolt collides a body with each fixed body on its own, so it finds edges and faces that a neighbour hides. A fixed body
// with such seams gets a mended shape. That follows from the shapes that the game gave it and those that it touches.

// mend is the shape that Jolt has in place of a lead's own.
type mend struct {
	// key is the same for the same shape, in any world.
	key   []byte
	shape *shape
	parts []*shape
}

// mendedPart is a plain box if it has no kind. All parts of one kind with the same points share their shape.
type mendedPart struct {
	kind   string
	points []Vec3
	build  func() (*shape, error)
	// pose is on the map.
	pose Pose
	half Vec3
}

// probe feels for the surfaces around a frame.
type probe struct {
	world  *world
	pose   Pose
	around []*fixture
}

func toMillimetres(length float64) float64 { return math.Floor(float64(length*1000)+0.5) / 1000 }

// heightAt is how far the first surface is in front of a point, within a reach to either side. It is -reach if there is
// none, or if the look starts inside something.
func (p *probe) heightAt(point, normal Vec3, reach float64) float64 {
	from, least := p.pose.Rotation.turn(point.plus(normal.times(reach))).plus(p.pose.Position), 1.0
	casts := 0
	for _, other := range p.around {
		if casts < maxProbeCasts && other.isWithin(&from, float64(2*reach)) {
			casts++
			back := other.rotation.inverse()
			start, along := back.turn(from.minus(other.body.recipe.Position)), back.turn(p.pose.Rotation.turn(normal)).times(float64(-2*reach))
			fraction := p.world.engine.castRayAt(other.body.shape.native, &start, &along)
			least = min(least, fraction)
		}
	}
	if least <= 0 {
		return -reach
	}
	return float64(reach * (1 - float64(2*least)))
}

func (p *probe) isFlush(point, normal Vec3) bool {
	return p.heightAt(point, normal, seamHeight) > -seamHeight
}

// alongEdge keeps away from the ends of an edge, where a neighbour at an angle may fall short.
func alongEdge(a, b Vec3, share float64) Vec3 {
	span := b.minus(a)
	margin := min(seamMargin/span.size(), 0.25)
	return a.plus(span.times(max(margin, min(share, 1-margin))))
}

func countProbes(length float64) int {
	return min(floorToInt(float64(length/probeSpacing))+1, maxEdgeProbes)
}

// carriesOn reports whether the neighbours go on from all of a wall's rim, or from most of a floor's, as where a road narrows.
func (p *probe) carriesOn(r *rim) bool {
	span := r.b.minus(r.a)
	count, spare := countProbes(span.size()), 0
	if r.normal.Y > floorCosine {
		spare = count / 2
	}
	for n := 0; n <= count && spare >= 0; n++ {
		if !p.isFlush(alongEdge(r.a, r.b, float64(n)/float64(count)).plus(r.outward.times(seamDepth)), r.normal) {
			spare--
		}
	}
	return spare >= 0
}

// allBricks gives the one of its run, if it is in one.
func (f *fixture) allBricks() []*brick {
	if f.run != nil {
		return f.run.bricks
	}
	return f.bricks
}

func (f *fixture) hasFewBricks() bool { return len(f.bricks) > 0 && len(f.bricks) <= maxSeamBricks }

// boundsIn gives its bounds in another frame.
func (f *fixture) boundsIn(position Vec3, rotation Quat) *extent {
	centre := rotation.inverse().turn(f.low.plus(f.high).times(0.5).minus(position))
	reach := reachIn(rotation, Quat{W: 1}, f.high.minus(f.low).times(0.5))
	return &extent{centre.minus(reach), centre.plus(reach)}
}

// mayNeed reports whether a fixture's mend may depend on one that it touches. Most only stand on it, away from its edges.
func (f *fixture) mayNeed(other *fixture) bool {
	if k := f.body.shape.skin; k != nil {
		return (k.isFloor || !other.body.shape.isGround) && k.hasRimNear(other.boundsIn(f.body.recipe.Position, f.rotation))
	}
	if !f.hasFewBricks() || f.lead() == other.lead() {
		return false
	}
	for _, b := range f.allBricks() {
		if b.isWall && other.hasFewBricks() || b.isDeck && b.mayEndAt(other) {
			return true
		}
	}
	return false
}

func (s *statics) queueSeams(f *fixture) {
	f.isUnmended = true
	s.queue(f)
}

// seamChanged mends the changed fixtures, and those that depend on them.
func (w *world) seamChanged() {
	s := &w.statics
	for _, f := range slices.Clone(s.changed) {
		if f.isChanged {
			f.isUnmended = true
			for _, other := range w.findTouchingStatics(f).fixtures {
				if !other.isChanged && other.mayNeed(f) {
					s.queueSeams(other.lead())
				}
			}
		}
	}
	for _, f := range slices.Clone(s.changed) {
		if f.isUnmended && f.lead() == f && (f.body.shape.skin != nil || len(f.bricks) > 0) {
			w.mendSeamsOf(f)
		}
		f.isUnmended = false
	}
}

// findAround lists what a lead's mend depends on, in id order. A body in a heap of others has none.
func (w *world) findAround(lead *fixture) []*fixture {
	var around []*fixture
	isListed := map[*fixture]bool{}
	for _, f := range lead.members() {
		for _, other := range w.findTouchingStatics(f).fixtures {
			if !isListed[other] && f.mayNeed(other) {
				isListed[other] = true
				around = append(around, other)
			}
		}
	}
	if len(around) > maxAround {
		return nil
	}
	// The boxes of a compound also meet each other.
	if len(lead.bricks) > 1 && lead.hasFewBricks() {
		around = append(around, lead)
	}
	slices.SortStableFunc(around, compareIDs)
	return slices.Clone(around)
}

// mendSeamsOf leaves a lead as the game made it if its mend cannot be built.
func (w *world) mendSeamsOf(f *fixture) {
	var parts []*mendedPart
	if around := w.findAround(f); f.body.shape.skin == nil {
		parts = w.mendBricks(f, around)
	} else if len(around) > 0 {
		parts = w.mendMesh(f, around)
	}
	key := newBuffer()
	for _, part := range parts {
		addPoints(key, part.points)
		addPoints(key, []Vec3{part.pose.Position, part.pose.Rotation.turn(Vec3{0, 0, 1})})
	}
	m := &mend{key: key.from(0)}
	if f.mend != nil && slices.Equal(f.mend.key, m.key) {
		return
	}
	if len(parts) == 0 {
		m = nil
	} else if err := w.buildMend(f, m, parts); err != nil {
		w.noteFailure(f, err)
		w.releaseMend(m)
		m = nil
	}
	w.setMend(f, m)
}

func (w *world) buildMend(f *fixture, m *mend, parts []*mendedPart) error {
	var built []shapePart
	back := f.rotation.inverse()
	for _, part := range parts {
		pose := Pose{back.turn(part.pose.Position.minus(f.body.recipe.Position)), back.turned(part.pose.Rotation).normalized()}
		if part.kind == "" {
			built = append(built, w.boxPart(pose, part.half.X, part.half.Y, part.half.Z))
			continue
		}
		s, err := w.sharePart(part)
		if err != nil {
			return err
		}
		m.parts = append(m.parts, s)
		built = append(built, shapePart{shape: s, pose: pose})
	}
	if err := w.engine.reserve(2+len(built), 0); err != nil {
		return err
	}
	// Jolt keeps a contact while neither centre of mass moves, so each mend has its own.
	sum := uint32(checksum(m.key))
	s, err := shapeOf(w.engine.newCompound(built, &Vec3{float64(float64(sum&511) / 256), 0, float64(float64(sum>>9&511) / 256)}))
	m.shape = s
	return err
}

func addPoints(out *byteBuffer, points []Vec3) {
	for i := range points {
		// Adding 0 turns -0 into 0.
		out.addF64(points[i].X + 0)
		out.addF64(points[i].Y + 0)
		out.addF64(points[i].Z + 0)
	}
}

func (w *world) sharePart(part *mendedPart) (*shape, error) {
	digest := newBuffer()
	addPoints(digest, part.points)
	key := part.kind + " " + bytesKey(digest.from(0))
	if s := w.statics.shared[key]; s != nil {
		return s.retain(), nil
	}
	s, err := part.build()
	if err == nil {
		s.key = key
		w.statics.shared[key] = s
	}
	return s, err
}

func (w *world) releaseMend(m *mend) {
	if m == nil {
		return
	}
	if m.shape != nil {
		w.release(m.shape)
	}
	for _, s := range m.parts {
		if w.release(s); s.references == 0 {
			delete(w.statics.shared, s.key)
		}
	}
}

// setMend takes nil for none.
func (w *world) setMend(f *fixture, m *mend) {
	if old := f.mend; old != m {
		f.mend = m
		if !f.isGone {
			w.showShape(f, f.solid())
		}
		w.releaseMend(old)
	}
}

// solid is the shape that Jolt has for a lead.
func (f *fixture) solid() *shape {
	switch {
	case f.mend != nil:
		return f.mend.shape
	case f.run != nil:
		return f.run.shape
	}
	return f.body.shape
}

func (w *world) showShape(f *fixture, s *shape) {
	w.swapShape(f.body, s)
	w.placeFixture(f)
}

// standIn gives a body's fixture if Jolt has another shape for it than the game made, or else nil.
func (w *world) standIn(id int) *fixture {
	if b := w.bodies.get(id); b != nil && b.fixture != nil && b.fixture.solid() != b.shape {
		return b.fixture
	}
	return nil
}

// showAsMade gives leads and their runs the shapes that the game made for a moment, or takes that back.
func (w *world) showAsMade(leads []*fixture, isAsMade bool) {
	for _, lead := range leads {
		s, layer := lead.solid(), layerJoined
		if isAsMade {
			s = lead.body.shape
			layer = LayerNonMoving
		}
		w.showShape(lead, s)
		for _, f := range lead.members() {
			if f != lead {
				w.setLayer(f.body, layer)
			}
		}
	}
}
