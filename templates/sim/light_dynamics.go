package sim

import "math"

// A real car keeps its own engine, gearbox, aids and tyres while it is light, and works them out less often.
// The light solver only takes Jolt's place, and applies what they ask for.

// driveLight works in tyres that all light cars of its tuning share, which keeps a fleet's in the processor's cache.
func (d *dynamics) driveLight(s *frame) {
	c, own := d.car.chassis, d.tyres
	plan := c.owner.tuning.light
	d.tyres = plan.tyres
	share := s.dt / (plan.dt * float64(c.world.collisionSteps))
	for i := range own {
		t := &d.tyres[i]
		t.impulse = float64(c.light.Wheels[i].Load * share)
		t.state.SpinRate = own[i].state.SpinRate
		t.state.SlipSpeed = own[i].state.SlipSpeed
	}
	d.readControls(s)
	d.gripTyres()
	d.turnShaft()
	d.capTyres(s)
	for i := range own {
		own[i].state = d.tyres[i].state
	}
	d.tyres = own
}

// followTyre takes a real tyre's grip and forces.
func (s *lightSolver) followTyre(c *chassis, index int) {
	tyre, wheel, state := &s.tyres[index], &c.light.Wheels[index], &c.owner.vehicle.dynamics.tyres[index].state
	tyre.longGrip = math.Sqrt(state.LongCap * tyre.groundFriction)
	tyre.latGrip = math.Sqrt(state.LatCap * tyre.groundFriction)
	tyre.pull = float64(wheel.Pull * s.plan.dt)
	tyre.brake = state.BrakeTorque * s.plan.dt / s.plan.chassis.settings.wheelRadius
	wheel.SpinRate = state.SpinRate
}

// leaveLight sets Jolt's wheels up for a step whose update has already run.
func (d *dynamics) leaveLight() {
	c, o := d.car.chassis, d.car.config
	for i := range d.tyres {
		t := &d.tyres[i]
		t.carrierSpin = 0
		if t.state.BrakeTorque == 0 {
			lead := c.light.Wheels[i].Pull * c.world.config.FixedDt / (carrierInertia * o.Mass * o.WheelRadius)
			t.carrierSpin = max(-1e6, min(t.state.SpinRate+lead, 1e6))
		}
	}
	c.native.controlWheels(d.tyres)
}
