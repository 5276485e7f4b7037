package sim

import "math"

// A real car's engine, gearbox, brakes and tyres are worked out here, and not by Jolt. Jolt keeps the springs, and
// applies each tyre's forces as friction with a cap, which never overshoots. So the car is stable at any speed.

// dynamics is the part of a vehicle that only a real car has.
type dynamics struct {
	car   *vehicle
	state drivetrainState
	tyres []tyre
	// ratios are the forward gears, with the final drive. shiftRevs is where each changes up at full throttle.
	ratios, shiftRevs []float64
	// The engine's speeds are in rad/s.
	idleRevs, launchRevs, maxRevs float64
	engineInertia                 float64
	// wheelbase reaches from the wheels that steer to the others, which are at rearZ from the centre of mass.
	wheelbase, rearZ float64

	// These are of the update that is running. velocity and spin are in the car's frame, over what it stands on.
	velocity, spin Vec3
	// dt is how long its forces will hold. lag is the step that the tyres allow for, which a faster rate leaves as it
	// is, so that the car handles the same.
	dt, lag float64
	// tailSlip is the rear axle's slip to the left, and tailSlide the part of it that is near or past the peak.
	tailSlip, tailSlide float64
	throttle            float64
	// torque is what the engine gives at full throttle, at the share revShare of its top speed.
	revShare, torque float64
	shaft            shaft
	// shiftSpeed is the speed that a gear is chosen for, and slowing what a hill and water take from it each second.
	shiftSpeed, slowing float64
	// topRevs is where the rev limiter cuts in.
	topRevs float64
}

func isRealCar(o *VehicleConfig) bool { return o.TyreGrip != nil || o.Layout == LayoutTracked }

func tyreGripOf(o *VehicleConfig) float64 { return numberOr(o.TyreGrip, trackGrip) }

// newDynamics is for a vehicle whose chassis has been planned.
func newDynamics(v *vehicle) *dynamics {
	o, settings := v.config, &v.chassis.plan.settings
	d := &dynamics{
		car: v, state: defaultDrivetrainState(), engineInertia: engineInertia(o),
		idleRevs: float64(o.MinRPM * radiansPerRPM), maxRevs: float64(o.MaxRPM * radiansPerRPM),
	}
	d.launchRevs = max(d.idleRevs, min(float64(o.LaunchRPM*radiansPerRPM), float64(0.9*d.maxRevs)))
	d.state.Revs = d.idleRevs
	d.planGears()
	front, rear := -maxLocalPosition, maxLocalPosition
	d.tyres = make([]tyre, len(settings.wheels))
	for i := range settings.wheels {
		wheel := &settings.wheels[i]
		t := tyre{state: defaultSlipState(), staticLoad: float64(o.Mass * standardGravity * wheel.weightShare), isFront: wheel.maxSteer != 0}
		t.at = Vec3{wheel.mount.X, wheel.mount.Y + o.ComDrop - float64(o.BodyLift/2) - o.WheelRadius, wheel.mount.Z - o.ComAhead}
		for _, pair := range settings.differentials {
			t.driveShare += pair.shareOf(i)
		}
		front = max(front, t.at.Z)
		rear = min(rear, t.at.Z)
		d.tyres[i] = t
	}
	d.wheelbase = max(front-rear, o.WheelRadius)
	d.rearZ = rear
	return d
}

// sense follows the chassis' own.
func (d *dynamics) sense() {
	c, o := d.car.chassis, d.car.config
	if !c.sensed.isAwake {
		d.rest()
		return
	}
	if !c.isLight() {
		c.native.senseLoads(&d.spin, d.tyres)
	}
	d.velocity.X = c.sensed.velocity.X - c.platformVelocity.X
	d.velocity.Y = c.sensed.velocity.Y
	d.velocity.Z = c.sensed.velocity.Z - c.platformVelocity.Z
	unrotate(&c.sensed.pose.Rotation, &d.velocity)
	unrotate(&c.sensed.pose.Rotation, &d.spin)
	d.tailSlip = 0
	if d.velocity.Z > minSlipSpeed {
		d.tailSlip = max(-1, min((d.velocity.X+float64(d.spin.Y*d.rearZ))/d.velocity.Z, 1))
	}
	calm := float64(calmSlip * o.PeakSlip)
	d.tailSlide = d.tailSlip - max(-calm, min(d.tailSlip, calm))
}

// drive turns the controls into each tyre's forces.
func (d *dynamics) drive(s *frame) {
	c := d.car.chassis
	d.dt = s.dt
	if c.isLight() && c.groundedCount > 0 {
		d.dt = c.owner.tuning.light.dt
	}
	d.lag = max(s.dt, 1.0/referenceRate)
	d.throttle = math.Abs(s.controls.forward)
	d.changeGear(s)
	c.noteControls(&s.controls)
	if c.isLight() {
		d.driveLight(s)
		return
	}
	d.readControls(s)
	// Grip depends on slip, and slip on the torque that grip lets through. A second pass settles them.
	for range 2 {
		d.gripTyres()
		d.turnShaft()
	}
	d.capTyres(s)
	c.native.controlWheels(d.tyres)
}

func (d *dynamics) readControls(s *frame) {
	d.aimTyres(s)
	d.readBrakes(s)
	if d.car.config.Layout == LayoutTracked {
		d.steerTracks(s)
	} else {
		d.stabilize(s)
	}
}

// stop is for a car that has been put somewhere.
func (d *dynamics) stop() {
	d.state = defaultDrivetrainState()
	d.state.Revs = d.idleRevs
	for i := range d.tyres {
		d.tyres[i].state.SpinRate = 0
		d.tyres[i].state.SlipSpeed = 0
	}
}

// rest is for a car that sleeps.
func (d *dynamics) rest() {
	d.state.Revs = d.idleRevs
	d.state.ShiftLeft = 0
	d.velocity = Vec3{}
	d.tailSlip = 0
	d.tailSlide = 0
}

// takeOver goes on from the state of a snapshot, or from before a retune. Jolt's own state must follow.
func (d *dynamics) takeOver(state *drivetrainState, slips []slipState) {
	d.state = *state
	d.state.Gear = min(d.state.Gear, len(d.ratios))
	for i := range d.tyres {
		d.tyres[i].state = slips[i]
	}
	d.start()
}

// start gives a new constraint the tyres' settings. With these controls, the settings are the angle and the brake.
func (d *dynamics) start() {
	native := d.car.chassis.native
	native.drive(&controls{steer: -1, brake: 1})
	native.controlWheels(d.tyres)
}
