// Package project finds the Go module around a folder, which decides the kit's import
// path and where it looks for Jolt.
package project

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"github.com/joltgen/joltgen/gen"
	"github.com/joltgen/joltgen/internal/outdir"
)

// JoltFolder is the name of the Jolt install in a project's root.
const JoltFolder = ".jolt"

// StandaloneModule names the module of a kit that is generated outside any other.
const StandaloneModule = "joltkit"

// standaloneGoMod is that module's go.mod, until the user adds to it.
const standaloneGoMod = "// " + gen.Marker + "\n\nmodule " + StandaloneModule + "\n\ngo 1.25.0\n"

const ownModule = "github.com/joltgen/joltgen"

// Kit is where an output folder stands in its project.
type Kit struct {
	// Root is the project's folder: the module's root or, with no module, the output folder's parent.
	Root string
	// ImportPath and JoltDir are as in gen.Options.
	ImportPath, JoltDir string
	// GoMod is the go.mod of a kit that is a module of its own, and empty for any other.
	GoMod string
	// HasNeedlessGoMod is set when such a kit is joining a module that was made around it.
	HasNeedlessGoMod bool
}

// IsOwnOutput reports whether the folder is out/ in a clone of joltgen.
func (k Kit) IsOwnOutput() bool { return k.ImportPath == ownModule+"/out" }

// Locate describes the output folder out, which need not exist yet.
func Locate(out string) (Kit, error) {
	out, err := resolve(out)
	if err != nil {
		return Kit{}, err
	}
	root, modulePath, err := findModule(out)
	if err != nil {
		return Kit{}, err
	}
	goMod, _ := outdir.ReadGenerated(filepath.Join(out, "go.mod"))
	// Joining the module around it would lose what the user added, such as a require.
	isEdited := goMod != nil && strings.ReplaceAll(string(goMod), "\r\n", "\n") != standaloneGoMod
	if modulePath == "" || isEdited {
		kit := Kit{Root: filepath.Dir(out), ImportPath: StandaloneModule, JoltDir: "../" + JoltFolder, GoMod: standaloneGoMod}
		if isEdited {
			kit.GoMod, kit.ImportPath = string(goMod), modfile.ModulePath(goMod)
		}
		if kit.ImportPath == "" {
			return Kit{}, fmt.Errorf("%s has no module line", filepath.Join(out, "go.mod"))
		}
		return kit, nil
	}
	down, downErr := filepath.Rel(root, out)
	up, upErr := filepath.Rel(out, root)
	if err := errors.Join(downErr, upErr); err != nil {
		return Kit{}, err
	}
	importPath := path.Join(modulePath, filepath.ToSlash(down))
	if err := module.CheckImportPath(importPath); err != nil {
		return Kit{}, fmt.Errorf("the Go kit could not be imported from that folder: %w; choose another -out, or pass -target js", err)
	}
	return Kit{Root: root, ImportPath: importPath, JoltDir: path.Join(filepath.ToSlash(up), JoltFolder), HasNeedlessGoMod: goMod != nil}, nil
}

// Root returns the folder of the project that dir is in, or dir itself when it is in none.
func Root(dir string) (string, error) {
	dir, err := resolve(dir)
	if err != nil {
		return "", err
	}
	root, _, err := findModule(dir)
	return root, err
}

// findModule looks upward for a go.mod. It passes over a standalone kit's own, so that
// the kit joins a module that is later made around it. With no module, modulePath is "".
func findModule(start string) (root, modulePath string, err error) {
	root = start
	for dir := start; ; dir = filepath.Dir(dir) {
		name := filepath.Join(dir, "go.mod")
		if generated, _ := outdir.ReadGenerated(name); generated != nil {
			root = filepath.Dir(dir)
		} else if text, err := os.ReadFile(name); err == nil {
			if modulePath = modfile.ModulePath(text); modulePath == "" {
				return "", "", fmt.Errorf("%s has no module line", name)
			}
			return dir, modulePath, nil
		} else if !errors.Is(err, fs.ErrNotExist) {
			return "", "", err
		}
		if filepath.Dir(dir) == dir {
			return root, "", nil
		}
	}
}

// resolve makes dir absolute and follows the links in the part that exists, since the
// compiler will follow ".." from where the files really are.
func resolve(dir string) (string, error) {
	resolved, err := filepath.EvalSymlinks(dir)
	if errors.Is(err, fs.ErrNotExist) && filepath.Dir(filepath.Clean(dir)) != dir {
		dir = filepath.Clean(dir)
		parent, err := resolve(filepath.Dir(dir))
		return filepath.Join(parent, filepath.Base(dir)), err
	}
	if err != nil || filepath.IsAbs(resolved) {
		return resolved, err
	}
	current, err := os.Getwd()
	if err != nil {
		return "", err
	}
	current, err = filepath.EvalSymlinks(current)
	return filepath.Join(current, resolved), err
}
