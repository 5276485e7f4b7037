//go:build ignore

package driving

// Readouts. They are filled only when asked for, in memory that is reused.

// WheelContacts lists each wheel's contact as of the last update. The next call reuses the slice.
func (v *Vehicle) WheelContacts() []WheelContact {
	if !v.handle().isLive() {
		return nil
	}
	c := v.sim.chassis
	v.contacts = v.contacts[:0]
	for i := range c.wheels {
		var at Vec3
		c.findContact(i, &at)
		v.contacts = append(v.contacts, WheelContact{at.X, at.Y, at.Z, c.wheels[i].groundID != noBody, c.wheels[i].surface})
	}
	return v.contacts
}

// ReadTelemetry fills dst with the engine and the wheels after the last step, reusing its Wheels.
func (v *Vehicle) ReadTelemetry(dst *Telemetry) error {
	if err := v.handle().check(); err != nil {
		return err
	}
	if dst == nil {
		return valueError("ReadTelemetry.dst", nil, "a Telemetry to fill")
	}
	c, native := v.sim.chassis, v.own.native()
	dst.RPM, dst.SteerAngle, dst.Wheels = max(float64(native.rpm()), float64(float32(v.sim.config.MinRPM))), v.sim.state.Steer*v.sim.config.MaxSteer, dst.Wheels[:0]
	d := v.sim.dynamics
	switch {
	case d != nil:
		dst.RPM, dst.Gear = min(d.state.Revs/radiansPerRPM, v.sim.config.MaxRPM), d.state.Gear
	case c.isLight():
		dst.RPM, dst.Gear = max(c.light.RPM, float64(float32(v.sim.config.MinRPM))), c.light.Gear
	default:
		dst.Gear = native.gear()
	}
	var now motion
	states := native.readWheels(&now)
	for i := range states {
		state := &states[i]
		wheel := WheelTelemetry{
			Grounded: state.HasContact, Surface: c.wheels[i].surface,
			Suspension: float64(state.SuspensionLength), SpinRate: float64(state.AngularVelocity),
		}
		if state.HasContact {
			wheel.Load = float64(state.SuspensionImpulse) * float64(c.world.collisionSteps) / c.world.config.FixedDt
			wheel.Point, wheel.Normal = widen(state.ContactPoint), widen(state.ContactNormal)
			toMap(&wheel.Point, &c.world.steppedOrigin)
			wheel.Body = v.own.world.engine.body(c.world.pieceAt(idOf(state.ContactBody), &wheel.Point))
			// Jolt divides slip by the ground speed, which means nothing once the car is parked.
			if now.isAwake {
				wheel.LongSlip, wheel.LatSlip = float64(state.LongitudinalSlip), float64(state.LateralSlip)
			}
		}
		if d != nil {
			wheel.SpinRate = d.tyres[i].state.SpinRate
			if state.HasContact && now.isAwake {
				wheel.LongSlip = d.longSlip(i)
			}
		}
		if c.isLight() {
			wheel = v.lightWheel(i)
		}
		dst.Wheels = append(dst.Wheels, wheel)
	}
	return v.own.world.result(nil)
}

// lightWheel has no slip, since a light vehicle's wheels either roll or are locked.
func (v *Vehicle) lightWheel(index int) WheelTelemetry {
	c := v.sim.chassis
	from := &c.light.Wheels[index]
	wheel := WheelTelemetry{Surface: c.wheels[index].surface, Suspension: from.Suspension, SpinRate: from.SpinRate}
	if from.Ground != noBody {
		wheel.Grounded, wheel.Load, wheel.Body = true, from.Load/c.owner.tuning.light.dt, v.own.native().engine.body(from.Ground)
		wheel.Point, wheel.Normal = Vec3{from.X, from.Y, from.Z}, Vec3{from.NormalX, from.NormalY, from.NormalZ}
	}
	return wheel
}
