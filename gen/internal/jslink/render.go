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
	for _, typeOnly := range []bool{false, true} {
		format := "import %s from '%s';"
		if typeOnly {
			format = "/** @import %s from '%s' */"
		}
		named := map[string][]string{}
		for _, b := range o.outsideImports() {
			switch {
			case b.typeOnly != typeOnly:
			case b.isNamed():
				named[b.from] = append(named[b.from], b.clause())
			default:
				lines = append(lines, fmt.Sprintf(format, b.clause(), b.from))
			}
		}
		for _, from := range slices.Sorted(maps.Keys(named)) {
			slices.Sort(named[from])
			lines = append(lines, fmt.Sprintf(format, "{ "+strings.Join(named[from], ", ")+" }", from))
		}
	}
	return strings.Join(lines, "\n")
}

// outsideImports lists what the joined file imports, each thing once. An import of a value also brings its type.
func (o *output) outsideImports() []*binding {
	var merged []*binding
	for _, original := range o.outside {
		b := *original
		if b.local {
			entry := o.entryOf(b.from)
			if entry == o.folder && b.source == b.name {
				continue // The file declares it under this name.
			}
			b.from = "./" + o.Outputs[entry]
		}
		same := func(other *binding) bool {
			return other.from == b.from && other.source == b.source && other.name == b.name
		}
		if i := slices.IndexFunc(merged, same); i >= 0 {
			merged[i].typeOnly = merged[i].typeOnly && b.typeOnly
		} else {
			merged = append(merged, &b)
		}
	}
	return merged
}

func list(opening string, names []string, closing string) string {
	if line := opening + " " + strings.Join(names, ", ") + " " + closing; len(line) <= lineWidth {
		return line
	}
	return opening + "\n  " + strings.Join(names, ",\n  ") + ",\n" + closing
}
