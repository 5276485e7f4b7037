package netplay

import (
	"errors"
	"fmt"
	"slices"
)

// maxCells keeps a mistake in the rules from asking for gigabytes of heights.
const maxCells = 2048

// matchHost does what the rules ask of their World.
type matchHost struct{ match *Match }

func (h *matchHost) refuse(call, problem string) {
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

func (h *matchHost) AddTerrain(terrain *Terrain, heightAt func(x, z float64) float64) {
	m, cells := h.match, terrain.Cells
	if m.isStarted {
		h.refuse("AddTerrain", "only Start may add terrain")
		return
	}
	if cells < 1 || cells > maxCells {
		h.refuse("AddTerrain", fmt.Sprintf("Cells is %d, and must be from 1 to %d", cells, maxCells))
		return
	}
	ground := &Ground{Terrain{terrain.X, terrain.Z, terrain.Size, cells, terrain.Surface}, make([]float32, product(cells+1, cells+1))}
	cell := float64(terrain.Size / float64(cells))
	for i := range ground.Heights {
		column, row := float64(i%(cells+1)), float64(i/(cells+1))
		height := heightAt(ground.Terrain.X+float64(column*cell), ground.Terrain.Z+float64(row*cell))
		ground.Heights[i] = float32(height)
	}
	m.groundList = append(m.groundList, ground)
	m.physics.addGround(ground)
}

func (h *matchHost) AddBox(box *Box) int {
	m := h.match
	if box.IsTrigger && box.Mass != 0 {
		h.refuse("AddBox", "a trigger cannot have a mass")
		return None
	}
	yaw, pitch := float64(box.Yaw/2), float64(-box.Pitch/2)
	sy, cy := m.physics.sin(yaw), m.physics.cos(yaw)
	sp, cp := m.physics.sin(pitch), m.physics.cos(pitch)
	body := m.physics.addBox(box, &Quat{float64(cy * sp), float64(sy * cp), float64(-sy * sp), float64(cy * cp)})
	if body == None {
		return None
	}
	prop := Prop{body, Box{HX: box.HX, HY: box.HY, HZ: box.HZ, Mass: box.Mass, IsTrigger: box.IsTrigger, Tag: box.Tag}}
	if m.isStarted || prop.Box.Mass > 0 {
		m.propList = append(m.propList, prop)
	} else {
		m.level = append(m.level, prop)
	}
	return body
}

func (h *matchHost) RemoveBox(body int) {
	m := h.match
	i := slices.IndexFunc(m.propList, func(p Prop) bool { return p.Body == body })
	if i < 0 {
		h.refuse("RemoveBox", fmt.Sprintf("body %d is part of the level, or is no box", body))
		return
	}
	m.propList = slices.Delete(m.propList, i, i+1)
	m.physics.removeBody(body)
}

// indexOf finds a car, or refuses the call.
func (h *matchHost) indexOf(call string, number int) int {
	for i := range h.match.carList {
		if h.match.carList[i].number == number {
			return i
		}
	}
	h.refuse(call, fmt.Sprintf("there is no car %d", number))
	return None
}

func (h *matchHost) AddCar(number int, preset string, near *Spot) {
	m := h.match
	if number < 0 || m.CarBody(number) != None {
		h.refuse("AddCar", fmt.Sprintf("the number %d is taken or below 0", number))
		return
	}
	if body := m.physics.addCar(preset, near); body != None {
		m.carList = append(m.carList, car{number: number, body: body})
		m.placeClear(body, near)
	}
}

func (h *matchHost) PlaceCar(number int, near *Spot) {
	if i := h.indexOf("PlaceCar", number); i != None {
		h.match.placeClear(h.match.carList[i].body, near)
	}
}

func (h *matchHost) RemoveCar(number int) {
	m := h.match
	if i := h.indexOf("RemoveCar", number); i != None {
		m.physics.removeCar(m.carList[i].body)
		m.carList = slices.Delete(m.carList, i, i+1)
	}
}

func (h *matchHost) Drive(number int, c *Controls) {
	if i := h.indexOf("Drive", number); i != None {
		h.match.carList[i].controls = Controls{c.Throttle, c.Brake, c.Steer, c.Handbrake, c.Reverse}
	}
}

func (h *matchHost) CarBody(number int) int { return h.match.CarBody(number) }

func (h *matchHost) ReadBody(body int, out *Body) {
	if !h.match.physics.readBody(body, out) {
		h.refuse("Body", fmt.Sprintf("there is no body %d", body))
	}
}

func (h *matchHost) CastRay(from, direction *Vec3, length float64, ignore int, out *Hit) {
	h.match.physics.castRay(from, direction, length, ignore, out)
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
