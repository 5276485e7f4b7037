//go:build ignore

// Package ws carries netplay over WebSockets, and serves the page. It is the only package of the kit that needs
// another module, github.com/coder/websocket.
package ws

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/coder/websocket"

	"github.com/joltgen/joltgen/out/go/netplay"
)

const (
	// maxServerMessage leaves room for a large snapshot.
	maxServerMessage = 64 << 20
	closeTimeout     = time.Second
)

// Handler serves clients of the room that the URL's "room" parameter names.
//
// It lets in only pages from the server's own host, and from hosts, such as "game.example.com". A request that
// arrives on loopback must also name this machine or one of hosts, since a site can point its own name at 127.0.0.1.
func Handler(server *netplay.Server, hosts ...string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		local, _ := r.Context().Value(http.LocalAddrContextKey).(net.Addr)
		if local != nil && isLoopback(local.String()) && !isLoopback(r.Host) && !slices.Contains(hosts, r.Host) {
			http.Error(w, "on loopback, this server answers only to localhost and to the hosts that it was given", http.StatusForbidden)
			return
		}
		// Accept answers a bad request itself.
		socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{OriginPatterns: hosts})
		if err == nil {
			// The client is told the reason.
			_ = server.Serve(r.Context(), r.URL.Query().Get("room"), newConn(socket, netplay.MaxMessageBytes))
		}
	})
}

func isLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	ip, err := netip.ParseAddr(name)
	return strings.EqualFold(name, "localhost") || err == nil && ip.IsLoopback()
}

// Dial connects a [netplay.Client] that is written in Go.
func Dial(ctx context.Context, url string) (netplay.Conn, error) {
	socket, _, err := websocket.Dial(ctx, url, nil)
	if err != nil {
		return nil, err
	}
	return newConn(socket, maxServerMessage), nil
}

type conn struct {
	socket *websocket.Conn
	limit  int
	// Ending open cuts the connection at once.
	open context.Context
	cut  context.CancelFunc
}

func newConn(socket *websocket.Conn, limit int) *conn {
	// Read has its own limit, which leaves the socket open for the goodbye.
	socket.SetReadLimit(-1)
	open, cut := context.WithCancel(context.Background())
	return &conn{socket, limit, open, cut}
}

func (c *conn) Read() ([]byte, error) {
	_, reader, err := c.socket.Reader(c.open)
	if err != nil {
		return nil, err
	}
	message, err := io.ReadAll(io.LimitReader(reader, int64(c.limit)+1))
	if len(message) > c.limit {
		return nil, netplay.ErrTooLong
	}
	return message, err
}

func (c *conn) Write(message []byte) error {
	return c.socket.Write(c.open, websocket.MessageBinary, message)
}

// Close waits for the other side's answer, so that the last message is not lost with the socket.
func (c *conn) Close() error {
	defer c.cut()
	defer time.AfterFunc(closeTimeout, c.cut).Stop()
	return c.socket.Close(websocket.StatusNormalClosure, "")
}
