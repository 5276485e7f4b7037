package outside_test

import (
	"debug/elf"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// bundleRunsAlone destroys the game that it is given.
func bundleRunsAlone(t *testing.T, game string, shell func(string) string) {
	wantText(t, shell("! joltgen bundle -out dist ./kit/go/jolt 2>&1"), "is not one main package")
	writeFile(t, game, "dist/level.txt", "the user's own")
	want := shell("joltgen bundle -out dist . >/dev/null && go run .")
	moved := filepath.Join(t.TempDir(), "moved")
	must(t, os.Rename(filepath.Join(game, "dist"), moved))
	wantText(t, shell("rm .jolt && ! joltgen bundle 2>&1"), `is installed: run "joltgen setup"`)
	wantText(t, shell("! go build -o unlinked . 2>&1"), "cannot find Jolt for this processor. Run 'joltgen setup'")
	must(t, os.RemoveAll(game))
	program := filepath.Join(moved, "game")
	if got := runIn(t, "/", nil, program); got != want {
		t.Errorf("the bundle printed %s, want %s", got, want)
	}

	size := int64(0)
	must(t, filepath.Walk(moved, func(_ string, info fs.FileInfo, err error) error {
		size += info.Size()
		return err
	}))
	if size > 15e6 {
		t.Errorf("the bundle has %d bytes, want at most 15 MB", size)
	}
	wantText(t, runIn(t, moved, nil, "cat", "level.txt", "licenses/jolt.txt", "licenses/NOTICE.txt"), "the user's own", "Jorrit Rouwe", "lib/libJolt.")
	if runtime.GOOS != "linux" {
		return
	}

	file, err := elf.Open(program)
	must(t, err)
	defer file.Close()
	if paths, err := file.DynString(elf.DT_RPATH); !slices.Equal(paths, []string{"$ORIGIN/lib"}) {
		t.Errorf("the search path is %q (%v)", paths, err)
	}
	wantText(t, strings.ReplaceAll(runIn(t, moved, nil, "ldd", program), "/./", "/"), moved+"/lib/libJolt.so", moved+"/lib/libstdc++.so.6", moved+"/lib/libgcc_s.so.1")
	t.Run("without AVX2", func(t *testing.T) {
		qemu, err := exec.LookPath("qemu-x86_64")
		if err != nil || runtime.GOARCH != "amd64" {
			t.Skip("this needs x86-64, and qemu-user to play an old processor")
		}
		old := exec.Command(qemu, "-cpu", "Nehalem", program)
		output, _ := old.CombinedOutput()
		if old.ProcessState.ExitCode() != 1 || !strings.HasPrefix(string(output), "jolt: this processor lacks AVX2") {
			t.Errorf("it ended with %v, after %q", old.ProcessState, output)
		}
	})
}

func TestABadSetUpNamesItsCure(t *testing.T) {
	t.Parallel()
	game, shell := newGame(t, "package main\nimport _ \"example.com/game/kit/go/jolt\"\nfunc main() {}\n", "")
	shell("joltgen -out kit -target go")
	wantText(t, shell("! CGO_ENABLED=0 go build . 2>&1"), "set CGO_ENABLED=1", "for a cross build")
	wantText(t, shell("! GOOS=windows joltgen bundle 2>&1"), "runs on Linux and macOS")
	wantText(t, shell("! GOOS=windows CGO_ENABLED=1 go build . 2>&1"), "runs only on Linux and macOS")
	must(t, os.Remove(filepath.Join(game, ".jolt")))
	got := shell("! go build . 2>&1")
	if wantText(t, got, `Jolt is not installed: run "joltgen setup"`); strings.Contains(got, "No such file") {
		t.Errorf("the cure is lost among other errors:\n%s", got)
	}
}
