package driving_test

import (
	"encoding/base64"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
)

// The places of the numbers that the read actions and run give.
const (
	atX, atY, atZ, atYaw                                     = 0, 1, 2, 3
	speedX, speedY, speedZ, spinY                            = 4, 5, 6, 7
	isGrounded, isSeated                                     = 4, 5
	jointPosition, jointForce                                = 0, 1
	crossings, breaks, jointCount, characterCount, allBodies = 0, 1, 2, 3, 4
)

const gravity = 9.81

// story is a script with what physics says should come of it.
type story struct {
	script
	checks   map[int][]func(t *testing.T, values []float64)
	refusals map[int]string
}

func xyz(x, y, z float64) []any { return []any{x, y, z} }

func shapeOf(kind string, size ...any) args { return args{"kind": kind, "size": size} }

func turnAbout(x, y, z, degrees float64) []any {
	sine, cosine := math.Sincos(degrees * math.Pi / 360)
	return []any{x * sine, y * sine, z * sine, cosine}
}

// newStory starts with a floor whose top is at 0.
func newStory(name string) *story {
	s := &story{script{name, []action{{Op: "world", Args: args{}}}}, map[int][]func(*testing.T, []float64){}, map[int]string{}}
	return s.add("Static", "floor", shapeOf("box", 200, 1, 200), xyz(0, -1, 0), nil)
}

func (s *story) kit(op string, a args) *story {
	s.actions = append(s.actions, action{Op: op, Args: a})
	return s
}

func (s *story) do(call string, a args) *story { return s.kit("game."+call, a) }

func (s *story) add(as, tag string, shape args, position []any, more args) *story {
	a := args{"as": as, "tag": tag, "shape": shape, "position": position}
	if as == "Dynamic" {
		a["mass"] = 10
	}
	for key, value := range more {
		a[key] = value
	}
	return s.do("body", a)
}

func (s *story) crate(tag string, position []any) *story {
	return s.add("Dynamic", tag, shapeOf("box", 0.5, 0.5, 0.5), position, nil)
}

func (s *story) car(tag string, x, y, z float64) *story {
	return s.kit("car", args{"tag": tag, "spawn": args{"x": x, "y": y, "z": z}})
}

func (s *story) run(steps int) *story { return s.do("run", args{"steps": steps}) }

func (s *story) read(tag string) *story { return s.do("read", args{"tag": tag}) }

// between checks a number that the last action gave.
func (s *story) between(what string, index int, low, high float64) *story {
	last := len(s.actions) - 1
	s.checks[last] = append(s.checks[last], func(t *testing.T, values []float64) {
		if index >= len(values) || values[index] < low || values[index] > high {
			t.Errorf("%s: %s is number %d of %.4f, want %g to %g", s.name, what, index, values, low, high)
		}
	})
	return s
}

func (s *story) near(what string, index int, wanted, tolerance float64) *story {
	return s.between(what, index, wanted-tolerance, wanted+tolerance)
}

// refused checks that the last action changes nothing, and that both kits say why.
func (s *story) refused(words string) *story {
	s.refusals[len(s.actions)-1] = words
	return s
}

// tell plays stories in both kits, and checks them.
func tell(t *testing.T, stories ...*story) {
	t.Helper()
	var scripts []script
	for _, s := range stories {
		scripts = append(scripts, s.script)
	}
	all := playInBoth(t, scripts)
	for _, p := range all {
		s := stories[slices.IndexFunc(stories, func(s *story) bool { return s.name == p.name })]
		for i, result := range p.inGo {
			words, isRefused := s.refusals[i]
			for _, refusal := range []string{result.Refusal, p.inJS[i].Refusal} {
				if (refusal != "") != isRefused || !strings.Contains(strings.ToLower(refusal), strings.ToLower(words)) {
					t.Errorf("%s: action %d, %s, has the refusal %q, want %q", s.name, i, result.Op, refusal, words)
				}
			}
			if isRefused && result.Hash != p.inGo[i-1].Hash {
				t.Errorf("%s: action %d, %s, was refused and changed the world", s.name, i, result.Op)
			}
			for _, check := range s.checks[i] {
				check(t, result.Values)
			}
		}
	}
	resumeInBoth(t, all)
}

// resumeInBoth takes what each kit saved in the middle of a script to an empty world, and plays the rest in both kits.
func resumeInBoth(t *testing.T, all []played) {
	t.Helper()
	var scripts []script
	rests := map[string][]outcome{}
	for _, p := range all {
		for i, a := range p.actions {
			if a.Op != "game.save" {
				continue
			}
			for _, saved := range [][]byte{p.inGo[i].Bytes, p.inJS[i].Bytes} {
				name := fmt.Sprintf("%s, resumed at %d (%d)", p.name, i, len(scripts))
				load := action{Op: "game.load", Args: args{"bytes": base64.StdEncoding.EncodeToString(saved)}}
				scripts = append(scripts, script{name, slices.Concat([]action{p.actions[0], load}, p.actions[i+1:])})
				rests[name] = p.inGo[i:]
			}
		}
	}
	for _, p := range playInBoth(t, scripts) {
		for i, wanted := range rests[p.name] {
			if got := p.inGo[i+1]; got.Hash != wanted.Hash || !slices.Equal(got.Values, wanted.Values) {
				t.Errorf("%s: %v, want %v", p.name, got, wanted)
				break
			}
		}
	}
}

