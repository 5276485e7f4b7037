package portable

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite testdata/golden/car.js.txt")

func TestGolden(t *testing.T) {
	t.Parallel()
	const name = "testdata/golden/car.js.txt"
	got := mustTranslate(t, readSources(t, "testdata/golden"))
	if *update {
		if err := os.WriteFile(name, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got != readFile(t, name) {
		t.Errorf("the translation differs from %s; run the test with -update and read the diff:\n%s", name, got)
	}
	checkWithTypeScript(t, got, "")
}

func TestHelpersPassTypeScript(t *testing.T) {
	t.Parallel()
	checkWithTypeScript(t, helperSource, "")
}

func TestStepLeavesNoGarbage(t *testing.T) {
	t.Parallel()
	dir := writeFiles(t, map[string]string{
		"car.mjs": mustTranslate(t, readSources(t, "testdata/golden")),
		"main.mjs": `
import { Car, GEAR_FIRST, Vec3 } from './car.mjs';
const car = new Car();
car.gear = GEAR_FIRST;
car.engine = { velocity(id, into) { into.z += 0.001; }, addForce: () => null };
for (let i = 0; i < 4; i++) car.addWheel(new Vec3(i, -0.5));
function drive() { for (let i = 0; i < 20000; i++) car.step(0.7); }
let least = Infinity;
for (let round = 0; round < 10; round++) {
  gc();
  const before = process.memoryUsage().heapUsed;
  drive();
  least = Math.min(least, Math.abs(process.memoryUsage().heapUsed - before));
}
console.log(Math.floor(least / 20000), car.force.z);`,
	})
	// The young generation is large enough that no collection hides the garbage.
	got := runIn(t, dir, nil, "node", "--expose-gc", "--min-semi-space-size=64", "--no-concurrent-recompilation", "main.mjs")
	if want := "0 0.175\n"; got != want {
		t.Errorf("the bytes of garbage in a step and the force are %q, want %q", got, want)
	}
}

func TestNames(t *testing.T) {
	for name, want := range map[string]string{
		"SteerRate": "steerRate STEER_RATE", "ID": "id ID", "IDs": "ids IDS", "RPMLimit": "rpmLimit RPM_LIMIT",
		"MaxRPM": "maxRPM MAX_RPM", "X": "x X", "format2Size": "format2Size FORMAT2_SIZE", "IsOn": "isOn IS_ON",
	} {
		if got := lowerName(name) + " " + snakeName(name); got != want {
			t.Errorf("%s gives %s, want %s", name, got, want)
		}
	}
}

func TestTypeNames(t *testing.T) {
	text := "package p\ntype Config struct{}\nfunc f() *Config { return &Config{} }"
	got, err := Translate([]Source{{"a.go", []byte(text)}}, Options{TypeNames: map[string]string{"Config": "Data"}})
	if err != nil || strings.Contains(got, "Config") || !strings.Contains(got, "new Data()") {
		t.Errorf("got %v:\n%s", err, got)
	}
}

func TestOnlyMethodsThatNothingLooksUpBecomeFunctions(t *testing.T) {
	text := `package p
type car struct{}
type stopper interface{ stop() }
func (c *car) Start() func() { c.steer(); return c.honk }
func (c *car) steer() {}
func (c *car) stop() {}
func (c *car) honk() {}
func (c *car) park() {}
func (c *car) wash() {}
func carWash() {}`
	got := translateWith(t, []Source{{"a.go", []byte(text)}}, func(name string) bool { return name == "park" })
	for _, want := range []string{"function carSteer(c)", "carSteer(this)", "  start()", "  stop()", "  honk()", "  park()", "  wash()"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in:\n%s", want, got)
		}
	}
}

func TestTextCannotEndAScriptOrAComment(t *testing.T) {
	text := "package p\n// a </b> <!-- */ \u2028\nconst a = \"</b> <!-- */ \u2028\u2029\""
	got := mustTranslate(t, []Source{{"a.go", []byte(text)}})
	if found := regexp.MustCompile(`</|<!--|\*/|\x{2028}|\x{2029}`).FindAllString(got, -1); len(found) != 1 {
		t.Errorf("only the end of the doc comment may be there, but found %q in:\n%s", found, got)
	}
}

// BenchmarkTranslate translates about 6,000 lines: the test programs, copied under new names.
func BenchmarkTranslate(b *testing.B) {
	sources := readSources(b, "testdata/programs")
	var names []string
	declaration := regexp.MustCompile(`(?m)^(?:func|type) (\w+)|^\t(reverse|neutral|first|tenth|fifth|huge|degrees|seven)\b`)
	for _, s := range sources {
		for _, match := range declaration.FindAllStringSubmatch(string(s.Text), -1) {
			names = append(names, match[1]+match[2])
		}
	}
	topLevel := regexp.MustCompile(`\b(` + strings.Join(names, "|") + `)\b`)
	var all []Source
	lines := 0
	for n := 0; lines < 6000; n++ {
		for _, s := range sources {
			all = append(all, Source{fmt.Sprint(n, s.Name), topLevel.ReplaceAll(s.Text, fmt.Appendf(nil, "${1}%d", n))})
			lines += strings.Count(string(s.Text), "\n")
		}
	}
	for b.Loop() {
		mustTranslate(b, all)
	}
	b.ReportMetric(float64(lines), "lines")
}
