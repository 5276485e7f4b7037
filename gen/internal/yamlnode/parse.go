package yamlnode

import (
	"errors"
	"io"
	"path/filepath"
	"strings"

	"gopkg.in/yaml.v3"
)

// Parse reads one file, in UTF-8 or in UTF-16 with a byte order mark. A name that ends in .json or
// .jsonc means JSON, and any other YAML. After a syntax error, or past a limit, it returns an absent node.
func Parse(file string, data []byte, errs *Errors) Node {
	root := Node{pos: Pos{file, 1, 1}, errs: errs}
	if len(data) > maxBytes {
		root.Errorf("%s", tooLarge)
		return root
	}
	parse := parseYAML
	if extension := strings.ToLower(filepath.Ext(file)); extension == ".json" || extension == ".jsonc" {
		parse = parseJSON
	}
	var raw *yaml.Node
	text, bad := decodeText(data)
	if bad == nil {
		raw, bad = parse(text)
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
	root.child(raw).findTypos()
	return root.child(raw)
}

// fault is a problem that stops the reading of a file.
type fault struct {
	line, col int
	message   string
}

// parseYAML returns the one document in text, or nil if there is none.
// An empty document, such as the one after a closing "---", does not count.
func parseYAML(text string) (*yaml.Node, *fault) {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	var found *yaml.Node
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return found, nil
		} else if err != nil {
			return nil, explainSyntax(err, text)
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
