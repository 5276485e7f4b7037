package report

import (
	"io"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/joltgen/joltgen/gen"
	"github.com/joltgen/joltgen/internal/jsdeps"
)

func TestShowsATuningBesideTheDefaults(t *testing.T) {
	t.Parallel()
	overlay := `{vehicle: {preset: hatchback}, trailer: {linearDamping: 1/30}, surfaces: {"<b>mud": {long: 0.55, lat: 0.5, wet: 1}}}`
	var progress, table, page strings.Builder
	r, err := Run(t.Context(), []gen.Overlay{{Name: "small.yaml", Data: []byte(overlay)}}, &progress)
	if err != nil {
		t.Fatal(err)
	}
	for key, want := range map[string]float64{"topSpeed": 102, "braking asphalt": 37, "braking ice": 66.9, "turningRadius": 5.98, "rollPeak": 4.15, "restHeight": 1.02} {
		if got := r.defaults.Figures[key]; math.Abs(got/want-1) > 0.02 {
			t.Errorf("the defaults' %s is %v, want %v", key, got, want)
		}
	}
	if f := r.tuned.Figures; f["turningRadius"] > 5 || f["braking <b>mud"] < f["braking grass"] || len(r.Warnings()) > 0 {
		t.Errorf("the hatchback gave %v and %q", f, r.Warnings())
	}
	if r.WriteTable(&table) != nil || r.WritePage(&page) != nil {
		t.Fatal("writing failed")
	}
	if !strings.Contains(progress.String(), "[17/17] braking on <b>mud") {
		t.Errorf("the progress is %q", progress.String())
	}
	if !regexp.MustCompile(`Top speed \(km/h\) +1[2-9]\d\.\d +102\.0 +\+`).MatchString(table.String()) {
		t.Errorf("the table is\n%s", &table)
	}
	for _, want := range []string{"vehicle.mass <small>kg</small><td>", "surfaces.&lt;b&gt;mud.lat <small></small><td>0.5<", "<td>0.0333333<", "The defaults have no such surface."} {
		if !strings.Contains(page.String(), want) {
			t.Errorf("the page lacks %q", want)
		}
	}
	if strings.Contains(page.String(), "trailer.mass") || !IsPage([]byte(page.String())) {
		t.Error("the page lists a constant that did not change, or is not known as ours")
	}
	if bad := regexp.MustCompile(`<b>|NaN|ZgotmplZ|https?:|src=| d=""`).FindString(page.String()); bad != "" {
		t.Errorf("the page holds %q", bad)
	}
}

