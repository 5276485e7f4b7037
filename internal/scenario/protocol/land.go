package protocol

import "math"

// This file and ../js/land.js are twins, and must give the same bits.

// The ground is level within clearing of the start, so that a trailer can be hitched there,
// and the hills reach their full height over the next foothills metres.
const clearing, foothills = 12, 30

// Sine takes whole turns. math.Sin and Math.sin differ in their last bits.
func Sine(turns float64) float64 {
	t := turns - math.Floor(turns+0.25)
	if t > 0.25 {
		t = 0.5 - t
	}
	x := t * 6.283185307179586
	sum := 1.0
	for k := 18.0; k > 0; k -= 2 {
		sum = 1 - sum*x*x/(k*(k+1))
	}
	return float64(x * sum)
}

// Clamp keeps a value in a range.
func Clamp(value, low, high float64) float64 { return min(max(value, low), high) }

func profileHeight(profile [][2]float64, z float64) float64 {
	before := profile[0]
	if z <= before[0] {
		return before[1]
	}
	for _, after := range profile[1:] {
		if z < after[0] {
			return before[1] + (after[1]-before[1])*(z-before[0])/(after[0]-before[0])
		}
		before = after
	}
	return before[1]
}

// HeightAt is the ground's height at a point of the map.
func (l *Land) HeightAt(x, z float64) float64 {
	dx, dz := x-l.Start.X, z-l.Start.Z
	height := profileHeight(l.Profile, z) + float64(l.Slope*dz)
	if l.Amplitude == 0 {
		return height
	}
	t := Clamp((math.Sqrt(float64(dx*dx)+float64(dz*dz))-clearing)/foothills, 0, 1)
	waves := Sine(dx/l.Wavelength) + Sine(dz/l.Wavelength)
	return height + float64(t*t*(1.5-t)*l.Amplitude*waves)
}

// Heights returns the samples of one chunk.
func (l *Land) Heights(cx, cz int) []float32 {
	heights := make([]float32, 0, (l.Cells+1)*(l.Cells+1))
	along := func(chunk, i int) float64 { return float64(chunk*l.Cells+i) * l.ChunkSize / float64(l.Cells) }
	for j := range l.Cells + 1 {
		for i := range l.Cells + 1 {
			heights = append(heights, float32(l.HeightAt(along(cx, i), along(cz, j))))
		}
	}
	return heights
}

// AreaAt returns the first area that holds a point, or nil.
func AreaAt(areas []Area, x, z float64) *Area {
	for i, a := range areas {
		if x >= a.X[0] && x <= a.X[1] && z >= a.Z[0] && z <= a.Z[1] {
			return &areas[i]
		}
	}
	return nil
}
