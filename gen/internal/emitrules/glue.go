package emitrules

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/format"
	"go/token"
	"go/types"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/portable"
)

// These keep a message of commands under netplay.MaxMessageBytes, and a tick's row small.
const (
	maxInputFields = 16
	maxSeats       = 64
)

const glueText = `// %[1]s

package %[2]s

import %[3]q

%[4]s

// Seats must be from 1 to %[5]d.
const _, _ = uint32(Seats - 1), uint32(%[5]d - Seats)

// Netplay describes these rules to package netplay.
func Netplay() *netplay.Game {
	return &netplay.Game{
		ID:    %[6]d,
		Seats: Seats,
		Inputs: []netplay.InputField{
			%[7]s
		},
		Make: func(host netplay.Host) netplay.Rules { return &%[12]s{world: netplay.NewWorld(host)} },
	}
}

// Values is the input as a match and a client take it.
func (in Input) Values() []float64 {
	values := make([]float64, %[8]d)
	%[9]s
	return values
}

type %[12]s struct {
	game  Game
	world *netplay.World
}

func (r *%[12]s) State() any { return &r.game }

func (r *%[12]s) Start() { r.game.Start(r.world) }

func (r *%[12]s) Join(player int) { r.game.Join(r.world, player) }

func (r *%[12]s) Leave(player int) { r.game.Leave(r.world, player) }

func (r *%[12]s) Update() { r.game.Update(r.world) }

func (r *%[12]s) Control(player int, wire []byte) {
	var in Input
	%[10]s
	r.game.Control(r.world, player, in)
}

func (%[13]s *%[12]s) Visit(%[14]s netplay.Visitor) {
	%[11]s
}
`

func typeText(typ ast.Expr) string { return types.ExprString(typ) }

func (g *game) glue() []byte {
	var constants, fields, values, reads []string
	for _, constant := range g.Constants {
		constants = append(constants, fmt.Sprintf("// %s is from the rules section of an overlay.\nconst %[1]s = %s\n", constant.Name, constant.Literal))
	}
	g.eachField(g.types["Input"].Type, func(name string, typ ast.Expr) {
		g.declared["Input."+name] = typ
		i, kind := len(fields), ""
		value := fmt.Sprintf("values[%d] = float64(in.%s)", i, name)
		switch typeText(typ) {
		case "bool":
			kind, value = "Button", fmt.Sprintf("if in.%s {\nvalues[%d] = 1\n}", name, i)
			reads = append(reads, fmt.Sprintf("in.%s = wire[%d] == 1", name, i))
		case "float64":
			kind, value = "Axis", fmt.Sprintf("values[%d] = in.%s", i, name)
			reads = append(reads, fmt.Sprintf("in.%s = netplay.Axis(wire[%d])", name, i))
		case "byte", "uint8":
			kind = "Byte"
			reads = append(reads, fmt.Sprintf("in.%s = wire[%d]", name, i))
		default:
			g.refuse(typ, "an input cannot be of type %s; use bool, byte, or float64 for an axis from -1 to 1", typeText(typ))
		}
		fields = append(fields, fmt.Sprintf("{Name: %q, Kind: netplay.%sInput},", portable.FieldName(name), kind))
		values = append(values, value)
	})
	if len(fields) == 0 || len(fields) > maxInputFields {
		g.refuse(g.types["Input"], "Input has %d fields, want from 1 to %d", len(fields), maxInputFields)
	}
	receiver := g.freeName("r")
	codec := &codec{game: g, visitor: g.freeName("v"), open: []string{"Game"}}
	codec.fields(receiver+".game", g.types["Game"].Type, "")
	lines := func(list []string) string { return strings.Join(list, "\n") }
	text, err := format.Source(fmt.Appendf(nil, glueText, g.Marker, g.sources[0].tree.Name.Name, g.NetplayPath, lines(constants),
		maxSeats, g.id(), lines(fields), len(fields), lines(values), lines(reads), lines(codec.lines),
		g.freeName("netplayRules"), receiver, codec.visitor))
	if err != nil && g.problems == nil {
		g.problems = append(g.problems, fmt.Errorf("cannot write %s: %w", GlueFile, err))
	}
	g.checkGlueNames(text)
	return text
}

// blame moves what the type checker says of the glue to the declaration that causes it.
func (g *game) blame(glue []byte, problems string) string {
	lines, place := strings.Split(string(glue), "\n"), filepath.Join(g.Dir, GlueFile)+":"
	var all []string
	for _, problem := range strings.Split(problems, "\n") {
		rest, isInGlue := strings.CutPrefix(problem, place)
		number, _, _ := strings.Cut(rest, ":")
		if line, err := strconv.Atoi(number); isInGlue && err == nil {
			problem = cmp.Or(g.causeOf(lines[line-1]), problem)
		}
		if !slices.Contains(all, problem) {
			all = append(all, problem)
		}
	}
	return strings.Join(all, "\n")
}

// causeOf says what the rules got wrong if a line of the glue does not compile, or gives "".
func (g *game) causeOf(line string) string {
	at := func(name string) token.Position { return g.fset.Position(g.declared[name].Pos()) }
	if strings.Contains(line, "(Seats - 1)") || strings.Contains(line, "Seats: Seats,") {
		return fmt.Sprintf("%s: Seats must be an int from 1 to %d; write const Seats = 8", at("Seats"), maxSeats)
	}
	for _, method := range methods {
		if strings.Contains(line, ".game."+method[0]+"(r.world") {
			return fmt.Sprintf("%s: %s has the wrong parameters; write func (g *Game) %[2]s(%s)", at("*Game."+method[0]), method[0], method[1])
		}
	}
	return ""
}

