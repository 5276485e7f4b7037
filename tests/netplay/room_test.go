package netplay_test

import (
	"context"
	"errors"
	"log/slog"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/joltgen/joltgen/out/go/netplay"
	"github.com/joltgen/joltgen/templates/starter/rules"
)

var plain netplay.ClientOptions

func TestEveryoneHearsEachEventOnce(t *testing.T) {
	var happened []netplay.Event
	var replay []byte
	var late atomic.Int64
	game := honking()
	atTable(t, game, netplay.Options{
		Record:  true,
		OnEvent: func(_ *netplay.RoomInfo, event netplay.Event) { happened = append(happened, event) },
		OnTick:  func(room *netplay.RoomInfo) { late.Store(int64(room.LateCommands)) },
		OnEnd:   func(_ *netplay.RoomInfo, file []byte, _ error) { replay = file },
	}, func(table *table) {
		t := table.t
		a := table.join("", game, plain)
		b := table.join("", game, netplay.ClientOptions{InputDelay: 6})
		watcher := table.join("", game, netplay.ClientOptions{Spectator: true})
		a.delay, b.delay = 100*time.Millisecond, 100*time.Millisecond
		table.run(120)
		lateAtFirst := late.Load()
		for i := range 20 {
			a.SetInput(rules.Input{Throttle: 1, Handbrake: i%2 == 0}.Values())
			b.SetInput(rules.Input{Throttle: 0.5, Steer: float64(i) / 90, Handbrake: i%5 == 0}.Values())
			watcher.SetInput(rules.Input{Handbrake: true}.Values())
			table.run(5)
		}
		table.run(60)
		for _, p := range table.players {
			if len(happened) < 14 || !slices.Equal(p.events, happened) || p.Rollbacks == 0 || p.Desyncs > 0 {
				t.Errorf("seat %d heard %d of %d events, with %d rollbacks and %d desyncs", p.Seat, len(p.events), len(happened), p.Rollbacks, p.Desyncs)
			}
		}
		if late.Load() != lateAtFirst || a.Lead() > 22 || a.Lead()-b.Lead() < 4 || a.Latency < 200 || a.Latency > 300 {
			t.Errorf("%d commands came late, the leads are %d and %d, and the latency is %v", late.Load()-lateAtFirst, a.Lead(), b.Lead(), a.Latency)
		}
		if watcher.Seat != netplay.None || len(watcher.Match.Cars()) != 2 {
			t.Errorf("the spectator has seat %d and sees cars %v", watcher.Seat, watcher.Match.Cars())
		}
	})
	match, err := netplay.VerifyReplay(game, replay, 1000)
	must(t, err)
	defer match.Close()
	if match.Car(0).Speed() < 1 {
		t.Error("nobody drives in the room's replay")
	}
}

func TestAPlayerHearsEveryEventFromItsOwnJoinOn(t *testing.T) {
	var happened []netplay.Event
	game := announce()
	options := netplay.Options{ManualClock: true, OnEvent: func(_ *netplay.RoomInfo, event netplay.Event) { happened = append(happened, event) }}
	atTable(t, game, options, func(table *table) {
		// They join at each of the three ticks of a message.
		for range 4 {
			table.join("", game, plain)
			table.step(4)
		}
		table.step(14)
		table.run(1)
		if len(happened) != 35 || happened[0] != (netplay.Event{Kind: "start", Player: netplay.None, Value: 7}) {
			table.t.Fatalf("the server heard %v", happened)
		}
		for i, p := range table.players {
			first := slices.Index(happened, netplay.Event{Tick: 4 * i, Kind: "join", Player: i})
			if i == 0 {
				first = 0
			}
			if first < 0 || !slices.Equal(p.events, happened[first:]) || p.Desyncs > 0 {
				table.t.Errorf("seat %d had %d desyncs, and heard\n%v\nof\n%v", p.Seat, p.Desyncs, p.events, happened)
			}
		}
	})
}

