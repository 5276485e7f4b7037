package sim

import "math"

// host is the kit around the simulation. It passes on what the game should hear of.
type host interface {
	// ignored reports a bad value that came in the middle of a frame. The simulation goes on as if the
	// value were absent. Reports with the same key have the same cause.
	ignored(key string, problem error)
	collided(collision *touch)
	crossed(trigger, body int, entered bool)
	clearEvents()
}

// world is one Jolt system with a fixed step, and all that is in it.
type world struct {
	engine engine
	host   host
	config *WorldConfig
	// tuning is the config as a snapshot stores it.
	tuning   []byte
	isClosed bool
	// collisionSteps is how many parts Jolt cuts a step into.
	collisionSteps int
	// usualStaticFriction is the spec's, which the config may have changed.
	usualStaticFriction float64
	gravity             Vec3

	stepCount int
	// accumulator is the time that has passed and is not yet stepped.
	accumulator float64
	isStepping  bool
	// isSolving is whether Jolt's own step is running, in which only a listener that the game set on Jolt can call.
	isSolving bool
	// callbackDepth counts the game's callbacks that are running inside a call of the kit's.
	callbackDepth int
	// origin is the map point that Jolt measures from. Wheel contacts are still measured from steppedOrigin,
	// the origin of the last step.
	origin, steppedOrigin Vec3
	// isOriginManual is whether the game moves the origin itself.
	isOriginManual bool

	bodies bodyTable
	// joints is in Jolt's order, which shapes the result.
	joints []*joint
	// jointChanges goes up whenever a joint comes or goes.
	jointChanges int
	// actors and rings are in the order that they were made in.
	actors []*actor
	rings  []*ring
	// actorChanges goes up whenever the list of actors may have changed.
	lastActorID, actorChanges int

	// retired is oldest first.
	retired []*body
	scenery scenery
	statics statics
	// underWheels holds the id of every body that a wheel touches, if isUnderWheelsKnown.
	underWheels        map[int]bool
	isUnderWheelsKnown bool

	// debrisClasses is how many classes of mass some wheel has had to ignore.
	debrisClasses int
	overflow      overflow

	boxCache, meshCache shapeCache
	meshQueue           []*meshRequest
	events              events
	snapshots           snapshots
	traffic             trafficGrid
	gameplay            gameplay

	// The rest is scratch. Updates never overlap, so all actors share it, and it stays in the processor's cache.
	frame        frame
	point, other Vec3
	motion       motion
	grounds      []int
	awake        idList
	properties   bodyProperties
	collider     collider
	override     bodyOverride
	lightSolver  lightSolver
	front        front
	around       bounds
	// recast lists the chassis whose wheels must all cast in the step that is running.
	recast []*chassis
	// carriers lists those that may have cargo.
	carriers []*chassis
}

// newWorld takes a config that has been checked, and keeps it.
func newWorld(config *WorldConfig, physics engine, game host) *world {
	w := &world{engine: physics, host: game, config: config, tuning: encode(config, true), underWheels: map[int]bool{}}
	w.collisionSteps = collisionStepsOf(config)
	w.usualStaticFriction = DefaultWorldConfig().StaticFriction
	w.gravity.Y = -standardGravity
	if config.Gravity != nil {
		w.gravity = *config.Gravity
	}
	w.boxCache.start(config.BoxCacheMax)
	w.meshCache.start(config.MeshCacheMax)
	w.snapshots.start()
	w.statics.cells = map[int32]*cell{}
	w.statics.shared = map[string]*shape{}
	return w
}

func maxBodiesOf(config *WorldConfig) int { return integerOr(config.MaxBodies, defaultMaxBodies) }

// collisionStepsOf cuts a long step up, so that a slow rate drives as the reference rate does.
func collisionStepsOf(config *WorldConfig) int {
	return max(config.CollisionSteps, -floorToInt(0.25-float64(config.FixedDt*referenceRate)))
}

// checkIdle refuses a call that would pull the ground from under the update that is running.
func (w *world) checkIdle(call string) error {
	if w.callbackDepth > 0 {
		return failure(failureBusy, spell(call)+" cannot be called from inside a callback of the kit")
	}
	return w.checkStill()
}

// checkStill refuses a change to what Jolt is working on, and a query, which would wait for Jolt's own lock.
func (w *world) checkStill() error {
	if w.isSolving {
		return failure(failureBusy, "a contact listener cannot make this call; note the contact, and act after the step")
	}
	return nil
}

func (w *world) enterCallback() { w.callbackDepth++ }

func (w *world) leaveCallback() { w.callbackDepth-- }

