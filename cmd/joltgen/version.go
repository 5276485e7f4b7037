package main

import (
	"context"
	"flag"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/joltgen/joltgen/internal/joltinstall"
)

var versionCommand = command{
	name:    "version",
	summary: "print the versions of joltgen and of its Jolt",
	details: `Prints joltgen's version as the go command recorded it, the Jolt that its kits need, and the Go
that built it.`,
	define: func(*flag.FlagSet) action { return printVersion },
}

func printVersion(_ context.Context, call invocation) error {
	version := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		version = info.Main.Version
	}
	_, err := fmt.Fprintf(call.stdout, "joltgen %s, for Jolt %s, built with %s on %s/%s\n",
		version, joltinstall.Version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}
