package netplay_test

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/joltgen/joltgen/out/go/netplay"
	"github.com/joltgen/joltgen/templates/starter/rules"
)

func ticksIn(seconds float64) int { return int(math.Round(seconds / tickTime.Seconds())) }

func TestAPlayerOutlastsAStall(t *testing.T) {
	game := honking()
	// With only its own messages held up, a client plays on. Otherwise it catches up afterwards, frame by frame.
	for _, isOneWay := range []bool{true, false} {
		atTable(t, game, netplay.Options{}, func(table *table) {
			p := table.join("", game, plain)
			table.run(ticksIn(0.5))
			p.upRate = 0
			if !isOneWay {
				p.downRate = 0
			}
			table.run(ticksIn(14))
			p.upRate, p.downRate = math.MaxInt, 10
			table.run(ticksIn(1))
			p.SetInput(rules.Input{Handbrake: true}.Values())
			table.run(ticksIn(1.5))
			if p.want(netplay.StatusPlaying, ""); len(p.events) == 0 || p.Desyncs > 0 {
				table.t.Errorf("after the stall a press gave %v, with %d desyncs", p.events, p.Desyncs)
			}
		})
	}
}

func TestTheLimitsAreSeconds(t *testing.T) {
	var honks, seated int
	options := netplay.Options{
		OnEvent: func(*netplay.RoomInfo, netplay.Event) { honks++ },
		OnTick:  func(room *netplay.RoomInfo) { seated += room.Players },
	}
	for _, c := range []struct {
		name    string
		buffer  int
		act     func(*pipe)
		seconds float64
	}{
		{"is silent", 10000, func(*pipe) {}, 30},
		{"is cut off", 10000, func(p *pipe) { time.Sleep(time.Second); p.cut() }, 1 + 10},
		{"does not read", 0, func(*pipe) {}, 6.4 + 10},
	} {
		honks, seated = 0, 0
		atTable(t, honking(), options, func(table *table) {
			p := table.dial("", c.buffer)
			p.up <- hello()
			<-p.down
			p.up <- commands(10, 1, 0, 0, 0, 1)
			c.act(p)
			time.Sleep(time.Minute)
		})
		if got := float64(seated) * tickTime.Seconds(); math.Abs(got-c.seconds) > 0.3 || honks != 1+ticksIn(0.5) {
			t.Errorf("a player who %s had the seat for %.1f s, want %v, and the controls for %d ticks", c.name, got, c.seconds, honks)
		}
	}
}

func TestTheSameHoldsAt120Hz(t *testing.T) {
	config, err := filepath.Abs("../../out/go/driving/worldconfig_gen.go")
	must(t, err)
	source, err := os.ReadFile(config)
	must(t, err)
	faster := regexp.MustCompile(`(FixedDt: +)0\.01666\d+`).ReplaceAll(source, []byte("${1}1.0 / 120"))
	if bytes.Equal(faster, source) {
		t.Fatal("the default rate was not found")
	}
	folder := t.TempDir()
	changed, overlay := filepath.Join(folder, "config.go"), filepath.Join(folder, "overlay.json")
	replace, err := json.Marshal(map[string]any{"Replace": map[string]string{config: changed}})
	must(t, err)
	must(t, os.WriteFile(changed, faster, 0o600))
	must(t, os.WriteFile(overlay, replace, 0o600))
	run := exec.CommandContext(t.Context(), "go", "test", "-vet=off", "-overlay", overlay, "-run", "OutlastsAStall|LimitsAreSeconds")
	if out, err := run.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestTimeRunsEvenlyAtAnyInputDelay(t *testing.T) {
	game := rules.Netplay()
	atTable(t, game, netplay.Options{}, func(table *table) {
		delays := []int{0, 6, 12, 20}
		for _, delay := range delays {
			table.join("", game, netplay.ClientOptions{InputDelay: delay})
		}
		table.run(180)
		shown := make([]float64, len(delays))
		for frame := range 30 {
			table.run(1)
			for i, p := range table.players {
				now := float64(p.Match.Tick()) + p.Alpha
				if speed := now - shown[i]; frame > 0 && (math.Abs(speed-1) > 0.05 || p.Lead() > table.players[0].Lead()) {
					table.t.Fatalf("with a delay of %d, time runs at %.2f, with a lead of %d", delays[i], speed, p.Lead())
				}
				shown[i] = now
			}
		}
	})
}

func TestAReconnectRepeatsNoPress(t *testing.T) {
	game, honks := honking(), 0
	atTable(t, game, netplay.Options{ManualClock: true, OnEvent: func(*netplay.RoomInfo, netplay.Event) { honks++ }}, func(table *table) {
		p := table.join("", game, plain)
		p.SetInput(rules.Input{Handbrake: true}.Values())
		table.step(30)
		p.pipe.cut()
		p.Disconnected()
		p.SetInput(rules.Input{}.Values())
		table.step(30)
		before := honks
		p.connect()
		table.step(30)
		if p.want(netplay.StatusPlaying, ""); before == 0 || honks != before {
			table.t.Errorf("the press lasted %d ticks, and %d more after the reconnect", before, honks-before)
		}
	})
}

func TestConnectReplacesAConnection(t *testing.T) {
	game := honking()
	atTable(t, game, netplay.Options{}, func(table *table) {
		p := table.join("old", game, plain)
		table.run(120)
		p.room = "new"
		p.connect()
		p.want(netplay.StatusReconnecting, "the connection was lost")
		p.SetInput(rules.Input{Handbrake: true}.Values())
		table.run(30)
		if p.want(netplay.StatusPlaying, ""); len(p.events) == 0 || p.Lead() > 15 {
			table.t.Errorf("in the new room a press gave %v, and the lead is %d", p.events, p.Lead())
		}
	})
}

func TestASeatWaitsOnlyForAPlayerWithItsKey(t *testing.T) {
	game := announce()
	// The cut comes before the welcome is sent, or while it is on its way.
	for _, ticks := range []int{1, 6} {
		joins := 0
		count := func(_ *netplay.RoomInfo, event netplay.Event) {
			if event.Kind == "join" {
				joins++
			}
		}
		atTable(t, game, netplay.Options{ManualClock: true, OnEvent: count}, func(table *table) {
			table.join("", game, netplay.ClientOptions{Spectator: true})
			p := table.join("", game, plain)
			cutEarly := func() {
				p.downRate = 0
				table.step(ticks)
				p.pipe.cut()
				p.Disconnected()
				table.step(2)
				p.downRate = math.MaxInt
				p.connect()
				table.step(12)
				if cars := p.Match.Cars(); !slices.Equal(cars, []int{p.Seat}) || joins != 2 {
					table.t.Fatalf("after %d joins the player has seat %d, and the cars are %v", joins, p.Seat, cars)
				}
			}
			cutEarly()
			// A player who comes back has the key already, and does not join a third time.
			p.connect()
			cutEarly()
		})
	}
}
