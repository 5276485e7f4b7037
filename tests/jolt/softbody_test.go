package jolt_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

func init() {
	register(topic{
		name:  "soft bodies",
		scene: softScene,
		calls: []any{
			jolt.DefaultSoftBodySettings,
			func(world *jolt.World, settings jolt.SoftBodySettings, closed bool) (jolt.SoftBody, error) {
				vertices, indices := clothMesh(4, 0.5)
				if closed {
					vertices, indices = balloonMesh()
				}
				return world.CreateSoftBody(vertices, indices, settings)
			},
		},
		cycle: func(world *jolt.World) {
			cloth := addCloth(world, 6, 0.25, 1)
			step(world, 1)
			check(world.RemoveSoftBody(cloth))
		},
	})
}

// softScene has a cloth that Jolt solves in several groups, a die on it, and a balloon. Pins and pressure change.
func softScene(world *jolt.World) ([]any, func(int) any) {
	const n = 20
	floor, die := addSlab(world, 0), addDie(world, jolt.Vec3{X: 2, Y: 2, Z: 2})
	cloth := addCloth(world, n, 0.2, 1, func(s *jolt.SoftBodySettings) { s.Pinned = []int{0, n - 1, n * (n - 1), n*n - 1} })
	balloon := addBalloon(world, jolt.Vec3{X: -3, Y: 2}, func(s *jolt.SoftBodySettings) { s.Pressure, s.Bend = 500, jolt.BendDihedral })
	return []any{floor, die, cloth, must(cloth.Body()), balloon, must(balloon.Body())}, func(step int) any {
		if step == 45 {
			check(cloth.SetPinned(0, false))
			check(balloon.SetPressure(2000))
		}
		return fmt.Sprint(must(cloth.AppendPositions(nil))[n*n/2], must(balloon.Volume()))
	}
}

// clothMesh is a level grid of n by n vertices that faces up.
func clothMesh(n uint32, spacing float32) (vertices []jolt.Vec3, indices []uint32) {
	for i := range n * n {
		vertices = append(vertices, jolt.Vec3{X: float32(i%n) * spacing, Z: float32(i/n) * spacing})
		if i%n > 0 && i/n > 0 {
			indices = append(indices, i, i-n, i-n-1, i, i-n-1, i-1)
		}
	}
	return vertices, indices
}

// balloonMesh is an octahedron with edges of √2 m and a volume of 4/3 m³.
func balloonMesh() ([]jolt.Vec3, []uint32) {
	return []jolt.Vec3{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {Z: 1}, {Z: -1}},
		[]uint32{0, 2, 4, 2, 1, 4, 1, 3, 4, 3, 0, 4, 2, 0, 5, 1, 2, 5, 3, 1, 5, 0, 3, 5}
}

func softAt(position jolt.Vec3, changes ...func(*jolt.SoftBodySettings)) jolt.SoftBodySettings {
	settings := jolt.DefaultSoftBodySettings()
	settings.Position, settings.Layer = position, jolt.LayerMoving
	for _, change := range changes {
		change(&settings)
	}
	return settings
}

func addCloth(world *jolt.World, n uint32, spacing, height float32, changes ...func(*jolt.SoftBodySettings)) jolt.SoftBody {
	vertices, indices := clothMesh(n, spacing)
	return must(world.CreateSoftBody(vertices, indices, softAt(jolt.Vec3{Y: height}, changes...)))
}

func addBalloon(world *jolt.World, position jolt.Vec3, changes ...func(*jolt.SoftBodySettings)) jolt.SoftBody {
	vertices, indices := balloonMesh()
	return must(world.CreateSoftBody(vertices, indices, softAt(position, changes...)))
}

func pinAll(n int) func(*jolt.SoftBodySettings) {
	return func(s *jolt.SoftBodySettings) {
		for i := range n * n {
			s.Pinned = append(s.Pinned, i)
		}
	}
}

