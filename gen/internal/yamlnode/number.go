package yamlnode

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

var decimal = regexp.MustCompile(`^[-+]?((0|[1-9]\d*)(\.\d*)?|\.\d+)([eE][-+]?\d+)?$`)

// ParseNumber reads a finite decimal number, or a fraction of two, such as 1/120.
// Octal, hex and .nan are not numbers.
func ParseNumber(text string) (float64, bool) {
	above, below, isFraction := strings.Cut(text, "/")
	if !isFraction {
		return parseDecimal(text)
	}
	numerator, okAbove := parseDecimal(strings.TrimSpace(above))
	denominator, okBelow := parseDecimal(strings.TrimSpace(below))
	if !okAbove || !okBelow || denominator == 0 || math.IsInf(numerator/denominator, 0) {
		return 0, false
	}
	return numerator / denominator, true
}

func parseDecimal(text string) (float64, bool) {
	if !decimal.MatchString(text) {
		return 0, false
	}
	value, err := strconv.ParseFloat(text, 64)
	return value, err == nil && !math.IsInf(value, 0)
}

// Number reads what ParseNumber does.
func (n Node) Number() (float64, bool) {
	if n.IsScalar() {
		if value, ok := ParseNumber(n.raw.Value); ok {
			return value, true
		}
	}
	n.Errorf("want a number, got %s%s", n.Describe(), n.NumberHint())
	return 0, false
}

var (
	// figure matches the digits at the start of a value, with any separators that people type between them.
	figure      = regexp.MustCompile(`^[-+]?\d(?:[.,'’_\pZ]?\d){0,30}`)
	oneComma    = regexp.MustCompile(`^([-+]?\d+),(\d+)$`)
	grouped     = regexp.MustCompile(`^([-+]?[1-9]\d{0,2}(?:[.,'’_\pZ]\d{3})+?)(?:[.,](\d{1,2}|\d{4,}))?$`)
	groupMark   = regexp.MustCompile(`[^-+\d]`)
	leadingZero = regexp.MustCompile(`^([-+]?)0+(\d[\d.]*)$`)
	longDash    = regexp.MustCompile(`^[−–—][\d.]`)
)

// NumberHint says how to correct a value that is nearly a number, starting with "; ", or gives "".
// The number may have a unit after it.
func (n Node) NumberHint() string {
	if !n.IsScalar() {
		return ""
	}
	if longDash.MatchString(n.raw.Value) {
		return `; write the minus as a plain "-"`
	}
	text := figure.FindString(n.raw.Value)
	if rest := n.raw.Value[len(text):]; decimal.MatchString(text) || strings.ContainsAny(rest, ",") {
		return ""
	}
	if match := oneComma.FindStringSubmatch(text); match != nil {
		return commaFix(match[1], match[2])
	}
	if match := grouped.FindStringSubmatch(text); match != nil {
		return "; write " + strings.TrimSuffix(groupMark.ReplaceAllString(match[1], "")+"."+match[2], ".") + ", without grouping the digits"
	}
	if match := leadingZero.FindStringSubmatch(text); match != nil {
		return "; write " + match[1] + match[2] + ", without the leading zero"
	}
	return ""
}

func commaFix(whole, fraction string) string {
	if mayGroupThousands(whole, fraction) {
		return fmt.Sprintf("; write %s%s, or %[1]s.%[2]s if the comma is a decimal one", whole, fraction)
	}
	return fmt.Sprintf("; write %s.%s, with a decimal point", whole, fraction)
}

// threeDigits may have a unit after them.
var threeDigits = regexp.MustCompile(`^\d{3}(\D|$)`)

// mayGroupThousands is true if the comma between the two parts need not be a decimal one.
func mayGroupThousands(whole, rest string) bool {
	return threeDigits.MatchString(rest) && strings.Trim(whole, "+-0") != ""
}
