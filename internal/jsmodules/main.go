// Command jsmodules writes the generated modules that templates/js imports, such as "#sim", into .modules.
// With them, tsc and an editor can check the templates. Run it from the top of the repository.
package main

import (
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/joltgen/joltgen/gen"
)

const folder = ".modules"

func write() error {
	modules, err := gen.JSModules()
	if err != nil {
		return err
	}
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	for specifier, text := range modules {
		name := filepath.Join(folder, strings.TrimPrefix(specifier, "#")+".js")
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			return err
		}
		// A file that holds only types needs the export to count as a module.
		if err := os.WriteFile(name, []byte(text+"\nexport {};\n"), 0o644); err != nil {
			return err
		}
	}
	return nil
}

func main() {
	if err := write(); err != nil {
		log.Fatal(err)
	}
}
