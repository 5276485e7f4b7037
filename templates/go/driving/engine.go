//go:build ignore

package driving

import (
	"cmp"
	"errors"
	"slices"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// joltEngine is the simulation's engine, on package jolt.
type joltEngine struct {
	physics    *jolt.World
	world      *world
	lastReport jolt.StepReport
	// failure is the first error of Jolt's in the call that is running. The kit checks what it passes,
	// so one comes only when the game has changed the Jolt world behind its back.
	failure error
	// panicked is a listener's first panic in the frame that is running.
	panicked any
	// controlCalls counts the calls that changed only a vehicle's controls, and so moved no body.
	controlCalls uint64

	// The rest is scratch. All vehicles share it, so that it stays in the processor's cache.
	wheels              []jolt.WheelState
	longCurve, latCurve []jolt.CurvePoint
	contacts            []jolt.ContactEvent
	overlaps            []jolt.Overlap
	leftOut             []jolt.BodyID
	poses               []jolt.BodyPose
	shapeHits           []jolt.ShapeHit
	kinds               []string
}

// movingLayers holds LayerMoving and the layers of debris and of groups.
const movingLayers jolt.LayerMask = 1<<LayerMoving | (1<<layerWheels - 1<<layerDebris) | (1<<layerGroupWheels - 1<<layerGroups)

func newPhysics(config *WorldConfig) (*jolt.World, error) {
	settings := jolt.DefaultWorldSettings()
	settings.MaxBodies = maxBodiesOf(config)
	settings.MaxBodyPairs = maxPairsOf(config)
	settings.MaxContactConstraints = maxContactsOf(config)
	settings.Workers = config.WorkerThreads
	settings.LinearCastThreshold = sweepShare
	settings.Layers = make([]jolt.LayerSettings, layerCount)
	for layer := range layerCount {
		own := &settings.Layers[layer]
		own.BroadPhase = uint8(treeOf(layer))
		for other := range layerCount {
			if meets(layer, other) {
				own.CollidesWith = append(own.CollidesWith, jolt.Layer(other))
			}
		}
	}
	if config.Gravity != nil {
		settings.Gravity = config.Gravity.narrow()
	}
	return jolt.NewWorld(settings)
}

func (e *joltEngine) note(err error) {
	if err != nil && e.failure == nil {
		e.failure = err
	}
}

// moves stays the same for as long as no body can have moved, also by a call that the game made directly on Jolt.
// It is 0 if that is not known.
func (e *joltEngine) moves() uint64 {
	revision, err := e.physics.Revision()
	if err != nil {
		return 0
	}
	return revision - e.controlCalls
}

func (e *joltEngine) noteControl(err error) {
	if e.note(err); err == nil {
		e.controlCalls++
	}
}

// body gives the zero Body for an id that no body has.
func (e *joltEngine) body(id int) jolt.Body {
	body, _ := e.physics.BodyByID(jolt.BodyID(id))
	return body
}

// idOf gives noBody for the zero Body.
func idOf(body jolt.Body) int {
	if body == (jolt.Body{}) {
		return noBody
	}
	return int(body.ID())
}

func (e *joltEngine) reserve(_, _ int) error { return nil }

func (e *joltEngine) isOutOfMemory(error) bool { return false }

func (e *joltEngine) addBody(id int, s *shape, recipe *bodyRecipe, layer int, pose *Pose, isAwake bool) (bool, error) {
	settings := jolt.DefaultBodySettings()
	settings.Position, settings.Rotation = pose.Position.narrow(), pose.Rotation.narrow()
	settings.MotionType, settings.Layer, settings.IsSensor = jolt.Static, jolt.Layer(layer), recipe.IsTrigger
	settings.Friction, settings.Restitution = float32(recipe.Friction), float32(recipe.Restitution)
	settings.Activate, settings.EnhancedInternalEdgeRemoval = isAwake, s.hasWalls
	if recipe.Motion == motionTypeDynamic {
		settings.MotionType, settings.Mass = jolt.Dynamic, float32(recipe.Mass)
		settings.LinearDamping = float32(recipe.LinearDamping)
		settings.AngularDamping, settings.AllowSleeping = float32(recipe.AngularDamping), recipe.AllowSleeping
	}
	if recipe.Motion == motionTypeKinematic {
		// Nothing reads these, and the shape's own may be out of range.
		settings.MotionType, settings.Mass, settings.Inertia = jolt.Kinematic, 1, jolt.Vec3{X: 1, Y: 1, Z: 1}
	}
	if recipe.IsUpright {
		settings.LockedAxes, settings.LinearDamping = jolt.LockRotationX|jolt.LockRotationY|jolt.LockRotationZ, 0
	}
	_, err := e.physics.CreateBodyWithID(jolt.BodyID(id), joltShape(s.native), settings)
	if errors.Is(err, jolt.ErrInUse) {
		return false, nil
	}
	return err == nil, blameShape(err)
}

// blameShape words Jolt's own refusal of a body, which is always about its shape, as a bad value.
func blameShape(err error) error {
	reason := errors.Unwrap(err)
	if reason == nil || slices.ContainsFunc([]error{ErrClosed, ErrBusy, ErrFull}, func(e error) bool { return errors.Is(err, e) }) {
		return err
	}
	return valueError("shape", "unusable", "one that can move: "+reason.Error())
}

func (e *joltEngine) removeBody(id int) error {
	if body, exists := e.physics.BodyByID(jolt.BodyID(id)); exists {
		return e.physics.RemoveBody(body)
	}
	return nil
}

func (e *joltEngine) bodyCount() int {
	count, err := e.physics.BodyCount()
	e.note(err)
	return count
}

func (e *joltEngine) bodyIDs() []int {
	bodies, err := e.physics.AppendBodies(nil)
	e.note(err)
	ids := make([]int, len(bodies))
	for i, body := range bodies {
		ids[i] = idOf(body)
	}
	return ids
}

func (m *motion) set(state *jolt.BodyState) {
	m.pose = Pose{widen(state.Position), QuatFromJolt(state.Rotation)}
	m.velocity, m.isAwake = widen(state.LinearVelocity), state.Active
}

func (e *joltEngine) readBody(id int, out *motion, spin *Vec3) {
	state, err := e.body(id).State()
	e.note(err)
	out.set(&state)
	*spin = widen(state.AngularVelocity)
}

func (e *joltEngine) readPointVelocity(id int, point, out *Vec3) {
	var velocity jolt.Vec3
	if body, exists := e.physics.BodyByID(jolt.BodyID(id)); exists {
		var err error
		velocity, err = body.PointVelocity(point.narrow())
		e.note(err)
	}
	*out = widen(velocity)
}

func (e *joltEngine) setPosition(id int, position *Vec3) {
	e.note(e.body(id).SetPosition(position.narrow(), jolt.DontActivate))
}

func (e *joltEngine) teleport(id int, pose *Pose) {
	body := e.body(id)
	e.note(body.SetPositionAndRotation(pose.Position.narrow(), pose.Rotation.narrow(), jolt.Activate))
	e.note(body.SetLinearAndAngularVelocity(jolt.Vec3{}, jolt.Vec3{}))
}

func (e *joltEngine) setVelocity(id int, velocity *Vec3) {
	e.note(e.body(id).SetLinearVelocity(velocity.narrow()))
}

func (e *joltEngine) setAwake(id int, isAwake bool) {
	if isAwake {
		e.note(e.body(id).Activate())
	} else {
		e.note(e.body(id).Deactivate())
	}
}

func (e *joltEngine) setAllowSleeping(id int, isAllowed bool) {
	e.note(e.body(id).SetAllowSleeping(isAllowed))
}

func (e *joltEngine) setGravityFactor(id int, factor float64) {
	e.note(e.body(id).SetGravityFactor(float32(factor)))
}

func (e *joltEngine) setLayer(id, layer int) { e.note(e.body(id).SetLayer(jolt.Layer(layer))) }

func (e *joltEngine) setSwept(id int, isSwept bool) {
	quality := jolt.MotionDiscrete
	if isSwept {
		quality = jolt.MotionLinearCast
	}
	body := e.body(id)
	if motion, _ := body.MotionType(); motion == jolt.Static {
		// Package jolt refuses this for a body that the game has made static for now.
		e.note(body.SetMotionType(jolt.Kinematic, jolt.DontActivate))
		defer func() { e.note(body.SetMotionType(jolt.Static, jolt.DontActivate)) }()
	}
	e.note(body.SetMotionQuality(quality))
}

func (e *joltEngine) swapShape(id int, shape any) {
	e.note(e.body(id).SwapShape(joltShape(shape)))
}

func (e *joltEngine) refitBody(id int, recipe *bodyRecipe) error {
	body := e.body(id)
	return firstError(
		blameShape(body.SetMassFromShape(float32(recipe.Mass))),
		body.SetFriction(float32(recipe.Friction)), body.SetRestitution(float32(recipe.Restitution)),
		body.SetLinearDamping(float32(recipe.LinearDamping)), body.SetAngularDamping(float32(recipe.AngularDamping)),
	)
}

func (e *joltEngine) invalidateContacts(id int) { e.note(e.body(id).InvalidateContactCache()) }

// solve holds a listener's panic back. Jolt has finished its step by then, and so must the kit.
func (e *joltEngine) solve() (jolt.StepReport, error) {
	defer func() { e.panicked = cmp.Or(e.panicked, recover()) }()
	return e.physics.StepN(float32(e.world.config.FixedDt), e.world.collisionSteps)
}

func (e *joltEngine) panicAgain() {
	if value := e.panicked; value != nil && !e.world.isStepping {
		e.panicked = nil
		panic(value)
	}
}

func (e *joltEngine) step(out *overflow) error {
	config := e.world.config
	if config.CollisionEvents {
		// The game may have chosen events of its own since the last step.
		if events, err := e.physics.Events(); err == nil && !events.ContactAdded {
			events.ContactAdded = true
			e.note(e.physics.SetEvents(events))
		}
	}
	report, err := e.solve()
	if err != nil {
		return err
	}
	e.lastReport = report
	*out = overflow{pairs: report.BodyPairCacheFull, contacts: report.ManifoldCacheFull || report.ContactConstraintsFull}
	if !config.CollisionEvents {
		return nil
	}
	e.contacts, err = e.physics.AppendContactEvents(e.contacts[:0])
	e.note(err)
	for i := range e.contacts {
		if c := &e.contacts[i]; c.Kind == jolt.ContactAdded && !c.IsSensor {
			e.world.touch(&contact{
				idOf(c.Body1), idOf(c.Body2), uint32(c.SubShape1), uint32(c.SubShape2),
				widen(c.Point), widen(c.Normal), widen(c.RelativeVelocity),
			})
		}
	}
	return nil
}

func (e *joltEngine) castRay(from, along *Vec3, ignored int, out *rayHit) bool {
	filter := jolt.QueryFilter{Layers: jolt.MaskOf(LayerNonMoving) | movingLayers, Exclude: e.body(ignored)}
	hit, ok, err := e.physics.CastRay(jolt.Ray{Origin: from.narrow(), Direction: along.narrow()}, filter)
	e.note(err)
	out.fraction, out.normal, out.body = float64(hit.Fraction), widen(hit.Normal), idOf(hit.Body)
	return ok
}

func (e *joltEngine) findOverlaps(trigger *body, found *events) {
	state, err := e.body(trigger.id).State()
	if e.note(err); err != nil {
		return
	}
	filter := jolt.QueryFilter{Layers: movingLayers}
	e.overlaps, err = e.physics.AppendOverlaps(e.overlaps[:0], joltShape(trigger.shape.native), state.Position, state.Rotation, filter)
	e.note(err)
	for _, hit := range e.overlaps {
		found.addOverlap(trigger.id, idOf(hit.Body))
	}
}

func (e *joltEngine) joltVersion() int { return joltVersion }

func (e *joltEngine) joltIDs(ids []int) []jolt.BodyID {
	e.leftOut = e.leftOut[:0]
	for _, id := range ids {
		e.leftOut = append(e.leftOut, jolt.BodyID(id))
	}
	return e.leftOut
}

func (e *joltEngine) saveState(out *byteBuffer, leftOut []int) (err error) {
	out.data, err = e.physics.AppendRawStateWithout(out.data, e.joltIDs(leftOut))
	return err
}

func (e *joltEngine) restoreState(state []byte, leftOut []int) bool {
	return e.physics.RestoreRawStateWithout(state, e.joltIDs(leftOut)) == nil
}
