package scenario

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/joltgen/joltgen/internal/scenario/protocol"
)

const idle = "script: [{steps: 1}]\n"

func TestBadFilesGetPositionedErrors(t *testing.T) {
	for text, want := range map[string]string{
		"":                             `1:1: nothing to run`,
		"script: [":                    `1:1: a value is missing here`,
		idle + "terain: {}":            `2:1: unknown key "terain" (did you mean "terrain"?)`,
		idle + "terrain: hills":        `2:10: want a map with a kind`,
		idle + "terrain: {kind: hill}": `2:17: unknown terrain kind "hill" (did you mean "hills"?)`,
		idle + "terrain: {kind: hills, amplitude: 3}":               `2:10: missing "wavelength"`,
		idle + "terrain: {kind: flat, angle: 3}":                    `2:23: unknown flat terrain key "angle"`,
		idle + "terrain: {kind: flat, cell: 0.1}":                   `2:10: cells of 0.1 m make 2560 along a chunk of 256 m, want at most 512`,
		idle + "terrain: {kind: profile, points: [[5, 0], [5, 1]]}": `2:43: want a z above 5`,
		idle + "surface: Ice":                                       `2:10: unknown surface "Ice" (did you mean "ice"?)`,
		idle + "wetness: 2":                                         `2:10: want 0 to 1, got 2`,
		idle + "wetness: 3/2":                                       `2:10: want 0 to 1, got 3/2`,
		idle + "terrain: {kind: flat, cell: 1/10}":                  `2:10: cells of 0.1 m`,
		idle + strings.Repeat("wetness: 1\n", 100):                  `23:1: and 79 more from here on`,
		idle + "vehicle: {comDorp: 1}":                              `2:11: unknown vehicle constant "comDorp" (did you mean "comDrop"?)`,
		idle + "vehicle: {mass: -1}":                                `2:17: vehicle.mass`,
		idle + "vehicle: {holdBrakeOn: 5}":                          `2:24: vehicle.holdBrakeOn`,
		idle + "trailer: {preset: carvan}":                          `2:19: unknown trailer preset "carvan"`,
		idle + "vehicles: [{}, {}]":                                 `2:16: each vehicle after the first needs its own spawn`,
		idle + "ring: {chunkSize: 4096, radius: 16, keepRadius: 16}\nterrain: {kind: flat, cell: 8}": `2:7: the ring would hold`,
		idle + "water: [{level: 1, x: [5, 1]}]":                                                      `2:23: want the lower end first`,
		idle + "bodies: [{kind: box, x: 0, z: 0}]":                                                   `2:10: missing "half"`,
		idle + "bodies: [{kind: box, x: 0, z: 0, half: [1, 1, 1], count: 9999, spacing: [1, 0, 0]}]": `2:58: want 1 to 4000`,
		idle + "cases: {a: {script: []}}":                                                            `2:13: unknown case key "script"`,
		idle + "cases: {a: {expect: {x: b}}, b: {}}":                                                 `2:25: no earlier case or stage is named "b"`,
		idle + "cases: {a: {}, b: {trailer: {}, expect: {trailer.x: a}}}":                            `2:53: "a" has no trailer.x to compare with`,
		idle + "joints: [{name: j, type: hinge, a: door}]":                                           `2:36: unknown body "door"`,
		idle + "characters: [{name: trailer, x: 0, z: 0}]":                                           `2:21: the name "trailer" is taken`,
		idle + "trailer: {}\ntrailers: [{}]":                                                         `2:10: give trailer or trailers, not both`,
		"script: [{steps: 1, move: {lift: [0, 1, 0]}}]":                                              `1:28: unknown platform "lift"; the scenario has none`,
		"script: [attach]":                                       `1:10: want a stage such as`,
		"script: [{steps: 1.5}]":                                 `1:18: want a whole number`,
		"script: [{steps: 1e12}]":                                `1:18: want 1 to 108000`,
		"script: [{steps: 100000}, {steps: 100000}]":             `1:27: the script is over 108000 steps long here`,
		"script: [{until: {z: {min: 1}}}]":                       `1:10: missing "steps"`,
		"script: [{do: atach}]":                                  `1:15: unknown action "atach" (did you mean "attach"?)`,
		"script: [{do: attach}]":                                 `1:15: attach needs a trailer`,
		"script: [{do: flip, steps: 5}]":                         `1:21: unknown flip key "steps"`,
		"script: [{do: flip, vehicle: 1}]":                       `1:30: want 0 to 0`,
		"trailer: {}\nscript: [{do: restoreTrailer}]":            `2:15: restoreTrailer needs a saveTrailer before it`,
		"script: [{steps: 1, input: {throtle: 1}}]":              `1:29: unknown input "throtle" (did you mean "throttle"?)`,
		"script: [{steps: 1, input: {steer: .nan}}]":             `1:36: steer is ".nan", want a finite decimal number`,
		"script: [{steps: 1, input: {cruiseKmh: 9 kg}}]":         `1:40: cruiseKmh is "9 kg", want the unit km/h, m/s, mph or ft/s`,
		"script: [{do: kick, spin: [0, 1 m, 0]}]":                `1:31: spin is "1 m", want the unit rad/s, deg/s or rpm`,
		"script: [{steps: 1, expect: {tilt: 3 m}}]":              `1:36: tilt is "3 m", want the unit deg or rad`,
		"script: [{steps: 1, input: [{}, {}]}]":                  `1:28: want one input for each of 1 vehicles, got 2`,
		"script: [{steps: 1, input: {cruiseKmh: 9, brake: 1}}]":  `1:40: cruiseKmh works the pedals itself`,
		"script: [{steps: 1, expect: {speedKph: 1}}]":            `1:30: unknown quantity "speedKph" (did you mean "speedKmh"?)`,
		"script: [{steps: 1, expect: {hitchAngle: 1}}]":          `1:30: unknown quantity "hitchAngle"; the scenario has no trailer`,
		"script: [{steps: 1, expect: {top(x): 1}}]":              `1:30: unknown summary "top"`,
		"script: [{steps: 1, expect: {x: {}}}]":                  `1:33: want a bound`,
		"script: [{steps: 1, expect: {x: {min: 1, within: 2}}}]": `1:50: "within" needs "is"`,
		"script: [{steps: 1, expect: {asleep: 3}}]":              `1:38: want true or false`,
		"script: [{steps: 1, until: {tilt: 3}}]":                 `1:29: tilt is worked out after the run`,
		"script: [{steps: 1, name: a}, {steps: 1, name: a}]":     `1:48: "a" already names a case or a stage`,
	} {
		if _, err := Load("bad.yaml", []byte(text)); err == nil || !strings.Contains(err.Error(), "bad.yaml:"+want) {
			t.Errorf("%s\n got: %v\nwant: %s", text, err, want)
		}
	}
}

