// Package scratch names temporary files and folders, and clears those that a killed run left behind.
package scratch

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"syscall"
	"time"
)

// Name returns an unused path in dir. It holds this process's id, so that Sweep can tell if it is still needed.
func Name(dir string) string {
	return filepath.Join(dir, fmt.Sprintf(".joltgen-%d-%s", os.Getpid(), rand.Text()))
}

// Folder sweeps dir, and makes a new temporary folder in it.
func Folder(dir string) (string, error) {
	Sweep(dir)
	name := Name(dir)
	return name, os.Mkdir(name, 0o700)
}

var scratchName = regexp.MustCompile(`^\.joltgen-(?:(\d+)-)?[A-Z0-9]+$`)

// maxAge is longer than any run. It covers a process id that another program has taken since.
const maxAge = 6 * time.Hour

// Sweep removes from dir what ended runs left there. What it cannot remove waits for the next run.
func Sweep(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		match := scratchName.FindStringSubmatch(entry.Name())
		if match == nil {
			continue
		}
		if info, err := entry.Info(); err == nil && (!isRunning(match[1]) || time.Since(info.ModTime()) > maxAge) {
			_ = os.RemoveAll(filepath.Join(dir, entry.Name()))
		}
	}
}

func isRunning(pid string) bool {
	id, err := strconv.Atoi(pid)
	if err != nil {
		return false
	}
	// Windows fails to find an ended process. Elsewhere, signal 0 tests for it.
	process, err := os.FindProcess(id)
	if err != nil {
		return false
	}
	defer process.Release() //nolint:errcheck // Nothing follows from it.
	return !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}
