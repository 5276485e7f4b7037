package yamlnode

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tailscale/hujson"
	"gopkg.in/yaml.v3"
)

// parseJSON reads JSON that may have comments and trailing commas, and gives the tree that YAML would.
func parseJSON(text string) (*yaml.Node, *fault) {
	// hujson has no limit on nesting, so a file of brackets could overflow the stack.
	if strings.Count(text, "[")+strings.Count(text, "{") > maxValues {
		return nil, &fault{1, 1, tooMany}
	}
	// The line end closes a "//" comment on the last line.
	value, err := hujson.Parse([]byte(text + "\n"))
	if err != nil {
		// After an unclosed quote, the error quotes text from the lines below too.
		problem, _, _ := strings.Cut(fmt.Sprint(errors.Unwrap(err)), "\n")
		bad := &fault{1, 1, fmt.Sprintf("this is not valid JSON: %.100s", problem)}
		_, _ = fmt.Sscanf(err.Error(), "hujson: line %d, column %d:", &bad.line, &bad.col)
		bad.line = min(bad.line, 1+strings.Count(text, "\n"))
		return nil, bad
	}
	return (&cursor{text: text, line: 1, col: 1}).convert(value), nil
}

// cursor turns byte offsets into lines and columns. It only moves forward, so a file is counted once.
type cursor struct {
	text              string
	offset, line, col int
}

func (c *cursor) convert(value hujson.Value) *yaml.Node {
	for _, r := range c.text[c.offset:value.StartOffset] {
		if c.col++; r == '\n' {
			c.line, c.col = c.line+1, 1
		}
	}
	c.offset = value.StartOffset
	node := &yaml.Node{Line: c.line, Column: c.col}
	switch value := value.Value.(type) {
	case *hujson.Object:
		node.Kind = yaml.MappingNode
		for _, member := range value.Members {
			node.Content = append(node.Content, c.convert(member.Name), c.convert(member.Value))
		}
	case *hujson.Array:
		node.Kind = yaml.SequenceNode
		for _, element := range value.Elements {
			node.Content = append(node.Content, c.convert(element))
		}
	case hujson.Literal:
		node.Kind, node.Value = yaml.ScalarNode, value.String()
		if value.Kind() == 'n' {
			node.Tag = "!!null"
		} else if value.Kind() == '"' {
			node.Tag, node.Style = "!!str", yaml.DoubleQuotedStyle
		}
	}
	return node
}
