//go:build ignore

package driving

// A deck is a moving body that a rig stands on, such as a ferry.

// wheelOnDeck is a wheel that is down, if all that are down stand on one body.
func (r *rig) wheelOnDeck() (found *rigWheel) {
	for i := range r.wheels {
		if wheel := &r.wheels[i]; wheel.grounded {
			if found != nil && found.bodyID != wheel.bodyID {
				return nil
			}
			found = wheel
		}
	}
	return found
}

// deckPoint is midway between the contacts. Unlike the body, they are on the deck even just after a teleport.
func (r *rig) deckPoint() (point Vec3) {
	count := float64(r.groundedCount)
	for i := range r.wheels {
		if at := r.wheels[i].contact; r.wheels[i].grounded {
			point = point.plus(Vec3{at.X / count, at.Y / count, at.Z / count})
		}
	}
	return point
}

// senseDeck finds how a ferry or the like moves under it, and reports whether one does.
func (r *rig) senseDeck(minSpeed float64) bool {
	r.deck = Vec3{}
	if !r.sensed.awake || !r.isStanding() {
		return false
	}
	w, wheel := r.world, r.wheelOnDeck()
	if wheel == nil {
		return false
	}
	if record := w.ids.get(wheel.bodyID); record != nil && record.recipe.Layer != LayerMoving {
		return false
	}
	body, exists := w.physics.BodyByID(wheel.bodyID)
	point := r.deckPoint()
	if !exists || !w.isInReach(point) {
		return false
	}
	velocity, err := body.PointVelocity(w.toLocal(point))
	w.note(err)
	deck := Vec3{X: float64(velocity.X), Z: float64(velocity.Z)}
	if deck.levelSquared() <= minSpeed*minSpeed {
		return false
	}
	r.deck = deck
	return true
}
