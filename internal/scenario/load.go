package scenario

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/joltgen/joltgen/gen"
	"github.com/joltgen/joltgen/gen/strictyaml"
	"github.com/joltgen/joltgen/internal/scenario/protocol"
)

// These limits keep any file that loads from running for long or filling memory.
const (
	maxSteps      = 108_000
	maxValues     = 25_000_000
	maxStages     = 1000
	maxCases      = 32
	maxVehicles   = 32
	maxNamed      = 32
	maxSnapshots  = 16
	maxBodies     = 4000
	maxListItems  = 256
	maxCells      = 512
	maxRingCells  = 9 * maxCells * maxCells
	maxCoordinate = 10_000_000
	maxElevation  = 10_000
	minHalf       = 0.001
	maxHalf       = 2000
)

const (
	defaultStart      = 128
	defaultParkBehind = 5
	replaySteps       = 600
)

// settingKeys are the top-level keys that a case may replace.
var settingKeys = []string{
	"terrain", "surface", "wetness", "patches", "water", "bodies",
	"world", "ring", "origin", "sheet", "vehicle", "vehicles", "trailer", "trailers", "parkBehind", "joints", "characters",
}

// loader reads one case.
type loader struct {
	errs *strictyaml.Errors
	kit  *gen.Sections
	plan *Plan
	// names holds the earlier cases and named stages that a bound may compare with.
	names map[string]stageRef
	// kinds says what each name in the setting belongs to, and jointTypes the type of each joint.
	kinds, jointTypes map[string]string
	// tunings has that of each vehicle, after the stages so far.
	tunings     []*gen.Section
	baseSurface string
	baseWetness float64
}

// LoadFile reads a scenario file.
func LoadFile(path string, overlays ...gen.Overlay) (*Scenario, error) {
	data, err := strictyaml.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return Load(path, data, overlays...)
}

// Load reads a scenario for the kit that overlays give.
// A bad one gives an error that lists each problem as "name:line:col: message".
func Load(name string, data []byte, overlays ...gen.Overlay) (*Scenario, error) {
	var errs strictyaml.Errors
	root := strictyaml.Parse(name, data, &errs)
	if errs.Len() > 0 {
		return nil, errs.Err()
	}
	top := root.Fields("key", slices.Concat(settingKeys, []string{"doc", "surfaces", "script", "cases"})...)
	scenario := &Scenario{Name: name, Doc: top.Get("doc").Text()}
	shared := loader{errs: &errs, kit: gen.NewSections(overlays, top.Get("surfaces"), &errs), names: map[string]stageRef{}}
	if shared.kit == nil {
		return nil, errs.Err()
	}
	cases := top.Get("cases").Entries()
	if len(cases) == 0 {
		cases = []strictyaml.Entry{{Value: top.Get("cases")}}
	}
	for i, entry := range cases {
		if i == maxCases {
			entry.Key.Errorf("more than %d cases", maxCases)
			break
		}
		l := shared
		l.names = maps.Clone(shared.names)
		l.load(entry, top)
		if entry.Key.Present() {
			for name, ref := range l.names {
				if ref.plan == l.plan {
					shared.names[entry.Name+"."+name] = ref
				}
			}
			l.nameLastStage(entry.Key)
			shared.names[entry.Name] = l.names[entry.Name]
		}
		scenario.Cases = append(scenario.Cases, l.plan)
	}
	if err := errs.Err(); err != nil {
		return nil, err
	}
	return scenario, nil
}

func (l *loader) load(entry strictyaml.Entry, top strictyaml.Fields) {
	own := entry.Value.Fields("case key", slices.Concat(settingKeys, []string{"then", "expect"})...)
	get := func(key string) strictyaml.Node {
		if own.Get(key).Present() {
			return own.Get(key)
		}
		return top.Get(key)
	}
	l.plan = &Plan{Plan: protocol.Plan{Case: entry.Name, Surfaces: l.kit.Surfaces(), ReplaySteps: replaySteps}}
	l.plan.Trailers, l.plan.Joints, l.plan.Characters = []protocol.Trailer{}, []protocol.Joint{}, []json.RawMessage{}
	l.setting(get)

	stages := slices.Concat(limited(top.Get("script"), maxStages, "stages"), limited(own.Get("then"), maxStages, "stages"))
	if len(stages) == 0 {
		entry.Value.Errorf(`nothing to run: add a script, such as "script: [{steps: 60}]"`)
	}
	steps := 0
	for _, n := range stages {
		steps += l.addStage(n)
		if most := min(maxSteps, maxValues/len(l.plan.Columns)); steps > most {
			n.Errorf("the script is over %d steps long here, the most for a run of this size", most)
			break
		}
	}
	if expect := l.expectations(own.Get("expect")); len(l.plan.Script) > 0 {
		last := &l.plan.checks[len(l.plan.checks)-1]
		last.expect = append(last.expect, expect...)
	}
}

