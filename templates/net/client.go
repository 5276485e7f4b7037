package netplay

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// Status is how a client stands with its server.
type Status string

const (
	// StatusConnecting lasts until the first welcome.
	StatusConnecting Status = "connecting"
	// StatusPlaying is the usual state.
	StatusPlaying Status = "playing"
	// StatusWaiting means that the connection is open, but the server has been silent for a second.
	StatusWaiting Status = "waiting"
	// StatusReconnecting means that the connection has ended, and a new one may work.
	StatusReconnecting Status = "reconnecting"
	// StatusClosed is final: the client left, was refused or failed.
	StatusClosed Status = "closed"
)

const (
	patienceMs    = 1000
	maxInputDelay = 20
)

// ClientOptions may be left at zero.
type ClientOptions struct {
	// Token is for the server's Authenticate hook. It holds 2,016 bytes, less 8 for each asset or model.
	Token string
	// Spectator watches without a seat.
	Spectator bool
	// InputDelay shows the player's own input so many ticks late, up to 20. Rollbacks get that much shorter.
	InputDelay int
	// OnEvent hears once of each event of a confirmed tick.
	OnEvent func(event Event)
	// OnDesync gets the report. The server then mends the client.
	OnDesync func(report *Desync)
}

// Client is one player's side of a match. It has no socket, no clock and no drawing: its caller passes messages
// and the time, in milliseconds. It is not safe for use by two goroutines at once.
type Client struct {
	// Match is nil until the first welcome. A server that has started again brings a new one. Only read it.
	Match *Match
	// Seat is None for a spectator.
	Seat   int
	Status Status
	// Reason says why the last connection ended.
	Reason string
	// Latency is the round trip in milliseconds.
	Latency float64
	// Alpha is how far the time reaches into the next tick, for blended poses.
	Alpha float64
	// Rollbacks counts wrong guesses at an input. Desyncs should stay 0.
	Rollbacks, Desyncs int

	game    *Game
	options ClientOptions
	open    opener
	// send is nil while there is no connection, and predictor until it has brought a welcome.
	send      func(message []byte)
	predictor *predictor
	pacer     *pacer
	key       []byte
	heardAt   float64
	updatedAt float64
	out       *byteBuffer

	// held is the input now. tapped keeps a press that ended before a tick saw it. current is the last tick's.
	held, tapped, current []byte
	// own has the inputs of the ticks up to nextTick that are not yet confirmed. The last unsent of them wait to be sent.
	own              [][]byte
	nextTick, unsent int
	shownTick        int

	// suspect is a snapshot from after the tick of a desync, until the server's tape of that tick comes.
	suspect    []byte
	isDesynced bool
}

func newClient(game *Game, options ClientOptions, open opener) *Client {
	size := len(game.Inputs)
	options.InputDelay = max(0, min(options.InputDelay, maxInputDelay))
	return &Client{
		Seat: None, Status: StatusConnecting, game: game, options: options, open: open, key: make([]byte, keyBytes),
		out: newBuffer(), held: make([]byte, size), tapped: make([]byte, size), current: make([]byte, size),
	}
}

// Connect starts on a new connection, in place of any other. Its messages go to Receive. A player who was cut off
// gets the seat back.
func (c *Client) Connect(send func(message []byte)) {
	if c.Status == StatusClosed {
		return
	}
	if c.send != nil {
		c.Disconnected()
	}
	greeting := &hello{c.options.Spectator, c.key, c.options.Token}
	greeting.write(c.out, c.game)
	if excess := c.out.size() - MaxMessageBytes; excess > 0 {
		c.leave(fmt.Sprintf("the token is %d bytes too long", excess))
		return
	}
	c.send = send
	c.flush()
}

func (c *Client) flush() {
	message := slices.Clone(c.out.from(0))
	c.out.reset()
	if c.send != nil {
		c.send(message)
	}
}

// Disconnected says that the connection has ended.
func (c *Client) Disconnected() {
	if c.send != nil {
		c.end(StatusReconnecting, "the connection was lost")
	} else if c.Status == StatusConnecting {
		c.end(StatusReconnecting, "the server cannot be reached")
	}
}

