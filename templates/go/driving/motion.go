//go:build ignore

package driving

import "github.com/joltgen/joltgen/out/go/jolt"

// change makes a call of the simulation's on a body of this world.
func (w *World) change(body jolt.Body, call func(id int) error) error {
	id, err := w.find(body)
	if err != nil {
		return err
	}
	return w.result(call(id))
}

// MoveBody has a kinematic body reach a pose in the next step, and stop there. It carries and pushes what it meets.
// Call it in each step.
func (w *World) MoveBody(body jolt.Body, pose Pose) error {
	return w.change(body, func(id int) error { return w.sim.moveBody(id, &pose) })
}

// TeleportBody puts a dynamic or kinematic body at a pose at once, and stops it.
func (w *World) TeleportBody(body jolt.Body, pose Pose) error {
	return w.change(body, func(id int) error { return w.sim.teleportBody(id, &pose) })
}

// BodyVelocity is the velocity of a body's centre of mass in m/s, and its spin in rad/s.
func (w *World) BodyVelocity(body jolt.Body) (velocity, spin Vec3, err error) {
	err = w.change(body, func(id int) error {
		w.engine.readBody(id, &w.sim.motion, &spin)
		velocity = w.sim.motion.velocity
		return nil
	})
	return velocity, spin, err
}

// SetBodyVelocity keeps the spin if that is nil. A kinematic body goes on until it is told otherwise.
func (w *World) SetBodyVelocity(body jolt.Body, velocity Vec3, spin *Vec3) error {
	return w.change(body, func(id int) error { return w.sim.setBodyVelocity(id, &velocity, spin) })
}

// ApplyImpulse knocks a dynamic body, in N s, at a map point. Nil is its centre of mass.
func (w *World) ApplyImpulse(body jolt.Body, impulse Vec3, point *Vec3) error {
	return w.change(body, func(id int) error { return w.sim.applyPush("applyImpulse", id, &impulse, point, false) })
}

// ApplyForce is [World.ApplyImpulse] for a force in N that lasts one step.
func (w *World) ApplyForce(body jolt.Body, force Vec3, point *Vec3) error {
	return w.change(body, func(id int) error { return w.sim.applyPush("applyForce", id, &force, point, true) })
}

// ApplyTorque turns a dynamic body for one step, in N m.
func (w *World) ApplyTorque(body jolt.Body, torque Vec3) error {
	return w.change(body, func(id int) error { return w.sim.applyTorque(id, &torque) })
}

// SetBodyMass changes a prop's mass, and its inertia in step.
func (w *World) SetBodyMass(body jolt.Body, mass float64) error {
	return w.change(body, func(id int) error { return w.sim.setBodyMass(id, mass) })
}

// SetBodyFriction changes the friction of any body but that of a vehicle, trailer or character.
func (w *World) SetBodyFriction(body jolt.Body, friction float64) error {
	return w.change(body, func(id int) error { return w.sim.setBodyFriction(id, friction) })
}

// SetBodyGroup puts a moving body in a group from 1 to 8, or in none with 0. The bodies of one group pass through
// each other, and so do their wheels.
func (w *World) SetBodyGroup(body jolt.Body, group int) error {
	return w.change(body, func(id int) error { return w.sim.setBodyGroup(id, group) })
}