func wedge() args {
	return args{"kind": "hull", "points": []any{
		xyz(-1, 0, -1), xyz(1, 0, -1), xyz(-1, 0, 1), xyz(1, 0, 1), xyz(-1, 0.5, 1), xyz(1, 0.5, 1), xyz(0, 0.1, 0),
	}}
}

func dumbbell() args {
	part := func(shape args, x float64, rotation []any) args {
		return args{"shape": shape, "position": xyz(x, 0, 0), "rotation": rotation}
	}
	upright := turnAbout(0, 1, 0, 0)
	return args{"kind": "combined", "parts": []any{
		part(shapeOf("sphere", 0.4), -1, upright), part(shapeOf("box", 0.4, 0.4, 0.4), 1, upright),
		part(shapeOf("cylinder", 1, 0.1), 0, turnAbout(0, 0, 1, 90)),
	}}
}

// everyShape has each kind, with how far it reaches below and above its origin.
var everyShape = []struct {
	shape        args
	below, above float64
}{
	{shapeOf("sphere", 0.3), 0.3, 0.3},
	{shapeOf("capsule", 0.2, 0.3), 0.5, 0.5},
	{shapeOf("cylinder", 0.25, 0.5), 0.25, 0.25},
	{wedge(), 0, 0.25},
	{shapeOf("compound", 0.3, 0.3, 0.6), 0.3, 0.6},
	{dumbbell(), 0.4, 0.1},
}

func shapeStory() *story {
	s, ball := newStory("shapes"), shapeOf("sphere", 0.01)
	for i, each := range everyShape {
		x, tag := float64(5*i), fmt.Sprint("loose", i)
		s.add("Dynamic", tag, each.shape, xyz(x, each.below+0.05, 0), nil)
		for row, as := range []string{"Static", "Kinematic"} {
			z := float64(10 + 5*row)
			s.add(as, "", each.shape, xyz(x, 3, z), nil)
			s.do("cast", args{"shape": ball, "position": xyz(x, 10, z), "vector": xyz(0, -2, 0)})
			s.near("the way down to the top", 0, 7-each.above-0.01, 0.01).near("the top", 1, 3+each.above, 0.01)
		}
		s.add("Trigger", "", each.shape, xyz(x, 3, 20), nil).add("Dynamic", "", shapeOf("sphere", 0.1), xyz(x, 4, 20), nil)
		s.do("overlap", args{"shape": each.shape, "position": xyz(x, 3, 20)}).near("what overlaps in a trigger", 0, 0, 0)
		s.do("overlap", args{"shape": each.shape, "position": xyz(x, 3, 10)}).near("what overlaps a static body", 0, 1, 0)
	}
	s.run(5).do("save", nil).run(50).near("the balls that enter and leave", crossings, float64(2*len(everyShape)), 0)
	for i, each := range everyShape {
		s.read(fmt.Sprint("loose", i)).near("the resting height", atY, each.below, 0.03)
	}
	return s
}

