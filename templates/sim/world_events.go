package sim

import (
	"cmp"
	"slices"
)

// Jolt reports contacts in any order. The game gets them after the step, in the order of body ids.

// contact is two bodies that Jolt saw begin to touch. The normal points from the first to the second.
type contact struct {
	body1, body2         int
	subShape1, subShape2 uint32
	point, normal        Vec3
	// velocity is the second body's, seen from the first.
	velocity Vec3
}

// touch is a contact as the game gets it. bodyA has the lower id.
type touch struct {
	bodyA, bodyB         int
	subShape1, subShape2 uint32
	point, normal        Vec3
	speed, impulse       float64
}

type events struct {
	touches []touch
	// triggers is in id order.
	triggers []*body
	// overlaps is what is inside each trigger, sorted. found is where the next step's list is made.
	overlaps, found []overlap
	// The first fastCount of fast are for the step that is running.
	fast      []fastBody
	fastCount int
}

func (w *world) inverseMass(id int) float64 {
	if b := w.bodies.get(id); b != nil && b.isDynamic() {
		return 1 / b.mass()
	}
	return 0
}

// touch takes a new contact from the engine.
func (w *world) touch(c *contact) {
	speed := -c.velocity.dot(c.normal)
	if speed < w.config.MinImpactSpeed {
		return
	}
	t := touch{subShape1: c.subShape1, subShape2: c.subShape2, point: c.point, normal: c.normal, speed: speed}
	toMap(&t.point, &w.origin)
	first, second := w.pieceAt(c.body1, &t.point), w.pieceAt(c.body2, &t.point)
	t.bodyA = min(first, second)
	t.bodyB = max(first, second)
	if first > second {
		t.normal = c.normal.times(-1)
	}
	if inverseMass := w.inverseMass(c.body1) + w.inverseMass(c.body2); inverseMass > 0 {
		t.impulse = speed / inverseMass
	}
	w.events.touches = append(w.events.touches, t)
}

// compareTouches puts the hardest touch of each pair of bodies first.
func compareTouches(p, q touch) int {
	switch {
	case p.bodyA != q.bodyA:
		return p.bodyA - q.bodyA
	case p.bodyB != q.bodyB:
		return p.bodyB - q.bodyB
	case p.speed != q.speed:
		return cmp.Compare(q.speed, p.speed)
	case p.subShape1 != q.subShape1:
		return cmp.Compare(p.subShape1, q.subShape1)
	}
	return cmp.Compare(p.subShape2, q.subShape2)
}

func compareOverlaps(p, q overlap) int {
	if p.Trigger != q.Trigger {
		return p.Trigger - q.Trigger
	}
	return p.Body - q.Body
}

// reportEvents tells the host what the step just taken brought.
func (w *world) reportEvents() {
	e := &w.events
	if len(e.touches) > 0 {
		slices.SortStableFunc(e.touches, compareTouches)
		for i := range e.touches {
			if t := &e.touches[i]; i == 0 || e.touches[i-1].bodyA != t.bodyA || e.touches[i-1].bodyB != t.bodyB {
				w.host.collided(t)
			}
		}
		e.touches = e.touches[:0]
	}
	if len(e.triggers) > 0 {
		w.reportCrossings()
	}
}

// addOverlap takes a body that the engine found inside a trigger.
func (e *events) addOverlap(trigger, body int) { e.found = append(e.found, overlap{trigger, body}) }

// reportCrossings uses a query. Unlike a sensor's contacts, that still sees a car that sleeps inside.
func (w *world) reportCrossings() {
	e := &w.events
	e.found = e.found[:0]
	for _, trigger := range e.triggers {
		w.engine.findOverlaps(trigger, e)
	}
	if e.fastCount > 0 {
		w.findPassed()
	}
	slices.SortStableFunc(e.found, compareOverlaps)
	kept, old := 0, 0
	for i := range e.found {
		now := &e.found[i]
		if w.bodies.get(now.Body) == nil || kept > 0 && e.found[kept-1] == *now {
			continue
		}
		for ; old < len(e.overlaps) && compareOverlaps(e.overlaps[old], *now) < 0; old++ {
			w.host.crossed(e.overlaps[old].Trigger, e.overlaps[old].Body, false)
		}
		if old < len(e.overlaps) && e.overlaps[old] == *now {
			old++
		} else {
			w.host.crossed(now.Trigger, now.Body, true)
		}
		e.found[kept] = *now
		kept++
	}
	for ; old < len(e.overlaps); old++ {
		w.host.crossed(e.overlaps[old].Trigger, e.overlaps[old].Body, false)
	}
	e.overlaps = e.overlaps[:0]
	for i := range kept {
		e.overlaps = append(e.overlaps, e.found[i])
	}
}

func (e *events) addTrigger(trigger *body) {
	around := measure(&trigger.recipe.Shape)
	trigger.outerRadius = max(around.high.X, -around.low.X) + max(around.high.Y, -around.low.Y) + max(around.high.Z, -around.low.Z)
	at := len(e.triggers)
	for at > 0 && e.triggers[at-1].id > trigger.id {
		at--
	}
	e.triggers = slices.Insert(e.triggers, at, trigger)
}

// forget drops a body that is gone. It gives no event.
func (e *events) forget(b *body) {
	if b.recipe.IsTrigger {
		e.triggers = slices.DeleteFunc(e.triggers, func(other *body) bool { return other == b })
	}
	e.overlaps = slices.DeleteFunc(e.overlaps, func(o overlap) bool { return o.Trigger == b.id || o.Body == b.id })
}
