package portable

import (
	_ "embed"
	"regexp"
	"strings"
)

//go:embed helpers.js
var helperSource string

// helpers holds the declarations of helpers.js by name, and helperOrder their order.
var helpers, helperOrder = splitHelpers()

func splitHelpers() (map[string]string, []string) {
	declaration := regexp.MustCompile(`(?m)^export (?:function|const) (\w+)`)
	texts := map[string]string{}
	var order []string
	for _, text := range strings.Split(strings.TrimSpace(helperSource), "\n\n") {
		if match := declaration.FindStringSubmatch(text); match != nil {
			texts[match[1]], order = text, append(order, match[1])
		}
	}
	return texts, order
}

// helper adds a helper to the module, and returns its name.
func (t *translator) helper(name string) string {
	if !t.usedHelpers[name] {
		t.usedHelpers[name] = true
		if object := t.topLevel[name]; object != nil {
			t.refuseAt(object.Pos(), "the JavaScript needs the name %s for itself; rename %s", name, object.Name())
		}
		for _, other := range helperOrder {
			if strings.Contains(helpers[name], other+"(") {
				t.helper(other)
			}
		}
	}
	return name
}

func (t *translator) callHelper(name string, args ...string) js {
	return callOf(t.helper(name), args...)
}
