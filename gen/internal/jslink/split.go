package jslink

import (
	"slices"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

// piece is the place of one top-level statement with the comment above it, or of a comment alone.
type piece struct {
	start, end int
	code       int      // where the statement starts, or -1
	comments   [][]byte // the JSDoc comments in it
}

// split cuts a module that has parsed into pieces, because the parser keeps no positions or comments.
// A lexer cannot tell a regular expression from a division, so regExps has the first byte of each one.
func split(input *parse.Input, regExps map[*byte]bool) []piece {
	input.Reset()
	source, lexer := input.Bytes(), js.NewLexer(input)
	var pieces []piece
	depth := 0
	finished := true // whether the last token of code can end a statement
	for {
		at := input.Offset()
		token, data := lexer.Next()
		switch {
		case token == js.ErrorToken:
			return pieces
		case token == js.WhitespaceToken || token == js.LineTerminatorToken:
			if len(pieces) > 0 {
				pieces[len(pieces)-1].end = input.Offset()
			}
			continue
		case (token == js.DivToken || token == js.DivEqToken) && regExps[&source[at]]:
			token, data = lexer.RegExp()
		}

		isComment := token == js.CommentToken || token == js.CommentLineTerminatorToken
		isDoc := isComment && len(data) > len("/**/") && string(data[:3]) == "/**"
		if len(pieces) == 0 || depth == 0 && finished && source[at-1] == '\n' &&
			(pieces[len(pieces)-1].isWhole() || source[at-2] == '\n' || isDoc && hasTag(data, "import")) {
			pieces = append(pieces, piece{start: at, code: -1})
		}
		p := &pieces[len(pieces)-1]
		p.end = input.Offset()
		if isDoc {
			p.comments = append(p.comments, data)
		}
		if isComment {
			continue
		}
		if p.code < 0 {
			p.code = at
		}
		switch token {
		case js.OpenBraceToken, js.OpenParenToken, js.OpenBracketToken, js.TemplateStartToken:
			depth++
		case js.CloseBraceToken, js.CloseParenToken, js.CloseBracketToken, js.TemplateEndToken:
			depth--
		}
		finished = token == js.SemicolonToken || token == js.CloseBraceToken
	}
}

// isWhole is false for a comment that may describe the code below it.
func (p *piece) isWhole() bool {
	return p.code >= 0 || slices.ContainsFunc(p.comments, func(comment []byte) bool {
		return hasTag(comment, "typedef", "callback", "import")
	})
}

func countCode(pieces []piece) int {
	count := 0
	for _, p := range pieces {
		if p.code >= 0 {
			count++
		}
	}
	return count
}
