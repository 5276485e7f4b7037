package jslink

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

// module is a source file taken apart: what it imports, and its top-level blocks.
type module struct {
	name    string // a path below templates/js, or a "#spec/..." specifier
	text    string
	imports []importLine
	blocks  []*block
}

// importLine is an import, a type-only import or a re-export.
type importLine struct {
	from     string
	names    []string // as written between the braces
	whole    string   // a default or namespace import, as written
	typeOnly bool
	reExport bool
}

var (
	valueImport = regexp.MustCompile(`^(import|export) (\{[^}]*\}|\* as \w+|\w+) from '([^']+)';\n`)
	typeImport  = regexp.MustCompile(`^/\*\* (@import) (\{[^}]*\}|\* as \w+|\w+) from '([^']+)';? \*/\n`)
)

func parseModule(name, text string) (*module, error) {
	m := &module{name: name, text: text}
	var body []string
	for text != "" {
		line, rest, _ := strings.Cut(text, "\n")
		if !isLink(line) {
			body, text = append(body, line), rest
			continue
		}
		pattern := valueImport
		if strings.Contains(line, "@import") {
			pattern = typeImport
		}
		match := pattern.FindStringSubmatch(text)
		if match == nil {
			return nil, fmt.Errorf("%s: cannot link %q; import by name in one statement, and export each declaration where it stands", sourceName(name), line)
		}
		m.imports = append(m.imports, parseImport(name, match[1], match[2], match[3]))
		text = text[len(match[0]):]
	}
	m.blocks = splitBlocks(m, body)
	return m, nil
}

// isLink reports whether a line starts an import, or an export that is not a declaration.
func isLink(line string) bool {
	return hasAnyPrefix(line, "import ", "import{", "import'", "export {", "export *", "export default") ||
		strings.Contains(line, "* @import ") && strings.HasPrefix(strings.TrimLeft(line, " \t/*"), "@import ")
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// sees reports whether the module's code can refer to a top-level name of the kit.
func (m *module) sees(name string, home *module) bool {
	return home == m || slices.ContainsFunc(m.imports, func(line importLine) bool {
		return !line.typeOnly && slices.Contains(line.names, name)
	})
}

func (m *module) isVirtual() bool { return strings.HasPrefix(m.name, "#") }

func parseImport(importer, keyword, clause, from string) importLine {
	line := importLine{from: from, typeOnly: keyword == "@import", reExport: keyword == "export"}
	if strings.HasPrefix(from, ".") {
		line.from = path.Join(path.Dir(importer), from)
	} else if rooted, ok := strings.CutPrefix(from, "/"); ok {
		line.from = rooted
	}
	if !strings.HasPrefix(clause, "{") {
		line.whole = clause
		return line
	}
	for name := range strings.SplitSeq(strings.Trim(clause, "{}"), ",") {
		if name = strings.TrimSpace(name); name != "" {
			line.names = append(line.names, name)
		}
	}
	return line
}

// isLocal tells the kit's own modules from packages.
func (line importLine) isLocal() bool {
	return strings.HasPrefix(line.from, "#") || strings.HasSuffix(line.from, ".js") && !strings.HasPrefix(line.from, "three/")
}

func sourceName(name string) string {
	if strings.HasPrefix(name, "#") {
		return name
	}
	return "templates/js/" + name
}