func TestEveryErrorIsReportedInOneRun(t *testing.T) {
	_, err := Load("bad.yaml", []byte("surface: mud\nvehicle: {mas: 1}\nscript: [{step: 1}]"))
	for line := 1; line <= 3; line++ {
		if err == nil || !strings.Contains(err.Error(), fmt.Sprintf("bad.yaml:%d:", line)) {
			t.Errorf("nothing about line %d in: %v", line, err)
		}
	}
}

func TestSineAgreesWithTheLibrary(t *testing.T) {
	for turns := -3.0; turns < 3; turns += 0.013 {
		if got, want := protocol.Sine(turns), math.Sin(2*math.Pi*turns); math.Abs(got-want) > 1e-14 {
			t.Errorf("sine(%v) is %v, want %v", turns, got, want)
		}
	}
}

func FuzzLoad(f *testing.F) {
	paths, _ := filepath.Glob("../../testdata/scenarios/*.yaml")
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	positioned := regexp.MustCompile(`^f\.yaml:\d+:\d+: `)
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := Load("f.yaml", data)
		if err == nil {
			mustMarshal(s)
		} else if !positioned.MatchString(err.Error()) {
			t.Errorf("no position in %q", err)
		}
	})
}

func TestUnitsGiveThePlanOfPlainNumbers(t *testing.T) {
	const file = `
terrain: {kind: hills, amplitude: %s, wavelength: 40}
bodies: [{kind: crate, x: 0, z: 0, half: [%s, 1, 1], mass: %s}]
script:
  - {do: kick, velocity: [0, 0, %s]}
  - {steps: 9, input: {throttle: %s}, until: {speedKmh: {is: %s, within: %s}}}`
	var plans []protocol.Plan
	for _, values := range [][]any{
		{"3.048", "0.35", "1200", "10", "0.07", "96.56064", "3.6"},
		{"10 ft", "35cm", "1.2 t", "36 km/h", "7%", "60 mph", "1 m/s"},
	} {
		scenario, err := Load("units.yaml", fmt.Appendf(nil, file, values...))
		if err != nil {
			t.Fatal(err)
		}
		plans = append(plans, scenario.Cases[0].Plan)
	}
	if !reflect.DeepEqual(plans[0], plans[1]) {
		t.Errorf("got %s, want %s", mustMarshal(plans[1]), mustMarshal(plans[0]))
	}
}
