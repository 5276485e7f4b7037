package sim

import (
	"fmt"
	"slices"
)

// Format 1 has no tags, and holds only a fingerprint of each tuning. So it fits only a world that has the
// same rings, vehicles and trailers, made in the same order. Reading it takes the rest from that world.

// The shapes of format 1, by their numbers.
const (
	opaqueShape1 = iota
	boxShape1
	cylinderShape1
	compoundShape1
	placedShape1
	meshShape1
	chunkShape1
)

// What a constraint of format 1 belongs to.
const (
	ofVehicle1 = iota
	ofTrailer1
	ofHitch1
)

func fingerprint(config record) int { return checksum(encode(config, false)) }

// hasFingerprint allows for another wheel width, to the millimetre, since that changes only what is drawn.
func (a *actor) hasFingerprint(stored int) bool {
	var config record
	var setWidth func(width float64)
	fit := uint32(0)
	if v := a.vehicle; v != nil {
		own := *v.config
		config = &own
		setWidth = func(width float64) { own.WheelWidth = width }
		if v.fit != nil {
			fit = uint32(fingerprint(v.fit))
		}
	} else {
		own := *a.trailer.config
		config = &own
		setWidth = func(width float64) { own.WheelWidth = width }
	}
	for millimetres := 10.0; uint32(fingerprint(config))^fit != uint32(stored); millimetres++ {
		if millimetres > 3000 {
			return false
		}
		setWidth(millimetres / 1000)
	}
	return true
}

func checkCount(what string, saved, own int) error {
	if saved > own {
		return mismatch(fmt.Sprintf("this world lacks %s %d of %d", what, own+1, saved))
	}
	if saved < own {
		return mismatch(fmt.Sprintf("the snapshot lacks %s %d of %d", what, saved+1, own))
	}
	return nil
}

func otherTuning(what string, index int) error {
	return mismatch(fmt.Sprintf("%s %d has other tuning", what, index+1))
}

// readFormat1 fills s as format 2 would have. It returns the first way in which the world does not fit.
func (w *world) readFormat1(d *decoder, s *savedWorld) error {
	var err error
	if d.i32() != fingerprint(w.config) {
		err = mismatch("the world has other tuning")
	}
	s.Tuning = w.tuning
	s.StepCount = d.f64()
	s.Origin.X = d.f64()
	s.Origin.Z = d.f64()
	s.SteppedOrigin.X = d.f64()
	s.SteppedOrigin.Z = d.f64()
	s.IsOriginManual = s.Origin != Vec3{}
	s.LastActorID = w.lastActorID
	rings := d.count()
	err = either(err, checkCount("ring", rings, len(w.rings)))
	for i := range rings {
		if stored := d.i32(); err == nil {
			s.Rings = append(s.Rings, savedTuning{w.rings[i].tuning})
			if stored != fingerprint(w.rings[i].config) {
				err = otherTuning("ring", i)
			}
		}
	}
	err = w.readFormat1Actors(d, s, actorKindVehicle, err)
	vehicles := len(s.Actors)
	err = w.readFormat1Actors(d, s, actorKindTrailer, err)
	for _, sequence := range d.sized() {
		s.Sequences = append(s.Sequences, numberRun{int(sequence), 1})
	}
	for left := d.count(); left > 0 && d.problem == ""; left-- {
		w.readFormat1Body(d, s)
	}
	for range d.count() {
		s.Retired = append(s.Retired, numberRun{d.i32(), 1})
	}
	for range d.count() {
		owner := d.u8()
		saved := savedJoint{jointKindWheels, d.i32()}
		if owner != ofVehicle1 {
			saved.Actor += vehicles
		}
		if owner >= ofHitch1 {
			saved.Kind = jointKindHitch
		}
		s.Joints = append(s.Joints, saved)
	}
	for range d.count() {
		trigger := d.i32()
		s.Overlaps = append(s.Overlaps, overlap{trigger, d.i32()})
	}
	return err
}

