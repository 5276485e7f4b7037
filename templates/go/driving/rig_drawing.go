//go:build ignore

package driving

import "math"

// Poses for drawing. Nothing here feeds the simulation.

func mix(from, to, t float64) float64 { return from + float64((to-from)*t) }

// blend returns the pose at alpha through the last step, and the alpha that it used.
func (r *rig) blend(now motion, alpha float64) (Pose, float64) {
	t := 1.0
	if now.awake && !math.IsNaN(alpha) {
		t = clamp(alpha, 0, 1)
	}
	from, to := r.sensed.Rotation, now.Rotation
	if from.dot(to) < 0 {
		from = Quat{-from.X, -from.Y, -from.Z, -from.W}
	}
	return Pose{
		Position: r.sensed.Position.plus(now.Position.minus(r.sensed.Position).times(t)),
		// A step turns so little that a normalised line is as good as a slerp.
		Rotation: normalizeRotation(Quat{mix(from.X, to.X, t), mix(from.Y, to.Y, t), mix(from.Z, to.Z, t), mix(from.W, to.W, t)}),
	}, t
}

func (r *rig) blendedPose(alpha float64) Pose {
	if !r.isLive() {
		return Pose{}
	}
	pose, _ := r.blend(r.read(), alpha)
	return pose
}

// appendWheelPoses gives map poses. The steering is a share of the lock, to the right, which is -X.
func (r *rig) appendWheelPoses(dst []Pose, alpha, previousSteer, steer float64) []Pose {
	body, t := r.blend(r.readWheels(&r.states), alpha)
	for i := range r.states {
		wheel := &r.wheels[i]
		hub := wheel.plan.mount
		hub.Y -= mix(wheel.suspension, float64(r.states[i].SuspensionLength), t)
		rotation := body.Rotation
		if wheel.plan.steer {
			rotation = rotation.then(yawRotation(-mix(previousSteer, steer, t) * r.plan.maxSteer))
		}
		halfSpin := float64(mix(wheel.previousSpin, wheel.latches.Spin, t) / 2)
		dst = append(dst, Pose{body.toMap(hub), rotation.then(Quat{X: sin(halfSpin), W: cos(halfSpin)})})
	}
	return dst
}

// then follows a rotation with another in its own frame.
func (q Quat) then(local Quat) Quat {
	a, b := Vec3{q.X, q.Y, q.Z}, Vec3{local.X, local.Y, local.Z}
	axis := a.times(local.W).plus(b.times(q.W)).plus(cross(a, b))
	return Quat{axis.X, axis.Y, axis.Z, float64(q.W*local.W) - a.dot(b)}
}
