package jolt_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

func TestStepChecksItsTime(t *testing.T) {
	world := newWorld(t)
	body := addCube(world)
	for _, dt := range []float32{0, -tick, 9e-7, 1.001, float32(math.NaN()), float32(math.Inf(1))} {
		wantMessage(t, errOf(world.Step(dt)), "dt is")
	}
	wantMessage(t, errOf(world.StepN(3e-6, 4)), "each collision step")
	wantMessage(t, errOf(world.StepN(tick, 0)), "collisionSteps is 0")
	wantNear(t, "the speed after refused steps", must(body.State()).LinearVelocity.Y, 0, 0)

	check(world.SetGravity(jolt.Vec3{Y: -2}))
	must(world.Step(1e-6))
	must(world.Step(1))
	must(world.StepN(4, 4))
	wantNear(t, "the speed after 5 s", must(body.State()).LinearVelocity.Y, 5*must(world.Gravity()).Y, 1e-4)
}

func TestAForceLastsThroughAllCollisionSteps(t *testing.T) {
	for n := 1; n <= 4; n++ {
		world := newWorld(t, weightless)
		body := addCube(world)
		check(body.AddForce(jolt.Vec3{X: 6}, jolt.Activate))
		must(world.StepN(1, n))
		state := must(body.State())
		wantNear(t, "the speed", state.LinearVelocity.X, 1, 1e-5)
		// Each collision step moves the body at the speed that it ends with.
		wantNear(t, "the distance", state.Position.X, float32(n+1)/float32(2*n), 1e-5)
	}
}

func TestTheReportNamesThePairLimit(t *testing.T) {
	world := newWorld(t, func(s *jolt.WorldSettings) { s.MaxBodyPairs, s.MaxContactConstraints = 4, 4 })
	// The corners of the balls' boxes overlap, and the balls do not.
	for i := range 400 {
		addBall(world, jolt.Vec3{X: 0.9 * float32(i), Z: 0.9 * float32(i%2)})
	}
	report := must(world.Step(tick))
	wantError(t, report.Err(), jolt.ErrFull)
	wantMessage(t, report.Err(), "MaxBodyPairs")
	if report.Complete() || len(must(world.AppendActivePoses(nil))) != 400 {
		t.Errorf("after %+v the world should go on", report)
	}
}

func TestActivePosesComeInIDOrder(t *testing.T) {
	world := newWorld(t)
	addGround(world)
	var balls []jolt.Body
	for i := range 40 {
		balls = append(balls, addBall(world, jolt.Vec3{X: float32(2 * i), Y: 9}))
	}
	// A reused index has a higher id, and a body that wakes goes to the end of Jolt's own list.
	check(world.RemoveBody(balls[0]))
	balls = append(balls[1:], addBall(world, jolt.Vec3{Y: 9}))
	check(balls[1].Deactivate())
	check(balls[1].Activate())
	check(balls[2].Deactivate())
	step(world, 10)

	all := must(world.AppendBodies(nil))
	if !slices.Equal(all[1:], balls) || !slices.IsSortedFunc(all, func(a, b jolt.Body) int { return cmp.Compare(a.ID(), b.ID()) }) {
		t.Error("AppendBodies did not give every body in id order")
	}
	want := []jolt.BodyPose{{}}
	for _, ball := range slices.Delete(balls, 2, 3) {
		state := must(ball.State())
		want = append(want, jolt.BodyPose{Body: ball, Position: state.Position, Rotation: state.Rotation})
	}
	if got := must(world.AppendActivePoses(make([]jolt.BodyPose, 1))); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// crowd is a world with balls that rest on terrain and never sleep.
func crowd(t testing.TB, count, workers int) *jolt.World {
	world := newWorld(t, func(s *jolt.WorldSettings) { s.Workers = workers })
	addGround(world)
	for i := range count {
		check(addBall(world, jolt.Vec3{X: float32(i % 32 * 2), Y: 0.5, Z: float32(i / 32 * 2)}).SetAllowSleeping(false))
	}
	check(world.OptimizeBroadPhase())
	step(world, 5)
	return world
}

type frameCall struct {
	name string
	call func()
}

// frameCalls are what a game calls in every frame.
func frameCalls(world *jolt.World) []frameCall {
	var (
		all      jolt.QueryFilter
		probe    = must(jolt.NewCapsule(0.5, 0.3))
		at, down = jolt.Vec3{X: 4.2, Y: 0.7}, jolt.Vec3{Y: -20}
		bodies   = must(world.AppendBodies(nil))
		poses    []jolt.BodyPose
		overlaps []jolt.Overlap
		points   []jolt.PointHit
		lines    []jolt.DebugLine
	)
	mustHit := func(found bool, err error) {
		if check(err); !found {
			panic("the query missed")
		}
	}
	return []frameCall{
		{"Step", func() { step(world, 1) }},
		{"AppendActivePoses", func() { poses = must(world.AppendActivePoses(poses[:0])) }},
		{"AppendBodies", func() { bodies = must(world.AppendBodies(bodies[:0])) }},
		{"State", func() { must(bodies[1].State()) }},
		{"AddForce", func() { check(bodies[1].AddForce(jolt.Vec3{}, jolt.Activate)) }},
		{"CastRay", func() {
			_, found, err := world.CastRay(jolt.Ray{Origin: jolt.Vec3{X: at.X, Y: 9}, Direction: down}, all)
			mustHit(found, err)
		}},
		{"CastShape", func() {
			_, found, err := world.CastShape(probe, jolt.ShapeCast{Position: jolt.Vec3{X: at.X, Y: 9}, Rotation: upright, Direction: down, TargetDistance: 0.1}, all)
			mustHit(found, err)
		}},
		{"AppendOverlaps", func() { overlaps = must(world.AppendOverlaps(overlaps[:0], probe, at, upright, all)) }},
		{"AppendPointHits", func() { points = must(world.AppendPointHits(points[:0], at, all)) }},
		{"AppendDebugLines", func() {
			lines = must(world.AppendDebugLines(lines[:0], jolt.DebugRegion{Center: at, Radius: 5, MaxLines: 1000}, all))
		}},
	}
}

func TestFrameCallsAllocateNothing(t *testing.T) {
	for _, c := range frameCalls(crowd(t, 20, 0)) {
		// The race detector makes sync.Pool drop a quarter of its buffers, which many runs average to below 1.
		if allocations := testing.AllocsPerRun(1000, c.call); allocations != 0 {
			t.Errorf("%s allocates %v times", c.name, allocations)
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	world := crowd(b, 1000, 0)
	bodies := must(world.AppendBodies(nil))
	everyState := frameCall{"State of every body", func() {
		for _, body := range bodies {
			must(body.State())
		}
	}}
	calls := append(frameCalls(world), everyState)
	for _, workers := range []int{1, 4} {
		world := crowd(b, 1000, workers)
		calls = append(calls, frameCall{fmt.Sprintf("Step with %d workers", workers), func() { step(world, 1) }})
	}
	for _, c := range calls {
		b.Run(c.name, func(b *testing.B) {
			c.call()
			b.ReportAllocs()
			for b.Loop() {
				c.call()
			}
		})
	}
}
