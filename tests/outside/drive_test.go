package outside_test

import (
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// readmeProgram returns the README's Go example, and the speed that it says it prints.
func readmeProgram(t *testing.T) (program, speed string) {
	readme, err := os.ReadFile(filepath.Join(repoRoot(t), "README.md"))
	must(t, err)
	match := regexp.MustCompile("(?s)```go\n(.*?// ([0-9.]+)\n.*?)```").FindStringSubmatch(string(readme))
	if match == nil {
		t.Fatal("the README has no Go example")
	}
	return match[1], match[2]
}

// newGame makes a module with this main.go and its own .jolt, and returns a way to run shell lines in it.
func newGame(t *testing.T, program, goMod string) (dir string, shell func(line string) string) {
	root, game, bin := repoRoot(t), filepath.Join(t.TempDir(), "my game"), t.TempDir()
	writeFile(t, game, "main.go", program)
	writeFile(t, game, "go.mod", "module example.com/game\ngo 1.25.0\n"+goMod)
	runIn(t, root, []string{"GOBIN=" + bin}, "go", "install", "./cmd/joltgen")
	env := []string{"PATH=" + bin + string(filepath.ListSeparator) + os.Getenv("PATH"), "GOPROXY=off", "GOWORK=off", "JOLT_PREFIX="}
	runIn(t, game, append(env, "JOLT_PREFIX="+filepath.Join(root, ".jolt")), filepath.Join(bin, "joltgen"), "setup")
	return game, func(line string) string { return runIn(t, game, env, "sh", "-c", line) }
}

func TestModuleThatImportsTheKitDrives(t *testing.T) {
	t.Parallel()
	program, speed := readmeProgram(t)
	dir, shell := newGame(t, program, "require "+modulePath+" v0.0.0\nreplace "+modulePath+" => "+strconv.Quote(repoRoot(t))+"\n")
	if got := shell("go run ."); got != speed {
		t.Errorf("the README's example printed %s, want %s", got, speed)
	}
	t.Run("joltgen new", func(t *testing.T) { newRaceIsBundledWithItsPage(t, dir, shell) })
	// A vendored kit cannot see this repository's .jolt, so only the printed variables can make it link.
	if got := shell(`go mod vendor && eval "$(joltgen env)" && go run .`); got != speed {
		t.Errorf("vendored, it printed %s, want %s", got, speed)
	}
}

func TestKitGeneratedInAModuleDrivesWithItsTuning(t *testing.T) {
	t.Parallel()
	program, _ := readmeProgram(t)
	// A sheet would replace the overlay's gear, so this drives the kit's default car.
	program = strings.Replace(program, "car := must(", "roadster = driving.DefaultVehicleConfig()\n\tcar := must(", 1)
	game, shell := newGame(t, strings.ReplaceAll(program, modulePath+"/out", "example.com/game/kit"), "")
	// Twice the gear halves the default top speed of 102 km/h.
	writeFile(t, game, "tuning.yaml", "vehicle: {gearRatio: 6.4}\n"+ownBindings)
	shell("joltgen -spec tuning.yaml -out kit")
	writeFile(t, game, "kit/go/internal/native/overlay.hpp", ownShim)
	writeFile(t, game, "bindings.go", usesOwnBindings)
	// The user's own C++ shares this kit, since each kit takes a minute to compile.
	writeFile(t, game, "kit/go/internal/native/mine.cpp", ownCpp(t, game))
	if speed, err := strconv.ParseFloat(shell("go run ."), 64); err != nil || math.Abs(speed/51-1) > 0.05 {
		t.Errorf("the speed is %v (%v), want within 5 %% of 51 km/h", speed, err)
	}
	t.Run("joltgen drive", func(t *testing.T) {
		must(t, os.Symlink(filepath.Join(repoRoot(t), "node_modules"), filepath.Join(game, "node_modules")))
		writeFile(t, game, "top.yaml", "script: [{steps: 360, input: {throttle: 1}, expect: {speedKmh: {is: 51, within: 5%}}}, {do: snapshot}, {steps: 5}]")
		writeFile(t, game, "fast.yaml", "script: [{steps: 9, expect: {speedKmh: {min: 90}}}]")
		got := shell("joltgen drive -spec tuning.yaml -out kit top.yaml && joltgen check -spec tuning.yaml -out kit")
		wantText(t, got, "ok: speedKmh is", "restored 4 times", "The two runs are identical: 365 steps")
		wantText(t, shell("! joltgen drive -spec tuning.yaml -out kit -target go fast.yaml 2>&1"), "fast.yaml:1:30: speedKmh is")
	})
	t.Run("joltgen bundle", func(t *testing.T) { bundleRunsAlone(t, game, shell) })
}

// ownCpp is a file that includes every header of the kit, which must not define anything twice.
func ownCpp(t *testing.T, game string) (text string) {
	headers, err := filepath.Glob(filepath.Join(game, "kit/go/internal/native/*.hpp"))
	if err != nil || len(headers) == 0 {
		t.Fatalf("found the headers %v (%v)", headers, err)
	}
	for _, header := range headers {
		text += "#include \"" + filepath.Base(header) + "\"\n"
	}
	return text + `extern "C" uint32_t myBodyCount(uintptr_t world) { return jg::Object<jg::World>(world)->mSystem.GetNumBodies(); }`
}

const ownBindings = `
jolt:
  settings:
    BodySettings: {fields: {ApplyGyroscopicForce: bool}}
  methods:
    Body:
      Tumbles: {via: BodyOf, cpp: GetApplyGyroscopicForce, returns: bool, reads: true, doc: reports it.}
      SetMaxSpeed: {args: {speed: {type: f32, min: 0}}, via: MotionOf, cpp: SetMaxLinearVelocity, needs: moving, doc: sets it.}
      Speed: {returns: f32, shim: true, reads: true, doc: returns it.}
`

const ownShim = `#pragma once
#include "world.hpp"
namespace jg {
inline float Body_Speed(World &world, BodyID id) { return world.BodyOf(id).GetLinearVelocity().Length(); }
}
`

const usesOwnBindings = `package main

import "example.com/game/kit/go/jolt"

func init() {
	settings := jolt.DefaultBodySettings()
	settings.ApplyGyroscopicForce = true
	body := must(must(jolt.NewWorld(jolt.DefaultWorldSettings())).CreateBody(must(jolt.NewSphere(1)), settings))
	must(0, body.SetMaxSpeed(4))
	must(0, body.SetLinearVelocity(jolt.Vec3{X: 8}))
	if !must(body.Tumbles()) || must(body.Speed()) != 4 || body.SetMaxSpeed(-1) == nil {
		panic("the overlay's bindings do not work")
	}
}
`
