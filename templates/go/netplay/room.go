//go:build ignore

package netplay

import (
	"crypto/rand"
	"crypto/subtle"
	"slices"
	"sync"
	"time"
)

const (
	// tapeTicks is how far back a desync can be explained.
	tapeTicks = 128
	// maxBacklog is the most lost time that a room makes up for.
	maxBacklog = 250 * time.Millisecond
)

type seat struct {
	isTaken bool
	key     []byte
	// peer is nil while the player is cut off, and away counts those ticks.
	peer *peer
	away int
}

// room is one match and its clients.
type room struct {
	server *Server
	game   *Game

	// Nothing that holds mu waits for the network.
	mu    sync.Mutex
	info  RoomInfo
	match *Match
	// ignored waits for the end of the tick, when a hook may read the match.
	ignored  []error
	recorder *Recorder
	isEnded  bool
	seats    []seat
	peers    []*peer
	// before and row are the last tick's row and this one's.
	before, row []byte
	// frames holds the ticks that are not yet sent.
	frames byteBuffer
	tapes  [tapeTicks][]byte
}

func newRoom(s *Server, name string) *room {
	game := s.game
	return &room{
		server: s, game: game, info: RoomInfo{Name: name, Users: make([]string, game.Seats)},
		seats: make([]seat, game.Seats), before: newRow(game), row: newRow(game),
	}
}

func randomBytes(count int) []byte {
	data := make([]byte, count)
	_, _ = rand.Read(data) // It never fails.
	return data
}

// start is left to the first join, so that building a level holds up no other room.
func (r *room) start() (err error) {
	open := func(m *Match) (physics, error) {
		return openPhysicsWith(m, func(problem error) { r.ignored = append(r.ignored, problem) })
	}
	if r.match, err = newMatch(r.game, bufferOver(randomBytes(4)).i32(0), open); err != nil {
		return err
	}
	r.info.Match = r.match
	if r.server.options.Record {
		r.recorder = NewRecorder(r.match)
	}
	if !r.server.options.ManualClock {
		go r.run(time.Duration(r.match.physics.dt() * float64(time.Second)))
	}
	return nil
}

func (r *room) run(period time.Duration) {
	for due := time.Now(); r.tick(); time.Sleep(time.Until(due)) {
		if due = due.Add(period); time.Since(due) > maxBacklog {
			due = time.Now()
		}
	}
}

// join lets a peer in, or says why not. isOpen is false if the room had ended before.
func (r *room) join(p *peer, h *hello, isDraining bool) (isOpen bool, last *goodbye) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.isEnded {
		return false, nil
	}
	if r.match == nil {
		if err := catch(r.start); err != nil {
			r.end(err)
			return true, errRoomFailed
		}
	}
	if !h.isSpectator {
		p.seat = r.heldSeat(p.user, h.key)
	}
	switch {
	case p.seat != None:
		if old := r.seats[p.seat].peer; old != nil {
			r.dropLocked(old, errReplaced)
		}
		r.seats[p.seat].peer, p.hasKey = p, true
	case isDraining:
		return true, errStopped
	case h.isSpectator && r.info.Spectators < r.server.options.MaxSpectators:
		r.info.Spectators++
	case h.isSpectator || !r.takeSeat(p):
		return true, errRoomFull
	}
	r.peers = append(r.peers, p)
	return true, nil
}

func (r *room) heldSeat(user string, key []byte) int {
	for i, s := range r.seats {
		if s.isTaken && r.info.Users[i] == user && subtle.ConstantTimeCompare(s.key, key) == 1 {
			return i
		}
	}
	return None
}

// takeSeat skips a seat whose last player the rules have not yet seen leave.
func (r *room) takeSeat(p *peer) bool {
	for i := range r.seats {
		if !r.seats[i].isTaken && !isSeated(r.game, r.row, i) {
			r.seats[i] = seat{isTaken: true, key: randomBytes(keyBytes), peer: p}
			p.seat, r.info.Users[i] = i, p.user
			r.info.Players++
			return true
		}
	}
	return false
}

func (r *room) freeSeat(i int) {
	r.seats[i] = seat{}
	r.info.Players--
}

// readFrom returns why it stopped. Closing conn stops it.
func (r *room) readFrom(conn Conn, p *peer) *goodbye {
	for {
		message, last := read(conn)
		if last == nil {
			last = r.hear(p, message)
		}
		if last != nil {
			return last
		}
	}
}

func (r *room) hear(p *peer, message []byte) *goodbye {
	r.mu.Lock()
	defer r.mu.Unlock()
	if p.reason != nil {
		return p.reason
	}
	r.info.BytesIn += len(message)
	in := newReader(message)
	var c commands
	var tick int
	kind := in.u8()
	switch kind {
	case goodbyeMessage:
		return errLeft
	case commandsMessage:
		c.read(in, r.game)
	case desyncMessage:
		tick = in.i32()
	default:
		return errMalformed
	}
	if !in.isDone() {
		return errMalformed
	}
	if p.allowance -= max(c.count, 1); p.allowance < 0 {
		return errTooFast
	}
	p.hasKey = p.hasKey || p.isWelcomed
	now := r.match.tick
	if kind == commandsMessage {
		r.info.LateCommands += max(0, min(now-c.first, c.count))
		return p.accept(r.game, &c, now)
	}
	if !p.isDesynced {
		r.info.Desyncs++
		p.isDesynced, p.tape = true, nil
		if tick >= max(0, now-tapeTicks) && tick < now {
			p.tape = slices.Clone(r.tapes[tick%tapeTicks])
		}
	}
	return nil
}

