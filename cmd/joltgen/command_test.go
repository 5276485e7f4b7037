package main

import (
	"os"
	"strings"
	"testing"
)

func TestCommandLine(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range []struct {
		args string
		code int
		want string
	}{
		{"-h", 0, "Usage: joltgen [command] [flags]"},
		{"help", 0, "  check "},
		{"help setup", 0, "Usage: joltgen setup [DIR]"},
		{"check --help", 0, "-target LIST"},
		{"version", 0, ", for Jolt 5.5.0, built with go"},
		{"drive -h", 0, "Usage: joltgen drive [flags] FILE...\n"},
		{"drive", 2, "drive needs a scenario file"},
		{"drive a.yaml -target js b.yaml", 1, "open b.yaml"},
		{"bundle -out=", 2, "-out is empty"},
		{"chekc", 2, `unknown command "chekc" (did you mean "check"?)`},
		{"my.yaml", 2, "did you mean -spec my.yaml?"},
		{"-spec a.yaml b.yaml", 2, `unexpected argument "b.yaml" (did you mean -spec b.yaml?)`},
		{"-out x check", 2, "the command comes first"},
		{"setup a b", 2, `unexpected argument "b"`},
		{"check -watch", 2, `Run "joltgen check -h"`},
		{"-target go,rust", 2, `unknown target "rust"`},
		{"-target=", 2, `unknown target ""`},
		{"-out=", 2, "-out is empty"},
		{"-spec=", 2, "want a file's name"},
		{"-watch", 2, "-watch needs an overlay"},
		{"-watch -spec a.yaml -target c", 2, `unknown target "c"`},
		{"-spec a.yaml -spec b.yaml", 1, "a.yaml:1:1: cannot read the overlay: no such file or directory\nb.yaml:1:1: "},
		{"-spec .", 1, "cannot read the overlay: is a directory"},
		{"setup nowhere", 1, "nowhere is not a folder"},
	} {
		var stdout, stderr strings.Builder
		code := run(strings.Fields(c.args), &stdout, &stderr)
		said, other := stderr.String(), stdout.String()
		if c.code == 0 {
			said, other = other, said
		}
		if code != c.code || !strings.Contains(said, c.want) || other != "" {
			t.Errorf("joltgen %s: exit %d, want %d and %q\nstdout: %s\nstderr: %s", c.args, code, c.code, c.want, &stdout, &stderr)
		}
	}
	if entries, err := os.ReadDir("."); err != nil || len(entries) > 0 {
		t.Errorf("help and refusals left %v behind (%v)", entries, err)
	}
}