// readFormat1Actors reads on after err, so that damage is told from a world that does not fit.
func (w *world) readFormat1Actors(d *decoder, s *savedWorld, kind actorKind, err error) error {
	own := slices.Clone(w.actors)
	own = slices.DeleteFunc(own, func(a *actor) bool { return a.kind != kind })
	count := d.count()
	err = either(err, checkCount(string(kind), count, len(own)))
	for i := 0; i < count && d.problem == ""; i++ {
		stored := d.i32()
		s.Actors = append(s.Actors, savedActor{Kind: kind})
		saved := &s.Actors[len(s.Actors)-1]
		saved.BodyID = d.i32()
		saved.Surface = Surface(d.text("surface", ""))
		saved.Tractor = d.i32()
		// The list of constraints says again whether it is hitched.
		d.boolean("hitched", false)
		if kind == actorKindVehicle {
			state := defaultVehicleState()
			saved.Vehicle = &state
			d.read(&state)
		} else {
			saved.Trailer = &trailerState{}
			d.read(saved.Trailer)
		}
		for left := d.count(); left > 0 && d.problem == ""; left-- {
			tyre := defaultTyreState()
			d.read(&tyre)
			saved.Tyres = append(saved.Tyres, tyre)
		}
		if err == nil {
			err = completeFormat1Actor(own[i], s, saved, stored, i)
		}
	}
	return err
}

func completeFormat1Actor(a *actor, s *savedWorld, saved *savedActor, stored, place int) error {
	a.index = len(s.Actors) - 1
	saved.ID = a.id
	saved.Birth = a.birth
	saved.Tag = a.tag()
	saved.Tuning = len(s.Tunings)
	saved.TyreTuning = len(s.Tunings) + 1
	s.Tunings = append(s.Tunings, savedTuning{a.tuning.bytes}, savedTuning{a.chassis.plan.tyres.bytes})
	if !a.hasFingerprint(stored) {
		return otherTuning(string(a.kind), place)
	}
	if a.vehicle != nil {
		saved.Fit = a.vehicle.fit
	} else if saved.Tractor != a.trailer.tractorNumber() {
		return mismatch(fmt.Sprintf("trailer %d has another tractor", place+1))
	}
	return nil
}

func (w *world) readFormat1Body(d *decoder, s *savedWorld) {
	saved := savedBody{BodyID: d.i32()}
	saved.Surface = Surface(d.text("surface", ""))
	saved.Ring = d.i32()
	inner := newDecoder(d.sized(), false)
	recipe := readFormat1Recipe(inner)
	// Format 1 did not say who chose a friction.
	if own := w.bodies.get(saved.BodyID); own != nil {
		recipe.HasOwnFriction = own.recipe.HasOwnFriction
	}
	saved.Recipe = encode(recipe, true)
	if inner.finish() != nil {
		d.refuse(inner.problem)
	}
	if own := w.bodies.get(saved.BodyID); own != nil && slices.Equal(own.recipeBytes(), saved.Recipe) {
		saved.Tag = own.tag
	}
	s.Bodies = append(s.Bodies, saved)
}

func readFormat1Recipe(d *decoder) *bodyRecipe {
	recipe := defaultBodyRecipe()
	switch d.i32() {
	case LayerNonMoving:
	case LayerMoving:
		recipe.Motion = motionTypeDynamic
	case layerTrigger:
		recipe.IsTrigger = true
	default:
		d.refuse("a body is of no known layer")
	}
	d.read(&recipe)
	of := &recipe.Shape
	switch d.u8() {
	case opaqueShape1:
	case boxShape1:
		of.Box = &boxSize{}
		d.read(of.Box)
	case cylinderShape1:
		of.Cylinder = &cylinderSize{}
		d.read(of.Cylinder)
	case compoundShape1:
		of.Compound = &compoundParts{}
		d.read(of.Compound)
	case placedShape1:
		of.Placed = &StaticCompound{}
		d.read(of.Placed)
	case meshShape1:
		of.MeshKey = d.text("key", "")
	case chunkShape1:
		of.Chunk = &chunkCoordinate{CX: d.i32()}
		of.Chunk.CZ = d.i32()
	default:
		d.refuse("a shape is of no known kind")
	}
	return &recipe
}
