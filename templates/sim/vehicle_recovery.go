package sim

import "math"

// Putting a vehicle somewhere: on the ground, back on its wheels, or in the air until its ground comes.

// dropHeight is how high over the ground the chassis centre is dropped from. Low mounts raise it, or the
// wheels would start underground.
func dropHeight(o *VehicleConfig) float64 {
	return o.SuspRest + o.WheelRadius + o.SpawnClearance - min(o.MountY, 0)
}

func (v *vehicle) findDropPose(spawn *Spawn, yaw float64, out *Pose) error {
	o := v.config
	out.Position = Vec3{spawn.X, numberOr(spawn.Y, 0), spawn.Z}
	out.Rotation = yawRotation(yaw)
	if spawn.Y != nil {
		return nil
	}
	return v.chassis.world.layOnGround(v.heightAt, yaw, &Vec3{o.HalfTrack, dropHeight(o), o.HalfWheelbase}, out)
}

// askGround puts the ground under a point in the frame's probe, and reports whether there is an answer.
func (v *vehicle) askGround(at *Vec3) bool {
	w := v.chassis.world
	if v.heightAt == nil {
		return false
	}
	w.frame.probe.X = at.X
	w.frame.probe.Z = at.Z
	err := w.findGround(v.heightAt, &w.frame.probe)
	if err != nil {
		w.host.ignored("heightAt", err)
	}
	return err == nil
}

// floorUnder is the nearest collider under a point, or nil.
func (v *vehicle) floorUnder(point *Vec3) *rayHit {
	w := v.chassis.world
	if !w.isInReach(point) {
		return nil
	}
	own := v.chassis.body
	return w.castRayPast(point, &Vec3{0, -1, 0}, w.config.MaxRayLength, own.id, func(b *body) bool { return w.passes(own, b.id) })
}

// catchFall puts a car that fell through the ground back on it. A tunnel is under the ground too, but it has a floor.
func (v *vehicle) catchFall() {
	o, w, sensed := v.config, v.chassis.world, &v.chassis.sensed.pose
	at, ground := &sensed.Position, &w.frame.probe
	if !v.askGround(at) || at.Y >= ground.Y-o.FallThrough || v.floorUnder(at) != nil {
		return
	}
	pose := &Pose{Position: *at}
	stance := &Vec3{o.HalfTrack, o.RestHeight + o.ReseatClearance, o.HalfWheelbase}
	if w.layOnGround(v.heightAt, sensed.Yaw(), stance, pose) == nil && w.isInReach(&pose.Position) {
		v.teleport(pose)
	}
}

// holdOverGround hangs it at about the height where it would stand.
func (v *vehicle) holdOverGround() error {
	o, at := v.config, &v.chassis.read().pose.Position
	y := at.Y
	if v.askGround(at) {
		y = v.chassis.world.frame.probe.Y + (o.SuspRest + o.WheelRadius - o.MountY)
	}
	return v.holdAt(y)
}

func (v *vehicle) hold(y float64) error {
	if err := either(v.chassis.world.checkStill(), checkNumber("hold", "y", y, -maxLocalPosition, maxLocalPosition)); err != nil {
		return err
	}
	return v.holdAt(y)
}

func (v *vehicle) holdAt(y float64) error {
	state := &v.state
	state.Held = true
	state.CalmTime = 0
	state.FwdSpeed = 0
	state.Airborne = false
	state.Pulling = false
	state.Braking = false
	state.Reversing = false
	return v.chassis.hold(y)
}

func (v *vehicle) releaseHold() {
	if v.state.Held {
		v.state.Held = false
		v.chassis.wake()
	}
}

func (v *vehicle) teleport(pose *Pose) {
	v.chassis.place(pose)
	v.chassis.stopTrailers()
	if v.dynamics != nil {
		v.dynamics.stop()
	}
	v.state.Landing = true
	v.state.Steer = 0
	v.state.CalmTime = 0
	v.state.FwdSpeed = 0
	v.previousSteer = 0
}

// place takes a pose whose rotation has been checked.
func (v *vehicle) place(position Vec3, rotation Quat) error {
	err := either(v.chassis.world.checkStill(), v.chassis.world.checkReach(&position))
	if err == nil {
		v.teleport(&Pose{position, rotation})
	}
	return err
}

// reset takes a spawn that has been checked.
func (v *vehicle) reset(spawn *Spawn, yaw float64) error {
	if err := either(v.chassis.world.checkStill(), checkYaw("reset", yaw)); err != nil {
		return err
	}
	var pose Pose
	if err := v.findDropPose(spawn, yaw, &pose); err != nil {
		return err
	}
	return v.place(pose.Position, pose.Rotation)
}

// flip puts it back on its wheels on whatever is under it, with its heading kept. Afloat, it stays up.
func (v *vehicle) flip() error {
	if err := v.chassis.world.checkStill(); err != nil {
		return err
	}
	now := v.chassis.read().pose
	yaw := now.Yaw()
	// On its nose or its tail, the roof shows the way that it was going.
	if rise := now.Rotation.turn(Vec3{Z: 1}).Y; math.Abs(rise) > uprightCosine {
		roof := now.Rotation.turn(Vec3{Y: -rise})
		yaw = atan2(roof.X, roof.Z)
	}
	pose := now
	if floor := v.floorUnder(&now.Position); floor != nil {
		pose.Position.Y = floor.point.Y
		layOnPlane(floor.normal, yaw, dropHeight(v.config), &pose)
	} else if v.heightAt == nil {
		layOnPlane(Vec3{0, 1, 0}, yaw, dropHeight(v.config), &pose)
	} else if err := v.findDropPose(&Spawn{X: now.Position.X, Z: now.Position.Z}, yaw, &pose); err != nil {
		return err
	}
	if v.state.InWater && now.Position.Y > pose.Position.Y {
		return v.place(now.Position, yawRotation(yaw))
	}
	return v.place(pose.Position, pose.Rotation)
}
