package play

import (
	"encoding/json"
	"testing"

	"github.com/joltgen/joltgen/gen"
)

func overlay(text string) []gen.Overlay { return []gen.Overlay{{Name: "my.yaml", Data: []byte(text)}} }

const van = "sheet: {mass: 3.5 t, size: [2.02, 2.62, 5.932], tyre: 235/65R16, drive: front, " +
	"torque: [[800, 150], [4200, 220]], gears: [4.17, 1], finalDrive: 4.18}\n"

func TestExportAfterAClickOnAPresetIsThatPreset(t *testing.T) {
	for _, files := range []string{"{}", van, "vehicle: {preset: roadster}"} {
		server := newServer(t, files)
		for _, preset := range server.saved.Tuning.Table("vehicle").Presets {
			if preset.Name == "truck" || preset.Name == "cityCar" {
				preset.Changes["maxSteer"] = json.RawMessage("21")
				edits, _ := json.Marshal(map[string]any{"vehicle": preset.Changes})
				if answer, _ := post(server, string(edits)); answer.Overlay != "vehicle:\n  preset: "+preset.Name+"\n  maxSteer: 21\n" {
					t.Errorf("%s over %s gave\n%s%s", preset.Name, files, answer.Overlay, answer.Problem)
				}
			}
		}
	}
}
