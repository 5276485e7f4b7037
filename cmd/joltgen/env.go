package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/joltgen/joltgen/internal/joltinstall"
)

var envCommand = command{
	name:    "env",
	operand: "DIR",
	summary: "print the cgo variables for a program that imports the kit from elsewhere",
	details: `Prints CGO_CPPFLAGS and CGO_LDFLAGS for the Jolt in JOLT_PREFIX, or else in DIR/.jolt, keeping
what they hold already. DIR has the same default as in setup. Use it as:

  eval "$(joltgen env)"`,
	define: func(*flag.FlagSet) action { return env },
}

func env(_ context.Context, call invocation) error {
	prefix, err := installedJolt(call.operand())
	if err != nil {
		return err
	}
	// The loader splits a run path at colons, and Go's flag quoting has no escapes.
	if strings.Contains(prefix, ":") || strings.Contains(prefix, `"`) && strings.Contains(prefix, "'") {
		return fmt.Errorf("cgo cannot use %s, as it has a colon or both kinds of quote; move it", prefix)
	}
	lib := filepath.Join(prefix, "lib")
	runPath := cgoFlag("-Wl,-rpath," + lib)
	if strings.Contains(lib, ",") {
		runPath = "-Xlinker -rpath -Xlinker " + cgoFlag(lib)
	}
	fmt.Fprintln(call.stdout, export("CGO_CPPFLAGS", cgoFlag("-I"+filepath.Join(prefix, "include"))))
	fmt.Fprintln(call.stdout, export("CGO_LDFLAGS", cgoFlag("-L"+lib)+" "+runPath))
	return nil
}

func installedJolt(root string) (string, error) {
	if prefix := os.Getenv(prefixVariable); prefix != "" {
		if err := joltinstall.Verify(prefix); err != nil {
			return "", fmt.Errorf("%s: %w", prefixVariable, err)
		}
		return filepath.Abs(prefix)
	}
	dir, err := joltFolder(root)
	if err != nil {
		return "", err
	}
	if err := joltinstall.Verify(dir); err != nil {
		return "", fmt.Errorf(`%w; run "joltgen setup" first`, err)
	}
	return dir, nil
}

// cgoFlag quotes a flag for the go command, which splits the variables by rules of its own.
func cgoFlag(text string) string {
	switch {
	case strings.Contains(text, `"`):
		return "'" + text + "'"
	case strings.ContainsAny(text, " \t\n\r'"):
		return `"` + text + `"`
	}
	return text
}

// export puts flags before the variable's present value, unless they are there already.
func export(name, flags string) string {
	value := os.Getenv(name)
	if !strings.Contains(value, flags) {
		value = strings.TrimSpace(flags + " " + value)
	}
	return "export " + name + "=" + shellWord(value)
}
