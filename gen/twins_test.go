package gen

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/joltgen/joltgen/gen/internal/emitjs"
	"github.com/joltgen/joltgen/gen/internal/jslink"
	"github.com/joltgen/joltgen/gen/internal/model"
	"github.com/joltgen/joltgen/templates"
)

// twinCase is one set of options for both kits to judge and store.
type twinCase struct {
	Record  string          `json:"record"`
	Rules   string          `json:"rules"`
	Preset  string          `json:"preset,omitempty"`
	Options json.RawMessage `json:"options"`
	// refused names the field that must be refused. With only mayRefuse, a sibling may object.
	refused   string
	mayRefuse bool
}

type twinAnswer struct{ Bytes, Error string }

func (a twinAnswer) names(field string) bool {
	return strings.Contains(strings.ToLower(a.Error), "."+strings.ToLower(field))
}

// TestTwins builds the table-shaped half of both kits from an overlay full of hostile names.
// Both must refuse the same values, and store the same bytes for the rest.
func TestTwins(t *testing.T) {
	t.Parallel()
	overlays := overlaysIn(t, "../testdata/overlays/hostile")
	kit, err := loadOrFail(overlays)
	if err != nil {
		t.Fatal(err)
	}
	cases, damaged := twinCases(t, kit, describe(t, overlays))
	files := goProbe(kit, generate(t, overlays))
	files["go/driving/probe_test.go"] = read(t, "testdata/probe/probe_test.go")
	files["probe.mjs"] = read(t, "testdata/probe/probe.mjs")
	files["options.test.mjs"] = read(t, "testdata/probe/options.test.mjs")
	files["kit.mjs"] = []byte(linkProbe(t, kit))
	files["cases.json"], files["damaged.json"] = marshal(t, cases), marshal(t, damaged)
	dir := writeTree(t, files)
	run(t, dir, "go", "test", "-count=1", "-vet=all", "./go/driving")
	run(t, dir, "node", "probe.mjs")
	run(t, dir, "node", "--allow-natives-syntax", "options.test.mjs")

	var inGo, inJS []twinAnswer
	if json.Unmarshal(read(t, dir+"/go.json"), &inGo) != nil || json.Unmarshal(read(t, dir+"/js.json"), &inJS) != nil {
		t.Fatal("the answers are not JSON")
	}
	for i, c := range cases {
		g, j := inGo[i], inJS[i]
		switch {
		case g.Bytes != j.Bytes:
			t.Errorf("%s %s %.200s:\nGo %+v\nJS %+v", c.Record, c.Preset, c.Options, g, j)
		case c.refused == "" && !c.mayRefuse && g.Error != "":
			t.Errorf("%s %s %.200s was refused: %s", c.Record, c.Preset, c.Options, g.Error)
		case c.refused != "" && (!g.names(c.refused) || !j.names(c.refused)):
			t.Errorf("%s %s: want %s refused, got %q and %q", c.Record, c.Options, c.refused, g.Error, j.Error)
		}
	}
	if g, j := string(read(t, dir+"/go-damaged.json")), string(read(t, dir+"/js-damaged.json")); g != j || !strings.Contains(g, ".x") {
		t.Errorf("the kits refuse different damage:\nGo %s\nJS %s", g, j)
	}
	t.Logf("%d cases", len(cases))
}

func ruledRecords(kit *model.Kit) []*model.Record {
	return slices.DeleteFunc(slices.Concat(kit.Tables, kit.Records), func(r *model.Record) bool { return r.Plain || r.Tuple })
}

func jsStem(record *model.Record) string {
	if record.Section != "" {
		return record.Section
	}
	return record.Name
}

func rulesName(record *model.Record) string { return model.UpperSnake(jsStem(record)) + "_RULES" }

