package gen

import (
	"io/fs"
	"path"

	"github.com/joltgen/joltgen/gen/internal/emitc"
	"github.com/joltgen/joltgen/gen/internal/emitgo/bindings"
	"github.com/joltgen/joltgen/gen/internal/model"
	"github.com/joltgen/joltgen/gen/internal/model/joltapi"
	"github.com/joltgen/joltgen/gen/internal/yamlnode"
	"github.com/joltgen/joltgen/spec"
	"github.com/joltgen/joltgen/templates"
)

// missingJolt is a linker script that stands last on the search path, and fails with the cure. The check in abi.h is
// not enough, since Go's cache skips the compiler once the kit has been built.
const missingJolt = "/* " + Marker + ` */
/* This is not a library. The linker reads it only if it finds no Jolt, and then prints these words after "cannot find". */
INPUT("Jolt for this processor. Run 'joltgen setup' in the project to install it")
`

// bindingFiles renders what spec/jolt and the overlays describe.
func bindingFiles(kit *model.Kit, options Options, errs *yamlnode.Errors) (Files, error) {
	files := Files{}
	if !options.Go {
		return files, nil
	}
	api, err := joltapi.Load(spec.FS, kit.Bindings, errs)
	if err != nil || errs.Len() > 0 {
		return files, err
	}
	shims, err := fs.Glob(templates.FS, "go/native/*.hpp")
	if err != nil {
		return nil, err
	}
	for i, shim := range shims {
		shims[i] = path.Base(shim)
	}
	for name, text := range emitc.Files(api, Marker, shims) {
		files["go/internal/native/"+name] = text
	}
	files["go/internal/native/libJolt.a"] = []byte(missingJolt)
	sources, err := bindings.Files(api, bindings.Options{Marker: Marker, ImportPath: options.ImportPath, JoltDir: options.JoltDir})
	for name, text := range sources {
		files["go/"+name] = text
	}
	return files, err
}
