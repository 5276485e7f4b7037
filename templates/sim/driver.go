package sim

import "math"

// decide works out a vehicle's input for one fixed step. The next call overwrites the result.
func (d *driver) decide(v *vehicle) *Input {
	if v.actor.progress == nil {
		v.actor.progress = &driverState{}
	}
	state := v.actor.progress
	d.sense(v)
	d.follow(state)
	d.input = Input{}
	d.limitSpeed(state)
	d.steer(v, state)
	d.keepDistance(v, state)
	if !d.backOut(v, state) {
		d.workPedals(v, state)
	}
	return &d.input
}

func (d *driver) sense(v *vehicle) {
	now, wheels, heading := v.chassis.read(), v.chassis.plan.settings.wheels, &d.heading
	findHeading(&now.pose.Rotation, heading)
	findSlope(&now.pose.Rotation, &d.slope)
	length := max(math.Sqrt(float64(heading.X*heading.X)+float64(heading.Z*heading.Z)), 1/maxLocalPosition)
	heading.X /= length
	heading.Z /= length
	// It turns about the middle of the wheels that do not steer.
	front, rear, fixed := -maxLocalPosition, 0.0, 0.0
	for i := range wheels {
		front = max(front, wheels[i].mount.Z)
		if wheels[i].maxSteer == 0 {
			rear += wheels[i].mount.Z
			fixed++
		}
	}
	rear /= max(fixed, 1)
	d.rear = rear
	d.wheelbase = max(front-rear, v.config.WheelRadius)
	// Tracks turn about their middle, and are slow to start and stop a turn.
	if v.config.Layout == LayoutTracked {
		d.wheelbase = float64(2 * d.wheelbase)
	}
	d.position.X = now.pose.Position.X + float64(heading.X*rear)
	d.position.Y = now.pose.Position.Y
	d.position.Z = now.pose.Position.Z + float64(heading.Z*rear)
	d.speed = float64(now.velocity.X*heading.X) + float64(now.velocity.Z*heading.Z)
}

// limitSpeed starts the target at what the bends allow.
func (d *driver) limitSpeed(state *driverState) {
	o, l := d.config, &d.legs[state.Leg]
	left := l.length - d.along - l.bendReach - float64(d.speed*driverReactionTime) - float64(d.wheelbase/2)
	d.target = min(o.Speed, math.Sqrt(float64(l.endSpeed*l.endSpeed)+float64(2*o.Braking*max(0, left))))
	if state.Leg > 0 || o.Loop {
		if last := &d.legs[(state.Leg+len(d.legs)-1)%len(d.legs)]; d.along < last.bendReach {
			d.target = min(d.target, last.bendSpeed)
		}
	}
}

// steer follows the arc that leads to a point some way along the path, which is called pure pursuit.
func (d *driver) steer(v *vehicle, state *driverState) {
	o, index := v.config, state.Leg
	along := d.along + max(float64(driverLookWheelbases*d.wheelbase), float64(d.speed*driverLookTime))
	for range d.legs {
		if along <= d.legs[index].length || d.after(index) < 0 {
			break
		}
		along -= d.legs[index].length
		index = d.after(index)
	}
	l := &d.legs[index]
	x, z := l.x+float64(l.dx*max(along, 0))-d.position.X, l.z+float64(l.dz*max(along, 0))-d.position.Z
	ahead := float64(x*d.heading.X) + float64(z*d.heading.Z)
	right := float64(z*d.heading.X) - float64(x*d.heading.Z)
	// A point that is far off or behind must not make the arc a wide one.
	distance := math.Sqrt(float64(x*x) + float64(z*z))
	sine := right / max(distance, minLegLength)
	if ahead < 0 {
		sine = 1
		if right < 0 {
			sine = -1
		}
	}
	bend := 2 * sine / max(float64(driverLookWheelbases*d.wheelbase), min(distance, float64(d.speed*driverLookTime)+d.wheelbase))
	d.target = min(d.target, max(driverCrawlSpeed, math.Sqrt(driverCorneringMargin*d.config.Cornering/math.Abs(bend))))

	tangent := max(-1, min(float64(bend*d.wheelbase), 1))
	angle := tangent / (1 + float64(0.28*tangent*tangent))
	// The vehicle narrows its lock with speed.
	s, lock := &d.frame, o.MaxSteer
	s.speed = math.Abs(d.speed)
	v.findTaper(s)
	if o.Layout == LayoutTracked {
		v.findTrackTurn(s)
		angle = float64(bend * max(s.speed, driverCrawlSpeed))
		lock = s.turnRate
	} else if v.dynamics != nil && o.Layout == LayoutCar && o.GripSteering && d.speed > minSlipSpeed {
		v.dynamics.findGripLock(s)
		lock = min(lock, s.gripLock)
	}
	if lock = float64(lock * s.taper); lock > 0 {
		d.input.Steer = max(-1, min(angle/lock, 1))
	}
}

