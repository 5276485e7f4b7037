package yamlnode

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Pos is a place in a YAML file. Lines and columns count from 1.
type Pos struct {
	File      string
	Line, Col int
}

func (p Pos) String() string { return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Col) }

// Errors collects problems, so that one run reports many, not only the first.
type Errors struct {
	problems []problem
	seen     map[problem]bool
}

type problem struct {
	pos     Pos
	message string
}

// Addf records a problem at pos. The same problem is kept once, however many aliases lead to it.
func (e *Errors) Addf(pos Pos, format string, args ...any) {
	p := problem{pos, fmt.Sprintf(format, args...)}
	if e.seen == nil {
		e.seen = map[problem]bool{}
	}
	if !e.seen[p] {
		e.seen[p] = true
		e.problems = append(e.problems, p)
	}
}

// Len is the number of problems so far.
func (e *Errors) Len() int { return len(e.problems) }

// Err returns e, or nil when nothing is wrong.
func (e *Errors) Err() error {
	if len(e.problems) == 0 {
		return nil
	}
	return e
}

// maxShown keeps a badly wrong file from filling the terminal.
const maxShown = 20

// Error gives one "file:line:col: message" line for each of the first problems, in file order,
// and then one line that counts the rest.
func (e *Errors) Error() string {
	sorted := slices.Clone(e.problems)
	slices.SortStableFunc(sorted, func(a, b problem) int {
		return cmp.Or(cmp.Compare(a.pos.File, b.pos.File), a.pos.Line-b.pos.Line, a.pos.Col-b.pos.Col)
	})
	if len(sorted) > maxShown {
		rest := problem{sorted[maxShown].pos, fmt.Sprintf("and %d more from here on", len(sorted)-maxShown)}
		sorted = append(sorted[:maxShown], rest)
	}
	lines := make([]string, len(sorted))
	for i, p := range sorted {
		lines[i] = p.pos.String() + ": " + p.message
	}
	return strings.Join(lines, "\n")
}
