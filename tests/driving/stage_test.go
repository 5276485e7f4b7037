package driving_test

import (
	"cmp"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/jolt"
)

const (
	stageCells = 4
	recent     = 4
	// untypable is the refusal of a value that would not compile.
	untypable = "Go has no such value"
)

// stage plays actions. Its twin is tests/js/stage.js.
type stage struct {
	outcomes []outcome
	world    *driving.World
	made     map[string][]any
	waiting  *action
	requests []*driving.MeshRequest
}

// point holds the arguments that are no record of the kit's.
type point struct {
	X, Y, Z, Yaw, HX, HY, HZ, ZMin, ZMax, RawHalfWheelbase, RawAxleMidZ float64
	CX, CZ, Count                                                       int
	Surface                                                             driving.Surface
}

type drive struct {
	Steps    int
	Input    driving.Input
	NoGround bool
	Water    *float64
	Wetness  float64
}

func playInGo(actions []action) []outcome {
	s := &stage{}
	for _, a := range actions {
		s.play(a)
	}
	s.world.Close()
	return s.outcomes
}

func ridges(x, z float64) float64 {
	ridge := func(t float64) float64 { return math.Abs(t/32 - math.Floor(t/32) - 0.5) }
	return ridge(x) + ridge(z)
}

// reach runs the waiting action if this is the callback that it waits for.
func (s *stage) reach(callback string) {
	if a := s.waiting; a != nil && a.Via == callback {
		s.waiting = nil
		s.attempt(*a)
	}
}

func (s *stage) heightAt(x, z float64) float64 {
	s.reach("heightAt")
	return ridges(x, z)
}

func (s *stage) attempt(a action) {
	result := outcome{Op: a.Op, action: a}
	var target any = s.world
	list := s.made[a.On]
	if len(list) > 0 {
		target = list[len(list)-1-a.At%min(len(list), recent)]
	}
	if a.Op == "world" || s.world != nil && (a.On == "" || len(list) > 0) {
		if err := s.call(a, target, &result.Values); err != nil {
			result.Refusal = err.Error()
		}
	}
	if a.Op == "game.save" {
		result.Bytes, _ = s.world.AppendSnapshot(nil)
	}
	s.outcomes = append(s.outcomes, result)
}

func (s *stage) play(a action) {
	s.waiting = a.Inside
	s.attempt(a)
	s.waiting = nil
	last := &s.outcomes[len(s.outcomes)-1]
	s.requests = slices.DeleteFunc(s.requests, func(request *driving.MeshRequest) bool {
		body, done, err := request.Result()
		if err != nil {
			last.Refusal = err.Error()
		} else if body != (jolt.Body{}) {
			s.made["body"] = append(s.made["body"], body)
		}
		return done
	})
	last.Hash, _ = s.world.StateHash()
}

// with lays the action's arguments over a default, and calls use with the result.
func with[T any](a action, value T, use func(T) error) error {
	if a.Args != nil && !assign(reflect.ValueOf(&value).Elem(), a.Args) {
		return errors.New(untypable)
	}
	return use(value)
}

// create keeps what a constructor makes.
func create[T, Made any](s *stage, a action, kind string, value T, construct func(T) (Made, error)) error {
	return with(a, value, func(value T) error {
		made, err := construct(value)
		if err == nil {
			s.made[kind] = append(s.made[kind], made)
		}
		return err
	})
}

func unlessClosed(err error) error {
	if errors.Is(err, driving.ErrClosed) || errors.Is(err, driving.ErrRemoved) {
		return nil
	}
	return err
}

func (s *stage) call(a action, target any, values *[]float64) error {
	if call, isGame := strings.CutPrefix(a.Op, "game."); isGame {
		return s.callGame(call, a, values)
	}
	if a.Op == "dispose" {
		return target.(interface{ Close() error }).Close()
	}
	switch target := target.(type) {
	case []byte:
		return s.world.Restore(target)
	case jolt.Body:
		switch a.Op {
		case "remove":
			return unlessClosed(s.world.RemoveBody(target))
		case "retire":
			return unlessClosed(s.world.RetireBody(target))
		}
		return with(a, point{}, func(p point) error { return s.world.SetBodySurface(target, p.Surface) })
	case *driving.Ring:
		return with(a, point{}, func(p point) error {
			if a.Op == "forget" {
				return target.Remove(p.CX, p.CZ)
			}
			// Of a bad chunk, JS only warns.
			var bad *driving.ValueError
			if err := target.Update(p.X, p.Z); !errors.As(err, &bad) {
				return err
			}
			return nil
		})
	case *driving.Vehicle:
		return s.callCar(a, target, values)
	case *driving.Hitch:
		return s.callTrailer(a, target, values)
	}
	return s.callWorld(a, values)
}

