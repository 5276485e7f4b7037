package driving_test

import (
	"fmt"
	"math"
	"testing"
)

func (s *story) person(x, z float64) *story {
	return s.do("character", args{"config": args{"tag": "me", "spawn": args{"x": x, "z": z}}})
}

func (s *story) walk(steps int, x, z float64) *story {
	return s.do("run", args{"steps": steps, "walk": args{"x": x, "z": z}})
}

func (s *story) me() *story { return s.do("readCharacter", args{"tag": "me"}) }

// slope rises along +Z from z = 2.
func (s *story) slope(degrees float64) *story {
	sine, cosine := math.Sincos(degrees * math.Pi / 180)
	return s.add("Static", "", shapeOf("box", 5, 0.5, 10), xyz(0, 10*sine-0.5*cosine, 2+10*cosine+0.5*sine), args{"rotation": turnAbout(1, 0, 0, -degrees)})
}

func footStories() []*story {
	// It reaches 3 m/s in 0.15 s.
	flat := newStory("walking").person(0, 0).run(10).me().near("its feet", atY, 0, 0.002).near("grounded", isGrounded, 1, 0)
	flat.add("Trigger", "", shapeOf("box", 0.2, 1, 1), xyz(1.5, 1, 0), nil).walk(60, 3, 0).near("in and out of a trigger", crossings, 2, 0)
	flat.me().near("the way", atX, 2.8, 0.03).near("the heading", atYaw, math.Pi/2, 1e-6).run(20).me().near("where it stops", atX, 3, 0.03)
	flat.do("run", args{"steps": 1, "walk": args{"jump": true}}).run(10).do("save", nil).run(16).me().near("the jump", atY, 4.5*4.5/(2*gravity), 0.05)
	flat.run(40).me().near("the landing", atY, 0, 0.002)
	flat.do("impulse", args{"tag": "me", "vector": xyz(0, 400, 0)}).run(30).me().near("a knock", atY, 25/(2*gravity), 0.06)
	flat.do("place", args{"tag": "me", "spawn": args{"x": 0, "y": 80, "z": 0}}).run(260).me().near("after a long fall", atY, 0, 0.002)

	stairs := newStory("stairs").person(0, 0)
	for i := range 8 {
		stairs.add("Static", "", shapeOf("box", 2, 0.1, 5), xyz(0, 0.1+0.2*float64(i), 6+0.28*float64(i)), nil)
	}
	stairs.walk(50, 0, 2).do("save", nil).walk(70, 0, 2).me().near("the top", atY, 1.6, 0.01).near("the way", atZ, 3.9, 0.15)
	for range 12 {
		stairs.walk(12, 0, -2).me().near("grounded on the way down", isGrounded, 1, 0)
	}
	stories := []*story{flat, stairs.near("the bottom", atY, 0, 0.01)}

	for _, height := range []float64{0.33, 0.45} {
		s := newStory(fmt.Sprint("a step of ", height)).person(0, 0).add("Static", "", shapeOf("box", 2, height/2, 5), xyz(0, height/2, 6), nil)
		stories = append(stories, s.walk(90, 0, 3).me().near("its feet", atY, height*numberOf(height < 0.35), 0.01))
	}
	gentle := newStory("a slope of 40 degrees").slope(40).person(0, 0).walk(120, 0, 3).run(20).me().near("the way", atZ, 6, 0.1)
	gentle.run(100).me().near("where it stays", atZ, 6, 0.1).near("the height", atY, 4*math.Tan(40*math.Pi/180), 0.15)
	steep := newStory("a slope of 52 degrees").slope(52).person(0, 0)
	for range 4 {
		steep.walk(45, 0, 5).me().between("the height", atY, -0.01, 0.4)
	}
	steep.do("place", args{"tag": "me", "spawn": args{"x": 0, "z": 5}}).walk(150, 0, 5).me().between("the height after a slide", atY, -0.01, 0.4)
	return append(stories, gentle, steep)
}

func TestCharactersInBothKits(t *testing.T) {
	lift := newStory("lift").add("Kinematic", "deck", shapeOf("box", 4, 0.25, 4), xyz(0, 1, 0), nil).person(3, 0).run(2)
	carry := args{"steps": 60, "tag": "deck", "vector": xyz(0.1, 0.05, 0)}
	lift.do("run", carry).do("save", nil).kit("shift", args{"x": 256, "z": 256}).do("run", carry).run(30)
	lift.me().near("the way", atX, 15, 0.02).near("the height", atY, 7.25, 0.01)
	lift.do("velocity", args{"tag": "deck", "vector": xyz(0, 0, 0), "point": xyz(0, math.Pi/2, 0)}).run(120)
	lift.me().near("half a turn", atX, 9, 0.02).near("across", atZ, 0, 0.05)

	roof := newStory("on a roof").car("car", 0, 1, 0).run(60).person(0, 0).run(30)
	roof.do("run", args{"steps": 90, "input": args{"throttle": 0.5}}).do("save", nil).do("run", args{"steps": 90, "input": args{"throttle": 0.5}})
	roof.me().between("the way", atZ, 5, 40).between("the height", atY, 1, 2).near("grounded", isGrounded, 1, 0)

	shove := newStory("pushing").person(0, 0).crate("light", xyz(0, 0.5, 2)).walk(120, 0, 2).read("light").between("a crate's way", atZ, 4, 5)
	shove.do("mass", args{"tag": "light", "mass": 1000}).run(30).walk(120, 0, 2).read("light").between("a heavy one's", atZ, 4, 5)

	hit := newStory("hit by a car").person(0, 10).car("car", 0, 1, 0).do("run", args{"steps": 180, "input": args{"throttle": 1}})
	hit.me().between("how far it is pushed", atZ, 14, 60).between("its feet", atY, -0.02, 3)

	seat := func(s *story, call string, wanted float64) *story {
		return s.do(call, args{"tag": "me", "a": "car"}).near(call, 0, wanted, 0)
	}
	ride := newStory("in and out").car("car", 0, 1, 0).person(5, 0).run(60)
	seat(seat(ride, "enter", 0), "exit", 0).walk(60, -3, 0)
	seat(ride, "enter", 1).do("run", args{"steps": 90, "input": args{"throttle": 1}}).do("save", nil).me().near("seated", isSeated, 1, 0).between("the way", atZ, 3, 20)
	ride.do("run", args{"steps": 120, "input": args{"handbrake": true}})
	seat(ride, "exit", 1).run(60).me().between("the left side", atX, 1, 1.8).near("its feet", atY, 0, 0.01)
	seat(ride, "enter", 1).add("Static", "", shapeOf("box", 0.05, 2, 50), xyz(1.2, 2, 0), nil)
	seat(ride, "exit", 1).run(60).me().between("the right side", atX, -1.8, -1)
	gone := newStory("its car goes").car("car", 0, 1, 0).person(2, 0).run(30)
	seat(gone, "enter", 1).run(5)
	gone.actions = append(gone.actions, action{Op: "dispose", On: "car"})
	gone.run(60).me().near("seated", isSeated, 0, 0).near("its feet", atY, 0, 0.01)
	gone.do("character", args{"config": args{"stepHeight": 1}}).refused("stepHeight").do("mass", args{"tag": "me", "mass": 1}).refused("character")
	gone.do("remove", args{"tag": "me"}).run(1).near("characters", characterCount, 0, 0)

	tell(t, append(footStories(), lift, roof, shove, hit, ride, gone)...)
}
