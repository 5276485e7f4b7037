package portable

import (
	"go/ast"
	"go/token"
	"go/types"
	"sort"
	"strings"
)

// writer collects the lines of the current block, and carries the comments and blank lines over.
type writer struct {
	// lines are not yet indented. One entry may hold several lines.
	lines []string
	// comments are those of the current declaration that are not yet written.
	comments []*ast.CommentGroup
	// lastLine is the Go line of what was written last.
	lastLine int
	current  *function
}

var (
	// endMarks disarms what would end a JavaScript line, or a script element around the module.
	endMarks = strings.NewReplacer("\u2028", " ", "\u2029", " ", "</", "< /", "<!--", "< !--")
	docMarks = strings.NewReplacer("*/", "* /", "@", `\@`)
)

func (t *translator) write(text string) { t.lines = append(t.lines, text) }

func (t *translator) lineOf(pos token.Pos) int { return t.fset.PositionFor(pos, false).Line }

// capture returns the lines that f writes.
func (t *translator) capture(f func()) []string {
	outer := t.lines
	t.lines = nil
	f()
	inner := t.lines
	t.lines = outer
	return inner
}

// scoped returns the lines that f writes in a block of their own.
func (t *translator) scoped(f func()) []string {
	t.openScope()
	defer t.closeScope()
	return t.capture(f)
}

func braces(lines []string) string {
	if len(lines) == 0 {
		return "{}"
	}
	return "{\n" + indent(strings.Join(lines, "\n")) + "\n}"
}

// startAt makes the comments after pos the next to write.
func (t *translator) startAt(pos token.Pos) {
	for _, file := range t.files {
		if file.FileStart <= pos && pos <= file.FileEnd {
			first := sort.Search(len(file.Comments), func(i int) bool { return file.Comments[i].Pos() >= pos })
			t.comments = file.Comments[first:]
		}
	}
	t.lastLine = t.lineOf(pos)
}

// advance writes the comments before pos, and a blank line wherever the Go source has one.
func (t *translator) advance(pos token.Pos) {
	t.writeComments(pos)
	t.keepBlankLine(pos)
}

func (t *translator) writeComments(before token.Pos) {
	for len(t.comments) > 0 && t.comments[0].Pos() < before {
		group := t.comments[0]
		t.comments = t.comments[1:]
		if lines := commentLines(group); len(lines) > 0 {
			t.keepBlankLine(group.Pos())
			t.write(slashes(lines))
		}
		t.lastLine = max(t.lastLine, t.lineOf(group.End()))
	}
}

func (t *translator) keepBlankLine(pos token.Pos) {
	line := t.lineOf(pos)
	if line > t.lastLine+1 {
		t.blankLine()
	}
	t.lastLine = max(t.lastLine, line)
}

func (t *translator) blankLine() {
	if len(t.lines) > 0 && t.lines[len(t.lines)-1] != "" {
		t.write("")
	}
}

// finish writes the comments inside a statement that ends at end, and the one that follows it on its line.
func (t *translator) finish(end token.Pos) {
	t.lastLine = t.lineOf(end)
	t.writeComments(end)
	if len(t.comments) == 0 || len(t.lines) == 0 || t.lineOf(t.comments[0].Pos()) != t.lastLine {
		return
	}
	if lines := commentLines(t.comments[0]); len(lines) == 1 {
		t.lines[len(t.lines)-1] += " " + slashes(lines)
		t.comments = t.comments[1:]
	}
}

// commentsBefore takes the comments before pos, for an item of a list. Each ends with a line break.
func (t *translator) commentsBefore(pos token.Pos) string {
	text := ""
	for _, line := range t.capture(func() { t.writeComments(pos) }) {
		if line != "" {
			text += line + "\n"
		}
	}
	return text
}

// commentLines is the text of a comment, without directives such as //go:build.
func commentLines(group *ast.CommentGroup) []string {
	text := endMarks.Replace(strings.TrimSpace(group.Text()))
	if text == "" {
		return nil
	}
	return strings.Split(text, "\n")
}

func slashes(lines []string) string {
	var b strings.Builder
	for _, line := range lines {
		b.WriteString(strings.TrimRight("// "+line, " ") + "\n")
	}
	return strings.TrimSuffix(b.String(), "\n")
}

// docText is the text of an object's comments. Where Go starts it with the name, that becomes the new name.
func docText(object types.Object, name string, groups ...*ast.CommentGroup) []string {
	var lines []string
	for _, group := range groups {
		lines = append(lines, commentLines(group)...)
	}
	if len(lines) > 0 {
		if rest, ok := strings.CutPrefix(lines[0], object.Name()+" "); ok {
			lines[0] = name + " " + rest
		}
	}
	return lines
}

// jsDoc is a JSDoc comment with a line break after it, or "" if there is nothing to say.
func jsDoc(text []string, tags ...string) string {
	var lines []string
	for _, line := range text {
		lines = append(lines, docMarks.Replace(line))
	}
	joined := strings.Join(tags, " ")
	if flat := strings.TrimSpace(strings.Join(lines, "") + " " + joined); flat == "" {
		return ""
	} else if len(lines) <= 1 && len(flat) < lineWidth-10 {
		return "/** " + flat + " */\n"
	}
	return tallDoc(append(lines, tags...))
}

func tallDoc(lines []string) string {
	var b strings.Builder
	for _, line := range lines {
		b.WriteString(strings.TrimRight(" * "+line, " ") + "\n")
	}
	return "/**\n" + b.String() + " */\n"
}
