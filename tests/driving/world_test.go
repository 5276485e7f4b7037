package driving_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/jolt"
)

const dt = 1.0 / 60

func ramp(key string, x float64) driving.StaticMesh {
	mesh := driving.DefaultStaticMesh()
	mesh.Key, mesh.X = key, x
	mesh.Positions, mesh.Indices = []float32{-2, 0, -2, -2, 1, 2, 2, 1, 2, 2, 0, -2}, []uint32{0, 1, 2, 0, 2, 3}
	return mesh
}

// under is the first thing that a ray from above meets.
func under(t *testing.T, world *driving.World, x, z float64) driving.RayHit {
	t.Helper()
	hit, _, err := world.CastRay(vec{X: x, Y: 50, Z: z}, down, 100, jolt.Body{})
	check(t, err)
	return hit
}

func TestStepTakesWholeSteps(t *testing.T) {
	world := newWorld(t)
	wantNear(t, "alpha", must(world.Step(0.25*dt, nil)), 0.25, 1e-9)
	wantNear(t, "alpha", must(world.Step(2.5*dt, nil)), 0.75, 1e-9)
	want(t, "alpha past MaxSteps", must(world.Step(3600, nil)), 0)
	want(t, "StepCount", world.StepCount(), 7)

	for _, seconds := range []float64{math.NaN(), -1, math.Inf(1)} {
		wantValueError(t, errOf(world.Step(seconds, nil)), "frameDt")
	}
	wantIs(t, errOf(world.Step(dt, func(float64) error { return world.StepOnce(nil) })), driving.ErrBusy)
	must(world.Step(dt, nil))
	want(t, "StepCount after the refusals", world.StepCount(), 8)
}

func TestPropsSleepUntilTouched(t *testing.T) {
	y := newYard(t)
	ahead, aside := must(y.CreateDynamicBox(crate(0, 0.5, 4))), must(y.CreateDynamicBox(crate(9, 0.5, 0)))
	y.drive(90, driving.Input{Throttle: 1})
	want(t, "awake", [2]bool{must(ahead.IsActive()), must(aside.IsActive())}, [2]bool{true, false})
}

func TestShapesOutliveTheBoxCache(t *testing.T) {
	world := newWorld(t, func(c *driving.WorldConfig) { c.BoxCacheMax = 1 })
	for _, hy := range []float64{1, 2, 1, 3} {
		must(world.CreateStaticBox(staticBox(5*hy, 0, 0, 1, hy, 1)))
	}
	for _, hy := range []float64{1, 2, 3} {
		wantNear(t, "the top", under(t, world, 5*hy, 0).Point.Y, hy, 1e-3)
	}
}

func TestASlenderShapeIsRefused(t *testing.T) {
	world := newWorld(t)
	dumbbell := must(world.CompoundShape(nil, []driving.Sphere{{X: -9, Y: -9, Z: -9, R: 0.01}, {X: 9, Y: 9, Z: 9, R: 0.01}}, nil))
	body := driving.DefaultDynamicBody()
	body.Mass = 1
	wantValueError(t, errOf(world.CreateDynamicShape(dumbbell, body)), "slender")
	want(t, "bodies", bodyCount(world), 0)
}

