package sim

// meetAir adds the drag to the step's slowing, and sets its downforce.
func (v *vehicle) meetAir(s *frame) {
	o := v.config
	s.downforce = 0
	if o.DragArea > 0 && !v.chassis.keepsForces() {
		slowing := airDensity / 2 * o.DragArea * s.speed * s.speed / o.Mass
		// A light vehicle takes the drag of the steps to come at once.
		if c := v.chassis; c.isLight() && c.groundedCount > 0 {
			slowing = float64(slowing * float64(c.owner.tuning.light.steps))
		}
		s.slowing += slowing
	}
	if o.LiftArea > 0 {
		// Wings work only on air that comes from ahead.
		ahead := max(v.state.FwdSpeed, 0)
		s.downforce = airDensity / 2 * o.LiftArea * ahead * ahead / o.Mass
	}
}
