package scenario

import (
	"maps"
	"regexp"
	"slices"

	"github.com/joltgen/joltgen/gen/strictyaml"
	"github.com/joltgen/joltgen/internal/scenario/protocol"
)

// actionKeys lists the actions, each with the keys that it takes.
var actionKeys = map[string][]string{
	"attach": {"trailer"}, "detach": {"trailer"}, "saveTrailer": nil, "restoreTrailer": nil,
	"placeTrailer": {"x", "z", "yaw"},
	"flip":         {"vehicle"},
	"light":        {"vehicle"},
	"full":         {"vehicle"},
	"kick":         {"vehicle", "velocity", "spin"},
	"reset":        {"vehicle", "x", "z", "yaw"},
	"teleport":     {"vehicle", "x", "y", "z", "yaw", "pitch", "roll"},
	"hold":         {"vehicle", "y"},
	"fitChassis":   {"vehicle", "hx", "zMin", "zMax"},
	"shiftOrigin":  {"vehicle", "x", "z"},
	"retune":       {"vehicle", "changes"},
	"snapshot":     nil,
	"push":         {"body", "impulse"},
	"group":        {"vehicle", "group"},
	"motor":        {"joint", "maxForce", "speed", "target"},
	"enter":        {"character", "vehicle"},
	"exit":         {"character"},
}

var trailerActions = []string{"attach", "detach", "saveTrailer", "restoreTrailer", "placeTrailer"}

// addStage returns the most steps that the stage takes.
func (l *loader) addStage(n strictyaml.Node) int {
	if !n.IsMap() {
		n.Errorf("want a stage such as {steps: 60} or {do: attach}, got %s", n.Describe())
		return 0
	}
	s := protocol.Stage{Inputs: []protocol.Input{}, Until: []protocol.Limit{}}
	var fields strictyaml.Fields
	if do := lookup(n, "do"); do.Present() {
		kind := oneOf(do, "action", slices.Sorted(maps.Keys(actionKeys)))
		if kind == "" {
			return 0
		}
		fields = n.Fields(kind+" key", append([]string{"do", "name", "expect"}, actionKeys[kind]...)...)
		s.Action = l.action(kind, fields)
	} else {
		fields = n.Fields("stage key", "steps", "do", "input", "until", "surface", "wetness", "ground", "walk", "move", "name", "expect")
		s.Steps = integer(fields.Require("steps"), 1, 1, maxSteps)
		s.Inputs = l.inputs(fields.Get("input"))
		s.Until = append(s.Until, l.until(fields.Get("until"))...)
		s.Surface = l.surface(fields.Get("surface"), l.baseSurface)
		s.Wetness = quantity(fields.Get("wetness"), "share", l.baseWetness, 0, 1)
		s.Walk, s.Moves = readWalk(fields.Get("walk")), l.moves(fields.Get("move"))
		s.NoGround = fields.Get("ground").Present() && !fields.Get("ground").Bool()
	}
	checks := stageChecks{n.Pos().String(), l.expectations(fields.Get("expect"))}
	// A coupling that silently fails would leave the rest of the script testing nothing.
	if s.Action != nil && s.Action.Kind == "attach" {
		attached := measure{"", hitchPrefix(s.Action.Trailer) + "attached"}
		if !slices.ContainsFunc(checks.expect, func(e expectation) bool { return e.measure == attached }) {
			checks.expect = append(checks.expect, expectation{checks.place, attached, []bound{{relation: "is", offset: 1, text: "true"}}})
		}
	}
	l.plan.Script, l.plan.checks = append(l.plan.Script, s), append(l.plan.checks, checks)
	if name := fields.Get("name"); name.Present() {
		l.nameLastStage(name)
	}
	return s.Steps
}

// namePattern allows any script. Many need marks, such as vowel signs, and Persian needs the joiners U+200C and U+200D.
const namePattern = `\pL[\pL\pM\pN_\x{200C}\x{200D}]*`

var nameSyntax = regexp.MustCompile(`^` + namePattern + `$`)

func (l *loader) nameLastStage(n strictyaml.Node) {
	name := n.Text()
	if _, taken := l.names[name]; taken {
		n.Errorf("%q already names a case or a stage", name)
	} else if !nameSyntax.MatchString(name) {
		n.Errorf("want a name of letters and digits that starts with a letter, got %s", n.Describe())
	}
	l.names[name] = stageRef{l.plan, len(l.plan.Script) - 1}
}

