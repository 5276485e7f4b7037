package sim

import "math"

// lightPlan is what all light vehicles of one tuning have in common.
type lightPlan struct {
	chassis *chassisPlan
	// The forces are worked out once in so many steps, which last dt.
	steps int
	dt    float64
	// centre is the centre of mass, and inverseInertia is about it. Both are in the body's frame.
	centre, inverseInertia Vec3
	inverseMass            float64
	gravity                Vec3
	// leastUpright is the cosine of the limit on tilt.
	leastUpright float64
	// carried is the share of the wheels' torque that is left after it has spun them up.
	carried   float64
	latPeak   float64
	isRealCar bool
	wheels    []lightWheelPlan
}

type lightWheelPlan struct {
	stiffness, damping, antiRoll float64
	// driveShare is its part of the engine's torque.
	driveShare, brakeTorque float64
	// slidingShare is the share of its grip that it keeps when it is locked or spins.
	slidingShare float64
	// These are a real tyre's: its share of the adhesion, and the slip at which it grips best.
	grip, peakSlip float64
	// ackermann is how far it is to the left, in wheelbases, if it steers by that.
	ackermann float64
}

func (p *lightWheelPlan) fitRealCar(o *VehicleConfig, wheel *wheelSettings, wheelbase float64) {
	p.slidingShare = o.SlideGrip
	p.peakSlip = o.PeakSlip
	if wheel.maxSteer == 0 {
		p.grip = o.RearGrip
		p.peakSlip /= o.RearStiffness
	}
	if o.Ackermann {
		p.ackermann = wheel.mount.X / wheelbase
	}
	share := 1 - o.BrakeBias
	if wheel.mount.Z > o.ComAhead {
		share = o.BrakeBias
	}
	p.brakeTorque = float64(2 * share * o.MaxBrakeTorque)
}

// newLightPlan finds the inertia and the springs as Jolt does, so that a switch leaves the body where it rests.
func (w *world) newLightPlan(v *vehicle) *lightPlan {
	plan := v.chassis.sharedPlan()
	s, mass, o := &plan.settings, plan.recipe.Mass, plan.tyres.vehicle
	box, shift := &plan.recipe.Shape.Compound.Boxes[0], plan.recipe.Shape.Compound.COM
	x := box.HX*box.HX/3 + float64(shift.X*shift.X)
	y := box.HY*box.HY/3 + float64(shift.Y*shift.Y)
	z := box.HZ*box.HZ/3 + float64(shift.Z*shift.Z)
	p := &lightPlan{
		chassis:        plan,
		centre:         shift.plus(Vec3{box.X, box.Y, box.Z}),
		inverseInertia: Vec3{1 / (mass * (y + z)), 1 / (mass * (x + z)), 1 / (mass * (x + y))},
		inverseMass:    1 / mass, leastUpright: cos(s.maxPitchRoll), isRealCar: isRealCar(o),
		carried: mass / (mass + float64(len(s.wheels))*o.WheelInertia/(s.wheelRadius*s.wheelRadius)),
	}
	for i := range plan.curves.lat {
		p.latPeak = max(p.latPeak, plan.curves.lat[i].Friction)
	}
	p.gravity.Y = -standardGravity
	if w.config.Gravity != nil {
		p.gravity = *w.config.Gravity
	}
	for solver := &w.lightSolver; len(solver.tyres) < len(s.wheels); {
		solver.tyres = append(solver.tyres, lightTyre{})
	}
	slidingShare := 0.0
	if plan.peakFriction > 0 {
		slidingShare = math.Sqrt(plan.curves.long[len(plan.curves.long)-1].Friction / plan.peakFriction)
	}
	// bounce is the square of the rate at which the body swings on its springs.
	bounce := 0.0
	for i := range s.wheels {
		added := lightWheelPlan{brakeTorque: s.brakeTorque, grip: 1, slidingShare: slidingShare}
		added.stiffness = float64(s.springRate * s.wheels[i].springScale)
		added.damping = float64(s.springDamping * s.wheels[i].springScale)
		if isRealCar(o) {
			added.fitRealCar(o, &s.wheels[i], v.dynamics.wheelbase)
		}
		if at := &s.wheels[i].mount; s.isSpringFrequency {
			sprung := 1 / (p.inverseMass + float64(at.Z*at.Z*p.inverseInertia.X) + float64(at.X*at.X*p.inverseInertia.Z))
			rate := float64(2 * math.Pi * s.springRate)
			added.stiffness = float64(sprung * rate * rate)
			added.damping = float64(2 * sprung * s.springDamping * rate)
		}
		// Jolt applies a bar through the spring.
		part := w.config.FixedDt / float64(w.collisionSteps)
		added.antiRoll = float64(s.antiRoll * part * (added.damping + float64(part*added.stiffness)))
		for _, d := range s.differentials {
			added.driveShare += d.shareOf(i)
		}
		p.wheels = append(p.wheels, added)
		bounce += float64(added.stiffness * p.inverseMass)
	}
	p.steps = max(1, floorToInt(min(lightInterval, lightSwing/math.Sqrt(bounce))/w.config.FixedDt))
	p.dt = float64(float64(p.steps) * w.config.FixedDt)
	return p
}
