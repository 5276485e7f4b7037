package netplay

import (
	"fmt"
	"slices"
)

// The part of the host for cars and characters.

// findCar refuses the call, and gives nil, if there is no such car.
func (h *matchHost) findCar(call string, number int) *car {
	for i := range h.match.carList {
		if h.match.carList[i].number == number {
			return &h.match.carList[i]
		}
	}
	h.refuse(call, fmt.Sprintf("there is no car %d", number))
	return nil
}

// isFree refuses a new number that is below 0, or that has a body.
func (h *matchHost) isFree(call string, number, body int) bool {
	if number < 0 || body != None {
		h.refuse(call, fmt.Sprintf("the number %d is taken or below 0", number))
		return false
	}
	return true
}

func (h *matchHost) AddCar(number int, preset string, near *Spot) {
	m := h.match
	if !h.isFree("AddCar", number, m.CarBody(number)) {
		return
	}
	if body := m.physics.addCar(preset, near); body != None {
		m.carList = append(m.carList, car{number: number, body: body, preset: preset})
		m.placeCar(body, nil, near)
	}
}

func (h *matchHost) PlaceCar(number int, near *Spot) {
	if c := h.findCar("PlaceCar", number); c != nil {
		towed := h.match.hitchedFrom(number, 0)
		h.match.placeCar(c.body, towed, near)
	}
}

func (h *matchHost) RemoveCar(number int) {
	m := h.match
	if c := h.findCar("RemoveCar", number); c != nil {
		m.removeTrailers(number, 0)
		m.physics.removeCar(c.body)
		m.carList = slices.DeleteFunc(m.carList, func(other car) bool { return other.number == number })
	}
}

func (h *matchHost) Drive(number int, given *Controls) {
	if c := h.findCar("Drive", number); c != nil {
		c.controls = Controls{given.Throttle, given.Brake, given.Steer, given.Handbrake, given.Reverse, max(-1, min(given.Shift, 1)), given.Boost}
	}
}

func (h *matchHost) SetLight(number int, isLight bool) {
	if c := h.findCar("SetLight", number); c != nil {
		h.match.physics.setLight(c.body, isLight)
	}
}

func (h *matchHost) Follow(number, route int, out *Controls) {
	if route < 0 || route >= h.match.routeCount {
		h.refuse("Follow", fmt.Sprintf("there is no route %d", route))
	} else if c := h.findCar("Follow", number); c != nil {
		h.match.physics.follow(c.body, route, out)
	}
}

func (h *matchHost) CarBody(number int) int { return h.match.CarBody(number) }

func (h *matchHost) ReadCar(number int, out *CarState) {
	if c := h.findCar("Car", number); c != nil {
		h.match.physics.readCar(c.body, out)
	}
}

// findCharacter refuses the call, and gives None, if there is no such character.
func (h *matchHost) findCharacter(call string, number int) int {
	body := h.match.CharacterBody(number)
	if body == None {
		h.refuse(call, fmt.Sprintf("there is no character %d", number))
	}
	return body
}

func (h *matchHost) AddCharacter(number int, near *Spot) {
	m := h.match
	if !h.isFree("AddCharacter", number, m.CharacterBody(number)) {
		return
	}
	if body := m.physics.addCharacter(near); body != None {
		m.people = append(m.people, character{number, body})
		m.placeCharacter(body, near)
	}
}

func (h *matchHost) PlaceCharacter(number int, near *Spot) {
	if body := h.findCharacter("PlaceCharacter", number); body != None {
		h.match.placeCharacter(body, near)
	}
}

func (h *matchHost) RemoveCharacter(number int) {
	m := h.match
	if body := h.findCharacter("RemoveCharacter", number); body != None {
		m.physics.removeCharacter(body)
		m.people = slices.DeleteFunc(m.people, func(other character) bool { return other.body == body })
	}
}

func (h *matchHost) Walk(number int, walk *Walk) {
	if body := h.findCharacter("Walk", number); body != None {
		h.match.physics.walk(body, walk)
	}
}

func (h *matchHost) Enter(number, carNumber int) bool {
	body := h.findCharacter("Enter", number)
	c := h.findCar("Enter", carNumber)
	return body != None && c != nil && h.match.physics.enter(body, c.body)
}

func (h *matchHost) Exit(number int) bool {
	body := h.findCharacter("Exit", number)
	return body != None && h.match.physics.exit(body)
}

func (h *matchHost) CarOf(number int) int {
	body := h.findCharacter("CarOf", number)
	if body == None {
		return None
	}
	seat := h.match.physics.seatOf(body)
	return h.match.carOf(seat)
}

func (h *matchHost) CharacterBody(number int) int { return h.match.CharacterBody(number) }
