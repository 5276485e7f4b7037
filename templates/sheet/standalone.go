//joltgen:native

// Package sheet derives a vehicle's tuning from a real car's data sheet. It is portable Go, and both kits get it as
// part of the simulation. It uses no generated code, so that the generator can use it for overlays and presets.
package sheet

import (
	"fmt"
	"math"
	"strconv"
)

// This file stands in for what the simulation has. spec/kit.yaml describes the records.

// Sheet is a real car's data sheet.
type Sheet struct {
	Layout             Layout
	Mass, FrontShare   float64
	Size               Vec3
	Wheelbase, Track   float64
	Tyre               string
	TyreGrip           float64
	Drive              Drive
	Torque             []TorquePoint
	Power              float64
	Gears              []float64
	FinalDrive         float64
	DragArea, LiftArea float64
	ComHeight          float64
}

// Drive says which wheels are driven.
type Drive string

// Layout is what a vehicle runs on.
type Layout string

// Vec3 is a size.
type Vec3 struct{ X, Y, Z float64 }

// TorquePoint is one point of a sheet's torque curve.
type TorquePoint struct{ RPM, Torque float64 }

// TorqueShare is one point of a tuning's torque curve.
type TorqueShare struct{ Revs, Torque float64 }

// Differential is a driven pair of wheels.
type Differential struct {
	Left, Right int
	Share       float64
}

// Tuning holds the derived options, under their names in VehicleConfig. Angles are in radians.
type Tuning = sheetTuning

// Error names the key of a sheet that cannot be a car.
type Error struct {
	Key, Want string
	Value     any
}

func (e *Error) Error() string { return fmt.Sprintf("%s is %v, want %s", e.Key, e.Value, e.Want) }

// Derive takes a sheet whose values are each within their range. Its error is an [*Error].
func Derive(s *Sheet) (*Tuning, error) { return deriveTuning("sheet", s) }

func valueError(field string, value any, want string) error { return &Error{field, want, value} }

func spell(name string) string { return name }

func quote(text string) string { return strconv.Quote(text) }

func numberText(value float64) string { return strconv.FormatFloat(value, 'g', -1, 64) }

func bytesOf(text string) []byte { return []byte(text) }

func fromDegrees(degrees float64) float64 { return float64(degrees*math.Pi) / 180 }