// drop ends a connection. The first reason is the one that counts.
func (r *room) drop(p *peer, reason *goodbye) {
	select {
	case <-p.gone: // Its goodbye must not wait for the lock, which OnEnd may hold for long.
	default:
		r.mu.Lock()
		defer r.mu.Unlock()
		r.dropLocked(p, reason)
	}
}

func (r *room) dropLocked(p *peer, reason *goodbye) {
	if p.reason != nil {
		return
	}
	p.reason = reason
	close(p.gone)
	close(p.outbox)
	r.peers = slices.DeleteFunc(r.peers, func(other *peer) bool { return other == p })
	switch {
	case p.seat == None:
		r.info.Spectators--
	case reason == errReplaced, p.hasKey && (reason == errLost || reason == errTooSlow):
		r.seats[p.seat].peer, r.seats[p.seat].away = nil, 0
	default:
		r.freeSeat(p.seat)
	}
}

// tick reports whether the room goes on. An error or a panic, in the rules or in a hook, ends this room alone.
func (r *room) tick() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.match != nil && !r.isEnded {
		if err := catch(r.step); err != nil || r.info.Players+r.info.Spectators == 0 {
			r.end(err)
		}
	}
	return !r.isEnded
}

func (r *room) step() error {
	start, m, hooks := time.Now(), r.match, &r.server.options
	tick := m.tick
	r.prepareWelcomes()
	r.gatherInputs(tick)
	if err := m.stepRow(r.row); err != nil {
		return err
	}
	hash := m.hash()
	r.tapes[tick%tapeTicks] = append(r.tapes[tick%tapeTicks][:0], m.writer.out.data...)
	addFrame(&r.frames, r.game, r.before, r.row, hash)
	if r.recorder != nil {
		r.recorder.add(hash)
	}
	if m.tick%ticksPerMessage == 0 {
		r.broadcast()
	}
	if hooks.OnEvent != nil {
		for _, event := range m.emitted {
			hooks.OnEvent(&r.info, event)
		}
	}
	for _, problem := range r.ignored {
		r.server.reportIgnored(&r.info, problem)
	}
	r.ignored = nil
	r.info.TickTime = time.Since(start)
	if hooks.OnTick != nil {
		hooks.OnTick(&r.info)
	}
	return m.err
}

// prepareWelcomes takes a newcomer's snapshot before its first tick. It then runs that tick itself, and hears its events.
func (r *room) prepareWelcomes() {
	var snapshot []byte
	for _, p := range r.peers {
		if !p.isWelcomed && p.snapshot == nil {
			if snapshot == nil {
				snapshot = r.match.Snapshot()
			}
			p.snapshot, p.firstFrame = snapshot, r.frames.size()
		}
	}
}

func (r *room) gatherInputs(tick int) {
	r.before, r.row = r.row, r.before
	clear(r.row)
	for _, p := range slices.Backward(r.peers) {
		switch {
		case p.quiet >= silentTicks:
			r.dropLocked(p, errSilent)
		case p.seat == None:
			p.advance(tick, make([]byte, len(p.current)))
		default:
			p.advance(tick, inputOf(r.game, r.row, p.seat))
		}
	}
	for i := range r.seats {
		s := &r.seats[i]
		if s.isTaken && s.peer == nil {
			if s.away++; s.away > holdTicks {
				r.freeSeat(i)
			}
		}
		if s.isTaken {
			seatOf(r.game, r.row, i)[0] = 1
		}
	}
}

func (r *room) broadcast() {
	snapshot := sync.OnceValue(r.match.Snapshot)
	for _, p := range slices.Backward(r.peers) {
		r.sendFrames(p)
		if p.isDesynced && r.match.tick >= p.nextRepair {
			out := newBuffer()
			out.addU8(tapeMessage)
			addSized(out, p.tape)
			r.send(p, out.data)
			r.welcome(p, snapshot())
			p.isDesynced, p.nextRepair = false, r.match.tick+repairTicks
		}
	}
	r.frames.reset()
}

func (r *room) sendFrames(p *peer) {
	frames := r.frames.data
	// The welcome has waited for its frames, so that the page need not show a match without its player.
	if !p.isWelcomed {
		r.welcome(p, p.snapshot)
		frames, p.snapshot, p.isWelcomed = frames[p.firstFrame:], nil, true
	}
	out := byteBuffer{make([]byte, 0, 8+len(frames))}
	p.receipt.write(&out)
	p.receipt.slack = maxLead
	out.addBytes(frames)
	r.send(p, out.data)
}

func (r *room) welcome(p *peer, snapshot []byte) {
	w, out := welcome{p.seat, r.match.seed, make([]byte, keyBytes), snapshot}, newBuffer()
	if p.seat != None {
		w.key = r.seats[p.seat].key
	}
	w.write(out)
	r.send(p, out.data)
}

func (r *room) send(p *peer, message []byte) {
	if p.reason != nil {
		return
	}
	select {
	case p.outbox <- message:
		r.info.BytesOut += len(message)
	default:
		r.dropLocked(p, errTooSlow)
	}
}

// end gives every client the last ticks and drops it. Then it runs OnEnd, which may be slow, and frees the match.
func (r *room) end(failure error) {
	if r.isEnded {
		return
	}
	r.isEnded = true
	reason := errStopped
	if failure != nil {
		reason = errRoomFailed
	}
	// OnEnd sees who was still there.
	info := r.info
	for _, p := range slices.Backward(r.peers) {
		if r.frames.size() > 0 && (p.isWelcomed || p.snapshot != nil) {
			r.sendFrames(p)
		}
		r.dropLocked(p, reason)
	}
	var replay []byte
	if r.recorder != nil {
		replay = r.recorder.Replay()
	}
	r.server.reportEnd(&info, replay, failure)
	if r.match != nil {
		r.match.Close()
	}
	r.server.forget(r)
}
