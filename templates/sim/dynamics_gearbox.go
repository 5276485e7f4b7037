package sim

// planGears finds where each gear should change up: where the next one pulls harder, or just short of the limiter.
func (d *dynamics) planGears() {
	o := d.car.config
	for _, gear := range o.Gears {
		d.ratios = append(d.ratios, float64(gear*o.FinalDrive))
	}
	if len(o.Gears) == 0 {
		d.ratios = append(d.ratios, float64(o.GearRatio*o.FinalDrive))
	}
	for i := range len(d.ratios) - 1 {
		own, next := d.ratios[i], d.ratios[i+1]
		share := 0.99
		for share > 0.5 && d.pull(next, share*next/own) > d.pull(own, share) {
			share -= 0.01
		}
		// An overdrive that could not hold the speed is for cruising only.
		speed := share * d.maxRevs * o.WheelRadius / own
		if d.pull(next, share*next/own) < float64(airDensity/2*o.DragArea*speed*speed)+float64(o.RollingResistance*o.Mass*standardGravity) {
			share = 1.05
		}
		d.shiftRevs = append(d.shiftRevs, float64(share*d.maxRevs))
	}
}

// pull is the force at the wheels at full throttle.
func (d *dynamics) pull(ratio, revShare float64) float64 {
	d.revShare = revShare
	d.readTorque()
	return d.torque * ratio * d.car.config.Efficiency / d.car.config.WheelRadius
}

// readLever changes gear on a fresh press, unless that would take the engine past its limit or reverse a moving car.
func (d *dynamics) readLever(s *frame) {
	o, state, speed := d.car.config, &d.state, d.car.state.FwdSpeed
	lever := max(-1, min(s.input.Shift, 1))
	gear := state.Gear + lever
	// Out of neutral it takes the lowest gear that the speed allows.
	for state.Gear == 0 && gear > 0 && gear < len(d.ratios) && speed*d.ratios[gear-1] > d.maxRevs*o.WheelRadius {
		gear++
	}
	isAllowed := gear >= -1 && gear <= len(d.ratios) && (gear >= 0 || speed < o.HoldBrakeOff)
	if lever != 0 && lever != state.Lever && isAllowed && (gear < 1 || lever > 0 || speed*d.ratios[gear-1] <= d.maxRevs*o.WheelRadius) {
		d.engage(gear)
		state.PauseLeft = o.ManualHold
	}
	state.Lever = lever
	if state.Gear < 0 && !state.IsBacking {
		s.input.Reverse = true
	}
	// In neutral the brake is only a brake.
	if state.Gear == 0 {
		d.car.state.ReverseArmed = false
	}
}

// engage interrupts the drive, unless the car is so slow that the clutch slips anyway.
func (d *dynamics) engage(gear int) {
	o, state := d.car.config, &d.state
	state.Gear = gear
	state.IsBacking = false
	state.ShiftLeft = 0
	if gear > 0 && d.car.state.FwdSpeed*d.ratios[gear-1] > d.idleRevs*o.WheelRadius {
		state.ShiftLeft = o.ShiftTime
	}
	state.PauseLeft = o.ShiftTime + o.ShiftPause
}

// changeGear follows the pedals into reverse and out of it, and shifts an automatic gearbox.
func (d *dynamics) changeGear(s *frame) {
	state := &d.state
	// Half a step of slack keeps the count of steps the same after rounding.
	if state.ShiftLeft -= d.dt; state.ShiftLeft < d.dt/2 {
		state.ShiftLeft = 0
	}
	state.PauseLeft = max(0, state.PauseLeft-d.dt)
	state.Demand = max(d.throttle, state.Demand-d.dt/demandTime)
	switch {
	case s.controls.forward < 0 && state.Gear > 0:
		d.engage(-1)
		state.IsBacking = true
	case s.controls.forward > 0 && state.IsBacking:
		d.engage(1)
	case d.car.config.Gearbox == GearboxAutomatic && state.Gear > 0 && state.PauseLeft == 0 && !d.car.state.Airborne:
		d.shiftAutomatically(s)
	}
}

// shiftAutomatically goes by the ground, since wheels spin and lock.
func (d *dynamics) shiftAutomatically(s *frame) {
	o, state := d.car.config, &d.state
	d.shiftSpeed = max(d.velocity.Z, 0)
	chosen := d.chooseGear()
	if chosen == state.Gear {
		return
	}
	// A hill or water slows the car during a shift. Without allowing for that, it would change up and down for ever.
	w := d.car.chassis.world
	w.other = w.gravity
	unrotate(&d.car.chassis.sensed.pose.Rotation, &w.other)
	d.slowing = max(0, -w.other.Z) + float64(s.wading*(o.WaterDrag+float64(o.WaterDragK*d.shiftSpeed)))
	loss := float64(d.slowing * o.ShiftTime)
	if chosen > state.Gear {
		d.shiftSpeed -= loss
		// After a hill has forced it down, the next gear must hold at the present throttle. Asking that always would
		// keep it out of its cruising gear.
		state.IsClimbing = state.IsClimbing && d.slowing > gradeSlowing
		for chosen > state.Gear && !d.canHold(chosen, state.IsClimbing) {
			chosen--
		}
	} else if d.canHold(state.Gear, false) {
		d.shiftSpeed += loss
		chosen = min(d.chooseGear(), state.Gear)
	}
	if chosen < state.Gear {
		state.IsClimbing = d.throttle > 0 && d.slowing > gradeSlowing
	}
	if chosen != state.Gear {
		d.engage(chosen)
	}
}

// chooseGear is for shiftSpeed. It changes up early on a light throttle.
func (d *dynamics) chooseGear() int {
	o, state := d.car.config, &d.state
	speed := d.shiftSpeed / o.WheelRadius
	chosen := len(d.ratios)
	for gear := chosen - 1; gear >= 1; gear-- {
		late := d.shiftRevs[gear-1]
		early := min(max(float64(0.35*d.maxRevs), 1.5*d.idleRevs*d.ratios[gear-1]/d.ratios[gear]), late)
		point := early + float64((late-early)*state.Demand*state.Demand)
		if gear < state.Gear {
			// The gap between changing up and down keeps it from hunting.
			point = float64(downshiftShare * min(point, d.maxRevs))
		} else if gear == state.Gear && late < d.maxRevs && d.isAtLimiter() {
			// Tyres that pull hard slip, so the ground never gets to the gear's top speed.
			point = min(point, float64((1-float64(limiterSlipShare*o.PeakSlip))*d.maxRevs))
		}
		if speed*d.ratios[gear-1] < point {
			chosen = gear
		}
	}
	return chosen
}

// canHold reports whether a gear keeps the car and its trailers at shiftSpeed, against slowing and the tyres' rolling.
// It goes by full throttle, unless isPedalKept.
func (d *dynamics) canHold(gear int, isPedalKept bool) bool {
	o, mass := d.car.config, 0.0
	for c := d.car.chassis; c != nil; c = c.behind {
		mass += c.body.recipe.Mass
	}
	reach := d.ratios[gear-1] / o.WheelRadius
	d.revShare = d.shiftSpeed * reach / d.maxRevs
	d.readTorque()
	torque := d.torque
	if isPedalKept {
		torque = float64(d.throttle*torque) - float64((1-d.throttle)*o.EngineDrag*o.EngineTorque*d.revShare)
	}
	return d.shiftSpeed > 0 && torque*reach*o.Efficiency > mass*(d.slowing+float64(o.RollingResistance*standardGravity))
}