// backOut reverses for a while after the vehicle has tried to move and could not, and reports whether it does.
func (d *driver) backOut(v *vehicle, state *driverState) bool {
	o, dt := d.config, d.world.config.FixedDt
	// The game may have held it back, as at a red light.
	isTrying := d.target >= driverCrawlSpeed && v.state.Pulling
	if isStuck := math.Abs(d.speed) < driverStillSpeed && (isTrying || state.Yields); !isStuck || state.BackTime > 0 {
		state.StuckTime = 0
	} else if state.StuckTime += dt; state.StuckTime > o.StuckTime {
		state.BackTime = o.BackTime
		state.Trim = 0
	}
	if state.BackTime == 0 && o.BackTime > 0 && d.speed < driverCrawlSpeed && d.world.hemsInLead(v.actor) {
		state.BackTime = o.BackTime
		state.Trim = 0
	}
	state.HemmedBy = 0
	if state.BackTime == 0 {
		return false
	}
	state.BackTime = max(0, state.BackTime-dt)
	d.input.Reverse = true
	d.lookBehind(v, state)
	if d.target < driverStillSpeed || d.speed < -d.target-driverStillSpeed {
		d.input.Brake = 1
		return true
	}
	d.input.Throttle = max(0, min((d.target+d.speed)/driverBackSpeed, 1))
	// The other lock keeps the nose turning toward the path. A trailer would fold.
	d.input.Steer = -d.input.Steer
	if v.chassis.behind != nil {
		d.input.Steer = 0
	}
	return true
}

func (d *driver) workPedals(v *vehicle, state *driverState) {
	// A fresh press of the brake would reverse a vehicle that stands, unless it comes with reverse.
	isSlow := d.speed < v.config.ReverseRearmSpeed+driverStillSpeed
	if d.speed < -driverStillSpeed || d.target < driverStillSpeed && isSlow {
		d.input.Handbrake = true
		// The handbrake alone lets a lorry roll down a hill.
		if !v.state.Holding {
			d.input.Brake = 1
			d.input.Reverse = true
		}
		state.Trim = 0
		return
	}
	// Trim learns the throttle that drag and hills take.
	shortfall := d.target - d.speed
	if math.Abs(shortfall) < 1/driverPedalGain || shortfall < 0 {
		state.Trim = max(0, min(state.Trim+float64(min(shortfall, driverStillSpeed)*driverTrimRate*d.world.config.FixedDt), 1))
	}
	d.input.Throttle = max(0, min(state.Trim+float64(shortfall*driverPedalGain), 1))
	if d.input.Throttle == 0 && !isSlow {
		d.input.Brake = max(0, min(float64(-shortfall*driverPedalGain), 1))
		// Braking in step with the speed alone, it would creep down a hill for ever.
		if d.target < driverStillSpeed {
			d.input.Brake = 1
		}
	}
}
