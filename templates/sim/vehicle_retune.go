package sim

import "slices"

// retune gives a vehicle another tuning while it drives. It takes a config that has been checked, and may keep it.
// The body stays. Jolt cannot change a constraint's settings, so a new one takes over the old one's state.
func (v *vehicle) retune(label string, config *VehicleConfig) error {
	a, c, w := v.actor, v.chassis, v.chassis.world
	if err := either(w.checkIdle("retune"), checkVehicle(label, config)); err != nil {
		return err
	}
	t := w.tuningOf(config, nil)
	switch {
	case t == a.tuning:
		return nil
	case config.Layout != v.config.Layout:
		return valueError(label+"."+spell("layout"), quote(string(config.Layout)), "the one that the vehicle has")
	case t.wheelCount() != len(c.wheels):
		return valueError(label+"."+spell("wheels"), listText(t.wheelCount()), "as many as the vehicle has")
	case isRealCar(config) != isRealCar(v.config):
		return valueError(label+"."+spell("tyreGrip"), "changed to or from null", "the same kind of car as before")
	}
	plan := w.vehiclePlan(t, Pose{c.plan.recipe.Position, c.plan.recipe.Rotation})
	fit, shape := v.fit, &plan.recipe.Shape
	if plan.collider != nil {
		fit = nil
		shape = plan.collider
	} else if fit != nil {
		shape = chassisShape(config, fit)
	}
	if err := either(v.checkTrailers(shape, plan), plan.reserveCollider(w)); err != nil {
		return err
	}
	if err := c.dropTornTrailer(); err != nil {
		return err
	}
	isNewBody := !slices.Equal(encode(plan.recipe, true), encode(c.plan.recipe, true)) || !slices.Equal(encode(shape, true), encode(c.shape, true))
	if isNewBody {
		if err := c.refit(plan.recipe, shape); err != nil {
			return err
		}
		v.fit = fit
		v.state.Retuned = true
	}
	isBallMoved := isNewBody || config.RestHeight != v.config.RestHeight || c.behind != nil && c.behind.owner.trailer.config.Constraint.Type == JointTypeFifthWheel
	a.tuning = t
	v.config = t.vehicle
	c.plan = plan
	if err := v.replaceWheels(); err != nil {
		return err
	}
	for _, other := range w.actors {
		if other.trailer != nil && other.trailer.leader() == a {
			other.chassis.changeTyres(t)
		}
	}
	c.wake()
	if isBallMoved {
		return c.hitchAgain()
	}
	return nil
}

// refit makes the body what a new one from the recipe would be, in the same place and at the same speed.
func (c *chassis) refit(recipe *bodyRecipe, collider *shapeRecipe) error {
	if err := c.reshape(&recipe.Shape); err != nil {
		return err
	}
	c.body.recipe = recipe
	c.body.bytes = nil
	c.body.friction = recipe.Friction
	c.world.reweigh(c.body)
	if state := c.body.state; state != nil {
		state.Mass = recipe.Mass
		state.Friction = recipe.Friction
	}
	err := c.world.engine.refitBody(c.body.id, recipe)
	// These are now its own properties, and no change that the game made directly on Jolt.
	gravityFactor := c.body.made.GravityFactor
	c.world.engine.readProperties(c.body.id, c.body.made)
	c.body.made.GravityFactor = gravityFactor
	if err != nil || collider == &recipe.Shape {
		return err
	}
	return c.reshape(collider)
}

func (v *vehicle) replaceWheels() error {
	c, old := v.chassis, v.dynamics
	c.setEnabled(true)
	state := c.native.saveState()
	c.world.removeJoint(c.joint)
	if err := c.addWheels(); err != nil {
		return err
	}
	c.forgetGrip()
	if old != nil {
		var slips []slipState
		for i := range old.tyres {
			slips = append(slips, old.tyres[i].state)
		}
		v.dynamics = newDynamics(v)
		v.dynamics.takeOver(&old.state, slips)
	}
	c.native.restoreState(state)
	c.setLight(c.light)
	c.setEnabled(true)
	return nil
}
