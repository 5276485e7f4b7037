package scratch

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

func TestSweepTakesOnlyWhatEndedRunsLeft(t *testing.T) {
	ended := exec.Command(os.Args[0], "-test.run=^$")
	if err := ended.Run(); err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	ancient := Name(dir)
	stays := map[string]bool{
		Name(dir): true,
		ancient:   false,
		filepath.Join(dir, fmt.Sprintf(".joltgen-%d-ABC", ended.Process.Pid)): false,
		filepath.Join(dir, ".joltgen-QVX2"):                                   false,
		filepath.Join(dir, ".joltgen-notes"):                                  true,
		filepath.Join(dir, ".joltgen.sum"):                                    true,
	}
	for name := range stays {
		if err := os.WriteFile(name, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Chtimes(ancient, time.Time{}, time.Now().Add(-2*maxAge)); err != nil {
		t.Fatal(err)
	}
	Sweep(dir)
	for name, want := range stays {
		if _, err := os.Stat(name); (err == nil) != want {
			t.Errorf("%s: want it to stay: %v, got %v", filepath.Base(name), want, err)
		}
	}
}
