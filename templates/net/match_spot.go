package netplay

import (
	"math"
	"slices"
)

// The search for free ground, in metres. It tries squares of places around the spot, nearest first.
const (
	searchStep  = 1.5
	searchRings = 16
	// The ground is looked for from searchAbove over the spot, down to searchDepth under that.
	searchAbove = 4
	searchDepth = 200
	// clearance is the room that a body wants on each side.
	clearance = 0.3
	// dropHeight is from the ground to the underside of a placed car's body.
	dropHeight = 0.7
	// A prop may reach propHeight over the highest corner, and terrain or a mesh bumpHeight.
	propHeight = 0.05
	bumpHeight = 0.4
	// maxSlope is the rise for each metre beyond which the ground under a corner is a wall or a hole.
	maxSlope = 0.4
)

// footprint is the room that a body needs, in its own frame, whose Y starts on the ground.
type footprint struct {
	body                           int
	halfWidth, back, front, height float64
	// at is the place that is being tried. sin and cos are of its yaw.
	at       Spot
	sin, cos float64
}

// cover makes room for a box.
func (f *footprint) cover(centre, half *Vec3) {
	f.halfWidth = max(f.halfWidth, math.Abs(centre.X)+half.X+clearance)
	f.back = min(f.back, centre.Z-half.Z-clearance)
	f.front = max(f.front, centre.Z+half.Z+clearance)
	f.height = max(f.height, centre.Y+half.Y)
}

// point is on the map, and goes along the body's own axes.
func (f *footprint) point(aside, up, ahead float64) *Vec3 {
	return &Vec3{
		f.at.X + float64(aside*f.cos) + float64(ahead*f.sin), f.at.Y + up, f.at.Z + float64(ahead*f.cos) - float64(aside*f.sin),
	}
}

func (m *Match) placeCar(body int, towed []trailer, near *Spot) {
	var half Vec3
	m.physics.measureCar(body, &half)
	f, lift := &footprint{body: body}, &Vec3{0, dropHeight + half.Y, 0}
	f.cover(lift, &half)
	m.takeAlong(f, towed, lift, near)
	m.findRoom(f, near)
	m.physics.placeCar(body, &Spot{f.at.X, f.at.Y + lift.Y, f.at.Z, near.Yaw})
	m.hitchAll(f, towed, lift)
}

func (m *Match) placeTrailer(first *trailer, towed []trailer, near *Spot) {
	f, toCar := &footprint{body: first.body}, &Vec3{-first.offset.X, -first.offset.Y, -first.offset.Z}
	m.physics.measureTrailer(first.body, func(centre, half *Vec3) { f.cover(centre, half) })
	m.takeAlong(f, towed, toCar, near)
	m.findRoom(f, near)
	m.physics.placeTrailer(first.body, &f.at)
	m.hitchAll(f, towed, toCar)
}

// takeAlong makes room for trailers, whose offsets start from a point of the footprint.
// It also lifts them out of the way, since a ray can ignore only one body.
func (m *Match) takeAlong(f *footprint, towed []trailer, from *Vec3, near *Spot) {
	for i := len(towed) - 1; i >= 0; i-- {
		t := &towed[i]
		at := Vec3{from.X + t.offset.X, from.Y + t.offset.Y, from.Z + t.offset.Z}
		m.physics.measureTrailer(t.body, func(centre, half *Vec3) {
			f.cover(&Vec3{at.X + centre.X, at.Y + centre.Y, at.Z + centre.Z}, half)
		})
		m.physics.placeTrailer(t.body, &Spot{near.X, near.Y + searchDepth, near.Z, 0})
	}
}

func (m *Match) hitchAll(f *footprint, towed []trailer, from *Vec3) {
	for i := range towed {
		t := &towed[i]
		at := f.point(from.X+t.offset.X, from.Y+t.offset.Y, from.Z+t.offset.Z)
		m.physics.placeTrailer(t.body, &Spot{at.X, at.Y, at.Z, f.at.Yaw})
		m.physics.hitch(t.body)
	}
}

