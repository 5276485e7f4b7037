//go:build ignore

package driving

import "math"

// The handling layer's decisions. They touch no Jolt object: each reads the tuning, the latches
// and the step's scratch, and writes the last two.

// scratch is what one update works with.
type scratch struct {
	dt    float64
	input Input
	// isCarried is whether it stands on something that moves, where a pin would drag it off.
	isCarried bool
	// speed is over what it stands on.
	speed, verticalSpeed float64
	// driving is whether a pedal asks the car to move.
	driving bool
	// For Jolt: the engine from -1 to 1, and the brakes from 0 to 1.
	forward, brake float64
	// depth is the water over the float line. At 0 or less it lifts nothing.
	depth float64
	// wading is from 0, dry tyres, to 1, water up to the float line.
	wading float64
	// handbrakeGrip is from 0 to 1.
	handbrakeGrip float64
	// Accelerations to add, upward and against the travel.
	lift, slowing float64
}

// steer narrows the lock with speed, and eases toward it.
func steer(o *VehicleConfig, latches *vehicleLatches, s *scratch) {
	share := s.speed / (o.SteerTaperSpeed * o.TopSpeed)
	t := clamp((share-o.SteerTaperStart)/(o.SteerTaperEnd-o.SteerTaperStart), 0, 1)
	taper := 1 - float64((1-o.HighSpeedSteer)*(t*t*(3-float64(2*t))))
	gap := float64(s.input.Steer*taper) - latches.Steer
	latches.Steer = clamp(latches.Steer+float64(gap*easedShare(o.SteerSmoothing, s.dt*referenceRate)), -1, 1)
}

// pedals turns the two pedals into engine and brakes.
func pedals(o *VehicleConfig, latches *vehicleLatches, s *scratch) {
	throttle, brake, reverse := s.input.Throttle, s.input.Brake, s.input.Reverse
	// Reverse needs a fresh press, so that braking to a stop stays stopped.
	if brake == 0 {
		latches.ReverseArmed = true
	} else if latches.FwdSpeed > o.ReverseRearmSpeed || throttle > 0 || reverse {
		latches.ReverseArmed = false
	}
	switch {
	case brake > 0 && o.BrakeToReverse && latches.ReverseArmed:
		s.forward, s.brake = -brake, 0
	case brake > 0:
		s.forward, s.brake = 0, brake
	case reverse:
		s.forward, s.brake = -throttle, 0
	default:
		s.forward, s.brake = throttle, 0
	}
	s.driving = s.forward != 0
	latches.Braking = s.brake > 0 && s.speed > o.BrakingSpeed
	latches.Reversing = s.forward < 0 || latches.FwdSpeed < -o.ReversingSpeed

	// With one threshold the brake would flutter on a slope.
	if s.driving || s.speed > o.HoldBrakeOff {
		latches.Holding = false
	} else if s.speed < o.HoldBrakeOn {
		latches.Holding = true
	}
	if latches.Holding {
		s.brake = 1
	}
}

// govern holds the speed that a crawl or the reverse cap asks for.
func govern(o *VehicleConfig, latches *vehicleLatches, s *scratch) {
	if !s.driving {
		return
	}
	pedal, sign := math.Abs(s.forward), math.Copysign(1, s.forward)
	target, most := math.Inf(1), pedal
	if o.CrawlSpeed != nil && pedal <= o.CrawlThrottle {
		// A crawl may use the whole engine, or it could not climb.
		target, most = *o.CrawlSpeed*pedal/o.CrawlThrottle, 1
	}
	if o.MaxReverseSpeed != nil && sign < 0 {
		target = min(target, *o.MaxReverseSpeed)
	}
	shortfall := (target - float64(latches.FwdSpeed*sign)) / o.GovernorBand
	s.forward = sign * clamp(shortfall, 0, most)
	s.brake = clamp(-shortfall, 0, 1)
}

// engineBrake slows a coasting car through its brakes, so that the tyres limit it.
func engineBrake(o *VehicleConfig, wheelCount int, s *scratch) {
	if s.driving || o.EngineBraking == 0 || o.MaxBrakeTorque == 0 {
		return
	}
	share := o.EngineBraking * o.Mass * o.WheelRadius / (float64(wheelCount) * o.MaxBrakeTorque)
	s.brake = clamp(share, s.brake, 1)
}

// assist adds up water's lift and drag, the handbrake's help and the drag over top speed.
func assist(o *VehicleConfig, s *scratch) {
	s.lift = 0
	if s.depth > 0 {
		s.lift = clamp(float64(o.WaterBuoyancy*s.depth)-float64(o.WaterDamping*s.verticalSpeed), 0, o.WaterMaxLift)
	}
	s.slowing = float64(s.wading * (o.WaterDrag + float64(o.WaterDragK*s.speed)))
	if s.input.Handbrake && s.speed > o.HandbrakeMinSpeed {
		s.slowing += float64(o.HandbrakeDecel * s.handbrakeGrip)
	}
	if s.speed > o.TopSpeed {
		s.slowing += float64(o.TopSpeedDrag * (s.speed - o.TopSpeed))
	}
}
