// Package strictyaml reads YAML by the rules that overlays follow, with the same limits
// and the same positioned errors. It serves joltgen's own commands and scenarios, and may change.
package strictyaml

import "github.com/joltgen/joltgen/gen/internal/yamlnode"

type (
	// Node is a YAML value, or the absence of one.
	Node = yamlnode.Node
	// Entry is one key of a map with its value.
	Entry = yamlnode.Entry
	// Fields is a map whose keys are all known.
	Fields = yamlnode.Fields
	// Pos is a place in a file.
	Pos = yamlnode.Pos
	// Errors collects the problems of a walk.
	Errors = yamlnode.Errors
)

// ReadFile is os.ReadFile that refuses a file too large for Parse without reading all of it.
func ReadFile(name string) ([]byte, error) { return yamlnode.ReadFile(name) }

// Parse reads one YAML file. After a syntax error it returns an absent node.
func Parse(file string, data []byte, errs *Errors) Node { return yamlnode.Parse(file, data, errs) }

// ParseNumber reads a finite decimal number, or a fraction such as 1/120.
func ParseNumber(text string) (float64, bool) { return yamlnode.ParseNumber(text) }

// DidYouMean returns ` (did you mean "x"?)` for the known name nearest to name, or "".
func DidYouMean(name string, known []string) string { return yamlnode.DidYouMean(name, known) }
