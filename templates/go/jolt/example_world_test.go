//go:build ignore

package jolt_test

import (
	"errors"
	"fmt"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// A ball falls on a plane, and the game copies the poses of what moves.
func Example() {
	world := must(jolt.NewWorld(jolt.DefaultWorldSettings()))
	defer world.Close()

	floor := jolt.DefaultBodySettings()
	floor.MotionType = jolt.Static
	must(world.CreateBody(must(jolt.NewPlane(jolt.Vec3{Y: 1}, 0, 100)), floor))

	ball := jolt.DefaultBodySettings()
	ball.Position, ball.Layer = jolt.Vec3{Y: 5}, jolt.LayerMoving
	must(world.CreateBody(must(jolt.NewSphere(0.5)), ball))

	var poses []jolt.BodyPose
	for second := range 3 {
		poses = must(world.AppendActivePoses(poses[:0]))
		fmt.Printf("after %d s, %d awake\n", second, len(poses))
		for _, pose := range poses {
			fmt.Printf("  body %d is %.1f m up\n", pose.Body.ID().Index(), pose.Position.Y)
		}
		for range 60 {
			check(must(world.Step(1.0 / 60)).Err())
		}
	}
	// Output:
	// after 0 s, 1 awake
	//   body 1 is 5.0 m up
	// after 1 s, 1 awake
	//   body 1 is 0.5 m up
	// after 2 s, 0 awake
}

// A headless level: terrain, a house whose parts are in two groups, a dropped crate, the queries of a frame,
// and a floating origin.
func Example_rebase() {
	const (
		terrainLayer jolt.Layer = iota
		chunkLayer
		itemLayer
	)
	// A compound child's UserData is its group.
	const structure, foliage = 1, 2
	groupNames := map[uint32]string{structure: "porch", foliage: "canopy"}
	upright := jolt.Quat{W: 1}

	settings := jolt.DefaultWorldSettings()
	settings.Workers = 2
	settings.Layers = []jolt.LayerSettings{
		terrainLayer: {BroadPhase: 0},
		chunkLayer:   {BroadPhase: 0},
		itemLayer:    {BroadPhase: 1, CollidesWith: []jolt.Layer{terrainLayer, chunkLayer, itemLayer}},
	}
	world := must(jolt.NewWorld(settings))
	defer world.Close()
	place := func(shape *jolt.Shape, layer jolt.Layer, at jolt.Vec3) jolt.Body {
		defer shape.Close() // The body keeps it alive.
		body := jolt.DefaultBodySettings()
		body.MotionType, body.Layer, body.Position = jolt.Static, layer, at
		return must(world.CreateBody(shape, body))
	}
	run := func(steps int) {
		for range steps {
			check(must(world.Step(1.0 / 60)).Err())
		}
	}

	field := jolt.DefaultHeightFieldSettings()
	field.Offset = jolt.Vec3{X: -16, Z: -16}
	terrain := place(must(jolt.NewHeightField(33, make([]float32, 33*33), field)), terrainLayer, jolt.Vec3{})
	house := place(must(jolt.NewCompound([]jolt.CompoundChild{
		{Shape: must(jolt.NewBox(jolt.Vec3{X: 2, Y: 0.5, Z: 2}, 0.05)), Position: jolt.Vec3{Y: 0.5}, Rotation: upright, UserData: structure},
		{Shape: must(jolt.NewCylinder(0.5, 2, 0.05)), Position: jolt.Vec3{Y: 3}, Rotation: upright, UserData: foliage},
	})), chunkLayer, jolt.Vec3{X: 5, Z: 5})

	item := jolt.DefaultBodySettings()
	item.Position, item.Layer, item.MotionQuality = jolt.Vec3{X: -5, Y: 2}, itemLayer, jolt.MotionLinearCast
	item.Mass, item.Friction = 2, 0.5
	crate := must(world.CreateBody(must(jolt.NewBox(jolt.Vec3{X: 0.25, Y: 0.25, Z: 0.25}, 0.05)), item))
	run(120)
	resting := must(crate.State()) // Jolt lets a contact sink by 0.02 m.
	fmt.Printf("the crate rests %.2f m up\n", resting.Position.Y)

	// A walker stands on structures and passes through foliage.
	walkable := jolt.QueryFilter{Layers: jolt.MaskOf(terrainLayer, chunkLayer), ChildGroups: 1 << structure}
	lookDown := func(x, z float32, filter jolt.QueryFilter) {
		hit, found, err := world.CastRay(jolt.Ray{Origin: jolt.Vec3{X: x, Y: 10, Z: z}, Direction: jolt.Vec3{Y: -20}}, filter)
		check(err)
		if found && hit.Body == house {
			fmt.Printf("a ray at (%v, %v) hits the %s at %.3f m, normal Y %.2f\n", x, z, groupNames[hit.Child.UserData], hit.Point.Y, hit.Normal.Y)
		}
	}
	lookDown(5, 5, walkable)
	lookDown(5, 5, jolt.QueryFilter{})

	actor := must(jolt.NewCapsule(0.5, 0.3))
	fall := jolt.ShapeCast{Position: jolt.Vec3{X: -10, Y: 3, Z: -10}, Rotation: upright, Direction: jolt.Vec3{Y: -5}}
	landing, found, err := world.CastShape(actor, fall, jolt.QueryFilter{})
	check(err)
	if found && landing.Body == terrain {
		fmt.Printf("an actor can fall %.3f m, normal Y %.2f\n", landing.Distance, landing.Normal.Y)
	}

	ball := must(jolt.NewSphere(0.5))
	for _, overlap := range must(world.AppendOverlaps(nil, ball, jolt.Vec3{X: 5, Y: 1.2, Z: 5}, upright, jolt.QueryFilter{Exclude: crate})) {
		fmt.Printf("a ball is %.3f m into the %s, normal Y %.2f\n", overlap.Depth, groupNames[overlap.Child.UserData], overlap.Normal.Y)
	}

	// Bring the house to the origin.
	check(world.Rebase(upright, jolt.Vec3{X: -5, Z: -5}))
	lookDown(0, 0, walkable)
	run(60)
	moved := must(crate.State())
	fmt.Printf("the crate moved by (%.4f, %.4f), awake: %v\n", moved.Position.X-resting.Position.X, moved.Position.Z-resting.Position.Z, moved.Active)
	// Output:
	// the crate rests 0.23 m up
	// a ray at (5, 5) hits the porch at 1.000 m, normal Y 1.00
	// a ray at (5, 5) hits the canopy at 3.500 m, normal Y 1.00
	// an actor can fall 2.200 m, normal Y 1.00
	// a ball is 0.300 m into the porch, normal Y 1.00
	// a ray at (0, 0) hits the porch at 1.000 m, normal Y 1.00
	// the crate moved by (-5.0000, -5.0000), awake: false
}

func ExampleWorld_StepN() {
	world := must(jolt.NewWorld(jolt.DefaultWorldSettings()))
	defer world.Close()

	// A 30 Hz server that keeps the accuracy of 60 Hz.
	report := must(world.StepN(1.0/30, 2))
	fmt.Println("complete:", report.Complete())

	_, err := world.StepN(1.0/30, 0)
	var bad *jolt.ValueError
	if errors.As(err, &bad) {
		fmt.Println(bad.Field, "must be", bad.Rule)
	}
	// Output:
	// complete: true
	// collisionSteps must be at least 1 and at most 4
}

// A wall loses its top brick.
func ExampleMutableCompound() {
	world := must(jolt.NewWorld(jolt.DefaultWorldSettings()))
	defer world.Close()

	var bricks jolt.MutableCompound
	defer bricks.Close()
	brick := jolt.DefaultCompoundChild()
	brick.Shape = must(jolt.NewBox(jolt.Vec3{X: 1, Y: 0.5, Z: 0.5}, 0.05))
	for row := range 3 {
		brick.Position.Y = float32(row) + 0.5
		must(bricks.Add(brick))
	}
	settings := jolt.DefaultBodySettings()
	settings.MotionType = jolt.Static
	wall := must(world.CreateBody(must(bricks.Shape()), settings))
	before := must(wall.Bounds())

	hit, _, err := world.CastRay(jolt.Ray{Origin: jolt.Vec3{Y: 2.5, Z: -5}, Direction: jolt.Vec3{Z: 10}}, jolt.QueryFilter{})
	check(err)
	check(bricks.Remove(hit.Child.Index))
	check(wall.SetShape(must(bricks.Shape()), false, jolt.DontActivate))
	check(world.ActivateBodiesIn(before)) // What lay on the brick must fall.
	fmt.Printf("without brick %d the wall is %.0f m tall, not %.0f m\n", hit.Child.Index, must(wall.Bounds()).Max.Y, before.Max.Y)
	// Output: without brick 2 the wall is 2 m tall, not 3 m
}
