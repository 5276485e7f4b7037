package server

import (
	"errors"
	"slices"

	"github.com/joltgen/joltgen/out/go/driving"
)

// game is the simulation. web/game.js is its twin: addCar and step must make the same calls there.
type game struct {
	world *driving.World
	level *level
	dt    float64
	// cars are in creation order, which is how a snapshot matches them.
	cars []car
}

type car struct {
	*driving.Vehicle
	seat int
}

func newGame() (*game, error) {
	world, err := driving.NewWorld(driving.DefaultWorldConfig())
	if err != nil {
		return nil, err
	}
	level, err := buildLevel(world)
	if err != nil {
		return nil, errors.Join(err, world.Close())
	}
	return &game{world: world, level: level, dt: world.FixedDt()}, nil
}

func (g *game) roster() []int {
	seats := make([]int, len(g.cars))
	for i, c := range g.cars {
		seats[i] = c.seat
	}
	return seats
}

func (g *game) addCar(seat int) error {
	start := g.level.Seats[seat]
	config, err := driving.VehiclePreset(start.Preset)
	if err != nil {
		return err
	}
	config.Spawn, config.Yaw = start.Spawn, start.Yaw
	vehicle, err := driving.NewVehicle(g.world, config)
	if err != nil {
		return err
	}
	g.cars = append(g.cars, car{vehicle, seat})
	return nil
}

func (g *game) removeCar(seat int) error {
	i := slices.Index(g.roster(), seat)
	vehicle := g.cars[i].Vehicle
	g.cars = slices.Delete(g.cars, i, i+1)
	return vehicle.Close()
}

// step runs one tick. It takes an input for each car, in roster order.
func (g *game) step(inputs []input) error {
	return g.world.StepOnce(func(dt float64) error {
		for i, c := range g.cars {
			in := inputs[i]
			if in.Reset {
				start := g.level.Seats[c.seat]
				if err := c.Reset(start.Spawn, start.Yaw); err != nil {
					return err
				}
			}
			controls := driving.Input{
				Throttle:  float64(in.Throttle) / full,
				Brake:     float64(in.Brake) / full,
				Steer:     float64(in.Steer) / full,
				Handbrake: in.Handbrake,
			}
			if err := c.Update(dt, controls, driving.Env{}); err != nil {
				return err
			}
		}
		return nil
	})
}
