//go:build ignore

package driving

import "github.com/joltgen/joltgen/out/go/jolt"

// TrailerEnv is a trailer's surroundings. Callbacks get map coordinates, and either may be nil.
type TrailerEnv struct {
	// GroundSolidAt is false where the collider is missing. The trailer hangs asleep there.
	GroundSolidAt func(x, z float64) bool
	// SurfaceAt is as for the tractor. If it is nil, the tractor's is used.
	SurfaceAt func(x, z float64) Surface
	// WaterLevelAt is as for the tractor. If it is nil, the tractor's is used.
	WaterLevelAt func(x, z float64) (float64, bool)
	// Wetness is from 0 to 1. At 0 the tractor's is used.
	Wetness float64
}

// Tractor is what tows a trailer: a [*Vehicle], or the [*Hitch] of another trailer.
type Tractor interface {
	ID() int
	Tag() string
	Body() jolt.Body
	Pose() Pose
	Towing() bool
	handle() handle
}

// Hitch is a trailer, and its hitch to one tractor. Its frame has its origin on the ground and +Z
// toward the drawbar.
type Hitch struct {
	own handle
	sim *trailer
}

// NewHitch adds a trailer, unhitched, with its coupler at the tractor's ball.
// Start config from [DefaultTrailerConfig] or [TrailerPreset].
func NewHitch(world *World, tractor Tractor, config TrailerConfig) (*Hitch, error) {
	if tractor == nil || tractor == (*Vehicle)(nil) || tractor == (*Hitch)(nil) {
		return nil, valueError("NewHitch.tractor", nil, "a vehicle or a trailer")
	}
	front := tractor.handle()
	if err := firstError(world.check(), front.check(), config.Validate()); err != nil {
		return nil, err
	}
	if front.world != world {
		return nil, ErrWrongWorld
	}
	config = config.clone()
	made, err := world.sim.newTrailer(front.actor, &config)
	if err := world.result(err); err != nil {
		return nil, err
	}
	return world.hitchOf(made.actor), nil
}

func (w *World) hitchOf(a *actor) *Hitch {
	if a.handle == nil {
		a.handle = &Hitch{handle{w, a}, a.trailer}
	}
	return a.handle.(*Hitch)
}

func (t *Hitch) handle() handle {
	if t == nil {
		return handle{}
	}
	return t.own
}

// do makes a call that changes the trailer.
func (t *Hitch) do(call func() error) error {
	if err := t.handle().check(); err != nil {
		return err
	}
	return t.own.world.result(call())
}

// Update runs the trailer for one fixed step. Call it after the tractor's.
func (t *Hitch) Update(dt float64, env TrailerEnv) error {
	if _, err := t.handle().beginUpdate(dt, env.Wetness, env.SurfaceAt, env.WaterLevelAt); err != nil {
		return err
	}
	var around surroundings
	if isSolidAt := env.GroundSolidAt; isSolidAt != nil {
		around.isSolidAt = func(point *Vec3) bool { return isSolidAt(point.X, point.Z) }
	}
	return t.own.world.result(t.sim.update(&around))
}

// ID is the trailer's number in its world. Vehicles and trailers count together, from 1. Snapshots keep it.
func (t *Hitch) ID() int { return t.handle().id() }

// Tag is your own name for the trailer, or "". Snapshots keep it, and a restore finds the trailer by it.
func (t *Hitch) Tag() string { return t.handle().tag() }

// SetTag changes the tag.
func (t *Hitch) SetTag(tag string) error { return t.handle().setTag(tag) }

// Tractor is what it hitches to, or nil once that is closed.
func (t *Hitch) Tractor() Tractor {
	if !t.handle().isLive() || t.sim.tractor == nil {
		return nil
	}
	if t.sim.tractor.kind == actorKindTrailer {
		return t.own.world.hitchOf(t.sim.tractor)
	}
	return t.own.world.vehicleOf(t.sim.tractor)
}

// Config returns a copy of the trailer's config. A restore gives it the snapshot's tuning.
func (t *Hitch) Config() TrailerConfig {
	if t.handle().actor == nil {
		return TrailerConfig{}
	}
	config := t.sim.config.clone()
	config.Tag = t.Tag()
	return config
}

// Body is the trailer's. Its own position is relative to [World.Origin]. A restore may replace it.
func (t *Hitch) Body() jolt.Body { return t.handle().body() }

// Pose is the stepped pose on the map.
func (t *Hitch) Pose() Pose { return t.handle().motion().pose }

// Attached reports whether it is hitched.
func (t *Hitch) Attached() bool { return t.handle().isLive() && t.sim.chassis.ahead != nil }

// Towing reports whether another trailer is hitched to it.
func (t *Hitch) Towing() bool { return t.handle().isTowing() }

// InWater reports whether water reaches the tyres.
func (t *Hitch) InWater() bool { return t.handle().isLive() && t.sim.state.InWater }

// Asleep reports whether it is parked or held.
func (t *Hitch) Asleep() bool { return t.handle().isAsleep() }

// HitchAngle is the trailer's yaw less the tractor's. It is 0 while unhitched.
func (t *Hitch) HitchAngle() float64 {
	if !t.Attached() {
		return 0
	}
	return t.sim.foldAngle()
}

// CanAttach reports whether the tractor is free, slow, lined up and within Reach.
func (t *Hitch) CanAttach() bool { return t.handle().isLive() && t.sim.canAttach() }

// Attach hitches it if CanAttach, and returns whether it did.
func (t *Hitch) Attach() (bool, error) {
	if !t.CanAttach() {
		return false, t.handle().check()
	}
	err := t.do(t.sim.attach)
	return t.Attached(), err
}

// CanDetach reports whether it is hitched and slow enough to let go safely.
func (t *Hitch) CanDetach() bool { return t.handle().isLive() && t.sim.canDetach() }

// Detach lets go at any speed, lowers the jockey and sets the brake.
func (t *Hitch) Detach() error { return t.do(func() error { return t.sim.detach() }) }

// Place unhitches it and parks it at a map point. Without heightAt the ground is at 0.
func (t *Hitch) Place(x, z, yaw float64, heightAt HeightFunc) error {
	return t.do(func() error { return t.sim.place(x, z, yaw, heightAt) })
}

// Save returns plain data for a game's save file. As JSON, the JS kit reads it too.
func (t *Hitch) Save() (save TrailerSave, err error) {
	err = t.do(func() error {
		save = t.sim.save()
		return nil
	})
	return save, err
}

// Restore puts it where Save found it. One that was hitched tries to attach for PendingAttachSteps
// updates, counted from when its ground is solid. With heightAt, a save far from the ground is put
// back on it.
func (t *Hitch) Restore(save TrailerSave, heightAt HeightFunc) error {
	return t.do(func() error {
		if err := firstError(validate("TrailerSave", &save), checkSave(&save)); err != nil {
			return err
		}
		pose, err := t.sim.findSavedPose(&save, heightAt)
		if err != nil {
			return err
		}
		return t.sim.restore(pose, save.Attached)
	})
}

// BlendedPose is the pose to draw, for the alpha that [World.Step] returned.
func (t *Hitch) BlendedPose(alpha float64) Pose { return t.handle().blendedPose(alpha) }

// AppendWheelPoses appends each wheel's blended pose on the map.
func (t *Hitch) AppendWheelPoses(dst []Pose, alpha float64) []Pose {
	if !t.handle().isLive() {
		return dst
	}
	return t.own.appendWheelPoses(dst, alpha, 0, 0)
}

// Close removes the trailer from its world, unhitching first. A second time does nothing.
func (t *Hitch) Close() error { return t.handle().close() }
