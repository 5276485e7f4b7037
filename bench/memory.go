package main

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
)

// Memory is measured in a fresh copy of this program, where malloc has no freed pages to hand out again.

const probeVariable = "JOLTGEN_BENCH_PROBE"

// probes build so many of something, and return it to keep it alive.
var probes = map[string]func(count int) any{
	"cars":         func(count int) any { return newScene(fleetLayout(count), nil).warm(circling, 10) },
	"rooms":        func(count int) any { return newRooms(count, 300) },
	"older rooms":  func(count int) any { return newRooms(count, 1200) },
	"worlds":       func(count int) any { return newWorlds(count, nil, 10) },
	"small worlds": func(count int) any { return newWorlds(count, smallLimits, 10) },
}

// megabytes is how much a probe adds to the resident memory, Go's and Jolt's alike.
func megabytes(probe string, count int) float64 {
	cmd := exec.Command(must(os.Executable()))
	cmd.Env = append(os.Environ(), fmt.Sprintf("%s=%d:%s", probeVariable, count, probe))
	return must(strconv.ParseFloat(string(output(cmd)), 64)) / 1e6
}

// serveProbe runs the probe that the environment names, if any, and exits.
func serveProbe() {
	servePlayers()
	count, probe, isProbe := strings.Cut(os.Getenv(probeVariable), ":")
	if !isProbe {
		return
	}
	// A first small one pages in the code.
	first := probes[probe](1)
	before := residentBytes()
	built := probes[probe](must(strconv.Atoi(count)))
	fmt.Print(residentBytes() - before)
	runtime.KeepAlive([]any{first, built})
	os.Exit(0)
}

func residentBytes() int {
	debug.FreeOSMemory()
	if pages, err := os.ReadFile("/proc/self/statm"); err == nil {
		return must(strconv.Atoi(strings.Fields(string(pages))[1])) * os.Getpagesize()
	}
	kilobytes := output(exec.Command("ps", "-o", "rss=", "-p", strconv.Itoa(os.Getpid())))
	return must(strconv.Atoi(strings.TrimSpace(string(kilobytes)))) * 1024
}
