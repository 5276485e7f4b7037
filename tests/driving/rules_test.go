package driving_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/joltgen/joltgen/gen"
)

var boundSteps = flag.Int("steps", 8, "how long to drive with each accepted value")

var (
	rampPositions = []any{-2, 0, -2, -2, 0.5, 2, 2, 0.5, 2, 2, 0, -2}
	rampIndices   = []any{0, 1, 2, 0, 2, 3}
)

// scene makes a car with a hitched trailer, on terrain.
func scene(world, car, trailer args) []action {
	small := args{"maxBodies": 64, "maxBodyPairs": 256, "maxContactConstraints": 256, "collisionEvents": true}
	maps.Copy(small, world)
	return []action{
		{Op: "world", Args: small},
		{Op: "ring", Args: args{"chunkSize": 32, "buildsPerFrame": 3}},
		{Op: "stream", On: "ring", Args: args{"x": 0, "z": 0}},
		{Op: "car", Args: car},
		{Op: "trailer", On: "car", Args: trailer},
		{Op: "attach", On: "trailer"},
	}
}

// subject is a call, with good arguments and the rules for them.
type subject struct {
	action
	fields []gen.Field
}

func subjects(tuning *gen.Tuning) []subject {
	table := func(name string) (fields []gen.Field) {
		for _, group := range tuning.Table(name).Groups {
			fields = append(fields, group.Fields...)
		}
		return fields
	}
	record := func(name string) []gen.Field {
		return tuning.Records[slices.IndexFunc(tuning.Records, func(r gen.Record) bool { return r.Name == name })].Fields
	}
	loose := func(low, high float64, names ...string) (fields []gen.Field) {
		for _, name := range names {
			fields = append(fields, gen.Field{Name: name, Type: "number", Min: &gen.Bound{KitValue: low}, Max: &gen.Bound{KitValue: high}})
		}
		return fields
	}
	box := func(more args) args {
		a := args{"x": 0, "y": 1, "z": 3.2, "hx": 0.5, "hy": 0.5, "hz": 0.5, "rotation": []any{0, 0, 0, 1}}
		maps.Copy(a, more)
		return a
	}
	call := func(op, on string, a args) action { return action{Op: op, On: on, Args: a} }
	mapPoint, yaw := loose(-1e9, 1e9, "x", "z"), loose(-1e6, 1e6, "yaw")
	return []subject{
		{call("world", "", args{"collisionEvents": false}), table("world")},
		{call("ring", "", args{"chunkSize": 32}), table("ring")},
		{call("car", "", args{"spawnClearance": 0}), table("vehicle")},
		{call("trailer", "car", args{}), table("trailer")},
		{call("dynamicBox", "", box(args{"mass": 20})), record("DynamicBox")},
		{call("cylinder", "", args{"y": 1, "z": 3.2, "halfHeight": 0.5, "radius": 0.5, "mass": 20}), record("DynamicCylinder")},
		{call("dynamicShape", "", args{"position": []any{0, 1, 3.2}, "mass": 20}), record("DynamicBody")},
		{call("boxShape", "", args{"hx": 1, "hy": 1, "hz": 1}), record("BoxSize")},
		{call("compoundShape", "", args{"boxes": []any{[]any{0, 0, 0, 1, 1, 1}}, "spheres": []any{[]any{0, 1, 1, 1}}}), record("CompoundParts")},
		{call("staticBox", "", box(nil)), record("StaticBox")},
		{call("trigger", "", box(nil)), record("Trigger")},
		{call("staticCompound", "", args{"boxes": []any{box(nil), box(args{"x": 2})}}), record("StaticCompound")},
		{call("mesh", "", args{"y": 1, "positions": rampPositions, "indices": rampIndices}), record("StaticMesh")},
		{call("heightfield", "", args{"size": 8, "cells": 1, "heights": []any{1, 1, 1, 2}}), record("HeightfieldChunk")},
		{call("reset", "car", args{"x": 1, "yaw": 0}), slices.Concat(record("Spawn"), yaw)},
		{call("place", "car", args{"position": []any{0, 2, 0}}), record("Placement")},
		{call("fit", "car", args{"hx": 1, "zMin": -2, "zMax": 2}), record("ChassisFit")},
		{call("hold", "car", args{"y": 3}), loose(-1e6, 1e6, "y")},
		{call("model", "car", args{"rawHalfWheelbase": 1, "rawAxleMidZ": 0}), slices.Concat(loose(1e-6, 1e6, "rawHalfWheelbase"), loose(-1e6, 1e6, "rawAxleMidZ"))},
		{call("park", "trailer", args{"x": 0, "z": -8, "yaw": 0}), slices.Concat(mapPoint, yaw)},
		{call("load", "trailer", args{"x": 0, "y": 1, "z": -8, "qx": 0, "qy": 0, "qz": 0, "qw": 1}), record("TrailerSave")},
		{call("shift", "", args{"x": 8, "z": 8}), mapPoint},
	}
}

