// Command netplay serves a multiplayer driving game, whose browsers predict its Go world exactly.
// See docs/netplay.md.
package main

import (
	"context"
	"embed"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/joltgen/joltgen/examples/netplay/server"
	"github.com/joltgen/joltgen/internal/bundle"
	"github.com/joltgen/joltgen/internal/jsdeps"
	"github.com/joltgen/joltgen/internal/loopback"
)

//go:embed web
var files embed.FS

func main() {
	addr := flag.String("addr", "127.0.0.1:8090", "the `address` to listen on; whoever can reach it can play")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(*addr); err != nil {
		fmt.Fprintln(os.Stderr, "netplay:", err)
		os.Exit(1)
	}
}

func run(addr string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	page, err := buildPage(ctx)
	if err != nil {
		return err
	}
	room, err := server.NewRoom()
	if err != nil {
		return err
	}
	defer room.Close()
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with -addr", err)
	}
	routes := http.NewServeMux()
	routes.Handle("GET /", page)
	routes.Handle("GET /play", room)
	web := &http.Server{Handler: loopback.Guard(listener.Addr(), routes), ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute}
	served := make(chan error, 1)
	go func() {
		served <- web.Serve(listener)
		stop()
	}()
	fmt.Printf("Open http://%s in two windows. Ctrl-C stops the server.\n", listener.Addr())

	err = errors.Join(room.Run(ctx), web.Close())
	if serveErr := <-served; !errors.Is(serveErr, http.ErrServerClosed) {
		return serveErr
	}
	return err
}

func buildPage(ctx context.Context) (bundle.Site, error) {
	modules, err := jsdeps.Find(ctx, ".", os.Stderr)
	if err != nil {
		return nil, err
	}
	web, err := fs.Sub(files, "web")
	if err != nil {
		return nil, err
	}
	return bundle.Build(bundle.Page{Files: web, Entries: []string{"main.js"}, NodeModules: modules})
}
