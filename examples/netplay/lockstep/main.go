// Command lockstep serves the example's room on a clock that its clients drive, for netplay.test.js.
// Each holds a second socket, /clock, and reports there when it has finished a tick. The room ticks
// once all have reported and their messages have arrived, so a busy machine changes no result.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/joltgen/joltgen/examples/netplay/server"
	"github.com/joltgen/joltgen/internal/bundle"
	"github.com/joltgen/joltgen/internal/loopback"
)

// patience is only used up by a failing test.
const patience = time.Minute

func main() {
	clients := flag.Int("clients", 2, "how many clients drive the clock")
	ticks := flag.Int("ticks", 3600, "how many ticks to run")
	flag.Parse()
	if err := run(*clients, *ticks); err != nil {
		log.Fatal(err)
	}
	select {} // A client may not have its last frame yet, so the test ends the process.
}

func run(clients, ticks int) error {
	page, err := bundle.Build(bundle.Page{Files: os.DirFS("examples/netplay"), Entries: []string{"lockstep/bot.js"}, NodeModules: "node_modules"})
	if err != nil {
		return err
	}
	page["index.html"] = []byte(`<!doctype html><link rel="icon" href="data:,">`)
	room, err := server.NewRoom()
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	arrivals := make(chan *websocket.Conn)
	routes := http.NewServeMux()
	routes.Handle("/", page)
	routes.Handle("/play", room)
	routes.HandleFunc("/clock", func(w http.ResponseWriter, r *http.Request) {
		if conn, err := websocket.Accept(w, r, nil); err == nil {
			arrivals <- conn
		}
	})
	go func() { log.Fatal(http.Serve(listener, loopback.Guard(listener.Addr(), routes))) }()
	fmt.Printf("http://%s\n", listener.Addr())

	clocks := make([]*websocket.Conn, clients)
	for i := range clocks {
		clocks[i] = <-arrivals
	}
	for range ticks {
		if err := tick(room, clocks); err != nil {
			return err
		}
	}
	return nil
}

func tick(room *server.Room, clocks []*websocket.Conn) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	want := server.Stats{Ticks: room.Stats().Ticks}
	for _, clock := range clocks {
		var report server.Stats
		if err := wsjson.Read(ctx, clock, &report); err != nil {
			return err
		}
		want.Players += report.Players
		want.Commands += report.Commands
	}
	for room.Stats() != want {
		if ctx.Err() != nil {
			return fmt.Errorf("the room has %+v, and the clients report %+v", room.Stats(), want)
		}
		time.Sleep(50 * time.Microsecond)
	}
	if err := room.Tick(); err != nil {
		return err
	}
	for _, clock := range clocks {
		if err := wsjson.Write(ctx, clock, want.Ticks); err != nil {
			return err
		}
	}
	return nil
}
