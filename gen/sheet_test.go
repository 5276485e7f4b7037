package gen

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strings"
	"testing"
)

const roadsterSheet = `{mass: 1060, frontShare: 0.52, size: [1.73, 1.23, 3.92], wheelbase: 2.31, track: 1.5, tyre: 205/45R17,
  tyreGrip: 0.95, drive: rear, torque: [[1000, 140], [4000, 205], [7500, 165]], gears: [5.087, 2.991, 2.035, 1.594, 1.286, 1],
  finalDrive: 2.866, dragArea: 0.64}`

func vehicleOf(t *testing.T, texts ...string) json.RawMessage {
	t.Helper()
	var overlays []Overlay
	for _, text := range texts {
		overlays = append(overlays, inline(text)...)
	}
	return describe(t, overlays).Table("vehicle").Options
}

func TestASheetGivesOneCarWhereverItStands(t *testing.T) {
	t.Parallel()
	want := vehicleOf(t, "vehicle: {preset: roadster, abs: false}")
	inUnits := strings.NewReplacer("1060", "1,060 kg", "0.52", "52%", "2.31", "2,310 mm", "[1000, 140]", "[1,000 rpm, 140 Nm]").Replace(roadsterSheet)
	for _, texts := range [][]string{
		{"sheet: " + roadsterSheet + "\nvehicle: {abs: false}"},
		{"sheet: " + inUnits, "vehicle: {abs: false}"},
		{"vehicle: {abs: false, sheet: " + roadsterSheet + "}"},
		{"vehicle: {preset: mine}\npresets: {vehicle: {mine: {values: {abs: false}, sheet: " + roadsterSheet + "}}}"},
		{"vehicle: {waterDrag: 9, mass: 5000}", "vehicle: {preset: roadster, abs: false}"},
		{"vehicle: {preset: raceCar}", "vehicle: {abs: false, sheet: " + roadsterSheet + "}"},
	} {
		if got := vehicleOf(t, texts...); !bytes.Equal(got, want) {
			t.Errorf("%q gives\n%s\nwant\n%s", texts, got, want)
		}
	}
}

func TestPartOfASheetChangesTheOneBefore(t *testing.T) {
	t.Parallel()
	want := vehicleOf(t, "sheet: "+strings.Replace(roadsterSheet, "1060", "1300", 1))
	for _, texts := range [][]string{{"vehicle: {preset: roadster, sheet: {mass: 1300}}"}, {"sheet: " + roadsterSheet, "sheet: {mass: 1.3 t}"}} {
		if got := vehicleOf(t, texts...); !bytes.Equal(got, want) {
			t.Errorf("%q gives\n%s\nwant\n%s", texts, got, want)
		}
	}
}

func TestTheStartersSheetIsTheRoadster(t *testing.T) {
	t.Parallel()
	starter, err := Starter()
	if err != nil {
		t.Fatal(err)
	}
	live := strings.NewReplacer("\n#sheet:", "\nsheet:", "\n#  ", "\n  ").Replace(string(starter))
	if !bytes.Equal(vehicleOf(t, live), vehicleOf(t, "vehicle: {preset: roadster}")) {
		t.Error("the starter's sheet gives another car")
	}
}

func TestAnOwnPresetReplacesAnExampleOfItsName(t *testing.T) {
	t.Parallel()
	for text, same := range map[string]string{
		"{vehicle: {preset: lorry}, presets: {vehicle: {lorry: {values: {mass: 9000}}}}}":                "vehicle: {mass: 9000}",
		"{vehicle: {preset: race car}, presets: {vehicle: {race car: {values: {mass: 900}}}}}":           "vehicle: {mass: 900}",
		"{vehicle: {preset: lorry}, presets: {vehicle: {lorry: {values: {preset: lorry, abs: false}}}}}": "vehicle: {preset: lorry, abs: false}",
		"{vehicle: {preset: kart}, presets: {vehicle: {kart: {sheet: {mass: 200}}}}}":                    "vehicle: {preset: kart, sheet: {mass: 200}}",
		"{vehicle: {preset: truck}, presets: {vehicle: {truck: {values: {mass: 9000}}}}}":                "vehicle: {preset: truck, mass: 9000}",
	} {
		if got, want := vehicleOf(t, text), vehicleOf(t, same); !bytes.Equal(got, want) {
			t.Errorf("%s gives\n%s\nwant\n%s", text, got, want)
		}
	}
}

func TestAWholeSheetLeavesNothingOfAnotherVehiclesBuild(t *testing.T) {
	t.Parallel()
	want := vehicleOf(t, "sheet: "+roadsterSheet)
	for _, before := range []string{
		"{preset: bedTruck}", "{preset: tank}", "{hulls: [{points: [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]]}], efficiency: 0.5}",
		"{wheels: [{x: -1, z: 3, steer: true}, {x: 1, z: 3, steer: true}, {x: -1, z: -1}, {x: 1, z: -1}, {x: -1, z: -2}, {x: 1, z: -2}]}",
	} {
		if got := vehicleOf(t, "vehicle: "+before, "sheet: "+roadsterSheet); !bytes.Equal(got, want) {
			t.Errorf("after %s it gives\n%s\nwant\n%s", before, got, want)
		}
	}
}

func TestPartOfASheetKeepsWhatItDoesNotBearOn(t *testing.T) {
	t.Parallel()
	var before, after struct {
		Mass, SuspFrequency, RestHeight float64
		Boxes                           json.RawMessage
	}
	if json.Unmarshal(vehicleOf(t, "vehicle: {preset: tractorUnit}"), &before) != nil ||
		json.Unmarshal(vehicleOf(t, "vehicle: {preset: tractorUnit, sheet: {mass: 9000}}"), &after) != nil {
		t.Fatal("cannot read the options")
	}
	if before.Mass = 9000; len(before.Boxes) < 10 || !reflect.DeepEqual(after, before) {
		t.Errorf("got %+v, want %+v", after, before)
	}
}
