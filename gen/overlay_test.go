package gen

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/joltgen/joltgen/gen/internal/yamlnode"
	"unicode/utf16"
)

var update = flag.Bool("update", false, "rewrite testdata/errors/*/stderr.txt")

func glob(t testing.TB, pattern string) []string {
	t.Helper()
	names, err := filepath.Glob(pattern)
	if err != nil || len(names) == 0 {
		t.Fatalf("nothing matches %s (%v)", pattern, err)
	}
	return names
}

func read(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// overlaysIn reads a case's folder. Its overlays apply in the order of their names.
func overlaysIn(t testing.TB, dir string) []Overlay {
	t.Helper()
	var overlays []Overlay
	for _, name := range glob(t, dir+"/*") {
		if base := filepath.Base(name); base != "want.json" && base != "stderr.txt" {
			overlays = append(overlays, Overlay{Name: base, Data: read(t, name)})
		}
	}
	return overlays
}

func inline(text string) []Overlay { return []Overlay{{Name: "my.yaml", Data: []byte(text)}} }

func describe(t testing.TB, overlays []Overlay) *Tuning {
	t.Helper()
	tuning, err := Describe(overlays)
	if err != nil {
		t.Fatal(err)
	}
	return tuning
}

// generate renders both kits and the reference pages.
func generate(t testing.TB, overlays []Overlay) Files {
	t.Helper()
	files, err := Generate(Options{Overlays: overlays, Go: true, JS: true, ImportPath: "example.com/kit", JoltDir: ".jolt"})
	if err != nil {
		t.Fatal(err)
	}
	kit, err := loadOrFail(overlays)
	if err != nil {
		t.Fatal(err)
	}
	maps.Copy(files, referencePages(kit, nil))
	return files
}

func decode(t testing.TB, data []byte) map[string]any {
	t.Helper()
	var value map[string]any
	if err := json.Unmarshal(data, &value); err != nil {
		t.Fatalf("%v in %s", err, data)
	}
	return value
}

func changedFiles(a, b Files) []string {
	both := maps.Clone(a)
	maps.Copy(both, b)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(both)), func(name string) bool { return bytes.Equal(a[name], b[name]) })
}

func TestBadOverlays(t *testing.T) {
	for _, dir := range glob(t, "../testdata/errors/*") {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			tuning, err := Describe(overlaysIn(t, dir))
			if err == nil || tuning != nil {
				t.Fatal("the overlay was accepted")
			}
			got := err.Error() + "\n"
			if *update {
				if err := os.WriteFile(dir+"/stderr.txt", []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			if want := string(read(t, dir+"/stderr.txt")); got != want {
				t.Errorf("got:\n%swant:\n%s", got, want)
			}
		})
	}
}

func TestBadOverlayGeneratesNothing(t *testing.T) {
	files, err := Generate(Options{Overlays: inline("vehicle: {mass: 0}"), JS: true})
	if files != nil || err == nil || !strings.HasPrefix(err.Error(), "my.yaml:1:17: vehicle.mass is 0") {
		t.Errorf("got %d files and %v", len(files), err)
	}
}

// contains fails unless got has all of want. Maps may have more keys.
func contains(t *testing.T, path string, got, want any) {
	t.Helper()
	wantMap, isMap := want.(map[string]any)
	gotMap, _ := got.(map[string]any)
	if !isMap && !reflect.DeepEqual(got, want) {
		t.Errorf("%s is %v, want %v", path, got, want)
	}
	for key, value := range wantMap {
		if _, ok := gotMap[key]; !ok {
			t.Errorf("%s lacks %s", path, key)
		}
		contains(t, path+"."+key, gotMap[key], value)
	}
}

func TestOverlayValues(t *testing.T) {
	for _, name := range glob(t, "../testdata/overlays/*/want.json") {
		t.Run(filepath.Base(filepath.Dir(name)), func(t *testing.T) {
			tuning := describe(t, overlaysIn(t, filepath.Dir(name)))
			for table, want := range decode(t, read(t, name)) {
				contains(t, table, decode(t, tuning.Table(table).Options), want)
			}
		})
	}
}

func TestSpellingsGiveTheSameTuning(t *testing.T) {
	clean := overlaysIn(t, "../testdata/overlays/tuned")
	text := string(clean[0].Data)
	wide, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\uFEFF"+text)))
	spellings := map[string][]Overlay{
		"BOM":    inline("\uFEFF" + text),
		"CRLF":   inline(strings.ReplaceAll(text, "\n", "\r\n")),
		"UTF-16": inline(string(wide)),
	}
	for _, dir := range glob(t, "../testdata/overlays/same-*") {
		spellings[filepath.Base(dir)] = overlaysIn(t, dir)
	}
	want := describe(t, clean)
	for name, overlays := range spellings {
		t.Run(name, func(t *testing.T) {
			got := describe(t, overlays)
			// The model also holds where in its file each value stood.
			if got.kit = want.kit; !reflect.DeepEqual(got, want) {
				t.Error("it differs from testdata/overlays/tuned")
			}
		})
	}
}

func TestAFractionIsANumber(t *testing.T) {
	want := describe(t, inline("world: {fixedDt: 0.008333333333333333}\nvehicle: {halfExtents: {y: 0.75}}"))
	for _, dt := range []string{"1/120", "1 / 120", "1/120 s", "0.5/60s"} {
		if !reflect.DeepEqual(describe(t, inline("world: {fixedDt: "+dt+"}\nvehicle: {halfExtents: {y: 3/4}}")), want) {
			t.Errorf("%s is not 1/120", dt)
		}
	}
}

