//go:build ignore

package driving

import "github.com/joltgen/joltgen/out/go/jolt"

type wheelPlan struct {
	mount            Vec3
	steer, handbrake bool
}

// rigPlan describes a car or a trailer.
type rigPlan struct {
	fingerprint uint32
	// latches is what the owner remembers between steps, and held is one of them.
	latches checkedRecord
	held    *bool
	body    bodyRecipe
	// shape is the first shape, which gives the inertia for good.
	shape *shapeRecipe
	// wheels come in pairs.
	wheels                       []wheelPlan
	wheelRadius, wheelWidth      float64
	suspMin, suspMax             float64
	spring                       jolt.SpringSettings
	antiRoll                     float64
	maxSteer, maxPitchRoll       float64
	brakeTorque, handbrakeTorque float64
	// castRadius 0 casts rays.
	castRadius   float64
	castInterval int
	// drivetrain is nil for a trailer, which has its tractor's tyres.
	drivetrain, tyres *VehicleConfig
	// An empty defaultSurface grips as the tyre curves say.
	defaultSurface Surface
}

func (p *rigPlan) wheelSettings(wheel wheelPlan) jolt.WheelSettings {
	settings := jolt.DefaultWheelSettings()
	settings.Position = wheel.mount.narrow()
	settings.Radius = float32(p.wheelRadius)
	settings.Width = float32(p.wheelWidth)
	settings.SuspensionMinLength = float32(p.suspMin)
	settings.SuspensionMaxLength = float32(p.suspMax)
	settings.SuspensionSpring = p.spring
	settings.MaxBrakeTorque = float32(p.brakeTorque)
	settings.MaxSteerAngle, settings.MaxHandBrakeTorque = 0, 0
	if p.drivetrain != nil {
		settings.Inertia = float32(p.drivetrain.WheelInertia)
	}
	if wheel.steer {
		settings.MaxSteerAngle = float32(p.maxSteer)
	}
	if wheel.handbrake {
		settings.MaxHandBrakeTorque = float32(p.handbrakeTorque)
	}
	return settings
}

func (p *rigPlan) setDrivetrain(settings *jolt.WheeledVehicleSettings) {
	engine, gearbox := &settings.Engine, &settings.Transmission
	// Jolt asserts without a differential, so a trailer gets one that its dead engine never turns.
	differentials := []Differential{{0, 1, 1}}
	if d := p.drivetrain; d != nil {
		differentials = d.Differentials
		engine.MaxTorque = float32(d.EngineTorque)
		engine.MinRPM = float32(d.MinRPM)
		engine.MaxRPM = float32(d.MaxRPM)
		gearbox.GearRatios = []float32{float32(d.GearRatio)}
		gearbox.ReverseGearRatios = []float32{float32(d.ReverseRatio)}
		// There is no gear to shift up to, but Jolt wants that speed between the other two, even in float32.
		neutralRPM := min(d.NeutralRPM, d.MaxRPM-1)
		gearbox.ShiftDownRPM = float32(neutralRPM)
		gearbox.ShiftUpRPM = float32((neutralRPM + d.MaxRPM) / 2)
		gearbox.ClutchStrength = float32(d.ClutchStrength)
	} else {
		engine.MaxTorque = 0
		gearbox.Mode = jolt.TransmissionManual
	}
	total := 0.0
	for _, d := range differentials {
		total += d.Share
	}
	settings.Differentials = nil
	for _, d := range differentials {
		differential := jolt.DefaultDifferentialSettings()
		differential.LeftWheel, differential.RightWheel = d.Left, d.Right
		differential.EngineTorqueRatio = float32(d.Share / total)
		settings.Differentials = append(settings.Differentials, differential)
	}
}

func (p *rigPlan) vehicleSettings() jolt.WheeledVehicleSettings {
	settings := jolt.DefaultWheeledVehicleSettings()
	settings.MaxPitchRollAngle = float32(p.maxPitchRoll)
	settings.Wheels, settings.AntiRollBars = nil, nil
	for i, wheel := range p.wheels {
		settings.Wheels = append(settings.Wheels, p.wheelSettings(wheel))
		if i%2 == 0 {
			settings.AntiRollBars = append(settings.AntiRollBars, jolt.AntiRollBar{LeftWheel: i, RightWheel: i + 1, Stiffness: float32(p.antiRoll)})
		}
	}
	p.setDrivetrain(&settings)
	settings.Tester.Layer = LayerMoving
	settings.Tester.Kind = jolt.TesterRay
	// A sphere rolls over triangle edges that catch a cylinder, and climbs kerbs that stop a ray.
	if p.castRadius > 0 {
		settings.Tester.Kind, settings.Tester.Radius = jolt.TesterSphere, float32(p.castRadius)
	}
	return settings
}
