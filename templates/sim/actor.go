package sim

import "slices"

// actor is a row of the world's table of things that the game updates in each step: vehicles and trailers.
type actor struct {
	world *world
	kind  actorKind
	// id counts from 1 in each world. birth is a checksum of when and where it was made. Together they
	// tell a restore that an actor in a snapshot is this very one.
	id, birth int
	tuning    *tuning
	chassis   *chassis
	// The one of its kind is set. It holds the state.
	vehicle *vehicle
	trailer *trailer

	// progress is nil until a driver has driven it.
	progress *driverState

	isClosed bool
	// lastTag is the tag that its body had, once that has gone.
	lastTag string
	// handle is the kit's object that the game knows it by.
	handle any
	// index is its place in a snapshot that is being written or restored.
	index int
}

// tuning is a config that has been checked, and never changes. Actors with equal configs share one.
type tuning struct {
	// bytes is the config as a snapshot stores it.
	bytes []byte
	// One of these is set.
	vehicle *VehicleConfig
	trailer *TrailerConfig
	// easing is of a vehicle's steering, or of a trailer's brake.
	easing easing
	// plan is that of the first vehicle to ask for it. The others' are alike, and reading only one keeps it in the
	// processor's cache.
	plan *chassisPlan
	// light is nil until a vehicle with this tuning has been light.
	light *lightPlan
	// index is its place in a snapshot that is being written.
	index int
}

// joint is a row of the world's table of Jolt's constraints.
type joint struct {
	kind   jointKind
	owner  *actor
	native engineJoint
	// between is set in place of owner for a joint that the game made.
	between *bodyJoint
}

// findTuning returns the tuning of a live actor that has these bytes, or nil.
func (w *world) findTuning(bytes []byte) *tuning {
	var tried *tuning
	for _, a := range w.actors {
		if a.tuning != tried && slices.Equal(a.tuning.bytes, bytes) {
			return a.tuning
		}
		tried = a.tuning
	}
	return nil
}

// tuningOf takes a vehicle's config or a trailer's, and may keep it.
func (w *world) tuningOf(ofVehicle *VehicleConfig, ofTrailer *TrailerConfig) *tuning {
	t := &tuning{vehicle: ofVehicle, trailer: ofTrailer}
	if ofVehicle != nil {
		t.bytes = encode(ofVehicle, true)
		t.easing.rate = ofVehicle.SteerSmoothing
	} else {
		t.bytes = encode(ofTrailer, true)
		t.easing.rate = ofTrailer.BrakeEase
	}
	if shared := w.findTuning(t.bytes); shared != nil {
		return shared
	}
	return t
}

// newActor makes an actor that is not in the world yet, and has no tuning.
func (w *world) newActor(kind actorKind) *actor {
	a := &actor{world: w, kind: kind}
	c := &chassis{world: w, owner: a}
	a.chassis = c
	if kind == actorKindVehicle {
		a.vehicle = &vehicle{actor: a, chassis: c, state: defaultVehicleState()}
	} else {
		a.trailer = &trailer{actor: a, chassis: c}
	}
	return a
}

// tune gives an actor that has no body a tuning, and plans its chassis at a pose.
func (a *actor) tune(t, tyres *tuning, pose Pose) {
	a.tuning = t
	if a.kind == actorKindVehicle {
		a.vehicle.config = t.vehicle
		a.chassis.configure(a.world.vehiclePlan(t, pose))
		a.vehicle.dynamics = nil
		if isRealCar(t.vehicle) {
			a.vehicle.dynamics = newDynamics(a.vehicle)
		}
	} else {
		a.trailer.config = t.trailer
		a.chassis.configure(a.world.trailerPlan(t.trailer, tyres, pose))
	}
}

// addActor builds an actor that has been tuned, and gives it the next id.
func (w *world) addActor(a *actor, tag string) error {
	c := a.chassis
	if err := either(w.checkRoom(c.plan.recipe, len(c.wheels)), c.plan.reserveCollider(w)); err != nil {
		return err
	}
	if err := c.build(noBody); err != nil {
		return err
	}
	if v := a.vehicle; v != nil && v.dynamics != nil {
		v.dynamics.start()
	}
	c.body.tag = tag
	c.sense()
	w.lastActorID++
	a.id = w.lastActorID
	birth := newBuffer()
	birth.addF64(float64(w.stepCount))
	birth.addBytes(c.body.recipeBytes())
	birth.addText(tag)
	a.birth = checksum(birth.from(0))
	w.actors = append(w.actors, a)
	w.actorChanges++
	return nil
}

// actorByID relies on ids rising through the list. It gives nil for one that has gone.
func (w *world) actorByID(id int) *actor {
	for low, high := 0, len(w.actors); low < high; {
		switch middle := (low + high) / 2; {
		case w.actors[middle].id < id:
			low = middle + 1
		case w.actors[middle].id > id:
			high = middle
		default:
			return w.actors[middle]
		}
	}
	return nil
}

func (a *actor) tag() string {
	if a.chassis.body == nil {
		return a.lastTag
	}
	return a.chassis.body.tag
}

// isHeld reports whether it hangs over missing ground.
func (a *actor) isHeld() bool {
	if a.kind == actorKindVehicle {
		return a.vehicle.state.Held
	}
	return a.trailer.state.Held
}

// close removes it from its world, after letting go of what it is hitched to.
func (a *actor) close() error {
	w, c := a.world, a.chassis
	if a.isClosed {
		return nil
	}
	if err := either(w.checkIdle("dispose"), w.checkUnused(c.body.id)); err != nil {
		return err
	}
	if c.ahead != nil || c.behind != nil {
		c.wake()
	}
	w.wakeAround(c.body.id)
	// It may have been teleported since the last step.
	for _, rider := range w.gameplay.characters {
		if rider.state.Seat == c.body.id {
			rider.ride()
		}
	}
	a.isClosed = true
	w.actors = slices.DeleteFunc(w.actors, func(other *actor) bool { return other == a })
	w.actorChanges++
	err := c.unbuild()
	for _, other := range w.actors {
		if other.kind == actorKindTrailer && other.trailer.tractor == a {
			other.trailer.tractor = nil
		}
	}
	return err
}

func (w *world) addJoint(kind jointKind, owner *actor, native engineJoint) *joint {
	j := &joint{kind: kind, owner: owner, native: native}
	w.joints = append(w.joints, j)
	w.jointChanges++
	return j
}

// removeJoint follows Jolt, which fills the gap with its last constraint.
func (w *world) removeJoint(j *joint) {
	j.native.remove()
	w.jointChanges++
	last := len(w.joints) - 1
	w.joints[slices.Index(w.joints, j)] = w.joints[last]
	w.joints = slices.Delete(w.joints, last, last+1)
}
