package sim

import "math"

// noise is smooth value noise from -1 to 1, with a bump about every unit. It repeats after 2^20 units.
func noise(x, z float64, seed int) float64 {
	if !(math.Abs(x)+math.Abs(z) <= maxNumber) {
		return math.NaN()
	}
	column, row := math.Floor(x), math.Floor(z)
	u, v := smoothStep(x-column), smoothStep(z-row)
	near := float64(lattice(column, row, seed)*(1-u)) + float64(lattice(column+1, row, seed)*u)
	far := float64(lattice(column, row+1, seed)*(1-u)) + float64(lattice(column+1, row+1, seed)*u)
	return float64(near*(1-v)) + float64(far*v)
}

func smoothStep(t float64) float64 { return float64(t * t * (3 - float64(2*t))) }

func latticeIndex(whole float64) uint32 {
	const period = 1 << 20
	return uint32(floorToInt(whole - float64(math.Floor(float64(whole/period))*period)))
}

// lattice is the noise at a point with whole coordinates. It mixes the bits as MurmurHash3 does.
func lattice(column, row float64, seed int) float64 {
	bits := latticeIndex(column)*0x27d4eb2f + latticeIndex(row)*0x165667b1 + uint32(seed)*0x9e3779b9
	bits = (bits ^ bits>>16) * 0x85ebca6b
	bits = (bits ^ bits>>13) * 0xc2b2ae35
	return float64(float64(bits^bits>>16)/(1<<31)) - 1
}
