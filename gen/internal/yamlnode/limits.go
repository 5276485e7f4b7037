package yamlnode

import (
	"fmt"
	"io"
	"os"
	"slices"

	"gopkg.in/yaml.v3"
)

// The limits count every use of an alias in full, so that a small file cannot expand into a huge one.
const (
	maxBytes  = 1 << 20
	maxDepth  = 32
	maxValues = 100_000
)

var (
	tooLarge = fmt.Sprintf("the file is over the limit of %d MiB", maxBytes>>20)
	tooMany  = fmt.Sprintf("the file is over the limit of %d values", maxValues)
	tooDeep  = fmt.Sprintf("maps and lists are nested deeper than the limit of %d", maxDepth)
)

// ReadFile is os.ReadFile that refuses a file too large for Parse without reading all of it.
func ReadFile(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxBytes {
		var errs Errors
		errs.Addf(Pos{name, 1, 1}, "%s", tooLarge)
		return nil, errs.Err()
	}
	return data, nil
}

// budget walks a document as if its aliases were written out, and stops at the first limit.
type budget struct {
	values, bytes int
	// open holds the maps and lists around the node being walked.
	open []*yaml.Node
}

// spend counts a node and all that is in it. If that passes a limit, it says which one and where.
func (b *budget) spend(node *yaml.Node) (at *yaml.Node, problem string) {
	if node.Kind == yaml.AliasNode {
		if slices.Contains(b.open, node.Alias) {
			return node, fmt.Sprintf("*%s is used inside its own anchor, so it would never end", node.Value)
		}
		_, problem = b.spend(node.Alias)
		return node, problem
	}
	b.values++
	b.bytes += len(node.Value)
	switch {
	case b.values > maxValues:
		return node, tooMany + ", counting each use of an alias"
	case b.bytes > maxBytes:
		return node, tooLarge + ", counting each use of an alias"
	case node.Kind != yaml.ScalarNode && len(b.open) == maxDepth:
		return node, tooDeep
	}
	b.open = append(b.open, node)
	for _, child := range node.Content {
		if at, problem = b.spend(child); problem != "" {
			break
		}
	}
	b.open = b.open[:len(b.open)-1]
	return at, problem
}
