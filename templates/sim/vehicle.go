package sim

import "math"

// vehicle is a car, truck or SUV. Its frame has +Y up and +Z forward, so right is -X.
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

// loan is what a vehicle's update tells its trailer of the ground. It holds for one step.
type loan struct {
	isFresh   bool
	step      int
	surfaceAt any
	wetness   float64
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
	return checkSurface(label+"."+spell("defaultSurface"), o.DefaultSurface, o)
}

// newVehicle takes a config that has been checked, and may keep it.
func (w *world) newVehicle(label string, config *VehicleConfig) (*vehicle, error) {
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
	return v, either(v.chassis.setDetail(config.Detail), w.addActor(a, config.Tag))
}

// update drives it for one fixed step, with what the kit has put in the world's frame. Each component
// reads the tuning, the state and the frame, and writes the last two.
func (v *vehicle) update(env *surroundings) error {
	c, w := v.chassis, v.chassis.world
	s := &w.frame
	w.beginUpdate()
	defer w.leaveCallback()
	w.readInput()
	v.previousSteer = v.state.Steer
	v.lent = loan{true, w.stepCount, s.surfaceAt, s.wetness}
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
	v.readWater(s, env)
	v.readPedals(s)
	if !wasAwake {
		// Waking only on demand is what lets a parked car cost nothing.
		if !s.isDriving && s.depth <= 0 {
			return nil
		}
		c.wake()
		v.sense(s)
	}
	c.updateGrip(s, s.input.Handbrake)
	v.govern(s)
	v.brakeWithEngine(s)
	if v.dynamics != nil {
		v.dynamics.drive(s)
	} else {
		v.limitTraction(s)
		v.limitRevs(s)
		c.drive(&s.controls)
	}

	v.setAirGravity()
	v.float(s)
	v.meetAir(s)
	v.assistHandbrake(s)
	v.limitTopSpeed(s)
	v.pin(s)
	v.push(s)
	c.turnWheels(s)
	v.settle(s)
	return nil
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
	v.state.FwdSpeed = 0
	if length := math.Sqrt(float64(heading.X*heading.X) + float64(heading.Z*heading.Z)); length > 0 {
		v.state.FwdSpeed = (float64(vx*heading.X) + float64(vz*heading.Z)) / length
	}
	if v.dynamics != nil {
		v.dynamics.sense()
	}
	return isAwake
}

// push changes the velocity by the accelerations that the components have added up.
func (v *vehicle) push(s *frame) {
	if !s.isPinned && s.lift == 0 && s.slowing == 0 && s.downforce == 0 {
		return
	}
	c := v.chassis
	kept := 0.0
	if !s.isPinned && s.speed != 0 {
		kept = max(0, min(1-s.slowing*s.dt/s.speed, 1))
	}
	old, platform, pushed := &c.sensed.velocity, &c.platformVelocity, &c.world.other
	pushed.X = platform.X + float64((old.X-platform.X)*kept)
	// The pin leaves the vertical speed alone. Holding that too would sink the springs a little in each step.
	pushed.Y = old.Y + float64(s.lift*s.dt)
	pushed.Z = platform.Z + float64((old.Z-platform.Z)*kept)
	if s.downforce != 0 {
		q, change := &c.sensed.pose.Rotation, float64(s.downforce*s.dt)
		pushed.X -= float64(2 * (float64(q.X*q.Y) - float64(q.W*q.Z)) * change)
		pushed.Y -= float64((1 - float64(2*(float64(q.X*q.X)+float64(q.Z*q.Z)))) * change)
		pushed.Z -= float64(2 * (float64(q.Y*q.Z) + float64(q.W*q.X)) * change)
	}
	c.world.engine.setVelocity(c.body.id, pushed)
}
