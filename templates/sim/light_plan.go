package sim

import (
	"math"
	"slices"
)

// lightPlan is what all light vehicles of one tuning have in common.
type lightPlan struct {
	chassis *chassisPlan
	// The forces are worked out once in so many steps, which last dt.
	steps int
	dt    float64
	// part is one of Jolt's own steps.
	part float64
	// centre is the centre of mass, and inverseInertia is about it. Both are in the body's frame.
	centre, inverseInertia Vec3
	inverseMass            float64
	gravity                Vec3
	// leastUpright is the cosine of the limit on tilt.
	leastUpright float64
	// carried is the share of the wheels' torque that is left after it has spun them up.
	carried float64
	latPeak float64
	// slidingShare is the share of its grip that a tyre keeps when it is locked or spins.
	slidingShare float64
	// drivenCount is how many wheels the engine turns.
	drivenCount float64
	isRealCar   bool
	wheels      []lightWheelPlan
	// tyres is where a real car works its own out.
	tyres []tyre
}

type lightWheelPlan struct {
	stiffness, damping, antiRoll float64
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
		part:           w.config.FixedDt / float64(w.collisionSteps),
		centre:         shift.plus(Vec3{box.X, box.Y, box.Z}),
		inverseInertia: Vec3{1 / (mass * (y + z)), 1 / (mass * (x + z)), 1 / (mass * (x + y))},
		inverseMass:    1 / mass, leastUpright: cos(s.maxPitchRoll), isRealCar: isRealCar(o),
		carried: mass / (mass + float64(len(s.wheels))*o.WheelInertia/(s.wheelRadius*s.wheelRadius)),
	}
	for i := range plan.curves.lat {
		p.latPeak = max(p.latPeak, plan.curves.lat[i].Friction)
	}
	if p.isRealCar {
		p.tyres = slices.Clone(v.dynamics.tyres)
	}
	p.gravity = w.gravity
	for solver := &w.lightSolver; len(solver.tyres) < len(s.wheels); {
		solver.tyres = append(solver.tyres, lightTyre{})
	}
	if plan.peakFriction > 0 {
		p.slidingShare = math.Sqrt(plan.curves.long[len(plan.curves.long)-1].Friction / plan.peakFriction)
	}
	// bounce is the square of the rate at which the body swings on its springs.
	bounce := 0.0
	for i := range s.wheels {
		var added lightWheelPlan
		added.stiffness = float64(s.springRate * s.wheels[i].springScale)
		added.damping = float64(s.springDamping * s.wheels[i].springScale)
		if at := &s.wheels[i].mount; s.isSpringFrequency {
			sprung := 1 / (p.inverseMass + float64(at.Z*at.Z*p.inverseInertia.X) + float64(at.X*at.X*p.inverseInertia.Z))
			rate := float64(2 * math.Pi * s.springRate)
			added.stiffness = float64(sprung * rate * rate)
			added.damping = float64(2 * sprung * s.springDamping * rate)
		}
		// Jolt applies a bar through the spring.
		added.antiRoll = float64(s.antiRoll * p.part * (added.damping + float64(p.part*added.stiffness)))
		for _, d := range s.differentials {
			if i == d.Left || i == d.Right {
				p.drivenCount++
			}
		}
		p.wheels = append(p.wheels, added)
		bounce += float64(added.stiffness * p.inverseMass)
	}
	p.steps = max(1, floorToInt(min(lightInterval, lightSwing/math.Sqrt(bounce))/w.config.FixedDt))
	p.dt = float64(float64(p.steps) * w.config.FixedDt)
	return p
}
