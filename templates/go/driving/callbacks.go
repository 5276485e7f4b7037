//go:build ignore

package driving

import (
	"fmt"
	"math"
)

// checkHeight refuses a callback's answer that is no height.
func checkHeight(callback string, x, z, height float64) error {
	if math.Abs(height) <= maxLocalPosition {
		return nil
	}
	return newValueError(fmt.Sprintf("%s(%v, %v)", callback, x, z), height, fmt.Sprintf("a height within %.0f m of 0", maxLocalPosition))
}

// groundHeight is the ground under a point, or 0 without heightAt.
func (w *World) groundHeight(heightAt HeightFunc, x, z float64) (float64, error) {
	if heightAt == nil {
		return 0, nil
	}
	defer w.leaveCallback()
	w.callbackDepth++
	height := heightAt(x, z)
	return height, checkHeight("HeightAt", x, z, height)
}
