// Package joltinstall installs the native Jolt library that the Go kit links, and checks installs.
package joltinstall

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
)

// Version is the Jolt that the npm package jolt-physics 1.0.0 is built from. Any other gives other bits.
const Version = "5.5.0"

var versionDefine = regexp.MustCompile(`(?m)^#define JPH_VERSION_(?:MAJOR|MINOR|PATCH) (\d+)`)

// Verify checks that prefix has the headers and the shared library of the right Jolt.
func Verify(prefix string) error {
	library := "lib/libJolt.so"
	if runtime.GOOS == "darwin" {
		library = "lib/libJolt.dylib"
	}
	const core = "include/Jolt/Core/Core.h"
	for _, name := range []string{"include/Jolt/Jolt.h", core, library} {
		if info, err := os.Stat(filepath.Join(prefix, name)); err != nil || !info.Mode().IsRegular() {
			return fmt.Errorf("%s has no %s", prefix, name)
		}
	}
	header, err := os.ReadFile(filepath.Join(prefix, core))
	if err != nil {
		return err
	}
	var numbers []string
	for _, match := range versionDefine.FindAllSubmatch(header, -1) {
		numbers = append(numbers, string(match[1]))
	}
	if found := strings.Join(numbers, "."); found != Version {
		return fmt.Errorf("%s holds Jolt version %q, want %s", prefix, found, Version)
	}
	return nil
}
