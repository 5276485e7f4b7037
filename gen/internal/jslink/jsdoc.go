package jslink

import (
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

// tag is one JSDoc tag, such as "@param {number} mass In kg".
type tag struct {
	name   string
	typ    string // with its braces, or empty
	rest   string
	offset int // of its name in the comment
}

// tags reads a JSDoc comment. Like tsc, it sees a tag only after white space or the comment's stars.
func tags(comment string) []tag {
	var found []tag
	comment = strings.TrimSuffix(comment, "*/")
	text := comment
	for {
		before, after, ok := strings.Cut(text, "@")
		if !ok {
			return found
		}
		text = after
		if before == "" || !strings.ContainsAny(before[len(before)-1:], " \t\n*") {
			continue
		}
		t := tag{name: firstWord(text), offset: len(comment) - len(text)}
		t.typ, text = cutBraces(strings.TrimLeft(text[len(t.name):], margin))
		t.rest = strings.TrimLeft(text, margin)
		found = append(found, t)
	}
}

// margin is what may stand between the parts of a tag, which can run over several lines.
const margin = " \t\n*"

func hasTag(comment []byte, names ...string) bool {
	return slices.ContainsFunc(tags(string(comment)), func(t tag) bool { return slices.Contains(names, t.name) })
}

func firstWord(text string) string {
	if end := strings.IndexFunc(text, func(r rune) bool { return !js.IsIdentifierContinue([]byte(string(r))) }); end >= 0 {
		return text[:end]
	}
	return text
}

// namesInList gives A and B for "A, B and some words".
func namesInList(text string) []string {
	name := firstWord(text)
	if rest, ok := strings.CutPrefix(text[len(name):], ","); ok {
		return append(namesInList(strings.TrimLeft(rest, margin)), name)
	}
	return []string{name}
}

// cutBraces splits text after the balanced braces that it starts with, if any.
func cutBraces(text string) (braced, rest string) {
	if !strings.HasPrefix(text, "{") {
		return "", text
	}
	depth := 0
	for i, r := range text {
		switch r {
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				return text[:i+1], text[i+1:]
			}
		}
	}
	return text, ""
}

// namesInType lists the names in a type, without its keys, parameter names and members.
func namesInType(typ string) []string {
	var tokens []js.TokenType
	var words []string
	lexer := js.NewLexer(parse.NewInputString(typ))
	for token, data := lexer.Next(); token != js.ErrorToken; token, data = lexer.Next() {
		if token != js.WhitespaceToken && token != js.LineTerminatorToken && token != js.MulToken {
			tokens, words = append(tokens, token), append(words, string(data))
		}
	}
	tokens = append(tokens, js.ErrorToken, js.ErrorToken) // so that the loop can look ahead
	var names []string
	for i := 1; i < len(words); i++ {
		before, after := tokens[i-1], tokens[i+1]
		if after == js.QuestionToken {
			after = tokens[i+2]
		}
		// In "A extends B ? C : D", C is a type although a colon follows it.
		isKey := after == js.ColonToken && before != js.QuestionToken
		if js.IsIdentifier(tokens[i]) && before != js.DotToken && !isKey {
			names = append(names, words[i])
		}
	}
	return names
}

// typeImport reports whether a comment is an @import, and parses it as the import statement that it looks like.
// The statement is nil if the comment holds anything else.
func typeImport(comments [][]byte) (js.IStmt, bool) {
	if len(comments) == 0 || !hasTag(comments[0], "import") {
		return nil, false
	}
	var code strings.Builder
	for line := range strings.Lines(strings.TrimSuffix(string(comments[0][1:]), "*/")) {
		code.WriteString(strings.TrimLeft(line, margin))
	}
	tree, err := js.Parse(parse.NewInputString(strings.TrimPrefix(code.String(), "@")), js.Options{})
	if err != nil || len(tree.List) != 1 || len(comments) != 1 {
		return nil, true
	}
	return tree.List[0], true
}
