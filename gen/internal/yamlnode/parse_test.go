package yamlnode

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"
)

// show walks all of a node and prints it on one line.
func show(n Node) string {
	var parts []string
	switch {
	case n.IsMap():
		for _, entry := range n.Entries() {
			parts = append(parts, entry.Name+"="+show(entry.Value))
		}
		return "{" + strings.Join(parts, " ") + "}"
	case n.IsList():
		for _, item := range n.Items() {
			parts = append(parts, show(item))
		}
		return "[" + strings.Join(parts, " ") + "]"
	}
	return n.Text()
}

func read(file, text string) (value, problems string) {
	var errs Errors
	value = show(Parse(file, []byte(text), &errs))
	return value, errs.Error()
}

func inUTF16(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

const clean = "car:\n  mass: 1400\n  doc: a/é😀\n  axle: [2, 3]\n"

const commented = "// A car.\n{\n\t\"car\": { /* its \"body\"\n\t*/\n\t\t\"mass\": 1400, // kg\n\t\t\"doc\": \"a/é😀\",\n\t\t\"axle\": [2, 3,],\n\t}\n} // the end"

// spellings maps the name of a file to its text.
var spellings = map[string]string{
	"clean":           clean,
	"BOM":             "\ufeff" + clean,
	"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
	"CR":              strings.ReplaceAll(clean, "\n", "\r"),
	"UTF-16LE BOM":    inUTF16(binary.LittleEndian, "\ufeff"+clean),
	"UTF-16BE BOM":    inUTF16(binary.BigEndian, "\ufeff"+clean),
	"document marks":  "---\n" + clean + "---\n# nothing more\n",
	"tab after a key": strings.Replace(clean, "mass: ", "mass:\t", 1),
	"JSON as YAML":    "{\n\t\"car\": {\n\t\t\"mass\": 1400,\n\t\t\"doc\": \"a/é😀\",\n\t\t\"axle\": [2, 3]\n\t}\n}\n",
	"escapes.json":    `{"car":{"mass":1400,"doc":"a\/\u00e9\ud83d\ude00","axle":[2,3]}}`,
	"comments.jsonc":  commented,
	"BOM.JSON":        "\ufeff" + commented,
	"CR.json":         strings.ReplaceAll(commented, "\n", "\r"),
	"UTF-16.json":     inUTF16(binary.LittleEndian, "\ufeff"+commented),
	"merge":           "car:\n  <<: {mass: 1, doc: a/é😀, axle: [2, 3]}\n  mass: 1400\n",
	"merge of a list": "car:\n  <<: [{mass: 1400}, {mass: 1, <<: {doc: a/é😀, axle: [2, 3]}}]\n",
}

func TestSpellingsReadAlike(t *testing.T) {
	for name, text := range spellings {
		if got, problems := read(name, text); got != "{car={mass=1400 doc=a/é😀 axle=[2 3]}}" || problems != "" {
			t.Errorf("%s: got %s\n%s", name, got, problems)
		}
	}
}

func TestValues(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     "",
		"# only a comment":                     "",
		"a: &x {b: 1}\nc: *x\nd: {<<: *x}":     "{a={b=1} c={b=1} d={b=1}}",
		`"<<": {a: 1}`:                         "{<<={a=1}}",
		`{"a": "// b #c /*d*/ ,]"}`:            "{a=// b #c /*d*/ ,]}",
		"{a: x://y}":                           "{a=x://y}",
		"a: [2,3,1]":                           "{a=[2 3 1]}",
		"a: [0,1, 0.5,1]":                      "{a=[0 1 0.5 1]}",
		"a: [[2,3,1], [0,1]]":                  "{a=[[2 3 1] [0 1]]}",
		"{null: 1, true: 2}":                   "{null=1 true=2}",
		"a: |\n  x\n  \t# kept as it is\nb: 1": "{a=x\n\t# kept as it is\n b=1}",
	} {
		if got, problems := read("f", text); got != want || problems != "" {
			t.Errorf("%q: got %q, want %q\n%s", text, got, want, problems)
		}
	}
}

func aliasBomb(leaf string) string {
	text := "a0: &a0 " + leaf + "\n"
	for i := 1; i < 20; i++ {
		text += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 10))
	}
	return text
}

