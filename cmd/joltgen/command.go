package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/joltgen/joltgen/gen/strictyaml"
)

const (
	exitFailure = 1
	exitUsage   = 2
)

// command is one row of the command table.
type command struct {
	name string
	// operand names the argument that the command takes, if it takes any. With "..." it may be repeated.
	operand string
	// needs describes the operand if it may not be left out.
	needs string
	// summary is a line in the list of commands, and details follows it in the command's own help.
	summary, details string
	// define declares the flags, and returns what to do once they are parsed.
	define func(flags *flag.FlagSet) action
}

// action runs a command. Its context ends at the first interrupt.
type action func(ctx context.Context, call invocation) error

type invocation struct {
	operands       []string
	stdout, stderr io.Writer
}

// operand is the first of them, or "".
func (call invocation) operand() string { return append(call.operands, "")[0] }

// usageError is a mistake in the command line, as opposed to a failure of the work.
type usageError string

func (e usageError) Error() string { return string(e) }

// run returns the exit code.
func run(args []string, stdout, stderr io.Writer) int {
	// An interrupt is caught so that a write or an install can finish or undo itself. A second one kills.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)

	help := "joltgen -h"
	cmd, args, err := choose(args)
	if err == nil {
		if cmd.name != commands[0].name {
			help = "joltgen " + cmd.name + " -h"
		}
		err = cmd.run(ctx, args, invocation{stdout: stdout, stderr: stderr})
	}
	switch {
	case err == nil:
		return 0
	case errors.As(err, new(usageError)):
		fmt.Fprintf(stderr, "joltgen: %v\nRun %q for help.\n", err, help)
		return exitUsage
	}
	printError(stderr, err)
	return exitFailure
}

// printError leaves a spec's errors bare, so that editors can jump to each "file:line:col".
func printError(stderr io.Writer, err error) {
	if errors.As(err, new(*strictyaml.Errors)) {
		fmt.Fprintln(stderr, err)
	} else {
		fmt.Fprintln(stderr, "joltgen:", err)
	}
}

// choose returns the command that args name, and its own arguments.
func choose(args []string) (command, []string, error) {
	if len(args) == 0 || strings.HasPrefix(args[0], "-") {
		return commands[0], args, nil
	}
	if args[0] == "help" {
		return choose(slices.Concat(args[1:], []string{"-h"}))
	}
	var names []string
	for _, cmd := range commands {
		if cmd.name == args[0] {
			return cmd, args[1:], nil
		}
		names = append(names, cmd.name)
	}
	hint := strictyaml.DidYouMean(args[0], names)
	if looksLikeOverlay(args[0]) {
		hint = overlayHint(args[0])
	}
	return command{}, nil, usageError(fmt.Sprintf("unknown command %q%s", args[0], hint))
}

func (c command) run(ctx context.Context, args []string, call invocation) error {
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	act := c.define(flags)
	err := flags.Parse(args)
	for err == nil && c.operand != "" && flags.NArg() > 0 && (call.operands == nil || strings.HasSuffix(c.operand, "...")) {
		call.operands = append(call.operands, flags.Arg(0))
		err = flags.Parse(flags.Args()[1:])
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		c.printHelp(call.stdout, flags)
		return nil
	case err != nil:
		return usageError(err.Error())
	case flags.NArg() > 0:
		return strayArgument(flags.Arg(0), flags)
	case c.needs != "" && call.operands == nil:
		return usageError(c.name + " needs " + c.needs)
	}
	return act(ctx, call)
}

func strayArgument(arg string, flags *flag.FlagSet) error {
	hint := ""
	if slices.ContainsFunc(commands, func(c command) bool { return c.name == arg }) {
		hint = " (the command comes first, before its flags)"
	} else if looksLikeOverlay(arg) && flags.Lookup("spec") != nil {
		hint = overlayHint(arg)
	}
	return usageError(fmt.Sprintf("unexpected argument %q%s", arg, hint))
}

func (c command) printHelp(w io.Writer, flags *flag.FlagSet) {
	isDefault, hasFlags := c.name == commands[0].name, false
	flags.VisitAll(func(*flag.Flag) { hasFlags = true })
	usage := c.name
	if isDefault {
		usage = "[command]"
	}
	if hasFlags {
		usage += " [flags]"
	}
	if c.needs != "" {
		usage += " " + c.operand
	} else if c.operand != "" {
		usage += " [" + c.operand + "]"
	}
	fmt.Fprintf(w, "Usage: joltgen %s\n\n%s\n", usage, c.details)
	if isDefault {
		fmt.Fprintln(w, "\nCommands (each takes -h):")
		for _, cmd := range commands {
			fmt.Fprintf(w, "  %-9s %s\n", cmd.name, cmd.summary)
		}
	}
	if hasFlags {
		fmt.Fprintln(w, "\nFlags:")
		flags.SetOutput(w)
		flags.PrintDefaults()
	}
}
