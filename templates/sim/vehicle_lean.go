package sim

import "math"

// A motorcycle steers as a car does, and its rider leans it to match the turn. The rider only twists the body, and
// never pushes it, so the tyres still decide where it can go.

// findLeanLock narrows the frame's taper to the steering that the full lean balances.
func (v *vehicle) findLeanLock(s *frame) {
	o := v.config
	v.findLeanSine(s)
	s.turnShare = 1
	if s.speed > 0 && o.MaxSteer > 0 {
		// Leaning adds to the steering on the ground, which makes this a sine and not a tangent.
		lock := 2 * o.HalfWheelbase * standardGravity * s.leanSine / (s.speed * s.speed)
		// A real front tyre slips more than the rear one, which takes more steering for the same turn.
		if v.dynamics != nil {
			slip := max(0, float64(leanSlipShare*o.PeakSlip*(1-1/o.RearStiffness)))
			s.turnShare = 1 - slip/max(lock+slip, 1e-9)
			lock += slip
		}
		s.taper = min(s.taper, lock/o.MaxSteer)
	}
}

// holdLine steers as far as it takes to get the turn that was asked for. That damps the weave of real tyres.
func (v *vehicle) holdLine(s *frame) {
	c, o, speed, spin := v.chassis, v.config, v.state.FwdSpeed, &v.chassis.world.other
	if speed < minSlipSpeed || v.state.Airborne || o.MaxSteer == 0 || v.dynamics == nil || c.keepsForces() {
		return
	}
	c.native.readWithSpin(&c.world.motion, spin)
	spin.Y -= c.platformSpin
	unrotate(&c.sensed.pose.Rotation, spin)
	shortfall := float64(s.controls.steer*s.turnShare) + 2*o.HalfWheelbase*spin.Y/(speed*o.MaxSteer)
	s.controls.steer = max(-1, min(s.controls.steer+float64(shortfall*speed*riderGain/max(1, float64(s.dt*referenceRate))), 1))
}

// needsRider reports whether a light motorcycle brakes so hard that its rear tyre unloads. Forces that are held for
// several steps would let it spin.
func (c *chassis) needsRider(velocity *Vec3) bool {
	v := c.owner.vehicle
	return c.light.Brake > maxLightLeanBrake && velocity.Z > v.config.HoldBrakeOff && v.config.Layout == LayoutMotorcycle && v.dynamics != nil
}

// findLeanSine takes that of maxLean, or of the lean that the ground can hold if that is less.
func (v *vehicle) findLeanSine(s *frame) {
	c := v.chassis
	grip := min(c.wheels[0].state.Lat, c.wheels[1].state.Lat)
	if v.dynamics == nil {
		grip = math.Sqrt(grip)
	}
	grip = float64(grip * leanGripShare)
	s.leanSine = min(c.plan.leanSine, grip/math.Sqrt(1+float64(grip*grip)))
}

// balance is a spring and a damper toward the lean at which gravity and the turn cancel out.
func (v *vehicle) balance(s *frame) {
	c, o, w := v.chassis, v.config, v.chassis.world
	q, spin, up := &c.sensed.pose.Rotation, &w.other, &w.point
	c.native.readWithSpin(&w.motion, spin)
	*up = Vec3{0, 1, 0}
	unrotate(q, up)
	unrotate(q, spin)
	if math.Abs(up.X) > fallenLean || up.Y < 0 && v.state.Airborne {
		return
	}
	// own is its inertia in roll for each kg. On the ground it rolls about its tyres, which adds to that.
	box, height, turn, load := &c.plan.recipe.Shape.Compound.Boxes[0], 0.0, 0.0, 1.0
	own := (float64(box.HX*box.HX)+float64(box.HY*box.HY))/3 + float64(o.ComDrop*o.ComDrop)
	if !v.state.Airborne {
		height = box.Y - o.ComDrop - c.plan.settings.wheels[0].mount.Y + float64((c.wheels[0].suspension+c.wheels[1].suspension)/2) + o.WheelRadius
		// In a dip or a loop it is pressed down by several times its weight, and topples that much faster.
		w.motion.velocity.X -= c.platformVelocity.X
		w.motion.velocity.Z -= c.platformVelocity.Z
		unrotate(q, &w.motion.velocity)
		speed := w.motion.velocity.Z / standardGravity
		pitch := spin.X - float64(up.X*(float64(spin.X*up.X)+float64(spin.Y*up.Y)+float64(spin.Z*up.Z)))
		load = max(1, up.Y-float64(pitch*speed))
		turn = max(-s.leanSine, min(spin.Y*speed/load, s.leanSine))
	}
	// Lying on its side, it leans less than fallenLean. So it has also fallen if it leans far past maxLean, unless a
	// banked turn balances that, or it is in a jump.
	isJumping := v.state.Airborne && math.Abs(c.sensed.velocity.Y) > leastJumpSpeed
	if !isJumping && math.Abs(up.X) > c.plan.leanSine+fallenMargin && math.Abs(up.X/load+turn) > fallenImbalance {
		return
	}
	whole := own + float64(height*height)
	// A tyre that slides leaves only its own inertia, which a stronger damper would set swinging.
	damping := min(float64(2*o.LeanRate*whole), own/s.dt)
	// The twist holds through all parts of a long step, so a spring as stiff as the damper allows would shake it.
	stiffest := float64(0.5 * damping / s.dt / max(1, float64(s.dt*referenceRate)))
	stiffness := min(float64(o.LeanRate*o.LeanRate*whole), stiffest) + float64(standardGravity*height*load)
	twist := float64(-o.Mass * (float64(stiffness*(up.X/load+turn)) + float64(damping*spin.Z)))
	spin.X = float64(twist * 2 * (float64(q.X*q.Z) + float64(q.W*q.Y)))
	spin.Y = float64(twist * 2 * (float64(q.Y*q.Z) - float64(q.W*q.X)))
	spin.Z = float64(twist * (1 - float64(2*(float64(q.X*q.X)+float64(q.Y*q.Y)))))
	*up = Vec3{}
	c.native.addLoad(up, spin)
}
