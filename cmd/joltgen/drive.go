package main

import (
	"context"
	"errors"
	"flag"
	"fmt"

	"github.com/joltgen/joltgen/gen"
	"github.com/joltgen/joltgen/internal/drive"
	"github.com/joltgen/joltgen/internal/scenario"
)

var driveCommand = command{
	name:    "drive",
	operand: "FILE...",
	needs:   "a scenario file",
	summary: "run scenario files against your kits",
	details: `Runs each scenario in the kits that joltgen wrote with the same flags. It exits with 1 when an
expect does not hold, or when the kits differ in any bit. The JS kit needs Node.js, and the Go kit
needs Go, a C++ compiler and Jolt; -target leaves one of them out.`,
	define: func(flags *flag.FlagSet) action {
		out := defineOutputFlags(flags)
		return func(ctx context.Context, call invocation) error {
			err := driveScenarios(ctx, out, call)
			if ctx.Err() != nil {
				return errors.New("interrupted")
			}
			return err
		}
	},
}

func driveScenarios(ctx context.Context, out *output, call invocation) (err error) {
	options, _, err := out.options()
	if err != nil {
		return err
	}
	overlays, err := out.overlays.read()
	if err == nil {
		_, err = gen.Describe(overlays) // Or each scenario would repeat an overlay's errors.
	}
	if err != nil {
		return err
	}
	scenarios, err := drive.Load(call.operands, overlays)
	if err != nil {
		return err
	}
	// A plan holds the whole tuning, so other flags than the kit's would quietly test another car.
	plan, _, err := out.plan()
	if err != nil {
		return err
	}
	if len(plan.Changes) > 0 {
		return fmt.Errorf("%s is not the kit that these flags give (%s); pass drive the -spec, -rules, -out and -target that you generate with, or generate again",
			out.dir, tally(plan.Changes, "missing", "stale", "left over"))
	}

	var kits drive.Kits
	var started []*scenario.Process
	defer func() {
		for _, process := range started {
			err = errors.Join(err, process.Close())
		}
	}()
	if options.JS {
		process, err := scenario.StartJS(ctx, overlays, call.stderr)
		if err != nil {
			return err
		}
		kits.JS, started = process, append(started, process)
	}
	if options.Go {
		process, err := scenario.StartGo(ctx, out.dir, options.ImportPath, call.stderr)
		if err != nil {
			return err
		}
		kits.Go, started = process, append(started, process)
	}
	return kits.Run(scenarios, call.stdout)
}
