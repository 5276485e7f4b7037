package gen

import (
	"github.com/joltgen/joltgen/gen/internal/emitdoc"
	"github.com/joltgen/joltgen/gen/internal/emitgo"
	"github.com/joltgen/joltgen/gen/internal/model"
)

// ProjectFiles renders the generated files of joltgen's own checkout, other than out/, by their path
// below its root. They come from the built-in spec alone.
func ProjectFiles() (Files, error) {
	kit, err := loadOrFail(nil)
	if err != nil {
		return nil, err
	}
	// With these, package sim builds and is tested where people edit it.
	generated, err := emitgo.SimFiles(kit, Marker)
	files := referencePages(kit)
	for name, text := range generated {
		files["templates/sim/"+name] = text
	}
	return files, err
}

func referencePages(kit *model.Kit) Files {
	files := Files{}
	for name, text := range emitdoc.Pages(kit, Marker) {
		files["docs/reference/"+name] = text
	}
	return files
}
