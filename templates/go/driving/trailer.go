//go:build ignore

package driving

import (
	"math"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// trailerShape has the jockey down when isParked.
func trailerShape(o *TrailerConfig, isParked bool) *shapeRecipe {
	parts := compoundParts{Boxes: o.Boxes, COM: &o.COM}
	if half := o.HalfExtents; half != nil {
		parts.Boxes = []Box{{o.BoxCenter.X, o.BoxCenter.Y, o.BoxCenter.Z, half.X, half.Y, half.Z}}
	}
	if isParked && o.Jockey != nil {
		parts.Spheres = []Sphere{{o.Jockey.X, o.Jockey.Y, o.Jockey.Z, o.Jockey.R}}
	}
	return &shapeRecipe{kind: kindCompound, compound: parts}
}

// trailerPlan lays a trailer's tuning out as a rig.
func trailerPlan(tractor *rig, o *TrailerConfig, latches *trailerLatches, pose Pose) rigPlan {
	wheels := o.Wheels
	if wheels == nil {
		wheels = []TrailerWheel{{-o.WheelX, o.AxleZ}, {o.WheelX, o.AxleZ}}
	}
	// Jolt's frequency mode sizes a spring from the mass that the wheel feels, which on a light trailer
	// is mostly roll inertia, and leaves it on its bump stops. So the load sizes the spring here.
	wheelMass := o.Mass * o.LoadShare / float64(len(wheels))
	stiffness := wheelMass * standardGravity / o.Sag
	damping := 2 * o.DampingRatio * math.Sqrt(stiffness*wheelMass)
	plan := rigPlan{
		fingerprint: fingerprint(o),
		latches:     latches,
		held:        &latches.Held,
		body: bodyRecipe{
			Layer: LayerMoving, Position: pose.Position, Rotation: pose.Rotation,
			Mass: o.Mass, Friction: o.Friction, Restitution: o.Restitution, AngularDamping: o.AngularDamping,
		},
		shape:        trailerShape(o, true),
		wheelRadius:  o.WheelRadius,
		wheelWidth:   o.WheelWidth,
		suspMin:      o.SuspMin,
		suspMax:      o.SuspMax,
		spring:       jolt.SpringSettings{Mode: jolt.SpringStiffnessAndDamping, Stiffness: float32(stiffness), Damping: float32(damping)},
		antiRoll:     o.AntiRoll,
		maxPitchRoll: math.Pi,
		brakeTorque:  o.BrakeTorque,
		castRadius:   o.WheelRadius * o.CastRadiusFrac,
		castInterval: 1,
		tyres:        tractor.plan.tyres,
	}
	for _, wheel := range wheels {
		plan.wheels = append(plan.wheels, wheelPlan{mount: Vec3{wheel.X, o.AxleY + (o.SuspMax - o.Sag), wheel.Z}})
	}
	return plan
}