func twinCases(t *testing.T, kit *model.Kit, tuning *Tuning) (cases, damaged []twinCase) {
	for _, record := range ruledRecords(kit) {
		plain := twinCase{Record: record.Name, Rules: rulesName(record), Options: marshal(t, requiredValues(record))}
		cases = append(cases, plain)
		if table := tuning.Table(record.Section); table != nil {
			damaged = append(damaged, plain)
			cases = append(cases, twinCase{Record: plain.Record, Rules: plain.Rules, Options: table.Options})
			for _, preset := range table.Presets {
				cases = append(cases, twinCase{Record: plain.Record, Rules: plain.Rules, Preset: preset.Name, Options: plain.Options})
			}
		}
		for _, field := range record.Fields {
			for _, edge := range edges(field) {
				options := requiredValues(record)
				options[field.Name] = edge.value
				c := twinCase{Record: plain.Record, Rules: plain.Rules, Options: marshal(t, options), mayRefuse: related(record, field)}
				if !edge.allowed {
					c.refused = field.Name
				}
				cases = append(cases, c)
			}
		}
	}
	for _, c := range []struct{ options, refused string }{
		{`{"differentials": [[0, 1, 0.5], [2, 3, 0.4]]}`, "differentials"},
		{`{"differentials": [[2, 4, 1]]}`, "differentials[0].right"},
		{`{"differentials": [[1, 1, 1]]}`, "differentials[0].left"},
		{`{"latCurve": [[1, 1], [1.00000001, 1]]}`, "latCurve[1].slip"},
		{`{"wheels": []}`, "wheels"},
		{`{"wheelCast": "Ray"}`, "wheelCast"},
		{`{"defaultSurface": ""}`, "defaultSurface"},
		{`{"bodyLift": 19}`, "bodyLift"},
		{`{"surfaces": {"": {"long": 1, "lat": 1, "wet": 1}}}`, "surfaces"},
	} {
		cases = append(cases, twinCase{Record: "VehicleConfig", Rules: "VEHICLE_RULES", Options: []byte(c.options), refused: c.refused})
	}
	return cases, damaged
}

// related reports whether a rule ties the field to a sibling.
func related(record *model.Record, field *model.Field) bool {
	for _, other := range record.Fields {
		for _, bound := range other.Relations() {
			if other == field || strings.HasPrefix(bound.Field, field.Name) {
				return true
			}
		}
	}
	return false
}

// requiredValues gives a good value for each field that has no default.
func requiredValues(record *model.Record) map[string]any {
	values := map[string]any{}
	for _, field := range record.Fields {
		switch {
		case !field.Required():
		case field.List || field.IsBuffer():
			values[field.Name] = []any{}
		case field.Kind == model.Vec3:
			values[field.Name] = []any{1, 1, 1}
		case field.Kind == model.Bool:
			values[field.Name] = true
		case len(field.Relations()) > 0:
			values[field.Name] = 0
		default:
			values[field.Name] = 1
		}
	}
	return values
}

type edge struct {
	value   any
	allowed bool
}

// edges gives the last value that each bound allows, and the first that it does not.
func edges(field *model.Field) []edge {
	if field.Kind == model.Quat {
		return []edge{{[]float64{0, 0, 0, 0}, false}, {[]float64{0, 0.6, 0, 0.801}, true}, {[]float64{0, 0, 0, 1.1}, false}}
	}
	var list []edge
	for _, bound := range field.Limits() {
		limit := field.InKit(bound.Value)
		below, above := math.Nextafter(limit, math.Inf(-1)), math.Nextafter(limit, math.Inf(1))
		if field.Kind == model.Int {
			below, above = limit-1, limit+1
		}
		for _, number := range []float64{below, limit, above} {
			e := edge{number, true}
			for _, each := range field.Limits() {
				e.allowed = e.allowed && each.Allows(number, field.InKit(each.Value))
			}
			if field.Kind == model.Vec3 {
				e.value = []float64{number, number, number}
			}
			list = append(list, e)
		}
	}
	return list
}

