//go:build ignore

package driving

import (
	"fmt"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// checkChunk reads only the config, so any goroutine may call it.
func (w *World) checkChunk(chunk HeightfieldChunk) error {
	if err := chunk.validate(); err != nil {
		return err
	}
	if wanted := (chunk.Cells + 1) * (chunk.Cells + 1); len(chunk.Heights) != wanted {
		return newValueError("HeightfieldChunk.Heights", listLength(len(chunk.Heights)), fmt.Sprintf("%d for %d cells", wanted, chunk.Cells))
	}
	low, high := w.config.HeightRange.Min, w.config.HeightRange.Max
	for i, height := range chunk.Heights {
		if isInRange := float64(height) >= low && float64(height) <= high; !isInRange {
			return newValueError(fmt.Sprintf("HeightfieldChunk.Heights[%d]", i), height, fmt.Sprintf("within HeightRange, %v to %v m", low, high))
		}
	}
	return nil
}

// splitCell gives the same two triangles as 2 x 2 cells, which is the least that Jolt takes.
func splitCell(corners []float32) []float32 {
	a, b, c, d := corners[0], corners[1], corners[2], corners[3]
	mean := func(p, q float32) float32 { return float32((float64(p) + float64(q)) / 2) }
	return []float32{a, mean(a, b), b, mean(a, c), mean(a, d), mean(b, d), c, mean(c, d), d}
}

// buildHeightfield reads only the config, so any goroutine may call it.
func (w *World) buildHeightfield(chunk HeightfieldChunk) (*jolt.Shape, error) {
	heights, cells := chunk.Heights, chunk.Cells
	if cells == 1 {
		heights, cells = splitCell(heights), 2
	}
	settings := jolt.DefaultHeightFieldSettings()
	settings.Scale = Vec3{chunk.Size / float64(cells), 1, chunk.Size / float64(cells)}.narrow()
	settings.BlockSize = min(w.config.HeightfieldBlockSize, cells)
	return jolt.NewHeightField(cells+1, heights, settings)
}

func (w *World) chunkRecipe(chunk HeightfieldChunk) bodyRecipe {
	return staticRecipe(Vec3{X: chunk.X, Z: chunk.Z}, Quat{W: 1}, valueOr(chunk.Friction, w.config.GroundFriction))
}

// CreateHeightfieldChunk adds a square of terrain. Jolt cuts each cell from (x, z) to (x+1, z+1).
func (w *World) CreateHeightfieldChunk(chunk HeightfieldChunk) (jolt.Body, error) {
	if err := w.check(); err != nil {
		return jolt.Body{}, err
	}
	return w.addProp(w.checkChunk(chunk), prop{
		recipe:  w.chunkRecipe(chunk),
		shape:   &shapeRecipe{kind: kindOpaque},
		build:   func() (*sharedShape, error) { return share(w.buildHeightfield(chunk)) },
		surface: chunk.Surface,
	})
}
