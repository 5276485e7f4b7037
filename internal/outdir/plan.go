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
	mode     fs.FileMode
	// root bounds the empty folders that a removal takes with it.
	root string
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

// Plan is what must change on the disk. Adding to it changes nothing, and Apply makes all of it happen.
type Plan struct {
	Changes []Change
	// Kept lists the files that are no longer generated, and stay because they differ from what was written.
	Kept []string

	records []Change
	// folders is where a killed run may have left temporary files.
	folders []string
}

// AddSources plans for dir to hold files, which all carry the header. What an earlier run wrote there,
// and files lacks, is removed if nobody changed it. It fails if a file without the header is in the way.
func (p *Plan) AddSources(dir string, files gen.Files) error {
	for name, data := range files {
		if !hasMarker(data) {
			return fmt.Errorf("%s was rendered without the header %q, so it could never be updated", name, gen.Marker)
		}
	}
	return p.add(dir, files)
}

// AddBuilt is AddSources for files that cannot carry a header. It replaces only those that an earlier
// run wrote and nobody changed. The one named program becomes executable.
func (p *Plan) AddBuilt(dir string, files gen.Files, program string) error {
	err := p.add(dir, files)
	for i, change := range p.Changes {
		if change.Path == filepath.Join(dir, program) {
			p.Changes[i].mode = 0o777
		}
	}
	return err
}

func (p *Plan) add(dir string, files gen.Files) error {
	written, recorded, err := readRecord(dir)
	if err != nil {
		return err
	}
	var problems []error
	p.folders = append(p.folders, dir)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		problems = append(problems, p.addFile(dir, name, files[name], written))
	}
	for _, name := range slices.Sorted(maps.Keys(written)) {
		if _, wanted := files[name]; !wanted {
			problems = append(problems, p.addLeftover(dir, name, written))
		}
	}
	if text := recordOf(files); !bytes.Equal(text, recorded) {
		p.records = append(p.records, write(filepath.Join(dir, RecordName), recorded, text))
	}
	return errors.Join(problems...)
}

// AddFile plans for one file with the header, which no record lists. Empty data removes it.
func (p *Plan) AddFile(path string, data []byte) error {
	if len(data) > 0 {
		return p.addFile(filepath.Dir(path), filepath.Base(path), data, nil)
	}
	old, err := ReadGenerated(path)
	if old != nil {
		p.Changes = append(p.Changes, Change{Kind: Remove, Path: path, old: old, mode: 0o666, root: filepath.Dir(path)})
	}
	return err
}

func write(path string, old, data []byte) Change {
	if old == nil {
		return Change{Kind: Create, Path: path, new: data, mode: 0o666}
	}
	return Change{Kind: Update, Path: path, old: old, new: data, mode: 0o666}
}

func (p *Plan) addFile(dir, name string, data []byte, written record) error {
	path := filepath.Join(dir, filepath.FromSlash(name))
	p.folders = append(p.folders, filepath.Dir(path))
	info, err := os.Lstat(path)
	if errors.Is(err, fs.ErrNotExist) {
		p.Changes = append(p.Changes, write(path, nil, data))
		return nil
	}
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return fmt.Errorf("%s is a folder, link or device where a generated file belongs; move it, or choose another -out", path)
	}
	old, err := os.ReadFile(path)
	switch {
	case err != nil || bytes.Equal(old, data):
		return err
	case hasMarker(data) && !hasMarker(old):
		return fmt.Errorf("%s lacks joltgen's header and will not be overwritten; move it, or choose another -out", path)
	case !hasMarker(data) && !written.vouchesFor(name, old):
		return fmt.Errorf("%s is not as joltgen wrote it and will not be overwritten; move it, or choose another -out", path)
	}
	p.Changes = append(p.Changes, write(path, old, data))
	return nil
}

func (p *Plan) addLeftover(dir, name string, written record) error {
	path := filepath.Join(dir, filepath.FromSlash(name))
	p.folders = append(p.folders, filepath.Dir(path))
	info, err := os.Lstat(path)
	if err != nil || !info.Mode().IsRegular() {
		return nil // It is gone, or the user put something else there.
	}
	old, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if written.vouchesFor(name, old) {
		p.Changes = append(p.Changes, Change{Kind: Remove, Path: path, old: old, mode: info.Mode(), root: filepath.Clean(dir)})
	} else {
		p.Kept = append(p.Kept, path)
	}
	return nil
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
