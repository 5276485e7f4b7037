package driving_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/jolt"
)

func (s *story) join(a, b string, settings args) *story {
	if settings["tag"] == nil {
		settings["tag"] = "joint"
	}
	return s.do("joint", args{"a": a, "b": b, "settings": settings})
}

func (s *story) joint() *story { return s.do("readJoint", args{"tag": "joint"}) }

func (s *story) motor(motor any) *story { return s.do("motor", args{"tag": "joint", "motor": motor}) }

func TestJointsInBothKits(t *testing.T) {
	var stories []*story
	for _, kind := range []string{"fixed", "point", "hinge", "slider", "distance", "swingTwist"} {
		settings := args{"type": kind, "point": xyz(0, 5, 0), "axis": xyz(1, 0, 2), "breakForce": 150}
		if kind == "distance" {
			settings["pointB"] = xyz(0, 8, 0)
		}
		s := newStory("hanging by "+kind).add("Dynamic", "box", shapeOf("box", 0.5, 0.3, 0.2), xyz(0, 5, 0), args{"rotation": turnAbout(0.6, 0, 0.8, 50)})
		s.join("box", "", settings).run(10).do("save", nil).kit("shift", args{"x": -256, "z": 256}).run(10)
		s.joint().near("the weight", jointForce, 10*gravity, 0.5).read("box").near("the height", atY, 5, 0.01).near("the place", atX, 0, 0.01)
		s.do("mass", args{"tag": "box", "mass": 20}).run(20).near("breaks", breaks, 1, 0).near("joints", jointCount, 0, 0).near("bodies", allBodies, 2, 0)
		stories = append(stories, s.read("box").between("the fall", atY, 4, 4.7))
	}

	// A slow rate cuts each step into parts, and Jolt's impulse is that of one part.
	for name, rate := range map[string]float64{"20 Hz": 20, "30 Hz": 30, "120 Hz": 120} {
		s := newStory("hanging at " + name)
		s.actions[0].Args = args{"fixedDt": 1 / rate}
		s.add("Dynamic", "box", shapeOf("box", 0.5, 0.3, 0.2), xyz(0, 5, 0), nil).join("box", "", args{"type": "point", "point": xyz(0, 5, 0), "breakForce": 150})
		s.run(5).joint().near("the weight", jointForce, 10*gravity, 0.5)
		stories = append(stories, s.do("mass", args{"tag": "box", "mass": 20}).run(5).near("breaks", breaks, 1, 0))
	}

	bridge := newStory("drawbridge").add("Static", "pier", shapeOf("box", 2, 1, 1), xyz(0, 1, -1.5), nil)
	bridge.add("Dynamic", "leaf", shapeOf("box", 2, 0.1, 4), xyz(0, 2, 4), args{"mass": 2000})
	bridge.join("leaf", "pier", args{"type": "hinge", "point": xyz(0, 2, 0), "axis": xyz(-1, 0, 0), "min": -0.1, "max": 1.2, "motor": args{"maxForce": 2e5, "speed": 0.5, "target": 1}})
	bridge.run(60).joint().near("the angle on the way", jointPosition, 0.5, 0.05).do("save", nil).run(150).joint().near("the angle", jointPosition, 1, 0.002)
	bridge.read("leaf").near("its middle", atY, 2+4*math.Sin(1), 0.02).near("its speed", speedY, 0, 0)
	bridge.motor(args{"maxForce": 2e4}).run(30).joint().between("the angle under a weak brake", jointPosition, 0.5, 0.95)
	bridge.motor(nil).do("save", nil).run(150).joint().near("the limit", jointPosition, -0.1, 0.02)
	bridge.do("remove", args{"tag": "pier"}).run(1).near("joints", jointCount, 0, 0).near("bodies", allBodies, 2, 0)

	piston := newStory("piston").crate("base", xyz(0, 0.5, 0)).crate("head", xyz(0, 2, 0))
	piston.join("head", "base", args{"type": "slider", "min": 0, "max": 1, "motor": args{"maxForce": 1000, "speed": 1}})
	piston.run(30).joint().near("the way", jointPosition, 0.5, 0.03).do("save", nil).run(60).joint().near("the limit", jointPosition, 1, 0.02)

	arm := newStory("swing and twist").add("Dynamic", "arm", shapeOf("box", 1, 0.1, 0.1), xyz(1, 5, 0), nil)
	arm.join("arm", "", args{"type": "swingTwist", "point": xyz(0, 5, 0), "axis": xyz(1, 0, 0), "swing": 0.5, "motor": args{"maxForce": 100, "speed": 2, "target": -1}})
	arm.run(20).do("save", nil).run(100).joint().near("the twist", jointPosition, -1, 0.01).read("arm").near("the droop", atY, 5-math.Sin(0.5), 0.03)

	winch := func(name string, force float64) *story {
		s := newStory(name).car("parked", 0, 1, 0).run(200)
		s.join("parked", "", args{"type": "distance", "point": xyz(0, 0.7, 2), "pointB": xyz(0, 0.7, 12)})
		return s.motor(args{"maxForce": force, "speed": 0.4, "target": 8.5}).run(100).do("save", nil).run(200)
	}
	strong, weak := winch("winch", 40000), winch("weak winch", 1000)
	strong.read("parked").near("the way that a braked car is dragged", atZ, 1.5, 0.2)
	weak.joint().near("the pull", jointForce, 1000, 100).read("parked").near("the way", atZ, 0, 0.1)

	tow := newStory("tow rope").car("car", 0, 1, 0).crate("log", xyz(0, 0.5, -5)).join("log", "car", args{"type": "distance", "max": 8})
	tow.do("run", args{"steps": 60, "input": args{"throttle": 0.4}}).read("log").near("a slack rope's pull", atZ, -5, 0.01)
	tow.actions = append(tow.actions, action{Op: "fit", On: "car", Args: args{"hx": 0.8, "zMin": -1, "zMax": 3}})
	tow.do("save", nil).do("run", args{"steps": 120, "input": args{"throttle": 0.4}}).joint().between("the rope", jointPosition, 6, 8.05)

	bad := newStory("bad joints").crate("box", xyz(0, 1, 0)).add("Dynamic", "bead", shapeOf("sphere", 0.01), xyz(5, 1, 0), nil)
	bad.join("floor", "", args{"type": "point"}).refused("dynamic").join("box", "box", args{"type": "point"}).refused("another body")
	bad.join("box", "", args{"type": "rope"}).refused("swingTwist").join("box", "", args{"type": "distance"}).refused("pointB")
	bad.join("box", "", args{"type": "hinge", "max": 90}).refused("3.14").join("box", "", args{"type": "slider", "min": 0, "max": 0}).refused("fixed")
	bad.join("box", "", args{"type": "hinge", "axis": xyz(0, 0, 0)}).refused("axis").join("box", "", args{"type": "fixed", "min": -1}).refused("limits")
	bad.join("box", "", args{"type": "fixed", "motor": args{"maxForce": 1}}).refused("motor")
	bad.join("bead", "", args{"type": "point", "point": xyz(5, 20, 0)}).refused("so small")
	bad.join("box", "", args{"type": "hinge"}).motor(args{"maxForce": 1, "target": 1}).refused("speed")

	tell(t, append(stories, bridge, piston, arm, strong, weak, tow, loadedChain(), bad)...)
}

