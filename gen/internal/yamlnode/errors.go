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

// Errors collects problems, so that one run reports all of them.
type Errors struct {
	problems []problem
	seen     map[problem]bool
}

type problem struct {
	pos     Pos
	message string
}

// Addf records a problem at pos. A repeat, as through an alias, is kept once.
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

// Error gives one "file:line:col: message" line per problem, in file order.
func (e *Errors) Error() string {
	sorted := slices.Clone(e.problems)
	slices.SortStableFunc(sorted, func(a, b problem) int {
		return cmp.Or(cmp.Compare(a.pos.File, b.pos.File), a.pos.Line-b.pos.Line, a.pos.Col-b.pos.Col)
	})
	lines := make([]string, len(sorted))
	for i, p := range sorted {
		lines[i] = p.pos.String() + ": " + p.message
	}
	return strings.Join(lines, "\n")
}
