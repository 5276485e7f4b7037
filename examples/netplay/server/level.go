package server

import (
	"math"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/jolt"
)

const (
	seatCount = 8
	// The arena reaches arenaHalf metres to each side, and is level out to plazaRadius.
	arenaHalf   = 96
	plazaRadius = 42
	groundCells = 64
	startRadius = 30
)

// level is what a client needs besides a snapshot. Only the server computes it, so it is free to
// use math.Sin: clients get the numbers.
type level struct {
	// Ground is sent because a snapshot never holds heights.
	Ground driving.HeightfieldChunk `json:"ground"`
	Seats  []start                  `json:"seats"`
	// Boxes are for drawing. A client's bodies come from the snapshot.
	Boxes []drawnBox `json:"boxes"`
}

type start struct {
	Preset string        `json:"preset"`
	Spawn  driving.Spawn `json:"spawn"`
	Yaw    float64       `json:"yaw"`
}

type drawnBox struct {
	ID   jolt.BodyID  `json:"id"`
	Kind string       `json:"kind"`
	Half driving.Vec3 `json:"half"`
}

func buildLevel(world *driving.World) (*level, error) {
	l := &level{Ground: ground(), Seats: starts()}
	if _, err := world.CreateHeightfieldChunk(l.Ground); err != nil {
		return nil, err
	}
	for _, wall := range walls() {
		if _, err := world.CreateStaticBox(wall); err != nil {
			return nil, err
		}
	}
	for _, ramp := range ramps() {
		body, err := world.CreateStaticBox(ramp)
		if err != nil {
			return nil, err
		}
		l.Boxes = append(l.Boxes, drawnBox{body.ID(), "ramp", driving.Vec3{X: ramp.HX, Y: ramp.HY, Z: ramp.HZ}})
	}
	for _, crate := range crates() {
		body, err := world.CreateDynamicBox(crate)
		if err != nil {
			return nil, err
		}
		l.Boxes = append(l.Boxes, drawnBox{body.ID(), "crate", driving.Vec3{X: crate.HX, Y: crate.HY, Z: crate.HZ}})
	}
	return l, nil
}

// ground is a level plaza in a bowl of low hills.
func ground() driving.HeightfieldChunk {
	chunk := driving.DefaultHeightfieldChunk()
	chunk.X, chunk.Z, chunk.Size, chunk.Cells = -arenaHalf, -arenaHalf, 2*arenaHalf, groundCells
	chunk.Surface = driving.SurfaceDirt
	const cell = 2 * arenaHalf / groundCells
	for row := range groundCells + 1 {
		for column := range groundCells + 1 {
			x, z := float64(column*cell-arenaHalf), float64(row*cell-arenaHalf)
			outward := max(0, math.Hypot(x, z)-plazaRadius) / (arenaHalf - plazaRadius)
			height := 12*outward*outward*outward + 2*min(1, 3*outward)*math.Sin(x/9)*math.Sin(z/11)
			// Steps of 1/64 m are short in JSON.
			chunk.Heights = append(chunk.Heights, float32(math.Round(height*64)/64))
		}
	}
	return chunk
}

// starts stand in a circle and face its middle. Each odd seat is opposite the seat before it.
func starts() []start {
	presets := []string{"sportsCar", "hatchback", "pickup", "suv"}
	dropHeight := 1.3
	seats := make([]start, seatCount)
	for seat := range seats {
		yaw := math.Pi * (float64(seat%2) + float64(seat/2)/(seatCount/2))
		spawn := driving.Spawn{X: -startRadius * math.Sin(yaw), Y: &dropHeight, Z: -startRadius * math.Cos(yaw)}
		seats[seat] = start{presets[seat%len(presets)], spawn, yaw}
	}
	return seats
}

// walls are not drawn. They keep cars and crates on the ground's square.
func walls() []driving.StaticBox {
	const thickness = 10
	var boxes []driving.StaticBox
	for _, side := range []float64{-1, 1} {
		wall := driving.DefaultStaticBox()
		wall.X, wall.HX, wall.HY, wall.HZ = side*(arenaHalf+thickness-2), thickness, 150, arenaHalf+thickness
		boxes = append(boxes, wall)
		wall.X, wall.Z, wall.HX, wall.HZ = 0, wall.X, wall.HZ, wall.HX
		boxes = append(boxes, wall)
	}
	return boxes
}

func ramps() []driving.StaticBox {
	const slope = 0.2
	var boxes []driving.StaticBox
	for _, side := range []float64{-1, 1} {
		ramp := driving.DefaultStaticBox()
		ramp.X, ramp.Y, ramp.Z, ramp.HX, ramp.HY, ramp.HZ = side*18, -0.2, side*7.5, 3, 1.1, 5
		ramp.Rotation = driving.Quat{X: math.Sin(-side * slope / 2), W: math.Cos(slope / 2)}
		ramp.Surface = driving.SurfaceAsphalt
		boxes = append(boxes, ramp)
	}
	return boxes
}

// crates make a pyramid in the middle.
func crates() []driving.DynamicBox {
	const rows, half = 4, 0.6
	var boxes []driving.DynamicBox
	for row := range rows {
		for i := range rows - row {
			crate := driving.DefaultDynamicBox()
			crate.X, crate.Y = 1.1*half*float64(2*i+row+1-rows), half*float64(2*row+1)
			crate.HX, crate.HY, crate.HZ, crate.Mass = half, half, half, 25
			boxes = append(boxes, crate)
		}
	}
	return boxes
}
