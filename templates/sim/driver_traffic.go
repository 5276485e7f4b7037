package sim

import "math"

// trafficGrid finds the vehicles and trailers near a point. It is filled at most once between two steps.
type trafficGrid struct {
	isFilled     bool
	actorChanges int
	// first holds an index into users for each bucket of cells, or -1.
	first []int
	users []roadUser
}

// roadUser is the plan of a vehicle's or a trailer's box.
type roadUser struct {
	actor                     *actor
	centre, heading, velocity Vec3
	// slope is the rise of its floor for each metre along X and along Z.
	slope                 Vec3
	halfWidth, halfLength float64
	column, row           int
	// next is the index of the next in its bucket, or -1.
	next int
}

// canMeet is false for the vehicle's own train, and for a ghost of its collision group.
func (u *roadUser) canMeet(v *vehicle) bool {
	c := u.actor.chassis
	return c.head() != v.chassis && !c.world.passes(v.chassis.body, c.body.id)
}

func (g *trafficGrid) bucket(column, row int) int {
	count := len(g.first)
	return ((column+37*row)%count + count) % count
}

func findSlope(q *Quat, out *Vec3) {
	up := max(1-float64(2*(float64(q.X*q.X)+float64(q.Z*q.Z))), driverLeastUpright)
	out.X = -2 * (float64(q.X*q.Y) - float64(q.W*q.Z)) / up
	out.Z = -2 * (float64(q.Y*q.Z) + float64(q.W*q.X)) / up
}

func (g *trafficGrid) fill(w *world) {
	if g.isFilled && g.actorChanges == w.actorChanges {
		return
	}
	g.isFilled = true
	g.actorChanges = w.actorChanges
	for len(g.users) < len(w.actors) {
		g.users = append(g.users, roadUser{})
		g.first = append(g.first, -1, -1, -1)
	}
	for i := range g.first {
		g.first[i] = -1
	}
	for i, a := range w.actors {
		user, now, box := &g.users[i], a.chassis.read(), &a.chassis.outline
		user.actor = nil
		if !w.isInReach(&now.pose.Position) {
			continue
		}
		user.actor = a
		findHeading(&now.pose.Rotation, &user.heading)
		findSlope(&now.pose.Rotation, &user.slope)
		user.centre = now.pose.Position
		user.centre.X += float64(user.heading.X * box.Z)
		user.centre.Z += float64(user.heading.Z * box.Z)
		user.velocity = now.velocity
		user.halfWidth = box.HX
		user.halfLength = box.HZ
		user.column = floorToInt(user.centre.X / driverCellSize)
		user.row = floorToInt(user.centre.Z / driverCellSize)
		bucket := g.bucket(user.column, user.row)
		user.next = g.first[bucket]
		g.first[bucket] = i
	}
}

// keepDistance lowers the target to what the nearest vehicle on the path ahead allows. It looks only every few steps.
func (d *driver) keepDistance(v *vehicle, state *driverState) {
	o, w := d.config, d.world
	if state.LookSteps > 0 {
		state.LookSteps--
		state.Room -= float64((d.speed - state.LeadSpeed) * w.config.FixedDt)
	} else {
		// A fleet that starts together spreads its looks over the steps.
		state.LookSteps = driverLookSteps - 1 - (w.stepCount+v.actor.id)%driverLookSteps
		d.lookAhead(v, state)
	}
	room := max(0, state.Room-o.Gap)
	d.target = min(d.target, room/o.TimeGap, math.Sqrt(float64(state.LeadSpeed*state.LeadSpeed)+float64(2*o.Braking*room)))
}

func (d *driver) lookAhead(v *vehicle, state *driverState) {
	o, w, g := d.config, d.world, &d.world.traffic
	g.fill(w)
	state.Room = maxLocalPosition
	state.LeadSpeed = 0
	state.Lead = 0
	state.Yields = false
	if !w.isInReach(&d.position) {
		return
	}
	speed := min(max(d.speed, driverCrawlSpeed), o.Speed+o.Speed)
	d.sight = min(o.Gap+driverSightMargin+max(float64(speed*o.TimeGap), speed*speed/(2*o.Braking)), driverMostSight)
	firstColumn, lastColumn := floorToInt((d.position.X-d.sight)/driverCellSize), floorToInt((d.position.X+d.sight)/driverCellSize)
	lastRow := floorToInt((d.position.Z + d.sight) / driverCellSize)
	for row := floorToInt((d.position.Z - d.sight) / driverCellSize); row <= lastRow; row++ {
		for column := firstColumn; column <= lastColumn; column++ {
			for i := g.first[g.bucket(column, row)]; i >= 0; i = g.users[i].next {
				user := &g.users[i]
				if user.column == column && user.row == row && user.canMeet(v) {
					d.consider(v, state, user)
				}
			}
		}
	}
	state.Yields = w.isNewestInGridlock(v.actor)
}

