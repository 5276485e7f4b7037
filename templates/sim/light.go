package sim

// A light vehicle keeps its body, but its constraint is left out of Jolt's step. The kit works out the forces of its
// wheels instead, on ground that it remembers as a plane under each wheel.
//
// That holds only on fixed ground, and within the limit on tilt. Elsewhere Jolt takes the wheels back for a while.

// isLight reports whether the kit works out its wheels now.
func (c *chassis) isLight() bool { return c.light != nil && c.light.IsActive }

// keepsForces reports whether the next step keeps the forces of the last, and so needs no grip and no controls.
func (c *chassis) keepsForces() bool { return c.isLight() && c.light.HeldSteps > 0 }

func (c *chassis) detail() Detail {
	if c.light != nil && c.light.IsWanted {
		return DetailLight
	}
	return DetailFull
}

// setDetail only says what is wanted. The switch comes with a step, so that all that is read of the wheels stays true.
func (c *chassis) setDetail(detail Detail) error {
	switch {
	case c.world.isSolving:
		return c.world.checkStill()
	case detail != DetailLight && detail != DetailFull:
		return valueError(spell("setDetail")+".detail", quote(string(detail)), `"full" or "light"`)
	case detail == DetailLight && c.owner.vehicle.config.Layout == LayoutTracked:
		return valueError(spell("detail"), quote(string(detail)), `"full" for a tracked vehicle`)
	case c.isLight():
		c.light.IsWanted = detail == DetailLight
	case detail == DetailFull:
		c.light = nil
	case c.light == nil:
		// It waits a step, to hear the controls.
		c.setLight(&lightState{IsWanted: true, FullSteps: 1, Wheels: make([]lightWheel, len(c.wheels))})
	}
	return nil
}

// setLight takes over a state, which may be nil.
func (c *chassis) setLight(state *lightState) {
	c.light = state
	c.isLightSensed = false
	if t := c.owner.tuning; state != nil && t.light == nil {
		t.light = c.world.newLightPlan(c.owner.vehicle)
	}
}

// drive sets the controls until the next call.
func (c *chassis) drive(to *controls) {
	c.noteControls(to)
	if !c.isLight() {
		c.native.drive(to)
	}
}

func (c *chassis) noteControls(to *controls) {
	if l := c.light; l != nil {
		l.Forward = to.forward
		l.Steer = to.steer
		l.Brake = to.brake
		l.Handbrake = to.handbrake
	}
}

// senseLight is sense for a light chassis.
func (c *chassis) senseLight() {
	if d := c.owner.vehicle.dynamics; d != nil {
		c.native.readWithSpin(&c.sensed, &d.spin)
	} else {
		c.native.read(&c.sensed)
	}
	toMap(&c.sensed.pose.Position, &c.world.origin)
	// Awake, it is about to turn its wheels, which does this too.
	for i := 0; i < len(c.wheels) && !c.sensed.isAwake; i++ {
		c.wheels[i].previousSpin = c.wheels[i].state.Spin
	}
	if c.isLightSensed {
		return
	}
	c.isLightSensed = true
	c.groundedCount = 0
	for i := range c.wheels {
		wheel, from := &c.wheels[i], &c.light.Wheels[i]
		wheel.groundID = from.Ground
		wheel.suspension = from.Suspension
		wheel.spinRate = from.SpinRate
		if from.Ground != noBody {
			wheel.contact.X = from.X
			wheel.contact.Y = from.Y
			wheel.contact.Z = from.Z
			c.groundedCount++
		}
	}
}

// stepLight comes before each of Jolt's steps, for a chassis that is light or is to become so.
func (c *chassis) stepLight() {
	l, solver, t := c.light, &c.world.lightSolver, c.owner.tuning
	if l.FullSteps > 0 {
		l.FullSteps--
		return
	}
	if c.keepsForces() {
		l.HeldSteps--
		c.setSwept(l.IsSwept)
		c.native.addLoad(&l.Force, &l.Torque)
		return
	}
	c.native.readWithSpin(&solver.motion, &solver.spin)
	c.fitContacts(&solver.motion)
	l.IsSwept = c.mode.isSwept
	if !solver.motion.isAwake {
		return
	}
	if !l.IsWanted {
		c.giveWheelsBack()
		c.light = nil
		return
	}
	c.isLightSensed = false
	solver.begin(c)
	// Parked, it would rock against its load and never sleep.
	if c.mayBear() && c.owner.vehicle.state.Holding || c.needsRider(&solver.velocity) || solver.spinsInBend(c) || !solver.findGround(c) {
		c.giveWheelsBack()
		l.FullSteps = lightRetrySteps
		return
	}
	l.HeldSteps = t.light.steps - 1
	if !l.IsActive {
		c.takeWheels()
	}
	solver.solve(c)
	// In the air it looks for the ground in every step.
	if solver.groundedCount == 0 {
		l.HeldSteps = 0
	}
	c.native.addLoad(&l.Force, &l.Torque)
}

// takeWheels comes after the ground has been found.
func (c *chassis) takeWheels() {
	l, plan, s := c.light, c.owner.tuning.light, &c.plan.settings
	c.setEnabled(false)
	// A fleet that starts together spreads its work over the steps.
	l.HeldSteps = c.owner.id % plan.steps
	l.IsActive = true
	l.IsTowing = false
	if s.drivetrain != nil {
		c.native.readDrivetrain(l)
		l.GearTime = s.drivetrain.clutchTime
	}
	for i := range l.Wheels {
		wheel := &l.Wheels[i]
		wheel.Load = float64((s.suspMax - wheel.Suspension) * plan.wheels[i].stiffness * plan.dt)
		wheel.Along = 0
		wheel.Across = 0
	}
}

func (c *chassis) giveWheelsBack() {
	l, w := c.light, c.world
	if !l.IsActive {
		return
	}
	l.IsActive = false
	if d := c.owner.vehicle.dynamics; d != nil {
		d.leaveLight()
	} else {
		c.native.writeDrivetrain(l)
		c.native.drive(&controls{l.Forward, l.Steer, l.Brake, l.Handbrake})
	}
	// Jolt's contacts are those of long ago.
	c.setCasting(true)
	w.recast = append(w.recast, c)
}

// forgetPlanes has a light chassis look for the ground again.
func (c *chassis) forgetPlanes() {
	for i := 0; c.isLight() && i < len(c.wheels); i++ {
		c.light.Wheels[i].Ahead = 0
	}
}

// stopLight stops the wheels and the engine, after a teleport.
func (c *chassis) stopLight() {
	c.isLightSensed = false
	c.light.HeldSteps = 0
	c.light.RPM = 0
	c.light.IsTowing = false
	for i := range c.light.Wheels {
		wheel := &c.light.Wheels[i]
		*wheel = lightWheel{Ground: noBody, Suspension: wheel.Suspension}
	}
}