// examples stand in for a default of null, so that there is something to vary.
var examples = map[string]string{
	"world.gravity":               `[0, -9, 0]`,
	"car.surfaces":                `{"gravel": {"long": 1, "lat": 1, "wet": 0.5, "adhesion": 0.5}}`,
	"car.wheels":                  `[{"x": -1, "z": 1.6, "steer": true}, {"x": 1, "z": 1.6, "steer": true}, {"x": -1, "z": -1.6}, {"x": 1, "z": -1.6}]`,
	"car.boxes":                   `[[0, 0, 0, 1, 0.4, 2.9]]`,
	"car.hulls":                   `[{"points": [[-1, 0, -2], [1, 0, -2], [0, 0, 2], [0, 1, 0]]}]`,
	"car.gears":                   `[3, 2]`,
	"trailer.wheels":              `[{"x": -1, "z": -0.5}, {"x": 1, "z": -0.5}]`,
	"trailer.halfExtents":         `[0.8, 0.3, 1.2]`,
	"trailer.hitchLocalOnTractor": `[0, -0.5, -3]`,
	"compoundShape.com":           `[0, 0, 0]`,
}

// trial is one odd value for one field.
type trial struct {
	path, field string
	value       any
	isBad       bool
	// option is the outermost field, which holds the value.
	option string
}

// variants lists whole values for a field, each with one thing changed from the good value.
func variants(f gen.Field, good any, sibling func(string) float64) (trials []trial) {
	add := func(isBad bool, values ...any) {
		for _, value := range values {
			trials = append(trials, trial{fmt.Sprintf("%s = %.40s", f.Name, fmt.Sprint(value)), f.Name, value, isBad, f.Name})
		}
	}
	// inner varies one part, which put places in a copy of the whole.
	inner := func(parts []trial, put func(whole, part any)) {
		for _, part := range parts {
			whole := rewrite(good, func(leaf any) any { return leaf })
			put(whole, part.value)
			trials = append(trials, trial{f.Name + "." + part.path, part.field, whole, part.isBad, f.Name})
		}
	}
	items, _ := good.([]any)
	item := func(i int, part gen.Field, good any) {
		inner(variants(part, good, sibling), func(whole, value any) { whole.([]any)[i] = value })
	}
	switch {
	case f.Type == "heightFunc" || f.Type == "predicate":
		return nil
	case f.List:
		one := f
		one.Name, one.List, one.Nullable, one.Value = "0", false, false, nil
		item(0, one, items[0])
		add(true, 1, slices.Repeat(items[:1], f.MaxItems+1))
		add(f.MinItems > 0, []any{})
		add(false, slices.Repeat(items[:2-len(items)%2], min(f.MaxItems, 64)/(2-len(items)%2)))
	case f.Type == "number" || f.Type == "int":
		for _, value := range oddNumbers(f, sibling) {
			add(!allows(f, value, sibling), value)
		}
		add(true, "1", true, []any{1})
	case f.Type == "vec3":
		for axis := range 3 {
			one := f
			one.Name, one.Type, one.Nullable = "xyz"[axis:axis+1], "number", false
			item(axis, one, items[axis])
		}
		add(true, 1, []any{1, 1})
	case f.Type == "quat":
		add(true, []any{0, 0, 0, 0}, []any{0, 0, 0, 1.02}, []any{math.NaN(), 0, 0, 1}, []any{0, math.Inf(1), 0, 0}, []any{0, 0, 1}, 1)
		add(false, []any{0, 0, 0, -1}, []any{1.009, 0, 0, 0})
		return trials
	case f.Type == "floats" || f.Type == "indices":
		for _, value := range []any{math.NaN(), math.Inf(1), -1e9, 1e9, "1"} {
			add(true, append([]any{value}, items[1:]...))
		}
		add(true, items[1:], []any{}, 1)
		return trials
	case f.Type == "surfaces":
		grip := gen.Field{Name: "gravel", Type: "record", Fields: f.Fields}
		inner(variants(grip, good.(args)["gravel"], sibling), func(whole, value any) { whole.(args)["gravel"] = value })
	case f.Type == "record":
		for i, part := range f.Fields {
			if f.Tuple {
				sibling = func(name string) float64 {
					return toFloat(items[slices.IndexFunc(f.Fields, func(other gen.Field) bool { return other.Name == name })])
				}
				item(i, part, items[i])
			} else {
				inner(variants(part, good.(args)[part.Name], sibling), func(whole, value any) { whole.(args)[part.Name] = value })
			}
		}
		add(true, 1)
	case f.Type == "bool":
		add(false, true, false)
		add(true, "false")
	case f.Type == "enum":
		for _, choice := range f.Choices {
			add(false, choice)
			add(true, strings.ToUpper(choice))
		}
	default:
		add(false, "ice")
		add(true, true)
	}
	add(!f.Nullable && string(f.Value) != "[]", nil)
	return trials
}

