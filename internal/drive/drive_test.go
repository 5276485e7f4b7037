package drive

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func assertRun(t *testing.T, args []string, wantCode int, wants ...string) {
	t.Helper()
	var stdout, stderr strings.Builder
	code := Run(args, &stdout, &stderr)
	printed := stdout.String() + stderr.String()
	if code != wantCode {
		t.Errorf("exit code %d, want %d, after:\n%s", code, wantCode, printed)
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
	assertRun(t, []string{shipped("tow")}, 0, "Go km/h", "ok: speedKmh is", "The two runs are identical: 540 steps")
}

// Each snapshot is restored four times: by each kit, from its own bytes and from the other's.
func TestSnapshotsAndTrailerSavesCrossBetweenTheKits(t *testing.T) {
	assertRun(t, []string{shipped("snapshots"), shipped("trailer-save")}, 0, "restored 4 times", "restored 16 times")
}

func TestOwnSurfacesReachBothKits(t *testing.T) {
	text := "surfaces: {mud: {long: 0.1, lat: 0.5, wet: 1}}\nscript: [{steps: 90, input: {throttle: 1}}]\n" +
		"cases: {road: {}, bog: {surface: mud, expect: {wheel0.surface: mud, speedKmh: {max: 0.8 * road}}}}"
	assertRun(t, written(t, text), 0, "ok: wheel0.surface is mud")
}

func TestAFailedExpectIsNamed(t *testing.T) {
	assertRun(t, written(t, "script: [{steps: 9, expect: {step: {min: 30}}}]"), 1, "mine.yaml:1:30: step is 9, want at least 30")
}

func TestARefusedAttachFails(t *testing.T) {
	assertRun(t, written(t, "trailer: {}\nparkBehind: 9\nscript: [{do: attach}]"), 1, "mine.yaml:3:10: attached is false, want true")
}

func TestAKitErrorNamesItsStage(t *testing.T) {
	assertRun(t, written(t, "script: [{do: fitChassis, hx: 1, zMin: 2, zMax: 1}]"), 1, "mine.yaml:1:10: ", "ZMin")
}

func TestBadArguments(t *testing.T) {
	assertRun(t, nil, 2, "usage:")
	assertRun(t, []string{"absent.yaml"}, 1, "absent.yaml")
	assertRun(t, written(t, "script: [{stpes: 1}]"), 1, `mine.yaml:1:11: unknown stage key "stpes"`)
}
