package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"path/filepath"

	"github.com/joltgen/joltgen/internal/deploy"
	"github.com/joltgen/joltgen/internal/outdir"
)

var bundleCommand = command{
	name:    "bundle",
	operand: "PACKAGE",
	summary: "build a Go program into a folder that runs on another machine",
	details: `Builds the main package PACKAGE (default ".") and writes it to one folder, with the shared libraries
that it needs and their licences. The folder runs without Go, the source or a Jolt install.
Other files in the folder stay. GOFLAGS reaches go build.`,
	define: func(flags *flag.FlagSet) action {
		out := flags.String("out", "dist", "write the bundle to `DIR`")
		return func(ctx context.Context, call invocation) error { return writeBundle(ctx, *out, call) }
	},
}

func writeBundle(ctx context.Context, out string, call invocation) error {
	if err := checkOutFolder(out); err != nil {
		return err
	}
	bundle, err := deploy.Build(ctx, cmp.Or(call.operand(), "."))
	if ctx.Err() != nil {
		return errors.New("interrupted, so no bundle was written")
	} else if err != nil {
		return err
	}
	var plan outdir.Plan
	if err := plan.AddBuilt(out, bundle.Files, bundle.Program); err != nil {
		return err
	}
	if err := apply(&plan, call.stdout); err != nil {
		return err
	}
	size := 0
	for _, data := range bundle.Files {
		size += len(data)
	}
	fmt.Fprintf(call.stdout, "wrote %s (%.1f MB); run %s\nIt needs %s.\n", out, float64(size)/1e6, filepath.Join(out, bundle.Program), bundle.Needs)
	return nil
}
