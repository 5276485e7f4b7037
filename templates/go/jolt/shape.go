//go:build ignore

package jolt

import (
	"fmt"
	"math"
)

// HeightFieldHole, as a height, leaves out the triangles around its sample.
const HeightFieldHole = math.MaxFloat32

func checkNewMesh(vertices []Vec3, indices []uint32, _ MeshSettings) error {
	if len(indices)%3 != 0 {
		return invalid("indices", itemCount(len(indices)), "three for each triangle")
	}
	for i, index := range indices {
		if int(index) >= len(vertices) {
			return invalid(indexed("indices", i), index, fmt.Sprintf("one of the %d vertices", len(vertices)))
		}
	}
	return nil
}

func checkNewMeshWithSeams(vertices []Vec3, indices []uint32, seams []uint8, settings MeshSettings) error {
	if len(seams) > 0 && len(seams) != len(indices)/3 {
		return invalid("seams", itemCount(len(seams)), "none, or one for each triangle")
	}
	for i, seam := range seams {
		if seam > 7 {
			return invalid(indexed("seams", i), seam, "from 0 to 7")
		}
	}
	return checkNewMesh(vertices, indices, settings)
}

func checkNewHeightField(n int, samples []float32, settings HeightFieldSettings) error {
	const maxHeight = 1e6
	if n <= settings.BlockSize {
		return invalid("n", n, "above HeightFieldSettings.BlockSize")
	}
	if len(samples) != n*n {
		return invalid("samples", itemCount(len(samples)), fmt.Sprintf("n*n = %d", n*n))
	}
	limit := maxHeight / max(settings.Scale.Y, 1)
	for i, height := range samples {
		if height != HeightFieldHole && (height < -limit || height > limit) {
			return invalid(indexed("samples", i), height, "a height within 1e6 m, or HeightFieldHole")
		}
	}
	return nil
}

func (b *Bounds) check(*call) error {
	if b.Max.X < b.Min.X || b.Max.Y < b.Min.Y || b.Max.Z < b.Min.Z {
		return invalid("Max", b.Max, "each component at least Min's")
	}
	return nil
}