func (c *Client) end(status Status, reason string) {
	c.Status, c.Reason = status, reason
	c.send = nil
	c.predictor = nil
}

// Close gives up the seat and frees the match.
func (c *Client) Close() {
	c.leave("the player left")
	if c.Match != nil {
		c.Match.Close()
		c.Match = nil
	}
}

func (c *Client) leave(reason string) {
	last := &goodbye{}
	last.write(c.out)
	c.flush()
	c.end(StatusClosed, reason)
}

// check ends the client on an error, and returns it.
func (c *Client) check(err error) error {
	if err != nil {
		c.leave(err.Error())
	}
	return err
}

// SetInput takes what Input.Values gives. Call it whenever a control changes: even the shortest press reaches a tick.
func (c *Client) SetInput(values []float64) {
	encodeInput(c.game, values, c.held)
	for i, wire := range c.held {
		if wire != 0 && c.current[i] == 0 {
			c.tapped[i] = wire
		}
	}
}

func (c *Client) sampleInput() {
	c.current = slices.Clone(c.held)
	for i, wire := range c.tapped {
		if c.current[i] == 0 {
			c.current[i] = wire
		}
	}
	clear(c.tapped)
}

// Lead is how many ticks the match is ahead of the server's last word.
func (c *Client) Lead() int {
	if c.predictor == nil {
		return 0
	}
	return c.Match.tick - c.predictor.confirmed
}

// Receive takes a message that came at a time. It may leave the match in the past, until the next Update.
// An error closes the client.
func (c *Client) Receive(message []byte, at float64) error {
	if c.send == nil {
		return nil
	}
	c.heardAt = at
	r := newReader(message)
	var err error
	switch kind := r.u8(); {
	case kind == goodbyeMessage:
		last := &goodbye{}
		last.read(r)
		c.end(StatusClosed, last.reason)
		if last.mayReturn {
			c.Status = StatusReconnecting
		}
	case kind == welcomeMessage:
		err = c.takeWelcome(r)
	case kind == framesMessage && c.predictor != nil:
		err = c.takeFrames(r, at)
	case kind == tapeMessage && c.isDesynced && c.predictor != nil:
		err = c.takeTape(r.sized())
	default:
		r.isBad = true
	}
	if err == nil && c.send != nil && !r.isDone() {
		err = errors.New("a message from the server is malformed")
	}
	return c.check(err)
}

func (c *Client) takeWelcome(r *reader) error {
	w := &welcome{}
	if w.read(r); w.seat < None || w.seat >= c.game.Seats || !r.isDone() {
		r.isBad = true
		return nil
	}
	if c.Match != nil && c.Match.seed != w.seed {
		c.Match.Close()
		c.Match = nil
	}
	if c.Match == nil {
		match, err := newMatch(c.game, w.seed, c.open)
		if err != nil {
			return err
		}
		c.Match = match
	}
	if err := c.Match.Restore(w.snapshot); err != nil {
		return err
	}
	// A repair comes on the same connection, where the clock and the commands go on.
	if c.pacer == nil || c.Status != StatusPlaying && c.Status != StatusWaiting {
		c.pacer = newPacer(float64(c.Match.physics.dt() * 1000))
		c.own = c.own[:0]
		// The server has let go of the controls, so repeating the last input would press them again.
		clear(c.current)
		c.nextTick, c.unsent, c.shownTick = c.Match.tick, 0, c.Match.tick
	}
	c.predictor = newPredictor(c.Match)
	c.Seat, c.Status, c.Reason, c.isDesynced = w.seat, StatusPlaying, "", false
	copy(c.key, w.key)
	return nil
}

func (c *Client) takeFrames(r *reader, at float64) error {
	heard := &receipt{}
	heard.read(r)
	c.pacer.noteReceipt(heard, c.predictor.confirmed+ticksPerMessage+c.options.InputDelay, at)
	// A callback may close the client.
	for r.left() > 0 && c.predictor != nil {
		row := slices.Clone(c.predictor.known)
		hash := r.frame(c.game, row)
		if r.isBad {
			return nil
		}
		if err := c.confirm(row, hash); err != nil {
			return err
		}
	}
	return nil
}

