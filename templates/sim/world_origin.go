package sim

import (
	"math"
	"strconv"
)

// Jolt's positions are float32, and grow coarse far from its origin. The kit speaks map coordinates
// throughout, so the origin can move without the game noticing. It only moves sideways.

func (w *world) isInReach(position *Vec3) bool {
	return max(math.Abs(position.X-w.origin.X), math.Abs(position.Y), math.Abs(position.Z-w.origin.Z)) <= maxLocalPosition
}

func (w *world) checkReach(position *Vec3) error {
	if w.isInReach(position) {
		return nil
	}
	return valueError("position", pointText(position), "within "+strconv.Itoa(maxLocalPosition)+" m of the origin; see "+spell("shiftOrigin"))
}

// toLocal measures a map point from the origin. The next call overwrites the result.
func (w *world) toLocal(position *Vec3) *Vec3 {
	w.point.X = position.X - w.origin.X
	w.point.Y = position.Y
	w.point.Z = position.Z - w.origin.Z
	return &w.point
}

// toMap turns a point that is measured from an origin into a map point.
func toMap(point, origin *Vec3) {
	point.X += origin.X
	point.Z += origin.Z
}

// move is a body and its place on the map.
type move struct {
	id       int
	position Vec3
}

// followVehicles moves the origin to the middle of the characters and awake vehicles, once one is far from it.
// It goes only by what a snapshot stores, so that a restored world shifts in the same step.
func (w *world) followVehicles() {
	low, high := &w.point, &w.other
	isAnyAwake := false
	for _, a := range w.actors {
		if a.vehicle != nil && a.chassis.native.isAwake() {
			at := &a.chassis.read().pose.Position
			if !isAnyAwake {
				isAnyAwake = true
				*low = *at
				*high = *at
			}
			low.X = min(low.X, at.X)
			low.Z = min(low.Z, at.Z)
			high.X = max(high.X, at.X)
			high.Z = max(high.Z, at.Z)
		}
	}
	if len(w.gameplay.characters) > 0 {
		w.includeCharacters(low, high, isAnyAwake)
		isAnyAwake = true
	}
	// V8 is slow to optimise a function that runs so seldom, and until then each sum leaves garbage.
	if !isAnyAwake {
		return
	}
	away := max(high.X-w.origin.X, w.origin.X-low.X, high.Z-w.origin.Z, w.origin.Z-low.Z)
	// A game that makes things directly on Jolt works in Jolt's frame, which must then stay where it is.
	if isFar := away > originSlack; !isFar || w.findForeign() != "" {
		return
	}
	x, z := middleOnGrid(low.X, high.X), middleOnGrid(low.Z, high.Z)
	// Vehicles that are far apart gain little, and would have it move to and fro.
	if max(high.X-x, x-low.X, high.Z-z, z-low.Z)*2 <= away && checkMapPoint("shiftOrigin", x, z) == nil {
		// If a body would be out of reach, the origin stays.
		_ = w.moveOrigin(x, z)
	}
}

// includeCharacters widens a box on the map, or starts it if it is not set.
func (w *world) includeCharacters(low, high *Vec3, isSet bool) {
	for i, c := range w.gameplay.characters {
		at := &c.read().pose.Position
		if i == 0 && !isSet {
			*low = *at
			*high = *at
		}
		low.X = min(low.X, at.X)
		low.Z = min(low.Z, at.Z)
		high.X = max(high.X, at.X)
		high.Z = max(high.Z, at.Z)
	}
}

func middleOnGrid(low, high float64) float64 {
	return float64(math.Floor(float64((low+high)/(2*originGrid))+0.5) * originGrid)
}

// shiftOrigin is the game's call. From then on, the origin moves only when the game says so.
func (w *world) shiftOrigin(x, z float64) error {
	err := either(checkMapPoint("shiftOrigin", x, z), w.checkIdle("shiftOrigin"))
	if err == nil && (x != w.origin.X || z != w.origin.Z) {
		err = w.moveOrigin(x, z)
	}
	w.isOriginManual = w.isOriginManual || err == nil
	return err
}

// isDisplaced reports whether the game has moved a static body through Jolt, by more than lifts and rounding explain.
func (w *world) isDisplaced(b *body, position *Vec3) bool {
	const float32Error = 1.0 / (1 << 21)
	local, way := position.minus(w.origin), position.minus(b.recipe.Position)
	return way.size() > 2*maxFlushRank*flushLift+float64(local.size()*float32Error)
}

func (w *world) place(moves []move) {
	for i := range moves {
		// One that has fallen out of the world stays lost.
		if m := &moves[i]; w.isInReach(&m.position) {
			w.engine.setPosition(m.id, w.toLocal(&m.position))
		}
	}
}

func (w *world) moveOrigin(x, z float64) error {
	var moves, displaced []move
	for _, id := range w.engine.bodyIDs() {
		w.engine.readBody(id, &w.motion, &w.other)
		position, b := &w.motion.pose.Position, w.bodies.get(id)
		toMap(position, &w.origin)
		if b != nil && b.isStatic() {
			if w.isDisplaced(b, position) {
				displaced = append(displaced, move{id, *position})
			} else {
				// A fixed body goes by where it was put, so that shifts pile no rounding on it.
				position = &b.recipe.Position
			}
		}
		if max(math.Abs(position.X-x), math.Abs(position.Z-z)) > maxLocalPosition {
			problem := pointText(&Vec3{x, 0, z}) + ", which is out of reach of the body at " + pointText(position)
			return valueError(spell("shiftOrigin"), problem, "a point within reach; remove that body first")
		}
		moves = append(moves, move{id, *position})
	}
	if name := w.engine.moveObjects(&Vec3{w.origin.X - x, 0, w.origin.Z - z}); name != "" {
		return failure(failureForeign, spell("shiftOrigin")+" cannot move a "+name)
	}
	w.origin = Vec3{x, 0, z}
	w.place(moves)
	w.placeMended()
	w.place(displaced)
	// A sleeping chassis's position was rounded anew, and no update reads it again.
	for _, a := range w.actors {
		if !a.chassis.native.isAwake() {
			a.chassis.sense()
		}
	}
	return nil
}
