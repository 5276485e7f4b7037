package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"github.com/joltgen/joltgen/internal/joltinstall"
	"github.com/joltgen/joltgen/internal/project"
)

const prefixVariable = "JOLT_PREFIX"

var setupCommand = command{
	name:    "setup",
	operand: "DIR",
	summary: "install the Jolt library that the Go kit links",
	details: `Installs conda-forge's Jolt ` + joltinstall.Version + ` into DIR/.jolt with the first of micromamba, mamba, conda
and pixi that is on PATH. With JOLT_PREFIX set, it checks that install and links to it instead.
DIR defaults to the root of the enclosing Go module, or else to the current folder.`,
	define: func(*flag.FlagSet) action { return setup },
}

func setup(ctx context.Context, call invocation) error {
	dir, err := joltFolder(call.operand())
	if err != nil {
		return err
	}
	if prefix := os.Getenv(prefixVariable); prefix != "" {
		if err := joltinstall.Adopt(dir, prefix); err != nil {
			return fmt.Errorf("%s: %w", prefixVariable, err)
		}
	} else if err := joltinstall.Install(ctx, dir, call.stdout); err != nil {
		return err
	}
	fmt.Fprintf(call.stdout, "Jolt %s is ready in %s\n", joltinstall.Version, dir)
	return nil
}

// joltFolder returns the absolute path of .jolt for a command's DIR argument.
func joltFolder(root string) (dir string, err error) {
	if root == "" {
		root, err = project.Root(".")
	} else {
		root, err = filepath.Abs(root)
	}
	if err != nil {
		return "", err
	}
	if filepath.Base(root) == project.JoltFolder {
		root = filepath.Dir(root)
	}
	if info, err := os.Stat(root); err != nil || !info.IsDir() {
		return "", fmt.Errorf("%s is not a folder; DIR is the project that %s belongs in", root, project.JoltFolder)
	}
	return filepath.Join(root, project.JoltFolder), nil
}