// freeName is a name for the glue that hides none of the package's, in Go or in JS. Visit needs that for its variables,
// since it names the package's types and constants.
func (g *game) freeName(name string) string {
	for g.hasNameLike(name) {
		name += "x"
	}
	return name
}

func (g *game) hasNameLike(name string) bool {
	for taken := range g.declared {
		if strings.EqualFold(taken, name) {
			return true
		}
	}
	return false
}

// checkGlueNames refuses the names that the glue cannot give way to: its exports, and the built-in ones that it uses.
func (g *game) checkGlueNames(glue []byte) {
	needed := map[string]bool{"Netplay": true, "netplay": true, "Input.Values": true, "*Input.Values": true}
	for _, word := range words(glue) {
		if slices.Contains([]string{"any", "byte", "float64", "int", "len", "make", "uint32"}, word) {
			needed[word] = true
		}
	}
	for _, name := range slices.Sorted(maps.Keys(needed)) {
		if at := g.declared[name]; at != nil {
			g.refuse(at, "%s needs the name %s for itself; rename yours", GlueFile, strings.TrimPrefix(name, "*"))
		}
	}
}

func (g *game) eachField(typ ast.Expr, visit func(name string, typ ast.Expr)) {
	for _, field := range typ.(*ast.StructType).Fields.List {
		if len(field.Names) == 0 {
			g.refuse(field, "embedding is not portable; give the field a name")
		}
		for _, name := range field.Names {
			if name.Name != "_" {
				visit(name.Name, field.Type)
			}
		}
	}
}

// codec writes the method that shows every value of the state to a netplay.Visitor.
type codec struct {
	*game
	visitor string
	lines   []string
	// open lists the named types that are being written, and loops counts the loops that are.
	open  []string
	loops int
}

// scalars gives the Visitor's method for a type, and the type that it takes.
var scalars = map[string][2]string{
	"float64": {"Number", "float64"}, "float32": {"Number", "float64"}, "bool": {"Bool", "bool"}, "string": {"Text", "string"},
	"int": {"Integer", "int"}, "int32": {"Integer", "int"}, "uint32": {"Integer", "int"}, "byte": {"Integer", "int"}, "uint8": {"Integer", "int"},
}

func (c *codec) printf(format string, args ...any) {
	c.lines = append(c.lines, fmt.Sprintf(format, args...))
}

// visit is the call of one of the Visitor's methods.
func (c *codec) visit(format string, args ...any) string {
	return c.visitor + "." + fmt.Sprintf(format, args...)
}

var identifier = regexp.MustCompile(`\w+`)

// spell is a type as the rules' package must write it.
func (c *codec) spell(typ ast.Expr, prefix string) string {
	return identifier.ReplaceAllStringFunc(typeText(typ), func(name string) string {
		if c.types[prefix+name] != nil {
			return prefix + name
		}
		return name
	})
}

// fields and value take the prefix that names of types need: "netplay." inside a type of that package.
func (c *codec) fields(place string, typ ast.Expr, prefix string) {
	c.eachField(typ, func(name string, typ ast.Expr) { c.value(place+"."+name, name, typ, prefix) })
}

func (c *codec) value(place, name string, written ast.Expr, prefix string) {
	depth, typ, spelled := len(c.open), written, c.spell(written, prefix)
	defer func() { c.open = c.open[:depth] }()
	for key := spelled; c.types[key] != nil; key = prefix + typeText(typ) {
		if slices.Contains(c.open, key) {
			c.refuse(written, "the state cannot hold a %s inside itself; keep all in one slice, and use indexes", key)
			return
		}
		if key == "netplay.World" {
			c.refuse(written, "the state cannot hold the World; each method is given it")
			return
		}
		if strings.HasPrefix(key, "netplay.") {
			prefix = "netplay."
		}
		c.open, typ = append(c.open, key), c.types[key].Type
	}
	list, isList := typ.(*ast.ArrayType)
	switch scalar, isScalar := scalars[typeText(typ)]; {
	case isScalar && spelled == scalar[1]:
		c.printf("%s = %s", place, c.visit("%s(%q, %s)", scalar[0], name, place))
	case isScalar:
		c.printf("%s = %s(%s)", place, spelled, c.visit("%s(%q, %s(%s))", scalar[0], name, scalar[1], place))
	case isStruct(typ) && name == "":
		c.fields(place, typ, prefix)
	case isStruct(typ):
		c.printf("%s", c.visit("Enter(%q, netplay.None)", name))
		c.fields(place, typ, prefix)
		c.printf("%s", c.visit("Leave()"))
	case isList:
		if list.Len == nil {
			c.printf("if %s := %s; %[1]s != len(%[3]s) {\n%[3]s = make(%s, %[1]s)\n}",
				c.freeName("length"), c.visit("Length(%q, len(%s))", name, place), place, spelled)
		}
		c.loops++
		index := c.freeName(fmt.Sprint("i", c.loops))
		c.printf("for %s := range %s {\n%s", index, place, c.visit("Enter(%q, %s)", name, index))
		c.value(place+"["+index+"]", "", list.Elt, prefix)
		c.printf("%s\n}", c.visit("Leave()"))
		c.loops--
	default:
		c.refuse(written, "a snapshot cannot hold a %s; "+
			"use int, int32, uint32, byte, float64, float32, bool or string, or a struct, an array or a slice of them", typeText(typ))
	}
}
