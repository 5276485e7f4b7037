package emitrules

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/joltgen/joltgen/gen/internal/model"
)

const head = "package rules\n\nimport \"example.com/game/go/netplay\"\n\n"

const (
	input  = "type Input struct{ Go bool }\n"
	common = `
const Seats = 2
func (g *Game) Start(w *netplay.World) {}
func (g *Game) Join(w *netplay.World, player int) {}
func (g *Game) Leave(w *netplay.World, player int) {}
func (g *Game) Update(w *netplay.World) {}
func (g *Game) Control(w *netplay.World, player int, input Input) {}
`
)

// render also checks the types of the glue, since it translates it.
func render(t *testing.T, files map[string]string, constants ...model.RuleConstant) (glue string, err error) {
	t.Helper()
	p := Package{Files: map[string][]byte{}, Constants: constants}
	for i, name := range []string{"rules.go", "rules_world.go", "rules_host.go"} {
		text, err := os.ReadFile("../../../templates/net/" + name)
		if err != nil {
			t.Fatal(err)
		}
		if i > 0 {
			text = bytes.TrimPrefix(text, []byte("package netplay\n"))
		}
		p.API = slices.Concat(p.API, text)
	}
	for name, text := range files {
		p.Files[name] = []byte(text)
	}
	out, err := Render(p)
	return string(out.Glue), err
}

func TestTheStateHoldsAnyTypesAndNames(t *testing.T) {
	for code, want := range map[string]string{
		"type Game struct{ P netplay.Prop }":                                    `r.game.P.Shape = netplay.Shape(v.Text("Shape", string(r.game.P.Shape)))`,
		"type Game struct{ J []netplay.Joint }":                                 `r.game.J[i1].Type = netplay.JointType(`,
		"type Game struct{ R netplay.Route }":                                   `r.game.R.Path = make([]netplay.Vec3, length)`,
		"type Game struct{ R way }; type way = netplay.Route":                   `r.game.R.Path = make([]netplay.Vec3, length)`,
		"type Game struct{ P netplay.Prop; S Shape }; type Shape int":           `r.game.S = Shape(v.Integer(`,
		"type Game struct{ R [][length]int }; const length = 4":                 `r.game.R = make([][length]int, lengthx)`,
		"type Game struct{ A r; B v }; type r int; type v int":                  `rx.game.B = v(vx.Integer("B", int(rx.game.B)))`,
		"type Game struct{ A [2]i1 }; type i1 int":                              `r.game.A[i1x] = i1(`,
		"type Game struct{}; type netplayRules int":                             `type netplayRulesx struct`,
		"type Game struct{}; type NetplayRules struct{}":                        `type netplayRulesx struct`,
		"type Game struct{}; const in, wire, values, host, len = 1, 2, 3, 4, 5": `in.Go = wire[0] == 1`,
	} {
		if glue, err := render(t, map[string]string{"a.go": head + input + code + common}); err != nil || !strings.Contains(glue, want) {
			t.Errorf("%s\ngives %v, and no %s in\n%s", code, err, want, glue)
		}
	}
}

func TestANameThatTheGlueNeedsIsRefusedInItsPlace(t *testing.T) {
	for code, name := range map[string]string{
		"func Netplay() {}\n" + input:            "Netplay",
		"const make = 1\n" + input:               "make",
		"func (in *Input) Values() {}\n" + input: "Input.Values",
		"type Input struct{ Values bool }\n":     "Input.Values",
	} {
		_, err := render(t, map[string]string{"a.go": head + code + "type Game struct{}" + common})
		if err == nil || !strings.HasPrefix(err.Error(), "a.go:5:") || !strings.HasSuffix(err.Error(), "the name "+name+" for itself; rename yours") {
			t.Errorf("%s\ngives %v", code, err)
		}
	}
}

func TestTheIDFollowsTheCodeAndNotItsLayout(t *testing.T) {
	const (
		game  = input + "type Game struct{ A, B int }\nconst (first = iota; second)" + common
		count = "func count(n int) []int { for n++; ; { return []int{n, first} } }\n"
		sign  = "func sign(a, b int) int { return cmp.Compare(a, b) }\n"
		whole = head + "import \"cmp\"\n" + game + count + sign
	)
	laps, cars := model.RuleConstant{Name: "Laps", Literal: "3"}, model.RuleConstant{Name: "Cars", Literal: "4"}
	idOf := func(files map[string]string, constants ...model.RuleConstant) string {
		glue, err := render(t, files, constants...)
		if err != nil {
			t.Fatal(err)
		}
		return regexp.MustCompile(`ID: +\S+`).FindString(glue)
	}
	with := func(from, to string) map[string]string {
		return map[string]string{"a.go": strings.Replace(whole, from, to, 1)}
	}
	want := idOf(with("", ""), laps, cars)
	for change, files := range map[string]map[string]string{
		"a trailing comma": with("{n, first}", "{\nn, // the count\nfirst,\n}"),
		"a broken call":    with("Compare(a, b) }", "Compare(\na, b,\n)\n}"),
		"a broken group":   with("(first = iota; second)", "(\nfirst = iota\nsecond\n)"),
		"another module":   with("example.com/game", "other"),
		"a doc.go":         {"a.go": whole, "doc.go": "// Package rules is a game.\npackage rules\n"},
		"two files":        {"z.go": head + game + count, "b.go": "package rules\nimport (\"cmp\")\n" + sign},
	} {
		if got := idOf(files, cars, laps); got != want {
			t.Errorf("%s changes %s to %s", change, want, got)
		}
	}
	for change, files := range map[string]map[string]string{
		"the order of fields":  with("A, B int", "B, A int"),
		"the order under iota": with("first = iota; second", "second = iota; first"),
		"the clause of a for":  with("for n++; ; {", "for ; ; n++ {"),
		"the order of items":   with("{n, first}", "{first, n}"),
	} {
		if idOf(files, laps, cars) == want {
			t.Errorf("%s does not change the ID", change)
		}
	}
	if idOf(with("", ""), laps, model.RuleConstant{Name: "Cars", Literal: "4.0"}) == want {
		t.Error("a constant does not change the ID")
	}
	// The ID would have to cover the order of these.
	for _, code := range []string{"var start = 1", "func init() {}"} {
		if _, err := render(t, map[string]string{"a.go": whole + code}); err == nil {
			t.Errorf("%s is accepted", code)
		}
	}
}