func TestTheShortestPressReachesATick(t *testing.T) {
	game := honking()
	atTable(t, game, netplay.Options{}, func(table *table) {
		p := table.join("", game, plain)
		tap := func() {
			p.SetInput(rules.Input{Handbrake: true}.Values())
			p.SetInput(rules.Input{}.Values())
		}
		table.run(60)
		// Between two frames at 10 a second.
		p.isPaused = true
		tap()
		table.run(6)
		p.isPaused = false
		table.run(30)
		// Among commands that all come late.
		p.delay = 300 * time.Millisecond
		tap()
		table.run(6)
		p.delay = 0
		table.run(60)
		// A late press holds until the next late message, up to three ticks.
		if e := p.events; len(e) < 2 || len(e) > 4 || e[1].Tick-e[0].Tick < 30 || e[len(e)-1].Tick-e[1].Tick > 2 {
			table.t.Errorf("two taps gave %v", p.events)
		}
	})
}

func TestASeatWaitsForItsPlayerAndNoOther(t *testing.T) {
	game := rules.Netplay()
	atTable(t, game, netplay.Options{}, func(table *table) {
		t := table.t
		a := table.join("", game, plain)
		table.run(10)
		a.pipe.cut()
		a.Disconnected()
		a.want(netplay.StatusReconnecting, "the connection was lost")
		b := table.join("", game, plain)
		table.run(60)
		a.connect()
		table.run(30)
		if a.want(netplay.StatusPlaying, ""); a.Seat != 0 || b.Seat != 1 {
			t.Fatalf("the seats are %d and %d", a.Seat, b.Seat)
		}
		a.pipe.cut()
		a.Disconnected()
		table.run(630)
		if cars := b.Match.Cars(); !slices.Equal(cars, []int{1}) {
			t.Errorf("after the wait the cars are %v", cars)
		}
	})
}

func TestAPlantedFaultIsNamedAndMended(t *testing.T) {
	for field, fault := range map[string]func(*netplay.World, *rules.Game){
		"rules.Racers[0].Wins": func(_ *netplay.World, g *rules.Game) { g.Racers[0].Wins++ },
		"car[0].position.x":    func(w *netplay.World, _ *rules.Game) { w.PlaceCar(0, rules.GateSpot(3)) },
	} {
		faulty := alter(altered{update: func(w *netplay.World, g *rules.Game) {
			if w.Tick() == 40 {
				fault(w, g)
			}
		}})
		counted := 0
		atTable(t, rules.Netplay(), netplay.Options{OnTick: func(room *netplay.RoomInfo) { counted = room.Desyncs }}, func(table *table) {
			p := table.join("", faulty, plain)
			p.delay = 50 * time.Millisecond
			table.run(250)
			if len(p.reports) != 1 || p.reports[0].Tick != 40 || p.reports[0].Field != field || p.Desyncs != 1 {
				table.t.Errorf("%d desyncs gave the reports %v, want one of %s at tick 40", p.Desyncs, p.reports, field)
			}
			p.want(netplay.StatusPlaying, "")
		})
		if counted != 1 {
			t.Errorf("the server counted %d desyncs", counted)
		}
	}
}

func TestAFailureEndsOneRoom(t *testing.T) {
	game := alter(altered{control: func(w *netplay.World, _ int, input []byte) {
		if input[3] == 1 {
			panic("a bug in the rules")
		} else if input[1] != 0 {
			w.RemoveCar(77)
		}
	}})
	failures := make(chan error, 3)
	atTable(t, game, netplay.Options{OnEnd: func(_ *netplay.RoomInfo, _ []byte, err error) { failures <- err }}, func(table *table) {
		other := table.join("other", game, plain)
		for cause, input := range map[string]rules.Input{"a bug in the rules": {Handbrake: true}, "there is no car 77": {Brake: 1}} {
			p := table.join("failing", rules.Netplay(), plain)
			p.SetInput(input.Values())
			table.run(40)
			p.want(netplay.StatusReconnecting, "the room has failed")
			if err := <-failures; err == nil || !strings.Contains(err.Error(), cause) {
				table.t.Errorf("the room ended with %v, want %q", err, cause)
			}
		}
		other.want(netplay.StatusPlaying, "")
	})
}

