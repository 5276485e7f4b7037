package main

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/joltgen/joltgen/gen"
	"github.com/joltgen/joltgen/gen/strictyaml"
)

// overlayFiles is the value of the -spec flag.
type overlayFiles []string

func defineSpecFlag(flags *flag.FlagSet) *overlayFiles {
	var files overlayFiles
	flags.Func("spec", "apply the overlay `FILE` to the built-in spec; repeat it for more, and the last wins", func(name string) error {
		if name == "" {
			return errors.New("want a file's name")
		}
		files = append(files, name)
		return nil
	})
	return &files
}

// read reports every file that cannot be read, not only the first.
func (files overlayFiles) read() ([]gen.Overlay, error) {
	var overlays []gen.Overlay
	var errs strictyaml.Errors
	for _, name := range files {
		data, err := strictyaml.ReadFile(name)
		if pathErr := new(fs.PathError); errors.As(err, &pathErr) {
			errs.Addf(strictyaml.Pos{File: name, Line: 1, Col: 1}, "cannot read the overlay: %v", pathErr.Err)
		} else if err != nil {
			return nil, err
		}
		overlays = append(overlays, gen.Overlay{Name: name, Data: data})
	}
	return overlays, errs.Err()
}

func looksLikeOverlay(arg string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(arg)))
}

func overlayHint(arg string) string { return fmt.Sprintf(" (did you mean -spec %s?)", arg) }
