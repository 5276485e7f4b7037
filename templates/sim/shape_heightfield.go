package sim

import (
	"fmt"
	"math"
)

// checkHeights comes after the record's own check. It reads only the config, so any goroutine may call it.
func checkHeights(label string, chunk *HeightfieldChunk, allowed *HeightRange) error {
	field := label + "." + spell("heights")
	if side := float64(chunk.Cells + 1); float64(len(chunk.Heights)) != side*side {
		return valueError(field, listText(len(chunk.Heights)), fmt.Sprintf("%s for %d cells", numberText(float64(side*side)), chunk.Cells))
	}
	low, high := allowed.Min, allowed.Max
	for i, height := range chunk.Heights {
		if isInRange := float64(height) >= low && float64(height) <= high; !isInRange {
			want := fmt.Sprintf("within %s, %s to %s m", spell("heightRange"), numberText(low), numberText(high))
			return valueError(fmt.Sprintf("%s[%d]", field, i), height, want)
		}
	}
	return nil
}

// halveCells gives the same triangles on cells half as wide.
func halveCells(heights []float32, cells int) []float32 {
	side := 2*cells + 1
	halved := make([]float32, area(side, side))
	for z := range side {
		to, above, below := area(z, side), area(z/2, cells+1), area((z+1)/2, cells+1)
		for x := range side {
			halved[to+x] = float32((float64(heights[above+x/2]) + float64(heights[below+(x+1)/2])) / 2)
		}
	}
	return halved
}

func area(rows, side int) int { return int(int32(rows) * int32(side)) }

// refine halves a chunk's cells until Jolt can use them. It leaves the heights that it was given as they are.
func refine(chunk *HeightfieldChunk) {
	for chunk.Cells < 2 || chunk.Size/float64(chunk.Cells) > maxCellSize && 2*chunk.Cells <= maxHalvedCells {
		chunk.Heights = halveCells(chunk.Heights, chunk.Cells)
		chunk.Cells += chunk.Cells
	}
}

// buildPatch makes a heightfield of a square of a chunk's cells, which may reach past its far edges. It reads only the
// config, so any goroutine may call it.
func (w *world) buildPatch(chunk *HeightfieldChunk, x, z, cells int) (*shape, error) {
	// A body catches on a heightfield's border, but not on the edge of a hole. So a ring of holes goes round it.
	side := cells + 3
	padded := make([]float32, area(side, side))
	for i := range padded {
		padded[i] = math.MaxFloat32
	}
	low, high := math.Inf(1), math.Inf(-1)
	for row := range min(cells, chunk.Cells-z) + 1 {
		from, to := area(z+row, chunk.Cells+1)+x, area(row+1, side)+1
		for i := range min(cells, chunk.Cells-x) + 1 {
			height := chunk.Heights[from+i]
			padded[to+i] = height
			if float64(height) < low {
				low = float64(height)
			}
			if float64(height) > high {
				high = float64(height)
			}
		}
	}
	native, err := w.engine.newHeightfield(padded, side, chunk.Size/float64(chunk.Cells), min(w.config.HeightfieldBlockSize, cells))
	return terrainOf(native, err, chunk.Size, low, high)
}

// terrainOf is shapeOf for the whole or a part of a chunk, with its lowest and highest sample.
func terrainOf(native any, err error, size, low, high float64) (*shape, error) {
	s, err := shapeOf(native, err)
	if err == nil {
		s.isTerrain = true
		s.isGround = true
		s.extent = extent{Vec3{0, low, 0}, Vec3{size, high, size}}
	}
	return s, err
}

func (w *world) chunkRecipe(chunk *HeightfieldChunk) *bodyRecipe {
	recipe := staticRecipe(Vec3{chunk.X, 0, chunk.Z}, Quat{W: 1}, numberOr(chunk.Friction, w.config.GroundFriction))
	recipe.HasOwnFriction = chunk.Friction != nil
	return recipe
}

func (w *world) createHeightfieldChunk(label string, chunk *HeightfieldChunk) (int, error) {
	if err := checkHeights(label, chunk, &w.config.HeightRange); err != nil {
		return noBody, err
	}
	build := func() (*shape, error) {
		fine := *chunk
		refine(&fine)
		return w.buildPatch(&fine, 0, 0, fine.Cells)
	}
	return w.addProp(&prop{w.chunkRecipe(chunk), chunk.Surface, chunk.Tag, false, build})
}
