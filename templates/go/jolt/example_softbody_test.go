//go:build ignore

package jolt_test

import (
	"fmt"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// A level cloth of 2 by 2 m is pinned along one edge, swings down, and is then dropped on the floor.
func Example_softBody() {
	world := must(jolt.NewWorld(jolt.DefaultWorldSettings()))
	defer world.Close()
	slab := must(jolt.NewBox(jolt.Vec3{X: 10, Y: 0.5, Z: 10}, 0.05))
	defer slab.Close()
	floor := jolt.DefaultBodySettings()
	floor.MotionType, floor.Position.Y = jolt.Static, -0.5
	must(world.CreateBody(slab, floor))

	const n = 9
	var vertices []jolt.Vec3
	var indices []uint32
	for i := range uint32(n * n) {
		vertices = append(vertices, jolt.Vec3{X: float32(i%n) / 4, Z: float32(i/n) / 4})
		if i%n > 0 && i/n > 0 {
			indices = append(indices, i, i-n, i-n-1, i, i-n-1, i-1)
		}
	}
	settings := jolt.DefaultSoftBodySettings()
	settings.Layer, settings.Position.Y = jolt.LayerMoving, 3
	settings.VertexMass, settings.LinearDamping, settings.VertexRadius = 0.01, 2, 0.02
	for i := range n {
		settings.Pinned = append(settings.Pinned, i)
	}
	cloth := must(world.CreateSoftBody(vertices, indices, settings))

	report := func(what string) {
		for range 300 {
			must(world.Step(1.0 / 60))
		}
		vertices = must(cloth.AppendPositions(vertices[:0]))
		fmt.Printf("%s: from %.1f m down to %.1f m\n", what, vertices[0].Y, vertices[n*n-1].Y)
	}
	report("hanging")
	for _, vertex := range settings.Pinned {
		check(cloth.SetPinned(vertex, false))
	}
	report("dropped")
	// Output:
	// hanging: from 3.0 m down to 1.0 m
	// dropped: from 0.0 m down to 0.0 m
}
