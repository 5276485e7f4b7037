package yamlnode

import (
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A string or comment that is never closed matches too, which keeps each search linear.
const jsonString = `"(?:[^"\\\n]|\\.)*"?`

var (
	stringOrComment = regexp.MustCompile(jsonString + `|//.*|#.*|/\*(?s:.*?)(?:\*/|$)`)
	stringOrComma   = regexp.MustCompile(jsonString + `|,\s*[}\]]`)
	onlyString      = regexp.MustCompile(jsonString)
	jsonStart       = regexp.MustCompile(`^(\s|#.*\n)*[{\[/]`)
)

// jsonAsYAML reports whether text is JSON, which may have comments and trailing commas as editors
// allow. If so it rewrites what yaml.v3 refuses: comments, leading tabs, "\/" and surrogate pairs.
// It pads what it shortens, to keep the columns.
func jsonAsYAML(text string) (string, bool) {
	if !jsonStart.MatchString(text) {
		return text, false
	}
	plain := stringOrComment.ReplaceAllStringFunc(text, blankComment)
	plain = stringOrComma.ReplaceAllStringFunc(plain, func(match string) string {
		if closing, isComma := strings.CutPrefix(match, ","); isComma {
			return " " + closing
		}
		return match
	})
	if !json.Valid([]byte(plain)) {
		return text, false
	}
	return onlyString.ReplaceAllStringFunc(strings.ReplaceAll(plain, "\t", " "), requote), true
}

func blankComment(match string) string {
	if match[0] == '"' || strings.HasPrefix(match, "/*") && !strings.HasSuffix(match, "*/") {
		return match
	}
	return strings.Map(func(r rune) rune {
		if r == '\n' {
			return r
		}
		return ' '
	}, match)
}

func requote(quoted string) string {
	var value string
	if json.Unmarshal([]byte(quoted), &value) != nil {
		return quoted
	}
	requoted := strconv.Quote(value)
	return requoted + strings.Repeat(" ", max(0, utf8.RuneCountInString(quoted)-utf8.RuneCountInString(requoted)))
}
