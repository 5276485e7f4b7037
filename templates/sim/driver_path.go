package sim

import "math"

// leg is one straight piece of a driver's path.
type leg struct {
	x, z, length float64
	// dx and dz are its direction.
	dx, dz float64
	// endSpeed is the fastest that a vehicle may leave it, for the bends and the stop that follow.
	endSpeed float64
	// bendSpeed is that of the bend at its end, which begins bendReach before the end.
	bendSpeed, bendReach float64
}

// driver is a path and a way of driving it. It never changes: each vehicle keeps its own progress, so one driver
// serves a whole fleet.
type driver struct {
	world  *world
	config *DriverConfig
	legs   []leg
	// key tells a vehicle's progress on this path from progress on another.
	key int

	// The rest is scratch for the vehicle in hand. Its position is that of its rear axle, and its heading is level.
	position, heading Vec3
	slope             Vec3
	speed, wheelbase  float64
	// rear is where that axle is in its frame. target is the speed to aim for, and sight how far it looks for others.
	rear, target, sight float64
	// along is how far it is along its leg.
	along float64
	input Input
	frame frame
}

// newDriver takes a config that has been checked, and keeps it.
func (w *world) newDriver(label string, config *DriverConfig) (*driver, error) {
	d, points, digest := &driver{world: w, config: config}, config.Path, newBuffer()
	for i := range points {
		from, to := &points[i], &points[(i+1)%len(points)]
		dx, dz := to.X-from.X, to.Z-from.Z
		if length := math.Sqrt(float64(dx*dx) + float64(dz*dz)); length >= minLegLength && (config.Loop || i+1 < len(points)) {
			d.legs = append(d.legs, leg{x: from.X, z: from.Z, length: length, dx: dx / length, dz: dz / length})
			digest.addF64(from.X + 0)
			digest.addF64(from.Z + 0)
		}
	}
	if len(d.legs) == 0 {
		return nil, valueError(label+"."+spell("path"), "all in one place", "points at least "+numberText(minLegLength)+" m apart")
	}
	d.key = checksum(digest.from(0))
	d.planSpeeds()
	return d, nil
}

// after gives the index of the next leg, or -1 at the end of a path that is no loop.
func (d *driver) after(index int) int {
	switch {
	case index+1 < len(d.legs):
		return index + 1
	case d.config.Loop:
		return 0
	}
	return -1
}

// planSpeeds rounds each corner with an arc, and then works back from the slow ones.
func (d *driver) planSpeeds() {
	o := d.config
	for i := range d.legs {
		if l, index := &d.legs[i], d.after(i); index >= 0 {
			next := &d.legs[index]
			cosine := max(-1, min(float64(l.dx*next.dx)+float64(l.dz*next.dz), 1))
			// These are the tangents of half the turn, and of a quarter.
			half := math.Sqrt((1 - cosine) / max(1+cosine, 1/maxLocalPosition))
			quarter := half / (1 + math.Sqrt(1+float64(half*half)))
			l.bendReach = min(float64(l.length/2), float64(next.length/2), driverCornerCut/quarter)
			l.bendSpeed = min(o.Speed, max(driverCrawlSpeed, math.Sqrt(o.Cornering*l.bendReach/half)))
		}
		d.legs[i].endSpeed = d.legs[i].bendSpeed
	}
	// In a loop, the first bends matter to the last legs.
	for range 2 {
		for i := len(d.legs) - 1; i >= 0; i-- {
			if l, index := &d.legs[i], d.after(i); index >= 0 {
				next := &d.legs[index]
				l.endSpeed = min(l.endSpeed, math.Sqrt(float64(next.endSpeed*next.endSpeed)+float64(2*o.Braking*(next.length-next.bendReach))))
			}
		}
	}
}

// findNearest picks the leg that a vehicle joins the path on. One that runs against it counts as further away.
func (d *driver) findNearest(state *driverState) {
	least := math.Inf(1)
	for i := range d.legs {
		l := &d.legs[i]
		x, z := d.position.X-l.x, d.position.Z-l.z
		along := max(0, min(float64(x*l.dx)+float64(z*l.dz), l.length))
		x, z = x-float64(along*l.dx), z-float64(along*l.dz)
		against := 1 - float64(d.heading.X*l.dx) - float64(d.heading.Z*l.dz)
		if distance := math.Sqrt(float64(x*x)+float64(z*z)) + float64(against*d.wheelbase); distance < least {
			least = distance
			state.Leg = i
		}
	}
}

// follow moves the progress of the vehicle in hand on to where it is now.
func (d *driver) follow(state *driverState) {
	if state.Path != d.key || state.Leg >= len(d.legs) || math.Abs(d.position.X-state.X)+math.Abs(d.position.Z-state.Z) > driverJump {
		*state = driverState{Path: d.key, Room: maxLocalPosition}
		d.findNearest(state)
	}
	state.X = d.position.X
	state.Z = d.position.Z
	for range d.legs {
		l, index := &d.legs[state.Leg], d.after(state.Leg)
		d.along = float64((state.X-l.x)*l.dx) + float64((state.Z-l.z)*l.dz)
		if index < 0 {
			return
		}
		// On the inside of a corner, it is on the next leg once it is further into that than it is short of it.
		next, short := &d.legs[index], l.length-d.along
		into := float64((state.X-next.x)*next.dx) + float64((state.Z-next.z)*next.dz)
		if short > 0 && (into < short || short > l.bendReach+d.wheelbase) {
			return
		}
		state.Leg = index
	}
}
