package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
)

// full is a pedal or the wheel at its stop. Whole numbers cross the wire unchanged, and have no NaN or -0.
const full = 100

// input is one player's controls for one tick.
type input struct {
	Throttle  int  `json:"throttle"`
	Brake     int  `json:"brake"`
	Steer     int  `json:"steer"`
	Handbrake bool `json:"handbrake"`
	Reset     bool `json:"reset"`
}

// command is the only message that a client sends.
type command struct {
	Tick  int   `json:"tick"`
	Input input `json:"input"`
}

// frame is the only message that the server sends, once a tick to each client.
type frame struct {
	Tick int `json:"tick"`
	// Welcome comes in a client's first frame.
	Welcome *welcome `json:"welcome,omitempty"`
	// Roster comes when cars were added or removed. It lists their seats in creation order.
	Roster []int `json:"roster,omitempty"`
	// Snapshot is the world before this tick. It comes with each roster, and every repairTicks.
	Snapshot []byte `json:"snapshot,omitempty"`
	// Inputs are what the cars were given, in roster order.
	Inputs []input `json:"inputs"`
	// Hash is of the world after this tick.
	Hash uint32 `json:"hash"`
	// Heard is the tick of the newest command from this client, or -1.
	Heard int `json:"heard"`
}

type welcome struct {
	Seat  int    `json:"seat"`
	Level *level `json:"level"`
}

// These are sent as the reason for closing, so they never quote the client.
var (
	errMalformed  = errors.New("a message is not a command")
	errOutOfRange = errors.New("a control is out of range")
	errOutOfOrder = errors.New("commands are out of order")
	errTooEarly   = errors.New("a command is too far ahead")
	errTooFast    = errors.New("commands come too fast")
	errSilent     = errors.New("no command came for too long")
	errTooSlow    = errors.New("frames are read too slowly")
	errFull       = errors.New("every seat is taken")
	errClosed     = errors.New("the server has stopped")
	errLeft       = errors.New("the player left")
)

func parseCommand(data []byte) (command, error) {
	c := command{Tick: -1}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if decoder.Decode(&c) != nil || c.Tick < 0 {
		return command{}, errMalformed
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return command{}, errMalformed
	}
	in := c.Input
	if min(in.Throttle, in.Brake) < 0 || in.Steer < -full || max(in.Throttle, in.Brake, in.Steer) > full {
		return command{}, errOutOfRange
	}
	return c, nil
}