// setting reads all that exists before the first step.
func (l *loader) setting(get func(key string) strictyaml.Node) {
	plan := l.plan
	var world struct{ FixedDt, WorkerThreads float64 }
	var ring struct{ ChunkSize, Radius float64 }
	plan.World = l.section("world", get("world"), &world)
	plan.Ring = l.section("ring", get("ring"), &ring)
	plan.FixedDt, plan.Land.ChunkSize = world.FixedDt, ring.ChunkSize
	if world.WorkerThreads != 0 && lookup(get("world"), "workerThreads").Present() {
		get("world").Errorf("leave out workerThreads: it changes no result, so the runner chooses it")
	}
	if origin := get("origin"); !origin.IsNull() {
		fields := origin.Fields("origin key", "x", "z")
		plan.Origin = &protocol.Point{X: coordinate(fields.Require("x")), Z: coordinate(fields.Require("z"))}
	}

	sections := limited(get("vehicles"), maxVehicles, "vehicles")
	if len(sections) == 0 {
		sections = []strictyaml.Node{get("vehicle")}
	} else if !get("vehicle").IsNull() {
		get("vehicle").Errorf("give vehicle or vehicles, not both")
	}
	var first placing
	for i, n := range sections {
		if i > 0 && !lookup(n, "spawn").Present() {
			n.Errorf("each vehicle after the first needs its own spawn, such as {spawn: {x: 140, z: 128}}")
		}
		if i == 0 {
			first = l.addVehicle(n, get("sheet"))
		} else {
			l.addVehicle(n, strictyaml.Node{})
		}
	}
	if n := get("trailer"); !n.IsNull() {
		behind, turns := quantity(get("parkBehind"), "m", defaultParkBehind, 0, 1000), first.Yaw*protocol.DegreesPerRadian/360
		at := protocol.Point{X: first.Spawn.X - float64(behind*protocol.Sine(turns)), Z: first.Spawn.Z - float64(behind*protocol.Sine(turns+0.25))}
		plan.Trailers = append(plan.Trailers, protocol.Trailer{Options: l.section("trailer", n), At: &at, Yaw: first.Yaw})
		if !get("trailers").IsNull() {
			n.Errorf("give trailer or trailers, not both")
		}
	}
	for _, n := range limited(get("trailers"), maxVehicles, "trailers") {
		plan.Trailers = append(plan.Trailers, protocol.Trailer{Options: l.section("trailer", n)})
	}

	plan.Land.Start = first.Spawn
	l.terrain(get("terrain"))
	if side := (2*ring.Radius + 1) * float64(plan.Land.Cells); side*side > maxRingCells {
		get("ring").Errorf("the ring would hold %.0f cells around a vehicle, want at most %d; narrow it, or widen the terrain's cell", side*side, maxRingCells)
	}
	plan.Land.Patches = l.areas(get("patches"), "surface")
	plan.Land.Water = l.areas(get("water"), "level")
	l.kinds = map[string]string{}
	plan.Bodies = l.bodies(get("bodies"))
	l.joints(get("joints"))
	l.characters(get("characters"))
	plan.Columns = plan.columns()
	l.baseSurface = l.surface(get("surface"), "")
	l.baseWetness = quantity(get("wetness"), "share", 0, 0, 1)
}

type placing struct {
	Spawn protocol.Point
	Yaw   float64
}

func (l *loader) addVehicle(n, sheet strictyaml.Node) placing {
	options := map[string]json.RawMessage{}
	var read struct {
		placing
		Wheels     []struct{}
		Layout     string
		RoadWheels int
	}
	tuning := l.kit.Read("vehicle", n, sheet)
	l.tunings = append(l.tunings, tuning)
	decode(n, tuning.Options(), &options, &read)
	if !lookup(n, "spawn").Present() {
		read.Spawn = protocol.Point{X: defaultStart, Z: defaultStart}
		options["spawn"] = mustMarshal(map[string]float64{"x": defaultStart, "z": defaultStart})
	}
	l.plan.Vehicles = append(l.plan.Vehicles, protocol.Vehicle{Options: mustMarshal(options)})
	usual := map[string]int{"car": 4, "motorcycle": 2, "tracked": 2 * read.RoadWheels}
	l.plan.wheels = append(l.plan.wheels, cmp.Or(len(read.Wheels), usual[read.Layout]))
	return read.placing
}

// section gives a table's options in the kits' units, and decodes them into each of views.
func (l *loader) section(table string, n strictyaml.Node, views ...any) json.RawMessage {
	options := l.kit.Read(table, n, strictyaml.Node{}).Options()
	decode(n, options, views...)
	return options
}

func decode(n strictyaml.Node, options json.RawMessage, views ...any) {
	for _, view := range views {
		if err := json.Unmarshal(options, view); err != nil {
			n.Errorf("%v", err)
		}
	}
}

func mustMarshal(value any) json.RawMessage {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

func (l *loader) surface(n strictyaml.Node, fallback string) string {
	if !n.Present() {
		return fallback
	}
	return oneOf(n, "surface", l.plan.Surfaces)
}
