package jolt_test

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

func TestRefusals(t *testing.T) {
	world := newWorld(t, func(s *jolt.WorldSettings) { s.MaxBodies = 2 })
	ball, sphere := addBall(world, jolt.Vec3{}), must(jolt.NewSphere(1))
	triangle := []jolt.Vec3{{}, {Z: 1}, {X: 1}}
	mesh := must(jolt.NewMesh(triangle, []uint32{0, 1, 2}, jolt.DefaultMeshSettings()))
	needle := must(jolt.NewOffsetCenterOfMass(must(jolt.NewSphere(0.01)), jolt.Vec3{X: 1, Y: 1}))
	nested, err := sphere, error(nil)
	for err == nil {
		nested, err = jolt.NewOffsetCenterOfMass(nested, jolt.Vec3{})
	}
	for message, err := range map[string]error{
		"nested too deep":                     err,
		"start from DefaultWorldSettings()":   errOf(jolt.NewWorld(jolt.WorldSettings{})),
		"dt is 2":                             errOf(world.Step(2)),
		"collisionSteps is 5":                 errOf(world.StepN(tick, 5)),
		"radius is NaN":                       errOf(jolt.NewSphere(float32(math.NaN()))),
		"indices[2] is 3":                     errOf(jolt.NewMesh(triangle, []uint32{0, 1, 3}, jolt.DefaultMeshSettings())),
		"jolt: NewMesh: ":                     errOf(jolt.NewMesh(triangle, []uint32{0, 0, 0}, jolt.DefaultMeshSettings())),
		"seams[0] is 8":                       errOf(jolt.NewMeshWithSeams(triangle, []uint32{0, 1, 2}, []uint8{8}, jolt.DefaultMeshSettings())),
		"seams is a list of 2":                errOf(jolt.NewMeshWithSeams(triangle, []uint32{0, 1, 2}, []uint8{1, 1}, jolt.DefaultMeshSettings())),
		"samples is a list of 3":              errOf(jolt.NewHeightField(4, make([]float32, 3), jolt.DefaultHeightFieldSettings())),
		"CreateBody: a mesh":                  errOf(world.CreateBody(mesh, dynamicAt(jolt.Vec3{}))),
		"too slender":                         errOf(world.CreateBody(needle, dynamicAt(jolt.Vec3{}))),
		"SetShape: a mesh":                    ball.SetShape(mesh, false, jolt.Activate),
		"rotation is {0 0 0 0}, want unit":    ball.SetPositionAndRotation(jolt.Vec3{}, jolt.Quat{}, jolt.Activate),
		"in use: another body has index 0":    errOf(world.CreateBodyWithID(0, sphere, dynamicAt(jolt.Vec3{}))),
		"ConstraintSettings is <nil>, want a": errOf(world.CreateConstraint(ball, ball, nil)),
	} {
		wantMessage(t, err, message)
	}
	if count := must(world.BodyCount()); count != 1 {
		t.Errorf("refused calls left %d bodies", count)
	}
	addBall(world, jolt.Vec3{})
	wantError(t, errOf(world.CreateBody(sphere, dynamicAt(jolt.Vec3{}))), jolt.ErrFull)
}

func TestFullBuffersAreReported(t *testing.T) {
	world := newWorld(t, func(s *jolt.WorldSettings) { s.MaxContactConstraints = 4 })
	for i := range 20 {
		addBall(world, jolt.Vec3{X: float32(i) / 100})
	}
	wantMessage(t, must(world.Step(tick)).Err(), "MaxContactConstraints")
}

func TestQueriesAndFilters(t *testing.T) {
	world := newWorld(t)
	ground := addGround(world)
	box := must(jolt.NewBox(jolt.Vec3{X: 1, Y: 1, Z: 1}, 0))
	compound := must(jolt.NewCompound([]jolt.CompoundChild{
		{Shape: box, Position: jolt.Vec3{Y: 2}, Rotation: upright, UserData: 1},
		{Shape: box, Position: jolt.Vec3{Y: 5}, Rotation: upright, UserData: 2},
	}))
	tower := addStatic(world, must(jolt.NewOffsetCenterOfMass(compound, jolt.Vec3{X: 1})))
	ball := addBall(world, jolt.Vec3{Y: 8})
	down := jolt.Ray{Origin: jolt.Vec3{Y: 10}, Direction: jolt.Vec3{Y: -20}}
	for _, c := range []struct {
		filter jolt.QueryFilter
		body   jolt.Body
		height float32
	}{
		{jolt.QueryFilter{}, ball, 8.5},
		{jolt.QueryFilter{Exclude: ball}, tower, 6},
		{jolt.QueryFilter{Layers: jolt.MaskOf(jolt.LayerNonMoving), ChildGroups: 1 << 1}, tower, 3},
		{jolt.QueryFilter{Exclude: ball, ChildGroups: 1 << 2}, tower, 6},
		{jolt.QueryFilter{Exclude: ball, ChildGroups: 1 << 3}, ground, 0},
	} {
		hit, found, err := world.CastRay(down, c.filter)
		if err != nil || !found || hit.Body != c.body || hit.Normal.Y < 0.99 {
			t.Errorf("%+v: got %+v, %v, %v", c.filter, hit, found, err)
		}
		wantNear(t, "the hit's height", hit.Point.Y, c.height, 0.001)
	}
	if _, found, err := world.CastRay(jolt.Ray{Origin: down.Origin, Direction: jolt.Vec3{Y: 1}}, jolt.QueryFilter{}); found || err != nil {
		t.Errorf("a ray into the sky gave %v, %v", found, err)
	}
	overlaps := must(world.AppendOverlaps(nil, box, jolt.Vec3{Y: 6.8}, upright, jolt.QueryFilter{}))
	if len(overlaps) != 2 || overlaps[0].Body != tower || overlaps[0].Normal.Y < 0.99 || overlaps[1].Body != ball {
		t.Errorf("got overlaps %+v", overlaps)
	}
}