func toFloat(value any) float64 {
	if whole, ok := value.(int); ok {
		return float64(whole)
	}
	return value.(float64)
}

func limitOf(bound *gen.Bound, sibling func(string) float64) float64 {
	if bound.Field != "" {
		return sibling(bound.Field)
	}
	return bound.KitValue
}

// oddNumbers lists each bound with its nearest neighbour on the other side, and the usual suspects.
func oddNumbers(f gen.Field, sibling func(string) float64) []float64 {
	values := []float64{math.NaN(), math.Inf(1), math.Inf(-1), 1e300}
	for _, suspect := range []float64{0, -1} {
		// Well inside a wide range they are ordinary values.
		if !allows(f, -2, sibling) {
			values = append(values, suspect)
		}
	}
	for i, bound := range []*gen.Bound{f.Min, f.Above, f.Max, f.Below} {
		if bound == nil {
			continue
		}
		limit, away := limitOf(bound, sibling), []float64{-1, 1, 1, -1}[i]
		values = append(values, limit, math.Nextafter(limit, away*math.Inf(1)))
		if f.Type == "int" {
			values = append(values, limit+away)
		}
	}
	slices.Sort(values)
	return slices.Compact(values)
}

func allows(f gen.Field, value float64, sibling func(string) float64) bool {
	return !math.IsNaN(value) && !math.IsInf(value, 0) && (f.Type != "int" || value == math.Trunc(value)) &&
		(f.Min == nil || value >= limitOf(f.Min, sibling)) && (f.Above == nil || value > limitOf(f.Above, sibling)) &&
		(f.Max == nil || value <= limitOf(f.Max, sibling)) && (f.Below == nil || value < limitOf(f.Below, sibling))
}

func (s subject) good(name string) (value any) {
	if value, ok := s.Args.(args)[name]; ok {
		return value
	}
	text := s.fields[slices.IndexFunc(s.fields, func(f gen.Field) bool { return f.Name == name })].KitValue
	if example, ok := examples[s.Op+"."+name]; ok {
		text = []byte(example)
	}
	if text != nil {
		must(0, json.Unmarshal(text, &value))
	}
	return value
}

func (s subject) sibling(path string) float64 {
	if name, axis, ok := strings.Cut(path, "."); ok {
		return toFloat(s.good(name).([]any)[strings.Index("xyz", axis)])
	}
	return toFloat(s.good(path))
}

// each yields the subject's call with each trial in it.
func (s subject) each(yield func(action, trial) bool) {
	for _, f := range s.fields {
		for _, try := range variants(f, s.good(f.Name), s.sibling) {
			a, changed := s.action, maps.Clone(s.Args.(args))
			changed[f.Name], a.Args, a.MustRefuse = try.value, changed, try.isBad
			try.path = s.Op + "." + try.path
			if !yield(a, try) {
				return
			}
		}
	}
}

// inScene puts the call in place of the scene's own, or after it, and returns where it is.
func inScene(a action) ([]action, int) {
	actions := scene(nil, args{"spawnClearance": 0}, args{})
	at := slices.IndexFunc(actions, func(other action) bool { return other.Op == a.Op })
	if at < 0 {
		return append(actions, a, action{Op: "pump", Args: args{"count": 1}}), len(actions)
	}
	if a.Op == "world" {
		a.Args = scene(a.Args.(args), nil, nil)[0].Args
	}
	actions[at] = a
	return actions, at
}

