package netplay_test

import (
	"context"
	"encoding/binary"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/joltgen/joltgen/out/go/netplay"
	"github.com/joltgen/joltgen/out/go/netplay/ws"
	"github.com/joltgen/joltgen/templates/starter/rules"
)

func hello() (message []byte) {
	netplay.NewClient(rules.Netplay(), plain).Connect(func(sent []byte) { message = sent })
	return message
}

// commands repeats an input, of which only the first bytes need be given.
func commands(first, count int, input ...byte) []byte {
	message := append(binary.LittleEndian.AppendUint32([]byte{3}, uint32(first)), byte(count))
	return append(message, slices.Repeat(append(input, make([]byte, 5-len(input))...), count)...)
}

func changed(message []byte, at int) []byte {
	message[at]++
	return message
}

func TestAClientThatBreaksARuleIsDropped(t *testing.T) {
	desync := []byte{4, 0, 0, 0, 0}
	for reason, messages := range map[string][][]byte{
		"the first message is not a hello":   {commands(0, 1)},
		"protocol version 2, and needs 1":    {changed(hello(), 1)},
		"was generated from another spec":    {changed(hello(), 2)},
		"the hello is malformed":             {append(hello(), 0)},
		"a message is too long":              {hello(), make([]byte, netplay.MaxMessageBytes+1)},
		"a message is malformed":             {hello(), commands(0, 2)[:9]},
		"an input is out of range":           {hello(), commands(0, 1, 0, 0, 0, 2)},
		"commands are out of order":          {hello(), commands(5, 3), commands(7, 1)},
		"a command is too far ahead":         {hello(), commands(100, 1)},
		"messages come too fast":             append([][]byte{hello()}, slices.Repeat([][]byte{desync}, 700)...),
		"no command came for too long":       {hello()},
		"the connection was lost (no hello)": {},
	} {
		atTable(t, rules.Netplay(), netplay.Options{}, func(table *table) {
			p := table.dial("", 1000)
			for _, message := range messages {
				p.up <- message
			}
			if err := <-p.reason; err == nil || !strings.Contains(err.Error(), strings.TrimSuffix(reason, " (no hello)")) {
				table.t.Errorf("the client was dropped with %v, want %q", err, reason)
			}
		})
	}
}

func TestASlowReaderHoldsUpNobody(t *testing.T) {
	game := rules.Netplay()
	atTable(t, game, netplay.Options{}, func(table *table) {
		slow := table.dial("", 0)
		slow.up <- hello()
		p := table.join("", game, plain)
		table.run(480)
		if len(slow.reason) == 0 || (<-slow.reason).Error() != "messages are read too slowly" || p.Match.Tick() < 470 {
			table.t.Errorf("the slow reader is not dropped, or the other is at tick %d", p.Match.Tick())
		}
	})
}

func TestSilenceLetsGoOfTheControls(t *testing.T) {
	honks := 0
	atTable(t, honking(), netplay.Options{OnEvent: func(*netplay.RoomInfo, netplay.Event) { honks++ }}, func(table *table) {
		p := table.dial("", 1000)
		p.up <- hello()
		p.up <- commands(10, 1, 0, 0, 0, 1)
		time.Sleep(2 * time.Second)
	})
	if honks != 31 {
		t.Errorf("one command held for %d ticks, want its own and 30 more", honks)
	}
}

func TestWebSockets(t *testing.T) {
	server := netplay.NewServer(rules.Netplay(), netplay.Options{})
	web := httptest.NewServer(ws.Handler(server, "game.example"))
	defer web.Close()
	for _, c := range []struct {
		host, origin string
		isLetIn      bool
	}{
		{"", web.URL, true}, {"", "https://game.example", true}, {"game.example", "https://game.example", true},
		{"", "https://other.example", false}, {"other.example", "http://other.example", false},
	} {
		socket, _, err := websocket.Dial(t.Context(), web.URL, &websocket.DialOptions{Host: c.host, HTTPHeader: http.Header{"Origin": {c.origin}}})
		if (err == nil) != c.isLetIn {
			t.Errorf("%+v gave %v", c, err)
		}
		if err == nil {
			_ = socket.CloseNow()
		}
	}

	now, cancel := context.WithCancel(t.Context())
	cancel()
	for _, c := range []struct {
		reason string
		act    func(netplay.Conn)
	}{
		{"a message is too long", func(conn netplay.Conn) { must(t, conn.Write(make([]byte, 5000))) }},
		{"the server has stopped", func(netplay.Conn) { go server.Shutdown(now) }},
	} {
		conn, err := ws.Dial(t.Context(), web.URL)
		must(t, err)
		must(t, conn.Write(hello()))
		last, err := conn.Read()
		must(t, err)
		c.act(conn)
		for message, err := conn.Read(); err == nil; message, err = conn.Read() {
			last = message
		}
		if !strings.HasSuffix(string(last), c.reason) {
			t.Errorf("the last message is %q, want the goodbye %q", last, c.reason)
		}
		_ = conn.Close()
	}
	server.Shutdown(now)
}

// FuzzServer sends one message in place of a hello, and after one. Neither may end the room.
func FuzzServer(f *testing.F) {
	for _, seed := range [][]byte{hello(), commands(0, 3, 127), commands(1<<31-2, 255), {4, 1, 0, 0, 0}, {4, 255, 255, 255, 255}, {2}, {}} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, message []byte) {
		atTable(t, rules.Netplay(), netplay.Options{OnEnd: func(_ *netplay.RoomInfo, _ []byte, err error) {
			if err != nil {
				t.Error(err)
			}
		}}, func(table *table) {
			table.dial("", 100).up <- message
			p := table.dial("", 100)
			p.up <- hello()
			table.run(2)
			p.up <- message
			table.run(4)
		})
	})
}

// FuzzClient gives a playing client one message. It leaves out welcomes, whose snapshot is trusted.
func FuzzClient(f *testing.F) {
	for _, seed := range [][]byte{{6, 0, 0, 0, 0, 128, 1, 1, 9, 0, 0, 1, 0, 1, 2, 3, 4}, {7, 1, 0, 0, 0, 9}, {2, 1, 9, 0, 0, 0}, {}} {
		f.Add(seed)
	}
	var welcome []byte
	f.Fuzz(func(t *testing.T, message []byte) {
		if welcome == nil {
			atTable(t, rules.Netplay(), netplay.Options{}, func(table *table) {
				p := table.dial("", 100)
				p.up <- hello()
				welcome = <-p.down
			})
		}
		client := netplay.NewClient(rules.Netplay(), plain)
		defer client.Close()
		client.Connect(func([]byte) {})
		must(t, client.Receive(welcome, 0))
		must(t, client.Update(0))
		// The second is read as the tape of a desync, which the first nearly always is.
		for _, next := range [][]byte{message, append(binary.LittleEndian.AppendUint32([]byte{7}, uint32(len(message))), message...)} {
			if len(next) > 0 && next[0] == 5 {
				return
			}
			if err := client.Receive(next, 1); err != nil && client.Status != netplay.StatusClosed {
				t.Errorf("after %v the client is %s", err, client.Status)
			}
			must(t, client.Update(50))
		}
	})
}
