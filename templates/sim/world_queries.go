package sim

import (
	"math"
	"slices"
)

// shapeHit is where a shape met a body. The point is measured from the origin, and the normal points out of the body.
type shapeHit struct {
	body          int
	subShape      uint32
	fraction      float64
	point, normal Vec3
}

// shapeHits keeps its items from one query to the next.
type shapeHits struct {
	all   []*shapeHit
	count int
}

// add returns a hit for the engine to fill in.
func (h *shapeHits) add(body int) *shapeHit {
	if h.count == len(h.all) {
		h.all = append(h.all, &shapeHit{})
	}
	hit := h.all[h.count]
	h.count++
	hit.body = body
	return hit
}

// isBefore settles a tie by ids. Jolt would go by its broad phase, which a restore does not bring back.
func (h *shapeHit) isBefore(other *shapeHit) bool {
	switch {
	case other == nil:
		return true
	case h.fraction != other.fraction:
		return h.fraction < other.fraction
	case h.body != other.body:
		return h.body < other.body
	}
	return h.subShape < other.subShape
}

// checkPose refuses a pose that Jolt cannot take. If not, it leaves it in the scratch, measured from the origin.
func (w *world) checkPose(call string, pose *Pose) error {
	if err := w.checkReach(&pose.Position); err != nil {
		return err
	}
	q, local := &pose.Rotation, &w.gameplay.pose
	length := math.Sqrt(float64(q.X*q.X) + float64(q.Y*q.Y) + float64(q.Z*q.Z) + float64(q.W*q.W))
	if isUnit := math.Abs(length-1) <= unitTolerance; !isUnit {
		return valueError(spell(call)+"."+spell("rotation"), "of length "+numberText(length), "a quaternion of length 1")
	}
	local.Rotation.X = q.X / length
	local.Rotation.Y = q.Y / length
	local.Rotation.Z = q.Z / length
	local.Rotation.W = q.W / length
	local.Position = *w.toLocal(&pose.Position)
	return nil
}

// castShape returns the nearest hit within length, or nil. The next query overwrites the hit.
func (w *world) castShape(s *gameShape, pose *Pose, direction *Vec3, length float64, ignored int) (*rayHit, error) {
	if err := either(w.checkStill(), w.checkPose("castShape", pose)); err != nil {
		return nil, err
	}
	if err := w.checkCast("castShape", &pose.Position, direction, length); err != nil {
		return nil, err
	}
	built, err := w.borrow(s)
	if err != nil {
		return nil, err
	}
	defer w.release(built)
	w.mendStatics()
	g := &w.gameplay
	g.velocity = *direction
	g.velocity.scale(length / direction.size())
	g.hits.count = 0
	w.engine.bodyEngine().castShape(built.native, &g.pose, &g.velocity, &g.hits)
	// The body that is ignored may be part of a run, or have a neighbour's mend in it.
	var leads []*fixture
	if b := w.bodies.get(ignored); b != nil && b.fixture != nil {
		for i := range g.hits.count {
			if f := w.standIn(g.hits.all[i].body); f != nil && !slices.Contains(leads, f) {
				leads = append(leads, f)
			}
		}
	}
	if len(leads) > 0 {
		w.showAsMade(leads, true)
		g.hits.count = 0
		w.engine.bodyEngine().castShape(built.native, &g.pose, &g.velocity, &g.hits)
		w.showAsMade(leads, false)
	}
	var nearest *shapeHit
	for i := range g.hits.count {
		if hit := g.hits.all[i]; hit.body != ignored && hit.isBefore(nearest) {
			nearest = hit
		}
	}
	if nearest == nil {
		return nil, nil
	}
	hit := &w.frame.hit
	hit.fraction = nearest.fraction
	hit.distance = float64(length * nearest.fraction)
	hit.point = nearest.point
	hit.normal = nearest.normal
	toMap(&hit.point, &w.origin)
	hit.body = nearest.body
	if len(leads) == 0 {
		hit.body = w.pieceAt(nearest.body, &hit.point)
	}
	return hit, nil
}

// overlapShape lists the ids of the bodies that a shape overlaps, lowest first.
func (w *world) overlapShape(s *gameShape, pose *Pose, ignored int) ([]int, error) {
	if err := either(w.checkStill(), w.checkPose("overlapShape", pose)); err != nil {
		return nil, err
	}
	built, err := w.borrow(s)
	if err != nil {
		return nil, err
	}
	defer w.release(built)
	ids := w.overlapping(built, &w.gameplay.pose, noBody)
	// A run of boxes is one body to Jolt, and a mend reaches into its neighbours. As they were made, they tell what is touched.
	var leads []*fixture
	for _, id := range ids {
		if f := w.standIn(id); f != nil {
			leads = append(leads, f)
		}
	}
	if len(leads) == 0 {
		ids = slices.DeleteFunc(ids, func(id int) bool { return id == ignored })
		return ids, nil
	}
	w.showAsMade(leads, true)
	defer w.showAsMade(leads, false)
	return w.overlapping(built, &w.gameplay.pose, ignored), nil
}

// overlapping takes a pose that is measured from the origin.
func (w *world) overlapping(s *shape, pose *Pose, ignored int) []int {
	w.mendStatics()
	hits := &w.gameplay.hits
	hits.count = 0
	w.engine.bodyEngine().overlapShape(s.native, pose, hits)
	var ids []int
	for i := range hits.count {
		if id := hits.all[i].body; id != ignored && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	slices.SortStableFunc(ids, func(a, b int) int { return a - b })
	return ids
}
