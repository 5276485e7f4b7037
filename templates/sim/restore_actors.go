package sim

import (
	"slices"
	"strconv"
)

// unmatched is the index of an actor that the snapshot does not have.
const unmatched = -1

// matchActors decides which of the world's actors each of the snapshot's is, and makes those that are missing.
// The surest signs come first.
func (r *restoration) matchActors() {
	w, s := r.world, r.saved
	if r.hasSameActors() {
		r.actors = slices.Clone(w.actors)
		return
	}
	r.actors = make([]*actor, len(s.Actors))
	for _, a := range w.actors {
		a.index = unmatched
	}
	if r.hasNewTwins() {
		r.matchInOrder(actorKindVehicle)
		r.matchInOrder(actorKindTrailer)
	}
	origin := func(id, birth int) string { return strconv.Itoa(id) + " " + strconv.Itoa(birth) }
	r.matchBy(func(id, birth int, tag string) string { return origin(id, birth) + " " + tag })
	r.matchBy(func(_, _ int, tag string) string { return tag })
	r.matchBy(func(id, birth int, _ string) string { return origin(id, birth) })
	r.matchInOrder(actorKindVehicle)
	r.matchInOrder(actorKindTrailer)
	for i, a := range r.actors {
		if a == nil {
			r.actors[i] = w.newActor(s.Actors[i].Kind)
		}
	}
}

// hasSameActors reports whether the two lists are alike, as in a rollback. Every rule would then pair them in order.
func (r *restoration) hasSameActors() bool {
	own, saved := r.world.actors, r.saved.Actors
	for i := 0; i < len(own) && i < len(saved); i++ {
		if a, s := own[i], &saved[i]; a.kind != s.Kind || a.id != s.ID || a.birth != s.Birth || a.tag() != s.Tag {
			return false
		}
	}
	return len(own) == len(saved)
}

// hasNewTwins reports whether a world that has not stepped yet joins a running game with actors that were
// made alike. One of them may then have the id and birth of another of the snapshot's by chance.
func (r *restoration) hasNewTwins() bool {
	births := map[int]bool{}
	for _, a := range r.world.actors {
		births[a.birth] = true
	}
	return r.world.stepCount == 0 && r.saved.StepCount > 0 && len(births) < len(r.world.actors)
}

func (r *restoration) match(a *actor, index int) {
	a.index = index
	r.actors[index] = a
}

// matchBy pairs actors of one kind that have the same key, in order. An empty key matches nothing.
func (r *restoration) matchBy(keyOf func(id, birth int, tag string) string) {
	free := map[string]*actor{}
	// next links the actors that share a key.
	next := map[*actor]*actor{}
	for i := len(r.world.actors) - 1; i >= 0; i-- {
		if a := r.world.actors[i]; a.index == unmatched {
			if key := keyOf(a.id, a.birth, a.tag()); key != "" {
				next[a] = free[string(a.kind)+key]
				free[string(a.kind)+key] = a
			}
		}
	}
	for i := 0; i < len(r.actors) && len(free) > 0; i++ {
		if saved := &r.saved.Actors[i]; r.actors[i] == nil {
			key := string(saved.Kind) + keyOf(saved.ID, saved.Birth, saved.Tag)
			if a := free[key]; a != nil {
				r.match(a, i)
				free[key] = next[a]
			}
		}
	}
}

// matchInOrder is for a game that gives no tags, and makes the same actors in the same order on each side.
// It matches nothing unless the two lists look like that.
func (r *restoration) matchInOrder(kind actorKind) {
	own := slices.Clone(r.world.actors)
	own = slices.DeleteFunc(own, func(a *actor) bool { return a.kind != kind })
	var indexes []int
	for i := range r.saved.Actors {
		if r.saved.Actors[i].Kind == kind {
			indexes = append(indexes, i)
		}
	}
	if len(own) != len(indexes) {
		return
	}
	for i, a := range own {
		if a.index != unmatched && a.index != indexes[i] {
			return
		}
	}
	for i, a := range own {
		saved := &r.saved.Actors[indexes[i]]
		if a.index == unmatched && a.tag() == saved.Tag && (a.tuning == r.tunings[saved.Tuning] || a.id == saved.ID) {
			r.match(a, indexes[i])
		}
	}
}

