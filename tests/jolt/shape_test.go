package jolt_test

import (
	"math"
	"runtime"
	"slices"
	"sync"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// rayDown casts from 50 m above a place. A miss gives the zero hit.
func rayDown(world *jolt.World, x, z float32, filter jolt.QueryFilter) jolt.RayHit {
	hit, _, err := world.CastRay(jolt.Ray{Origin: jolt.Vec3{X: x, Y: 50, Z: z}, Direction: jolt.Vec3{Y: -100}}, filter)
	check(err)
	return hit
}

func TestShapesHaveTheirSizeAndMass(t *testing.T) {
	box := must(jolt.NewBox(jolt.Vec3{X: 1, Y: 2, Z: 3}, 0.05))
	for name, c := range map[string]struct {
		shape  *jolt.Shape
		corner jolt.Vec3
		volume float32
	}{
		"box":      {box, jolt.Vec3{X: 1, Y: 2, Z: 3}, 48},
		"sphere":   {must(jolt.NewSphere(1)), jolt.Vec3{X: 1, Y: 1, Z: 1}, 4 * math.Pi / 3},
		"cylinder": {must(jolt.NewCylinder(2, 1, 0.05)), jolt.Vec3{X: 1, Y: 2, Z: 1}, 4 * math.Pi},
		"capsule":  {must(jolt.NewCapsule(2, 1)), jolt.Vec3{X: 1, Y: 3, Z: 1}, 4*math.Pi + 4*math.Pi/3},
		"hull":     {must(jolt.NewConvexHull(append([]jolt.Vec3{{}}, cubeCorners...), 0.05)), jolt.Vec3{X: 1, Y: 1, Z: 1}, 8},
		"scaled":   {must(jolt.NewScaled(box, jolt.Vec3{X: 2, Y: -1, Z: 0.5})), jolt.Vec3{X: 2, Y: 2, Z: 1.5}, 48},
		"offset":   {must(jolt.NewOffsetCenterOfMass(box, jolt.Vec3{Y: -1})), jolt.Vec3{X: 1, Y: 2, Z: 3}, 48},
		"compound": {must(jolt.NewCompound([]jolt.CompoundChild{childAt(box, jolt.Vec3{}, 0), childAt(box, jolt.Vec3{X: 2}, 0)})), jolt.Vec3{X: 3, Y: 2, Z: 3}, 96},
	} {
		t.Run(name, func(t *testing.T) {
			world := newWorld(t)
			body := must(world.CreateBody(c.shape, dynamicAt(jolt.Vec3{Y: 1})))
			wantVec(t, "the shape's corner", must(c.shape.Bounds()).Max, c.corner, 1e-4)
			wantNear(t, "the body's top", must(body.Bounds()).Max.Y, c.corner.Y+1, 1e-4)
			wantNear(t, "the ray's hit", rayDown(world, 0, 0, jolt.QueryFilter{}).Point.Y, c.corner.Y+1, 1e-3)
			wantNear(t, "the mass in tonnes", must(body.Mass())/1000, c.volume, 1e-3)
			if !must(c.shape.Contains(jolt.Vec3{Y: c.corner.Y - 0.01})) || must(c.shape.Contains(jolt.Vec3{Y: c.corner.Y + 0.01})) {
				t.Error("Contains does not change at the top")
			}
		})
	}
}

func TestConvexRadiusRoundsCastsButNotRays(t *testing.T) {
	// A ball comes at the edge of a cube along the diagonal.
	reach := func(convexRadius float32) (ray, cast float32) {
		world := newWorld(t)
		addStatic(world, must(jolt.NewBox(jolt.Vec3{X: 1, Y: 1, Z: 1}, convexRadius)))
		hit, _, err := world.CastShape(must(jolt.NewSphere(0.5)), jolt.ShapeCast{Position: jolt.Vec3{X: 3, Y: 3}, Rotation: upright, Direction: jolt.Vec3{X: -3, Y: -3}}, jolt.QueryFilter{})
		check(err)
		return rayDown(world, 0.999, 0, jolt.QueryFilter{}).Point.Y, hit.Distance
	}
	sharpRay, sharpCast := reach(0)
	roundRay, roundCast := reach(0.05)
	wantNear(t, "the ray on a round edge", roundRay, sharpRay, 0)
	wantNear(t, "the cast to a sharp edge", sharpCast, 2*math.Sqrt2-0.5, 1e-3)
	wantNear(t, "what rounding adds", roundCast-sharpCast, 0.05*(math.Sqrt2-1), 1e-3)
}

func TestHeightFieldOrderHolesAndEdge(t *testing.T) {
	const n = 33
	samples := make([]float32, n*n)
	samples[2*n+5], samples[20*n+10] = 3, jolt.HeightFieldHole
	world := newWorld(t)
	ground := addStatic(world, must(jolt.NewHeightField(n, samples, jolt.DefaultHeightFieldSettings())))
	wantNear(t, "sample (5, 2)", rayDown(world, 5, 2, jolt.QueryFilter{}).Point.Y, 3, 0.02)
	wantNear(t, "sample (2, 5)", rayDown(world, 2, 5, jolt.QueryFilter{}).Point.Y, 0, 0.02)
	for _, c := range []struct {
		x, z float32
		want jolt.Body
	}{{10.2, 20.1, jolt.Body{}}, {12, 20, ground}, {31.9, 31.9, ground}, {32.1, 16, jolt.Body{}}, {16, 32.1, jolt.Body{}}} {
		if got := rayDown(world, c.x, c.z, jolt.QueryFilter{}).Body; got != c.want {
			t.Errorf("a ray at (%v, %v) hit body %v", c.x, c.z, got.ID())
		}
	}
}

func TestPlaneEndsAtItsSquare(t *testing.T) {
	world := newWorld(t)
	plane := must(jolt.NewPlane(jolt.Vec3{Y: 1}, -2, 10))
	must(world.CreateBody(plane, staticAt(jolt.Vec3{})))
	on, off := addBall(world, jolt.Vec3{X: 9, Y: 3}), addBall(world, jolt.Vec3{X: 11, Y: 3})
	step(world, 90)
	wantNear(t, "the height on the plane", must(on.State()).Position.Y, 2.5, 0.03)
	if y := must(off.State()).Position.Y; y > -5 {
		t.Errorf("the ball beyond the square is at %v", y)
	}
	for point, want := range map[jolt.Vec3]bool{{Y: 1.9}: true, {Y: -7.9}: true, {Y: 2}: false, {Y: -8.1}: false, {X: -11}: false} {
		if hits := must(world.AppendPointHits(nil, point, jolt.QueryFilter{})); must(plane.Contains(point)) != want || (len(hits) == 1) != want {
			t.Errorf("%v gives %d hits, want inside to be %v", point, len(hits), want)
		}
	}
}

func TestShapeRefusals(t *testing.T) {
	world, ball, cube := newWorld(t), must(jolt.NewSphere(1)), newCube(1)
	stretch := jolt.Vec3{X: 2, Y: 1, Z: 1}
	turned := must(jolt.NewCompound([]jolt.CompoundChild{childAt(cube, jolt.Vec3{}, 0), {Shape: cube, Rotation: turn(jolt.Vec3{Y: 1}, 0.5)}}))
	many, err := cube, error(nil)
	for err == nil {
		many, err = jolt.NewCompound(slices.Repeat([]jolt.CompoundChild{childAt(many, jolt.Vec3{}, 0)}, 32))
	}
	for _, c := range []struct {
		err     error
		message string
	}{
		{err, "too many parts"},
		{errOf(jolt.NewCompound(nil)), "children is a list of 0"},
		{errOf(jolt.NewCompound([]jolt.CompoundChild{{Shape: cube}})), "start from DefaultCompoundChild()"},
		{errOf(jolt.NewBox(jolt.Vec3{X: 2001, Y: 1, Z: 1}, 0)), "at most 2000 m"},
		{errOf(jolt.NewCapsule(1500, 1500)), "over 2000 m"},
		{errOf(jolt.NewScaled(cube, jolt.Vec3{X: 2001, Y: 1, Z: 1})), "over 2000 m"},
		{errOf(jolt.NewScaled(cube, jolt.Vec3{X: 1, Z: 1})), "near zero"},
		{errOf(jolt.NewScaled(ball, stretch)), "less round"},
		{errOf(jolt.NewScaled(turned, stretch)), "shear"},
		{errOf(jolt.NewConvexHull(cubeCorners[:3], 0)), "at least 4"},
		{errOf(jolt.NewConvexHull(cubeCorners[:4], 0)), "one plane"},
		{errOf(jolt.NewConvexHull(make([]jolt.Vec3, 5), 0)), "NewConvexHull"},
		{errOf(jolt.NewPlane(jolt.Vec3{Y: 2}, 0, 1)), "normal is"},
		{errOf(jolt.NewHeightField(3, slices.Repeat([]float32{float32(math.NaN())}, 9), jolt.DefaultHeightFieldSettings())), "samples[0] is NaN"},
	} {
		wantMessage(t, c.err, c.message)
	}
	for _, shape := range staticShapes() {
		wrapped := must(jolt.NewCompound([]jolt.CompoundChild{childAt(cube, jolt.Vec3{}, 0), childAt(shape, jolt.Vec3{}, 0)}))
		for _, shape := range []*jolt.Shape{shape, wrapped} {
			settings := dynamicAt(jolt.Vec3{})
			wantMessage(t, errOf(world.CreateBody(shape, settings)), "needs a static body")
			settings.MotionType = jolt.Kinematic
			wantMessage(t, errOf(world.CreateBody(shape, settings)), "needs a static body")
			wantMessage(t, errOf(world.AppendOverlaps(nil, shape, jolt.Vec3{}, upright, jolt.QueryFilter{})), "cannot be the shape of a query")
			_, _, err := world.CastShape(shape, jolt.ShapeCast{Rotation: upright}, jolt.QueryFilter{})
			wantMessage(t, err, "cannot be the shape of a query")
		}
	}
}

func TestSlenderShapesNeedADiagonalInertia(t *testing.T) {
	world := newWorld(t)
	rod := func(timesLonger float32, rotation jolt.Quat) error {
		box := must(jolt.NewBox(jolt.Vec3{X: 0.1, Y: 0.1 * timesLonger, Z: 0.1}, 0))
		shape := must(jolt.NewCompound([]jolt.CompoundChild{{Shape: box, Rotation: rotation}}))
		return errOf(world.CreateBody(shape, dynamicAt(jolt.Vec3{})))
	}
	tilt := turn(jolt.Vec3{X: 1}, 0.7)
	check(rod(1000, upright))
	check(rod(53, tilt))
	wantMessage(t, rod(56, tilt), "too slender")
}

func TestALoneChildKeepsItsGroup(t *testing.T) {
	world := newWorld(t)
	addStatic(world, must(jolt.NewCompound([]jolt.CompoundChild{childAt(newCube(1), jolt.Vec3{Y: 1}, 2)})))
	if got := rayDown(world, 0, 0, jolt.QueryFilter{ChildGroups: 1 << 2}).Child; got != (jolt.HitChild{Found: true, UserData: 2}) {
		t.Errorf("hit %+v", got)
	}
	if rayDown(world, 0, 0, jolt.QueryFilter{ChildGroups: 1 << 1}).Child.Found {
		t.Error("another group's ray hit the child")
	}
}

func TestMutableCompoundPublishesSnapshots(t *testing.T) {
	world, brick := newWorld(t), newCube(0.5)
	var wall jolt.MutableCompound
	wantMessage(t, errOf(wall.Shape()), "at least 1 child")
	for i := range 3 {
		if index := must(wall.Add(childAt(brick, jolt.Vec3{X: float32(2 * i)}, uint32(10+i)))); index != i {
			t.Errorf("child %d got index %d", i, index)
		}
	}
	brick.Close()
	runtime.GC()
	body := addStatic(world, must(wall.Shape()))
	childUnder := func(x float32) jolt.HitChild { return rayDown(world, x, 0, jolt.QueryFilter{}).Child }

	check(wall.Remove(0))
	check(wall.Move(1, jolt.Vec3{X: 8}, upright))
	check(wall.Replace(0, childAt(newCube(0.25), jolt.Vec3{X: 2}, 20)))
	wantMessage(t, wall.Remove(2), "one of the 2 children")
	wantMessage(t, wall.Move(0, jolt.Vec3{}, jolt.Quat{}), "CompoundChild.Rotation")
	wantError(t, wall.Replace(0, childAt(brick, jolt.Vec3{}, 0)), jolt.ErrClosed)
	if childUnder(0).UserData != 10 {
		t.Error("an edit reached the body before it was published")
	}

	next := must(wall.Shape())
	wall.Close()
	wall.Close()
	check(body.SetShape(next, false, jolt.DontActivate))
	got := []jolt.HitChild{childUnder(0), childUnder(2), childUnder(4), childUnder(8)}
	if want := []jolt.HitChild{{}, {Found: true, UserData: 20}, {}, {Found: true, Index: 1, UserData: 12}}; !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	wantError(t, errOf(wall.Shape()), jolt.ErrClosed)
	wantError(t, (*jolt.MutableCompound)(nil).Remove(0), jolt.ErrClosed)
}

func TestShapesAreBuiltAndSharedOnAnyGoroutine(t *testing.T) {
	terrain := newTerrain(17, 0)
	var shared jolt.MutableCompound
	var built, group sync.WaitGroup
	closed := make(chan struct{})
	for range 4 {
		world := newWorld(t)
		built.Add(1)
		group.Go(func() {
			must(world.CreateBody(terrain, staticAt(jolt.Vec3{})))
			for _, shape := range movableShapes() {
				must(shared.Add(childAt(shape, jolt.Vec3{}, 0)))
				must(shared.Shape())
			}
			ball := addBall(world, jolt.Vec3{Y: 1})
			built.Done()
			<-closed
			step(world, 60)
			wantNear(t, "the ball's height", must(ball.State()).Position.Y, 0.5, 0.03)
		})
	}
	built.Wait()
	terrain.Close()
	collect()
	close(closed)
	group.Wait()
	if got, want := shared.Len(), 4*len(movableShapes()); got != want {
		t.Errorf("the compound has %d children, want %d", got, want)
	}
}

func TestRayFraction(t *testing.T) {
	shifted := must(jolt.NewOffsetCenterOfMass(newCube(1), jolt.Vec3{Y: 3}))
	for y, fraction := range map[float32]float32{2: 0.25, 0: 0, 6: 1} {
		wantNear(t, "the fraction", must(shifted.RayFraction(jolt.Ray{Origin: jolt.Vec3{Y: y}, Direction: jolt.Vec3{Y: -4}})), fraction, 1e-6)
	}
}

func TestABallRollsOverASeam(t *testing.T) {
	corners := []jolt.Vec3{{X: -9}, {Z: 20}, {X: 9}}
	// The third edge faces the ball, which is 5 cm lower than the triangle.
	for seam, isCaught := range map[uint8]bool{0: true, 3: true, 4: false} {
		world := newWorld(t, func(s *jolt.WorldSettings) { s.Gravity = jolt.Vec3{} })
		must(world.CreateBody(must(jolt.NewMeshWithSeams(corners, []uint32{0, 1, 2}, []uint8{seam}, jolt.DefaultMeshSettings())), staticAt(jolt.Vec3{})))
		ball := addBall(world, jolt.Vec3{Y: 0.45, Z: -1})
		check(ball.SetLinearVelocity(jolt.Vec3{Z: 5}))
		step(world, 20)
		if rise := must(ball.State()).LinearVelocity.Y; rise > 0.5 != isCaught {
			t.Errorf("with seams of %d, the ball rises at %v m/s", seam, rise)
		}
	}
}