func (c *Client) confirm(row []byte, hash int) error {
	p := c.predictor
	if p.isWrong(row) {
		c.Rollbacks++
	}
	tick, err := p.confirm(row)
	if err != nil {
		return err
	}
	if tick.hash != hash && !c.isDesynced {
		if err := p.rewind(p.confirmed); err != nil {
			return err
		}
		c.suspect = c.Match.Snapshot()
		c.isDesynced = true
		c.Desyncs++
		c.out.addU8(desyncMessage)
		c.out.addI32(p.confirmed - 1)
		c.flush()
	}
	// What a desynced match emits may not have happened on the server.
	if !c.isDesynced && c.options.OnEvent != nil {
		for _, event := range tick.events {
			c.options.OnEvent(event)
		}
	}
	return nil
}

// takeTape makes the report of a desync. A welcome follows, which mends it.
func (c *Client) takeTape(tape []byte) error {
	c.predictor = nil
	if err := c.Match.Restore(c.suspect); err != nil {
		return err
	}
	report := &Desync{c.Match.tick - 1, "the hash", "one value", "another, whose tape is gone,"}
	if found := c.Match.Compare(tape); len(tape) > 0 && found != nil {
		report = found
	} else if len(tape) > 0 {
		report.Theirs = "another, though a second run agrees,"
	}
	if c.options.OnDesync != nil {
		c.options.OnDesync(report)
	}
	return nil
}

// Update sends the input and runs the match up to now. Call it once a frame. An error closes the client.
func (c *Client) Update(now float64) error {
	if c.predictor == nil {
		return nil
	}
	c.Status = StatusPlaying
	// It goes by the last update. If the client itself stood still since, messages may yet be waiting for it.
	if c.updatedAt-c.heardAt > patienceMs {
		c.Status = StatusWaiting
	}
	c.updatedAt = now
	confirmed, delay := c.predictor.confirmed, c.options.InputDelay
	time := c.pacer.tickAt(now, confirmed+1+delay, confirmed+maxLead)
	end := floorToInt(time)
	// A client that has fallen behind waits for no full message: it needs a receipt to set its clock by.
	isBehind := c.nextTick <= confirmed
	if isBehind {
		if c.unsent > 0 {
			c.sendCommands(now)
		}
		c.nextTick = confirmed
	}
	spent := max(0, len(c.own)-max(c.nextTick-confirmed, c.unsent))
	c.own = slices.Delete(c.own, 0, spent)
	for ; c.nextTick < end; c.nextTick++ {
		// A command that repeats the last one changes nothing if it is late. So the input waits for the
		// first round trip, and skips the ticks that are only being caught up on.
		if len(c.pacer.needed) > 0 && c.nextTick == end-1 {
			c.sampleInput()
		}
		c.own = append(c.own, c.current)
		c.unsent++
	}
	if c.unsent >= ticksPerMessage || isBehind && c.unsent > 0 {
		c.sendCommands(now)
	}
	c.Latency = c.pacer.roundTrip(now)
	c.Alpha = time - math.Floor(time)
	c.shownTick = c.nextTick - delay
	return c.predict()
}

func (c *Client) sendCommands(now float64) {
	if c.pacer.isStalled(c.nextTick) {
		c.unsent = 0
		return
	}
	batch := &commands{first: c.nextTick - c.unsent, count: c.unsent}
	batch.write(c.out)
	for _, input := range c.own[len(c.own)-c.unsent:] {
		c.out.addBytes(input)
	}
	c.unsent = 0
	c.pacer.noteSent(c.nextTick-1, now)
	c.flush()
}

// predict runs the match up to the tick that the last Update showed.
func (c *Client) predict() error {
	for c.predictor != nil && c.Match.tick < c.shownTick {
		row := c.predictor.guess()
		if own := len(c.own) - c.nextTick + c.Match.tick; own >= 0 && c.Seat != None && isSeated(c.game, row, c.Seat) {
			copy(inputOf(c.game, row, c.Seat), c.own[own])
		}
		if _, err := c.predictor.play(row, true); err != nil {
			return c.check(err)
		}
	}
	return nil
}