// goProbe is a module of what the spec generates, with a stand-in for the cgo bindings.
func goProbe(kit *model.Kit, generated Files) Files {
	files := Files{
		"go.mod":            []byte("module example.com/kit\n\ngo 1.25\n"),
		"go/jolt/errors.go": generated["go/jolt/errors.go"],
		"go/jolt/body.go":   []byte("package jolt\n\ntype Body struct{}\n"),
	}
	for name, text := range generated {
		base := path.Base(name)
		tableShaped := strings.HasSuffix(base, "_gen.go") && base != "api_gen.go"
		if path.Dir(name) == "go/driving" && (tableShaped || slices.Contains([]string{"check.go", "codec.go", "values.go"}, base)) {
			files[name] = text
		}
	}
	registry := "package driving\n\nvar newRecord = map[string]func() checkedRecord{\n"
	for _, record := range ruledRecords(kit) {
		value := record.GoName + "{}"
		if slices.ContainsFunc(record.Fields, func(f *model.Field) bool { return f.Value != nil }) {
			value = map[bool]string{true: "default", false: "Default"}[record.Internal] + record.Name + "()"
		}
		registry += fmt.Sprintf("%q: func() checkedRecord { return pointerTo(%s) },\n", record.Name, value)
	}
	files["go/driving/records_test.go"] = []byte(registry + "}\n")
	return files
}

// linkProbe links a JS file that exports the rules, the tables and the shared helpers.
func linkProbe(t *testing.T, kit *model.Kit) string {
	index := `export { checkInteger, checkNumber, nearestName, resolveOptions } from '../shared/options.js';
export { ByteReader, ByteWriter, crc32 } from '../shared/codec.js';
export { VEHICLE_DEFAULTS } from '#spec/vehicle';
export { VEHICLE_PRESETS } from '#spec/presets/vehicle';
export { TRAILER_PRESETS } from '#spec/presets/trailer';
`
	for _, record := range ruledRecords(kit) {
		index += fmt.Sprintf("export { %s } from '#spec/%s';\n", rulesName(record), jsStem(record))
	}
	sources := fstest.MapFS{"probe/index.js": {Data: []byte(index)}}
	for _, name := range []string{"shared/rules.js", "shared/options.js", "shared/codec.js"} {
		data, err := fs.ReadFile(templates.FS, "js/"+name)
		if err != nil {
			t.Fatal(err)
		}
		sources[name] = &fstest.MapFile{Data: data}
	}
	linker := jslink.Linker{Sources: sources, Virtual: emitjs.Modules(kit), Outputs: map[string]string{"probe": "kit.js"}}
	file, err := linker.Link("probe")
	if err != nil {
		t.Fatal(err)
	}
	return file.Text
}

func marshal(t *testing.T, value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func writeTree(t *testing.T, files Files) string {
	dir := t.TempDir()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		full := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(full), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(full, files[name], 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func run(t *testing.T, dir, program string, args ...string) {
	t.Helper()
	command := exec.CommandContext(t.Context(), program, args...)
	command.Dir, command.Env = dir, append(os.Environ(), "GOWORK=off")
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", command, err, output)
	}
}

func TestHostileTextStaysText(t *testing.T) {
	t.Parallel()
	files := generate(t, overlaysIn(t, "../testdata/overlays/hostile"))
	if js := string(files["js/jolt-vehicle.js"]); strings.Contains(js, "</script") || strings.Contains(js, "@ts-nocheck") {
		t.Error("a doc reached the JS as markup or as a directive")
	}
	page := string(files["docs/reference/surfaces.md"])
	_, table, _ := strings.Cut(page, "\n\n|")
	for row := range strings.Lines("|" + table) {
		if plain := strings.NewReplacer(`\\`, "", `\|`, "", `\<`, "", `\[`, "").Replace(row); strings.Count(plain, "|") != 6 || strings.ContainsAny(plain, "<[") {
			t.Errorf("markup in %q", row)
		}
	}
}
