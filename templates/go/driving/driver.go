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

// driver is one vehicle's step: it senses the rig, lets the handling decide, and tells Jolt.
type driver struct {
	rig     *rig
	config  VehicleConfig
	latches vehicleLatches
	scratch scratch
	// previousSteer is the steering one step ago, for the drawn blend.
	previousSteer float64
	// heightAt is the last one given, which Reset and Flip use too.
	heightAt HeightFunc
}

// readInput refuses a NaN, and brings the rest into range.
func readInput(given *Input) error {
	for i, value := range [...]float64{given.Throttle, given.Brake, given.Steer} {
		if math.IsNaN(value) {
			return newValueError("Input."+[...]string{"Throttle", "Brake", "Steer"}[i], value, "a number")
		}
	}
	given.Throttle, given.Brake, given.Steer = clamp(given.Throttle, 0, 1), clamp(given.Brake, 0, 1), clamp(given.Steer, -1, 1)
	return nil
}

func (d *driver) update(dt float64, input *Input, env *Env) error {
	rig, o, latches, s := d.rig, &d.config, &d.latches, &d.scratch
	s.dt, s.input = dt, *input
	if env.HeightAt != nil {
		d.heightAt = env.HeightAt
	}
	d.previousSteer = latches.Steer

	if env.NoGround {
		return d.holdOverGround()
	}
	if latches.Held {
		rig.wake()
	}
	latches.Held = false
	wasAwake := rig.senseIfAwake()
	if err := d.measure(wasAwake); err != nil {
		return err
	}

	steer(o, latches, s)
	if err := d.readWater(env); err != nil {
		return err
	}
	pedals(o, latches, s)
	if !wasAwake {
		// Waking only on demand is what lets a parked car cost nothing.
		if !s.driving && s.depth <= 0 {
			return nil
		}
		rig.wake()
		if err := d.measure(rig.senseIfAwake()); err != nil {
			return err
		}
	}
	if err := rig.updateGrip(env.SurfaceAt, env.Wetness, input.Handbrake); err != nil {
		return err
	}
	govern(o, latches, s)
	engineBrake(o, len(rig.wheels), s)
	controls := jolt.DriverInput{Forward: float32(s.forward), Right: float32(latches.Steer), Brake: float32(s.brake)}
	if input.Handbrake {
		controls.HandBrake, s.handbrakeGrip = 1, d.handbrakeGrip()
	}
	rig.world.note(rig.vehicle.SetDriverInput(controls))
	d.setGravity()
	assist(o, s)
	isPinned := latches.Holding && s.speed < o.ParkPinSpeed && s.depth <= 0 && !s.isCarried && rig.isStanding()
	d.push(isPinned)
	rig.finishUpdate(dt)
	d.settle(isPinned)
	return nil
}

// measure works out the speeds from what the rig sensed.
func (d *driver) measure(isAwake bool) error {
	if isAwake {
		if d.latches.Airborne = d.rig.groundedCount == 0; d.latches.Airborne {
			if err := d.catchFall(); err != nil {
				return err
			}
		}
	}
	sensed, s := &d.rig.sensed, &d.scratch
	s.isCarried = d.rig.senseDeck(d.config.SleepSpeed)
	velocity := sensed.velocity.minus(d.rig.deck)
	s.speed, s.verticalSpeed = math.Sqrt(velocity.levelSquared()), velocity.Y
	x, z := sensed.forward()
	d.latches.FwdSpeed = 0
	if length := math.Sqrt(Vec3{X: x, Z: z}.levelSquared()); length > 0 {
		d.latches.FwdSpeed = (float64(velocity.X*x) + float64(velocity.Z*z)) / length
	}
	return nil
}

// floorUnder is the height of the nearest collider under a point.
func (d *driver) floorUnder(point Vec3) (float64, bool) {
	w := d.rig.world
	if !w.isInReach(point) {
		return 0, false
	}
	hit, ok, err := w.CastRay(point, Vec3{Y: -1}, w.config.MaxRayLength, d.rig.record.body)
	w.note(err)
	return hit.Point.Y, ok
}

