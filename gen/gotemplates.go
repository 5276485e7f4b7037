package gen

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/joltgen/joltgen/templates"
)

// ownImportPath is how templates spell imports of the kit's own packages.
const ownImportPath = "github.com/joltgen/joltgen/out"

const ignoreLine = "//go:build ignore\n"

// goTemplateFiles copies the hand-written Go and C++. Each file's first line gives way
// to the header, so that a compiler's line numbers in the output are the template's.
func goTemplateFiles(options Options) (Files, error) {
	files := Files{}
	if !options.Go {
		return files, nil
	}
	err := fs.WalkDir(templates.FS, "go", func(name string, entry fs.DirEntry, err error) error {
		if name == "go/netplay" && len(options.Rules.Files) == 0 {
			return fs.SkipDir
		}
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(templates.FS, name)
		if err != nil {
			return err
		}
		body, ok := bytes.CutPrefix(text, []byte(ignoreLine))
		if !ok {
			return fmt.Errorf("templates/%s:1:1: the first line must be %q", name, strings.TrimSpace(ignoreLine))
		}
		body = bytes.ReplaceAll(body, []byte(`"`+ownImportPath+"/"), []byte(`"`+options.ImportPath+"/"))
		if path.Dir(name) == "go/native" {
			name = "go/internal/native/" + path.Base(name)
		}
		files[name] = append([]byte("// "+Marker+"\n"), body...)
		return nil
	})
	return files, err
}
