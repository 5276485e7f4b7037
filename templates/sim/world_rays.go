package sim

import (
	"math"
	"slices"
)

// rayHit is where a ray met a body.
type rayHit struct {
	// fraction is how far along the ray, from 0 to 1.
	fraction, distance float64
	point, normal      Vec3
	body               int
}

// checkRay comes before castRay. A ray with a NaN in it can send Jolt's tree walk round for ever.
func (w *world) checkRay(from, direction *Vec3, length float64) error {
	return w.checkCast("castRay", from, direction, length)
}

func (w *world) checkCast(call string, from, direction *Vec3, length float64) error {
	if err := w.checkReach(from); err != nil {
		return err
	}
	if isUsable := isNumber(length) && length > 0 && length <= w.config.MaxRayLength; !isUsable {
		want := "above 0 and at most " + numberText(w.config.MaxRayLength) + " m, the world's " + spell("maxRayLength")
		return valueError(spell(call)+".maxDist", length, want)
	}
	if scale := length / math.Sqrt(direction.dot(*direction)); scale > 0 && scale <= maxNumber {
		return nil
	}
	return valueError(spell(call)+".direction", pointText(direction), "finite and not zero")
}

// castRay returns the nearest hit within length, or nil. The direction may have any length.
// The next call overwrites the hit.
func (w *world) castRay(from, direction *Vec3, length float64, ignored int) *rayHit {
	w.mendStatics()
	// A joined box can be ignored only on its own. It is joined again before the next step.
	b := w.bodies.get(ignored)
	if b != nil && b.fixture != nil {
		w.dissolve(b.fixture.run)
	}
	hit := &w.frame.hit
	scale := length / math.Sqrt(direction.dot(*direction))
	w.other = direction.times(scale)
	if !w.engine.castRay(w.toLocal(from), &w.other, ignored, hit) {
		return nil
	}
	if (b != nil && b.fixture != nil || w.isUnderApron(from, length)) && !w.castPastMends(from, ignored) {
		return nil
	}
	hit.distance = float64(length * hit.fraction)
	hit.point = from.plus(direction.times(float64(scale * hit.fraction)))
	hit.body = w.pieceAt(hit.body, &hit.point)
	// The two sides of a mesh are equally near, and Jolt may give either.
	if b = w.bodies.get(hit.body); b != nil && (b.shape.isMesh || w.standIn(b.id) != nil) && hit.normal.dot(*direction) > 0 {
		hit.normal = Vec3{}.minus(hit.normal)
	}
	return hit
}

// castRayPast also ignores each moving body that isPassed picks.
func (w *world) castRayPast(from, direction *Vec3, length float64, ignored int, isPassed func(b *body) bool) *rayHit {
	hit := w.castRay(from, direction, length, ignored)
	if hit == nil {
		return nil
	}
	b := w.bodies.get(hit.body)
	if b == nil || !isPassed(b) {
		return hit
	}
	// Jolt ignores only one body, so this one goes where no ray looks, for a moment.
	w.engine.readCollider(b.id, &w.collider)
	layer := w.collider.layer
	w.engine.setLayer(b.id, layerTrigger)
	hit = w.castRayPast(from, direction, length, ignored, isPassed)
	w.engine.setLayer(b.id, layer)
	return hit
}

// isUnderApron reports whether the last ray hit an apron from behind. That shows under a neighbour that is thin.
func (w *world) isUnderApron(from *Vec3, length float64) bool {
	hit := &w.frame.hit
	f := w.standIn(hit.body)
	if f == nil || !f.body.shape.hasWalls || hit.normal.dot(w.other) <= 0 {
		return false
	}
	back := f.rotation.inverse()
	start, along := back.turn(from.minus(f.body.recipe.Position)), back.turn(w.other)
	fraction := w.engine.castRayAt(f.body.shape.native, &start, &along)
	return fraction == 1 || (fraction-hit.fraction)*length > seamDepth
}

// castPastMends casts the last ray again while it hits a mend, which reaches into its neighbours.
func (w *world) castPastMends(from *Vec3, ignored int) bool {
	var leads []*fixture
	isHit, along := true, w.other
	for isHit {
		f := w.standIn(w.frame.hit.body)
		if f == nil || f.mend == nil || slices.Contains(leads, f) {
			break
		}
		leads = append(leads, f)
		w.showAsMade([]*fixture{f}, true)
		isHit = w.engine.castRay(w.toLocal(from), &along, ignored, &w.frame.hit)
	}
	w.showAsMade(leads, false)
	return isHit
}