func TestContactEventsDoNotDependOnWorkers(t *testing.T) {
	const balls = 40
	landings := func(workers int) []jolt.ContactEvent {
		world := newWorld(t, func(s *jolt.WorldSettings) { s.Workers = workers })
		addStatic(world, must(jolt.NewBox(jolt.Vec3{X: 100, Y: 1, Z: 100}, 0)))
		for i := range balls {
			addBall(world, jolt.Vec3{X: float32(2 * i), Y: 2.5})
		}
		check(world.SetEvents(jolt.EventSettings{ContactAdded: true}))
		var events []jolt.ContactEvent
		for range 60 {
			step(world, 1)
			events = must(world.AppendContactEvents(events))
		}
		return events
	}
	alone := landings(0)
	if len(alone) != balls {
		t.Fatalf("got %d events, want %d", len(alone), balls)
	}
	wantNear(t, "the closing speed after 1 m", alone[0].RelativeVelocity.Y*alone[0].Normal.Y, -4.4, 0.2)
	if !slices.EqualFunc(alone, landings(3), func(a, b jolt.ContactEvent) bool {
		return a.Body2.ID() == b.Body2.ID() && a.Point == b.Point && a.RelativeVelocity == b.RelativeVelocity
	}) {
		t.Error("three workers gave other events than none")
	}
}

// towScene is a car that drags a ball on a joint.
func towScene(t *testing.T) (*jolt.World, jolt.Vehicle, jolt.Constraint, jolt.Body) {
	world := newWorld(t)
	addGround(world)
	chassis, car := addCar(world, jolt.Vec3{Y: 0.8})
	ball := addBall(world, jolt.Vec3{Y: 0.5, Z: -4})
	hitch := jolt.DefaultSwingTwistConstraintSettings()
	hitch.Point1, hitch.Point2 = jolt.Vec3{Y: 0.8, Z: -2}, jolt.Vec3{Y: 0.8, Z: -2}
	hitch.NormalHalfConeAngle, hitch.PlaneHalfConeAngle, hitch.TwistMinAngle, hitch.TwistMaxAngle = 1, 1, -math.Pi, math.Pi
	return world, car, must(world.CreateConstraint(chassis, ball, hitch)), ball
}

func TestRawStateContinuesInAnotherWorld(t *testing.T) {
	world, car, hitch, ball := towScene(t)
	twin, twinCar, twinHitch, twinBall := towScene(t)
	check(world.SetConstraintOrder(hitch, car))
	check(twin.SetConstraintOrder(twinHitch, twinCar))
	wantMessage(t, world.SetConstraintOrder(car), "missing a SwingTwistConstraint")
	wantMessage(t, world.SetConstraintOrder(car, car), "a repeat")
	check(car.SetDriverInput(jolt.DriverInput{Forward: 1}))
	step(world, 60)
	saved, before := must(world.AppendRawState(nil)), must(twin.AppendRawState(nil))

	for length := 1; length < len(saved); length += 7 {
		wantMessage(t, twin.RestoreRawState(saved[:length]), "RestoreRawState")
	}
	wantMessage(t, twin.RestoreRawState(append(slices.Clone(saved), 0)), "too long")
	wantMessage(t, newWorld(t).RestoreRawState(saved), "another number of bodies")
	if !bytes.Equal(must(twin.AppendRawState(nil)), before) {
		t.Error("a refused restore changed the world")
	}

	check(twin.RestoreRawState(saved))
	step(world, 120)
	step(twin, 120)
	if got, want := must(twinBall.State()), must(ball.State()); got != want || want.Position.Z < -2 {
		t.Errorf("the twin's ball is at %+v and the first at %+v", got, want)
	}
}

func TestPointConstraintCarriesTheWeight(t *testing.T) {
	world := newWorld(t)
	anchor, ball := addGround(world), addBall(world, jolt.Vec3{Y: 3})
	settings := jolt.DefaultPointConstraintSettings()
	settings.Point1, settings.Point2 = jolt.Vec3{Y: 5}, jolt.Vec3{Y: 5}
	joint := must(world.CreateConstraint(anchor, ball, settings))
	step(world, 10)
	const mass = 1000 * 4.0 / 3 * math.Pi * 0.125
	wantNear(t, "the joint's impulse", must(joint.Impulses()).Linear, mass*9.81*tick, 0.2)
	wantError(t, world.RemoveBody(anchor), jolt.ErrInUse)
	check(world.RemoveConstraint(joint))
	check(world.RemoveBody(anchor))

	_, _, hitch, _ := towScene(t)
	wantMessage(t, errOf(jolt.HingeConstraint{Constraint: hitch}.Angle()), "want a HingeConstraint")
}
