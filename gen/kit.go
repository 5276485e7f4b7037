package gen

import "github.com/joltgen/joltgen/gen/internal/yamlnode"

// kitFiles renders what the tuning tables, surfaces, presets and kit.yaml describe.
func kitFiles(Options, *yamlnode.Errors) (Files, error) { return nil, nil }
