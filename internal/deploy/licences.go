package deploy

import (
	_ "embed"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/joltgen/joltgen/gen"
)

const licenceFolder = "licenses"

// mit lacks its copyright line. Jolt's package installs no licence file to copy.
//
//go:embed mit.txt
var mit string

const gccTerms = "GCC's runtime, under GPL 3 or later with the GCC Runtime Library Exception 3.1. " +
	"Terms: https://gcc.gnu.org/onlinedocs/libstdc++/manual/license.html Source: https://gcc.gnu.org/releases.html"

// licences returns the terms of Go, of the kit and of each library, given where each library came from.
func licences(goroot string, sources map[string]string) gen.Files {
	files := gen.Files{}
	add := func(name string, data []byte) { files[licenceFolder+"/"+name] = data }
	copyFirst := func(name string, paths ...string) {
		for _, path := range paths {
			if data, err := os.ReadFile(path); err == nil {
				add(name, data)
				return
			}
		}
	}
	add("joltgen.txt", fmt.Appendf(nil, mit, "Copyright (c) 2026 The joltgen authors"))
	copyFirst("go.txt", filepath.Join(goroot, "LICENSE"), "/usr/share/licenses/go/LICENSE")
	notice := "The program holds Go's runtime, under a BSD licence (https://go.dev/LICENSE), and joltgen's kit, under the MIT licence.\n" +
		"The licences of its other Go modules are not here.\n\n"
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		terms := "joltgen does not know its licence. Add it before you pass this folder on."
		switch stem, _, _ := strings.Cut(name, "."); stem {
		case "libJolt":
			terms = "Jolt Physics, under the MIT licence."
			add("jolt.txt", fmt.Appendf(nil, mit, "Copyright 2021 Jorrit Rouwe"))
		case "libstdc++", "libgcc_s":
			terms = gccTerms
			share := filepath.Join(filepath.Dir(sources[name]), "../share/licenses")
			copyFirst("gcc-runtime-exception.txt", share+"/libstdc++/RUNTIME.LIBRARY.EXCEPTION", "/usr/share/licenses/libgcc/COPYING.RUNTIME")
			copyFirst("gpl-3.txt", "/usr/share/common-licenses/GPL-3", "/usr/share/licenses/libgcc/COPYING3")
		case "libc++", "libc++abi":
			terms = "LLVM's runtime, under Apache 2.0 with the LLVM exceptions. Terms: https://llvm.org/LICENSE.txt"
		}
		notice += fmt.Sprintf("%s/%s: %s\n", libraryFolder, name, terms)
	}
	add("NOTICE.txt", []byte(notice))
	return files
}
