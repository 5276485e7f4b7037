//go:build ignore

package jolt

// MaskOf returns the set of the given layers.
func MaskOf(layers ...Layer) LayerMask {
	var mask LayerMask
	for _, layer := range layers {
		mask |= 1 << layer
	}
	return mask
}
