package sim

import (
	"math"
	"slices"
)

const radiansPerRPM = math.Pi / 30

// chassisShape is a box with a lifted floor, so that the overhangs clear dips. Its centre of mass is low,
// so that the car stays up.
func chassisShape(o *VehicleConfig, fit *chassisFit) *shapeRecipe {
	rise, middle := float64(o.BodyLift/2), float64((fit.ZMin+fit.ZMax)/2)
	return &shapeRecipe{Compound: &compoundParts{
		Boxes: []Box{{0, rise, middle, fit.HX, o.HalfExtents.Y - rise, float64((fit.ZMax - fit.ZMin) / 2)}},
		// The mass stays between the axles when the box moves.
		COM: &Vec3{0, -o.ComDrop, o.ComAhead - middle},
	}}
}

func (s *vehicleSettings) addWheel(o *VehicleConfig, x, z float64, steers, hasHandbrake bool) {
	added := wheelSettings{mount: Vec3{x, o.MountY, z}, hasHandbrake: hasHandbrake, springScale: 1}
	if steers {
		added.maxSteer = o.MaxSteer
	}
	if hasHandbrake {
		added.handbrakeTorque = o.MaxHandBrakeTorque
	}
	s.wheels = append(s.wheels, added)
}

func engineInertia(o *VehicleConfig) float64 {
	travel := o.WheelRadius / (o.GearRatio * o.FinalDrive)
	return numberOr(o.EngineInertia, max(min(usualEngineInertia, float64(maxSpinningShare*o.Mass*(travel*travel))), 1e-12))
}

// solvableInertia lifts a model's wheel inertia on a heavy chassis to what Jolt's float32 drivetrain can solve.
func solvableInertia(inertia, mass, radius float64) float64 {
	return max(inertia, min(0.01, float64(0.001*mass*radius*radius)))
}

// antiRollScale keeps a bar's effect what it is at the reference rate. Jolt applies a bar through the spring,
// whose lag is its damping over its stiffness.
func (w *world) antiRollScale(lagTime float64) float64 {
	lag, step := float64(lagTime*referenceRate), float64(w.config.FixedDt/float64(w.collisionSteps)*referenceRate)
	return (lag + 1) / (lag + step) / step
}

func (s *vehicleSettings) setDrivetrain(o *VehicleConfig) {
	// There is no gear to shift up to, but Jolt wants that speed between the other two, even in float32.
	neutralRPM := min(o.NeutralRPM, o.MaxRPM-1)
	// Jolt never lets an engine fall under its idle, so the clutch gets the idle's torque for nothing. A weak engine idles lower.
	idleRPM := min(o.MinRPM, idleTorqueFactor*o.EngineTorque/o.ClutchStrength/radiansPerRPM)
	s.drivetrain = &drivetrainSettings{
		engineTorque: o.EngineTorque, torqueCurve: slices.Clone(o.TorqueCurve), minRPM: idleRPM, maxRPM: o.MaxRPM,
		engineInertia: engineInertia(o), engineDamping: o.EngineDamping,
		finalDrive: o.FinalDrive, limitedSlip: o.LimitedSlip,
		clutchTime: o.ClutchTime, shiftTime: o.ShiftTime, shiftPause: o.ShiftPause,
		shiftDownRPM: neutralRPM, shiftUpRPM: float64((neutralRPM + o.MaxRPM) / 2),
		gearRatio: o.GearRatio, reverseRatio: o.ReverseRatio, clutchStrength: o.ClutchStrength,
	}
	// Jolt wants the shares to add up to 1 more exactly than a tuning has to.
	total := 0.0
	for _, d := range o.Differentials {
		total += d.Share
	}
	for _, d := range o.Differentials {
		s.differentials = append(s.differentials, Differential{d.Left, d.Right, d.Share / total})
	}
}

// leaveToDynamics turns Jolt's drivetrain off. It sizes each spring by its load, so that the car stands level.
func (s *vehicleSettings) leaveToDynamics(o *VehicleConfig) {
	s.drivetrain = nil
	s.wheelInertia = float64(carrierInertia * o.Mass * o.WheelRadius * o.WheelRadius)
	s.wheelDamping = 0
	count, middle, spread := float64(len(s.wheels)), 0.0, 0.0
	for _, wheel := range s.wheels {
		middle += wheel.mount.Z / count
	}
	for _, wheel := range s.wheels {
		spread += float64((wheel.mount.Z - middle) * (wheel.mount.Z - middle))
	}
	for i := range s.wheels {
		wheel := &s.wheels[i]
		wheel.weightShare = max(1/count+(o.ComAhead-middle)*(wheel.mount.Z-middle)/max(spread, 1e-9), 0.1/count)
		wheel.weightShare = min(wheel.weightShare, 1)
		wheel.springScale = wheel.weightShare
	}
	rate := float64(2 * math.Pi * o.SuspFrequency)
	s.isSpringFrequency = false
	s.springRate = float64(o.Mass * rate * rate)
	s.springDamping = float64(2 * o.SuspDamping * o.Mass * rate)
}

