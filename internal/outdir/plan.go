// Package outdir brings a folder into line with a set of generated files, and harms no other file.
package outdir

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/joltgen/joltgen/gen"
)

// Kind is what a change does to its file.
type Kind int

// The kinds of change.
const (
	Create Kind = iota
	Update
	Remove
)

// Change is one difference between the disk and the generated files.
type Change struct {
	Kind     Kind
	Path     string
	old, new []byte
	// scope bounds the empty folders that a removal takes with it.
	scope string
}

// Diff is the change as a unified diff.
func (c Change) Diff() []byte {
	from, to := c.Path, c.Path
	switch c.Kind {
	case Create:
		from = "/dev/null"
	case Remove:
		to = "/dev/null"
	}
	return diff.Diff(from, c.old, to, c.new)
}

// Plan lists what must change for dir to hold files, and changes nothing. Scopes are the
// files and folders, as slash paths from dir, in which any other generated file is a leftover.
// It fails if a file that joltgen did not write is in the way.
func Plan(dir string, files gen.Files, scopes []string) ([]Change, error) {
	var changes []Change
	var problems []error
	wanted := map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(dir, filepath.FromSlash(name))
		wanted[path] = true
		change, err := compare(path, files[name])
		if err != nil {
			problems = append(problems, err)
		} else if change != nil {
			changes = append(changes, *change)
		}
	}
	if problems != nil {
		return nil, errors.Join(problems...)
	}
	for _, scope := range scopes {
		removals, err := leftovers(filepath.Join(dir, filepath.FromSlash(scope)), wanted)
		if err != nil {
			return nil, err
		}
		changes = append(changes, removals...)
	}
	return changes, nil
}

// compare returns nil when path holds data already.
func compare(path string, data []byte) (*Change, error) {
	if !hasMarker(data) {
		return nil, fmt.Errorf("%s was rendered without the header %q, so it could never be updated", path, gen.Marker)
	}
	info, err := os.Lstat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return &Change{Kind: Create, Path: path, new: data}, nil
	}
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is a folder, link or device where a generated file belongs; move it, or choose another -out", path)
	}
	old, err := ReadGenerated(path)
	switch {
	case err != nil:
		return nil, err
	case old == nil:
		return nil, fmt.Errorf("%s lacks joltgen's header and will not be overwritten; move it, or choose another -out", path)
	case bytes.Equal(old, data):
		return nil, nil
	}
	return &Change{Kind: Update, Path: path, old: old, new: data}, nil
}

func leftovers(scope string, wanted map[string]bool) ([]Change, error) {
	root := scope
	if info, err := os.Stat(scope); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err == nil && info.IsDir() {
		root += string(filepath.Separator) // so that a scope which is a link is followed
	}
	var removals []Change
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && path != root && holdsCopies(entry.Name()) {
			return filepath.SkipDir
		}
		if !entry.Type().IsRegular() || wanted[path] {
			return nil
		}
		old, err := ReadGenerated(path)
		if old != nil {
			removals = append(removals, Change{Kind: Remove, Path: path, old: old, scope: scope})
		}
		return err
	})
	return removals, err
}

// holdsCopies reports whether a folder belongs to a tool that may have copied generated files into it.
func holdsCopies(name string) bool {
	return strings.HasPrefix(name, ".") || name == "node_modules" || name == "vendor"
}

const headerBytes, headerLines = 1024, 5

// ReadGenerated returns the contents of a file that joltgen wrote, and nil for any other.
func ReadGenerated(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, headerBytes))
	if err != nil || !hasMarker(head) {
		return nil, err
	}
	return io.ReadAll(io.MultiReader(bytes.NewReader(head), file))
}

// hasMarker looks only at the first lines: a file that quotes the marker further down is someone's own.
func hasMarker(data []byte) bool {
	lines := bytes.SplitN(data[:min(len(data), headerBytes)], []byte("\n"), headerLines+1)
	return slices.ContainsFunc(lines[:min(len(lines), headerLines)], func(line []byte) bool {
		return bytes.Contains(line, []byte(gen.Marker))
	})
}
