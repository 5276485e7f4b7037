package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAnUnusedImportCostsUnderOneKilobyte(t *testing.T) {
	// A copy has no package.json above it, whose sideEffects flag would let the bundler skip the file unread.
	folder := t.TempDir()
	for _, name := range []string{"jolt-world.js", "jolt-vehicle.js", "jolt-towing.js"} {
		text := must(os.ReadFile(filepath.Join("out/js", name)))
		check(os.WriteFile(filepath.Join(folder, name), text, 0o644))
		if size := gzippedSize(folder, "import './"+name+"';"); size >= 1000 {
			t.Errorf("importing %s without using it costs %d bytes", name, size)
		}
	}
	if size := gzippedSize(folder, kitImports); size < 10000 {
		t.Errorf("the whole kit measures %d bytes, so the bundler does not see it", size)
	}
}
