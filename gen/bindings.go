package gen

import "github.com/joltgen/joltgen/gen/internal/yamlnode"

// bindingFiles renders what spec/jolt describes.
func bindingFiles(Options, *yamlnode.Errors) (Files, error) { return nil, nil }
