package model

import (
	"regexp"
	"strings"
	"unicode"
)

var (
	wordStart    = regexp.MustCompile(`([a-z0-9])([A-Z])`)
	initialisms  = regexp.MustCompile(`^[hq][xyzw]$`)
	asciiWord    = regexp.MustCompile(`[A-Za-z0-9]+`)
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
	for _, word := range asciiWord.FindAllString(name, -1) {
		out.WriteString(strings.ToUpper(word[:1]) + word[1:])
	}
	return out.String()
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
