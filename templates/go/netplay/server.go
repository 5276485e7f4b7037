//go:build ignore

package netplay

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"
)

const (
	maxRoomName  = 64
	helloTimeout = 10 * time.Second
	// goodbyeTimeout is how long a client that does not read can delay the end of its connection.
	goodbyeTimeout = time.Second
)

// Conn carries whole messages, reliably and in order. One goroutine reads while another writes.
type Conn interface {
	// Read waits for a message. It should fail on one that is longer than MaxMessageBytes.
	Read() ([]byte, error)
	// Write sends a message, which it must not change.
	Write(message []byte) error
	// Close makes Read and Write return. It is called once.
	Close() error
}

// Join is a client that asks to come in.
type Join struct {
	Room string
	// Token is the client's own option. Nothing has checked it.
	Token     string
	Spectator bool
}

// RoomInfo is what a hook learns of a room. It is valid only during the call.
type RoomInfo struct {
	Name string
	// Match is only for reading. It is nil if it could not be made.
	Match *Match
	// Users has Authenticate's name for the player in each seat, or who was last in it.
	Users []string
	// Players counts the taken seats, with those that wait for a reconnect.
	Players, Spectators int
	// TickTime is how long the last tick took.
	TickTime time.Duration
	// These count from the room's start. Desyncs are as clients report them.
	BytesIn, BytesOut, LateCommands, Desyncs int
}

// Options may be left at zero. The hooks that take a RoomInfo run inside that room's tick, so they must be quick and
// must not call the Server. Different rooms call them at the same time.
type Options struct {
	// MaxRooms is 100 if it is 0, and MaxSpectators, for each room, 32.
	MaxRooms, MaxSpectators int
	// Authenticate names a client, or refuses it with an error, whose text the client is shown.
	// ctx ends 10 s after the client connected. If Authenticate is nil, anyone may join any room.
	Authenticate func(ctx context.Context, join Join) (user string, err error)
	// OnEvent hears of each event that the rules emit.
	OnEvent func(room *RoomInfo, event Event)
	// OnTick runs after each tick, for metrics.
	OnTick func(room *RoomInfo)
	// OnIgnored hears once in each room of a bad value from the rules that counts as absent, such as an unknown
	// surface. The room goes on. If it is nil, the problem is logged.
	OnIgnored func(room *RoomInfo, problem error)
	// OnEnd runs when a room has emptied, was shut down or has failed. If it is nil, a failure is logged.
	// The replay is nil without Record. The room's clients have been let go, so it may take its time.
	OnEnd func(room *RoomInfo, replay []byte, failure error)
	// Record keeps a replay of each room's first MaxReplayTicks.
	Record bool
	// ManualClock makes rooms tick only in [Server.Tick], for tests.
	ManualClock bool
}

// Server runs many rooms of one game. A room starts when its first client joins, and ends when its last has left.
type Server struct {
	game    *Game
	options Options
	// stopped ends when a shutdown has no more patience.
	stopped context.Context
	stop    context.CancelFunc
	conns   sync.WaitGroup

	// A room may take mu while it holds its own lock, but never the other way round.
	mu         sync.Mutex
	rooms      map[string]*room
	isDraining bool
	// drained is closed when the last room of a draining server has ended.
	drained chan struct{}
}

// NewServer makes a server with no rooms yet.
func NewServer(game *Game, options Options) *Server {
	options.MaxRooms, options.MaxSpectators = cmp.Or(options.MaxRooms, 100), cmp.Or(options.MaxSpectators, 32)
	s := &Server{game: game, options: options, rooms: map[string]*room{}, drained: make(chan struct{})}
	s.stopped, s.stop = context.WithCancel(context.Background())
	return s
}

func (g *goodbye) Error() string { return g.reason }

// The reasons are sent to the client, so they never quote it.
var (
	errMalformed  = &goodbye{false, "a message is malformed"}
	errTooLong    = &goodbye{false, "a message is too long"}
	errOutOfRange = &goodbye{false, "an input is out of range"}
	errOutOfOrder = &goodbye{false, "commands are out of order"}
	errTooEarly   = &goodbye{false, "a command is too far ahead"}
	errTooFast    = &goodbye{false, "messages come too fast"}
	errRoomName   = &goodbye{false, "the room's name is longer than 64 bytes"}
	errLeft       = &goodbye{false, "the player left"}
	errReplaced   = &goodbye{false, "another connection took the seat"}
	errLost       = &goodbye{true, "the connection was lost"}
	errSilent     = &goodbye{true, "no command came for too long"}
	errTooSlow    = &goodbye{true, "messages are read too slowly"}
	errSlowLogin  = &goodbye{true, "the login took too long"}
	errRoomFull   = &goodbye{true, "the room is full"}
	errServerFull = &goodbye{true, "the server has no place for another room"}
	errRoomFailed = &goodbye{true, "the room has failed"}
	errStopped    = &goodbye{true, "the server has stopped"}
)

