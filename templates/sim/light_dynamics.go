package sim

// A real car keeps its own engine and gearbox while it is light. Only its tyres are left to the light solver.

// driveLight is drive for a light car, whose wheels roll.
func (d *dynamics) driveLight(s *frame) {
	c, o := d.car.chassis, d.car.config
	d.revShare = d.state.Revs / d.maxRevs
	d.readTorque()
	d.shaft.speed = d.velocity.Z / o.WheelRadius
	d.shaft.compliance = s.dt * c.owner.tuning.light.carried / (o.Mass * o.WheelRadius * o.WheelRadius)
	d.turnEngine(s)
	d.state.Revs = d.shaft.revs
	c.light.ShaftTorque = d.shaft.torque
	for i := range d.tyres {
		d.tyres[i].state.SpinRate = c.wheels[i].spinRate
		d.tyres[i].state.SlipSpeed = 0
		c.wheels[i].toe = 0
	}
}

// leaveLight sets Jolt's wheels up for a step whose update has already run.
func (d *dynamics) leaveLight() {
	c := d.car.chassis
	for i := range d.tyres {
		t, grip := &d.tyres[i], &c.wheels[i].state
		t.state.Steer = max(-1.5, min(float64(-c.light.Steer*c.plan.settings.wheels[i].maxSteer), 1.5))
		t.state.BrakeTorque = 0
		t.state.LongCap = min(float64(grip.Long*grip.Long*grip.Boost), 1000)
		t.state.LatCap = t.state.LongCap
		t.carrierSpin = max(-1e6, min(c.light.Wheels[i].SpinRate, 1e6))
	}
	c.native.controlWheels(d.tyres)
}
