// Package yamlnode walks YAML strictly and reports every problem with its position.
//
// Struct decoding is not used because it reads 2.7 as the integer 2 and 010 as 8,
// accepts .nan, and loses positions.
package yamlnode

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// Node is a YAML value, or the absence of one. A reader that finds the wrong kind of
// value records an error and returns a zero value, so that the walk can go on.
type Node struct {
	raw  *yaml.Node
	pos  Pos
	errs *Errors
	key  string
}

func (n Node) child(raw *yaml.Node) Node {
	pos := Pos{n.pos.File, raw.Line, raw.Column}
	if raw.Kind == yaml.AliasNode {
		raw = raw.Alias
	}
	return Node{raw, pos, n.errs, n.key}
}

// Pos is where the value is in its file. For an absent value, it is where the enclosing map is.
func (n Node) Pos() Pos { return n.pos }

// Errorf records a problem at the node.
func (n Node) Errorf(format string, args ...any) { n.errs.Addf(n.pos, format, args...) }

// Present reports whether the value was written, even as null.
func (n Node) Present() bool { return n.raw != nil }

// IsNull reports whether the value is absent, empty or null.
func (n Node) IsNull() bool { return n.raw == nil || n.IsScalar() && n.raw.Tag == "!!null" }

// IsScalar reports whether the value is neither a map nor a list.
func (n Node) IsScalar() bool { return n.raw != nil && n.raw.Kind == yaml.ScalarNode }

// IsQuoted reports whether the value is marked as text, by quotes, a block or a tag, whatever it looks like.
func (n Node) IsQuoted() bool { return n.IsScalar() && n.raw.Style != 0 && n.raw.Tag == "!!str" }

// IsMap reports whether the value is a map.
func (n Node) IsMap() bool { return n.raw != nil && n.raw.Kind == yaml.MappingNode }

// IsList reports whether the value is a list.
func (n Node) IsList() bool { return n.raw != nil && n.raw.Kind == yaml.SequenceNode }

// Describe names the value for an error message.
func (n Node) Describe() string {
	switch {
	case n.IsNull():
		return "nothing"
	case n.IsMap():
		return "a map"
	case n.IsList():
		return "a list"
	}
	return quote(n.raw.Value)
}

// quote cuts text short, so that a wrong file does not fill the terminal.
func quote(text string) string {
	const most = 60
	if utf8.RuneCountInString(text) > most {
		return fmt.Sprintf("%.*q...", most, text)
	}
	return strconv.Quote(text)
}

// Text returns a scalar as it was written. A null gives "".
func (n Node) Text() string {
	if n.IsNull() {
		return ""
	}
	if !n.IsScalar() {
		n.Errorf("want text, got %s", n.Describe())
		return ""
	}
	return n.raw.Value
}

// Bool reads true or false, quoted or not. A null gives false.
func (n Node) Bool() bool {
	if n.IsNull() {
		return false
	}
	value, ok := n.AsBool()
	if !ok {
		n.Errorf("want true or false, got %s%s", n.Describe(), n.BoolHint())
	}
	return value
}

// AsBool is Bool for a caller that writes its own error message.
func (n Node) AsBool() (value, ok bool) {
	word := n.lowerCase()
	return word == "true", word == "true" || word == "false"
}

// BoolHint says how to correct a value that is nearly a boolean, starting with "; ", or gives "".
func (n Node) BoolHint() string {
	switch n.lowerCase() {
	case "yes", "y", "on", "1":
		return "; write true"
	case "no", "n", "off", "0":
		return "; write false"
	}
	return ""
}

func (n Node) lowerCase() string {
	if !n.IsScalar() {
		return ""
	}
	return strings.ToLower(n.raw.Value)
}

// Items returns a list's values. A null is an empty list.
func (n Node) Items() []Node {
	if n.IsNull() {
		return nil
	}
	if !n.IsList() {
		n.Errorf("want a list, got %s", n.Describe())
		return nil
	}
	items := make([]Node, len(n.raw.Content))
	for i, raw := range n.raw.Content {
		items[i] = n.child(raw)
	}
	return items
}