// ignore reports a bad value that counts as absent.
func (w *world) ignore(field string, value any, want string) {
	w.host.ignored(field, valueError(field, value, want))
}

// step runs as many fixed steps as frameDt seconds allow, and calls before ahead of each. An error ends
// the frame, and the rest of its time is dropped.
func (w *world) step(frameDt float64, before func() error) error {
	if err := w.beginSteps(); err != nil {
		return err
	}
	defer w.endSteps()
	if isNumber(frameDt) && frameDt >= 0 && frameDt < math.Inf(1) {
		w.accumulator += frameDt
	} else {
		w.ignore(spell("step")+".frameDt", frameDt, "a finite number of seconds, at least 0")
	}
	for steps := 0; w.accumulator >= w.config.FixedDt && !w.isClosed; steps++ {
		// Catching up after a slow frame would cause a slower one.
		if steps == w.config.MaxSteps {
			w.accumulator = 0
			break
		}
		w.accumulator -= w.config.FixedDt
		if err := w.advance(before); err != nil {
			w.accumulator = 0
			return err
		}
	}
	return nil
}

// alpha is how far the time that has passed reaches into the next step, from 0 to 1.
func (w *world) alpha() float64 { return w.accumulator / w.config.FixedDt }

func (w *world) stepOnce(before func() error) error {
	if err := w.beginSteps(); err != nil {
		return err
	}
	defer w.endSteps()
	return w.advance(before)
}

func (w *world) beginSteps() error {
	if w.isStepping {
		return failure(failureBusy, spell("step")+" cannot be called from inside a step")
	}
	if err := w.checkIdle("step"); err != nil {
		return err
	}
	w.isStepping = true
	w.host.clearEvents()
	w.gameplay.broken = w.gameplay.broken[:0]
	return nil
}

func (w *world) endSteps() {
	w.isStepping = false
	w.isSolving = false
}

// advance runs one fixed step.
func (w *world) advance(before func() error) error {
	if err := w.mendForStep(); err != nil {
		return err
	}
	if w.stepCount%originInterval == 0 && !w.isOriginManual {
		w.followVehicles()
	}
	if err := before(); err != nil || w.isClosed {
		return err
	}
	// The callback may have added fixed bodies. Its work cannot be taken back, so the step goes on.
	w.mendStatics()
	w.beginGameplay()
	w.holdProps()
	w.shelterCargo()
	// A wheel that is not cast goes by its last contact, which a shift of the origin has left in the old frame.
	isShifted, hasReshaped := w.origin != w.steppedOrigin, false
	for _, a := range w.actors {
		a.chassis.beginStep()
		if isShifted {
			a.chassis.setCasting(true)
			w.recast = append(w.recast, a.chassis)
		}
		a.chassis.updateContacts()
		hasReshaped = hasReshaped || a.chassis.isReshaped
	}
	if hasReshaped {
		w.forgetOldContacts()
	}
	w.isUnderWheelsKnown = false
	w.traffic.isFilled = false
	w.noteFastBodies()
	w.steadyLinks()
	w.isSolving = true
	err := w.engine.step(&w.overflow)
	w.isSolving = false
	w.releaseLinks()
	for _, c := range w.recast {
		c.setCasting(false)
	}
	w.recast = w.recast[:0]
	if err != nil {
		return err
	}
	w.steppedOrigin = w.origin
	w.stepCount++
	w.reportEvents()
	err = w.breakJoints()
	return either(either(err, w.checkOverflow()), w.checkMended("the step ran with open seams, so restore or start again"))
}

// close gives up all that the simulation holds. The kit then frees the engine, with its bodies and joints.
func (w *world) close() {
	w.isClosed = true
	for _, a := range w.actors {
		a.isClosed = true
		a.chassis.ahead = nil
		a.chassis.behind = nil
	}
	for _, b := range w.bodies.slots {
		if b != nil {
			w.release(b.shape)
			if f := b.fixture; f != nil && f.run != nil && f.lead() == f {
				w.release(f.run.shape)
			}
			if b.fixture != nil {
				w.releaseMend(b.fixture.mend)
			}
		}
	}
	for _, request := range w.meshQueue {
		request.finish(noBody, nil)
	}
	for _, r := range w.rings {
		r.dropDrafts()
	}
	w.closeGameplay()
	w.forgetScenery()
	w.trimCache(&w.boxCache, 0)
	w.trimCache(&w.meshCache, 0)
	w.bodies.slots = nil
	w.actors = nil
	w.meshQueue = nil
	w.actorChanges++
}