func TestTheMeshQueueKeepsItsBudgetAndItsCache(t *testing.T) {
	world := newWorld(t, func(c *driving.WorldConfig) { c.MeshCacheMax = 2 })
	ask := func(mesh driving.StaticMesh) *driving.MeshRequest {
		defer clear(mesh.Positions)
		return must(world.CreateStaticMeshQueued(mesh))
	}
	state := func(request *driving.MeshRequest) string {
		body, done, err := request.Result()
		return fmt.Sprint(body != jolt.Body{}, done, err)
	}
	cancelled := ramp("gone", 0)
	cancelled.IsCancelled = func() bool { return true }
	gone, _, second, other := ask(cancelled), ask(ramp("a", 10)), ask(ramp("a", 20)), ask(ramp("b", 30))
	want(t, "requests left", must(world.PumpMeshQueue(1)), 1)
	want(t, "the cancelled mesh", state(gone), "false true <nil>")
	want(t, "the second of a key", state(second), "true true <nil>")
	want(t, "the mesh over budget", state(other), "false false <nil>")
	want(t, "a cached mesh", state(ask(ramp("a", 40))), "true true <nil>")
	wantNear(t, "the ramp", under(t, world, 40, 0).Point.Y, 0.5, 1e-3)

	// Two new keys push this one out of the cache while it is asked about.
	ask(ramp("c", 50))
	evicted := ramp("a", 60)
	evicted.Indices[2], evicted.IsCancelled = 1e8, func() bool { return must(world.PumpMeshQueue(2)) > 0 }
	wantValueError(t, errOf(world.CreateStaticMeshQueued(evicted)), "StaticMesh.Indices[2]")
	waiting := ask(ramp("a", 70))
	want(t, "a key that left the cache", state(waiting), "false false <nil>")
	check(t, world.Close())
	want(t, "a mesh that waited at Close", state(waiting), "false true <nil>")
}

func TestRetiredBodiesGoOldestFirstAndStaleOnesReachNothing(t *testing.T) {
	world := newWorld(t, func(c *driving.WorldConfig) { c.MaxBodies = new(int); *c.MaxBodies = 3 })
	var bodies []jolt.Body
	for range 3 {
		bodies = append(bodies, must(world.CreateStaticBox(staticBox(0, 0, 0, 1, 1, 1))))
	}
	wantIs(t, errOf(world.CreateDynamicBox(crate(0, 0, 0))), driving.ErrFull)
	check(t, world.RetireBody(bodies[2]), world.RetireBody(bodies[0]), world.RetireBody(bodies[2]))
	want(t, "left", must(world.PumpRetired(1)), 1)
	wantIs(t, errOf(bodies[2].State()), driving.ErrRemoved)
	check(t, world.RemoveBody(bodies[0]))
	// A slot's id comes round again after 256 uses.
	for range 300 {
		young := must(world.CreateDynamicBox(crate(0, 0, 0)))
		check(t, world.RemoveBody(bodies[0]), world.RetireBody(bodies[0]), errOf(world.PumpRetired(9)))
		check(t, errOf(young.State()), world.RemoveBody(young))
	}
}

func TestRays(t *testing.T) {
	world := newWorld(t)
	wall := must(world.CreateStaticBox(staticBox(10, 0, 0, 1, 1, 1)))
	from, along := vec{X: 4}, vec{X: 7}
	hit, _, err := world.CastRay(from, along, 20, jolt.Body{})
	check(t, err)
	want(t, "the hit", hit, driving.RayHit{Fraction: 0.25, Distance: 5, Point: vec{X: 9}, Normal: vec{X: -1}, Body: wall})
	_, found, err := world.CastRay(from, along, 20, wall)
	want(t, "a ray that ignores the wall", fmt.Sprint(found, err), "false <nil>")

	refuses := func(from, direction vec, length float64, words string) {
		_, _, err := world.CastRay(from, direction, length, jolt.Body{})
		wantValueError(t, err, words)
	}
	for _, bad := range []float64{math.NaN(), math.Inf(1), 1e200} {
		refuses(vec{Y: bad}, along, 20, "of the origin")
		refuses(from, vec{Y: bad}, 20, "direction")
		refuses(from, along, bad, "maxDist")
	}
	refuses(from, vec{}, 20, "direction")
	refuses(from, along, 1001, "MaxRayLength")
}

