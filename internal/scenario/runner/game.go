package runner

import (
	"encoding/json"
	"errors"

	"github.com/joltgen/joltgen/internal/scenario/protocol"
	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/jolt"
)

// Shapes, platforms, joints and characters. This file and ../js/game.js are twins.

func makeShape(world *driving.World, b protocol.Body) (*driving.Shape, error) {
	switch b.Kind {
	case "ball":
		return world.SphereShape(b.Half.X)
	case "capsule":
		return world.CapsuleShape(b.Half.Y, b.Half.X)
	case "hull":
		var points []driving.Vec3
		for _, point := range b.Points {
			points = append(points, driving.Vec3(point))
		}
		return world.HullShape(points)
	}
	return world.BoxShape(b.Half.X, b.Half.Y, b.Half.Z)
}

func addShape(world *driving.World, b protocol.Body, at protocol.Point) error {
	shape, err := makeShape(world, b)
	fixed := driving.ShapeBody{Position: driving.Vec3(at), Rotation: driving.Quat(b.Rotation), Friction: b.Friction, Surface: driving.Surface(b.Surface), Tag: b.Name}
	switch {
	case err != nil:
	case b.Kind == "platform":
		_, err = world.CreateKinematicShape(shape, fixed)
	case b.Mass == 0:
		_, err = world.CreateStaticShape(shape, fixed)
	default:
		loose := driving.DefaultDynamicBody()
		loose.Position, loose.Rotation, loose.Surface, loose.Tag, loose.Mass = fixed.Position, fixed.Rotation, fixed.Surface, fixed.Tag, b.Mass
		if b.Friction != nil {
			loose.Friction = *b.Friction
		}
		_, err = world.CreateDynamicShape(shape, loose)
	}
	return err
}

// named looks a body up each time, since a restore may replace it.
func (s *scene) named(name string) jolt.Body {
	body, _ := s.world.BodyByTag(name)
	return body
}

func (s *scene) bodyOf(thing *protocol.Thing) jolt.Body {
	switch {
	case thing == nil:
		return jolt.Body{}
	case thing.Name == "":
		return s.cars[thing.Vehicle].Body()
	}
	return s.named(thing.Name)
}

// joint is nil once it has broken.
func (s *scene) joint(name string) *driving.BodyJoint {
	for _, joint := range s.world.Joints() {
		if joint.Tag() == name {
			return joint
		}
	}
	return nil
}

func (s *scene) addJointsAndCharacters() error {
	for _, joint := range s.plan.Joints {
		settings := driving.DefaultJointSettings()
		if err := json.Unmarshal(joint.Settings, &settings); err != nil {
			return err
		}
		if _, err := s.world.CreateJoint(s.bodyOf(joint.A), s.bodyOf(joint.B), settings); err != nil {
			return err
		}
	}
	for _, options := range s.plan.Characters {
		config := driving.DefaultCharacterConfig()
		if err := json.Unmarshal(options, &config); err != nil {
			return err
		}
		character, err := driving.NewCharacter(s.world, config)
		if err != nil {
			return err
		}
		s.characters = append(s.characters, character)
	}
	return nil
}

func (s *scene) moveAndWalk(stage *protocol.Stage, dt float64) (err error) {
	for _, move := range stage.Moves {
		pose, readErr := s.world.BodyPose(s.named(move.Name))
		at, v := &pose.Position, move.Velocity
		at.X, at.Y, at.Z = at.X+float64(v.X*dt), at.Y+float64(v.Y*dt), at.Z+float64(v.Z*dt)
		err = errors.Join(err, readErr, s.world.MoveBody(s.named(move.Name), pose))
	}
	for _, character := range s.characters {
		err = errors.Join(err, character.Update(dt, driving.CharacterInput(stage.Walk)))
	}
	return err
}

func (s *scene) actOnGame(a *protocol.Action) (err error) {
	switch a.Kind {
	case "push":
		err = s.world.ApplyImpulse(s.named(a.Name), driving.Vec3(a.Velocity), nil)
	case "group":
		err = s.world.SetBodyGroup(s.cars[a.Vehicle].Body(), int(a.Values[0]))
	case "motor":
		var motor driving.JointMotor
		if joint := s.joint(a.Name); joint != nil {
			err = json.Unmarshal(a.Changes, &motor)
			err = errors.Join(err, joint.SetMotor(&motor))
		}
	case "enter":
		_, err = s.characters[a.Character].Enter(s.cars[a.Vehicle])
	case "exit":
		_, err = s.characters[a.Character].Exit()
	}
	return err
}

func (s *scene) recordGame(t *trace) (err error) {
	for _, b := range s.plan.Bodies {
		if b.Name != "" {
			pose, readErr := s.world.BodyPose(s.named(b.Name))
			err = errors.Join(err, readErr, recordMotion(t, pose, s.named(b.Name)))
		}
	}
	for _, planned := range s.plan.Joints {
		switch joint := s.joint(planned.Name); {
		case joint == nil:
			t.push(0, 0)
		case joint.Type() == driving.BodyJointTypeSlider || joint.Type() == driving.BodyJointTypeDistance:
			t.push(1, joint.Position())
		default:
			t.push(1, joint.Position()*protocol.DegreesPerRadian)
		}
	}
	for _, character := range s.characters {
		at := character.Pose().Position
		t.push(at.X, at.Y, at.Z, protocol.Flag(character.Grounded()), protocol.Flag(character.Vehicle() != nil))
	}
	return err
}
