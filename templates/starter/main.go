// This is a multiplayer race. It serves the page, and runs a room for each name in the page's ?room= parameter.
package main

import (
	"context"
	"flag"
	"fmt"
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

// game is the rules. Give them a track from a model here, with netplay.WithModel.
var game = rules.Netplay()

func main() {
	addr := flag.String("addr", "127.0.0.1:8090", "the `address` to listen on; whoever can reach it can play")
	hosts := flag.String("hosts", "", "the public `names` of this server, with spaces between, if it is behind a proxy")
	web := flag.String("web", "web", "the `folder` of the page")
	drain := flag.Duration("drain", 0, "how long a shutdown waits for the players to leave")
	flag.Parse()

	// Options has the hooks for logins, scores, metrics and replays.
	server := netplay.NewServer(game, netplay.Options{})
	http.Handle("GET /play", ws.Handler(server, strings.Fields(*hosts)...))
	laps := http.NewCrossOriginProtection().Handler(&record{})
	http.Handle("GET /lap", laps)
	http.Handle("POST /lap", laps)
	for path, dir := range map[string]string{
		"/": *web, "/kit/": "out/js", "/three/": "node_modules/three", "/jolt/": "node_modules/jolt-physics/dist",
	} {
		if _, err := os.Stat(dir); err != nil {
			log.Fatalf("%v; run this in the project's folder, after npm install", err)
		}
		http.Handle("GET "+path, http.StripPrefix(path, uncached(http.FileServer(http.Dir(dir)))))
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

// uncached makes a browser ask whether a file has changed, since the server refuses a page with old rules.
func uncached(files http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		files.ServeHTTP(w, r)
	})
}
