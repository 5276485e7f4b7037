package netplay_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/joltgen/joltgen/gen"
	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/gltf"
	"github.com/joltgen/joltgen/out/go/netplay"
	"github.com/joltgen/joltgen/templates/starter/rules"
	"github.com/joltgen/joltgen/tests/netplay/yard"
)

var update = flag.Bool("update", false, "rewrite yard/rules_gen.go")

var ramp = []float32{-4, 0, -4, 0, 0.5, 6, 4, 0, -4}

func withAsset(t *testing.T, game *netplay.Game, name string, numbers []float32) *netplay.Game {
	game, err := netplay.WithAsset(game, name, numbers)
	must(t, err)
	return game
}

// withDeck adds some text to the end of the model's file.
func withDeck(t *testing.T, game *netplay.Game, more string) *netplay.Game {
	file, err := os.ReadFile("yard/deck.gltf")
	must(t, err)
	game, err = netplay.WithModel(game, "deck", append(file, more...), gltf.Parse)
	must(t, err)
	return game
}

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
	rulesJS, game := translateYard(t), withDeck(t, withAsset(t, yard.Netplay(), "ramp", ramp), "")
	script := func(m *netplay.Match) [][]float64 {
		if m.Tick() < 2 || m.Tick() > 175 {
			return nil
		}
		return [][]float64{yard.Input{Throttle: float64(m.Tick()%7+3) / 9}.Values()}
	}
	replay, err := netplay.SyncTest(game, 1, ticks, script)
	must(t, err)
	must(t, netplay.CompareWithJS(t.Context(), game, replay, rulesJS))

	// A seek back restores across every change at once, as a player who joins late does.
	playback, err := netplay.NewPlayback(game, replay)
	must(t, err)
	defer playback.Match.Close()
	must(t, playback.Seek(ticks))
	end := playback.Match.Tape()
	var middle []byte
	for _, tick := range []int{152, 10, 100} {
		must(t, playback.Seek(tick))
		middle = playback.Match.Snapshot()
		late, err := netplay.NewMatch(game, 1)
		must(t, err)
		must(t, late.Restore(middle))
		for late.Tick() < ticks {
			must(t, late.Step(script(late)))
		}
		if report := late.Compare(end); report != nil {
			t.Errorf("after joining at tick %d: %v", tick, report)
		}
		late.Close()
	}
	must(t, playback.Seek(ticks))
	node := exec.CommandContext(t.Context(), "node", "yard/join.js", filepath.Dir(rulesJS))
	given, err := json.Marshal(map[string]any{"ramp": ramp, "middle": middle, "end": end, "ticks": ticks})
	must(t, err)
	node.Stdin = bytes.NewReader(given)
	if out, err := node.CombinedOutput(); err != nil {
		t.Errorf("joining late in JS: %v\n%s", err, out)
	}

	if wheel := playback.Match.Car(yard.Racer).WheelContacts()[0]; wheel.Surface != "ice" {
		t.Errorf("a wheel on the model feels %q", wheel.Surface)
	}

	var seen []string
	for _, note := range playback.Match.State().(*yard.Game).Seen {
		seen = append(seen, note.Text)
	}
	slices.Sort(seen)
	const want = "afloat, arm swung, ball cast through the awning, ball in the trigger, ball on the mesh, blasted, door open, driven on the model, entered, " +
		"far away, hitched again, hull at rest on the model, hull cast on the compound, joined box in place, lamp hung, left, lifted, " +
		"on the plateau, parked, placed with its trailer, ray on the mesh, removed, rival away, rope broken, third trailer, towed, " +
		"train parted, train placed, train shortened, train towed"
	if got := strings.Join(seen, ", "); got != want {
		t.Errorf("the rules saw\n%s\nwant\n%s", got, want)
	}
}

func TestOtherAssetsAreRefusedByName(t *testing.T) {
	plain := rules.Netplay()
	numbers, model := withAsset(t, plain, "ramp", ramp), withDeck(t, plain, "")
	both := withDeck(t, numbers, "")
	atTable(t, both, netplay.Options{}, func(table *table) {
		players := map[string]*player{}
		for reason, game := range map[string]*netplay.Game{
			"":                                withAsset(t, model, "ramp", ramp),
			"the client lacks the model deck": numbers,
			"the client lacks the asset ramp": model,
			"the client has another file for the model deck":  withDeck(t, numbers, " "),
			"the client has other numbers for the asset ramp": withAsset(t, model, "ramp", ramp[:6]),
			"the client has an asset or a model too many":     withAsset(t, both, "more", nil),
		} {
			players[reason] = table.join("room", game, netplay.ClientOptions{})
		}
		table.run(5)
		for reason, p := range players {
			if reason == "" {
				p.want(netplay.StatusPlaying, "")
			} else {
				p.want(netplay.StatusClosed, reason+"; reload or update the game")
			}
		}
	})
	replay, err := netplay.SyncTest(both, 1, 1, flatOut)
	must(t, err)
	if _, err := netplay.VerifyReplay(withDeck(t, numbers, " "), replay, 1); err == nil || err.Error() != "the replay has another file for the model deck" {
		t.Errorf("a replay of another file gave %v", err)
	}
	if _, err := netplay.WithAsset(both, "deck", nil); err == nil || !strings.Contains(err.Error(), "named deck already") {
		t.Errorf("a name that is taken gave %v", err)
	}
	if _, err := netplay.WithModel(plain, "deck", []byte("<html>"), gltf.Parse); !errors.Is(err, gltf.ErrBadFile) {
		t.Errorf("a bad file gave %v", err)
	}
}

