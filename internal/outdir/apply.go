package outdir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/joltgen/joltgen/internal/scratch"
)

// Apply makes all of the changes or none. Each new text is written beside its place first,
// so a full disk is met before any file is replaced, and a reader never sees half a file.
func (p *Plan) Apply() error {
	for _, dir := range slices.Compact(slices.Sorted(slices.Values(p.folders))) {
		scratch.Sweep(dir)
	}
	// The records go last, so that after a kill they still list the files to remove.
	changes := slices.Concat(p.Changes, p.records)
	var t transaction
	if err := t.run(changes); err != nil {
		if undoErr := t.rollBack(); undoErr != nil {
			return fmt.Errorf("%w\nundoing the changes failed too: %w", err, undoErr)
		}
		return fmt.Errorf("%w; nothing was changed", err)
	}
	for _, change := range changes {
		if change.Kind == Remove {
			removeEmptyFolders(filepath.Dir(change.Path), change.root)
		}
	}
	return nil
}

type transaction struct {
	undo []func() error
}

func (t *transaction) run(changes []Change) error {
	staged := make([]string, len(changes))
	for i, change := range changes {
		if change.Kind == Remove {
			continue
		}
		if err := t.makeFolder(filepath.Dir(change.Path)); err != nil {
			return err
		}
		staged[i] = scratch.Name(filepath.Dir(change.Path))
		err := os.WriteFile(staged[i], change.new, change.mode)
		if _, absent := os.Lstat(staged[i]); absent == nil {
			t.undo = append(t.undo, func() error { return removeIfPresent(staged[i]) })
		}
		if err != nil {
			return fmt.Errorf("cannot write %s: %w", change.Path, errors.Unwrap(err))
		}
	}
	for i, change := range changes {
		if err := t.commit(change, staged[i]); err != nil {
			return err
		}
	}
	return nil
}

func (t *transaction) commit(change Change, staged string) error {
	var err error
	if change.Kind == Remove {
		err = removeIfPresent(change.Path)
	} else {
		err = os.Rename(staged, change.Path)
	}
	if err != nil {
		return err
	}
	t.undo = append(t.undo, func() error {
		if change.Kind == Create {
			return os.Remove(change.Path)
		}
		return os.WriteFile(change.Path, change.old, change.mode)
	})
	return nil
}

func (t *transaction) makeFolder(dir string) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || filepath.Dir(dir) == dir {
		return err
	}
	if err := t.makeFolder(filepath.Dir(dir)); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	t.undo = append(t.undo, func() error { return os.Remove(dir) })
	return nil
}

func (t *transaction) rollBack() error {
	var err error
	for _, undo := range slices.Backward(t.undo) {
		err = errors.Join(err, undo())
	}
	return err
}

func removeIfPresent(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func removeEmptyFolders(dir, root string) {
	for strings.HasPrefix(dir, root+string(filepath.Separator)) && os.Remove(dir) == nil {
		dir = filepath.Dir(dir)
	}
}
