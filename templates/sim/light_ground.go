package sim

import "math"

// lightSolver is the scratch that one light vehicle's step is worked out in. It works in the body's frame.
type lightSolver struct {
	plan   *lightPlan
	motion motion
	// The body's axes, on the map: xY is the Y of its X axis.
	xX, xY, xZ, yX, yY, yZ, zX, zY, zZ float64
	// velocity and spin are as the step would leave them. They change with each impulse.
	velocity, spin Vec3
	// impulse and twist add up what the wheels give the body.
	impulse, twist Vec3
	// towTwist is the spin that a trailer is expected to add.
	towTwist Vec3
	// down is gravity's acceleration.
	down Vec3
	// mount is that of the wheel in hand, on the map. path is how far its contact has moved since the last step.
	mount, path Vec3
	point, ray  Vec3
	hit         rayHit
	// drive is the impulse that the engine asks of all the tyres. It is then left turning at revs, in rad/s, and at
	// recoil more for each N s that they do not take.
	drive, revs, recoil float64
	tyres               []lightTyre
	groundedCount       int
}

func (s *lightSolver) intoBody(v *Vec3) {
	x, y, z := v.X, v.Y, v.Z
	v.X = float64(s.xX*x) + float64(s.xY*y) + float64(s.xZ*z)
	v.Y = float64(s.yX*x) + float64(s.yY*y) + float64(s.yZ*z)
	v.Z = float64(s.zX*x) + float64(s.zY*y) + float64(s.zZ*z)
}

func (s *lightSolver) outOfBody(v, out *Vec3) {
	x, y, z := v.X, v.Y, v.Z
	out.X = float64(s.xX*x) + float64(s.yX*y) + float64(s.zX*z)
	out.Y = float64(s.xY*x) + float64(s.yY*y) + float64(s.zY*z)
	out.Z = float64(s.xZ*x) + float64(s.yZ*y) + float64(s.zZ*z)
}

// begin comes after the motion and the spin have been read.
func (s *lightSolver) begin(c *chassis) {
	s.plan = c.owner.tuning.light
	q := &s.motion.pose.Rotation
	xx, yy, zz := float64(2*q.X*q.X), float64(2*q.Y*q.Y), float64(2*q.Z*q.Z)
	xy, xz, yz := float64(2*q.X*q.Y), float64(2*q.X*q.Z), float64(2*q.Y*q.Z)
	wx, wy, wz := float64(2*q.W*q.X), float64(2*q.W*q.Y), float64(2*q.W*q.Z)
	s.xX = 1 - yy - zz
	s.xY = xy + wz
	s.xZ = xz - wy
	s.yX = xy - wz
	s.yY = 1 - xx - zz
	s.yZ = yz + wx
	s.zX = xz + wy
	s.zY = yz - wx
	s.zZ = 1 - xx - yy
	toMap(&s.motion.pose.Position, &c.world.origin)
	s.groundedCount = 0
	s.velocity = s.motion.velocity
	s.down = s.plan.gravity
	s.intoBody(&s.velocity)
	s.intoBody(&s.spin)
	s.intoBody(&s.down)
}

// findGround finds where each wheel touches, and returns false if the vehicle cannot be light here.
func (s *lightSolver) findGround(c *chassis) bool {
	w, down, at := c.world, &s.down, &s.motion.pose.Position
	weight := math.Sqrt(float64(down.X*down.X) + float64(down.Y*down.Y) + float64(down.Z*down.Z))
	if -down.Y < s.plan.leastUpright*weight || !w.isInReach(at) {
		return false
	}
	for i := range c.wheels {
		wheel, tyre := &c.light.Wheels[i], &s.tyres[i]
		ground := w.bodies.get(wheel.Ground)
		isDown := s.followPlane(c, i) && ground != nil && c.light.IsActive && tyre.bottomed <= 0
		if !isDown || wheel.Ahead <= 0 && !s.lookAhead(c, wheel) {
			if s.castDown(c, wheel) {
				if ground = w.bodies.get(wheel.Ground); ground == nil || !ground.isStatic() {
					return false
				}
			}
			if wheel.Ground == noBody || !s.followPlane(c, i) {
				wheel.Ground = noBody
				wheel.Suspension = s.plan.chassis.settings.suspMax
				continue
			}
		}
		s.groundedCount++
		tyre.groundFriction = ground.friction
	}
	return true
}

// cast follows the solver's ray, and turns the normal toward the body, since a triangle may be seen from behind.
func (s *lightSolver) cast(c *chassis, from *Vec3) bool {
	if !c.world.engine.castRay(c.world.toLocal(from), &s.ray, c.body.id, &s.hit) {
		return false
	}
	if n := &s.hit.normal; float64(n.X*s.yX)+float64(n.Y*s.yY)+float64(n.Z*s.yZ) < 0 {
		n.X = -n.X
		n.Y = -n.Y
		n.Z = -n.Z
	}
	return true
}

// castDown finds the plane under the wheel in hand, and reports whether there is one.
func (s *lightSolver) castDown(c *chassis, wheel *lightWheel) bool {
	hit, radius := &s.hit, s.plan.chassis.settings.wheelRadius
	reach := s.plan.chassis.settings.suspMax + radius
	s.ray.X = float64(-s.yX * reach)
	s.ray.Y = float64(-s.yY * reach)
	s.ray.Z = float64(-s.yZ * reach)
	wheel.Ground = noBody
	if !s.cast(c, &s.mount) {
		return false
	}
	wheel.Ground = hit.body
	wheel.X = s.mount.X + float64(s.ray.X*hit.fraction)
	wheel.Y = s.mount.Y + float64(s.ray.Y*hit.fraction)
	wheel.Z = s.mount.Z + float64(s.ray.Z*hit.fraction)
	wheel.NormalX = hit.normal.X
	wheel.NormalY = hit.normal.Y
	wheel.NormalZ = hit.normal.Z
	wheel.Ahead = float64(lightRoughReach * radius)
	return true
}