func TestABadCallEndsTheMatchWithItsCause(t *testing.T) {
	for want, call := range map[string]func(w *netplay.World){
		"no car 0 with a trailer 1": func(w *netplay.World) { w.Hitch(0, w.AddTrailer(0, "caravan", netplay.Spot{})+1) },
		"Grip is -2, and must be":   func(w *netplay.World) { w.Tune(0, netplay.Tuning{Grip: -2}) },
		"MaxSteer is":               func(w *netplay.World) { w.Tune(0, netplay.Tuning{Steering: 5}) },
		"no model named track":      func(w *netplay.World) { w.AddLevel(netplay.Level{Model: "track"}) },
		"AddHull in yard_test.go:":  func(w *netplay.World) { w.AddHull(nil) },
		"the Shape hull 3 is not":   func(w *netplay.World) { w.Overlaps(netplay.Prop{Shape: "hull 3"}) },
		"Tune in yard_test.go:":     func(w *netplay.World) { w.Tune(0, netplay.Tuning{Mass: -1}) },
		"there is no car 7": func(w *netplay.World) {
			for w.AddTrailer(7, "caravan", netplay.Spot{}) < 2 {
			}
		},
		"HX":                             func(w *netplay.World) { w.CastShape(netplay.Prop{}, netplay.Vec3{Y: 1}, 1, netplay.None) },
		"called Body in yard_test.go:":   func(w *netplay.World) { w.Body(netplay.None) },
		"RemoveCar in yard_test.go:":     func(w *netplay.World) { w.RemoveCar(1) },
		"there is no character 0":        func(w *netplay.World) { w.Enter(0, 0) },
		"no asset named track":           func(w *netplay.World) { _ = w.Asset("track")[0] },
		"there is no route 0":            func(w *netplay.World) { w.Follow(0, 0) },
		"there is no body -1":            func(w *netplay.World) { w.Teleport(netplay.None, netplay.Pose{}) },
		"is part of the level, or is no": func(w *netplay.World) { w.RemoveProp(w.CarBody(0)) },
		"only Start may call it":         func(w *netplay.World) { w.AddMesh(netplay.Mesh{}) },
		"only one of Mass":               func(w *netplay.World) { w.AddProp(netplay.Prop{Mass: 1, IsKinematic: true}) },
		"Radius":                         func(w *netplay.World) { w.AddProp(netplay.Prop{Shape: netplay.Sphere}) },
		"Type":                           func(w *netplay.World) { w.AddJoint(w.CarBody(0), netplay.None, netplay.Joint{}) },
		"caravn": func(w *netplay.World) {
			for w.AddTrailer(0, "caravn", netplay.Spot{}) < 2 {
			}
		},
		"at most 32 trailers": func(w *netplay.World) {
			for w.AddTrailer(0, "caravan", netplay.Spot{}) < 32 {
			}
		},
		"Y is NaN": func(w *netplay.World) { w.PlaceCar(0, netplay.Spot{Y: math.NaN()}) },
	} {
		match, err := netplay.NewMatch(alter(altered{update: func(w *netplay.World, _ *rules.Game) { call(w) }}), 1)
		must(t, err)
		if err := match.Step(flatOut(match)); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "Default") {
			t.Errorf("got %v, want %q", err, want)
		}
		match.Close()
	}
}

func TestARouteWithNoSpeedOrGripIsDrivenAsTheKitWould(t *testing.T) {
	usual := driving.DefaultDriverConfig()
	var hashes []uint32
	for _, route := range []netplay.Route{{}, {Speed: usual.Speed, Grip: usual.Cornering}, {Speed: 2}} {
		route.Path = []netplay.Vec3{{X: 1000}, {X: 1000, Z: 20}, {X: 1020, Z: 20}}
		game := rules.Netplay()
		plain := game.Make
		game.Make = func(host netplay.Host) netplay.Rules {
			w := netplay.NewWorld(host)
			w.AddProp(netplay.Prop{X: 1000, Y: -1, HX: 50, HY: 1, HZ: 50})
			w.AddCar(99, "suv", netplay.Spot{X: 1000})
			number := w.AddRoute(route)
			return &altered{Rules: plain(host), world: w, update: func(w *netplay.World, _ *rules.Game) { w.Drive(99, w.Follow(99, number)) }}
		}
		match, err := netplay.NewMatch(game, 1)
		must(t, err)
		for range 180 {
			must(t, match.Step(nil))
		}
		hashes = append(hashes, match.StateHash())
		match.Close()
	}
	if hashes[0] != hashes[1] || hashes[0] == hashes[2] {
		t.Errorf("no values, the defaults and a crawl end in the states %v", hashes)
	}
}