func (l *loader) action(kind string, fields strictyaml.Fields) *protocol.Action {
	do := fields.Get("do")
	if slices.Contains(trailerActions, kind) && len(l.plan.Trailers) == 0 {
		do.Errorf(`%s needs a trailer; add "trailer: {}"`, kind)
	}
	a := &protocol.Action{
		Kind:     kind,
		Vehicle:  integer(fields.Get("vehicle"), 0, 0, len(l.plan.Vehicles)-1),
		Trailer:  integer(fields.Get("trailer"), 0, 0, len(l.plan.Trailers)-1),
		Yaw:      degrees(fields.Get("yaw")) / protocol.DegreesPerRadian,
		Rotation: orientation(fields),
		Velocity: vector(fields.Get("velocity"), "m/s", -200, 200),
		Spin:     vector(fields.Get("spin"), "rad/s", -40, 40),
	}
	l.gameAction(a, fields)
	switch kind {
	case "teleport":
		a.At = &protocol.Point{X: coordinate(fields.Require("x")), Y: elevation(fields.Require("y")), Z: coordinate(fields.Require("z"))}
	case "reset", "placeTrailer", "shiftOrigin":
		if kind == "placeTrailer" || fields.Get("x").Present() || fields.Get("z").Present() {
			a.At = &protocol.Point{X: coordinate(fields.Require("x")), Z: coordinate(fields.Require("z"))}
		}
	case "hold":
		a.Values = []float64{elevation(fields.Require("y"))}
	case "fitChassis":
		a.Values = []float64{quantity(fields.Require("hx"), "m", 1, 0.1, 20), quantity(fields.Require("zMin"), "m", 0, -20, 20), quantity(fields.Require("zMax"), "m", 0, -20, 20)}
	case "retune":
		a.Changes = l.tunings[a.Vehicle].Retune(fields.Require("changes"))
	case "restoreTrailer":
		if saves := l.plan.StagesOf("saveTrailer"); len(saves) > 0 {
			a.Save = saves[len(saves)-1]
		} else {
			do.Errorf("restoreTrailer needs a saveTrailer before it")
		}
	case "snapshot":
		if len(l.plan.StagesOf("snapshot")) == maxSnapshots {
			do.Errorf("more than %d snapshots in one run", maxSnapshots)
		}
	}
	return a
}

// inputs reads one input for all vehicles, or a list with one for each.
func (l *loader) inputs(n strictyaml.Node) []protocol.Input {
	count := len(l.plan.Vehicles)
	if !n.IsList() {
		return slices.Repeat([]protocol.Input{readInput(n)}, count)
	}
	var inputs []protocol.Input
	for _, item := range n.Items() {
		inputs = append(inputs, readInput(item))
	}
	if len(inputs) != count {
		n.Errorf("want one input for each of %d vehicles, got %d", count, len(inputs))
	}
	return inputs
}

func readInput(n strictyaml.Node) protocol.Input {
	fields := n.Fields("input", "throttle", "brake", "steer", "handbrake", "handbrakeLevel", "reverse", "shift", "cruiseKmh")
	in := protocol.Input{
		Throttle:       quantity(fields.Get("throttle"), "share", 0, 0, 1),
		Brake:          quantity(fields.Get("brake"), "share", 0, 0, 1),
		Shift:          integer(fields.Get("shift"), 0, -1, 1),
		Handbrake:      fields.Get("handbrake").Bool(),
		HandbrakeLevel: quantity(fields.Get("handbrakeLevel"), "share", 0, 0, 1),
		Reverse:        fields.Get("reverse").Bool(),
	}
	if cruise := fields.Get("cruiseKmh"); cruise.Present() {
		if fields.Get("throttle").Present() || fields.Get("brake").Present() || in.Reverse {
			cruise.Errorf("cruiseKmh works the pedals itself; drop throttle, brake and reverse")
		}
		speed := quantity(cruise, "km/h", 0, 2, 720) / 3.6
		in.Cruise = &speed
	}
	switch steer := fields.Get("steer"); {
	case !steer.IsMap():
		in.Steer = quantity(steer, "share", 0, -1, 1)
	case lookup(steer, "lane").Present():
		lane := coordinate(steer.Fields("lane key", "lane").Require("lane"))
		in.Lane = &lane
	default:
		wave := steer.Fields("steer key", "amplitude", "period", "lane")
		in.Steer = quantity(wave.Require("amplitude"), "share", 0, -1, 1)
		in.Period = quantity(wave.Require("period"), "s", 1, 0.01, 3600)
	}
	return in
}