// chassisRecipe is for a body that may not sleep: the kit decides when a parked one does.
func chassisRecipe(pose Pose, of *shapeRecipe, mass, friction, restitution, angularDamping float64) *bodyRecipe {
	recipe := dynamicRecipe(pose.Position, pose.Rotation, mass, friction, restitution, angularDamping)
	recipe.AllowSleeping = false
	recipe.Shape = *of
	return recipe
}

// vehiclePlan lays a vehicle's tuning out as a chassis.
func (w *world) vehiclePlan(t *tuning, pose Pose) *chassisPlan {
	o := t.vehicle
	box := chassisShape(o, &chassisFit{o.HalfExtents.X, -o.HalfExtents.Z, o.HalfExtents.Z})
	plan := &chassisPlan{
		recipe:       chassisRecipe(pose, box, o.Mass, o.Friction, o.Restitution, o.AngularDamping),
		castInterval: o.CastInterval, sleepSpeed: o.SleepSpeed, sleepSpin: o.SleepSpin,
	}
	plan.recipe.LinearDamping = o.LinearDamping
	plan.setTyres(t)
	s := &plan.settings
	s.wheelInertia = solvableInertia(o.WheelInertia, o.Mass, o.WheelRadius)
	s.wheelDamping = o.WheelDamping
	s.wheelRadius = o.WheelRadius
	s.wheelWidth = o.WheelWidth
	s.suspMin = float64(o.SuspRest * o.SuspMinFrac)
	s.suspMax = float64(o.SuspRest * o.SuspMaxFrac)
	s.isSpringFrequency = true
	s.springRate = o.SuspFrequency
	s.springDamping = o.SuspDamping
	s.antiRoll = float64(o.AntiRoll * w.antiRollScale(o.SuspDamping/(math.Pi*o.SuspFrequency)))
	s.maxPitchRoll = o.MaxPitchRoll
	s.brakeTorque = o.MaxBrakeTorque
	// A sphere rolls over triangle edges that catch a cylinder, and climbs kerbs that stop a ray.
	if o.WheelCast == WheelCastSphere {
		s.castRadius = float64(o.WheelRadius * o.CastRadiusFrac)
	}
	for _, given := range o.Wheels {
		s.addWheel(o, given.X, given.Z, given.Steer, given.Handbrake)
	}
	if len(o.Wheels) == 0 {
		s.addWheel(o, -o.HalfTrack, o.HalfWheelbase, true, false)
		s.addWheel(o, o.HalfTrack, o.HalfWheelbase, true, false)
		s.addWheel(o, -o.HalfTrack, -o.HalfWheelbase, false, true)
		s.addWheel(o, o.HalfTrack, -o.HalfWheelbase, false, true)
	}
	s.setDrivetrain(o)
	if isRealCar(o) {
		s.leaveToDynamics(o)
	}
	return plan
}

// fitChassis takes a record that has been checked, and keeps it. Mass, inertia and the centre of mass stay.
func (v *vehicle) fitChassis(fit *chassisFit) error {
	c := v.chassis
	if length := fit.ZMax - fit.ZMin; length < minChassisLength {
		return valueError(spell("fitChassisBox")+" length", length, "at least "+numberText(minChassisLength))
	}
	err := c.reshape(chassisShape(v.config, fit))
	if err != nil {
		return err
	}
	v.fit = fit
	c.wake()
	return c.hitchAgain()
}

// hitchAgain is for a tractor whose ball or centre of mass has moved.
func (c *chassis) hitchAgain() error {
	if c.partner == nil {
		return nil
	}
	t := c.hitch()
	err := t.unlink()
	return either(err, t.attach())
}

// modelTransform gives the scale for a body model whose origin is on the ground, and sets out to where it hangs.
func (v *vehicle) modelTransform(rawHalfWheelbase, rawAxleMidZ float64, out *Vec3) (float64, error) {
	err := either(
		checkNumber("modelTransform", "rawHalfWheelbase", rawHalfWheelbase, 1/maxLocalPosition, maxLocalPosition),
		checkNumber("modelTransform", "rawAxleMidZ", rawAxleMidZ, -maxLocalPosition, maxLocalPosition),
	)
	if err != nil {
		return 0, err
	}
	front, rear := -maxLocalPosition, maxLocalPosition
	for i := range v.chassis.plan.settings.wheels {
		z := v.chassis.plan.settings.wheels[i].mount.Z
		front = max(front, z)
		rear = min(rear, z)
	}
	scale := (front - rear) / 2 / rawHalfWheelbase
	out.X = 0
	out.Y = -v.config.RestHeight
	out.Z = float64((front+rear)/2) - float64(rawAxleMidZ*scale)
	return scale, nil
}
