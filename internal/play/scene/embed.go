// Package scene holds the page that joltgen play serves. A copy of this folder does not need this file.
package scene

import "embed"

// FS holds the page's source.
//
//go:embed index.html style.css *.js */*.js
var FS embed.FS
