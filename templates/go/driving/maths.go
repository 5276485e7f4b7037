//go:build ignore

package driving

// Package math's last bit differs between processors, and from JavaScript's. These give the same bits in both kits.

// Sin is the sine of an angle in radians.
func Sin(angle float64) float64 { return sin(angle) }

// Cos is the cosine of an angle in radians.
func Cos(angle float64) float64 { return cos(angle) }

// Atan2 is the angle of a finite point, from -π to π.
func Atan2(y, x float64) float64 { return atan2(y, x) }

// Noise is smooth value noise from -1 to 1, with a bump about every unit. Each seed gives another pattern.
func Noise(x, z float64, seed int) float64 { return noise(x, z, seed) }
