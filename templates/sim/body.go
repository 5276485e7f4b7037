package sim

import (
	"fmt"
	"slices"
)

// body is a row of the world's table of bodies.
type body struct {
	// id is Jolt's.
	id     int
	recipe *bodyRecipe
	shape  *shape
	// tag is the game's own name for it.
	tag     string
	surface Surface
	// friction is its state's, or else its recipe's. Wheels read it in each step.
	friction float64
	// isRetired is whether it waits for pumpRetired to destroy it.
	isRetired bool
	// fixture is nil for a trigger and for a body that moves.
	fixture *fixture
	// isHeld is whether it is a prop that sleeps over missing ground.
	isHeld bool
	// deckJoints counts the joints that make it a deck, which carries wheels however light it is.
	deckJoints int
	// innerRadius is that of a dynamic body's first shape. No part of a trigger is further than outerRadius from its position.
	innerRadius, outerRadius float64
	// made is what Jolt gave a moving body at first.
	made *bodyProperties
	// given is what the kit last gave Jolt.
	given collider
	// state is nil until the game changes something of it.
	state *bodyState
	// It belongs to at most one of these.
	owner     *actor
	ring      *ring
	character *character
	piece     *sceneryPiece
	// keeper is the index of the point that last kept a chunk in its ring.
	keeper int
	// bytes is the recipe as a snapshot stores it, or empty until one needs it.
	bytes []byte
}

func (b *body) isStatic() bool { return b.recipe.Motion == motionTypeStatic }

func (b *body) recipeBytes() []byte {
	if len(b.bytes) == 0 {
		b.bytes = encode(b.recipe, true)
	}
	return b.bytes
}

func layerOf(recipe *bodyRecipe) int {
	switch {
	case recipe.IsTrigger || recipe.IsAnchor:
		return layerTrigger
	case recipe.Motion == motionTypeStatic:
		return LayerNonMoving
	}
	return LayerMoving
}

// checkRoom refuses a new body before its shape is built for nothing.
func (w *world) checkRoom(recipe *bodyRecipe, wheels int) error {
	if err := w.checkStill(); err != nil {
		return err
	}
	if err := either(w.checkReach(&recipe.Position), w.checkBodyLimit()); err != nil {
		return err
	}
	return w.engine.reserve(1+partCount(&recipe.Shape), wheels)
}

func (w *world) checkBodyLimit() error {
	if limit := maxBodiesOf(w.config); w.engine.bodyCount() >= limit {
		return failure(failureFull, fmt.Sprintf("%s is %d; raise it or remove bodies", spell("maxBodies"), limit))
	}
	return nil
}

// addBody adds a body under the next free id.
func (w *world) addBody(recipe *bodyRecipe, s *shape, isAwake bool) (*body, error) {
	// A body that the game made directly on Jolt may hold a slot that looks free.
	for slot := w.bodies.freeSlot(0); ; slot = w.bodies.freeSlot(slot + 1) {
		b, err := w.addBodyWithID(w.bodies.nextID(slot), recipe, s, isAwake)
		if b == nil && err == nil {
			err = w.checkBodyLimit()
		}
		if b != nil || err != nil {
			return b, err
		}
	}
}

// addBodyWithID gives nil if the id's slot is taken.
func (w *world) addBodyWithID(id int, recipe *bodyRecipe, s *shape, isAwake bool) (*body, error) {
	pose := &Pose{Rotation: recipe.Rotation.normalized()}
	// Only a restore makes a body whose first position is out of reach, and it moves the body next.
	if w.isInReach(&recipe.Position) {
		pose.Position = *w.toLocal(&recipe.Position)
	}
	b := &body{id: id, recipe: recipe, friction: recipe.Friction}
	b.lift(&pose.Position, 1)
	isAdded, err := w.engine.addBody(id, s, recipe, layerOf(recipe), pose, isAwake)
	if !isAdded {
		return nil, err
	}
	b.shape = s.retain()
	w.engine.readCollider(id, &b.given)
	if !b.isStatic() {
		b.made = &bodyProperties{}
		w.engine.readProperties(id, b.made)
	}
	w.bodies.add(b)
	w.settle(b)
	if recipe.IsTrigger {
		w.events.addTrigger(b)
	}
	return b, nil
}