// isNewestInGridlock reports whether a vehicle waits for itself by way of others, which are all older.
func (w *world) isNewestInGridlock(own *actor) bool {
	a := own
	for range driverGridlockSize {
		if a.progress == nil || a.progress.Lead == 0 {
			return false
		}
		if a = w.actorByID(a.progress.Lead); a == nil {
			return false
		}
		if a = a.chassis.head().owner; a.id >= own.id {
			return a == own
		}
	}
	return false
}

// hemsInLead reports whether the one ahead is backing out, and needs the room. So a whole queue makes way.
func (w *world) hemsInLead(own *actor) bool {
	lead := w.actorByID(own.progress.Lead)
	if lead == nil {
		return false
	}
	progress := lead.chassis.head().owner.progress
	return progress != nil && progress.HemmedBy == own.id
}

// lookBehind sets the target to the speed at which it may back toward the nearest vehicle.
func (d *driver) lookBehind(v *vehicle, state *driverState) {
	w, last, heading := d.world, v.chassis, &d.world.other
	w.traffic.fill(w)
	for last.behind != nil {
		last = last.behind
	}
	pose, own := &last.read().pose, &last.outline
	findHeading(&pose.Rotation, heading)
	d.target = driverBackSpeed
	for i := range w.actors {
		other := &w.traffic.users[i]
		if other.actor == nil || !other.canMeet(v) || math.Abs(other.centre.Y-pose.Position.Y) > own.HY+own.HY+driverBackRise {
			continue
		}
		x, z := other.centre.X-pose.Position.X, other.centre.Z-pose.Position.Z
		back, beside := own.Z-float64(x*heading.X)-float64(z*heading.Z), math.Abs(float64(x*heading.Z)-float64(z*heading.X))
		cosine := math.Abs(float64(other.heading.X*heading.X) + float64(other.heading.Z*heading.Z))
		sine := math.Abs(float64(other.heading.X*heading.Z) - float64(other.heading.Z*heading.X))
		if back > own.HZ && beside < float64(sine*other.halfLength)+float64(cosine*other.halfWidth)+own.HX {
			room := back - own.HZ - float64(cosine*other.halfLength) - float64(sine*other.halfWidth)
			if speed := (room - driverBackGap) / driverBackTime; speed < d.target {
				d.target = speed
				state.HemmedBy = other.actor.chassis.head().owner.id
			}
		}
	}
}

// consider makes another the lead if it is in the way, and nearer than the lead so far.
func (d *driver) consider(v *vehicle, state *driverState, other *roadUser) {
	own := &v.chassis.outline
	x, z := other.centre.X-d.position.X, other.centre.Z-d.position.Z
	distance := math.Sqrt(float64(x*x) + float64(z*z))
	// One on a bridge above is not in the way.
	rise := other.centre.Y - d.position.Y
	if distance > d.sight || math.Abs(rise) > own.HY+own.HY+float64(distance*driverSteepest) {
		return
	}
	// Nor is one that crosses, if neither's slope leads to the other.
	unexplained := rise - float64((float64(x*(d.slope.X+other.slope.X))+float64(z*(d.slope.Z+other.slope.Z)))/2)
	isCrossing := math.Abs(float64(other.heading.X*d.heading.X)+float64(other.heading.Z*d.heading.Z)) < driverCrossingCosine
	if isCrossing && min(math.Abs(rise), math.Abs(unexplained)) > driverHeadroom {
		return
	}
	// start is how far along the path each leg begins, from the middle of the vehicle.
	start := d.rear - own.Z - d.along
	for index, count := state.Leg, 0; index >= 0 && start < d.sight && count < len(d.legs); index = d.after(index) {
		l := &d.legs[index]
		x, z = other.centre.X-l.x, other.centre.Z-l.z
		along, beside := float64(x*l.dx)+float64(z*l.dz), math.Abs(float64(x*l.dz)-float64(z*l.dx))
		cosine := math.Abs(float64(other.heading.X*l.dx) + float64(other.heading.Z*l.dz))
		sine := math.Abs(float64(other.heading.X*l.dz) - float64(other.heading.Z*l.dx))
		length := float64(cosine*other.halfLength) + float64(sine*other.halfWidth)
		width := float64(sine*other.halfLength) + float64(cosine*other.halfWidth)
		// It may be short of its first leg, and its nose reaches past the end of the last.
		end := l.length + length
		if d.after(index) < 0 {
			end += own.HZ + own.HZ + d.config.Gap
		}
		if beside < width+own.HX && (count == 0 || along > -length) && along < end && start+along > 0 {
			if room := start + along - length - own.HZ; room < state.Room {
				state.Room = room
				state.LeadSpeed = max(0, float64(other.velocity.X*l.dx)+float64(other.velocity.Z*l.dz))
				state.Lead = other.actor.id
			}
			return
		}
		start += l.length
		count++
	}
}
