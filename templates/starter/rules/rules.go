// Package rules is the race. The server runs this Go, and each browser runs its translation, out/js/rules.js.
// It is written in portable Go: joltgen refuses any line that could give other bits in JavaScript.
package rules

import "github.com/joltgen/joltgen/out/go/netplay"

// Seats is how many can play in one room.
const Seats = 8

// Input is what a player sends for each tick.
type Input struct {
	Throttle, Brake, Steer float64
	Handbrake, Reset       bool
}

// Game is all that the rules remember. Snapshots and the state's hash cover it, so a rollback takes it back.
type Game struct {
	// Gates has the trigger of each checkpoint. The first is the finish line.
	Gates  [GateCount]int
	Racers [Seats]Racer
}

// Racer is one seat's race. Times are in seconds.
type Racer struct {
	IsRacing bool
	// Lap is 0 until the first time over the line.
	Lap, NextGate, Wins int
	LapTime, BestLap    float64
	holdsReset          bool
}

// Start builds the level.
func (g *Game) Start(w *netplay.World) {
	buildTrack(w)
	for i := range g.Gates {
		g.Gates[i] = buildGate(w, i)
	}
}

// Join gives a new player a car. The kit finds free ground near the spot.
func (g *Game) Join(w *netplay.World, player int) {
	presets := []string{"sportsCar", "hatchback", "pickup", "suv"}
	g.Racers[player] = Racer{IsRacing: true}
	w.AddCar(player, presets[player%len(presets)], gridSpot(player))
}

// Leave runs when a player has left, or was cut off and did not come back.
func (g *Game) Leave(w *netplay.World, player int) {
	g.Racers[player] = Racer{}
	w.RemoveCar(player)
}

// Update runs once a tick, before Control.
func (g *Game) Update(w *netplay.World) {
	for _, crossing := range w.Crossings() {
		if player := crossing.Car; crossing.Entered && player != netplay.None && crossing.Trigger == g.Gates[g.Racers[player].NextGate] {
			g.passGate(w, player)
		}
	}
}

func (g *Game) passGate(w *netplay.World, player int) {
	racer := &g.Racers[player]
	isFinishLine := racer.NextGate == 0
	racer.NextGate = (racer.NextGate + 1) % GateCount
	if !isFinishLine {
		return
	}
	if racer.Lap > 0 {
		w.Emit("lap", player, racer.LapTime)
		if racer.BestLap == 0 || racer.LapTime < racer.BestLap {
			racer.BestLap = racer.LapTime
		}
	}
	racer.Lap++
	racer.LapTime = 0
	if racer.Lap > LapsToWin {
		w.Emit("win", player, 0)
		racer.Wins++
		// The next race starts at once, from where everyone is.
		for i := range g.Racers {
			g.Racers[i].Lap = min(g.Racers[i].Lap, 1)
		}
	}
}

// Control runs once a tick for each player.
func (g *Game) Control(w *netplay.World, player int, input Input) {
	racer := &g.Racers[player]
	if racer.Lap > 0 {
		racer.LapTime += w.Dt()
	}
	car := w.Body(w.CarBody(player))
	if input.Reset && !racer.holdsReset || car.Position.Y < -20 {
		spot := gridSpot(player)
		if racer.Lap > 0 {
			spot = GateSpot(racer.NextGate - 1)
		}
		w.PlaceCar(player, spot)
	}
	racer.holdsReset = input.Reset
	w.Drive(player, netplay.Controls{Throttle: input.Throttle, Brake: input.Brake, Steer: input.Steer, Handbrake: input.Handbrake})
}
