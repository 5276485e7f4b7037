//go:build ignore

// Package netplay runs a game's rules for many players: rooms on a server, prediction and rollback on a client,
// replays, and a sync test. jolt-net.js is its twin for browsers. See docs/netplay.md in joltgen.
//
// Rules use [World] and the types of its methods. A server uses [Server], with package ws or any other [Conn].
package netplay

import (
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/joltgen/joltgen/out/go/driving"
)

// Sin is [driving.Sin], for rules.
func Sin(angle float64) float64 { return driving.Sin(angle) }

// Cos is [driving.Cos], for rules.
func Cos(angle float64) float64 { return driving.Cos(angle) }

// Atan2 is [driving.Atan2], for rules.
func Atan2(y, x float64) float64 { return driving.Atan2(y, x) }

// Noise is [driving.Noise], for rules.
func Noise(x, z float64, seed int) float64 { return driving.Noise(x, z, seed) }

// WithAsset returns a game whose rules can read some numbers by a name that it does not have yet. A server refuses a
// client or a replay whose numbers differ from its own.
func WithAsset(game *Game, name string, numbers []float32) (*Game, error) {
	return gameWithNumbers(game, name, slices.Clone(numbers))
}

// WithModel returns a game whose rules can place a glTF file with [World.AddLevel]. For parse, pass gltf.Parse.
// A server refuses a client or a replay whose file differs from its own.
func WithModel(game *Game, name string, file []byte, parse func(file []byte) (*driving.Model, error)) (*Game, error) {
	if len(file) == 0 {
		return nil, fmt.Errorf("the file of the model %s is empty", name)
	}
	model, err := parse(file)
	if err != nil {
		return nil, fmt.Errorf("the model %s: %w", name, err)
	}
	return gameWithModel(game, name, slices.Clone(file), model)
}

// NewMatch makes a world and runs the rules' Start. Only the low 32 bits of the seed count.
func NewMatch(game *Game, seed int) (*Match, error) { return newMatch(game, seed, openPhysics) }

// Tick is the number of the next tick.
func (m *Match) Tick() int { return m.tick }

// Seed is what the rules' random numbers follow from.
func (m *Match) Seed() int { return m.seed }

// StateHash is a digest of the rules' state and of the world. It is equal in both kits.
func (m *Match) StateHash() uint32 { return uint32(m.hash()) }

// World is the match's world, for reading what [Match.ReadBody] does not give. Changing it causes a desync.
func (m *Match) World() *driving.World { return m.physics.(*kitPhysics).world }

// Car is the vehicle of a car, or nil. Only read it, and do not keep it: a restore may replace it.
func (m *Match) Car(number int) *driving.Vehicle {
	return m.physics.(*kitPhysics).vehicles[m.CarBody(number)]
}

// Trailer is [Match.Car] for one of a car's trailers, which count from 0.
func (m *Match) Trailer(car, index int) *driving.Hitch {
	return m.physics.(*kitPhysics).trailer(m.TrailerBody(car, index))
}

// Character is [Match.Car] for a character.
func (m *Match) Character(number int) *driving.Character {
	return m.physics.(*kitPhysics).character(m.CharacterBody(number))
}

// NewClient makes a client for a bot or a native game. Call its Connect next.
func NewClient(game *Game, options ClientOptions) *Client {
	return newClient(game, options, openPhysics)
}

// NewPlayback opens a replay at its first tick. Close its Match when you are done.
func NewPlayback(game *Game, replay []byte) (*Playback, error) {
	return newPlayback(game, replay, MaxReplayTicks, openPhysics)
}

// VerifyReplay simulates a replay from anyone, and returns the match as it ends, which you must close.
// Read the result from its State, and check its Seed if the seed matters to your game. A replay is refused if it
// is longer than maxTicks, is of another game, or has a hash that its inputs do not give.
func VerifyReplay(game *Game, replay []byte, maxTicks int) (*Match, error) {
	var p *Playback
	err := catch(func() (err error) {
		p, err = newPlayback(game, replay, maxTicks, openPhysics)
		for err == nil && p.Match.tick < p.Ticks {
			err = p.step()
		}
		return err
	})
	if err == nil {
		return p.Match, nil
	}
	if p != nil {
		p.Match.Close()
	}
	return nil, err
}

// SyncTest plays a script straight through, with a rollback at every tick, and as a late joiner. If they ever differ,
// the error is a [*Desync]. Otherwise it returns the replay, which [CompareWithJS] takes.
func SyncTest(game *Game, seed, ticks int, script Script) (replay []byte, err error) {
	return runSyncTest(game, seed, ticks, script, openPhysics)
}

// catch turns a panic into an error.
func catch(work func() error) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = fmt.Errorf("panic: %v\n%s", value, debug.Stack())
		}
	}()
	return work()
}
