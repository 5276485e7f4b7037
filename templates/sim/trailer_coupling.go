package sim

// Where the ball is, and whether a trailer and its tractor fit together there.

// front is what a coupling needs to know of a tractor. It may describe a change that has not been made yet.
type front struct {
	shape   *shapeRecipe
	outline Box
	plan    *chassisPlan
	// ride is the height of its frame's origin over the ground.
	ride float64
}

// frontOf describes it as it is now. The next call overwrites the result.
func (a *actor) frontOf() *front {
	f, c := &a.world.front, a.chassis
	f.shape = c.shape
	f.outline = c.outline
	f.plan = c.plan
	f.ride = 0
	if a.vehicle != nil {
		f.ride = a.vehicle.config.RestHeight
	}
	return f
}

// placeBall puts the ball at coupler height just behind the tractor, unless the tuning places it.
func (t *trailer) placeBall(f *front, out *Vec3) {
	o := t.config
	if o.HitchLocalOnTractor != nil {
		*out = *o.HitchLocalOnTractor
		return
	}
	out.X = 0
	out.Y = o.HitchLocalOnTrailer.Y - f.ride
	out.Z = f.outline.Z - f.outline.HZ - o.BallBehind
	if o.TractorRide != nil {
		out.Y = o.HitchLocalOnTrailer.Y - *o.TractorRide
	}
	if o.Constraint.Type != JointTypeFifthWheel {
		return
	}
	// A little ahead of the wheels that do not steer, it puts some of the load on those that do.
	sum, count := 0.0, 0.0
	for i := range f.plan.settings.wheels {
		if wheel := &f.plan.settings.wheels[i]; wheel.maxSteer == 0 {
			sum += wheel.mount.Z + f.plan.settings.wheelRadius
			count++
		}
	}
	out.Z = sum / max(count, 1)
}

// intrusion is how far a trailer's box reaches forward into a tractor that is straight ahead, or 0.
func (t *trailer) intrusion(box *Box, f *front) float64 {
	var ball Vec3
	t.placeBall(f, &ball)
	at := Vec3{box.X, box.Y, box.Z}.minus(t.config.HitchLocalOnTrailer).plus(ball)
	deepest := 0.0
	for _, part := range partsOf(f.shape) {
		if overlaps(at.X-part.X, box.HX+part.HX) && overlaps(at.Y-part.Y, box.HY+part.HY) && overlaps(at.Z-part.Z, box.HZ+part.HZ) {
			deepest = max(deepest, at.Z+box.HZ-(part.Z-part.HZ))
		}
	}
	return deepest
}

// overlaps lets two things touch.
func overlaps(distance, reach float64) bool {
	return max(distance, -distance) < reach-minHullThickness
}

// checkClearance refuses a trailer that would be too deep in its tractor to turn.
func (t *trailer) checkClearance(f *front) error {
	for _, box := range trailerShape(t.config, false).Compound.Boxes {
		if depth := t.intrusion(&box, f); depth > min(maxDrawbarTrim, box.HZ) {
			got := numberText(float64(floorToInt(float64(depth*100)+0.5))/100) + " m deep in its tractor's"
			return valueError("a hitched trailer's collider", got, "it clear: move "+spell("hitchLocalOnTractor")+", or give the tractor "+spell("boxes")+" that leave room")
		}
	}
	return nil
}

// checkTrailers refuses a change to a vehicle that would leave no room for a trailer of its own.
func (v *vehicle) checkTrailers(shape *shapeRecipe, plan *chassisPlan) error {
	f := &front{shape, outlineOf(shape), plan, plan.tyres.vehicle.RestHeight}
	for _, a := range v.actor.world.actors {
		if t := a.trailer; t != nil && t.tractor == v.actor {
			if err := t.checkClearance(f); err != nil {
				return err
			}
		}
	}
	return nil
}

// hitchedShape has the jockey up. It ends where the tractor begins, or their contact would fight the joint.
func (t *trailer) hitchedShape() *shapeRecipe {
	shape := trailerShape(t.config, false)
	parts := shape.Compound
	before := centroidOf(parts.Boxes)
	for i := range parts.Boxes {
		box := &parts.Boxes[i]
		cut := float64(min(t.intrusion(box, t.tractor.frontOf()), box.HZ) / 2)
		box.Z -= cut
		box.HZ -= cut
	}
	after := centroidOf(parts.Boxes)
	com := t.config.COM.plus(before.minus(after))
	parts.COM = &com
	return shape
}

func centroidOf(boxes []Box) Vec3 {
	var sum Vec3
	volume := 0.0
	for _, box := range boxes {
		own := float64(box.HX * box.HY * box.HZ)
		sum.addScaled(&Vec3{box.X, box.Y, box.Z}, own)
		volume += own
	}
	return sum.times(1 / volume)
}
