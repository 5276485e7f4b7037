package golden

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/joltgen/joltgen/internal/scenario"
	"github.com/joltgen/joltgen/internal/scenario/runner"
)

var update = flag.Bool("update", false, "rewrite each golden whose scenario is identical in both kits and meets every expect")

const scenarioDir, goldenDir = "../../testdata/scenarios", "../../testdata/golden"

func names(t *testing.T, dir, extension string) []string {
	paths, err := filepath.Glob(filepath.Join(dir, "*"+extension))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no %s files in %s: %v", extension, dir, err)
	}
	for i, path := range paths {
		paths[i] = strings.TrimSuffix(filepath.Base(path), extension)
	}
	return paths
}

func load(t *testing.T, name string) *scenario.Scenario {
	t.Helper()
	s, err := scenario.LoadFile(filepath.Join(scenarioDir, name+".yaml"))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func goldenPath(name string) string { return filepath.Join(goldenDir, name+".txt") }

func readGolden(t *testing.T, name string) map[string][]string {
	t.Helper()
	text, err := os.ReadFile(goldenPath(name))
	if err != nil {
		t.Fatalf("%v; write it with: go test ./tests/golden -run Goldens/%s -update", err, name)
	}
	return parse(string(text))
}

func checkScenario(t *testing.T, name string, kit runner.Kit) {
	s, golden := load(t, name), readGolden(t, name)
	if len(golden) != len(s.Cases) {
		t.Errorf("the golden has %d cases and the scenario %d", len(golden), len(s.Cases))
	}
	var judge scenario.Judge
	for _, plan := range s.Cases {
		result, err := scenario.Run(plan, kit, nil)
		if err == nil {
			_, err = judge.Check(plan, result.Trace)
			err = errors.Join(err, check(golden[plan.Case], plan, result.Trace))
		}
		if err != nil {
			t.Errorf("case %q: %v", plan.Case, err)
		}
	}
}

// rewrite leaves the file alone unless both kits agree and every expect holds.
func rewrite(path string, s *scenario.Scenario, runBoth func(*scenario.Plan) (*scenario.Result, error)) error {
	text := header
	var judge scenario.Judge
	for _, plan := range s.Cases {
		result, err := runBoth(plan)
		if err == nil {
			_, err = judge.Check(plan, result.Trace)
		}
		if err != nil {
			return fmt.Errorf("%s is not updated: case %q: %w", path, plan.Case, err)
		}
		text += renderCase(plan, result.Trace)
	}
	return os.WriteFile(path, []byte(text), 0o644)
}

func inBothKits(t *testing.T) func(*scenario.Plan) (*scenario.Result, error) {
	node, err := scenario.StartJS(context.Background(), nil, os.Stderr)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := node.Close(); err != nil {
			t.Error(err)
		}
	})
	return func(plan *scenario.Plan) (*scenario.Result, error) {
		result, _, err := scenario.RunBoth(plan, runner.Kit{}, node)
		return result, err
	}
}

func TestGoldens(t *testing.T) {
	var runBoth func(*scenario.Plan) (*scenario.Result, error)
	if *update {
		runBoth = inBothKits(t)
	}
	for _, name := range names(t, scenarioDir, ".yaml") {
		t.Run(name, func(t *testing.T) {
			if !*update {
				checkScenario(t, name, runner.Kit{})
			} else if err := rewrite(goldenPath(name), load(t, name), runBoth); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestWorkerThreadsGiveTheSameBits(t *testing.T) {
	for _, name := range []string{"tow", "traffic", "pile", "events"} {
		t.Run(name, func(t *testing.T) { checkScenario(t, name, runner.Kit{WorkerThreads: 2}) })
	}
}

func TestEveryGoldenHasAScenario(t *testing.T) {
	scenarios := names(t, scenarioDir, ".yaml")
	for _, name := range names(t, goldenDir, ".txt") {
		if !slices.Contains(scenarios, name) {
			t.Errorf("%s has no scenario", goldenPath(name))
		}
	}
}

func TestOneUlpOfSteeringIsCaught(t *testing.T) {
	text, err := os.ReadFile(filepath.Join(scenarioDir, "tow.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	// Jolt takes the steering as a float32, so that is the smallest change that reaches it.
	nudged := strings.Replace(string(text), "steer: 0.2", fmt.Sprint("steer: ", float64(math.Nextafter32(0.2, 1))), 1)
	s, err := scenario.Load("nudged.yaml", []byte(nudged))
	if err != nil {
		t.Fatal(err)
	}
	result, err := scenario.Run(s.Cases[0], runner.Kit{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	err = check(readGolden(t, "tow")[""], s.Cases[0], result.Trace)
	if err == nil || !strings.Contains(err.Error(), "at step 181;") {
		t.Errorf("got %v, want a difference at step 181, the first that steers, and a field that shows it", err)
	}
}

func TestOneUlpInAnyFieldIsCaught(t *testing.T) {
	plan, golden := load(t, "tow").Cases[0], readGolden(t, "tow")[""]
	result, err := scenario.Run(plan, runner.Kit{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	const row = 400
	trace := result.Trace
	for column, name := range trace.Columns {
		nudged := &scenario.Trace{Columns: trace.Columns, Values: slices.Clone(trace.Values)}
		nudged.Row(row)[column] = math.Nextafter(trace.Row(row)[column], math.Inf(1))
		want := fmt.Sprintf("step %d: %s is", trace.Step(row), name)
		if err := scenario.Compare("one", trace, "other", nudged); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("Compare gave %v, want %q", err, want)
		}
		want = fmt.Sprintf("at step %d", trace.Step(row))
		if err := check(golden, plan, nudged); name != "stateHash" && (err == nil || !strings.HasSuffix(err.Error(), want)) {
			t.Errorf("%s: the golden gave %v, want a difference %s", name, err, want)
		}
	}
}

func TestUpdateRefuses(t *testing.T) {
	s, err := scenario.Load("slow.yaml", []byte("script: [{steps: 5, expect: {speedKmh: {min: 50}}}]"))
	if err != nil {
		t.Fatal(err)
	}
	for want, runBoth := range map[string]func(*scenario.Plan) (*scenario.Result, error){
		"want at least 50": func(plan *scenario.Plan) (*scenario.Result, error) { return scenario.Run(plan, runner.Kit{}, nil) },
		"the kits differ":  func(*scenario.Plan) (*scenario.Result, error) { return nil, errors.New("the kits differ") },
	} {
		path := filepath.Join(t.TempDir(), "slow.txt")
		if err := rewrite(path, s, runBoth); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if _, err := os.Stat(path); err == nil {
			t.Errorf("%s: the golden was written", want)
		}
	}
}