var mistakes = []struct{ text, want string }{
	{"car:\n\tmass: 1\n", "f:2:1: " + tabIndent},
	{"car:\n  mass: 1\n\tdrag: 2\n", "f:3:1: " + tabIndent},
	{"car:\n  mass: 1\n  \tdrag: 2\n", "f:3:3: " + tabIndent},
	{"car:\n\u00a0 mass: 1\n", "f:2:1: the indent has a special space"},
	{"car:\n\t\n  mass: 1\n", "f:2:1: " + tabIndent},
	{"car:\n  mass: 1\n   drag: 2\n", `f:3:4: a ": " cannot stand here; line this key up`},
	{"car:\n    mass: 1\n  drag: 2\n", "f:3:3: " + misfit},
	{"a: 1\nb:\n  c:\n      mass: 1\n    drag: 2\n", "f:3:3: " + misfit},
	{"car:\n  mass:1\n  drag: 2\n", `f:3:3: a ": " cannot stand here`},
	{"car:\n  mass:\u00a01\n  drag: 2\n", "f:2:3: the space after the colon is a special one"},
	{"car\n  mass: 1\n", `f:2:3: a ": " cannot stand here`},
	{"car:\n  drag: 2\n  mass 1\n  grip: 2\n", `f:3:3: want "key: value"`},
	{"a: 1\ndoc: one: two\n", `f:2:1: a ": " cannot stand here`},
	{"a: 1\nb: [1, 2\nc: 3\n", `f:2:1: a "[" here or above is not closed`},
	{"a: 1\nb: {x: 1\n", `f:2:1: a "{" here or above is not closed`},
	{"a: 1\nb: \"x\nc: 3\n", "f:2:1: a quote here or above is never closed"},
	{`a: "x" y`, "f:1:1: " + misfit},
	{`a: "C:\q"`, "f:1:1: unknown escape"},
	{"```yaml\na: 1\n```\n", "f:1:1: this is a Markdown code fence"},
	{"a: 1\n```\n", "f:2:1: this is a Markdown code fence"},
	{"car:\n  // heavy\n  mass: 1\n", `f:2:3: in YAML a comment starts with "#"`},
	{"{\n  \"a\": 1\n  \"b\": 2\n}", `f.json:3:3: this is not valid JSON: invalid character '"' after object value`},
	{"{\"a\": \"b,\n\"c\": 1}", `f.json:1:7: this is not valid JSON: invalid literal: "b,`},
	{"{\n  # note\n}", "f.json:2:3: this is not valid JSON: invalid character '#'"},
	{"{\"a\": [1,", "f.json:1:1: this is not valid JSON: parsing value: unexpected EOF"},
	{"{/* é */ \"a\": 1, \"a\": 2}", `f.json:1:18: duplicate key "a"`},
	{"a: @x", "f:1:1: a value cannot start like this"},
	{"a: - 1", `f:1:1: a "-" item must start its own line`},
	{"a: [1,, 2]", "f:1:1: a value is missing"},
	{"a: 1\nb: *x\n", "f:2:1: *x has no anchor"},
	{"a: 1\n---\nb: 2\n", "f:2:1: a second document starts here"},
	{"a: 1\r\nb: 1\r\na: 2\r\n", `f:3:1: duplicate key "a" (first on line 1)`},
	{"{\n\t\"\\/\": 1, \"/\": 2}", `f.json:2:11: duplicate key "/"`},
	{"a: {<<: 3}", `f:1:9: "<<" merges maps`},
	{"[a]: 1", "f:1:1: want a name as the key, got a list"},
	{"a: !include b.yaml", `f:1:4: the tag "!include" is not supported`},
	{"a: 1\n# 38\xb0\n", "f:2:5: byte 0xb0 is not UTF-8"},
	{"ab: \x07", "f:1:5: invisible character U+0007"},
	{"\xff\xfe\x00\x00a\x00\x00\x00", "f:1:1: a zero byte, as in UTF-32"},
	{inUTF16(binary.LittleEndian, clean), "f:1:2: a zero byte"},
	{"mud: {long: 0,55, lat: 1}", "f:1:13: 0,55 has a comma in it; write 0.55, with a decimal point"},
	{"car: {speed: 1,5 m/s}", "f:1:14: 1,5 m/s has a comma in it; write 1.5 m/s"},
	{"car: {mass: 1,400}", "f:1:13: 1,400 has a comma in it; write 1400, or 1.400"},
	{"gears: [2.66, 1,78, 1]", "f:1:15: 1,78 looks like a decimal comma; write 1.78"},
	{"torque: [[1,000, 140]]", "f:1:11: 1,000 has a comma in it; write 1000, or 1.000 if the comma is a decimal one, or add a space for two"},
	{"size: [2,310 m, 1 m]", "f:1:8: 2,310 m has a comma in it; write 2310 m, or 2.310 m if"},
	{"car: {length: 2,310 m}", "f:1:15: 2,310 m has a comma in it; write 2310 m, or 2.310 m if"},
	{"gears: [0,780, 1]", "f:1:9: 0,780 looks like a decimal comma; write 0.780 for"},
	{"car: {mass:1400}", `f:1:7: "mass:1400" has no value; write "key: value"`},
	{"a: &x [1, *x]", "f:1:11: *x is used inside its own anchor"},
	{"a: &x {<<: *x}", "f:1:12: *x is used inside its own anchor"},
	{aliasBomb("x"), "f:6:45: the file is over the limit of 100000 values"},
	{aliasBomb(strings.Repeat("x", 2000)), "f:4:30: the file is over the limit of 1 MiB, counting"},
	{strings.Repeat("[", 33) + strings.Repeat("]", 33), "f:1:33: " + tooDeep},
	{strings.Repeat("[", 20000), "f:1:1: " + tooDeep},
	{strings.Repeat("[", 33) + strings.Repeat("]", 33), "f.json:1:33: " + tooDeep},
	{strings.Repeat("[", maxBytes), "f.json:1:1: " + tooMany},
	{strings.Repeat("#", maxBytes+1), "f:1:1: " + tooLarge},
}

