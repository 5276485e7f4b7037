package sim

import "math"

// vehicle is a car, a motorcycle or a tracked vehicle. Its frame has +Y up and +Z forward, so right is -X.
type vehicle struct {
	actor   *actor
	chassis *chassis
	// config is its tuning's. The spawn, yaw, tag and callback in it may be another vehicle's.
	config *VehicleConfig
	state  vehicleState
	// dynamics is nil unless it is a real car.
	dynamics *dynamics
	// previousSteer is the steering one step ago, for the drawn blend.
	previousSteer float64
	spawn         Spawn
	spawnYaw      float64
	// fit is the box that it was last fitted to, or nil.
	fit *chassisFit
	// heightAt is the last one that it was given.
	heightAt HeightFunc
	lent     loan
}

// loan is what a vehicle's update tells its trailers. It holds for one step.
type loan struct {
	isFresh                 bool
	step                    int
	surfaceAt, waterLevelAt any
	wetness, brake          float64
}

// checkVehicle applies the rules that the spec cannot state.
func checkVehicle(label string, o *VehicleConfig) error {
	if len(o.Gears) > 0 && !isRealCar(o) {
		return valueError(label+"."+spell("tyreGrip"), "null", "a number, since only a real car has "+spell("gears"))
	}
	for i := 1; i < len(o.Gears); i++ {
		if o.Gears[i] >= o.Gears[i-1] {
			return valueError(label+"."+spell("gears"), "a list that rises", "each ratio below the one before it")
		}
	}
	if o.Layout == LayoutMotorcycle && len(o.Wheels) > 0 {
		return valueError(label+"."+spell("wheels"), listText(len(o.Wheels)), "none, since a motorcycle's two follow from "+spell("halfWheelbase"))
	}
	return either(checkCollider(label, o), checkSurface(label+"."+spell("defaultSurface"), o.DefaultSurface, o))
}

// newVehicle takes a config that has been checked, and may keep it.
func (w *world) newVehicle(label string, config *VehicleConfig) (*vehicle, error) {
	if err := w.checkStill(); err != nil {
		return nil, err
	}
	if err := checkVehicle(label, config); err != nil {
		return nil, err
	}
	a := w.newActor(actorKindVehicle)
	v := a.vehicle
	v.config = config
	v.spawn = config.Spawn
	v.spawnYaw = config.Yaw
	v.heightAt = config.HeightAt
	v.state.Landing = true
	var pose Pose
	if err := v.findDropPose(&config.Spawn, config.Yaw, &pose); err != nil {
		return nil, err
	}
	t := w.tuningOf(config, nil)
	a.tune(t, t, pose)
	if err := v.chassis.setDetail(config.Detail); err != nil {
		return nil, err
	}
	return v, w.addActor(a, config.Tag)
}

// update drives it for one fixed step, with what the kit has put in the world's frame. Each component
// reads the tuning, the state and the frame, and writes the last two.
func (v *vehicle) update() error {
	c, w := v.chassis, v.chassis.world
	s := &w.frame
	w.beginUpdate()
	defer w.leaveCallback()
	w.readInput()
	v.previousSteer = v.state.Steer
	v.lend(s)
	if !s.hasGround {
		return v.holdOverGround()
	}
	v.releaseHold()
	wasAwake := v.sense(s)

	if v.dynamics != nil {
		v.dynamics.readLever(s)
		v.dynamics.assistSteering(s)
	}
	v.steer(s)
	v.readWater(s)
	v.readPedals(s)
	v.lent.brake = max(s.controls.brake, s.controls.handbrake)
	if !wasAwake {
		// Waking only on demand is what lets a parked car cost nothing.
		if !s.isDriving && !s.isPivoting && s.depth <= 0 {
			return nil
		}
		c.wake()
		c.wakeGrounds()
		v.sense(s)
	}
	if !c.keepsForces() {
		v.control(s)
	}

	v.setAirGravity()
	v.float(s)
	v.meetAir(s)
	v.assistHandbrake(s)
	v.limitTopSpeed(s)
	v.pin(s)
	c.push(s)
	if s.depth > 0 && !c.isStanding() {
		v.level(s)
	}
	if v.config.Layout == LayoutMotorcycle {
		v.balance(s)
	}
	if v.state.Holding || c.berth != nil {
		c.keepBerth(v.state.Holding && !s.isPivoting && s.depth <= 0)
	}
	c.turnWheels(s)
	v.settle(s)
	return nil
}

// control sets the grip, and turns the pedals into what the wheels do.
func (v *vehicle) control(s *frame) {
	v.chassis.updateGrip(s, s.input.Handbrake)
	v.govern(s)
	v.brakeWithEngine(s)
	if v.dynamics != nil {
		v.dynamics.drive(s)
		return
	}
	v.limitTraction(s)
	v.limitRevs(s)
	v.chassis.drive(&s.controls)
}

func (v *vehicle) lend(s *frame) {
	lent := &v.lent
	lent.isFresh = true
	lent.step = v.chassis.world.stepCount
	lent.surfaceAt = s.surfaceAt
	lent.waterLevelAt = s.waterLevelAt
	lent.wetness = s.wetness
	lent.brake = 1
}

// sense reads the chassis, works out the speeds, and reports whether it is awake.
func (v *vehicle) sense(s *frame) bool {
	c := v.chassis
	isAwake := c.senseIfAwake()
	if isAwake {
		v.state.Airborne = c.groundedCount == 0
		if v.state.Airborne {
			v.catchFall()
		}
	}
	s.isCarried = c.sensePlatform()
	vx, vz := c.sensed.velocity.X-c.platformVelocity.X, c.sensed.velocity.Z-c.platformVelocity.Z
	s.speed = math.Sqrt(float64(vx*vx) + float64(vz*vz))
	s.verticalSpeed = c.sensed.velocity.Y
	heading := &c.world.other
	findHeading(&c.sensed.pose.Rotation, heading)
	q := &c.sensed.pose.Rotation
	s.climbSpeed = math.Abs(float64(2 * (float64(q.Y*q.Z) - float64(q.W*q.X)) * s.verticalSpeed))
	v.state.FwdSpeed = 0
	if length := math.Sqrt(float64(heading.X*heading.X) + float64(heading.Z*heading.Z)); length > 0 {
		v.state.FwdSpeed = (float64(vx*heading.X) + float64(vz*heading.Z)) / length
	}
	if v.dynamics != nil {
		v.dynamics.sense()
	}
	return isAwake
}
