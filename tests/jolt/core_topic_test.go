package jolt_test

import (
	"math"
	"slices"

	"github.com/joltgen/joltgen/out/go/jolt"
)

func init() {
	register(topic{
		name:  "bodies",
		scene: pileScene,
		calls: []any{
			jolt.NewWorld, jolt.DefaultWorldSettings, jolt.DefaultLayerSettings, jolt.DefaultBodySettings, jolt.DefaultCollisionGroup,
			jolt.DefaultCompoundChild, jolt.DefaultMeshSettings, jolt.DefaultHeightFieldSettings, jolt.MaskOf, jolt.NewGroupFilter,
			jolt.NewBox, jolt.NewSphere, jolt.NewCylinder, jolt.NewCapsule, jolt.NewPlane, jolt.NewConvexHull, jolt.NewMesh,
			jolt.NewMeshWithSeams, jolt.NewHeightField, jolt.NewCompound, jolt.NewScaled, jolt.NewOffsetCenterOfMass,
			func() jolt.BodySettings { return dynamicAt(jolt.Vec3{Y: 2}) },
			func() jolt.BodySettings { return staticAt(jolt.Vec3{}) },
			func() jolt.QueryFilter { return jolt.QueryFilter{ChildGroups: 1 << 1} },
			func() *jolt.MutableCompound { return new(jolt.MutableCompound) },
			func(corners [8]jolt.Vec3, s jolt.MeshSettings) (*jolt.Shape, error) {
				return jolt.NewMesh(corners[:], cubeIndices, s)
			},
			func(heights [25]float32, s jolt.HeightFieldSettings) (*jolt.Shape, error) {
				return jolt.NewHeightField(5, heights[:], s)
			},
			(*jolt.World).CreateBody, (*jolt.World).CreateBody,
		},
		trusting: []string{"World.RestoreRawState"},
		cycle:    bodyCycle,
	})
}

// turn is a rotation about a unit axis.
func turn(axis jolt.Vec3, angle float64) jolt.Quat {
	sin, cos := math.Sincos(angle / 2)
	return jolt.Quat{X: axis.X * float32(sin), Y: axis.Y * float32(sin), Z: axis.Z * float32(sin), W: float32(cos)}
}

func staticAt(position jolt.Vec3) jolt.BodySettings {
	settings := jolt.DefaultBodySettings()
	settings.Position, settings.MotionType = position, jolt.Static
	return settings
}

func childAt(shape *jolt.Shape, position jolt.Vec3, userData uint32) jolt.CompoundChild {
	return jolt.CompoundChild{Shape: shape, Position: position, Rotation: upright, UserData: userData}
}

// newCube builds a box with sharp edges.
func newCube(halfExtent float32) *jolt.Shape {
	return must(jolt.NewBox(jolt.Vec3{X: halfExtent, Y: halfExtent, Z: halfExtent}, 0))
}

// A cube from -1 to 1, where bits 0, 1 and 2 of a corner's index are its X, Y and Z.
var (
	cubeCorners = []jolt.Vec3{
		{X: -1, Y: -1, Z: -1}, {X: 1, Y: -1, Z: -1}, {X: -1, Y: 1, Z: -1}, {X: 1, Y: 1, Z: -1},
		{X: -1, Y: -1, Z: 1}, {X: 1, Y: -1, Z: 1}, {X: -1, Y: 1, Z: 1}, {X: 1, Y: 1, Z: 1},
	}
	cubeIndices = []uint32{0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3}
)

func newCubeMesh() *jolt.Shape {
	return must(jolt.NewMesh(cubeCorners, cubeIndices, jolt.DefaultMeshSettings()))
}

// newTerrain builds a heightfield around the origin with 1 m cells, and bumps of the given height.
func newTerrain(n int, bumps float32) *jolt.Shape {
	samples := make([]float32, n*n)
	for i := range samples {
		samples[i] = bumps * float32(i*i%7) / 6
	}
	settings := jolt.DefaultHeightFieldSettings()
	settings.Offset = jolt.Vec3{X: -float32(n-1) / 2, Z: -float32(n-1) / 2}
	return must(jolt.NewHeightField(n, samples, settings))
}

