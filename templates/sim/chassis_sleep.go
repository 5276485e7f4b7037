package sim

import "slices"

// Jolt runs a sleeping vehicle's drivetrain in every step. So once a sleeping chassis is idle, the kit
// disables its constraint, which leaves it out of the step altogether.

// setEnabled never enables the constraint of a light chassis.
func (c *chassis) setEnabled(isEnabled bool) {
	isEnabled = isEnabled && !c.isLight()
	if isEnabled != c.isEnabled {
		c.isEnabled = isEnabled
		c.native.setEnabled(isEnabled)
	}
}

// senseIfAwake reports whether it is awake. One that was awake a step ago is read at once, which
// saves a call into Jolt, and does no harm if it has slept since.
func (c *chassis) senseIfAwake() bool {
	if c.sensed.isAwake || c.native.isAwake() {
		c.sense()
	}
	if !c.sensed.isAwake && c.isEnabled {
		c.disableIfIdle()
	}
	return c.sensed.isAwake
}

func (c *chassis) disableIfIdle() {
	// A held tractor moves its trailer along.
	if c.isTrainHeld() {
		return
	}
	if c.owner.kind == actorKindVehicle && !c.native.isIdling() {
		return
	}
	// On anything that may move, only Jolt's step would notice that it has to wake.
	c.readGrounds()
	for i := range c.wheels {
		id := c.world.grounds[i]
		if ground := c.world.bodies.get(id); id != noBody && (ground == nil || !ground.isStatic()) {
			return
		}
	}
	c.setEnabled(false)
}

// readGrounds fills the start of the world's grounds with what each wheel touches now.
func (c *chassis) readGrounds() {
	w := c.world
	for len(w.grounds) < len(c.wheels) {
		w.grounds = append(w.grounds, noBody)
	}
	if !c.isLight() {
		c.native.readGrounds(w.grounds)
		return
	}
	for i := range c.wheels {
		w.grounds[i] = c.light.Wheels[i].Ground
	}
}

// wake and sleep act on a whole train, since a hitch would wake whichever slept alone.
func (c *chassis) wake() {
	c.world.engine.setAwake(c.body.id, true)
	for link := c.head(); link != nil; link = link.behind {
		if link != c {
			c.world.engine.setAwake(link.body.id, true)
		}
	}
}

// wakeGrounds wakes the props that its train stands on. A sleeping one would not carry it for a step.
func (c *chassis) wakeGrounds() {
	w := c.world
	for link := c; link != nil; link = link.behind {
		link.readGrounds()
		for i := range link.wheels {
			if ground := w.bodies.get(w.grounds[i]); ground != nil && ground.isDynamic() && !ground.isHeld {
				w.wake(ground)
			}
		}
	}
}

func (c *chassis) sleep() {
	c.world.engine.setAwake(c.body.id, false)
	c.sense()
	for link := c.head(); link != nil; link = link.behind {
		if link != c {
			c.world.engine.setAwake(link.body.id, false)
			link.sense()
		}
	}
}

// isTrainHeld reports whether another of its train hangs over missing ground.
func (c *chassis) isTrainHeld() bool {
	for link := c.head(); link != nil; link = link.behind {
		if link != c && link.owner.isHeld() {
			return true
		}
	}
	return false
}

func (c *chassis) isTrainAwake() bool {
	for link := c.head(); link != nil; link = link.behind {
		if link.native.isAwake() {
			return true
		}
	}
	return false
}

// areTrailersSettled reports whether all that it tows has been calm for long enough to sleep.
func (c *chassis) areTrailersSettled() bool {
	for link := c.behind; link != nil; link = link.behind {
		if t := link.owner.trailer; t.state.CalmSteps < t.config.SleepAfterSteps {
			return false
		}
	}
	return true
}

// isCalm reports whether it moves and turns slowly enough to sleep.
func (c *chassis) isCalm() bool {
	w := c.world
	v, speed := &c.sensed.velocity, c.plan.sleepSpeed
	if float64(v.X*v.X)+float64(v.Y*v.Y)+float64(v.Z*v.Z) >= speed*speed {
		return false
	}
	v, speed = &w.other, c.plan.sleepSpin
	w.engine.readBody(c.body.id, &w.motion, v)
	return float64(v.X*v.X)+float64(v.Y*v.Y)+float64(v.Z*v.Z) < speed*speed
}

// leaveSleepToJolt is for a chassis that has been at rest for long and is still awake. The kit's own sleep
// fails where braked tyres chatter on a slope, and a prop that is awake undoes it at a touch.
func (c *chassis) leaveSleepToJolt(wasLeft, isLeft bool) {
	if isLeft != wasLeft {
		c.world.engine.setAllowSleeping(c.body.id, isLeft)
	}
}

// isUnderWheel reads the wheels at most once between steps, however many bodies go.
func (w *world) isUnderWheel(id int) bool {
	if !w.isUnderWheelsKnown {
		clear(w.underWheels)
		for _, a := range w.actors {
			a.chassis.readGrounds()
			for i := range a.chassis.wheels {
				w.underWheels[w.grounds[i]] = true
			}
		}
		w.isUnderWheelsKnown = true
	}
	return w.underWheels[id]
}

// unseat tells what is parked on a body that the body is about to go.
func (w *world) unseat(id int, wakes bool) {
	w.wakeOnPiece(id)
	if !w.isUnderWheel(id) {
		return
	}
	for _, a := range w.actors {
		c := a.chassis
		if c.body.id == id || c.native.isAwake() {
			continue
		}
		c.readGrounds()
		if at := slices.Index(w.grounds, id); at >= 0 && at < len(c.wheels) {
			// Only Jolt's step makes the wheels forget a body, whose id will be used again.
			c.setEnabled(true)
			if wakes {
				c.wake()
			}
		}
	}
}
