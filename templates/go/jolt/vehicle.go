//go:build ignore

package jolt

import (
	"cmp"
	"fmt"
	"math"

	"github.com/joltgen/joltgen/out/go/internal/native"
)

// vehicleState is the object state of every kind of vehicle.
type vehicleState struct {
	wheels int
	// wheeled says that the controller is a WheeledVehicleController.
	wheeled bool
}

func (h Vehicle) state() *vehicleState { return h.object().state.(*vehicleState) }

func (h Vehicle) needsWheeled() error {
	if !h.state().wheeled {
		return invalid("the vehicle", "a "+h.object().kind, "a wheeled vehicle")
	}
	return nil
}

func (s *WheelSettings) check(*call) error {
	switch spring := s.SuspensionSpring; {
	case spring.Mode == SpringFrequencyAndDamping && spring.Frequency == 0:
		return invalid("SuspensionSpring.Frequency", spring.Frequency, "above 0 Hz")
	case spring.Mode == SpringStiffnessAndDamping && spring.Stiffness == 0:
		return invalid("SuspensionSpring.Stiffness", spring.Stiffness, "above 0 N/m")
	case math.Abs(s.WheelForward.dot(s.WheelUp)) > 1-unitTolerance:
		return invalid("WheelForward", s.WheelForward, "an axis that is not along WheelUp")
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

func (s *WheeledVehicleSettings) check(*call) error {
	if s.Transmission.Mode == TransmissionAuto && s.Transmission.ShiftUpRPM >= s.Engine.MaxRPM {
		return invalid("Transmission.ShiftUpRPM", s.Transmission.ShiftUpRPM, "below Engine.MaxRPM")
	}
	if s.Tester.Kind == TesterSphere && s.Tester.Radius == 0 {
		return invalid("Tester.Radius", s.Tester.Radius, "above 0 m for TesterSphere")
	}
	for i, wheel := range s.Wheels {
		if s.Tester.Kind == TesterCylinder && wheel.Width == 0 {
			return invalid(indexed("Wheels", i)+".Width", wheel.Width, "above 0 m for TesterCylinder")
		}
	}
	return cmp.Or(
		checkPerpendicular("Forward", s.Forward, "Up", s.Up),
		checkAntiRollBars(s.AntiRollBars, len(s.Wheels)),
		checkDifferentials(s.Differentials, len(s.Wheels)),
	)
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

func (w *World) checkCreateWheeledVehicle(chassis Body, _ WheeledVehicleSettings) error {
	return chassis.needsDynamic()
}

func (w *World) afterCreateWheeledVehicle(ptr native.Ptr, chassis Body, settings WheeledVehicleSettings) (Vehicle, error) {
	state := &vehicleState{wheels: len(settings.Wheels), wheeled: true}
	return Vehicle{w.adopt(object{ptr: ptr, kind: "WheeledVehicle", pins: []Body{chassis}, ordered: true, state: state})}, nil
}

func (w *World) afterRemoveVehicle(vehicle Vehicle) error {
	w.forget(vehicle.handle)
	return nil
}

func (h Vehicle) checkSetWheelFriction(wheel int, _, _ []CurvePoint) error {
	return checkWheel("wheel", wheel, h.state().wheels)
}

func (h Vehicle) checkSetWheelSpeed(wheel int, _ float32) error {
	return checkWheel("wheel", wheel, h.state().wheels)
}
