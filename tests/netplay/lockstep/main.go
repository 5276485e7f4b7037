// Command lockstep runs the starter's race on a clock that its clients drive, for race.test.js. Each process of
// players posts what its connections sent. Once all have posted, the room runs a round of ticks, and each gets what its
// connections received. So the game's time does not depend on the machine's speed.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/joltgen/joltgen/out/go/netplay"
	"github.com/joltgen/joltgen/templates/starter/rules"
)

const roundTicks = 3

// packet is a message, or with no data the end of its connection.
type packet struct {
	Conn string `json:"conn"`
	Data []byte `json:"data"`
}

// host is one process of players.
type host struct {
	mu       sync.Mutex
	received []packet
}

func (h *host) deliver(p packet) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.received = append(h.received, p)
}

type conn struct {
	name   string
	host   *host
	in     chan []byte
	closed chan struct{}
}

func (c *conn) Read() ([]byte, error) {
	select {
	case data := <-c.in:
		if data != nil {
			return data, nil
		}
	case <-c.closed:
	}
	return nil, io.EOF
}

func (c *conn) Write(data []byte) error {
	c.host.deliver(packet{c.name, data})
	return nil
}

func (c *conn) Close() error {
	close(c.closed)
	c.host.deliver(packet{Conn: c.name})
	return nil
}

type post struct {
	Host  int      `json:"host"`
	Sent  []packet `json:"sent"`
	ticks chan struct{}
}

// report is what the server saw.
type report struct {
	Events  []netplay.Event
	Desyncs int
	Players []json.RawMessage
}

func main() {
	count := flag.Int("hosts", 2, "how many processes drive the clock")
	flag.Parse()
	var mu sync.Mutex
	var seen report
	server := netplay.NewServer(rules.Netplay(), netplay.Options{
		ManualClock: true,
		OnEvent:     func(_ *netplay.RoomInfo, event netplay.Event) { seen.Events = append(seen.Events, event) },
		OnTick:      func(room *netplay.RoomInfo) { seen.Desyncs = room.Desyncs },
	})
	hosts, posts, done := make([]host, *count), make(chan post), make(chan struct{})
	http.Handle("/", http.FileServer(http.Dir(".")))
	http.HandleFunc("POST /round", func(w http.ResponseWriter, r *http.Request) {
		p := post{ticks: make(chan struct{})}
		check(json.NewDecoder(r.Body).Decode(&p))
		posts <- p
		<-p.ticks
		h := &hosts[p.Host]
		h.mu.Lock()
		defer h.mu.Unlock()
		check(json.NewEncoder(w).Encode(h.received))
		h.received = nil
	})
	http.HandleFunc("POST /done", func(_ http.ResponseWriter, r *http.Request) {
		var players json.RawMessage
		check(json.NewDecoder(r.Body).Decode(&players))
		mu.Lock()
		defer mu.Unlock()
		if seen.Players = append(seen.Players, players); len(seen.Players) == *count {
			close(done)
		}
	})
	http.HandleFunc("GET /report", func(w http.ResponseWriter, _ *http.Request) {
		<-done
		check(json.NewEncoder(w).Encode(seen))
	})
	http.HandleFunc("POST /verify", verify)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(err)
	go func() { check(http.Serve(listener, nil)) }()
	fmt.Printf("http://%s\n", listener.Addr())

	conns := map[string]*conn{}
	for {
		round := make([]post, *count)
		for i := range round {
			round[i] = <-posts
			for _, sent := range round[i].Sent {
				c := conns[sent.Conn]
				if c == nil {
					c = &conn{sent.Conn, &hosts[round[i].Host], make(chan []byte), make(chan struct{})}
					conns[c.name] = c
					go func() { _ = server.Serve(context.Background(), "", c) }() // The client hears the reason.
				}
				select {
				case c.in <- sent.Data:
				case <-c.closed:
				}
			}
		}
		for range roundTicks {
			server.Tick()
		}
		// This lets most messages out in this round. One that misses it is only more jitter.
		time.Sleep(100 * time.Microsecond)
		for _, p := range round {
			close(p.ticks)
		}
	}
}

// verify answers an uploaded replay with its best lap.
func verify(w http.ResponseWriter, r *http.Request) {
	replay, err := io.ReadAll(http.MaxBytesReader(w, r.Body, 1<<20))
	check(err)
	match, err := netplay.VerifyReplay(rules.Netplay(), replay, 60*60)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	defer match.Close()
	fmt.Fprint(w, match.State().(*rules.Game).Racers[0].BestLap)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
