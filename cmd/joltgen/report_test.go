package main

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestReportExitsAsAsked(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	page, overlay := filepath.Join(dir, "new", "report.html"), filepath.Join(dir, "bad.yaml")
	if err := os.WriteFile(overlay, []byte("vehicle: {mas: 1}"), 0o600); err != nil {
		t.Fatal(err)
	}
	sunk := filepath.Join(dir, "sunk.yaml")
	if err := os.WriteFile(sunk, []byte("vehicle: {restHeight: 1.1}"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args    []string
		code    int
		output  string
		hasPage bool
	}{
		{[]string{"-spec", overlay, "-out", overlay}, exitUsage, "ends in .html", false},
		{[]string{"-spec", overlay, "-out", page}, exitFailure, "bad.yaml:1:11: unknown", false},
		{[]string{"-spec", sunk, "-out", page, "-strict"}, exitFailure, "warning: The car rests at 1.02 m", true},
		{[]string{"-spec", sunk, "-out", page}, 0, "warning: The car rests at 1.02 m", true},
		{[]string{"-out", page, "-strict"}, 0, "report.html", true},
	} {
		var output strings.Builder
		code := run(append([]string{"report"}, c.args...), &output, &output)
		if _, err := os.Stat(page); code != c.code || !strings.Contains(output.String(), c.output) || (err == nil) != c.hasPage {
			t.Errorf("report %v exited with %d, found the page with %v, and printed\n%s", c.args, code, err, &output)
		}
	}
}

func TestReportRefusesABadOutBeforeItDrives(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	folder, file := filepath.Join(dir, "folder.html"), filepath.Join(dir, "file")
	index := filepath.Join(dir, "index.html")
	const game = "<!doctype html>\n<title>Tuning report</title>"
	if os.Mkdir(folder, 0o700) != nil || os.WriteFile(file, nil, 0o600) != nil || os.WriteFile(index, []byte(game), 0o600) != nil {
		t.Fatal("cannot set up", dir)
	}
	for out, cause := range map[string]string{
		folder: "it is a folder", filepath.Join(file, "new", "report.html"): "not a directory",
		index: "it is a page that joltgen did not write",
	} {
		var output strings.Builder
		code := run([]string{"report", "-out", out}, &output, &output)
		if want := "joltgen: cannot write " + out + ": " + cause + "; choose another file with -out\n"; code != exitFailure || output.String() != want {
			t.Errorf("report exited with %d and printed %q, want %q", code, &output, want)
		}
	}
	if text, err := os.ReadFile(index); string(text) != game {
		t.Errorf("the user's page now holds %q (%v)", text, err)
	}
}

// interrupter ends a context at the first line of progress.
type interrupter context.CancelFunc

func (cancel interrupter) Write(line []byte) (int, error) {
	cancel()
	return len(line), nil
}

func TestAnInterruptedReportSaysSoAndLeavesNothing(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := writeReport(ctx, invocation{stdout: io.Discard, stderr: interrupter(cancel)}, nil, filepath.Join(dir, "new", "report.html"), false)
	if left, _ := os.ReadDir(dir); err == nil || err.Error() != "interrupted, so no report was written" || len(left) > 0 {
		t.Errorf("got %v, and the files %v", err, left)
	}
}
