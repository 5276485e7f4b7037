package server

// The limits count ticks and not seconds, so they follow whatever clock drives the room.
const (
	// maxLead is how far ahead a command may be. It is MAX_LEAD in web/net/pacer.js.
	maxLead = 60
	// A client sends one command a tick, and a stalled network delivers them in a burst.
	commandsPerTick = 2
	commandBurst    = 300
	// A car whose commands stop keeps its controls for letGoTicks. Its seat is freed after silentTicks.
	letGoTicks  = 30
	silentTicks = 1800
	// outboxFrames is how many frames may wait for a client that does not read.
	outboxFrames = 256
)

// player is one connection. The room's lock guards all but the channels.
type player struct {
	seat   int
	hasCar bool

	waiting   []command
	current   input
	heard     int
	allowance int
	// quiet counts the ticks since a command last came due.
	quiet int

	outbox chan []byte
	// gone is closed when the player is dropped, once reason is set.
	gone   chan struct{}
	reason error
}

func newPlayer(seat int) *player {
	return &player{seat: seat, heard: -1, allowance: commandBurst, outbox: make(chan []byte, outboxFrames), gone: make(chan struct{})}
}

// accept keeps a command until its tick. now is the next tick to run.
func (p *player) accept(c command, now int) error {
	switch {
	case p.allowance == 0:
		return errTooFast
	case c.Tick <= p.heard:
		return errOutOfOrder
	case c.Tick > now+maxLead:
		return errTooEarly
	}
	p.allowance--
	p.heard = c.Tick
	p.waiting = append(p.waiting, c)
	return nil
}

// advance returns the controls for a tick. It never waits: the last command stands in for a
// missing one, and a late one counts from now.
func (p *player) advance(tick int) input {
	p.allowance = min(p.allowance+commandsPerTick, commandBurst)
	p.quiet++
	for len(p.waiting) > 0 && p.waiting[0].Tick <= tick {
		p.current, p.waiting, p.quiet = p.waiting[0].Input, p.waiting[1:], 0
	}
	if p.quiet > letGoTicks {
		return input{}
	}
	return p.current
}
