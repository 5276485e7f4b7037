package jolt_test

import (
	"math"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

func castShape(world *jolt.World, shape *jolt.Shape, cast jolt.ShapeCast, filter jolt.QueryFilter) jolt.ShapeHit {
	cast.Rotation = upright
	hit, _, err := world.CastShape(shape, cast, filter)
	check(err)
	return hit
}

func TestRaysStartInsideAndHitBothSides(t *testing.T) {
	world := newWorld(t)
	ground, ball := addGround(world), addBall(world, jolt.Vec3{Y: 5})
	inside, _, err := world.CastRay(jolt.Ray{Origin: jolt.Vec3{Y: 5.1}, Direction: jolt.Vec3{X: 9}}, jolt.QueryFilter{})
	if err != nil || inside.Body != ball || inside.Fraction != 0 || inside.Child.Found {
		t.Errorf("from inside the ball: %+v, %v", inside, err)
	}
	below, _, err := world.CastRay(jolt.Ray{Origin: jolt.Vec3{X: 3, Y: -1}, Direction: jolt.Vec3{Y: 4}}, jolt.QueryFilter{})
	if err != nil || below.Body != ground || below.Normal.Y < 0.99 {
		t.Errorf("from under the ground: %+v, %v", below, err)
	}
	wantNear(t, "the fraction from below", below.Fraction, 0.25, 1e-4)
}

func TestQueriesSeeChangesWithoutAStep(t *testing.T) {
	world := newWorld(t)
	ball := addBall(world, jolt.Vec3{})
	under := func(x float32) bool { return rayDown(world, x, 0, jolt.QueryFilter{}).Body == ball }
	created := under(0)
	check(ball.SetPosition(jolt.Vec3{X: 30}, jolt.DontActivate))
	moved := under(30) && !under(0)
	check(world.RemoveBody(ball))
	if !created || !moved || rayDown(world, 30, 0, jolt.QueryFilter{}) != (jolt.RayHit{}) {
		t.Errorf("saw it created: %v, moved: %v", created, moved)
	}
}

func TestShapeCasts(t *testing.T) {
	for name, floor := range map[string]*jolt.Shape{
		"box":         must(jolt.NewCompound([]jolt.CompoundChild{childAt(newCube(1), jolt.Vec3{Y: -1}, 0)})),
		"mesh":        must(jolt.NewCompound([]jolt.CompoundChild{childAt(newCubeMesh(), jolt.Vec3{Y: -1}, 0)})),
		"heightfield": newTerrain(9, 0),
		"plane":       must(jolt.NewPlane(jolt.Vec3{Y: 1}, 0, 10)),
	} {
		t.Run(name, func(t *testing.T) {
			world, all := newWorld(t), jolt.QueryFilter{}
			ground := addStatic(world, floor)
			fall := jolt.ShapeCast{Position: jolt.Vec3{X: 0.3, Y: 3, Z: 0.1}, Direction: jolt.Vec3{Y: -5}}
			// Each shape's bottom is 0.8 m under its origin.
			round := []*jolt.Shape{must(jolt.NewCapsule(0.5, 0.3)), must(jolt.NewSphere(0.8))}
			lopsided := must(jolt.NewOffsetCenterOfMass(round[1], jolt.Vec3{Y: 0.5}))
			for _, shape := range append(round, lopsided) {
				hit := castShape(world, shape, fall, all)
				wantNear(t, "the distance", hit.Distance, 2.2, 1e-3)
				wantNear(t, "the fraction", hit.Fraction, 2.2/5, 1e-3)
				wantVec(t, "the point", hit.Point, jolt.Vec3{X: 0.3, Z: 0.1}, 2e-3)
				wantVec(t, "the normal", hit.Normal, jolt.Vec3{Y: 1}, 1e-3)
			}
			fall.TargetDistance = 0.25
			for _, shape := range round {
				hit := castShape(world, shape, fall, all)
				wantNear(t, "the distance short of the ground", hit.Distance, 1.95, 1e-3)
				wantNear(t, "the point's height", hit.Point.Y, 0, 1e-3)
			}
			fall.Rotation = upright
			_, _, err := world.CastShape(lopsided, fall, all)
			wantMessage(t, err, "needs a sphere or a capsule")

			sunk := jolt.ShapeCast{Position: jolt.Vec3{X: 0.3, Y: 0.7}, Direction: jolt.Vec3{Y: -1}}
			hit := castShape(world, round[0], sunk, all)
			wantNear(t, "the depth at the start", hit.Depth, 0.1, 1e-3)
			sunk.Direction.Y = 1
			if hit.Body != ground || hit.Distance != 0 || castShape(world, round[0], sunk, all).Body == ground {
				t.Errorf("a sunk shape should be stopped going in (%+v) and free going out", hit)
			}
		})
	}
}

func TestEveryQueryTakesTheFilter(t *testing.T) {
	world, probe := newWorld(t), must(jolt.NewSphere(0.1))
	// The children and the ball all hold the point (0, 0.2, 0), and the smaller ones lie inside the larger.
	inner := must(jolt.NewCompound([]jolt.CompoundChild{childAt(newCube(2), jolt.Vec3{}, 7), childAt(newCube(0.1), jolt.Vec3{X: 1}, 7)}))
	compound := must(jolt.NewCompound([]jolt.CompoundChild{childAt(newCube(1), jolt.Vec3{}, 0), childAt(inner, jolt.Vec3{}, 31), childAt(newCube(3), jolt.Vec3{}, 32)}))
	chunk, ball := addStatic(world, must(jolt.NewScaled(compound, jolt.Vec3{X: 1, Y: 2, Z: 1}))), addBall(world, jolt.Vec3{})
	type part struct {
		body  jolt.Body
		child jolt.HitChild
	}
	parts := []part{
		{chunk, jolt.HitChild{Found: true}}, {chunk, jolt.HitChild{Found: true, Index: 1, UserData: 31}},
		{chunk, jolt.HitChild{Found: true, Index: 2, UserData: 32}}, {ball, jolt.HitChild{}},
	}
	for _, c := range []struct {
		filter    jolt.QueryFilter
		outermost part
		seen      int
	}{
		{jolt.QueryFilter{}, parts[2], 4},
		{jolt.QueryFilter{ChildGroups: math.MaxUint32}, parts[1], 3},
		{jolt.QueryFilter{ChildGroups: 1, Exclude: ball}, parts[0], 1},
		{jolt.QueryFilter{ChildGroups: 1 << 7}, parts[3], 1},
		{jolt.QueryFilter{Layers: jolt.MaskOf(jolt.LayerMoving)}, parts[3], 1},
		{jolt.QueryFilter{Exclude: chunk}, parts[3], 1},
	} {
		ray := rayDown(world, 0, 0, c.filter)
		cast := castShape(world, probe, jolt.ShapeCast{Position: jolt.Vec3{Y: 9}, Direction: jolt.Vec3{Y: -9}}, c.filter)
		if (part{ray.Body, ray.Child}) != c.outermost || (part{cast.Body, cast.Child}) != c.outermost {
			t.Errorf("%+v: the ray hit %+v and the cast %+v", c.filter, ray, cast)
		}
		var overlapped, containing []part
		for _, hit := range must(world.AppendOverlaps(nil, probe, jolt.Vec3{Y: 0.2}, upright, c.filter)) {
			overlapped = append(overlapped, part{hit.Body, hit.Child})
		}
		for _, hit := range must(world.AppendPointHits(nil, jolt.Vec3{Y: 0.2}, c.filter)) {
			containing = append(containing, part{hit.Body, hit.Child})
		}
		if len(containing) != c.seen || !slices.Contains(containing, c.outermost) || !slices.Equal(overlapped, containing) {
			t.Errorf("%+v: overlaps %+v, point hits %+v", c.filter, overlapped, containing)
		}
		lines := must(world.AppendDebugLines(nil, jolt.DebugRegion{Radius: 20, MaxLines: 1e4}, c.filter))
		top := slices.MaxFunc(lines, func(a, b jolt.DebugLine) int { return int(1000 * (a.From.Y - b.From.Y)) })
		wantNear(t, "the top of the wireframe", top.From.Y, ray.Point.Y, 2e-3)
	}
}

func TestWhatContainsAPoint(t *testing.T) {
	mesh, terrain := newCubeMesh(), newTerrain(9, 1)
	for name, c := range map[string]struct {
		shape *jolt.Shape
		point jolt.Vec3
		want  bool
	}{
		"inside a mesh":       {mesh, jolt.Vec3{X: 0.3, Z: -0.1}, true},
		"under a mesh":        {mesh, jolt.Vec3{X: 0.3, Y: -2, Z: -0.1}, false},
		"under a mesh's edge": {mesh, jolt.Vec3{}, false},
		"under a heightfield": {terrain, jolt.Vec3{X: 0.3, Y: 0.01, Z: 0.1}, false},
	} {
		world := newWorld(t)
		must(world.CreateBody(c.shape, staticAt(jolt.Vec3{})))
		if hits := must(world.AppendPointHits(nil, c.point, jolt.QueryFilter{})); (len(hits) == 1) != c.want || must(c.shape.Contains(c.point)) != c.want {
			t.Errorf("%s: %d hits, want inside to be %v", name, len(hits), c.want)
		}
	}
}

func TestManyGoroutinesQueryAtOnce(t *testing.T) {
	world, probe := newWorld(t), must(jolt.NewCapsule(0.2, 0.3))
	pileScene(world)
	step(world, 30)
	want := queryAll(world, probe)
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			for range 50 {
				if got := queryAll(world, probe); !reflect.DeepEqual(got, want) {
					t.Errorf("got %+v, want %+v", got, want)
					return
				}
			}
		})
	}
	group.Wait()
}

