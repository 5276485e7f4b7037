package sim

import "fmt"

// A vehicle's inertia is always that of its one box, so that a collider of another shape leaves its handling alone.

// chassisShape is a box with a lifted floor, so that the overhangs clear dips. Its centre of mass is low,
// so that the car stays up.
func chassisShape(o *VehicleConfig, fit *chassisFit) *shapeRecipe {
	rise, middle := float64(o.BodyLift/2), float64((fit.ZMin+fit.ZMax)/2)
	return &shapeRecipe{Compound: &compoundParts{
		Boxes: []Box{{0, rise, middle, fit.HX, o.HalfExtents.Y - rise, float64((fit.ZMax - fit.ZMin) / 2)}},
		// The mass stays between the axles when the box moves.
		COM: &Vec3{0, -o.ComDrop, o.ComAhead - middle},
	}}
}

func isShaped(o *VehicleConfig) bool {
	return len(o.Boxes)+len(o.Hulls) > 0 || o.Layout == LayoutMotorcycle
}

// leaningHull is the one box with its sides cut back toward the ground, so that a motorcycle can lean.
func leaningHull(o *VehicleConfig) *Hull {
	half, hull := &o.HalfExtents, &Hull{}
	floor, widening := o.BodyLift-half.Y, cos(o.MaxLean+leanClearance)/sin(o.MaxLean+leanClearance)
	for i := range 4 {
		y := floor + float64((half.Y-floor)*float64(i)/3)
		x := max(float64(half.X/20), minHullThickness, min(float64((y-floor)*widening), half.X))
		hull.Points = append(hull.Points, HullPoint{-x, y, -half.Z}, HullPoint{x, y, -half.Z}, HullPoint{-x, y, half.Z}, HullPoint{x, y, half.Z})
	}
	return hull
}

// shapedCollider has its centre of mass where the one box has it. It is nil for a vehicle of one box.
func shapedCollider(o *VehicleConfig) *shapeRecipe {
	if !isShaped(o) {
		return nil
	}
	all := &combination{Centre: &Vec3{0, float64(o.BodyLift/2) - o.ComDrop, o.ComAhead}}
	for _, box := range o.Boxes {
		all.Parts = append(all.Parts, shapePiece{Position: Vec3{box.X, box.Y, box.Z}, Rotation: Quat{W: 1}, Box: &boxSize{box.HX, box.HY, box.HZ}})
	}
	for i := range o.Hulls {
		all.Parts = append(all.Parts, shapePiece{Rotation: Quat{W: 1}, Hull: &o.Hulls[i]})
	}
	if len(all.Parts) == 0 {
		all.Parts = append(all.Parts, shapePiece{Rotation: Quat{W: 1}, Hull: leaningHull(o)})
	}
	return &shapeRecipe{Combined: all}
}

func checkCollider(label string, o *VehicleConfig) error {
	points := 0
	for i := range o.Hulls {
		if points += len(o.Hulls[i].Points); points > maxChassisPoints {
			return valueError(label+"."+spell("hulls"), "too large", fmt.Sprintf("at most %d points in all", maxChassisPoints))
		}
		if !o.Hulls[i].isSolid() {
			return valueError(fmt.Sprintf("%s.%s[%d]", label, spell("hulls"), i), "flat", "at least "+numberText(minHullThickness)+" m thick")
		}
	}
	if !isShaped(o) {
		return nil
	}
	e := measure(shapedCollider(o))
	if reach := max(e.high.X, e.high.Y, e.high.Z, -e.low.X, -e.low.Y, -e.low.Z); reach > maxChassisReach {
		return valueError("the reach of "+label+"."+spell("boxes")+" and "+spell("hulls"), reach, "at most "+numberText(maxChassisReach)+" m from the centre")
	}
	return nil
}

func (p *chassisPlan) reserveCollider(w *world) error {
	if p.collider == nil {
		return nil
	}
	return w.reserveShape(p.collider)
}

// partsOf gives the box around each part of a chassis' collider. A trailer's jockey does not count.
func partsOf(shape *shapeRecipe) []Box {
	var boxes []Box
	if shape.Compound != nil {
		boxes = append(boxes, shape.Compound.Boxes...)
		return boxes
	}
	for i := range shape.Combined.Parts {
		piece := &shape.Combined.Parts[i]
		e := emptyExtent()
		if size := piece.Box; size != nil {
			e.includeBox(piece.Position, Vec3{size.HX, size.HY, size.HZ})
		} else {
			for _, p := range piece.Hull.Points {
				e.include(p.X, p.Y, p.Z)
			}
		}
		boxes = append(boxes, e.box())
	}
	return boxes
}

// outlineOf is the box around all the parts.
func outlineOf(shape *shapeRecipe) Box {
	parts, e := partsOf(shape), emptyExtent()
	if len(parts) == 1 {
		return parts[0]
	}
	for _, box := range parts {
		e.includeBox(Vec3{box.X, box.Y, box.Z}, Vec3{box.HX, box.HY, box.HZ})
	}
	return e.box()
}

// fitChassis takes a record that has been checked, and keeps it. Mass, inertia and the centre of mass stay.
func (v *vehicle) fitChassis(fit *chassisFit) error {
	if err := v.chassis.world.checkStill(); err != nil {
		return err
	}
	c := v.chassis
	if isShaped(v.config) {
		return failure(failureInUse, spell("fitChassisBox")+" is for a vehicle of one box; "+spell("retune")+" its "+spell("boxes")+" and "+spell("hulls")+" instead")
	}
	if length := fit.ZMax - fit.ZMin; length < minChassisLength {
		return valueError(spell("fitChassisBox")+" length", length, "at least "+numberText(minChassisLength))
	}
	shape := chassisShape(v.config, fit)
	if err := v.checkTrailers(shape, c.plan); err != nil {
		return err
	}
	if err := c.dropTornTrailer(); err != nil {
		return err
	}
	if err := c.reshape(shape); err != nil {
		return err
	}
	v.fit = fit
	c.wake()
	return c.hitchAgain()
}

// dropTornTrailer comes before the ball moves. Otherwise hitchAgain would fetch a trailer that a teleport left behind.
func (c *chassis) dropTornTrailer() error {
	if c.behind != nil && c.behind.owner.trailer.isTorn() {
		return c.behind.owner.trailer.detach()
	}
	return nil
}

// hitchAgain is for a tractor whose ball or centre of mass has moved.
func (c *chassis) hitchAgain() error {
	if c.behind == nil {
		return nil
	}
	t := c.behind.owner.trailer
	err := t.unlink()
	return either(err, t.attach())
}

// sinkMounts starts the wheels' casts under a low floor, where they cannot take cargo for the ground. The hubs stay.
func (s *vehicleSettings) sinkMounts(shape *shapeRecipe) {
	drop, parts := 0.0, partsOf(shape)
	for i := range s.wheels {
		mount, top := &s.wheels[i].mount, -maxLocalPosition
		for _, box := range parts {
			if overlaps(mount.X-box.X, box.HX) && overlaps(mount.Z-box.Z, box.HZ) {
				top = max(top, box.Y+box.HY)
			}
		}
		if top > mount.Y-s.suspMax {
			drop = max(drop, mount.Y-top+float64(s.castRadius/4))
		}
	}
	// Some of the length must stay, or the bump stop would never act.
	drop = min(drop, float64(0.75*s.suspMin))
	s.suspMin -= drop
	s.suspMax -= drop
	for i := range s.wheels {
		s.wheels[i].mount.Y -= drop
	}
}
