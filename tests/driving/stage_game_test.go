package driving_test

import (
	"cmp"
	"encoding/base64"
	"errors"
	"reflect"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/jolt"
)

// The actions on shapes, moving bodies, joints and characters. Their twin is tests/js/stage-game.js.

type shapeArgs struct {
	Kind   string
	Size   []float64
	Points []vec
	Parts  []struct {
		Shape    shapeArgs
		Position vec
		Rotation driving.Quat
	}
}

type gameArgs struct {
	Tag, As, A, B, Bytes string
	Shape                shapeArgs
	Position, Vector     vec
	Rotation             driving.Quat
	Point                *vec
	Mass                 float64
	Friction             *float64
	Group, Steps         int
	Settings             driving.JointSettings
	Motor                *driving.JointMotor
	Config               driving.CharacterConfig
	Spawn                driving.Spawn
	Input                driving.Input
	Walk                 driving.CharacterInput
}

var errUntagged = errors.New("nothing has that tag")

func tagged[T interface{ Tag() string }](list []T, tag string) (none T) {
	for _, thing := range list {
		if thing.Tag() == tag {
			return thing
		}
	}
	return none
}

func (s shapeArgs) build(w *driving.World) (*driving.Shape, error) {
	switch s.Kind {
	case "box":
		return w.BoxShape(s.Size[0], s.Size[1], s.Size[2])
	case "sphere":
		return w.SphereShape(s.Size[0])
	case "capsule":
		return w.CapsuleShape(s.Size[0], s.Size[1])
	case "cylinder":
		return w.CylinderShape(s.Size[0], s.Size[1])
	case "hull":
		return w.HullShape(s.Points)
	case "compound":
		box := driving.Box{HX: s.Size[0], HY: s.Size[1], HZ: s.Size[2]}
		return w.CompoundShape([]driving.Box{box}, []driving.Sphere{{Y: s.Size[1], R: s.Size[0]}}, &vec{Y: -0.1})
	}
	var parts []driving.PlacedShape
	for _, part := range s.Parts {
		shape, err := part.Shape.build(w)
		if err != nil {
			return nil, err
		}
		parts = append(parts, driving.PlacedShape{Shape: shape, Pose: driving.Pose{Position: part.Position, Rotation: part.Rotation}})
	}
	return w.CombineShapes(parts)
}

func numberOf(yes bool) float64 { return map[bool]float64{true: 1}[yes] }

func idNumber(body jolt.Body) float64 {
	if body == (jolt.Body{}) {
		return -1
	}
	return float64(body.ID())
}

func (s *stage) callGame(call string, a action, values *[]float64) error {
	g := gameArgs{Rotation: driving.Quat{W: 1}, Settings: driving.DefaultJointSettings(), Config: driving.DefaultCharacterConfig()}
	if a.Args != nil && !assign(reflect.ValueOf(&g).Elem(), a.Args) {
		return errors.New(untypable)
	}
	w := s.world
	switch call {
	case "body", "cast", "overlap":
		return g.callShape(w, call, values)
	case "joint", "motor", "unjoin", "readJoint":
		return g.callJoint(w, call, values)
	case "character", "enter", "exit", "place", "leave", "readCharacter":
		return g.callCharacter(w, call, values)
	case "run":
		return g.run(w, values)
	case "scenery":
		return w.MarkScenery()
	case "save":
		return nil
	case "load":
		return w.Restore(must(base64.StdEncoding.DecodeString(g.Bytes)))
	}
	return g.callBody(w, call, values)
}

func (g gameArgs) pose() driving.Pose {
	return driving.Pose{Position: g.Position, Rotation: g.Rotation}
}

func (g gameArgs) callShape(w *driving.World, call string, values *[]float64) error {
	shape, err := g.Shape.build(w)
	if err != nil {
		return err
	}
	fixed := driving.ShapeBody{Position: g.Position, Rotation: g.Rotation, Friction: g.Friction, Tag: g.Tag}
	switch call + g.As {
	case "cast":
		hit, ok, err := w.CastShape(shape, g.pose(), g.Vector, 50, jolt.Body{})
		if ok {
			*values = []float64{hit.Distance, hit.Point.Y, hit.Normal.Y, idNumber(hit.Body)}
		}
		return err
	case "overlap":
		bodies, err := w.OverlapShape(shape, g.pose(), jolt.Body{})
		*values = []float64{float64(len(bodies))}
		for _, body := range bodies {
			*values = append(*values, idNumber(body))
		}
		return err
	case "bodyStatic":
		return errOf(w.CreateStaticShape(shape, fixed))
	case "bodyKinematic":
		return errOf(w.CreateKinematicShape(shape, fixed))
	case "bodyTrigger":
		return errOf(w.CreateTriggerShape(shape, fixed))
	}
	loose := driving.DefaultDynamicBody()
	loose.Position, loose.Rotation, loose.Mass, loose.Tag = g.Position, g.Rotation, g.Mass, g.Tag
	return errOf(w.CreateDynamicShape(shape, loose))
}

