package yamlnode

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"
)

const (
	tabIndent = "this line is indented with a tab; indent with spaces"
	wantColon = `want "key: value", with a colon and a plain space after the key`
)

var (
	errorPrefix   = regexp.MustCompile(`^yaml: (line \d+: )?`)
	unknownAnchor = regexp.MustCompile(`^unknown anchor '(.*)' referenced`)
)

// explainSyntax puts yaml.v3's error in the words of someone editing the file, at the place to edit.
func explainSyntax(err error, decoder *yaml.Decoder, text string) *fault {
	problem := errorPrefix.ReplaceAllString(err.Error(), "")
	if match := unknownAnchor.FindStringSubmatch(problem); match != nil {
		return mark(decoder, "event", "start_mark").say("*%s has no anchor; write &%[1]s before the value it stands for, higher in the file", match[1])
	}
	here, opened := mark(decoder, "parser", "problem_mark"), mark(decoder, "parser", "context_mark")
	lines := strings.Split(text, "\n")
	if foreign := findForeignLine(lines[:min(here.line, len(lines))]); foreign != nil {
		return foreign
	}
	line := lines[min(here.line, len(lines))-1]
	indent := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	has := func(part string) bool { return strings.Contains(problem, part) }
	switch {
	case has("exceeded max depth"):
		return here.say("%s", tooDeep)
	case has("expected ',' or ']'"):
		return opened.say(`this "[" is not closed, or a comma is missing before %d:%d`, here.line, here.col)
	case has("expected ',' or '}'"):
		return opened.say(`this "{" is not closed, or a comma is missing before %d:%d`, here.line, here.col)
	case has("unexpected end of stream"), has("unexpected document indicator"):
		return opened.say("this quote is never closed; add the closing one")
	case has("escape"), has("hexdecimal"):
		return here.say(`unknown escape in double quotes; write \\ for a backslash, or use single quotes`)
	case strings.Contains(indent, "\t"):
		return &fault{here.line, strings.Index(indent, "\t") + 1, tabIndent}
	case has("could not find expected ':'"):
		return opened.say(wantColon)
	case has("mapping values are not allowed"):
		return explainColon(here, lines)
	case has("expected key"), has("expected '-' indicator"):
		if here.col > len(indent)+1 {
			return here.say("unexpected text after the value; remove it, or put the whole value in quotes")
		}
		return here.say("this line does not fit the map or list that starts at %d:%d; line it up with its neighbours", opened.line, opened.col)
	case has("cannot start any token"), has("alphabetic or numeric"):
		return here.say("a value cannot start like this; put it in quotes")
	case has("sequence entries are not allowed"):
		return here.say(`a "-" item must start its own line; or write the list as [a, b]`)
	case has("expected node content"):
		return here.say("a value is missing here; look for a doubled comma or an unclosed bracket")
	case has("expected <document start>"):
		return here.say("unexpected text after the end of the document; check the indent and the brackets above")
	}
	return here.say("%s", problem)
}

// findForeignLine looks for a line of another language, which yaml.v3 may stumble on only further down.
func findForeignLine(lines []string) *fault {
	for i, line := range lines {
		switch content := strings.TrimLeft(line, " \t"); {
		case strings.HasPrefix(content, "```"), strings.HasPrefix(content, "~~~"):
			return &fault{i + 1, firstColumn(line), "this is a Markdown code fence; remove the fences and keep what is between them"}
		case strings.HasPrefix(content, "//"), strings.HasPrefix(content, "/*"):
			return &fault{i + 1, firstColumn(line), `in YAML a comment starts with "#"; if the file is JSON, it has another mistake`}
		}
	}
	return nil
}

// explainColon tells apart the three slips that leave a colon where none can stand.
func explainColon(here fault, lines []string) *fault {
	index := min(here.line, len(lines)) - 1
	line := []rune(lines[index])
	if strings.Contains(string(line[:min(here.col-1, len(line))]), ": ") {
		return here.say(`a second ": " on one line; put the value in quotes, or give each key its own line`)
	}
	for above := index - 1; above >= 0; above-- {
		content, _, _ := strings.Cut(strings.TrimLeft(lines[above], " \t"), "#")
		if content == "" {
			continue
		}
		if !strings.Contains(content+" ", ": ") {
			return &fault{above + 1, firstColumn(lines[above]), wantColon}
		}
		break
	}
	return &fault{here.line, firstColumn(lines[index]), "this key is indented under a key that has a value already; line it up with its neighbours"}
}

func firstColumn(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) + 1 }

func (f fault) say(format string, args ...any) *fault {
	return &fault{f.line, f.col, fmt.Sprintf(format, args...)}
}

// mark reads a position from the decoder's private state, since yaml.v3's errors have no
// column and often name the wrong line. That library is frozen, and tests pin the result.
func mark(decoder *yaml.Decoder, holder, name string) fault {
	position := reflect.ValueOf(decoder).Elem().FieldByName("parser").Elem().FieldByName(holder).FieldByName(name)
	return fault{line: int(position.FieldByName("line").Int()) + 1, col: int(position.FieldByName("column").Int()) + 1}
}
