// Command bench measures both kits and the generator beside their baselines, and prints one Markdown table.
// Run it from the top of the repository. docs/performance.md gives the method.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"
)

// A part measures a few rows of the table.
type part struct {
	name    string
	measure func(*run)
}

var parts = []part{
	{"tick", measureTicks},
	{"kits", measureKits},
	{"sheet", measureSheetCar},
	{"parked", measureParked},
	{"streaming", measureStreaming},
	{"fleet", measureFleet},
	{"light", measureLight},
	{"worlds", measureWorlds},
	{"events", measureEvents},
	{"netplay", measureNetplay},
	{"generator", measureGenerator},
	{"size", measureSize},
	{"js", measureJS},
}

// run is what the parts share.
type run struct {
	// quick cuts rounds and sizes to the least that exercises the code.
	quick bool
	// temp is a folder that goes when the run ends.
	temp string
	rows []row
}

// size picks a count for a full run or a quick one.
func (r *run) size(full, quick int) int {
	if r.quick {
		return quick
	}
	return full
}

func (r *run) add(rows ...row) { r.rows = append(r.rows, rows...) }

// failure carries an error from deep in a measurement up to measure.
type failure struct{ error }

func check(err error) {
	if err != nil {
		panic(failure{err})
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func (r *run) measure(p part) (err error) {
	defer func() {
		switch value := recover().(type) {
		case nil:
		case failure:
			err = fmt.Errorf("%s: %w", p.name, value.error)
		default:
			panic(value)
		}
	}()
	p.measure(r)
	return nil
}

// measureAll goes on after a part fails, so that the others' rows are not lost.
func measureAll(chosen []part) ([]row, error) {
	if _, err := os.Stat(docPath); err != nil {
		return nil, fmt.Errorf("run this from the top of the repository: %w", err)
	}
	temp, err := os.MkdirTemp("", "joltgen-bench-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(temp)
	r := &run{temp: temp}
	for _, p := range chosen {
		start := time.Now()
		err = errors.Join(err, r.measure(p))
		fmt.Fprintf(os.Stderr, "%s took %.0f s\n", p.name, time.Since(start).Seconds())
	}
	return r.rows, err
}

func partNames() string {
	var names []string
	for _, p := range parts {
		names = append(names, p.name)
	}
	return strings.Join(names, ",")
}

func chooseParts(list string) ([]part, error) {
	var chosen []part
	for name := range strings.SplitSeq(list, ",") {
		i := slices.IndexFunc(parts, func(p part) bool { return p.name == name })
		if i < 0 {
			return nil, fmt.Errorf("unknown part %q; the parts are %s", name, partNames())
		}
		chosen = append(chosen, parts[i])
	}
	return chosen, nil
}

func command() error {
	list := flag.String("parts", partNames(), "the parts to run, as a `LIST` with commas")
	write := flag.Bool("write", false, "also replace the table in "+docPath)
	isChecked := flag.Bool("check", false, "exit with 1 if a target is missed")
	flag.Parse()
	if flag.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q; choose parts with -parts", flag.Arg(0))
	}
	if *write && *list != partNames() {
		return errors.New("-write takes the whole table from one run, so it cannot go with -parts")
	}
	chosen, err := chooseParts(*list)
	if err != nil {
		return err
	}
	rows, err := measureAll(chosen)
	if len(rows) == 0 {
		return err
	}
	text := table(rows) + "\n" + machine() + "\n"
	fmt.Print(text)
	if err == nil && *write {
		err = rewrite(docPath, text)
	}
	if *isChecked {
		err = errors.Join(err, missedTargets(rows))
	}
	return err
}

func main() {
	serveProbe()
	if err := command(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}
