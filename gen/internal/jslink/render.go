package jslink

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

const lineWidth = 120

func (o *output) render() string {
	var header strings.Builder
	for _, b := range o.index.blocks {
		header.WriteString(b.text)
	}
	parts := []string{header.String(), o.renderImports(), list("export {", o.exports(), "};")}
	for _, s := range o.sections() {
		var text strings.Builder
		for i, b := range s.blocks {
			if i > 0 && b.home != s.blocks[i-1].home && !strings.HasSuffix(text.String(), "\n\n") {
				text.WriteString("\n")
			}
			text.WriteString(b.text)
		}
		parts = append(parts, "// ---- "+s.title+" "+strings.Repeat("-", max(4, 80-len(s.title))), text.String())
	}
	for i, part := range parts {
		parts[i] = strings.Trim(part, "\n")
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n\n") + "\n"
}

// renderImports merges what the kept code takes from packages, and types from the other outputs.
func (o *output) renderImports() string {
	var lines []string
	bound := map[string]bool{}
	for _, typeOnly := range []bool{false, true} {
		format := "import %s from '%s';"
		if typeOnly {
			format = "/** @import %s from '%s' */"
		}
		// take reports whether "a", "a as b" or "* as b" is needed and not yet imported.
		take := func(clause string) bool {
			name := clause[strings.LastIndex(clause, " ")+1:]
			needed := o.used[name] && !bound[name] && (o.declared[name] == nil || !o.kept[o.declared[name]])
			bound[name] = true
			return needed
		}
		named := map[string][]string{}
		for _, line := range o.outsideImports(typeOnly) {
			if line.whole != "" && take(line.whole) {
				lines = append(lines, fmt.Sprintf(format, line.whole, line.from))
			}
			for _, name := range line.names {
				if take(name) {
					named[line.from] = append(named[line.from], name)
				}
			}
		}
		for _, from := range slices.Sorted(maps.Keys(named)) {
			slices.Sort(named[from])
			lines = append(lines, fmt.Sprintf(format, "{ "+strings.Join(named[from], ", ")+" }", from))
		}
	}
	return strings.Join(lines, "\n")
}

func (o *output) outsideImports(typeOnly bool) []importLine {
	var lines []importLine
	for _, m := range o.modules {
		for _, line := range m.imports {
			if line.typeOnly != typeOnly || o.visited[line.from] {
				continue
			}
			if line.isLocal() {
				line.from = "./" + o.otherOutput(line.from)
			}
			lines = append(lines, line)
		}
	}
	return lines
}

func list(opening string, names []string, closing string) string {
	if line := opening + " " + strings.Join(names, ", ") + " " + closing; len(line) <= lineWidth {
		return line
	}
	return opening + "\n  " + strings.Join(names, ",\n  ") + ",\n" + closing
}
