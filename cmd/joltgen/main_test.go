package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/joltgen/joltgen/internal/outdir"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"joltgen": main}) }

// TestScripts runs the scripts in testdata.
func TestScripts(t *testing.T) {
	self, err := exec.LookPath("joltgen")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			// No script can reach a real installer: only joltgen and the script's own bin are on PATH.
			env.Setenv("SYSTEM_PATH", os.Getenv("PATH"))
			env.Setenv("PATH", filepath.Join(env.WorkDir, "bin")+string(filepath.ListSeparator)+filepath.Dir(self))
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"await": await, "fakejolt": fakeJolt, "wrote": wrote},
	})
}

// await PATTERN FILE waits until the file matches.
func await(ts *testscript.TestScript, _ bool, args []string) {
	pattern := regexp.MustCompile(args[0])
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if text, err := os.ReadFile(ts.MkAbs(args[1])); err == nil && pattern.Match(text) {
			return
		}
	}
	ts.Fatalf("%s never matched %s", args[1], args[0])
}

// wrote DIR NAME records a file in DIR as the work of an earlier run.
func wrote(ts *testscript.TestScript, _ bool, args []string) {
	record := ts.MkAbs(filepath.Join(args[0], outdir.RecordName))
	text, _ := os.ReadFile(record)
	sum := sha256.Sum256([]byte(ts.ReadFile(filepath.Join(args[0], args[1]))))
	ts.Check(os.WriteFile(record, fmt.Appendf(text, "%.16x  %s\n", sum, args[1]), 0o644))
}

// fakejolt DIR MINOR makes what looks like an install of Jolt 5.MINOR.0.
func fakeJolt(ts *testscript.TestScript, _ bool, args []string) {
	library := "lib/libJolt.so"
	if runtime.GOOS == "darwin" {
		library = "lib/libJolt.dylib"
	}
	core := "#define JPH_VERSION_MAJOR 5\n#define JPH_VERSION_MINOR " + args[1] + "\n#define JPH_VERSION_PATCH 0\n"
	for name, text := range map[string]string{"include/Jolt/Jolt.h": "", "include/Jolt/Core/Core.h": core, library: ""} {
		path := filepath.Join(ts.MkAbs(args[0]), name)
		ts.Check(os.MkdirAll(filepath.Dir(path), 0o755))
		ts.Check(os.WriteFile(path, []byte(text), 0o644))
	}
}
