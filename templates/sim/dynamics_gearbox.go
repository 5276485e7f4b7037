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
		d.shiftAutomatically()
	}
}

// shiftAutomatically changes up early on a light throttle. It goes by the ground, since wheels spin and lock.
func (d *dynamics) shiftAutomatically() {
	state := &d.state
	speed := max(d.velocity.Z, 0) / d.car.config.WheelRadius
	chosen := len(d.ratios)
	for gear := chosen - 1; gear >= 1; gear-- {
		late := d.shiftRevs[gear-1]
		early := min(max(float64(0.35*d.maxRevs), 1.5*d.idleRevs*d.ratios[gear-1]/d.ratios[gear]), late)
		point := early + float64((late-early)*state.Demand*state.Demand)
		// The gap between changing up and down keeps it from hunting.
		if gear < state.Gear {
			point = float64(0.8 * min(point, d.maxRevs))
		}
		if speed*d.ratios[gear-1] < point {
			chosen = gear
		}
	}
	if chosen != state.Gear {
		d.engage(chosen)
	}
}