func TestClothSwingsAsAPendulum(t *testing.T) {
	world := newWorld(t)
	// A square of 1 m hangs from one edge, 0.1 rad out of plumb.
	angle := math.Pi/2 - 0.1
	cloth := addCloth(world, 2, 1, 0, func(s *jolt.SoftBodySettings) {
		s.Pinned, s.LinearDamping, s.AllowSleeping = []int{0, 1}, 0, false
		s.Rotation = jolt.Quat{X: float32(math.Sin(angle / 2)), W: float32(math.Cos(angle / 2))}
	})
	var crossings []int
	for i, outward := 0, true; i < 600; i++ {
		step(world, 1)
		if at := must(cloth.AppendPositions(nil)); at[3].Z > 0 != outward {
			outward, crossings = !outward, append(crossings, i)
		}
	}
	period := 2 * tick * float32(crossings[len(crossings)-1]-crossings[0]) / float32(len(crossings)-1)
	wantNear(t, "the period", period, float32(2*math.Pi/math.Sqrt(9.81)), 0.01)
}

func TestBalloonSwellsUntilItsEdgesHoldTheGas(t *testing.T) {
	const compliance = 1e-3
	world := newWorld(t, func(s *jolt.WorldSettings) { s.Gravity = jolt.Vec3{} })
	balloon := addBalloon(world, jolt.Vec3{}, func(s *jolt.SoftBodySettings) { s.Compliance, s.LinearDamping, s.Iterations = compliance, 10, 20 })
	wantNear(t, "the volume at rest", must(balloon.Volume()), 4.0/3, 1e-5)
	for _, pressure := range []float32{500, 2000} {
		check(balloon.SetPressure(pressure))
		step(world, 120)
		// By virtual work, 12 edges of length l and tension (l - √2) / compliance balance 3 * pressure / l.
		edge := (math.Sqrt2 + math.Sqrt(2+float64(pressure)*compliance)) / 2
		want := float32(math.Sqrt2 / 3 * edge * edge * edge)
		wantNear(t, "the volume", must(balloon.Volume()), want, want/100)
	}
}

func TestClothCarriesADieUntilItIsUnpinned(t *testing.T) {
	const n = 11
	world := newWorld(t)
	addSlab(world, 0)
	pinned := []int{0, n - 1, n * (n - 1), n*n - 1}
	cloth := addCloth(world, n, 0.3, 2, func(s *jolt.SoftBodySettings) { s.Pinned, s.LinearDamping, s.Friction = pinned, 2, 1 })
	die := addDie(world, jolt.Vec3{X: 1.5, Y: 2.6, Z: 1.5})
	step(world, 180)
	wantNear(t, "the die's height on the cloth", must(die.State()).Position.Y, 2.2, 0.3)
	wantNear(t, "a pin's height", must(cloth.AppendPositions(nil))[0].Y, 2, 1e-4)
	for _, vertex := range pinned {
		check(cloth.SetPinned(vertex, false))
	}
	step(world, 180)
	wantNear(t, "the die's height on the floor", must(die.State()).Position.Y, 0.5, 0.05)
}

func TestUnpinnedVerticesStayJoined(t *testing.T) {
	world := newWorld(t)
	cloth := addCloth(world, 2, 1, 0, pinAll(2), func(s *jolt.SoftBodySettings) { s.LinearDamping = 5 })
	check(cloth.SetPinned(2, false))
	check(cloth.SetPinned(3, false))
	step(world, 300)
	wantNear(t, "the free edge's height", must(cloth.AppendPositions(nil))[3].Y, -1, 0.01)
}