// lookAhead skims a ray along the path of the wheel in hand. If that lands on more of the same smooth ground, the
// plane is tilted to reach the spot, and the wheel needs no ray until it gets there.
func (s *lightSolver) lookAhead(c *chassis, wheel *lightWheel) bool {
	radius, path, from, ray, n := s.plan.chassis.settings.wheelRadius, &s.path, &s.point, &s.ray, &s.hit.normal
	moved := math.Sqrt(float64(path.X*path.X) + float64(path.Y*path.Y) + float64(path.Z*path.Z))
	reach := min(float64(moved/s.plan.dt*lightLookTime), float64(lightSmoothReach*radius))
	if wheel.RoughCasts > 0 || reach < lightRoughReach*radius {
		wheel.RoughCasts = max(0, wheel.RoughCasts-1)
		return false
	}
	// It crosses the plane half way.
	rise, scale := float64(lightSkimHeight*radius), 2*reach/moved
	from.X = wheel.X + float64(wheel.NormalX*rise)
	from.Y = wheel.Y + float64(wheel.NormalY*rise)
	from.Z = wheel.Z + float64(wheel.NormalZ*rise)
	ray.X = float64(path.X*scale) - float64(2*wheel.NormalX*rise)
	ray.Y = float64(path.Y*scale) - float64(2*wheel.NormalY*rise)
	ray.Z = float64(path.Z*scale) - float64(2*wheel.NormalZ*rise)
	isHit := s.cast(c, from)
	ahead := float64(2 * reach * s.hit.fraction)
	if !isHit || s.hit.body != wheel.Ground || ahead < lightRoughReach*radius ||
		float64(n.X*wheel.NormalX)+float64(n.Y*wheel.NormalY)+float64(n.Z*wheel.NormalZ) < lightSmoothFacing {
		wheel.RoughCasts = lightRoughCasts
		return false
	}
	x := from.X + float64(ray.X*s.hit.fraction) - wheel.X
	y := from.Y + float64(ray.Y*s.hit.fraction) - wheel.Y
	z := from.Z + float64(ray.Z*s.hit.fraction) - wheel.Z
	lean := (float64(n.X*x) + float64(n.Y*y) + float64(n.Z*z)) / (float64(x*x) + float64(y*y) + float64(z*z))
	x = n.X - float64(x*lean)
	y = n.Y - float64(y*lean)
	z = n.Z - float64(z*lean)
	length := math.Sqrt(float64(x*x) + float64(y*y) + float64(z*z))
	wheel.NormalX = x / length
	wheel.NormalY = y / length
	wheel.NormalZ = z / length
	wheel.Ahead = ahead
	return true
}

// followPlane takes a wheel in hand, moves its contact along its plane, and reports whether it still touches.
func (s *lightSolver) followPlane(c *chassis, index int) bool {
	wheel, tyre, settings := &c.light.Wheels[index], &s.tyres[index], &s.plan.chassis.settings
	mount, at, normal := &settings.wheels[index].mount, &s.motion.pose.Position, &tyre.spring.direction
	x := at.X + float64(s.xX*mount.X) + float64(s.yX*mount.Y) + float64(s.zX*mount.Z)
	y := at.Y + float64(s.xY*mount.X) + float64(s.yY*mount.Y) + float64(s.zY*mount.Z)
	z := at.Z + float64(s.xZ*mount.X) + float64(s.yZ*mount.Y) + float64(s.zZ*mount.Z)
	s.mount.X = x
	s.mount.Y = y
	s.mount.Z = z
	nx, ny, nz := wheel.NormalX, wheel.NormalY, wheel.NormalZ
	facing := float64(s.yX*nx) + float64(s.yY*ny) + float64(s.yZ*nz)
	x -= wheel.X
	y -= wheel.Y
	z -= wheel.Z
	// As in Jolt, the tread is a sphere, so a wheel that leans touches to one side. distance is to its centre.
	round := settings.castRadius
	distance := (float64(nx*x) + float64(ny*y) + float64(nz*z) - round) / facing
	length := distance + round - settings.wheelRadius
	if facing < lightLeastFacing || length > settings.suspMax {
		return false
	}
	normal.X = float64(s.xX*nx) + float64(s.xY*ny) + float64(s.xZ*nz)
	normal.Y = facing
	normal.Z = float64(s.zX*nx) + float64(s.zY*ny) + float64(s.zZ*nz)
	x -= float64(s.yX*distance) + float64(nx*round)
	y -= float64(s.yY*distance) + float64(ny*round)
	z -= float64(s.yZ*distance) + float64(nz*round)
	s.path.X = x
	s.path.Y = y
	s.path.Z = z
	wheel.X += x
	wheel.Y += y
	wheel.Z += z
	// A wheel that stands still also casts now and then, in case the game has built something under it.
	wheel.Ahead -= math.Sqrt(float64(x*x)+float64(y*y)+float64(z*z)) + float64(lightIdleTravel*settings.wheelRadius)
	wheel.Suspension = max(0, length)
	tyre.bottomed = settings.suspMin - wheel.Suspension
	tyre.arm.X = mount.X - s.plan.centre.X - float64(normal.X*round)
	tyre.arm.Y = mount.Y - distance - s.plan.centre.Y - float64(normal.Y*round)
	tyre.arm.Z = mount.Z - s.plan.centre.Z - float64(normal.Z*round)
	return true
}
