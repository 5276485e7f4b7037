package sim

import "math"

// A tracked vehicle is a real car whose wheels are all locked to the shaft. Steering adds a speed to one side and
// takes it from the other, as a tank's double differential does. So it turns on the spot with its brakes on.

// findTrackTurn sets the frame's turnRate to that of full steering. It falls with speed, to what the tracks can hold.
func (v *vehicle) findTrackTurn(s *frame) {
	o := v.config
	s.turnRate = min(o.TrackTurnRate, trackCornering*tyreGripOf(o)*standardGravity/max(s.speed, minSlipSpeed))
}

func (d *dynamics) steerTracks(s *frame) {
	o := d.car.config
	wanted := 0.0
	if o.EngineTorque > 0 && !s.input.Handbrake {
		d.car.findTrackTurn(s)
		wanted = float64(-s.controls.steer * s.turnRate)
	}
	if !s.isPivoting && math.Abs(s.controls.steer) < o.PedalDeadZone {
		wanted = 0
	}
	// Long tracks must slip to turn, so they run faster than wheels would. Watching the turn also catches a slide.
	across, along := 0.0, 0.0
	for i := range d.tyres {
		at := &d.tyres[i].at
		across += float64(at.X * at.X)
		along += float64(at.Z * at.Z)
	}
	rate := float64(wanted * (1 + along/max(across, float64(along/maxTrackSkid), 1e-9)))
	if !d.car.state.Airborne && (wanted != 0 || !d.car.state.Holding) {
		rate += float64(trackYawGain * max(-o.TrackTurnRate, min(wanted-(d.spin.Y-d.car.chassis.platformSpin), o.TrackTurnRate)))
	}
	for i := range d.tyres {
		d.tyres[i].lead = -rate * d.tyres[i].at.X / o.WheelRadius
	}
}