// removeBody destroys a body now, or retires it if isLater. The id may be of one that was made directly on Jolt.
func (w *world) removeBody(id int, isLater bool) error {
	b := w.bodies.get(id)
	switch {
	case b != nil && b.owner != nil:
		return failure(failureInUse, "it belongs to a vehicle or trailer; "+spell("dispose of")+" that instead")
	case b != nil && isLater:
		w.retire(b)
		return nil
	case w.isSolving:
		return w.checkStill()
	}
	if err := w.checkUnused(id); err != nil {
		return err
	}
	w.wakeAround(id)
	if b == nil {
		return w.engine.removeBody(id)
	}
	return w.destroy(b)
}

// pumpRetired destroys up to count retired bodies, oldest first.
// A body that a constraint of the game's holds stays retired until that has gone.
func (w *world) pumpRetired(count int) error {
	if err := w.checkStill(); err != nil {
		return err
	}
	var err error
	at := 0
	for count > 0 && at < len(w.retired) {
		b := w.retired[at]
		if w.engine.findObject(b.id) != "" {
			at++
			continue
		}
		count--
		w.revive(b)
		if b.ring == nil {
			w.wakeAround(b.id)
		} else {
			// What was left behind must not fall when its ground streams out.
			w.unseat(b.id, false)
		}
		err = either(err, w.destroy(b))
	}
	return err
}

// countRetired leaves out the bodies that have to wait, so that a loop which pumps until none is left ends.
func (w *world) countRetired() int {
	if len(w.retired) == 0 || w.engine.findObject(noBody) == "" {
		return len(w.retired)
	}
	count := 0
	for _, b := range w.retired {
		if w.engine.findObject(b.id) == "" {
			count++
		}
	}
	return count
}

func (w *world) retire(b *body) {
	if !b.isRetired {
		b.isRetired = true
		w.retired = append(w.retired, b)
	}
}

func (w *world) revive(b *body) {
	if b.isRetired {
		b.isRetired = false
		at := slices.Index(w.retired, b)
		w.retired = slices.Delete(w.retired, at, at+1)
	}
}

// destroy is for a body that nothing uses.
func (w *world) destroy(b *body) error {
	detachErr := w.detach(b)
	if err := either(w.engine.removeBody(b.id), detachErr); err != nil {
		return err
	}
	if b.ring != nil {
		b.ring.forget(b)
	}
	if b.piece != nil {
		b.piece.body = nil
	}
	w.revive(b)
	w.bodies.remove(b)
	w.removeFixture(b)
	w.events.forget(b)
	w.release(b.shape)
	return nil
}

// bodyByTag finds the body with this tag in the lowest slot, or gives noBody.
func (w *world) bodyByTag(tag string) int {
	for _, b := range w.bodies.slots {
		if b != nil && b.tag == tag && tag != "" {
			return b.id
		}
	}
	return noBody
}

// ownBody finds a body for a call that sets some text on it, and checks the text.
func (w *world) ownBody(call string, id int, argument, text string) (*body, error) {
	b := w.bodies.get(id)
	if b == nil {
		return nil, valueError(spell(call)+".body", id, "a body made by this world's helpers")
	}
	if !isUnicode(text) {
		return nil, valueError(spell(call)+"."+argument, quote(text), "valid Unicode")
	}
	return b, nil
}

func (w *world) setBodyTag(id int, tag string) error {
	b, err := w.ownBody("setBodyTag", id, "tag", tag)
	if err == nil {
		b.tag = tag
	}
	return err
}

func (w *world) setBodySurface(id int, surface Surface) error {
	b, err := w.ownBody("setBodySurface", id, "surface", string(surface))
	if err = either(err, w.checkStill()); err == nil && surface != b.surface {
		b.surface = surface
		w.followSurface(b)
		// What is parked on it may slide now.
		w.unseat(id, true)
	}
	return err
}