// loadedChain needs a restore to find the same solver steps and inertias, after a change of mass or the loss of a joint.
func loadedChain() *story {
	s, above := newStory("chain"), ""
	for i := range 6 {
		tag, top := fmt.Sprint("link ", i), 9-0.25*float64(i)
		s.add("Dynamic", tag, shapeOf("box", 0.04, 0.1, 0.04), xyz(0, top-0.125, 0), args{"mass": 1})
		s.join(tag, above, args{"type": "point", "point": xyz(0, top, 0)})
		above = tag
	}
	s.add("Dynamic", "ball", shapeOf("sphere", 0.4), xyz(0.05, 7, 0), args{"mass": 1})
	s.join("ball", above, args{"type": "point", "point": xyz(0, 7.5, 0)}).run(3)
	s.do("mass", args{"tag": "ball", "mass": 100}).run(20).do("save", nil).run(20).read("ball").near("the ball", atY, 7, 0.03)
	return s.do("remove", args{"tag": "link 2"}).do("save", nil).run(15).read("ball").between("its fall", atY, 6.5, 6.8)
}

func TestOnlyTheSecondBodyOfAJointMayBeTheWorld(t *testing.T) {
	world, err := driving.NewWorld(driving.DefaultWorldConfig())
	if err != nil {
		t.Fatal(err)
	}
	defer world.Close()
	if _, err := world.CreateJoint(jolt.Body{}, jolt.Body{}, driving.DefaultJointSettings()); err == nil || !strings.Contains(err.Error(), "only b may be the world") {
		t.Errorf("got %v", err)
	}
}
