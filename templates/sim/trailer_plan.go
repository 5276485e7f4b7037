package sim

import "math"

// trailerShape has the jockey wheel down if isParked.
func trailerShape(o *TrailerConfig, isParked bool) *shapeRecipe {
	parts := &compoundParts{COM: &o.COM}
	if half := o.HalfExtents; half != nil {
		parts.Boxes = []Box{{o.BoxCenter.X, o.BoxCenter.Y, o.BoxCenter.Z, half.X, half.Y, half.Z}}
	} else {
		parts.Boxes = append(parts.Boxes, o.Boxes...)
	}
	if isParked && o.Jockey != nil {
		parts.Spheres = []Sphere{{o.Jockey.X, o.Jockey.Y, o.Jockey.Z, o.Jockey.R}}
	}
	return &shapeRecipe{Compound: parts}
}

// trailerPlan lays a trailer's tuning out as a chassis.
func (w *world) trailerPlan(o *TrailerConfig, tyres *tuning, pose Pose) *chassisPlan {
	plan := &chassisPlan{
		recipe:       chassisRecipe(pose, trailerShape(o, true), o.Mass, o.Friction, o.Restitution, o.AngularDamping),
		castInterval: 1, sleepSpeed: o.SleepSpeed, sleepSpin: o.SleepSpin,
	}
	plan.recipe.LinearDamping = numberOr(o.LinearDamping, gameTrailerDamping)
	if isRealCar(tyres.vehicle) {
		plan.recipe.LinearDamping = numberOr(o.LinearDamping, realTrailerDamping)
	}
	plan.setTyres(tyres)
	s := &plan.settings
	mountY := o.AxleY + (o.SuspMax - o.Sag)
	for _, given := range o.Wheels {
		s.wheels = append(s.wheels, wheelSettings{mount: Vec3{given.X, mountY, given.Z}})
	}
	if len(o.Wheels) == 0 {
		s.wheels = []wheelSettings{{mount: Vec3{-o.WheelX, mountY, o.AxleZ}}, {mount: Vec3{o.WheelX, mountY, o.AxleZ}}}
	}
	for i := range s.wheels {
		s.wheels[i].springScale = 1
	}
	s.wheelRadius = o.WheelRadius
	s.wheelWidth = o.WheelWidth
	s.suspMin = o.SuspMin
	s.suspMax = o.SuspMax
	// Jolt's frequency mode sizes a spring from the mass that the wheel feels. On a light trailer that is
	// mostly roll inertia, which leaves it on its bump stops. So the load sizes the spring here.
	wheelMass := o.Mass * o.LoadShare / float64(len(s.wheels))
	s.springRate = wheelMass * standardGravity / o.Sag
	s.springDamping = float64(2 * o.DampingRatio * math.Sqrt(s.springRate*wheelMass))
	s.antiRoll = float64(o.AntiRoll * w.antiRollScale(s.springDamping/s.springRate))
	s.wheelInertia = numberOr(o.WheelInertia, min(usualWheelInertia, float64(maxSpinningShare*wheelMass*o.WheelRadius*o.WheelRadius)))
	s.wheelInertia = solvableInertia(s.wheelInertia, o.Mass, o.WheelRadius)
	s.wheelDamping = o.WheelDamping
	s.maxPitchRoll = math.Pi
	s.brakeTorque = o.BrakeTorque
	s.castRadius = float64(o.WheelRadius * o.CastRadiusFrac)
	s.sinkMounts(&plan.recipe.Shape)
	// Jolt asserts without a differential, so a trailer gets one that its dead engine never turns.
	s.differentials = []Differential{{0, 1, 1}}
	return plan
}
