//go:build ignore

package driving

import (
	"cmp"
	"slices"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// overlap is a trigger and a body inside it.
type overlap struct{ trigger, body jolt.BodyID }

func compareOverlaps(p, q overlap) int {
	return cmp.Or(cmp.Compare(p.trigger, q.trigger), cmp.Compare(p.body, q.body))
}

type touch struct {
	subShape1, subShape2 jolt.SubShapeID
	collision            Collision
}

// events holds collisions and trigger crossings, listed after each step in id order.
type events struct {
	collisions    []Collision
	triggerEvents []TriggerEvent
	// overlaps is what is inside each trigger, sorted.
	overlaps []overlap

	// The rest is scratch.
	contacts []jolt.ContactEvent
	touches  []touch
	hits     []jolt.Overlap
	found    []overlap
}

// Collisions lists what collided in the last call to Step, by step and then by body ids. It needs
// the config's CollisionEvents. The next step reuses the slice.
func (w *World) Collisions() []Collision { return orZero(w).events.collisions }

// TriggerEvents lists what crossed a trigger in the last call to Step, by step and then by body
// ids. The next step reuses the slice.
func (w *World) TriggerEvents() []TriggerEvent { return orZero(w).events.triggerEvents }

func (e *events) clear() { e.collisions, e.triggerEvents = e.collisions[:0], e.triggerEvents[:0] }

// forget drops the overlaps of a body that is gone.
func (e *events) forget(id jolt.BodyID) {
	e.overlaps = slices.DeleteFunc(e.overlaps, func(o overlap) bool { return o.trigger == id || o.body == id })
}

// gatherEvents lists what the step just taken brought.
func (w *World) gatherEvents() {
	if w.config.CollisionEvents {
		w.gatherCollisions()
	}
	if len(w.triggers) > 0 {
		w.gatherCrossings()
	}
}

func (w *World) inverseMass(body jolt.Body) float64 {
	if record := w.ids.get(body.ID()); record != nil && record.recipe.Mass > 0 {
		return 1 / record.recipe.Mass
	}
	return 0
}

func (w *World) touch(contact *jolt.ContactEvent) {
	normal := widen(contact.Normal)
	speed := -widen(contact.RelativeVelocity).dot(normal)
	if contact.Kind != jolt.ContactAdded || speed < w.config.MinImpactSpeed {
		return
	}
	c := Collision{BodyA: contact.Body1, BodyB: contact.Body2, Point: toMap(contact.Point, w.origin), Normal: normal, Speed: speed}
	if inverseMass := w.inverseMass(c.BodyA) + w.inverseMass(c.BodyB); inverseMass > 0 {
		c.Impulse = speed / inverseMass
	}
	if c.BodyA.ID() > c.BodyB.ID() {
		c.BodyA, c.BodyB, c.Normal = c.BodyB, c.BodyA, normal.times(-1)
	}
	w.events.touches = append(w.events.touches, touch{contact.SubShape1, contact.SubShape2, c})
}

// gatherCollisions keeps the hardest touch of each pair of bodies.
func (w *World) gatherCollisions() {
	e := &w.events
	var err error
	e.contacts, err = w.physics.AppendContactEvents(e.contacts[:0])
	w.note(err)
	e.touches = e.touches[:0]
	for i := range e.contacts {
		w.touch(&e.contacts[i])
	}
	slices.SortFunc(e.touches, func(p, q touch) int {
		a, b := &p.collision, &q.collision
		return cmp.Or(cmp.Compare(a.BodyA.ID(), b.BodyA.ID()), cmp.Compare(a.BodyB.ID(), b.BodyB.ID()), cmp.Compare(b.Speed, a.Speed),
			cmp.Compare(p.subShape1, q.subShape1), cmp.Compare(p.subShape2, q.subShape2))
	})
	for i, t := range e.touches {
		if i == 0 || e.touches[i-1].collision.BodyA != t.collision.BodyA || e.touches[i-1].collision.BodyB != t.collision.BodyB {
			e.collisions = append(e.collisions, t.collision)
		}
	}
}

// gatherCrossings uses a query, which unlike a sensor's contacts still sees a car asleep inside.
func (w *World) gatherCrossings() {
	e := &w.events
	e.found = e.found[:0]
	for _, trigger := range w.triggers {
		state, err := trigger.body.State()
		if w.note(err); err != nil {
			continue
		}
		e.hits, err = w.physics.AppendOverlaps(e.hits[:0], trigger.shape.shape, state.Position, state.Rotation, jolt.QueryFilter{Layers: jolt.MaskOf(LayerMoving)})
		w.note(err)
		for _, hit := range e.hits {
			if w.ids.get(hit.Body.ID()) != nil {
				e.found = append(e.found, overlap{trigger.id, hit.Body.ID()})
			}
		}
	}
	slices.SortFunc(e.found, compareOverlaps)
	e.found = slices.Compact(e.found)
	for before, now := e.overlaps, e.found; len(before)+len(now) > 0; {
		switch {
		case len(now) == 0 || len(before) > 0 && compareOverlaps(before[0], now[0]) < 0:
			w.report(before[0], false)
			before = before[1:]
		case len(before) == 0 || before[0] != now[0]:
			w.report(now[0], true)
			now = now[1:]
		default:
			before, now = before[1:], now[1:]
		}
	}
	e.overlaps, e.found = e.found, e.overlaps
}

func (w *World) report(o overlap, entered bool) {
	if trigger, inside := w.ids.get(o.trigger), w.ids.get(o.body); trigger != nil && inside != nil {
		w.events.triggerEvents = append(w.events.triggerEvents, TriggerEvent{trigger.body, inside.body, entered})
	}
}