func (g gameArgs) callBody(w *driving.World, call string, values *[]float64) error {
	body, ok := w.BodyByTag(g.Tag)
	if !ok {
		return errUntagged
	}
	switch call {
	case "move":
		return w.MoveBody(body, g.pose())
	case "teleport":
		return w.TeleportBody(body, g.pose())
	case "velocity":
		return w.SetBodyVelocity(body, g.Vector, g.Point)
	case "impulse":
		return w.ApplyImpulse(body, g.Vector, g.Point)
	case "force":
		return w.ApplyForce(body, g.Vector, g.Point)
	case "torque":
		return w.ApplyTorque(body, g.Vector)
	case "mass":
		return w.SetBodyMass(body, g.Mass)
	case "friction":
		return w.SetBodyFriction(body, *g.Friction)
	case "group":
		return w.SetBodyGroup(body, g.Group)
	case "remove":
		return w.RemoveBody(body)
	}
	pose := must(w.BodyPose(body))
	v, spin, err := w.BodyVelocity(body)
	*values = []float64{pose.Position.X, pose.Position.Y, pose.Position.Z, pose.Yaw(), v.X, v.Y, v.Z, spin.Y}
	return err
}

func (g gameArgs) callJoint(w *driving.World, call string, values *[]float64) error {
	if call == "joint" {
		a, _ := w.BodyByTag(g.A)
		b, ok := w.BodyByTag(g.B)
		if !ok && g.B != "" {
			return errUntagged
		}
		return errOf(w.CreateJoint(a, b, g.Settings))
	}
	joint := tagged(w.Joints(), g.Tag)
	switch {
	case joint == nil:
		return errUntagged
	case call == "motor":
		return joint.SetMotor(g.Motor)
	case call == "unjoin":
		return joint.Close()
	}
	*values = []float64{joint.Position(), joint.Force(), joint.Torque(), float64(joint.ID()), idNumber(joint.A()), idNumber(joint.B())}
	return nil
}

func (g gameArgs) callCharacter(w *driving.World, call string, values *[]float64) error {
	if call == "character" {
		return errOf(driving.NewCharacter(w, g.Config))
	}
	c := tagged(w.Characters(), g.Tag)
	answer := func(yes bool, err error) error {
		*values = []float64{numberOf(yes)}
		return err
	}
	switch {
	case c == nil:
		return errUntagged
	case call == "enter":
		return answer(c.Enter(tagged(w.Vehicles(), g.A)))
	case call == "exit":
		return answer(c.Exit())
	case call == "place":
		return c.Place(g.Spawn, 0)
	case call == "leave":
		return c.Close()
	}
	at := c.Pose().Position
	*values = []float64{at.X, at.Y, at.Z, c.Pose().Yaw(), numberOf(c.Grounded()), numberOf(c.Vehicle() != nil), idNumber(c.Ground()), c.Velocity().Y}
	return nil
}

// run drives all cars but the one that is tagged "parked", walks all characters, and moves the tagged body by the vector in each step.
func (g gameArgs) run(w *driving.World, values *[]float64) error {
	update := func(dt float64) (err error) {
		if lift, ok := w.BodyByTag(g.Tag); ok {
			pose := must(w.BodyPose(lift))
			pose.Position = vec{X: pose.Position.X + g.Vector.X, Y: pose.Position.Y + g.Vector.Y, Z: pose.Position.Z + g.Vector.Z}
			if err := w.MoveBody(lift, pose); err != nil {
				return err
			}
		}
		for _, car := range w.Vehicles() {
			input := g.Input
			if car.Tag() == "parked" {
				input = driving.Input{}
			}
			err = cmp.Or(err, car.Update(dt, input, driving.Env{}))
		}
		for _, trailer := range w.Hitches() {
			err = cmp.Or(err, trailer.Update(dt, driving.TrailerEnv{}))
		}
		for _, character := range w.Characters() {
			err = cmp.Or(err, character.Update(dt, g.Walk))
		}
		return err
	}
	crossings, breaks := 0, 0
	for range g.Steps {
		if err := w.StepOnce(update); err != nil {
			return err
		}
		crossings, breaks = crossings+len(w.TriggerEvents()), breaks+len(w.BrokenJoints())
	}
	*values = []float64{float64(crossings), float64(breaks), float64(len(w.Joints())), float64(len(w.Characters())), float64(bodyCount(w))}
	return nil
}
