package yamlnode

import (
	"regexp"
	"strconv"

	"gopkg.in/yaml.v3"
)

var syntaxError = regexp.MustCompile(`^yaml: (?:line (\d+): )?(.*)`)

// Parse reads one YAML file. After a syntax error it returns an absent node.
func Parse(file string, data []byte, errs *Errors) Node {
	root := Node{pos: Pos{file, 1, 1}, errs: errs}
	var document yaml.Node
	if err := yaml.Unmarshal(data, &document); err != nil {
		pos, message := root.pos, err.Error()
		if match := syntaxError.FindStringSubmatch(message); match != nil {
			line, _ := strconv.Atoi(match[1])
			pos.Line, message = max(line, 1), match[2]
		}
		errs.Addf(pos, "%s", message)
		return root
	}
	if len(document.Content) == 0 {
		return root
	}
	return root.child(document.Content[0])
}
