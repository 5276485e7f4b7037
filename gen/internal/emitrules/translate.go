package emitrules

import (
	"bytes"
	"errors"
	"go/ast"
	"go/token"
	"regexp"
	"slices"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/portable"
)

// The translator takes one package. So the API joins the rules' own, with prefix before its names. That is as long as
// "netplay.", so the place of every refusal stays right.
const prefix = "Netplay_"

// maths is the rest of what rules may use. rules.js imports it from jolt-world.js.
const maths = `//joltgen:native

package rules

func Netplay_Sin(angle float64) float64
func Netplay_Cos(angle float64) float64
func Netplay_Atan2(y, x float64) float64
func Netplay_Noise(x, z float64, seed int) float64
`

const jsHeader = `

// A game's rules, translated from Go. Pass ` + "`game`" + ` to the classes of jolt-net.js.

import * as joltTowing from './jolt-towing.js';
import * as joltVehicle from './jolt-vehicle.js';
import * as joltWorld from './jolt-world.js';

`

const jsFooter = `
export { netplayGame as game };
const netplayGame = {
  rules: netplay(),
  kit: {
    Character: joltWorld.Character,
    cos: joltWorld.cos,
    createDriver: joltWorld.createDriver,
    createHeightfieldRing: joltWorld.createHeightfieldRing,
    createJoltWorld: joltWorld.createJoltWorld,
    createLevel: joltWorld.createLevel,
    sin: joltWorld.sin,
    TowHitch: joltTowing.TowHitch,
    TRAILER_PRESETS: joltTowing.TRAILER_PRESETS,
    VEHICLE_DEFAULTS: joltVehicle.VEHICLE_DEFAULTS,
    VEHICLE_PRESETS: joltVehicle.VEHICLE_PRESETS,
    WheeledVehicle: joltVehicle.WheeledVehicle,
  },
};
`

const gameDeclaration = `

/** Pass it to the classes of jolt-net.js. */
export declare const game: import('./jolt-net.js').NetGame;

`

var (
	nativeImport = regexp.MustCompile(`^import \{[^}]*\} from '#maths';\n+`)
	nativeCall   = regexp.MustCompile(`\bnetplay_(Sin|Cos|Atan2|Noise)\b`)
	// undefinedName finds one that could be a constant from an overlay.
	undefinedName = regexp.MustCompile(`undefined: [A-Z][A-Za-z0-9]*;`)
	// takenNames are those of the header and the footer.
	takenNames = regexp.MustCompile(`(?m)^export (?:function|class|const) (game|joltTowing|joltVehicle|joltWorld|netplayGame)\b`)
)

// translate takes the glue as the last source.
func (g *game) translate(sources []source) (js, declarations []byte, err error) {
	name := sources[0].tree.Name.Name
	inPackage := func(text []byte, was string) []byte {
		return bytes.Replace(text, []byte("package "+was+"\n"), []byte("package "+name+"\n"), 1)
	}
	var files []portable.Source
	for _, s := range sources {
		files = append(files, portable.Source{Name: s.name, Text: g.withoutImport(s)})
	}
	files = append(files,
		portable.Source{Name: g.api.name, Text: inPackage(g.prefixedAPI(), "netplay")},
		portable.Source{Name: "netplay/maths.go", Text: inPackage([]byte(maths), "rules")})
	module, declared, err := portable.TranslateAndDeclare(files, portable.Options{NativeModule: "#maths", CheckProducts: true, SavedType: "Game"})
	if err != nil {
		if len(g.Constants) == 0 && undefinedName.MatchString(err.Error()) {
			err = errors.Join(err, errors.New("the constants of an overlay's rules section need its -spec"))
		}
		return nil, nil, errors.New(strings.NewReplacer(prefix, "netplay.",
			"and use only the functions and types of native files", "and use only the part of netplay that is for rules",
			`"math/rand" is not portable; use it in a //joltgen:native file`, `"math/rand" is not portable; use World.Random`,
			`"math/rand/v2" is not portable; use it in a //joltgen:native file`, `"math/rand/v2" is not portable; use World.Random`,
			`"time" is not portable; use it in a //joltgen:native file`, `"time" is not portable; use World.Tick and World.Dt`,
			"does not fit; convert it in a //joltgen:native function", "does not fit; use netplay.Int",
			"convert it in a //joltgen:native function", "keep it as a string, or as a []byte",
			"make an optional value in a //joltgen:native function", "keep a bool beside an optional value",
			"print from a //joltgen:native file", "to see a value, use World.Emit",
			"use it in a //joltgen:native file", "rules can import netplay, and parts of math, slices, cmp, errors, fmt and strconv",
			", or call it from a //joltgen:native file", "",
			"compute it from + - * / and math.Sqrt", "use netplay.Sin, Cos, Atan2 and Noise, or + - * / and math.Sqrt",
		).Replace(g.blame(sources[len(sources)-1].text, err.Error())))
	}
	if taken := takenNames.FindStringSubmatch(module); taken != nil {
		return nil, nil, errors.New(g.Dir + ": rules.js needs the name " + taken[1] + " for itself; rename yours")
	}
	module = nativeCall.ReplaceAllStringFunc(nativeImport.ReplaceAllString(module, ""), func(call string) string {
		return "joltWorld." + strings.ToLower(call[len(prefix):])
	})
	footer := jsFooter
	// A bundler can then drop the code for levels, which is large.
	if !slices.ContainsFunc(sources, func(s source) bool { return bytes.Contains(s.text, []byte("AddLevel")) }) {
		footer = strings.Replace(footer, "    createLevel: joltWorld.createLevel,\n", "", 1)
	}
	return []byte("// " + g.Marker + jsHeader + module + footer), []byte("// " + g.Marker + gameDeclaration + declared), nil
}

func (g *game) offset(pos token.Pos) int { return g.fset.Position(pos).Offset }

// withoutImport blanks out a file's import of netplay, and turns each netplay.Name into one word.
func (g *game) withoutImport(s source) []byte {
	text := slices.Clone(s.text)
	blank := func(n ast.Node) {
		for i := g.offset(n.Pos()); i < g.offset(n.End()); i++ {
			text[i] = ' '
		}
	}
	ast.Inspect(s.tree, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.GenDecl:
			for _, spec := range n.Specs {
				if imported, ok := spec.(*ast.ImportSpec); ok && isNetplay(imported) && n.Lparen.IsValid() {
					blank(spec)
				} else if ok && isNetplay(imported) {
					blank(n)
				}
			}
		case *ast.SelectorExpr:
			if pkg, ok := n.X.(*ast.Ident); ok && pkg.Name == "netplay" && pkg.Obj == nil && n.Sel.Pos() == pkg.End()+1 { //nolint:staticcheck // A local name has an Obj.
				copy(text[g.offset(pkg.Pos()):], prefix)
			}
		}
		return true
	})
	return text
}

func (g *game) prefixedAPI() []byte {
	var text []byte
	done := 0
	ast.Inspect(g.api.tree, func(n ast.Node) bool {
		if id, ok := n.(*ast.Ident); ok && id.Obj != nil && id.Obj == g.api.tree.Scope.Lookup(id.Name) { //nolint:staticcheck // The file's own scope is all that is needed.
			text = append(append(text, g.api.text[done:g.offset(id.Pos())]...), prefix...)
			done = g.offset(id.Pos())
		}
		return true
	})
	return append(text, g.api.text[done:]...)
}
