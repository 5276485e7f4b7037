// Command joltgen generates a Go kit and a JS kit for Jolt Physics from one spec.
package main

import "os"

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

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