func TestAnUnknownSurfaceIsReportedOnce(t *testing.T) {
	game := alter(altered{update: func(w *netplay.World, _ *rules.Game) {
		if w.Tick() == 0 {
			for i, surface := range []string{"tarmack", "gravle"} {
				spot := lane(i)
				spot.Y = 30 + 2*float64(i)
				w.AddProp(netplay.Prop{X: spot.X, Y: spot.Y - 1, Z: spot.Z, HX: 10, HY: 1, HZ: 10, Surface: surface})
				w.AddCar(50+i, "suv", spot)
			}
		}
	}})
	var log strings.Builder
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))
	hook := func(room *netplay.RoomInfo, problem error) { slog.Info("hooked", "room", room.Name, "error", problem) }
	for want, options := range map[string]netplay.Options{"hooked room=typo": {OnIgnored: hook}, `bad value" room=typo`: {}} {
		log.Reset()
		atTable(t, game, options, func(table *table) {
			p := table.join("typo", game, plain)
			table.run(40)
			p.want(netplay.StatusPlaying, "")
		})
		for _, surface := range []string{"tarmack", "gravle"} {
			// The client has a match of its own, which is outside a room.
			for _, start := range []string{want, `bad value" error`} {
				if found := regexp.MustCompile(start+".*"+surface).FindAllString(log.String(), -1); len(found) != 1 {
					t.Errorf("%q is said of %s %d times, want once, in\n%s", start, surface, len(found), &log)
				}
			}
		}
	}
}

func TestTheHandshakeGivesItsReason(t *testing.T) {
	game, other := rules.Netplay(), rules.Netplay()
	game.Seats, other.Seats = 1, 1
	other.ID++
	authenticate := func(_ context.Context, join netplay.Join) (string, error) {
		if join.Token != "ticket" {
			return "", errors.New("you have no ticket")
		}
		return "ann", nil
	}
	atTable(t, game, netplay.Options{Authenticate: authenticate, MaxRooms: 1, MaxSpectators: 1}, func(table *table) {
		ticket, watching := netplay.ClientOptions{Token: "ticket"}, netplay.ClientOptions{Token: "ticket", Spectator: true}
		try := func(room string, game *netplay.Game, options netplay.ClientOptions) *player {
			p := table.join(room, game, options)
			table.run(6)
			return p
		}
		try("", other, ticket).want(netplay.StatusClosed, "the client has other rules; reload or update the game")
		try("", game, plain).want(netplay.StatusClosed, "you have no ticket")
		try(strings.Repeat("x", 65), game, ticket).want(netplay.StatusClosed, "the room's name is longer than 64 bytes")
		try("", game, ticket).want(netplay.StatusPlaying, "")
		try("", game, ticket).want(netplay.StatusReconnecting, "the room is full")
		try("", game, watching).want(netplay.StatusPlaying, "")
		try("", game, watching).want(netplay.StatusReconnecting, "the room is full")
		try("second", game, ticket).want(netplay.StatusReconnecting, "the server has no place for another room")
	})
}

func TestTheLongestTokenFits(t *testing.T) {
	game := rules.Netplay()
	atTable(t, game, netplay.Options{}, func(table *table) {
		fits := table.join("", game, netplay.ClientOptions{Token: strings.Repeat("x", 2016)})
		long := table.join("", game, netplay.ClientOptions{Token: strings.Repeat("x", 2100)})
		table.run(6)
		fits.want(netplay.StatusPlaying, "")
		long.want(netplay.StatusClosed, "the token is 84 bytes too long")
	})
}