func TestTheRingStreams(t *testing.T) {
	world, config := newWorld(t), driving.DefaultRingConfig()
	config.ChunkSize = 32
	var asked [][2]int
	height, ready := math.NaN(), false
	ring := must(driving.NewRing(world, func(cx, cz int) (driving.Samples, bool) {
		asked = append(asked, [2]int{cx, cz})
		return sample(func(x, _ float64) float64 { return height + x/8 }, cx, cz, 32, 4), ready
	}, config))
	want(t, "a chunk that is not ready", must(ring.Ensure(-1, 20)), false)
	ready = true
	wantValueError(t, errOf(ring.Ensure(-1, 20)), "Heights[0] is NaN")
	wantValueError(t, ring.Update(math.NaN(), 0), "point.x is NaN")

	height, asked = 4, nil
	check(t, ring.Update(-1, 20))
	want(t, "the first chunks", fmt.Sprint(asked), "[[-1 0] [0 0]]")
	for range 20 {
		check(t, ring.Update(-1, 20))
	}
	want(t, "chunks asked for", len(asked), 9)
	wantNear(t, "the ground", under(t, world, 10, 40).Point.Y, 4+10.0/8, 0.01)

	check(t, ring.UpdateAll([]vec{{X: -1, Z: 20}, {X: 200}}))
	want(t, "retired near either point", must(world.PumpRetired(0)), 0)
	check(t, ring.Update(200, 0))
	want(t, "retired once one has gone", must(world.PumpRetired(0)), 9)
	asked = nil
	want(t, "a retired chunk", [2]bool{ring.Has(1, 1), must(ring.Ensure(1, 1))}, [2]bool{false, true})
	check(t, ring.Remove(0, 0), errOf(ring.Ensure(1, 1)))
	want(t, "chunks sampled afresh", fmt.Sprint(asked), "[[0 0]]")
	check(t, ring.Close())
	want(t, "bodies", bodyCount(world), 0)
}

func TestCollisionsComeInIDOrder(t *testing.T) {
	world := newWorld(t, func(c *driving.WorldConfig) { c.CollisionEvents = true })
	ground := must(world.CreateStaticBox(staticBox(5000, -1, 0, 50, 1, 50)))
	check(t, world.ShiftOrigin(5000, 0))
	places := []float64{5009, 4991, 5000}
	var crates []jolt.Body
	for _, x := range places {
		box := crate(x, 1.5, 0)
		box.Activate = true
		crates = append(crates, must(world.CreateDynamicBox(box)))
	}
	for len(world.Collisions()) == 0 && world.StepCount() < 120 {
		must(world.Step(3*dt, nil))
	}
	want(t, "collisions", len(world.Collisions()), 3)
	for i, c := range world.Collisions() {
		want(t, "the pair", [2]jolt.Body{c.BodyA, c.BodyB}, [2]jolt.Body{ground, crates[i]})
		wantNear(t, "the point's error", distance(c.Point, vec{X: places[i]}), 0, 0.1)
		wantNear(t, "the normal", c.Normal.Y, 1, 1e-3)
		wantNear(t, "the speed", c.Speed, math.Sqrt(2*9.81), 0.3)
		wantNear(t, "the impulse", c.Impulse, 20*c.Speed, 1e-6)
	}
}

func TestTriggersReportInOrderAndStopNothing(t *testing.T) {
	y := newYard(t).drive(60, driving.Input{})
	a, b := must(y.CreateTrigger(trigger(0.5, 0, 6, 0.8))), must(y.CreateTrigger(trigger(-0.5, 0, 6, 0.8)))
	want(t, "what a ray meets", under(t, y.World, 0, 6).Body, y.ground)
	var events []driving.TriggerEvent
	var gauges driving.Telemetry
	for range 200 {
		events = append(events, y.drive(1, driving.Input{Throttle: 1}).TriggerEvents()...)
		check(t, y.car.ReadTelemetry(&gauges))
		want(t, "what a wheel meets", gauges.Wheels[1].Body, y.ground)
	}
	event := func(trigger jolt.Body, entered bool) driving.TriggerEvent {
		return driving.TriggerEvent{Trigger: trigger, Body: y.car.Body(), Entered: entered}
	}
	if wanted := []driving.TriggerEvent{event(a, true), event(b, true), event(a, false), event(b, false)}; !slices.Equal(events, wanted) {
		t.Errorf("got %v, want %v", events, wanted)
	}
}

