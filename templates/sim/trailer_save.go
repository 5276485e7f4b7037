package sim

// Parking a trailer somewhere, and keeping its place in a game's save file.

// put unhitches it and sets it down.
func (t *trailer) put(pose *Pose) error {
	if err := either(t.chassis.world.checkStill(), t.chassis.world.checkReach(&pose.Position)); err != nil {
		return err
	}
	err := t.detach()
	t.chassis.place(pose)
	return err
}

func (t *trailer) place(x, z, yaw float64, heightAt HeightFunc) error {
	if err := either(t.chassis.world.checkStill(), either(checkMapPoint("place", x, z), checkYaw("place", yaw))); err != nil {
		return err
	}
	pose := &Pose{Position: Vec3{x, 0, z}}
	if err := t.layOnGround(heightAt, yaw, pose); err != nil {
		return err
	}
	return t.put(pose)
}

func (t *trailer) layOnGround(heightAt HeightFunc, yaw float64, pose *Pose) error {
	o := t.config
	return t.chassis.world.layOnGround(heightAt, yaw, &Vec3{o.WheelX, o.ParkClearance, o.WheelX}, pose)
}

func (t *trailer) save() TrailerSave {
	pose := &t.chassis.read().pose
	p, q := &pose.Position, &pose.Rotation
	// A save that is made while it waits to attach must not lose the hitch.
	return TrailerSave{p.X, p.Y, p.Z, q.X, q.Y, q.Z, q.W, t.hitch != nil || t.state.PendingSteps > 0}
}

// checkSave comes after the record's own check.
func checkSave(save *TrailerSave) error {
	if rotation := (Quat{save.QX, save.QY, save.QZ, save.QW}); !isRotation(&rotation) {
		return valueError("TrailerSave.Q", "of length "+numberText(rotation.length()), "a quaternion of length 1")
	}
	return nil
}

// findSavedPose is where a save puts it. With heightAt, a save that is far from the ground is put back on it.
func (t *trailer) findSavedPose(save *TrailerSave, heightAt HeightFunc) (*Pose, error) {
	o := t.config
	pose := &Pose{Vec3{save.X, save.Y, save.Z}, Quat{save.QX, save.QY, save.QZ, save.QW}}
	ground := pose.Position
	if err := t.chassis.world.findGround(heightAt, &ground); err != nil {
		return nil, err
	}
	if heightAt != nil && (save.Y < ground.Y-o.ReseatBelow || save.Y > ground.Y+o.ReseatAbove) {
		err := t.layOnGround(heightAt, pose.Yaw(), pose)
		return pose, err
	}
	return pose, nil
}

// restore puts it at the pose of a save. One that was hitched then tries to attach for a while.
func (t *trailer) restore(pose *Pose, wasAttached bool) error {
	err := t.put(pose)
	if err == nil && wasAttached {
		t.state.PendingSteps = t.config.PendingAttachSteps
	}
	return err
}