func TestPresetsOutlastNewDefaults(t *testing.T) {
	before := describe(t, nil)
	after := describe(t, inline("vehicle: {mass: 1234, crawlSpeed: 3}\ntrailer: {jockey: null, constraint: {yaw: 12}}"))
	for _, table := range []string{"vehicle", "trailer"} {
		for i, preset := range after.Table(table).Presets {
			if !bytes.Equal(preset.Options, before.Table(table).Presets[i].Options) {
				t.Errorf("the preset %s changed with the defaults", preset.Name)
			}
		}
	}
}

func TestManualExample(t *testing.T) {
	_, example, _ := strings.Cut(string(read(t, "../docs/spec.md")), "```yaml\n")
	example, _, _ = strings.Cut(example, "```")
	vehicle := describe(t, inline(example)).Table("vehicle")
	contains(t, "vehicle", decode(t, vehicle.Options), map[string]any{"mass": 1400.0, "defaultSurface": "mud"})
}

func TestTooManyNames(t *testing.T) {
	var text strings.Builder
	text.WriteString("surfaces:\n")
	for i := range 5000 {
		fmt.Fprintf(&text, "  s%d: {long: 1, lat: 1, wet: 1}\n", i)
	}
	_, err := Describe(inline(text.String()))
	if err == nil || strings.Contains(err.Error(), "\n") || !strings.Contains(err.Error(), "limit of 256 surfaces") {
		t.Errorf("got %.300v, want one error that names the limit", err)
	}
}

func TestSameBytesEachTime(t *testing.T) {
	t.Parallel()
	overlays := overlaysIn(t, "../testdata/overlays/hostile")
	if changed := changedFiles(generate(t, overlays), generate(t, overlays)); len(changed) > 0 {
		t.Errorf("two runs differ in %v", changed)
	}
}

func TestOneNumberReachesEverything(t *testing.T) {
	t.Parallel()
	before, after := generate(t, nil), generate(t, inline("world: {staticFriction: 0.4321}"))
	want := map[string]string{
		"go/driving/worldconfig_gen.go": `StaticFriction: +0\.4321,`,
		"js/jolt-world.js":              `staticFriction: 0\.4321,`,
		"docs/reference/world.md":       "`staticFriction` \\| `0\\.4321`",
	}
	for name, pattern := range want {
		if !regexp.MustCompile(pattern).Match(after[name]) {
			t.Errorf("%s lacks %s", name, pattern)
		}
		if n := bytes.Count(after[name], []byte("0.4321")); n != 1 {
			t.Errorf("%s has the number %d times, want once", name, n)
		}
	}
	if changed := changedFiles(before, after); len(changed) != len(want) {
		t.Errorf("changed %v, want only the three", changed)
	}
}

func TestStarter(t *testing.T) {
	starter, err := Starter()
	if err != nil {
		t.Fatal(err)
	}
	defaults := describe(t, nil)
	if !reflect.DeepEqual(describe(t, inline(string(starter))), defaults) {
		t.Error("the starter changes something")
	}
	live := regexp.MustCompile(`(?m)^( +)#(\S)`).ReplaceAllString(string(starter), "$1$2")
	tuning := describe(t, inline(live))
	for _, table := range defaults.Tables {
		if !bytes.Equal(tuning.Table(table.Name).Options, table.Options) {
			t.Errorf("the starter does not show the defaults of %s", table.Name)
		}
		eachSettable(table, func(field Field) {
			if !strings.Contains(live, "\n  "+field.Name+": ") {
				t.Errorf("the starter lacks %s.%s", table.Name, field.Name)
			}
		})
	}
}

func eachSettable(table Table, visit func(Field)) {
	for _, group := range table.Groups {
		for _, field := range group.Fields {
			if field.Value != nil && field.Type != "surfaces" {
				visit(field)
			}
		}
	}
}

func TestSchema(t *testing.T) {
	text, err := Schema()
	if err != nil {
		t.Fatal(err)
	}
	definitions := decode(t, text)["definitions"].(map[string]any)
	for _, table := range describe(t, nil).Tables {
		properties := definitions[table.Name].(map[string]any)["properties"]
		eachSettable(table, func(field Field) {
			want := decode(t, fmt.Appendf(nil, `{"default": %s}`, field.Value))
			if field.Type == "number" && field.List {
				want["items"] = map[string]any{"maximum": field.Max.Value}
			} else if field.Type == "number" && field.Max != nil && field.Max.Field == "" {
				want["maximum"] = field.Max.Value
			}
			contains(t, table.Name, properties, map[string]any{field.Name: want})
		})
	}
}

var positioned = regexp.MustCompile(`^(my\.yaml|spec/\S+):\d+:\d+: \S`)

// FuzzOverlay wants a positioned error, or else output that parses.
func FuzzOverlay(f *testing.F) {
	for _, name := range glob(f, "../testdata/*/*/overlay.yaml") {
		f.Add(read(f, name))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		tuning, err := Describe(inline(string(data)))
		if err != nil {
			for line := range strings.Lines(err.Error()) {
				if !positioned.MatchString(line) {
					t.Errorf("no position in %q", line)
				}
			}
			return
		}
		if _, err := json.Marshal(tuning); err != nil {
			t.Error(err)
		}
		options := Options{Overlays: inline(string(data)), Go: true, JS: true, ImportPath: "example.com/kit"}
		if _, err := kitFiles(loadKit(options.Overlays, &yamlnode.Errors{}), options, &yamlnode.Errors{}); err != nil {
			t.Error(err)
		}
	})
}
