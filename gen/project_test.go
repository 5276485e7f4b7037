package gen

import (
	"io/fs"
	"testing"
)

func TestFilesStayBelowTheirFolder(t *testing.T) {
	t.Parallel()
	kit, err := Generate(Options{Go: true, JS: true, ImportPath: "example.com/kit", JoltDir: ".jolt"})
	if err != nil {
		t.Fatal(err)
	}
	own, err := ProjectFiles()
	if err != nil {
		t.Fatal(err)
	}
	if own["docs/reference/vehicle.md"] == nil {
		t.Error("the project's files lack the reference pages")
	}
	for _, files := range []Files{kit, own} {
		for name := range files {
			if !fs.ValidPath(name) {
				t.Errorf("%s leaves its folder", name)
			}
		}
	}
}
