package model

import (
	"go/ast"
	"go/parser"
	"go/types"
	"slices"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/yamlnode"
)

// Part is one object of the kits' API, such as the world, with what is exported beside it.
type Part struct {
	Name   string
	File   string // the JS file that exports it
	JSMake string // the class, or the function that returns it
	GoType string

	Functions []Member // exports of the JS file and functions of the Go package
	Members   []Member
	Pos       yamlnode.Pos
}

// Member is one thing under its two names. A kit that lacks it has no name for it.
type Member struct {
	JSName, GoName string
	GoSignature    string // the parameters and results
	pos            yamlnode.Pos
}

func (k *Kit) readAPI(node yamlnode.Node) {
	for _, entry := range node.Entries() {
		keys := entry.Value.Fields("api key", "file", "js", "go", "exports", "goExports", "members", "goMembers")
		k.API = append(k.API, &Part{
			Name:      identifier(entry.Key),
			File:      keys.Require("file").Text(),
			JSMake:    keys.Require("js").Text(),
			GoType:    keys.Get("go").Text(),
			Functions: readMembers(keys.Require("exports"), keys.Get("goExports")),
			Members:   readMembers(keys.Require("members"), keys.Get("goMembers")),
			Pos:       entry.Key.Pos(),
		})
	}
}

// readMembers reads a map of JS names to their Go twins, and a list of what only Go has.
func readMembers(twins, goOnly yamlnode.Node) []Member {
	var members []Member
	for _, entry := range twins.Entries() {
		member := Member{JSName: entry.Name, pos: entry.Key.Pos()}
		if !entry.Value.IsNull() {
			member.GoName, member.GoSignature = readSignature(entry.Value)
		}
		members = append(members, member)
	}
	for _, item := range goOnly.Items() {
		name, signature := readSignature(item)
		members = append(members, Member{GoName: name, GoSignature: signature})
	}
	return members
}

func readSignature(node yamlnode.Node) (name, signature string) {
	name, rest, _ := strings.Cut(node.Text(), "(")
	signature = "(" + rest
	parsed, err := parser.ParseExpr("func" + signature)
	if _, isFunc := parsed.(*ast.FuncType); err != nil || !isFunc || !isIdentifier(name) {
		node.Errorf("want a Go signature such as \"Flip() error\", got %s", node.Describe())
	}
	return name, signature
}

// CheckJS reports what the part lists and its file lacks, given the file's exports with their members.
func (p *Part) CheckJS(exports map[string][]string, errs *yamlnode.Errors) {
	for _, function := range p.Functions {
		if _, ok := exports[function.JSName]; !ok && function.JSName != "" {
			errs.Addf(function.pos, "%s does not export %s", p.File, function.JSName)
		}
	}
	for _, member := range p.Members {
		if has := exports[p.JSMake]; member.JSName != "" && !slices.Contains(has, member.JSName) {
			errs.Addf(member.pos, "%s in %s has no member %s%s", p.JSMake, p.File, member.JSName, yamlnode.DidYouMean(member.JSName, has))
		}
	}
}

// jsTypes holds the Go results that have a plain twin in JS, where an error is thrown.
var jsTypes = map[string]string{
	"": "void", "bool": "boolean", "string": "string", "float64": "number", "int": "number", "uint32": "number",
	"jolt.Body": "Jolt.Body",
}

// JSResult gives the type of a JS member from the result of its Go twin, or "" if that is not plain.
func (k *Kit) JSResult(export, name string) string {
	for _, part := range k.API {
		for _, member := range part.Members {
			if part.JSMake != export || member.JSName != name || member.GoName == "" {
				continue
			}
			parsed, _ := parser.ParseExpr("func" + member.GoSignature)
			var results []string
			if list := parsed.(*ast.FuncType).Results; list != nil {
				for _, result := range list.List {
					results = append(results, types.ExprString(result.Type))
				}
			}
			return jsTypes[strings.Join(slices.DeleteFunc(results, func(t string) bool { return t == "error" }), ", ")]
		}
	}
	return ""
}
