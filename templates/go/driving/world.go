//go:build ignore

package driving

import (
	"fmt"
	"hash/crc32"
	"math"
	"slices"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// World is one Jolt system with a fixed step.
type World struct {
	physics   *jolt.World
	config    WorldConfig
	tuning    uint32
	maxBodies int
	closed    bool
	// failure is the first error of Jolt's in the call that is running.
	failure error

	stepCount   int
	accumulator float64
	stepping    bool
	lastReport  jolt.StepReport
	// callbackDepth counts the caller's callbacks that are running inside a call of ours.
	callbackDepth int
	// Wheel contacts are still relative to steppedOrigin, the origin of the last step.
	origin, steppedOrigin Vec3

	ids idTable
	// retired is oldest first, and triggers in id order.
	retired, triggers []*bodyRecord
	// These are in creation order, which is how snapshots match them.
	vehicles, trailers []*rig
	rings              []*Ring
	// constraints is in Jolt's order, which shapes the result.
	constraints []constraintEntry
	// underWheels holds every body that a wheel touches, if isUnderWheelsKnown. Only a step or a restore adds any.
	underWheels        map[jolt.BodyID]bool
	isUnderWheelsKnown bool

	boxCache  shapeCache[boxSize]
	meshCache shapeCache[string]
	meshQueue []*MeshRequest
	events    events
	// Snapshots, hashes and the backup that a restore takes reuse these.
	scratch  []byte
	writer   codec
	captured saved
	// The rigs share these, so that they stay in the cache.
	wheelStates         []jolt.WheelState
	longCurve, latCurve []jolt.CurvePoint
}

// constraintEntry is a rig's own constraint, or the joint that hitches it.
type constraintEntry struct {
	rig     *rig
	isJoint bool
}

// NewWorld makes an empty world. Start config from [DefaultWorldConfig].
func NewWorld(config WorldConfig) (*World, error) {
	if err := config.Validate(); err != nil {
		return nil, err
	}
	config = config.clone()
	settings := jolt.DefaultWorldSettings()
	settings.MaxBodies = valueOr(config.MaxBodies, defaultMaxBodies)
	settings.MaxBodyPairs = valueOr(config.MaxBodyPairs, defaultMaxBodyPairs)
	settings.MaxContactConstraints = valueOr(config.MaxContactConstraints, defaultMaxContacts)
	settings.Workers = config.WorkerThreads
	settings.Layers = []jolt.LayerSettings{
		LayerNonMoving: {BroadPhase: LayerNonMoving, CollidesWith: []jolt.Layer{LayerMoving}},
		LayerMoving:    {BroadPhase: LayerMoving, CollidesWith: []jolt.Layer{LayerNonMoving, LayerMoving}},
		layerTrigger:   {BroadPhase: layerTrigger},
	}
	if config.Gravity != nil {
		settings.Gravity = config.Gravity.narrow()
	}
	physics, err := jolt.NewWorld(settings)
	if err != nil {
		return nil, err
	}
	if err := physics.SetEvents(jolt.EventSettings{ContactAdded: config.CollisionEvents}); err != nil {
		return nil, firstError(err, physics.Close())
	}
	w := &World{physics: physics, config: config, tuning: fingerprint(&config), maxBodies: settings.MaxBodies, underWheels: map[jolt.BodyID]bool{}}
	w.boxCache.limit, w.meshCache.limit = config.BoxCacheMax, config.MeshCacheMax
	return w, nil
}

// Physics is the Jolt world underneath. Its positions are relative to [World.Origin]. Leave
// stepping it, closing it and removing the kit's bodies to the kit.
func (w *World) Physics() *jolt.World { return orZero(w).physics }

// Config returns a copy of the world's config.
func (w *World) Config() WorldConfig { return orZero(w).config.clone() }

// FixedDt is the length of one step, in seconds.
func (w *World) FixedDt() float64 { return orZero(w).config.FixedDt }

// StepCount is how many fixed steps have run.
func (w *World) StepCount() int { return orZero(w).stepCount }

// LastReport says whether the last fixed step dropped contacts, and which limit to raise.
func (w *World) LastReport() jolt.StepReport { return orZero(w).lastReport }

// firstError is on every update's path, where cmp.Or would compare interfaces through the runtime.
func firstError(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}

func (w *World) check() error {
	if w == nil || w.physics == nil || w.closed {
		return ErrClosed
	}
	return nil
}

// checkIdle refuses a call that would pull the ground from under the update that is running.
func (w *World) checkIdle(what string) error {
	if w != nil && w.callbackDepth > 0 {
		return fmt.Errorf("%w: %s cannot be called from inside a callback of the kit", ErrBusy, what)
	}
	return nil
}

func (w *World) leaveCallback() { w.callbackDepth-- }

// note keeps an error of Jolt's for result. The kit checks what it passes, so one comes only when
// the caller has changed the Jolt world behind its back.
func (w *World) note(err error) {
	if err != nil && w.failure == nil {
		w.failure = err
	}
}

func (w *World) result() error {
	err := w.failure
	w.failure = nil
	return err
}

// fingerprint tells one tuning from another.
func fingerprint(config checkedRecord) uint32 {
	c := newWriter(nil)
	config.code(c)
	return crc32.ChecksumIEEE(c.data)
}

// rigs yields the vehicles, then the trailers.
func (w *World) rigs(yield func(*rig) bool) {
	for _, family := range [...][]*rig{w.vehicles, w.trailers} {
		for _, r := range family {
			if !yield(r) {
				return
			}
		}
	}
}

// numberRigs spares a snapshot from searching the families.
func (w *World) numberRigs() {
	for _, family := range [...][]*rig{w.vehicles, w.trailers} {
		for i, r := range family {
			r.index = i
		}
	}
}

// dropConstraint follows Jolt, which fills the gap with its last constraint.
func (w *World) dropConstraint(entry constraintEntry) {
	last := len(w.constraints) - 1
	if index := slices.Index(w.constraints, entry); index >= 0 {
		w.constraints[index] = w.constraints[last]
		w.constraints = slices.Delete(w.constraints, last, last+1)
	}
}

// Step runs as many fixed steps as frameDt seconds allow, and returns the alpha for blended poses.
// Update vehicles and then trailers in beforeEachStep, which may be nil. Its error ends the frame
// before that step, and the rest of the frame's time is dropped.
func (w *World) Step(frameDt float64, beforeEachStep func(dt float64) error) (alpha float64, err error) {
	if err := checkNumber("Step.frameDt", frameDt, 0, math.Inf(1)); err != nil {
		return 0, err
	}
	if err := w.beginSteps(); err != nil {
		return 0, err
	}
	defer w.endSteps()
	w.accumulator += frameDt
	for steps := 0; w.accumulator >= w.config.FixedDt; steps++ {
		w.accumulator -= w.config.FixedDt
		if steps < w.config.MaxSteps {
			err = w.advance(beforeEachStep)
		}
		if steps == w.config.MaxSteps || err != nil {
			w.accumulator = 0
		}
	}
	return w.accumulator / w.config.FixedDt, err
}

// StepOnce runs exactly one fixed step, for a game that counts its own ticks.
func (w *World) StepOnce(beforeStep func(dt float64) error) error {
	if err := w.beginSteps(); err != nil {
		return err
	}
	defer w.endSteps()
	return w.advance(beforeStep)
}

func (w *World) beginSteps() error {
	if err := firstError(w.check(), w.checkIdle("Step")); err != nil {
		return err
	}
	if w.stepping {
		return fmt.Errorf("%w: Step cannot be called from inside a step", ErrBusy)
	}
	w.stepping = true
	w.events.clear()
	return nil
}

func (w *World) endSteps() { w.stepping = false }

func (w *World) advance(before func(dt float64) error) error {
	if before != nil {
		if err := before(w.config.FixedDt); err != nil {
			return err
		}
	}
	w.isUnderWheelsKnown = false
	if w.closed {
		return ErrClosed
	}
	for r := range w.rigs {
		r.beginStep()
	}
	// A wheel that is not cast goes by its last contact, which a shift has left in the old frame.
	if w.origin != w.steppedOrigin {
		w.setCasting(true)
		defer w.setCasting(false)
	}
	report, err := w.physics.StepN(float32(w.config.FixedDt), w.config.CollisionSteps)
	if err != nil {
		return err
	}
	w.lastReport, w.steppedOrigin = report, w.origin
	w.stepCount++
	w.gatherEvents()
	return w.result()
}

func (w *World) setCasting(isForced bool) {
	for r := range w.rigs {
		r.setCasting(isForced)
	}
}

// Close frees the world with its bodies, vehicles, trailers and rings. A second time does nothing.
func (w *World) Close() error {
	if w.check() != nil {
		return nil
	}
	if err := w.checkIdle("Close"); err != nil {
		return err
	}
	if err := w.physics.Close(); err != nil {
		return err
	}
	w.closed = true
	for record := range w.ids.all {
		record.shape.release()
	}
	for _, request := range w.meshQueue {
		*request = MeshRequest{done: true}
	}
	w.boxCache.trim(0)
	w.meshCache.trim(0)
	w.ids, w.events, w.meshQueue, w.retired, w.triggers = idTable{}, events{}, nil, nil, nil
	return nil
}
