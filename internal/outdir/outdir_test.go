package outdir

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/joltgen/joltgen/gen"
)

const header = "// " + gen.Marker + "\n"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// fill makes a temporary folder with the given files, and goes there.
func fill(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		must(t, os.MkdirAll(filepath.Dir(name), 0o755))
		must(t, os.WriteFile(name, []byte(text), 0o644))
	}
}

// snapshot gives every file's text, and "" for each folder.
func snapshot(t *testing.T) map[string]string {
	found := map[string]string{}
	must(t, filepath.WalkDir(".", func(name string, _ fs.DirEntry, err error) error {
		text, _ := os.ReadFile(name)
		found[name] = string(text)
		return err
	}))
	return found
}

func sources(names ...string) gen.Files {
	files := gen.Files{}
	for _, name := range names {
		files[name] = []byte(header + "new")
	}
	return files
}

// plan is for a kit in the folder go.
func plan(t *testing.T, names ...string) *Plan {
	var p Plan
	must(t, p.AddSources("go", sources(names...)))
	return &p
}

func TestUnchangedFileIsNotTouched(t *testing.T) {
	fill(t, map[string]string{"go/same.go": header + "new"})
	past := time.Unix(1e9, 0)
	must(t, os.Chtimes("go/same.go", past, past))
	must(t, plan(t, "same.go", "other.go").Apply())
	info, err := os.Stat("go/same.go")
	must(t, err)
	if !info.ModTime().Equal(past) {
		t.Error("the file was written again")
	}
}

func TestFailureUndoesEverything(t *testing.T) {
	for _, last := range []Change{
		{Kind: Create, Path: "go/a.go/under-a-file.go"},
		{Kind: Create, Path: "go/folder"},
	} {
		fill(t, map[string]string{"go/a.go": header + "old", "go/folder/mine.go": "mine"})
		must(t, plan(t, "folder/stale.go").Apply())
		before := snapshot(t)
		p := plan(t, "a.go", "new/deep/b.go")
		p.Changes = append(p.Changes, last)
		err := p.Apply()
		if err == nil || !strings.HasSuffix(err.Error(), "nothing was changed") {
			t.Errorf("%s: got %v", last.Path, err)
		}
		if after := snapshot(t); !maps.Equal(before, after) {
			t.Errorf("%s: the folder went from %q to %q", last.Path, before, after)
		}
	}
}

func TestOtherFilesAreNotLeftovers(t *testing.T) {
	fill(t, map[string]string{
		"go/quotes.go":         strings.Repeat("\n", headerLines) + header,
		"go/empty.go":          "",
		"go/copy.go":           header,
		"go/backup/copy.go":    header,
		"go/" + RecordName:     digest([]byte(header)) + "  ../elsewhere/copy.go\n" + digest([]byte(header)) + "  link.go\n",
		"go/vendor/copy.go":    header,
		"go/.history/copy.go":  header,
		"elsewhere/copy.go":    header,
		"gopher/same-start.go": header,
	})
	must(t, os.Symlink("../elsewhere", "go/folder-link"))
	must(t, os.Symlink("../elsewhere/copy.go", "go/link.go"))
	if changes := plan(t).Changes; changes != nil {
		t.Errorf("would change %s", changes[0].Path)
	}
	for _, name := range []string{"go/quotes.go", "go/empty.go", "go/link.go", "go/vendor"} {
		if err := new(Plan).AddSources(".", sources(name)); err == nil {
			t.Errorf("would overwrite %s", name)
		}
	}
}

func TestTargetFolderMayBeALink(t *testing.T) {
	fill(t, map[string]string{"game/mine.go": "mine"})
	must(t, os.Symlink("game", "go"))
	must(t, plan(t, "old/stale.go").Apply())
	must(t, plan(t, "a.go").Apply())
	got := snapshot(t)
	delete(got, "game/"+RecordName)
	if want := map[string]string{".": "", "go": "", "game": "", "game/mine.go": "mine", "game/a.go": header + "new"}; !maps.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func wantLeftovers(t *testing.T, p *Plan, removed, kept string) {
	t.Helper()
	if len(p.Changes) != 1 || p.Changes[0].Kind != Remove || p.Changes[0].Path != removed || !slices.Equal(p.Kept, []string{kept}) {
		t.Errorf("got the changes %v and kept %q, want only %s removed and %s kept", p.Changes, p.Kept, removed, kept)
	}
}

func TestOnlyUneditedLeftoversGo(t *testing.T) {
	fill(t, nil)
	must(t, plan(t, "checked-out.go", "edited.go", "deleted.go").Apply())
	must(t, os.WriteFile("go/checked-out.go", []byte(strings.ReplaceAll(header, "\n", "\r\n")+"new"), 0o644))
	must(t, os.WriteFile("go/edited.go", []byte(header+"newer"), 0o644))
	must(t, os.Remove("go/deleted.go"))
	wantLeftovers(t, plan(t), "go/checked-out.go", "go/edited.go")
}

// The sample is a file of that release, from a kit that was generated in the module example.com/game.
func TestTheFirstReleaseIsKnownWithoutARecord(t *testing.T) {
	sample, err := os.ReadFile("testdata/v0.1.0-rays.go.txt")
	must(t, err)
	fill(t, map[string]string{"go/driving/rays.go": string(sample), "go/driving/deck.go": header + "edited", "go/backup/rays.go": string(sample)})
	wantLeftovers(t, plan(t), "go/driving/rays.go", "go/driving/deck.go")
}

func TestBuiltFilesReplaceOnlyTheirOwnKind(t *testing.T) {
	fill(t, nil)
	build := func(program string) error {
		var p Plan
		if err := p.AddBuilt("dist", gen.Files{"game": []byte(program)}, "game"); err != nil {
			return err
		}
		return p.Apply()
	}
	must(t, build("one"))
	must(t, build("two"))
	if info, err := os.Stat("dist/game"); err != nil || info.Mode()&0o100 == 0 || snapshot(t)["dist/game"] != "two" {
		t.Errorf("the program is %v (%v)", info, err)
	}
	must(t, os.WriteFile("dist/game", []byte("a script of the user's"), 0o644))
	if err := build("three"); err == nil || !strings.Contains(err.Error(), "dist/game is not as joltgen wrote it") {
		t.Errorf("got %v", err)
	}
}
