// Package bounds holds the range rules that tuning tables and bindings share.
package bounds

import (
	"strconv"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/yamlnode"
)

// Keys are the spec keys that Read consumes, lower bounds first.
var Keys = []string{"min", "above", "max", "below"}

// Bound limits a number by a constant, or by a sibling field when Field is set.
type Bound struct {
	Key   string // one of Keys
	Value float64
	Field string
	Pos   yamlnode.Pos
}

// Read returns the bounds among a field's keys.
func Read(fields yamlnode.Fields) []Bound {
	var list []Bound
	for _, key := range Keys {
		node := fields.Get(key)
		if !node.Present() {
			continue
		}
		bound := Bound{Key: key, Pos: node.Pos()}
		if value, ok := yamlnode.ParseNumber(node.Text()); ok {
			bound.Value = value
		} else if bound.Field = node.Text(); bound.Field == "" {
			node.Errorf("%s wants a number or a field's name", key)
		}
		list = append(list, bound)
	}
	return list
}

// Operator is the comparison "value OP limit" that holds for a good value.
func (b Bound) Operator() string {
	return map[string]string{"min": ">=", "above": ">", "max": "<=", "below": "<"}[b.Key]
}

// Allows reports whether value is on the good side of limit.
func (b Bound) Allows(value, limit float64) bool {
	switch b.Key {
	case "min":
		return value >= limit
	case "above":
		return value > limit
	case "max":
		return value <= limit
	}
	return value < limit
}

// Describe words bounds for a message: "above 0 and at most 90 deg".
func Describe(list []Bound, unit string) string {
	words := map[string]string{"min": "at least", "above": "above", "max": "at most", "below": "below"}
	var parts []string
	lastNumber := -1
	for i, b := range list {
		limit := b.Field
		if limit == "" {
			limit, lastNumber = Format(b.Value), i
		}
		parts = append(parts, words[b.Key]+" "+limit)
	}
	if unit != "" && lastNumber >= 0 {
		parts[lastNumber] += " " + unit
	}
	return strings.Join(parts, " and ")
}

// Format gives the shortest text that Go, JS and C all read back as the same float64.
func Format(value float64) string {
	if plain := strconv.FormatFloat(value, 'f', -1, 64); len(plain) <= 21 {
		return plain
	}
	return strconv.FormatFloat(value, 'g', -1, 64)
}