// keepsChassis reports whether an actor's body and constraint are already those of the snapshot's actor.
func (r *restoration) keepsChassis(a *actor, index int) bool {
	saved, c := &r.saved.Actors[index], a.chassis
	if c.body == nil || c.body.id != saved.BodyID || a.tuning != r.tunings[saved.Tuning] {
		return false
	}
	if isRealCar(c.plan.tyres.vehicle) != isRealCar(r.tunings[saved.TyreTuning].vehicle) {
		return false
	}
	if v := a.vehicle; v != nil && v.state.Retuned != saved.Vehicle.Retuned {
		return false
	}
	if v := a.vehicle; v != nil && v.fit != nil && saved.Fit != nil {
		return *v.fit == *saved.Fit
	}
	return a.vehicle == nil || a.vehicle.fit == saved.Fit
}

func (r *restoration) tractorOf(index int) *actor {
	if number := r.saved.Actors[index].Tractor; number > 0 {
		return r.actors[number-1]
	}
	return nil
}

// removeActors takes apart all that does not stay as it is, and gives the world the snapshot's list of actors.
func (r *restoration) removeActors() error {
	w := r.world
	for _, a := range w.actors {
		a.index = unmatched
	}
	for i, a := range r.actors {
		a.index = i
	}
	var err error
	for _, a := range w.actors {
		if t := a.trailer; t != nil && t.hitch != nil && (!r.hitched[a.index] || t.tractor != r.tractorOf(a.index)) {
			err = either(err, t.unlink())
		}
	}
	for _, a := range w.actors {
		a.isClosed = a.index == unmatched
		if a.isClosed || !r.keepsChassis(a, a.index) {
			err = either(err, a.chassis.unbuild())
		}
	}
	if !slices.Equal(w.actors, r.actors) {
		w.actors = slices.Clone(r.actors)
		w.actorChanges++
	}
	return err
}

func (r *restoration) addActors() error {
	for i, a := range r.actors {
		if err := r.restoreActor(a, &r.saved.Actors[i]); err != nil {
			return err
		}
	}
	for i, a := range r.actors {
		if t := a.trailer; t != nil {
			t.tractor = r.tractorOf(i)
			if t.hitch == nil && r.hitched[i] {
				if err := t.link(); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (r *restoration) rebuild(a *actor, saved *savedActor) error {
	v := a.vehicle
	// A vehicle that the game made keeps the spawn that the game gave it.
	if a.tuning == nil && v != nil && saved.Spawn != nil {
		v.spawn = *saved.Spawn
		v.spawnYaw = saved.Yaw
	}
	// Jolt's state puts it in its place.
	a.tune(r.tunings[saved.Tuning], r.tunings[saved.TyreTuning], Pose{r.world.origin, Quat{W: 1}})
	err := a.chassis.build(saved.BodyID)
	if err == nil && v != nil {
		v.fit = saved.Fit
		if v.fit != nil {
			err = a.chassis.reshape(chassisShape(v.config, v.fit))
		}
	}
	return err
}

// restoreActor sets what Jolt's own state leaves out.
func (r *restoration) restoreActor(a *actor, saved *savedActor) error {
	c := a.chassis
	a.isClosed = false
	a.id = saved.ID
	a.birth = saved.Birth
	a.progress = saved.Driver
	if c.body == nil {
		if err := r.rebuild(a, saved); err != nil {
			return err
		}
	}
	c.setLight(saved.Light)
	c.berth = saved.Berth
	c.setSwept(saved.IsSwept)
	c.body.tag = saved.Tag
	c.body.surface = saved.Surface
	if v := a.vehicle; v != nil {
		v.state = *saved.Vehicle
		v.lent.isFresh = false
		c.isReshaped = c.isReshaped || v.state.Retuned
		if v.dynamics != nil {
			v.dynamics.takeOver(saved.Drivetrain, saved.Slips)
		}
		r.world.setGravityFactor(c.body, v.state.GravityFactor)
	} else {
		a.trailer.state = *saved.Trailer
		if tyres := r.tunings[saved.TyreTuning]; tyres != c.plan.tyres {
			c.changeTyres(tyres)
		}
	}
	for i, tyre := range saved.Tyres {
		wheel := &c.wheels[i]
		isSameGrip := wheel.state.Long == tyre.Long && wheel.state.Lat == tyre.Lat && wheel.state.Boost == tyre.Boost
		wheel.state = tyre
		wheel.gripKey = unknownGrip
		if !isSameGrip {
			c.writeCurves(i)
		}
	}
	return nil
}
