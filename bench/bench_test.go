package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestMain(m *testing.M) {
	serveProbe()
	check(os.Chdir(".."))
	os.Exit(m.Run())
}

// The parts check their own scenes: that the baseline's cars drive as the kit's do, that parked cars sleep, and so on.
func TestEveryGoPartRuns(t *testing.T) {
	r := &run{quick: true, temp: t.TempDir()}
	for _, p := range slices.DeleteFunc(slices.Clone(parts), func(p part) bool { return p.name == "js" }) {
		t.Run(p.name, func(t *testing.T) {
			r.rows = nil
			if err := r.measure(p); err != nil || len(r.rows) == 0 {
				t.Fatalf("got %d rows and the error %v", len(r.rows), err)
			}
			for _, row := range r.rows {
				if row.Unit == "ms" && (row.Ours <= 0 || row.Base != nil && *row.Base <= 0) {
					t.Errorf("%s measured nothing", row.Work)
				}
			}
		})
	}
}

func TestTableSaysWhatHolds(t *testing.T) {
	got := table([]row{
		figure("quick", 1.05, "ms").beside("bare", 1).atMost(1.1),
		figure("slow", 0.012345, "ms").beside("bare", 0.01).atMost(1.1),
		figure("alone", 1234.5678, "MB"),
	})
	want := `| quick | 1.05 ms | bare | 1 ms | 1.05x | at most 1.1x | yes |
| slow | 0.0123 ms | bare | 0.0100 ms | 1.23x | at most 1.1x | **no** |
| alone | 1235 MB |  |  |  |  |  |
`
	if !strings.HasSuffix(got, want) {
		t.Errorf("got\n%swant it to end with\n%s", got, want)
	}
}

func TestCheckNamesOnlyWhatMisses(t *testing.T) {
	rows := []row{figure("quick", 1, "ms").beside("bare", 1).atMost(1.1), figure("alone", 1, "MB")}
	if err := missedTargets(rows); err != nil {
		t.Errorf("no target is missed, but got %v", err)
	}
	err := missedTargets(append(rows, figure("slow", 2, "ms").beside("bare", 1).atMost(1.1)))
	if want := `missed "at most 1.1x": slow`; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestRewriteReplacesOnlyTheTable(t *testing.T) {
	page := string(must(os.ReadFile(docPath)))
	path := filepath.Join(t.TempDir(), "page.md")
	check(os.WriteFile(path, []byte(page), 0o644))
	check(rewrite(path, "new\n"))
	want := page[:strings.Index(page, tableStart)] + tableStart + "new\n" + page[strings.Index(page, tableEnd):]
	if got := string(must(os.ReadFile(path))); got != want {
		t.Errorf("got\n%s", got)
	}
	check(os.WriteFile(path, []byte(tableStart), 0o644))
	if err := rewrite(path, "new\n"); err == nil || string(must(os.ReadFile(path))) != tableStart {
		t.Errorf("a page without the end marker gave %v, or was changed", err)
	}
}