func (s *stage) callWorld(a action, values *[]float64) error {
	w := s.world
	switch a.Op {
	case "world":
		if err := w.Close(); err != nil {
			return err
		}
		s.world, s.made = nil, map[string][]any{}
		return with(a, driving.DefaultWorldConfig(), func(config driving.WorldConfig) (err error) {
			s.world, err = driving.NewWorld(config)
			return err
		})
	case "ring":
		return create(s, a, "ring", driving.DefaultRingConfig(), func(config driving.RingConfig) (*driving.Ring, error) {
			return driving.NewRing(w, func(cx, cz int) (driving.Samples, bool) {
				s.reach("samplesFor")
				return sample(ridges, cx, cz, config.ChunkSize, stageCells), true
			}, config)
		})
	case "car":
		return create(s, a, "car", driving.DefaultVehicleConfig(), func(config driving.VehicleConfig) (*driving.Vehicle, error) {
			config.HeightAt = s.heightAt
			return driving.NewVehicle(w, config)
		})
	case "mesh":
		return with(a, driving.DefaultStaticMesh(), func(mesh driving.StaticMesh) error {
			mesh.IsCancelled = func() bool { s.reach("isCancelled"); return mesh.Key == "cancelled" }
			request, err := w.CreateStaticMeshQueued(mesh)
			if request == nil {
				return err
			}
			s.requests = append(s.requests, request)
			return nil
		})
	case "drive":
		return with(a, drive{}, func(d drive) error { return s.drive(d, values) })
	case "snapshot":
		return create(s, a, "snapshot", []byte(nil), w.AppendSnapshot)
	case "shift":
		return with(a, point{}, func(p point) error { return w.ShiftOrigin(p.X, p.Z) })
	case "pump":
		return with(a, point{}, func(p point) error {
			retired, err := w.PumpRetired(p.Count)
			meshes, meshErr := w.PumpMeshQueue(p.Count)
			*values = []float64{float64(retired), float64(meshes)}
			return cmp.Or(err, meshErr)
		})
	case "ray":
		return with(a, point{}, func(p point) error {
			hit, ok, err := w.CastRay(driving.Vec3{X: p.X, Y: 20, Z: p.Z}, driving.Vec3{X: 0.1, Y: -1}, 50, jolt.Body{})
			if ok {
				*values = []float64{hit.Distance, hit.Normal.Y, float64(hit.Body.ID())}
			}
			return err
		})
	}
	return s.createBody(a)
}

func (s *stage) createBody(a action) error {
	w, body := s.world, driving.DefaultDynamicBody()
	drop := func(shape *driving.Shape, err error) (jolt.Body, error) {
		if err != nil {
			return jolt.Body{}, err
		}
		return w.CreateDynamicShape(shape, body)
	}
	switch a.Op {
	case "dynamicBox":
		return create(s, a, "body", driving.DefaultDynamicBox(), w.CreateDynamicBox)
	case "cylinder":
		return create(s, a, "body", driving.DefaultDynamicCylinder(), w.CreateDynamicCylinder)
	case "staticBox":
		return create(s, a, "body", driving.DefaultStaticBox(), w.CreateStaticBox)
	case "trigger":
		return create(s, a, "body", driving.DefaultTrigger(), w.CreateTrigger)
	case "heightfield":
		return create(s, a, "body", driving.DefaultHeightfieldChunk(), w.CreateHeightfieldChunk)
	case "staticCompound":
		return create(s, a, "body", driving.DefaultStaticCompound(), w.CreateStaticCompound)
	case "dynamicShape":
		return create(s, a, "body", body, func(given driving.DynamicBody) (jolt.Body, error) {
			body = given
			return drop(w.BoxShape(0.5, 0.5, 0.5))
		})
	}
	body.Position, body.Mass = driving.Vec3{Y: 3, Z: 6}, 20
	if a.Op == "boxShape" {
		return create(s, a, "body", point{}, func(p point) (jolt.Body, error) { return drop(w.BoxShape(p.HX, p.HY, p.HZ)) })
	}
	type parts struct {
		Boxes   []driving.Box
		Spheres []driving.Sphere
		COM     *driving.Vec3
	}
	return create(s, a, "body", parts{}, func(p parts) (jolt.Body, error) { return drop(w.CompoundShape(p.Boxes, p.Spheres, p.COM)) })
}

