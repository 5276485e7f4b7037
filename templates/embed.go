// Package templates embeds the hand-written half of both kits.
package templates

import "embed"

// FS holds every template, by its path below templates/.
//
//go:embed go js net sheet sim starter
var FS embed.FS
