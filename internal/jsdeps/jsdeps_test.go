package jsdeps

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// workingNpm installs each NAME@VERSION argument under the folder after --prefix.
const workingNpm = `#!/bin/sh
PATH=/usr/bin:/bin
for arg; do
  case $arg in -*|/*) ;; *@*)
    mkdir -p "$3/node_modules/${arg%@*}"
    echo "{\"version\": \"${arg#*@}\"}" > "$3/node_modules/${arg%@*}/package.json"
  esac
done
`

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(text), 0o755); err != nil {
		t.Fatal(err)
	}
}

// isolate gives the test an empty cache, and a PATH that holds only the given npm.
func isolate(t *testing.T, npm string) (cache string) {
	home, bin := t.TempDir(), t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CACHE_HOME", home)
	t.Setenv("PATH", bin)
	if npm != "" {
		write(t, filepath.Join(bin, "npm"), npm)
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Join(cache, "joltgen")
}

func project(t *testing.T, three, jolt string) string {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "node_modules/three/package.json"), `{"version": "`+three+`"}`)
	write(t, filepath.Join(dir, "node_modules/jolt-physics/package.json"), `{"version": "`+jolt+`"}`)
	return dir
}

func TestUsesTheProjectsOwn(t *testing.T) {
	isolate(t, "")
	dir := project(t, "0.190.1", "1.0.0")
	if got, err := Find(t.Context(), filepath.Join(dir, "src", "cars"), io.Discard); err != nil || got != modulesIn(dir) {
		t.Errorf("got %q, %v; want %s", got, err, modulesIn(dir))
	}
}

func TestInstallsOnceWhenTheProjectsIsTooOld(t *testing.T) {
	cache, dir := isolate(t, workingNpm), project(t, "0.99.0", "1.0.0")
	first, err := Find(t.Context(), dir, io.Discard)
	if err != nil || !strings.HasPrefix(first, cache) {
		t.Fatalf("got %q, %v; want a folder in %s", first, err, cache)
	}
	t.Setenv("PATH", "")
	if second, err := Find(t.Context(), dir, io.Discard); err != nil || second != first {
		t.Errorf("the second run gave %q, %v; want %s", second, err, first)
	}
}

func TestPassesOverAnotherJolt(t *testing.T) {
	cache := isolate(t, workingNpm)
	if got, err := Find(t.Context(), project(t, "0.187.0", "1.1.2"), io.Discard); err != nil || !strings.HasPrefix(got, cache) {
		t.Errorf("got %q, %v; want a folder in %s", got, err, cache)
	}
}

func TestFailureGivesTheCommandAndLeavesNothing(t *testing.T) {
	for cause, npm := range map[string]string{"not found": "", "no network": workingNpm + "echo no network; exit 1", "did not install": "#!/bin/sh\n"} {
		cache := isolate(t, npm)
		_, err := Find(t.Context(), t.TempDir(), io.Discard)
		if err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), "npm install --save-exact three@") {
			t.Errorf("got %v, want %q and the command", err, cause)
		}
		if left, _ := os.ReadDir(cache); len(left) > 0 {
			t.Errorf("%s: left %v", cause, left)
		}
	}
}

func TestVersionsAreThoseThatTheKitIsTestedOn(t *testing.T) {
	var manifest struct{ DevDependencies map[string]string }
	text, err := os.ReadFile("../../package.json")
	if err != nil || json.Unmarshal(text, &manifest) != nil {
		t.Fatal("cannot read package.json:", err)
	}
	for _, p := range packages {
		if want := manifest.DevDependencies[p.name]; p.version != want {
			t.Errorf("%s is %s, but package.json has %s", p.name, p.version, want)
		}
	}
}
