package sim

import "math"

// steer narrows the lock with speed, and eases the wheels toward the input.
func (v *vehicle) steer(s *frame) {
	easing := &v.actor.tuning.easing
	v.findTaper(s)
	s.isPivoting = false
	if o := v.config; o.Layout == LayoutTracked {
		s.isPivoting = math.Abs(s.input.Steer) > o.PedalDeadZone && !s.input.Handbrake && o.EngineTorque > 0
		// Backing, it turns the way that a car would. Sliding down a slope in a pivot is not backing.
		if v.state.Reversing && !v.state.Holding && v.dynamics.state.Gear < 0 {
			s.input.Steer = -s.input.Steer
		}
	}
	gap := float64(s.input.Steer*s.taper) - v.state.Steer
	easing.fit(s)
	v.state.Steer = max(-1, min(v.state.Steer+float64(gap*easing.share), 1))
	s.controls.steer = v.state.Steer
	if v.config.Layout == LayoutMotorcycle {
		v.holdLine(s)
	}
}

func (v *vehicle) findTaper(s *frame) {
	o := v.config
	share := s.speed / (o.SteerTaperSpeed * o.TopSpeed)
	t := max(0, min((share-o.SteerTaperStart)/(o.SteerTaperEnd-o.SteerTaperStart), 1))
	s.taper = 1 - float64((1-o.HighSpeedSteer)*(t*t*(3-float64(2*t))))
	switch o.Layout {
	case LayoutMotorcycle:
		v.findLeanLock(s)
	case LayoutTracked:
		s.taper = 1
	case LayoutCar:
	}
}
