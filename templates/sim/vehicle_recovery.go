package sim

// Putting a vehicle somewhere: on the ground, back on its wheels, or in the air until its ground comes.

// dropHeight is how high over the ground the chassis centre is dropped from. Low mounts raise it, or the
// wheels would start underground.
func dropHeight(o *VehicleConfig) float64 {
	return o.SuspRest + o.WheelRadius + o.SpawnClearance - min(o.MountY, 0)
}

func (v *vehicle) findDropPoint(spawn *Spawn, out *Vec3) error {
	out.X = spawn.X
	out.Z = spawn.Z
	if spawn.Y != nil {
		out.Y = *spawn.Y
		return nil
	}
	err := v.chassis.world.findGround(v.heightAt, out)
	out.Y += dropHeight(v.config)
	return err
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
	return w.castRay(point, &Vec3{0, -1, 0}, w.config.MaxRayLength, v.chassis.body.id)
}

// catchFall puts a car that fell through the ground back on it. A tunnel is under the ground too, but it has a floor.
func (v *vehicle) catchFall() {
	o, w, sensed := v.config, v.chassis.world, &v.chassis.sensed.pose
	at, ground := &sensed.Position, &w.frame.probe
	if !v.askGround(at) || at.Y >= ground.Y-o.FallThrough || v.floorUnder(at) != nil {
		return
	}
	rotation := yawRotation(sensed.Yaw())
	pose := &Pose{Vec3{at.X, ground.Y + o.RestHeight + o.ReseatClearance, at.Z}, rotation}
	if w.isInReach(&pose.Position) {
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
	if err := checkNumber("hold", "y", y, -maxLocalPosition, maxLocalPosition); err != nil {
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
	v.state.Steer = 0
	v.state.CalmTime = 0
	v.state.FwdSpeed = 0
	v.previousSteer = 0
}

// place takes a pose whose rotation has been checked.
func (v *vehicle) place(position Vec3, rotation Quat) error {
	err := v.chassis.world.checkReach(&position)
	if err == nil {
		v.teleport(&Pose{position, rotation})
	}
	return err
}

// reset takes a spawn that has been checked.
func (v *vehicle) reset(spawn *Spawn, yaw float64) error {
	if err := checkYaw("reset", yaw); err != nil {
		return err
	}
	var position Vec3
	if err := v.findDropPoint(spawn, &position); err != nil {
		return err
	}
	return v.place(position, yawRotation(yaw))
}

// flip puts it back on its wheels on whatever is under it, with its heading kept. Afloat, it stays up.
func (v *vehicle) flip() error {
	now := v.chassis.read().pose
	position := now.Position
	if floor := v.floorUnder(&now.Position); floor != nil {
		position.Y = floor.point.Y
	} else if v.heightAt != nil {
		if err := v.chassis.world.findGround(v.heightAt, &position); err != nil {
			return err
		}
	}
	position.Y += dropHeight(v.config)
	if v.state.InWater {
		position.Y = max(position.Y, now.Position.Y)
	}
	rotation := yawRotation(now.Yaw())
	return v.place(position, rotation)
}