func TestDebugLines(t *testing.T) {
	world, all := newWorld(t), jolt.QueryFilter{}
	far, near := must(world.CreateBody(newCube(1), staticAt(jolt.Vec3{X: 110}))), must(world.CreateBody(newCube(1), staticAt(jolt.Vec3{X: 100})))
	region := jolt.DebugRegion{Center: jolt.Vec3{X: 101}, Radius: 5, MaxLines: 100}
	lines := must(world.AppendDebugLines(nil, region, all))
	const edges = 12 + 6 // A diagonal crosses each face.
	if len(lines) != edges {
		t.Fatalf("a cube has %d lines", len(lines))
	}
	for _, line := range lines {
		for _, end := range []jolt.Vec3{line.From, line.To} {
			if end.X -= 100; line.Body != near || !slices.Contains(cubeCorners, end) {
				t.Errorf("%+v does not join two corners", line)
			}
		}
	}

	region.Radius, region.MaxLines = 20, edges+2
	lines = must(world.AppendDebugLines(lines[:0], region, all))
	if len(lines) != edges+2 || lines[edges-1].Body != near || lines[edges].Body != far {
		t.Errorf("a capped list should hold the near cube and then the far one, got %+v", lines)
	}

	addStatic(world, newTerrain(65, 0))
	lines = must(world.AppendDebugLines(lines[:0], jolt.DebugRegion{Center: jolt.Vec3{X: 10}, Radius: 0.5, MaxLines: 100}, all))
	if len(lines) != 12 {
		t.Errorf("the six triangles around a sample have %d lines", len(lines))
	}
	wantMessage(t, errOf(world.AppendDebugLines(nil, jolt.DebugRegion{Radius: 1}, all)), "MaxLines is 0")
}