func TestSoftBodyTakesWorldSpaceInputAfterARebase(t *testing.T) {
	world := newWorld(t, func(s *jolt.WorldSettings) { s.Gravity = jolt.Vec3{} })
	undamped := func(s *jolt.SoftBodySettings) { s.LinearDamping = 0 }
	blown, dragged := addCloth(world, 2, 1, 0, undamped), addCloth(world, 2, 1, 5, pinAll(1))
	check(world.Rebase(jolt.Quat{Y: math.Sqrt2 / 2, W: math.Sqrt2 / 2}, jolt.Vec3{X: 10}))
	corner := must(blown.AppendPositions(nil))[1]
	wantNear(t, "the corner's x", corner.X, 10, 1e-5)
	wantNear(t, "the corner's z", corner.Z, -1, 1e-5)

	check(dragged.SetVertexVelocity(0, jolt.Vec3{X: -2}))
	for range 60 {
		check(blown.AddForce(jolt.Vec3{X: 12}))
		step(world, 1)
	}
	wantNear(t, "the speed of 4 kg after 12 N s", must(blown.AppendVelocities(nil))[2].X, 3, 0.01)
	wantNear(t, "the pin's x", must(dragged.AppendPositions(nil))[0].X, 8, 1e-3)
}

func TestWheelsLookThroughSoftBodies(t *testing.T) {
	for _, kind := range []jolt.TesterKind{jolt.TesterRay, jolt.TesterSphere, jolt.TesterCylinder} {
		drive := func(overCloth bool) jolt.BodyState {
			world := newWorld(t)
			ground, chassis := addGround(world), addChassis(world, jolt.Vec3{X: 5, Y: 0.8, Z: 5})
			settings := carSettings()
			settings.Tester.Kind, settings.Tester.Radius = kind, 0.1
			car := must(world.CreateWheeledVehicle(chassis, settings))
			if overCloth {
				cloth := addCloth(world, 3, 10, 0.1, pinAll(3))
				hit, _, err := world.CastRay(jolt.Ray{Origin: jolt.Vec3{X: 1, Y: 1, Z: 2}, Direction: jolt.Vec3{Y: -2}}, jolt.QueryFilter{})
				if err != nil || hit.Body != must(cloth.Body()) {
					t.Errorf("a ray hit %+v (%v), want the cloth", hit, err)
				}
			}
			check(car.SetDriverInput(jolt.DriverInput{Forward: 1, Right: 0.1}))
			step(world, 90)
			state, wheels, err := car.Read(nil)
			if err != nil || slices.ContainsFunc(wheels, func(w jolt.WheelState) bool { return w.ContactBody != ground }) {
				t.Errorf("%v: a wheel is not on the ground (%v)", kind, err)
			}
			return state
		}
		if drive(true) != drive(false) {
			t.Errorf("%v: the cloth changed the drive", kind)
		}
	}
}