// movableShapes returns one of each kind of shape that a dynamic body can have, about 1 m wide.
func movableShapes() []*jolt.Shape {
	ball, cube, hull := must(jolt.NewSphere(0.4)), newCube(0.3), must(jolt.NewConvexHull(cubeCorners[:7], 0.05))
	defer hull.Close()
	pair := []jolt.CompoundChild{childAt(ball, jolt.Vec3{X: -0.3}, 1), childAt(cube, jolt.Vec3{X: 0.3}, 2)}
	var edited jolt.MutableCompound
	defer edited.Close()
	for _, child := range pair {
		must(edited.Add(child))
	}
	return []*jolt.Shape{
		ball, cube, must(jolt.NewCylinder(0.3, 0.4, 0.05)), must(jolt.NewCapsule(0.2, 0.3)), must(jolt.NewCompound(pair)), must(edited.Shape()),
		must(jolt.NewScaled(hull, jolt.Vec3{X: 0.4, Y: 0.3, Z: 0.5})), must(jolt.NewOffsetCenterOfMass(cube, jolt.Vec3{Y: -0.1})),
	}
}

func staticShapes() []*jolt.Shape {
	return []*jolt.Shape{newTerrain(17, 0.3), newCubeMesh(), must(jolt.NewPlane(jolt.Vec3{Y: 1}, 1, 50))}
}

// pileScene drops every kind of shape on every kind of ground, stirs the pile, and rebases it.
func pileScene(world *jolt.World) ([]any, func(int) any) {
	shapes, grounds := movableShapes(), staticShapes()
	for _, ground := range grounds {
		must(world.CreateBody(ground, staticAt(jolt.Vec3{})))
	}
	settings := dynamicAt(jolt.Vec3{X: -3, Y: 0.8})
	settings.MotionType, settings.LinearVelocity = jolt.Kinematic, jolt.Vec3{X: 2}
	objects := []any{must(world.CreateBody(shapes[1], settings)), childAt(shapes[0], jolt.Vec3{}, 1), grounds}
	var bodies []jolt.Body
	for i := range 48 {
		settings := dynamicAt(jolt.Vec3{X: float32(i%4) - 1.5, Y: 1.6 + float32(i/16), Z: float32(i/4%4) - 1.5})
		settings.Rotation, settings.MotionQuality = turn(jolt.Vec3{X: 0.6, Z: 0.8}, float64(i)), jolt.MotionQuality(i%3%2)
		bodies = append(bodies, must(world.CreateBody(shapes[i%len(shapes)], settings)))
	}
	for i, shape := range shapes {
		objects = append(objects, shape, bodies[i])
	}
	return objects, func(step int) any {
		stirred := bodies[step%len(bodies)]
		edge := must(stirred.CenterOfMass())
		edge.Z += 0.5
		check(stirred.AddImpulseAt(jolt.Vec3{X: 50, Y: 200}, edge))
		switch step {
		case 40:
			check(world.RemoveBody(bodies[5]))
			bodies[5] = must(world.CreateBody(shapes[0], dynamicAt(jolt.Vec3{Y: 5})))
		case 80:
			check(world.Rebase(turn(jolt.Vec3{Y: 1}, 0.4), jolt.Vec3{X: 0.5}))
		}
		return queryAll(world, shapes[3])
	}
}

// queryAll returns the answer of each kind of query near the origin.
func queryAll(world *jolt.World, probe *jolt.Shape) []any {
	above, down, all := jolt.Vec3{X: 0.3, Y: 9, Z: 0.2}, jolt.Vec3{Y: -20}, jolt.QueryFilter{}
	ray, _, err := world.CastRay(jolt.Ray{Origin: above, Direction: down}, all)
	check(err)
	cast, _, err := world.CastShape(probe, jolt.ShapeCast{Position: above, Rotation: upright, Direction: down, TargetDistance: 0.1}, all)
	check(err)
	return []any{
		ray, cast, must(world.AppendOverlaps(nil, probe, jolt.Vec3{Y: 1.2}, upright, all)), must(world.AppendPointHits(nil, ray.Point, all)),
		must(world.AppendDebugLines(nil, jolt.DebugRegion{Center: ray.Point, Radius: 1, MaxLines: 50}, all)),
	}
}

func bodyCycle(world *jolt.World) {
	shapes, filter := slices.Concat(movableShapes(), staticShapes()), must(jolt.NewGroupFilter(2, nil))
	defer filter.Close()
	for _, shape := range shapes {
		settings := dynamicAt(jolt.Vec3{})
		settings.Group = jolt.CollisionGroup{ID: 1, Filter: filter}
		if _, err := world.CreateBody(shape, settings); err != nil {
			must(world.CreateBody(shape, staticAt(jolt.Vec3{})))
		}
	}
	step(world, 1)
	queryAll(world, shapes[0])
	check(world.Rebase(upright, jolt.Vec3{X: 1}))
	for _, body := range must(world.AppendBodies(nil)) {
		check(body.SetShape(shapes[0], true, jolt.Activate))
		check(world.RemoveBody(body))
	}
	for _, shape := range shapes {
		shape.Close()
	}
}
