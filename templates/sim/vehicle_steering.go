package sim

// steer narrows the lock with speed, and eases the wheels toward the input.
func (v *vehicle) steer(s *frame) {
	easing := &v.actor.tuning.easing
	v.findTaper(s)
	gap := float64(s.input.Steer*s.taper) - v.state.Steer
	easing.fit(s)
	v.state.Steer = max(-1, min(v.state.Steer+float64(gap*easing.share), 1))
	s.controls.steer = v.state.Steer
}

func (v *vehicle) findTaper(s *frame) {
	o := v.config
	share := s.speed / (o.SteerTaperSpeed * o.TopSpeed)
	t := max(0, min((share-o.SteerTaperStart)/(o.SteerTaperEnd-o.SteerTaperStart), 1))
	s.taper = 1 - float64((1-o.HighSpeedSteer)*(t*t*(3-float64(2*t))))
}
