package outside_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// The expected error proves that the types were found: were they any, it would not come.
const packConsumer = `import * as world from 'joltgen/world';
import * as vehicle from 'joltgen/vehicle';
import * as towing from 'joltgen/towing';

export const kit = [world, vehicle, towing];
// @ts-expect-error
vehicle.noSuchExport;
`

func TestNpmPack(t *testing.T) {
	source, game := copyRepo(t), t.TempDir()
	installed := filepath.Join(repoRoot(t), "node_modules")
	must(t, os.Symlink(installed, filepath.Join(source, "node_modules")))
	runIn(t, source, nil, "npm", "pack", "--offline", "--silent", "--pack-destination", game)
	tarballs, err := filepath.Glob(filepath.Join(game, "*.tgz"))
	if err != nil || len(tarballs) != 1 {
		t.Fatalf("npm pack left %v (%v)", tarballs, err)
	}

	want := []string{"package/LICENSE", "package/package.json"}
	if _, err := os.Stat(filepath.Join(source, "README.md")); err == nil {
		want = append(want, "package/README.md")
	}
	for _, name := range []string{"world", "vehicle", "towing"} {
		want = append(want, "package/out/js/jolt-"+name+".js", "package/dist/jolt-"+name+".d.ts")
	}
	got := strings.Fields(runIn(t, game, nil, "tar", "-tzf", tarballs[0]))
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Fatalf("the package holds %v, want %v", got, want)
	}
	runIn(t, source, nil, "diff", "-r", filepath.Join(repoRoot(t), "out"), "out")

	modules := filepath.Join(game, "node_modules")
	must(t, os.MkdirAll(filepath.Join(modules, "joltgen"), 0o755))
	runIn(t, game, nil, "tar", "-xzf", tarballs[0], "--strip-components=1", "-C", filepath.Join(modules, "joltgen"))
	for _, peer := range []string{"three", "jolt-physics", "@types"} {
		must(t, os.Symlink(filepath.Join(installed, peer), filepath.Join(modules, peer)))
	}
	writeFile(t, game, "game.mts", packConsumer)
	// skipLibCheck would skip our types too, so the one error in jolt-physics's own is passed over by name.
	tsc := exec.Command(filepath.Join(installed, ".bin", "tsc"),
		"--strict", "--module", "esnext", "--moduleResolution", "bundler", "--target", "es2022", "game.mts")
	tsc.Dir = game
	diagnostics, _ := tsc.CombinedOutput()
	for line := range strings.Lines(string(diagnostics)) {
		if !strings.Contains(line, "jolt-physics/dist/types.d.ts") || !strings.Contains(line, "TS1540") {
			t.Errorf("tsc: %s", line)
		}
	}
	runIn(t, game, nil, "node", "game.mjs")
}
