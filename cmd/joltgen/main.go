// Command joltgen generates a Go kit and a JS kit for Jolt Physics from one spec.
package main

import (
	"os"
	"runtime/debug"
)

func main() {
	// Nearly all that generating allocates lives until it ends, so collecting often only costs time.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(800)
	}
	os.Exit(run(os.Args[1:], os.Stdout, os.Stderr))
}

// commands is in the order of the help. The first runs when none is named.
var commands = []command{
	generateCommand,
	checkCommand,
	newCommand,
	initCommand,
	playCommand,
	reportCommand,
	driveCommand,
	bundleCommand,
	setupCommand,
	envCommand,
	versionCommand,
}
