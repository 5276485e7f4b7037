package portable

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

var seed = flag.Uint64("seed", 1, "the seed of the random programs")

// dice writes random Go from patterns. In a pattern, each $name is replaced by a random pattern of that rule.
type dice struct {
	*rand.Rand
	rules map[string][]string
}

// roll expands a rule. Where it is too deep it takes the rule's first pattern, which must end the recursion.
func (d dice) roll(rule string, depth int) string {
	pattern := d.rules[rule][0]
	if depth > 0 {
		pattern = d.rules[rule][d.IntN(len(d.rules[rule]))]
	}
	parts := strings.Split(pattern, "$")
	for i, part := range parts[1:] {
		rest := strings.TrimLeft(part, "abcdefghijklmnopqrstuvwxyz")
		inner := part[:len(part)-len(rest)]
		next := depth - 1
		if !strings.Contains(strings.Join(d.rules[inner], ""), "$") {
			next = 1
		}
		parts[i+1] = d.roll(inner, next) + rest
	}
	return strings.Join(parts, "")
}

func newDice(rules map[string]string) dice {
	d := dice{rand.New(rand.NewPCG(*seed, 0)), map[string][]string{}}
	for name, patterns := range rules {
		d.rules[name] = strings.Split(strings.Join(strings.Fields(patterns), " "), " ¦ ")
	}
	return d
}

func integerRule(name, variable, conversion string) string {
	return strings.NewReplacer("#", "$"+name, "@", variable, "T", conversion).Replace(`@ ¦ @2 ¦ (# + #) ¦ (# - #) ¦ (# * #) ¦
		(# & #) ¦ (# | #) ¦ (# ^ #) ¦ (# &^ #) ¦ (^#) ¦ (-#) ¦ (# / (# | 1)) ¦ (# % (# | 1)) ¦ (# / $small) ¦ (# & $small) ¦
		(# + $small) ¦ (# << $count) ¦ (# >> $count) ¦ (# << ($byte & 63)) ¦ (# >> ($byte & 63)) ¦ min(#, #) ¦
		T($signed) ¦ T($unsigned) ¦ T($byte) ¦ T($int)`)
}

func randomArithmetic() string {
	d := newDice(map[string]string{
		"signed": integerRule("signed", "i", "int32"), "unsigned": integerRule("unsigned", "u", "uint32"),
		"byte":  integerRule("byte", "b", "byte"),
		"small": "1 ¦ 3 ¦ 7 ¦ 0x40 ¦ 255", "count": "0 ¦ 1 ¦ 7 ¦ 31 ¦ 32 ¦ 40",
		"constant": "0.1 ¦ 3 ¦ 0.5 ¦ (0.1 + 0.2) ¦ (tenth * 3) ¦ (7 / 2) ¦ (1 / 3.0) ¦ math.Pi ¦ -1e-30 ¦ tenth",
		"int": `n ¦ ($int + $int) ¦ ($int - $int) ¦ (-$int) ¦ ($int * -3) ¦ (2 * $int) ¦ ($int / $small) ¦ ($int % $small) ¦
			($int / -5) ¦ int($signed) ¦ int($unsigned) ¦ int($byte) ¦ max($int, $int)`,
		"double": `x ¦ y ¦ ($double + $double) ¦ ($double - $double) ¦ float64($double * $double) ¦ ($double / $double) ¦
			($double * $double / $double) ¦ float64(-($double * $double)) ¦ ($double + $constant) ¦ float64($double / $constant) ¦
			float64($constant * $double) ¦ (-$double) ¦ math.Sqrt($double * $double) ¦ math.Floor($double) ¦ math.Abs($double) ¦
			min($double, $double) ¦ max($double, 0) ¦ float64($single) ¦ float64($int) ¦ float64($unsigned)`,
		"single": `f ¦ ($single + $single) ¦ ($single - $constant) ¦ float32($single * $single) ¦ ($single / $single) ¦
			float32($double) ¦ float32($int) ¦ (-$single)`,
	})
	text := `package main
import "math"
const tenth = 0.1
func RunArithmetic() {
	zero := 0.0
	floats := []float64{0.1, 1 + 0x1p-30, -zero, zero, -7.3, 1e300, 3e-310, math.NaN(), math.Inf(1), 123456.789, 1 / 3.0}
	ints := []int32{0, -1, 1, math.MinInt32, math.MaxInt32, 65537, -46341, 19088743}
	for k := range 24 {
		i, i2 := ints[k%8], ints[(k*3+k/8)%8]
		compute(floats[k%11], floats[(k*5+k/11)%11], float32(floats[k%7]), i, i2, uint32(i2), uint32(i*7), byte(i), byte(i2+77), k-12)
	}
	logFloat(math.Floor(math.Pi))
}
func compute(x, y float64, f float32, i, i2 int32, u, u2 uint32, b, b2 byte, n int) {
`
	for range 80 {
		for _, rule := range []string{"double", "single", "signed", "unsigned", "byte", "int"} {
			text += "logFloat(float64(" + d.roll(rule, 3) + "))\n"
		}
	}
	return text + "}\n"
}

const randomCopiesStart = `package main
type vec struct{ X, Y, Z float64 }
type pair struct{ a, b vec; list [2]vec }
func show(v vec) { logFloat(v.X); logFloat(v.Y); logFloat(v.Z) }
func (v vec) turned() vec { v.X, v.Y = v.Y, v.X+1; return v }
func (v *vec) mix(o vec) { v.X += o.Y; v.Y -= o.X; v.Z = o.X }
func fresh() *pair { return &pair{vec{1, 2, 3}, vec{4, 5, 6}, [2]vec{{7, 8, 9}, {10, 11, 12}}} }
func step0(v vec, p *vec, s pair, q *pair) vec { p.Z++; return v }
`

