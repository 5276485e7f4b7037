// Package server is the authority of the netplay example. It takes the players' inputs, runs the
// world, and tells every client which inputs it used. See docs/netplay.md.
package server

import (
	"context"
	"encoding/json"
	"slices"
	"sync"
	"time"
)

const (
	// repairTicks is the time between the snapshots with which a client mends a desync.
	repairTicks = 120
	// maxBacklog is the most lost time that Run makes up for.
	maxBacklog = 250 * time.Millisecond
)

// Room is one world and its players. As an http.Handler it takes their WebSockets.
type Room struct {
	// Nothing that holds mu waits for the network.
	mu       sync.Mutex
	game     *game
	players  []*player
	leaving  []int
	commands int
	closed   bool
}

// Stats are a room's counters.
type Stats struct {
	// Ticks have run, Players are connected, and Commands were accepted in all.
	Ticks, Players, Commands int
}

// NewRoom builds the world. It stands still until Run or Tick is called.
func NewRoom() (*Room, error) {
	g, err := newGame()
	if err != nil {
		return nil, err
	}
	return &Room{game: g}, nil
}

// Run ticks in real time until ctx ends.
func (r *Room) Run(ctx context.Context) error {
	period := time.Duration(r.game.dt * float64(time.Second))
	for due := time.Now().Add(period); ; due = due.Add(period) {
		if time.Since(due) > maxBacklog {
			due = time.Now()
		}
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(time.Until(due)):
		}
		if err := r.Tick(); err != nil {
			return err
		}
	}
}

// Tick runs one step, and queues its frame for each player.
func (r *Room) Tick() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return errClosed
	}
	world := r.game.world
	f := frame{Tick: world.StepCount()}
	arrived, changed, err := r.matchCarsToPlayers()
	if err != nil {
		return err
	}
	if changed {
		f.Roster = r.game.roster()
	}
	if changed || f.Tick%repairTicks == 0 {
		if f.Snapshot, err = world.AppendSnapshot(nil); err != nil {
			return err
		}
	}
	for _, p := range r.players {
		f.Inputs = append(f.Inputs, p.advance(f.Tick))
	}
	if err := r.game.step(f.Inputs); err != nil {
		return err
	}
	if f.Hash, err = world.StateHash(); err != nil {
		return err
	}
	return r.broadcast(f, arrived)
}

// matchCarsToPlayers leaves the cars in the players' order, since both lists only grow at the end.
func (r *Room) matchCarsToPlayers() (arrived []*player, changed bool, err error) {
	for _, seat := range r.leaving {
		if err := r.game.removeCar(seat); err != nil {
			return nil, false, err
		}
	}
	for _, p := range r.players {
		if p.hasCar {
			continue
		}
		if err := r.game.addCar(p.seat); err != nil {
			return nil, false, err
		}
		p.hasCar = true
		arrived = append(arrived, p)
	}
	changed = len(r.leaving)+len(arrived) > 0
	r.leaving = nil
	return arrived, changed, nil
}

func (r *Room) broadcast(f frame, arrived []*player) error {
	for _, p := range slices.Clone(r.players) {
		if p.quiet > silentTicks {
			r.dropLocked(p, errSilent)
			continue
		}
		f.Heard, f.Welcome = p.heard, nil
		if slices.Contains(arrived, p) {
			f.Welcome = &welcome{Seat: p.seat, Level: r.game.level}
		}
		message, err := json.Marshal(f)
		if err != nil {
			return err
		}
		select {
		case p.outbox <- message:
		default:
			r.dropLocked(p, errTooSlow)
		}
	}
	return nil
}

// join takes the lowest free seat. The car comes at the next tick.
func (r *Room) join() (*player, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return nil, errClosed
	}
	for seat := range r.game.level.Seats {
		if !slices.ContainsFunc(r.players, func(p *player) bool { return p.seat == seat }) {
			p := newPlayer(seat)
			r.players = append(r.players, p)
			return p, nil
		}
	}
	return nil, errFull
}

func (r *Room) hear(p *player, c command) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if p.reason != nil {
		return p.reason
	}
	if err := p.accept(c, r.game.world.StepCount()); err != nil {
		return err
	}
	r.commands++
	return nil
}

// drop frees a player's seat. The first reason is the one that counts.
func (r *Room) drop(p *player, reason error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.dropLocked(p, reason)
}

func (r *Room) dropLocked(p *player, reason error) {
	if p.reason != nil {
		return
	}
	p.reason = reason
	close(p.gone)
	r.players = slices.DeleteFunc(r.players, func(other *player) bool { return other == p })
	if p.hasCar {
		r.leaving = append(r.leaving, p.seat)
	}
}

// Stats returns the counters as they are now.
func (r *Room) Stats() Stats {
	r.mu.Lock()
	defer r.mu.Unlock()
	return Stats{Ticks: r.game.world.StepCount(), Players: len(r.players), Commands: r.commands}
}

// Close drops every player and frees the world.
func (r *Room) Close() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.closed = true
	for len(r.players) > 0 {
		r.dropLocked(r.players[0], errClosed)
	}
	return r.game.world.Close()
}
