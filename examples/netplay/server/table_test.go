package server

import (
	"context"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/coder/websocket"
)

// patience is only used up by a failing test.
const patience = time.Minute

// table is a room on a loopback port. It ticks only when the test says so.
type table struct {
	*testing.T
	ctx  context.Context
	room *Room
	url  string
}

type guest struct {
	*table
	conn *websocket.Conn
}

func (tb *table) check(err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func newTable(t *testing.T) *table {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	room, err := NewRoom()
	tb := &table{T: t, ctx: ctx, room: room}
	tb.check(err)
	web := httptest.NewUnstartedServer(room)
	// With the usual send buffer, a client that never reads would take megabytes to notice.
	web.Config.ConnContext = func(ctx context.Context, conn net.Conn) context.Context {
		if err := conn.(*net.TCPConn).SetWriteBuffer(1 << 15); err != nil {
			t.Error(err)
		}
		return ctx
	}
	web.Start()
	tb.url = web.URL
	t.Cleanup(func() {
		tb.check(room.Close())
		web.Close()
	})
	return tb
}

func (tb *table) dial(header http.Header) (*guest, *http.Response, error) {
	conn, response, err := websocket.Dial(tb.ctx, tb.url, &websocket.DialOptions{HTTPHeader: header})
	if err == nil {
		conn.SetReadLimit(-1)
		tb.Cleanup(func() { _ = conn.CloseNow() })
	}
	return &guest{tb, conn}, response, err
}

// join returns once the room has the player.
func (tb *table) join() *guest {
	tb.Helper()
	players := tb.room.Stats().Players
	g, _, err := tb.dial(nil)
	tb.check(err)
	tb.waitForPlayers(players + 1)
	return g
}

func (tb *table) waitFor(isDone func(Stats) bool) {
	tb.Helper()
	for !isDone(tb.room.Stats()) {
		if tb.ctx.Err() != nil {
			tb.Fatalf("gave up waiting, with %+v", tb.room.Stats())
		}
		time.Sleep(100 * time.Microsecond)
	}
}

func (tb *table) waitForPlayers(count int) {
	tb.Helper()
	tb.waitFor(func(s Stats) bool { return s.Players == count })
}

// tick runs the room once, and returns this guest's frame.
func (g *guest) tick() frame {
	g.Helper()
	g.check(g.room.Tick())
	_, data, err := g.conn.Read(g.ctx)
	g.check(err)
	var f frame
	g.check(json.Unmarshal(data, &f))
	return f
}

func (g *guest) write(tick int, in input) {
	g.Helper()
	data, err := json.Marshal(command{tick, in})
	g.check(err)
	g.check(g.conn.Write(g.ctx, websocket.MessageText, data))
}

// send returns once the room has accepted the command.
func (g *guest) send(tick int, in input) {
	g.Helper()
	before := g.room.Stats().Commands
	g.write(tick, in)
	g.waitFor(func(s Stats) bool { return s.Commands > before })
}

// wantClosed reads to the end. A nil reason stands for any.
func (g *guest) wantClosed(status websocket.StatusCode, reason error) {
	g.Helper()
	var err error
	for err == nil {
		_, _, err = g.conn.Read(g.ctx)
	}
	var closed websocket.CloseError
	if !errors.As(err, &closed) || closed.Code != status || reason != nil && closed.Reason != reason.Error() {
		g.Fatalf("the socket ended with %q, want %v: %v", err, status, reason)
	}
}
