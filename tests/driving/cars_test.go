package driving_test

import (
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
)

// tests/js/cars.test.js checks how real cars drive, and the scenarios hold this kit to the same bits.

func coupeSheet() driving.Sheet {
	sheet := driving.DefaultSheet()
	sheet.Mass, sheet.Size, sheet.Tyre, sheet.FinalDrive = 1300, vec{X: 1.8, Y: 1.3, Z: 4.3}, "225/45R17", 3.7
	sheet.Torque = []driving.TorquePoint{{RPM: 900, Torque: 170}, {RPM: 6500, Torque: 240}}
	sheet.Gears = []float64{3.6, 2.2, 1.5}
	return sheet
}

func TestASheetThatCannotBeACarIsRefusedByItsKey(t *testing.T) {
	for words, spoil := range map[string]func(*driving.Sheet){
		"Sheet.Gears[2]": func(s *driving.Sheet) { s.Gears[2] = 2.5 },
		"Sheet.Gears[0]": func(s *driving.Sheet) { s.Gears[0] = -1 },
		"Sheet.Tyre":     func(s *driving.Sheet) { s.Tyre = "17 inch" },
		"Sheet.Torque":   func(s *driving.Sheet) { s.Torque = nil },
	} {
		sheet := coupeSheet()
		spoil(&sheet)
		wantValueError(t, errOf(driving.VehicleFromSheet(sheet)), words)
	}
}

func TestARetuneKeepsTheMotionAndARestoreUndoesIt(t *testing.T) {
	y, floored := newYard(t), driving.Input{Throttle: 1}
	check(t, y.car.Close())
	y.car = must(driving.NewVehicle(y.World, must(driving.VehicleFromSheet(coupeSheet()))))
	y.hitch().drive(300, floored)
	var gauges driving.Telemetry
	check(t, y.car.ReadTelemetry(&gauges))
	want(t, "the gear", gauges.Gear, 2)
	run := func() uint32 { return must(y.drive(30, floored).StateHash()) }
	before := must(y.AppendSnapshot(nil))
	plain := run()
	check(t, y.Restore(before))

	body, velocity, loaded := y.car.Body(), y.car.Velocity(), y.car.Config()
	loaded.Mass, loaded.ComAhead = 1700, -0.2
	check(t, y.car.Retune(loaded))
	want(t, "the body", y.car.Body(), body)
	want(t, "the velocity", y.car.Velocity(), velocity)
	after := must(y.AppendSnapshot(nil))
	retuned := run()
	want(t, "another drive, still towing", retuned != plain && y.car.Towing(), true)
	check(t, y.Restore(before))
	want(t, "the hash without the retune", run(), plain)
	check(t, y.Restore(after))
	want(t, "the hash with it", run(), retuned)

	loaded.TyreGrip, loaded.Gears = nil, nil
	wantValueError(t, y.car.Retune(loaded), "TyreGrip")
}
