//go:build ignore

package driving

import "github.com/joltgen/joltgen/out/go/jolt"

// Hitch is a trailer, and its hitch to one tractor. Its frame has its origin on the ground and +Z
// toward the drawbar.
type Hitch struct {
	state hitching
}

func (t *Hitch) hitching() *hitching { return &orZero(t).state }

// NewHitch adds a trailer, unhitched, with its coupler at the tractor's ball.
// Start config from [DefaultTrailerConfig] or [TrailerPreset].
func NewHitch(world *World, tractor *Vehicle, config TrailerConfig) (*Hitch, error) {
	if tractor == nil {
		return nil, newValueError("NewHitch.tractor", nil, "a vehicle")
	}
	front := tractor.driver().rig
	if err := firstError(world.check(), front.check(), config.Validate()); err != nil {
		return nil, err
	}
	if front.world != world {
		return nil, ErrWrongWorld
	}
	t := &Hitch{hitching{tractor: front, config: config.clone(), latches: defaultTrailerLatches()}}
	h := t.hitching()
	pose := front.read().Pose
	pose.Position = pose.toMap(h.ball().minus(config.HitchLocalOnTrailer))
	var err error
	if h.trailer, err = world.createRig(trailerPlan(front, &h.config, &h.latches, pose)); err != nil {
		return nil, err
	}
	h.trailer.coupling = h
	return t, nil
}

// Update runs the trailer for one fixed step. Call it after the tractor's.
func (t *Hitch) Update(dt float64, env TrailerEnv) error {
	h := t.hitching()
	if err := h.trailer.checkUpdate(dt, env.Wetness); err != nil {
		return err
	}
	w := h.trailer.world
	defer w.leaveCallback()
	w.callbackDepth++
	return firstError(h.follow(dt, &env), w.result())
}

// Config returns a copy of the trailer's config.
func (t *Hitch) Config() TrailerConfig { return t.hitching().config.clone() }

// Body is the trailer's. Its own position is relative to [World.Origin]. A restore may replace it.
func (t *Hitch) Body() jolt.Body { return t.hitching().trailer.body() }

// Pose is the stepped pose on the map.
func (t *Hitch) Pose() Pose { return t.hitching().trailer.read().Pose }

// Attached reports whether it is hitched.
func (t *Hitch) Attached() bool {
	return t.hitching().trailer.isLive() && t.hitching().trailer.partner != nil
}

// Asleep reports whether it is parked or held.
func (t *Hitch) Asleep() bool {
	return t.hitching().trailer.isLive() && !t.hitching().trailer.isAwake()
}

// HitchAngle is the trailer's yaw less the tractor's. It is 0 while unhitched.
func (t *Hitch) HitchAngle() float64 {
	if !t.Attached() {
		return 0
	}
	return foldAngle(t.hitching().tractor.read().Pose, t.Pose())
}

// CanAttach reports whether the tractor is free, slow, lined up and within Reach.
func (t *Hitch) CanAttach() bool { return t.hitching().trailer.isLive() && t.hitching().canAttach() }

// Attach hitches it if CanAttach, and returns whether it did.
func (t *Hitch) Attach() (bool, error) {
	if !t.CanAttach() {
		return false, t.hitching().trailer.check()
	}
	t.hitching().attach()
	return t.Attached(), t.hitching().trailer.world.result()
}

// CanDetach reports whether it is hitched and slow enough to let go safely.
func (t *Hitch) CanDetach() bool {
	return t.Attached() && t.hitching().tractorSpeed() < t.hitching().config.DetachMaxSpeed
}

// Detach lets go at any speed, lowers the jockey and sets the brake.
func (t *Hitch) Detach() error {
	if err := t.hitching().trailer.check(); err != nil {
		return err
	}
	t.hitching().detach()
	return t.hitching().trailer.world.result()
}

// Place unhitches it and parks it at a map point. Without heightAt the ground is at 0.
func (t *Hitch) Place(x, z, yaw float64, heightAt HeightFunc) error {
	h := t.hitching()
	if err := firstError(h.trailer.check(), checkMapPoint("Place", x, z), checkNumber("Place.yaw", yaw, -maxYaw, maxYaw)); err != nil {
		return err
	}
	ground, err := h.trailer.world.groundHeight(heightAt, x, z)
	if err != nil {
		return err
	}
	return t.put(Pose{Vec3{x, ground + h.config.ParkClearance, z}, yawRotation(yaw)})
}

func (t *Hitch) put(pose Pose) error {
	h := t.hitching()
	if err := h.trailer.world.checkReach(pose.Position); err != nil {
		return err
	}
	h.detach()
	h.trailer.place(pose)
	return h.trailer.world.result()
}

// Save returns plain data for a game's save file. As JSON, the JS kit reads it too.
func (t *Hitch) Save() (TrailerSave, error) {
	if err := t.hitching().trailer.check(); err != nil {
		return TrailerSave{}, err
	}
	pose := t.Pose()
	p, q := pose.Position, pose.Rotation
	// A save made while it waits to attach must not lose the hitch.
	attached := t.Attached() || t.hitching().latches.PendingSteps > 0
	return TrailerSave{p.X, p.Y, p.Z, q.X, q.Y, q.Z, q.W, attached}, t.hitching().trailer.world.result()
}

// Restore puts it where Save found it. One that was hitched tries to attach for PendingAttachSteps
// updates, counted from when its ground is solid. With heightAt, a save far from the ground is put
// back on it.
func (t *Hitch) Restore(save TrailerSave, heightAt HeightFunc) error {
	h, o := t.hitching(), &t.hitching().config
	pose := Pose{Vec3{save.X, save.Y, save.Z}, Quat{save.QX, save.QY, save.QZ, save.QW}}
	c := checker{record: "TrailerSave"}
	c.quat("Q", pose.Rotation)
	if err := firstError(h.trailer.check(), save.validate(), c.result()); err != nil {
		return err
	}
	ground, err := h.trailer.world.groundHeight(heightAt, save.X, save.Z)
	if err != nil {
		return err
	}
	if heightAt != nil && (save.Y < ground-o.ReseatBelow || save.Y > ground+o.ReseatAbove) {
		pose = Pose{Vec3{save.X, ground + o.ParkClearance, save.Z}, yawRotation(pose.Yaw())}
	}
	if err := t.put(pose); err != nil {
		return err
	}
	if save.Attached {
		h.latches.PendingSteps = o.PendingAttachSteps
	}
	return nil
}

// BlendedPose is the pose to draw, for the alpha that [World.Step] returned.
func (t *Hitch) BlendedPose(alpha float64) Pose { return t.hitching().trailer.blendedPose(alpha) }

// AppendWheelPoses appends each wheel's blended pose on the map.
func (t *Hitch) AppendWheelPoses(dst []Pose, alpha float64) []Pose {
	if !t.hitching().trailer.isLive() {
		return dst
	}
	return t.hitching().trailer.appendWheelPoses(dst, alpha, 0, 0)
}

// Close removes the trailer from its world, unhitching first. A second time does nothing.
func (t *Hitch) Close() error { return t.hitching().trailer.close() }
