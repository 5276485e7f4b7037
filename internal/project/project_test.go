package project

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestLocate(t *testing.T) {
	top, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(top)
	err = errors.Join(
		os.MkdirAll("game/server/deep", 0o755),
		os.MkdirAll("loose/out", 0o755),
		os.WriteFile("game/go.mod", []byte("// A game.\nmodule \"example.com/game\" // quoted\n"), 0o644),
		os.WriteFile("loose/out/go.mod", []byte(standaloneGoMod), 0o644),
		os.Symlink("game/server/deep", "shortcut"),
	)
	if err != nil {
		t.Fatal(err)
	}
	game, loose := filepath.Join(top, "game"), filepath.Join(top, "loose")
	for out, want := range map[string]Kit{
		"game":          {game, "example.com/game", ".jolt", "", false},
		"game/out/":     {game, "example.com/game/out", "../.jolt", "", false},
		game + "/a/b":   {game, "example.com/game/a/b", "../../.jolt", "", false},
		"shortcut/kit":  {game, "example.com/game/server/deep/kit", "../../../.jolt", "", false},
		"loose/out":     {loose, "joltkit", "../.jolt", standaloneGoMod, false},
		"loose/not yet": {loose, "joltkit", "../.jolt", standaloneGoMod, false},
	} {
		if got, err := Locate(out); got != want || err != nil {
			t.Errorf("Locate(%q) = %+v, %v; want %+v", out, got, err, want)
		}
	}
	for dir, want := range map[string]string{"game/server": game, "loose": loose, "loose/out": loose} {
		if got, err := Root(dir); got != want || err != nil {
			t.Errorf("Root(%q) = %q, %v; want %q", dir, got, err, want)
		}
	}
}
