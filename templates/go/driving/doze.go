//go:build ignore

package driving

// Jolt runs a sleeping vehicle's drivetrain in every step. A rig that dozes is left out of the step altogether.

func (r *rig) setDozing(isDozing bool) {
	if isDozing != r.isDozing {
		r.isDozing = isDozing
		r.world.note(r.vehicle.SetEnabled(!isDozing))
	}
}

// dozeIfIdle is for a rig that sleeps. On anything that may move, only Jolt's step would notice that it has to wake.
func (r *rig) dozeIfIdle() {
	// A held tractor moves its trailer along.
	if r.isDozing || r.partner != nil && *r.partner.plan.held || !r.isDrivetrainIdle() {
		return
	}
	w := r.world
	r.readWheels(&w.wheelStates)
	for i := range w.wheelStates {
		if state := &w.wheelStates[i]; state.HasContact {
			if ground := w.ids.get(state.ContactBody.ID()); ground == nil || ground.recipe.Layer != LayerNonMoving {
				return
			}
		}
	}
	r.setDozing(true)
}

func (r *rig) isDrivetrainIdle() bool {
	if r.plan.drivetrain == nil {
		return true
	}
	gear, gearErr := r.vehicle.Gear()
	rpm, rpmErr := r.vehicle.EngineRPM()
	r.world.note(firstError(gearErr, rpmErr))
	return gear == 0 && rpm <= float32(r.plan.drivetrain.MinRPM)
}

// followRestore reads whether it dozes from Jolt's state, which holds that as a constraint that is not enabled.
func (r *rig) followRestore() {
	isEnabled, err := r.vehicle.IsEnabled()
	r.world.note(err)
	r.isDozing = !isEnabled
	r.sense()
}
