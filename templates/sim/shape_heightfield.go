package sim

import "fmt"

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

func meanHeight(a, b float32) float32 { return float32((float64(a) + float64(b)) / 2) }

// splitCell gives the same two triangles as 2 x 2 cells, which is the least that Jolt takes.
func splitCell(corners []float32) []float32 {
	a, b, c, d := corners[0], corners[1], corners[2], corners[3]
	return []float32{a, meanHeight(a, b), b, meanHeight(a, c), meanHeight(a, d), meanHeight(b, d), c, meanHeight(c, d), d}
}

// buildHeightfield reads only the config, so any goroutine may call it.
func (w *world) buildHeightfield(chunk *HeightfieldChunk) (*shape, error) {
	heights, cells := chunk.Heights, chunk.Cells
	if cells == 1 {
		heights = splitCell(heights)
		cells = 2
	}
	return shapeOf(w.engine.newHeightfield(heights, cells, chunk.Size/float64(cells), min(w.config.HeightfieldBlockSize, cells)))
}

func (w *world) chunkRecipe(chunk *HeightfieldChunk) *bodyRecipe {
	return staticRecipe(Vec3{chunk.X, 0, chunk.Z}, Quat{W: 1}, numberOr(chunk.Friction, w.config.GroundFriction))
}

func (w *world) createHeightfieldChunk(label string, chunk *HeightfieldChunk) (int, error) {
	if err := checkHeights(label, chunk, &w.config.HeightRange); err != nil {
		return noBody, err
	}
	build := func() (*shape, error) { return w.buildHeightfield(chunk) }
	return w.addProp(&prop{w.chunkRecipe(chunk), chunk.Surface, chunk.Tag, false, build})
}
