// Drive runs scenario files in this checkout's kits with the built-in tuning, from any of its folders.
// It has the Go kit linked in, so it starts sooner than joltgen drive.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"

	"github.com/joltgen/joltgen/internal/drive"
	"github.com/joltgen/joltgen/internal/scenario"
	"github.com/joltgen/joltgen/internal/scenario/runner"
)

func main() {
	plans := flag.Bool("plans", false, "print the resolved plans as JSON, and run nothing")
	if flag.Parse(); flag.NArg() == 0 {
		fmt.Fprintln(os.Stderr, "usage: go run ./tests/drive [-plans] SCENARIO.yaml...")
		os.Exit(2)
	}
	if err := run(flag.Args(), *plans); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(paths []string, plans bool) error {
	scenarios, err := drive.Load(paths, nil)
	if err != nil {
		return err
	}
	if plans {
		return json.NewEncoder(os.Stdout).Encode(scenarios)
	}
	node, err := scenario.StartJS(context.Background(), nil, os.Stderr)
	if err != nil {
		return err
	}
	return errors.Join(drive.Kits{Go: runner.Kit{}, JS: node}.Run(scenarios, os.Stdout), node.Close())
}
