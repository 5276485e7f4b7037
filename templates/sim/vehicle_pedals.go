package sim

import "math"

// readPedals turns the two pedals into engine and brakes.
func (v *vehicle) readPedals(s *frame) {
	o, state, input, out := v.config, &v.state, &s.input, &s.controls
	if input.Throttle < o.PedalDeadZone {
		input.Throttle = 0
	}
	if input.Brake < o.PedalDeadZone || input.Brake < o.BrakeOverlap*input.Throttle {
		input.Brake = 0
	}
	// Reverse needs a fresh press, so that braking to a stop stays stopped.
	if input.Brake == 0 {
		state.ReverseArmed = true
	} else if state.FwdSpeed > o.ReverseRearmSpeed || v.isRollingBack() || input.Throttle > 0 || input.Reverse {
		state.ReverseArmed = false
	}
	out.brake = 0
	switch {
	case input.Brake > 0 && o.BrakeToReverse && state.ReverseArmed:
		out.forward = -input.Brake
	case input.Brake > 0:
		out.forward = 0
		out.brake = input.Brake
	case input.Reverse:
		out.forward = -input.Throttle
	default:
		out.forward = input.Throttle
	}
	out.handbrake = input.HandbrakeLevel
	s.isDriving = out.forward != 0
	state.WentForward = out.forward > 0 || state.WentForward && !s.isDriving
	state.Pulling = s.isDriving && out.handbrake == 0
	state.Braking = out.brake > 0 && s.speed > o.BrakingSpeed
	state.Reversing = out.forward < 0 || state.FwdSpeed < -o.ReversingSpeed

	// The lurch of a car that is put down on a slope is no push.
	if s.isDriving || s.speed > o.LandingSpeed || state.CalmTime > 0 || state.RestTime > o.SettleTime {
		state.Landing = false
	}
	// With one threshold the holding brake would flutter on a slope.
	if s.isDriving || s.speed > o.HoldBrakeOff && !s.isPivoting && (!state.Landing || !state.Holding) {
		state.Holding = false
	} else if s.speed < o.HoldBrakeOn && s.climbSpeed <= o.HoldBrakeOff {
		state.Holding = true
	}
	if state.Holding {
		out.brake = 1
	}
}

// isRollingBack reports whether a hill takes it backward, after it was driven forward.
func (v *vehicle) isRollingBack() bool {
	q := &v.chassis.sensed.pose.Rotation
	return v.state.WentForward && v.state.FwdSpeed < -v.config.ReverseRearmSpeed && 2*(float64(q.Y*q.Z)-float64(q.W*q.X)) > rollBackSine
}

// govern holds the speed that a crawl or the reverse cap asks for.
func (v *vehicle) govern(s *frame) {
	if !s.isDriving {
		return
	}
	o, out := v.config, &s.controls
	pedal, sign := math.Abs(out.forward), 1.0
	if out.forward < 0 {
		sign = -1
	}
	target, most := math.Inf(1), pedal
	if o.CrawlSpeed != nil && pedal <= o.CrawlThrottle {
		target = *o.CrawlSpeed * pedal / o.CrawlThrottle
		// A crawl may use the whole engine, or it could not climb.
		most = 1
	}
	if o.MaxReverseSpeed != nil && sign < 0 {
		target = min(target, *o.MaxReverseSpeed)
	}
	shortfall := (target - float64(v.state.FwdSpeed*sign)) / o.GovernorBand
	out.forward = float64(sign * max(0, min(shortfall, most)))
	out.brake = max(0, min(-shortfall, 1))
}
