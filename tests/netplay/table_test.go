package netplay_test

import (
	"context"
	"io"
	"math"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/netplay"
	"github.com/joltgen/joltgen/templates/starter/rules"
)

var tickTime = time.Duration(driving.DefaultWorldConfig().FixedDt * float64(time.Second))

// pipe is a connection in memory. The server has its Conn side.
type pipe struct {
	up, down chan []byte
	closed   chan struct{}
	cut      func()
	// reason gets what Serve returned.
	reason chan error
}

func (p *pipe) Read() ([]byte, error) {
	select {
	case message := <-p.up:
		return message, nil
	case <-p.closed:
		return nil, io.EOF
	}
}

func (p *pipe) Write(message []byte) error {
	select {
	case p.down <- message:
		return nil
	case <-p.closed:
		return io.EOF
	}
}

func (p *pipe) Close() error {
	p.cut()
	return nil
}

// table is a server and its players, on the clock of a synctest bubble.
type table struct {
	t       *testing.T
	server  *netplay.Server
	players []*player
	start   time.Time
}

type delayed struct {
	message []byte
	due     time.Time
}

type player struct {
	*netplay.Client
	table *table
	room  string
	pipe  *pipe
	// delay is each way. A player that is paused neither reads nor sends.
	delay    time.Duration
	isPaused bool
	// At most so many messages get through in a frame. The rest wait.
	upRate, downRate int
	up, down         []delayed
	events           []netplay.Event
	reports          []*netplay.Desync
}

func atTable(t *testing.T, game *netplay.Game, options netplay.Options, play func(*table)) {
	synctest.Test(t, func(t *testing.T) {
		table := &table{t: t, server: netplay.NewServer(game, options), start: time.Now()}
		defer func() {
			now, cancel := context.WithCancel(context.Background())
			cancel()
			table.server.Shutdown(now)
			for _, p := range table.players {
				p.Close()
			}
			time.Sleep(time.Minute)
		}()
		play(table)
	})
}

// dial gives a connection that holds so many messages for a client that does not read.
func (t *table) dial(room string, buffer int) *pipe {
	p := &pipe{up: make(chan []byte, 1000), down: make(chan []byte, buffer), closed: make(chan struct{}), reason: make(chan error, 1)}
	p.cut = sync.OnceFunc(func() { close(p.closed) })
	go func() { p.reason <- t.server.Serve(context.Background(), room, p) }()
	return p
}

func (t *table) join(room string, game *netplay.Game, options netplay.ClientOptions) *player {
	p := &player{table: t, room: room, upRate: math.MaxInt, downRate: math.MaxInt}
	options.OnEvent = func(event netplay.Event) { p.events = append(p.events, event) }
	options.OnDesync = func(report *netplay.Desync) { p.reports = append(p.reports, report) }
	p.Client = netplay.NewClient(game, options)
	t.players = append(t.players, p)
	p.connect()
	return p
}

func (p *player) connect() {
	p.pipe, p.up, p.down = p.table.dial(p.room, 1000), nil, nil
	p.Connect(func(message []byte) { p.up = append(p.up, delayed{message, time.Now().Add(p.delay)}) })
}

func (p *player) frame(now float64) {
	for len(p.pipe.down) > 0 {
		p.down = append(p.down, delayed{<-p.pipe.down, time.Now().Add(p.delay)})
	}
	for i := 0; i < p.downRate && len(p.down) > 0 && !p.down[0].due.After(time.Now()); i, p.down = i+1, p.down[1:] {
		must(p.table.t, p.Receive(p.down[0].message, now))
	}
	must(p.table.t, p.Update(now))
	for i := 0; i < p.upRate && len(p.up) > 0 && !p.up[0].due.After(time.Now()); i, p.up = i+1, p.up[1:] {
		p.pipe.up <- p.up[0].message
	}
}

func (t *table) now() float64 { return float64(time.Since(t.start)) / 1e6 }

// run gives each player a frame for each of so many ticks.
func (t *table) run(ticks int) {
	t.t.Helper()
	for range ticks {
		time.Sleep(tickTime)
		synctest.Wait()
		for _, p := range t.players {
			if !p.isPaused {
				p.frame(t.now())
			}
		}
		synctest.Wait()
	}
}

// step is run for a server with a ManualClock.
func (t *table) step(ticks int) {
	t.t.Helper()
	for range ticks {
		t.run(1)
		t.server.Tick()
	}
}

func (p *player) want(status netplay.Status, reason string) {
	p.table.t.Helper()
	if p.Status != status || p.Reason != reason {
		p.table.t.Fatalf("the client is %s (%q), want %s (%q)", p.Status, p.Reason, status, reason)
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// altered is the starter's rules with more to do in each tick.
type altered struct {
	netplay.Rules
	world   *netplay.World
	update  func(w *netplay.World, g *rules.Game)
	control func(w *netplay.World, player int, input []byte)
}

// announcing is the starter's rules with an event from Start, from each Join, and from each tick.
type announcing struct {
	netplay.Rules
	world *netplay.World
}

func (a *announcing) Start() {
	a.Rules.Start()
	a.world.Emit("start", netplay.None, 7)
}

func (a *announcing) Join(player int) {
	a.Rules.Join(player)
	a.world.Emit("join", player, 0)
}

func (a *announcing) Update() {
	a.Rules.Update()
	a.world.Emit("tick", netplay.None, 0)
}

func announce() *netplay.Game {
	game := rules.Netplay()
	plain := game.Make
	game.Make = func(host netplay.Host) netplay.Rules { return &announcing{plain(host), netplay.NewWorld(host)} }
	return game
}

func (a *altered) Update() {
	a.Rules.Update()
	if a.update != nil {
		a.update(a.world, a.State().(*rules.Game))
	}
}

func (a *altered) Control(player int, input []byte) {
	a.Rules.Control(player, input)
	if a.control != nil {
		a.control(a.world, player, input)
	}
}

func alter(with altered) *netplay.Game {
	game := rules.Netplay()
	plain := game.Make
	game.Make = func(host netplay.Host) netplay.Rules {
		return &altered{plain(host), netplay.NewWorld(host), with.update, with.control}
	}
	return game
}

// honking emits an event in each tick in which a player holds the handbrake.
func honking() *netplay.Game {
	return alter(altered{control: func(w *netplay.World, player int, input []byte) {
		if input[3] == 1 {
			w.Emit("honk", player, 0)
		}
	}})
}
