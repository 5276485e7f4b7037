package sim

// meetAir adds the drag to the step's slowing, and sets its downforce.
func (v *vehicle) meetAir(s *frame) {
	o := v.config
	s.downforce = 0
	if o.DragArea > 0 || o.LiftArea > 0 {
		s.slowing += airDensity / 2 * o.DragArea * s.speed * s.speed / o.Mass
		// Wings work only on air that comes from ahead.
		ahead := max(v.state.FwdSpeed, 0)
		s.downforce = airDensity / 2 * o.LiftArea * ahead * ahead / o.Mass
	}
}
