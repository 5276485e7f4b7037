package netplay

import "math"

// factors multiply the constants of a preset. friction is for both tyre curves.
type factors struct {
	engineTorque, finalDrive, topSpeed, dragArea, linearDamping float64
	tyreGrip, friction, maxBrakeTorque, maxSteer, mass          float64
}

func factorsOf(t *Tuning) *factors {
	speed, grip := 1+t.TopSpeed, 1+t.Grip
	return &factors{
		// A longer gear with more torque and less drag pulls as hard as before, at each share of a higher top speed.
		engineTorque: float64((1 + t.Power) * speed), finalDrive: 1 / speed, topSpeed: speed,
		dragArea: 1 / (speed * speed), linearDamping: 1 / speed,
		// Jolt's tyres grip by the square root of their curves.
		tyreGrip: grip, friction: float64(grip * grip),
		maxBrakeTorque: 1 + t.Brakes, maxSteer: 1 + t.Steering, mass: 1 + t.Mass,
	}
}

func (h *matchHost) Tune(number int, given *Tuning) {
	// Adding 0 turns -0 into 0, which the hash would tell apart.
	t := Tuning{given.Power + 0, given.TopSpeed + 0, given.Grip + 0, given.Brakes + 0, given.Steering + 0, given.Mass + 0}
	c := h.findCar("Tune", number)
	if c == nil || c.tuning == t {
		return
	}
	names := []string{"Power", "TopSpeed", "Grip", "Brakes", "Steering", "Mass"}
	for i, share := range []float64{t.Power, t.TopSpeed, t.Grip, t.Brakes, t.Steering, t.Mass} {
		if share < -1 || math.IsNaN(share) {
			h.refuse("Tune", names[i]+" is "+numberText(share)+", and must be at least -1")
			return
		}
	}
	c.tuning = t
	h.match.physics.retune(c.body, c.preset, factorsOf(&t))
}

// maxBoostSpeed, in m/s, is under the speed at which the kit would refuse a velocity.
const maxBoostSpeed = 400

// boost adds a tick of thrust along the car's +Z. As with a pedal, NaN is none and too much is clamped.
func (m *Match) boost(c *car) {
	if c.controls.Boost == 0 || math.IsNaN(c.controls.Boost) || !m.physics.readBody(c.body, &m.body) {
		return
	}
	q, v := &m.body.Rotation, &m.body.Velocity
	gain := max(-maxBoostSpeed, min(float64(c.controls.Boost*m.physics.dt()), maxBoostSpeed))
	v.X += float64(gain * 2 * (float64(q.X*q.Z) + float64(q.W*q.Y)))
	v.Y += float64(gain * 2 * (float64(q.Y*q.Z) - float64(q.W*q.X)))
	v.Z += float64(gain * (1 - float64(2*(float64(q.X*q.X)+float64(q.Y*q.Y)))))
	if speed := math.Sqrt(squareOf(v)); speed > maxBoostSpeed {
		share := maxBoostSpeed / speed
		*v = Vec3{float64(v.X * share), float64(v.Y * share), float64(v.Z * share)}
	}
	m.physics.setVelocity(c.body, v, nil)
}

func visitTuning(v Visitor, t *Tuning) {
	v.Enter("tuning", None)
	t.Power = v.Number("power", t.Power)
	t.TopSpeed = v.Number("topSpeed", t.TopSpeed)
	t.Grip = v.Number("grip", t.Grip)
	t.Brakes = v.Number("brakes", t.Brakes)
	t.Steering = v.Number("steering", t.Steering)
	t.Mass = v.Number("mass", t.Mass)
	v.Leave()
}
