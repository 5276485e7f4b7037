//go:build ignore

package driving

import "github.com/joltgen/joltgen/out/go/jolt"

// joltVehicle is the simulation's engineVehicle.
type joltVehicle struct {
	engine   *joltEngine
	vehicle  jolt.Vehicle
	body     jolt.Body
	wheels   int
	minRPM   float32
	controls []jolt.WheelControl
	settings *vehicleSettings
	// known is the body as of the engine's moves being knownAt. It saves a second call into C++ in each step.
	known   jolt.BodyState
	knownAt uint64
}

func joltWheel(s *vehicleSettings, wheel *wheelSettings) jolt.WheelSettings {
	settings := jolt.DefaultWheelSettings()
	settings.Position = wheel.mount.narrow()
	settings.Radius, settings.Width = float32(s.wheelRadius), float32(s.wheelWidth)
	settings.SuspensionMinLength, settings.SuspensionMaxLength = float32(s.suspMin), float32(s.suspMax)
	settings.SuspensionSpring = jolt.SpringSettings{Mode: jolt.SpringStiffnessAndDamping, Stiffness: float32(s.springRate * wheel.springScale), Damping: float32(s.springDamping * wheel.springScale)}
	if s.isSpringFrequency {
		settings.SuspensionSpring = jolt.SpringSettings{Mode: jolt.SpringFrequencyAndDamping, Frequency: float32(s.springRate), Damping: float32(s.springDamping)}
	}
	settings.MaxSteerAngle = float32(wheel.maxSteer)
	settings.MaxBrakeTorque, settings.MaxHandBrakeTorque = float32(s.brakeTorque), float32(wheel.handbrakeTorque)
	settings.Inertia, settings.AngularDamping = float32(s.wheelInertia), float32(s.wheelDamping)
	return settings
}

func setDrivetrain(settings *jolt.WheeledVehicleSettings, d *drivetrainSettings) {
	engine, gearbox := &settings.Engine, &settings.Transmission
	if d == nil {
		engine.MaxTorque, gearbox.Mode = 0, jolt.TransmissionManual
		return
	}
	engine.MaxTorque, engine.MinRPM, engine.MaxRPM = float32(d.engineTorque), float32(d.minRPM), float32(d.maxRPM)
	gearbox.GearRatios, gearbox.ReverseGearRatios = []float32{float32(d.gearRatio)}, []float32{float32(d.reverseRatio)}
	gearbox.ShiftDownRPM, gearbox.ShiftUpRPM = float32(d.shiftDownRPM), float32(d.shiftUpRPM)
	gearbox.ClutchStrength, gearbox.ClutchReleaseTime = float32(d.clutchStrength), float32(d.clutchTime)
	gearbox.SwitchTime, gearbox.SwitchLatency = float32(d.shiftTime), float32(d.shiftPause)
	engine.Inertia, engine.AngularDamping, engine.NormalizedTorque = float32(d.engineInertia), float32(d.engineDamping), nil
	for _, point := range d.torqueCurve {
		engine.NormalizedTorque = append(engine.NormalizedTorque, jolt.CurvePoint{X: float32(point.Revs), Y: float32(point.Torque)})
	}
	settings.DifferentialLimitedSlipRatio = float32(d.limitedSlip)
}

func (e *joltEngine) addVehicle(id int, s *vehicleSettings) (engineVehicle, error) {
	settings := jolt.DefaultWheeledVehicleSettings()
	settings.MaxPitchRollAngle = float32(s.maxPitchRoll)
	settings.Wheels, settings.AntiRollBars, settings.Differentials = nil, nil, nil
	for i := range s.wheels {
		settings.Wheels = append(settings.Wheels, joltWheel(s, &s.wheels[i]))
		if i%2 == 0 {
			settings.AntiRollBars = append(settings.AntiRollBars, jolt.AntiRollBar{LeftWheel: i, RightWheel: i + 1, Stiffness: float32(s.antiRoll)})
		}
	}
	setDrivetrain(&settings, s.drivetrain)
	for _, d := range s.differentials {
		differential := jolt.DefaultDifferentialSettings()
		differential.LeftWheel, differential.RightWheel, differential.EngineTorqueRatio = d.Left, d.Right, float32(d.Share)
		if s.drivetrain != nil {
			differential.DifferentialRatio, differential.LimitedSlipRatio = float32(s.drivetrain.finalDrive), float32(s.drivetrain.limitedSlip)
		}
		settings.Differentials = append(settings.Differentials, differential)
	}
	settings.Tester.Layer, settings.Tester.Kind = jolt.Layer(s.layer), jolt.TesterRay
	if s.castRadius > 0 {
		settings.Tester.Kind, settings.Tester.Radius = jolt.TesterSphere, float32(s.castRadius)
	}
	v := &joltVehicle{engine: e, body: e.body(id), wheels: len(s.wheels), minRPM: settings.Engine.MinRPM, settings: s}
	var err error
	v.vehicle, err = e.physics.CreateWheeledVehicle(v.body, settings)
	return v, err
}

func (v *joltVehicle) remove() { v.engine.note(v.engine.physics.RemoveVehicle(v.vehicle)) }

