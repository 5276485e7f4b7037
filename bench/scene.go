package main

import (
	"math"

	"github.com/joltgen/joltgen/out/go/driving"
)

// The scene that every tick is measured in. bench/js/scene.js builds the same one.

const (
	chunkSide   = 256
	hillHeight  = 0.5
	hillLength  = 64
	gridColumns = 10
	gridSpacing = 48
	gridMargin  = 40
	waterLevel  = -10
	// A map is 2 x 2 chunks, and holds carsPerMap.
	mapSide    = 2 * chunkSide
	carsPerMap = gridColumns * gridColumns
	// warmTicks is enough for the cars to land and reach a steady speed.
	warmTicks = 300
)

var circling = driving.Input{Throttle: 0.15, Steer: 1}

// The answers depend on the point, as a game's do, but no car leaves the asphalt or gets wet.
var env = driving.Env{
	SurfaceAt: func(x, z float64) driving.Surface {
		if x+z < 0 {
			return "grass"
		}
		return "asphalt"
	},
	WaterLevelAt: func(x, z float64) (float64, bool) {
		if x+z < 0 {
			return 0, true
		}
		return waterLevel, true
	},
}

// wave is two parabolas that pass for a sine, and are exact at whole metres.
func wave(metres float64) float64 {
	t := 2*(metres/hillLength-math.Floor(metres/hillLength)) - 1
	return 4 * t * (1 - math.Abs(t))
}

func heightAt(x, z float64) float64 { return hillHeight * (wave(x) + wave(z)) }

// sampleChunk gives 1 m samples, row by row along z.
func sampleChunk(corner point) []float32 {
	const side = chunkSide + 1
	heights := make([]float32, side*side)
	for i := range heights {
		heights[i] = float32(heightAt(corner.x+float64(i%side), corner.z+float64(i/side)))
	}
	return heights
}

type point struct{ x, z float64 }

// cell is the place of an index in a grid that starts at p.
func (p point) cell(index, columns int, spacing float64) point {
	return point{p.x + spacing*float64(index%columns), p.z + spacing*float64(index/columns)}
}

// layout lists the corners of the chunks, and where the cars start.
type layout struct {
	chunks, spawns []point
	isLight        bool
}

// fleetLayout takes one more map for each hundred cars, so that ten times the cars is ten times the terrain.
func fleetLayout(cars int) (l layout) {
	const mapColumns = 5
	for i := range cars {
		corner := point{}.cell(i/carsPerMap, mapColumns, mapSide)
		for chunk := 0; chunk < 4 && i%carsPerMap == 0; chunk++ {
			l.chunks = append(l.chunks, corner.cell(chunk, 2, chunkSide))
		}
		l.spawns = append(l.spawns, point{corner.x + gridMargin, corner.z + gridMargin}.cell(i%carsPerMap, gridColumns, gridSpacing))
	}
	return l
}

type scene struct {
	world *driving.World
	cars  []*driving.Vehicle
	input driving.Input
}

// newScene builds a layout. change, if not nil, edits the world's config first.
func newScene(l layout, change func(*driving.WorldConfig)) *scene {
	config := driving.DefaultWorldConfig()
	if change != nil {
		change(&config)
	}
	s := &scene{world: must(driving.NewWorld(config))}
	for _, corner := range l.chunks {
		must(s.world.CreateHeightfieldChunk(driving.HeightfieldChunk{X: corner.x, Z: corner.z, Size: chunkSide, Cells: chunkSide, Heights: sampleChunk(corner)}))
	}
	s.addCars(driving.DefaultVehicleConfig(), l.spawns)
	for i := 0; l.isLight && i < len(s.cars); i++ {
		check(s.cars[i].SetDetail(driving.DetailLight))
	}
	return s
}

func (s *scene) addCars(config driving.VehicleConfig, spawns []point) {
	config.HeightAt = heightAt
	for _, at := range spawns {
		config.Spawn = driving.Spawn{X: at.x, Z: at.z}
		s.cars = append(s.cars, must(driving.NewVehicle(s.world, config)))
	}
}

// warm gives every car an input, and runs some ticks.
func (s *scene) warm(input driving.Input, ticks int) *scene {
	s.input = input
	for range ticks {
		s.tick()
	}
	check(s.world.LastReport().Err())
	return s
}

func (s *scene) updateCars(dt float64) error {
	for _, car := range s.cars {
		if err := car.Update(dt, s.input, env); err != nil {
			return err
		}
	}
	return nil
}

func (s *scene) tick() { check(s.world.StepOnce(s.updateCars)) }

func (s *scene) mean(of func(*driving.Vehicle) float64) (mean float64) {
	for _, car := range s.cars {
		mean += of(car) / float64(len(s.cars))
	}
	return mean
}

func (s *scene) close() { check(s.world.Close()) }
