package model

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/yamlnode"
)

// RuleConstant is a constant that an overlay gives to a game's rules.
type RuleConstant struct {
	// Name and Literal are Go.
	Name, Literal string
	// Key is the name in YAML.
	Key string
}

var ruleName = regexp.MustCompile(`^[a-z][A-Za-z0-9]*$`)

func (k *Kit) applyRules(section yamlnode.Node) {
	for _, entry := range section.Entries() {
		if !ruleName.MatchString(entry.Name) {
			entry.Key.Errorf("%s cannot name a constant; write letters and digits that start with a small letter, such as lapCount", entry.Key.Describe())
			continue
		}
		constant := RuleConstant{Exported(entry.Name), ruleLiteral(entry.Value), entry.Name}
		k.Rules = append(slices.DeleteFunc(k.Rules, func(c RuleConstant) bool { return c.Name == constant.Name }), constant)
	}
}

func ruleLiteral(value yamlnode.Node) string {
	if !value.IsScalar() || value.IsNull() {
		value.Errorf("a constant of the rules is %s, want a number, true, false or a text", value.Describe())
		return ""
	}
	if value.IsQuoted() {
		return strconv.Quote(value.Text())
	}
	if is, ok := value.AsBool(); ok {
		return strconv.FormatBool(is)
	}
	// What is nearly a number, such as 0,5, is a mistake.
	if _, isNumber := yamlnode.ParseNumber(value.Text()); !isNumber && value.NumberHint() == "" {
		return strconv.Quote(value.Text())
	}
	number, _ := value.Number()
	if math.IsNaN(number) || math.IsInf(number, 0) {
		value.Errorf("a constant of the rules is %s, want a finite number", value.Describe())
	}
	literal := strconv.FormatFloat(number, 'f', -1, 64)
	// As in Go, 2.0 and 1e3 are floats, and 2 is an integer.
	if strings.ContainsAny(value.Text(), ".eE") && !strings.Contains(literal, ".") {
		literal += ".0"
	}
	return literal
}
