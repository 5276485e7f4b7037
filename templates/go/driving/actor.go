//go:build ignore

package driving

import (
	"fmt"
	"math"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// handle is what a Vehicle and a Hitch have in common. The zero handle is of one that is closed.
type handle struct {
	world *World
	actor *actor
}

func (h handle) isLive() bool { return h.actor != nil && !h.actor.isClosed }

func (h handle) check() error {
	switch {
	case h.isLive():
		return h.world.check()
	case h.world != nil && h.world.sim.isClosed:
		return ErrClosed
	}
	return fmt.Errorf("%w: this vehicle or hitch was closed, or a restore removed it", ErrRemoved)
}

// beginUpdate fills in what every update has.
func (h handle) beginUpdate(dt, wetness float64, surfaceAt func(x, z float64) Surface, waterLevelAt func(x, z float64) (float64, bool)) (*frame, error) {
	if !h.isLive() {
		return nil, h.check()
	}
	if err := h.world.sim.checkIdle("update"); err != nil {
		return nil, err
	}
	s := &h.world.sim.frame
	s.dt, s.wetness, s.surfaceAt, s.waterLevelAt = dt, wetness, nil, nil
	if surfaceAt != nil {
		s.surfaceAt = surfaceAt
	}
	if waterLevelAt != nil {
		s.waterLevelAt = waterLevelAt
	}
	return s, nil
}

func (h handle) native() *joltVehicle { return h.actor.chassis.native.(*joltVehicle) }

func (h handle) id() int {
	if h.actor == nil {
		return 0
	}
	return h.actor.id
}

func (h handle) tag() string {
	if h.actor == nil {
		return ""
	}
	return h.actor.tag()
}

func (h handle) setTag(tag string) error {
	if err := h.check(); err != nil {
		return err
	}
	return h.world.sim.setBodyTag(h.actor.chassis.body.id, tag)
}

func (h handle) body() jolt.Body {
	if !h.isLive() {
		return jolt.Body{}
	}
	return h.native().body
}

func (h handle) motion() motion {
	if !h.isLive() {
		return motion{}
	}
	return *h.actor.chassis.read()
}

func (h handle) isAsleep() bool { return h.isLive() && !h.native().isAwake() }

func (h handle) isTowing() bool { return h.isLive() && h.actor.chassis.behind != nil }

func (h handle) close() error {
	if !h.isLive() {
		return nil
	}
	return h.world.result(h.actor.close())
}

// Poses for drawing. Nothing below feeds the simulation.

func mix(from, to, t float64) float64 { return from + float64((to-from)*t) }

// blend returns the pose at alpha through the last step, and the alpha that it used.
func (c *chassis) blend(now *motion, alpha float64) (Pose, float64) {
	t := 1.0
	if now.isAwake && !math.IsNaN(alpha) {
		t = max(0, min(alpha, 1))
	}
	start := &c.sensed.pose
	from, to := start.Rotation, now.pose.Rotation
	if (Vec3{from.X, from.Y, from.Z}).dot(Vec3{to.X, to.Y, to.Z})+float64(from.W*to.W) < 0 {
		from = Quat{-from.X, -from.Y, -from.Z, -from.W}
	}
	return Pose{
		Position: start.Position.plus(now.pose.Position.minus(start.Position).times(t)),
		// A step turns so little that a normalised line is as good as a slerp.
		Rotation: Quat{mix(from.X, to.X, t), mix(from.Y, to.Y, t), mix(from.Z, to.Z, t), mix(from.W, to.W, t)}.normalized(),
	}, t
}

func (h handle) blendedPose(alpha float64) Pose {
	if !h.isLive() {
		return Pose{}
	}
	pose, _ := h.actor.chassis.blend(h.actor.chassis.read(), alpha)
	return pose
}

// appendWheelPoses gives map poses. The steering is a share of the lock, to the right, which is -X.
func (h handle) appendWheelPoses(dst []Pose, alpha, previousSteer, steer float64) []Pose {
	c := h.actor.chassis
	states := h.native().readWheels(&c.now)
	toMap(&c.now.pose.Position, &c.world.origin)
	body, t := c.blend(&c.now, alpha)
	for i := range states {
		wheel, settings := &c.wheels[i], &c.plan.settings.wheels[i]
		pose := Pose{settings.mount, body.Rotation}
		suspension := float64(states[i].SuspensionLength)
		if c.isLight() {
			suspension = c.light.Wheels[i].Suspension
		}
		pose.Position.Y -= mix(wheel.suspension, suspension, t)
		transform(&body, &pose.Position, &pose.Position)
		if settings.maxSteer != 0 {
			pose.Rotation = pose.Rotation.turned(yawRotation(wheel.toe - float64(mix(previousSteer, steer, t)*settings.maxSteer)))
		}
		halfSpin := float64(mix(wheel.previousSpin, wheel.state.Spin, t) / 2)
		pose.Rotation = pose.Rotation.turned(Quat{X: sin(halfSpin), W: cos(halfSpin)})
		dst = append(dst, pose)
	}
	return dst
}