func TestALoginThatIsCutShortSaysWhy(t *testing.T) {
	game := rules.Netplay()
	hang := func(ctx context.Context, _ netplay.Join) (string, error) {
		<-ctx.Done()
		return "", ctx.Err()
	}
	atTable(t, game, netplay.Options{Authenticate: hang}, func(table *table) {
		p := table.join("", game, plain)
		table.run(610)
		p.want(netplay.StatusReconnecting, "the login took too long")
		p.connect()
		table.run(1)
		table.server.Shutdown(context.Background())
		table.run(1)
		p.want(netplay.StatusReconnecting, "the server has stopped")
	})
}

func TestAtTheDeadlineClientsHearAllAndRoomsEndTogether(t *testing.T) {
	game := announce()
	var heard, players atomic.Int64
	atTable(t, game, netplay.Options{
		ManualClock: true,
		OnEvent:     func(*netplay.RoomInfo, netplay.Event) { heard.Add(1) },
		OnEnd: func(room *netplay.RoomInfo, _ []byte, _ error) {
			time.Sleep(2 * time.Second)
			players.Add(int64(room.Players))
		},
	}, func(table *table) {
		// The rooms end at each of the three ticks of a message, and one before its first message.
		for _, room := range []string{"a", "b", "c", "d", "e"} {
			table.join(room, game, plain)
			table.step(1)
		}
		table.run(1)
		for _, p := range table.players {
			p.isPaused = true
		}
		patience, cancel := context.WithTimeout(context.Background(), time.Second)
		defer cancel()
		start, took := time.Now(), make(chan time.Duration)
		go func() {
			table.server.Shutdown(patience)
			took <- time.Since(start)
		}()
		table.run(62)
		for _, p := range table.players {
			p.frame(table.now())
			p.want(netplay.StatusReconnecting, "the server has stopped")
			heard.Add(-int64(len(p.events)))
		}
		if took := <-took; took != 3*time.Second || heard.Load() != 0 || players.Load() != 5 {
			table.t.Errorf("the shutdown took %v, clients missed %d events, and OnEnd saw %d players", took, heard.Load(), players.Load())
		}
	})
}

func TestShutdownDrains(t *testing.T) {
	game := rules.Netplay()
	for _, leaves := range []bool{true, false} {
		atTable(t, game, netplay.Options{}, func(table *table) {
			p := table.join("", game, plain)
			table.run(10)
			patience, cancel := context.WithTimeout(context.Background(), time.Second)
			defer cancel()
			isEarly := make(chan bool, 1)
			go func() {
				table.server.Shutdown(patience)
				isEarly <- patience.Err() == nil
			}()
			table.run(1)
			late := table.join("", game, plain)
			table.run(20)
			late.want(netplay.StatusReconnecting, "the server has stopped")
			p.want(netplay.StatusPlaying, "")
			if leaves {
				p.Close()
			}
			table.run(60)
			if <-isEarly != leaves {
				table.t.Errorf("a shutdown must end early just if the last player leaves; leaves is %v", leaves)
			}
			if !leaves {
				p.want(netplay.StatusReconnecting, "the server has stopped")
			}
		})
	}
}

func TestASilentServerIsNoticed(t *testing.T) {
	game := rules.Netplay()
	atTable(t, game, netplay.Options{ManualClock: true}, func(table *table) {
		p := table.join("", game, plain)
		play := func() {
			table.step(120)
			p.want(netplay.StatusPlaying, "")
		}
		play()
		table.run(480)
		if p.want(netplay.StatusWaiting, ""); p.Latency < 7000 || p.Lead() > 60 {
			table.t.Errorf("after 8 s of silence the latency is %v, and the lead %d", p.Latency, p.Lead())
		}
		play()
		play()
		if p.Lead() > 25 || p.Desyncs > 0 {
			table.t.Errorf("afterwards the lead is %d, with %d desyncs", p.Lead(), p.Desyncs)
		}
	})
}
