package play

import (
	"reflect"
	"testing"

	"github.com/joltgen/joltgen/gen"
)

func overlay(text string) []gen.Overlay { return []gen.Overlay{{Name: "my.yaml", Data: []byte(text)}} }

func tuningOf(t *testing.T, text string) *gen.Tuning {
	t.Helper()
	tuning, err := gen.Describe(overlay(text))
	if err != nil {
		t.Fatalf("%v\nin:\n%s", err, text)
	}
	return tuning
}

func TestExportIsSmallestAndGivesTheSameTuning(t *testing.T) {
	builtIn := tuningOf(t, "{}")
	for _, c := range []struct{ name, given, want string }{
		{"nothing", "vehicle: {preset: suv}", "# The built-in tuning, with no changes.\n{}\n"},
		{"degrees", "vehicle: {maxSteer: 37.3 deg}", "vehicle:\n  maxSteer: 37.3\n"},
		{"a preset", "vehicle: {preset: truck, mass: 9000, yaw: 90}", "vehicle:\n  preset: truck\n  yaw: 90\n  mass: 9000\n"},
		{"back to null", "vehicle: {preset: truck, wheels: null, differentials: [[2, 3, 1]]}", "vehicle:\n  preset: truck\n  wheels: null\n  differentials: [[2, 3, 1]]\n"},
		{"part of a record", "trailer: {constraint: {type: swingTwist, yaw: 60}, jockey: null}", "trailer:\n  jockey: null\n  constraint: {yaw: 60}\n"},
		{
			"a shaped body", "vehicle: {preset: bedTruck, layout: tracked, boxes: null, hulls: [{points: [[0,0,0], [1,0,0], [0,1,0], [0,0,1]]}]}",
			"vehicle:\n  preset: bedTruck\n  boxes: null\n  hulls: [{\"points\": [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]]}]\n  layout: \"tracked\"\n",
		},
		{
			"a lean and a fifth wheel", "{vehicle: {preset: motorcycle, maxLean: 35}, trailer: {preset: semiTrailer, constraint: {yaw: 80}}}",
			"vehicle:\n  preset: motorcycle\n  maxLean: 35\ntrailer:\n  preset: semiTrailer\n  constraint: {yaw: 80}\n",
		},
		{"a game's rules", `rules: {laps: 3, radius: 60.0, name: "a: é", isWet: true}`, "rules:\n  laps: 3\n  radius: 60.0\n  name: \"a: é\"\n  isWet: true\n"},
		{"other tables", "{ring: {radius: 2}, world: {gravity: [0, -1.62, 0]}}", "world:\n  gravity: [0, -1.62, 0]\nring:\n  radius: 2\n"},
		{
			"surfaces", `surfaces: {ice: {lat: 0.2, wet: 0}, "mud: é": {long: 0, lat: 1e-7, wet: 1, doc: 'A "soft" one.'}}`,
			"surfaces:\n  ice: {lat: 0.2}\n  \"mud: é\": {lat: 0.0000001, long: 0, wet: 1, doc: \"A \\\"soft\\\" one.\"}\n",
		},
		{
			"presets of one's own", `{vehicle: {preset: "null"}, presets: {vehicle: {"null": {values: {preset: truck, mass: 5000}}, plain: {}}, trailer: {caravan: {doc: Mine.}}}}`,
			"vehicle:\n  preset: \"null\"\npresets:\n  vehicle:\n    \"null\":\n      values:\n        preset: truck\n        mass: 5000\n" +
				"    plain:\n      values: {}\n  trailer:\n    caravan:\n      doc: \"Mine.\"\n",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			tuning := tuningOf(t, c.given)
			got := smallestOverlay(builtIn, tuning)
			if got != c.want {
				t.Errorf("got:\n%swant:\n%s", got, c.want)
			}
			if !reflect.DeepEqual(tuningOf(t, got), tuning) {
				t.Errorf("this gives another tuning:\n%s", got)
			}
		})
	}
}
