package runner

import (
	"cmp"
	"encoding/json"
	"errors"
	"math"

	"github.com/joltgen/joltgen/internal/scenario/protocol"
	"github.com/joltgen/joltgen/out/go/driving"
)

// This file and ../js/scene.js are twins: they make the same kit calls in the same order.

type scene struct {
	plan       *protocol.Plan
	world      *driving.World
	ring       *driving.Ring
	cars       []*driving.Vehicle
	hitches    []*driving.Hitch
	characters []*driving.Character
	telemetry  driving.Telemetry
}

// buildScene builds the world of a plan. Close scene.world to free it.
func buildScene(plan *protocol.Plan, workerThreads int) (*scene, error) {
	cfg := driving.DefaultWorldConfig()
	if err := json.Unmarshal(plan.World, &cfg); err != nil {
		return nil, err
	}
	cfg.WorkerThreads = workerThreads
	world, err := driving.NewWorld(cfg)
	if err != nil {
		return nil, err
	}
	s := &scene{plan: plan, world: world}
	if err := s.populate(); err != nil {
		return nil, errors.Join(err, world.Close())
	}
	return s, nil
}

func (s *scene) populate() (err error) {
	plan := s.plan
	if plan.Origin != nil {
		if err := s.world.ShiftOrigin(plan.Origin.X, plan.Origin.Z); err != nil {
			return err
		}
	}
	samplesFor := func(cx, cz int) (driving.Samples, bool) {
		return driving.Samples{Heights: plan.Land.Heights(cx, cz), Cells: plan.Land.Cells}, true
	}
	ring := driving.DefaultRingConfig()
	if err := json.Unmarshal(plan.Ring, &ring); err != nil {
		return err
	}
	if s.ring, err = driving.NewRing(s.world, samplesFor, ring); err != nil {
		return err
	}
	for _, v := range plan.Vehicles {
		if err := s.addVehicle(v); err != nil {
			return err
		}
	}
	for _, t := range plan.Trailers {
		if err := s.addTrailer(t); err != nil {
			return err
		}
	}
	for _, b := range plan.Bodies {
		if err := addBody(s.world, b); err != nil {
			return err
		}
	}
	return s.addJointsAndCharacters()
}

func (s *scene) addVehicle(v protocol.Vehicle) error {
	cfg := driving.DefaultVehicleConfig()
	if err := json.Unmarshal(v.Options, &cfg); err != nil {
		return err
	}
	cfg.HeightAt = s.plan.Land.HeightAt
	if _, err := s.ring.Ensure(cfg.Spawn.X, cfg.Spawn.Z); err != nil {
		return err
	}
	car, err := driving.NewVehicle(s.world, cfg)
	s.cars = append(s.cars, car)
	return err
}

func (s *scene) addTrailer(t protocol.Trailer) error {
	cfg := driving.DefaultTrailerConfig()
	if err := json.Unmarshal(t.Options, &cfg); err != nil {
		return err
	}
	var tractor driving.Tractor = s.cars[0]
	if len(s.hitches) > 0 {
		tractor = s.hitches[len(s.hitches)-1]
	}
	hitch, err := driving.NewHitch(s.world, tractor, cfg)
	s.hitches = append(s.hitches, hitch)
	if err != nil || t.At == nil {
		return err
	}
	return hitch.Place(t.At.X, t.At.Z, t.Yaw, s.plan.Land.HeightAt)
}

