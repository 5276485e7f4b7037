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
	body, trailer                  int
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

func (m *Match) placeCar(c *car, near *Spot, isTowing bool) {
	var half Vec3
	m.physics.measureCar(c.body, &half)
	f, up, offset := &footprint{body: c.body, trailer: None}, dropHeight+half.Y, c.trailerOffset
	f.cover(&Vec3{0, up, 0}, &half)
	if isTowing {
		f.trailer = c.trailer
		m.physics.measureTrailer(c.trailer, func(centre, size *Vec3) {
			f.cover(&Vec3{centre.X + offset.X, centre.Y + offset.Y + up, centre.Z + offset.Z}, size)
		})
		// A ray can ignore only the car.
		m.physics.placeTrailer(c.trailer, &Spot{near.X, near.Y + searchDepth, near.Z, 0})
	}
	m.findRoom(f, near)
	m.physics.placeCar(c.body, &Spot{f.at.X, f.at.Y + up, f.at.Z, near.Yaw})
	if isTowing {
		at := f.point(offset.X, offset.Y+up, offset.Z)
		m.physics.placeTrailer(c.trailer, &Spot{at.X, at.Y, at.Z, near.Yaw})
		m.physics.hitch(c.trailer)
	}
}

func (m *Match) placeTrailer(body int, near *Spot) {
	f := &footprint{body: body, trailer: None}
	m.physics.measureTrailer(body, func(centre, half *Vec3) { f.cover(centre, half) })
	m.findRoom(f, near)
	m.physics.placeTrailer(body, &f.at)
}

func (m *Match) placeCharacter(body int, near *Spot) {
	var half Vec3
	m.physics.measureCharacter(body, &half)
	f := &footprint{body: body, trailer: None}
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
	return !slices.ContainsFunc(m.propList, isThis) && !slices.ContainsFunc(m.level, isThis) && !m.isLoose(body)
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
	half := &Vec3{f.halfWidth, float64((top - floor) / 2), float64((f.front - f.back) / 2)}
	rotation := m.rotationOf(f.at.Yaw, 0, 0)
	bodies := m.physics.overlapBox(half, f.point(0, floor+half.Y, f.back+half.Z), rotation)
	bodies = slices.DeleteFunc(bodies, func(body int) bool { return body == f.body || body == f.trailer })
	return bodies
}
