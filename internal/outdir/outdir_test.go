package outdir

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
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

func plan(t *testing.T, names ...string) []Change {
	files := gen.Files{}
	for _, name := range names {
		files[name] = []byte(header + "new")
	}
	changes, err := Plan(".", files, []string{"go"})
	must(t, err)
	return changes
}

func TestUnchangedFileIsNotTouched(t *testing.T) {
	fill(t, map[string]string{"go/same.go": header + "new"})
	past := time.Unix(1e9, 0)
	must(t, os.Chtimes("go/same.go", past, past))
	must(t, Apply(plan(t, "go/same.go", "go/other.go")))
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
		fill(t, map[string]string{"go/a.go": header + "old", "go/folder/stale.go": header, "go/folder/mine.go": "mine"})
		before := snapshot(t)
		err := Apply(append(plan(t, "go/a.go", "go/new/deep/b.go"), last))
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
		"go/vendor/copy.go":    header,
		"go/.history/copy.go":  header,
		"elsewhere/copy.go":    header,
		"gopher/same-start.go": header,
	})
	must(t, os.Symlink("../elsewhere", "go/folder-link"))
	must(t, os.Symlink("../elsewhere/copy.go", "go/link.go"))
	if changes := plan(t); changes != nil {
		t.Errorf("would change %s", changes[0].Path)
	}
	for _, name := range []string{"go/quotes.go", "go/empty.go", "go/link.go", "go/vendor"} {
		if _, err := Plan(".", gen.Files{name: []byte(header)}, nil); err == nil {
			t.Errorf("would overwrite %s", name)
		}
	}
}

func TestTargetFolderMayBeALink(t *testing.T) {
	fill(t, map[string]string{"game/stale.go": header})
	must(t, os.Symlink("game", "go"))
	must(t, Apply(plan(t, "go/a.go")))
	want := map[string]string{".": "", "go": "", "game": "", "game/a.go": header + "new"}
	if got := snapshot(t); !maps.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
