package deploy

import (
	"context"
	"debug/macho"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

type macOS struct{ toolchain }

// linkerFlags leaves room for install_name_tool to change the search path.
func (macOS) linkerFlags() string { return "-extldflags=-Wl,-headerpad_max_install_names" }

func (m macOS) gather(ctx context.Context, program, folder string) (map[string]string, string, error) {
	sources := map[string]string{}
	var searched []string
	for queue := [][2]string{{program, program}}; len(queue) > 0; queue = queue[1:] {
		source, copied := queue[0][0], queue[0][1]
		libraries, folders, err := readMachO(source)
		if err != nil {
			return nil, "", err
		}
		edit := []string{"install_name_tool"}
		for _, old := range folders {
			searched = append(searched, strings.Replace(old, "@loader_path", filepath.Dir(source), 1))
			edit = append(edit, "-delete_rpath", old)
		}
		for _, library := range libraries {
			if strings.HasPrefix(library, "/usr/lib/") || strings.HasPrefix(library, "/System/") {
				continue
			}
			name := filepath.Base(library)
			edit = append(edit, "-change", library, "@executable_path/"+libraryFolder+"/"+name)
			if sources[name] != "" {
				continue
			}
			if sources[name] = find(name, append([]string{filepath.Dir(library)}, searched...)...); sources[name] == "" {
				return nil, "", fmt.Errorf("%s needs %s, which is not in its search path", filepath.Base(source), library)
			}
			data, err := os.ReadFile(sources[name])
			if err == nil {
				err = os.WriteFile(filepath.Join(folder, name), data, 0o700)
			}
			if err != nil {
				return nil, "", err
			}
			queue = append(queue, [2]string{sources[name], filepath.Join(folder, name)})
		}
		// Each edit breaks the signature, and arm64 runs nothing without one.
		for _, command := range [][]string{edit, {"strip", "-x"}, {"codesign", "--force", "--sign", "-"}} {
			if len(command) == 1 {
				continue
			}
			if _, err := run(ctx, append(command, copied)...); err != nil {
				return nil, "", err
			}
		}
	}
	return sources, "macOS on " + processor(m.GOARCH), nil
}

func readMachO(path string) (libraries, folders []string, err error) {
	file, err := macho.Open(path)
	if err != nil {
		return nil, nil, err
	}
	defer file.Close()
	for _, load := range file.Loads {
		if rpath, ok := load.(*macho.Rpath); ok {
			folders = append(folders, rpath.Path)
		}
	}
	libraries, err = file.ImportedLibraries()
	return libraries, folders, err
}
