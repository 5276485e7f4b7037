package main

import (
	"context"
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/joltgen/joltgen/internal/outdir"
	"github.com/joltgen/joltgen/internal/watch"
)

var generateCommand = command{
	name:    "generate",
	summary: "write the kits (the default)",
	details: `joltgen generates a Go kit and a JS kit for Jolt Physics from its built-in spec and your
overlays. It replaces only files that carry its header, and removes only files that it wrote and
nobody changed. After an error it changes none.`,
	define: func(flags *flag.FlagSet) action {
		out := defineOutputFlags(flags)
		watching := flags.Bool("watch", false, "keep running, and generate again whenever an overlay or the rules are saved")
		return func(ctx context.Context, call invocation) error {
			if *watching {
				return generateOnSave(ctx, out, call)
			}
			return generate(out, call)
		}
	},
}

func generate(out *output, call invocation) error {
	plan, kit, err := out.plan()
	if err != nil {
		return err
	}
	if err := apply(plan, call.stdout); err != nil {
		return err
	}
	changes := plan.Changes
	if len(changes) == 0 {
		fmt.Fprintf(call.stdout, "%s is up to date\n", out.dir)
		return nil
	}
	fmt.Fprintf(call.stdout, "%s: %s\n", out.dir, tally(changes, "new", "updated", "removed"))
	goMod := filepath.Join(out.dir, "go.mod")
	if kit.GoMod != "" && slices.ContainsFunc(changes, func(c outdir.Change) bool { return c.Path == goMod }) {
		fmt.Fprintf(call.stdout, `No Go module encloses %s, so the Go kit is a module of its own, %q.
To import it under your own path, run "go mod init NAME" and then joltgen again.
To build it, first install Jolt: joltgen setup %s
`, out.dir, kit.ImportPath, shellWord(kit.Root))
	}
	return nil
}

// generateOnSave outlives bad overlays: it prints their errors and keeps the last good output.
func generateOnSave(ctx context.Context, out *output, call invocation) error {
	if len(*out.overlays) == 0 && out.rules == "" {
		return usageError("-watch needs an overlay to watch: add -spec FILE")
	}
	if _, _, err := out.options(); err != nil {
		return err
	}
	saved := watch.Listed(ctx, func() []string { return slices.Concat(*out.overlays, rulesFiles(out.rules)) })
	watched := slices.DeleteFunc(append(slices.Clone(*out.overlays), out.rules), func(name string) bool { return name == "" })
	fmt.Fprintf(call.stdout, "watching %s; Ctrl-C stops\n", strings.Join(watched, ", "))
	for open := true; open; _, open = <-saved {
		if err := generate(out, call); err != nil {
			printError(call.stderr, err)
		}
	}
	return nil
}
