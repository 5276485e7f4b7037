package netplay_test

import (
	"bytes"
	"flag"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/joltgen/joltgen/gen"
	"github.com/joltgen/joltgen/out/go/netplay"
	"github.com/joltgen/joltgen/templates/starter/rules"
	"github.com/joltgen/joltgen/tests/netplay/yard"
)

var update = flag.Bool("update", false, "rewrite yard/rules_gen.go")

var ramp = []float32{-4, 0, -4, 0, 0.5, 6, 4, 0, -4}

// translateYard returns the path of its rules.js.
func translateYard(t *testing.T) string {
	source, err := os.ReadFile("yard/yard.go")
	must(t, err)
	files, err := gen.Generate(gen.Options{JS: true, Rules: gen.Rules{Dir: "yard", Files: map[string][]byte{"yard.go": source}}})
	must(t, err)
	glue := filepath.Join("yard", gen.RulesGlue)
	if *update {
		must(t, os.WriteFile(glue, files[gen.RulesGlue], 0o666))
	}
	if kept, _ := os.ReadFile(glue); !bytes.Equal(kept, files[gen.RulesGlue]) {
		t.Fatalf("%s is stale; run this test with -update", glue)
	}
	dir := t.TempDir()
	for name, text := range files {
		must(t, os.WriteFile(filepath.Join(dir, filepath.Base(name)), text, 0o666))
	}
	modules, err := filepath.Abs("../../node_modules")
	must(t, err)
	must(t, os.Symlink(modules, filepath.Join(dir, "node_modules")))
	must(t, os.WriteFile(filepath.Join(dir, "package.json"), []byte(`{"type": "module"}`), 0o666))
	return filepath.Join(dir, "rules.js")
}

func TestEveryCallOfTheRulesRollsBackAndIsTheSameInJS(t *testing.T) {
	const ticks = 180
	rulesJS, game := translateYard(t), netplay.WithAsset(yard.Netplay(), "ramp", ramp)
	replay, err := netplay.SyncTest(game, 1, ticks, func(m *netplay.Match) [][]float64 {
		if m.Tick() < 2 || m.Tick() > 175 {
			return nil
		}
		return [][]float64{yard.Input{Throttle: float64(m.Tick()%7+3) / 9}.Values()}
	})
	must(t, err)
	must(t, netplay.CompareWithJS(t.Context(), game, replay, rulesJS))

	// A seek back restores across every change at once, as a player who joins late does.
	playback, err := netplay.NewPlayback(game, replay)
	must(t, err)
	defer playback.Match.Close()
	for _, tick := range []int{130, 10, ticks} {
		must(t, playback.Seek(tick))
		late, err := netplay.NewMatch(game, 1)
		must(t, err)
		must(t, late.Restore(playback.Match.Snapshot()))
		if report := late.Compare(playback.Match.Tape()); report != nil {
			t.Error(report)
		}
		late.Close()
	}

	var seen []string
	for _, note := range playback.Match.State().(*yard.Game).Seen {
		seen = append(seen, note.Text)
	}
	slices.Sort(seen)
	const want = "afloat, ball in the trigger, ball on the mesh, door open, entered, far away, hitched again, joined box in place, left, lifted, " +
		"on the plateau, parked, placed with its trailer, ray on the mesh, removed, rival away, rope broken, towed"
	if got := strings.Join(seen, ", "); got != want {
		t.Errorf("the rules saw\n%s\nwant\n%s", got, want)
	}
}

func TestAssetsArePartOfTheRules(t *testing.T) {
	plain := yard.Netplay()
	if _, err := netplay.NewMatch(plain, 1); err == nil || !strings.Contains(err.Error(), "no asset named ramp") {
		t.Errorf("a missing asset gave %v", err)
	}
	both := netplay.WithAsset(netplay.WithAsset(plain, "ramp", ramp), "other", nil)
	swapped := netplay.WithAsset(netplay.WithAsset(plain, "other", nil), "ramp", ramp)
	changed := netplay.WithAsset(netplay.WithAsset(plain, "other", nil), "ramp", ramp[:6])
	if both.ID != swapped.ID || both.ID == changed.ID || both.ID == plain.ID {
		t.Errorf("the ids are %d, %d, %d and %d", plain.ID, both.ID, swapped.ID, changed.ID)
	}
}

func TestABadCallEndsTheMatchWithItsCause(t *testing.T) {
	for want, call := range map[string]func(w *netplay.World){
		"there is no car 3 with a trailer": func(w *netplay.World) { w.Hitch(3) },
		"there is no character 0":          func(w *netplay.World) { w.Enter(0, 0) },
		"no asset named track":             func(w *netplay.World) { _ = w.Asset("track")[0] },
		"there is no route 0":              func(w *netplay.World) { w.Follow(0, 0) },
		"Push, but there is no body -1":    func(w *netplay.World) { w.Push(netplay.None, netplay.Vec3{}) },
		"only Start may call it":           func(w *netplay.World) { w.AddMesh(netplay.Mesh{}) },
		"only one of Mass":                 func(w *netplay.World) { w.AddProp(netplay.Prop{Mass: 1, IsKinematic: true}) },
		"Radius":                           func(w *netplay.World) { w.AddProp(netplay.Prop{Shape: netplay.Sphere}) },
		"Type":                             func(w *netplay.World) { w.AddJoint(w.CarBody(0), netplay.None, netplay.Joint{}) },
		"caravn":                           func(w *netplay.World) { w.AddTrailer(0, "caravn", netplay.Spot{}) },
		"Y is NaN":                         func(w *netplay.World) { w.PlaceCar(0, netplay.Spot{Y: math.NaN()}) },
	} {
		match, err := netplay.NewMatch(alter(altered{update: func(w *netplay.World, _ *rules.Game) { call(w) }}), 1)
		must(t, err)
		if err := match.Step(flatOut(match)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		match.Close()
	}
}
