//go:build ignore

package netplay

import (
	"math"
	"slices"

	"github.com/joltgen/joltgen/out/go/driving"
)

// commandsPerTick is twice what a client sends.
const commandsPerTick = 2

// The limits are the same seconds at any rate. They are counted in ticks, to follow whatever clock drives the room.
var (
	// commandBurst is for a stalled network, which delivers commands all at once.
	commandBurst = ticksIn(10)
	// A player whose commands stop keeps the controls for letGoTicks, and is dropped after silentTicks.
	letGoTicks  = ticksIn(0.5)
	silentTicks = ticksIn(30)
	// outboxMessages is how many messages may wait for a client that does not read.
	outboxMessages = ticksIn(6.4) / ticksPerMessage
	// holdTicks is how long a seat waits for a player who was cut off.
	holdTicks = ticksIn(10)
	// repairTicks is the least time between two snapshots for one client.
	repairTicks = ticksIn(2)
)

func ticksIn(seconds float64) int {
	return int(math.Round(seconds / driving.DefaultWorldConfig().FixedDt))
}

type command struct {
	tick  int
	input []byte
}

// peer is one connection. The room's lock guards all but the channels.
type peer struct {
	user string
	// seat is None for a spectator.
	seat int
	// hasKey is set once the client has shown that a welcome reached it. Without the key it cannot come back.
	hasKey bool

	waiting []command
	// current is the input of the last command that came due.
	current   []byte
	receipt   receipt
	allowance int
	// quiet counts the ticks since a command last came due.
	quiet int

	// Until isWelcomed, snapshot is from before the peer's first tick, whose frame starts at firstFrame in the room's.
	isWelcomed bool
	snapshot   []byte
	firstFrame int
	// tape is of the tick at which the client reported a desync, if isDesynced.
	isDesynced bool
	tape       []byte
	nextRepair int

	// outbox and gone are closed when the peer is dropped, once reason is set.
	outbox chan []byte
	gone   chan struct{}
	reason *goodbye
}

func newPeer(game *Game) *peer {
	return &peer{
		seat: None, current: make([]byte, len(game.Inputs)), receipt: receipt{None, maxLead}, allowance: commandBurst,
		outbox: make(chan []byte, outboxMessages), gone: make(chan struct{}),
	}
}

// accept keeps commands until their ticks. now is the next tick to run.
func (p *peer) accept(game *Game, c *commands, now int) *goodbye {
	switch {
	case c.count == 0:
		return errMalformed
	case c.first <= p.receipt.heard:
		return errOutOfOrder
	case c.first+c.count > now+maxLead:
		return errTooEarly
	}
	size := len(game.Inputs)
	for i := range c.count {
		input := c.inputs[i*size:][:size]
		if !isValidInput(game, input) {
			return errOutOfRange
		}
		p.waiting = append(p.waiting, command{c.first + i, input})
	}
	p.receipt = receipt{c.first + c.count - 1, min(p.receipt.slack, c.first-now)}
	return nil
}

// advance gives the input for a tick. It never waits: the last command stands in for a missing one, and late ones
// count from now. A press that began and ended among late commands still gets this tick.
func (p *peer) advance(tick int, input []byte) {
	p.allowance = min(p.allowance+commandsPerTick, commandBurst)
	p.quiet++
	due := 0
	for due < len(p.waiting) && p.waiting[due].tick <= tick {
		due++
	}
	clear(input)
	for _, c := range p.waiting[:due] {
		for i, wire := range c.input {
			if wire != 0 && p.current[i] == 0 {
				input[i] = wire
			}
		}
	}
	if due > 0 {
		copy(p.current, p.waiting[due-1].input)
		p.waiting, p.quiet = slices.Delete(p.waiting, 0, due), 0
	}
	for i, wire := range p.current {
		if wire != 0 && p.quiet <= letGoTicks {
			input[i] = wire
		}
	}
}

// writeTo returns why it stopped. What was sent before a drop still goes out.
func (p *peer) writeTo(conn Conn) *goodbye {
	for message := range p.outbox {
		if conn.Write(message) != nil {
			return errLost
		}
	}
	return p.reason
}
