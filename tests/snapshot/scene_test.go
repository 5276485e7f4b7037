// Package snapshot_test checks the snapshot format in Go. snapshot.test.js builds the same scene and
// makes the same checks in JS.
package snapshot_test

import (
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/jolt"
)

// scene is a car and a trailer on streamed ground, beside a platform that no snapshot can make.
type scene struct {
	testing.TB
	world    *driving.World
	ring     *driving.Ring
	car      *driving.Vehicle
	trailer  *driving.Hitch
	platform jolt.Body
	// isReady is whether the ring can have its samples.
	isReady bool
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func newScene(t testing.TB, tune func(*driving.VehicleConfig)) *scene {
	config := driving.DefaultWorldConfig()
	config.CollisionEvents = true
	s := &scene{TB: t, world: must(driving.NewWorld(config)), isReady: true}
	t.Cleanup(func() { check(s.world.Close()) })
	ringConfig := driving.DefaultRingConfig()
	ringConfig.ChunkSize, ringConfig.KeepRadius = 16, 1
	s.ring = must(driving.NewRing(s.world, func(cx, _ int) (driving.Samples, bool) {
		low, high := float32(cx)/4, float32(cx+1)/4
		return driving.Samples{Heights: []float32{low, high, low, high}, Cells: 1}, s.isReady
	}, ringConfig))
	s.platform = must(s.world.CreateHeightfieldChunk(driving.HeightfieldChunk{X: -40, Size: 4, Cells: 2, Heights: make([]float32, 9)}))
	vehicle := driving.DefaultVehicleConfig()
	vehicle.Spawn = driving.Spawn{X: 8, Z: 8}
	if tune != nil {
		tune(&vehicle)
	}
	s.car = must(driving.NewVehicle(s.world, vehicle))
	s.trailer = must(driving.NewHitch(s.world, s.car, driving.DefaultTrailerConfig()))
	s.addMesh(-30)
	return s
}

func (s *scene) addMesh(x float64) {
	mesh := driving.DefaultStaticMesh()
	mesh.Key, mesh.X, mesh.Positions, mesh.Indices = "wedge", x, []float32{0, 0, 0, 0, 0, 1, 1, 1, 0}, []uint32{0, 1, 2}
	must(s.world.CreateStaticMeshQueued(mesh))
	must(s.world.PumpMeshQueue(1))
}

// drive never pumps the retired, so that they are in the snapshot.
func (s *scene) drive(steps int, input driving.Input) {
	for range steps {
		at := s.car.Pose().Position
		check(s.ring.Update(at.X, at.Z))
		check(s.world.StepOnce(func(dt float64) error {
			check(s.car.Update(dt, input, driving.Env{Wetness: 0.5}))
			return s.trailer.Update(dt, driving.TrailerEnv{GroundSolidAt: s.ring.Has})
		}))
	}
}

// play gives the scene one of everything that a snapshot stores.
func (s *scene) play() *scene {
	s.drive(120, driving.Input{})
	if !must(s.trailer.Attach()) {
		s.Fatal("the trailer did not attach")
	}
	level := driving.Quat{W: 1}
	crate, barrel, loose := driving.DefaultDynamicBox(), driving.DefaultDynamicCylinder(), driving.DefaultDynamicBody()
	crate.X, crate.Y, crate.Z, crate.HX, crate.HY, crate.HZ, crate.Mass = 8, 1, 20, 0.5, 0.75, 0.5, 20
	barrel.X, barrel.Y, barrel.Z, barrel.HalfHeight, barrel.Radius, barrel.Mass = 9, 1, 24, 0.75, 0.25, 30
	loose.Position, loose.Mass = driving.Vec3{X: 7, Y: 2, Z: 28}, 10
	must(s.world.CreateDynamicBox(crate))
	must(s.world.CreateDynamicCylinder(barrel))
	shape := must(s.world.CompoundShape([]driving.Box{{HX: 0.5, HY: 0.5, HZ: 0.5}}, []driving.Sphere{{Y: 0.5, R: 0.5}}, nil))
	must(s.world.CreateDynamicShape(shape, loose))
	must(s.world.CreateStaticBox(driving.StaticBox{X: 8, Z: 40, HX: 6, HY: 0.25, HZ: 10, Rotation: level, Surface: driving.SurfaceIce}))
	must(s.world.CreateStaticCompound(driving.StaticCompound{Boxes: []driving.PlacedBox{{X: 20, HX: 1, HY: 1, HZ: 1, Rotation: level}}}))
	must(s.world.CreateTrigger(driving.Trigger{X: 8, Z: 40, HX: 20, HY: 5, HZ: 20, Rotation: level}))
	s.addMesh(-20)
	s.drive(120, driving.Input{Throttle: 1})
	check(s.world.ShiftOrigin(16, 32))
	s.drive(100, driving.Input{Throttle: 1})
	return s
}

// finish drives on, and returns the hash of where that ends.
func (s *scene) finish() uint32 {
	s.drive(120, driving.Input{Steer: 0.5, Handbrake: true})
	return s.hash()
}

func (s *scene) hash() uint32     { return must(s.world.StateHash()) }
func (s *scene) snapshot() []byte { return must(s.world.AppendSnapshot(nil)) }
