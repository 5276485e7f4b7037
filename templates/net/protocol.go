package netplay

import (
	"errors"
	"fmt"
)

// docs/netplay-protocol.md has the layout of each message.

// protocolVersion also covers replays. Raise it when a message, a frame or the hash changes.
const protocolVersion = 1

// A message's first byte is its kind. A hello and a goodbye start the same way in every version.
const (
	helloMessage = iota + 1
	goodbyeMessage
	commandsMessage
	desyncMessage
	welcomeMessage
	framesMessage
	tapeMessage
)

const (
	// MaxMessageBytes is the most that a client may send in one message.
	MaxMessageBytes = 2048
	// ticksPerMessage trades a little delay for a third of the packets.
	ticksPerMessage = 3
	// maxLead is how many ticks a client may run ahead of the server. It bounds a rollback and a message of commands.
	maxLead = 60
	// keyBytes is the length of the secret with which a player takes a seat back.
	keyBytes = 16
)

// addVersions writes what two sides need in common to compute the same bits.
func addVersions(out *byteBuffer, game *Game) {
	out.addU8(protocolVersion)
	out.addI32(specID)
	out.addI32(game.ID)
	addAssets(out, game)
}

// checkVersions names what differs. whose is the other side, such as "the client".
func (r *reader) checkVersions(game *Game, whose string) error {
	version := r.u8()
	spec := r.i32()
	rules := r.i32()
	switch {
	case r.isBad:
		return errors.New(whose + " gives no versions")
	case version != protocolVersion:
		return errors.New(fmt.Sprintf("%s has protocol version %d, and needs %d", whose, version, protocolVersion))
	case spec != specID:
		return errors.New(whose + " was generated from another spec, or by another version of joltgen")
	case rules != game.ID:
		return errors.New(whose + " has other rules")
	}
	return r.checkAssets(game, whose)
}

// hello is a client's first message. key is from its last welcome, or zeros.
type hello struct {
	isSpectator bool
	key         []byte
	token       string
}

func (h *hello) write(out *byteBuffer, game *Game) {
	out.addU8(helloMessage)
	addVersions(out, game)
	addBool(out, h.isSpectator)
	out.addBytes(h.key)
	addSizedText(out, h.token)
}

func (h *hello) read(data []byte, game *Game) error {
	r := newReader(data)
	if r.u8() != helloMessage {
		return errors.New("the first message is not a hello")
	}
	if err := r.checkVersions(game, "the client"); err != nil {
		return errors.New(err.Error() + "; reload or update the game")
	}
	h.isSpectator = r.u8() == 1
	h.key = r.bytes(keyBytes)
	h.token = textOf(r.sized())
	if !r.isDone() {
		return errors.New("the hello is malformed")
	}
	return nil
}

// goodbye is either side's last message.
type goodbye struct {
	// mayReturn is true if connecting again may work.
	mayReturn bool
	reason    string
}

func (g *goodbye) write(out *byteBuffer) {
	out.addU8(goodbyeMessage)
	addBool(out, g.mayReturn)
	addSizedText(out, g.reason)
}

func (g *goodbye) read(r *reader) {
	g.mayReturn = r.u8() == 1
	g.reason = textOf(r.sized())
}

// welcome gives a client the whole match. It comes again to mend a desync.
type welcome struct {
	seat, seed    int
	key, snapshot []byte
}

func (w *welcome) write(out *byteBuffer) {
	out.addU8(welcomeMessage)
	out.addI32(w.seat)
	out.addI32(w.seed)
	out.addBytes(w.key)
	addSized(out, w.snapshot)
}

func (w *welcome) read(r *reader) {
	w.seat = r.i32()
	w.seed = r.i32()
	w.key = r.bytes(keyBytes)
	w.snapshot = r.sized()
}

// commands is a player's inputs for some ticks in a row.
type commands struct {
	first, count int
	inputs       []byte
}

func (c *commands) write(out *byteBuffer) {
	out.addU8(commandsMessage)
	out.addI32(c.first)
	out.addU8(c.count)
	out.addBytes(c.inputs)
}

func (c *commands) read(r *reader, game *Game) {
	c.first = r.i32()
	c.count = r.u8()
	c.inputs = r.bytes(product(c.count, len(game.Inputs)))
}

// receipt starts each message of frames, and lets the client set its clock.
type receipt struct {
	// heard is the tick of the newest command that the server has.
	heard int
	// slack is the fewest ticks by which a command was early since the last receipt. Below 0, it was late.
	slack int
}

func (t *receipt) write(out *byteBuffer) {
	out.addU8(framesMessage)
	out.addI32(t.heard)
	out.addU8(max(-128, min(t.slack, 127)) + 128)
}

func (t *receipt) read(r *reader) {
	t.heard = r.i32()
	t.slack = r.u8() - 128
}
