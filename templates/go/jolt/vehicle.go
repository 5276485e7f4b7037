//go:build ignore

package jolt

import (
	"cmp"
	"fmt"
	"math"

	"github.com/joltgen/joltgen/out/go/internal/native"
)

// The object kinds of vehicles.
const (
	wheeledKind    = "WheeledVehicle"
	trackedKind    = "TrackedVehicle"
	motorcycleKind = "Motorcycle"
)

func init() {
	onRebase(rebaseVehicles, func(w *World, f frame) {
		native.World_RebaseVehicles(w.ptr, native.Quat(f.rotation), native.Vec3(f.translation))
	})
}

// vehicleState is what Go keeps for a vehicle of any kind.
type vehicleState struct {
	wheels, forwardGears, reverseGears int
}

func (h Vehicle) state() *vehicleState { return h.object().state.(*vehicleState) }

func (h Vehicle) needsWheeled() error {
	if h.object().kind == trackedKind {
		return invalid("the vehicle", "a "+trackedKind, "a wheeled vehicle")
	}
	return nil
}

func (h Vehicle) needsMotorcycle() error { return h.check(motorcycleKind) }

func (s *WheelSettings) check(*call) error {
	return checkWheelMount(s.SuspensionSpring, s.WheelForward, s.WheelUp)
}

func (s *TrackWheelSettings) check(*call) error {
	return checkWheelMount(s.SuspensionSpring, s.WheelForward, s.WheelUp)
}

func checkWheelMount(spring SpringSettings, forward, up Vec3) error {
	switch {
	case spring.Mode == SpringFrequencyAndDamping && spring.Frequency == 0:
		return invalid("SuspensionSpring.Frequency", spring.Frequency, "above 0 Hz")
	case spring.Mode == SpringStiffnessAndDamping && spring.Stiffness == 0:
		return invalid("SuspensionSpring.Stiffness", spring.Stiffness, "above 0 N/m")
	case math.Abs(forward.dot(up)) > 1-unitTolerance:
		return invalid("WheelForward", forward, "an axis that is not along WheelUp")
	}
	return nil
}

func (s *EngineSettings) check(*call) error {
	const minGap = 0.999e-3 // 0.001, less the rounding of float32
	for i, point := range s.NormalizedTorque {
		if point.X < 0 || point.X > 1 || i > 0 && point.X-s.NormalizedTorque[i-1].X < minGap {
			return invalid(indexed("NormalizedTorque", i)+".X", point.X, "0 to 1, and at least 0.001 above the X before it")
		}
	}
	return nil
}

func (s *TesterSettings) check(*call) error {
	if s.Kind == TesterSphere && s.Radius == 0 {
		return invalid("Radius", s.Radius, "above 0 m for TesterSphere")
	}
	return nil
}

func (s *TrackSettings) check(*call) error {
	return checkWheel("DrivenWheel", s.DrivenWheel, len(s.Wheels))
}

func (s *WheeledVehicleSettings) check(*call) error {
	return cmp.Or(
		checkShiftUp(s.Transmission, s.Engine),
		checkWidths("Wheels", s.Wheels, s.Tester),
		checkPerpendicular("Forward", s.Forward, "Up", s.Up),
		checkAntiRollBars(s.AntiRollBars, len(s.Wheels)),
		checkDifferentials(s.Differentials, len(s.Wheels)),
	)
}

func (s *MotorcycleSettings) check(c *call) error {
	asWheeled := WheeledVehicleSettings{
		Up: s.Up, Forward: s.Forward, AntiRollBars: s.AntiRollBars, Tester: s.Tester,
		Engine: s.Engine, Transmission: s.Transmission, Wheels: s.Wheels, Differentials: s.Differentials,
	}
	if s.Wheels[0].Position.dot(s.Forward) == s.Wheels[1].Position.dot(s.Forward) {
		return invalid("Wheels[1].Position", s.Wheels[1].Position, "a place ahead of or behind the other wheel")
	}
	return asWheeled.check(c)
}

func (s *TrackedVehicleSettings) check(*call) error {
	return cmp.Or(
		checkShiftUp(s.Transmission, s.Engine),
		checkWidths("Left.Wheels", s.Left.Wheels, s.Tester),
		checkWidths("Right.Wheels", s.Right.Wheels, s.Tester),
		checkPerpendicular("Forward", s.Forward, "Up", s.Up),
		checkAntiRollBars(s.AntiRollBars, len(s.Left.Wheels)+len(s.Right.Wheels)),
	)
}

func checkShiftUp(gearbox TransmissionSettings, engine EngineSettings) error {
	if gearbox.Mode == TransmissionAuto && gearbox.ShiftUpRPM >= engine.MaxRPM {
		return invalid("Transmission.ShiftUpRPM", gearbox.ShiftUpRPM, "below Engine.MaxRPM")
	}
	return nil
}

func (s *WheelSettings) width() float32      { return s.Width }
func (s *TrackWheelSettings) width() float32 { return s.Width }

