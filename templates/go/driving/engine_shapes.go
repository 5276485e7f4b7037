//go:build ignore

package driving

import "github.com/joltgen/joltgen/out/go/jolt"

// borrowedShape is one that is not the simulation's to close. Any other shape is a *jolt.Shape.
type borrowedShape struct{ shape *jolt.Shape }

func joltShape(shape any) *jolt.Shape {
	if borrowed, ok := shape.(borrowedShape); ok {
		return borrowed.shape
	}
	return shape.(*jolt.Shape)
}

func (e *joltEngine) releaseShape(shape any) {
	if own, ok := shape.(*jolt.Shape); ok {
		own.Close()
	}
}

func (e *joltEngine) readCenterOfMass(shape any, out *Vec3) {
	center, err := joltShape(shape).CenterOfMass()
	e.note(err)
	*out = widen(center)
}

func (e *joltEngine) innerRadius(shape any) float64 {
	radius, err := joltShape(shape).InnerRadius()
	e.note(err)
	return float64(radius)
}

func (e *joltEngine) castRayAt(shape any, from, along *Vec3) float64 {
	fraction, err := joltShape(shape).RayFraction(jolt.Ray{Origin: from.narrow(), Direction: along.narrow()})
	e.note(err)
	return float64(fraction)
}

func (e *joltEngine) newBox(half *Vec3, rounding float64) (any, error) {
	return jolt.NewBox(half.narrow(), float32(rounding))
}

func (e *joltEngine) newCylinder(halfHeight, radius, rounding float64) (any, error) {
	return jolt.NewCylinder(float32(halfHeight), float32(radius), float32(rounding))
}

func (e *joltEngine) newCompound(parts []shapePart, shift *Vec3) (any, error) {
	children := make([]jolt.CompoundChild, len(parts))
	for i, part := range parts {
		children[i] = jolt.CompoundChild{Position: part.pose.Position.narrow(), Rotation: part.pose.Rotation.narrow()}
		if part.shape != nil {
			children[i].Shape = joltShape(part.shape.native)
			continue
		}
		var child *jolt.Shape
		var err error
		if part.radius > 0 {
			child, err = jolt.NewSphere(float32(part.radius))
		} else {
			child, err = jolt.NewBox(part.half.narrow(), float32(part.rounding))
		}
		if err != nil {
			return nil, err
		}
		defer child.Close()
		children[i].Shape = child
	}
	joined, err := jolt.NewCompound(children)
	if err != nil || shift == nil {
		return joined, err
	}
	defer joined.Close()
	return jolt.NewOffsetCenterOfMass(joined, shift.narrow())
}

func (e *joltEngine) newHeightfield(heights []float32, side int, cellSize float64, blockSize int) (any, error) {
	settings := jolt.DefaultHeightFieldSettings()
	settings.Scale, settings.BlockSize = Vec3{cellSize, 1, cellSize}.narrow(), blockSize
	settings.Offset, settings.ActiveEdgeCosThresholdAngle = Vec3{-cellSize, 0, -cellSize}.narrow(), 0
	return jolt.NewHeightField(side, heights, settings)
}

func (e *joltEngine) newMesh(positions []float32, indices []uint32, seams []byte) (any, error) {
	vertices := make([]jolt.Vec3, len(positions)/3)
	for i := range vertices {
		vertices[i] = jolt.Vec3{X: positions[3*i], Y: positions[3*i+1], Z: positions[3*i+2]}
	}
	settings := jolt.DefaultMeshSettings()
	settings.BuildQuality = jolt.FavorBuildSpeed
	return jolt.NewMeshWithSeams(vertices, indices, seams, settings)
}
