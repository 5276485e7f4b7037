package driving_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"testing"
)

// Vehicles of any shape, and trains of trailers. Their handling is in testdata/scenarios.

var (
	flatbed = []any{[]any{0, -0.2, 0, 1.3, 0.25, 2.9}, []any{0, 0.4, 2, 1.2, 0.4, 0.9}, []any{0, 0.1, -2.8, 1.2, 0.1, 0.1}}
	pyramid = []any{args{"points": []any{xyz(-1, -0.4, -2.5), xyz(1, -0.4, -2.5), xyz(-1, -0.4, 2.5), xyz(1, -0.4, 2.5), xyz(0, 0.6, 0)}}}
	semi    = args{"constraint": args{"type": "fifthWheel"}, "hitchLocalOnTrailer": xyz(0, 1.2, 1), "boxes": []any{[]any{0, 1.5, -1, 1, 0.2, 2.2}}, "axleZ": -2.5, "linkedBrakes": true}
)

func (s *story) on(kind, op string, a args) *story {
	s.actions = append(s.actions, action{Op: op, On: kind, Args: a})
	return s
}

func TestBadLayoutsAndCouplingsAreRefusedWithTheCause(t *testing.T) {
	s := newStory("refusals")
	flat := []any{args{"points": []any{xyz(0, 0, 0), xyz(1, 0, 0), xyz(0, 0, 1), xyz(1, 0, 1)}}}
	s.kit("car", args{"hulls": flat}).refused("hulls[0] is")
	s.kit("car", args{"boxes": []any{[]any{0, 0, 50, 1, 1, 1}}}).refused("from the centre")
	s.kit("car", args{"layout": "tracked", "detail": "light"}).refused("tracked")
	s.kit("car", args{"layout": "motorcycle", "wheels": []any{args{"x": -1, "z": 1}, args{"x": 1, "z": 1}, args{"x": -1, "z": -1}, args{"x": 1, "z": -1}}}).refused("motorcycle")
	s.car("car", 0, 1, 0).on("car", "trailer", semi).refused("deep in its tractor")
	s.on("car", "retune", args{"layout": "motorcycle"}).refused("layout")
	s.on("car", "retune", args{"boxes": flatbed}).on("car", "trailer", semi).on("trailer", "attach", nil).near("attach", 0, 1, 0).run(30)
	s.on("car", "retune", args{"boxes": nil}).refused("deep in its tractor")
	s.on("car", "fit", args{"hx": 1, "zMin": -2, "zMax": 2}).refused("one box")

	fitted := newStory("a longer box").car("car", 0, 1, 0).on("car", "trailer", args{"hitchLocalOnTractor": xyz(0, -0.3, -3)})
	fitted.on("car", "fit", args{"hx": 1, "zMin": -5, "zMax": 2}).refused("deep in its tractor")
	tell(t, s, fitted)
}

func TestADrawbarThatReachesIntoItsTractorTowsAndParks(t *testing.T) {
	s := newStory("a ball inside the box").car("car", 0, 1, 0).run(90)
	s.on("car", "trailer", args{"tag": "trailer", "hitchLocalOnTractor": xyz(0, -0.3, -2.6)}).on("trailer", "attach", nil).run(30).do("save", nil)
	s.do("run", args{"steps": 90, "input": args{"throttle": 0.5}}).do("run", args{"steps": 300, "input": args{"handbrake": true}})
	s.read("trailer").near("the trailer's track", atX, 0, 0.01).near("its heading", atYaw, 0, 0.002)
	s.near("its speed", speedZ, 0, 0).near("its bounce", speedY, 0, 0)
	tell(t, s)
}

func TestACarOnPlatformsThatOverlapRestoresExactly(t *testing.T) {
	s := newStory("level platforms")
	for i := range 12 {
		s.add("Kinematic", fmt.Sprint("deck", i), shapeOf("box", 6, 0.2, 3), xyz(0, 0.2, float64(i*5%12*4-4)), nil)
	}
	s.do("teleport", args{"tag": "deck5", "position": xyz(0, 0.2, 0)}).read("deck5").near("its height", atY, 0.2, 1e-6)
	s.do("move", args{"tag": "deck10", "position": xyz(0, 0.2, 4.1)}).run(3).read("deck10").near("its height", atY, 0.2, 1e-6)
	drive := args{"steps": 60, "input": args{"throttle": 1}}
	tell(t, s.car("car", 0, 1.5, 0).do("run", drive).do("save", nil).do("run", drive).do("run", drive))
}

func (d dice) layoutAction(s *story) {
	spot := func() args { return args{"x": d.within(12), "z": d.within(12)} }
	body := oneOf(d, args{"boxes": flatbed}, args{"hulls": pyramid}, args{"boxes": flatbed, "hulls": pyramid}, args{"boxes": nil, "hulls": nil})
	switch d.IntN(16) {
	case 0:
		car := args{"spawn": spot(), "layout": oneOf(d, "car", "motorcycle", "tracked"), "roadWheels": 3, "tyreGrip": oneOf[any](d, nil, 1), "detail": oneOf(d, "full", "light")}
		maps.Copy(car, body)
		s.kit("car", car)
	case 1, 2, 3:
		s.on(oneOf(d, "car", "trailer", "trailer"), "trailer", oneOf(d, args{"sleepAfterSteps": 1}, args{"mass": 600, "overrun": true}, semi)).on("trailer", "attach", nil)
	case 4:
		s.on("trailer", oneOf(d, "attach", "detach", "reload", "dispose"), nil)
	case 5:
		s.on("car", oneOf(d, "flip", "flip", "dispose"), nil)
	case 6:
		s.on("car", "retune", oneOf(d, body, args{"mass": 1500 + d.IntN(900)}, args{"restHeight": 1 + d.within(0.1)}))
	case 7:
		s.actions = append(s.actions, oneOf(d,
			action{Op: "fit", On: "car", Args: args{"hx": 1, "zMin": -3, "zMax": 2}},
			action{Op: "hold", On: "car", Args: args{"y": 2}},
			action{Op: "reset", On: "car", Args: spot()},
		))
	case 8:
		s.on("trailer", "park", spot())
	case 9:
		s.crate("", xyz(d.within(1), 2, d.within(2)))
	case 10:
		s.kit("shift", spot())
	default:
		s.do("run", args{"steps": oneOf(d, 1, 3, 12), "input": args{"throttle": oneOf(d, 0, 1), "steer": d.within(1)}})
	}
	s.actions[len(s.actions)-1].At = oneOf(d, 0, 0, d.IntN(recent))
}

// Every second script also has the bodies, joints and characters of gameAction.
func TestRandomLayoutsAndTrainsInBothKits(t *testing.T) {
	t.Parallel()
	var scripts []script
	for i := range max(*seedCount/3, 1) {
		d, s := dice{rand.New(rand.NewPCG(*firstSeed+i, 4))}, newStory(fmt.Sprint("seed ", *firstSeed+i))
		s.kit("car", args{"layout": oneOf(d, "car", "motorcycle", "tracked"), "roadWheels": 2, "boxes": flatbed, "tag": "car"})
		for range 50 {
			d.layoutAction(s)
			if i%2 == 1 {
				d.gameAction(s)
			}
			if d.IntN(6) == 0 {
				s.actions = append(s.actions, oneOf(d, action{Op: "snapshot"}, action{Op: "restore", On: "snapshot", At: d.IntN(recent)}))
			}
		}
		s.do("save", nil).do("run", args{"steps": 20, "input": args{"throttle": 1, "steer": 0.5}})
		scripts = append(scripts, s.script)
	}
	playAndRestore(t, scripts)
}
