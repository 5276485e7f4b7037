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

// block is one top-level declaration with the comment above it, or a comment alone.
type block struct {
	text     string
	declares []string
	exported bool // by the export keyword; a typedef needs none
	hasCode  bool
	isType   bool
}

var (
	valueImport = regexp.MustCompile(`(?m)^(import|export) (\{[^}]*\}|\* as \w+|\w+) from '([^']+)';\n`)
	typeImport  = regexp.MustCompile(`(?m)^/\*\* (@import) (\{[^}]*\}|\* as \w+|\w+) from '([^']+)';? \*/\n`)
	strayLink   = regexp.MustCompile(`(?m)^(import[ {']|export (default|\*|\{)|\s*/?\*+ @import ).*`)
	declaration = regexp.MustCompile(`^(export )?(?:const|let|class|(?:async )?function\*?) ([\w$]+)`)
	blockStart  = regexp.MustCompile(`^(/\*|//|(export|const|let|class|async|function)\b)`)
	typeTag     = regexp.MustCompile(`@(typedef|callback)\s+`)
	identifier  = regexp.MustCompile(`[\w$]+`)
)

func parseModule(name, text string) (*module, error) {
	m := &module{name: name}
	for _, pattern := range []*regexp.Regexp{valueImport, typeImport} {
		for _, match := range pattern.FindAllStringSubmatch(text, -1) {
			m.imports = append(m.imports, parseImport(name, match[1], match[2], match[3]))
		}
		text = pattern.ReplaceAllString(text, "")
	}
	if line := strayLink.FindString(text); line != "" {
		return nil, fmt.Errorf("%s: cannot link %q; import by name in one statement, and export each declaration where it stands", sourceName(name), line)
	}
	m.blocks = splitBlocks(text)
	return m, nil
}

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

// splitBlocks relies on the formatter: only what is at the top level starts in the first column.
func splitBlocks(text string) []*block {
	var blocks []*block
	var current *block
	inComment := false
	for line := range strings.Lines(strings.TrimLeft(text, "\n")) {
		if current == nil || !inComment && blockStart.MatchString(line) && current.isComplete() {
			current = &block{}
			blocks = append(blocks, current)
		}
		switch {
		case inComment || strings.HasPrefix(line, "/*"):
			inComment = !strings.Contains(line, "*/")
		case strings.HasPrefix(line, "//") || line == "\n" || current.hasCode:
		default:
			current.hasCode = true
			if match := declaration.FindStringSubmatch(line); match != nil {
				current.declares, current.exported = []string{match[2]}, match[1] != ""
				line = strings.TrimPrefix(line, "export ")
			}
		}
		current.text += line
	}
	for _, b := range blocks {
		if !b.hasCode {
			b.declares = typeNames(b.text)
			b.isType = b.declares != nil
		}
	}
	return blocks
}

func (b *block) isComplete() bool {
	return b.hasCode || strings.HasSuffix(b.text, "\n\n") || typeTag.MatchString(b.text)
}

func typeNames(comment string) []string {
	var names []string
	for _, at := range typeTag.FindAllStringIndex(comment, -1) {
		_, rest := cutBraces(comment[at[1]:])
		names = append(names, identifier.FindString(rest))
	}
	return names
}

// cutBraces splits text after the balanced braces that it starts with, if any.
func cutBraces(text string) (braced, rest string) {
	depth := 0
	for i, r := range text {
		switch r {
		case '{':
			depth++
		case '}':
			depth--
		}
		if depth == 0 && i == 0 {
			return "", text
		} else if depth == 0 {
			return text[:i+1], text[i+1:]
		}
	}
	return text, ""
}

var (
	ownLineComment = regexp.MustCompile(`(?m)^[ \t]*(/\*(?s:.*?)\*/|//.*)`)
	typedTag       = regexp.MustCompile(`@\w+\s+\{`)
	reference      = regexp.MustCompile(`\.*[\w$]+`)
)

// mentions lists the names that a block may use, in code or in JSDoc types. It errs
// toward too many, which only keeps a declaration that was not needed.
func (b *block) mentions() []string {
	code := ownLineComment.ReplaceAllStringFunc(b.text, func(comment string) string {
		var types strings.Builder
		for _, at := range typedTag.FindAllStringIndex(comment, -1) {
			braced, _ := cutBraces(comment[at[1]-1:])
			types.WriteString(braced)
		}
		return types.String()
	})
	var names []string
	for _, word := range reference.FindAllString(code, -1) {
		if word = strings.TrimPrefix(word, "..."); word[0] != '.' {
			names = append(names, word)
		}
	}
	return names
}

var (
	classMember  = regexp.MustCompile(`(?m)^  (?:(?:static|async|get|set) )*(\w+)(?:\(| =|;)|^    this\.(\w+) =`)
	objectMember = regexp.MustCompile(`(?m)^    (?:(?:async|get|set) )*(\w+)[(:,]`)
)

// members lists the public names of a class, or of the object literal that a function ends by returning.
func (b *block) members() []string {
	pattern, text := classMember, b.text
	if !strings.Contains("\n"+text, "\nclass ") {
		pattern = objectMember
		_, text, _ = strings.Cut(text, "\n  return {\n")
	}
	var names []string
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		if name := strings.Join(match[1:], ""); name != "constructor" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func sourceName(name string) string {
	if strings.HasPrefix(name, "#") {
		return name
	}
	return "templates/js/" + name
}
