//go:build ignore

package driving

// Readouts. They are filled only when asked for, in memory that is reused.

// WheelContacts lists each wheel's contact as of the last update. The next call reuses the slice.
func (v *Vehicle) WheelContacts() []WheelContact {
	rig := v.driver().rig
	if !rig.isLive() {
		return nil
	}
	v.contacts = v.contacts[:0]
	for i := range rig.wheels {
		wheel := &rig.wheels[i]
		at := wheel.contact
		if !wheel.grounded {
			bottom := wheel.plan.mount
			bottom.Y = bottom.Y - wheel.suspension - rig.plan.wheelRadius
			at = rig.sensed.toMap(bottom)
		}
		v.contacts = append(v.contacts, WheelContact{at.X, at.Y, at.Z, wheel.grounded, wheel.surface})
	}
	return v.contacts
}

// ReadTelemetry fills dst with the engine and the wheels after the last step, reusing its Wheels.
func (v *Vehicle) ReadTelemetry(dst *Telemetry) error {
	rig := v.driver().rig
	if err := rig.check(); err != nil {
		return err
	}
	if dst == nil {
		return newValueError("ReadTelemetry.dst", nil, "a Telemetry to fill")
	}
	w := rig.world
	rpm, err := rig.vehicle.EngineRPM()
	w.note(err)
	awake := rig.readWheels(&rig.states).awake
	dst.RPM, dst.SteerAngle, dst.Wheels = float64(rpm), v.driver().latches.Steer*rig.plan.maxSteer, dst.Wheels[:0]
	for i := range rig.states {
		state := &rig.states[i]
		wheel := WheelTelemetry{
			Grounded: state.HasContact, Surface: rig.wheels[i].surface,
			Suspension: float64(state.SuspensionLength), SpinRate: float64(state.AngularVelocity),
		}
		if state.HasContact {
			wheel.Load = float64(state.SuspensionImpulse) * float64(w.config.CollisionSteps) / w.config.FixedDt
			wheel.Point, wheel.Normal, wheel.Body = toMap(state.ContactPoint, w.steppedOrigin), widen(state.ContactNormal), state.ContactBody
			// Jolt divides slip by the ground speed, which means nothing once the car is parked.
			if awake {
				wheel.LongSlip, wheel.LatSlip = float64(state.LongitudinalSlip), float64(state.LateralSlip)
			}
		}
		dst.Wheels = append(dst.Wheels, wheel)
	}
	return w.result()
}
