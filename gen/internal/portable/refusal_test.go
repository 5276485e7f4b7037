package portable

import (
	"fmt"
	"strings"
	"testing"
)

// Each case has » where the refusal must point. A case that does not start with a declaration is a function body.
var refusalCases = []struct{ code, advice string }{
	// Bits that would differ.
	{`x = »x*y + 1`, "write float64(x * y)"},
	{`p := »x * y; x = p`, "write float64(x * y)"},
	{`h.x = -(»x * y)`, "write float64(x * y)"},
	{`x = min(»x*y, 1)`, "write float64(x * y)"},
	{`x = »x*y/2 + 1`, "write float64(x * y / 2)"},
	{`var f float32; f -= »f * f`, "write float32(f * f)"},
	{`»x *= y + 1`, "write x = float64(x * (y + 1))"},
	{`»x /= 4`, "write x = float64(x / 4)"},
	{`x = math.»Sin(x)`, "last bit of math.Sin differs between platforms; compute it from"},
	{`x = math.»Max(x, y)`, "use the built-in max"},
	{`n = »int(x)`, "convert it in a //joltgen:native function"},
	{`n = »n * n`, "use int32 or uint32"},
	{`n = »n << 2`, "use int32 or uint32"},
	{`n = »^n`, "use int32 or uint32"},
	{`n = »1 << 60`, "keep an int below 2^53"},
	{`var »big int64; _ = big`, "use float64, float32, int, int32, uint32 or byte"},
	{`x = math.Inf(»n)`, "write -1, 0 or 1"},
	{`for range »(map[int]int{}) {}`, "keep the keys in a slice"},

	// Order of evaluation.
	{`x = h.x + »h.bump()`, "may change h.x, and Go does not say which of the two comes first; call it in a statement"},
	{`h.x += »h.bump()`, "call it in a statement of its own"},
	{`f := func() int { n++; return 0 }; h.list[n] = »f()`, "may change n"},
	{`var e engine; x = h.x + »e.Read(h)`, "may change h.x"},
	{`n, »h.list[n] = 1, 2`, "assign it in a statement of its own"},
	{`»defer h.set(x); x++`, "put them in variables first"},
	{`if n > 0 { »defer h.bump() }`, "move the block into a function"},
	{`func f() (»n int) { defer func() { n++ }(); return 1 }`, "use a local variable"},
	{`slices.SortStableFunc(h.list, »func(a, b int) int { n++; return 0 })`, "write a loop"},
	{`m := map[int]int32{}; »m[h.next()]++`, "put the index in a variable"},

	// Slices with two names.
	{`old := »h.list; h.add(); n = len(old)`, "use slices.Clone"},
	{`h.other = »h.list`, "resized as h.list at"},
	{`list := »h.other; list = append(list, 1)`, "use slices.Clone"},
	{`twin := »*h; twin.x++`, "a pointer to the struct that holds it"},
	{`for range »h.list { h.add() }`, "range over slices.Clone(h.list)"},
	{`h.other = »append(h.list, 1)`, "write h.list = append(h.list, ...)"},
	{`h.other = »h.list[1:]`, "use slices.Clone(h.list[1:])"},
	{`h.list = »append(h.list[:n], h.list[n+1:]...)`, "use slices.Delete"},
	{`all := []holder{{}}; p := »&all[0]; all = append(all, holder{}); p.x++`, "keep the index"},
	{`all := []holder{{}, {}}; var p = »&all[0]; all = slices.Delete(all, 0, 1); p.x++`, "keep the index"},
	{`all := []holder{{}}; var best *holder; for i := range all { p := »&all[i]; best = p }; all = append(all, holder{}); best.x++`, "keep the index"},
	{`all := []holder{{}}; _, p := n, (»&all[0]); all = append(all, holder{}); p.x++`, "keep the index"},
	{`all := []holder{{}}; p := »&all[0]; kept := []*holder{p}; all = append(all, holder{}); kept[0].x++`, "keep the index"},
	{`all := []holder{{}}; p := »&all[0]; kept := map[int]*holder{}; kept[0] = p; all = append(all, holder{})`, "keep the index"},
	{`all := []holder{{}}; tag := any(»&all[0]); all = append(all, holder{}); _ = tag`, "keep the index"},
	{`all := [][1]holder{{}}; p := »&all[0]; q := &p[0]; all = append(all, [1]holder{}); q.x++`, "keep the index"},
	{`all := [][2]int{{}}; row := »all[0][:]; all = append(all, [2]int{}); row[0]++`, "keep the index"},
	{`all := []holder{{}}; lent := all; p := »&lent[0]; all = append(all, holder{}); p.x++`, "keep the index"},
	{`all := []holder{{}}; p := »&all[0]; more := append(all, holder{}); p.x = more[0].x`, "keep the index"},
	{`func cut(l []holder) []holder { l = l[1:]; return l }; func f() { all := []holder{{}}; p := »&all[0]; all = cut(all); p.x++ }`, "keep the index"},
	{`type row struct{ n int }; type grid struct{ rows []row }; func (r *row) grow(g *grid) { g.rows = append(g.rows, row{}); r.n++ }; ` +
		`func f(g *grid) { »g.rows[0].grow(g) }`, "keep the index"},
	{`func f(b *bag) { p := »b.last(); b.all = slices.Delete(b.all, 0, 1); p.x++ }`, "elements of b.all may move; keep the index"},
	{`func f(b *bag) { p := »b.add(); q := b.add(); p.x = q.x }`, "find the element again"},
	{`func f(b *bag) { p, q := »b.add(), b.add(); p.x = q.x }`, "keep the index"},
	{`func f(b *bag) { »b.last().x = b.add().x }`, "keep the index"},
	{`func f(b *bag) { »b.last().set(b.add().x) }`, "keep the index"},
	{`func f(b *bag) { b.best = »b.last() }`, "keep the index"},
	{`func f(b *bag) { g := b.last; p := »g(); b.add(); p.x++ }`, "keep the index"},
	{`func f(b *bag) { _, p := »g(b); b.add(); p.x++ }; func g(b *bag) (n int, p *item) { p = b.last(); return }`, "keep the index"},
	{`func f(b *bag) { h(»g(b)) }; func g(b *bag) (*bag, *item) { return b, b.last() }; func h(b *bag, p *item) { b.add(); p.x++ }`, "keep the index"},
	{`func f(b *bag) { p := »same(&b.all[0]); b.add(); p.x++ }; func same(p *item) *item { return p }`, "keep the index"},
	{`func f(b *bag) { p := »b.all[0].self(); b.add(); p.x++ }; func (i *item) self() *item { return i }`, "keep the index"},
	{`func f(b *bag) { keep(b, »&b.all[0]) }; func keep(b *bag, p *item) { b.best = p }`, "keep the index"},
	{`func f(b *bag) { p := »b.last(); p = second(b.add(), p); p.x++ }; func second(_, p *item) *item { return p }`, "keep the index"},
	{`func f(b *bag) *item { defer b.add(); return »&b.all[0] }`, "keep the index"},
	{`func f() { all := []item{{}}; p := »first(all); all = append(all, item{}); p.x++ }; func first(l []item) *item { return &l[0] }`, "keep the index"},
	{`func f() (l []int, add func()) { add = func() { »l = append(l, 1) }; return }`, "return slices.Clone of it"},
	{`func f() (l []int, _ func()) { add := func() { »l = append(l, 1) }; return []int{1}, add }`, "return slices.Clone of it"},
	{`func f(h *holder) []int { defer h.add(); return »h.list }`, "return slices.Clone(h.list)"},
	{`var b []byte; b = »append(b, 1)`, "use make and an index"},
	{`if »h.list == nil {}`, "test len(h.list)"},
	{`n = »cap(h.list)`, "use len"},
	{`copy(»h.list[1:], h.other)`, "write a loop"},
	{`n = »slices.Index([][1]int{}, [1]int{})`, "use slices.IndexFunc"},

	// Pointers, interfaces and strings.
	{`_ = »&x`, "point to the struct that holds it"},
	{`var p *float64; »*p = 1`, "point to a struct instead"},
	{`var p, q *float64; _ = »p == q`, "compare each with nil"},
	{`_ = »new(float64)`, "make an optional value in a //joltgen:native function"},
	{`func (h *holder) f() bool { return »h == nil }`, "test for nil before the call"},
	{`var tag any = »*h; _ = tag`, "use a pointer to a struct"},
	{`var a, b any = n, x; _ = »a == b`, "convert that to float64 or string"},
	{`var tag any; x = »tag.(float64)`, "a field of its own type"},
	{`var e engine; _ = »e.Read`, "wrap the call in a func literal"},
	{`s := "é"; n = »len(s)`, "use a []byte"},
	{`s := "é"; _ = »s[0]`, "use a []byte"},
	{`_ = »"\xff"`, "use a []byte"},
	{`_ = »fmt.Sprintf("%v", x)`, "use %s for a string and %d for an integer"},
	{`_ = fmt.»Errorf("no")`, "use errors.New(fmt.Sprintf(...))"},

	// The rest of Go.
	{`»var count int`, "use a constant, a function or a field"},
	{`func »init() {}`, "call a function instead"},
	{`func f»[T any](v T) T { return v }`, "write the code for one type"},
	{`type box»[T any] struct{ v T }; func (b box[T]) f() T { return b.v }; func f() int { return box[int]{v: 1}.f() }`, "one type"},
	{`type outer struct{ »holder }; func f(o *outer) float64 { o.add(); return o.x }`, "give the field a name"},
	{`type »other holder`, "give it a field of that type"},
	{`type set »map[float64]bool; func f(s set) {}`, "use a string, an integer or a pointer"},
	{`type count int; func »(c *count) f() {}`, "return the new one"},
	{`type t struct{ ID, »id int }`, "rename id"},
	{`func Step() {}; func »step() {}`, "rename one"},
	{`func »checkIndex(list []int) int { return list[1] }`, "rename checkIndex"},
	{`_ = »struct{ a int }{1}`, "declare it as a type"},
	{`»type local struct{ a int }; v := local{1}; w := v; w.a++; _ = v`, "declare it at the top level"},
	{`»go h.add()`, "call the function directly"},
	{`var »c chan int; _ = c`, "use a slice"},
	{`again: »goto again`, "use a loop"},
	{`switch n { case 1: »fallthrough; default: }`, "list the values in one case"},
	{`var tag any; »switch tag.(type) {}`, "a field that says the kind"},
	{`_ = »recover()`, "return an error"},
	{`»wide(1)`, "in the signature of the native wide, int64 is not portable"},
	{`var »d device; _ = d`, "use *device"},
	{`_ = new(device).»secret`, "use only the functions and types of native files"},
	{`import »"os"`, "use it in a //joltgen:native file"},
	{`x = »)`, "write valid Go"},
}

