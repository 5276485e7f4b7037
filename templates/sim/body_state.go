package sim

// A recipe never changes. What the game changes of a body afterwards is its state.

func firstState(b *body) *bodyState {
	return &bodyState{BodyID: b.id, Mass: b.recipe.Mass, Friction: b.recipe.Friction}
}

// changed returns the state, for a change to it.
func (b *body) changed() *bodyState {
	if b.state == nil {
		b.state = firstState(b)
	}
	return b.state
}

func (b *body) mass() float64 {
	if b.state == nil {
		return b.recipe.Mass
	}
	return b.state.Mass
}

func (w *world) setBodyMass(id int, mass float64) error {
	const call = "setBodyMass"
	b, err := w.bodies.get(id), w.checkMotion(call, id, motionTypeDynamic, motionTypeDynamic)
	if err != nil {
		return err
	}
	if err := either(checkUnowned(call, b), checkNumber(call, "mass", mass, minBodyMass, maxBodyMass)); err != nil {
		return err
	}
	wanted := *b.changed()
	wanted.Mass = mass
	// Snapshots keep these numbers as they are.
	p := &w.properties
	w.engine.readProperties(id, p)
	p.InverseMass = 1 / mass
	p.InverseInertia = b.made.InverseInertia.times(b.recipe.Mass / mass)
	p.InverseInertia.limit(maxPush / 2)
	w.engine.setProperties(id, p)
	if mass != b.mass() {
		w.reweigh(b)
	}
	w.setState(b, &wanted)
	w.wake(b)
	return nil
}

func (w *world) setBodyFriction(id int, friction float64) error {
	const call = "setBodyFriction"
	b, err := w.ownBody(call, id, "", "")
	if err != nil {
		return err
	}
	if err := either(either(w.checkStill(), checkUnowned(call, b)), checkNumber(call, "friction", friction, 0, maxFriction)); err != nil {
		return err
	}
	wanted := *b.changed()
	wanted.Friction = friction
	w.setState(b, &wanted)
	for _, a := range w.actors {
		a.chassis.forgetGrip()
	}
	w.wakeAround(id)
	w.wake(b)
	return nil
}

// setBodyGroup has a body pass through the others of its group. Group 0 is none.
func (w *world) setBodyGroup(id, group int) error {
	const call = "setBodyGroup"
	b, err := w.bodies.get(id), w.checkMotion(call, id, motionTypeDynamic, motionTypeKinematic)
	if err = either(err, checkNumber(call, "group", float64(group), 0, groupCount)); err != nil || group == b.group() {
		return err
	}
	wanted := *b.changed()
	wanted.Group = group
	w.setState(b, &wanted)
	w.wakeAround(id)
	if b.owner == nil || !b.owner.isHeld() {
		w.wake(b)
	}
	return nil
}

func (b *body) group() int {
	if b.state == nil {
		return 0
	}
	return b.state.Group
}

// passes reports whether a body goes through the one with this id.
func (w *world) passes(b *body, id int) bool {
	other := w.bodies.get(id)
	return b.group() != 0 && other != nil && other.group() == b.group()
}

// setState tells Jolt of all that differs but the mass, and wakes nothing.
func (w *world) setState(b *body, wanted *bodyState) {
	old := *b.changed()
	if b.fixture != nil && wanted.Friction != old.Friction {
		w.disturb(b.fixture)
	}
	w.setMoveSteps(b, wanted.MoveSteps)
	*b.state = *wanted
	b.friction = wanted.Friction
	if wanted.Mass != old.Mass || wanted.Group != old.Group {
		w.sortBody(b)
	}
	if wanted.Friction != old.Friction {
		w.setFriction(b, wanted.Friction)
	}
}
