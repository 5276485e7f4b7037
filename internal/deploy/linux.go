package deploy

import (
	"bytes"
	"context"
	"debug/elf"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/mod/semver"
)

type linux struct{ toolchain }

const elfSearchPath = "$ORIGIN/" + libraryFolder

// linkerFlags asks for an RPATH, since a RUNPATH would not serve the libraries' own needs.
func (linux) linkerFlags() string {
	return "-r " + elfSearchPath + " -extldflags=-Wl,--disable-new-dtags"
}

// partOfGlibc matches the libraries that must be the machine's own, since they belong with its loader.
var partOfGlibc = regexp.MustCompile(`^(ld-linux.*|lib(c|m|mvec|dl|rt|pthread|resolv|util|anl))\.so`)

func (l linux) gather(ctx context.Context, program, folder string) (map[string]string, string, error) {
	strip, err := l.askCompiler(ctx, "-print-prog-name=strip")
	if err != nil {
		return nil, "", err
	}
	sources, glibc := map[string]string{}, "v2.0"
	var searched []string
	for queue := []string{program}; len(queue) > 0; queue = queue[1:] {
		file, err := readELF(queue[0])
		if err != nil {
			return nil, "", err
		}
		glibc, searched = newer(glibc, file.glibc), append(searched, file.folders...)
		for _, name := range file.libraries {
			if partOfGlibc.MatchString(name) || sources[name] != "" {
				continue
			}
			if sources[name] = find(name, searched...); sources[name] == "" {
				// The compiler knows the system's folders for its target, and repeats a name that it cannot find.
				if sources[name], _ = l.askCompiler(ctx, "-print-file-name="+name); !filepath.IsAbs(sources[name]) {
					return nil, "", fmt.Errorf("%s needs %s, which is not in its search path or the compiler's", filepath.Base(queue[0]), name)
				}
			}
			if _, err := run(ctx, strip, "--strip-unneeded", "-o", filepath.Join(folder, name), sources[name]); err != nil {
				return nil, "", err
			}
			queue = append(queue, sources[name])
		}
	}
	needs := fmt.Sprintf("Linux on %s, and glibc %s or later", processor(l.GOARCH), glibc[1:])
	return sources, needs, keepOnlyOwnSearchPath(program)
}

func (l linux) askCompiler(ctx context.Context, question string) (string, error) {
	return run(ctx, append(strings.Fields(l.CC), question)...)
}

func processor(goarch string) string {
	if goarch == "amd64" {
		return "x86-64 with AVX2"
	}
	return goarch
}

func newer(a, b string) string {
	if semver.Compare(a, b) < 0 {
		return b
	}
	return a
}

// elfNeeds is what one file asks of the loader.
type elfNeeds struct {
	libraries, folders []string
	// glibc is the newest version that it uses a symbol of, such as "v2.34".
	glibc string
}

func readELF(path string) (needs elfNeeds, err error) {
	file, err := elf.Open(path)
	if err != nil {
		return needs, err
	}
	defer file.Close()
	needs.libraries, err = file.ImportedLibraries()
	for _, tag := range []elf.DynTag{elf.DT_RPATH, elf.DT_RUNPATH} {
		lists, listErr := file.DynString(tag)
		err = errors.Join(err, listErr)
		for _, list := range lists {
			needs.folders = append(needs.folders, filepath.SplitList(strings.ReplaceAll(list, "$ORIGIN", filepath.Dir(path)))...)
		}
	}
	libraries, _ := file.DynamicVersionNeeds() // A file with no versions gives an error.
	for _, library := range libraries {
		for _, version := range library.Needs {
			needs.glibc = newer(needs.glibc, strings.Replace(version.Dep, "GLIBC_", "v", 1))
		}
	}
	return needs, err
}

// keepOnlyOwnSearchPath erases the folders of the build machine, which cgo's flags put in the program's RPATH.
// If they stayed, the program would load a library from there on any machine that has such a folder.
func keepOnlyOwnSearchPath(program string) error {
	data, err := os.ReadFile(program)
	if err != nil {
		return err
	}
	file, err := elf.NewFile(bytes.NewReader(data))
	if err != nil {
		return err
	}
	offsets, err := file.DynValue(elf.DT_RPATH)
	for _, offset := range offsets {
		// The list includes ours, so ours fits in its place.
		list := data[file.Section(".dynstr").Offset+offset:]
		clear(list[:bytes.IndexByte(list, 0)])
		copy(list, elfSearchPath)
	}
	return errors.Join(err, os.WriteFile(program, data, 0o700))
}
