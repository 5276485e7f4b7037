// This is a multiplayer race. It serves the page, and runs a room for each name in the page's ?room= parameter.
package main

import (
	"cmp"
	"context"
	"embed"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"net"
	"net/http"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/joltgen/joltgen/out/go/netplay"
	"github.com/joltgen/joltgen/out/go/netplay/ws"
	"github.com/joltgen/joltgen/templates/starter/rules"
)

// embedded is all that a browser loads, so that the program runs anywhere.
var embedded embed.FS

var game = rules.Netplay() // netplay.WithModel adds a track from a file.

func main() {
	addr := flag.String("addr", "127.0.0.1:8090", "the `address` to listen on; whoever can reach it can play")
	hosts := flag.String("hosts", "", "the public `names` of this server, with spaces between, if it is behind a proxy")
	web := flag.String("web", "", "serve the page from this `folder`, so that an edit needs no restart")
	drain := flag.Duration("drain", 0, "how long a shutdown waits for the players to leave")
	flag.Parse()

	// Options has the hooks for logins, scores, metrics and replays.
	server := netplay.NewServer(game, netplay.Options{})
	http.Handle("GET /play", ws.Handler(server, strings.Fields(*hosts)...))
	laps := http.NewCrossOriginProtection().Handler(&record{})
	http.Handle("GET /lap", laps)
	http.Handle("POST /lap", laps)
	var page fs.FS = embedded
	if *web != "" {
		page = os.DirFS(".")
	}
	folders := map[string]string{"/": cmp.Or(*web, "web"), "/kit/": "out/js", "/three/": "node_modules/three", "/jolt/": "node_modules/jolt-physics/dist"}
	for path, dir := range folders {
		files, err := ws.Files(page, dir)
		if err != nil {
			log.Fatalf("%v; -web takes a folder inside the project, and runs in the project's folder", err)
		}
		http.Handle("GET "+path, http.StripPrefix(path, files))
	}
	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		log.Fatalf("%v; choose another address with -addr", err)
	}
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	go func() {
		log.Fatal((&http.Server{ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute}).Serve(listener))
	}()
	fmt.Printf("Open http://%s in two windows. Ctrl-C stops the server.\n", listener.Addr())

	<-interrupted.Done()
	stop()
	patience, cancel := context.WithTimeout(context.Background(), *drain)
	defer cancel()
	server.Shutdown(patience)
}
