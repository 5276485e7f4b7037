//go:build ignore

package driving

import (
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// motion is a body's pose on the map, and its velocity.
type motion struct {
	Pose
	velocity, spin Vec3
	awake          bool
}

type rigWheel struct {
	plan     wheelPlan
	grounded bool
	bodyID   jolt.BodyID
	// contact is on the map, while grounded.
	contact              Vec3
	suspension, spinRate float64
	// previousSpin is the drawn angle one step ago.
	previousSpin float64
	surface      Surface
	grip         Grip
	latches      tyreLatches
}

// rig is what a car and a trailer have in common: a body on sprung wheels.
type rig struct {
	world       *World
	plan        rigPlan
	shape       *shapeRecipe
	fingerprint uint32
	closed      bool
	record      *bodyRecord
	vehicle     jolt.Vehicle
	wheels      []rigWheel
	// sensed is as of the last sense, which is before the step.
	sensed        motion
	groundedCount int
	// deck is the level velocity of what it stands on, as of the last senseDeck.
	deck Vec3
	// partner is the trailer or tractor at the other end of the joint.
	partner *rig
	// coupling is set on a trailer.
	coupling *hitching
	// reshaped is whether its shape may differ from its first. A trailer's comes and goes with the hitch.
	reshaped bool
	// isDozing is whether Jolt's step skips it.
	isDozing bool

	// index is its place in its family, as of the last numberRigs.
	index int
	// states is scratch for the readouts.
	states []jolt.WheelState
}

func (w *World) createRig(plan rigPlan) (*rig, error) {
	grip, err := plan.gripOf("VehicleConfig.DefaultSurface", plan.defaultSurface)
	if err := firstError(err, w.checkRoom(plan.body)); err != nil {
		return nil, err
	}
	r := &rig{world: w, plan: plan, shape: plan.shape, fingerprint: plan.fingerprint, reshaped: plan.drivetrain == nil}
	for _, wheel := range plan.wheels {
		r.wheels = append(r.wheels, rigWheel{plan: wheel, surface: plan.defaultSurface, grip: grip, latches: defaultTyreLatches()})
	}
	if err := r.build(jolt.InvalidBodyID); err != nil {
		return nil, err
	}
	*r.family() = append(*r.family(), r)
	r.sense()
	return r, w.result()
}

func (r *rig) family() *[]*rig {
	if r.plan.drivetrain != nil {
		return &r.world.vehicles
	}
	return &r.world.trailers
}

// check is safe on the nil rig of a zero Vehicle or Hitch.
func (r *rig) check() error {
	if r != nil && r.world.closed {
		return ErrClosed
	}
	if r == nil || r.closed {
		return fmt.Errorf("%w: this vehicle or hitch was closed", ErrRemoved)
	}
	return nil
}

func (r *rig) isLive() bool { return r != nil && !r.closed && !r.world.closed }

// firstShape shares the newest vehicle's collider if that is the same, which keeps a fleet's in the cache.
func (r *rig) firstShape() (*sharedShape, error) {
	if vehicles := r.world.vehicles; len(vehicles) > 0 {
		if other := vehicles[len(vehicles)-1]; other.isBuilt() && reflect.DeepEqual(other.shape, r.plan.shape) {
			return other.record.shape.retain(), nil
		}
	}
	return r.world.buildShape(r.plan.shape)
}

// build makes the body and its constraint. The invalid id takes the next free one.
func (r *rig) build(id jolt.BodyID) error {
	w := r.world
	shape, err := r.firstShape()
	if err != nil {
		return err
	}
	defer shape.release()
	var record *bodyRecord
	if id == jolt.InvalidBodyID {
		record, err = w.createBody(r.plan.body, r.plan.shape, shape, true)
	} else {
		record, err = w.createBodyWithID(id, r.plan.body, r.plan.shape, shape, true)
	}
	if err != nil {
		return err
	}
	if r.vehicle, err = w.physics.CreateWheeledVehicle(record.body, r.plan.vehicleSettings()); err != nil {
		w.destroy(record)
		return err
	}
	r.record, record.rig, r.isDozing = record, r, false
	w.constraints = append(w.constraints, constraintEntry{r, false})
	r.setCasting(false)
	for i := range r.wheels {
		r.writeCurves(i)
	}
	if r.shape != r.plan.shape {
		return r.reshape(r.shape)
	}
	return nil
}

// setCasting, unless forced, casts its wheels every castInterval steps, and never asleep: removing the
// ground wakes it instead.
func (r *rig) setCasting(isForced bool) {
	awake, asleep := r.plan.castInterval, 0
	if isForced {
		awake, asleep = 1, 1
		r.setDozing(false)
	}
	r.world.note(r.vehicle.SetCollisionTestSteps(awake, asleep))
}

// unbuild undoes build.
func (r *rig) unbuild() {
	if r.partner != nil {
		r.hitching().unlink()
	}
	r.world.note(r.world.physics.RemoveVehicle(r.vehicle))
	r.world.dropConstraint(constraintEntry{r, false})
	r.world.destroy(r.record)
}

// hitching is the coupling that joins it to its partner.
func (r *rig) hitching() *hitching {
	if r.coupling != nil {
		return r.coupling
	}
	return r.partner.coupling
}

func (r *rig) close() error {
	if !r.isLive() {
		return nil
	}
	if err := r.world.checkIdle("Close"); err != nil {
		return err
	}
	if r.partner != nil {
		r.partner.wake()
	}
	r.world.unseatRigs(r.record.id, true)
	r.unbuild()
	*r.family() = without(*r.family(), r)
	r.closed = true
	return r.world.result()
}

// reshape swaps the collider, and keeps the mass and inertia.
func (r *rig) reshape(recipe *shapeRecipe) error {
	shape, err := r.world.buildShape(recipe)
	if err != nil {
		return err
	}
	if err := r.record.body.SetShape(shape.shape, false, jolt.DontActivate); err != nil {
		shape.release()
		return err
	}
	r.record.shape.release()
	r.record.shape, r.shape, r.reshaped = shape, recipe, true
	return nil
}

func (w *World) motionOf(state *jolt.BodyState) motion {
	q := state.Rotation
	pose := Pose{toMap(state.Position, w.origin), Quat{float64(q.X), float64(q.Y), float64(q.Z), float64(q.W)}}
	return motion{pose, widen(state.LinearVelocity), widen(state.AngularVelocity), state.Active}
}

// read returns the body as it is now, or zeros once it is closed.
func (r *rig) read() motion {
	if !r.isLive() {
		return motion{}
	}
	state, err := r.record.body.State()
	r.world.note(err)
	return r.world.motionOf(&state)
}

// readWheels is read, and fills states too.
func (r *rig) readWheels(states *[]jolt.WheelState) motion {
	state, filled, err := r.vehicle.Read((*states)[:0])
	r.world.note(err)
	*states = filled
	return r.world.motionOf(&state)
}

// sense reads the body and its wheels. What it reads is also where the next drawn blend starts.
func (r *rig) sense() {
	w := r.world
	r.sensed = r.readWheels(&w.wheelStates)
	r.groundedCount = 0
	for i := range w.wheelStates {
		wheel, state := &r.wheels[i], &w.wheelStates[i]
		wheel.suspension, wheel.spinRate = float64(state.SuspensionLength), float64(state.AngularVelocity)
		wheel.previousSpin = wheel.latches.Spin
		// Jolt's own contact decides. A ray of ours would disagree at full droop and flicker.
		if wheel.grounded = state.HasContact; wheel.grounded {
			wheel.bodyID, wheel.contact = state.ContactBody.ID(), toMap(state.ContactPoint, w.steppedOrigin)
			r.groundedCount++
		}
	}
}

// senseIfAwake reports whether it is awake. A rig that was awake a step ago is read at once, which
// saves a call into Jolt and does no harm if it has slept since.
func (r *rig) senseIfAwake() bool {
	if r.sensed.awake || r.isAwake() {
		r.sense()
	}
	if !r.sensed.awake {
		r.dozeIfIdle()
	}
	return r.sensed.awake
}

// finishUpdate ends an awake update.
func (r *rig) finishUpdate(dt float64) {
	const turn = 2 * math.Pi
	for i := range r.wheels {
		wheel := &r.wheels[i]
		wheel.previousSpin -= float64(math.Floor(wheel.previousSpin/turn) * turn)
		wheel.latches.Spin = wheel.previousSpin + float64(wheel.spinRate*dt)
	}
}

func (r *rig) beginStep() {
	if r.isDozing && r.isAwake() {
		r.setDozing(false)
	}
	// SetShape leaves a flag up for one step, and saved state lacks it. Keeping it up always, even
	// asleep, makes a restored world step like the one that was saved.
	if r.reshaped {
		r.world.note(r.record.body.InvalidateContactCache())
	}
}

// checkUpdate refuses what no update can use.
func (r *rig) checkUpdate(dt, wetness float64) error {
	if err := r.check(); err != nil {
		return err
	}
	if isUsable := dt > 0 && dt <= 1; !isUsable {
		return newValueError("Update.dt", dt, "above 0 and at most 1 s")
	}
	if math.IsNaN(wetness) {
		return newValueError("Wetness", wetness, "a number from 0 to 1")
	}
	return r.world.checkIdle("Update")
}

// isCalm reports whether it moves and turns slowly enough to sleep.
func (r *rig) isCalm(speed, spin float64) bool {
	return r.sensed.velocity.dot(r.sensed.velocity) < speed*speed && r.sensed.spin.dot(r.sensed.spin) < spin*spin
}

// leaveSleepToJolt counts its time at rest, and past limit leaves sleep to Jolt and returns true. The kit's
// own sleep fails where braked tyres chatter on a slope, and a prop that is awake undoes it at a touch.
func (r *rig) leaveSleepToJolt(restTime *float64, isResting bool, dt, limit float64) bool {
	was := *restTime > limit
	if *restTime += dt; !isResting {
		*restTime = 0
	}
	is := *restTime > limit
	if is != was {
		r.world.note(r.record.body.SetAllowSleeping(is))
	}
	return is
}

// isStanding reports whether most of its wheels are down, as they must be to park.
func (r *rig) isStanding() bool { return 2*r.groundedCount > len(r.wheels) }

func (r *rig) setVelocity(velocity Vec3) {
	r.world.note(r.record.body.SetLinearVelocity(velocity.narrow()))
}

func (r *rig) isAwake() bool {
	awake, err := r.record.body.IsActive()
	r.world.note(err)
	return awake
}

func (r *rig) isParkedOn(id jolt.BodyID) bool {
	return !r.readWheels(&r.world.wheelStates).awake && slices.ContainsFunc(r.world.wheelStates, func(state jolt.WheelState) bool {
		return state.HasContact && state.ContactBody.ID() == id
	})
}

// unseat ends its doze: only Jolt's step makes the wheels forget a body, whose id will be used again.
func (r *rig) unseat(wakes bool) {
	r.setDozing(false)
	if wakes {
		r.wake()
	}
}

// pair yields it and its partner. They wake and sleep as one: the joint would wake whichever slept alone.
func (r *rig) pair(yield func(*rig) bool) {
	if yield(r) && r.partner != nil {
		yield(r.partner)
	}
}

func (r *rig) wake() {
	for each := range r.pair {
		r.world.note(each.record.body.Activate())
	}
}

func (r *rig) sleep() {
	for each := range r.pair {
		r.world.note(each.record.body.Deactivate())
		each.sense()
	}
}

// moveTo moves the body alone, and starts the drawn blend there.
func (r *rig) moveTo(position Vec3) {
	// Its springs follow only in Jolt's step.
	r.setDozing(false)
	r.world.note(r.record.body.SetPosition(r.world.toLocal(position), jolt.DontActivate))
	r.sense()
}

// hold hangs it still and asleep, with its partner. What is out of reach stays where it is.
func (r *rig) hold(y float64) {
	// After a teleport the trailer is elsewhere, and must not be lifted or sunk along.
	if r.partner != nil {
		r.partner.coupling.letGoIfTorn(r.read().Pose, r.partner.read().Pose)
	}
	rise := y - r.read().Position.Y
	for each := range r.pair {
		position := each.read().Position
		if position.Y += rise; r.world.isInReach(position) {
			each.moveTo(position)
		}
	}
	r.sleep()
}

// place puts it somewhere within reach, still and awake.
func (r *rig) place(pose Pose) {
	w, body := r.world, r.record.body
	w.note(body.SetPositionAndRotation(w.toLocal(pose.Position), normalizeRotation(pose.Rotation).narrow(), jolt.Activate))
	w.note(body.SetLinearAndAngularVelocity(jolt.Vec3{}, jolt.Vec3{}))
	for i := range r.wheels {
		w.note(r.vehicle.SetWheelSpeed(i, 0))
	}
	if r.plan.drivetrain != nil {
		w.note(r.vehicle.SetEngineRPM(float32(r.plan.drivetrain.MinRPM)))
	}
	r.sense()
}