func TestSoftBodyRefusals(t *testing.T) {
	world := newWorld(t, func(s *jolt.WorldSettings) { s.MaxBodies = 2 })
	vertices, indices := balloonMesh()
	inverted := slices.Clone(indices)
	slices.Reverse(inverted)
	inflated := softAt(jolt.Vec3{}, func(s *jolt.SoftBodySettings) { s.Pressure = 10 })
	for message, err := range map[string]error{
		"three for each triangle":   errOf(world.CreateSoftBody(vertices, indices[1:], inflated)),
		"indices[14] is 5":          errOf(world.CreateSoftBody(vertices[:5], indices, inflated)),
		"vertices[5] is in no":      errOf(world.CreateSoftBody(vertices, indices[:12], inflated)),
		"at least 0.001 m":          errOf(world.CreateSoftBody([]jolt.Vec3{{}, {X: 1}, {Y: 5e-4}}, []uint32{0, 1, 2}, inflated)),
		"an edge of 0 m":            errOf(world.CreateSoftBody(vertices[:3], []uint32{0, 1, 1}, inflated)),
		"third triangle":            errOf(world.CreateSoftBody(vertices, append(slices.Clone(indices), 0, 2, 1), inflated)),
		"do not enclose a volume":   errOf(world.CreateSoftBody(vertices, indices[3:], inflated)),
		"counter-clockwise":         errOf(world.CreateSoftBody(vertices, inverted, inflated)),
		"for this surface":          errOf(world.CreateSoftBody(vertices, indices, softAt(jolt.Vec3{}, func(s *jolt.SoftBodySettings) { s.Pressure = 1e9 }))),
		"Pinned[6] is 6":            errOf(world.CreateSoftBody(vertices, indices, softAt(jolt.Vec3{}, pinAll(3)))),
		"VertexMass is 0.0001":      errOf(world.CreateSoftBody(vertices, indices, softAt(jolt.Vec3{}, func(s *jolt.SoftBodySettings) { s.VertexMass = 1e-4 }))),
		"DefaultSoftBodySettings()": errOf(world.CreateSoftBody(vertices, indices, jolt.SoftBodySettings{})),
	} {
		wantMessage(t, err, message)
	}

	cloth, die := addCloth(world, 2, 1, 0), addDie(world, jolt.Vec3{Y: 5})
	wantError(t, errOf(world.CreateSoftBody(vertices, indices, inflated)), jolt.ErrFull)
	wantMessage(t, cloth.SetPinned(4, true), "one of the 4 vertices")
	wantMessage(t, cloth.SetVertexVelocity(-1, jolt.Vec3{}), "one of the 4 vertices")
	wantMessage(t, cloth.SetPressure(1), "do not enclose")
	wantMessage(t, cloth.AddForce(jolt.Vec3{X: 1e9}), "this body's mass")

	body := must(cloth.Body())
	for _, err := range []error{
		body.AddImpulse(jolt.Vec3{X: 1}),
		body.SetLinearVelocity(jolt.Vec3{X: 1}),
		errOf(world.CreateConstraint(die, body, jolt.DefaultPointConstraintSettings())),
		errOf(world.CreateWheeledVehicle(body, carSettings())),
	} {
		wantMessage(t, err, "a rigid body")
	}
	wantError(t, world.RemoveBody(body), jolt.ErrInUse)
	wantError(t, newWorld(t).RemoveSoftBody(cloth), jolt.ErrWrongWorld)
	check(world.RemoveSoftBody(cloth))
	wantError(t, errOf(cloth.Volume()), jolt.ErrRemoved)
	wantError(t, errOf(body.State()), jolt.ErrRemoved)
	wantError(t, errOf(jolt.SoftBody{}.Body()), jolt.ErrRemoved)
}

func TestDivergingSoftBodyStaysFinite(t *testing.T) {
	world := newWorld(t)
	addSlab(world, 0)
	vertices, indices := balloonMesh()
	for i, v := range vertices {
		vertices[i] = jolt.Vec3{X: v.X / 900, Y: v.Y / 900, Z: v.Z / 900}
	}
	// The gas moves a vertex by far more than the bead's size in each iteration.
	var beads []jolt.SoftBody
	for i := range 24 {
		beads = append(beads, must(world.CreateSoftBody(vertices, indices, softAt(jolt.Vec3{Y: float32(i % 2)}, func(s *jolt.SoftBodySettings) {
			s.Pressure, s.Iterations, s.Bend = float32(950-i), 100, jolt.BendKind(i%3)
		}))))
	}
	for i := range 40 {
		must(world.Step(1))
		for _, bead := range beads {
			if at := must(bead.AppendPositions(nil))[0]; !(math.Abs(float64(at.Y)) < 1e8) {
				t.Fatalf("step %d left a vertex at %v", i, at)
			}
		}
	}
}

func TestSoftBodyInQueriesAndDebugLines(t *testing.T) {
	world := newWorld(t)
	body := must(addCloth(world, 8, 0.5, 1).Body())
	ball := must(jolt.NewSphere(0.2))
	defer ball.Close()
	overlaps := must(world.AppendOverlaps(nil, ball, jolt.Vec3{X: 1.1, Y: 1.1, Z: 1.4}, upright, jolt.QueryFilter{}))
	if len(overlaps) == 0 || overlaps[0].Body != body {
		t.Errorf("got overlaps %+v, want the cloth", overlaps)
	}
	const edges = 2*8*7 + 7*7
	if lines := must(world.AppendDebugLines(nil, jolt.DebugRegion{Radius: 10, MaxLines: 1000}, jolt.QueryFilter{})); len(lines) != edges {
		t.Errorf("got %d lines, want %d", len(lines), edges)
	}
}