func (m *Match) placeCharacter(body int, near *Spot) {
	var half Vec3
	m.physics.measureCharacter(body, &half)
	f := &footprint{body: body}
	f.cover(&Vec3{0, half.Y, 0}, &half)
	m.findRoom(f, near)
	m.physics.placeCharacter(body, &f.at)
}

// findRoom leaves the footprint on the nearest free ground. If there is none, it leaves it above the spot.
func (m *Match) findRoom(f *footprint, near *Spot) {
	f.sin = m.physics.sin(near.Yaw)
	f.cos = m.physics.cos(near.Yaw)
	for ring := 0; ring <= searchRings && m.err == nil; ring++ {
		for ahead := -ring; ahead <= ring; ahead++ {
			for aside := -ring; aside <= ring; aside++ {
				if max(ahead, -ahead, aside, -aside) != ring {
					continue
				}
				f.at = Spot{near.X, near.Y, near.Z, near.Yaw}
				at := f.point(float64(float64(aside)*searchStep), 0, float64(float64(ahead)*searchStep))
				f.at.X, f.at.Z = at.X, at.Z
				if m.findGround(f) && m.isClear(f) {
					return
				}
			}
		}
	}
	f.at = Spot{near.X, near.Y + searchAbove, near.Z, near.Yaw}
}

// findGround puts the footprint at the height of its highest corner, if the ground is even enough to stand on.
func (m *Match) findGround(f *footprint) bool {
	var hit Hit
	low, high := math.Inf(1), math.Inf(-1)
	for corner := range 4 {
		ahead := f.back
		if corner > 1 {
			ahead = f.front
		}
		top := f.point(float64(float64(corner%2*2-1)*f.halfWidth), searchAbove, ahead)
		if m.stream != nil {
			m.physics.ensureGround(top.X, top.Z)
		}
		m.physics.castRay(top, &Vec3{0, -1, 0}, searchDepth, f.body, &hit)
		if hit.Body == None || hit.Distance == 0 || m.isLoose(hit.Body) {
			return false
		}
		low, high = min(low, top.Y-hit.Distance), max(high, top.Y-hit.Distance)
	}
	f.at.Y = high
	return high-low <= maxSlope*(f.front-f.back)
}

func (m *Match) isLoose(body int) bool {
	isProp := slices.ContainsFunc(m.propList, func(p PropBody) bool { return p.Body == body && p.Prop.Mass > 0 })
	return isProp || slices.Contains(m.actorBodies(), body)
}

func (m *Match) isTerrain(body int) bool {
	isThis := func(p PropBody) bool { return p.Body == body }
	return !slices.ContainsFunc(m.propList, isThis) && !slices.ContainsFunc(m.fixedProps, isThis) && !m.isLoose(body)
}

// isClear looks down to just over the ground, so that nothing lies between a car's wheels.
func (m *Match) isClear(f *footprint) bool {
	for _, body := range m.overlaps(f, propHeight) {
		if !m.isTerrain(body) {
			return false
		}
	}
	return len(m.overlaps(f, bumpHeight)) == 0
}

// overlaps lists the other bodies that are in the footprint above a height.
func (m *Match) overlaps(f *footprint, floor float64) []int {
	top := max(f.height, floor+clearance)
	box := &Prop{Shape: Box, HX: f.halfWidth, HY: float64((top - floor) / 2), HZ: float64((f.front - f.back) / 2)}
	centre := f.point(0, floor+box.HY, f.back+box.HZ)
	box.X, box.Y, box.Z = centre.X, centre.Y, centre.Z
	rotation := m.rotationOf(f.at.Yaw, 0, 0)
	bodies := m.physics.overlap(box, rotation)
	bodies = slices.DeleteFunc(bodies, func(body int) bool { return body == f.body })
	return bodies
}
