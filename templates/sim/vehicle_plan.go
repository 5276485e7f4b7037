package sim

import (
	"math"
	"slices"
)

const (
	radiansPerRPM = math.Pi / 30
	// noWheel is the missing half of a pair.
	noWheel = -1
)

// wheelsOf lists the wheels, the front ones first.
func wheelsOf(o *VehicleConfig) []Wheel {
	var wheels []Wheel
	switch {
	case o.Layout == LayoutMotorcycle:
		wheels = append(wheels, Wheel{0, o.HalfWheelbase, true, false}, Wheel{0, -o.HalfWheelbase, false, true})
	case len(o.Wheels) > 0:
		wheels = append(wheels, o.Wheels...)
	default:
		pairs := 2
		if o.Layout == LayoutTracked {
			pairs = o.RoadWheels
		}
		for i := range pairs {
			z := float64(o.HalfWheelbase * (1 - 2*float64(i)/float64(pairs-1)))
			wheels = append(wheels, Wheel{-o.HalfTrack, z, i == 0, i > 0}, Wheel{o.HalfTrack, z, i == 0, i > 0})
		}
	}
	for i := 0; o.Layout == LayoutTracked && i < len(wheels); i++ {
		wheels[i].Steer = false
		wheels[i].Handbrake = true
	}
	return wheels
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
	switch o.Layout {
	case LayoutCar:
		s.shareTorque(o)
	case LayoutMotorcycle:
		s.differentials = append(s.differentials, Differential{noWheel, 1, 1})
	case LayoutTracked:
		for left := 0; left < len(s.wheels); left += 2 {
			s.differentials = append(s.differentials, Differential{left, left + 1, 2 / float64(len(s.wheels))})
		}
	}
}

func (s *vehicleSettings) shareTorque(o *VehicleConfig) {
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
		collider:     shapedCollider(o),
		castInterval: o.CastInterval, sleepSpeed: o.SleepSpeed, sleepSpin: o.SleepSpin, leanSine: sin(o.MaxLean),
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
		// A track wraps the whole wheel, and lifts it over an edge.
		if o.Layout == LayoutTracked {
			s.castRadius = o.WheelRadius
		}
	}
	for _, given := range wheelsOf(o) {
		s.addWheel(o, given.X, given.Z, given.Steer, given.Handbrake)
	}
	if o.Layout != LayoutCar {
		s.antiRoll = 0
	}
	if plan.collider != nil {
		s.sinkMounts(plan.collider)
	}
	s.setDrivetrain(o)
	if isRealCar(o) {
		s.leaveToDynamics(o)
	}
	return plan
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

// shareOf is the part of the engine's torque that this pair gives a wheel.
func (d Differential) shareOf(wheel int) float64 {
	switch {
	case wheel != d.Left && wheel != d.Right:
		return 0
	case d.Left == noWheel:
		return d.Share
	}
	return float64(d.Share / 2)
}