func checkWidths[W any, P interface {
	*W
	width() float32
}](field string, wheels []W, tester TesterSettings) error {
	for i := range wheels {
		if width := P(&wheels[i]).width(); width == 0 && tester.Kind == TesterCylinder {
			return invalid(indexed(field, i)+".Width", width, "above 0 m for TesterCylinder")
		}
	}
	return nil
}

func checkWheel(field string, wheel, wheels int) error {
	if wheel < 0 || wheel >= wheels {
		return invalid(field, wheel, fmt.Sprintf("one of the %d wheels", wheels))
	}
	return nil
}

func checkAntiRollBars(bars []AntiRollBar, wheels int) error {
	for i, bar := range bars {
		if err := cmp.Or(checkWheel("LeftWheel", bar.LeftWheel, wheels), checkWheel("RightWheel", bar.RightWheel, wheels)); err != nil {
			return within(indexed("AntiRollBars", i), err)
		}
	}
	return nil
}

func checkDifferentials(differentials []DifferentialSettings, wheels int) error {
	var shares float32
	for i, d := range differentials {
		// One side may be -1, so the greater index has to be a wheel.
		field, wheel := "LeftWheel", d.LeftWheel
		if d.RightWheel > wheel {
			field, wheel = "RightWheel", d.RightWheel
		}
		if err := checkWheel(field, wheel, wheels); err != nil {
			return within(indexed("Differentials", i), err)
		}
		shares += d.EngineTorqueRatio
	}
	if math.Abs(float64(shares)-1) >= 1e-6 {
		return invalid("Differentials", fmt.Sprintf("a list whose EngineTorqueRatio sums to %v", shares), "a sum of 1")
	}
	return nil
}

// checkChassis allows only one vehicle on a body. Jolt steps vehicles on several threads, and each one writes to its
// chassis.
func (w *World) checkChassis(chassis Body) error {
	if chassis.slot().pins > 0 {
		for i := range w.objects {
			if _, ok := w.objects[i].state.(*vehicleState); ok && w.objects[i].pins[0] == chassis {
				return fmt.Errorf("%w: the chassis already has a %s", ErrInUse, w.objects[i].kind)
			}
		}
	}
	return chassis.needsDynamic()
}

func (w *World) checkCreateWheeledVehicle(chassis Body, _ WheeledVehicleSettings) error {
	return w.checkChassis(chassis)
}

func (w *World) checkCreateTrackedVehicle(chassis Body, _ TrackedVehicleSettings) error {
	return w.checkChassis(chassis)
}

func (w *World) checkCreateMotorcycle(chassis Body, _ MotorcycleSettings) error {
	return w.checkChassis(chassis)
}

func (w *World) afterCreateWheeledVehicle(ptr native.Ptr, chassis Body, s WheeledVehicleSettings) (Vehicle, error) {
	return w.adoptVehicle(ptr, wheeledKind, chassis, len(s.Wheels), s.Transmission), nil
}

func (w *World) afterCreateTrackedVehicle(ptr native.Ptr, chassis Body, s TrackedVehicleSettings) (Vehicle, error) {
	return w.adoptVehicle(ptr, trackedKind, chassis, len(s.Left.Wheels)+len(s.Right.Wheels), s.Transmission), nil
}

func (w *World) afterCreateMotorcycle(ptr native.Ptr, chassis Body, s MotorcycleSettings) (Vehicle, error) {
	return w.adoptVehicle(ptr, motorcycleKind, chassis, len(s.Wheels), s.Transmission), nil
}

func (w *World) adoptVehicle(ptr native.Ptr, kind string, chassis Body, wheels int, gearbox TransmissionSettings) Vehicle {
	state := &vehicleState{wheels: wheels, forwardGears: len(gearbox.GearRatios), reverseGears: len(gearbox.ReverseGearRatios)}
	return Vehicle{handle: w.adopt(object{ptr: ptr, kind: kind, pins: []Body{chassis}, ordered: true, state: state})}
}

func (w *World) afterRemoveVehicle(vehicle Vehicle) error {
	w.forget(vehicle.handle)
	return nil
}

func (h Vehicle) checkSetWheelFriction(wheel int, _, _ []CurvePoint) error {
	return checkWheel("wheel", wheel, h.state().wheels)
}

func (h Vehicle) checkControlWheels(wheels []WheelControl) error {
	if count := h.state().wheels; len(wheels) != count {
		return invalid("wheels", len(wheels), fmt.Sprintf("%d items, one for each wheel", count))
	}
	return nil
}

func (h Vehicle) checkSetWheelSpeed(wheel int, _ float32) error {
	return checkWheel("wheel", wheel, h.state().wheels)
}

func (h Vehicle) checkSetGear(gear int, _ float32) error {
	if s := h.state(); gear < -s.reverseGears || gear > s.forwardGears {
		return invalid("gear", gear, fmt.Sprintf("%d to %d", -s.reverseGears, s.forwardGears))
	}
	return nil
}
