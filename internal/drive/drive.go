// Package drive is the command line of the scenario runner.
package drive

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"

	"github.com/joltgen/joltgen/internal/scenario"
)

// Run drives the scenario files that args names, and returns the exit code.
func Run(args []string, stdout, stderr io.Writer) int {
	flags := flag.NewFlagSet("drive", flag.ContinueOnError)
	flags.SetOutput(stderr)
	plans := flags.Bool("plans", false, "print the resolved plans as JSON, and run nothing")
	flags.Usage = func() {
		fmt.Fprintln(stderr, "usage: go run ./cmd/drive [-plans] SCENARIO.yaml...")
		flags.PrintDefaults()
	}
	if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
		return 0
	} else if err != nil {
		return 2
	}
	if flags.NArg() == 0 {
		flags.Usage()
		return 2
	}
	scenarios, err := loadAll(flags.Args())
	if err == nil && *plans {
		err = json.NewEncoder(stdout).Encode(scenarios)
	} else if err == nil {
		err = driveAll(scenarios, stdout, stderr)
	}
	if err != nil {
		fmt.Fprintln(stderr, err)
		return 1
	}
	return 0
}

func loadAll(paths []string) ([]*scenario.Scenario, error) {
	scenarios := make([]*scenario.Scenario, len(paths))
	problems := make([]error, len(paths))
	for i, path := range paths {
		scenarios[i], problems[i] = scenario.LoadFile(path)
	}
	return scenarios, errors.Join(problems...)
}

func driveAll(scenarios []*scenario.Scenario, stdout, stderr io.Writer) error {
	node, err := scenario.StartNode(stderr)
	if err != nil {
		return err
	}
	var failures []error
	for _, s := range scenarios {
		fmt.Fprintf(stdout, "%s  %s\n", s.Name, s.Doc)
		var judge scenario.Judge
		for _, plan := range s.Cases {
			name := s.Name
			if plan.Case != "" {
				name += ", case " + plan.Case
				fmt.Fprintf(stdout, "case %s\n", plan.Case)
			}
			if err := drive(plan, node, &judge, stdout); err != nil {
				failures = append(failures, fmt.Errorf("FAILED %s:\n%w", name, err))
			}
		}
	}
	return errors.Join(append(failures, node.Close())...)
}

func drive(plan *scenario.Plan, node *scenario.Node, judge *scenario.Judge, out io.Writer) error {
	inGo, inJS, err := scenario.RunBoth(plan, node)
	if err != nil {
		return err
	}
	trace := inGo.Trace
	findings, err := judge.Check(plan, trace)
	fmt.Fprintf(out, "  %6s %9s %9s\n", "step", "Go km/h", "JS km/h")
	for stage, row := range trace.Ends {
		line := fmt.Sprintf("  %6d %9.3f %9.3f", trace.Step(row), trace.At(row, "speedKmh"), inJS.Trace.At(row, "speedKmh"))
		if len(findings) == 0 || findings[0].Stage != stage {
			fmt.Fprintln(out, line)
		}
		for ; len(findings) > 0 && findings[0].Stage == stage; findings = findings[1:] {
			verdict := "ok"
			if !findings[0].Holds {
				verdict = "FAILED"
			}
			fmt.Fprintf(out, "%-28s  %s: %s\n", line, verdict, findings[0].Text)
			line = ""
		}
	}
	if replays := inGo.Replays() + inJS.Replays(); replays > 0 {
		fmt.Fprintf(out, "  Snapshots were restored %d times, within each kit and across them, and repeated the run.\n", replays)
	}
	fmt.Fprintf(out, "  The two runs are identical: %d steps, %d values in each.\n", trace.Step(trace.Len()-1), len(trace.Columns))
	return err
}
