package gen

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
)

// isSame compares every constant, preset and surface, to the last bit.
func isSame(a, b *Tuning) bool {
	first, _ := json.Marshal(a)
	second, _ := json.Marshal(b)
	return bytes.Equal(first, second)
}

const van = "sheet: {mass: 3.5 t, size: [2.02, 2.62, 5.932], tyre: 235/65R16, drive: front, " +
	"torque: [[800, 150], [4200, 220]], gears: [4.17, 1], finalDrive: 4.18}\n"

func TestExportIsSmallestAndGivesTheSameTuning(t *testing.T) {
	builtIn := describe(t, inline("{}"))
	for _, c := range []struct{ name, given, want string }{
		{"nothing", "vehicle: {preset: suv}", "# The built-in tuning, with no changes.\n{}\n"},
		{"degrees", "vehicle: {maxSteer: 37.3 deg}", "vehicle:\n  maxSteer: 37.3\n"},
		{"a preset", "vehicle: {preset: truck, mass: 9000, yaw: 90}", "vehicle:\n  preset: truck\n  yaw: 90\n  mass: 9000\n"},
		{"back to null", "vehicle: {preset: truck, wheels: null, differentials: [[2, 3, 1]]}", "vehicle:\n  preset: truck\n  wheels: null\n  differentials: [[2, 3, 1]]\n"},
		{"part of a record", "trailer: {constraint: {type: swingTwist, yaw: 60}, jockey: null}", "trailer:\n  jockey: null\n  constraint: {yaw: 60}\n"},
		{
			"a shaped body", "vehicle: {preset: bedTruck, layout: tracked, boxes: null, hulls: [{points: [[0,0,0], [1,0,0], [0,1,0], [0,0,1]]}]}",
			"vehicle:\n  preset: bedTruck\n  boxes: null\n  hulls: [{points: [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]]}]\n  layout: tracked\n",
		},
		{
			"a lean and a fifth wheel", "{vehicle: {preset: motorcycle, maxLean: 35}, trailer: {preset: semiTrailer, constraint: {yaw: 80}}}",
			"vehicle:\n  preset: motorcycle\n  maxLean: 35\ntrailer:\n  preset: semiTrailer\n  constraint: {yaw: 80}\n",
		},
		{"a game's rules", `rules: {laps: 3, radius: 60.0, name: "a: é", isWet: true}`, "rules:\n  laps: 3\n  radius: 60.0\n  name: \"a: é\"\n  isWet: true\n"},
		{"other tables", "{ring: {radius: 2}, world: {gravity: [0, -1.62, 0]}}", "world:\n  gravity: [0, -1.62, 0]\nring:\n  radius: 2\n"},
		{
			"surfaces", `surfaces: {ice: {lat: 0.2, wet: 0}, "mud: é": {long: 0, lat: 1e-7, wet: 1, doc: 'A "soft" one.'}}`,
			"surfaces:\n  ice: {lat: 0.2}\n  \"mud: é\": {long: 0, lat: 0.0000001, wet: 1, doc: \"A \\\"soft\\\" one.\"}\n",
		},
		{
			"presets of one's own", `{vehicle: {preset: "null"}, presets: {vehicle: {"null": {values: {preset: truck, mass: 5000}}, plain: {}}, trailer: {caravan: {doc: Mine.}}}}`,
			"vehicle:\n  preset: \"null\"\npresets:\n  vehicle:\n    \"null\":\n      values:\n        preset: truck\n        mass: 5000\n" +
				"    plain:\n      values: {}\n  trailer:\n    caravan:\n      doc: \"Mine.\"\n",
		},
		{
			"a sheet", van + "vehicle: {abs: false}",
			"vehicle:\n  sheet:\n    mass: 3500\n    size: [2.02, 2.62, 5.932]\n    tyre: \"235/65R16\"\n    drive: front\n" +
				"    torque: [[800, 150], [4200, 220]]\n    gears: [4.17, 1]\n    finalDrive: 4.18\n  abs: false\n",
		},
		{"part of a sheet", "vehicle: {preset: roadster, sheet: {dragArea: 0.7}}", "vehicle:\n  preset: roadster\n  sheet:\n    dragArea: 0.7\n"},
	} {
		t.Run(c.name, func(t *testing.T) {
			tuning := describe(t, inline(c.given))
			got := tuning.Export(builtIn)
			if got != c.want {
				t.Errorf("got:\n%swant:\n%s", got, c.want)
			}
			if !isSame(describe(t, inline(got)), tuning) {
				t.Errorf("this gives another tuning:\n%s", got)
			}
		})
	}
}

func TestExportCanTakeThePlaceOfItsOverlay(t *testing.T) {
	builtIn := describe(t, inline("{}"))
	const heavier = "presets: {vehicle: {roadster: {sheet: {mass: 1300}}}}\n"
	for _, given := range []string{
		heavier,
		heavier + "vehicle: {preset: roadster}",
		"presets: {vehicle: {roadster: {sheet: {}}}}",
		"presets: {vehicle: {kart: {values: {preset: kart, maxSteer: 20}}}}\nvehicle: {preset: kart}",
		"presets: {vehicle: {kart: {doc: Mine., values: {mass: 900}}}}\nvehicle: {preset: kart}",
		"presets: {vehicle: {Kart: {}, roadster: {example: true, values: {preset: lorry}}}}",
		"presets: {trailer: {semiTrailer: {values: {preset: semiTrailer, mass: 9000}}}}\ntrailer: {preset: semiTrailer}",
		"presets: {vehicle: {mine: {values: {preset: pickup, maxSteer: 20}}, pickup: {values: {mass: 2500}}}}",
		"presets: {vehicle: {mine: {values: {preset: tank}}, suv: {values: {preset: mine}}, tank: {sheet: {mass: 9 t}}}}",
		"presets: {vehicle: {roadster: {" + strings.TrimSpace(van) + ", values: {abs: false}}}}",
		"vehicle: {preset: bedTruck, sheet: {mass: 2500}, maxBrakeTorque: 3000}",
		"vehicle: {preset: truck, yaw: 90}\n" + van,
		van + "vehicle: {mass: 4000, boxes: [[0, 0, 0, 1, 1, 2]]}",
		van,
	} {
		export := describe(t, inline(given)).Export(builtIn)
		// Only a later overlay shows which sheets there are, and which presets are examples.
		for _, later := range []string{"{}", "sheet: {mass: 3000}", "vehicle: {preset: roadster, sheet: {mass: 3000}}", "presets: {vehicle: {roadster: {}}}"} {
			want, wantErr := Describe(append(inline(given), inline(later)...))
			got, err := Describe(append(inline(export), inline(later)...))
			if (err == nil) != (wantErr == nil) || !isSame(got, want) {
				t.Errorf("before %s, the export of\n%s\ngives another tuning (%v):\n%s", later, given, err, export)
			}
		}
	}
}