func TestNoSliceOfTheStateIsShared(t *testing.T) {
	const game = `import "slices"
type Racer struct { Splits []float64; Lap int }
type Game struct { Cur, Best []float64; A, B []byte; Grid [][]int; All [2]Racer; Leader Racer; Way netplay.Route; Fixed [2]float64 }
func (g *Game) current() []float64 { return g.Cur }
func (g *Game) keep(list []float64) { g.Best = list }
func (r Racer) next() int { r.Lap++; return r.Lap }
func (g *Game) try(w *netplay.World) { slices.Reverse(g.Cur)
`
	// » is where the refusal must point.
	for code, name := range map[string]string{
		"g.Best = »g.Cur":                       "Game.Best",
		"g.B = »g.A":                            "Game.B",
		"g.B = »g.A[1:]":                        "Game.B",
		"g.Best = »g.Fixed[:]":                  "Game.Best",
		"g.keep(»g.Cur)":                        "Game.Best",
		"l := »g.Cur; g.Best = l":               "Game.Best",
		"g.Leader = »g.All[0]":                  "Game.All[i].Splits",
		"r := »g.All[0]; r.Lap++; g.Leader = r": "Game.All[i].Splits",
		"row := make([]int, 2); for i := range 2 { g.Grid[i] = »row }":  "Game.Grid[i]",
		"g.Best = slices.Clone(g.current()); g.B = slices.Clone(g.A)":   "",
		"g.Cur, g.Best = g.Best, g.Cur":                                 "",
		"g.Leader = Racer{slices.Clone(g.All[0].Splits), g.All[0].Lap}": "",
		"l := make([]float64, 2); l[0] = 1; g.Best = l":                 "",
		"l := g.Cur; l[0] = 1; w.AddRoute(g.Way)":                       "",
		"for _, r := range g.All { r.Lap++; g.Leader.Lap = r.next() }":  "",
		"best := g.All[0]; best = g.All[1]; g.Leader.Lap = best.Lap":    "",
	} {
		text := head + game + code + "}\n" + input + common
		before, _, _ := strings.Cut(text, "»")
		want := fmt.Sprintf("a.go:%d:%d: this lets %s share", strings.Count(before, "\n")+1, len(before)-strings.LastIndex(before, "\n"), name)
		_, err := render(t, map[string]string{"a.go": strings.Replace(text, "»", "", 1)})
		if (err == nil) != (name == "") || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s\ngives %v", code, err)
		}
	}
}

func TestACommonMistakeIsReportedWhereItIsMade(t *testing.T) {
	const seats = "a.go:8:7: Seats must be an int from 1 to 64; write const Seats = 8"
	for _, c := range [][3]string{
		{"Seats = 2", "Seats = 100", seats},
		{"Seats = 2", "Seats = 0", seats},
		{"Seats = 2", "Seats = 2.5", seats},
		{"Seats = 2", `Seats = "2"`, seats},
		{"Seats = 2", "Seats byte = 2", seats},
		{"Update(w *netplay.World", "Update(w *netplay.World, dt float64", "a.go:12:16: Update has the wrong parameters; write func (g *Game) Update(w *netplay.World)"},
		{"input Input", "input *Input", "a.go:13:16: Control has the wrong parameters; write func (g *Game) Control(w *netplay.World, player int, input Input)"},
		{"N int", "N uint16", "a.go:6:21: a snapshot cannot hold a uint16; use int, int32, uint32, byte, float64, float32, bool or string, or a struct, an array or a slice of them"},
	} {
		text := strings.Replace(head+input+"type Game struct{ N int }\n"+common, c[0], c[1], 1)
		if _, err := render(t, map[string]string{"a.go": text}); err == nil || err.Error() != c[2] {
			t.Errorf("%s gives %v", c[1], err)
		}
	}
}
