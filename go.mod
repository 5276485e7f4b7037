module github.com/joltgen/joltgen

go 1.25.0

ignore ./node_modules

require (
	github.com/agnivade/levenshtein v1.2.2
	github.com/coder/websocket v1.8.15
	github.com/dave/jennifer v1.7.1
	github.com/evanw/esbuild v0.28.2
	github.com/rogpeppe/go-internal v1.16.0
	github.com/tailscale/hujson v0.0.0-20250605163823-992244df8c5a
	github.com/tdewolff/parse/v2 v2.8.20
	golang.org/x/mod v0.33.0
	golang.org/x/sys v0.40.0
	golang.org/x/text v0.33.0
	gopkg.in/yaml.v3 v3.0.1
)

require golang.org/x/tools v0.41.0 // indirect