func addBody(world *driving.World, b protocol.Body) (err error) {
	h, turn, surface := b.Half, driving.Quat(b.Rotation), driving.Surface(b.Surface)
	if b.Kind == "compound" {
		compound := driving.StaticCompound{X: b.Places[0].X, Z: b.Places[0].Z, Friction: b.Friction, Surface: surface}
		for _, at := range b.Places {
			compound.Boxes = append(compound.Boxes, driving.PlacedBox{X: at.X, Y: at.Y, Z: at.Z, HX: h.X, HY: h.Y, HZ: h.Z, Rotation: turn})
		}
		_, err = world.CreateStaticCompound(compound)
		return err
	}
	for _, at := range b.Places {
		switch b.Kind {
		case "box":
			_, err = world.CreateStaticBox(driving.StaticBox{
				X: at.X, Y: at.Y, Z: at.Z, HX: h.X, HY: h.Y, HZ: h.Z, Rotation: turn, Friction: b.Friction, Surface: surface, Tag: b.Name,
			})
		case "crate":
			box := driving.DefaultDynamicBox()
			box.X, box.Y, box.Z, box.HX, box.HY, box.HZ = at.X, at.Y, at.Z, h.X, h.Y, h.Z
			box.Rotation, box.Mass, box.Surface, box.Friction = turn, b.Mass, surface, *cmp.Or(b.Friction, &box.Friction)
			box.Tag = b.Name
			_, err = world.CreateDynamicBox(box)
		case "barrel":
			barrel := driving.DefaultDynamicCylinder()
			barrel.X, barrel.Y, barrel.Z, barrel.HalfHeight, barrel.Radius = at.X, at.Y, at.Z, h.Y, h.X
			barrel.Rotation, barrel.Mass, barrel.Surface, barrel.Friction = turn, b.Mass, surface, *cmp.Or(b.Friction, &barrel.Friction)
			barrel.Tag = b.Name
			_, err = world.CreateDynamicCylinder(barrel)
		case "trigger":
			_, err = world.CreateTrigger(driving.Trigger{X: at.X, Y: at.Y, Z: at.Z, HX: h.X, HY: h.Y, HZ: h.Z, Rotation: turn, Tag: b.Name})
		case "platform", "ball", "capsule", "hull":
			err = addShape(world, b, at)
		case "mesh":
			err = addMesh(world, driving.StaticMesh{
				Key: b.Key, Positions: b.Positions, Indices: b.Indices,
				X: at.X, Y: at.Y, Z: at.Z, Rotation: turn, Friction: b.Friction, Surface: surface,
			})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func addMesh(world *driving.World, mesh driving.StaticMesh) error {
	request, err := world.CreateStaticMeshQueued(mesh)
	if err == nil {
		_, err = world.PumpMeshQueue(1)
	}
	if err == nil {
		_, _, err = request.Result()
	}
	return err
}

// step streams the ground and takes one step, the way a game's frame does.
func (s *scene) step(stage *protocol.Stage, step int) (err error) {
	points := make([]driving.Vec3, len(s.cars))
	for i, car := range s.cars {
		points[i] = car.Pose().Position
	}
	if stage.NoGround {
		err = s.removeGround(points)
	} else {
		err = s.ring.UpdateAll(points)
	}
	solid := make([]bool, len(points))
	for i, p := range points {
		if err == nil && !stage.NoGround {
			solid[i], err = s.ring.Ensure(p.X, p.Z)
		}
	}
	if err == nil {
		_, err = s.world.PumpRetired(s.world.Config().RetirePerFrame)
	}
	if err != nil {
		return err
	}

	surfaceAt := func(x, z float64) driving.Surface {
		if patch := protocol.AreaAt(s.plan.Land.Patches, x, z); patch != nil {
			return driving.Surface(patch.Surface)
		}
		return driving.Surface(stage.Surface)
	}
	waterLevelAt := func(x, z float64) (float64, bool) {
		if water := protocol.AreaAt(s.plan.Land.Water, x, z); water != nil {
			return water.Level, true
		}
		return 0, false
	}
	_, err = s.world.Step(s.world.FixedDt(), func(dt float64) error {
		for i, car := range s.cars {
			env := driving.Env{SurfaceAt: surfaceAt, WaterLevelAt: waterLevelAt, Wetness: stage.Wetness, NoGround: !solid[i]}
			if err := car.Update(dt, driverInput(stage.Inputs[i], car, float64(step)*dt), env); err != nil {
				return err
			}
		}
		for _, hitch := range s.hitches {
			if err := hitch.Update(dt, driving.TrailerEnv{GroundSolidAt: s.ring.Has, SurfaceAt: surfaceAt, Wetness: stage.Wetness}); err != nil {
				return err
			}
		}
		return s.moveAndWalk(stage, dt)
	})
	return err
}

func (s *scene) removeGround(points []driving.Vec3) error {
	for _, p := range points {
		cx, cz := int(math.Floor(p.X/s.plan.Land.ChunkSize)), int(math.Floor(p.Z/s.plan.Land.ChunkSize))
		for i := range 9 {
			if err := s.ring.Remove(cx-1+i%3, cz-1+i/3); err != nil {
				return err
			}
		}
	}
	return nil
}

// The lane keeper steers fully at this many metres off its lane, or when it heads straight across.
const laneReach = 16

func driverInput(in protocol.Input, car *driving.Vehicle, seconds float64) driving.Input {
	result := driving.Input{
		Throttle: in.Throttle, Brake: in.Brake, Steer: in.Steer, Handbrake: in.Handbrake, Reverse: in.Reverse,
		Shift: in.Shift, HandbrakeLevel: in.HandbrakeLevel,
	}
	if in.Period != 0 {
		result.Steer = in.Steer * protocol.Sine(seconds/in.Period)
	}
	if in.Lane != nil {
		pose := car.Pose()
		q := pose.Rotation
		across := float64(2 * (float64(q.X*q.Z) + float64(q.W*q.Y)))
		result.Steer = protocol.Clamp(float64((pose.Position.X-*in.Lane)/laneReach)+across, -1, 1)
	}
	if in.Cruise != nil {
		result.Throttle = protocol.Clamp(*in.Cruise-car.FwdSpeed(), 0, 1)
		result.Brake = protocol.Clamp((car.FwdSpeed()-*in.Cruise)/4, 0, 1)
	}
	return result
}
