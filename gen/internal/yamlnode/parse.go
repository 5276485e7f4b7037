package yamlnode

import (
	"errors"
	"io"
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"
)

// Parse reads one YAML or JSON file, in UTF-8 or UTF-16. After a syntax error, or past
// a limit, it returns an absent node.
func Parse(file string, data []byte, errs *Errors) Node {
	root := Node{pos: Pos{file, 1, 1}, errs: errs}
	if len(data) > maxBytes {
		root.Errorf("%s", tooLarge)
		return root
	}
	text, bad := decodeText(data)
	text, isJSON := jsonAsYAML(text)
	var raw *yaml.Node
	if bad == nil {
		raw, bad = parseDocument(text)
	}
	if bad != nil && bad.message == tabIndent {
		raw, bad = parseDocument(forgiveIdleTabs(text))
	}
	if bad != nil {
		errs.Addf(Pos{file, bad.line, bad.col}, "%s", bad.message)
	}
	if raw == nil {
		return root
	}
	if at, problem := new(budget).spend(raw); problem != "" {
		root.child(at).Errorf("%s", problem)
		return root
	}
	if !isJSON {
		root.child(raw).findSlips()
	}
	return root.child(raw)
}

// fault is a problem that stops the reading of a file.
type fault struct {
	line, col int
	message   string
}

// parseDocument returns the one document in text, or nil for none. Empty ones, as after
// a closing "---", do not count.
func parseDocument(text string) (*yaml.Node, *fault) {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	var found *yaml.Node
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return found, nil
		} else if err != nil {
			return nil, explainSyntax(err, decoder, text)
		}
		if len(document.Content) == 0 || isEmpty(document.Content[0]) {
			continue
		}
		if found != nil {
			return nil, &fault{document.Line, document.Column, `a second document starts here; remove the "---", or use one file for each`}
		}
		found = document.Content[0]
	}
}

func isEmpty(node *yaml.Node) bool { return node.Tag == "!!null" && node.Value == "" }

var idleIndent = regexp.MustCompile(`(?m)^[ \t]+(#|$)`)

// forgiveIdleTabs replaces the tabs that indent nothing: on blank lines and before comments.
func forgiveIdleTabs(text string) string {
	return idleIndent.ReplaceAllStringFunc(text, func(indent string) string {
		return strings.ReplaceAll(indent, "\t", " ")
	})
}
