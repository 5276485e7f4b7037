// Package golden holds both kits to one record of each scenario in testdata.
//
// A golden file has a "case NAME" line for each run. Under it comes a line every half second:
// a few readable fields, then three characters of hash for each state since the line before.
package golden

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/joltgen/joltgen/internal/scenario"
)

const (
	hashLength = 3
	alphabet   = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
)

var readable = []string{"step", "x", "y", "z", "speedKmh"}

var header = "# " + strings.Join(readable, " ") + ", then a hash of each state. Written by go test ./tests/golden -update.\n"

// render writes the lines of one run.
func render(plan *scenario.Plan, trace *scenario.Trace) []string {
	halfSecond := int(math.Round(0.5 / plan.FixedDt))
	var lines []string
	var hashes []byte
	for row := range trace.Len() {
		hash := trace.Hash(row)
		hashes = append(hashes, alphabet[hash>>26], alphabet[hash>>20&63], alphabet[hash>>14&63])
		stepped := row > 0 && trace.Step(row) != trace.Step(row-1)
		if row == trace.Len()-1 || stepped && trace.Step(row)%halfSecond == 0 {
			var fields []string
			for _, column := range readable {
				fields = append(fields, strconv.FormatFloat(trace.At(row, column), 'f', -1, 32))
			}
			fields[len(fields)-1] = fmt.Sprintf("%.2f", trace.At(row, "speedKmh"))
			lines, hashes = append(lines, strings.Join(fields, " ")+" "+string(hashes)), nil
		}
	}
	return lines
}

func renderCase(plan *scenario.Plan, trace *scenario.Trace) string {
	return strings.TrimSpace("case "+plan.Case) + "\n" + strings.Join(render(plan, trace), "\n") + "\n"
}

// parse splits a golden file into the lines of each case.
func parse(text string) map[string][]string {
	cases := map[string][]string{}
	var name string
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if rest, ok := strings.CutPrefix(line, "case"); ok {
			name = strings.TrimSpace(rest)
		} else if line != "" && line[0] != '#' {
			cases[name] = append(cases[name], line)
		}
	}
	return cases
}

// check names the first step at which a run leaves its golden, and the first readable field to show it.
func check(want []string, plan *scenario.Plan, trace *scenario.Trace) error {
	got := render(plan, trace)
	gotHashes, wantHashes := hashesOf(got), hashesOf(want)
	shown := firstReadableDifference(got, want)
	if gotHashes == wantHashes && shown == "" {
		return nil
	}
	same := 0
	for same < min(len(gotHashes), len(wantHashes)) && gotHashes[same] == wantHashes[same] {
		same++
	}
	return fmt.Errorf("the run leaves its golden at step %d%s", trace.Step(min(same/hashLength, trace.Len()-1)), shown)
}

func hashesOf(lines []string) string {
	var all strings.Builder
	for _, line := range lines {
		all.WriteString(line[strings.LastIndex(line, " ")+1:])
	}
	return all.String()
}

func firstReadableDifference(got, want []string) string {
	for i := range min(len(got), len(want)) {
		gotFields, wantFields := strings.Fields(got[i]), strings.Fields(want[i])
		for j, name := range readable[:min(len(readable), len(wantFields))] {
			if gotFields[j] != wantFields[j] {
				return fmt.Sprintf("; at step %s, %s is %s and the golden has %s", gotFields[0], name, gotFields[j], wantFields[j])
			}
		}
	}
	return ""
}
