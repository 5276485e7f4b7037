package yamlnode

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	tabIndent = "this line is indented with a tab; indent with spaces"
	wantColon = `want "key: value", with a colon and a plain space after the key`
	misfit    = "a line of the map or list here does not fit; from here down, look for a wrong indent or for text after a closing quote"
)

var (
	yamlError     = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`)
	unknownAnchor = regexp.MustCompile(`^unknown anchor '(.*)' referenced`)
)

// advice says yaml.v3's errors in the words of someone who edits the file.
// Its parser counts lines from 0 and its scanner from 1, so the parser's errors are marked.
var advice = []struct {
	problem, message string
	byParser         bool
}{
	{"exceeded max depth", tooDeep, false},
	{"expected ',' or ']'", `a "[" here or above is not closed, or a comma is missing in it`, true},
	{"expected ',' or '}'", `a "{" here or above is not closed, or a comma is missing in it`, true},
	{"unexpected end of stream", "a quote here or above is never closed; add the closing one", false},
	{"unexpected document indicator", "a quote here or above is never closed; add the closing one", false},
	{"escape", `unknown escape in double quotes; write \\ for a backslash, or use single quotes`, false},
	{"hexdecimal", `unknown escape in double quotes; write \\ for a backslash, or use single quotes`, false},
	{"could not find expected ':'", wantColon, false},
	{"mapping values are not allowed", `a ": " cannot stand here; line this key up with its neighbours, check that the line above is "key: value", or put a value that has ": " in quotes`, false},
	{"expected key", misfit, true},
	{"expected '-' indicator", misfit, true},
	{"cannot start any token", "a value cannot start like this; put it in quotes", false},
	{"alphabetic or numeric", "a value cannot start like this; put it in quotes", false},
	{"sequence entries are not allowed", `a "-" item must start its own line; or write the list as [a, b]`, false},
	{"expected node content", "a value is missing here; look for a doubled comma or an unclosed bracket", true},
	{"expected <document start>", "unexpected text after the end of the document; check the indent and the brackets above", true},
}

// explainSyntax rewords an error of yaml.v3. That library names no column, so the fault is at the start of the line's text.
func explainSyntax(err error, text string) *fault {
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	match := yamlError.FindStringSubmatch(err.Error())
	line, _ := strconv.Atoi(match[1])
	problem, message := match[2], match[2]
	for _, a := range advice {
		if strings.Contains(problem, a.problem) {
			if message = a.message; a.byParser {
				line++
			}
			break
		}
	}
	if anchor := unknownAnchor.FindStringSubmatch(problem); anchor != nil {
		message = fmt.Sprintf("*%s has no anchor; write &%[1]s before the value it stands for, higher in the file", anchor[1])
		line = 1 + slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "*"+anchor[1]) })
	}
	line = min(max(line, 1), len(lines))

	for i, content := range lines {
		indent, content := cutIndent(content)
		// For a tab, yaml.v3 may name the line of the value before it.
		isNamed := i+1 == line || i+1 > line && strings.Contains(problem, "tab character")
		switch {
		case isNamed && strings.Contains(indent, "\t"):
			return &fault{i + 1, strings.Index(indent, "\t") + 1, tabIndent}
		case i+1 > line:
		case strings.Contains(content, ":\u00a0") && !strings.Contains(content, ": "):
			return &fault{i + 1, len(indent) + 1, "the space after the colon is a special one (U+00A0), as in text copied from a web page; use a plain space"}
		case strings.HasPrefix(content, "```"), strings.HasPrefix(content, "~~~"):
			return &fault{i + 1, len(indent) + 1, "this is a Markdown code fence; remove the fences and keep what is between them"}
		case strings.HasPrefix(content, "//"), strings.HasPrefix(content, "/*"):
			return &fault{i + 1, len(indent) + 1, `in YAML a comment starts with "#"; if the file is JSON, end its name with .json`}
		}
	}
	indent, _ := cutIndent(lines[line-1])
	return &fault{line, len(indent) + 1, message}
}

func cutIndent(line string) (indent, content string) {
	content = strings.TrimLeft(line, " \t")
	return line[:len(line)-len(content)], content
}
