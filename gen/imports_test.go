package gen

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
)

// arrows says who may import what. Both sides are patterns for a path below the module, or for a library.
var arrows = []struct{ imported, onlyBy string }{
	{`gopkg\.in/yaml\.v3|github\.com/tailscale/hujson`, `gen/internal/yamlnode`},
	{`github\.com/dave/jennifer/.*`, `gen/internal/emitgo(/.*)?`},
	{`github\.com/evanw/esbuild/.*`, `gen/internal/jslink|internal/bundle`},
	{`github\.com/tdewolff/parse/.*`, `gen/internal/jslink`},
	{`gen/internal/(emit.*|jslink)`, `gen`},
	{`gen/internal/model(/.*)?`, `gen|gen/internal/(emit|model).*`},
	{`gen`, `(cmd|internal)/.*`},
	{`out/.*`, `out/.*|internal/scenario/runner`},
	{`out/go/internal/native`, `out/go/jolt`},
	{`out/go/driving`, `internal/scenario/runner|out/go/(netplay|gltf)`},
	// The scenario runner needs cgo, so only tests and the program that joltgen drive builds import it.
	{`internal/scenario/runner`, ``},
	{`internal/play/scene`, `internal/play`},
	{`(bench|tests)(/.*)?`, ``},
	{`C|unsafe`, `out/go/internal/native`},
	{`github\.com/coder/websocket`, `out/go/netplay/ws`},
	{`out/go/netplay/ws`, ``},
	{`(gen|internal|spec|templates|[^/]+\.[^/]+)(/.*)?`, `(cmd|gen|internal)(/.*)?|out/go/netplay/ws`}, // The kit needs only the standard library.
}

func TestImportArrows(t *testing.T) {
	matches := func(pattern, text string) bool { return regexp.MustCompile("^(" + pattern + ")$").MatchString(text) }
	seen := map[[2]string]bool{}
	for _, root := range []string{"cmd", "gen", "internal", "out"} {
		err := fs.WalkDir(os.DirFS(".."), root, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") || strings.Contains(name, "/testdata/") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), "../"+name, nil, parser.ImportsOnly)
			if err != nil {
				return err
			}
			for _, spec := range file.Imports {
				imported := strings.TrimPrefix(strings.Trim(spec.Path.Value, `"`), "github.com/joltgen/joltgen/")
				seen[[2]string{path.Dir(name), imported}] = true
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if !seen[[2]string{"gen", "gen/internal/model"}] {
		t.Fatal("the walk found no imports")
	}
	for pair := range seen {
		for _, arrow := range arrows {
			if matches(arrow.imported, pair[1]) && !matches(arrow.onlyBy, pair[0]) {
				t.Errorf("%s imports %s, which is only for %q", pair[0], pair[1], arrow.onlyBy)
			}
		}
	}
}
