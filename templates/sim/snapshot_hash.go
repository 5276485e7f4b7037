package sim

// stateHash is a checksum of what is read back from the world. Jolt's own bytes would not do, since they
// hold padding that was never set.
func (w *world) stateHash() int {
	out, e := w.snapshots.scratch, &w.snapshots.encoder
	out.reset()
	e.out = out
	e.isTagged = false
	// Adding 0 turns -0 into 0.
	out.addF64(float64(w.stepCount))
	out.addF64(w.origin.X + 0)
	out.addF64(w.origin.Z + 0)
	out.addText(w.findForeign())
	for _, b := range w.bodies.slots {
		if b == nil {
			continue
		}
		out.addI32(b.id)
		if w.isOverridden(b) {
			e.isTagged = true
			e.write(&w.override)
			e.isTagged = false
			addBoolean(out, w.collider.shape != b.given.shape)
			addBoolean(out, w.collider.isSensor)
		}
		if b.isStatic() {
			continue
		}
		w.engine.readBody(b.id, &w.motion, &w.other)
		addBoolean(out, w.motion.isAwake)
		q := &w.motion.pose.Rotation
		hashFloats(out, &w.motion.pose.Position)
		w.point = Vec3{q.X, q.Y, q.Z}
		hashFloats(out, &w.point)
		out.addF32(q.W + 0)
		hashFloats(out, &w.motion.velocity)
		hashFloats(out, &w.other)
		if w.isChanged(b) {
			e.isTagged = true
			e.write(&w.properties)
			e.isTagged = false
		}
		if b.owner != nil {
			hashState(e, b.owner)
		}
	}
	w.hashGameplay(e)
	return checksum(out.from(0))
}

func hashFloats(out *byteBuffer, v *Vec3) {
	out.addF32(v.X + 0)
	out.addF32(v.Y + 0)
	out.addF32(v.Z + 0)
}

func hashState(e *encoder, a *actor) {
	if a.vehicle != nil {
		e.write(&a.vehicle.state)
		// What format 1 lacks counts only when it is set, so that an old snapshot keeps its hash.
		if a.vehicle.state.Landing {
			e.out.addU8(1)
		}
		if a.chassis.light != nil {
			e.write(a.chassis.light)
		}
		if a.progress != nil {
			e.write(a.progress)
		}
		if d := a.vehicle.dynamics; d != nil {
			e.write(&d.state)
			for i := range d.tyres {
				e.write(&d.tyres[i].state)
			}
		}
	} else {
		e.write(&a.trailer.state)
	}
	if a.chassis.berth != nil {
		e.write(a.chassis.berth)
	}
	for i := range a.chassis.wheels {
		e.write(&a.chassis.wheels[i].state)
		if boost := a.chassis.wheels[i].state.Boost; boost != 1 {
			e.out.addF64(boost)
		}
	}
}
