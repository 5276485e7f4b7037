package netplay

import (
	"errors"
	"fmt"
	"slices"
)

// matchHost does what the rules ask of their World.
type matchHost struct{ match *Match }

// refuse stops rules that fail a second time, since they may be trying until the call works. The guard catches that.
func (h *matchHost) refuse(call, problem string) {
	if h.match.err != nil {
		panic("the match has ended")
	}
	call = h.match.physics.locate(call)
	h.match.fail(errors.New(fmt.Sprintf("at tick %d the rules called %s, but %s", h.match.tick, call, problem)))
}

func (h *matchHost) Tick() int { return h.match.tick }

func (h *matchHost) Dt() float64 { return h.match.physics.dt() }

// Random counts by the golden ratio, and mixes the bits as MurmurHash3 does.
func (h *matchHost) Random() float64 {
	h.match.random += 0x9e3779b9
	bits := h.match.random
	bits = (bits ^ bits>>16) * 0x85ebca6b
	bits = (bits ^ bits>>13) * 0xc2b2ae35
	return float64(float64(bits^bits>>16) / (1 << 32))
}

func (h *matchHost) Emit(kind string, player int, value float64) {
	m := h.match
	m.emitted = append(m.emitted, Event{m.tick, kind, player, value})
}

func (h *matchHost) Asset(name string) []float32 {
	if asset := findAsset(h.match.game, name); asset != nil && len(asset.File) == 0 {
		return slices.Clone(asset.Numbers)
	}
	h.refuse("Asset", "the game has no asset named "+name+"; add it with WithAsset")
	return nil
}

// hasBody refuses the call if there is no such body.
func (h *matchHost) hasBody(call string, body int) bool {
	if !h.match.exists(body) {
		h.refuse(call, fmt.Sprintf("there is no body %d", body))
		return false
	}
	return true
}

func (h *matchHost) ReadBody(body int, out *Body) {
	if !h.match.physics.readBody(body, out) {
		h.refuse("Body", fmt.Sprintf("there is no body %d", body))
	}
}

func (h *matchHost) CrossingCount() int { return len(h.match.crossings) }

func (h *matchHost) ReadCrossing(index int, out *Crossing) {
	c := &h.match.crossings[index]
	out.Trigger, out.Body, out.Entered = c.Trigger, c.Body, c.Entered
	out.Car = h.match.carOf(c.Body)
}

func (h *matchHost) CollisionCount() int { return len(h.match.collisions) }

func (h *matchHost) ReadCollision(index int, out *Collision) {
	c := &h.match.collisions[index]
	out.BodyA, out.BodyB, out.Speed = c.BodyA, c.BodyB, c.Speed
	out.CarA = h.match.carOf(c.BodyA)
	out.CarB = h.match.carOf(c.BodyB)
}
