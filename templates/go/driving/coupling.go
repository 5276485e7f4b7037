//go:build ignore

package driving

import (
	"math"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// hitching is the joint between a tractor's ball and a trailer's coupler.
type hitching struct {
	tractor, trailer *rig
	config           TrailerConfig
	latches          trailerLatches
	joint            jolt.Constraint
}

// ball is in the tractor's frame: at coupler height, just behind its box.
func (h *hitching) ball() Vec3 {
	o := &h.config
	if o.HitchLocalOnTractor != nil {
		return *o.HitchLocalOnTractor
	}
	box := h.tractor.shape.compound.Boxes[0]
	return Vec3{0, o.HitchLocalOnTrailer.Y - valueOr(o.TractorRide, h.tractor.plan.drivetrain.RestHeight), box.Z - box.HZ - o.BallBehind}
}

// foldAngle is how far the trailer's heading is turned from the tractor's, about +Y.
func foldAngle(tractor, trailer Pose) float64 {
	ax, az := tractor.forward()
	bx, bz := trailer.forward()
	return atan2(float64(az*bx)-float64(ax*bz), float64(ax*bx)+float64(az*bz))
}

// fromCenterOfMass measures a point of a rig from its centre of mass.
func fromCenterOfMass(r *rig, point Vec3) jolt.Vec3 {
	com, err := r.record.shape.shape.CenterOfMass()
	r.world.note(err)
	return point.minus(widen(com)).narrow()
}

// gap reaches from the coupler to the ball, on the map.
func (h *hitching) gap(tractor, trailer Pose) Vec3 {
	return tractor.toMap(h.ball()).minus(trailer.toMap(h.config.HitchLocalOnTrailer))
}

func (h *hitching) gapLength(tractor, trailer Pose) float64 {
	gap := h.gap(tractor, trailer)
	return math.Sqrt(gap.dot(gap))
}

// tractorSpeed is over the ground.
func (h *hitching) tractorSpeed() float64 { return math.Sqrt(h.tractor.read().velocity.levelSquared()) }

func (h *hitching) canAttach() bool {
	o := &h.config
	if h.tractor.closed || h.tractor.partner != nil || h.trailer.partner != nil {
		return false
	}
	tractor, trailer := h.tractor.read().Pose, h.trailer.read().Pose
	if h.tractorSpeed() >= o.AttachMaxSpeed || h.gapLength(tractor, trailer) > o.Reach {
		return false
	}
	return math.Abs(foldAngle(tractor, trailer)) < o.Constraint.Yaw*o.AttachYawFrac
}

// attach slides the trailer onto the ball, or the solver would snatch it there.
func (h *hitching) attach() {
	trailer := h.trailer.read().Pose
	h.trailer.moveTo(trailer.Position.plus(h.gap(h.tractor.read().Pose, trailer)))
	h.link()
	l := &h.latches
	l.CalmSteps, l.Brake, l.PendingSteps, l.TractorSpeed = 0, 0, 0, h.tractorSpeed()
	h.trailer.wake()
}

func (h *hitching) detach() {
	h.latches.CalmSteps, h.latches.PendingSteps = 0, 0
	if h.trailer.partner != nil {
		h.trailer.wake()
		h.unlink()
	}
}

// letGoIfTorn lets go if either end was teleported, and reports whether it did.
func (h *hitching) letGoIfTorn(tractor, trailer Pose) bool {
	isTorn := h.gapLength(tractor, trailer) > h.config.TeleportGap
	if isTorn {
		h.detach()
	}
	return isTorn
}

// rehitch follows a ball that has moved.
func (h *hitching) rehitch() {
	h.unlink()
	h.attach()
}

func (h *hitching) isSettled() bool { return h.latches.CalmSteps >= h.config.SleepAfterSteps }

// link and unlink move and wake nothing.
func (h *hitching) link() {
	w := h.trailer.world
	err := h.trailer.reshape(trailerShape(&h.config, false))
	if err == nil {
		h.joint, err = w.physics.CreateConstraint(h.tractor.record.body, h.trailer.record.body, h.jointSettings())
	}
	if err != nil {
		w.note(err)
		w.note(h.trailer.reshape(h.trailer.plan.shape))
		return
	}
	w.constraints = append(w.constraints, constraintEntry{h.trailer, true})
	h.trailer.partner, h.tractor.partner = h.tractor, h.trailer
}

func (h *hitching) unlink() {
	w := h.trailer.world
	w.note(w.physics.RemoveConstraint(h.joint))
	w.dropConstraint(constraintEntry{h.trailer, true})
	w.note(h.trailer.reshape(h.trailer.plan.shape))
	h.trailer.partner, h.tractor.partner = nil, nil
}

// jointSettings works in the bodies' own frames, where the joint is the same however they met,
// so that a snapshot can make it again.
func (h *hitching) jointSettings() jolt.ConstraintSettings {
	limits := h.config.Constraint
	ball, coupler := fromCenterOfMass(h.tractor, h.ball()), fromCenterOfMass(h.trailer, h.config.HitchLocalOnTrailer)
	if limits.Type == JointTypePoint {
		point := jolt.DefaultPointConstraintSettings()
		point.Space, point.Point1, point.Point2 = jolt.LocalToBodyCOM, ball, coupler
		return point
	}
	joint := jolt.DefaultSwingTwistConstraintSettings()
	joint.Space, joint.Point1, joint.Point2 = jolt.LocalToBodyCOM, ball, coupler
	// Each body's own up and forward, so that zero is straight behind.
	joint.TwistAxis1, joint.TwistAxis2 = jolt.Vec3{Y: 1}, jolt.Vec3{Y: 1}
	joint.PlaneAxis1, joint.PlaneAxis2 = jolt.Vec3{Z: 1}, jolt.Vec3{Z: 1}
	joint.TwistMinAngle, joint.TwistMaxAngle = float32(-limits.Yaw), float32(limits.Yaw)
	joint.NormalHalfConeAngle, joint.PlaneHalfConeAngle = float32(limits.Tilt), float32(limits.Tilt)
	return joint
}
