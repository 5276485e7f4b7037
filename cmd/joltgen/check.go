package main

import (
	"context"
	"flag"
	"fmt"
)

var checkCommand = command{
	name:    "check",
	summary: "fail with a diff when the kits are not what generate would write",
	details: `Compares the output folder with what joltgen would write given the same flags, and changes
nothing. For stale, missing or leftover files it prints a unified diff and exits with 1.`,
	define: func(flags *flag.FlagSet) action {
		out := defineOutputFlags(flags)
		return func(_ context.Context, call invocation) error { return check(out, call) }
	},
}

func check(out *output, call invocation) error {
	plan, _, err := out.plan()
	if err != nil {
		return err
	}
	nameKept(plan, call.stdout)
	changes := plan.Changes
	if len(changes) == 0 {
		fmt.Fprintf(call.stdout, "%s is up to date\n", out.dir)
		return nil
	}
	for _, change := range changes {
		if _, err := call.stdout.Write(change.Diff()); err != nil {
			return err
		}
	}
	return fmt.Errorf("%s is out of date (%s); run joltgen with the same flags", out.dir, tally(changes, "missing", "stale", "left over"))
}
