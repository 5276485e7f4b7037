//go:build ignore

package driving

import "github.com/joltgen/joltgen/out/go/jolt"

// dropHeight is how high the chassis centre is dropped from. Low mounts raise it, or the wheels
// would start underground.
func dropHeight(o *VehicleConfig) float64 {
	return o.SuspRest + o.WheelRadius + o.SpawnClearance - min(o.MountY, 0)
}

// standHeight is about how high the chassis centre stands.
func standHeight(o *VehicleConfig) float64 { return o.SuspRest + o.WheelRadius - o.MountY }

// chassisShape is a box with a lifted floor, so that the overhangs clear dips, and a low centre of
// mass, so that the car stays up.
func chassisShape(o *VehicleConfig, fit chassisFit) *shapeRecipe {
	rise, middle := float64(o.BodyLift/2), (fit.ZMin+fit.ZMax)/2
	return &shapeRecipe{kind: kindCompound, compound: compoundParts{
		Boxes: []Box{{0, rise, middle, fit.HX, o.HalfExtents.Y - rise, (fit.ZMax - fit.ZMin) / 2}},
		// The mass stays between the axles when the box moves.
		COM: &Vec3{0, -o.ComDrop, -middle},
	}}
}

func wheelLayout(o *VehicleConfig) []Wheel {
	if o.Wheels != nil {
		return o.Wheels
	}
	x, z := o.HalfTrack, o.HalfWheelbase
	return []Wheel{{-x, z, true, false}, {x, z, true, false}, {-x, -z, false, true}, {x, -z, false, true}}
}

// chassisPlan lays a vehicle's tuning out as a rig.
func chassisPlan(o *VehicleConfig, latches *vehicleLatches, position Vec3) rigPlan {
	plan := rigPlan{
		fingerprint: fingerprint(o),
		latches:     latches,
		held:        &latches.Held,
		// Only a pinned car may sleep.
		body: bodyRecipe{
			Layer: LayerMoving, Position: position, Rotation: yawRotation(o.Yaw),
			Mass: o.Mass, Friction: o.Friction, Restitution: o.Restitution, AngularDamping: o.AngularDamping,
		},
		shape:           chassisShape(o, chassisFit{o.HalfExtents.X, -o.HalfExtents.Z, o.HalfExtents.Z}),
		wheelRadius:     o.WheelRadius,
		wheelWidth:      o.WheelWidth,
		suspMin:         o.SuspRest * o.SuspMinFrac,
		suspMax:         o.SuspRest * o.SuspMaxFrac,
		spring:          jolt.SpringSettings{Mode: jolt.SpringFrequencyAndDamping, Frequency: float32(o.SuspFrequency), Damping: float32(o.SuspDamping)},
		antiRoll:        o.AntiRoll,
		maxSteer:        o.MaxSteer,
		maxPitchRoll:    o.MaxPitchRoll,
		brakeTorque:     o.MaxBrakeTorque,
		handbrakeTorque: o.MaxHandBrakeTorque,
		castInterval:    o.CastInterval,
		drivetrain:      o,
		tyres:           o,
		defaultSurface:  o.DefaultSurface,
	}
	if o.WheelCast == WheelCastSphere {
		plan.castRadius = o.WheelRadius * o.CastRadiusFrac
	}
	for _, wheel := range wheelLayout(o) {
		plan.wheels = append(plan.wheels, wheelPlan{Vec3{wheel.X, o.MountY, wheel.Z}, wheel.Steer, wheel.Handbrake})
	}
	return plan
}