func TestValuesOutsideTheRulesAreRefusedByName(t *testing.T) {
	t.Parallel()
	var scripts []script
	trials := map[string][]trial{}
	for _, s := range subjects(must(gen.Describe(nil))) {
		// The good call comes first, to fill any cache that the bad ones would.
		actions := append(scene(nil, args{}, args{}), s.action)
		for a, try := range s.each {
			if try.isBad {
				actions, trials[s.Op] = append(actions, a), append(trials[s.Op], try)
			}
		}
		scripts = append(scripts, script{s.Op, actions})
	}
	count := 0
	for _, p := range playInBoth(t, scripts) {
		first := len(p.actions) - len(trials[p.name])
		for i, try := range trials[p.name] {
			count++
			for kit, o := range map[string]outcome{"Go": p.inGo[first+i], "JS": p.inJS[first+i]} {
				// A trailer's restore answers false in JS, with no words.
				isMute := o.Refusal == untypable || p.name == "load" && o.Refusal == "no result"
				if !isMute && !regexp.MustCompile(`(?i)\b`+try.field+`\b`).MatchString(o.Refusal) {
					t.Errorf("%s in %s: got %q, want a refusal that names %s", try.path, kit, o.Refusal, try.field)
				}
				if p.name != "world" && o.Hash != p.inGo[first-1].Hash {
					t.Fatalf("%s changed the world in %s", try.path, kit)
				}
			}
		}
	}
	t.Log(count, "values")
}

// acrossFields matches the refusals that a value within its own bounds may still get.
var acrossFields = regexp.MustCompile(`of the origin|within reach|from its frame|slender|want (at least|at most|above|below) [A-Zt]|` +
	`number of Wheels|total of 1|length 1|FitChassisBox length|for \d+ cells|at least one|only a real car has|deep in its tractor|m from the centre|m thick`)

func TestValuesAtTheBoundsDrive(t *testing.T) {
	t.Parallel()
	var scripts []script
	places := map[string]int{}
	pedal := func(input args) action {
		return action{Op: "drive", Args: args{"steps": *boundSteps / 2, "input": input, "wetness": 1, "water": 0.9}}
	}
	for _, s := range subjects(must(gen.Describe(nil))) {
		for a, try := range s.each {
			if !try.isBad {
				actions, at := inScene(a)
				actions = append(actions, pedal(args{"throttle": 1, "steer": 1}), pedal(args{"brake": 1, "handbrake": true}))
				scripts, places[try.path] = append(scripts, script{try.path, actions}), at
			}
		}
	}
	accepted := 0
	for _, p := range playInBoth(t, scripts) {
		if refusal := p.inGo[places[p.name]].Refusal; refusal == "" {
			accepted++
		} else if !acrossFields.MatchString(refusal) {
			t.Errorf("%s is within its bounds, and got: %s", p.name, refusal)
		}
		for _, o := range p.inGo[len(p.inGo)-2:] {
			if o.Refusal != "" {
				t.Errorf("%s did not drive: %s", p.name, o.Refusal)
			}
		}
	}
	t.Logf("%d of %d values were accepted", accepted, len(scripts))
	if accepted < len(scripts)*3/4 {
		t.Error("too few values were accepted for the test to mean much")
	}
}

func TestManyValuesAtTheirBoundsDriveTogether(t *testing.T) {
	t.Parallel()
	extremes := map[string][]args{}
	for _, s := range subjects(must(gen.Describe(nil))) {
		for a, try := range s.each {
			if try.isBad || !slices.Contains([]string{"world", "car", "trailer"}, s.Op) {
				continue
			}
			if actions, at := inScene(a); playInGo(actions[:at+1])[at].Refusal == "" {
				extremes[s.Op] = append(extremes[s.Op], args{try.option: a.Args.(args)[try.option]})
			}
		}
	}
	var scripts []script
	for i := range max(*seedCount/4, 1) {
		d := dice{rand.New(rand.NewPCG(*firstSeed+i, 1))}
		mix := func(op string, count int) args {
			mixed := args{}
			for range count {
				maps.Copy(mixed, oneOf(d, extremes[op]...))
			}
			return mixed
		}
		world := mix("world", 2)
		// Only JS refuses collision events with worker threads.
		delete(world, "workerThreads")
		actions := scene(world, mix("car", 10), mix("trailer", 6))
		for range *boundSteps {
			actions = append(actions, d.drive())
		}
		name := fmt.Sprintf("-seeds 1 -seed %d (%.200s; %.400s; %.400s)", *firstSeed+i, fmt.Sprint(actions[0].Args), fmt.Sprint(actions[3].Args), fmt.Sprint(actions[4].Args))
		scripts = append(scripts, script{name, actions})
	}
	playInBoth(t, scripts)
}
