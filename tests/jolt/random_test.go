package jolt_test

import (
	"errors"
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

var (
	randomSeeds = flag.Uint64("random.seeds", 24, "how many seeds TestRandomCalls runs")
	randomTrace = flag.Bool("random.trace", false, "print each random call before it is made, to find one that crashes")
)

const callsPerSeed = 800

// randomRun calls the package at random, in two worlds that start from topics' scenes.
type randomRun struct {
	t *testing.T
	maker
	world     *jolt.World
	functions []reflect.Value
	trusting  []string
	// states are those of the world's bodies after the last call.
	states []jolt.BodyState
	// accepted counts, for each function that was called, the calls that gave no error.
	accepted map[string]int
}

func runRandomCalls(t *testing.T, seed uint64, accepted map[string]int) {
	r := randomRun{t: t, accepted: accepted}
	r.Rand = rand.New(rand.NewPCG(seed, 0))
	r.wild = r.oneIn(2)
	scenes := scenes()
	for _, topic := range topics {
		r.trusting = append(r.trusting, topic.trusting...)
		for _, function := range topic.calls {
			r.functions = append(r.functions, reflect.ValueOf(function))
		}
	}
	r.start(pick(r.maker, scenes))
	r.foreign = r.own
	r.start(scenes[seed%uint64(len(scenes))])
	r.states = r.bodyStates()

	for i := range callsPerSeed {
		switch {
		case i == callsPerSeed-50:
			check(r.world.Close())
			r.states = nil
		case i == callsPerSeed/2:
			runtime.GC()
		case r.oneIn(25):
			r.call("World.Step", reflect.ValueOf(r.world.Step), reflect.ValueOf(float32(tick)))
		case r.oneIn(4):
			function := pick(r.maker, r.functions)
			r.call(nameOf(function), function)
		default:
			r.callMethod()
		}
	}
}

// start makes a world and a stock for it.
func (r *randomRun) start(topic topic) {
	r.world = newWorld(r.t, func(s *jolt.WorldSettings) { s.Workers = r.IntN(4) / 3 })
	r.own = &stock{values: map[reflect.Type][]reflect.Value{}}
	objects, _ := topic.scene(r.world)
	for _, object := range append(objects, r.world, must(r.world.AppendBodies(nil)), must(jolt.NewSphere(0.4))) {
		r.keep(reflect.ValueOf(object))
	}
	for _, function := range r.functions {
		if function.Type().NumIn() == 0 {
			r.keepResults(function.Call(nil))
		}
	}
}

// callMethod gives each method of each type in stock the same chance.
func (r *randomRun) callMethod() {
	t := pick(r.maker, r.own.receivers)
	receiver, method := pick(r.maker, r.own.values[t]), t.Method(r.IntN(t.NumMethod()))
	if r.oneIn(50) && !isPlain(t) {
		receiver = reflect.Zero(t)
	}
	name := strings.TrimPrefix(path.Ext(t.String()), ".") + "." + method.Name
	// Closing and removing are rare, or too little would be left to call.
	ends := method.Name == "Close" || strings.HasPrefix(method.Name, "Remove")
	if name == "World.Close" || slices.Contains(r.trusting, name) || ends && !r.oneIn(3) {
		return
	}
	r.call(name, receiver.Method(method.Index))
}

// call makes up the arguments that are not given. A call may refuse, but must then change nothing.
func (r *randomRun) call(name string, function reflect.Value, args ...reflect.Value) {
	for i := len(args); i < function.Type().NumIn(); i++ {
		args = append(args, r.value(function.Type().In(i)))
	}
	if *randomTrace {
		fmt.Fprintf(os.Stderr, "%s %.2000s\n", name, describe(args))
	}
	results, problem := invoke(function, args)
	// A made-up callback may give a bad answer, which has no other way to be reported.
	if problem != nil && !isBadAnswer(problem) {
		r.t.Fatalf("%s %s panicked: %v", name, describe(args), problem)
	}
	before := r.states
	r.states = r.bodyStates()
	for i, state := range r.states {
		if !r.wild && hasNaN(state) {
			r.t.Fatalf("%s %s left body %d at %+v", name, describe(args), i, state)
		}
	}
	r.accepted[name] += 0
	if err := errorAmong(results); err != nil {
		// A topic's own function may be several calls.
		if !slices.EqualFunc(before, r.states, sameState) && !strings.HasPrefix(name, "jolt_test.") {
			r.t.Fatalf("%s %s changed the world, and gave %v", name, describe(args), err)
		}
		return
	}
	r.accepted[name]++
	r.keepResults(results)
	for _, arg := range args {
		if arg.Kind() == reflect.Pointer && r.own.values[arg.Type()] == nil || isPlain(arg.Type()) {
			r.keep(arg)
		}
	}
}

func invoke(function reflect.Value, args []reflect.Value) (results []reflect.Value, problem any) {
	defer func() { problem = recover() }()
	if function.Type().IsVariadic() {
		return function.CallSlice(args), nil
	}
	return function.Call(args), nil
}

func (r *randomRun) keepResults(results []reflect.Value) {
	for _, result := range results {
		if world, ok := result.Interface().(*jolt.World); ok {
			must(world.Step(tick))
			check(world.Close())
			continue
		}
		switch closer := result.Interface().(type) {
		case interface{ Close() }:
			r.t.Cleanup(closer.Close)
		case interface{ Close() error }:
			r.t.Cleanup(func() { _ = closer.Close() })
		}
		r.keep(result)
	}
}

func (r *randomRun) bodyStates() []jolt.BodyState {
	bodies, err := r.world.AppendBodies(nil)
	if err != nil && !errors.Is(err, jolt.ErrClosed) {
		r.t.Fatalf("the world is unusable: %v", err)
	}
	states := make([]jolt.BodyState, len(bodies))
	for i, body := range bodies {
		states[i] = must(body.State())
	}
	return states
}

func hasNaN(state jolt.BodyState) bool { return state != state } //nolint:staticcheck // Only a NaN differs from itself.

func sameState(a, b jolt.BodyState) bool { return a == b || hasNaN(a) && hasNaN(b) }

func isBadAnswer(problem any) bool {
	held, ok := problem.(*jolt.CallbackPanic)
	if ok {
		_, ok = held.Value.(*jolt.ValueError)
	}
	return ok
}

func errorAmong(results []reflect.Value) error {
	for _, result := range results {
		if err, ok := result.Interface().(error); ok {
			return err
		}
	}
	return nil
}

func nameOf(function reflect.Value) string {
	return path.Base(runtime.FuncForPC(function.Pointer()).Name())
}

func describe(args []reflect.Value) string {
	var text []string
	for _, arg := range args {
		text = append(text, fmt.Sprintf("%+v", arg))
	}
	return "(" + strings.Join(text, ", ") + ")"
}

// To repeat one seed: go test ./tests/jolt -v -run 'TestRandomCalls/^7$' -random.trace
func TestRandomCalls(t *testing.T) {
	accepted, seeds, total := map[string]int{}, 0, 0
	for seed := range *randomSeeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			seeds++
			runRandomCalls(t, seed, accepted)
		})
	}
	var never []string
	for _, name := range slices.Sorted(maps.Keys(accepted)) {
		if total += accepted[name]; accepted[name] == 0 {
			never = append(never, name)
		}
	}
	t.Logf("%d calls of %d functions were accepted; none of %v", total, len(accepted), never)
	if total < seeds*callsPerSeed/4 {
		t.Errorf("only %d calls were accepted, so too few reached Jolt", total)
	}
}

// Reflection finds methods but not functions, which a topic could forget to list.
func TestEveryConstructorIsCalledAtRandom(t *testing.T) {
	listed := map[string]bool{}
	for _, topic := range topics {
		for _, function := range topic.calls {
			listed[nameOf(reflect.ValueOf(function))] = true
		}
		for _, name := range topic.trusting {
			listed[name] = true
		}
	}
	const folder = "../../out/go/jolt"
	for _, entry := range must(os.ReadDir(folder)) {
		name := filepath.Join(folder, entry.Name())
		file := must(parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution))
		for _, declaration := range file.Decls {
			function, ok := declaration.(*ast.FuncDecl)
			if ok && function.Recv == nil && strings.HasPrefix(function.Name.Name, "New") && !listed["jolt."+function.Name.Name] {
				t.Errorf("no topic has jolt.%s among its calls", function.Name)
			}
		}
	}
}

func FuzzRandomCalls(f *testing.F) {
	f.Add(uint64(1) << 32)
	f.Fuzz(func(t *testing.T, seed uint64) { runRandomCalls(t, seed, map[string]int{}) })
}
