//go:build ignore

package driving

import "github.com/joltgen/joltgen/out/go/jolt"

// One trailer's step: the teleport guard, missing ground, brakes and sleep.

// TrailerEnv is a trailer's surroundings. Callbacks get map coordinates, and either may be nil.
type TrailerEnv struct {
	// GroundSolidAt is false where the collider is missing. The trailer hangs asleep there.
	GroundSolidAt func(x, z float64) bool
	// SurfaceAt is as for the tractor, whose surfaces the trailer uses.
	SurfaceAt func(x, z float64) Surface
	// Wetness is from 0, dry, to 1.
	Wetness float64
}

// overrunBrake comes on in step with the tractor's deceleration.
func overrunBrake(o *TrailerConfig, latches *trailerLatches, tractorSpeed, dt float64) float64 {
	target := clamp(((latches.TractorSpeed-tractorSpeed)/dt-o.OverrunStart)/o.OverrunRange, 0, 1)
	latches.TractorSpeed = tractorSpeed
	latches.Brake = clamp(latches.Brake+float64((target-latches.Brake)*easedShare(o.BrakeEase, dt*referenceRate)), 0, 1)
	return latches.Brake
}

// waitForGround keeps the trailer asleep over missing ground, and returns whether the ground is there.
func (h *hitching) waitForGround(env *TrailerEnv) bool {
	trailer := h.trailer
	if at := trailer.sensed.Position; env.GroundSolidAt != nil && !env.GroundSolidAt(at.X, at.Z) {
		if trailer.isAwake() || trailer.partner != nil && trailer.partner.isAwake() {
			trailer.sleep()
		}
		h.latches.Held = true
		return false
	}
	// A held tractor wakes the pair when its own ground comes.
	if h.latches.Held && (trailer.partner == nil || !*h.tractor.plan.held) {
		trailer.wake()
	}
	h.latches.Held = false
	return true
}

// guardJoint lets go first, or the solver would fling the trailer after a teleported tractor.
func (h *hitching) guardJoint() {
	tractor, trailer := h.tractor.read(), h.trailer.read()
	if !tractor.awake && !trailer.awake {
		return
	}
	if !h.letGoIfTorn(tractor.Pose, trailer.Pose) && tractor.awake != trailer.awake {
		h.trailer.wake()
	}
}

func (h *hitching) follow(dt float64, env *TrailerEnv) error {
	trailer, o, latches := h.trailer, &h.config, &h.latches
	if trailer.partner != nil {
		h.guardJoint()
	}
	wasAwake := trailer.senseIfAwake()
	if !h.waitForGround(env) {
		return nil
	}
	if latches.PendingSteps > 0 {
		if latches.PendingSteps--; h.canAttach() {
			h.attach()
		}
	}
	if !wasAwake && !trailer.senseIfAwake() {
		latches.CalmSteps = 0
		return nil
	}

	if err := trailer.updateGrip(env.SurfaceAt, env.Wetness, false); err != nil {
		return err
	}
	isHitched, brake := trailer.partner != nil, 0.0
	if !isHitched {
		brake = 1
	} else if o.Overrun {
		brake = overrunBrake(o, latches, h.tractorSpeed(), dt)
	}
	trailer.world.note(trailer.vehicle.SetDriverInput(jolt.DriverInput{Brake: float32(brake)}))
	trailer.finishUpdate(dt)

	velocity := trailer.sensed.velocity
	isSlow := velocity.levelSquared() < o.ParkPinSpeed*o.ParkPinSpeed
	isResting := isSlow && trailer.isStanding() && !trailer.senseDeck(o.SleepSpeed)
	isPinned := isResting && !isHitched
	isLeftToJolt := trailer.leaveSleepToJolt(&latches.RestTime, isResting, dt, o.RestlessTime)
	if isPinned {
		trailer.setVelocity(Vec3{Y: velocity.Y})
	}
	// Hitched, the tractor puts both to sleep once this count is full.
	switch {
	case !isPinned && !isHitched || !trailer.isCalm(o.SleepSpeed, o.SleepSpin):
		latches.CalmSteps = 0
	case latches.CalmSteps <= o.SleepAfterSteps:
		latches.CalmSteps++
	case isPinned && !isLeftToJolt:
		trailer.sleep()
	}
	return nil
}
