//go:build ignore

package driving

import (
	"github.com/joltgen/joltgen/out/go/jolt"
)

// World is one Jolt system with a fixed step.
type World struct {
	sim    *world
	engine joltEngine
	// report holds the bad values that were ignored, until a call returns them.
	report        *ignoredValues
	collisions    []Collision
	triggerEvents []TriggerEvent
	// vehicles and hitches are as of the simulation's actorChanges being listedAt.
	vehicles []*Vehicle
	hitches  []*Hitch
	listedAt int
	parts    partLists
	output   byteBuffer
}

// NewWorld makes an empty world. Start config from [DefaultWorldConfig].
func NewWorld(config WorldConfig) (*World, error) {
	if err := config.Validate(); err != nil {
		return nil, err
	}
	config = config.clone()
	physics, err := newPhysics(&config)
	if err != nil {
		return nil, err
	}
	w := &World{engine: joltEngine{physics: physics}}
	w.sim = newWorld(&config, &w.engine, w)
	w.engine.world = w.sim
	return w, nil
}

func (w *World) isMade() bool { return w != nil && w.sim != nil }

func (w *World) check() error {
	if !w.isMade() || w.sim.isClosed {
		return ErrClosed
	}
	return w.sim.checkStill()
}

// result ends a call. Inside a step it holds back a value that was ignored, or the game's callback would
// return early and skip updates that the JS kit makes.
func (w *World) result(err error) error {
	err, w.engine.failure = firstError(err, w.engine.failure), nil
	if w.report != nil && !w.sim.isStepping && w.sim.callbackDepth == 0 {
		err, w.report = firstError(err, w.report), nil
	}
	return err
}

func (w *World) ignored(key string, problem error) {
	if w.report == nil {
		w.report = &ignoredValues{}
	}
	w.report.add(key, problem)
}

func (w *World) collided(t *touch) {
	w.collisions = append(w.collisions, Collision{w.engine.body(t.bodyA), w.engine.body(t.bodyB), t.point, t.normal, t.speed, t.impulse})
}

func (w *World) crossed(trigger, body int, entered bool) {
	w.triggerEvents = append(w.triggerEvents, TriggerEvent{w.engine.body(trigger), w.engine.body(body), entered})
}

func (w *World) clearEvents() { w.collisions, w.triggerEvents = w.collisions[:0], w.triggerEvents[:0] }

// get is for a getter, which gives zero on the nil that a failed constructor returned.
func get[T any](w *World, read func() T) (value T) {
	if w.isMade() {
		value = read()
	}
	return value
}

// Physics is the Jolt world underneath. Its positions are relative to [World.Origin]. Leave
// stepping it, closing it and removing the kit's bodies to the kit.
func (w *World) Physics() *jolt.World { return get(w, func() *jolt.World { return w.engine.physics }) }

// Config returns a copy of the world's config.
func (w *World) Config() WorldConfig {
	return get(w, func() WorldConfig { return w.sim.config.clone() })
}

// FixedDt is the length of one step, in seconds.
func (w *World) FixedDt() float64 { return get(w, func() float64 { return w.sim.config.FixedDt }) }

// StepCount is how many fixed steps have run.
func (w *World) StepCount() int { return get(w, func() int { return w.sim.stepCount }) }

// LastReport says whether the last fixed step dropped contacts, and which limit to raise.
func (w *World) LastReport() jolt.StepReport {
	return get(w, func() jolt.StepReport { return w.engine.lastReport })
}

// Origin is the map point that Jolt's own positions are measured from.
func (w *World) Origin() Vec3 { return get(w, func() Vec3 { return w.sim.origin }) }

// Collisions lists what collided in the last call to Step, by step and then by body ids. It needs
// the config's CollisionEvents. The next step reuses the slice.
func (w *World) Collisions() []Collision { return get(w, func() []Collision { return w.collisions }) }

// TriggerEvents lists what crossed a trigger in the last call to Step, by step and then by body
// ids. The next step reuses the slice.
func (w *World) TriggerEvents() []TriggerEvent {
	return get(w, func() []TriggerEvent { return w.triggerEvents })
}

// Vehicles lists the world's vehicles in the order that they were made in, with those that a restore made.
// Do not change the slice. It stays as it is when vehicles come and go.
func (w *World) Vehicles() []*Vehicle {
	return get(w, func() []*Vehicle { return w.listActors().vehicles })
}

// Hitches is [World.Vehicles] for trailers.
func (w *World) Hitches() []*Hitch { return get(w, func() []*Hitch { return w.listActors().hitches }) }

func (w *World) listActors() *World {
	if w.listedAt != w.sim.actorChanges {
		w.vehicles, w.hitches, w.listedAt = nil, nil, w.sim.actorChanges
		for _, a := range w.sim.actors {
			if a.vehicle != nil {
				w.vehicles = append(w.vehicles, w.vehicleOf(a))
			} else {
				w.hitches = append(w.hitches, w.hitchOf(a))
			}
		}
	}
	return w
}

// Step runs as many fixed steps as frameDt seconds allow, and returns the alpha for blended poses.
// Update vehicles and then trailers in beforeEachStep, which may be nil. Its error ends the frame
// before that step, and the rest of the frame's time is dropped. See also [ErrIgnored].
func (w *World) Step(frameDt float64, beforeEachStep func(dt float64) error) (alpha float64, err error) {
	if err := w.check(); err != nil {
		return 0, err
	}
	defer w.engine.panicAgain()
	err = w.sim.step(frameDt, func() error { return w.callBefore(beforeEachStep) })
	return w.sim.alpha(), w.result(firstError(err, w.check()))
}

// StepOnce runs exactly one fixed step, for a game that counts its own ticks.
func (w *World) StepOnce(beforeStep func(dt float64) error) error {
	if err := w.check(); err != nil {
		return err
	}
	defer w.engine.panicAgain()
	err := w.sim.stepOnce(func() error { return w.callBefore(beforeStep) })
	return w.result(firstError(err, w.check()))
}

func (w *World) callBefore(before func(dt float64) error) error {
	if before == nil {
		return nil
	}
	return before(w.sim.config.FixedDt)
}

// ShiftOrigin moves the origin to a map point. Map coordinates do not change. Until the first call, the
// origin follows the vehicles by itself; after it, keep the origin within a few kilometres of the action.
func (w *World) ShiftOrigin(x, z float64) error {
	if err := w.check(); err != nil {
		return err
	}
	return w.result(w.sim.shiftOrigin(x, z))
}

// Close frees the world with its bodies, vehicles, trailers and rings. A second time does nothing.
func (w *World) Close() error {
	if !w.isMade() || w.sim.isClosed {
		return nil
	}
	if err := w.sim.checkIdle("dispose"); err != nil {
		return err
	}
	if err := w.engine.physics.Close(); err != nil {
		return err
	}
	w.sim.close()
	w.collisions, w.triggerEvents = nil, nil
	return nil
}
