package netplay

import (
	"fmt"
	"slices"
)

// The part of the host for trailers.

// trailer is in the match's list after all that tow it.
type trailer struct {
	car, index, body int
	// offset is from the car, in the car's frame, while the train is hitched and straight.
	offset Vec3
}

// TrailerBody is the body of one of a car's trailers, which count from 0, or None.
func (m *Match) TrailerBody(car, index int) int {
	for i := range m.trailers {
		if t := &m.trailers[i]; t.car == car && t.index == index {
			return t.body
		}
	}
	return None
}

// trainOf lists a car's trailers from the front, hitched or not.
func (m *Match) trainOf(car int) []trailer {
	var train []trailer
	for _, t := range m.trailers {
		if t.car == car {
			train = append(train, t)
		}
	}
	return train
}

// hitchedFrom lists a car's trailers from one on, up to the first that is loose.
func (m *Match) hitchedFrom(car, first int) []trailer {
	var towed []trailer
	for _, t := range m.trailers {
		if t.car == car && t.index == first+len(towed) && m.physics.isHitched(t.body) {
			towed = append(towed, t)
		}
	}
	return towed
}

func (m *Match) removeTrailers(car, first int) {
	for i := len(m.trailers) - 1; i >= 0; i-- {
		if m.trailers[i].car == car && m.trailers[i].index >= first {
			m.physics.removeTrailer(m.trailers[i].body)
			m.trailers = slices.Delete(m.trailers, i, i+1)
		}
	}
}

// findTrailer refuses the call, and gives None, if there is no such trailer.
func (h *matchHost) findTrailer(call string, car, index int) int {
	body := h.match.TrailerBody(car, index)
	if body == None {
		h.refuse(call, fmt.Sprintf("there is no car %d with a trailer %d", car, index))
	}
	return body
}

func (h *matchHost) AddTrailer(number int, preset string, near *Spot) int {
	m, c := h.match, h.findCar("AddTrailer", number)
	if c == nil {
		return None
	}
	// A new trailer starts at the ball. While its tractor faces +Z, the map's axes are the car's.
	train, straight := m.trainOf(number), &Spot{near.X, near.Y, near.Z, 0}
	last := trailer{index: None, body: c.body}
	if len(train) > 0 {
		last = train[len(train)-1]
		m.physics.placeTrailer(last.body, straight)
	} else {
		m.physics.placeCar(c.body, straight)
	}
	// A trailer keeps the tyres that its tractor has now, so the car's nitro or damage is off meanwhile.
	tuning := c.tuning
	h.Tune(number, &Tuning{})
	body := m.physics.addTrailer(last.body, preset)
	h.Tune(number, &tuning)
	var front, back Body
	if body == None || !m.physics.readBody(last.body, &front) || !m.physics.readBody(body, &back) {
		return None
	}
	from, to := &front.Position, &back.Position
	offset := Vec3{last.offset.X + to.X - from.X, last.offset.Y + to.Y - from.Y, last.offset.Z + to.Z - from.Z}
	m.trailers = append(m.trailers, trailer{number, last.index + 1, body, offset})
	m.placeCar(c.body, m.trainOf(number), near)
	return last.index + 1
}

func (h *matchHost) PlaceTrailer(car, index int, near *Spot) {
	if m := h.match; h.findTrailer("PlaceTrailer", car, index) != None {
		train := m.trainOf(car)
		towed := m.hitchedFrom(car, index+1)
		m.placeTrailer(&train[index], towed, near)
	}
}

func (h *matchHost) RemoveTrailer(car, index int) {
	if h.findTrailer("RemoveTrailer", car, index) != None {
		h.match.removeTrailers(car, index)
	}
}

func (h *matchHost) Hitch(car, index int) bool {
	body := h.findTrailer("Hitch", car, index)
	if body == None {
		return false
	}
	return h.match.physics.hitch(body)
}

func (h *matchHost) Unhitch(car, index int) {
	if body := h.findTrailer("Unhitch", car, index); body != None {
		h.match.physics.unhitch(body)
	}
}

func (h *matchHost) IsHitched(car, index int) bool {
	body := h.match.TrailerBody(car, index)
	return body != None && h.match.physics.isHitched(body)
}

func (h *matchHost) TrailerBody(car, index int) int { return h.match.TrailerBody(car, index) }
