//go:build ignore

package driving

import (
	"math"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// Vehicle is a car, truck or SUV on Jolt's vehicle constraint.
type Vehicle struct {
	state    driver
	contacts []WheelContact
}

func (v *Vehicle) driver() *driver { return &orZero(v).state }

// NewVehicle adds a vehicle at the config's Spawn. Build the collider there before the first step.
// Start config from [DefaultVehicleConfig] or [VehiclePreset].
func NewVehicle(world *World, config VehicleConfig) (*Vehicle, error) {
	if err := firstError(world.check(), config.Validate()); err != nil {
		return nil, err
	}
	v := &Vehicle{state: driver{config: config.clone(), latches: defaultVehicleLatches(), heightAt: config.HeightAt}}
	d := v.driver()
	position, err := d.dropPoint(world, config.Spawn)
	if err != nil {
		return nil, err
	}
	if d.rig, err = world.createRig(chassisPlan(&d.config, &d.latches, position)); err != nil {
		return nil, err
	}
	return v, nil
}

func (d *driver) dropPoint(w *World, spawn Spawn) (Vec3, error) {
	if spawn.Y != nil {
		return Vec3{spawn.X, *spawn.Y, spawn.Z}, nil
	}
	ground, err := w.groundHeight(d.heightAt, spawn.X, spawn.Z)
	return Vec3{spawn.X, ground + dropHeight(&d.config), spawn.Z}, err
}

// Update drives the vehicle for one fixed step. Call it from the world's beforeEachStep, and never
// once a frame. A NaN, or a surface that the vehicle does not know, is an error.
func (v *Vehicle) Update(dt float64, input Input, env Env) error {
	d := v.driver()
	err := readInput(&input)
	if err := firstError(d.rig.checkUpdate(dt, env.Wetness), err); err != nil {
		return err
	}
	w := d.rig.world
	defer w.leaveCallback()
	w.callbackDepth++
	latches, previousSteer, heightAt := d.latches, d.previousSteer, d.heightAt
	if err = d.update(dt, &input, &env); err != nil {
		d.latches, d.previousSteer, d.heightAt = latches, previousSteer, heightAt
	}
	return firstError(err, w.result())
}

// Config returns a copy of the vehicle's config.
func (v *Vehicle) Config() VehicleConfig { return v.driver().config.clone() }

// Body is the chassis. Its own position is relative to [World.Origin]. A restore may replace it.
func (v *Vehicle) Body() jolt.Body { return v.driver().rig.body() }

func (r *rig) body() jolt.Body {
	if !r.isLive() {
		return jolt.Body{}
	}
	return r.record.body
}

// Pose is the stepped pose on the map.
func (v *Vehicle) Pose() Pose { return v.driver().rig.read().Pose }

// Velocity is in m/s.
func (v *Vehicle) Velocity() Vec3 { return v.driver().rig.read().velocity }

// Speed is the level speed over the map, in m/s.
func (v *Vehicle) Speed() float64 { return math.Sqrt(v.Velocity().levelSquared()) }

// SpeedKmh is Speed in km/h.
func (v *Vehicle) SpeedKmh() float64 { return v.Speed() * 3.6 }

func (v *Vehicle) flags() vehicleLatches {
	if !v.driver().rig.isLive() {
		return vehicleLatches{}
	}
	return v.driver().latches
}

// FwdSpeed is along the heading in m/s, negative when backing, as of the last update.
// On a ferry it is over the deck.
func (v *Vehicle) FwdSpeed() float64 { return v.flags().FwdSpeed }

// Airborne reports whether no wheel touched at the last update.
func (v *Vehicle) Airborne() bool { return v.flags().Airborne }

// InWater reports whether water reaches the tyres.
func (v *Vehicle) InWater() bool { return v.flags().InWater }

// Braking is for brake lights.
func (v *Vehicle) Braking() bool { return v.flags().Braking }

// Reversing is for reversing lights.
func (v *Vehicle) Reversing() bool { return v.flags().Reversing }

// Towing reports whether a trailer is hitched.
func (v *Vehicle) Towing() bool { return v.driver().rig.isLive() && v.driver().rig.partner != nil }

// Asleep reports whether it is parked or held, and costs next to nothing.
func (v *Vehicle) Asleep() bool { return v.driver().rig.isLive() && !v.driver().rig.isAwake() }

// BlendedPose is the pose to draw, for the alpha that [World.Step] returned.
func (v *Vehicle) BlendedPose(alpha float64) Pose { return v.driver().rig.blendedPose(alpha) }

// AppendWheelPoses appends each wheel's blended pose on the map, for a model that is centred on
// its hub with its axle along X.
func (v *Vehicle) AppendWheelPoses(dst []Pose, alpha float64) []Pose {
	d := v.driver()
	if !d.rig.isLive() {
		return dst
	}
	return d.rig.appendWheelPoses(dst, alpha, d.previousSteer, d.latches.Steer)
}

// ModelTransform says how to hang a body model, whose origin is on the ground, under the blended
// pose. It takes half the distance between the model's axles and the Z midway between them.
func (v *Vehicle) ModelTransform(rawHalfWheelbase, rawAxleMidZ float64) (scale float64, position Vec3, err error) {
	err = firstError(v.driver().rig.check(),
		checkNumber("ModelTransform.rawHalfWheelbase", rawHalfWheelbase, 1/maxLocalPosition, maxLocalPosition),
		checkNumber("ModelTransform.rawAxleMidZ", rawAxleMidZ, -maxLocalPosition, maxLocalPosition))
	if err != nil {
		return 0, Vec3{}, err
	}
	front, rear := math.Inf(-1), math.Inf(1)
	for _, wheel := range v.driver().rig.plan.wheels {
		front, rear = max(front, wheel.mount.Z), min(rear, wheel.mount.Z)
	}
	scale = (front - rear) / 2 / rawHalfWheelbase
	return scale, Vec3{0, -v.driver().config.RestHeight, float64((front+rear)/2) - float64(rawAxleMidZ*scale)}, nil
}

// Reset puts it upright and still. A hitched trailer lets go at its next update.
func (v *Vehicle) Reset(spawn Spawn, yaw float64) error {
	d := v.driver()
	if err := firstError(d.rig.check(), spawn.validate(), checkNumber("Reset.yaw", yaw, -maxYaw, maxYaw)); err != nil {
		return err
	}
	position, err := d.dropPoint(d.rig.world, spawn)
	if err != nil {
		return err
	}
	return v.Place(Pose{position, yawRotation(yaw)})
}

// Flip puts it back on its wheels on whatever is under it, with its heading kept. Afloat, it stays up.
func (v *Vehicle) Flip() (err error) {
	d := v.driver()
	if err := d.rig.check(); err != nil {
		return err
	}
	now := d.rig.read()
	at := now.Position
	floor, hasFloor := d.floorUnder(at)
	if !hasFloor && d.heightAt == nil {
		floor = at.Y
	} else if !hasFloor {
		if floor, err = d.rig.world.groundHeight(d.heightAt, at.X, at.Z); err != nil {
			return err
		}
	}
	y := floor + dropHeight(&d.config)
	if d.latches.InWater {
		y = max(y, at.Y)
	}
	return v.Place(Pose{Vec3{at.X, y, at.Z}, yawRotation(now.Yaw())})
}

// Place puts it in any pose, still.
func (v *Vehicle) Place(pose Pose) error {
	d := v.driver()
	if err := firstError(d.rig.check(), (*placement)(&pose).validate()); err != nil {
		return err
	}
	if err := d.rig.world.checkReach(pose.Position); err != nil {
		return err
	}
	d.place(pose)
	return d.rig.world.result()
}

// Hold hangs it still at a height, with its trailer, until the next update that has ground.
func (v *Vehicle) Hold(y float64) error {
	if err := firstError(v.driver().rig.check(), checkNumber("Hold.y", y, -maxLocalPosition, maxLocalPosition)); err != nil {
		return err
	}
	v.driver().hold(y)
	return v.driver().rig.world.result()
}

// FitChassisBox fits the collider's plan to another body shell. Mass, inertia and the centre of
// mass stay. A hitched trailer is hitched again at the new tail.
func (v *Vehicle) FitChassisBox(hx, zMin, zMax float64) error {
	rig, fit := v.driver().rig, chassisFit{hx, zMin, zMax}
	if err := firstError(rig.check(), fit.validate(), checkNumber("FitChassisBox length", zMax-zMin, minChassisLength, math.Inf(1))); err != nil {
		return err
	}
	if err := rig.reshape(chassisShape(&v.driver().config, fit)); err != nil {
		return err
	}
	rig.fingerprint = rig.plan.fingerprint ^ fingerprint(&fit)
	if rig.partner != nil {
		rig.hitching().rehitch()
	}
	rig.wake()
	return rig.world.result()
}

// Close removes it from its world, letting go of any trailer first. A second time does nothing.
func (v *Vehicle) Close() error { return v.driver().rig.close() }