func TestRealCarsMeetTheirEstimates(t *testing.T) {
	nodeModules, err := jsdeps.Find(t.Context(), ".", io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	for preset, launch := range map[string]string{"roadster": "timeTo100", "modelCar": "timeTo50"} {
		t.Run(preset, func(t *testing.T) {
			t.Parallel()
			tuned, err := measure(t.Context(), []gen.Overlay{{Name: "car.yaml", Data: []byte("vehicle: {preset: " + preset + "}")}}, nodeModules, io.Discard)
			if err != nil {
				t.Fatal(err)
			}
			for key, tolerance := range map[string]float64{launch: 0.07, "topSpeed": 0.07, "braking asphalt": 0.1, "braking snow": 0.1, "skidPad": 0.1} {
				if got, want := tuned.Figures[key], tuned.Estimates[key]; !(math.Abs(got/want-1) <= tolerance) {
					t.Errorf("%s is %v, and its estimate %v", key, got, want)
				}
			}
			r := &Report{tuned: tuned, defaults: tuned}
			var page strings.Builder
			if err := r.WritePage(&page); err != nil || len(r.Warnings()) > 0 {
				t.Fatal(err, r.Warnings())
			}
			for _, want := range []string{"<th>estimate", "Torque and power", "Speed in each gear", `class="dots" d="M`} {
				if !strings.Contains(page.String(), want) {
					t.Errorf("the page lacks %q", want)
				}
			}
		})
	}
}

func TestAMotorcycleIsEstimatedByTheLeanThatItsRiderAsksFor(t *testing.T) {
	nodeModules, err := jsdeps.Find(t.Context(), ".", io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	// The first is the tangent of maxLean, and the second is leanGripShare of the grip.
	for grip, want := range map[string]float64{"1.05": 0.9, "0.9": 0.81} {
		t.Run(grip, func(t *testing.T) {
			t.Parallel()
			overlay := "vehicle: {preset: motorcycle, sheet: {tyreGrip: " + grip + "}}"
			tuned, err := measure(t.Context(), []gen.Overlay{{Name: "bike.yaml", Data: []byte(overlay)}}, nodeModules, io.Discard)
			if err != nil {
				t.Fatal(err)
			}
			if got, estimate := tuned.Figures["skidPad"], tuned.Estimates["skidPad"]; math.Abs(estimate-want) > 0.001 || math.Abs(got/want-1) > 0.145 {
				t.Errorf("it holds %v g, and its estimate is %v, want %v", got, estimate, want)
			}
		})
	}
}

func TestWarnsAndNamesTheConstant(t *testing.T) {
	nodeModules, err := jsdeps.Find(t.Context(), ".", io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	for overlay, wants := range map[string][]string{
		"vehicle: {comDrop: 0, restHeight: 0.5}":                                       {"tips.*comDrop", "rests at.*Set restHeight to 0.99"},
		"vehicle: {comDrop: -1, maxPitchRoll: 180, restHeight: 1.07}":                  {"tips: it leans 180 deg at full lock"},
		"vehicle: {antiRoll: 5000, restHeight: 1.02}":                                  {"rocks.*Lower antiRoll"},
		"vehicle: {suspDamping: 0.02, antiRoll: 0, parkPinSpeed: 0, restHeight: 1.02}": {"rocks.*Raise suspDamping", "parked.*parkPinSpeed"},
		"vehicle: {mountY: 1.5}":                                                       {"belly.*mountY"},
		"vehicle: {maxSteer: 0, maxBrakeTorque: 0, restHeight: 1.02}":                  {"come round.*maxSteer", "not stop.*maxBrakeTorque"},
		"vehicle: {restHeight: 1.02}\ntrailer: {com: [0, 0, -1], mass: 1500}":          {"sways.*com forward"},
		"vehicle: {suspFrequency: 0.4}\ntrailer: {attachMaxSpeed: 0}":                  {"bump stops.*suspFrequency", "did not hitch"},
	} {
		t.Run(wants[0], func(t *testing.T) {
			t.Parallel()
			tuned, err := measure(t.Context(), []gen.Overlay{{Name: "bad.yaml", Data: []byte(overlay)}}, nodeModules, io.Discard)
			if err != nil {
				t.Fatal(err)
			}
			warnings := (&Report{tuned: tuned}).Warnings()
			matches := func(want, warning string) bool { return regexp.MustCompile(want).MatchString(warning) }
			if !slices.EqualFunc(wants, warnings, matches) {
				t.Errorf("got\n%s\nwant only %q", strings.Join(warnings, "\n"), wants)
			}
		})
	}
}

func TestALeanIsNoFallAndASemiTrailerThatCannotFitIsADash(t *testing.T) {
	t.Parallel()
	nodeModules, err := jsdeps.Find(t.Context(), ".", io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	overlay := "vehicle: {preset: motorcycle}\ntrailer: {preset: semiTrailer, mass: 250}"
	tuned, err := measure(t.Context(), []gen.Overlay{{Name: "bike.yaml", Data: []byte(overlay)}}, nodeModules, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	if warnings := (&Report{tuned: tuned}).Warnings(); len(warnings) > 0 || tuned.Figures["tilt"] < tippingTilt {
		t.Errorf("a lean of %v deg gave %q", tuned.Figures["tilt"], warnings)
	}
	if _, hasSway := tuned.Figures["sway"]; hasSway || !strings.Contains(tuned.whyMissing("sway"), "no room for a semi-trailer") {
		t.Errorf("the sway is %v, or %q", tuned.Figures["sway"], tuned.whyMissing("sway"))
	}
	if got, want := tuned.Figures["timeTo100"], tuned.Estimates["timeTo100"]; !(math.Abs(got/want-1) <= 0.07) {
		t.Errorf("0 to 100 km/h takes %v s, and its estimate %v s", got, want)
	}
}

func TestAdviceSuitsTheLayout(t *testing.T) {
	for want, faults := range map[string]map[string]float64{
		"motorcycle falls.*leanRate":        {"maxLean": 42, "tilt": 80},
		"belly.*boxes and hulls":            {"isShaped": 1, "clearance": 0},
		"deep in the car.*hitchLocalOnTrac": {"trailerMisfit": 1},
	} {
		figures := map[string]float64{"clearance": 1, "travelLeft": 50, "tiltLimit": 180, "turningRadius": 5, "braking ice": 1, "stayedHitched": 1}
		maps.Copy(figures, faults)
		r := &Report{tuned: outcome{Figures: figures, Curves: map[string][][2]float64{"roll": {{0, 0}}}}}
		if got := r.Warnings(); len(got) != 1 || !regexp.MustCompile(want).MatchString(got[0]) {
			t.Errorf("got %q, want only %q", got, want)
		}
	}
}

func TestACarThatAKickLaysOverIsNotSaidToRock(t *testing.T) {
	figures := map[string]float64{"rollLeft": 50, "tiltLimit": 60}
	for _, lastRoll := range []float64{50, -50} {
		roll := [][2]float64{{1, -5}, {2, 20}, {4, 50}, {5, lastRoll}}
		r := &Report{tuned: outcome{Figures: figures, Curves: map[string][][2]float64{"roll": roll}}}
		if staysOver := lastRoll > 0; (r.tipping() != "") != staysOver || (r.rocking() != "") == staysOver {
			t.Errorf("the roll %v gave %q and %q", roll, r.tipping(), r.rocking())
		}
	}
}

func TestAMissingFigureHasAReasonAndNoCurve(t *testing.T) {
	curves := map[string][][2]float64{"circle": {{0, 0}, {9, 300}}, "sway": {{0, 0}, {12, 1}}}
	r := &Report{
		surfaces: []string{"ice"},
		tuned:    outcome{Figures: map[string]float64{"topSpeed": 21.7, "launchSeconds": 40, "stayedHitched": 1}, Curves: curves},
		defaults: outcome{Figures: map[string]float64{"timeTo50": 3, "turningRadius": 6, "sway": 8, "braking ice": 68}, Curves: curves},
	}
	reasons := map[string]string{}
	for _, line := range r.rows() {
		reasons[line.Label] = line.Why
	}
	for label, want := range map[string]string{
		"0 to 50 km/h":            "The tuning reached only 21.7 km/h in 40 s.",
		"100 to 0 km/h on ice":    "The tuning still rolled after 60 s.",
		"Turning radius at 3 m/s": "The tuning did not come round in 120 s.",
		"Trailer sway at 50 km/h": "The tuning could not tow at 50 km/h.",
	} {
		if reasons[label] != want {
			t.Errorf("%s: got %q, want %q", label, reasons[label], want)
		}
	}
	for _, p := range r.plots() {
		if (p.Title == "Turning circle" || p.Title == "Trailer sway") && (len(p.Lines) != 1 || p.Lines[0].Class != "default" || p.Missing == "") {
			t.Errorf("got %+v", p)
		}
	}
}
