package outside_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const modulePath = "github.com/joltgen/joltgen"

func TestGoInstall(t *testing.T) {
	origin := copyRepo(t)
	env := offlineEnv(t, origin)
	runIn(t, origin, env, "git", "init", "--quiet")
	runIn(t, origin, env, "git", "add", ".")
	runIn(t, origin, env, "git", "commit", "--quiet", "--message", "Release")
	runIn(t, origin, env, "git", "tag", "v0.1.0")

	t.Run("from a clone", func(t *testing.T) {
		clone, bin := t.TempDir(), t.TempDir()
		runIn(t, clone, env, "git", "clone", "--quiet", "file://"+origin, ".")
		runIn(t, clone, append(env, "GOBIN="+bin), "go", "install", "./cmd/joltgen")
		must(t, os.RemoveAll(clone))
		generatesInEmptyFolder(t, bin)
	})
	t.Run("from a git URL", func(t *testing.T) {
		bin := t.TempDir()
		runIn(t, bin, append(env, "GOBIN="+bin), "go", "install", modulePath+"/cmd/joltgen@v0.1.0")
		generatesInEmptyFolder(t, bin)
	})
	t.Run("as a tool of a module", func(t *testing.T) {
		game := t.TempDir()
		writeFile(t, game, "main.go", "package main\n\n//go:generate go tool joltgen -spec tuning.yaml -out kit\n")
		runIn(t, game, env, "go", "mod", "init", "example.com/game")
		runIn(t, game, env, "go", "get", "-tool", modulePath+"/cmd/joltgen@v0.1.0")
		runIn(t, game, env, "go", "tool", "joltgen", "init")
		runIn(t, game, env, "go", "generate")
		wantText(t, runIn(t, game, env, "go", "list", "./kit/go/driving"), "example.com/game/kit/go/driving")
	})
}

// offlineEnv serves joltgen from the git repository at origin, and its dependencies from the real
// module cache, into a cache of the test's own. -trimpath lets that one reuse compiled packages.
func offlineEnv(t *testing.T, origin string) []string {
	runIn(t, repoRoot(t), nil, "go", "mod", "graph") // caches the go.mod files that a plain build skips
	downloads := filepath.Join(runIn(t, repoRoot(t), nil, "go", "env", "GOMODCACHE"), "cache", "download")
	home := t.TempDir()
	writeFile(t, home, "gitconfig", "[user]\nname = Test\nemail = test@example.com\n"+
		`[url "file://`+origin+`"]`+"\ninsteadOf = https://"+modulePath+"\n")
	return []string{
		"CGO_ENABLED=0", "GOFLAGS=-modcacherw -trimpath", "GOWORK=off", "GOMODCACHE=" + filepath.Join(home, "modules"),
		"GOPROXY=file://" + downloads, "GONOPROXY=" + modulePath, "GOSUMDB=off",
		"GIT_CONFIG_GLOBAL=" + filepath.Join(home, "gitconfig"), "GIT_CONFIG_NOSYSTEM=1", "GIT_ALLOW_PROTOCOL=file",
	}
}

// generatesInEmptyFolder runs the joltgen in bin with nothing else on PATH: no Node and no Go.
func generatesInEmptyFolder(t *testing.T, bin string) {
	dir, env, joltgen := t.TempDir(), []string{"PATH=" + bin}, filepath.Join(bin, "joltgen")
	runIn(t, dir, env, joltgen)
	runIn(t, dir, env, joltgen, "check")
	// This checkout's kit also has the starter's rules.
	own := filepath.Join(repoRoot(t), "out", "js")
	runIn(t, dir, nil, "diff", "-r", "-x", "jolt-net.*", "-x", "rules.*", "-x", ".joltgen.sum", own, "out/js")
	runIn(t, dir, env, joltgen, "new", "-install=false", "race")
	runIn(t, dir, nil, "diff", "-r", own, "race/out/js")

	// Listing dependencies resolves every import, and compiles no C++.
	packages := runIn(t, filepath.Join(dir, "out"), []string{"GOPROXY=off", "GOWORK=off"}, "go", "list", "-deps", "./...")
	if !strings.Contains(packages, "joltkit/go/jolt") || strings.Contains(packages, modulePath) {
		t.Errorf("the Go kit does not stand alone; it needs:\n%s", packages)
	}
}
