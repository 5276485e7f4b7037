package runner

import (
	"slices"

	"github.com/joltgen/joltgen/internal/scenario/protocol"
	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/jolt"
)

// This file and ../js/record.js are twins. ../trace.go names the columns.

// trace is what play has recorded.
type trace struct {
	values []float64
	rows   int
	ends   []int
}

func (t *trace) push(values ...float64) { t.values = append(t.values, values...) }

// record adds one row to the trace. Events count only in the row of the step that gave them.
func (s *scene) record(t *trace, stepped bool) error {
	stateHash, err := s.world.StateHash()
	if err != nil {
		return err
	}
	t.rows++
	t.push(float64(s.world.StepCount()), float64(stateHash), s.world.Origin().X, s.world.Origin().Z)
	if stepped {
		recordEvents(t, s.world.Collisions(), s.world.TriggerEvents())
	} else {
		recordEvents(t, nil, nil)
	}
	for _, car := range s.cars {
		if err := s.recordVehicle(t, car); err != nil {
			return err
		}
	}
	for _, hitch := range s.hitches {
		if err := recordMotion(t, hitch.Pose(), hitch.Body()); err != nil {
			return err
		}
		t.push(protocol.Flag(hitch.Asleep()), protocol.Flag(hitch.Attached()), hitch.HitchAngle()*protocol.DegreesPerRadian)
	}
	return s.recordGame(t)
}

func idOf(body jolt.Body) float64 { return float64(body.ID()) }

func recordEvents(t *trace, collisions []driving.Collision, triggerEvents []driving.TriggerEvent) {
	digest, hardest, entered := uint32(protocol.HashSeed), 0.0, 0.0
	for _, c := range collisions {
		p, n := c.Point, c.Normal
		digest = protocol.Hash(digest, idOf(c.BodyA), idOf(c.BodyB), p.X, p.Y, p.Z, n.X, n.Y, n.Z, c.Speed, c.Impulse)
		hardest = max(hardest, c.Speed)
	}
	for _, event := range triggerEvents {
		digest = protocol.Hash(digest, idOf(event.Trigger), idOf(event.Body), protocol.Flag(event.Entered))
		entered += protocol.Flag(event.Entered)
	}
	t.push(float64(len(collisions)), hardest, entered, float64(len(triggerEvents))-entered, float64(digest))
}

func recordMotion(t *trace, pose driving.Pose, body jolt.Body) error {
	p, q := pose.Position, pose.Rotation
	t.push(p.X, p.Y, p.Z, q.X, q.Y, q.Z, q.W)
	state, err := body.State()
	for _, v := range []jolt.Vec3{state.LinearVelocity, state.AngularVelocity} {
		t.push(float64(v.X), float64(v.Y), float64(v.Z))
	}
	return err
}

func (s *scene) recordVehicle(t *trace, car *driving.Vehicle) error {
	if err := car.ReadTelemetry(&s.telemetry); err != nil {
		return err
	}
	err := recordMotion(t, car.Pose(), car.Body())
	t.push(car.SpeedKmh(), car.FwdSpeed(), s.telemetry.RPM, float64(s.telemetry.Gear), s.telemetry.SteerAngle*protocol.DegreesPerRadian)
	t.push(protocol.Flag(car.Airborne()), protocol.Flag(car.InWater()), protocol.Flag(car.Braking()), protocol.Flag(car.Reversing()), protocol.Flag(car.Towing()), protocol.Flag(car.Asleep()))
	for i, contact := range car.WheelContacts() {
		wheel := s.telemetry.Wheels[i]
		t.push(protocol.Flag(contact.Grounded), float64(slices.Index(s.plan.Surfaces, string(contact.Surface))), wheel.Suspension, wheel.Load, wheel.LongSlip)
		t.push(wheel.LatSlip*protocol.DegreesPerRadian, wheel.SpinRate, contact.X, contact.Y, contact.Z)
	}
	return err
}
