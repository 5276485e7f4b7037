package scenario

import (
	"maps"
	"regexp"
	"slices"

	"github.com/joltgen/joltgen/gen/strictyaml"
	"github.com/joltgen/joltgen/internal/scenario/protocol"
)

// Joints and characters, and the names by which a script finds them and bodies.

var (
	ownPrefix  = regexp.MustCompile(`^(vehicle|trailer|wheel)\d*$`)
	jointTypes = []string{"fixed", "point", "hinge", "slider", "distance", "swingTwist"}
	looseKinds = []string{"crate", "barrel", "ball", "capsule", "hull"}
)

// newName gives a name to something of a kind.
func (l *loader) newName(n strictyaml.Node, kind string) string {
	switch name := n.Text(); {
	case !n.Present():
	case l.kinds[name] != "" || ownPrefix.MatchString(name):
		n.Errorf("the name %q is taken", name)
	case !nameSyntax.MatchString(name):
		n.Errorf("want a name of letters and digits that starts with a letter, got %s", n.Describe())
	case len(l.kinds) == maxNamed:
		n.Errorf("more than %d things with names", maxNamed)
	default:
		l.kinds[name] = kind
		return name
	}
	return ""
}

func (l *loader) namesOf(kinds ...string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(l.kinds)), func(name string) bool { return !slices.Contains(kinds, l.kinds[name]) })
}

// thing reads the name of a body, or vehicle, vehicle1 and so on.
func (l *loader) thing(n strictyaml.Node) *protocol.Thing {
	if !n.Present() {
		return nil
	}
	vehicles := []string{"vehicle"}
	for i := 1; i < len(l.plan.Vehicles); i++ {
		prefix := vehiclePrefix(i)
		vehicles = append(vehicles, prefix[:len(prefix)-1])
	}
	name := oneOf(n, "body", slices.Concat(vehicles, l.namesOf(slices.Collect(maps.Keys(bodyKeys))...)))
	if i := slices.Index(vehicles, name); i >= 0 {
		return &protocol.Thing{Vehicle: i}
	}
	return &protocol.Thing{Name: name}
}

// travel reads a joint's position or speed, which is in degrees for a joint that turns.
func travel(n strictyaml.Node, jointType, per string) float64 {
	if jointType == "slider" || jointType == "distance" {
		return quantity(n, "m"+per, 0, -maxElevation, maxElevation)
	}
	return quantity(n, "deg"+per, 0, -maxElevation, maxElevation) / protocol.DegreesPerRadian
}

func motor(fields strictyaml.Fields, jointType string) map[string]any {
	read := map[string]any{"maxForce": number(fields.Require("maxForce"), 1, 0.001, 1e9), "speed": travel(fields.Get("speed"), jointType, "/s")}
	if target := fields.Get("target"); target.Present() {
		read["target"] = travel(target, jointType, "")
	}
	return read
}

func (l *loader) joints(n strictyaml.Node) {
	l.jointTypes = map[string]string{}
	for _, item := range limited(n, maxNamed, "joints") {
		fields := item.Fields("joint key", "name", "type", "a", "b", "point", "pointB", "axis", "min", "max", "swing", "motor", "breakForce", "breakTorque")
		name, jointType := l.newName(fields.Require("name"), "joint"), oneOf(fields.Require("type"), "joint type", jointTypes)
		settings := map[string]any{"tag": name, "type": jointType}
		for _, entry := range item.Entries() {
			switch entry.Name {
			case "point", "pointB", "axis":
				settings[entry.Name] = numbers(entry.Value, "m", 3, -maxCoordinate, maxCoordinate)
			case "min", "max", "swing":
				settings[entry.Name] = travel(entry.Value, jointType, "")
			case "breakForce", "breakTorque":
				settings[entry.Name] = number(entry.Value, 0, 0, 1e12)
			case "motor":
				settings[entry.Name] = motor(entry.Value.Fields("motor key", "maxForce", "speed", "target"), jointType)
			}
		}
		l.jointTypes[name] = jointType
		l.plan.Joints = append(l.plan.Joints, protocol.Joint{Name: name, A: l.thing(fields.Require("a")), B: l.thing(fields.Get("b")), Settings: mustMarshal(settings)})
	}
}

func (l *loader) characters(n strictyaml.Node) {
	for _, item := range limited(n, maxNamed, "characters") {
		fields := item.Fields("character key", "name", "x", "z")
		name := l.newName(fields.Require("name"), "character")
		spawn := map[string]float64{"x": coordinate(fields.Require("x")), "z": coordinate(fields.Require("z"))}
		l.plan.characters = append(l.plan.characters, name)
		l.plan.Characters = append(l.plan.Characters, mustMarshal(map[string]any{"tag": name, "spawn": spawn}))
	}
}

// gameAction fills in an action on a body, a joint or a character.
func (l *loader) gameAction(a *protocol.Action, fields strictyaml.Fields) {
	switch a.Kind {
	case "push":
		a.Name = oneOf(fields.Require("body"), "loose body", l.namesOf(looseKinds...))
		a.Velocity = vector(fields.Require("impulse"), "", -1e9, 1e9)
	case "group":
		a.Values = []float64{float64(integer(fields.Require("group"), 0, 0, 8))}
	case "motor":
		a.Name = oneOf(fields.Require("joint"), "joint", l.namesOf("joint"))
		a.Changes = mustMarshal(motor(fields, l.jointTypes[a.Name]))
	case "enter", "exit":
		a.Character = slices.Index(l.plan.characters, oneOf(fields.Require("character"), "character", l.plan.characters))
	}
}

func readWalk(n strictyaml.Node) protocol.Walk {
	fields := n.Fields("walk key", "x", "z", "jump")
	return protocol.Walk{X: quantity(fields.Get("x"), "m/s", 0, -100, 100), Z: quantity(fields.Get("z"), "m/s", 0, -100, 100), Jump: fields.Get("jump").Bool()}
}

func (l *loader) moves(n strictyaml.Node) []protocol.Move {
	moves := []protocol.Move{}
	for _, entry := range n.Entries() {
		moves = append(moves, protocol.Move{Name: oneOf(entry.Key, "platform", l.namesOf("platform")), Velocity: vector(entry.Value, "m/s", -200, 200)})
	}
	return moves
}
