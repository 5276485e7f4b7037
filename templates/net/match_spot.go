package netplay

import "math"

// The search for free ground, in metres. It tries squares of places around the spot, nearest first.
const (
	searchStep  = 1.5
	searchRings = 16
	// The ground is looked for from searchAbove over the spot, down to searchDepth under that.
	searchAbove = 4
	searchDepth = 200
	// clearance is the room that a car wants on each side.
	clearance = 0.3
	// dropHeight is from the ground to the underside of a placed car's body.
	dropHeight = 0.7
	// maxSlope is the rise for each metre beyond which the ground under a corner is a wall or a hole.
	maxSlope = 0.4
)

// footprint is the room that a car needs.
type footprint struct {
	body int
	half Vec3
	at   Spot
	// sin and cos are of its yaw.
	sin, cos float64
}

// placeClear puts a car on the nearest free ground. If there is none, it drops it from above the spot.
func (m *Match) placeClear(body int, near *Spot) {
	f := &footprint{body: body}
	f.sin = m.physics.sin(near.Yaw)
	f.cos = m.physics.cos(near.Yaw)
	m.physics.measureCar(body, &f.half)
	f.half.X += clearance
	f.half.Z += clearance
	for ring := 0; ring <= searchRings; ring++ {
		for ahead := -ring; ahead <= ring; ahead++ {
			for aside := -ring; aside <= ring; aside++ {
				if max(ahead, -ahead, aside, -aside) != ring {
					continue
				}
				f.at = Spot{near.X, near.Y, near.Z, near.Yaw}
				f.move(&f.at, float64(float64(aside)*searchStep), float64(float64(ahead)*searchStep))
				if m.findGround(f) && m.isClear(f) {
					m.physics.placeCar(body, &f.at)
					return
				}
			}
		}
	}
	m.physics.placeCar(body, &Spot{near.X, near.Y + searchAbove, near.Z, near.Yaw})
}

// move goes along the car's own axes.
func (f *footprint) move(at *Spot, aside, ahead float64) {
	at.X += float64(aside*f.cos) + float64(ahead*f.sin)
	at.Z += float64(ahead*f.cos) - float64(aside*f.sin)
}

// findGround lifts the footprint to its height over the ground, if that is even enough to stand on.
func (m *Match) findGround(f *footprint) bool {
	var hit Hit
	low, high := math.Inf(1), math.Inf(-1)
	for corner := range 4 {
		at := f.at
		f.move(&at, float64(float64(corner%2*2-1)*f.half.X), float64(float64(corner/2*2-1)*f.half.Z))
		top := at.Y + searchAbove
		m.physics.castRay(&Vec3{at.X, top, at.Z}, &Vec3{0, -1, 0}, searchDepth, f.body, &hit)
		if hit.Body == None || hit.Distance == 0 || m.moves(hit.Body) {
			return false
		}
		low, high = min(low, top-hit.Distance), max(high, top-hit.Distance)
	}
	f.at.Y = high + dropHeight + f.half.Y
	return high-low <= 2*maxSlope*f.half.Z
}

func (m *Match) moves(body int) bool {
	for i := range m.propList {
		if m.propList[i].Body == body {
			return m.propList[i].Box.Mass > 0
		}
	}
	return m.carOf(body) != None
}

func (m *Match) isClear(f *footprint) bool {
	var half Vec3
	for i := range m.carList {
		if body := m.carList[i].body; body != f.body {
			m.physics.measureCar(body, &half)
			if m.overlaps(f, body, &half) {
				return false
			}
		}
	}
	return !m.overlapsAny(f, m.propList) && !m.overlapsAny(f, m.level)
}

func (m *Match) overlapsAny(f *footprint, props []Prop) bool {
	for i := range props {
		if box := &props[i].Box; !box.IsTrigger && m.overlaps(f, props[i].Body, &Vec3{box.HX, box.HY, box.HZ}) {
			return true
		}
	}
	return false
}

func dot(a, b *Vec3) float64 { return float64(a.X*b.X) + float64(a.Y*b.Y) + float64(a.Z*b.Z) }

// overlaps tries the six face normals as separating axes. So it may see an overlap where two edges only pass close.
func (m *Match) overlaps(f *footprint, body int, half *Vec3) bool {
	if !m.physics.readBody(body, &m.body) {
		return false
	}
	p, q := &m.body.Position, &m.body.Rotation
	// The car's box reaches down to just over the ground, so that nothing lies between its wheels.
	const below = (dropHeight - 0.05) / 2
	apart := Vec3{p.X - f.at.X, p.Y - f.at.Y + below, p.Z - f.at.Z}
	xx, yy, zz := float64(2*q.X*q.X), float64(2*q.Y*q.Y), float64(2*q.Z*q.Z)
	xy, xz, yz := float64(2*q.X*q.Y), float64(2*q.X*q.Z), float64(2*q.Y*q.Z)
	wx, wy, wz := float64(2*q.W*q.X), float64(2*q.W*q.Y), float64(2*q.W*q.Z)
	axes := [6]Vec3{
		{f.cos, 0, -f.sin}, {0, 1, 0}, {f.sin, 0, f.cos},
		{1 - yy - zz, xy + wz, xz - wy}, {xy - wz, 1 - xx - zz, yz + wx}, {xz + wy, yz - wx, 1 - xx - yy},
	}
	halves := [6]float64{f.half.X, f.half.Y + below, f.half.Z, half.X, half.Y, half.Z}
	for i := range axes {
		reach := 0.0
		for j := range axes {
			reach += float64(halves[j] * math.Abs(dot(&axes[i], &axes[j])))
		}
		if math.Abs(dot(&axes[i], &apart)) > reach {
			return false
		}
	}
	return true
}
