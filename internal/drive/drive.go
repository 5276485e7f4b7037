// Package drive runs scenario files, and prints what they measured.
package drive

import (
	"errors"
	"fmt"
	"io"

	"github.com/joltgen/joltgen/gen"
	"github.com/joltgen/joltgen/internal/scenario"
)

// Load reads scenario files for the kit that overlays give. It reports the problems of all of them.
func Load(paths []string, overlays []gen.Overlay) ([]*scenario.Scenario, error) {
	scenarios := make([]*scenario.Scenario, len(paths))
	problems := make([]error, len(paths))
	for i, path := range paths {
		scenarios[i], problems[i] = scenario.LoadFile(path, overlays...)
	}
	return scenarios, errors.Join(problems...)
}

// Kits are what the scenarios run in. One of the two may be nil.
type Kits struct{ Go, JS scenario.Kit }

// Run drives every case. Its error lists those in which the kits differ or an expect does not hold.
func (k Kits) Run(scenarios []*scenario.Scenario, out io.Writer) error {
	var failures []error
	for _, s := range scenarios {
		fmt.Fprintf(out, "%s  %s\n", s.Name, s.Doc)
		var judge scenario.Judge
		for _, plan := range s.Cases {
			name := s.Name
			if plan.Case != "" {
				name += ", case " + plan.Case
				fmt.Fprintf(out, "case %s\n", plan.Case)
			}
			if err := k.drive(plan, &judge, out); err != nil {
				failures = append(failures, fmt.Errorf("FAILED %s:\n%w", name, err))
			}
		}
	}
	return errors.Join(failures...)
}

// play returns the name and the result of each kit.
func (k Kits) play(plan *scenario.Plan) ([]string, []*scenario.Result, error) {
	if k.Go != nil && k.JS != nil {
		inGo, inJS, err := scenario.RunBoth(plan, k.Go, k.JS)
		return []string{"Go", "JS"}, []*scenario.Result{inGo, inJS}, err
	}
	name, kit := "Go", k.Go
	if kit == nil {
		name, kit = "JS", k.JS
	}
	result, err := scenario.Run(plan, kit, nil)
	return []string{name}, []*scenario.Result{result}, err
}

func (k Kits) drive(plan *scenario.Plan, judge *scenario.Judge, out io.Writer) error {
	names, results, err := k.play(plan)
	if err != nil {
		return err
	}
	trace := results[0].Trace
	findings, err := judge.Check(plan, trace)
	heading, replays := fmt.Sprintf("  %6s", "step"), 0
	for i, name := range names {
		heading += fmt.Sprintf(" %9s", name+" km/h")
		replays += results[i].Replays()
	}
	fmt.Fprintln(out, heading)
	for stage, row := range trace.Ends {
		line := fmt.Sprintf("  %6d", trace.Step(row))
		for _, result := range results {
			line += fmt.Sprintf(" %9.3f", result.Trace.At(row, "speedKmh"))
		}
		if len(findings) == 0 || findings[0].Stage != stage {
			fmt.Fprintln(out, line)
		}
		for ; len(findings) > 0 && findings[0].Stage == stage; findings = findings[1:] {
			verdict := "ok"
			if !findings[0].Holds {
				verdict = "FAILED"
			}
			fmt.Fprintf(out, "%-*s  %s: %s\n", len(heading), line, verdict, findings[0].Text)
			line = ""
		}
	}
	switch {
	case replays > 0 && len(results) == 1:
		fmt.Fprintf(out, "  Snapshots were restored %d times, and repeated the run.\n", replays)
	case replays > 0:
		fmt.Fprintf(out, "  Snapshots were restored %d times, within each kit and across them, and repeated the run.\n", replays)
	}
	if len(results) == 2 {
		fmt.Fprintf(out, "  The two runs are identical: %d steps, %d values in each.\n", trace.Step(trace.Len()-1), len(trace.Columns))
	}
	return err
}