const refusalSupport = `package p
import ("fmt"; "math"; "slices")
type holder struct { x float64; list, other []int }
type engine interface{ Read(into *holder) float64 }
func (h *holder) bump() float64 { h.x++; return h.x }
func (h *holder) next() int { h.x++; return 0 }
func (h *holder) set(x float64) { h.x = x }
func (h *holder) add() { h.list = append(h.list, 1) }
type item struct{ x float64 }
type bag struct { all []item; best *item }
func (i *item) set(x float64) { i.x = x }
func (b *bag) last() *item { return &b.all[len(b.all)-1] }
func (b *bag) add() *item { b.all = append(b.all, item{}); return b.last() }
func useImports(list []int) string { slices.Reverse(list); return fmt.Sprintf("%d", math.MaxInt32) }
`

const refusalNative = `//joltgen:native
package p
import "os"
type device struct{ secret *os.File }
func wide(n int64) { os.Exit(int(n)) }
`

func TestRefusals(t *testing.T) {
	for _, c := range refusalCases {
		code := c.code
		text := refusalSupport + "func try(x, y float64, n int, h *holder) {\n" + code + "\n}\n"
		switch first, _, _ := strings.Cut(code, " "); first {
		case "import":
			text = "package p\n" + code
		case "func", "type", "»var":
			text = refusalSupport + code
		}
		before, after, _ := strings.Cut(text, "»")
		want := fmt.Sprintf("a.go:%d:%d: ", strings.Count(before, "\n")+1, len(before)-strings.LastIndex(before, "\n"))
		_, err := Translate([]Source{{"a.go", []byte(before + after)}, {"n.go", []byte(refusalNative)}}, Options{NativeModule: "n"})
		if err == nil {
			t.Errorf("%s\nwas accepted", code)
			continue
		}
		found := false
		for line := range strings.Lines(err.Error()) {
			found = found || strings.HasPrefix(line, want) && strings.Contains(line, c.advice) && strings.Contains(line, "; ")
		}
		if !found {
			t.Errorf("%s\ngives: %v\nwant:  %s... %s", code, err, want, c.advice)
		}
	}
}

func TestAReturnedPointerMayBeUsedUntilTheNextResize(t *testing.T) {
	for _, code := range []string{
		`p := b.add(); p.x++; q := b.add(); q.set(1)`,
		`p := b.last(); if p.x > 0 { p = b.add() }; p.x++`,
		`for range 3 { p := b.add(); p.x++ }`,
		`b.all = append(b.all, *b.last()); b.add().x = 1`,
		`x := b.last().x; b.add(); b.last().x = x`,
	} {
		if _, err := Translate([]Source{{"a.go", []byte(refusalSupport + "func f(b *bag) {" + code + "}")}}, Options{}); err != nil {
			t.Errorf("%s\ngives: %v", code, err)
		}
	}
}

func TestOnlyTheFirstRefusalsAreListed(t *testing.T) {
	text := "package p\nfunc f(x float64) {\n" + strings.Repeat("x *= x\n", 23) + "}\n"
	_, err := Translate([]Source{{"a.go", []byte(text)}}, Options{})
	lines := strings.Split(fmt.Sprint(err), "\n")
	if len(lines) != 21 || !strings.HasPrefix(lines[19], "a.go:22:1: ") || lines[20] != "and 3 more" {
		t.Errorf("got:\n%v", err)
	}
}
