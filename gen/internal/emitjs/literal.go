package emitjs

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/model"
	"github.com/joltgen/joltgen/gen/internal/model/bounds"
)

const lineWidth = 120

// property writes "name: value,", with a line for each item of a list that would not fit.
func property(field *model.Field, value *model.Value, indent string) string {
	line := fmt.Sprintf("%s: %s,", field.Name, literal(field, value))
	if !field.List || len(indent+line) <= lineWidth {
		return line
	}
	lines := []string{field.Name + ": ["}
	for _, item := range value.Items {
		lines = append(lines, "  "+literal(field.Item(), item)+",")
	}
	return strings.Join(append(lines, "],"), "\n"+indent)
}

func literal(field *model.Field, value *model.Value) string {
	switch {
	case value == nil || value.Null:
		return "null"
	case value.Radians != 0:
		return bounds.Format(value.Radians)
	case field.List:
		return array(value, func(_ int, item *model.Value) string { return literal(field.Item(), item) })
	case field.Kind == model.RecordKind:
		return recordLiteral(field.Record, value)
	case field.Kind == model.Vec3 || field.Kind == model.Quat:
		return array(value, func(_ int, item *model.Value) string { return number(field, item.Number) })
	case field.Kind == model.Number || field.Kind == model.Int:
		return number(field, value.Number)
	case field.Kind == model.Bool:
		return strconv.FormatBool(value.Bool)
	}
	return quote(value.Text)
}

func recordLiteral(record *model.Record, value *model.Value) string {
	if record.Tuple {
		return array(value, func(i int, item *model.Value) string { return literal(record.Fields[i], item) })
	}
	parts := make([]string, len(record.Fields))
	for i, field := range record.Fields {
		parts[i] = field.Name + ": " + literal(field, value.Items[i])
	}
	return "{ " + strings.Join(parts, ", ") + " }"
}

func array(value *model.Value, render func(int, *model.Value) string) string {
	parts := make([]string, len(value.Items))
	for i, item := range value.Items {
		parts[i] = render(i, item)
	}
	return "[" + strings.Join(parts, ", ") + "]"
}

func number(field *model.Field, value float64) string {
	if field.IsAngle() && value != 0 {
		return "/* @__PURE__ */ fromDegrees(" + bounds.Format(value) + ")"
	}
	return bounds.Format(value)
}

// The model allows only printable text. The escaped slash keeps a string from ending a
// JSDoc comment, and the escaped "<" from ending a page's script element.
var escapes = strings.NewReplacer(`\`, `\\`, `'`, `\'`, `*/`, `*\u002f`, `<`, `\u003c`, `{`, `\u007b`, `}`, `\u007d`, `@`, `\u0040`)

func quote(text string) string { return "'" + escapes.Replace(text) + "'" }

func quoteAll(texts []string) []string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = quote(text)
	}
	return quoted
}

var plainKey = regexp.MustCompile(`^[A-Za-z]\w*$`)

func key(name string) string {
	switch {
	case plainKey.MatchString(name):
		return name
	case name == "__proto__": // Only as a computed key is it an ordinary property.
		return "[" + quote(name) + "]"
	}
	return quote(name)
}

// inert keeps a doc from ending a comment or a script element, or from reading as a tag or a directive.
var inert = strings.NewReplacer("*/", "* /", "</", "< /", "<!--", "< !--", "@", "(at)")

func trailingComment(doc string) string {
	if doc == "" {
		return ""
	}
	return " // " + inert.Replace(doc)
}

func docWithUnit(field *model.Field) string {
	if field.Unit == "" {
		return inert.Replace(field.Doc)
	}
	return inert.Replace(fmt.Sprintf("%s (%s)", field.Doc, field.KitUnit()))
}

func docComment(doc, indent string) string {
	if line := indent + "/** " + doc + " */"; len(line) <= lineWidth {
		return line + "\n"
	}
	star := "\n" + indent + " * "
	return indent + "/**" + star + strings.Join(model.Wrap(doc, lineWidth-len(star)), star) + "\n" + indent + " */\n"
}