// randomCopies writes functions that copy, change and pass structs which often are the same memory.
func randomCopies() string {
	d := newDice(map[string]string{
		"field": "X ¦ Y ¦ Z", "part": "a ¦ b ¦ list[0] ¦ list[1]", "number": "13 ¦ 14 ¦ 15",
		"place":   "(*p) ¦ q.$part ¦ q.$part ¦ q.$part ¦ (*p) ¦ w ¦ v ¦ s.$part",
		"read":    "v ¦ v ¦ w ¦ s.$part ¦ $place",
		"value":   "v ¦ $read ¦ $read ¦ $read.turned() ¦ (vec{$read.$field, $read.$field, $number}) ¦ (vec{Y: $read.$field})",
		"pointer": "p ¦ &q.$part ¦ &$place",
		"whole":   "s ¦ (*q) ¦ (*q)",
		"statement": `show(w) ¦ show($read) ¦ show($read) ¦ $place = $value ¦ $place.$field += $number ¦ $place.mix($value) ¦
			$place, $place = $value, $value ¦ $place.$field, $place = $read.$field, $value ¦ *q = $whole ¦ logBool($read == $read) ¦
			*q = pair{a: $value, list: [2]vec{$value}} ¦ { w := $value; $statement; $statement; show(w) } ¦
			{ v := $value; $statement; show(v) } ¦ { s := $whole; $statement; show(s.$part) } ¦ { p := $pointer; $statement; show(*p) } ¦
			for range 2 { $statement; $statement } ¦ for _, v := range $whole.list { $statement; show(v) } ¦
			func() { $statement }() ¦ { r := EARLIER($value, $pointer, $whole, q); $statement; show(r) }`,
		"body": "w := $value; $statement; $statement; $statement; show(w); return $value",
	})
	text := randomCopiesStart
	for i := 1; i <= 150; i++ {
		body := d.roll("body", 5)
		// The first value cannot be w itself, which it declares.
		first, rest, _ := strings.Cut(strings.TrimPrefix(body, "w := "), ";")
		body = "w := " + strings.ReplaceAll(first, "w", "v") + ";" + rest
		body = strings.ReplaceAll(body, "EARLIER", fmt.Sprint("step", d.IntN(min(i, 12))))
		text += fmt.Sprintf("func step%d(v vec, p *vec, s pair, q *pair) vec { %s }\n", i, body)
		text += fmt.Sprintf("func RunCopies%d() { q := fresh(); r := step%[1]d(q.%s, &q.%s, *q, q); r.X++; "+
			"show(r); show(q.a); show(q.b); show(q.list[0]); show(q.list[1]) }\n", i, d.roll("part", 1), d.roll("part", 1))
	}
	return text
}

// randomSlices writes programs that resize and share slices, and keeps those that are not refused.
func randomSlices(t *testing.T, native Source) string {
	d := newDice(map[string]string{
		"place": "a ¦ b ¦ h.x ¦ h.y", "number": "5 ¦ 6 ¦ 7",
		"value": "nil ¦ $place ¦ $place ¦ slices.Clone($place) ¦ h.getN() ¦ append([]int{1}, $place...)",
		"statement": `showN(a) ¦ showN($place) ¦ $place = $value ¦ a = append(a, $number) ¦ h.x = append(h.x, $number) ¦
			b = append(b[:0], 1) ¦ h.y = h.y[:0] ¦ h.x, h.y = h.y, h.x ¦ a, h.x = h.x, a ¦ a = growN(a) ¦ h.y = growN(h.y) ¦ h.keepN($value) ¦
			if len(h.x) > 0 { h.x[0]++ } ¦ for range 2 { $statement } ¦ for _, n := range $place { logFloat(float64(n)); $statement } ¦
			{ b := $place; $statement; showN(b) } ¦ { old := *h; $statement; showN(old.x) } ¦ func() { $statement }()`,
		"body": "$statement; $statement; $statement; showN($place); showN($place)",
	})
	const start = "package main\nimport \"slices\"\nfunc cloned() []int { return slices.Clone([]int{}) }\n"
	text, kept := start, 0
	const tries = 250
	for i := range tries {
		program := strings.ReplaceAll(`
type holderN struct{ x, y []int }
func (h *holderN) getN() []int { return h.x }
func (h *holderN) keepN(list []int) { h.y = list }
func growN(list []int) []int { return append(list, 9) }
func showN(list []int) { logFloat(float64(len(list))); for _, n := range list { logFloat(float64(n)) } }
func RunSlicesN() { a, b, h := []int{1}, make([]int, 2, 8), &holderN{[]int{2, 3}, make([]int, 1, 8)}
logFloat(float64(len(a) + len(b) + len(h.x))); `+d.roll("body", 3)+"}\n", "N", fmt.Sprint(i))
		_, err := Translate([]Source{native, {"try.go", []byte(start + program)}}, Options{NativeModule: "n"})
		if err == nil {
			text, kept = text+program, kept+1
		} else if strings.Contains(err.Error(), "valid Go") {
			t.Fatal(err)
		}
	}
	if kept < tries/5 || kept > tries*9/10 {
		t.Errorf("%d of %d programs were accepted, so the test says little", kept, tries)
	}
	return text
}

func TestRandomProgramsGiveTheSameBits(t *testing.T) {
	t.Parallel()
	native := Source{"native.go", []byte(readFile(t, "testdata/programs/native.go"))}
	compareRuns(t, []Source{
		native,
		{"arithmetic.go", []byte(randomArithmetic())},
		{"copies.go", []byte(randomCopies())},
		{"slices.go", []byte(randomSlices(t, native))},
	})
}
