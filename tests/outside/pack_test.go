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
const packConsumer = `import initJolt from 'jolt-physics/wasm-compat';
import { TowHitch, TRAILER_PRESETS } from 'joltgen/towing';
import { VEHICLE_PRESETS, WheeledVehicle } from 'joltgen/vehicle';
import { createHeightfieldRing, createJoltWorld } from 'joltgen/world';
import { Group } from 'three';

const world = createJoltWorld(await initJolt(), { collisionEvents: true });
const ring = createHeightfieldRing(world, () => ({ cells: 2, heights: new Float32Array(9) }));
ring.ensure(0, 0);
const car = new WheeledVehicle(world, { ...VEHICLE_PRESETS.pickup, spawn: { x: 99, z: 99 }, differentials: [[2, 3, 1]] });
const tow = new TowHitch(world, car, TRAILER_PRESETS.caravan);
const alpha: number = world.step(1 / 60, (dt) => {
  car.update(dt, { throttle: 1 }, { surfaceAt: () => 'ice' });
  tow.update(dt, { groundSolidAt: ring.has });
});
car.applyPoseTo(new Group(), [], alpha);
world.restore(world.snapshot());
export const load: number = car.telemetry.wheels[0].load;
// @ts-expect-error
export const misuse = () => car.update(1 / 60, { throttle: 'full' });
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

	want := []string{"package/LICENSE", "package/README.md", "package/package.json"}
	for _, name := range []string{"world", "vehicle", "towing"} {
		want = append(want, "package/out/js/jolt-"+name+".js", "package/out/js/jolt-"+name+".d.ts")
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