// catchFall is the fell-through net. A tunnel is under HeightAt too, but it has a floor.
func (d *driver) catchFall() error {
	// The position is a pointer, since the callback may move the vehicle.
	o, w, at := &d.config, d.rig.world, &d.rig.sensed.Position
	ground, err := w.groundHeight(d.heightAt, at.X, at.Z)
	if d.heightAt == nil || err != nil || at.Y >= ground-o.FallThrough {
		return err
	}
	position := Vec3{at.X, ground + o.RestHeight + o.ReseatClearance, at.Z}
	if _, hasFloor := d.floorUnder(*at); !hasFloor && w.isInReach(position) {
		d.place(Pose{position, yawRotation(d.rig.sensed.Yaw())})
	}
	return nil
}

func (d *driver) holdOverGround() error {
	at := d.rig.read().Position
	ground, err := d.rig.world.groundHeight(d.heightAt, at.X, at.Z)
	if err != nil {
		return err
	}
	if d.heightAt != nil {
		at.Y = ground + standHeight(&d.config)
	}
	d.hold(at.Y)
	return nil
}

func (d *driver) hold(y float64) {
	d.rig.hold(y)
	l := &d.latches
	l.Held, l.CalmTime, l.FwdSpeed, l.Airborne, l.Braking, l.Reversing = true, 0, 0, false, false, false
}

func (d *driver) place(pose Pose) {
	d.rig.place(pose)
	d.latches.Steer, d.latches.CalmTime, d.latches.FwdSpeed, d.previousSteer = 0, 0, 0, 0
}

// readWater counts water from where it reaches the tyres, so a bridge over it is dry.
func (d *driver) readWater(env *Env) error {
	// The position is a pointer, since the callback may move the vehicle.
	o, s, at := &d.config, &d.scratch, &d.rig.sensed.Position
	s.depth, s.wading, d.latches.InWater = 0, 0, false
	if env.WaterLevelAt == nil {
		return nil
	}
	level, isWater := env.WaterLevelAt(at.X, at.Z)
	if !isWater || math.IsInf(level, -1) {
		return nil
	}
	if err := checkHeight("WaterLevelAt", at.X, at.Z, level); err != nil {
		return err
	}
	overTyres := level - (at.Y - standHeight(o))
	if s.depth = level + o.WaterFloatOffset - at.Y; s.depth > 0 {
		s.wading = 1
	} else if overTyres > 0 {
		s.wading = overTyres / (overTyres - s.depth)
	}
	d.latches.InWater = s.wading > 0
	return nil
}

func (d *driver) setGravity() {
	factor := 1.0
	if d.latches.Airborne && !d.latches.InWater {
		factor = d.config.AirGravity
	}
	if factor != d.latches.GravityFactor {
		d.latches.GravityFactor = factor
		d.rig.world.note(d.rig.record.body.SetGravityFactor(float32(factor)))
	}
}

func (d *driver) handbrakeGrip() float64 {
	sum, count := 0.0, 0.0
	for i := range d.rig.wheels {
		wheel := &d.rig.wheels[i]
		if !wheel.plan.handbrake {
			continue
		}
		// Jolt grips by the square root of the tyre's friction.
		if count++; wheel.grounded {
			sum += math.Sqrt(wheel.latches.Long)
		}
	}
	if count == 0 {
		return 0
	}
	return min(sum/count, 1)
}

func (d *driver) push(isPinned bool) {
	s, v, deck := &d.scratch, d.rig.sensed.velocity, d.rig.deck
	if !isPinned && s.lift == 0 && s.slowing == 0 {
		return
	}
	kept := 0.0
	if !isPinned && s.speed != 0 {
		kept = clamp(1-s.slowing*s.dt/s.speed, 0, 1)
	}
	// The pin leaves the vertical speed alone: a clamp there is a ratchet that sinks the springs.
	d.rig.setVelocity(Vec3{deck.X + float64((v.X-deck.X)*kept), v.Y + float64(s.lift*s.dt), deck.Z + float64((v.Z-deck.Z)*kept)})
}

// settle sleeps once it has been calm for a while, so that it does not freeze in mid-rebound.
func (d *driver) settle(isPinned bool) {
	rig, o, latches := d.rig, &d.config, &d.latches
	isLeftToJolt := rig.leaveSleepToJolt(&latches.RestTime, isPinned, d.scratch.dt, o.RestlessTime)
	switch {
	case isLeftToJolt || !isPinned || !rig.isCalm(o.SleepSpeed, o.SleepSpin):
		latches.CalmTime = 0
	case latches.CalmTime > o.SettleTime && (rig.partner == nil || rig.hitching().isSettled()):
		latches.CalmTime = 0
		rig.sleep()
	default:
		latches.CalmTime += d.scratch.dt
	}
}