func TestEachMistakeGivesOneError(t *testing.T) {
	for _, c := range mistakes {
		file, _, _ := strings.Cut(c.want, ":")
		if _, got := read(file, c.text); !strings.HasPrefix(got, c.want) || strings.Contains(got, "\n") {
			t.Errorf("%.60q:\n got %s\nwant %s", c.text, got, c.want)
		}
	}
}

func TestScalars(t *testing.T) {
	number := func(n Node) any { value, _ := n.Number(); return value }
	boolean := func(n Node) any { return n.Bool() }
	entries := func(n Node) any { return len(n.Entries()) }
	for _, c := range []struct {
		read       func(Node) any
		text, want string
	}{
		{number, "1.4e3", "1400"},
		{number, `"-.5"`, "-0.5"},
		{number, "-3/4", "-0.75"},
		{number, "1.5 / 1e2", "0.015"},
		{number, "1/0", `want a number, got "1/0"`},
		{number, "1e300/1e-300", `want a number, got "1e300/1e-300"`},
		{number, "1/2/3", `want a number, got "1/2/3"`},
		{number, "1 1/2", `want a number, got "1 1/2"`},
		{number, "0,5", `want a number, got "0,5"; write 0.5, with a decimal point`},
		{number, "010", `want a number, got "010"; write 10, without the leading zero`},
		{number, "1 400", `want a number, got "1 400"; write 1400, without grouping the digits`},
		{number, "-1_000_000", `want a number, got "-1_000_000"; write -1000000, without grouping the digits`},
		{number, "1.400,5", `want a number, got "1.400,5"; write 1400.5, without grouping the digits`},
		{number, "1,400.25", `want a number, got "1,400.25"; write 1400.25, without grouping the digits`},
		{number, "−0.2", `want a number, got "−0.2"; write the minus as a plain "-"`},
		{number, "1,2,3", `want a number, got "1,2,3"`},
		{number, ".nan", `want a number, got ".nan"`},
		{number, "1e999", `want a number, got "1e999"`},
		{number, strings.Repeat("x", 99), `want a number, got "` + strings.Repeat("x", 60) + `"...`},
		{boolean, "True", "true"},
		{boolean, `"true"`, "true"},
		{boolean, "false", "false"},
		{boolean, "yes", `want true or false, got "yes"; write true`},
		{boolean, "Off", `want true or false, got "Off"; write false`},
		{boolean, "[true]", "want true or false, got a list"},
		{entries, "mass = 3", `want a map, got "mass = 3"; write "key: value", with a colon and a plain space`},
	} {
		var errs Errors
		got := fmt.Sprint(c.read(Parse("f", []byte(c.text), &errs)))
		if errs.Len() > 0 {
			got = strings.TrimPrefix(errs.Error(), "f:1:1: ")
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", c.text, got, c.want)
		}
	}
}

func TestErrorsStopAtTwenty(t *testing.T) {
	for count, last := range map[int]string{
		20:     `f:21:1: duplicate key "a" (first on line 1); keep one`,
		21:     "f:22:1: and 1 more from here on",
		45_000: "f:22:1: and 44980 more from here on",
	} {
		_, problems := read("f", strings.Repeat("a: 1\n", 1+count))
		lines := strings.Split(problems, "\n")
		if len(lines) != min(count, 21) || lines[len(lines)-1] != last {
			t.Errorf("%d problems gave %d lines that end in %s", count, len(lines), lines[len(lines)-1])
		}
	}
}

func TestReadFileStopsAtTheLimit(t *testing.T) {
	name := filepath.Join(t.TempDir(), "huge.yaml")
	if err := os.WriteFile(name, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	for size, refused := range map[int64]bool{maxBytes: false, maxBytes + 1: true, 1 << 30: true} {
		if err := os.Truncate(name, size); err != nil {
			t.Fatal(err)
		}
		if _, err := ReadFile(name); (err != nil) != refused {
			t.Errorf("%d bytes: got %v", size, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range spellings {
		f.Add(text)
	}
	for _, c := range mistakes {
		if len(c.text) < 500 {
			f.Add(c.text)
		}
	}
	positioned := regexp.MustCompile(`^f(\.json)?:[1-9]\d*:[1-9]\d*: \S`)
	f.Fuzz(func(t *testing.T, text string) {
		var errs Errors
		readEveryWay(Parse("f", []byte(text), &errs))
		readEveryWay(Parse("f.json", []byte(text), &errs))
		for line := range strings.Lines(errs.Error()) {
			if !positioned.MatchString(line) {
				t.Errorf("no position in %q", line)
			}
		}
	})
}

func readEveryWay(n Node) {
	n.Text()
	n.Bool()
	n.Number()
	n.Fields("key", "car", "mass").Require("car")
	for _, item := range n.Items() {
		readEveryWay(item)
	}
	for _, entry := range n.Entries() {
		readEveryWay(entry.Value)
	}
}
