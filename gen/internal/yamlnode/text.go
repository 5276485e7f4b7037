package yamlnode

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// decodeText gives UTF-8 with "\n" line ends and no byte order mark.
func decodeText(data []byte) (string, *fault) {
	if bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")) || bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")) {
		return "", &fault{1, 1, "the file is UTF-32; save it as UTF-8"}
	}
	text := string(data)
	if order := utf16Order(data); order != nil {
		if len(data)%2 != 0 {
			return "", &fault{1, 1, "the file starts as UTF-16 but ends in half a character; save it as UTF-8"}
		}
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		text = string(utf16.Decode(units))
	}
	text = lineEnds.Replace(strings.TrimPrefix(text, "\ufeff"))
	return text, checkCharacters(text)
}

// utf16Order returns nil for UTF-8. With no mark, the zero half of a first ASCII character tells.
func utf16Order(data []byte) binary.ByteOrder {
	switch {
	case len(data) < 2:
		return nil
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		return binary.LittleEndian
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
		return binary.BigEndian
	}
	return nil
}

// checkCharacters finds what yaml.v3 would refuse with no position, or would misread.
func checkCharacters(text string) *fault {
	line, col, indenting := 1, 1, true
	for i, r := range text {
		switch {
		case r == '\n':
			line, col, indenting = line+1, 1, true
			continue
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
