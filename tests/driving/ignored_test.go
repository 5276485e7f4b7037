package driving_test

import (
	"bytes"
	"encoding/json"
	"math"
	"os/exec"
	"strings"
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
)

// badDrive is a second of towing with one bad value. tests/js/ignored.js drives the same ones, by name.
type badDrive struct {
	name string
	// inGo and inJS are the words that each kit's report must have.
	inGo, inJS string
	// setUp gives the drive what the bad value needs to be noticed, and spoil adds the value.
	setUp, spoil func(y *yard)
}

func badDrives() []badDrive {
	nan := math.NaN()
	nothing := func(*yard) {}
	lava := func(_, _ float64) driving.Surface { return "lava" }
	return []badDrive{
		{"throttle", "Input.Throttle", "input.throttle", func(y *yard) { y.input.Throttle = 0 }, func(y *yard) { y.input.Throttle = nan }},
		{"wetness", "Env.Wetness", "env.wetness", nothing, func(y *yard) { y.env.Wetness, y.towEnv.Wetness = nan, nan }},
		{"surface", `"lava"`, "lava", nothing, func(y *yard) { y.env.SurfaceAt, y.towEnv.SurfaceAt = lava, lava }},
		{"water", "WaterLevelAt(", "waterLevelAt(", nothing, func(y *yard) {
			y.env.WaterLevelAt = func(_, _ float64) (float64, bool) { return nan, true }
		}},
		{"height", "HeightAt(", "heightAt(", func(y *yard) { y.env.NoGround = true }, func(y *yard) {
			y.env.HeightAt = func(_, _ float64) float64 { return nan }
		}},
	}
}

// run returns the state hash at the end, and each step's error.
func (d badDrive) run(t *testing.T, spoil func(*yard)) (hash uint32, errs []error) {
	y := newYard(t).hitch().drive(60, driving.Input{Throttle: 1, Steer: 0.5})
	d.setUp(y)
	spoil(y)
	for range 60 {
		errs = append(errs, y.StepOnce(y.update))
	}
	return must(y.StateHash()), errs
}

func TestBothKitsTakeTheSameStepAfterABadValue(t *testing.T) {
	var stderr bytes.Buffer
	node := exec.CommandContext(t.Context(), "node", "../js/ignored.js")
	node.Stderr = &stderr
	output, err := node.Output()
	if err != nil {
		t.Fatalf("Node: %v\n%s", err, &stderr)
	}
	var inJS map[string]struct {
		Hash     uint32
		Warnings []string
	}
	check(t, json.Unmarshal(output, &inJS))
	want(t, "the number of drives in JS", len(inJS), len(badDrives()))

	for _, d := range badDrives() {
		t.Run(d.name, func(t *testing.T) {
			clean, errs := d.run(t, func(*yard) {})
			check(t, errs...)
			hash, errs := d.run(t, d.spoil)
			want(t, "Go's hash beside a drive without the value", hash, clean)
			want(t, "JS's hash beside Go's", inJS[d.name].Hash, hash)
			for _, err := range errs {
				wantIs(t, err, driving.ErrIgnored)
				wantValueError(t, err, d.inGo)
			}
			if warnings := inJS[d.name].Warnings; len(warnings) != 1 || !strings.Contains(warnings[0], d.inJS) {
				t.Errorf("JS warned %q, want one warning with %q", warnings, d.inJS)
			}
		})
	}
}