func (s *stage) addTrailer(a action, tractor driving.Tractor) error {
	return create(s, a, "trailer", driving.DefaultTrailerConfig(), func(config driving.TrailerConfig) (*driving.Hitch, error) {
		return driving.NewHitch(s.world, tractor, config)
	})
}

func (s *stage) callCar(a action, car *driving.Vehicle, values *[]float64) error {
	switch a.Op {
	case "trailer":
		return s.addTrailer(a, car)
	case "retune":
		return with(a, car.Config(), car.Retune)
	case "reset":
		type reset struct {
			driving.Spawn
			Yaw float64
		}
		return with(a, reset{}, func(r reset) error { return car.Reset(r.Spawn, r.Yaw) })
	case "place":
		return with(a, driving.Pose{Rotation: driving.Quat{W: 1}}, car.Place)
	case "flip":
		return car.Flip()
	case "hold":
		return with(a, point{}, func(p point) error { return car.Hold(p.Y) })
	case "fit":
		return with(a, point{}, func(p point) error { return car.FitChassisBox(p.HX, p.ZMin, p.ZMax) })
	}
	return with(a, point{}, func(p point) error {
		scale, at, err := car.ModelTransform(p.RawHalfWheelbase, p.RawAxleMidZ)
		*values = []float64{scale, at.X, at.Y, at.Z}
		return err
	})
}

func (s *stage) callTrailer(a action, trailer *driving.Hitch, values *[]float64) error {
	switch a.Op {
	case "trailer":
		return s.addTrailer(a, trailer)
	case "attach":
		attached, err := trailer.Attach()
		*values = []float64{map[bool]float64{true: 1}[attached]}
		return err
	case "detach":
		return trailer.Detach()
	case "park":
		return with(a, point{}, func(p point) error { return trailer.Place(p.X, p.Z, p.Yaw, s.heightAt) })
	case "load":
		return with(a, driving.TrailerSave{}, func(save driving.TrailerSave) error { return trailer.Restore(save, s.heightAt) })
	}
	save, err := trailer.Save()
	if err != nil {
		return err
	}
	return trailer.Restore(save, s.heightAt)
}

func (s *stage) drive(d drive, values *[]float64) error {
	env := driving.Env{NoGround: d.NoGround, Wetness: d.Wetness}
	env.SurfaceAt = func(x, _ float64) driving.Surface {
		if s.reach("surfaceAt"); x > 4 {
			return "ice"
		}
		return "gravel"
	}
	env.WaterLevelAt = func(_, _ float64) (float64, bool) {
		if s.reach("waterLevelAt"); d.Water == nil {
			return 0, false
		}
		return *d.Water, true
	}
	trailerEnv := driving.TrailerEnv{SurfaceAt: env.SurfaceAt, WaterLevelAt: env.WaterLevelAt, Wetness: d.Wetness}
	trailerEnv.GroundSolidAt = func(_, _ float64) bool { s.reach("groundSolidAt"); return !d.NoGround }
	update := func(dt float64) (err error) {
		s.reach("step")
		for _, car := range s.made["car"] {
			err = cmp.Or(err, unlessClosed(car.(*driving.Vehicle).Update(dt, d.Input, env)))
		}
		for _, trailer := range s.made["trailer"] {
			err = cmp.Or(err, unlessClosed(trailer.(*driving.Hitch).Update(dt, trailerEnv)))
		}
		return err
	}
	counts := []float64{0, 0}
	for range d.Steps {
		if err := s.world.StepOnce(update); err != nil {
			return unlessClosed(err)
		}
		counts[0] += float64(len(s.world.Collisions()))
		counts[1] += float64(len(s.world.TriggerEvents()))
	}
	*values = counts
	for _, actor := range slices.Concat(s.made["car"], s.made["trailer"]) {
		at := actor.(interface{ Pose() driving.Pose }).Pose().Position
		*values = append(*values, at.X, at.Y, at.Z)
	}
	return nil
}
