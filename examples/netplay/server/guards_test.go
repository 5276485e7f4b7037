package server

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"
)

func TestOnlyItsOwnOriginMayPlay(t *testing.T) {
	tb := newTable(t)
	for _, origin := range []string{"http://localhost:1", "http://127.0.0.1:1", "null"} {
		if _, response, err := tb.dial(http.Header{"Origin": {origin}}); err == nil || response.StatusCode != http.StatusForbidden {
			t.Errorf("origin %s got %v, want 403", origin, err)
		}
	}
	if players := tb.room.Stats().Players; players != 0 {
		t.Errorf("%d refused players have a seat", players)
	}
	_, _, err := tb.dial(http.Header{"Origin": {tb.url}})
	tb.check(err)
}

func TestABadClientIsDroppedAndTheOthersPlayOn(t *testing.T) {
	say := func(messages ...string) func(*guest) {
		return func(g *guest) {
			for _, message := range messages {
				g.check(g.conn.Write(g.ctx, websocket.MessageText, []byte(message)))
			}
		}
	}
	cases := []struct {
		name   string
		act    func(*guest)
		reason error
	}{
		{"no JSON", say(`go!`), errMalformed},
		{"empty", say(``), errMalformed},
		{"null", say(`null`), errMalformed},
		{"no tick", say(`{"input":{}}`), errMalformed},
		{"negative tick", say(`{"tick":-2}`), errMalformed},
		{"two values", say(`{"tick":1}{"tick":2}`), errMalformed},
		{"more than inputs", say(`{"tick":1,"position":[0,0,0]}`), errMalformed},
		{"a fraction", say(`{"tick":1,"input":{"steer":0.5}}`), errMalformed},
		{"infinity", say(`{"tick":1,"input":{"throttle":1e999}}`), errMalformed},
		{"binary", func(g *guest) { g.check(g.conn.Write(g.ctx, websocket.MessageBinary, []byte(`{"tick":1}`))) }, errMalformed},
		{"throttle high", say(`{"tick":1,"input":{"throttle":101}}`), errOutOfRange},
		{"throttle low", say(`{"tick":1,"input":{"throttle":-1}}`), errOutOfRange},
		{"brake high", say(`{"tick":1,"input":{"brake":101}}`), errOutOfRange},
		{"brake low", say(`{"tick":1,"input":{"brake":-1}}`), errOutOfRange},
		{"steer high", say(`{"tick":1,"input":{"steer":101}}`), errOutOfRange},
		{"steer low", say(`{"tick":1,"input":{"steer":-101}}`), errOutOfRange},
		{"a tick twice", say(`{"tick":5}`, `{"tick":5}`), errOutOfOrder},
		{"too far ahead", func(g *guest) { g.write(g.room.Stats().Ticks+maxLead+1, input{}) }, errTooEarly},
		{"too large", say(`{"tick":1}` + strings.Repeat(" ", maxMessageBytes)), nil},
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			tb := newTable(t)
			good, bad := tb.join(), tb.join()
			good.tick()
			c.act(bad)
			status := websocket.StatusPolicyViolation
			if c.reason == nil {
				status = websocket.StatusMessageTooBig
			}
			bad.wantClosed(status, c.reason)
			good.wantAlone()
		})
	}
}

// wantAlone checks that the other player's car goes, and that this one still drives.
func (g *guest) wantAlone() {
	g.Helper()
	g.waitForPlayers(1)
	in := input{Throttle: full, Brake: full, Steer: -full}
	g.send(g.room.Stats().Ticks, in)
	if f := g.tick(); !slices.Equal(f.Roster, []int{0}) || !slices.Equal(f.Inputs, []input{in}) {
		g.Errorf("the roster is %v and the inputs are %v, want seat 0 alone with %v", f.Roster, f.Inputs, in)
	}
}

func TestABurstIsTakenAndAFloodIsNot(t *testing.T) {
	tb := newTable(t)
	g := tb.join()
	for range commandBurst + 10 {
		g.tick()
	}
	for tick := range commandBurst {
		g.write(tick, input{})
	}
	tb.waitFor(func(s Stats) bool { return s.Commands == commandBurst })
	g.tick()
	for i := range commandsPerTick {
		g.send(commandBurst+i, input{})
	}
	g.write(commandBurst+commandsPerTick, input{})
	g.wantClosed(websocket.StatusPolicyViolation, errTooFast)
}

func TestAClientThatStopsReadingStallsNobody(t *testing.T) {
	tb := newTable(t)
	good, stuck := tb.join(), tb.join()
	for tick := 0; tb.room.Stats().Players == 2; tick++ {
		if tick%(silentTicks/2) == 0 {
			good.send(tick, input{})
			stuck.send(tick, input{})
		}
		if f := good.tick(); f.Tick != tick {
			t.Fatalf("got tick %d, want %d", f.Tick, tick)
		}
	}
	stuck.wantClosed(websocket.StatusPolicyViolation, errTooSlow)
	good.wantAlone()
}

func TestAClientThatVanishesLosesItsCar(t *testing.T) {
	tb := newTable(t)
	good, broken := tb.join(), tb.join()
	good.tick()
	tb.check(broken.conn.CloseNow())
	good.wantAlone()
}

func TestASilentClientLetsGoAndThenLosesItsSeat(t *testing.T) {
	g := newTable(t).join()
	g.send(0, input{Steer: full})
	for tick := range silentTicks + 1 {
		if isHeld := g.tick().Inputs[0].Steer == full; isHeld != (tick <= letGoTicks) {
			t.Fatalf("at tick %d the wheel is held: %v", tick, isHeld)
		}
	}
	g.check(g.room.Tick())
	g.wantClosed(websocket.StatusPolicyViolation, errSilent)
}

func TestAFullRoomSaysSo(t *testing.T) {
	tb := newTable(t)
	first := tb.join()
	for range seatCount - 1 {
		tb.join()
	}
	extra, _, err := tb.dial(nil)
	tb.check(err)
	extra.wantClosed(websocket.StatusTryAgainLater, errFull)
	if roster := first.tick().Roster; len(roster) != seatCount {
		t.Errorf("the roster is %v, want %d seats", roster, seatCount)
	}
}
