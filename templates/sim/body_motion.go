package sim

import (
	"math"
	"slices"
)

// The game's calls that move and push a body. Each checks all that it is given before it changes anything.

func (b *body) isDynamic() bool { return b.recipe.Motion == motionTypeDynamic }

// checkMotion refuses a body for a call, unless it is of one of two motion types, which may be the same.
func (w *world) checkMotion(call string, id int, motion, other motionType) error {
	b := w.bodies.get(id)
	if b == nil {
		return valueError(spell(call)+".body", id, "a body made by this world's helpers")
	}
	if own := b.recipe.Motion; own != motion && own != other {
		want := string(motion)
		if other != motion {
			want += " or " + string(other)
		}
		return valueError(spell(call)+".body", string(own), want)
	}
	w.engine.readProperties(id, &w.properties)
	if now := w.properties.motion(); now != motion && now != other {
		return valueError(spell(call)+".body", "made "+string(now)+" through Jolt", "it "+string(b.recipe.Motion)+" again")
	}
	return w.checkStill()
}

// checkUnowned refuses what a vehicle, a trailer or a character decides for its own body.
func checkUnowned(call string, b *body) error {
	if b.owner != nil || b.character != nil {
		return failure(failureInUse, spell(call)+" is not for the body of a vehicle, trailer or character; use its own options and calls")
	}
	return nil
}

func checkVector(call, argument string, v *Vec3, most float64) error {
	if !v.isAtMost(most) {
		return valueError(spell(call)+"."+argument, pointText(v), "no longer than "+numberText(most))
	}
	return nil
}

// readMotion leaves a body's pose on the map, velocity, spin and centre of mass in the scratch.
func (w *world) readMotion(b *body) *gameplay {
	g := &w.gameplay
	w.engine.readBody(b.id, &g.motion, &g.spin)
	toMap(&g.motion.pose.Position, &w.origin)
	w.engine.readCenterOfMass(b.shape.native, &g.center)
	transform(&g.motion.pose, &g.center, &g.center)
	return g
}

func (w *world) wake(b *body) {
	if !b.isStatic() {
		w.engine.setAwake(b.id, true)
	}
}

// lift keeps kinematic bodies from being exactly level with each other. A wheel on two such would find whichever Jolt's
// tree holds first, and a snapshot does not save that tree. The poses that the game gives and reads are without it.
// A sign of -1 takes it away.
func (b *body) lift(position *Vec3, sign float64) {
	position.Y += float64(sign * float64(b.recipe.Shade) * seamLift)
}

func (w *world) rarestShade() int {
	var counts [kinematicShades]int
	for _, b := range w.bodies.slots {
		if b != nil && b.recipe.Motion == motionTypeKinematic {
			counts[b.recipe.Shade%kinematicShades]++
		}
	}
	rarest := 0
	for shade := range counts {
		if counts[shade] < counts[rarest] {
			rarest = shade
		}
	}
	return rarest
}

// moveBody gives a kinematic body the velocity that takes it to a pose in the next step. It stops there.
func (w *world) moveBody(id int, pose *Pose) error {
	b, err := w.bodies.get(id), w.checkMotion("moveBody", id, motionTypeKinematic, motionTypeKinematic)
	if err = either(err, w.checkPose("moveBody", pose)); err != nil {
		return err
	}
	g := w.readMotion(b)
	velocity, turn := &g.velocity, &g.motion.pose.Rotation
	g.pose.Position = pose.Position
	b.lift(&g.pose.Position, 1)
	w.engine.readCenterOfMass(b.shape.native, velocity)
	transform(&g.pose, velocity, velocity)
	velocity.addScaled(&g.center, -1)
	rate := 1 / w.config.FixedDt
	velocity.X = float64(velocity.X * rate)
	velocity.Y = float64(velocity.Y * rate)
	velocity.Z = float64(velocity.Z * rate)

	turn.invert()
	compose(&g.pose.Rotation, turn, turn)
	spin := &g.spin
	spin.X = math.Sqrt(float64(turn.X*turn.X) + float64(turn.Y*turn.Y) + float64(turn.Z*turn.Z))
	spin.Z = turn.W
	if spin.X > 0 {
		findTurn(spin)
		rate = spin.Y / (spin.X * w.config.FixedDt)
	}
	spin.X = float64(turn.X * rate)
	spin.Y = float64(turn.Y * rate)
	spin.Z = float64(turn.Z * rate)
	if !velocity.isAtMost(maxBodySpeed) || !spin.isAtMost(maxBodySpin) {
		want := "within one step at " + numberText(maxBodySpeed) + " m/s and " + numberText(maxBodySpin) + " rad/s; see " + spell("teleportBody")
		return valueError(spell("moveBody")+".pose", "too far away", want)
	}
	w.engine.bodyEngine().setMotion(id, velocity, spin)
	w.engine.setAllowSleeping(id, true)
	w.setMoveSteps(b, 2)
	return nil
}

func (w *world) setMoveSteps(b *body, steps int) {
	g, state := &w.gameplay, b.changed()
	if state.MoveSteps == 0 && steps > 0 {
		g.moved = append(g.moved, b)
	} else if state.MoveSteps > 0 && steps == 0 {
		at := slices.Index(g.moved, b)
		g.moved = slices.Delete(g.moved, at, at+1)
	}
	state.MoveSteps = steps
}

// stopArrivals stops the bodies that were moved for the last step, and not for this one.
func (w *world) stopArrivals() {
	g := &w.gameplay
	for i := len(g.moved) - 1; i >= 0; i-- {
		b := g.moved[i]
		if b.state.MoveSteps == 1 {
			g.spin = Vec3{}
			w.engine.bodyEngine().setMotion(b.id, &g.spin, &g.spin)
		}
		w.setMoveSteps(b, b.state.MoveSteps-1)
	}
}

