package yamlnode

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// decodeText gives UTF-8 with "\n" line ends and no byte order mark.
// yaml.v3 can read UTF-16 itself, but hujson cannot.
func decodeText(data []byte) (string, *fault) {
	decoded, _, err := transform.Bytes(encoding.BOMOverride(transform.Nop), data)
	if err != nil {
		return "", &fault{1, 1, err.Error()}
	}
	text := lineEnds.Replace(string(decoded))
	return text, checkCharacters(text)
}

// checkCharacters finds what yaml.v3 would refuse with no position, or would misread.
func checkCharacters(text string) *fault {
	line, col, indenting := 1, 1, true
	for i, r := range text {
		switch {
		case r == '\n':
			line, col, indenting = line+1, 1, true
			continue
		case r == 0:
			return &fault{line, col, "a zero byte, as in UTF-32 or in UTF-16 with no byte order mark; save the file as UTF-8"}
		case r == utf8.RuneError && !strings.HasPrefix(text[i:], string(utf8.RuneError)):
			return &fault{line, col, fmt.Sprintf("byte %#x is not UTF-8; save the file as UTF-8", text[i])}
		case unicode.IsControl(r) && r != '\t', r == 0xfeff, r == 0xfffe, r == 0xffff:
			return &fault{line, col, fmt.Sprintf("invisible character %U; remove it", r)}
		case indenting && r != ' ' && unicode.Is(unicode.Zs, r):
			return &fault{line, col, fmt.Sprintf("the indent has a special space (%U), as text copied from a web page does; use plain spaces", r)}
		}
		col, indenting = col+1, indenting && r == ' '
	}
	return nil
}
