// Command joltgen generates a Go kit and a JS kit for Jolt Physics from one spec.
package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/joltgen/joltgen/gen"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run() error {
	files, err := gen.Generate(gen.Options{Go: true, JS: true, ImportPath: "github.com/joltgen/joltgen/out", JoltDir: "../.jolt"})
	if err != nil {
		return err
	}
	for name, data := range files {
		name = filepath.Join("out", name)
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(name, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
