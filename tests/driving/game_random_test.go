package driving_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

// gameAction adds one random call. Tags are few, so that calls meet the same things, and things that have gone.
func (d dice) gameAction(s *story) {
	spot := func() []any { return xyz(d.within(4), 1.5+d.within(1), d.within(4)) }
	vector := func(size float64) []any { return xyz(d.within(size), d.within(size), d.within(size)) }
	prop, person, joint := oneOf(d, "a", "b", "c", "d"), oneOf(d, "me", "you"), oneOf(d, "j", "k", "l")
	body := oneOf(d, prop, prop, prop, person, "car", "lift")
	shape := oneOf(d, everyShape[d.IntN(len(everyShape))].shape, shapeOf("box", 1, 0.2, 1))
	motor := args{"maxForce": oneOf(d, 10, 1e4), "speed": d.Float64() + 0.1, "target": oneOf[any](d, nil, d.within(2))}
	switch d.IntN(24) {
	case 0, 1, 2:
		s.add(oneOf(d, "Dynamic", "Dynamic", "Dynamic", "Static", "Kinematic", "Trigger"), prop, shape, spot(), args{"rotation": d.rotation()})
	case 3, 4, 5, 6:
		settings := args{"type": oneOf(d, "fixed", "point", "hinge", "slider", "distance", "swingTwist"), "tag": joint, "axis": vector(1)}
		settings["point"], settings["breakForce"], settings["breakTorque"] = spot(), oneOf[any](d, nil, 3000), oneOf[any](d, nil, 3000)
		if kind := settings["type"]; kind != "fixed" && kind != "point" {
			settings["motor"], settings["max"] = oneOf[any](d, nil, motor), oneOf[any](d, nil, 3)
		}
		if settings["type"] == "distance" {
			settings["pointB"] = spot()
		}
		s.join(body, oneOf(d, "", "a", "b", "floor", "lift", "car"), settings)
	case 7:
		s.do("motor", args{"tag": joint, "motor": oneOf[any](d, nil, motor)})
	case 8:
		s.do(oneOf(d, "unjoin", "readJoint", "readJoint"), args{"tag": joint})
	case 9:
		s.do("remove", args{"tag": body})
	case 10:
		s.do("character", args{"config": args{"tag": person, "spawn": args{"x": d.within(3), "z": d.within(3)}, "reach": 5}})
	case 11, 12:
		s.do(oneOf(d, "enter", "enter", "exit", "exit", "leave", "readCharacter"), args{"tag": person, "a": "car"})
	case 13:
		s.do(oneOf(d, "impulse", "force", "torque", "velocity"), args{"tag": body, "vector": vector(20), "point": oneOf[any](d, nil, spot())})
	case 14:
		s.do(oneOf(d, "mass", "friction", "group"), args{"tag": body, "mass": oneOf(d, 2, 300), "friction": d.Float64(), "group": d.IntN(3)})
	case 15:
		s.do(oneOf(d, "teleport", "move"), args{"tag": body, "position": spot()})
	case 16:
		s.do(oneOf(d, "cast", "overlap"), args{"shape": shape, "position": spot(), "rotation": d.rotation(), "vector": vector(1)})
	case 17:
		s.kit("shift", args{"x": d.within(300), "z": d.within(300)})
	default:
		walk := args{"x": d.within(3), "z": d.within(3), "jump": d.IntN(5) == 0}
		s.do("run", args{"steps": oneOf(d, 1, 3, 10), "walk": walk, "input": args{"throttle": d.Float64()}, "tag": oneOf(d, "", "lift"), "vector": vector(0.02)})
	}
}

func TestRandomGamesInBothKits(t *testing.T) {
	var scripts []script
	// Seed 102 has a body just at the edge of a trigger.
	seeds := []uint64{102}
	for seed := range *seedCount / 2 {
		seeds = append(seeds, *firstSeed+seed)
	}
	for _, seed := range seeds {
		d, s := dice{rand.New(rand.NewPCG(seed, 14))}, newStory(fmt.Sprint("seed ", seed))
		s.car("car", 0, 1, -6).add("Kinematic", "lift", shapeOf("box", 2, 0.2, 2), xyz(2, 0.3, 2), nil).person(0, 0)
		for i := range 100 {
			d.gameAction(s)
			switch {
			case i == 70:
				s.do("save", nil)
			case i < 70 && d.IntN(8) == 0:
				s.actions = append(s.actions, oneOf(d, action{Op: "snapshot"}, action{Op: "restore", On: "snapshot", At: d.IntN(recent)}))
			}
		}
		scripts = append(scripts, s.script)
	}
	playAndRestore(t, scripts)
}

// playAndRestore also checks that each restore gives the hash of its snapshot, and resumes what was saved.
func playAndRestore(t *testing.T, scripts []script) {
	t.Helper()
	all := playInBoth(t, scripts)
	for _, p := range all {
		var hashes []uint32
		for _, result := range p.inGo {
			if result.Op == "snapshot" {
				hashes = append(hashes, result.Hash)
			}
			if n := len(hashes); result.Op == "restore" && n > 0 && (result.Refusal != "" || result.Hash != hashes[n-1-result.action.At%min(n, recent)]) {
				t.Errorf("%s: %v, which is not the snapshot's", p.name, result)
			}
		}
	}
	resumeInBoth(t, all)
}