func (v *joltVehicle) followShape() {}

func (v *joltVehicle) aimWheels(up *Vec3) {
	v.engine.note(v.vehicle.SetTesterLayer(jolt.Layer(v.settings.layer)))
	v.engine.note(v.vehicle.SetTesterUp(up.narrow()))
}

func (v *joltVehicle) isAwake() bool {
	isAwake, err := v.body.IsActive()
	v.engine.note(err)
	return isAwake
}

func (v *joltVehicle) read(out *motion) {
	if v.knownAt != 0 && v.knownAt == v.engine.moves() {
		out.set(&v.known)
		return
	}
	state, err := v.body.State()
	v.engine.note(err)
	out.set(&state)
}

// readWheels is read, and returns the wheels too. The next call overwrites them.
func (v *joltVehicle) readWheels(out *motion) []jolt.WheelState {
	state, wheels, err := v.vehicle.Read(v.engine.wheels[:0])
	v.engine.note(err)
	v.engine.wheels = wheels
	if err == nil {
		v.known, v.knownAt = state, v.engine.moves()
	}
	out.set(&state)
	return wheels
}

func groundOf(state *jolt.WheelState) int {
	if !state.HasContact {
		return noBody
	}
	return int(state.ContactBody.ID())
}

func (v *joltVehicle) sense(out *motion, wheels []wheel) {
	states := v.readWheels(out)
	for i := range states {
		wheel, state := &wheels[i], &states[i]
		wheel.groundID, wheel.contact = groundOf(state), widen(state.ContactPoint)
		wheel.suspension, wheel.spinRate = float64(state.SuspensionLength), float64(state.AngularVelocity)
	}
}

func (v *joltVehicle) readGrounds(out []int) {
	states := v.readWheels(&motion{})
	for i := range states {
		out[i] = groundOf(&states[i])
	}
}

func (v *joltVehicle) drive(c *controls) {
	input := jolt.DriverInput{Forward: float32(c.forward), Right: float32(c.steer), Brake: float32(c.brake), HandBrake: float32(c.handbrake)}
	v.engine.noteControl(v.vehicle.SetDriverInput(input))
}

func (v *joltVehicle) senseLoads(spin *Vec3, tyres []tyre) {
	e := v.engine
	state, wheels, err := v.vehicle.Read(e.wheels[:0])
	e.note(err)
	e.wheels, *spin = wheels, widen(state.AngularVelocity)
	for i := range wheels {
		tyres[i].impulse = float64(wheels[i].SuspensionImpulse)
	}
}

func (v *joltVehicle) controlWheels(tyres []tyre) {
	v.controls = v.controls[:0]
	for i := range tyres {
		state := &tyres[i].state
		v.controls = append(v.controls, jolt.WheelControl{
			Speed: float32(tyres[i].carrierSpin), MaxSteerAngle: float32(state.Steer), MaxBrakeTorque: float32(state.BrakeTorque),
			LongitudinalFriction: float32(state.LongCap), LateralFriction: float32(state.LatCap),
		})
	}
	v.engine.noteControl(v.vehicle.ControlWheels(v.controls))
}

func (v *joltVehicle) saveState() any {
	state, err := v.vehicle.AppendRawState(nil)
	v.engine.note(err)
	return state
}

func (v *joltVehicle) restoreState(state any) {
	v.engine.note(v.vehicle.RestoreRawState(state.([]byte)))
}

func appendCurve(curve []jolt.CurvePoint, points []CurvePoint, scale float64) []jolt.CurvePoint {
	for _, point := range points {
		curve = append(curve, jolt.CurvePoint{X: float32(point.Slip), Y: float32(point.Friction * scale)})
	}
	return curve
}

func (v *joltVehicle) setCurves(index int, curves *tyreCurves) {
	e := v.engine
	e.longCurve = appendCurve(e.longCurve[:0], curves.long, curves.longScale)
	e.latCurve = appendCurve(e.latCurve[:0], curves.lat, curves.latScale)
	e.note(v.vehicle.SetWheelFriction(index, e.longCurve, e.latCurve))
}

func (v *joltVehicle) setCastIntervals(awake, asleep int) {
	v.engine.note(v.vehicle.SetCollisionTestSteps(awake, asleep))
}

func (v *joltVehicle) setEnabled(isEnabled bool) { v.engine.note(v.vehicle.SetEnabled(isEnabled)) }

func (v *joltVehicle) isEnabled() bool {
	isEnabled, err := v.vehicle.IsEnabled()
	v.engine.note(err)
	return isEnabled
}

func (v *joltVehicle) rpm() float32 {
	rpm, err := v.vehicle.EngineRPM()
	v.engine.note(err)
	return rpm
}

func (v *joltVehicle) gear() int {
	gear, err := v.vehicle.Gear()
	v.engine.note(err)
	return gear
}

func (v *joltVehicle) isIdling() bool { return v.gear() == 0 && v.rpm() <= v.minRPM }

func (v *joltVehicle) stopTurning() {
	for i := range v.wheels {
		v.engine.note(v.vehicle.SetWheelSpeed(i, 0))
	}
	v.engine.note(v.vehicle.SetEngineRPM(v.minRPM))
}
