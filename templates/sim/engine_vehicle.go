package sim

// engineVehicle is Jolt's vehicle constraint. It also reads its own body, faster than the engine can.
type engineVehicle interface {
	remove()
	place() int
	isAwake() bool
	read(out *motion)
	// sense is read, and also sets each wheel's groundID, contact, suspension and spinRate.
	sense(out *motion, wheels []wheel)
	// readGrounds sets an item of out to the id of the body that each wheel touches now.
	readGrounds(out []int)
	drive(controls *controls)
	// senseLoads reads the body's spin, and sets each tyre's impulse.
	senseLoads(spin *Vec3, tyres []tyre)
	// controlWheels gives each wheel its tyre's carrierSpin, and the angle, brake and caps of its state.
	controlWheels(tyres []tyre)
	// saveState and restoreState hand the wheels' and the drivetrain's state on to a new constraint.
	saveState() any
	restoreState(state any)
	setCurves(index int, curves *tyreCurves)
	// setCastIntervals takes the steps between a wheel's casts, where 0 is never.
	setCastIntervals(awake, asleep int)
	// A constraint that is not enabled is left out of the step.
	setEnabled(isEnabled bool)
	isEnabled() bool
	// isIdling reports whether the gearbox is in neutral and the engine at its lowest speed.
	isIdling() bool
	// stopTurning stops the wheels, and takes the engine down to its lowest speed.
	stopTurning()
	// aimWheels also takes the layer from the settings again.
	// aimWheels sets the direction that the wheels measure a slope from.
	aimWheels(up *Vec3)
	// followShape is called after the body's shape has changed.
	followShape()

	// The rest is for a light vehicle. addLoad pushes and turns the body during the next step, unless it sleeps.
	readWithSpin(out *motion, spin *Vec3)
	addLoad(force, torque *Vec3)
	// readDrivetrain sets the gear and the engine's speed. writeDrivetrain takes them, and the wheels' speeds.
	readDrivetrain(out *lightState)
	writeDrivetrain(from *lightState)
}

// controls is what Jolt's vehicle is driven by. forward and steer are from -1 to 1, and the brakes from 0 to 1.
type controls struct{ forward, steer, brake, handbrake float64 }

// tyreCurves gives friction over slip, along a wheel and across it. Each curve is multiplied by its scale.
type tyreCurves struct {
	long, lat           []CurvePoint
	longScale, latScale float64
}

type wheelSettings struct {
	mount Vec3
	// Each of these two is 0 on a wheel that does not have it.
	maxSteer, handbrakeTorque float64
	hasHandbrake              bool
	// weightShare is the part of the weight that it carries. springScale multiplies its spring and its damper.
	weightShare, springScale float64
}

// vehicleSettings describes the wheels of a car or a trailer. Each pair of wheels has an anti-roll bar.
type vehicleSettings struct {
	wheels                     []wheelSettings
	wheelRadius, wheelWidth    float64
	suspMin, suspMax           float64
	wheelInertia, wheelDamping float64
	// springRate is a frequency if isSpringFrequency, and a stiffness if not.
	isSpringFrequency         bool
	springRate, springDamping float64
	antiRoll, maxPitchRoll    float64
	brakeTorque               float64
	// layer says what the wheels touch.
	layer int
	// castRadius is the radius of the sphere that finds the ground. At 0 a ray finds it.
	castRadius    float64
	differentials []Differential
	// drivetrain is nil for an engine with no torque and a gearbox that stays in neutral.
	drivetrain *drivetrainSettings
}

type drivetrainSettings struct {
	engineTorque, engineInertia, engineDamping float64
	torqueCurve                                []TorqueShare
	minRPM, maxRPM                             float64
	shiftDownRPM, shiftUpRPM                   float64
	gearRatio, reverseRatio                    float64
	finalDrive, limitedSlip                    float64
	clutchStrength, clutchTime                 float64
	shiftTime, shiftPause                      float64
}
