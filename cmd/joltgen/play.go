package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/joltgen/joltgen/gen"
	"github.com/joltgen/joltgen/internal/jsdeps"
	"github.com/joltgen/joltgen/internal/loopback"
	"github.com/joltgen/joltgen/internal/play"
	"github.com/joltgen/joltgen/internal/watch"
)

// maxTraffic is also in the scene's traffic.js.
const maxTraffic = 2000

var playCommand = command{
	name:    "play",
	summary: "drive the tuning in a browser, and change it live",
	details: `Serves a Three.js scene on the JS kit, with a tuning panel that exports an overlay. Saving an
overlay retunes the car where it stands. It writes nothing in your project. Without three and
jolt-physics 1.0.0 in a node_modules at or above the current folder, npm installs them in your cache.`,
	define: func(flags *flag.FlagSet) action {
		files := defineSpecFlag(flags)
		addr := flags.String("addr", "127.0.0.1:8420", "listen on `HOST:PORT`; port 0 takes any free one")
		traffic := flags.Int("traffic", 0, "fill the road with `COUNT` other cars")
		return func(ctx context.Context, call invocation) error { return servePlay(ctx, *files, *addr, *traffic, call) }
	},
}

func servePlay(ctx context.Context, files overlayFiles, addr string, traffic int, call invocation) error {
	if traffic < 0 || traffic > maxTraffic {
		return usageError(fmt.Sprintf("-traffic is %d, want 0 to %d", traffic, maxTraffic))
	}
	if _, _, err := net.SplitHostPort(addr); err != nil {
		return usageError(fmt.Sprintf("-addr is %q, want HOST:PORT, such as 127.0.0.1:8420", addr))
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	saved := watch.Files(ctx, files)
	overlays, err := files.read()
	if err == nil {
		_, err = gen.Describe(overlays) // A slip should not have to wait for an install.
	}
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with -addr", err)
	}
	defer listener.Close()
	scene, err := newScene(ctx, overlays, call)
	if err != nil {
		return err
	}

	server := &http.Server{Handler: loopback.Guard(listener.Addr(), scene), ReadHeaderTimeout: 10 * time.Second}
	served := make(chan error, 1)
	go func() {
		served <- server.Serve(listener)
		stop()
	}()
	announce(listener.Addr().(*net.TCPAddr), files, traffic, call)
	for range saved {
		if err := scene.Reload(files.read); err != nil {
			printError(call.stderr, err)
		} else {
			fmt.Fprintln(call.stdout, "reloaded the tuning")
		}
	}
	_ = server.Close()
	if err := <-served; !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func newScene(ctx context.Context, overlays []gen.Overlay, call invocation) (*play.Server, error) {
	modules, err := jsdeps.Find(ctx, ".", call.stdout)
	if err != nil {
		return nil, err
	}
	site, err := play.Bundle(overlays, modules)
	if err != nil {
		return nil, err
	}
	return play.NewServer(site, overlays)
}

func announce(addr *net.TCPAddr, files overlayFiles, traffic int, call invocation) {
	host := addr.IP.String()
	if addr.IP.IsUnspecified() {
		host = "localhost"
	}
	if !addr.IP.IsLoopback() {
		fmt.Fprintln(call.stderr, "joltgen: anyone who can reach this address can read the tuning")
	}
	if len(files) > 0 {
		fmt.Fprintln(call.stdout, "watching", strings.Join(files, ", "))
	}
	query := ""
	if traffic > 0 {
		query = "?traffic=" + strconv.Itoa(traffic)
	}
	fmt.Fprintf(call.stdout, "open http://%s/%s to drive; Ctrl-C stops\n", net.JoinHostPort(host, strconv.Itoa(addr.Port)), query)
}