func TestShiftOriginKeepsMapCoordinates(t *testing.T) {
	y := newYard(t).hitch().drive(60, driving.Input{Throttle: 1})
	before := y.car.BlendedPose(0.3).Position
	check(t, y.ShiftOrigin(1000, -2000))
	wantNear(t, "the drawn car's jump", distance(y.car.BlendedPose(0.3).Position, before), 0, 1e-3)
	wantNear(t, "Jolt's own x", float64(must(y.car.Body().State()).Position.X), -1000, 0.1)
	farthest := math.Inf(-1)
	y.env.SurfaceAt = func(x, z float64) driving.Surface {
		farthest = max(farthest, distance(vec{X: x, Z: z}, before))
		return ""
	}
	y.drive(2, driving.Input{Throttle: 1})
	wantNear(t, "the farthest wheel, which is the trailer's", farthest, 5.5, 1)
	hash := must(y.StateHash())
	wantValueError(t, y.ShiftOrigin(2e6, 0), "within reach")
	want(t, "the state after a refusal", must(y.StateHash()), hash)
}

func TestWorldsRunSideBySide(t *testing.T) {
	hashes := make(chan uint32)
	for range 2 {
		y := newYard(t).hitch()
		y.input = driving.Input{Throttle: 1, Steer: 0.3}
		go func() {
			var err error
			for range 120 {
				err = errors.Join(err, y.StepOnce(y.update))
			}
			hash, _ := y.StateHash()
			if err = errors.Join(err, y.Close()); err != nil {
				t.Error(err)
			}
			hashes <- hash
		}()
	}
	want(t, "the second world's state", <-hashes, <-hashes)
}

func cornerHull() driving.Hull {
	return driving.Hull{Points: []driving.HullPoint{{X: -1, Z: -2}, {X: 1, Z: -2}, {Z: 2}, {Y: 1}}}
}

// The race detector finds any write to what they share.
func TestWorldsShareTheirInputsSideBySide(t *testing.T) {
	first, settings := newWorld(t), driving.DefaultDynamicBody()
	settings.Mass, settings.Position.X = 3, 9
	hull := must(first.HullShape([]vec{{}, {X: 1}, {Y: 1}, {Z: 1}}))
	parts := []driving.PlacedShape{{Shape: hull, Pose: driving.Pose{Rotation: driving.Quat{W: 1}}}}
	combined := must(first.CombineShapes(parts))
	car, route, sheet := driving.DefaultVehicleConfig(), driving.DefaultDriverConfig(), coupeSheet()
	car.Hulls, route.Path = []driving.Hull{cornerHull()}, []driving.PathPoint{{}, {Z: 100}, {X: 50, Z: 100}}
	var running sync.WaitGroup
	for _, w := range []*driving.World{first, newWorld(t)} {
		running.Go(func() {
			err := errors.Join(
				errOf(driving.VehicleFromSheet(sheet)), errOf(driving.NewDriver(w, route)), errOf(driving.NewVehicle(w, car)),
				errOf(w.CombineShapes(parts)), errOf(w.CreateDynamicShape(combined, settings)),
				errOf(w.CreateStaticShape(hull, driving.DefaultShapeBody())), errOf(w.AppendSnapshot(nil)),
			)
			if err != nil {
				t.Error(err)
			}
		})
	}
	running.Wait()
}

func TestAVehicleKeepsItsOwnHulls(t *testing.T) {
	config := driving.DefaultVehicleConfig()
	config.Hulls = []driving.Hull{cornerHull()}
	car := must(driving.NewVehicle(newWorld(t), config))
	config.Hulls[0].Points[0].X, car.Config().Hulls[0].Points[0].X = 5, 6
	want(t, "the first point", car.Config().Hulls[0].Points[0], cornerHull().Points[0])
}
