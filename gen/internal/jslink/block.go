package jslink

import (
	"regexp"
	"slices"
	"strings"
)

// block is one top-level declaration with the comment above it, or a comment alone.
type block struct {
	home     *module
	text     string
	declares []string
	// mentions lists the names that it may use, in code or in JSDoc types. It errs toward
	// too many, which only keeps a declaration that was not needed.
	mentions []string
	kind     kind
	exported bool // by the export keyword; a typedef needs none
}

// kind says what a block does while its file loads, and so where it may stand.
type kind int

const (
	remark   kind = iota // a comment alone
	typedef              // only for tsc
	function             // hoisted, so it may stand below its users
	class                // must stand above what uses it at load, but runs nothing
	eager                // runs at load
)

func (b *block) hasCode() bool { return b.kind > typedef }

var (
	declaration = regexp.MustCompile(`^(export )?(const|let|class|(?:async )?function\*?) ([\w$]+)`)
	typeTag     = regexp.MustCompile(`@(typedef|callback)\s+`)
	identifier  = regexp.MustCompile(`[\w$]+`)
)

// splitBlocks relies on the formatter: only what is at the top level starts in the first column.
func splitBlocks(home *module, lines []string) []*block {
	var blocks []*block
	start, code := 0, -1 // the lines at which the open block and its code begin
	inComment := false
	for i, line := range lines {
		starts := !inComment && hasAnyPrefix(line, "/*", "//", "export ", "const ", "let ", "class ", "async ", "function")
		if starts && i > start && (code >= 0 || lines[i-1] == "" || typeTag.MatchString(strings.Join(lines[start:i], "\n"))) {
			blocks = append(blocks, newBlock(home, lines[start:i], code-start))
			start, code = i, -1
		}
		if inComment || strings.HasPrefix(line, "/*") {
			inComment = !strings.Contains(line, "*/")
		} else if code < 0 && line != "" && !strings.HasPrefix(line, "//") {
			code = i
		}
	}
	blocks = append(blocks, newBlock(home, lines[start:], code-start))
	return slices.DeleteFunc(blocks, func(b *block) bool { return b.text == "" })
}

// newBlock takes the index of the first line of code, which is negative for a comment alone.
func newBlock(home *module, lines []string, code int) *block {
	b := &block{home: home}
	var match []string
	if code >= 0 {
		b.kind, match = eager, declaration.FindStringSubmatch(lines[code])
		lines[code] = strings.TrimPrefix(lines[code], "export ")
	}
	if text := strings.Trim(strings.Join(lines, "\n"), "\n"); text != "" {
		b.text = text + "\n"
		if lines[len(lines)-1] == "" {
			b.text += "\n"
		}
	}
	b.mentions = mentions(b.text)
	switch {
	case match != nil:
		b.declares, b.exported = []string{match[3]}, match[1] != ""
		if strings.Contains(match[2], "function") {
			b.kind = function
		} else if match[2] == "class" && strings.HasSuffix(lines[code], match[3]+" {") && !classRunsCode.MatchString(b.text) {
			b.kind = class
		}
	case code < 0:
		if b.declares = typeNames(b.text); b.declares != nil {
			b.kind = typedef
		}
	}
	return b
}

// classRunsCode finds a static field, a static block or a computed key.
var classRunsCode = regexp.MustCompile(`\n  (static [^(\n]*[={]|(\w+ )*\*?\[)`)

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

// mentions passes over comments that start a line, but for the types of their tags.
func mentions(text string) []string {
	var names []string
	for text != "" {
		text = strings.TrimLeft(text, " \t\n")
		var part string
		if strings.HasPrefix(text, "/*") {
			part, text, _ = strings.Cut(text, "*/")
			names = appendTagTypes(names, part)
		} else if part, text, _ = strings.Cut(text, "\n"); !strings.HasPrefix(part, "//") {
			names = appendNames(names, part)
		}
	}
	return names
}

func appendTagTypes(names []string, comment string) []string {
	for {
		_, tag, found := strings.Cut(comment, "@")
		if !found {
			return names
		}
		var braced string
		braced, comment = cutBraces(strings.TrimLeft(strings.TrimLeftFunc(tag, isNamePart), " \t\n"))
		names = appendNames(names, braced)
	}
}

// appendNames adds the words of code that are not properties.
func appendNames(names []string, code string) []string {
	for end := 0; end < len(code); end++ {
		start := end
		for end < len(code) && isNamePart(rune(code[end])) {
			end++
		}
		if before := code[:start]; end > start && (!strings.HasSuffix(before, ".") || strings.HasSuffix(before, "...")) {
			names = append(names, code[start:end])
		}
	}
	return names
}

func isNamePart(r rune) bool {
	return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '_' || r == '$'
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
