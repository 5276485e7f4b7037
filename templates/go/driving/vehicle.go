//go:build ignore

package driving

import (
	"math"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// Env is a vehicle's surroundings. Callbacks get map coordinates, and any may be nil.
// The zero value is dry, solid ground of the default surface.
type Env struct {
	// SurfaceAt names the ground, or returns "" for the default. A body's own surface comes first.
	SurfaceAt func(x, z float64) Surface
	// WaterLevelAt gives the water's height, or false where there is none.
	WaterLevelAt func(x, z float64) (float64, bool)
	// HeightAt takes the place of the config's.
	HeightAt HeightFunc
	// NoGround is true while the collider under the vehicle is missing. It then hangs still over HeightAt.
	NoGround bool
	// Wetness is from 0, dry, to 1.
	Wetness float64
}

// Vehicle is a car, a motorcycle or a tracked vehicle on Jolt's vehicle constraint.
type Vehicle struct {
	own handle
	sim *vehicle
	// heightAt is the config's.
	heightAt HeightFunc
	contacts []WheelContact
}

// NewVehicle adds a vehicle at the config's Spawn. Build the collider there before the first step.
// Start config from [DefaultVehicleConfig] or [VehiclePreset].
func NewVehicle(world *World, config VehicleConfig) (*Vehicle, error) {
	if err := firstError(world.check(), config.Validate()); err != nil {
		return nil, err
	}
	config = config.clone()
	made, err := world.sim.newVehicle("VehicleConfig", &config)
	if err := world.result(err); err != nil {
		return nil, err
	}
	v := world.vehicleOf(made.actor)
	v.heightAt = config.HeightAt
	return v, nil
}

func (w *World) vehicleOf(a *actor) *Vehicle {
	if a.handle == nil {
		a.handle = &Vehicle{own: handle{w, a}, sim: a.vehicle}
	}
	return a.handle.(*Vehicle)
}

func (v *Vehicle) handle() handle {
	if v == nil {
		return handle{}
	}
	return v.own
}

// do makes a call that changes the vehicle.
func (v *Vehicle) do(call func() error) error {
	if err := v.handle().check(); err != nil {
		return err
	}
	return v.own.world.result(call())
}

// Update drives the vehicle for one fixed step. Call it from the world's beforeEachStep, and never
// once a frame. A NaN, or a surface that the vehicle does not know, counts as absent: see [ErrIgnored].
func (v *Vehicle) Update(dt float64, input Input, env Env) error {
	s, err := v.handle().beginUpdate(dt, env.Wetness, env.SurfaceAt, env.WaterLevelAt)
	if err != nil {
		return err
	}
	s.input, s.hasGround = input, !env.NoGround
	if env.HeightAt != nil {
		v.sim.heightAt = env.HeightAt
	}
	return v.own.world.result(v.sim.update())
}

// ID is the vehicle's number in its world, from 1. Snapshots keep it.
func (v *Vehicle) ID() int { return v.handle().id() }

// Tag is your own name for the vehicle, or "". Snapshots keep it, and a restore finds the vehicle by it.
func (v *Vehicle) Tag() string { return v.handle().tag() }

// SetTag changes the tag.
func (v *Vehicle) SetTag(tag string) error { return v.handle().setTag(tag) }

// Config returns a copy of the vehicle's config. A restore gives it the snapshot's tuning.
func (v *Vehicle) Config() VehicleConfig {
	if v.handle().actor == nil {
		return VehicleConfig{}
	}
	config := *v.sim.config
	config.Spawn, config.Yaw, config.HeightAt, config.Tag = v.sim.spawn, v.sim.spawnYaw, v.heightAt, v.Tag()
	config.Detail = v.Detail()
	return config.clone()
}

// Body is the chassis. Its own position is relative to [World.Origin]. A restore may replace it.
func (v *Vehicle) Body() jolt.Body { return v.handle().body() }

// Pose is the stepped pose on the map.
func (v *Vehicle) Pose() Pose { return v.handle().motion().pose }

// Velocity is in m/s.
func (v *Vehicle) Velocity() Vec3 { return v.handle().motion().velocity }

// Speed is the level speed over the map, in m/s.
func (v *Vehicle) Speed() float64 {
	velocity := v.Velocity()
	return math.Sqrt(float64(velocity.X*velocity.X) + float64(velocity.Z*velocity.Z))
}

// SpeedKmh is Speed in km/h.
func (v *Vehicle) SpeedKmh() float64 { return v.Speed() * 3.6 }

func (v *Vehicle) state() vehicleState {
	if !v.handle().isLive() {
		return vehicleState{}
	}
	return v.sim.state
}

// FwdSpeed is along the heading in m/s, negative when backing, as of the last update.
// On a ferry it is measured over the ferry.
func (v *Vehicle) FwdSpeed() float64 { return v.state().FwdSpeed }

// Airborne reports whether no wheel touched at the last update.
func (v *Vehicle) Airborne() bool { return v.state().Airborne }

// InWater reports whether water reaches the tyres.
func (v *Vehicle) InWater() bool { return v.state().InWater }

// Braking is for brake lights.
func (v *Vehicle) Braking() bool { return v.state().Braking }

// Reversing is for reversing lights.
func (v *Vehicle) Reversing() bool { return v.state().Reversing }

// Towing reports whether a trailer is hitched.
func (v *Vehicle) Towing() bool { return v.handle().isTowing() }

// Asleep reports whether it is parked or held, and costs next to nothing.
func (v *Vehicle) Asleep() bool { return v.handle().isAsleep() }

// Detail is the level of detail that was last asked for. Snapshots keep it.
func (v *Vehicle) Detail() Detail {
	if v.handle().actor == nil {
		return DetailFull
	}
	return v.sim.chassis.detail()
}

// SetDetail switches between the full vehicle and the much cheaper light one, and keeps its motion.
func (v *Vehicle) SetDetail(detail Detail) error {
	return v.do(func() error { return v.sim.chassis.setDetail(detail) })
}

// BlendedPose is the pose to draw, for the alpha that [World.Step] returned.
func (v *Vehicle) BlendedPose(alpha float64) Pose { return v.handle().blendedPose(alpha) }

// AppendWheelPoses appends each wheel's blended pose on the map, for a model that is centred on
// its hub with its axle along X.
func (v *Vehicle) AppendWheelPoses(dst []Pose, alpha float64) []Pose {
	if !v.handle().isLive() {
		return dst
	}
	return v.own.appendWheelPoses(dst, alpha, v.sim.previousSteer, v.sim.state.Steer)
}

// ModelTransform says how to hang a body model, whose origin is on the ground, under the blended
// pose. It takes half the distance between the model's axles and the Z midway between them.
func (v *Vehicle) ModelTransform(rawHalfWheelbase, rawAxleMidZ float64) (scale float64, position Vec3, err error) {
	if err = v.handle().check(); err == nil {
		scale, err = v.sim.modelTransform(rawHalfWheelbase, rawAxleMidZ, &position)
	}
	return scale, position, err
}

// Reset puts it upright and still. A hitched trailer lets go at its next update.
func (v *Vehicle) Reset(spawn Spawn, yaw float64) error {
	return v.do(func() error {
		if err := validate("Spawn", &spawn); err != nil {
			return err
		}
		return v.sim.reset(&spawn, yaw)
	})
}

// Flip puts it back on its wheels on whatever is under it, with its heading kept. Afloat, it stays up.
func (v *Vehicle) Flip() error { return v.do(func() error { return v.sim.flip() }) }

// Place puts it in any pose, still.
func (v *Vehicle) Place(pose Pose) error {
	return v.do(func() error {
		if err := validate("Pose", (*placement)(&pose)); err != nil {
			return err
		}
		return v.sim.place(pose.Position, pose.Rotation)
	})
}

// Hold hangs it still at a height, with its trailer, until the next update that has ground.
func (v *Vehicle) Hold(y float64) error { return v.do(func() error { return v.sim.hold(y) }) }

// Retune changes the tuning while it drives, and keeps its motion. Start config from [Vehicle.Config]. The spawn,
// the tag, the detail, HeightAt and the number of wheels stay. A restore undoes it.
func (v *Vehicle) Retune(config VehicleConfig) error {
	return v.do(func() error {
		if err := config.Validate(); err != nil {
			return err
		}
		config = config.clone()
		return v.sim.retune("VehicleConfig", &config)
	})
}

// FitChassisBox fits the collider's plan to another body shell. Mass, inertia and the centre of
// mass stay. A hitched trailer is hitched again at the new tail.
func (v *Vehicle) FitChassisBox(hx, zMin, zMax float64) error {
	return v.do(func() error {
		fit := &chassisFit{hx, zMin, zMax}
		if err := validate("FitChassisBox", fit); err != nil {
			return err
		}
		return v.sim.fitChassis(fit)
	})
}

// Close removes it from its world, letting go of any trailer first. A second time does nothing.
func (v *Vehicle) Close() error { return v.handle().close() }
