package joltapi

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/joltgen/joltgen/gen/internal/yamlnode"
)

func TestLoadNamesEachMistake(t *testing.T) {
	for text, want := range map[string]string{
		`records: {A: {doc: d, fields: {X: f23}}}`:                         `a.yaml:1:35: unknown type "f23"`,
		`records: {A: {doc: d, fields: {X: A}}}`:                           "A contains itself",
		`records: {A: {doc: d, fields: {X: [f32]}}}`:                       "use settings for more",
		`settings: {A: {doc: d, fields: {X: {type: f32, min: Y}}}}`:        `"Y" is neither a number nor a field`,
		`settings: {A: {doc: d, fields: {X: {type: vec3, default: [1]}}}}`: "want 3 numbers",
		`settings: {A: {doc: d, fields: {X: {type: f32, cpp: "mX + 1"}}}}`: "want an identifier",
		`settings: {A: {doc: d, include: [b]}}`:                            `unknown field set "b"`,
		`{aliases: {a: a}, functions: {F: {doc: d, args: {x: a}}}}`:        `unknown type "a"`,
		`functions: {F: {doc: d, retruns: f32}}`:                           `did you mean "returns"`,
		`functions: {F: {doc: d, returns: [f32]}}`:                         "use a record, or appends",
		`functions: {F: {doc: d, args: {dst: f32}}}`:                       `"dst" is reserved`,
		`{enums: {A: {doc: d, values: [B]}}, records: {A: {doc: d}}}`:      `"A" is declared twice`,
	} {
		var errs yamlnode.Errors
		if _, err := Load(fstest.MapFS{"jolt/a.yaml": {Data: []byte(text)}}, nil, &errs); err != nil {
			t.Fatal(err)
		}
		if !strings.Contains(errs.Error(), want) {
			t.Errorf("%s\ngot %q, want %q", text, errs.Error(), want)
		}
	}
}
