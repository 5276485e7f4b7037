// Package spec embeds the YAML that joltgen generates from, so that an installed
// joltgen needs no clone.
package spec

import "embed"

// FS holds every spec file, by its path below spec/.
//
//go:embed *.yaml */*.yaml
var FS embed.FS
