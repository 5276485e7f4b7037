package sim

import "math"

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
	speed := float64(l.RPM*max(0, 1-float64(d.engineDamping*dt))*radiansPerRPM) + math.Abs(l.Forward)*clutch*d.engineTorque*share*dt/d.engineInertia
	s.drive = 0
	if l.Gear != 0 && clutch > 0 {
		ratio := float64(d.gearRatio * d.finalDrive)
		if l.Gear < 0 {
			ratio = float64(d.reverseRatio * d.finalDrive)
		}
		reach := ratio / radius
		give := 1/(clutch*d.clutchStrength*dt) + 1/d.engineInertia + float64(reach*reach*plan.inverseMass)
		impulse := (speed - float64(s.shaftSpeed*ratio)) / give
		speed -= impulse / d.engineInertia
		s.drive = float64(impulse * reach * plan.carried)
	}
	l.RPM = max(d.minRPM, min(speed/radiansPerRPM, d.maxRPM))
}