// Serve plays one client in a room until it leaves or is dropped, and closes conn. It returns the reason, or nil
// if the player left. ctx is only passed on to Authenticate.
func (s *Server) Serve(ctx context.Context, roomName string, conn Conn) error {
	s.mu.Lock()
	if s.stopped.Err() == nil {
		s.conns.Add(1)
		defer s.conns.Done()
	}
	s.mu.Unlock()
	hangUp := sync.OnceFunc(func() { _ = conn.Close() })
	defer hangUp()

	p, r, last := s.admit(ctx, roomName, conn, hangUp)
	if last == nil {
		go func() { r.drop(p, r.readFrom(conn, p)) }()
		go func() {
			<-p.gone
			time.AfterFunc(goodbyeTimeout, hangUp)
		}()
		r.drop(p, p.writeTo(conn))
		last = p.reason
	} else {
		defer time.AfterFunc(goodbyeTimeout, hangUp).Stop()
	}
	if last == errLeft {
		return nil
	}
	out := newBuffer()
	last.write(out)
	_ = conn.Write(out.data) // The connection ends whether or not the client hears why.
	return last
}

func (s *Server) admit(ctx context.Context, roomName string, conn Conn, hangUp func()) (*peer, *room, *goodbye) {
	waiting, cancel := context.WithTimeout(s.stopped, helloTimeout)
	defer cancel()
	spare := context.AfterFunc(waiting, func() { time.AfterFunc(goodbyeTimeout, hangUp) })
	defer spare()
	message, last := read(conn)
	if last != nil {
		return nil, nil, last
	}
	var h hello
	if err := h.read(message, s.game); err != nil {
		return nil, nil, &goodbye{false, err.Error()}
	}
	if len(roomName) > maxRoomName {
		return nil, nil, errRoomName
	}
	p := newPeer(s.game)
	if s.options.Authenticate != nil {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		defer context.AfterFunc(waiting, cancel)()
		switch user, err := s.options.Authenticate(ctx, Join{roomName, h.token, h.isSpectator}); {
		case err == nil:
			p.user = user
		case s.stopped.Err() != nil:
			return nil, nil, errStopped
		case ctx.Err() != nil:
			return nil, nil, errSlowLogin
		default:
			return nil, nil, &goodbye{false, err.Error()}
		}
	}
	for {
		r, isDraining, last := s.roomFor(roomName)
		if last != nil {
			return nil, nil, last
		}
		// The room may have ended since it was looked up.
		if isOpen, last := r.join(p, &h, isDraining); isOpen {
			return p, r, last
		}
	}
}

func read(conn Conn) ([]byte, *goodbye) {
	message, err := conn.Read()
	switch {
	case errors.Is(err, ErrTooLong), len(message) > MaxMessageBytes:
		return nil, errTooLong
	case err != nil:
		return nil, errLost
	}
	return message, nil
}

// ErrTooLong is what a Conn's Read may return for a message over MaxMessageBytes, so that the client is told why.
var ErrTooLong = errors.New("netplay: a message is too long")

func (s *Server) roomFor(name string) (r *room, isDraining bool, last *goodbye) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch r = s.rooms[name]; {
	case r != nil:
	case s.isDraining:
		last = errStopped
	case len(s.rooms) >= s.options.MaxRooms:
		last = errServerFull
	default:
		r = newRoom(s, name)
		s.rooms[name] = r
	}
	return r, s.isDraining, last
}

func (s *Server) forget(r *room) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.rooms, r.info.Name)
	if s.isDraining && len(s.rooms) == 0 {
		close(s.drained)
	}
}

func (s *Server) reportIgnored(room *RoomInfo, problem error) {
	if s.options.OnIgnored != nil {
		s.options.OnIgnored(room, problem)
	} else {
		slog.Warn(ignoredMessage, "room", room.Name, "error", problem)
	}
}

func (s *Server) reportEnd(room *RoomInfo, replay []byte, failure error) {
	if s.options.OnEnd != nil {
		failure = catch(func() error {
			s.options.OnEnd(room, replay, failure)
			return nil
		})
	}
	if failure != nil {
		slog.Error("netplay: a room has failed", "room", room.Name, "error", failure)
	}
}

func (s *Server) listRooms() []*room {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Values(s.rooms))
}

// Tick runs one tick of each room. It is for a server with a ManualClock.
func (s *Server) Tick() {
	for _, r := range s.listRooms() {
		r.tick()
	}
}

// Shutdown drains the server. It lets no new player in, and waits until every room has emptied or ctx has ended.
// Then it ends the rooms that are left, all at once. It returns when their clients have been told and OnEnd has run.
func (s *Server) Shutdown(ctx context.Context) {
	s.mu.Lock()
	if !s.isDraining && len(s.rooms) == 0 {
		close(s.drained)
	}
	s.isDraining = true
	s.mu.Unlock()
	select {
	case <-s.drained:
	case <-ctx.Done():
	}
	s.mu.Lock()
	s.stop()
	s.mu.Unlock()
	for _, r := range s.listRooms() {
		go func() {
			r.mu.Lock()
			defer r.mu.Unlock()
			r.end(nil)
		}()
	}
	<-s.drained
	s.conns.Wait()
}
