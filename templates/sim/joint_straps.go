package sim

import "slices"

// What is strapped to a vehicle or a character goes with it when that is put somewhere else.

func (b *body) isProp() bool { return b.owner == nil && b.character == nil && b.isDynamic() }

// findStrapped lists the props that a body's joints hold, and that nothing else does. A rope does not count.
func (w *world) findStrapped(holder *body) []*body {
	var all []*body
	for _, j := range w.gameplay.joints {
		if first := j.rigidPartner(holder); first != nil && first.isProp() && !slices.Contains(all, first) {
			all = append(all, w.findJoinedWith(holder, first)...)
		}
	}
	return all
}

// findJoinedWith gives nothing if a joint leads from the props to anything but the holder.
func (w *world) findJoinedWith(holder, first *body) []*body {
	group := []*body{first}
	for i := 0; i < len(group); i++ {
		for _, j := range w.gameplay.joints {
			switch next := j.rigidPartner(group[i]); {
			case next == nil || next == holder || slices.Contains(group, next):
			case next.isProp():
				group = append(group, next)
			default:
				return nil
			}
		}
	}
	return group
}

// rigidPartner is the other end if b is one, and nil for a rope.
func (j *bodyJoint) rigidPartner(b *body) *body {
	switch {
	case j.state.Settings.Type == BodyJointTypeDistance:
	case j.a == b:
		return j.b
	case j.b == b:
		return j.a
	}
	return nil
}

// slide takes a position that is measured from the origin.
func (w *world) slide(b *body, to *Vec3) {
	w.engine.setPosition(b.id, to)
	w.wake(b)
}
