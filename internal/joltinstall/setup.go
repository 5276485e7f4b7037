package joltinstall

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/joltgen/joltgen/internal/scratch"
)

// Install makes dir a Jolt install from conda-forge, unless it is one. It writes what it
// does to log. After a failure or an interrupt, dir is as it was.
func Install(ctx context.Context, dir string, log io.Writer) error {
	scratch.Sweep(filepath.Dir(dir))
	problem := Verify(dir)
	if problem == nil {
		return nil
	}
	if holdsFiles(dir) {
		return fmt.Errorf("%w; remove that folder and run setup again", problem)
	}
	if err := checkPlatform(runtime.GOOS, runtime.GOARCH); err != nil {
		return err
	}
	tool, err := findInstaller()
	if err != nil {
		return err
	}
	return replace(dir, func(work string) (string, error) {
		fmt.Fprintf(log, "installing Jolt %s from conda-forge with %s\n", Version, tool.name)
		prefix, err := tool.install(ctx, work)
		if err != nil {
			return "", err
		}
		if err := Verify(prefix); err != nil {
			return "", fmt.Errorf("%s reported success, but %w", tool.name, err)
		}
		return prefix, os.WriteFile(filepath.Join(prefix, ".gitignore"), []byte("*\n"), 0o666)
	})
}

// Adopt makes dir a link to the existing install at prefix.
func Adopt(dir, prefix string) error {
	if err := Verify(prefix); err != nil {
		return err
	}
	if sameFolder(dir, prefix) {
		return nil
	}
	if holdsFiles(dir) {
		return fmt.Errorf("%s is in the way of a link to %s; remove it first", dir, prefix)
	}
	prefix, err := filepath.Abs(prefix)
	if err != nil {
		return err
	}
	return replace(dir, func(work string) (string, error) {
		link := filepath.Join(work, "link")
		return link, os.Symlink(prefix, link)
	})
}

// replace has build make the new dir inside a scratch folder beside it, then moves it into
// place. Jolt's package records no absolute path, so it survives the move.
func replace(dir string, build func(work string) (string, error)) error {
	work, err := scratch.Folder(filepath.Dir(dir))
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	built, err := build(work)
	if err != nil {
		return err
	}
	if sameFolder(dir, built) || holdsFiles(dir) && Verify(dir) == nil {
		return nil // another setup finished first
	}
	if err := os.Remove(dir); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return os.Rename(built, dir)
}

// holdsFiles reports whether replacing dir would lose anything. A link or an empty folder would not.
func holdsFiles(dir string) bool {
	info, err := os.Lstat(dir)
	if err != nil || info.Mode()&fs.ModeSymlink != 0 {
		return false
	}
	entries, err := os.ReadDir(dir)
	return err != nil || len(entries) > 0
}

func sameFolder(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