// teleportBody puts a body at a pose, still and awake, and wakes what lay on it.
func (w *world) teleportBody(id int, pose *Pose) error {
	b, err := w.bodies.get(id), w.checkMotion("teleportBody", id, motionTypeDynamic, motionTypeKinematic)
	if err != nil {
		return err
	}
	if err := either(checkUnowned("teleportBody", b), w.checkPose("teleportBody", pose)); err != nil {
		return err
	}
	w.wakeAround(id)
	b.lift(&w.gameplay.pose.Position, 1)
	w.engine.teleport(id, &w.gameplay.pose)
	return nil
}

// setBodyVelocity keeps the spin if that is nil. A kinematic body goes on until it is told otherwise.
func (w *world) setBodyVelocity(id int, velocity, spin *Vec3) error {
	const call = "setBodyVelocity"
	b, err := w.bodies.get(id), w.checkMotion(call, id, motionTypeDynamic, motionTypeKinematic)
	if err = either(err, checkVector(call, "velocity", velocity, maxBodySpeed)); err != nil {
		return err
	}
	if spin == nil {
		spin = &w.readMotion(b).spin
	} else if err := checkVector(call, "spin", spin, maxBodySpin); err != nil {
		return err
	}
	w.engine.bodyEngine().setMotion(id, velocity, spin)
	if !b.isDynamic() {
		// Jolt would take a slow one for being at rest.
		w.engine.setAllowSleeping(id, velocity.size()+spin.size() == 0)
		w.setMoveSteps(b, 0)
	}
	return nil
}

// applyPush gives a body an impulse, or a force that lasts one step, at a map point or else at its centre of mass.
func (w *world) applyPush(call string, id int, push, point *Vec3, isForce bool) error {
	b, err := w.bodies.get(id), w.checkMotion(call, id, motionTypeDynamic, motionTypeDynamic)
	if err = either(err, checkVector(call, "amount", push, maxPush)); err == nil && point != nil {
		err = w.checkReach(point)
	}
	if err == nil {
		w.push(b, push, point, isForce)
	}
	return err
}

func (w *world) push(b *body, push, point *Vec3, isForce bool) {
	g, seconds := w.readMotion(b), 1.0
	if isForce {
		seconds = w.config.FixedDt
	}
	// The game may have set the mass directly on Jolt.
	w.engine.readProperties(b.id, &w.properties)
	v, gain := &g.motion.velocity, float64(seconds*w.properties.InverseMass)
	v.X += float64(push.X * gain)
	v.Y += float64(push.Y * gain)
	v.Z += float64(push.Z * gain)
	g.velocity = Vec3{}
	if point != nil {
		g.center.addScaled(point, -1)
		crossInto(push, &g.center, &g.velocity)
	}
	w.finishPush(b, isForce)
}

func (w *world) applyTorque(id int, torque *Vec3) error {
	b, err := w.bodies.get(id), w.checkMotion("applyTorque", id, motionTypeDynamic, motionTypeDynamic)
	if err = either(err, checkVector("applyTorque", "amount", torque, maxPush)); err == nil {
		g := w.readMotion(b)
		g.velocity = *torque
		w.finishPush(b, true)
	}
	return err
}

// spinFrom turns an angular impulse into what it adds to the spin of the body that readMotion read last.
func (w *world) spinFrom(b *body, impulse *Vec3) {
	g, p := &w.gameplay, &w.properties
	w.engine.readProperties(b.id, p)
	axes := &g.axes
	compose(&g.motion.pose.Rotation, &p.InertiaRotation, &axes.Rotation)
	axes.Rotation.invert()
	transform(axes, impulse, impulse)
	impulse.X = float64(impulse.X * p.InverseInertia.X)
	impulse.Y = float64(impulse.Y * p.InverseInertia.Y)
	impulse.Z = float64(impulse.Z * p.InverseInertia.Z)
	axes.Rotation.invert()
	transform(axes, impulse, impulse)
}

// finishPush adds the torque that is in the scratch's velocity, and gives Jolt the result.
func (w *world) finishPush(b *body, isForce bool) {
	g := &w.gameplay
	turn := &g.velocity
	w.spinFrom(b, turn)
	if isForce {
		turn.X = float64(turn.X * w.config.FixedDt)
		turn.Y = float64(turn.Y * w.config.FixedDt)
		turn.Z = float64(turn.Z * w.config.FixedDt)
	}
	g.spin.addScaled(turn, 1)
	g.spin.limit(maxBodySpin)
	g.motion.velocity.limit(maxBodySpeed)
	if !math.IsNaN(g.spin.X + g.motion.velocity.X) {
		w.engine.bodyEngine().setMotion(b.id, &g.motion.velocity, &g.spin)
	}
}

// blendPose is for drawing a body at alpha through the last step. Its velocity tells where it came from.
func (w *world) blendPose(id int, alpha float64) *Pose {
	pose, spin, centre := w.readPose(id), &w.other, &w.point
	if isEarlier := alpha < 1 && w.motion.isAwake; !isEarlier {
		return pose
	}
	back := float64((max(alpha, 0) - 1) * w.config.FixedDt)
	*centre = Vec3{}
	if b := w.bodies.get(id); b != nil {
		w.engine.readCenterOfMass(b.shape.native, centre)
	}
	transform(pose, centre, &pose.Position)
	pose.Position.addScaled(&w.motion.velocity, back)
	spin.scale(float64(back / 2))
	pose.Rotation = Quat{spin.X, spin.Y, spin.Z, 1}.turned(pose.Rotation).normalized()
	centre.scale(-1)
	transform(pose, centre, &pose.Position)
	return pose
}
