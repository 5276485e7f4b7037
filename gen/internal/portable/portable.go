// Package portable translates a subset of Go into readable JavaScript that computes the same bits.
// It refuses whatever it cannot translate exactly. docs/portable-go.md describes the subset.
//
// The work has four stages. load.go parses the package and checks its types. variables.go and effects.go
// find out what each function changes. The other files write the JavaScript, and refuse as they go.
// Last, aliascheck.go checks the slices that were seen on the way.
package portable

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// Source is one Go file. Name is what a refusal calls it.
type Source struct {
	Name string
	Text []byte
}

// Options says how the module fits into the JavaScript around it.
type Options struct {
	// NativeModule is the module that holds the JavaScript twins of the //joltgen:native files.
	NativeModule string
	// TypeNames gives some types, by their Go names, another name in JavaScript.
	TypeNames map[string]string
	// IsCalledByHand reports whether hand-written JavaScript may call a method of this name. If it is set, the other
	// unexported methods become plain functions.
	IsCalledByHand func(name string) bool
	// Bodies replaces the statements of some methods, by "Type.method", with JavaScript that does the same.
	Bodies map[string]string
	// Imports are the import statements that Bodies need.
	Imports string
	// CheckProducts is for code that may hash with an int. It refuses a large factor, and throws past 2^53.
	CheckProducts bool
	// SavedType names a struct that is saved and restored value by value. No slice in it may have a second name.
	SavedType string
}

// Translate turns all the files of one Go package into one ES module.
// Its error has a line for each refusal: "file:line:col: reason; what to write".
func Translate(files []Source, opts Options) (string, error) {
	return new(translator).translate(files, opts)
}

// TranslateAndDeclare also returns the text of the module's .d.ts file.
func TranslateAndDeclare(files []Source, opts Options) (module, declarations string, err error) {
	t := new(translator)
	if module, err = t.translate(files, opts); err != nil {
		return "", "", err
	}
	return module, t.declarations(), nil
}

func (t *translator) translate(files []Source, opts Options) (string, error) {
	t.checksProducts = opts.CheckProducts
	t.fset, t.bodies = token.NewFileSet(), opts.Bodies
	if t.load(files); len(t.refusals) > 0 {
		return "", t.report()
	}
	t.findVariables()
	t.findEffects()
	t.nameDeclarations(opts.TypeNames)
	if opts.IsCalledByHand != nil {
		t.nameDetachedMethods(opts.IsCalledByHand)
	}
	module := t.module(opts)
	t.checkAliases(opts.SavedType)
	t.checkInterfaceComparisons()
	if len(t.refusals) > 0 {
		return "", t.report()
	}
	return opts.Imports + module, nil
}

// translator holds one translation. Each embedded part belongs to one file.
type translator struct {
	fset     *token.FileSet
	refusals []refusal
	bodies   map[string]string
	program
	variables
	effects
	aliases
	naming
	writer
	classes
	loops
	boxing
	usedHelpers map[string]bool

	checksProducts bool
}

type refusal struct {
	pos  token.Position
	text string
}

const maxRefusals = 20

// refuse records a refusal. Translation goes on, so that one run reports them all.
func (t *translator) refuse(at ast.Node, format string, args ...any) js {
	t.refuseAt(at.Pos(), format, args...)
	return atom("undefined")
}

func (t *translator) refuseAt(pos token.Pos, format string, args ...any) {
	t.refusals = append(t.refusals, refusal{t.fset.Position(pos), fmt.Sprintf(format, args...)})
}

func (t *translator) report() error {
	slices.SortStableFunc(t.refusals, func(a, b refusal) int {
		return cmp.Or(cmp.Compare(a.pos.Filename, b.pos.Filename), cmp.Compare(a.pos.Offset, b.pos.Offset))
	})
	// A second refusal at one place is nearly always a result of the first.
	all := slices.CompactFunc(t.refusals, func(a, b refusal) bool { return a.pos == b.pos })
	var lines []string
	for _, r := range all[:min(len(all), maxRefusals)] {
		lines = append(lines, fmt.Sprintf("%s: %s", r.pos, r.text))
	}
	if len(all) > maxRefusals {
		lines = append(lines, fmt.Sprintf("and %d more", len(all)-maxRefusals))
	}
	return errors.New(strings.Join(lines, "\n"))
}

// source is an expression as Go text, for messages and for comparing two places.
func source(e ast.Expr) string { return types.ExprString(ast.Unparen(e)) }
