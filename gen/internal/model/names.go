package model

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	wordStart    = regexp.MustCompile(`([a-z0-9])([A-Z])`)
	initialisms  = regexp.MustCompile(`^[hq][xyzw]$`)
	isIdentifier = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9]*$`).MatchString
)

// UpperSnake turns maxRayLength or DynamicBox into MAX_RAY_LENGTH or DYNAMIC_BOX.
func UpperSnake(name string) string {
	return strings.ToUpper(wordStart.ReplaceAllString(name, "${1}_$2"))
}

// Exported turns any text into the tail of an exported Go name: "wet mud" gives WetMud.
func Exported(name string) string {
	if initialisms.MatchString(name) {
		return strings.ToUpper(name)
	}
	var out strings.Builder
	for _, word := range strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		first, size := utf8.DecodeRuneInString(word)
		out.WriteString(string(unicode.ToUpper(first)) + word[size:])
	}
	return out.String()
}

// NameSurfaces gives each surface its Go constant, with an underscore added while the name is taken.
func (k *Kit) NameSurfaces(taken []string) {
	taken = slices.Clone(taken)
	for _, record := range k.Records {
		taken = append(taken, record.GoName)
	}
	for _, surface := range k.Surfaces {
		surface.GoName = "Surface" + Exported(surface.Name)
		for slices.Contains(taken, surface.GoName) {
			surface.GoName += "_"
		}
		taken = append(taken, surface.GoName)
	}
}

// Unexported lowers the first letter of an identifier.
func Unexported(name string) string {
	if name == "" {
		return ""
	}
	return strings.ToLower(name[:1]) + name[1:]
}

// oneLine leaves nothing in a doc that could end a line comment or that a compiler refuses.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), " ")
}

// Wrap breaks text between words, into lines of at most width bytes where its words allow.
func Wrap(text string, width int) []string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(word) < width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