func TestBodiesInBothKits(t *testing.T) {
	deck := shapeOf("box", 6, 0.25, 6)
	ferry := newStory("ferry").add("Kinematic", "deck", deck, xyz(0, 1, 0), nil).car("parked", 0, 2.2, 0).crate("cargo", xyz(4, 1.75, 0)).run(200)
	ferry.do("run", args{"steps": 60, "tag": "deck", "vector": xyz(0, 0.01, 0.01)}).do("save", nil).kit("shift", args{"x": 512, "z": 0})
	ferry.do("run", args{"steps": 60, "tag": "deck", "vector": xyz(0, 0.01, 0.01)}).run(60)
	ferry.read("deck").near("where it stops", atZ, 1.2, 0.001).near("its speed", speedZ, 0, 0)
	ferry.read("cargo").near("the cargo's way", atZ, 1.2, 0.1).near("its height", atY, 2.95, 0.03)
	ferry.read("parked").near("the car's way", atZ, 1.2, 0.3).between("its height", atY, 2.9, 3.6)
	ferry.do("move", args{"tag": "deck", "position": xyz(0, 2.2, 1.2), "rotation": turnAbout(0, 1, 0, 3)}).do("save", nil).run(3)
	ferry.read("deck").near("the turn", atYaw, 3*math.Pi/180, 1e-5)
	ferry.do("velocity", args{"tag": "deck", "vector": xyz(0.01, 0, 0)}).run(120).read("deck").near("a slow way", atX, 0.02, 0.005)
	ferry.do("teleport", args{"tag": "deck", "position": xyz(50, 1, 0)}).run(90).read("cargo").near("the height after a fall", atY, 0.5, 0.03)

	// A cube of 10 kg and 1 m has an inertia of 10 / 6.
	push := newStory("pushes").crate("box", xyz(0, 100, 0))
	push.do("impulse", args{"tag": "box", "vector": xyz(0, 0, 20), "point": xyz(0.5, 100, 0)}).read("box").near("speed", speedZ, 2, 1e-5).near("spin", spinY, -6, 1e-4)
	push.do("mass", args{"tag": "box", "mass": 40}).do("save", nil).do("torque", args{"tag": "box", "vector": xyz(0, 2400, 0)})
	push.do("force", args{"tag": "box", "vector": xyz(2400, 0, 0)}).read("box").near("speed", speedX, 1, 1e-5).near("spin", spinY, 0, 1e-4)
	push.do("impulse", args{"tag": "box", "vector": xyz(1e9, 0, 0), "point": xyz(0, 100, 9)}).read("box").near("the top speed", speedX, 499, 0.01)
	// Jolt takes the square root of the two frictions' product.
	push.crate("puck", xyz(0, 0.5, 0)).do("friction", args{"tag": "puck", "friction": 0.1}).do("friction", args{"tag": "floor", "friction": 0.4})
	push.do("velocity", args{"tag": "puck", "vector": xyz(3, 0, 0)}).run(10).do("save", nil).run(110)
	push.read("puck").near("the slide", atX, 9/(2*0.2*gravity), 0.15)

	// A capsule's principal axes have zeros, whose sign must not reach the hash.
	push.add("Dynamic", "pill", shapeOf("capsule", 0.2, 0.3), xyz(9, 9, 9), nil).do("mass", args{"tag": "pill", "mass": 300})

	ghosts := newStory("ghosts").car("parked", 0, 1, 8).car("ghost", 0, 1, 0).add("Kinematic", "bump", shapeOf("box", 3, 0.1, 30), xyz(0, 0.1, 45), nil)
	for _, tag := range []string{"parked", "ghost", "bump"} {
		ghosts.do("group", args{"tag": tag, "group": 3})
	}
	flatOut := args{"steps": 100, "input": args{"throttle": 1}}
	ghosts.do("run", flatOut).do("save", nil).do("run", flatOut).read("ghost").between("the ghost's way", atZ, 18, 70).near("its height in the slab", atY, 1.025, 0.03)
	ghosts.read("parked").near("where the other stays", atZ, 8, 0.05)
	solid := newStory("other groups").car("parked", 0, 1, 8).car("ghost", 0, 1, 0).do("group", args{"tag": "ghost", "group": 3})
	solid.do("group", args{"tag": "parked", "group": 8}).do("run", flatOut).do("run", flatOut).read("parked").between("how far it is shoved", atZ, 8.5, 50)

	row := newStory("a row of boxes")
	for i := range 4 {
		row.add("Static", fmt.Sprint("box", i), shapeOf("box", 1, 1, 1), xyz(float64(2*i), 1, 0), nil)
	}
	row.do("overlap", args{"shape": shapeOf("sphere", 0.5), "position": xyz(5, 1, 0)}).near("the count", 0, 2, 0).near("the first", 1, 8388608+3, 0)
	row.do("cast", args{"shape": shapeOf("sphere", 0.5), "position": xyz(6, 5, 0), "vector": xyz(0, -1, 0)}).near("the box", 3, 8388608+4, 0)

	bad := newStory("refusals").crate("box", xyz(0, 1, 0)).add("Kinematic", "deck", deck, xyz(0, 5, 0), nil).car("car", 20, 1, 0)
	flat := args{"kind": "hull", "points": []any{xyz(0, 0, 0), xyz(1, 0, 0), xyz(0, 0, 1), xyz(1, 0, 1)}}
	bad.add("Static", "", flat, xyz(0, 0, 0), nil).refused("flat").add("Static", "", shapeOf("sphere", 0), xyz(0, 0, 0), nil).refused("radius")
	bad.do("move", args{"tag": "box", "position": xyz(0, 1, 0)}).refused("want kinematic").do("move", args{"tag": "deck", "position": xyz(99, 0, 0)}).refused("teleportBody")
	bad.do("move", args{"tag": "deck", "position": xyz(math.NaN(), 0, 0)}).refused("position")
	bad.do("impulse", args{"tag": "box", "vector": xyz(0, math.NaN(), 0)}).refused("applyImpulse")
	bad.do("velocity", args{"tag": "box", "vector": xyz(0, 600, 0)}).refused("499").do("mass", args{"tag": "box", "mass": 0}).refused("mass")
	bad.do("mass", args{"tag": "car", "mass": 5}).refused("vehicle").do("teleport", args{"tag": "floor", "position": xyz(0, 1, 0)}).refused("static")
	bad.do("group", args{"tag": "box", "group": 9}).refused("at most 8")
	bad.do("cast", args{"shape": deck, "position": xyz(0, 0, 0), "vector": xyz(0, 0, 0)}).refused("direction")

	tell(t, shapeStory(), ferry, push, ghosts, solid, row, bad)
}
