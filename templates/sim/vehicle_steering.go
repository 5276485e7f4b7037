package sim

// steer narrows the lock with speed, and eases the wheels toward the input.
func (v *vehicle) steer(s *frame) {
	o, easing := v.config, &v.actor.tuning.easing
	share := s.speed / (o.SteerTaperSpeed * o.TopSpeed)
	t := max(0, min((share-o.SteerTaperStart)/(o.SteerTaperEnd-o.SteerTaperStart), 1))
	taper := 1 - float64((1-o.HighSpeedSteer)*(t*t*(3-float64(2*t))))
	gap := float64(s.input.Steer*taper) - v.state.Steer
	easing.fit(s)
	v.state.Steer = max(-1, min(v.state.Steer+float64(gap*easing.share), 1))
	s.controls.steer = v.state.Steer
}
