package sim

import "slices"

// capture describes the world. The next call overwrites the result.
func (w *world) capture() *savedWorld {
	s := &w.snapshots.captured
	s.Tuning = w.tuning
	s.StepCount = float64(w.stepCount)
	s.Origin = w.origin
	s.SteppedOrigin = w.steppedOrigin
	s.IsOriginManual = w.isOriginManual
	s.LastActorID = w.lastActorID
	s.DebrisClasses = w.debrisClasses
	s.Rings = s.Rings[:0]
	for _, r := range w.rings {
		s.Rings = append(s.Rings, savedTuning{r.tuning})
	}
	w.captureActors(s)
	w.captureBodies(s)
	w.captureGameplay(s)
	s.Joints = s.Joints[:0]
	for _, j := range w.joints {
		s.Joints = append(s.Joints, savedJoint{j.kind, j.ownerIndex()})
	}
	s.Overlaps = s.Overlaps[:0]
	s.Overlaps = append(s.Overlaps, w.events.overlaps...)
	return s
}

// tuningIndex stores a tuning the first time that it is asked for.
func (c *snapshots) tuningIndex(t *tuning) int {
	if t.index >= len(c.tunings) || c.tunings[t.index] != t {
		t.index = len(c.tunings)
		c.tunings = append(c.tunings, t)
		c.captured.Tunings = append(c.captured.Tunings, savedTuning{t.bytes})
	}
	return t.index
}

func (w *world) captureActors(s *savedWorld) {
	w.snapshots.tunings = w.snapshots.tunings[:0]
	s.Tunings = s.Tunings[:0]
	s.Actors = s.Actors[:min(len(s.Actors), len(w.actors))]
	for i, a := range w.actors {
		a.index = i
		if i == len(s.Actors) {
			s.Actors = append(s.Actors, savedActor{})
		}
	}
	for i, a := range w.actors {
		w.captureActor(a, &s.Actors[i])
	}
}

func (w *world) captureActor(a *actor, s *savedActor) {
	c := a.chassis
	s.Kind = a.kind
	s.ID = a.id
	s.Birth = a.birth
	s.BodyID = c.body.id
	s.Tag = c.body.tag
	s.Surface = c.body.surface
	s.Tuning = w.snapshots.tuningIndex(a.tuning)
	s.TyreTuning = w.snapshots.tuningIndex(c.plan.tyres)
	s.Tyres = s.Tyres[:0]
	for i := range c.wheels {
		s.Tyres = append(s.Tyres, c.wheels[i].state)
	}
	s.Drivetrain = nil
	s.Slips = s.Slips[:0]
	s.Light = c.light
	s.Berth = c.berth
	s.IsSwept = c.mode.isSwept
	s.Vehicle = nil
	s.Driver = a.progress
	s.Spawn = nil
	s.Yaw = 0
	s.Fit = nil
	s.Trailer = nil
	s.Tractor = 0
	if v := a.vehicle; v != nil {
		s.Vehicle = &v.state
		s.Spawn = &v.spawn
		s.Yaw = v.spawnYaw
		s.Fit = v.fit
		if d := v.dynamics; d != nil {
			s.Drivetrain = &d.state
			for i := range d.tyres {
				s.Slips = append(s.Slips, d.tyres[i].state)
			}
		}
	} else {
		s.Trailer = &a.trailer.state
		s.Tractor = a.trailer.tractorNumber()
	}
}

// tractorNumber is the tractor's place among the actors, from 1, or 0 if it has gone.
func (t *trailer) tractorNumber() int {
	if t.tractor == nil {
		return 0
	}
	return t.tractor.index + 1
}

func (w *world) ringNumber(b *body) int { return slices.Index(w.rings, b.ring) + 1 }

// extendsRun adds a number to the last of some runs if it goes on from there. Each run counts up by step.
func extendsRun(runs []numberRun, number, step int) bool {
	if len(runs) == 0 {
		return false
	}
	last := &runs[len(runs)-1]
	next := last.First
	if step > 0 && next != noBody {
		next += last.Length
	}
	if number == next {
		last.Length++
	}
	return number == next
}

func (w *world) captureBodies(s *savedWorld) {
	s.Bodies = s.Bodies[:0]
	w.snapshots.leftOut = w.snapshots.leftOut[:0]
	for _, b := range w.bodies.slots {
		switch {
		case b == nil || b.owner != nil:
		case b.isScenery():
			w.snapshots.leftOut = append(w.snapshots.leftOut, b.id)
		default:
			recipe := b.recipeBytes()
			s.Bodies = append(s.Bodies, savedBody{b.id, b.tag, b.surface, w.ringNumber(b), recipe, b.isHeld})
		}
	}
	s.SceneryChecksum = w.scenery.checksum
	s.Scenery = s.Scenery[:0]
	for _, piece := range w.scenery.pieces {
		id := noBody
		if piece.body != nil && piece.body.isScenery() {
			id = piece.body.id
		}
		if !extendsRun(s.Scenery, id, 1) {
			s.Scenery = append(s.Scenery, numberRun{id, 1})
		}
	}
	s.Sequences = s.Sequences[:0]
	for _, sequence := range w.bodies.sequences {
		if !extendsRun(s.Sequences, sequence, 0) {
			s.Sequences = append(s.Sequences, numberRun{sequence, 1})
		}
	}
	s.Retired = s.Retired[:0]
	for _, b := range w.retired {
		if !extendsRun(s.Retired, b.id, 1) {
			s.Retired = append(s.Retired, numberRun{b.id, 1})
		}
	}
}

// expandRuns undoes extendsRun. It stops once it has more than most numbers.
func expandRuns(runs []numberRun, step, most int) []int {
	var numbers []int
	for _, run := range runs {
		for i, number := 0, run.First; i < run.Length && len(numbers) <= most; i++ {
			numbers = append(numbers, number)
			if number != noBody {
				number += step
			}
		}
	}
	return numbers
}
