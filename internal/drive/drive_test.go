package drive

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/joltgen/joltgen/internal/scenario"
	"github.com/joltgen/joltgen/internal/scenario/runner"
)

var node *scenario.Process

func TestMain(m *testing.M) {
	var err error
	if node, err = scenario.StartJS(context.Background(), nil, os.Stderr); err != nil {
		log.Fatal(err)
	}
	m.Run()
	if err := node.Close(); err != nil {
		log.Fatal(err)
	}
}

func assertRun(t *testing.T, paths []string, wantPass bool, wants ...string) {
	t.Helper()
	var out strings.Builder
	scenarios, err := Load(paths, nil)
	if err == nil {
		err = Kits{Go: runner.Kit{}, JS: node}.Run(scenarios, &out)
	}
	printed := fmt.Sprint(out.String(), err)
	if (err == nil) != wantPass {
		t.Errorf("want it to pass: %v, got:\n%s", wantPass, printed)
	}
	for _, want := range wants {
		if !strings.Contains(printed, want) {
			t.Errorf("no %q in:\n%s", want, printed)
		}
	}
}

func shipped(name string) string { return "../../testdata/scenarios/" + name + ".yaml" }

func written(t *testing.T, text string) []string {
	path := filepath.Join(t.TempDir(), "mine.yaml")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return []string{path}
}

func TestTowIsIdenticalInBothKits(t *testing.T) {
	assertRun(t, []string{shipped("tow")}, true, "Go km/h", "ok: speedKmh is", "The two runs are identical: 540 steps")
}

// Each snapshot is restored four times: by each kit, from its own bytes and from the other's.
func TestSnapshotsAndTrailerSavesCrossBetweenTheKits(t *testing.T) {
	assertRun(t, []string{shipped("snapshots"), shipped("trailer-save")}, true, "restored 4 times", "restored 16 times")
}

func TestARetunedCarCrossesBetweenTheKits(t *testing.T) {
	assertRun(t, []string{shipped("real-retune")}, true, "restored 8 times")
}

func TestEachKindOfThingCrossesBetweenTheKits(t *testing.T) {
	for _, name := range strings.Fields("shapes joints character cargo motorcycle tracks semi-trailer road-train floating-trailer") {
		assertRun(t, []string{shipped(name)}, true, "within each kit and across them, and repeated the run")
	}
}

func TestOwnSurfacesReachBothKits(t *testing.T) {
	text := "surfaces: {mud: {long: 0.1, lat: 0.5, wet: 1}}\nscript: [{steps: 90, input: {throttle: 1}}]\n" +
		"cases: {road: {}, bog: {surface: mud, expect: {wheel0.surface: mud, speedKmh: {max: 0.8 * road}}}}"
	assertRun(t, written(t, text), true, "ok: wheel0.surface is mud")
}

func TestAFailedExpectIsNamed(t *testing.T) {
	assertRun(t, written(t, "script: [{steps: 9, expect: {step: {min: 30}}}]"), false, "mine.yaml:1:30: step is 9, want at least 30")
}

func TestARefusedAttachFails(t *testing.T) {
	assertRun(t, written(t, "trailer: {}\nparkBehind: 9\nscript: [{do: attach}]"), false, "mine.yaml:3:10: attached is false, want true")
}

func TestAKitErrorNamesItsStage(t *testing.T) {
	assertRun(t, written(t, "script: [{do: fitChassis, hx: 1, zMin: 2, zMax: 1}]"), false, "mine.yaml:1:10: ", "ZMin")
}

func TestBadFiles(t *testing.T) {
	assertRun(t, []string{"absent.yaml"}, false, "absent.yaml")
	assertRun(t, written(t, "script: [{stpes: 1}]"), false, `mine.yaml:1:11: unknown stage key "stpes"`)
}

func TestNamesMayBeInAnyScript(t *testing.T) {
	for _, name := range []string{"разгон", "加速", "त्वरण", "เร่ง", "شتاب\u200cگیری", "départ_2"} {
		text := fmt.Sprintf("script: [{steps: 3, name: %[1]s}, {steps: 3, expect: {step: 2 * %[1]s}}]\n"+
			"cases: {сухо: {}, лёд: {expect: {step: сухо.%[1]s + 3}}}", name)
		assertRun(t, written(t, text), true, "ok: step is 6, want сухо."+name+" + 3")
	}
}

func TestASnapshotRepeatsWithoutGround(t *testing.T) {
	const start = "{steps: 40, input: {throttle: 1}, surface: ice}"
	for _, script := range []string{
		start + ", {do: snapshot}, {steps: 10, ground: false}, {steps: 10, surface: gravel}",
		start + ", {steps: 5, ground: false}, {do: snapshot}, {steps: 5, ground: false}, {steps: 10}",
		start + ", {do: fitChassis, hx: 1, zMin: -2, zMax: 2}, {do: snapshot}, {steps: 10}",
		start + ", {do: snapshot}, {steps: 5}, {do: fitChassis, hx: 1, zMin: -2, zMax: 2}, {steps: 10}",
	} {
		assertRun(t, written(t, "script: ["+script+"]"), true, "restored 4 times")
	}
}
