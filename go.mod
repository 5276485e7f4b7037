module github.com/joltgen/joltgen

go 1.25.0

ignore ./node_modules

require (
	github.com/dave/jennifer v1.7.1 // indirect
	github.com/evanw/esbuild v0.28.2 // indirect
	gopkg.in/yaml.v3 v3.0.1 // indirect
)
