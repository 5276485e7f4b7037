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

// buildHeightfield reads only the config, so any goroutine may call it.
func (w *world) buildHeightfield(chunk *HeightfieldChunk) (*shape, error) {
	heights, cells := chunk.Heights, chunk.Cells
	for cells < 2 || chunk.Size/float64(cells) > maxCellSize && 2*cells <= maxHalvedCells {
		heights = halveCells(heights, cells)
		cells += cells
	}
	// A body catches on a heightfield's border, but not on the edge of a hole. So a ring of holes goes round it.
	side := cells + 3
	padded := make([]float32, area(side, side))
	for i := range padded {
		padded[i] = math.MaxFloat32
	}
	for z := range cells + 1 {
		copy(padded[area(z+1, side)+1:], heights[area(z, cells+1):area(z+1, cells+1)])
	}
	native, err := w.engine.newHeightfield(padded, side, chunk.Size/float64(cells), min(w.config.HeightfieldBlockSize, cells))
	return terrainOf(chunk, native, err)
}

// terrainOf is shapeOf for a heightfield.
func terrainOf(chunk *HeightfieldChunk, native any, err error) (*shape, error) {
	if err != nil {
		return nil, err
	}
	low, high := math.Inf(1), math.Inf(-1)
	for _, height := range chunk.Heights {
		if float64(height) < low {
			low = float64(height)
		}
		if float64(height) > high {
			high = float64(height)
		}
	}
	return &shape{native, 1, false, true, extent{Vec3{0, low, 0}, Vec3{chunk.Size, high, chunk.Size}}}, nil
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
	build := func() (*shape, error) { return w.buildHeightfield(chunk) }
	return w.addProp(&prop{w.chunkRecipe(chunk), chunk.Surface, chunk.Tag, false, build})
}
