package main

import (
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
	for _, c := range []struct {
		args    []string
		code    int
		output  string
		hasPage bool
	}{
		{[]string{"-spec", overlay, "-out", overlay}, exitUsage, "ends in .html", false},
		{[]string{"-spec", overlay, "-out", page}, exitFailure, "bad.yaml:1:11: unknown", false},
		{[]string{"-out", page, "-strict"}, exitFailure, "warning: The car rests at 1.02 m", true},
		{[]string{"-out", page}, 0, "warning: The car rests at 1.02 m", true},
	} {
		var output strings.Builder
		code := run(append([]string{"report"}, c.args...), &output, &output)
		if _, err := os.Stat(page); code != c.code || !strings.Contains(output.String(), c.output) || (err == nil) != c.hasPage {
			t.Errorf("report %v exited with %d, found the page with %v, and printed\n%s", c.args, code, err, &output)
		}
	}
}
