package driving_test

import (
	"encoding/json"
	"os"
	"reflect"
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
)

// The generator made the presets, so this shows that a sheet in an overlay gives the kit's own bits.
func TestPresetsAreWhatTheirSheetsGive(t *testing.T) {
	var file struct{ Sheets map[string]json.RawMessage }
	text, err := os.ReadFile("../../testdata/sheets/presets.json")
	if err != nil || json.Unmarshal(text, &file) != nil || len(file.Sheets) == 0 {
		t.Fatalf("cannot read the sheets: %v", err)
	}
	for name, figures := range file.Sheets {
		sheet := driving.DefaultSheet()
		if err := json.Unmarshal(figures, &sheet); err != nil {
			t.Fatal(err)
		}
		got, err := driving.VehicleFromSheet(sheet)
		if want, _ := driving.VehiclePreset(name); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("the sheet of %s gives %+v (%v), want %+v", name, got, err, want)
		}
	}
}
