package sim

import "math"

// Jolt's motors only hold a speed here. The kit picks that speed in each step, so one rule serves every type.

// position is how far body a has turned or slid from where it started, seen from b. Of a distance joint it is the distance.
func (j *bodyJoint) position() float64 { return j.measure().X }

// measure sets X of the result to the position.
func (j *bodyJoint) measure() *Vec3 {
	w, s := j.world, &j.state
	g := &w.gameplay
	out, turn, base := &g.velocity, &g.pose.Rotation, &g.motion.pose
	if j.row == nil || !s.Settings.hasPosition() {
		out.X = 0
		return out
	}
	w.engine.readBody(j.a.id, &g.motion, &g.spin)
	transform(base, &s.FrameA.Position, out)
	compose(&base.Rotation, &s.FrameA.Rotation, turn)
	w.engine.readBody(j.b.id, &g.motion, &g.spin)
	transform(base, &s.FrameB.Position, &g.center)
	compose(&base.Rotation, &s.FrameB.Rotation, &base.Rotation)
	out.addScaled(&g.center, -1)
	base.Rotation.invert()
	switch s.Settings.Type {
	case BodyJointTypeDistance:
		out.X = math.Sqrt(float64(out.X*out.X) + float64(out.Y*out.Y) + float64(out.Z*out.Z))
	case BodyJointTypeSlider:
		base.Position = Vec3{}
		transform(base, out, out)
	default:
		compose(&base.Rotation, turn, turn)
		out.X = turn.X
		out.Z = turn.W
		findTurn(out)
		out.X = out.Y
		// A joint that presses on a limit of half a turn is a little past it, and not at the other end.
		if aside := out.X - float64((j.low+j.high)/2); aside < -math.Pi {
			out.X += 2 * math.Pi
		} else if aside > math.Pi {
			out.X -= 2 * math.Pi
		}
	}
	return out
}

// load sets X and Y of the result to the force and the torque that held it together in the last step.
func (j *bodyJoint) load() *Vec3 {
	w := j.world
	out := &w.gameplay.center
	*out = Vec3{}
	if j.row != nil {
		j.native.readImpulses(out)
		rate := float64(w.collisionSteps) / w.config.FixedDt
		out.X = float64(out.X * rate)
		out.Y = float64(out.Y * rate)
	}
	return out
}

// isPulled reports whether a rope or a rod pulled a body in the last step.
func (w *world) isPulled(b *body) bool {
	for _, j := range w.gameplay.joints {
		if (j.a == b || j.b == b) && j.state.Settings.Type == BodyJointTypeDistance && j.load().X > 0 {
			return true
		}
	}
	return false
}

// setMotor keeps the motor, which has passed its record's check. Nil turns it off.
func (j *bodyJoint) setMotor(motor *JointMotor) error {
	s := &j.state.Settings
	if err := either(j.world.checkStill(), s.checkMotor("setMotor", motor)); err != nil {
		return err
	}
	old := s.Motor
	s.Motor = motor
	if motor == nil && s.Type == BodyJointTypeDistance {
		j.state.Length = j.high
	}
	// A game may set the same motor in every step, which must not keep the bodies awake.
	if (old == nil) != (motor == nil) || motor != nil && motor.MaxForce != old.MaxForce {
		j.drive()
		j.wake()
	}
	return nil
}

// drive tells Jolt of the motor. A winch's rope is a spring: Jolt would move a body to the end of a rigid one
// without any force, through all that holds it back.
func (j *bodyJoint) drive() {
	s, d := &j.state.Settings, &j.world.gameplay.drive
	d.rate = j.state.Rate
	d.low = min(j.low, j.state.Length)
	d.high = j.state.Length
	d.maxForce = 0
	if s.Motor != nil {
		d.maxForce = s.Motor.MaxForce
	}
	d.stiffness = d.maxForce / winchStretch
	if j.state.Length > j.high {
		d.stiffness = 0
	}
	d.damping = float64(d.stiffness * winchDampingTime)
	if s.hasPosition() {
		j.native.drive(d)
	}
}

// runMotor comes before each step.
func (j *bodyJoint) runMotor() {
	s, state, dt := &j.state.Settings, &j.state, j.world.config.FixedDt
	motor, low, high := s.Motor, j.low, j.high
	position := j.measure().X
	if math.IsNaN(position) {
		return
	}
	rate, length := motor.Speed, state.Length
	if s.Type == BodyJointTypeDistance {
		if motor.Target != nil {
			rate = max(-rate, min((*motor.Target-length)/dt, rate))
		}
		// It slips once the rope is stretched by the motor's whole force.
		length = max(low, min(max(length+float64(rate*dt), position-winchStretch), high))
		// With no rope left to slip, it holds as a plain one does, until the motor can lift the load.
		if end := high + winchStretch; position > end-winchEndGap && (state.Length <= high || j.load().X > motor.MaxForce) {
			length = end
		}
		rate = 0
		if math.Abs(length-state.Length) < motorTolerance*dt {
			return
		}
	} else {
		isEndless := s.Type != BodyJointTypeSlider && high-low >= 2*math.Pi
		if motor.Target != nil {
			left := max(low, min(*motor.Target, high)) - position
			if isEndless {
				left = *motor.Target - position
				left -= float64(math.Floor(left/(2*math.Pi)+0.5) * (2 * math.Pi))
			}
			rate = max(-rate, min(float64(left*min(motorGain, 1/dt)), rate))
			if math.Abs(left) < motorTolerance {
				rate = 0
			}
		}
		if !isEndless && (rate > 0 && position > high-motorTolerance || rate < 0 && position < low+motorTolerance) {
			rate = 0
		}
		if rate == 0 && state.Rate == 0 {
			return
		}
	}
	state.Rate = rate
	state.Length = length
	j.drive()
	j.wake()
}

// breakJoints comes after each step.
func (w *world) breakJoints() error {
	g := &w.gameplay
	var err error
	for i := 0; i < len(g.joints); i++ {
		j := g.joints[i]
		s := &j.state.Settings
		if s.BreakForce == nil && s.BreakTorque == nil {
			continue
		}
		if load := j.load(); s.BreakForce != nil && load.X > *s.BreakForce || s.BreakTorque != nil && load.Y > *s.BreakTorque {
			g.broken = append(g.broken, j)
			err = either(err, j.close())
			i--
		}
	}
	return err
}
