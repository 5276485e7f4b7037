package sim

import "math"

// leastSpinRate keeps a ratio of two wheels' speeds finite, as in Jolt.
const leastSpinRate = 1e-3

// shift picks forward, reverse or neutral as Jolt's automatic gearbox does.
func (s *lightSolver) shift(l *lightState) {
	gear, d := l.Gear, s.plan.chassis.settings.drivetrain
	switch {
	case l.Forward > 0:
		gear = 1
	case l.Forward < 0:
		gear = -1
	case l.RPM < d.shiftDownRPM && l.GearTime >= d.clutchTime+d.shiftPause:
		gear = 0
	}
	l.GearTime = min(l.GearTime+s.plan.dt, d.clutchTime+d.shiftPause)
	if gear != l.Gear {
		l.GearTime = -d.shiftTime
		if l.Gear == 0 {
			l.GearTime = 0
		}
		l.Gear = gear
	}
}

// runEngine turns the engine against the clutch, and finds the drive. The wheels are taken to roll.
func (s *lightSolver) runEngine(c *chassis) {
	l, plan, dt := c.light, s.plan, s.plan.dt
	d, radius := s.plan.chassis.settings.drivetrain, s.plan.chassis.settings.wheelRadius
	s.shift(l)
	clutch := 1.0
	if l.GearTime < d.clutchTime {
		clutch = max(0, l.GearTime/d.clutchTime)
	}
	revs, share := l.RPM/d.maxRPM, d.torqueCurve[0].Torque
	for i := 1; i < len(d.torqueCurve) && revs > d.torqueCurve[i-1].Revs; i++ {
		from, to := &d.torqueCurve[i-1], &d.torqueCurve[i]
		share = from.Torque + float64((to.Torque-from.Torque)*min((revs-from.Revs)/(to.Revs-from.Revs), 1))
	}
	// gain is what the engine's own torque adds to its speed in each second.
	speed := float64(l.RPM * radiansPerRPM)
	gain := math.Abs(l.Forward)*clutch*d.engineTorque*share/d.engineInertia - float64(min(d.engineDamping, 1/dt)*speed)
	next := speed + float64(gain*dt)
	s.drive = 0
	s.recoil = 0
	if l.Gear != 0 && clutch > 0 {
		ratio := float64(d.gearRatio * d.finalDrive)
		if l.Gear < 0 {
			ratio = float64(d.reverseRatio * d.finalDrive)
		}
		shaft := 0.0
		for _, pair := range plan.chassis.settings.differentials {
			shaft += l.Wheels[pair.Right].SpinRate
			if pair.Left != noWheel {
				shaft += l.Wheels[pair.Left].SpinRate
			}
		}
		shaft = shaft * ratio / plan.drivenCount
		reach, slip := ratio/radius, 1/(clutch*d.clutchStrength)
		load := float64(reach * reach * plan.inverseMass * dt)
		torque := (next - shaft) / (slip + dt/d.engineInertia + load)
		next -= torque * dt / d.engineInertia
		// Jolt puts the engine back within its range after each of its own steps, which are shorter.
		if held := max(float64(d.minRPM*radiansPerRPM), min(next, float64(d.maxRPM*radiansPerRPM))); held != next {
			torque = (held + float64(gain*plan.part) - shaft) / max(slip+plan.part/d.engineInertia, load)
		}
		s.drive = float64(torque * dt * reach * plan.carried)
		s.recoil = 1 / (reach * plan.carried * d.engineInertia)
	}
	s.revs = next
}

// spinsInBend reports whether a game car's engine has run away from the road while it steers. Light wheels only roll,
// so they would pull it wide where spinning ones slow it.
func (s *lightSolver) spinsInBend(c *chassis) bool {
	l := c.light
	if s.plan.isRealCar || l.Forward <= 0 || math.Abs(l.Steer) < lightSpinSteer {
		return false
	}
	if !l.IsActive {
		c.native.readDrivetrain(l)
	}
	d := s.plan.chassis.settings.drivetrain
	rolling := float64(s.velocity.Z * d.gearRatio * d.finalDrive / s.plan.chassis.settings.wheelRadius)
	// The clutch slips by no more than this, and an engine that idles says nothing of the wheels.
	shaft := float64(l.RPM*radiansPerRPM) - d.engineTorque/d.clutchStrength
	return shaft > max(float64(lightSpinRatio*math.Abs(rolling)), float64(d.minRPM*radiansPerRPM))
}

// revEngine gives the engine back what the tyres could not take, as spinning wheels do.
func (s *lightSolver) revEngine(l *lightState) {
	d, spare := s.plan.chassis.settings.drivetrain, 0.0
	for i := range l.Wheels {
		if tyre := &s.tyres[i]; l.Wheels[i].Ground == noBody || tyre.brake == 0 {
			spare += tyre.pull - l.Wheels[i].Along
		}
	}
	l.RPM = max(d.minRPM, min((s.revs+float64(spare*s.recoil))/radiansPerRPM, d.maxRPM))
}

// shareDrive moves the drive toward the slower axle and the slower wheel, as Jolt's limited slip does.
func (s *lightSolver) shareDrive(c *chassis) {
	wheels, settings := c.light.Wheels, &s.plan.chassis.settings
	pairs, span := settings.differentials, settings.drivetrain.limitedSlip-1
	for i := range wheels {
		s.tyres[i].pull = 0
	}
	least, most, sum := math.Inf(1), 0.0, 0.0
	for i := range pairs {
		rate := math.Abs(wheels[pairs[i].Right].SpinRate + wheels[max(pairs[i].Left, 0)].SpinRate)
		least = min(least, rate)
		most = max(most, rate)
		sum += rate
	}
	lock := min((most-least)/(float64(span*least)+leastSpinRate), 1)
	for i := range pairs {
		pair := &pairs[i]
		right := &s.tyres[pair.Right]
		if pair.Left == noWheel {
			right.pull = s.drive
			continue
		}
		left, leftRate, rightRate := &s.tyres[pair.Left], wheels[pair.Left].SpinRate, wheels[pair.Right].SpinRate
		share := float64(pair.Share * (1 - lock))
		if lock > 0 {
			share += lock * (most - math.Abs(leftRate+rightRate)) / max(float64(most*float64(len(pairs)))-sum, most-least)
		}
		drive := float64(s.drive * share)
		leftRate = math.Abs(leftRate)
		rightRate = math.Abs(rightRate)
		lean := max(-1, min((rightRate-leftRate)/(float64(span*min(leftRate, rightRate))+leastSpinRate), 1))
		toLeft := float64(drive * (1 + lean) / 2)
		// The wheel with less grip may spin, and then hands the rest on.
		leftMost, rightMost := float64(left.longGrip*wheels[pair.Left].Load), float64(right.longGrip*wheels[pair.Right].Load)
		kept := float64(min(leftMost, rightMost) * s.plan.slidingShare)
		if leftMost < min(math.Abs(toLeft), rightMost) {
			toLeft = max(-kept, min(toLeft, kept))
		} else if rightMost < min(math.Abs(drive-toLeft), leftMost) {
			toLeft = drive - max(-kept, min(drive-toLeft, kept))
		}
		left.pull += toLeft
		right.pull += drive - toLeft
	}
}
