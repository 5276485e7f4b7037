package main

import (
	"regexp"
	"strings"
)

var plainWord = regexp.MustCompile(`^[\w./-]+$`)

// shellWord quotes text so that a POSIX shell reads it as one word.
func shellWord(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
